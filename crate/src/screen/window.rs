//! What the terminal does outside its grid: its title, its clipboard and its notifications.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::Painter;
use crate::text::Line;

impl Painter {
    pub fn set_title(&mut self, title: Line) {
        if title != self.title {
            self.title = title;
            self.write_title();
        }
    }

    pub(super) fn write_title(&mut self) {
        if !self.title.is_empty() {
            let title = self.title.text().to_owned();
            self.command("2;", &title);
        }
    }

    /// OSC 52 goes wherever the terminal is, so it works over SSH.
    pub fn copy(&mut self, text: &str) {
        self.command("52;c;", &STANDARD.encode(text));
    }

    /// A terminal without OSC 9 still has a bell.
    pub fn notify(&mut self, text: &Line) {
        self.command("9;", text.text());
        self.out.push_str(if self.is_active() { "\x07" } else { "" });
    }

    fn command(&mut self, code: &str, argument: &str) {
        if self.is_active() {
            self.out.extend(["\x1b]", code, argument, "\x1b\\"]);
        }
    }
}
