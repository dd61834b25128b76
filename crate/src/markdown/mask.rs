//! Rewrites inline source so that CommonMark reads it as the model meant it, and back again.
//!
//! Symbols that are not markup are swapped for Unicode noncharacters, which the parser takes for letters.

use std::borrow::Cow;

use super::url;

/// Stands at both ends. It is white space, yet keeps the parser from trimming the text or seeing a block in it.
const EDGE: char = '\u{2029}';
/// Counts as a letter beside a delimiter, so that punctuation there cannot stop it from opening or closing.
const GLUE: char = '\u{fdd0}';
const STAND_INS: [(char, char); 5] =
    [('\n', '\u{2028}'), ('*', '\u{fdd1}'), ('_', '\u{fdd2}'), ('~', '\u{fdd3}'), ('<', '\u{fdd4}')];

pub fn is_cjk(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{a4cf}' | '\u{ac00}'..='\u{d7ff}' | '\u{f900}'..='\u{faff}')
        || matches!(c, '\u{fe30}'..='\u{fe6f}' | '\u{ff00}'..='\u{ffef}' | '\u{20000}'..='\u{3ffff}')
}

fn is_reserved(c: char) -> bool {
    matches!(c, '\u{2028}' | EDGE | GLUE..='\u{fdd4}')
}

fn is_reserved_at(text: &str, at: usize) -> bool {
    matches!(text.as_bytes()[at], 0xe2 | 0xef) && text[at..].starts_with(is_reserved)
}

fn literal(c: char) -> char {
    STAND_INS.iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1)
}

pub fn mask(source: &str) -> String {
    let mut masked = String::with_capacity(source.len() + 16);
    masked.push(EDGE);
    let mut done = 0;
    for address in url::find(source) {
        mask_text(source, done, address.start, &mut masked);
        masked.extend(source[address.clone()].chars().map(literal));
        done = address.end;
    }
    mask_text(source, done, source.len(), &mut masked);
    masked.push(EDGE);
    masked
}

/// Gives back as many bytes as were masked, so offsets carry over too.
pub fn unmask(masked: &str) -> Cow<'_, str> {
    if masked.is_ascii() {
        return Cow::Borrowed(masked);
    }
    let mut text = String::with_capacity(masked.len());
    let mut done = 0;
    for at in (0..masked.len()).filter(|&at| is_reserved_at(masked, at)) {
        let reserved = &masked[at..at + EDGE.len_utf8()];
        text.push_str(&masked[done..at]);
        text.extend(STAND_INS.iter().find(|pair| reserved.starts_with(pair.1)).map(|pair| pair.0));
        done = at + reserved.len();
    }
    Cow::Owned(text + &masked[done..])
}

fn mask_text(source: &str, mut at: usize, end: usize, masked: &mut String) {
    let special = |&at: &usize| {
        matches!(source.as_bytes()[at], b'\\' | b'\n' | b'<' | b'*' | b'_' | b'~') || is_reserved_at(source, at)
    };
    while let Some(found) = (at..end).find(special) {
        masked.push_str(&source[at..found]);
        let (before, rest) = source[..end].split_at(found);
        let symbol = rest.chars().next().unwrap_or_default();
        let length = match symbol {
            '\\' if rest[1..].starts_with(|c: char| c.is_ascii_punctuation()) => 2,
            '*' | '_' | '~' => dunder(rest).unwrap_or(rest.len() - rest.trim_start_matches(symbol).len()),
            _ => symbol.len_utf8(),
        };
        at = before.len() + length;
        let run = &rest[..length];
        match reading(before, run, &source[at..]) {
            Reading::Standard => masked.push_str(run),
            Reading::Literal => masked.extend(run.chars().map(literal)),
            Reading::Delimiter => masked.extend([GLUE].into_iter().chain(run.chars()).chain([GLUE])),
            Reading::Reserved => masked.push(char::REPLACEMENT_CHARACTER),
        }
    }
    masked.push_str(&source[at..end]);
}

/// The length of a name like `__init__`, which is far more often meant than bold.
fn dunder(text: &str) -> Option<usize> {
    let name = text.strip_prefix("__")?;
    let letters = name.bytes().take_while(u8::is_ascii_lowercase).count();
    (letters > 0 && name[letters..].starts_with("__")).then_some(letters + 4)
}

enum Reading {
    Standard,
    Literal,
    Delimiter,
    Reserved,
}

fn reading(before: &str, run: &str, after: &str) -> Reading {
    let (previous, next) = (before.chars().next_back().unwrap_or(' '), after.chars().next().unwrap_or(' '));
    let after_operand = previous.is_ascii_alphanumeric() || previous == ')';
    let is_literal = match run {
        "\n" | "~" => true,
        // HTML is shown as it is, so only an address in angle brackets needs the parser.
        "<" => url::web_scheme(after).is_none() && !before.ends_with("]("),
        // Products and globs.
        "*" => {
            let extension = next == '.' && after[1..].starts_with(|c: char| c.is_ascii_alphanumeric());
            after_operand && (next.is_ascii_alphanumeric() || next == '(')
                || next == '/' && !previous.is_alphanumeric()
                || extension
        }
        "**" => after_operand && next.is_ascii_digit() || previous == '/' && next == '/',
        _ => dunder(run).is_some() || run.starts_with("~~~"),
    };
    if is_literal {
        return Reading::Literal;
    }
    if run.starts_with(is_reserved) {
        return Reading::Reserved;
    }
    // Without spaces between words, CommonMark refuses a delimiter between punctuation and a letter.
    let stuck = |punctuation: char, letter: char| {
        !punctuation.is_alphanumeric() && !punctuation.is_whitespace() && letter.is_alphanumeric()
    };
    let unspaced = is_cjk(previous) || is_cjk(next) || previous == ':' && run == "**";
    let may_close = stuck(previous, next) && !"([（「『【《“".contains(previous);
    let may_open = stuck(next, previous) && !")]）」』】》”，。；：".contains(next);
    if run.starts_with(['*', '~']) && unspaced && (may_close || may_open) {
        Reading::Delimiter
    } else {
        Reading::Standard
    }
}
