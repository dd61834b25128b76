//! Tells typing from a paste that has no markers, by how fast the text comes.

use std::mem::take;

use super::paste::Pasted;
use super::{Event, Key, MAX_PASTE_BYTES};
use crate::protocol::Millis;

/// Nobody types two keys this close together.
const TYPING_GAP: Millis = 10;
/// Once a burst is known to be a paste, the rest of it may lag by this much.
const PASTE_GAP: Millis = 100;
/// A longer line arrives as one paste rather than key by key.
const MAX_TYPED_BYTES: usize = 512;

const BREAKS: [char; 2] = ['\r', '\n'];
const BLANKS: [char; 3] = ['\r', '\n', '\t'];

/// Text that arrives with no pause in it.
#[derive(Debug, Default)]
pub struct Burst {
    last_at: Millis,
    length: usize,
    has_text: bool,
    stage: Stage,
}

#[derive(Debug)]
enum Stage {
    /// Holds back what would do harm as keys, should the burst turn out to be a paste.
    Undecided(String),
    Paste(Option<Pasted>),
}

impl Default for Stage {
    fn default() -> Self {
        Stage::Undecided(String::new())
    }
}

impl Burst {
    pub fn push(&mut self, now: Millis, text: &str, events: &mut Vec<Event>) {
        let alone = !self.has_text && text.len() == 1;
        self.last_at = now;
        self.length = self.length.saturating_add(text.len());
        self.has_text |= text.contains(|c| !BLANKS.contains(&c));
        match &mut self.stage {
            Stage::Paste(pasted) => pasted.get_or_insert_default().push(text.as_bytes()),
            Stage::Undecided(held) => {
                let harmless = alone || self.length <= MAX_TYPED_BYTES && !text.contains(BLANKS);
                if held.is_empty() && harmless {
                    return events.extend(keys(text));
                }
                // Earlier reads of a long line were searched when they came.
                let searched = if held.len() > MAX_TYPED_BYTES { held.floor_char_boundary(held.len() - 2) } else { 0 };
                held.push_str(text);
                let break_inside = split_final_break(&held[searched..]).0.contains(BREAKS);
                // A few breaks and nothing else are the enter key, repeating.
                if break_inside && (self.has_text || held.len() > MAX_TYPED_BYTES) || held.len() > MAX_PASTE_BYTES {
                    self.stage = Stage::Paste(Some(pasted(held)));
                }
            }
        }
    }

    /// Gives up what is held, because a key has come after it or the burst is over.
    pub fn flush(&mut self, events: &mut Vec<Event>) {
        match &mut self.stage {
            Stage::Paste(pasted) => events.extend(pasted.take().map(Pasted::into_event)),
            Stage::Undecided(held) => {
                let held = take(held);
                let (line, final_break) = split_final_break(&held);
                if self.length > MAX_TYPED_BYTES && !line.is_empty() {
                    events.push(pasted(line).into_event());
                } else {
                    events.extend(keys(line));
                }
                events.extend(keys(final_break).take(1));
                (self.length, self.has_text) = (0, false);
            }
        }
    }

    pub fn wake_at(&self) -> Option<Millis> {
        let holding = match &self.stage {
            Stage::Undecided(held) => !held.is_empty(),
            Stage::Paste(pasted) => pasted.is_some(),
        };
        holding.then(|| self.ends_at())
    }

    pub fn wake(&mut self, now: Millis, events: &mut Vec<Event>) {
        if now >= self.ends_at() || now < self.last_at {
            take(self).flush(events);
        }
    }

    fn ends_at(&self) -> Millis {
        self.last_at.saturating_add(if matches!(self.stage, Stage::Paste(_)) { PASTE_GAP } else { TYPING_GAP })
    }
}

fn keys(text: &str) -> impl Iterator<Item = Event> {
    text.chars().map(|c| Event::Key(Key::sending(c)))
}

fn pasted(text: &str) -> Pasted {
    let mut pasted = Pasted::default();
    pasted.push(text.as_bytes());
    pasted
}

fn split_final_break(text: &str) -> (&str, &str) {
    text.split_at(text.strip_suffix("\r\n").or_else(|| text.strip_suffix(BREAKS)).unwrap_or(text).len())
}
