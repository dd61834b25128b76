//! The cursor over one line, and the state that outlives the line.

use std::collections::VecDeque;
use std::rc::Rc;

use super::Highlighter;
use super::language::{Grammar, Region};
use super::quirks::markup::Tag;
use crate::text::{Line, Role};

/// A guess that may take nothing reads no further than this, which keeps the lexer linear.
const LOOKAHEAD_BYTES: usize = 256;

/// Something that has opened and not yet closed.
#[derive(Clone)]
pub enum Frame {
    Region(&'static Region),
    /// A region whose opener chose its closer, as in `r##"…"##`.
    Fenced(Rc<str>, Role),
    /// Code inside a string or a JSX element.
    Hole(Hole),
    Tag(Tag),
    /// The text of a JSX element.
    Children,
    /// Another language, up to its closing tag.
    Embedded(Box<Highlighter>, &'static str),
    /// A YAML block scalar: the lines indented further than this.
    Indented(usize),
}

#[derive(Clone, Copy)]
pub struct Hole {
    pub brackets: [u8; 2],
    pub depth: usize,
    pub multiline: bool,
}

#[derive(Clone, Default)]
pub struct State {
    pub frames: Vec<Frame>,
    /// The words that end the heredocs announced so far.
    pub heredocs: VecDeque<Rc<str>>,
    /// The last token ended a value, so `/` divides and `<` compares. In a shell: the command has its name.
    pub after_value: bool,
}

pub struct Scan<'a> {
    pub text: &'a str,
    pub at: usize,
    pub indent: usize,
    pub grammar: &'static Grammar,
    pub state: &'a mut State,
    line: Line,
    /// Where the run that is not yet in `line` starts, and its role.
    run: (usize, Role),
}

/// How many leading bytes pass the test. It must treat all bytes of non-ASCII characters alike.
pub fn span(text: &str, test: impl Fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| test(byte)).count()
}

pub fn blank(byte: u8) -> bool {
    byte.is_ascii_whitespace()
}

/// The offset of the first `close` after the opening byte that no backslash escapes.
pub fn closing(text: &str, close: u8) -> Option<usize> {
    let mut escaped = true;
    text.bytes().position(|byte| {
        let found = byte == close && !escaped;
        escaped = byte == b'\\' && !escaped;
        found
    })
}

impl<'a> Scan<'a> {
    pub fn new(text: &'a str, grammar: &'static Grammar, state: &'a mut State) -> Self {
        Self { text, at: 0, indent: span(text, blank), grammar, state, line: Line::new(), run: (0, Role::Text) }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn ahead(&self) -> &'a str {
        &self.text[self.at..self.text.floor_char_boundary(self.at + LOOKAHEAD_BYTES)]
    }

    /// The byte at an offset from the cursor, or zero past the end.
    pub fn peek(&self, offset: usize) -> u8 {
        self.text.as_bytes().get(self.at + offset).copied().unwrap_or(0)
    }

    /// The byte before the cursor, or a space at the start.
    pub fn previous(&self) -> u8 {
        self.text.as_bytes()[..self.at].last().copied().unwrap_or(b' ')
    }

    pub fn at_first_token(&self) -> bool {
        self.at == self.indent
    }

    /// Styles the next `length` bytes, rounded up to a character. Returns true, as a quirk that took a token does.
    pub fn take(&mut self, length: usize, role: Role) -> bool {
        if role != self.run.1 {
            self.flush();
            self.run.1 = role;
        }
        self.at = self.text.ceil_char_boundary(self.at + length);
        true
    }

    /// Takes a token that is a whole value.
    pub fn value(&mut self, length: usize, role: Role) -> bool {
        self.state.after_value = true;
        self.take(length, role)
    }

    pub fn take_rest(&mut self, role: Role) -> bool {
        self.take(self.rest().len(), role)
    }

    pub fn open(&mut self, length: usize, role: Role, frame: Frame) -> bool {
        self.state.frames.push(frame);
        self.take(length, role)
    }

    pub fn open_fenced(&mut self, length: usize, role: Role, close: &str) -> bool {
        self.open(length, role, Frame::Fenced(close.into(), role))
    }

    /// Takes an opener that ends in a bracket, after which code runs to that bracket's partner.
    pub fn open_hole(&mut self, length: usize) -> bool {
        let brackets = if self.peek(length - 1) == b'(' { *b"()" } else { *b"{}" };
        let multiline = !matches!(self.state.frames.last(), Some(Frame::Region(region)) if !region.multiline);
        self.state.after_value = false;
        self.open(length, Role::Keyword, Frame::Hole(Hole { brackets, depth: 0, multiline }))
    }

    pub fn close(&mut self, length: usize, role: Role) -> bool {
        self.state.frames.pop();
        self.state.after_value |= role != Role::Comment;
        self.take(length, role)
    }

    /// Takes `length` bytes that another highlighter has styled.
    pub fn splice(&mut self, length: usize, styled: &Line) {
        self.flush();
        self.line.append(styled);
        self.at += length;
        self.run.0 = self.at;
    }

    fn flush(&mut self) {
        self.line.push(&self.text[self.run.0..self.at], self.run.1);
        self.run.0 = self.at;
    }

    pub fn finish(mut self) -> Line {
        self.flush();
        self.line
    }
}
