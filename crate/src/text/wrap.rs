//! Breaking lines into rows.

use std::ops::Range;

use super::measure::fitting;
use super::{Line, Style, clusters};

/// Byte ranges of the rows that `text` takes, broken where Unicode allows. Spaces at a break are left out.
pub fn row_ranges(text: &str, columns: usize) -> Vec<Range<usize>> {
    let mut rows = Vec::new();
    let (mut start, mut used) = (0, 0);
    if text.len() > columns && fitting(text, columns).0 < text.len() {
        let mut breaks = unicode_linebreak::linebreaks(text).map(|(at, _)| at).peekable();
        // The latest place to break, and the columns before it.
        let mut last_break = (0, 0);
        for cluster in clusters(text) {
            while let Some(at) = breaks.next_if(|&at| at <= cluster.start) {
                if at == cluster.start {
                    last_break = (at, used);
                }
            }
            while used + cluster.width > columns && cluster.text != " " && cluster.start > start {
                let (at, before) = if last_break.0 > start { last_break } else { (cluster.start, used) };
                rows.push(start..start + text[start..at].trim_end_matches(' ').len());
                (start, used) = (at, used - before);
            }
            used += cluster.width;
        }
    }
    let rest = &text[start..];
    rows.push(start..start + if used > columns { rest.trim_end_matches(' ').len() } else { rest.len() });
    rows
}

/// Word-wraps a line. An empty line gives one empty row.
pub fn wrap(line: &Line, columns: usize) -> Vec<Line> {
    row_ranges(line.text(), columns).into_iter().map(|range| line.slice(range)).collect()
}

/// Breaks a line at the right edge as a terminal would, keeping every character.
pub fn split_rows(line: &Line, columns: usize) -> Vec<Line> {
    let mut rows = Vec::new();
    let (mut start, mut used) = (0, 0);
    for cluster in clusters(line.text()) {
        if used + cluster.width > columns && used > 0 {
            rows.push(line.slice(start..cluster.start));
            (start, used) = (cluster.start, 0);
        }
        used += cluster.width;
    }
    rows.push(line.slice(start..line.text().len()));
    rows
}

/// Word-wraps text that may hold line breaks.
pub fn paragraph(text: &str, style: impl Into<Style>, columns: usize) -> Vec<Line> {
    let style = style.into();
    text.lines().flat_map(|line| wrap(&Line::styled(line, style), columns)).collect()
}

/// Word-wraps text after a marker, with later rows indented to match.
pub fn hang(marker: &Line, text: &str, style: impl Into<Style>, columns: usize) -> Vec<Line> {
    let indent = Line::new().padded(marker.width());
    let rows = paragraph(text, style, columns.saturating_sub(marker.width()));
    let prefixed = |(index, row): (usize, &Line)| match index {
        0 => marker.clone().then(row),
        _ if row.is_empty() => Line::new(),
        _ => indent.clone().then(row),
    };
    rows.iter().enumerate().map(prefixed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(text: &str, columns: usize) -> Vec<&str> {
        row_ranges(text, columns).into_iter().map(|range| &text[range]).collect()
    }

    #[test]
    fn breaks_between_words_and_inside_one_that_is_too_long() {
        assert_eq!(rows("one two three", 7), ["one two", "three"]);
        assert_eq!(rows("a abcdefghij b", 4), ["a", "abcd", "efgh", "ij b"]);
        assert_eq!(rows("", 4), [""]);
    }

    #[test]
    fn chinese_punctuation_does_not_start_a_row() {
        assert_eq!(rows("你好世界，再见", 8), ["你好世", "界，再见"]);
    }

    #[test]
    fn a_wide_character_moves_whole_to_the_next_row() {
        let split = split_rows(&Line::plain("ab 好 c"), 4);
        assert_eq!(split.iter().map(Line::text).collect::<Vec<_>>(), ["ab ", "好 c"]);
    }
}
