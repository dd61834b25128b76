//! What the user is typing, and what they typed before.

use crate::editor::{Editor, History, Intent};
use crate::protocol::host::Size;

#[derive(Default)]
pub struct Draft {
    pub editor: Editor,
    pub history: History,
}

impl Draft {
    /// The composer's edge and prompt mark take the rest.
    pub fn columns(screen: Size) -> usize {
        screen.columns.saturating_sub(4).max(1)
    }

    /// Whether the editor holds a line from history that has not been touched.
    pub fn shows_recalled_line(&self) -> bool {
        self.history.recalled().is_some_and(|line| line == self.editor.text())
    }

    /// Takes the text to send. If it was a recalled line, the half-typed draft comes back.
    pub fn submit(&mut self) -> String {
        let (line, intent) = (self.editor.text(), self.editor.intent());
        self.history.return_to_draft(&mut self.editor);
        self.history.push(&line, intent);
        line
    }

    /// Replaces the text in a way that can be undone.
    pub fn replace(&mut self, text: &str) {
        self.editor.rewrite(text, Intent::Message);
    }

    /// Makes sure that up-arrow reaches `line`.
    pub fn remember(&mut self, line: &str) {
        if (0..self.history.len()).all(|index| self.history.get(index) != Some(line)) {
            self.stop_browsing();
            self.history.push(line, Intent::Message);
        }
    }

    pub fn forget_history(&mut self) {
        self.stop_browsing();
        self.history = History::default();
    }

    /// The text that exists nowhere else.
    pub fn unsent(&self) -> String {
        self.history.kept_draft().filter(|kept| !kept.is_empty()).unwrap_or_else(|| self.editor.text())
    }

    fn stop_browsing(&mut self) {
        if self.history.kept_draft().is_some_and(|kept| !kept.is_empty()) {
            self.history.return_to_draft(&mut self.editor);
        }
    }
}
