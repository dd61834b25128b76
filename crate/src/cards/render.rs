//! Styling the lines of a body that are about to be shown.

use std::rc::Rc;

use super::body::{Entry, Kind, clip};
use super::emphasis::Pairing;
use super::layout::{Breaks, Item};
use super::{emphasis, output};
use crate::highlight::Highlighter;
use crate::text::{Line, Role, Style, TAB_WIDTH, path, width};

/// Styles lines in order, since each may depend on those before it.
pub struct Renderer {
    /// The most of one line's source that is read.
    bytes: usize,
    digits: usize,
    folder: String,
    highlighter: Highlighter,
    pen: Style,
    pairing: Pairing,
}

/// The first `count` entries, with code highlighted as in `file`.
pub fn items(entries: &[Entry], file: &str, folder: &str, count: usize, bytes: usize) -> Vec<Item> {
    let count = count.min(entries.len());
    let mut renderer = Renderer::new(&entries[..count], file, folder, bytes);
    (0..count).map(|at| renderer.item(entries, at)).collect()
}

/// The text with each tab widened to the next stop, given the column where it starts.
pub fn expand_tabs(text: &str, mut column: usize) -> String {
    let mut expanded = String::with_capacity(text.len());
    let mut pieces = text.split('\t').peekable();
    while let Some(piece) = pieces.next() {
        expanded.push_str(piece);
        if pieces.peek().is_some() {
            let spaces = TAB_WIDTH - (column + width(piece)) % TAB_WIDTH;
            expanded.extend(std::iter::repeat_n(' ', spaces));
            column = 0;
        }
    }
    expanded
}

impl Renderer {
    pub fn new(shown: &[Entry], file: &str, folder: &str, bytes: usize) -> Self {
        let numbers = shown.iter().filter_map(|entry| match entry.kind {
            Kind::Code(number) | Kind::Match(number) => Some(number),
            _ => None,
        });
        let (digits, highlighter) = (numbers.max().unwrap_or(0).to_string().len(), Highlighter::for_path(file));
        Renderer {
            bytes,
            digits,
            folder: folder.to_owned(),
            highlighter,
            pen: Style::default(),
            pairing: Pairing::default(),
        }
    }

    pub fn item(&mut self, entries: &[Entry], at: usize) -> Item {
        let Entry { kind, text } = &entries[at];
        let (source, partial) =
            if *kind == Kind::Output { output::window(text, self.bytes) } else { clip(text, self.bytes) };
        let code = || expand_tabs(source.strip_suffix('\r').unwrap_or(source), 0);
        let numbered = |number| Line::styled(format!("{number:>0$}  ", self.digits), Role::Muted);
        let (gutter, text) = match kind {
            Kind::Output | Kind::Prose => (Line::new(), output::line(source, &mut self.pen, Role::Muted)),
            Kind::Error => (Line::new(), output::line(source, &mut self.pen, Role::Error)),
            Kind::Path => (Line::new(), self.file(source, Role::Muted.into())),
            Kind::Heading => {
                self.highlighter = Highlighter::for_path(source);
                (Line::new(), self.file(source, Role::Text.bold()))
            }
            Kind::Code(number) => (numbered(number), self.highlight(&code(), kind, partial)),
            Kind::Match(number) => (numbered(number), self.highlight(code().trim_start(), kind, partial)),
            Kind::Source(url) => (Line::styled("• ", Role::Muted), link(source, url)),
            Kind::Snippet => (Line::plain("  "), output::line(source, &mut Style::default(), Role::Muted)),
            Kind::Context => (Line::plain("  "), Line::styled(code(), Role::Muted)),
            Kind::Removed | Kind::Added => return self.pairing.item(entries, at, self.bytes),
            Kind::Created => (emphasis::sign(kind), self.highlight(&code(), kind, partial)),
            Kind::Gap => (Line::new(), Line::styled("⋮", Role::Muted)),
        };
        let prose = matches!(kind, Kind::Prose | Kind::Error | Kind::Snippet | Kind::Source(_));
        Item { gutter, text, breaks: if prose { Breaks::AtWords } else { Breaks::AtEdge }, focus: 0, partial }
    }

    fn file(&self, name: &str, style: Style) -> Line {
        if self.folder.is_empty() {
            return Line::styled(name, style);
        }
        let mut line = Line::new();
        line.push_link(name, style, &path::file_url(name, &self.folder));
        line
    }

    fn highlight(&mut self, code: &str, kind: &Kind, partial: bool) -> Line {
        // What such a line opens may close in text that is not seen.
        let isolated = partial || matches!(kind, Kind::Match(_));
        if isolated { self.highlighter.clone().line(code) } else { self.highlighter.line(code) }
    }
}

/// The address is always shown, since a page chooses its own title.
fn link(title: &str, url: &str) -> Line {
    let mut line = if title.is_empty() { Line::new() } else { Line::plain(title).with("  ", Role::Text) };
    let web = url
        .split_once("://")
        .is_some_and(|(scheme, _)| ["http", "https"].iter().any(|web| scheme.eq_ignore_ascii_case(web)));
    if web {
        line.push_link(url, Role::Link, &Rc::from(url));
    } else {
        line.push(url, Role::Muted);
    }
    line
}
