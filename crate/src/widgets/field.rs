//! One line of input inside an overlay, with the composer's editing keys.

use crate::editor::{Edit, Editor};
use crate::keys::Key;
use crate::protocol::host::Size;
use crate::screen::{Position, Surface};
use crate::text::Line;

#[derive(Default)]
pub struct Field {
    editor: Editor,
    masked: bool,
}

impl Field {
    pub fn masked() -> Self {
        Field { masked: true, ..Field::default() }
    }

    pub fn text(&self) -> String {
        self.editor.text()
    }

    pub fn is_empty(&self) -> bool {
        self.editor.is_empty()
    }

    pub fn set_text(&mut self, text: &str) {
        self.editor.load(text);
    }

    pub fn key(&mut self, key: Key) {
        if let Some(edit) = Edit::for_key(key).filter(|edit| *edit != Edit::Insert('\n')) {
            self.editor.apply(edit);
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.editor.paste(text.trim_matches('\n'));
    }

    pub fn draw(&mut self, size: Size) -> Surface {
        if self.masked {
            let text = self.text();
            let dots = |text: &str| text.chars().count().min(size.columns.saturating_sub(1));
            let caret = Position { row: 0, column: dots(&text[..self.editor.cursor()]) };
            return Surface { rows: vec![Line::plain("•".repeat(dots(&text)))], caret: Some(caret) };
        }
        let view = self.editor.view(size.columns.max(1), size.rows.max(1));
        Surface { rows: view.rows, caret: Some(Position { row: view.cursor.0, column: view.cursor.1 }) }
    }
}
