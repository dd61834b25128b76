//! The text editor behind the draft and every text field, and the history of what was sent.

mod draft;
mod edit;
mod history;
mod layout;
mod motion;
mod search;
mod undo;

pub use draft::Editor;
pub use edit::{EDIT_KEYS, Edit};
pub use history::History;
pub use layout::{Vertical, View};
pub use motion::Motion;
pub use search::find_ignoring_case;
