//! Case-insensitive literal matching.

use std::ops::Range;

/// Lowers the case of each character by itself, so that the result has as many characters as the text.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let lower = |c: char| match c {
        '\0'..='\x7f' => c.to_ascii_lowercase(),
        // Chinese has no case, and the tables are slow to say so.
        '\u{3000}'..='\u{9fff}' => c,
        'ς' => 'σ',
        _ => c.to_lowercase().next().unwrap_or(c),
    };
    let mut folded = String::with_capacity(text.len());
    folded.extend(text.chars().map(lower));
    folded
}

/// The bytes of `text` where `query` first occurs.
pub fn find_ignoring_case(text: &str, query: &str) -> Option<Range<usize>> {
    let folded = fold(text);
    let chars_before = folded[..folded.find(&fold(query))?].chars().count();
    let bytes = |text: &str, chars: usize| text.chars().take(chars).map(char::len_utf8).sum::<usize>();
    let start = bytes(text, chars_before);
    Some(start..start + bytes(&text[start..], query.chars().count()))
}
