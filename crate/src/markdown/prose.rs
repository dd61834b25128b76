//! A paragraph or heading that settles row by row while it arrives.

use super::page::{Out, Page, trim_end};
use super::{inline, unfinished};
use crate::text::{Line, Style, row_ranges};

/// The source is examined each time this much more has arrived, and less often while much is held back.
const STEP_BYTES: usize = 48;
/// Up to this much waiting source, the end of a line is also worth a look.
const CHEAP_BYTES: usize = 512;
/// Only characters without width can make a row this long, and they would be measured again and again.
const MAX_ROW_BYTES: usize = 4096;

#[derive(Clone, Debug, Default)]
pub struct Prose {
    style: Style,
    /// Source whose meaning can still change.
    source: String,
    /// How much of `source` was there at the last look.
    examined: usize,
    /// Styled text that does not fill a row yet.
    row: Line,
    started: bool,
}

impl Prose {
    pub fn new(style: Style) -> Self {
        Self { style, ..Self::default() }
    }

    pub fn is_new(&self) -> bool {
        !self.started
    }

    pub fn push(&mut self, mut text: &str, page: &mut Page, out: &mut Out) {
        while !text.is_empty() {
            self.started = true;
            let look_at = self.examined + STEP_BYTES.max(self.examined / 4);
            let (head, rest) = text.split_at(text.ceil_char_boundary(look_at - self.source.len()));
            self.source.push_str(head);
            text = rest;
            if self.source.len() >= look_at {
                self.settle(page, out);
            }
        }
    }

    pub fn end_line(&mut self, page: &mut Page, out: &mut Out) {
        self.push("\n", page, out);
        if self.source.len() <= CHEAP_BYTES {
            self.settle(page, out);
        }
    }

    pub fn finish(mut self, page: &mut Page, out: &mut Out) {
        self.draw(self.source.len(), page, out);
        self.end_row(page, out);
    }

    pub fn preview(mut self, page: &mut Page, out: &mut Out) {
        self.source = unfinished::completed(&self.source);
        self.finish(page, out);
    }

    fn settle(&mut self, page: &mut Page, out: &mut Out) {
        self.draw(unfinished::stable_length(&self.source), page, out);
        self.examined = self.source.len();
    }

    /// Draws and forgets the first `length` bytes of the source.
    fn draw(&mut self, length: usize, page: &mut Page, out: &mut Out) {
        if length == 0 {
            return;
        }
        let lines = inline::lines(self.source.drain(..length).as_str(), self.style);
        for (index, line) in lines.iter().enumerate() {
            if index > 0 {
                self.end_row(page, out);
            }
            self.row.append(line);
            self.draw_full_rows(page, out);
        }
    }

    fn draw_full_rows(&mut self, page: &mut Page, out: &mut Out) {
        let room = page.room(out);
        let mut rows = row_ranges(self.row.text(), room);
        let last = rows.pop().unwrap_or_default();
        let spaces_cut = last.end < self.row.text().len();
        if !rows.is_empty() || spaces_cut {
            rows.into_iter().for_each(|range| draw_row(self.row.slice(range), page, out));
            let spaces = (self.row.text().len() - last.end).min(room);
            self.row = self.row.slice(last.start..last.end + spaces);
        }
        if self.row.text().len() > MAX_ROW_BYTES {
            self.end_row(page, out);
        }
    }

    fn end_row(&mut self, page: &mut Page, out: &mut Out) {
        // The terminal may have narrowed since the row was begun.
        let row = std::mem::take(&mut self.row);
        row_ranges(row.text(), page.room(out)).into_iter().for_each(|range| draw_row(row.slice(range), page, out));
    }
}

fn draw_row(row: Line, page: &mut Page, out: &mut Out) {
    let row = trim_end(row);
    if !row.is_empty() {
        page.row(row, out);
    }
}
