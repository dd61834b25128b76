//! Sends held lines in order, and has unsent text kept.

use super::{Outgoing, SharedOutbox, Stage};
use crate::editor::image_token;
use crate::features::slash::{self, Owner};
use crate::features::{image, key};
use crate::flow::{Cx, Outcome, Phase};
use crate::protocol::Millis;
use crate::protocol::commands::RunCommand;
use crate::protocol::link::FailureKind;
use crate::protocol::session::{Delivery, Prompt, SendPrompt};
use crate::strings::composer as strings;

/// A larger draft is copied out now and then, rather than at every key.
const LARGE_DRAFT_BYTES: usize = 4096;
const LARGE_DRAFT_DELAY: Millis = 1000;

pub(super) async fn deliver(cx: Cx, outbox: SharedOutbox) -> Outcome {
    if let Some(message) = cx.setup().launch.message.clone() {
        cx.draft().remember(&message);
        outbox.borrow_mut().submit(&cx, message, Delivery::Queue);
    }
    cx.ready().await;
    let holds_a_line = || outbox.borrow().lines.iter().any(|line| line.stage == Stage::Held);
    if !holds_a_line() {
        cx.report(cx.unless(holds_a_line, key::offer(&cx)).await);
    }
    loop {
        let (line, owner) = cx.until(|| next_line(&cx, &outbox)).await;
        let this = |other: &Outgoing| other.prompt.id == line.prompt.id;
        match owner {
            Some(Owner::Local) => {
                outbox.borrow_mut().remove(&cx, this);
                outbox.borrow_mut().submit(&cx, line.prompt.text, line.delivery);
            }
            Some(Owner::Harness) => {
                outbox.borrow_mut().remove(&cx, this);
                cx.report(cx.interruptible(cx.call(RunCommand { line: line.prompt.text })).await);
            }
            Some(Owner::Nobody) => {
                outbox.borrow_mut().remove(&cx, this);
                cx.echo(&line.prompt.text);
                cx.error(strings::unknown_command(slash::parse(&line.prompt.text).unwrap_or_default().0));
            }
            _ => send(&cx, &outbox, line).await,
        }
    }
}

/// The first held line, once it can go, and who owns the command that it names.
fn next_line(cx: &Cx, outbox: &SharedOutbox) -> Option<(Outgoing, Option<Owner>)> {
    if cx.phase() != Phase::Ready || cx.prompts_are_held() {
        return None;
    }
    let outbox = outbox.borrow();
    let line = outbox.lines.iter().find(|line| line.stage == Stage::Held)?;
    let owner = match slash::parse(&line.prompt.text) {
        Some((name, argument)) => Some(slash::destination(cx, name, argument)?),
        None => None,
    };
    Some((line.clone(), owner))
}

async fn send(cx: &Cx, outbox: &SharedOutbox, Outgoing { prompt, delivery, .. }: Outgoing) {
    let id = prompt.id.clone();
    let withdrawn = || outbox.borrow().lines.iter().all(|line| line.prompt.id != id || line.stage != Stage::Held);
    if cx.unless(withdrawn, key::require(cx)).await.is_err() {
        if !withdrawn() {
            outbox.borrow_mut().drop_lines(cx, |line| line.stage == Stage::Held);
        }
        return;
    }
    let images: Vec<_> = image_token::find(&prompt.text).map(|(_, image)| image).collect();
    let images = (!images.is_empty()).then_some(images);
    if let Some(images) = images.clone()
        && let refusal @ Err(_) = cx.unless(withdrawn, image::check(cx, images)).await
    {
        cx.report(refusal);
        return outbox.borrow_mut().drop_lines(cx, |line| line.prompt.id == id);
    }
    if withdrawn() {
        return;
    }
    outbox.borrow_mut().advance(&id, Stage::Sent);
    let prompt = Prompt { text: image_token::labelled(&prompt.text).into_owned(), ..prompt };
    match cx.call(SendPrompt { prompt, delivery, images }).await {
        // After a lost link only the reopened log can tell whether it arrived.
        Err(failure) if failure.kind() != Some(FailureKind::Disconnected) => {
            cx.error(failure.cause());
            outbox.borrow_mut().drop_lines(cx, |line| line.prompt.id == id);
        }
        _ => {}
    }
}

pub(super) async fn keep_draft(cx: Cx, outbox: SharedOutbox) -> Outcome {
    loop {
        let revision = cx.draft().editor.revision();
        cx.when(|| cx.draft().editor.revision() != revision).await;
        let is_large = cx.draft().editor.text_within(LARGE_DRAFT_BYTES).is_none();
        if is_large {
            cx.sleep(LARGE_DRAFT_DELAY).await;
        }
        outbox.borrow().keep(&cx);
    }
}
