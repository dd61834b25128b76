//! Styled text, measured in terminal columns and made safe on construction.

mod fit;
mod line;
mod measure;
pub mod path;
pub mod quantity;
mod safe;
mod style;
mod wrap;

pub use fit::{Segment, fit};
pub use line::{Line, Span};
pub use measure::{Cluster, clusters, width};
pub use safe::{TAB_WIDTH, reveal, safe};
pub use style::{Attrs, Role, Style};
pub use wrap::{hang, paragraph, row_ranges, split_rows, wrap};
