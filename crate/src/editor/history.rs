//! The lines that were sent, and the drafts put aside while walking through them.

use std::collections::BTreeMap;
use std::mem::take;

use memchr::memmem::Finder;

use super::Editor;
use super::draft::Draft;
use super::search::fold;

#[derive(Debug)]
struct Entry {
    line: String,
    folded: String,
}

impl Entry {
    fn new(line: String) -> Entry {
        Entry { folded: fold(&line), line }
    }
}

#[derive(Debug, Default)]
pub struct History {
    /// Oldest first.
    entries: Vec<Entry>,
    /// How many entries back the editor is; zero is the user's own draft. Late old lines do not change it.
    depth: usize,
    /// The user's own draft and the recalled lines that were edited, by depth.
    put_aside: BTreeMap<usize, Draft>,
}

impl History {
    /// Adds a sent line and ends browsing, which drops what was put aside: take [`History::kept_draft`] first.
    pub fn push(&mut self, line: &str) {
        self.depth = 0;
        self.put_aside.clear();
        if !line.is_empty() && self.entries.last().is_none_or(|last| last.line != line) {
            self.entries.push(Entry::new(line.to_owned()));
        }
    }

    /// Adds lines that are older than those already here, oldest first.
    pub fn prepend(&mut self, lines: Vec<String>) {
        let older = lines.into_iter().filter(|line| !line.is_empty()).map(Entry::new);
        self.entries = older.chain(take(&mut self.entries)).collect();
        self.entries.dedup_by(|later, earlier| later.line == earlier.line);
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
        let line = &self.entries[index].line;
        if editor.text() != *line {
            editor.replace(0..editor.len_bytes(), line);
        }
    }

    /// What was being typed when browsing began. `None` when not browsing.
    pub fn kept_draft(&self) -> Option<String> {
        self.put_aside.get(&0).map(|draft| draft.text().into())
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
        let Some(draft) = self.put_aside.remove(&depth).or_else(|| self.line_at(depth).map(Draft::new)) else {
            return false;
        };
        let left = editor.exchange(draft);
        // A recalled line that was only cleared comes back as it was sent.
        if self.line_at(self.depth).is_none_or(|line| left.text().len_bytes() > 0 && left.text() != line) {
            self.put_aside.insert(self.depth, left);
        }
        self.depth = depth;
        true
    }
}
