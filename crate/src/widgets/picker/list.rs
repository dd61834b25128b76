//! Which items match, which one is selected, and which are in view.

use super::super::Row;
use crate::editor::find_ignoring_case;
use crate::text::Line;

/// Presents an item, given the query.
pub type Present<T> = Box<dyn Fn(&T, &str) -> Row>;
/// The indexes of the items that match a query, in the order to show them.
pub type Filter<T> = Box<dyn Fn(&[T], &str) -> Vec<usize>>;

pub struct List<T> {
    pub items: Vec<T>,
    pub filter: Option<Filter<T>>,
    present: Present<T>,
    query: String,
    shown: Vec<usize>,
    /// An index into `shown`.
    selected: Option<usize>,
    top: usize,
}

impl<T> List<T> {
    pub fn new(present: Present<T>) -> Self {
        List {
            items: Vec::new(),
            filter: None,
            present,
            query: String::new(),
            shown: Vec::new(),
            selected: None,
            top: 0,
        }
    }

    pub fn matches(&self) -> usize {
        self.shown.len()
    }

    pub fn position(&self) -> Option<usize> {
        self.selected
    }

    pub fn selected(&self) -> Option<&T> {
        self.selected.map(|at| &self.items[self.shown[at]])
    }

    fn row(&self, at: usize) -> Row {
        (self.present)(&self.items[self.shown[at]], &self.query)
    }

    pub fn set_items(&mut self, items: Vec<T>) {
        let before = self.selected.map(|at| (at, self.row(at)));
        self.items = items;
        self.refilter();
        if let Some((at, row)) = before {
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
        self.shown = match &self.filter {
            Some(filter) => filter(&self.items, &self.query),
            None if self.query.trim().is_empty() => (0..self.items.len()).collect(),
            None => (0..self.items.len()).filter(|&index| self.has_every_word(&self.items[index])).collect(),
        };
        self.jump(0);
    }

    fn has_every_word(&self, item: &T) -> bool {
        let row = (self.present)(item, "");
        let text = row.searched_text();
        !row.heading && self.query.split_whitespace().all(|word| find_ignoring_case(&text, word).is_some())
    }

    pub fn select(&mut self, wanted: impl Fn(&T) -> bool) {
        self.selected = self.shown.iter().position(|&index| wanted(&self.items[index])).or(self.selected);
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
