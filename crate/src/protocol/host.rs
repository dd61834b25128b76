//! Between the core and the host that runs it: a terminal process or a page.

use std::collections::BTreeMap;

use super::link::{FromBridge, ToBridge};
use super::session::{Prompt, Target};
use super::writing::UploadImage;

wire! {
    pub struct Setup {
        pub launch: Launch,
        pub view: ViewKind,
        pub size: Size,
        pub version: String,
        /// Random, so that prompt ids never repeat.
        pub nonce: String,
        /// The variables that describe the terminal and the user: `HOME`, `TERM`, `NO_COLOR` and the like.
        pub env: BTreeMap<String, String>,
        /// What an earlier view in this place did not send.
        pub unsent: Option<Unsent>,
        /// The `settings` fact as last seen, which holds until Harness has started.
        pub settings: Option<serde_json::Value>,
    }

    /// What the command line asked for.
    pub struct Launch {
        pub cwd: String,
        pub open: Target,
        pub message: Option<String>,
        /// How to start dshline again.
        pub command: String,
        pub demo: bool,
    }

    #[derive(Copy, Eq)]
    pub enum ViewKind {
        Terminal,
        /// A browser tab of its own.
        Tab,
        /// Part of another program's page, which chooses the conversation.
        Embedded,
        /// Line mode, with a person at a terminal.
        Plain,
        /// Line mode, with input from a pipe or a file.
        Piped,
    }

    #[derive(Copy, Eq)]
    pub struct Size {
        pub columns: usize,
        pub rows: usize,
    }

    /// Typed text that Harness has not stored yet.
    #[derive(Default)]
    pub struct Unsent {
        pub draft: String,
        pub prompts: Vec<Prompt>,
    }

    /// Everything but key bytes, which have an entry point of their own.
    #[serde(tag = "type", content = "data")]
    pub enum Input {
        Resize(Size),
        /// The terminal is to have this size, and takes it when the core writes `CSI 8 ; rows ; columns t`.
        Refit(Size),
        Link(FromBridge),
        /// Harness ended, for this reason.
        HarnessLost(String),
        /// The link dropped, but Harness may well be running still.
        LinkLost,
        /// An image was pasted or dropped in a page.
        Image(UploadImage),
        /// The process was asked to stop for now.
        Suspend,
        /// ctrl-c, from a terminal that is not in raw mode.
        Interrupt,
        /// The process was asked to end.
        Quit,
    }

    #[serde(tag = "type", content = "data")]
    pub enum Effect {
        Link(ToBridge),
        /// Start a new link in place of the lost one.
        Reconnect,
        /// Keep this for the next start. It must be stored before a later call is sent.
        Keep(Unsent),
        Exit(u8),
    }

    /// Stops the process, and replies once it has been continued.
    pub struct Suspend;
}

impl ViewKind {
    pub fn is_plain(self) -> bool {
        matches!(self, ViewKind::Plain | ViewKind::Piped)
    }
}

contract! {
    call "host.suspend": Suspend => ();
}
