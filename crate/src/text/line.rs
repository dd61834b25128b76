//! One line of styled text. Nothing in it can act on a terminal.

use std::ops::Range;
use std::rc::Rc;

use super::measure::fitting;
use super::{Role, Style, TAB_WIDTH, safe, width};

/// Terminals drop links much longer than this.
const MAX_LINK_BYTES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Run {
    end: usize,
    style: Style,
    link: Option<Rc<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<'a> {
    pub text: &'a str,
    pub style: Style,
    pub link: Option<&'a Rc<str>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    text: String,
    runs: Vec<Run>,
    /// How many tabs the spaces at the start stand for.
    tabs: usize,
}

impl Line {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn styled(text: impl AsRef<str>, style: impl Into<Style>) -> Self {
        Self::new().with(text, style)
    }

    pub fn plain(text: impl AsRef<str>) -> Self {
        Self::styled(text, Role::Text)
    }

    pub fn with(mut self, text: impl AsRef<str>, style: impl Into<Style>) -> Self {
        self.push(text, style);
        self
    }

    pub fn then(mut self, other: &Line) -> Self {
        self.append(other);
        self
    }

    pub fn push(&mut self, text: impl AsRef<str>, style: impl Into<Style>) {
        if self.is_empty() {
            self.tabs = text.as_ref().bytes().take_while(|&byte| byte == b'\t').count();
        }
        self.push_span(Span { text: &safe(text.as_ref()), style: style.into(), link: None });
    }

    /// Adds text that opens `url` when clicked. Callers decide which schemes may be opened.
    pub fn push_link(&mut self, text: impl AsRef<str>, style: impl Into<Style>, url: &Rc<str>) {
        let link = (url.len() <= MAX_LINK_BYTES && !url.contains(char::is_control)).then_some(url);
        self.push_span(Span { text: &safe(text.as_ref()), style: style.into(), link });
    }

    pub fn append(&mut self, other: &Line) {
        self.text.reserve(other.text.len());
        other.spans().for_each(|span| self.push_span(span));
    }

    fn push_span(&mut self, Span { text, style, link }: Span) {
        if text.is_empty() {
            return;
        }
        self.text.push_str(text);
        let end = self.text.len();
        match self.runs.last_mut() {
            Some(last) if last.style == style && last.link.as_ref() == link => last.end = end,
            _ => self.runs.push(Run { end, style, link: link.cloned() }),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn width(&self) -> usize {
        width(&self.text)
    }

    pub fn fits(&self, columns: usize) -> bool {
        self.overflow(columns).is_none()
    }

    /// The tabs that the line began with, and the spans after them.
    pub fn tabs_and_rest(&self) -> (usize, impl Iterator<Item = Span<'_>>) {
        (self.tabs, self.spans_in(self.tabs * TAB_WIDTH..self.text.len()))
    }

    pub fn spans(&self) -> impl Iterator<Item = Span<'_>> {
        self.spans_in(0..self.text.len())
    }

    /// The spans of a byte range of [`Line::text`].
    pub fn spans_in(&self, Range { mut start, end }: Range<usize>) -> impl Iterator<Item = Span<'_>> {
        let first = self.runs.partition_point(|run| run.end <= start);
        self.runs[first..].iter().map_while(move |run| {
            let from = std::mem::replace(&mut start, run.end);
            (from < end).then(|| Span {
                text: &self.text[from..run.end.min(end)],
                style: run.style,
                link: run.link.as_ref(),
            })
        })
    }

    /// A copy of a byte range of [`Line::text`].
    pub fn slice(&self, range: Range<usize>) -> Line {
        let mut part = Line { text: String::with_capacity(range.len()), ..Line::default() };
        self.spans_in(range).for_each(|span| part.push_span(span));
        part
    }

    pub fn restyled(&self, change: impl Fn(Style) -> Style) -> Line {
        let mut line = Line::new();
        self.spans().for_each(|span| line.push_span(Span { style: change(span.style), ..span }));
        line
    }

    /// As much as fits in `columns`.
    pub fn clipped(mut self, columns: usize) -> Line {
        if let Some(end) = self.overflow(columns) {
            self = self.slice(0..end);
        }
        self
    }

    pub fn trimmed(self) -> Line {
        let end = self.text.trim_end_matches(' ').len();
        if end == self.text.len() { self } else { self.slice(0..end) }
    }

    /// Fits `columns`, with an ellipsis where something was cut.
    pub fn truncated(self, columns: usize) -> Line {
        if columns == 0 || self.fits(columns) {
            return self.clipped(columns);
        }
        let kept = self.clipped(columns - 1);
        let style = kept.runs.last().map(|run| run.style).unwrap_or_default();
        kept.with("…", style)
    }

    /// Filled with spaces to at least `columns`.
    pub fn padded(self, columns: usize) -> Line {
        let missing = columns.saturating_sub(self.width());
        self.with(" ".repeat(missing), Role::Text)
    }

    /// The byte offset of the first cluster that does not fit in `columns`.
    fn overflow(&self, columns: usize) -> Option<usize> {
        if self.text.len() <= columns {
            return None;
        }
        Some(fitting(&self.text, columns).0).filter(|&end| end < self.text.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_never_splits_a_wide_character() {
        assert_eq!(Line::plain("你好世界").truncated(6).text(), "你好…");
        assert_eq!(Line::plain("你好世界").truncated(8).text(), "你好世界");
        assert_eq!(Line::plain("你好").truncated(0).text(), "");
    }

    #[test]
    fn a_slice_keeps_its_styles() {
        let line = Line::plain("ab").with("cd", Role::Error).with("ef", Role::Text);
        assert_eq!(line.slice(1..3), Line::plain("b").with("c", Role::Error));
    }

    #[test]
    fn a_link_that_holds_a_control_is_plain_text() {
        let mut line = Line::new();
        line.push_link("here", Role::Link, &Rc::from("https://example.com/\x07"));
        assert_eq!(line, Line::styled("here", Role::Link));
    }
}
