//! What sets a plan under review apart from another question.

use crate::markdown;
use crate::protocol::asks::Question;

/// Enough to recognise a plan by. The picker's reader has the rest.
pub const PREVIEW_ROWS: usize = 12;
/// More than any frame gives its title.
const HEADING_COLUMNS: usize = 400;

/// The plan's heading goes in the title, which even the smallest screen shows.
pub fn title(header: String, question: &Question) -> String {
    let first_line = question.detail.as_deref().and_then(|plan| plan.trim_start().lines().next());
    let rows = markdown::render(first_line.filter(|line| line.starts_with('#')).unwrap_or_default(), HEADING_COLUMNS);
    match rows.first() {
        Some(heading) => format!("{header} · {}", heading.text().trim_start_matches(['#', ' '])),
        None => header,
    }
}
