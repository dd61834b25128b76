//! Inline source that has not all arrived: how much of it is safe to draw, and how to preview the rest.

use std::ops::Range;

use pulldown_cmark::Event;

use super::inline::events;
use super::mask::{is_cjk, mask, unmask};

/// Emphasis, a code span or a link that stays open for longer than this is text.
const REACH_BYTES: usize = 2048;
/// A word this long may be drawn in parts.
const LONG_WORD_BYTES: usize = 64;
/// A preview closes no more open spans than this.
const MAX_CLOSERS: usize = 3;

/// The length of the start of `source` that nothing appended can change.
pub fn stable_length(source: &str) -> usize {
    if source.len() >= 2 * REACH_BYTES {
        return source.len();
    }
    let masked = mask(source);
    let expired = source.len().saturating_sub(REACH_BYTES);
    // The closing edge is left out, because the source goes on there.
    let known = &masked[..masked.floor_char_boundary(masked.len() - 1)];
    let mut stable = 0;
    for (text, nesting) in texts(&masked) {
        let text = text.start.min(known.len())..text.end.min(known.len());
        let opener = openers(known, text.start.max(known.floor_char_boundary(expired))..text.end).next();
        if nesting == 0 {
            let end = opener.as_ref().map_or(text.end, |opener| opener.start);
            stable = last_boundary(known, stable, text.start..end).unwrap_or(stable);
        }
        if opener.is_some() {
            break;
        }
    }
    unmask(&masked[..stable]).len()
}

/// `source` with its open spans closed and a half-arrived delimiter left out.
pub fn completed(source: &str) -> String {
    let source = source.trim_end_matches(['*', '_', '~', '`', '\\', ' ', '\n']);
    let masked = mask(source);
    let mut closers = Vec::new();
    for opener in texts(&masked).flat_map(|(text, _)| openers(&masked, text)).take(MAX_CLOSERS) {
        let (run, rest) = (&masked[opener.clone()], &masked[opener.end..]);
        match run {
            "[" if rest.split_once("](").is_some_and(|(_, destination)| !destination.contains([')', ' '])) => {
                closers.push(")");
                break;
            }
            "[" | "<" => {}
            _ => closers.push(run),
        }
        if run.starts_with('`') {
            break;
        }
    }
    closers.into_iter().rfold(source.to_owned(), |text, closer| text + closer)
}

/// The stretches that the parser takes for text, and in how many spans each lies.
fn texts(masked: &str) -> impl Iterator<Item = (Range<usize>, usize)> {
    let mut depth = 0_usize;
    events(masked).filter_map(move |(event, range)| {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            // The paragraph itself is no span.
            Event::Text(_) => return Some((range, depth.saturating_sub(1))),
            _ => {}
        }
        None
    })
}

/// The symbols within a stretch of text that later source could still pair with.
fn openers(masked: &str, Range { start: mut at, end }: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        loop {
            let start = at + masked.get(at..end)?.find(['*', '_', '~', '`', '[', '<'])?;
            let (before, symbol) = (&masked[..start], char::from(masked.as_bytes()[start]));
            at = match symbol {
                '[' | '<' => start + 1,
                _ => end - masked[start..end].trim_start_matches(symbol).len(),
            };
            let after = &masked[at..];
            let opens = match symbol {
                '`' | '<' => true,
                '[' => after.find(['[', ']']).is_none_or(|bracket| {
                    matches!(after.as_bytes()[bracket..], [b'[', ..] | [b']'] | [b']', b'(', ..])
                }),
                '_' if before.ends_with(char::is_alphanumeric) => false,
                _ => !after.starts_with(char::is_whitespace),
            };
            if opens && !before.ends_with('\\') {
                return Some(start..at);
            }
        }
    })
}

/// The last place in a stretch of text where the source reads the same when cut in two.
fn last_boundary(masked: &str, mut latest: usize, text: Range<usize>) -> Option<usize> {
    let (mut found, mut in_address) = (None, false);
    for (offset, c) in masked[text.clone()].char_indices() {
        let at = text.start + offset + c.len_utf8();
        let rest = &masked[at..];
        in_address = in_address && !c.is_whitespace() && (c.is_alphanumeric() || !is_cjk(c)) || rest.starts_with("://");
        let between = |kind: fn(char) -> bool| !in_address && kind(c) && rest.starts_with(kind);
        if c.is_whitespace() || between(is_cjk) || at - latest >= LONG_WORD_BYTES && between(char::is_alphanumeric) {
            (found, latest) = (Some(at), at);
        }
    }
    found
}
