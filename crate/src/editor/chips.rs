//! Chips: single private-use characters that stand for other text, so that no edit can split one.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use super::image_token;
use crate::text::{Line, Role};

const CODES: RangeInclusive<char> = '\u{108000}'..='\u{10fffd}';
/// The first byte of each code.
const LEAD_BYTE: u8 = 0xf4;
pub const CHIP_BYTES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChipKind {
    Paste,
    Image,
    /// A `!` that was typed, which no other `!` can pass for.
    Bang,
    /// A character of the user's that happens to be among the codes.
    Literal,
}

#[derive(Clone, Debug)]
pub struct Chip {
    pub kind: ChipKind,
    pub label: String,
    pub text: Rc<str>,
}

impl Chip {
    pub fn bang() -> Chip {
        Chip { kind: ChipKind::Bang, label: "!".into(), text: "!".into() }
    }
}

/// Only grows, since undo may bring any chip back.
#[derive(Clone, Debug, Default)]
pub struct Chips {
    all: Vec<Chip>,
    literals: HashMap<char, char>,
}

pub fn is_chip(c: char) -> bool {
    CODES.contains(&c)
}

/// The codes in a text, with their byte offsets.
pub fn codes(text: &str) -> impl Iterator<Item = (usize, char)> {
    let starts = memchr::memchr_iter(LEAD_BYTE, text.as_bytes());
    starts.filter_map(|at| Some((at, text[at..].chars().next().filter(|&c| is_chip(c))?)))
}

/// The text with some ranges, given in order, replaced.
pub fn spliced<'a, S: AsRef<str>>(text: &'a str, changes: impl Iterator<Item = (Range<usize>, S)>) -> Cow<'a, str> {
    let (mut result, mut done) = (String::new(), 0);
    for (range, replacement) in changes {
        result.extend([&text[done..range.start], replacement.as_ref()]);
        done = range.end;
    }
    if done == 0 { Cow::Borrowed(text) } else { Cow::Owned(result + &text[done..]) }
}

impl Chips {
    pub fn get(&self, code: char) -> Option<&Chip> {
        self.all.get(u32::from(code).checked_sub(u32::from(*CODES.start()))? as usize)
    }

    /// What to insert for the chip: its code or, once those have run out, its text.
    pub fn add(&mut self, chip: Chip) -> String {
        let text = Rc::clone(&chip.text);
        self.code_for(chip).map_or_else(|| self.escaped(&text).into_owned(), String::from)
    }

    /// Text from outside, with nothing in it that could be taken for a chip.
    pub fn escaped<'a>(&mut self, text: &'a str) -> Cow<'a, str> {
        spliced(text, codes(text).map(|(at, c)| (at..at + CHIP_BYTES, self.literal(c).to_string())))
    }

    /// A whole message, with its images as chips again.
    pub fn folded(&mut self, text: &str) -> String {
        let text = self.escaped(text);
        let images = image_token::find(&text).map(|(range, image)| (range, self.add(image_token::chip(&image))));
        spliced(&text, images).into_owned()
    }

    pub fn expanded<'a>(&self, text: &'a str) -> Cow<'a, str> {
        spliced(text, self.within(text).map(|(range, chip)| (range, &*chip.text)))
    }

    pub fn shown(&self, text: &str) -> Line {
        let (mut line, mut done) = (Line::new(), 0);
        for (range, chip) in self.within(text) {
            line.push(&text[done..range.start], Role::Text);
            line.push(&chip.label, if chip.kind == ChipKind::Literal { Role::Text } else { Role::Accent });
            done = range.end;
        }
        line.with(&text[done..], Role::Text)
    }

    pub fn within<'a>(&'a self, text: &str) -> impl Iterator<Item = (Range<usize>, &'a Chip)> {
        codes(text).filter_map(|(at, code)| Some((at..at + CHIP_BYTES, self.get(code)?)))
    }

    fn code_for(&mut self, chip: Chip) -> Option<char> {
        let code = CODES.clone().nth(self.all.len())?;
        self.all.push(chip);
        Some(code)
    }

    fn literal(&mut self, c: char) -> char {
        let chip = || Chip { kind: ChipKind::Literal, label: c.into(), text: c.to_string().into() };
        let code = self.literals.get(&c).copied().or_else(|| self.code_for(chip()));
        *self.literals.entry(c).or_insert(code.unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}
