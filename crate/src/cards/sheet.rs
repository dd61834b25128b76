//! A body with its lines whole, laid out a slice at a time so that no key waits for all of them.

use std::ops::Range;
use std::rc::Rc;

use super::body::{Body, End};
use super::layout::{Budget, edge};
use super::render::Renderer;
use super::{INSPECT, INSPECT_LINES, marker};
use crate::strings::cards as strings;
use crate::text::Line;

/// About this much text is laid out in one step. A line counts as [`LINE_BYTES`] more than it holds.
const SLICE_BYTES: usize = 8 << 10;
const LINE_BYTES: usize = 32;
/// Only a window of a few columns gets this far. Later lines then get one row each.
const MAX_WRAPPED_ROWS: usize = 250_000;
const SKETCH: Budget = Budget { rows: 1, rows_a_line: 1 };

pub struct Sheet {
    title: Box<dyn Fn(usize) -> Vec<Line>>,
    body: Rc<Body>,
    columns: usize,
    /// None until the first step at this width.
    renderer: Option<Renderer>,
    /// How many of the body's lines are among the rows.
    done: usize,
    rows: Vec<Line>,
}

impl Sheet {
    pub(super) fn new(title: Box<dyn Fn(usize) -> Vec<Line>>, body: Rc<Body>) -> Self {
        Sheet { title, body, columns: 0, renderer: None, done: 0, rows: Vec::new() }
    }

    /// Lays out one more slice, and returns how many lines are left. Another width starts afresh.
    pub fn advance(&mut self, columns: usize) -> usize {
        let Body { entries, file, folder, .. } = &*self.body;
        if self.renderer.is_none() || self.columns != columns {
            (self.columns, self.done, self.rows) = (columns, 0, (self.title)(columns));
            self.renderer = Some(Renderer::new(entries, file, folder, INSPECT.bytes_a_line(columns)));
            self.rows.extend(self.marker_at(End::Last));
        }
        let (mut spent, edge) = (0, edge());
        while let (Some(renderer), Some(entry), ..SLICE_BYTES) = (&mut self.renderer, entries.get(self.done), spent) {
            let most = if self.rows.len() < MAX_WRAPPED_ROWS { INSPECT.rows_a_line } else { 1 };
            self.rows.extend(renderer.item(entries, self.done).rows(&edge, most, columns).rows);
            spent += entry.text.len() + LINE_BYTES;
            self.done += 1;
            if self.done == entries.len() {
                self.rows.extend(self.marker_at(End::First));
            }
        }
        entries.len() - self.done
    }

    /// Those laid out so far.
    pub fn rows(&self) -> &[Line] {
        &self.rows
    }

    /// One row for each of some lines that are left, styled without what comes before them.
    pub fn sketch(&self, lines: Range<usize>) -> Vec<Line> {
        let entries = &self.body.entries;
        let mut renderer =
            Renderer::new(entries, &self.body.file, &self.body.folder, SKETCH.bytes_a_line(self.columns));
        let row = |at| renderer.item(entries, self.done + at).rows(&edge(), SKETCH.rows_a_line, self.columns).rows;
        lines.flat_map(row).collect()
    }

    pub fn finish(mut self, columns: usize) -> Vec<Line> {
        while self.advance(columns) > 0 {}
        self.rows
    }

    /// What stands for the lines that were not kept, if `kept` is the end that was.
    fn marker_at(&self, kept: End) -> Option<Line> {
        let hidden = self.body.total - self.body.entries.len();
        (hidden > 0 && self.body.keep == kept)
            .then(|| marker(kept, hidden, &strings::inspect_limit(INSPECT_LINES), self.columns))
    }
}
