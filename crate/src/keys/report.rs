//! What a complete escape sequence means: the legacy, modifyOtherKeys and kitty encodings, and replies.
//! See <https://sw.kovidgoyal.net/kitty/keyboard-protocol/>.

use super::scan::Token;
use super::win32::Record;
use super::{Code, Event, Key, Mods};

const RELEASE: u32 = 3;

/// Numbers separated by `;`, each with parts separated by `:`.
#[derive(Clone, Copy)]
struct Parameters<'a>(&'a str);

impl<'a> Parameters<'a> {
    /// Private markers and intermediate bytes appear only in replies.
    fn of_key(text: &'a str) -> Option<Self> {
        text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b':' | b';')).then_some(Self(text))
    }

    fn part(self, index: usize, part: usize) -> Option<u32> {
        self.0.split(';').nth(index)?.split(':').nth(part)?.parse().ok()
    }

    fn get(self, index: usize) -> Option<u32> {
        self.part(index, 0)
    }

    /// Kitty's hyper counts as super and its meta as alt. Its lock bits are left out.
    fn mods(self, index: usize) -> Mods {
        let bits = self.get(index).unwrap_or(1).saturating_sub(1);
        let mut mods = Mods::from_bits_truncate(bits as u8);
        mods.set(Mods::SUPER, bits & (8 | 16) != 0);
        mods.set(Mods::ALT, bits & (2 | 32) != 0);
        mods
    }
}

pub fn csi(text: &str, last: u8) -> Option<Token<'static>> {
    if let (b'c', Some(identity)) = (last, text.strip_prefix('>').and_then(Parameters::of_key)) {
        return Some(Token::Event(Event::Identity { model: identity.get(0)?, version: identity.get(1)? }));
    }
    let parameters = Parameters::of_key(text)?;
    let mods = parameters.mods(1);
    let key = match (last, parameters.get(0)) {
        (b'~', Some(200)) => return Some(Token::PasteStart),
        (b'I' | b'O', None) => return Some(Token::Event(Event::Focus(last == b'I'))),
        (b'_', _) => return Some(Token::Win32(Record::new(|index| parameters.get(index)))),
        _ if parameters.part(1, 1) == Some(RELEASE) => return None,
        (b'u', Some(code)) => by_code_point(code, parameters.part(0, 1), parameters.part(0, 2), mods)?,
        (b'~', Some(27)) => by_code_point(parameters.get(2)?, None, None, mods)?,
        (b'~', Some(number)) => by_number(number)?.with(mods),
        (b'$', Some(number)) => by_number(number)?.with(Mods::SHIFT),
        (b'^', Some(number)) => by_number(number)?.with(Mods::CTRL),
        (b'@', Some(number)) => by_number(number)?.with(Mods::CTRL | Mods::SHIFT),
        (b'a'..=b'd', None) => by_letter(last.to_ascii_uppercase())?.with(Mods::SHIFT),
        (b'Z', None | Some(1)) => Key::TAB.with(mods | Mods::SHIFT),
        // A cursor position report looks the same as F3 with a modifier.
        (b'R', _) => return None,
        (_, None | Some(1)) => by_letter(last)?.with(mods),
        _ => return None,
    };
    Some(key.into())
}

pub fn ss3(text: &str, last: u8) -> Option<Key> {
    let key = match last {
        b'a'..=b'd' => by_letter(last.to_ascii_uppercase())?.with(Mods::CTRL),
        // The keypad in application mode.
        b'M' | b'j'..=b'y' => Key::sending(char::from(last - 0x40)),
        b'X' => Key::char('='),
        _ => by_letter(last)?,
    };
    Some(key.with(Parameters::of_key(text)?.mods(text.matches(';').count())).normalized())
}

/// An X11 colour: `rgb:` and three channels of one to four hex digits.
pub fn background(color: &str) -> Option<Event> {
    let channels = color.strip_prefix("rgb:").or_else(|| color.strip_prefix("rgba:"))?;
    let mut channels = channels.split('/').map(|digits| {
        let value = u16::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= 4)?;
        let full = (1 << (4 * digits.len())) - 1;
        u8::try_from((u32::from(value) * 255 + full / 2) / full).ok()
    });
    Some(Event::Background { red: channels.next()??, green: channels.next()??, blue: channels.next()?? })
}

fn by_letter(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::UP,
        b'B' => Key::DOWN,
        b'C' => Key::RIGHT,
        b'D' => Key::LEFT,
        b'F' => Key::END,
        b'H' => Key::HOME,
        b'P'..=b'S' => Key::plain(Code::F(letter - b'P' + 1)),
        _ => return None,
    })
}

fn by_number(number: u32) -> Option<Key> {
    const FUNCTION_KEYS: [u32; 20] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];
    Some(match number {
        1 | 7 => Key::HOME,
        2 => Key::plain(Code::Insert),
        3 => Key::DELETE,
        4 | 8 => Key::END,
        5 => Key::PAGE_UP,
        6 => Key::PAGE_DOWN,
        _ => Key::plain(Code::F(1 + FUNCTION_KEYS.iter().position(|&known| known == number)? as u8)),
    })
}

fn by_code_point(code: u32, shifted: Option<u32>, base: Option<u32>, mods: Mods) -> Option<Key> {
    const KEYPAD_MOTION: [Code; 10] = {
        use Code::*;
        [Left, Right, Up, Down, PageUp, PageDown, Home, End, Insert, Delete]
    };
    let key = match code {
        57376..=57398 => Key::plain(Code::F(13 + (code - 57376) as u8)),
        57399..=57416 => Key::sending(char::from(b"0123456789./*-+\r=,"[code as usize - 57399])),
        57417..=57426 => Key::plain(KEYPAD_MOTION[code as usize - 57417]),
        // Locks, media keys and the modifier keys themselves.
        57344..=63743 => return None,
        _ => {
            // A shortcut on a Latin layout follows the letter; on any other, the place of the key.
            let base = base.filter(|_| code > 0x7f && !(mods - Mods::SHIFT).is_empty());
            let c = char::from_u32(base.unwrap_or(code))?;
            let shifted = shifted.filter(|_| base.is_none()).and_then(char::from_u32);
            Key::sending(if mods.contains(Mods::SHIFT) { shifted.unwrap_or_else(|| capital(c)) } else { c })
        }
    };
    Some(key.with(mods).normalized())
}

fn capital(c: char) -> char {
    let mut upper = c.to_uppercase();
    upper.next().filter(|_| upper.next().is_none()).unwrap_or(c)
}
