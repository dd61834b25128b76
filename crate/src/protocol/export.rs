//! Writing a conversation to a file.

use super::log::Item;

wire! {
    pub struct ReadExport {
        pub start: usize,
    }

    pub struct ExportPortion {
        /// With some of its items. Only the first has the title.
        pub conversation: ExportedConversation,
        pub next: Option<usize>,
    }

    /// All that an export is made from.
    pub struct ExportedConversation {
        pub title: Option<String>,
        pub cwd: String,
        pub items: Vec<Item>,
    }

    #[serde(tag = "type", content = "data")]
    pub enum ExportContent {
        Markdown(String),
        /// An `ExportedConversation` as JSON. The bridge puts it in a page, with the core and the viewer.
        Page(String),
    }

    pub struct WriteExport {
        /// Relative to the conversation's folder, or to the home folder after `~/`.
        pub path: String,
        pub content: ExportContent,
        pub replace: bool,
    }

    pub struct ExportOutcome {
        pub path: String,
        /// False where the file exists, and was left alone.
        pub written: bool,
    }
}

contract! {
    call "export.read": ReadExport => ExportPortion;
    call "export.write": WriteExport => ExportOutcome;
}
