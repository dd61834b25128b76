//! Collects pasted bytes, up to a limit.

use memchr::{memchr_iter, memmem};

use super::Event;

pub const MAX_PASTE_BYTES: usize = 32 << 20;

const END_MARKER: &[u8] = b"\x1b[201~";

#[derive(Debug)]
pub enum Pasted {
    Bytes(Vec<u8>),
    TooLarge,
}

impl Default for Pasted {
    fn default() -> Self {
        Pasted::Bytes(Vec::new())
    }
}

impl Pasted {
    pub fn push(&mut self, more: &[u8]) {
        match self {
            Pasted::Bytes(bytes) if bytes.len() + more.len() <= MAX_PASTE_BYTES => bytes.extend_from_slice(more),
            _ => *self = Pasted::TooLarge,
        }
    }

    pub fn into_event(self) -> Event {
        let Pasted::Bytes(bytes) = self else { return Event::PasteTooLarge };
        let text = String::from_utf8(with_line_feeds(bytes));
        Event::Paste(text.unwrap_or_else(|invalid| String::from_utf8_lossy(invalid.as_bytes()).into_owned()))
    }
}

fn with_line_feeds(bytes: Vec<u8>) -> Vec<u8> {
    if memchr::memchr(b'\r', &bytes).is_none() {
        return bytes;
    }
    let mut converted = Vec::with_capacity(bytes.len());
    let mut start = 0;
    for at in memchr_iter(b'\r', &bytes) {
        converted.extend_from_slice(&bytes[start..at]);
        if bytes.get(at + 1) != Some(&b'\n') {
            converted.push(b'\n');
        }
        start = at + 1;
    }
    converted.extend_from_slice(&bytes[start..]);
    converted
}

/// A bracketed paste whose end marker has not come yet.
#[derive(Debug, Default)]
pub struct Bracketed {
    pasted: Pasted,
    /// How much of the end marker the latest bytes spell.
    matched: usize,
}

impl Bracketed {
    /// Takes bytes up to the end marker, and returns those after it once it is found.
    pub fn feed<'a>(&mut self, bytes: &'a [u8]) -> Option<&'a [u8]> {
        let missing = &END_MARKER[self.matched..];
        if missing.starts_with(bytes) && bytes.len() < missing.len() {
            self.matched += bytes.len();
            return None;
        }
        if let Some(rest) = bytes.strip_prefix(missing) {
            return Some(rest);
        }
        self.pasted.push(&END_MARKER[..self.matched]);
        if let Some(at) = memmem::find(bytes, END_MARKER) {
            self.pasted.push(&bytes[..at]);
            return Some(&bytes[at + END_MARKER.len()..]);
        }
        self.matched = (1..END_MARKER.len()).find(|&length| bytes.ends_with(&END_MARKER[..length])).unwrap_or(0);
        self.pasted.push(&bytes[..bytes.len() - self.matched]);
        None
    }

    pub fn into_event(self) -> Event {
        self.pasted.into_event()
    }
}
