//! Between a view and the bridge inside Harness.

use serde_json::Value;

use super::log::Entry;
use super::session::{Prompt, Session};

wire! {
    #[serde(tag = "type")]
    pub enum ToBridge {
        Call { id: u32, method: String, params: Value },
        /// Nobody waits for this call any longer.
        Cancel { id: u32 },
        /// Answers `Paused`.
        Resume,
    }

    #[serde(tag = "type", content = "data")]
    pub enum FromBridge {
        Reply { id: u32, value: Value },
        Failure { id: u32, failure: Failure },
        /// The value is null where this Harness has no such thing.
        Fact { name: String, value: Value },
        /// The view shows this conversation from now on. Its facts came just before; its log follows, then `CaughtUp`.
        Opened(Session),
        Entry(Entry),
        CaughtUp,
        /// Harness has stored the prompts with these ids.
        Saved(Vec<String>),
        /// These prompts will not reach the model.
        Dropped(Vec<Prompt>),
        /// Something failed that no call asked for.
        Problem(Failure),
        /// More is waiting, and comes when the view has got this far.
        Paused,
    }

    pub struct Failure {
        pub kind: FailureKind,
        /// The cause in Harness's or the system's words, or what the kind is about.
        pub detail: String,
    }

    #[derive(Copy, Eq)]
    pub enum FailureKind {
        /// The named service is not mounted.
        Unavailable,
        /// The link ended before the reply.
        Disconnected,
        SessionMissing,
        /// Another process has the conversation open.
        SessionLocked,
        SessionUnreadable,
        /// The conversation could not be written.
        NotSaved,
        /// The draft could not be written.
        DraftNotKept,
        /// dshline's section of the settings is invalid.
        BadSettings,
        /// The named call is not open to a tab of the web UI that was not paired.
        Unpaired,
        /// The conversation holds an image, which the named model would fail on at every turn.
        ImageInHistory,
        Other,
    }
}
