//! Lays out the live region: what is in progress, then the composer or an overlay, then the status line.
//!
//! The composer has no full-width rule. A narrower window would rewrap one before dshline hears of the new width.

use std::cell::OnceCell;

use crate::flow::{Cx, Draft, Feature};
use crate::protocol::host::Size;
use crate::screen::{Position, Surface};
use crate::text::{Line, Role, fit, path};

/// On a shorter screen an overlay gets every row.
const LEAST_ROWS_WITH_STATUS: usize = 10;
const MAX_FOLDER_COLUMNS: usize = 20;

/// `kept_status` is the composer's last row, which is laid out only where there is none.
pub fn compose(cx: &Cx, kept_status: &OnceCell<Line>) -> Surface {
    let size = cx.size();
    let overlay = cx.overlays().show(cx);
    let bottom = match overlay {
        Some(overlay) if size.rows < LEAST_ROWS_WITH_STATUS => overlay.borrow_mut().draw(size),
        Some(overlay) => {
            let mut surface = overlay.borrow_mut().draw(Size { rows: size.rows - 2, ..size });
            surface.rows.push(status(cx, "   "));
            surface
        }
        None => composer(cx, kept_status),
    };
    let room = size.rows.saturating_sub(bottom.rows.len());
    let gap = usize::from(room > 1);
    let mut live = Surface::from(gather(cx, Size { rows: room - gap, ..size }, Feature::above));
    if gap > 0 && (!live.rows.is_empty() || !cx.scrollback().ends_blank()) {
        live.rows.push(Line::new());
    }
    live.append(bottom);
    live
}

/// As the screen shortens the top edge goes first, then the rows under the draft, then the status line.
fn composer(cx: &Cx, kept_status: &OnceCell<Line>) -> Surface {
    let size = cx.size();
    let mut body = draft(cx, (size.rows / 2).max(1));
    let room = Size { columns: size.columns.saturating_sub(2), rows: size.rows.saturating_sub(body.rows.len() + 1) };
    body.rows.extend(gather(cx, room, Feature::below));

    let mut surface = Surface::default();
    if body.rows.len() + 1 < size.rows {
        let folder = Line::styled(path::last_part(&cx.cwd()), Role::Muted).truncated(MAX_FOLDER_COLUMNS);
        surface.rows.push(Line::styled("╭─ ", Role::Border).then(&folder));
    }
    surface.append(body.indented(&Line::styled("│ ", Role::Border)));
    if surface.rows.len() < size.rows {
        let line = kept_status.get_or_init(|| status(cx, "╰─ "));
        debug_assert_eq!(*line, status(cx, "╰─ "), "the status line must not depend on the draft");
        surface.rows.push(line.clone());
    }
    surface
}

fn draft(cx: &Cx, max_rows: usize) -> Surface {
    let columns = Draft::columns(cx.size());
    let mut view = cx.draft().editor.view(columns, max_rows);
    if cx.draft().editor.is_empty() {
        let placeholder = cx.registry().features.iter().find_map(|feature| feature.borrow().placeholder(cx));
        view.rows = vec![Line::styled(placeholder.unwrap_or_default(), Role::Muted).truncated(columns)];
    }
    let last = view.rows.len() - 1;
    let marked = |(index, row): (usize, &Line)| {
        let mark = match index {
            0 if view.more_above => Line::styled("↑ ", Role::Muted),
            0 => Line::styled("› ", Role::Accent.bold()),
            _ if index == last && view.more_below => Line::styled("↓ ", Role::Muted),
            _ => Line::plain("  "),
        };
        mark.then(row)
    };
    let caret = Position { row: view.cursor.0, column: view.cursor.1 + 2 };
    Surface { rows: view.rows.iter().enumerate().map(marked).collect(), caret: Some(caret) }
}

fn status(cx: &Cx, edge: &str) -> Line {
    let edge = Line::styled(edge, Role::Border);
    let columns = cx.size().columns.saturating_sub(edge.width());
    edge.then(&match cx.present_flash() {
        Some(flash) => Line::styled(flash, Role::Accent).truncated(columns),
        None => fit(columns, " · ", cx.registry().features.iter().flat_map(|feature| feature.borrow().status(cx))),
    })
}

fn gather(cx: &Cx, room: Size, rows_of: impl Fn(&mut dyn Feature, &Cx, Size) -> Vec<Line>) -> Vec<Line> {
    let mut rows = Vec::new();
    for feature in &cx.registry().features {
        let left = room.rows.saturating_sub(rows.len());
        if left > 0 {
            rows.extend(rows_of(&mut *feature.borrow_mut(), cx, Size { rows: left, ..room }));
        }
    }
    rows
}
