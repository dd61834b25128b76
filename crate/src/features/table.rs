//! Named facts, one under another.

use crate::text::{Line, Role, hang, width};

const MIN_VALUE_COLUMNS: usize = 14;

/// A fact without a value gets no row. Values line up beside the names, or stand under them on a narrow screen.
pub fn table(facts: &[(String, Option<String>)], columns: usize) -> Vec<Line> {
    let widest = facts.iter().map(|(name, _)| width(name) + 2).max().unwrap_or(0);
    let mut rows = Vec::new();
    for (name, value) in facts {
        let Some(value) = value else { continue };
        let mut name = Line::styled(name, Role::Muted).padded(widest);
        if widest + MIN_VALUE_COLUMNS > columns {
            rows.push(std::mem::replace(&mut name, Line::plain("  ")).trimmed());
        }
        rows.extend(hang(&name, value, Role::Text, columns));
    }
    rows
}
