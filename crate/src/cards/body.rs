//! What a card keeps of a result: its lines, unstyled, within fixed limits.

use super::{INSPECT_LINES, output};

const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_BODY_BYTES: usize = 2 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    #[default]
    First,
    Last,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Written for a terminal.
    Output,
    Prose,
    Error,
    Path,
    /// Names the file of the lines after it.
    Heading,
    /// A numbered line that carries on from the one before.
    Code(u32),
    /// A numbered line out of its context.
    Match(u32),
    /// A web page's title, with its address.
    Source(String),
    Snippet,
    Context,
    Removed,
    Added,
    /// A line of a new file.
    Created,
    Gap,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub kind: Kind,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Body {
    pub entries: Vec<Entry>,
    /// Counts the lines that were not kept too.
    pub total: usize,
    /// The end that matters most.
    pub keep: End,
    /// The extension or file name that says how to highlight, until a heading does.
    pub file: String,
    /// What its paths are relative to. Without one they are not links.
    pub folder: String,
    bytes: usize,
}

/// At most `bytes` of the text, and whether there is more.
pub fn clip(text: &str, bytes: usize) -> (&str, bool) {
    (&text[..text.floor_char_boundary(bytes)], text.len() > bytes)
}

/// A copy that is short enough to keep.
pub fn kept(text: &str) -> String {
    with_ellipsis(clip(text, MAX_LINE_BYTES))
}

fn with_ellipsis((text, more): (&str, bool)) -> String {
    [text, if more { "…" } else { "" }].concat()
}

pub fn count_lines(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() + usize::from(!text.is_empty() && !text.ends_with('\n'))
}

impl Body {
    pub fn of_file(file: &str) -> Self {
        Self { file: kept(file), ..Self::default() }
    }

    pub fn in_folder(folder: &str) -> Self {
        Self { folder: folder.to_owned(), ..Self::default() }
    }

    /// A command's output, of which the last lines are kept.
    pub fn tail(text: &str) -> Self {
        let text = output::trimmed(text);
        let mut body = Self { keep: End::Last, ..Self::default() };
        body.extend(&Kind::Output, text.rsplit('\n'), count_lines(text));
        body.entries.reverse();
        body
    }

    pub fn push_text(&mut self, kind: Kind, text: &str) {
        self.extend(&kind, text.split('\n'), count_lines(text));
    }

    fn extend<'a>(&mut self, kind: &Kind, mut lines: impl Iterator<Item = &'a str>, count: usize) {
        let total = self.total + count;
        while self.total < total && !self.is_full() {
            self.push(kind.clone(), lines.next().unwrap_or_default());
        }
        self.total = total;
    }

    pub fn push(&mut self, kind: Kind, line: &str) {
        self.total += 1;
        if !self.is_full() {
            let text =
                if kind == Kind::Output { with_ellipsis(output::window(line, MAX_LINE_BYTES)) } else { kept(line) };
            self.bytes += text.len();
            self.entries.push(Entry { kind, text });
        }
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() >= INSPECT_LINES || self.bytes >= MAX_BODY_BYTES
    }
}
