//! The shape of a language's table, and the index built from it on first use.

use bitflags::bitflags;

use super::scan::Scan;
use crate::text::Role;

/// Takes the next token and returns true, or leaves it to the table.
pub type Quirk = fn(&mut Scan) -> bool;

pub struct Language {
    /// Names, aliases and extensions. This and the word lists are separated by spaces.
    pub names: &'static str,
    /// Files known by what comes before their extension, such as `Dockerfile.dev`.
    pub stems: &'static str,
    pub keywords: &'static str,
    pub types: &'static str,
    pub constants: &'static str,
    pub line_comments: &'static [&'static str],
    /// Tried in order, so a longer opener goes first.
    pub regions: &'static [Region],
    /// Punctuation that may continue a word.
    pub word_marks: &'static str,
    /// Punctuation that makes the word after it a variable or an annotation.
    pub sigils: &'static str,
    pub traits: Traits,
    pub quirk: Quirk,
}

bitflags! {
    #[derive(Clone, Copy)]
    pub struct Traits: u8 {
        /// A word before `(` is a function.
        const CALLS = 1;
        const CAPITALISED_TYPES = 2;
        const ANY_CASE = 4;
        /// A comment opens only at the start of a word.
        const SPACED_COMMENTS = 8;
        /// Each line that is not continued starts a command.
        const COMMANDS = 16;
    }
}

/// A string or a block comment.
#[derive(Clone, Copy)]
pub struct Region {
    pub open: &'static str,
    pub close: &'static str,
    pub role: Role,
    pub escape: Option<u8>,
    pub multiline: bool,
    pub nests: bool,
    /// Opens code inside the region. It ends in the bracket whose partner closes it.
    pub hole: Option<&'static str>,
}

impl Region {
    pub const fn string(open: &'static str, close: &'static str) -> Self {
        Self { open, close, role: Role::String, escape: Some(b'\\'), multiline: false, nests: false, hole: None }
    }

    pub const fn comment(open: &'static str, close: &'static str) -> Self {
        Self::string(open, close).raw().multiline().shown_as(Role::Comment)
    }

    pub const fn shown_as(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub const fn raw(self) -> Self {
        Self { escape: None, ..self }
    }

    pub const fn escaped_by(self, escape: u8) -> Self {
        Self { escape: Some(escape), ..self }
    }

    pub const fn multiline(self) -> Self {
        Self { multiline: true, ..self }
    }

    pub const fn nesting(self) -> Self {
        Self { nests: true, ..self }
    }

    pub const fn holes(self, hole: &'static str) -> Self {
        Self { hole: Some(hole), ..self }
    }
}

pub struct Grammar {
    pub language: &'static Language,
    /// The listed words, by their first byte.
    words: Vec<Vec<(&'static str, Role)>>,
    openers: [bool; 256],
    word_bytes: [bool; 256],
}

pub fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

impl Grammar {
    pub fn new(language: &'static Language) -> Self {
        let mut words = vec![Vec::new(); 128];
        let lists =
            [(language.keywords, Role::Keyword), (language.types, Role::Type), (language.constants, Role::Number)];
        for (list, role) in lists {
            list.split_whitespace().for_each(|word| words[usize::from(word.as_bytes()[0])].push((word, role)));
        }
        let mut openers = [false; 256];
        for opener in language.regions.iter().map(|region| &region.open).chain(language.line_comments) {
            openers[usize::from(opener.as_bytes()[0])] = true;
        }
        let in_word = |byte| is_name_byte(byte) || language.word_marks.as_bytes().contains(&byte);
        Self { language, words, openers, word_bytes: std::array::from_fn(|byte| in_word(byte as u8)) }
    }

    pub fn has(&self, traits: Traits) -> bool {
        self.language.traits.contains(traits)
    }

    /// Whether a comment or a region can start with this byte.
    pub fn may_open(&self, byte: u8) -> bool {
        self.openers[usize::from(byte)]
    }

    pub fn word_length(&self, text: &str) -> usize {
        text.bytes().take_while(|&byte| self.word_bytes[usize::from(byte)]).count()
    }

    pub fn role_of(&self, word: &str) -> Option<Role> {
        let first = *word.as_bytes().first()?;
        let found = if self.has(Traits::ANY_CASE) {
            let listed = self.words.get(usize::from(first.to_ascii_lowercase()))?;
            listed.iter().find(|(known, _)| known.eq_ignore_ascii_case(word))
        } else {
            self.words.get(usize::from(first))?.iter().find(|(known, _)| *known == word)
        };
        found.map(|&(_, role)| role)
    }
}
