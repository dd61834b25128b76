//! Web addresses in running text.

use std::ops::Range;

use super::mask::is_cjk;

/// The length of the scheme, if `text` starts with an address that may be opened.
pub fn web_scheme(text: &str) -> Option<usize> {
    let starts = |scheme: &&str| text.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme));
    ["https://", "http://"].into_iter().find(starts).map(str::len)
}

/// Where the addresses in `text` are, without the punctuation around them.
pub fn find(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut searched = 0;
    memchr::memchr_iter(b':', text.as_bytes()).filter_map(move |colon| {
        let mut starts = ["https", "http"].into_iter().filter_map(|name| colon.checked_sub(name.len()));
        let start = starts.find(|&start| start >= searched && text.get(start..).and_then(web_scheme).is_some())?;
        let host = start + web_scheme(&text[start..])?;
        searched = host + length(&text[host..]);
        (searched > host).then_some(start..searched)
    })
}

fn length(text: &str) -> usize {
    let (mut depth, mut previous) = (0_usize, ' ');
    let end = text.char_indices().find(|&(at, c)| {
        let before = std::mem::replace(&mut previous, c);
        match c {
            '(' | '[' => depth += 1,
            ')' | ']' if depth > 0 => depth -= 1,
            ')' | ']' | '<' | '>' | '"' | '`' | '\\' => return true,
            '*' => return text[at..].starts_with("**"),
            // Chinese runs on after an address without a space, but may also be a whole part of its path.
            _ if is_cjk(c) && !is_cjk(before) && !"/=#_-".contains(before) => return true,
            _ => return !c.is_ascii_graphic() && !c.is_alphanumeric(),
        }
        false
    });
    let address = &text[..end.map_or(text.len(), |(at, _)| at)];
    address.trim_end_matches(['.', ',', ':', ';', '!', '?', '\'', '*', '_', '~', '(', '[']).len()
}
