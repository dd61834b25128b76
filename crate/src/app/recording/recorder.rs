//! An app that writes down each input before it acts on it, so that a panic's cause is in the file.

use serde::Serialize;
use serde_json::json;

use super::format::{FORMAT, Header, Step};
use super::secrets::Secrets;
use crate::app::{App, Output};
use crate::keys::Decoder;
use crate::protocol::Millis;
use crate::protocol::host::{Input, Setup};

pub struct Recorder {
    app: App,
    decoder: Decoder,
    secrets: Secrets,
    write: Box<dyn FnMut(&str)>,
}

impl Recorder {
    /// `write` gets whole lines.
    pub fn new(now: Millis, setup: Setup, mut write: impl FnMut(&str) + 'static) -> Self {
        let header = Header { dshline_recording: FORMAT, time: now, setup };
        write(&line(&header));
        let app = App::new(now, header.setup);
        Recorder { app, decoder: Decoder::default(), secrets: Secrets::default(), write: Box::new(write) }
    }

    pub fn keys(&mut self, now: Millis, bytes: &[u8]) {
        self.app.cx.set_now(now);
        for event in self.decoder.feed(now, bytes) {
            let stored = Step::Terminal(self.secrets.event(&self.app.cx, &event));
            (self.write)(&line(&(now, stored)));
            Step::Terminal(event).apply(&mut self.app, now);
        }
    }

    pub fn input(&mut self, now: Millis, input: Input) {
        (self.write)(&line(&(now, json!({ "input": self.secrets.input(&input) }))));
        self.app.input(now, input);
    }

    pub fn frame(&mut self, now: Millis) -> Output {
        self.keys(now, &[]);
        (self.write)(&line(&(now, Step::Frame)));
        let output = self.app.frame(now);
        Output { wake_at: output.wake_at.into_iter().chain(self.decoder.wake_at()).min(), ..output }
    }
}

fn line(value: &impl Serialize) -> String {
    format!("{}\n", json!(value))
}
