//! How one item of a list looks.

use crate::text::{Attrs, Line, Role, Segment, Style, fit, wrap};

const NOTE_INDENT: &str = "    ";

#[derive(Clone, Default)]
pub struct Row {
    pub(super) heading: bool,
    id: Option<String>,
    label: Line,
    facts: Vec<Segment>,
    trailing: Line,
    notes: Vec<Line>,
}

impl Row {
    pub fn new(label: impl AsRef<str>) -> Self {
        Row::styled(Line::plain(label))
    }

    pub fn styled(label: Line) -> Self {
        Row { label, ..Row::default() }
    }

    /// A row that cannot be selected. An empty one is a gap.
    pub fn heading(label: impl AsRef<str>) -> Self {
        Row { heading: true, ..Row::styled(Line::styled(label, Role::Heading.bold())) }
    }

    /// What keeps the selection on this item across refreshes, and is searched too. The label by default.
    pub fn id(mut self, id: impl Into<String>) -> Self {
        self.id = Some(id.into());
        self
    }

    /// Prose after the label.
    pub fn detail(self, detail: impl AsRef<str>) -> Self {
        self.fact(Segment::new(Line::styled(detail, Role::Muted), 0).elastic())
    }

    /// Follows the label, and is given up by its rank where the row is too narrow.
    pub fn fact(mut self, fact: Segment) -> Self {
        self.facts.push(fact);
        self
    }

    /// Stands at the right edge, whole or not at all.
    pub fn trailing(mut self, trailing: Line) -> Self {
        self.trailing = trailing;
        self
    }

    /// Shown under the row while it is selected.
    pub fn note(mut self, note: Line) -> Self {
        self.notes.push(note);
        self
    }

    pub(super) fn identity(&self) -> &str {
        self.id.as_deref().unwrap_or(self.label.text())
    }

    pub(super) fn searched_text(&self) -> String {
        format!("{} {}", self.label.text(), self.id.as_deref().unwrap_or_default())
    }

    pub(super) fn note_rows(&self, columns: usize) -> Vec<Line> {
        let rows = self.notes.iter().flat_map(|note| wrap(note, columns.saturating_sub(NOTE_INDENT.len())));
        rows.map(|row| Line::plain(NOTE_INDENT).then(&row)).collect()
    }

    /// One line for each row, with what follows the labels in a column. `selected` is an index into `rows`.
    pub fn lines(rows: &[Row], selected: Option<usize>, columns: usize) -> Vec<Line> {
        let widest = rows.iter().filter(|row| !row.facts.is_empty()).map(|row| row.label.width()).max();
        let label_columns = widest.unwrap_or(0).min(columns / 2);
        rows.iter().enumerate().map(|(index, row)| row.line(selected == Some(index), label_columns, columns)).collect()
    }

    fn line(&self, selected: bool, label_columns: usize, columns: usize) -> Line {
        if self.heading {
            return self.label.clone().truncated(columns);
        }
        let emphasis =
            |style: Style| if style.role == Role::Text { Role::Accent.with(style.attrs | Attrs::BOLD) } else { style };
        let mut line = match selected {
            true => Line::styled("❯ ", Role::Accent).then(&self.label.restyled(emphasis)),
            false => Line::plain("  ").then(&self.label),
        };
        let trailing = Some(self.trailing.width()).filter(|&width| width > 0 && width + 2 <= columns / 2);
        let room = columns - trailing.map_or(0, |width| width + 2);
        line = line.truncated(room);
        let facts_start = line.width().max(label_columns + 2) + 2;
        let facts = fit(room.saturating_sub(facts_start), " · ", self.facts.iter().cloned());
        if !matches!(facts.text(), "" | "…") {
            line = line.padded(facts_start).then(&facts);
        }
        match trailing {
            Some(width) => line.padded(columns - width).then(&self.trailing),
            None => line,
        }
    }
}
