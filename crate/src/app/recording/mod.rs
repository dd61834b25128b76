//! `--record` and `--replay`: the inputs of a run, saved and shown again.
//!
//! A recording is JSON, a value a line: a header, then `[time, step]` for each input and each frame.

mod format;
mod player;
mod recorder;
mod secrets;

pub use format::Recording;
pub use player::Player;
pub use recorder::Recorder;
