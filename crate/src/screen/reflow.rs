//! Where a terminal leaves the cursor after rewrapping the live region to a new width.

use super::Position;
use crate::protocol::Millis;
use crate::text::{Line, split_rows};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reflow {
    /// The cursor stays on its character, as in nearly every terminal.
    #[default]
    FollowsText,
    /// The same, but tmux tells of a second resize up to 250 ms after it has rewrapped.
    Tmux,
    /// xterm.js cuts the cursor's own row short, and moves the cursor down for each row added anywhere.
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

    /// How long after one resize another may be on its way.
    pub(super) fn report_delay(self) -> Millis {
        if self == Reflow::Tmux { 350 } else { 80 }
    }

    /// How far below the top of `rows` the cursor is once the terminal is `columns` wide.
    pub(super) fn cursor_depth(self, rows: &[Line], cursor: Position, columns: usize) -> usize {
        let added = |row: &Line| split_rows(row, columns).len() - 1;
        let own = rows.get(cursor.row).map_or(0, |row| added(&row.clone().clipped(cursor.column + 1)));
        let above: usize = rows.iter().take(cursor.row).map(added).sum();
        let below: usize = rows.iter().skip(cursor.row + 1).map(added).sum();
        cursor.row
            + match self {
                Reflow::FollowsText | Reflow::Tmux => above + own,
                Reflow::FollowsBottom => above + below,
                Reflow::Never => 0,
            }
    }
}
