//! Writing a conversation to a file.

use super::log::Item;

wire! {
    pub struct ReadExport {
        /// Zero, or the `next` of the reply before.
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

    /// Hands over part of a long export. Replies with the number that stands for all of it so far.
    pub struct StageExport {
        pub staged: Option<usize>,
        pub text: String,
    }

    pub struct WriteExport {
        /// Relative to the conversation's folder, or to the home folder after `~/`.
        pub path: String,
        /// What comes before the content's own text.
        pub staged: Option<usize>,
        pub content: ExportContent,
        pub replace: bool,
    }

    pub struct ExportOutcome {
        pub path: String,
        /// False where the file exists, and was left alone.
        pub written: bool,
        /// Then this stands for what was staged, for another try.
        pub staged: Option<usize>,
    }
}

contract! {
    call "export.read": ReadExport => ExportPortion;
    call "export.stage": StageExport => usize;
    call "export.write": WriteExport => ExportOutcome;
}
