//! Syntax colouring, a line at a time: one lexer, a table for each language, and a few rules that no table can say.

mod language;
mod languages;
mod lexer;
mod quirks;
mod scan;

use crate::text::Line;
use language::Grammar;
use scan::{Scan, State};

/// Styles consecutive lines of one text. A clone carries on from the same place.
#[derive(Clone, Default)]
pub struct Highlighter {
    grammar: Option<&'static Grammar>,
    state: State,
}

impl Highlighter {
    /// For a name, alias or extension, as a code fence gives it. An unknown one styles nothing.
    pub fn for_language(name: &str) -> Self {
        let name = name.split([' ', ',', ':', '{', '}']).find(|word| !word.is_empty()).unwrap_or_default();
        Self { grammar: languages::named(name.trim_start_matches('.')), state: State::default() }
    }

    pub fn for_path(path: &str) -> Self {
        let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
        let grammar = languages::named(extension).or_else(|| languages::for_stem(stem));
        Self { grammar, state: State::default() }
    }

    /// Styles the next line, which holds no line break.
    pub fn line(&mut self, text: &str) -> Line {
        match self.grammar {
            Some(grammar) => lexer::line(Scan::new(text, grammar, &mut self.state)),
            None => Line::plain(text),
        }
    }
}
