//! Edits as data, and the keys that ask for them.

use super::Motion;
use crate::keys::{Key, Mods};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(char),
    Move(Motion),
    /// Deletes from the cursor to where the motion leads.
    Delete(Motion),
    Undo,
    Redo,
}

pub const EDIT_KEYS: &[(&[Key], Edit)] = &[
    (&[Key::ENTER.with(Mods::SHIFT), Key::ENTER.with(Mods::ALT), Key::ctrl('j')], Edit::Insert('\n')),
    (&[Key::LEFT, Key::ctrl('b')], Edit::Move(Motion::Left)),
    (&[Key::RIGHT, Key::ctrl('f')], Edit::Move(Motion::Right)),
    (&[Key::alt('b'), Key::LEFT.with(Mods::CTRL), Key::LEFT.with(Mods::ALT)], Edit::Move(Motion::WordLeft)),
    (&[Key::alt('f'), Key::RIGHT.with(Mods::CTRL), Key::RIGHT.with(Mods::ALT)], Edit::Move(Motion::WordRight)),
    (&[Key::HOME, Key::ctrl('a')], Edit::Move(Motion::LineStart)),
    (&[Key::END, Key::ctrl('e')], Edit::Move(Motion::LineEnd)),
    (&[Key::HOME.with(Mods::CTRL)], Edit::Move(Motion::TextStart)),
    (&[Key::END.with(Mods::CTRL)], Edit::Move(Motion::TextEnd)),
    (&[Key::BACKSPACE], Edit::Delete(Motion::Left)),
    (&[Key::DELETE], Edit::Delete(Motion::Right)),
    (&[Key::ctrl('w')], Edit::Delete(Motion::BigWordLeft)),
    (&[Key::BACKSPACE.with(Mods::ALT), Key::BACKSPACE.with(Mods::CTRL)], Edit::Delete(Motion::WordLeft)),
    (&[Key::alt('d'), Key::DELETE.with(Mods::CTRL), Key::DELETE.with(Mods::ALT)], Edit::Delete(Motion::WordRight)),
    (&[Key::ctrl('u')], Edit::Delete(Motion::LineStart)),
    (&[Key::ctrl('k')], Edit::Delete(Motion::LineEnd)),
    (&[Key::ctrl('z')], Edit::Undo),
    (&[Key::ctrl('y')], Edit::Redo),
];

impl Edit {
    pub fn for_key(key: Key) -> Option<Edit> {
        let bound = || EDIT_KEYS.iter().find(|(keys, _)| keys.contains(&key)).map(|(_, edit)| *edit);
        key.typed().map(Edit::Insert).or_else(bound)
    }
}
