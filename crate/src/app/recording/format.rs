//! What a recording holds, and reading one back.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::app::{App, Output};
use crate::keys::{Event, Key};
use crate::protocol::host::{Input, Setup, Size};
use crate::protocol::{Millis, decode};
use crate::strings::export as strings;

pub const FORMAT: u64 = 1;
/// A terminal reports its size in 16 bits, and no real one comes near this.
const MAX_CELLS_A_SIDE: usize = 10_000;
/// The last time that JavaScript's dates reach.
const MAX_TIME: Millis = 8_640_000_000_000_000;

#[derive(Deserialize)]
struct Header {
    time: Millis,
    setup: Setup,
}

/// Keys are kept as they were decoded, so that a secret is left out however its bytes were split.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    Terminal(#[serde(with = "StoredEvent")] Event),
    Input(Input),
    Frame,
}

#[derive(Serialize)]
pub struct KeptEvent(#[serde(with = "StoredEvent")] pub Event);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Event", rename_all = "camelCase")]
enum StoredEvent {
    Key(#[serde(serialize_with = "name_key", deserialize_with = "named_key")] Key),
    Paste(String),
    PasteTooLarge,
    Focus(bool),
    Identity { model: u32, version: u32 },
    Background { red: u8, green: u8, blue: u8 },
}

fn name_key<S: Serializer>(key: &Key, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(key)
}

fn named_key<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Key, D::Error> {
    let name = String::deserialize(deserializer)?;
    name.parse().map_err(|_| D::Error::invalid_value(serde::de::Unexpected::Str(&name), &"a key"))
}

impl Step {
    /// Only a frame has an output.
    pub fn apply(self, app: &mut App, now: Millis) -> Option<Output> {
        match self {
            Step::Terminal(event) => {
                app.cx.set_now(now);
                app.terminal_event(event);
            }
            Step::Input(input) => app.input(now, input),
            Step::Frame => return Some(app.frame(now)),
        }
        None
    }
}

/// Yields the frames of the recorded run. Their effects are for a test to look at, never to perform.
pub struct Recording {
    pub(super) app: App,
    steps: std::vec::IntoIter<(Millis, Step)>,
}

impl Recording {
    /// The error names the line at fault.
    pub fn parse(file: &[u8]) -> Result<Recording, String> {
        let mut lines = file.trim_ascii_end().split(|byte| *byte == b'\n').zip(1..);
        let first = lines.next().map_or(file, |line| line.0);
        let format = serde_json::from_slice::<Value>(first).ok().and_then(|header| header["dshlineRecording"].as_u64());
        match format {
            Some(FORMAT) => {}
            Some(other) => return Err(strings::recording_version(other, FORMAT)),
            None => return Err(strings::recording_broken(1, &strings::recording_foreign())),
        }
        let header: Header = read(first, 1)?;
        check_range(header.time, Some(header.setup.size), 1)?;
        let steps = lines.map(|(line, number)| {
            let (time, step) = read(line, number)?;
            let size = if let Step::Input(Input::Resize(size) | Input::Refit(size)) = step { Some(size) } else { None };
            check_range(time, size, number).map(|()| (time, step))
        });
        let steps = steps.collect::<Result<Vec<_>, String>>()?.into_iter();
        Ok(Recording { app: App::new(header.time, header.setup), steps })
    }

    pub fn setup(&self) -> &Setup {
        self.app.cx.setup()
    }

    /// How long after the last frame the run went on.
    pub(super) fn pause(&self) -> Millis {
        self.steps.as_slice().first().map_or(0, |(time, _)| time.saturating_sub(self.app.cx.now()))
    }

    pub(super) fn is_at_last_frame(&self) -> bool {
        self.steps.as_slice().iter().filter(|(_, step)| matches!(step, Step::Frame)).nth(1).is_none()
    }
}

impl Iterator for Recording {
    type Item = Output;

    fn next(&mut self) -> Option<Output> {
        self.steps.find_map(|(time, step)| step.apply(&mut self.app, time))
    }
}

fn read<T: DeserializeOwned>(line: &[u8], number: usize) -> Result<T, String> {
    serde_json::from_slice(line).and_then(decode).map_err(|error| {
        // The cause may quote the file.
        let cause = crate::text::Line::plain(error.to_string().replace(" at line 1 ", " at ")).truncated(200);
        strings::recording_broken(number, cause.text())
    })
}

fn check_range(time: Millis, size: Option<Size>, number: usize) -> Result<(), String> {
    let fits = time <= MAX_TIME && size.is_none_or(|size| size.columns.max(size.rows) <= MAX_CELLS_A_SIDE);
    fits.then_some(()).ok_or_else(|| strings::recording_broken(number, &strings::recording_out_of_range()))
}
