//! Keeps the terminal equal to the latest frame with as few bytes as it can.

use std::fmt::Write;

use super::difference::{Difference, difference, may_leave_remains, most_cells};
use super::pen::write_spans;
use super::reflow::{DOWN, NARROWEST, write_blanks};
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
    /// Relative to the top of the live region.
    cursor: Position,
    /// False after text whose width the terminal may see differently.
    column_known: bool,
    /// The cursor got to its column by printing, so it has wrapped wherever the text did.
    column_printed: bool,
    cursor_shown: bool,
    autowrap: bool,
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
            cursor: Position::default(),
            column_known: false,
            column_printed: false,
            cursor_shown: true,
            autowrap: true,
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
        (self.active, self.cursor_shown) = (false, true);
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
            if self.reflow.can_climb() { self.keeps_shape(&rows, caret) } else { counted <= self.cursor.row + 1 };
        let afresh = self.stale || !committed.is_empty() || !patchable;
        let leapt = caret.filter(|&caret| counted > 0 && self.leaps_to(caret, &rows)).map(|caret| caret.row);
        let changed: Vec<usize> =
            (0..rows.len()).filter(|&at| afresh || leapt == Some(at) || self.rows.get(at) != Some(&rows[at])).collect();
        // An edit of the caret's own row is safe to show half done, which keeps a key's echo to a few bytes.
        let synchronized = afresh || rows.len() != self.rows.len() || changed.iter().any(|&row| row != self.cursor.row);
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
            if clipped && is_counted {
                write_blanks(&mut self.out, &new.text()[part.bytes.clone()]);
                self.column_known = false;
                self.move_to(self.cursor);
            }
            self.set_autowrap(self.autowrap && !clipped);
            self.write_part(new, part);
            self.set_autowrap(self.autowrap || row + 1 < counted);
        }
        self.set_autowrap(true);
        self.rows = rows;
        // With no caret the cursor rests at the top, where a resize disturbs it least.
        self.move_to(caret.unwrap_or_default());
        self.show_cursor(caret.is_some());
        self.out.push_str(if synchronized { "\x1b[?2026l" } else { "" });
    }

    /// Whether patching leaves the cursor on its row and erases none whole, so that rows rewrapped meanwhile stay joined.
    fn keeps_shape(&self, rows: &[Line], caret: Option<Position>) -> bool {
        let erased = |(at, (old, new)): (usize, (&Line, &Line))| {
            old != new && may_leave_remains(old, new) && !is_shortened_at_caret(at, old, new, caret)
        };
        rows.len() == self.rows.len()
            && caret.unwrap_or_default().row == self.cursor.row
            && !self.rows.iter().zip(rows).enumerate().any(erased)
    }

    /// Whether the caret goes further right than its row has grown. Only printing would take it across a wrap.
    fn leaps_to(&self, caret: Position, rows: &[Line]) -> bool {
        let width = |rows: &[Line]| rows.get(caret.row).map_or(0, Line::width);
        caret.column >= NARROWEST && caret.column > self.cursor.column + width(rows).saturating_sub(width(&self.rows))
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
            self.reflow.climb(&mut self.out, &self.rows, self.cursor.row, self.size.columns);
            self.cursor.row = 0;
        } else if rewrapped {
            self.cursor.row = self.reflow.cursor_depth(&self.rows, self.cursor, self.size.columns);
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
        self.move_to_row(row);
        // From the second column: tmux copies the screen to scrollback when it is erased from the top left corner.
        self.out.push_str("\x1b[2G\x1b[J\r\x1b[K");
        (self.cursor.column, self.column_known) = (0, true);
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
            let is_there = self.column_printed && self.cursor == Position { row, column: part.column };
            // A move stops in the last column of a narrower window, from where it takes one cell more to wrap.
            if counted && !is_there && part.column >= NARROWEST { difference(old, new, 1) } else { part }
        };
        let (part, erase) = match self.rows.get(row) {
            Some(old) if !leapt && !may_leave_remains(old, new) => (patch(old), false),
            Some(old) if !leapt && is_shortened_at_caret(row, old, new, caret) => (patch(old), true),
            // tmux reflows a partly erased row at its former length, so other rows are erased whole.
            Some(_) => (whole, true),
            None => {
                if row > self.cursor.row {
                    self.move_to_row(row - 1);
                    self.out.push_str("\r\n");
                    (self.cursor, self.column_known) = (Position { row, column: 0 }, true);
                }
                (whole, false)
            }
        };
        self.move_to(Position { row, column: part.column });
        self.out.push_str(if erase { "\x1b[K" } else { "" });
        part
    }

    fn write_part(&mut self, new: &Line, part: Difference) {
        write_spans(&mut self.out, &self.palette, new.spans_in(part.bytes.clone()));
        let written = &new.text()[part.bytes];
        self.cursor.column += written.len();
        self.column_known = written.is_ascii() && self.cursor.column < self.size.columns;
        self.column_printed = self.column_known && self.autowrap;
    }

    fn move_to_row(&mut self, row: usize) {
        if row < self.cursor.row {
            let _ = write!(self.out, "\x1b[{}A", self.cursor.row - row);
        }
        self.out.extend(std::iter::repeat_n(DOWN, row.saturating_sub(self.cursor.row)));
        self.cursor.row = row;
    }

    fn move_to(&mut self, target: Position) {
        self.column_printed &= target == self.cursor;
        self.move_to_row(target.row);
        let _ = match target.column {
            same if same == self.cursor.column && self.column_known => Ok(()),
            0 => write!(self.out, "\r"),
            column => write!(self.out, "\x1b[{}G", column + 1),
        };
        (self.cursor, self.column_known) = (target, true);
    }

    fn set_autowrap(&mut self, on: bool) {
        if std::mem::replace(&mut self.autowrap, on) != on {
            self.out.push_str(if on { "\x1b[?7h" } else { "\x1b[?7l" });
        }
    }

    fn show_cursor(&mut self, shown: bool) {
        if std::mem::replace(&mut self.cursor_shown, shown) != shown {
            self.out.push_str(if shown { "\x1b[?25h" } else { "\x1b[?25l" });
        }
    }
}

fn is_shortened_at_caret(row: usize, old: &Line, new: &Line, caret: Option<Position>) -> bool {
    old.width() > new.width() && caret.is_some_and(|caret| caret.row == row)
}

fn at_least_one_cell(size: Size) -> Size {
    Size { columns: size.columns.max(1), rows: size.rows.max(1) }
}
