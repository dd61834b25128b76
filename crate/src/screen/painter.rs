//! Keeps the terminal equal to the latest frame with as few bytes as it can.

use std::fmt::Write;

use super::cursor::Cursor;
use super::difference::{Difference, difference, may_leave_remains, most_cells};
use super::pen::write_spans;
use super::reflow::{NARROWEST, write_blanks};
use super::{Palette, Position, Reflow, Surface, modes};
use crate::protocol::Millis;
use crate::protocol::host::Size;
use crate::text::Line;

pub struct Painter {
    pub reflow: Reflow,
    /// Red, green and blue, if the terminal has told.
    pub background: Option<[u8; 3]>,
    /// True until the terminal says otherwise.
    pub focused: bool,
    pub(super) title: Line,
    active: bool,
    size: Size,
    palette: Palette,
    /// The live region as the terminal has it.
    rows: Vec<Line>,
    cursor: Cursor,
    /// The live region cannot be patched, only erased and drawn again.
    stale: bool,
    /// The terminal has rewrapped `rows` since they were painted.
    rewrapped: bool,
    resized_at: Millis,
    pub(super) out: String,
}

impl Painter {
    pub fn new(size: Size, palette: Palette) -> Self {
        Painter {
            reflow: Reflow::default(),
            background: None,
            focused: true,
            title: Line::new(),
            active: false,
            size: at_least_one_cell(size),
            palette,
            rows: Vec::new(),
            cursor: Cursor::default(),
            stale: true,
            rewrapped: false,
            resized_at: 0,
            out: String::new(),
        }
    }

