//! A conversation's log. A reopened conversation arrives in the same form as a live one.

use super::Millis;
use super::session::Prompt;
use super::tool::{ToolCall, ToolResult};
use super::writing::ShellRun;

wire! {
    pub struct Entry {
        pub seq: u32,
        pub time: Millis,
        pub item: Item,
    }

    #[serde(tag = "type", content = "data")]
    pub enum Item {
        TurnStart(u32),
        TurnEnd(TurnEnd),
        Prompt(Prompt),
        /// A plugin told the model something, such as that a job has finished.
        Notice(String),
        /// More of the reply in progress. Only its `Message` is final.
        Delta(Passage),
        Message(Message),
        /// The attempt failed, and what it streamed is disowned.
        Retry(Retry),
        ToolCall(ToolCall),
        ToolResult(ToolResult),
        /// The user answered an approval.
        Approval { allowed: bool },
        /// A Harness command, as it was typed.
        Command(String),
        CommandDone { failed: bool, text: Option<String> },
        /// A shell command that the user ran, and shared with the model.
        Shell(ShellRun),
        Compacted { entries: usize, tokens: u64, automatic: bool },
        CompactionFailed(String),
    }

    #[derive(Copy, Eq)]
    pub enum Voice { Reasoning, Text }

    pub struct Passage {
        pub voice: Voice,
        pub text: String,
    }

    pub struct Message {
        /// The whole reply, with what was streamed.
        pub passages: Vec<Passage>,
        pub provider: String,
        pub model: String,
        pub usage: Option<Usage>,
    }

    /// Disjoint counts of tokens.
    #[derive(Copy, Default)]
    pub struct Usage {
        pub uncached: u64,
        pub cache_read: u64,
        pub cache_write: u64,
        pub output: u64,
    }

    pub struct Retry {
        pub attempt: u32,
        pub limit: Option<u32>,
        pub delay: Millis,
        pub error: ModelError,
    }

    pub struct ModelError {
        pub kind: ModelErrorKind,
        pub message: String,
        pub status: Option<u16>,
    }

    #[derive(Copy, Eq)]
    pub enum ModelErrorKind { Key, Quota, RateLimit, Server, Connection, Timeout, Malformed, ContextFull, Other }

    #[serde(tag = "type", content = "data")]
    pub enum TurnEnd {
        Completed,
        Cancelled,
        /// A plugin refused to let the turn go on.
        Blocked,
        OutputLimit,
        /// Harness ended while the turn ran.
        Abandoned,
        Failed(ModelError),
    }
}
