//! Wraps the text near the cursor into rows. The cost does not depend on the size of the text.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use ropey::Rope;

use super::chips::{Chips, is_chip};
use super::motion::{ceil_grapheme, line_at};
use crate::text::{Cluster, Line, clusters, safe, width};

/// Where a row starts depends on everything before it in its line. So a line of twice this length or more is
/// wrapped in separate blocks of about this length, at the price of one short row for each.
const BLOCK_BYTES: usize = 8192;
/// How far a block may run on to end after a space.
const MAX_WORD_BYTES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vertical {
    Up,
    Down,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub rows: Vec<Line>,
    /// The row in `rows`, and the column.
    pub cursor: (usize, usize),
    pub more_above: bool,
    pub more_below: bool,
}

struct Row {
    /// Where the row starts in the whole text.
    start: usize,
    block: Rc<str>,
    in_block: Range<usize>,
    /// The end of a row that does not end its line is the start of the next, and the cursor shows there.
    ends_line: bool,
}

impl Row {
    fn text(&self) -> &str {
        &self.block[self.in_block.clone()]
    }

    fn end(&self) -> usize {
        self.start + self.in_block.len()
    }

    /// Where the next row starts. After the last row, this is past the end of the text.
    fn next_start(&self) -> usize {
        self.end() + usize::from(self.ends_line)
    }

    fn column_of(&self, chips: &Chips, at: usize) -> usize {
        cells(chips, self.text()).take_while(|cell| self.start + cell.start < at).map(|cell| cell.width).sum()
    }

    fn position_at(&self, chips: &Chips, column: usize) -> usize {
        let (mut used, mut last) = (0, self.start);
        for cell in cells(chips, self.text()) {
            (used, last) = (used + cell.width, self.start + cell.start);
            if used > column {
                return last;
            }
        }
        if self.ends_line { self.end() } else { last }
    }
}

/// The rows around the cursor.
pub struct Layout<'a> {
    chips: &'a Chips,
    rows: VecDeque<Row>,
    columns: usize,
    cursor: usize,
    text_bytes: usize,
}

impl<'a> Layout<'a> {
    /// Lays out at least `reach` rows on each side of the cursor's row, where the text has them.
    pub fn around(text: &Rope, chips: &'a Chips, cursor: usize, columns: usize, reach: usize) -> Self {
        let columns = columns.max(1);
        let rows = block_rows(text, chips, cursor, columns).into();
        let mut layout = Layout { chips, rows, columns, cursor, text_bytes: text.len_bytes() };
        let mut above = layout.row_of(cursor);
        while above < reach && layout.rows[0].start > 0 {
            let earlier = block_rows(text, chips, layout.rows[0].start - 1, columns);
            above += earlier.len();
            earlier.into_iter().rev().for_each(|row| layout.rows.push_front(row));
        }
        while layout.rows.len() - above <= reach
            && let Some(next) = layout.rows.back().map(Row::next_start).filter(|&next| next <= text.len_bytes())
        {
            layout.rows.extend(block_rows(text, chips, next, columns));
        }
        layout
    }

    pub fn cursor_column(&self) -> usize {
        self.rows[self.row_of(self.cursor)].column_of(self.chips, self.cursor).min(self.columns - 1)
    }

    /// The position nearest to `column` in the row above or below the cursor.
    pub fn neighbor(&self, direction: Vertical, column: usize) -> Option<usize> {
        let step = if direction == Vertical::Up { -1 } else { 1 };
        let row = self.rows.get(self.row_of(self.cursor).checked_add_signed(step)?)?;
        Some(row.position_at(self.chips, column))
    }

