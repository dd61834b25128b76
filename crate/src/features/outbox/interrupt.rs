//! ctrl-c and esc, where no overlay is open.

use std::cell::Cell;

use super::{SharedOutbox, Stage};
use crate::flow::{Cx, FLASH_SPAN, Phase, Registry};
use crate::keys::Key;
use crate::protocol::host::ViewKind;
use crate::protocol::session::Interrupt;
use crate::strings::composer as strings;

pub(super) fn install(registry: &mut Registry, outbox: &SharedOutbox) {
    let (for_escape, outbox, warned_until) = (outbox.clone(), outbox.clone(), Cell::new(0));
    registry.shortcut(Key::ESC, strings::escape_key, move |cx| {
        interrupt(cx, &for_escape);
    });
    registry.shortcut(Key::ctrl('c'), strings::interrupt_key, move |cx| {
        if interrupt(cx, &outbox) {
            return;
        }
        let background = cx.activity().background;
        if !cx.draft().editor.is_empty() {
            cx.draft().replace("");
        } else if cx.setup().view == ViewKind::Embedded {
            // The page around it decides when this view ends.
        } else if background > 0 && warned_until.replace(cx.now() + FLASH_SPAN) < cx.now() {
            cx.flash(strings::quit_again(background));
        } else {
            cx.set_phase(Phase::Leaving);
        }
    });
}

/// Returns whether there was anything to stop.
fn interrupt(cx: &Cx, outbox: &SharedOutbox) -> bool {
    let at = |stage| outbox.borrow().lines.iter().any(|line| line.stage == stage);
    let (agent_has_work, holding) = (cx.activity().running || at(Stage::Sent), at(Stage::Held));
    let stopped = agent_has_work || holding || cx.is_busy();
    outbox.borrow_mut().drop_lines(cx, |line| line.stage == Stage::Held);
    cx.interrupt_flows();
    if agent_has_work {
        let caller = cx.clone();
        cx.spawn(async move { caller.call(Interrupt).await });
    }
    stopped
}
