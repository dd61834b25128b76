//! One module for each thing that the user can do. Each has an `install` that joins it to the app.

mod asks;
mod composer;
mod context;
mod enter;
mod help;
mod hints;
mod history_search;
mod inspector;
mod key;
mod model;
mod outbox;
mod session;
mod slash;
mod state;
mod suggestions;
mod suspend;

pub use session::QUIT;
pub use suspend::suspend;

use crate::flow::{Cx, Registry};
use crate::transcript::Transcript;

/// The order is that of the live rows and of the status line.
pub fn install(cx: &Cx, registry: &mut Registry) {
    let transcript = registry.feature(Transcript::default());
    state::install(registry, transcript.clone());
    outbox::install(cx, registry);
    composer::install(registry);
    suggestions::install(registry);
    history_search::install(registry);
    inspector::install(registry, transcript);
    asks::install(cx);
    enter::install(registry);
    model::install(registry);
    context::install(registry);
    help::install(registry);
    suspend::install(cx, registry);
    session::install(cx, registry);
    hints::install(registry);
}
