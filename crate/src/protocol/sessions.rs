//! Listing and searching the conversations that Harness knows. None of it but renaming needs one to be open.

use super::Millis;

wire! {
    /// Reads no log, so it is quick however many there are.
    pub struct ListSessions {
        /// Zero, or the `next` of the reply before.
        pub start: usize,
    }

    pub struct SessionListing {
        /// The latest written comes first.
        pub logs: Vec<SessionLog>,
        pub next: Option<usize>,
        /// The last midnight where Harness runs.
        pub today: Millis,
        pub persistent: bool,
        pub can_rename: bool,
    }

    pub struct SessionLog {
        pub id: String,
        /// Changes whenever the log does.
        pub revision: String,
        /// None if it is only in memory.
        pub written: Option<Millis>,
    }

    /// Answered with one summary for each log, in order.
    pub struct SummariseSessions {
        pub logs: Vec<SessionLog>,
    }

    pub struct SessionSummary {
        pub residence: SessionResidence,
        pub reading: SessionReading,
    }

    #[derive(Copy, Eq)]
    pub enum SessionResidence {
        Stored,
        /// A view of this process has it open, and others may join.
        Viewed,
        /// Something else in this process drives it, as a parent does a subagent.
        Live,
        /// Another process has it open.
        Locked,
    }

    #[serde(tag = "type", content = "data")]
    pub enum SessionReading {
        Read(SessionFacts),
        /// With the cause.
        Unreadable(String),
    }

    pub struct SessionFacts {
        pub title: Option<String>,
        pub cwd: Option<String>,
        pub created: LocalMoment,
        /// None for a blank conversation.
        pub active: Option<LocalMoment>,
        pub events: usize,
        pub delegated: bool,
        pub parent: Option<String>,
    }

    #[derive(Copy)]
    pub struct LocalMoment {
        pub at: Millis,
        /// How far the local clock was ahead of UTC then.
        pub offset_minutes: i16,
    }

    /// Finds a phrase, in any case and inside longer words. Answered for each log, in order.
    pub struct SearchSessions {
        pub logs: Vec<SessionLog>,
        pub phrase: String,
        /// Which of each log's matching messages to quote.
        pub skip: usize,
        pub take: usize,
    }

    pub struct SessionMatches {
        /// How many messages match.
        pub count: usize,
        pub excerpts: Vec<SessionExcerpt>,
    }

    pub struct SessionExcerpt {
        pub seq: u32,
        pub time: Millis,
        pub speaker: SessionSpeaker,
        pub before: String,
        pub found: String,
        pub after: String,
    }

    #[derive(Copy, Eq)]
    pub enum SessionSpeaker { User, Agent, Tool }

    /// Pins the title of the view's conversation.
    pub struct RenameSession {
        pub title: String,
    }
}

contract! {
    call "sessions.list": ListSessions => SessionListing;
    call "sessions.summarise": SummariseSessions => Vec<SessionSummary>;
    call "sessions.search": SearchSessions => Vec<SessionMatches>;
    call "sessions.rename": RenameSession => ();
}
