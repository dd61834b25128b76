//! The interface in Chinese, and how its language is chosen.
