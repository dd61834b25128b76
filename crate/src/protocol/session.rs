//! Opening a conversation, and driving its agent.

use super::writing::StoredImage;

wire! {
    #[serde(tag = "type", content = "data")]
    pub enum Target {
        New,
        /// The one last active in the folder, or else a new one.
        Continue,
        Resume(String),
        /// Ask the user which one.
        Browse,
    }

    /// Moves this view to a conversation. The present one is untouched if that fails.
    pub struct OpenSession {
        pub target: Target,
        pub cwd: String,
        /// The view has already shown the log up to this entry.
        pub after: Option<u32>,
        /// The conversation that `after` is about, if the target may turn out to be another.
        pub shown: Option<String>,
    }

    /// Leaves the conversation. The last view to leave stops its turn and has it stored.
    pub struct CloseSession;

    pub struct Session {
        pub id: String,
        pub cwd: String,
        /// Whether it can be reopened later.
        pub persistent: bool,
    }

    pub struct Prompt {
        pub id: String,
        pub text: String,
    }

    /// How a prompt reaches an agent that is already running.
    #[derive(Copy, Default, Eq)]
    pub enum Delivery {
        #[default]
        Queue,
        Steer,
    }

    pub struct SendPrompt {
        pub prompt: Prompt,
        pub delivery: Delivery,
        pub images: Option<Vec<StoredImage>>,
    }

    /// Stops the turn, and drops the prompts that wait for it.
    pub struct Interrupt;

    #[derive(Default)]
    pub struct Activity {
        /// A turn runs, or a goal is about to start one.
        pub running: bool,
        pub queued: usize,
        pub steering: usize,
        /// Jobs and subagents that would end with the conversation.
        pub background: usize,
        pub compacting: Option<bool>,
    }
}

contract! {
    call "session.open": OpenSession => ();
    call "session.close": CloseSession => ();
    call "session.send": SendPrompt => ();
    call "session.interrupt": Interrupt => ();
    fact "activity": Activity;
}
