//! Styles the text inside a block: emphasis, code, links and images.

use std::ops::Range;
use std::rc::Rc;

use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd, TextMergeWithOffset};

use super::mask::{mask, unmask};
use super::url;
use crate::text::{Attrs, Line, Role, Style};

/// What the parser makes of masked source. Most pieces hold no markup, and are spared the cost of setting it up.
pub fn events(masked: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    let mut plain = (!masked.bytes().any(may_be_markup)).then(|| (Event::Text(masked.into()), 0..masked.len()));
    let mut parsed = plain.is_none().then(|| TextMergeWithOffset::new(parser(masked).into_offset_iter()));
    std::iter::from_fn(move || plain.take().or_else(|| parsed.as_mut()?.next()))
}

fn may_be_markup(byte: u8) -> bool {
    matches!(byte, ..b' ' | b'*' | b'_' | b'~' | b'`' | b']' | b'<' | b'&' | b'\\')
}

fn parser(masked: &str) -> Parser<'_> {
    Parser::new_ext(masked, Options::ENABLE_STRIKETHROUGH)
}

/// One line for each line of the source.
pub fn lines(source: &str, style: Style) -> Vec<Line> {
    let mut writer = Writer { done: Vec::new(), line: Line::new(), style, outer_styles: Vec::new(), links: Vec::new() };
    events(&mask(source)).for_each(|(event, _)| writer.event(event));
    writer.done.push(writer.line);
    writer.done
}

struct Link {
    destination: Rc<str>,
    title: String,
    /// Where the link's text starts in the current line.
    start: usize,
}

struct Writer {
    done: Vec<Line>,
    line: Line,
    style: Style,
    outer_styles: Vec<Style>,
    links: Vec<Link>,
}

impl Writer {
    fn event(&mut self, event: Event) {
        match event {
            Event::Text(text) | Event::InlineHtml(text) => self.text(&text, self.style),
            Event::Code(code) => self.text(&code, Role::Code.with(self.style.attrs)),
            Event::Start(tag) => {
                self.outer_styles.push(self.style);
                self.style = match tag {
                    Tag::Emphasis => self.style.with(Attrs::ITALIC),
                    Tag::Strong => self.style.with(Attrs::BOLD),
                    Tag::Strikethrough => self.style.with(Attrs::STRIKE),
                    Tag::Link { dest_url, title, .. } | Tag::Image { dest_url, title, .. } => {
                        self.start_link(&dest_url, &title)
                    }
                    _ => self.style,
                };
            }
            Event::End(tag) => {
                self.style = self.outer_styles.pop().unwrap_or(self.style);
                if matches!(tag, TagEnd::Link | TagEnd::Image) {
                    self.end_link();
                }
            }
            _ => {}
        }
    }

    fn text(&mut self, masked: &str, style: Style) {
        for (index, text) in unmask(masked).split('\n').enumerate() {
            if index > 0 {
                self.done.push(std::mem::take(&mut self.line));
            }
            match self.links.last() {
                Some(link) => push_linked(&mut self.line, text, style, &link.destination),
                None => self.text_with_addresses(text, style),
            }
        }
    }

    fn text_with_addresses(&mut self, text: &str, style: Style) {
        let link_style = if style.role == Role::Code { style } else { Role::Link.with(style.attrs) };
        let mut done = 0;
        for address in url::find(text) {
            self.line.push(&text[done..address.start], style);
            done = address.end;
            self.line.push_link(&text[address.clone()], link_style, &text[address].into());
        }
        self.line.push(&text[done..], style);
    }

    fn start_link(&mut self, destination: &CowStr, title: &CowStr) -> Style {
        let (destination, title) = (unmask(destination).into(), unmask(title).into_owned());
        self.links.push(Link { destination, title, start: self.line.text().len() });
        Role::Link.with(self.style.attrs)
    }

    /// The destination is shown, so that a link's text cannot disguise where it leads.
    fn end_link(&mut self) {
        let Some(Link { destination, title, start }) = self.links.pop() else { return };
        let label = self.line.text().get(start..);
        let (unlabelled, repeated) = (label == Some(""), label == Some(&destination));
        if unlabelled {
            push_linked(&mut self.line, &destination, Role::Link.into(), &destination);
        } else if !repeated && !destination.is_empty() {
            self.line.push(" (", Role::Muted);
            push_linked(&mut self.line, &destination, Role::Muted.into(), &destination);
            self.line.push(")", Role::Muted);
        }
        if !title.is_empty() {
            self.line.push(format!(" \"{title}\""), Role::Muted);
        }
    }
}

fn push_linked(line: &mut Line, text: &str, style: Style, destination: &Rc<str>) {
    match url::web_scheme(destination) {
        Some(_) => line.push_link(text, style, destination),
        None => line.push(text, style),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn source_that_is_spared_the_parser_is_text_to_it() {
        let signs: Vec<char> = (0..0x80).filter(|&byte| !may_be_markup(byte)).map(char::from).collect();
        for (a, b) in signs.iter().flat_map(|a| signs.iter().map(move |b| (a, b))) {
            let masked = mask(&format!("{a}{b} {a}x{b}\n{a}{b}"));
            let parsed: Vec<_> = TextMergeWithOffset::new(parser(&masked).into_offset_iter()).collect();
            assert_eq!(parsed[1..parsed.len() - 1], events(&masked).collect::<Vec<_>>());
        }
    }
}
