//! How the rows of a preset are listed.

use crate::protocol::presets::PresetRow;
use crate::strings::plugins as strings;
use crate::text::{Line, Role};
use crate::widgets::Row;

#[derive(Clone)]
pub struct Listed {
    pub row: PresetRow,
    /// The enclosing group that is off, if one is.
    off_with: Option<String>,
}

pub fn label(row: &PresetRow) -> &str {
    if row.id.is_empty() { &row.package } else { &row.id }
}

pub fn listed(rows: &[PresetRow]) -> Vec<Listed> {
    let mut off_group: Option<&PresetRow> = None;
    let list = rows.iter().map(|row| {
        off_group = off_group.filter(|group| row.place.starts_with(&group.place));
        let off_with = off_group.map(|group| label(group).to_owned());
        off_group = off_group.or((row.group && !row.enabled).then_some(row));
        Listed { row: row.clone(), off_with }
    });
    list.collect()
}

pub fn present(Listed { row, off_with }: &Listed) -> Row {
    let (mark, role) = match (row.enabled, off_with) {
        (true, None) => ("● ", Role::Success),
        (true, Some(_)) => ("◌ ", Role::Muted),
        (false, _) => ("○ ", Role::Muted),
    };
    let indent = "  ".repeat(row.place.len().saturating_sub(1));
    let shown = Row::styled(Line::plain(indent).with(mark, role).with(label(row), Role::Text))
        .id(format!("{} {}", row.id, row.package))
        .detail(if row.group { strings::group() } else { row.package.clone() });
    let notes = [row.condition.as_deref().map(strings::condition), off_with.as_deref().map(strings::group_off)];
    notes.into_iter().flatten().fold(shown, |shown, note| shown.note(Line::styled(note, Role::Muted)))
}
