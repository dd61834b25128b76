//! A key press, whatever its encoding, and its name.

use std::fmt;
use std::str::FromStr;

use bitflags::bitflags;

bitflags! {
    /// The bits are those of the xterm and kitty protocols.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Mods: u8 {
        const SHIFT = 1;
        const ALT = 2;
        const CTRL = 4;
        const SUPER = 8;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Code {
    Char(char),
    Enter,
    Tab,
    Backspace,
    Delete,
    Esc,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Insert,
    F(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub code: Code,
    pub mods: Mods,
}

impl Key {
    pub const ENTER: Key = Key::plain(Code::Enter);
    pub const TAB: Key = Key::plain(Code::Tab);
    pub const BACKSPACE: Key = Key::plain(Code::Backspace);
    pub const DELETE: Key = Key::plain(Code::Delete);
    pub const ESC: Key = Key::plain(Code::Esc);
    pub const UP: Key = Key::plain(Code::Up);
    pub const DOWN: Key = Key::plain(Code::Down);
    pub const LEFT: Key = Key::plain(Code::Left);
    pub const RIGHT: Key = Key::plain(Code::Right);
    pub const HOME: Key = Key::plain(Code::Home);
    pub const END: Key = Key::plain(Code::End);
    pub const PAGE_UP: Key = Key::plain(Code::PageUp);
    pub const PAGE_DOWN: Key = Key::plain(Code::PageDown);

    pub(super) const fn plain(code: Code) -> Key {
        Key { code, mods: Mods::empty() }
    }

    pub const fn char(c: char) -> Key {
        Key::plain(Code::Char(c))
    }

    pub const fn ctrl(c: char) -> Key {
        Key::char(c).with(Mods::CTRL)
    }

    pub const fn alt(c: char) -> Key {
        Key::char(c).with(Mods::ALT)
    }

    pub const fn with(self, mods: Mods) -> Key {
        Key { code: self.code, mods: self.mods.union(mods) }
    }

    /// The character that the key types. A shifted character has no modifier: it is just `Char('A')`.
    pub fn typed(self) -> Option<char> {
        match self.code {
            Code::Char(c) if self.mods.is_empty() && !c.is_control() => Some(c),
            _ => None,
        }
    }

    /// The key that sends `c` in a terminal with no keyboard protocol.
    pub(super) fn sending(c: char) -> Key {
        match c {
            '\r' => Key::ENTER,
            '\t' => Key::TAB,
            '\x08' | '\x7f' => Key::BACKSPACE,
            '\x1b' => Key::ESC,
            '\0' => Key::ctrl(' '),
            '\x01'..='\x1f' => Key::ctrl(char::from(c as u8 + 0x40).to_ascii_lowercase()),
            _ => Key::char(c),
        }
    }

    /// The one form of a key that protocols report in several ways. A character is given as shifted.
    pub(super) fn normalized(self) -> Key {
        let unshifted = self.mods - Mods::SHIFT;
        match self.code {
            Code::Backspace => Key::BACKSPACE.with(unshifted),
            // Without a protocol these cannot be told from backspace, tab, enter and esc.
            Code::Char(c @ ('h' | 'i' | 'm' | '[')) if self.mods - Mods::ALT == Mods::CTRL => {
                Key::sending(char::from(c as u8 & 0x1f)).with(self.mods - Mods::CTRL)
            }
            Code::Char(c) if c.is_ascii_alphabetic() && self.mods.intersects(Mods::CTRL | Mods::SUPER) => {
                Key::char(c.to_ascii_lowercase()).with(self.mods)
            }
            Code::Char(c) => Key::char(c).with(unshifted),
            _ => self,
        }
    }
}

const PREFIXES: [(&str, Mods); 4] =
    [("ctrl-", Mods::CTRL), ("alt-", Mods::ALT), ("shift-", Mods::SHIFT), ("super-", Mods::SUPER)];

/// The first name of a code is the one shown.
const NAMES: [(&str, Code); 19] = [
    ("enter", Code::Enter),
    ("tab", Code::Tab),
    ("backspace", Code::Backspace),
    ("delete", Code::Delete),
    ("esc", Code::Esc),
    ("space", Code::Char(' ')),
    ("↑", Code::Up),
    ("↓", Code::Down),
    ("←", Code::Left),
    ("→", Code::Right),
    ("up", Code::Up),
    ("down", Code::Down),
    ("left", Code::Left),
    ("right", Code::Right),
    ("home", Code::Home),
    ("end", Code::End),
    ("pageup", Code::PageUp),
    ("pagedown", Code::PageDown),
    ("insert", Code::Insert),
];

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let held = PREFIXES.iter().filter(|(_, mods)| self.mods.contains(*mods));
        let mut name: String = held.map(|(prefix, _)| *prefix).collect();
        match (NAMES.iter().find(|(_, code)| *code == self.code), self.code) {
            (None, Code::Char(c)) => name.push(c),
            (None, Code::F(number)) => name.push_str(&format!("f{number}")),
            (known, _) => name.extend(known.map(|(known, _)| *known)),
        }
        out.pad(&name)
    }
}

/// A name that no key has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownKey(pub String);

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(name: &str) -> Result<Key, UnknownKey> {
        let (mut rest, mut mods) = (name, Mods::empty());
        while let Some((prefix, held)) = PREFIXES.iter().find(|(prefix, _)| rest.starts_with(prefix)) {
            rest = &rest[prefix.len()..];
            mods |= *held;
        }
        let named = NAMES.iter().find(|(known, _)| *known == rest).map(|(_, code)| *code);
        let code = named
            .or_else(|| rest.parse().ok().map(Code::Char))
            .or_else(|| rest.strip_prefix('f')?.parse().ok().map(Code::F));
        code.map(|code| Key { code, mods }).ok_or_else(|| UnknownKey(name.to_owned()))
    }
}
