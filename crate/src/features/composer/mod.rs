//! The composer's keys that neither edit nor send: moving through rows and history, and clearing the screen.

mod paste;

use crate::editor::{History, Intent, Vertical};
use crate::flow::{Cx, Draft, Feature, Phase, Registry};
use crate::keys::Key;
use crate::protocol::link::FromBridge;
use crate::protocol::log::{Entry, Item};
use crate::protocol::session::Prompt;
use crate::strings::composer as strings;

pub fn install(registry: &mut Registry) {
    registry.feature(LoggedInput::default());
    registry.shortcut(Key::UP, strings::older_key, |cx| walk(cx, Vertical::Up));
    registry.shortcut(Key::DOWN, strings::newer_key, |cx| walk(cx, Vertical::Down));
    registry.shortcut(Key::ctrl('l'), strings::clear_screen, Cx::clear_screen);
    paste::install(registry);
}

fn walk(cx: &Cx, direction: Vertical) {
    let Draft { editor, history } = &mut *cx.draft();
    if !editor.move_row(direction, Draft::columns(cx.size())) {
        match direction {
            Vertical::Up => history.older(editor),
            Vertical::Down => history.newer(editor),
        };
    }
}

/// Gives a reopened conversation its input history.
#[derive(Default)]
struct LoggedInput {
    lines: History,
    opened_before: bool,
}

impl Feature for LoggedInput {
    fn receive(&mut self, cx: &Cx, message: &FromBridge) {
        match message {
            // What was typed while Harness started belongs to the first conversation.
            FromBridge::Opened(_) if std::mem::replace(&mut self.opened_before, true) => cx.draft().forget_history(),
            FromBridge::Entry(Entry { item: Item::Prompt(Prompt { text, .. }) | Item::Command(text), .. })
                if cx.phase() == Phase::Replaying =>
            {
                self.lines.push(text, Intent::Message);
            }
            FromBridge::Entry(Entry { item: Item::Shell(run), .. }) if cx.phase() == Phase::Replaying => {
                self.lines.push(&format!("!{}", run.command), Intent::Shell);
            }
            FromBridge::CaughtUp => cx.draft().history.prepend(std::mem::take(&mut self.lines)),
            _ => {}
        }
    }
}
