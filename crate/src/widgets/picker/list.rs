//! Which items match, which one is selected, and which are in view.

use std::ops::{Deref, DerefMut};

use super::super::Row;
use super::items::{Items, Present, Typed};
use crate::editor::find_ignoring_case;
use crate::text::Line;

pub type List<T> = ListOf<Typed<T>>;

pub struct ListOf<I: ?Sized> {
    query: String,
    shown: Vec<usize>,
    /// An index into `shown`.
    selected: Option<usize>,
    top: usize,
    pub(super) items: I,
}

impl<T: 'static> List<T> {
    pub fn new(present: Present<T>) -> Self {
        let items = Typed { all: Vec::new(), present, filter: None, preview: None };
        ListOf { query: String::new(), shown: Vec::new(), selected: None, top: 0, items }
    }

    pub fn all(&self) -> &[T] {
        &self.items.all
    }

    pub fn selected(&self) -> Option<&T> {
        self.selected.map(|at| &self.items.all[self.shown[at]])
    }

    pub fn set_items(&mut self, items: Vec<T>) {
        let before = self.selection();
        self.items.all = items;
        self.refilter_keeping(before);
    }

    pub fn select(&mut self, wanted: impl Fn(&T) -> bool) {
        self.selected = self.shown.iter().position(|&index| wanted(&self.items.all[index])).or(self.selected);
    }
}

impl<T: 'static> Deref for List<T> {
    type Target = ListOf<dyn Items>;

    fn deref(&self) -> &Self::Target {
        self
    }
}

impl<T: 'static> DerefMut for List<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self
    }
}

impl ListOf<dyn Items> {
    pub fn total(&self) -> usize {
        self.items.count()
    }

    pub fn matches(&self) -> usize {
        self.shown.len()
    }

    pub fn position(&self) -> Option<usize> {
        self.selected
    }

    fn row(&self, at: usize) -> Row {
        self.items.row(self.shown[at], &self.query)
    }

    fn selection(&self) -> Option<(usize, Row)> {
        self.selected.map(|at| (at, self.row(at)))
    }

    fn refilter_keeping(&mut self, selection: Option<(usize, Row)>) {
        self.refilter();
        if let Some((at, row)) = selection {
            let same = (0..self.shown.len()).find(|&at| self.row(at).identity() == row.identity());
            self.jump(same.unwrap_or(at));
        }
    }

    pub fn set_query(&mut self, query: String) {
        if query != self.query {
            self.query = query;
            self.refilter();
        }
    }

    fn refilter(&mut self) {
        self.shown = match self.items.matching(&self.query) {
            Some(matching) => matching,
            None if self.query.trim().is_empty() => (0..self.total()).collect(),
            None => (0..self.total()).filter(|&index| self.has_every_word(index)).collect(),
        };
        self.jump(0);
    }

    fn has_every_word(&self, index: usize) -> bool {
        let row = self.items.row(index, "");
        let text = row.searched_text();
        !row.heading && self.query.split_whitespace().all(|word| find_ignoring_case(&text, word).is_some())
    }

    pub fn deselect(&mut self) {
        self.selected = None;
    }

    /// Selects the nearest row to `at` that is not a heading.
    pub fn jump(&mut self, at: usize) {
        let at = at.min(self.shown.len());
        self.select_first((at..self.shown.len()).chain((0..at).rev()));
    }

    pub fn next(&mut self) {
        let after = self.selected.map_or(0, |at| at + 1);
        self.select_first((after..self.shown.len()).chain(0..after));
    }

    pub fn previous(&mut self) {
        let before = self.selected.unwrap_or(0);
        self.select_first((0..before).rev().chain((before..self.shown.len()).rev()));
    }

    fn select_first(&mut self, mut candidates: impl Iterator<Item = usize>) {
        self.selected = candidates.find(|&at| !self.row(at).heading);
    }

    pub fn notes(&self, columns: usize) -> Vec<Line> {
        self.selected.map(|at| self.row(at).note_rows(columns)).unwrap_or_default()
    }

    pub fn preview(&self, columns: usize) -> Vec<Line> {
        self.selected.map(|at| self.items.preview(self.shown[at], columns)).unwrap_or_default()
    }

    /// At most `height` lines, scrolled as little as keeps the selection and its notes in view.
    pub fn lines(&mut self, columns: usize, height: usize) -> Vec<Line> {
        let mut notes = self.notes(columns);
        notes.truncate(height.saturating_sub(self.shown.len()).max(height / 2));
        let count = (height - notes.len()).min(self.shown.len());
        if let Some(at) = self.selected {
            // One row of lead keeps a section's heading in view.
            self.top = self.top.min(at.saturating_sub(1)).max((at + 1).saturating_sub(count));
        }
        self.top = self.top.min(self.shown.len() - count);
        let rows: Vec<Row> = (self.top..self.top + count).map(|at| self.row(at)).collect();
        let selected = self.selected.and_then(|at| at.checked_sub(self.top)).filter(|&at| at < count);
        let mut lines = Row::lines(&rows, selected, columns);
        if let Some(at) = selected {
            lines.splice(at + 1..at + 1, notes);
        }
        lines
    }
}
