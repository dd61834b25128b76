//! Chains the stages: bytes to tokens, Windows key events back to bytes, and text to keys or a paste.

use std::mem::take;

use super::Event;
use super::burst::Burst;
use super::scan::Token;
use super::stream::Stream;
use super::win32::{Press, Record};
use crate::protocol::Millis;

#[derive(Debug, Default)]
pub struct Decoder {
    terminal: Stream,
    console: Console,
}

impl Decoder {
    pub fn feed(&mut self, now: Millis, bytes: &[u8]) -> Vec<Event> {
        self.expire(now);
        self.terminal.feed(now, bytes, &mut |token| self.console.accept(now, token));
        take(&mut self.console.output.events)
    }

    /// When [`Decoder::wake`] must be called, if no bytes come first.
    pub fn wake_at(&self) -> Option<Millis> {
        let Console { spelled, output, .. } = &self.console;
        [self.terminal.wake_at(), spelled.wake_at(), output.burst.wake_at()].into_iter().flatten().min()
    }

    pub fn wake(&mut self, now: Millis) -> Vec<Event> {
        self.feed(now, &[])
    }

    fn expire(&mut self, now: Millis) {
        let Console { spelled, output, .. } = &mut self.console;
        output.burst.wake(now, &mut output.events);
        spelled.wake(now, &mut |token| output.accept(now, token));
        self.terminal.wake(now, &mut |token| output.accept(now, token));
    }
}

/// Undoes win32-input-mode, whose characters form a stream of their own, with pastes and replies in it.
#[derive(Debug, Default)]
struct Console {
    spelled: Stream,
    high_surrogate: Option<u16>,
    output: Output,
}

impl Console {
    fn accept(&mut self, now: Millis, token: Token) {
        match token {
            Token::Win32(record) => (0..record.repeat).for_each(|_| self.replay(now, record)),
            token => self.output.accept(now, token),
        }
    }

    fn replay(&mut self, now: Millis, record: Record) {
        let mut emit = |token: Token| self.output.accept(now, token);
        match record.press(&mut self.high_surrogate) {
            Some(Press::Char(c)) => self.spelled.feed(now, c.encode_utf8(&mut [0; 4]).as_bytes(), &mut emit),
            Some(Press::Key(key)) => emit(key.into()),
            None => {}
        }
    }
}

#[derive(Debug, Default)]
struct Output {
    burst: Burst,
    events: Vec<Event>,
}

impl Output {
    fn accept(&mut self, now: Millis, token: Token) {
        match token {
            Token::Text(text) => self.burst.push(now, &text, &mut self.events),
            Token::Event(event) => {
                // A report can land in the middle of a burst without ending it.
                if !matches!(event, Event::Focus(_) | Event::Identity { .. } | Event::Background { .. }) {
                    self.burst.flush(&mut self.events);
                }
                self.events.push(event);
            }
            Token::PasteStart | Token::Win32(_) | Token::Ignored => {}
        }
    }
}
