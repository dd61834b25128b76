//! Tags, in HTML and XML and as JSX elements.

use crate::highlight::Highlighter;
use crate::highlight::language::is_name_byte;
use crate::highlight::lexer::opener;
use crate::highlight::scan::{Frame, Scan, span};
use crate::text::Role;

/// A tag, by what follows its `>`.
#[derive(Clone, Copy)]
pub enum Tag {
    Plain,
    Element,
    /// Code in a language, up to a closing tag.
    Embedding(&'static str, &'static str),
}

const EMBEDDINGS: [(&str, &str); 2] = [("ts", "</script"), ("css", "</style")];

fn name_length(text: &str) -> usize {
    span(text, |byte| is_name_byte(byte) || b"-:.".contains(&byte))
}

fn open_tag(scan: &mut Scan, tag: Tag) -> bool {
    scan.open(1 + usize::from(b"/!?".contains(&scan.peek(1))), Role::Muted, Frame::Tag(tag));
    scan.take(name_length(scan.rest()), Role::Keyword)
}

pub fn html(scan: &mut Scan) -> bool {
    let rest = scan.rest();
    match scan.peek(0) {
        _ if opener(scan) => true,
        b'<' if scan.peek(1).is_ascii_alphabetic() || b"/!?".contains(&scan.peek(1)) => {
            let name = &rest[1..1 + name_length(&rest[1..])];
            let embedding = EMBEDDINGS.iter().find(|(_, close)| close[2..].eq_ignore_ascii_case(name));
            open_tag(scan, embedding.map_or(Tag::Plain, |&(language, close)| Tag::Embedding(language, close)))
        }
        _ => scan.take(span(rest, |byte| byte != b'<').max(1), Role::Text),
    }
}

/// Opens a JSX element where a value may start, unless the bracket holds type parameters.
pub fn element(scan: &mut Scan) -> bool {
    if scan.peek(0) != b'<' || scan.state.after_value || scan.previous() == b'<' {
        return false;
    }
    let after = &scan.rest()[1..];
    let (name, after) = after.split_at(name_length(after));
    let generic =
        after.starts_with(',') || after.starts_with(" extends ") || name.len() == 1 && after.starts_with(">(");
    (scan.peek(1).is_ascii_alphabetic() || scan.peek(1) == b'>') && !generic && open_tag(scan, Tag::Element)
}

pub fn inside_tag(scan: &mut Scan, tag: Tag) -> bool {
    let rest = scan.rest();
    match (scan.peek(0), tag) {
        (b'/' | b'?', _) if scan.peek(1) == b'>' => scan.close(2, Role::Muted),
        (b'>', Tag::Plain) => scan.close(1, Role::Muted),
        (b'>', Tag::Element) => scan.close(1, Role::Muted) && scan.open(0, Role::Text, Frame::Children),
        (b'>', Tag::Embedding(language, close)) => {
            let embedded = Frame::Embedded(Box::new(Highlighter::for_language(language)), close);
            scan.close(1, Role::Muted) && scan.open(0, Role::Text, embedded)
        }
        (b'"' | b'\'', _) => scan.open_fenced(1, Role::String, &rest[..1]),
        (b'{', Tag::Element) => scan.open_hole(1),
        (first, _) if is_name_byte(first) => scan.take(name_length(rest), Role::Function),
        _ => scan.take(1, Role::Text),
    }
}

pub fn children(scan: &mut Scan) -> bool {
    match scan.peek(0) {
        b'{' => scan.open_hole(1),
        b'<' if scan.peek(1) == b'/' => scan.close(0, Role::Text) && open_tag(scan, Tag::Plain),
        b'<' => open_tag(scan, Tag::Element),
        _ => scan.take(span(scan.rest(), |byte| !b"{<".contains(&byte)), Role::Text),
    }
}
