//! Harness's spelling of a file in a prompt: `@path`, or `@"path with spaces"`.

use std::ops::Range;

use crate::editor::Editor;

/// How far back from the cursor a mention may begin.
const MAX_BYTES: usize = 256;

#[derive(Clone, PartialEq, Eq)]
pub struct Token {
    /// From the `@` to the cursor.
    pub range: Range<usize>,
    pub query: String,
}

impl Token {
    pub fn at_cursor(editor: &Editor) -> Option<Token> {
        let cursor = editor.cursor();
        let before = editor.slice(cursor.saturating_sub(MAX_BYTES)..cursor);
        // An address such as me@example.com is no mention. Chinese puts no space before one.
        let begins_word = |at: usize| match before[..at].chars().next_back() {
            Some(c) => c.is_whitespace() || !c.is_ascii(),
            None => before.len() == cursor,
        };
        let (start, query) = before.rmatch_indices('@').filter(|&(at, _)| begins_word(at)).find_map(|(at, _)| {
            let typed = &before[at + 1..];
            match typed.strip_prefix('"') {
                Some(quoted) => (!quoted.contains(['"', '\n'])).then_some((at, quoted)),
                None => (!typed.contains(char::is_whitespace)).then_some((at, typed)),
            }
        })?;
        Some(Token { range: cursor - (before.len() - start)..cursor, query: query.to_owned() })
    }
}

pub fn can_spell(path: &str) -> bool {
    !path.contains(|c: char| c.is_control() || c == '"')
}

/// A folder's quote stays open, so that completion can go on inside it.
pub fn spell(path: &str) -> String {
    match (path.contains(char::is_whitespace), path.ends_with('/')) {
        (false, _) => format!("@{path}"),
        (true, true) => format!("@\"{path}"),
        (true, false) => format!("@\"{path}\""),
    }
}
