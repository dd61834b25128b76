//! The one width budget, for the status line, picker rows, titles and hints.

use super::{Line, Role, width};

/// An elastic form is dropped once fewer columns than this remain for it.
const MIN_ELASTIC_COLUMNS: usize = 8;

#[derive(Clone, Debug)]
struct Form {
    line: Line,
    width: usize,
    rank: u8,
    elastic: bool,
}

/// One fact on a line, in forms from the richest to the barest. Lower ranks are given up first.
#[derive(Clone, Debug)]
pub struct Segment {
    forms: Vec<Form>,
}

impl Segment {
    pub fn new(line: Line, rank: u8) -> Self {
        Self { forms: Vec::new() }.or(line, rank)
    }

    /// Adds a barer form, shown once the earlier ones are given up.
    pub fn or(mut self, line: Line, rank: u8) -> Self {
        self.forms.push(Form { width: line.width(), line, rank, elastic: false });
        self
    }

    /// Marks the latest form as prose: it is cut with an ellipsis before it is given up.
    pub fn elastic(mut self) -> Self {
        if let Some(form) = self.forms.last_mut() {
            form.elastic = true;
        }
        self
    }
}

/// Joins segments, giving up forms until the line fits. Among equal ranks the rightmost goes first.
pub fn fit(columns: usize, separator: &str, segments: impl IntoIterator<Item = Segment>) -> Line {
    let mut segments: Vec<Vec<Form>> = segments.into_iter().map(|segment| segment.forms).collect();
    loop {
        segments.retain(|forms| forms.first().is_some_and(|form| form.width > 0));
        let gaps = width(separator) * segments.len().saturating_sub(1);
        let excess = (segments.iter().map(|forms| forms[0].width).sum::<usize>() + gaps).saturating_sub(columns);
        let alone = segments.len() == 1;
        let lowest = segments.iter_mut().rev().min_by_key(|forms| forms[0].rank);
        let Some(forms) = lowest.filter(|_| excess > 0) else { break };
        let room = forms[0].width.saturating_sub(excess);
        if forms[0].elastic && (room >= MIN_ELASTIC_COLUMNS || alone && forms.len() == 1) {
            forms[0].line = std::mem::take(&mut forms[0].line).truncated(room);
            break;
        }
        forms.remove(0);
    }
    let mut line = Line::new();
    for (index, forms) in segments.iter().enumerate() {
        line.push(if index > 0 { separator } else { "" }, Role::Muted);
        line.append(&forms[0].line);
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(columns: usize) -> String {
        let title = Segment::new(Line::plain("a rather long title"), 9).elastic();
        let count = Segment::new(Line::plain("[###] 12/256"), 1).or(Line::plain("12/256"), 5);
        fit(columns, " · ", [title, Segment::new(Line::plain("hint"), 3), count]).text().to_owned()
    }

    #[test]
    fn forms_go_whole_in_rank_order_and_only_prose_is_cut() {
        assert_eq!(fitted(41), "a rather long title · hint · [###] 12/256");
        assert_eq!(fitted(40), "a rather long title · hint · 12/256");
        assert_eq!(fitted(34), "a rather long title · 12/256");
        assert_eq!(fitted(27), "a rather long title");
        assert_eq!(fitted(5), "a ra…");
    }
}
