//! The workflows, subagents and jobs that Harness is running for a conversation.

use super::Millis;
use super::log::{Entry, Usage, Voice};
use super::model::ModelChoice;
use super::tool::ToolKind;

wire! {
    pub struct WorkCounts {
        pub workflows: usize,
        /// Those that are not a workflow's members.
        pub subagents: usize,
        pub jobs: usize,
    }

    /// Answered once something has changed since the revision `after`, and at once without one.
    pub struct WatchWork {
        pub after: Option<u32>,
    }

    pub struct WorkChanges {
        pub revision: u32,
        /// The keys of all open workflows and subagents, changed or not. Later ones have higher keys.
        pub open: Vec<u32>,
        pub workflows: Vec<WorkflowRun>,
        pub subagents: Vec<SubagentRun>,
        /// All of them.
        pub jobs: Vec<BackgroundJob>,
    }

    #[derive(Copy, Eq)]
    pub enum WorkEnd { Completed, Failed, Cancelled }

    pub struct WorkflowRun {
        pub key: u32,
        pub name: String,
        pub description: Option<String>,
        /// The latest that the script announced.
        pub phase: Option<String>,
        pub log: Option<String>,
        pub end: Option<WorkEnd>,
        pub members: Vec<WorkflowMember>,
    }

    pub struct WorkflowMember {
        pub label: String,
        pub phase: Option<String>,
        pub child_id: String,
        pub end: Option<WorkEnd>,
    }

    pub struct SubagentRun {
        pub key: u32,
        /// Its session's id.
        pub id: String,
        pub run_id: String,
        /// The provider of its lifecycle, which is not that of its model.
        pub backend: String,
        pub started: Millis,
        pub label: Option<String>,
        pub mode: Option<SubagentMode>,
        pub role: Option<String>,
        /// Whether its session is in memory.
        pub resident: bool,
        /// Whether the run published a child in Harness's process.
        pub local: bool,
        pub agent: Option<SubagentAgent>,
    }

    #[derive(Copy, Eq)]
    pub enum SubagentMode { Continuable, OneShot }

    /// What can be seen of a live child in Harness's process.
    pub struct SubagentAgent {
        pub running: bool,
        pub streaming: Option<Voice>,
        /// The newest of its calls in flight.
        pub call: Option<SubagentCall>,
        pub route: Option<ModelChoice>,
        pub timing: Option<SubagentTiming>,
        /// Absent where the log includes a parent's usage.
        pub usage: Option<Usage>,
        pub live_children: usize,
    }

    /// As the tool presents it.
    pub struct SubagentCall {
        pub kind: ToolKind,
        pub title: Option<String>,
        pub path: Option<String>,
    }

    #[derive(Copy)]
    pub struct SubagentTiming {
        /// Spent in finished turns.
        pub settled: Millis,
        /// When the open turn began, and its latest event.
        pub open: Option<(Millis, Millis)>,
    }

    pub struct BackgroundJob {
        pub id: String,
        pub kind: String,
        pub label: String,
        pub stopping: bool,
        pub detail: Option<String>,
        pub started: Millis,
        pub owner: Option<String>,
    }

    /// Ends the child's present turn. Its conversation, inbox and descendants stay.
    pub struct InterruptSubagent {
        pub id: String,
    }

    /// Counts the sessions that a subagent has started, stored ones included.
    pub struct CountChildSessions {
        pub id: String,
    }

    /// A subagent's own log from its start. A view reads one at a time.
    pub struct OpenSubagentLog {
        pub id: String,
    }

    /// Answered once there is more of the opened log.
    pub struct FollowSubagentLog;

    pub struct SubagentLog {
        pub entries: Vec<Entry>,
        /// Nothing more will come.
        pub ended: bool,
    }
}

contract! {
    call "work.watch": WatchWork => WorkChanges;
    call "work.interrupt": InterruptSubagent => ();
    call "work.children": CountChildSessions => usize;
    call "work.openLog": OpenSubagentLog => SubagentLog;
    call "work.followLog": FollowSubagentLog => SubagentLog;
    fact "work": WorkCounts;
}
