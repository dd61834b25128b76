//! The border, title and hints of an overlay, and what is left of them on a tiny terminal.

use crate::keys::Key;
use crate::protocol::host::Size;
use crate::screen::Surface;
use crate::text::{Line, Role, Segment, fit};

/// Below this the border would take more than it gives.
const SMALLEST_BORDERED: Size = Size { columns: 16, rows: 4 };

#[derive(Clone)]
pub struct Hint {
    text: String,
    rank: u8,
}

impl Hint {
    /// The way out is the last hint to go.
    pub fn key(key: Key, action: &str) -> Self {
        let (name, rank) = match key {
            Key::ESC => (key.to_string(), 3),
            Key::ENTER => ("↵".to_owned(), 2),
            _ => (key.to_string(), 1),
        };
        Hint { text: format!("{name} {action}"), rank }
    }

    /// What most users would guess, and so the first to go.
    pub fn obvious(text: String) -> Self {
        Hint { text, rank: 0 }
    }

    pub fn line(hints: &[Hint], columns: usize) -> Line {
        fit(columns, " · ", hints.iter().map(|hint| Segment::new(Line::styled(&hint.text, Role::Muted), hint.rank)))
    }
}

pub struct Frame {
    size: Size,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Frame { size }
    }

    fn bordered(&self) -> bool {
        self.size.columns >= SMALLEST_BORDERED.columns && self.size.rows >= SMALLEST_BORDERED.rows
    }

    /// The room for the body.
    pub fn inner(&self) -> Size {
        if self.bordered() { Size { columns: self.size.columns - 4, rows: self.size.rows - 2 } } else { self.size }
    }

    pub fn around(&self, title: &str, hints: &[Hint], mut body: Surface) -> Surface {
        let inner = self.inner();
        body.rows.truncate(inner.rows);
        body.caret = body.caret.filter(|caret| caret.row < inner.rows);
        body.rows = body.rows.into_iter().map(|row| row.truncated(inner.columns)).collect();
        if !self.bordered() {
            return body;
        }
        body.rows = body.rows.into_iter().map(|row| row.padded(inner.columns).with(" │", Role::Border)).collect();
        let mut surface = Surface::from(vec![self.top(title)]);
        surface.append(body.indented(&Line::styled("│ ", Role::Border)));
        surface.rows.push(self.edge(["╰─", "─╯"], Hint::line(hints, self.size.columns - 6), Line::new()));
        surface
    }

    fn top(&self, title: &str) -> Line {
        let title = Line::styled(title, Role::Accent.bold()).truncated(self.size.columns - 6);
        let name = Segment::new(Line::styled("dshline", Role::Muted), 0);
        self.edge(["╭─", "─╮"], fit(self.size.columns.saturating_sub(title.width() + 9), "", [name]), title)
    }

    fn edge(&self, [start, end]: [&str; 2], left: Line, right: Line) -> Line {
        let spaced =
            |label: Line| if label.is_empty() { label } else { Line::plain(" ").then(&label).with(" ", Role::Text) };
        let (left, right) = (spaced(left), spaced(right));
        let rule = "─".repeat(self.size.columns.saturating_sub(4 + left.width() + right.width()));
        Line::styled(start, Role::Border).then(&left).with(rule, Role::Border).then(&right).with(end, Role::Border)
    }
}
