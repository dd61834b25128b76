//! What one source line is. Indentation is read more leniently than in CommonMark, as models write it.

/// Quotes and lists nest this deep; further markers are shown as text.
const MAX_DEPTH: usize = 16;
const CODE_INDENT: usize = 4;
const MAX_NUMBER_DIGITS: usize = 9;
pub const SPACES: [char; 2] = [' ', '\t'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Quote,
    /// The source columns of a list item's marker and text, counted from the enclosing quote.
    Item {
        marker: usize,
        content: usize,
    },
}

/// A container that starts on this line.
pub struct Opened<'a> {
    pub container: Container,
    /// `3.` or `3)`, and empty for a bullet.
    pub number: &'a str,
    /// `[ ]` or `[x]`, or empty.
    pub checkbox: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fence {
    symbol: char,
    length: usize,
    column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Blank,
    Text,
    Indented,
    Rule,
    Heading(usize),
    OpeningFence(Fence),
    Code,
    ClosingFence,
}

pub struct Scanned<'a> {
    /// How many of the open containers the line continues.
    pub kept: usize,
    pub opened: Vec<Opened<'a>>,
    pub kind: Kind,
    /// The line without its markers.
    pub text: &'a str,
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
    column: usize,
}

impl<'a> Cursor<'a> {
    fn spaces_up_to(mut self, column: usize) -> Self {
        while self.column < column && self.rest.starts_with(SPACES) {
            self.column += if self.rest.starts_with('\t') { CODE_INDENT - self.column % CODE_INDENT } else { 1 };
            self.rest = &self.rest[1..];
        }
        self
    }

    fn past_spaces(self) -> Self {
        self.spaces_up_to(usize::MAX)
    }

    fn past_quote(self) -> Option<Self> {
        let rest = self.rest.strip_prefix('>').filter(|rest| !rest.starts_with('='))?;
        Some(Self { rest: rest.strip_prefix(SPACES).unwrap_or(rest), column: 0 })
    }

    fn past_item(self) -> Option<(Opened<'a>, Self)> {
        let digits = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (number, rest) = match digits {
            0 => ("", self.rest.strip_prefix(['-', '*', '+'])?),
            1..=MAX_NUMBER_DIGITS if self.rest[digits..].starts_with(['.', ')']) => self.rest.split_at(digits + 1),
            _ => return None,
        };
        let end = self.column + digits + 1;
        let mut text = Self { rest: after_word(rest)?, column: end }.past_spaces();
        let content = if text.rest.is_empty() { end + 1 } else { text.column };
        let ticked = |checkbox| Some((checkbox, after_word(text.rest.strip_prefix(checkbox)?)?));
        let (checkbox, rest) = ["[ ]", "[x]", "[X]"].into_iter().find_map(ticked).unwrap_or(("", text.rest));
        text.rest = rest.trim_start_matches(SPACES);
        Some((Opened { container: Container::Item { marker: self.column, content }, number, checkbox }, text))
    }

    fn fence(self) -> Option<(Fence, &'a str)> {
        let symbol = self.rest.chars().next().filter(|c| matches!(c, '`' | '~'))?;
        let info = self.rest.trim_start_matches(symbol);
        let fence = Fence { symbol, length: self.rest.len() - info.len(), column: self.column };
        (fence.length >= 3 && !(symbol == '`' && info.contains('`'))).then(|| (fence, info.trim()))
    }
}

/// What follows a marker, if the marker is a word of its own.
fn after_word(rest: &str) -> Option<&str> {
    (rest.is_empty() || rest.starts_with(SPACES)).then_some(rest)
}

fn is_rule(text: &str) -> bool {
    ['-', '*', '_']
        .into_iter()
        .any(|symbol| text.chars().all(|c| c == symbol || SPACES.contains(&c)) && text.matches(symbol).nth(2).is_some())
}

fn heading(text: &str) -> Option<(Kind, &str)> {
    let title = after_word(text.trim_start_matches('#'))?;
    let level = text.len() - title.len();
    (1..=6).contains(&level).then(|| (Kind::Heading(level), title.trim_start_matches(SPACES)))
}

/// A whole heading without its optional closing `#`s.
pub fn title(text: &str) -> &str {
    let open = text.trim_end_matches(SPACES).trim_end_matches('#');
    if open.ends_with(SPACES) { open } else { text }
}

/// The level of the heading that this line underlines.
pub fn underline(text: &str) -> Option<usize> {
    let text = text.trim_end_matches(SPACES);
    let made_of = |symbol| text.len() >= 3 && text.chars().all(|c| c == symbol);
    ['=', '-'].into_iter().position(made_of).map(|index| index + 1)
}

/// Reads a line inside the `open` containers and, if one is open, a fenced block.
pub fn scan<'a>(line: &'a str, open: impl ExactSizeIterator<Item = Container>, fence: Option<Fence>) -> Scanned<'a> {
    let depth = open.len();
    let (mut cursor, mut margin, mut kept) = (Cursor { rest: line, column: 0 }, 0, 0);
    for container in open {
        let text = cursor.past_spaces();
        match container {
            Container::Quote => match text.past_quote() {
                Some(inside) => (cursor, margin) = (inside, 0),
                None => break,
            },
            Container::Item { marker, content }
                if fence.is_some() || text.rest.is_empty() || text.column >= marker + 2 =>
            {
                margin = content;
            }
            Container::Item { .. } => break,
        }
        kept += 1;
    }
    let mut opened = Vec::new();
    let (kind, text) = match fence {
        Some(fence) if kept == depth => fenced(cursor, fence),
        _ => unfenced(cursor, margin, MAX_DEPTH - kept, &mut opened),
    };
    Scanned { kept, opened, kind, text }
}

fn fenced(cursor: Cursor<'_>, open: Fence) -> (Kind, &str) {
    let closes = cursor.past_spaces().fence().is_some_and(|(fence, info)| {
        let matching = fence.symbol == open.symbol && fence.length >= open.length;
        matching && info.is_empty() && fence.column < open.column + CODE_INDENT
    });
    (if closes { Kind::ClosingFence } else { Kind::Code }, cursor.spaces_up_to(open.column).rest)
}

fn unfenced<'a>(
    mut cursor: Cursor<'a>,
    mut margin: usize,
    depth_left: usize,
    opened: &mut Vec<Opened<'a>>,
) -> (Kind, &'a str) {
    loop {
        let text = cursor.past_spaces();
        let (item, fence) = (text.past_item(), text.fence());
        let belongs_to_list = margin > 0 && (item.is_some() || fence.is_some());
        let may_nest = opened.len() < depth_left;
        if text.rest.is_empty() {
            return (Kind::Blank, "");
        } else if text.column >= margin + CODE_INDENT && !belongs_to_list {
            return (Kind::Indented, cursor.spaces_up_to(margin + CODE_INDENT).rest);
        } else if is_rule(text.rest) {
            return (Kind::Rule, text.rest);
        } else if let Some(inside) = text.past_quote().filter(|_| may_nest) {
            opened.push(Opened { container: Container::Quote, number: "", checkbox: "" });
            (cursor, margin) = (inside, 0);
        } else if let Some((item, inside)) = item.filter(|_| may_nest) {
            opened.push(item);
            (cursor, margin) = (inside, inside.column);
        } else if let Some((fence, info)) = fence {
            return (Kind::OpeningFence(fence), info);
        } else {
            return heading(text.rest).unwrap_or((Kind::Text, text.rest));
        }
    }
}
