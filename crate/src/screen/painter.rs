//! Keeps the terminal equal to the latest frame with as few bytes as it can.

use std::fmt::Write;

use super::difference::{Difference, difference, may_leave_remains};
use super::pen::write_spans;
use super::reflow::{DOWN, NARROWEST};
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
    cursor_shown: bool,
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
            cursor_shown: true,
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
        let climbs = self.reflow.can_climb();
        let afresh = self.stale || !committed.is_empty() || climbs && !self.keeps_shape(&rows, caret);
        let changed: Vec<usize> =
            (0..rows.len()).filter(|&at| afresh || self.rows.get(at) != Some(&rows[at])).collect();
        // An edit of the caret's own row is safe to show half done, which keeps a key's echo to a few bytes.
        let synchronized = afresh || rows.len() != self.rows.len() || changed.iter().any(|&row| row != self.cursor.row);
        // No row takes more cells than bytes, whatever the terminal believes. A longer one is clipped, never wrapped.
        // The window may also be narrower by the time that this frame gets there.
        let columns = if climbs && synchronized { NARROWEST } else { usize::MAX }.min(self.size.columns);
        let may_overflow = changed.iter().any(|&row| rows[row].text().len() >= columns);

        self.out.push_str(if synchronized { "\x1b[?2026h" } else { "" });
        if afresh {
            self.commit(committed);
        } else if rows.len() < self.rows.len() {
            self.erase_from(rows.len());
        }
        self.out.push_str(if may_overflow { "\x1b[?7l" } else { "" });
        for row in changed {
            self.draw_row(row, &rows[row], caret);
        }
        self.out.push_str(if may_overflow { "\x1b[?7h" } else { "" });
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

    fn draw_row(&mut self, row: usize, new: &Line, caret: Option<Position>) {
        let whole = Difference { column: 0, bytes: 0..new.text().len() };
        let (part, erase) = match self.rows.get(row) {
            Some(old) if !may_leave_remains(old, new) => (difference(old, new), false),
            Some(old) if is_shortened_at_caret(row, old, new, caret) => (difference(old, new), true),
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
        write_spans(&mut self.out, &self.palette, new.spans_in(part.bytes.clone()));
        let written = &new.text()[part.bytes];
        self.cursor.column += written.len();
        self.column_known = written.is_ascii() && self.cursor.column < self.size.columns;
    }

    fn move_to_row(&mut self, row: usize) {
        if row < self.cursor.row {
            let _ = write!(self.out, "\x1b[{}A", self.cursor.row - row);
        }
        self.out.extend(std::iter::repeat_n(DOWN, row.saturating_sub(self.cursor.row)));
        self.cursor.row = row;
    }

    fn move_to(&mut self, target: Position) {
        self.move_to_row(target.row);
        let _ = match target.column {
            same if same == self.cursor.column && self.column_known => Ok(()),
            0 => write!(self.out, "\r"),
            column => write!(self.out, "\x1b[{}G", column + 1),
        };
        (self.cursor, self.column_known) = (target, true);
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
