//! Asks for one piece of text.

use super::{Field, Frame, Hint, Response, Widget, dismisses};
use crate::keys::Key;
use crate::protocol::host::Size;
use crate::screen::Surface;
use crate::strings::widgets as strings;
use crate::text::{Line, Role, paragraph};

pub struct TextDialog {
    title: String,
    question: String,
    field: Field,
    error: String,
    confidential: bool,
}

impl TextDialog {
    pub fn new(title: String, question: String) -> Self {
        TextDialog { title, question, field: Field::default(), error: String::new(), confidential: false }
    }

    pub fn secret(title: String, question: String) -> Self {
        TextDialog { field: Field::masked(), ..TextDialog::confidential(title, question) }
    }

    /// The text shows, but is not recorded.
    pub fn confidential(title: String, question: String) -> Self {
        TextDialog { confidential: true, ..TextDialog::new(title, question) }
    }

    pub fn filled(mut self, text: &str) -> Self {
        self.field.set_text(text);
        self
    }

    /// Says why the text was not accepted. It stays in the field.
    pub fn refuse(&mut self, error: String) {
        self.error = error;
    }
}

impl Widget for TextDialog {
    type Outcome = String;

    fn key(&mut self, key: Key) -> Response<String> {
        match key {
            Key::ENTER => return Response::Done(self.field.text()),
            _ if dismisses(key) => return Response::Dismissed,
            _ => self.field.key(key),
        }
        self.error.clear();
        Response::Pending
    }

    fn paste(&mut self, text: &str) {
        self.field.paste(text);
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn secret(&self) -> Option<String> {
        self.confidential.then(|| self.field.text())
    }

    fn draw(&mut self, size: Size) -> Surface {
        let frame = Frame::new(size);
        let Size { columns, rows } = frame.inner();
        let field = self.field.draw(Size { columns: columns.saturating_sub(2), rows: rows.div_ceil(2) });
        let mut error = paragraph(&self.error, Role::Error, columns);
        error.truncate(rows.saturating_sub(field.rows.len()));
        let mut question = paragraph(&self.question, Role::Text, columns);
        question.push(Line::new());
        question.truncate(rows.saturating_sub(field.rows.len() + error.len()));

        let mut body = Surface::from(question);
        body.append(field.indented(&Line::styled("› ", Role::Accent)));
        body.rows.extend(error);
        frame.around(
            &self.title,
            &[Hint::key(Key::ENTER, &strings::confirm()), Hint::key(Key::ESC, &strings::cancel())],
            body,
        )
    }
}
