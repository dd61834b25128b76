//! An app that writes down each input before it acts on it, so that a panic's cause is in the file.

use serde_json::{Value, json};

use super::format::{FORMAT, KeptEvent, Step};
use super::secrets::Secrets;
use crate::app::{App, Output};
use crate::keys::Decoder;
use crate::protocol::{Millis, decode};

pub struct Recorder {
    app: App,
    decoder: Decoder,
    secrets: Secrets,
    write: Box<dyn FnMut(&str)>,
}

impl Recorder {
    /// `write` gets whole lines. The set-up and each input are stored as the host gave them.
    pub fn new(now: Millis, setup: Value, mut write: impl FnMut(&str) + 'static) -> serde_json::Result<Self> {
        write(&line(json!({ "dshlineRecording": FORMAT, "time": now, "setup": setup })));
        let app = App::new(now, decode(setup)?);
        Ok(Recorder { app, decoder: Decoder::default(), secrets: Secrets::default(), write: Box::new(write) })
    }

    pub fn keys(&mut self, now: Millis, bytes: &[u8]) {
        self.app.cx.set_now(now);
        for event in self.decoder.feed(now, bytes) {
            let stored = KeptEvent(self.secrets.event(&self.app.cx, &event));
            (self.write)(&line(json!([now, { "terminal": stored }])));
            Step::Terminal(event).apply(&mut self.app, now);
        }
    }

    pub fn input(&mut self, now: Millis, input: Value) -> serde_json::Result<()> {
        (self.write)(&line(json!([now, { "input": self.secrets.input(&input) }])));
        decode(input).map(|input| self.app.input(now, input))
    }

    pub fn frame(&mut self, now: Millis) -> Output {
        self.keys(now, &[]);
        (self.write)(&line(json!([now, "frame"])));
        let output = self.app.frame(now);
        Output { wake_at: output.wake_at.into_iter().chain(self.decoder.wake_at()).min(), ..output }
    }
}

fn line(value: Value) -> String {
    format!("{value}\n")
}
