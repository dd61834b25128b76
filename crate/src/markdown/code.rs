//! Code blocks. Lines get no margin and no wrapping, so that what is copied is what was written.

use super::page::{Out, Page, trim_end};
use super::syntax::Fence;
use crate::highlight::Highlighter;
use crate::text::{Line, Role, wrap};

#[derive(Clone)]
pub struct Code {
    /// Absent in an indented block.
    pub fence: Option<Fence>,
    highlighter: Highlighter,
    deferred_blank_lines: usize,
}

impl Code {
    pub fn start(fence: Option<Fence>, info: &str, page: &mut Page, out: &mut Out) -> Self {
        edge(&format!("╭─ {info}"), page, out);
        let language = info.split([' ', '\t', ',', ':', '{']).next().unwrap_or_default();
        Self { fence, highlighter: Highlighter::for_language(language), deferred_blank_lines: 0 }
    }

    pub fn line(&mut self, text: &str, page: &mut Page, out: &mut Out) {
        for _ in 0..std::mem::take(&mut self.deferred_blank_lines) {
            page.verbatim(Line::new(), out);
        }
        page.verbatim(self.highlighter.line(text), out);
    }

    /// A blank line belongs to an indented block only if more code follows.
    pub fn defer_blank_line(&mut self) {
        self.deferred_blank_lines += 1;
    }

    pub fn finish(page: &mut Page, out: &mut Out) {
        edge("╰─", page, out);
    }
}

fn edge(text: &str, page: &mut Page, out: &mut Out) {
    for row in wrap(&trim_end(Line::styled(text, Role::Muted)), out.columns) {
        page.verbatim(row.truncated(out.columns), out);
    }
}
