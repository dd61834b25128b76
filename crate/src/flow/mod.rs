//! What a feature is written against.
//!
//! Anything with more than one step is a flow: an `async fn` that the core polls itself after every input. Each
//! `await` waits for an overlay, a call or a condition. Dropping a flow closes its overlays and cancels its calls.

mod calls;
mod context;
mod draft;
mod facts;
mod feature;
mod overlays;
pub mod rank;
mod scrollback;
mod tasks;

pub use context::{Cx, FLASH_SPAN, Hold, Phase};
pub use draft::Draft;
pub use feature::{Command, Completion, Ending, Feature, Registry, Shared};
pub use futures_lite::future::or as race;
pub use overlays::{Open, Overlays};
pub use scrollback::{Block, Scrollback};

use crate::protocol::link::{Failure, FailureKind};
use crate::strings::failure as strings;

/// Why a flow ended early. It leaves through `?`, and the runner reports failures.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Dismissed,
    Failed(Box<Failure>),
}

pub type Outcome<T = ()> = Result<T, Stop>;

impl Stop {
    pub fn because(detail: String) -> Self {
        Stop::Failed(Box::new(Failure { kind: FailureKind::Other, detail }))
    }

    pub fn kind(&self) -> Option<FailureKind> {
        match self {
            Stop::Dismissed => None,
            Stop::Failed(failure) => Some(failure.kind),
        }
    }

    /// What to tell the user: nothing, after a dismissal.
    pub fn cause(&self) -> String {
        let Stop::Failed(failure) = self else { return String::new() };
        let detail = &failure.detail;
        match failure.kind {
            FailureKind::Unavailable => strings::unavailable(detail),
            FailureKind::Disconnected => strings::disconnected(),
            FailureKind::SessionMissing => strings::session_missing(detail),
            FailureKind::SessionLocked => strings::session_locked(detail),
            FailureKind::SessionUnreadable => strings::session_unreadable(detail),
            FailureKind::NotSaved => strings::not_saved(detail),
            FailureKind::DraftNotKept => strings::draft_not_kept(detail),
            FailureKind::BadSettings => strings::bad_settings(detail),
            FailureKind::Unpaired => strings::unpaired(detail),
            FailureKind::ImageInHistory => strings::image_in_history(detail),
            FailureKind::Other => detail.clone(),
        }
    }
}
