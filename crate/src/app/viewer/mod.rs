//! The reader inside an exported page.
