//! Finds where the next piece of terminal input ends. It keeps no state.

use std::borrow::Cow;

use super::win32::Record;
use super::{Code, Event, Key, Mods, report};

pub const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;

/// No sequence that means something is this long.
pub const MAX_SEQUENCE_BYTES: usize = 128;

#[derive(Debug)]
pub enum Token<'a> {
    /// Printable characters, tabs and line breaks.
    Text(Cow<'a, str>),
    Event(Event),
    PasteStart,
    Win32(Record),
    Ignored,
}

impl From<Key> for Token<'_> {
    fn from(key: Key) -> Self {
        Token::Event(Event::Key(key))
    }
}

/// A token and its length in bytes, or `None` while more bytes could change it.
type Scanned<'a> = Option<(Token<'a>, usize)>;

pub fn is_text(byte: u8) -> bool {
    !byte.is_ascii_control() || matches!(byte, b'\t' | b'\r' | b'\n')
}

pub fn scan(bytes: &[u8]) -> Scanned<'_> {
    match *bytes.first()? {
        ESC if *bytes.get(1)? == ESC => double_escape(bytes),
        ESC => escape(bytes),
        byte if is_text(byte) => text(bytes),
        byte => Some((Key::sending(char::from(byte)).into(), 1)),
    }
}

/// Reads bytes that were left unfinished, now that no more will come.
pub fn scan_unfinished(bytes: &[u8]) -> (Token<'_>, usize) {
    match *bytes {
        [ESC] | [ESC, ESC | 0x80.., ..] => (Key::ESC.into(), 1),
        [ESC, byte] => alt(byte),
        [ESC, ..] => (Token::Ignored, bytes.len()),
        _ => (Token::Text(String::from_utf8_lossy(bytes)), bytes.len()),
    }
}

fn text(bytes: &[u8]) -> Scanned<'_> {
    let end = bytes.iter().position(|&byte| !is_text(byte)).unwrap_or_else(|| {
        let mut last_three = bytes.len().saturating_sub(3)..bytes.len();
        last_three.find(|&start| is_cut_character(&bytes[start..])).unwrap_or(bytes.len())
    });
    (end > 0).then(|| (Token::Text(String::from_utf8_lossy(&bytes[..end])), end))
}

fn is_cut_character(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_err_and(|error| error.valid_up_to() == 0 && error.error_len().is_none())
}

fn alt(byte: u8) -> (Token<'static>, usize) {
    (Key::sending(char::from(byte)).with(Mods::ALT).into(), 2)
}

fn escape(bytes: &[u8]) -> Scanned<'_> {
    match *bytes.get(1)? {
        b'[' | b'O' => sequence(bytes),
        // These also are alt keys, so they open a string only when followed as in a real reply.
        opener @ (b']' | b'P' | b'_') => match (opener, *bytes.get(2)?) {
            (b']' | b'P', b'0'..=b'9') | (b'P', b'>' | b'!' | b'$' | b'+' | b'=') | (b'_', b'G') => string(bytes),
            _ => Some(alt(opener)),
        },
        byte @ ..0x80 => Some(alt(byte)),
        _ => {
            let character = &bytes[1..bytes.len().min(5)];
            match character.utf8_chunks().next()?.valid().chars().next() {
                Some(c) => Some((Key::alt(c).into(), 1 + c.len_utf8())),
                None => (!is_cut_character(character)).then(|| (Key::ESC.into(), 1)),
            }
        }
    }
}

/// rxvt and macOS terminals send alt with an arrow or editing key as ESC before the key's own sequence.
fn double_escape(bytes: &[u8]) -> Scanned<'_> {
    if matches!(bytes.get(2)?, b'[' | b'O')
        && let (Token::Event(Event::Key(key)), length) = sequence(&bytes[1..])?
        && key.mods.is_empty()
        && !matches!(key.code, Code::Char(_) | Code::Esc | Code::Enter)
    {
        return Some((key.with(Mods::ALT).into(), 1 + length));
    }
    Some((Key::ESC.into(), 1))
}

/// CSI or SS3: parameters, then a final byte.
fn sequence(bytes: &[u8]) -> Scanned<'_> {
    let (opener, body) = (bytes[1], &bytes[2..]);
    if opener == b'[' && *body.first()? == b'[' {
        // The Linux console's first five function keys.
        return Some(match *body.get(1)? {
            letter @ b'A'..=b'E' => (Key::plain(Code::F(letter - b'A' + 1)).into(), 4),
            _ => (Token::Ignored, 3),
        });
    }
    // rxvt ends a shifted key with `$`, which elsewhere comes before the final byte.
    let digits = body.iter().position(|byte| !byte.is_ascii_digit())?;
    let rxvt_shift = (1..=2).contains(&digits) && body[digits] == b'$';
    let end = if rxvt_shift { digits } else { body.iter().position(|byte| !(0x20..0x40).contains(byte))? };
    let last = body[end];
    if !last.is_ascii_graphic() {
        return Some(if end == 0 { alt(opener) } else { (Token::Ignored, 2 + end) });
    }
    let token = meaningful(&body[..end]).and_then(|parameters| match opener {
        b'[' => report::csi(parameters, last),
        _ => report::ss3(parameters, last).map(Token::from),
    });
    Some((token.unwrap_or(Token::Ignored), 3 + end))
}

/// OSC, DCS or APC. Any other control also ends it, so that a lost terminator does not swallow keys.
fn string(bytes: &[u8]) -> Scanned<'_> {
    let end = 2 + bytes[2..].iter().position(u8::is_ascii_control)?;
    let terminator = match bytes[end] {
        BEL => 1,
        ESC if *bytes.get(end + 1)? == b'\\' => 2,
        _ => return Some((Token::Ignored, end)),
    };
    let background = meaningful(&bytes[1..end]).and_then(|body| report::background(body.strip_prefix("]11;")?));
    Some((background.map_or(Token::Ignored, Token::Event), end + terminator))
}

fn meaningful(body: &[u8]) -> Option<&str> {
    str::from_utf8(body).ok().filter(|body| body.len() < MAX_SEQUENCE_BYTES)
}
