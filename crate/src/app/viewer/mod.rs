//! The reader inside an exported page. It takes inputs and makes frames as the app does, and has no effects.

mod drawing;
mod reader;
mod search;

pub(crate) use drawing::{Extent, draw};

use self::reader::Reader;
use super::Output;
use crate::flow::Cx;
use crate::keys::{Decoder, Event};
use crate::protocol::Millis;
use crate::protocol::export::ExportedConversation;
use crate::protocol::host::{Input, Launch, Setup, Size, ViewKind};
use crate::protocol::session::Target;
use crate::strings::export as strings;

pub struct Viewer {
    cx: Cx,
    decoder: Decoder,
    reader: Reader,
}

impl Viewer {
    pub fn new(size: Size, locale: String, ExportedConversation { title, cwd, items }: ExportedConversation) -> Self {
        let setup = Setup {
            launch: Launch { cwd, open: Target::New, message: None, command: String::new(), demo: false },
            view: ViewKind::Tab,
            size,
            version: String::new(),
            nonce: String::new(),
            env: [("LANG".to_owned(), locale)].into(),
            unsent: None,
            settings: None,
        };
        let cx = Cx::new(0, setup, |_, _| {});
        cx.painter().acquire();
        let reader = Reader::new(cx.clone(), title.unwrap_or_else(strings::untitled), &items);
        Viewer { cx, decoder: Decoder::default(), reader }
    }

    pub fn keys(&mut self, now: Millis, bytes: &[u8]) {
        for event in self.decoder.feed(now, bytes) {
            match event {
                Event::Key(key) => self.reader.key(key),
                Event::Paste(text) => self.reader.paste(&text),
                _ => {}
            }
        }
    }

    pub fn input(&mut self, now: Millis, input: &Input) {
        if let Input::Resize(size) = input {
            self.cx.painter().resize(now, *size);
            self.cx.painter().clear(&[]);
            self.reader.redraw();
        }
    }

    pub fn frame(&mut self, now: Millis) -> Output {
        self.keys(now, &[]);
        let surface = self.reader.draw(self.cx.size());
        let mut painter = self.cx.painter();
        painter.paint(&[], surface);
        Output { bytes: painter.take_output(), effects: Vec::new(), wake_at: self.decoder.wake_at() }
    }
}
