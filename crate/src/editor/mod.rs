//! The text editor behind the draft and every text field, and the history of what was sent.

mod chips;
mod draft;
mod edit;
mod history;
pub mod image_token;
mod layout;
mod motion;
mod search;
mod undo;

pub use chips::{Chip, ChipKind};
pub use draft::{Editor, Intent};
pub use edit::{EDIT_KEYS, Edit};
pub use history::History;
pub use layout::{Vertical, View};
pub use motion::Motion;
pub use search::{find_ignoring_case, fold};
