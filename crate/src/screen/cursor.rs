//! The terminal's cursor and its two modes, so that only what changes is written.

use std::fmt::Write;

use super::Position;

/// Index. Unlike cursor-down it scrolls, so it puts back a row that a shorter window has dropped.
pub(super) const DOWN: &str = "\x1bD";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Column {
    /// After text whose width the terminal may see differently.
    #[default]
    Unknown,
    Addressed,
    /// The cursor got there by printing, so it has wrapped wherever the text did.
    Printed,
}

#[derive(Default)]
pub(super) struct Cursor {
    /// Relative to the top of the live region.
    pub at: Position,
    pub hidden: bool,
    clipping: bool,
    column: Column,
}

impl Cursor {
    pub fn move_to_row(&mut self, out: &mut String, row: usize) {
        if row < self.at.row {
            let _ = write!(out, "\x1b[{}A", self.at.row - row);
        }
        out.extend(std::iter::repeat_n(DOWN, row.saturating_sub(self.at.row)));
        self.at.row = row;
    }

    pub fn move_to(&mut self, out: &mut String, target: Position) {
        if self.has_printed_up_to(target) {
            return;
        }
        self.move_to_row(out, target.row);
        let _ = match target.column {
            same if same == self.at.column && self.column != Column::Unknown => Ok(()),
            0 => write!(out, "\r"),
            column => write!(out, "\x1b[{}G", column + 1),
        };
        (self.at, self.column) = (target, Column::Addressed);
    }

    pub fn has_printed_up_to(&self, target: Position) -> bool {
        self.column == Column::Printed && self.at == target
    }

    /// After a carriage return, on `row`.
    pub fn returned(&mut self, row: usize) {
        (self.at, self.column) = (Position { row, column: 0 }, Column::Addressed);
    }

    /// After `text` was printed in a window of `columns`.
    pub fn passed(&mut self, text: &str, columns: usize) {
        self.at.column += text.len();
        self.column = match text.is_ascii() && self.at.column < columns {
            false => Column::Unknown,
            true if self.clipping => Column::Addressed,
            true => Column::Printed,
        };
    }

    /// Turns autowrap off, or on again.
    pub fn clip(&mut self, out: &mut String, clipping: bool) {
        if std::mem::replace(&mut self.clipping, clipping) != clipping {
            out.push_str(if clipping { "\x1b[?7l" } else { "\x1b[?7h" });
        }
    }

    pub fn hide(&mut self, out: &mut String, hidden: bool) {
        if std::mem::replace(&mut self.hidden, hidden) != hidden {
            out.push_str(if hidden { "\x1b[?25l" } else { "\x1b[?25h" });
        }
    }
}
