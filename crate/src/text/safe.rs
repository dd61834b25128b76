//! Turns characters that would act on a terminal into ones that only show.

use std::borrow::Cow;
use std::fmt::Write;

use unicode_width::UnicodeWidthChar;

pub const TAB_WIDTH: usize = 4;

fn acts(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text for a single row: a tab becomes spaces, and any other control a one-column picture of itself.
pub fn safe(text: &str) -> Cow<'_, str> {
    // Every character that acts starts with one of these bytes.
    let suspect = |byte: u8| byte < 0x20 || matches!(byte, 0x7f | 0xc2 | 0xe2);
    if !text.bytes().any(suspect) || !text.contains(acts) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        match c {
            '\t' => shown.extend([' '; TAB_WIDTH]),
            '\0'..='\x1f' => shown.extend(char::from_u32(0x2400 + u32::from(c))),
            '\x7f' => shown.push('␡'),
            _ if acts(c) => shown.push(char::REPLACEMENT_CHARACTER),
            _ => shown.push(c),
        }
    }
    Cow::Owned(shown)
}

/// Spells out every character that could hide or reorder text, for what the user is asked to approve.
pub fn reveal(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let blank = c.is_whitespace() || matches!(c, '\u{115f}' | '\u{2800}') || c.width() == Some(0);
        if !matches!(c, ' ' | '\t' | '\n') && (blank || acts(c)) {
            let _ = write!(shown, "<U+{:04X}>", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_become_pictures() {
        assert_eq!(safe("a\x1b[2J\tb\u{9b}\u{202e}\n"), "a␛[2J    b��␊");
    }

    #[test]
    fn hidden_characters_are_spelled_out() {
        assert_eq!(reveal("rm\u{200b} 好\u{202e}\r\u{a0}\n"), "rm<U+200B> 好<U+202E><U+000D><U+00A0>\n");
    }
}