    pub fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.out).into_bytes()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the terminal is ours. Nothing may be painted while it is not.
    pub fn is_active(&self) -> bool {
        self.active
    }

    pub fn acquire(&mut self) {
        self.out.push_str(modes::ENTER);
        (self.active, self.stale) = (true, true);
        self.write_title();
    }

    /// Asks for the background colour, and what kind of terminal this is, which tells how it reflows.
    pub fn identify(&mut self) {
        self.out.push_str("\x1b]11;?\x1b\\\x1b[>c");
    }

    pub fn set_palette(&mut self, palette: Palette) {
        self.stale |= std::mem::replace(&mut self.palette, palette) != palette;
    }

    pub fn resize(&mut self, now: Millis, size: Size) {
        (self.size, self.stale) = (at_least_one_cell(size), true);
        (self.resized_at, self.rewrapped) = (now, true);
    }

    /// Resizes the terminal between two frames, with no live region in it to be rewrapped.
    pub fn refit(&mut self, size: Size) {
        let size = at_least_one_cell(size);
        if size != self.size {
            self.commit(&[]);
            let _ = write!(self.out, "\x1b[8;{};{}t", size.rows, size.columns);
            (self.size, self.stale) = (size, true);
        }
    }

    /// When painting may go on after a resize. A frame made for a width that has passed would leave stray rows.
    pub fn still_at(&self) -> Millis {
        self.resized_at + self.reflow.report_delay()
    }

    /// Blanks the screen and keeps scrollback.
    pub fn clear(&mut self, committed: &[Line]) {
        // Some terminals move a cleared screen into scrollback, where the live region must not go.
        self.commit(committed);
        self.out.push_str("\x1b[2J\x1b[H");
    }

    /// Prints the last rows and leaves the cursor after them, for whoever has the terminal next.
    pub fn release(&mut self, committed: &[Line]) {
        self.commit(committed);
        self.out.push_str(modes::LEAVE);
        (self.active, self.cursor.hidden) = (false, false);
    }

    /// For a reader that is not a screen: the text alone, with no escape sequence.
    pub fn write_plainly(&mut self, lines: &[Line]) {
        for line in lines {
            let (tabs, rest) = line.tabs_and_rest();
            self.out.extend(std::iter::repeat_n("\t", tabs).chain(rest.map(|span| span.text)).chain(["\n"]));
        }
    }

    /// Appends `committed` to scrollback, and shows `live` below it.
    pub fn paint(&mut self, committed: &[Line], live: Surface) {
        let Surface { rows, caret } = self.bounded(live);
        let counted = self.reflow.counted_rows(caret);
        let patchable =
            if self.reflow.can_climb() { self.keeps_shape(&rows, caret) } else { counted <= self.cursor.at.row + 1 };
        let afresh = self.stale || !committed.is_empty() || !patchable;
        let leapt = caret.filter(|&caret| counted > 0 && self.leaps_to(caret, &rows)).map(|caret| caret.row);
        let changed: Vec<usize> =
            (0..rows.len()).filter(|&at| afresh || leapt == Some(at) || self.rows.get(at) != Some(&rows[at])).collect();
        // An edit of the caret's own row is safe to show half done, which keeps a key's echo to a few bytes.
        let synchronized =
            afresh || rows.len() != self.rows.len() || changed.iter().any(|&row| row != self.cursor.at.row);
        // The window may be narrower by the time that this frame gets there.
        let sure_columns = if synchronized || caret.is_none() { NARROWEST } else { usize::MAX };

        self.out.push_str(if synchronized { "\x1b[?2026h" } else { "" });
        if afresh {
            self.commit(committed);
        } else if rows.len() < self.rows.len() {
            self.erase_from(rows.len());
        }
        for row in changed {
            let (new, is_counted) = (&rows[row], row < counted);
            let part = self.prepare_row(row, new, caret, is_counted, leapt == Some(row));
            // A row that may be wider than it seems is clipped, never wrapped.
            let clipped = most_cells(new) >= self.size.columns.min(if is_counted { usize::MAX } else { sure_columns });
            let (out, cursor, text) = (&mut self.out, &mut self.cursor, &new.text()[part.bytes.clone()]);
            if clipped && is_counted {
                cursor.clip(out, false);
                write_blanks(out, text);
                let _ = write!(out, "\x1b[{}G", part.column + 1);
            }
            if clipped || is_counted {
                cursor.clip(out, clipped);
            }
            write_spans(out, &self.palette, new.spans_in(part.bytes));
            cursor.passed(text, self.size.columns);
        }
        self.cursor.clip(&mut self.out, false);
        self.rows = rows;
        // With no caret the cursor rests at the top, where a resize disturbs it least.
        self.cursor.move_to(&mut self.out, caret.unwrap_or_default());
        self.cursor.hide(&mut self.out, caret.is_none());
        self.out.push_str(if synchronized { "\x1b[?2026l" } else { "" });
    }

    /// Whether patching leaves the cursor on its row and erases none whole, so that rows rewrapped meanwhile stay joined.
    fn keeps_shape(&self, rows: &[Line], caret: Option<Position>) -> bool {
        let erased = |(at, (old, new)): (usize, (&Line, &Line))| {
            old != new && may_leave_remains(old, new) && !is_shortened_at_caret(at, old, new, caret)
        };
        rows.len() == self.rows.len()
            && caret.unwrap_or_default().row == self.cursor.at.row
            && !self.rows.iter().zip(rows).enumerate().any(erased)
    }

    /// Whether the caret goes further right than its row has grown. Only printing would take it across a wrap.
    fn leaps_to(&self, caret: Position, rows: &[Line]) -> bool {
        let width = |rows: &[Line]| rows.get(caret.row).map_or(0, Line::width);
        caret.column >= NARROWEST
            && caret.column > self.cursor.at.column + width(rows).saturating_sub(width(&self.rows))
    }

    /// Cuts a surface to the screen, keeping its caret in view.
    fn bounded(&self, Surface { rows, caret }: Surface) -> Surface {
        let Size { columns, rows: height } = self.size;
        let skipped = rows.len().saturating_sub(height).min(caret.map_or(usize::MAX, |caret| caret.row));
        // Terminals differ on whether final spaces rewrap, except for those that lead up to the cursor.
        let cut = |(index, row): (usize, Line)| {
            let before_caret = caret.filter(|caret| caret.row == index).map_or(0, |caret| caret.column);
            row.trimmed().padded(before_caret).clipped(columns)
        };
        Surface {
            rows: rows.into_iter().enumerate().skip(skipped).take(height).map(cut).collect(),
            caret: caret.map(|caret| Position { row: caret.row - skipped, column: caret.column.min(columns - 1) }),
        }
    }

    /// The terminal wraps and indents these lines itself, so that a copy of one is exact.
    fn commit(&mut self, lines: &[Line]) {
        let rewrapped = std::mem::take(&mut self.rewrapped);
        if self.reflow.can_climb() {
            self.reflow.climb(&mut self.out, &self.rows, self.cursor.at.row, self.size.columns);
            self.cursor.at.row = 0;
        } else if rewrapped {
            self.cursor.at.row = self.reflow.cursor_depth(&self.rows, self.cursor.at, self.size.columns);
        }
        self.erase_from(0);
        for line in lines {
            let (tabs, rest) = line.tabs_and_rest();
            self.out.extend(std::iter::repeat_n('\t', tabs));
            write_spans(&mut self.out, &self.palette, rest);
            self.out.push_str("\r\n");
        }
        self.stale = false;
    }

    fn erase_from(&mut self, row: usize) {
        self.cursor.move_to_row(&mut self.out, row);
        // From the second column: tmux copies the screen to scrollback when it is erased from the top left corner.
        self.out.push_str("\x1b[2G\x1b[J\r\x1b[K");
        self.cursor.returned(row);
        self.rows.truncate(row);
    }

    /// Returns the part of the row that is to be written, with the cursor at its start.
    fn prepare_row(
        &mut self,
        row: usize,
        new: &Line,
        caret: Option<Position>,
        counted: bool,
        leapt: bool,
    ) -> Difference {
        let whole = Difference { column: 0, bytes: 0..new.text().len() };
        let patch = |old: &Line| {
            let part = difference(old, new, 0);
            let is_there = self.cursor.has_printed_up_to(Position { row, column: part.column });
            // A move stops in the last column of a narrower window, from where it takes one cell more to wrap.
            if counted && !is_there && part.column >= NARROWEST { difference(old, new, 1) } else { part }
        };
        let (part, erase) = match self.rows.get(row) {
            Some(old) if !leapt && !may_leave_remains(old, new) => (patch(old), false),
            Some(old) if !leapt && is_shortened_at_caret(row, old, new, caret) => (patch(old), true),
            // tmux reflows a partly erased row at its former length, so other rows are erased whole.
            Some(_) => (whole, true),
            None => {
                if row > self.cursor.at.row {
                    self.cursor.move_to_row(&mut self.out, row - 1);
                    self.out.push_str("\r\n");
                    self.cursor.returned(row);
                }
                (whole, false)
            }
        };
        self.cursor.move_to(&mut self.out, Position { row, column: part.column });
        self.out.push_str(if erase { "\x1b[K" } else { "" });
        part
    }
}

fn is_shortened_at_caret(row: usize, old: &Line, new: &Line, caret: Option<Position>) -> bool {
    old.width() > new.width() && caret.is_some_and(|caret| caret.row == row)
}

fn at_least_one_cell(size: Size) -> Size {
    Size { columns: size.columns.max(1), rows: size.rows.max(1) }
}
