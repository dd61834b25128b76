//! Finds text in drawn rows, whatever its case and wherever it was wrapped.

use std::ops::Range;

use crate::text::{Attrs, Line};

/// A match, as the bytes that it takes of each row.
pub type Match = Vec<(usize, Range<usize>)>;

/// Wrapping adds and drops spaces, and repeats a card's edge.
fn significant(text: &str) -> impl Iterator<Item = (Range<usize>, char)> {
    let kept = text.char_indices().filter(|(_, c)| !c.is_whitespace() && *c != '│');
    kept.map(|(at, c)| (at..at + c.len_utf8(), c.to_lowercase().next().unwrap_or(c)))
}

pub fn matches(rows: &[Line], query: &str) -> Vec<Match> {
    let query: String = significant(query).map(|(_, c)| c).collect();
    if query.is_empty() {
        return Vec::new();
    }
    let (mut text, mut places) = (String::new(), Vec::new());
    for (row, line) in rows.iter().enumerate() {
        for (bytes, c) in significant(line.text()) {
            places.push((text.len(), row, bytes));
            text.push(c);
        }
    }
    let place = |offset| places.partition_point(|place| place.0 < offset);
    let by_row = |(start, _)| {
        let rows = places[place(start)..place(start + query.len())].chunk_by(|left, right| left.1 == right.1);
        rows.map(|run| (run[0].1, run[0].2.start..run[run.len() - 1].2.end)).collect()
    };
    text.match_indices(&query).map(by_row).collect()
}

pub fn highlight(rows: &mut [Line], found: &Match) {
    for (row, bytes) in found {
        let line = &rows[*row];
        let marked = line.slice(bytes.clone()).restyled(|style| style.with(Attrs::REVERSE));
        rows[*row] = line.slice(0..bytes.start).then(&marked).then(&line.slice(bytes.end..line.text().len()));
    }
}
