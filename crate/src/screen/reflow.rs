//! Finds the top of the live region after a terminal has rewrapped it to a new width.

use super::Position;
use super::cursor::DOWN;
use crate::protocol::Millis;
use crate::text::{Line, clusters, split_rows};

/// A frame is made to survive a window that has become this narrow without notice.
pub(super) const NARROWEST: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reflow {
    /// The cursor stays on its character, as in nearly every terminal.
    #[default]
    FollowsText,
    /// The same, and a backspace crosses a soft wrap but no other.
    Tmux,
    /// xterm.js keeps the cursor's distance from the last row. Its backspace is like tmux's, in mode 45.
    FollowsBottom,
    /// xterm and the Linux console cut every row short.
    Never,
}

impl Reflow {
    /// From the terminal's answer to [`super::Painter::identify`].
    pub fn of_terminal(model: u32, version: u32) -> Self {
        match (model, version) {
            (0, 276) => Reflow::FollowsBottom,
            (84, _) => Reflow::Tmux,
            (41, 280..1000) => Reflow::Never,
            _ => Reflow::FollowsText,
        }
    }

    /// How long after one resize another may be on its way. tmux tells of a second one up to 250 ms late.
    pub(super) fn report_delay(self) -> Millis {
        if self == Reflow::Tmux { 350 } else { 80 }
    }

    pub(super) fn can_climb(self) -> bool {
        matches!(self, Reflow::Tmux | Reflow::FollowsBottom)
    }

    /// Moves to the top of `rows` along the terminal's own soft wraps. This needs no width, so it is also right in a
    /// frame that a resize overtakes.
    pub(super) fn climb(self, out: &mut String, rows: &[Line], cursor_row: usize, columns: usize) {
        let from_bottom = self == Reflow::FollowsBottom && !rows.is_empty();
        let below = if from_bottom { rows.len().saturating_sub(cursor_row + 1) } else { 0 };
        out.extend(std::iter::repeat_n(DOWN, below));
        out.push_str(if from_bottom { "\x1b[?45h" } else { "" });
        // An overtaken patch may have landed on any row, and a wide character can leave a last column empty.
        let most_wraps = rows.iter().map(Line::width).max().unwrap_or(0) / (columns.clamp(2, NARROWEST) - 1);
        for row in (0..=cursor_row + below).rev() {
            out.extend(std::iter::repeat_n("\r\x08", most_wraps));
            out.push_str(if row > 0 { "\x1b[A" } else { "" });
        }
        out.push_str(if from_bottom { "\x1b[?45l" } else { "" });
    }

    /// How many rows [`Reflow::cursor_depth`] counts the wraps of. They must wrap in a frame that a resize overtakes
    /// too: were they clipped, the count would be too high, and finished rows would be erased.
    pub(super) fn counted_rows(self, caret: Option<Position>) -> usize {
        caret.filter(|_| self == Reflow::FollowsText).map_or(0, |caret| caret.row + 1)
    }

    /// For a terminal that cannot climb: how far below the top of `rows` the cursor is once it is `columns` wide.
    pub(super) fn cursor_depth(self, rows: &[Line], cursor: Position, columns: usize) -> usize {
        let added = |row: &Line| split_rows(row, columns).len() - 1;
        let own = rows.get(cursor.row).map_or(0, |row| added(&row.clone().clipped(cursor.column + 1)));
        let above: usize = rows.iter().take(cursor.row).map(added).sum();
        cursor.row + if self == Reflow::Never { 0 } else { above + own }
    }
}

/// Blanks that wrap where `text` would, and whose width every terminal agrees on.
pub(super) fn write_blanks(out: &mut String, text: &str) {
    for cluster in clusters(text) {
        out.extend(std::iter::repeat_n('\u{3000}', cluster.width / 2));
        out.push_str(if cluster.width % 2 == 1 { " " } else { "" });
    }
}
