//! Parts of a whole, as bars and percentages.

use crate::text::{Line, Role};

fn rounded_share(part: u64, whole: u64, scale: usize) -> u128 {
    (u128::from(part) * scale as u128 + u128::from(whole / 2)).checked_div(u128::from(whole)).unwrap_or(0)
}

pub fn percent(part: u64, whole: u64) -> String {
    match rounded_share(part, whole, 100) {
        0 if part > 0 => "<1%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// Compares one row with others. Anything above zero shows.
pub fn share_bar(part: u64, whole: u64, columns: usize) -> Line {
    let filled = (rounded_share(part.min(whole), whole, columns) as usize).max(usize::from(part > 0)).min(columns);
    Line::styled("━".repeat(filled), Role::Accent).with("─".repeat(columns - filled), Role::Border)
}

/// How full a window is, in eighths of a cell.
pub fn fill_bar(tokens: u64, window: u64, columns: usize) -> Line {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let (tokens, window) = (u128::from(tokens.min(window)), u128::from(window.max(1)));
    let eighths = (tokens * columns as u128 * 8).div_ceil(window) as usize;
    let role = if tokens * 5 >= window * 4 { Role::Warning } else { Role::Accent };
    let filled = Line::styled("█".repeat(eighths / 8) + EIGHTHS[eighths % 8], role);
    filled.with("░".repeat(columns - eighths.div_ceil(8)), Role::Muted)
}
