//! Which block is open, and what each source line does to it.

use super::code::Code;
use super::page::{Out, Page};
use super::prose::Prose;
use super::syntax::{self, Kind, SPACES, Scanned};
use super::table::{self, Table};
use crate::text::{Attrs, Line, Role, Style};

/// A line this long is prose or code: it is no longer held back as a possible table row, rule or fence.
pub const MAX_HELD_BYTES: usize = 8192;

#[derive(Clone, Default)]
enum Block {
    #[default]
    None,
    Paragraph(Prose),
    Heading(Prose),
    Code(Code),
    Table(Table),
}

#[derive(Default)]
pub struct Blocks {
    page: Page,
    open: Block,
    /// The paragraph's latest line, until the next shows whether it heads a table or is underlined.
    held: Option<String>,
}

impl Blocks {
    /// Takes a whole line.
    pub fn line(&mut self, line: &str, out: &mut Out) {
        self.read(line, out);
        if matches!(self.open, Block::Heading(_)) {
            self.close(out);
        }
    }

    fn read(&mut self, line: &str, out: &mut Out) {
        let line = self.scan(line);
        if self.reinterpret_held(&line, out) {
            return;
        }
        self.release_held(out);
        let (continues, is_text) = (self.continues(&line), self.is_paragraph_text(&line));
        match (&mut self.open, line.kind) {
            (Block::Code(code), Kind::Code) => code.line(line.text, &mut self.page, out),
            (Block::Code(code), Kind::Indented) if continues => code.line(line.text, &mut self.page, out),
            (Block::Code(code), Kind::Blank) if continues => code.defer_blank_line(),
            (Block::Table(table), Kind::Text | Kind::Indented) if line.opened.is_empty() && line.text.contains('|') => {
                table.push(line.text);
            }
            (_, Kind::Code | Kind::ClosingFence) => self.close(out),
            _ if is_text => {
                self.open_paragraph(&line, out);
                self.held = Some(line.text.trim_start_matches(SPACES).to_owned());
            }
            _ => self.start_block(&line, out),
        }
    }

    /// Takes the start of a long line if that is sure to be prose; the rest then goes to [`Blocks::flow`].
    pub fn begin_prose(&mut self, head: &str, out: &mut Out) -> bool {
        let line = self.scan(head);
        let in_doubt = match line.kind {
            Kind::Heading(_) => false,
            Kind::Blank | Kind::Rule | Kind::OpeningFence(_) => true,
            _ if self.is_paragraph_text(&line) => {
                matches!(self.open, Block::Table(_)) || table::may_be_row(line.text) || may_be_underline(line.text)
            }
            _ => return false,
        };
        if in_doubt && head.len() < MAX_HELD_BYTES {
            return false;
        }
        self.release_held(out);
        if let Kind::Heading(level) = line.kind {
            self.enter(&line, out);
            self.heading(level, line.text, out);
        } else {
            self.open_paragraph(&line, out);
            self.flow(line.text.trim_start_matches(SPACES), out);
        }
        true
    }

    pub fn flow(&mut self, text: &str, out: &mut Out) {
        if let Block::Paragraph(prose) | Block::Heading(prose) = &mut self.open {
            prose.push(text, &mut self.page, out);
        }
    }

    pub fn end_prose_line(&mut self, out: &mut Out) {
        match &mut self.open {
            Block::Paragraph(prose) => prose.end_line(&mut self.page, out),
            _ => self.close(out),
        }
    }

    /// Sees part of the next line early, which is usually enough to let the held one go.
    pub fn glimpse(&mut self, text: &str, out: &mut Out) {
        if self.held.is_some() && !may_be_underline(text) {
            self.release_held(out);
        }
    }

    pub fn close(&mut self, out: &mut Out) {
        self.release_held(out);
        match std::mem::take(&mut self.open) {
            Block::None => {}
            Block::Paragraph(prose) | Block::Heading(prose) => prose.finish(&mut self.page, out),
            Block::Code(_) => Code::finish(&mut self.page, out),
            Block::Table(table) => table.finish(&mut self.page, out),
        }
        self.page.show_markers(out);
    }

