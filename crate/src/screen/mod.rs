//! The only writer of escape sequences: scrollback is appended to, and the live region is redrawn by difference.

mod cursor;
mod difference;
pub mod modes;
mod painter;
mod palette;
mod pen;
mod reflow;
mod window;

pub use painter::Painter;
pub use palette::{Color, Ink, Palette};
pub use reflow::Reflow;

use crate::text::Line;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub row: usize,
    pub column: usize,
}

/// Rows to show, and where typing would go among them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Surface {
    pub rows: Vec<Line>,
    pub caret: Option<Position>,
}

impl Surface {
    pub fn append(&mut self, below: Surface) {
        let moved = below.caret.map(|caret| Position { row: caret.row + self.rows.len(), ..caret });
        self.caret = moved.or(self.caret);
        self.rows.extend(below.rows);
    }

    /// Puts `edge` before every row.
    pub fn indented(self, edge: &Line) -> Surface {
        let caret = self.caret.map(|caret| Position { column: caret.column + edge.width(), ..caret });
        Surface { rows: self.rows.iter().map(|row| edge.clone().then(row)).collect(), caret }
    }
}

impl From<Vec<Line>> for Surface {
    fn from(rows: Vec<Line>) -> Self {
        Surface { rows, caret: None }
    }
}
