//! Links the names of files in a reply. Only a file that a tool has read or changed is known to exist.

use std::rc::Rc;

use crate::protocol::tool::ResultView;
use crate::text::{Line, Role, Span, path};

const KEPT_FILES: usize = 200;

/// Their URLs, oldest first.
#[derive(Default)]
pub struct Files(Vec<Rc<str>>);

impl Files {
    pub fn note(&mut self, result: &ResultView, cwd: &str) {
        let mut add = |file: &str| {
            let url = path::file_url(file, cwd);
            self.0.retain(|other| *other != url);
            self.0.push(url);
            self.0.drain(..self.0.len().saturating_sub(KEPT_FILES));
        };
        match result {
            ResultView::Read { path, .. } => add(path),
            ResultView::Diff { diffs } => diffs.iter().for_each(|diff| add(&diff.path)),
            _ => {}
        }
    }

    /// For inline code that ends the path of exactly one file: `src/auth.ts`, or `auth.ts:12`.
    fn url(&self, span: &Span) -> Option<&Rc<str>> {
        let name = span.text.split(':').next().filter(|_| span.style.role == Role::Code && span.link.is_none())?;
        let url = path::file_url(name.trim_start_matches("./"), "");
        let ending = url.strip_prefix("file://")?;
        let mut named = self.0.iter().filter(|known| known.ends_with(ending));
        named.next().filter(|_| named.next().is_none())
    }

    pub fn link(&self, row: &mut Line) {
        if self.0.is_empty() || row.spans().all(|span| self.url(&span).is_none()) {
            return;
        }
        let mut linked = Line::new();
        for span in row.spans() {
            match self.url(&span).or(span.link) {
                Some(url) => linked.push_link(span.text, span.style, url),
                None => linked.push(span.text, span.style),
            }
        }
        *row = linked;
    }
}
