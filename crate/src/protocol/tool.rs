//! A tool call and its result, as the tool itself asks to have them presented.

wire! {
    #[derive(Copy, Eq)]
    pub enum ToolKind { Read, Edit, Delete, Move, Search, Execute, Fetch, Other }

    pub struct ToolCall {
        pub id: String,
        pub name: String,
        /// As the model wrote them, so not always valid JSON.
        pub arguments: String,
        pub view: Option<CallView>,
    }

    #[serde(tag = "type", content = "data")]
    pub enum CallView {
        Generic { title: String, kind: Option<ToolKind>, text: Option<String> },
        Terminal { command: String, description: Option<String>, cwd: Option<String> },
        Diff { title: String, diffs: Vec<FileDiff> },
    }

    pub struct ToolResult {
        pub id: String,
        /// A non-zero exit is not a failure of the call: see the terminal view.
        pub failed: bool,
        /// It failed because it was stopped. The view holds what it had to show by then.
        pub interrupted: Option<bool>,
        /// It failed because the user closed its question or its plan without an answer.
        pub dismissed: Option<bool>,
        pub title: Option<String>,
        pub view: ResultView,
        /// Lines that a card would not keep, left out of the start of a terminal's output or the end of a text.
        pub omitted_lines: Option<u32>,
    }

    #[serde(tag = "type", content = "data", rename_all_fields = "camelCase")]
    pub enum ResultView {
        Text { text: String },
        /// The output holds raw escape sequences.
        Terminal { output: String, exit_code: Option<i32>, signal: Option<String> },
        Diff { diffs: Vec<FileDiff> },
        Read { path: String, language: Option<String>, lines: Vec<NumberedLine>, total_lines: u32 },
        Matches { files: Vec<FileMatches>, total: u32, truncated: bool },
        Paths { paths: Vec<String>, total: u32, truncated: bool },
        WebSearch { answer: Option<String>, sources: Vec<WebSource>, truncated: bool },
        WebFetch { url: String, status: u16, text: String, truncated: bool },
    }

    /// A whole file or one hunk of it, so line numbers are unknown.
    pub struct FileDiff {
        pub path: String,
        /// Absent where a whole file is written.
        pub old_text: Option<String>,
        pub new_text: String,
    }

    pub struct NumberedLine {
        pub number: u32,
        pub text: String,
    }

    pub struct FileMatches {
        pub path: String,
        pub lines: Vec<NumberedLine>,
    }

    pub struct WebSource {
        pub url: String,
        pub title: Option<String>,
        pub snippet: Option<String>,
    }
}