    /// Draws what is unsettled, on a copy, as it will most likely look once `partial` and its block are complete.
    pub fn preview(&self, partial: &str, max_rows: usize, out: &mut Out) {
        let open = match &self.open {
            Block::Table(table) => Block::Table(table.last_rows(max_rows)),
            other => other.clone(),
        };
        let mut copy = Self { page: self.page.clone(), open, held: self.held.clone() };
        // Markers alone could still become several things, and showing each in turn would flicker.
        if !partial.chars().all(|c| is_underline_part(c) || "`~*_#".contains(c)) {
            copy.read(partial, out);
        }
        match copy.held.take() {
            Some(header) if header.starts_with('|') => copy.start_table(&header, Vec::new(), out),
            Some(text) => copy.flow(&text, out),
            None => {}
        }
        match copy.open {
            Block::Paragraph(prose) | Block::Heading(prose) => prose.preview(&mut copy.page, out),
            Block::Code(_) => {}
            _ => copy.close(out),
        }
    }

    fn scan<'a>(&self, line: &'a str) -> Scanned<'a> {
        let fence = if let Block::Code(code) = &self.open { code.fence } else { None };
        syntax::scan(line, self.page.containers(), fence)
    }

    fn continues(&self, line: &Scanned) -> bool {
        line.kept == self.page.depth() && line.opened.is_empty()
    }

    fn in_paragraph(&self, line: &Scanned) -> bool {
        matches!(self.open, Block::Paragraph(_)) && line.opened.is_empty()
    }

    fn is_paragraph_text(&self, line: &Scanned) -> bool {
        line.kind == Kind::Text || line.kind == Kind::Indented && self.in_paragraph(line)
    }

    fn enter(&mut self, line: &Scanned, out: &mut Out) {
        self.close(out);
        self.page.enter(line.kept, &line.opened);
    }

    fn open_paragraph(&mut self, line: &Scanned, out: &mut Out) {
        if !self.in_paragraph(line) {
            self.enter(line, out);
            self.open = Block::Paragraph(Prose::new(Role::Text.into()));
        }
    }

    fn start_block(&mut self, line: &Scanned, out: &mut Out) {
        self.enter(line, out);
        match line.kind {
            Kind::Heading(level) => self.heading(level, syntax::title(line.text), out),
            Kind::Rule => self.page.row(Line::styled("─".repeat(self.page.room(out)), Role::Border), out),
            Kind::OpeningFence(fence) => {
                self.open = Block::Code(Code::start(Some(fence), line.text, &mut self.page, out));
            }
            Kind::Indented => {
                let mut code = Code::start(None, "", &mut self.page, out);
                code.line(line.text, &mut self.page, out);
                self.open = Block::Code(code);
            }
            _ if line.opened.is_empty() => self.page.gap(),
            _ => self.page.show_markers(out),
        }
    }

    fn heading(&mut self, level: usize, text: &str, out: &mut Out) {
        self.open = Block::Heading(Prose::new(heading_style(level)));
        self.flow(text, out);
    }

    fn start_table(&mut self, header: &str, alignments: Vec<pulldown_cmark::Alignment>, out: &mut Out) {
        if let Block::Paragraph(prose) = std::mem::replace(&mut self.open, Block::Table(Table::new(header, alignments)))
            && !prose.is_new()
        {
            prose.finish(&mut self.page, out);
            self.page.gap();
        }
    }

    /// Makes the held line a table's header or a heading, if `line` says so.
    fn reinterpret_held(&mut self, line: &Scanned, out: &mut Out) -> bool {
        let eligible = line.opened.is_empty() && matches!(line.kind, Kind::Text | Kind::Rule | Kind::Indented);
        let Some(held) = self.held.take_if(|_| eligible) else { return false };
        let alone = self.continues(line) && matches!(&self.open, Block::Paragraph(prose) if prose.is_new());
        if let Some(alignments) = table::alignments(line.text).filter(|_| held.contains('|')) {
            self.start_table(&held, alignments, out);
        } else if let Some(level) = syntax::underline(line.text).filter(|_| alone) {
            self.heading(level, &held, out);
        } else {
            self.held = Some(held);
        }
        self.held.is_none()
    }

    fn release_held(&mut self, out: &mut Out) {
        if let Some(text) = self.held.take() {
            self.flow(&text, out);
            self.end_prose_line(out);
        }
    }
}

fn is_underline_part(c: char) -> bool {
    matches!(c, ' ' | '\t' | '>' | '|' | ':' | '-' | '=')
}

/// Whether this could be part of the line under a heading or a table's header.
fn may_be_underline(text: &str) -> bool {
    text.chars().all(is_underline_part)
}

fn heading_style(level: usize) -> Style {
    match level {
        1 => Role::Heading.with(Attrs::BOLD | Attrs::UNDERLINE),
        2 | 3 => Role::Heading.bold(),
        _ => Role::Text.bold(),
    }
}
