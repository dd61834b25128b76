//! Streaming Markdown. This file cuts deltas into source lines.
//!
//! Block structure is read a line at a time, because a row in scrollback cannot be taken back; pulldown-cmark parses
//! the text inside blocks, in short pieces. Every decision is taken at a fixed offset of the source, never at the end
//! of a delta, so chunking cannot change the result.

mod blocks;
mod code;
mod inline;
mod mask;
mod page;
mod prose;
mod syntax;
mod table;
mod unfinished;
mod url;

use std::borrow::Cow;

use crate::text::{Line, split_rows};
use blocks::Blocks;
use page::Out;

/// An unfinished line is first examined at this length, then each time it has doubled.
const FIRST_LOOK_BYTES: usize = 128;

#[derive(Default)]
pub struct Stream {
    blocks: Blocks,
    /// The current line, while its kind is unknown or it is needed whole.
    line: String,
    /// The current line is prose, and is passed on as it arrives.
    flowing: bool,
    after_carriage_return: bool,
}

impl Stream {
    pub fn new() -> Self {
        Self::default()
    }

    /// Appends a delta. Rows that can no longer change are appended to `settled`; only code is wider than `columns`.
    pub fn push(&mut self, delta: &str, columns: usize, settled: &mut Vec<Line>) {
        let out = &mut Out::new(columns, settled);
        for piece in delta.split_inclusive(['\r', '\n']) {
            if std::mem::replace(&mut self.after_carriage_return, piece.ends_with('\r')) && piece == "\n" {
                continue;
            }
            let text = piece.trim_end_matches(['\r', '\n']);
            self.extend_line(text, out);
            if text.len() < piece.len() {
                self.end_line(out);
            }
        }
    }

    /// The last `max_rows` rows at most of what is not settled yet, each at most `columns` wide.
    pub fn tail(&self, columns: usize, max_rows: usize) -> Vec<Line> {
        let mut rows = Vec::new();
        let out = &mut Out::new(columns, &mut rows);
        let columns = out.columns;
        self.blocks.preview(&shortened(&self.line, columns, max_rows), max_rows, out);
        let mut tail = Vec::new();
        for row in rows.split_off(rows.len().saturating_sub(max_rows)) {
            if row.width() <= columns {
                tail.push(row);
            } else {
                tail.extend(split_rows(&row, columns).into_iter().map(|part| part.truncated(columns)));
            }
        }
        tail.split_off(tail.len().saturating_sub(max_rows))
    }

    pub fn finish(mut self, columns: usize, settled: &mut Vec<Line>) {
        let out = &mut Out::new(columns, settled);
        if !self.line.is_empty() {
            self.end_line(out);
        }
        self.blocks.close(out);
    }

    fn extend_line(&mut self, mut text: &str, out: &mut Out) {
        self.blocks.glimpse(text, out);
        while !self.flowing && !text.is_empty() {
            let look_at = (self.line.len() + 1).next_power_of_two().max(FIRST_LOOK_BYTES);
            let (head, rest) = text.split_at(text.ceil_char_boundary(look_at - self.line.len()));
            self.line.push_str(head);
            text = rest;
            if self.line.len() >= look_at && self.blocks.begin_prose(&self.line, out) {
                self.flowing = true;
                self.line.clear();
            }
        }
        self.blocks.flow(text, out);
    }

    fn end_line(&mut self, out: &mut Out) {
        if std::mem::take(&mut self.flowing) {
            self.blocks.end_prose_line(out);
        } else {
            self.blocks.line(&self.line, out);
            self.line.clear();
        }
    }
}

pub fn render(text: &str, columns: usize) -> Vec<Line> {
    let (mut stream, mut rows) = (Stream::new(), Vec::new());
    stream.push(text, columns, &mut rows);
    stream.finish(columns, &mut rows);
    rows
}

/// Leaves out the middle of a very long line of code. It goes in whole rows, so that the visible ones stand still.
fn shortened(line: &str, columns: usize, max_rows: usize) -> Cow<'_, str> {
    let row_bytes = columns.saturating_mul('好'.len_utf8());
    let kept = row_bytes.saturating_mul(max_rows).saturating_add(FIRST_LOOK_BYTES);
    if line.len() <= kept.max(blocks::MAX_HELD_BYTES) {
        return Cow::Borrowed(line);
    }
    let (head, rest) = line.split_at(line.floor_char_boundary(FIRST_LOOK_BYTES));
    let hidden = (line.len() - kept) / row_bytes * row_bytes;
    Cow::Owned([head, &rest[rest.floor_char_boundary(hidden)..]].concat())
}
