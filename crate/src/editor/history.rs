//! The lines that were sent, and the drafts put aside while walking through them.

use std::collections::HashMap;
use std::mem::take;

use memchr::memmem::Finder;

use super::draft::Draft;
use super::search::fold;
use super::{Editor, Intent};

#[derive(Debug)]
struct Entry {
    line: String,
    folded: String,
    intent: Intent,
}

impl Entry {
    fn new((line, intent): (String, Intent)) -> Entry {
        Entry { folded: fold(&line), line, intent }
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
        if !line.is_empty() && self.entries.last().is_none_or(|last| last.line != line || last.intent != intent) {
            self.entries.push(Entry::new((line.to_owned(), intent)));
        }
    }

    /// Adds lines that are older than those already here, oldest first.
    pub fn prepend(&mut self, lines: Vec<(String, Intent)>) {
        let older = lines.into_iter().filter(|(line, _)| !line.is_empty()).map(Entry::new);
        self.entries = older.chain(take(&mut self.entries)).collect();
        self.entries.dedup_by(|later, earlier| later.line == earlier.line && later.intent == earlier.intent);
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
        (0..self.len()).rev().filter(|&index| finder.find(self.entries[index].folded.as_bytes()).is_some()).collect()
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
