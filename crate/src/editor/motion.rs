//! Where a motion leads. Positions are byte offsets.

use std::borrow::Cow;
use std::ops::Range;

use ropey::Rope;
use unicode_segmentation::GraphemeCursor;
use unicode_width::UnicodeWidthChar;

use super::chips::is_chip;

/// How far a grapheme is followed. Bounding it keeps a key cheap in an endless run of marks or flags.
const MAX_GRAPHEME_BYTES: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Left,
    Right,
    /// A word is a run of letters and digits, of Chinese characters, or of emoji.
    WordLeft,
    WordRight,
    /// Like a word, but it takes its punctuation along, so that a path or a flag is one.
    BigWordLeft,
    LineStart,
    LineEnd,
    TextStart,
    TextEnd,
}

impl Motion {
    pub(super) fn target(self, text: &Rope, from: usize) -> usize {
        let chars = || text.chars_at(text.byte_to_char(from));
        match self {
            Motion::Left => floor_grapheme(text, from.saturating_sub(1)),
            Motion::Right => ceil_grapheme(text, from + 1),
            Motion::WordLeft => floor_grapheme(text, from - word_length(chars().reversed(), Class::of)),
            Motion::WordRight => ceil_grapheme(text, from + word_length(chars(), Class::of)),
            Motion::BigWordLeft => floor_grapheme(text, from - word_length(chars().reversed(), Class::coarse)),
            Motion::LineStart => line_at(text, from).start,
            Motion::LineEnd => line_at(text, from).end,
            Motion::TextStart => 0,
            Motion::TextEnd => text.len_bytes(),
        }
    }
}

/// The line around a position, without its line break.
pub fn line_at(text: &Rope, at: usize) -> Range<usize> {
    let index = text.byte_to_line(at);
    let end = if index + 1 < text.len_lines() { text.line_to_byte(index + 1) - 1 } else { text.len_bytes() };
    text.line_to_byte(index)..end
}

pub fn floor_char(text: &Rope, at: usize) -> usize {
    let (chunk, start, ..) = text.chunk_at_byte(at.min(text.len_bytes()));
    start + chunk.floor_char_boundary(at - start)
}

pub fn floor_grapheme(text: &Rope, at: usize) -> usize {
    grapheme_around(text, at).start
}

pub fn ceil_grapheme(text: &Rope, at: usize) -> usize {
    grapheme_around(text, at).end
}

/// The grapheme that a position is inside, or an empty range at a boundary.
fn grapheme_around(text: &Rope, at: usize) -> Range<usize> {
    let at = at.min(text.len_bytes());
    let (line, char_start) = (line_at(text, at), floor_char(text, at));
    let start = floor_char(text, char_start.saturating_sub(MAX_GRAPHEME_BYTES)).max(line.start);
    let end = floor_char(text, char_start + MAX_GRAPHEME_BYTES).min(line.end);
    let near = Cow::from(text.byte_slice(start..end));
    let cursor = || GraphemeCursor::new(char_start - start, near.len(), true);
    let on_boundary = cursor().is_boundary(&near, 0).unwrap_or(true);
    if on_boundary && at == char_start {
        return at..at;
    }
    let before =
        if on_boundary { char_start - start } else { cursor().prev_boundary(&near, 0).ok().flatten().unwrap_or(0) };
    start + before..start + cursor().next_boundary(&near, 0).ok().flatten().unwrap_or(near.len())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    /// Space, and the punctuation that does its work in Chinese.
    Gap,
    Punctuation,
    Letter,
    Ideograph,
    Emoji,
}

impl Class {
    fn of(c: char) -> Class {
        match (c.is_alphanumeric() || c == '_', c.width() == Some(2)) {
            (true, true) => Class::Ideograph,
            (true, false) => Class::Letter,
            _ if is_chip(c) => Class::Emoji,
            _ if matches!(c, '\u{2600}'..='\u{27bf}' | '\u{1f000}'..='\u{1faff}') => Class::Emoji,
            (false, false) if !c.is_whitespace() => Class::Punctuation,
            (false, _) => Class::Gap,
        }
    }

    fn coarse(c: char) -> Class {
        match Class::of(c) {
            Class::Punctuation | Class::Emoji => Class::Letter,
            class => class,
        }
    }
}

/// The bytes up to the far end of the first word.
fn word_length(chars: impl Iterator<Item = char>, classify: fn(char) -> Class) -> usize {
    let (mut passed, mut length, mut word) = (0, 0, None);
    for c in chars {
        passed += c.len_utf8();
        // A mark or joiner goes wherever its base goes.
        if c.width() == Some(0) {
            continue;
        }
        match (word, classify(c)) {
            (None, Class::Gap | Class::Punctuation) => {}
            (Some(word), class) if word != class => return length,
            (_, class) => word = Some(class),
        }
        length = passed;
    }
    passed
}
