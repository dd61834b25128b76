//! Windows Terminal's win32-input-mode, which sends each Windows key event as `CSI Vk;Sc;Uc;Kd;Cs;Rc _`.

use super::scan::is_text;
use super::{Code, Key, Mods};

const ALT_KEY: u32 = 0x12;
const MAX_REPEAT: u32 = 64;

#[derive(Clone, Copy, Debug)]
pub struct Record {
    virtual_key: u32,
    /// One UTF-16 unit, or zero.
    unit: u16,
    down: bool,
    mods: Mods,
    pub repeat: u32,
}

pub enum Press {
    Key(Key),
    /// Typed text, or one character of a paste or reply that the console has spelled out as key events.
    Char(char),
}

impl Record {
    pub fn new(field: impl Fn(usize) -> Option<u32>) -> Record {
        let [virtual_key, unit, down, state, repeat] = [0, 2, 3, 4, 5].map(|index| field(index).unwrap_or(0));
        let mut mods = Mods::empty();
        mods.set(Mods::ALT, state & 0x03 != 0);
        mods.set(Mods::CTRL, state & 0x0c != 0);
        mods.set(Mods::SHIFT, state & 0x10 != 0);
        Record { virtual_key, unit: unit as u16, down: down != 0, mods, repeat: repeat.clamp(1, MAX_REPEAT) }
    }

    /// `high_surrogate` carries the first half of a character from one record to the next.
    pub fn press(self, high_surrogate: &mut Option<u16>) -> Option<Press> {
        // A character entered by its number on the keypad comes with the release of alt.
        if !self.down && (self.virtual_key != ALT_KEY || self.unit == 0) {
            return None;
        }
        if (0xd800..0xdc00).contains(&self.unit) {
            *high_surrogate = Some(self.unit);
            return None;
        }
        let c = char::decode_utf16(high_surrogate.take().into_iter().chain([self.unit])).last()?.ok()?;
        let plain = self.mods.is_empty() && c.is_ascii() && is_text(c as u8);
        // AltGr is reported as ctrl and alt together.
        let types = !c.is_control() && self.mods.contains(Mods::CTRL) == self.mods.contains(Mods::ALT);
        if plain || types || self.virtual_key == 0 && c != '\0' {
            return Some(Press::Char(c));
        }
        Some(Press::Key(Key::plain(self.code(c)?).with(self.mods).normalized()))
    }

    fn code(self, c: char) -> Option<Code> {
        const MOTION: [Code; 8] = {
            use Code::*;
            [PageUp, PageDown, End, Home, Left, Up, Right, Down]
        };
        Some(match u8::try_from(self.virtual_key).ok()? {
            byte @ (0x08 | 0x09 | 0x0d | 0x1b | 0x20) => Key::sending(char::from(byte)).code,
            byte @ 0x21..=0x28 => MOTION[usize::from(byte - 0x21)],
            0x2d => Code::Insert,
            0x2e => Code::Delete,
            byte @ 0x70..=0x87 => Code::F(byte - 0x6f),
            _ if c.is_ascii_graphic() => Code::Char(c),
            // With no ctrl or alt, a letter that gives no character is a dead key.
            byte @ (b'0'..=b'9' | b'A'..=b'Z') if self.mods.intersects(Mods::CTRL | Mods::ALT) => {
                Code::Char(char::from(if self.mods.contains(Mods::SHIFT) { byte } else { byte.to_ascii_lowercase() }))
            }
            _ if c != '\0' => Key::sending(c).code,
            _ => return None,
        })
    }
}
