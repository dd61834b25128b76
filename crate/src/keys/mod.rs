//! Turns the bytes that a terminal sends into keys, pastes and reports.

mod burst;
mod decoder;
mod key;
mod paste;
mod report;
mod scan;
mod stream;
mod win32;

pub use decoder::Decoder;
pub use key::{Code, Key, Mods, UnknownKey};
pub use paste::MAX_PASTE_BYTES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    /// Pasted text, with `\n` for every kind of line break.
    Paste(String),
    /// A paste of more than [`MAX_PASTE_BYTES`] was dropped.
    PasteTooLarge,
    Focus(bool),
    /// The answer to a secondary device attributes query.
    Identity {
        model: u32,
        version: u32,
    },
    /// The answer to an OSC 11 query.
    Background {
        red: u8,
        green: u8,
        blue: u8,
    },
}
