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
    if text.is_ascii() { text.len() } else { clusters(text).map(|cluster| cluster.width).sum() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joined_characters_are_one_cluster() {
        let found: Vec<_> = clusters("x好e\u{301}👨‍👩‍👧").map(|cluster| (cluster.text, cluster.width)).collect();
        assert_eq!(found, [("x", 1), ("好", 2), ("e\u{301}", 1), ("👨‍👩‍👧", 2)]);
    }
}
