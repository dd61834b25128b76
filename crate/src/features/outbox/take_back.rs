//! alt-up: takes the last message that still waits back into the draft.

use super::{Outgoing, SharedOutbox, Stage};
use crate::editor::Intent;
use crate::flow::{Cx, Outcome, Registry};
use crate::keys::{Key, Mods};
use crate::protocol::writing::WithdrawPrompt;
use crate::strings::writing as strings;

pub(super) fn install(registry: &mut Registry, outbox: &SharedOutbox) {
    let outbox = outbox.clone();
    registry.shortcut(Key::UP.with(Mods::ALT), strings::take_back_key, move |cx| {
        cx.spawn(take_back(cx.clone(), outbox.clone()));
    });
}

async fn take_back(cx: Cx, outbox: SharedOutbox) -> Outcome {
    // Presses take turns, so that two never ask for the same message.
    cx.when(|| !std::mem::replace(&mut outbox.borrow_mut().withdrawing, true)).await;
    let outcome = withdraw_last(&cx, &outbox).await;
    outbox.borrow_mut().withdrawing = false;
    outcome
}

async fn withdraw_last(cx: &Cx, outbox: &SharedOutbox) -> Outcome {
    let last = outbox.borrow().lines.iter().rfind(|line| line.is_waiting()).cloned();
    let Some(Outgoing { prompt, stage, .. }) = last else {
        cx.flash(strings::nothing_waits());
        return Ok(());
    };
    if stage == Stage::Sent && !cx.call(WithdrawPrompt { id: prompt.id.clone() }).await? {
        cx.flash(strings::already_taken());
        return Ok(());
    }
    restore(cx, &prompt.text);
    outbox.borrow_mut().remove(cx, |line| line.prompt.id == prompt.id);
    Ok(())
}

/// The message goes above whatever was being typed, except a shell command, which it would turn into a message.
fn restore(cx: &Cx, text: &str) {
    let draft = &mut *cx.draft();
    if draft.editor.is_empty() {
        draft.replace(text);
    } else if draft.editor.intent() == Intent::Shell {
        draft.history.visit(text, &mut draft.editor);
    } else {
        draft.editor.keeping_cursor(0, |editor| editor.prepend(&format!("{text}\n")));
    }
}
