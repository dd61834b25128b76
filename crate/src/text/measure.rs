//! Grapheme clusters and their widths in columns.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// One user-perceived character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cluster<'a> {
    /// Byte offset in the measured text.
    pub start: usize,
    pub text: &'a str,
    pub width: usize,
}

/// The bytes and columns of a first character that is ASCII, a common mark or common CJK, and otherwise zeros.
/// These never join each other, so most text needs no tables.
fn common(bytes: &[u8]) -> (usize, usize) {
    match bytes {
        [b' '..=b'~', ..] => (1, 1),
        // The middle dot, box drawing, and the marks of the composer: …›, ↑↓ and ○●.
        [0xc2, 0xb7, ..] => (2, 1),
        [0xe2, 0x94 | 0x95, ..] | [0xe2, 0x80, 0xa6 | 0xba, ..] => (3, 1),
        [0xe2, 0x86, 0x91 | 0x93, ..] | [0xe2, 0x97, 0x8b | 0x8f, ..] => (3, 1),
        // Ideographs, then their commas and stops, then full-width signs.
        [0xe4, 0xb8..=0xbf, ..] | [0xe5..=0xe9, ..] | [0xe3, 0x80, 0x81 | 0x82, ..] | [0xef, 0xbc, 0x81..=0xbf, ..] => {
            (3, 2)
        }
        _ => (0, 0),
    }
}

/// The bytes and columns of the cluster at `start`, which is before the end.
fn measure(text: &str, start: usize) -> (usize, usize) {
    let rest = &text.as_bytes()[start..];
    let (length, width) = common(rest);
    if length > 0 && (length == rest.len() || common(&rest[length..]).0 > 0) {
        return (length, width);
    }
    let cluster = text[start..].graphemes(true).next().unwrap_or_default();
    (cluster.len(), cluster.width())
}

pub fn clusters(text: &str) -> impl Iterator<Item = Cluster<'_>> {
    let (mut rest, mut start) = (text, 0);
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (length, width) = measure(rest, 0);
        let (text, after) = rest.split_at(length);
        let cluster = Cluster { start, text, width };
        (rest, start) = (after, start + length);
        Some(cluster)
    })
}

pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { fitting(text, usize::MAX).1 }
}

/// The bytes and the columns of the longest start of `text` that fits in `columns`.
pub fn fitting(text: &str, columns: usize) -> (usize, usize) {
    let (bytes, mut end, mut used) = (text.as_bytes(), 0, 0);
    while end < bytes.len() {
        let is_plain = end + 1 < bytes.len() && matches!(bytes[end], b' '..=b'~') && bytes[end + 1] < 0x80;
        let (length, width) = if is_plain { (1, 1) } else { measure(text, end) };
        if width > columns - used {
            break;
        }
        (end, used) = (end + length, used + width);
    }
    (end, used)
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
    fn common_characters_measure_as_the_tables_say() {
        for text in ('\0'..='\u{ffff}').map(String::from).filter(|text| common(text.as_bytes()).0 > 0) {
            assert_eq!(common(text.as_bytes()), (text.len(), text.width()), "{text}");
            assert_eq!(format!("a{text}a").graphemes(true).count(), 3, "{text}");
        }
    }

    #[test]
    fn what_fits_ends_between_clusters() {
        let fitted = [0, 1, 2, 3, 4, 9].map(|columns| fitting("ae\u{301}好x", columns));
        assert_eq!(fitted, [(0, 0), (1, 1), (4, 2), (4, 2), (7, 4), (8, 5)]);
    }
}
