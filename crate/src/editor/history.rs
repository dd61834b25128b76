//! The lines that were sent, and the drafts put aside while walking through them.

use std::collections::HashMap;
use std::mem::replace;

use memchr::memmem::Finder;

use super::draft::Draft;
use super::search::fold;
use super::{Editor, Intent};

#[derive(Debug)]
struct Entry {
    line: String,
    /// None where it is the line itself.
    folded: Option<String>,
    intent: Intent,
}

impl Entry {
    fn is(&self, line: &str, intent: Intent) -> bool {
        self.line == line && self.intent == intent
    }
}

#[derive(Debug, Default)]
pub struct History {
    /// Oldest first.
    entries: Vec<Entry>,
    /// How many entries back the editor is; zero is the user's own draft. Late old lines do not change it.
    depth: usize,
    /// The user's own draft and the recalled lines that were edited, by depth.
    put_aside: HashMap<usize, Draft>,
}

impl History {
    /// Adds a sent line and ends browsing, which drops what was put aside: take [`History::kept_draft`] first.
    pub fn push(&mut self, line: &str, intent: Intent) {
        self.depth = 0;
        self.put_aside.clear();
        if !line.is_empty() && self.entries.last().is_none_or(|last| !last.is(line, intent)) {
            let folded = Some(fold(line)).filter(|folded| folded != line);
            self.entries.push(Entry { line: line.to_owned(), folded, intent });
        }
    }

    /// Adds lines that are older than those already here.
    pub fn prepend(&mut self, older: History) {
        let newer = replace(&mut self.entries, older.entries);
        self.entries.pop_if(|last| newer.first().is_some_and(|first| first.is(&last.line, last.intent)));
        self.entries.extend(newer);
    }

    pub fn older(&mut self, editor: &mut Editor) -> bool {
        self.go(self.depth + 1, editor)
    }

    pub fn newer(&mut self, editor: &mut Editor) -> bool {
        self.depth > 0 && self.go(self.depth - 1, editor)
    }

    /// Shows an entry as it was sent, and walks on from there. Edits made to it earlier are one undo away.
    pub fn recall(&mut self, index: usize, editor: &mut Editor) {
        if index >= self.len() {
            return;
        }
        self.go(self.len() - index, editor);
        let Entry { line, intent, .. } = &self.entries[index];
        if editor.text() != *line {
            editor.rewrite(line, *intent);
        }
    }

    /// Shows a line from elsewhere as the newest entry, so that a half-typed draft is put aside and not replaced.
    pub fn visit(&mut self, line: &str, editor: &mut Editor) {
        if self.depth > 0 {
            self.return_to_draft(editor);
        }
        self.push(line, Intent::Message);
        self.older(editor);
    }

    /// Ends browsing, and shows what was being typed when it began, with its chips. Without any, the editor is empty.
    pub fn return_to_draft(&mut self, editor: &mut Editor) {
        editor.exchange(self.put_aside.remove(&0).unwrap_or_default());
        self.depth = 0;
        self.put_aside.clear();
    }

    /// What was being typed when browsing began. `None` when not browsing.
    pub fn kept_draft(&self) -> Option<String> {
        self.put_aside.get(&0).map(Draft::text)
    }

    /// The line that browsing is at, as it was sent.
    pub fn recalled(&self) -> Option<&str> {
        self.line_at(self.depth)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The oldest line has index zero.
    pub fn get(&self, index: usize) -> Option<&str> {
        self.entries.get(index).map(|entry| entry.line.as_str())
    }

    /// The indices of the lines that hold `query`, ignoring case, newest first.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let query = fold(query);
        let finder = Finder::new(&query);
        let holds =
            |Entry { line, folded, .. }: &Entry| finder.find(folded.as_ref().unwrap_or(line).as_bytes()).is_some();
        (0..self.len()).rev().filter(|&index| query.is_empty() || holds(&self.entries[index])).collect()
    }

    fn line_at(&self, depth: usize) -> Option<&str> {
        self.get(self.len().checked_sub(depth)?)
    }

    fn go(&mut self, depth: usize, editor: &mut Editor) -> bool {
        if depth == self.depth {
            return false;
        }
        let entry = self.len().checked_sub(depth).and_then(|index| self.entries.get(index));
        let as_sent = || entry.map(|entry| Draft::new(&entry.line, entry.intent));
        let Some(draft) = self.put_aside.remove(&depth).or_else(as_sent) else { return false };
        let left = editor.exchange(draft);
        // A recalled line that was only cleared comes back as it was sent.
        if self.line_at(self.depth).is_none_or(|line| ![line, ""].contains(&left.text().as_str())) {
            self.put_aside.insert(self.depth, left);
        }
        self.depth = depth;
        true
    }
}
