//! Fitting a body's lines into rows.

use super::body::{Body, End};
use super::{Drawn, render};
use crate::text::{Line, Role, split_rows, width, wrap};

/// A gutter is given up before the text beside it gets narrower than this.
const MIN_TEXT_COLUMNS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub rows: usize,
    pub rows_a_line: usize,
}

impl Budget {
    /// More of a line's source than its rows can show, even when it is dense with escape sequences.
    pub fn bytes_a_line(self, columns: usize) -> usize {
        self.rows_a_line.saturating_mul(columns).saturating_mul(4).saturating_add(4096)
    }
}

#[derive(Clone, Copy, Default)]
pub enum Breaks {
    #[default]
    AtEdge,
    AtWords,
}

/// One styled line, not yet fitted to a width.
#[derive(Default)]
pub struct Item {
    pub gutter: Line,
    pub text: Line,
    pub breaks: Breaks,
    /// The byte of the text that a cut must leave in sight.
    pub focus: usize,
    /// The text is only the start of its source.
    pub partial: bool,
}

pub fn edge() -> Line {
    Line::styled("│ ", Role::Border)
}

/// The rows that fit the budget, and how many lines got none.
pub fn lay_out(body: &Body, budget: Budget, columns: usize) -> (Drawn, usize) {
    let skipped = if body.keep == End::Last { body.entries.len().saturating_sub(budget.rows) } else { 0 };
    let mut items =
        render::items(&body.entries[skipped..], &body.file, &body.folder, budget.rows, budget.bytes_a_line(columns));
    if body.keep == End::Last {
        items.reverse();
    }
    let (mut lines, mut left, mut cut) = (Vec::new(), budget.rows, false);
    for item in items {
        if left == 0 {
            break;
        }
        let drawn = item.rows(&edge(), left.min(budget.rows_a_line), columns);
        left -= drawn.rows.len();
        cut |= drawn.truncated;
        lines.push(drawn.rows);
    }
    if body.keep == End::Last {
        lines.reverse();
    }
    let hidden = body.total - lines.len();
    (Drawn { rows: lines.into_iter().flatten().collect(), truncated: cut || hidden > 0 }, hidden)
}

impl Item {
    pub fn new(gutter: Line, text: Line) -> Self {
        Self { gutter, text, ..Self::default() }
    }

    /// Between one and `most` rows, each after `edge`. A row that carries on from the one above says so in the gutter.
    pub fn rows(self, edge: &Line, most: usize, columns: usize) -> Drawn {
        let fits = |margin: usize| margin + MIN_TEXT_COLUMNS <= columns;
        let gutter = if fits(self.gutter.width()) { self.gutter } else { Line::new() };
        let edge = if fits(edge.width() + gutter.width()) { edge.clone() } else { Line::new() };
        let room = columns.saturating_sub(edge.width() + gutter.width()).max(1);
        if !self.partial && self.text.fits(room) {
            return Drawn { rows: vec![edge.then(&gutter).then(&self.text).clipped(columns)], truncated: false };
        }

        let capacity = room.saturating_mul(most);
        let mut text = self.text;
        let mut cut = self.partial;
        let late = width(&text.text()[..self.focus]) > capacity - capacity / 4 && text.width() > capacity;
        if late {
            let from = text.text().floor_char_boundary(self.focus.saturating_sub(room / 4));
            text = Line::styled("…", Role::Muted).then(&text.slice(from..text.text().len()));
        }
        let length = text.text().len();
        let text = text.clipped(capacity);
        let mut rows = break_up(&text, self.breaks, room);
        cut |= text.text().len() < length || rows.len() > most;
        rows.truncate(most);
        if let Some(last) = rows.last_mut().filter(|_| cut) {
            *last = std::mem::take(last).clipped(room - 1).with("…", Role::Muted);
        }

        let carry = match (self.breaks, gutter.width().checked_sub(2)) {
            (Breaks::AtEdge, Some(indent)) => Line::new().padded(indent).with("↳ ", Role::Border),
            _ => Line::new().padded(gutter.width()),
        };
        let margins = std::iter::once(&gutter).chain(std::iter::repeat(&carry));
        let rows = rows.iter().zip(margins).map(|(row, margin)| edge.clone().then(margin).then(row).clipped(columns));
        Drawn { rows: rows.collect(), truncated: cut || late }
    }
}

fn break_up(text: &Line, breaks: Breaks, room: usize) -> Vec<Line> {
    let rows = match breaks {
        Breaks::AtEdge => split_rows(text, room),
        Breaks::AtWords => wrap(text, room),
    };
    // A character wider than the whole row is spelled out, since it cannot be shown.
    let fitting = |row: Line| match row.width() > room {
        true => split_rows(&Line::plain(row.text().escape_default().to_string()), room),
        false => vec![row],
    };
    rows.into_iter().flat_map(fitting).collect()
}
