//! Shows a recording at its own pace. Its one effect is to exit.

use super::Recording;
use crate::app::{Output, live};
use crate::features::QUIT;
use crate::keys::{Decoder, Event, Key};
use crate::protocol::Millis;
use crate::protocol::host::{Effect, Input, Size};
use crate::screen::{Painter, Palette};
use crate::strings::export as strings;
use crate::text::{Line, Role};

/// A longer pause is cut to this.
const MAX_PAUSE: Millis = 1000;
/// After this many frames, or this much output, keys get their turn.
const FRAMES_AT_ONCE: usize = 200;
const BYTES_AT_ONCE: usize = 8 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Recorded,
    Paused,
    Skipping,
    Stopped,
}

pub struct Player {
    recording: Recording,
    decoder: Decoder,
    /// For the player's own lines.
    painter: Painter,
    pace: Pace,
    next_at: Millis,
}

impl Player {
    pub fn new(now: Millis, recording: Recording, size: Size, version: &str) -> Self {
        let setup = recording.setup();
        let remarks = [
            Some(strings::replay_intro()),
            (setup.size != size && !setup.view.is_plain())
                .then(|| strings::replay_other_size(setup.size.columns, setup.size.rows)),
            (setup.version != version).then(|| strings::replay_other_version(&setup.version)),
        ];
        let mut painter = Painter::new(size, Palette::standard());
        painter.write_plainly(&remarks.into_iter().flatten().map(remark).collect::<Vec<_>>());
        Player { recording, decoder: Decoder::default(), painter, pace: Pace::Recorded, next_at: now }
    }

    pub fn keys(&mut self, now: Millis, bytes: &[u8]) {
        for event in self.decoder.feed(now, bytes) {
            let Event::Key(key) = event else { continue };
            self.pace = match self.pace {
                _ if [Key::char('q'), Key::ESC, Key::ctrl('c'), QUIT].contains(&key) => Pace::Stopped,
                Pace::Recorded | Pace::Paused if key == Key::ENTER => Pace::Skipping,
                Pace::Recorded if key == Key::char(' ') => Pace::Paused,
                Pace::Paused if key == Key::char(' ') => {
                    self.next_at = now;
                    Pace::Recorded
                }
                pace => pace,
            };
        }
    }

    pub fn input(&mut self, input: &Input) {
        if *input == Input::Quit {
            self.pace = Pace::Stopped;
        }
    }

    pub fn frame(&mut self, now: Millis) -> Output {
        self.keys(now, &[]);
        let mut bytes = self.painter.take_output();
        for _ in 0..FRAMES_AT_ONCE {
            if self.pace == Pace::Stopped {
                return self.finish(bytes, strings::replay_stopped());
            }
            if self.pace == Pace::Paused || self.pace == Pace::Recorded && now < self.next_at {
                break;
            }
            // What was drawn goes out before the last step, which may be the one that panicked.
            if bytes.len() >= BYTES_AT_ONCE || !bytes.is_empty() && self.recording.is_at_last_frame() {
                break;
            }
            let Some(frame) = self.recording.next() else { return self.finish(bytes, strings::replay_ended()) };
            bytes.extend(only_drawing(&frame.bytes));
            self.next_at += self.recording.pause().min(MAX_PAUSE);
        }
        let due = match self.pace {
            Pace::Recorded => Some(self.next_at),
            Pace::Paused => None,
            Pace::Skipping | Pace::Stopped => Some(now),
        };
        Output { bytes, effects: Vec::new(), wake_at: due.into_iter().chain(self.decoder.wake_at()).min() }
    }

    /// A run that did not end leaves its last picture in scrollback.
    fn finish(&mut self, mut bytes: Vec<u8>, words: String) -> Output {
        let cx = &self.recording.app.cx;
        if cx.painter().is_active() {
            let mut picture = cx.scrollback().take();
            picture.extend(live::compose(cx, &Default::default()).rows);
            cx.painter().release(&picture);
            bytes.extend(only_drawing(&cx.painter().take_output()));
        }
        self.painter.write_plainly(&[remark(words)]);
        bytes.extend(self.painter.take_output());
        Output { bytes, effects: vec![Effect::Exit(0)], wake_at: None }
    }
}

fn remark(text: String) -> Line {
    Line::styled(format!("· {text}"), Role::Muted)
}

/// Drops what reaches past the grid: the clipboard, the title, notifications, links and questions to the terminal.
fn only_drawing(bytes: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(bytes);
    let mut pieces = text.split("\x1b]");
    let first = pieces.next();
    let rest = pieces.filter_map(|piece| Some(piece.split_once("\x1b\\")?.1));
    first.into_iter().chain(rest).collect::<String>().replace("\x1b[>c", "").replace('\x07', "").into_bytes()
}
