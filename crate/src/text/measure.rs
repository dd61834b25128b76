//! Grapheme clusters and their widths in columns.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One user-perceived character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cluster<'a> {
    /// Byte offset in the measured text.
    pub start: usize,
    pub text: &'a str,
    pub width: usize,
}

/// ASCII and common CJK never join each other, so most text needs no segmentation tables.
fn stands_alone(c: char) -> bool {
    matches!(c, ' '..='~' | '\u{2500}'..='\u{259f}' | '\u{4e00}'..='\u{9fff}')
}

pub fn clusters(text: &str) -> impl Iterator<Item = Cluster<'_>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = &text[start..];
        let mut chars = rest.chars();
        let first = chars.next()?;
        let (text, width) = if stands_alone(first) && chars.next().is_none_or(stands_alone) {
            (&rest[..first.len_utf8()], first.width().unwrap_or(1))
        } else {
            let cluster = rest.graphemes(true).next()?;
            (cluster, cluster.width())
        };
        let cluster = Cluster { start, text, width };
        start += text.len();
        Some(cluster)
    })
}

pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { fitting(text, usize::MAX).1 }
}

/// The bytes and the columns of the longest start of `text` that fits in `columns`.
pub fn fitting(text: &str, columns: usize) -> (usize, usize) {
    let (bytes, mut end, mut used) = (text.as_bytes(), 0, 0);
    loop {
        // Nearly all text is ASCII before more ASCII, where a byte is a cluster of one column.
        while used < columns && end + 1 < bytes.len() && matches!(bytes[end], b' '..=b'~') && bytes[end + 1] < 0x80 {
            (end, used) = (end + 1, used + 1);
        }
        match clusters(&text[end..]).next() {
            Some(next) if next.width <= columns - used => (end, used) = (end + next.text.len(), used + next.width),
            _ => return (end, used),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joined_characters_are_one_cluster() {
        let found: Vec<_> = clusters("x好e\u{301}👨‍👩‍👧").map(|cluster| (cluster.text, cluster.width)).collect();
        assert_eq!(found, [("x", 1), ("好", 2), ("e\u{301}", 1), ("👨‍👩‍👧", 2)]);
    }

    #[test]
    fn what_fits_ends_between_clusters() {
        let fitted = [0, 1, 2, 3, 4, 9].map(|columns| fitting("ae\u{301}好x", columns));
        assert_eq!(fitted, [(0, 0), (1, 1), (4, 2), (4, 2), (7, 4), (8, 5)]);
    }
}
