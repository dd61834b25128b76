//! The part of a row that has to be written again.

use std::ops::Range;

use crate::text::{Line, Span, clusters};

pub struct Difference {
    pub column: usize,
    /// Bytes of the new row.
    pub bytes: Range<usize>,
}

/// Terminals disagree on the width of emoji and joined characters, so no column after one can be addressed.
fn has_certain_width(cluster: &str) -> bool {
    let mut chars = cluster.chars();
    chars.next().is_some_and(|c| c < '\u{1f000}') && chars.next().is_none()
}

fn cells(line: &Line) -> Vec<(Span<'_>, usize)> {
    line.spans().flat_map(|span| clusters(span.text).map(move |c| (Span { text: c.text, ..span }, c.width))).collect()
}

/// It starts `overlap` characters before the first that differs.
pub fn difference(old: &Line, new: &Line, overlap: usize) -> Difference {
    let (old_cells, new_cells) = (cells(old), cells(new));
    let certain = |cells: &[(Span, usize)]| cells.iter().take_while(|cell| has_certain_width(cell.0.text)).count();
    let bytes = |cells: &[(Span, usize)]| cells.iter().map(|cell| cell.0.text.len()).sum::<usize>();

    let same_start = old_cells.iter().zip(&new_cells).take_while(|(old, new)| old == new).count();
    let (kept, new_rest) = new_cells.split_at(certain(&new_cells[..same_start]).saturating_sub(overlap));
    let old_rest = &old_cells[kept.len()..];

    let aligned =
        old.width() == new.width() && certain(old_rest) == old_rest.len() && certain(new_rest) == new_rest.len();
    let same_end =
        old_rest.iter().rev().zip(new_rest.iter().rev()).take_while(|(old, new)| aligned && old == new).count();
    let start = bytes(kept);
    Difference {
        column: kept.iter().map(|cell| cell.1).sum(),
        bytes: start..start + bytes(&new_rest[..new_rest.len() - same_end]),
    }
}

/// However the terminal measures it.
pub fn most_cells(line: &Line) -> usize {
    line.text().chars().map(|c| c.len_utf8().min(2)).sum()
}

/// Whether writing `new` over `old` may leave some of it showing.
pub fn may_leave_remains(old: &Line, new: &Line) -> bool {
    old.width() > new.width() || !clusters(old.text()).all(|cluster| has_certain_width(cluster.text))
}
