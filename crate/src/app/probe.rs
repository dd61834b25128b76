//! `dshline --keys`: shows what the terminal sends for each key, and how that is read.

use std::collections::BTreeMap;

use super::Output;
use crate::features::QUIT;
use crate::keys::{Decoder, Event};
use crate::protocol::Millis;
use crate::protocol::host::{Effect, Input, Size};
use crate::screen::{Painter, Palette, Surface};
use crate::strings::Language;
use crate::strings::help as strings;
use crate::text::{Line, Role};

const MAX_SHOWN_BYTES: usize = 64;

pub struct KeyProbe {
    decoder: Decoder,
    painter: Painter,
    /// Bytes that have not made an event yet.
    unread: Vec<u8>,
    rows: Vec<Line>,
    finished: bool,
}

impl KeyProbe {
    pub fn new(size: Size, env: &BTreeMap<String, String>) -> Self {
        Language::of_locale(env).speak();
        let mut painter = Painter::new(size, Palette::standard());
        painter.acquire();
        let rows = vec![Line::plain(strings::probe_intro())];
        KeyProbe { decoder: Decoder::default(), painter, unread: Vec::new(), rows, finished: false }
    }

    pub fn keys(&mut self, now: Millis, bytes: &[u8]) {
        self.unread.extend(bytes.iter().take(MAX_SHOWN_BYTES.saturating_sub(self.unread.len())));
        let events = self.decoder.feed(now, bytes);
        self.describe(&events);
    }

    pub fn input(&mut self, input: &Input) {
        self.finished |= *input == Input::Quit;
    }

    pub fn frame(&mut self, now: Millis) -> Output {
        let events = self.decoder.wake(now);
        self.describe(&events);
        let rows = std::mem::take(&mut self.rows);
        let mut effects = Vec::new();
        if self.finished {
            self.painter.release(&rows);
            effects.push(Effect::Exit(0));
        } else {
            self.painter.paint(&rows, Surface::default());
        }
        Output { bytes: self.painter.take_output(), effects, wake_at: self.decoder.wake_at() }
    }

    fn describe(&mut self, events: &[Event]) {
        if self.unread.is_empty() || events.is_empty() && self.decoder.wake_at().is_some() {
            return;
        }
        let name = |event: &Event| match event {
            Event::Key(key) => key.to_string(),
            Event::Paste(text) => strings::probe_paste(text.len()),
            _ => strings::probe_reply(),
        };
        let reading = if events.is_empty() {
            strings::probe_nothing()
        } else {
            events.iter().map(name).collect::<Vec<_>>().join(" ")
        };
        let sent = std::mem::take(&mut self.unread).escape_ascii().to_string();
        self.rows.push(Line::styled(sent, Role::Muted).padded(24).with(format!(" {reading}"), Role::Text));
        self.finished |= events.contains(&Event::Key(QUIT));
    }
}
