//! Line mode: each line of input is sent once the one before it has settled.

use std::rc::Rc;

use crate::flow::{Cx, Outcome, Phase, Stop};
use crate::keys::{Key, MAX_PASTE_BYTES};
use crate::protocol::commands::Skills;
use crate::protocol::key::MissingKey;
use crate::protocol::plain::ReadLine;
use crate::strings::plain as strings;

pub fn install(cx: &Cx) {
    if cx.setup().view.is_plain() {
        cx.spawn(read_lines(cx.clone()));
        cx.spawn(refuse_overlays(cx.clone()));
    }
}

async fn read_lines(cx: Cx) -> Outcome {
    let working = || cx.is_busy() || cx.awaits_answer();
    loop {
        cx.settle().await;
        if cx.phase() != Phase::Ready || !cx.knows::<Skills>() || working() || cx.calls().any_pending() {
            continue;
        }
        // A turn can start by itself, and may need the input for an approval.
        match cx.unless(working, cx.call(ReadLine { fresh: false })).await {
            Ok(Some(line)) if line.len() > MAX_PASTE_BYTES => cx.error(strings::line_too_long(MAX_PASTE_BYTES >> 20)),
            Ok(Some(line)) => submit(&cx, line.trim_start_matches('\u{feff}')),
            Err(Stop::Dismissed) => {}
            ended => {
                cx.set_phase(Phase::Leaving);
                return ended.map(drop);
            }
        }
    }
}

fn submit(cx: &Cx, line: &str) {
    cx.draft().editor.load(line);
    if let Some(enter) = cx.registry().shortcuts.iter().find(|shortcut| shortcut.key == Key::ENTER) {
        (enter.run)(cx);
    }
}

async fn refuse_overlays(cx: Cx) -> Outcome {
    loop {
        let overlay = cx.until(|| cx.overlays().any()).await;
        if cx.session().is_none() {
            cx.error(strings::no_conversation());
            cx.set_phase(Phase::Exit(1));
            return Ok(());
        }
        cx.error(if cx.fact::<MissingKey>().is_some() { strings::no_key() } else { strings::needs_overlay() });
        overlay.borrow_mut().dismiss();
        cx.when(|| cx.overlays().any().is_none_or(|other| !Rc::ptr_eq(&other, &overlay))).await;
    }
}