    /// A window of one row or more. `top` is where it starts in the text, and moves only as far as it must.
    pub fn window(&self, top: &mut usize, height: usize) -> View {
        let cursor_row = self.row_of(self.cursor);
        let first = self.row_of(*top).clamp((cursor_row + 1).saturating_sub(height), cursor_row);
        let first = first.min(self.rows.len().saturating_sub(height));
        let end = self.rows.len().min(first.saturating_add(height));
        *top = self.rows[first].start;
        View {
            // Only a single character that is wider than the whole row is ever clipped.
            rows: self.rows.range(first..end).map(|row| self.chips.shown(row.text()).clipped(self.columns)).collect(),
            cursor: (cursor_row - first, self.cursor_column()),
            more_above: *top > 0,
            more_below: self.rows[end - 1].next_start() <= self.text_bytes,
        }
    }

    fn row_of(&self, at: usize) -> usize {
        self.rows.partition_point(|row| row.start <= at).saturating_sub(1)
    }
}

/// Clusters with the width of what is shown for them.
fn cells<'a>(chips: &Chips, text: &'a str) -> impl Iterator<Item = Cluster<'a>> {
    clusters(text).map(|cluster| match cluster.text.as_bytes() {
        [b' '..=b'~'] => cluster,
        _ if cluster.text.contains(is_chip) => Cluster { width: chips.shown(cluster.text).width(), ..cluster },
        _ => match safe(cluster.text) {
            Cow::Owned(shown) => Cluster { width: width(&shown), ..cluster },
            Cow::Borrowed(_) => cluster,
        },
    })
}

/// The rows of the block that holds a position. There is at least one.
fn block_rows(text: &Rope, chips: &Chips, at: usize, columns: usize) -> Vec<Row> {
    let line = line_at(text, at);
    let Range { start, end } = block_at(text, &line, at);
    let block: Rc<str> = String::from(text.byte_slice(start..end)).into();
    // The cursor needs a cell of its own at the end of a line.
    let caret = (end == line.end).then_some(Cluster { start: block.len(), text: "", width: 1 });
    let starts = row_starts(&block, cells(chips, &block).chain(caret), columns);
    let row = |(index, &from): (usize, &usize)| Row {
        start: start + from,
        block: Rc::clone(&block),
        in_block: from..starts.get(index + 1).copied().unwrap_or(block.len()),
        ends_line: caret.is_some() && index + 1 == starts.len(),
    };
    starts.iter().enumerate().map(row).collect()
}

fn block_at(text: &Rope, line: &Range<usize>, at: usize) -> Range<usize> {
    let count = (line.len() / BLOCK_BYTES).max(1);
    let edge = |index: usize| match index {
        0 => line.start,
        _ if index == count => line.end,
        _ => {
            let even = line.start + index * BLOCK_BYTES;
            let space = text.bytes_at(even).take(MAX_WORD_BYTES).position(|byte| byte == b' ');
            ceil_grapheme(text, even + space.map_or(0, |offset| offset + 1))
        }
    };
    let index = ((at - line.start) / BLOCK_BYTES).min(count - 1);
    let start = edge(index);
    if at < start { edge(index - 1)..start } else { start..edge(index + 1) }
}

/// Unlike in finished text, a space takes a cell even at a break, since the cursor can stand on it.
fn row_starts<'a>(text: &str, cells: impl Iterator<Item = Cluster<'a>>, columns: usize) -> Vec<usize> {
    let mut starts = vec![0];
    let mut breaks = unicode_linebreak::linebreaks(text).map(|(at, _)| at).filter(|&at| at < text.len()).peekable();
    let (mut start, mut used, mut after_space) = (0, 0, false);
    // The latest place to break, and the columns before it.
    let mut last_break = (0, 0);
    for cell in cells {
        while breaks.next_if(|&at| at < cell.start).is_some() {}
        if after_space || breaks.peek() == Some(&cell.start) {
            last_break = (cell.start, used);
        }
        while used + cell.width.max(1) > columns && cell.start > start {
            let (at, before) = if last_break.0 > start { last_break } else { (cell.start, used) };
            starts.push(at);
            (start, used) = (at, used - before);
        }
        used += cell.width;
        after_space = matches!(cell.text, " " | "\t");
    }
    starts
}
