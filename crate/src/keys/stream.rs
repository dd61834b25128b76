//! Joins what reads have cut apart, and decides when to stop waiting for the rest.

use std::mem::take;

use super::paste::Bracketed;
use super::scan::{ESC, MAX_SEQUENCE_BYTES, Token, is_text, scan, scan_unfinished};
use crate::protocol::Millis;

/// After this a lone ESC is the key.
const ESCAPE_WAIT: Millis = 30;
/// After this the first two bytes of a sequence are an alt key.
const OPENER_WAIT: Millis = 500;
/// After this the rest of a sequence, character or paste is not coming.
const REST_WAIT: Millis = 2000;
const MAX_KEY_BYTES: usize = 16;

/// How replies and pastes go on after their ESC. Nobody types these within one read.
const LATE_TAILS: [&[u8]; 7] = [b"[?", b"[>", b"[200~", b"]10;", b"]11;", b"P>|", b"_Gi="];

#[derive(Debug, Default)]
pub struct Stream {
    unfinished: Vec<u8>,
    paste: Option<Bracketed>,
    /// When the unfinished bytes began, or the paste last grew.
    since: Millis,
    /// Whether the latest byte was an ESC that was taken for the key.
    gave_up_on_escape: bool,
}

impl Stream {
    pub fn feed(&mut self, now: Millis, bytes: &[u8], emit: &mut impl FnMut(Token)) {
        if bytes.is_empty() {
            return;
        }
        let late = take(&mut self.gave_up_on_escape) && now.saturating_sub(self.since) < REST_WAIT;
        if late && LATE_TAILS.iter().any(|tail| bytes.starts_with(tail)) {
            self.unfinished.push(ESC);
        }
        // Pressing ctrl-c or esc at a paste that has lost its end must not prolong the wait.
        let prolongs = self.paste.is_none() || is_text(bytes[0]) || bytes.len() > MAX_KEY_BYTES;
        if self.unfinished.is_empty() {
            self.since = if prolongs { now } else { self.since };
            self.read(now, bytes, emit);
        } else {
            let mut joined = take(&mut self.unfinished);
            joined.extend_from_slice(bytes);
            self.read(now, &joined, emit);
        }
    }

    pub fn wake_at(&self) -> Option<Millis> {
        let wait = match self.unfinished[..] {
            [] if self.paste.is_none() => return None,
            [ESC] | [ESC, ESC] => ESCAPE_WAIT,
            [ESC, _] => OPENER_WAIT,
            _ => REST_WAIT,
        };
        Some(self.since.saturating_add(wait))
    }

    pub fn wake(&mut self, now: Millis, emit: &mut impl FnMut(Token)) {
        // The clock may have been set back.
        self.since = self.since.min(now);
        if self.wake_at().is_none_or(|at| now < at) {
            return;
        }
        self.end_paste(emit);
        let unfinished = take(&mut self.unfinished);
        self.gave_up_on_escape = unfinished.last() == Some(&ESC);
        let mut rest = &unfinished[..];
        while !rest.is_empty() {
            let (token, length) = scan_unfinished(rest);
            emit(token);
            rest = &rest[length..];
        }
    }

    fn read(&mut self, now: Millis, mut bytes: &[u8], emit: &mut impl FnMut(Token)) {
        loop {
            if let Some(paste) = &mut self.paste {
                let Some(rest) = paste.feed(bytes) else { return };
                self.end_paste(emit);
                bytes = rest;
            } else {
                let Some((token, length)) = scan(bytes) else { break };
                match token {
                    Token::PasteStart => self.paste = Some(Bracketed::default()),
                    token => emit(token),
                }
                bytes = &bytes[length..];
            }
            self.since = now;
        }
        // Of an overlong sequence only the start and the latest byte matter.
        let start = bytes.len().min(2 * MAX_SEQUENCE_BYTES);
        self.unfinished.extend(bytes[..start].iter().chain(bytes[start..].last()));
    }

    fn end_paste(&mut self, emit: &mut impl FnMut(Token)) {
        if let Some(paste) = self.paste.take() {
            emit(Token::Event(paste.into_event()));
        }
    }
}
