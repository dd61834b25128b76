//! Tool calls as they are shown: a finished card, the row of a running call, and a proposal to approve.

mod arguments;
mod body;
mod diff;
mod emphasis;
mod layout;
mod outcome;
mod output;
mod proposal;
mod questions;
mod render;
mod sheet;
mod title;

use std::rc::Rc;

pub use proposal::proposal;
pub use sheet::Sheet;

use crate::protocol::tool::{FileDiff, ResultView, ToolCall, ToolResult};
use crate::strings::cards as strings;
use crate::text::{Line, Role, Segment, fit};
use body::{Body, End};
use layout::Budget;
use outcome::{Outcome, Status};
use title::Title;

/// The most lines of a result that the inspector shows.
pub const INSPECT_LINES: usize = 10_000;

const COMPACT: Budget = Budget { rows: 5, rows_a_line: 1 };
const COMPACT_DIFF: Budget = Budget { rows: 20, rows_a_line: 2 };
const COMPACT_ERROR: Budget = Budget { rows: 5, rows_a_line: 4 };
const CAUSE: Budget = Budget { rows: 2, rows_a_line: 2 };
const FULL: Budget = Budget { rows: 300, rows_a_line: 12 };
const INSPECT: Budget = Budget { rows: INSPECT_LINES, rows_a_line: INSPECT_LINES };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    Compact,
    Full,
    Hidden,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawn {
    pub rows: Vec<Line>,
    /// [`Card::inspect`] would show more.
    pub truncated: bool,
}

/// A finished call. It keeps only what the inspector can show, a few megabytes at most.
#[derive(Clone, Debug)]
pub struct Card {
    title: Title,
    outcome: Outcome,
}

impl Card {
    /// `result` is `None` for a call that never returned. Paths under `cwd` are shown relative to it.
    pub fn new(call: ToolCall, result: Option<ToolResult>, cwd: &str) -> Card {
        let mut title = Title::new(&call, result.as_ref().and_then(|result| result.title.as_deref()), cwd);
        match result.as_ref().map(|result| &result.view) {
            Some(ResultView::Read { path, .. }) => title.link_file(path, cwd),
            Some(ResultView::Diff { diffs }) => diffs.iter().take(1).for_each(|diff| title.link_file(&diff.path, cwd)),
            _ => {}
        }
        Card { outcome: Outcome::new(&call, result.as_ref(), &title, cwd), title }
    }

    pub fn draw(&self, detail: Detail, columns: usize) -> Drawn {
        let Outcome { status, body, compact, .. } = &self.outcome;
        match detail {
            Detail::Compact => self.with_body(self.title_row(columns), *compact, columns),
            Detail::Full => self.with_body(self.title_rows(FULL, columns), FULL, columns),
            Detail::Hidden => {
                let mut rows = self.title_row(columns).rows;
                if *status == Status::Failed {
                    rows.extend(layout::lay_out(body, CAUSE, columns).0.rows);
                }
                Drawn { rows, truncated: false }
            }
        }
    }

    /// The same card with whole lines, up to [`INSPECT_LINES`].
    pub fn sheet(self: Rc<Self>) -> Sheet {
        let body = self.outcome.body.clone();
        Sheet::new(Box::new(move |columns| self.title_rows(INSPECT, columns).rows), body)
    }

    /// All of [`Card::sheet`] at once.
    pub fn inspect(self, columns: usize) -> Vec<Line> {
        Rc::new(self).sheet().finish(columns)
    }

    fn title_row(&self, columns: usize) -> Drawn {
        self.title.row(self.outcome.status.mark(), &self.outcome.summary, columns)
    }

    fn title_rows(&self, budget: Budget, columns: usize) -> Drawn {
        Some(self.title_row(columns))
            .filter(|row| !row.truncated)
            .unwrap_or_else(|| self.title.rows(self.outcome.status.mark(), &self.outcome.summary, budget, columns))
    }

    fn with_body(&self, mut title: Drawn, budget: Budget, columns: usize) -> Drawn {
        let body = marked(&self.outcome.body, budget, columns);
        title.rows.extend(body.rows);
        Drawn { rows: title.rows, truncated: title.truncated || body.truncated }
    }
}

/// The one live row of a call in flight.
pub fn running(call: &ToolCall, cwd: &str, spinner: char, columns: usize) -> Line {
    let mark = Line::styled(format!("{spinner} "), Role::Accent);
    Title::new(call, None, cwd).row(mark, &Line::new(), columns).rows.remove(0)
}

/// Changes under the names of their files, with whole lines, up to [`INSPECT_LINES`].
pub fn diff_sheet(diffs: &[FileDiff], cwd: &str) -> Sheet {
    Sheet::new(Box::new(|_| Vec::new()), Rc::new(diff::body(diffs, "", cwd).0))
}

/// A body's rows, with a marker at the end where lines are hidden.
fn marked(body: &Body, budget: Budget, columns: usize) -> Drawn {
    // The marker would take the row that the one hidden line needs.
    let budget = Budget { rows: budget.rows + usize::from(body.total == budget.rows + 1), ..budget };
    let (mut drawn, hidden) = layout::lay_out(body, budget, columns);
    if hidden > 0 {
        let at = if body.keep == End::First { drawn.rows.len() } else { 0 };
        drawn.rows.insert(at, marker(body.keep, hidden, &strings::open_hint(), columns));
    }
    drawn
}

fn marker(kept: End, hidden: usize, hint: &str, columns: usize) -> Line {
    let words = if kept == End::First { strings::more_lines(hidden) } else { strings::earlier_lines(hidden) };
    let muted = |text: String| Line::styled(text, Role::Muted);
    let count = Segment::new(muted(format!("… {words}")), 0).or(muted(format!("… +{hidden}")), 2);
    let count = count.or(muted("…".into()), 2);
    let edge = layout::edge();
    let marker = fit(columns.saturating_sub(edge.width()), " · ", [count, Segment::new(muted(hint.into()), 1)]);
    edge.then(&marker).clipped(columns)
}

/// A path as it is shown: relative when it is under `cwd`.
fn relative<'a>(path: &'a str, cwd: &str) -> &'a str {
    let cwd = cwd.trim_end_matches(['/', '\\']);
    match path.strip_prefix(cwd).filter(|_| !cwd.is_empty()) {
        Some("" | "/" | "\\") => ".",
        Some(rest) if rest.starts_with(['/', '\\']) => rest.trim_start_matches(['/', '\\']),
        _ => path,
    }
}
