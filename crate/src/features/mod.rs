//! One module for each thing that the user can do. Each has an `install` that joins it to the app.

mod asks;
mod attention;
mod composer;
mod connect;
mod context;
mod copy;
mod diff;
mod enter;
mod goal;
mod help;
mod hints;
mod history_search;
mod image;
mod inspector;
mod key;
mod mention;
mod model;
mod outbox;
mod outside_editor;
mod permission;
mod plan;
mod plugins;
mod profiles;
mod roles;
mod session;
mod sessions;
mod shell;
mod skills;
mod slash;
mod state;
mod suggestions;
mod suspend;
mod theme;
mod timing;
mod todos;
mod usage;
mod web;
mod work;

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
    mention::install(cx, registry);
    shell::install(cx, registry);
    image::install(cx, registry);
    outside_editor::install(cx, registry);
    history_search::install(registry);
    inspector::install(registry, transcript);
    asks::install(cx);
    attention::install(cx);
    copy::install(registry);
    diff::install(registry);
    enter::install(registry);
    model::install(cx, registry);
    usage::install(cx, registry);
    context::install(cx, registry);
    permission::install(cx, registry);
    plan::install(cx, registry);
    goal::install(cx, registry);
    todos::install(cx, registry);
    work::install(cx, registry);
    timing::install(cx, registry);
    skills::install(cx, registry);
    theme::install(cx, registry);
    sessions::install(cx, registry);
    roles::install(cx, registry);
    connect::install(cx, registry);
    plugins::install(cx, registry);
    profiles::install(cx, registry);
    web::install(cx, registry);
    help::install(registry);
    suspend::install(cx, registry);
    session::install(cx, registry);
    hints::install(registry);
}
