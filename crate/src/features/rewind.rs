//! `/rewind`, or esc twice: continues from an earlier prompt, in a fork.

use std::rc::Rc;

use super::session::check_idle;
use crate::flow::{Block, Cx, Feature, Outcome, Registry, Shared};
use crate::keys::Key;
use crate::protocol::Millis;
use crate::protocol::host::ViewKind;
use crate::protocol::link::FromBridge;
use crate::protocol::log::Item;
use crate::protocol::rewind::ForkSession;
use crate::strings::rewind as strings;
use crate::text::{Line, Role};
use crate::widgets::{Content, Picker, Row};

const DOUBLE_PRESS: Millis = 700;
const LABEL_BYTES: usize = 400;

pub fn install(cx: &Cx, registry: &mut Registry) {
    if cx.setup().view == ViewKind::Embedded {
        return;
    }
    let openers = registry.feature(Openers::default());
    registry.feature(DoubleEscape { openers: openers.clone(), pressed_at: None });
    registry.command("rewind", strings::summary, async move |cx, _| rewind(cx, openers.clone()).await);
}

#[derive(Clone)]
struct Opener {
    seq: u32,
    text: Rc<str>,
}

async fn rewind(cx: Cx, openers: Shared<Openers>) -> Outcome {
    check_idle(&cx)?;
    let newest_first = openers.borrow().all.iter().rev().cloned().collect();
    let row = |Opener { text, .. }: &Opener| Row::new(text[..text.floor_char_boundary(LABEL_BYTES)].replace('\n', " "));
    let mut picker = Picker::new(strings::title(), row).question(strings::question()).items(newest_first);
    picker.content = Content::Ready(strings::nothing_sent());
    let chosen = cx.pick(picker).await?;

    check_idle(&cx)?;
    let (_hold, original) = (cx.hold_prompts(), cx.session().map(|session| session.id).unwrap_or_default());
    cx.call(ForkSession { before: chosen.seq }).await?;
    cx.warn(strings::rewound());
    // Left for the terminal to wrap, so that the command can be copied whole.
    cx.print(Block::Notice, vec![Line::styled(format!("  {} /session {original}", strings::original()), Role::Muted)]);
    cx.draft().editor.paste(&chosen.text);
    Ok(())
}

/// The prompts that began a turn. A fork cannot start in the middle of one.
#[derive(Default)]
struct Openers {
    all: Vec<Opener>,
    turn_has_prompt: bool,
}

impl Feature for Openers {
    fn receive(&mut self, _: &Cx, message: &FromBridge) {
        match message {
            FromBridge::Opened(_) => self.all.clear(),
            FromBridge::Entry(entry) => match &entry.item {
                Item::TurnStart(_) => self.turn_has_prompt = false,
                Item::Prompt(prompt) if !std::mem::replace(&mut self.turn_has_prompt, true) => {
                    self.all.push(Opener { seq: entry.seq, text: prompt.text.as_str().into() });
                }
                _ => {}
            },
            _ => {}
        }
    }
}

struct DoubleEscape {
    openers: Shared<Openers>,
    pressed_at: Option<Millis>,
}

impl Feature for DoubleEscape {
    fn key(&mut self, cx: &Cx, key: Key) -> bool {
        let counts =
            key == Key::ESC && !cx.is_busy() && cx.draft().editor.is_empty() && !self.openers.borrow().all.is_empty();
        let second = self.pressed_at.take().is_some_and(|time| cx.now() < time + DOUBLE_PRESS);
        match counts {
            true if second => cx.spawn(rewind(cx.clone(), self.openers.clone())),
            true => self.pressed_at = Some(cx.now()),
            false => {}
        }
        counts && second
    }
}
