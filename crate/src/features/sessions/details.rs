//! One conversation's facts, and what can be done with that conversation alone.

use std::rc::Rc;

use super::catalogue::Known;
use super::corpus::Corpus;
use super::{find, lineage, rows};
use crate::features::dialogs::ask;
use crate::features::table::table;
use crate::flow::{Cx, Outcome, Stop};
use crate::keys::Key;
use crate::protocol::sessions::{RenameSession, SessionReading, SessionResidence};
use crate::strings::dialogs::back;
use crate::strings::sessions as strings;
use crate::text::path;
use crate::widgets::{Pick, Picker, Row, TextDialog};

/// What the list does on return.
pub enum Next {
    Focus(String),
    Renamed,
}

#[derive(Clone, Copy)]
enum Action {
    Find,
    Lineage,
    Rename,
}

pub async fn show(cx: &Cx, corpus: &Corpus, known: &Rc<Known>) -> Outcome<Next> {
    let can_rename = known.is_open && corpus.catalogue.borrow().listing.as_ref().is_some_and(|all| all.can_rename);
    let actions = [known.facts().map(|_| Action::Find), Some(Action::Lineage), can_rename.then_some(Action::Rename)];
    let present = |action: &Action| {
        Row::new(match action {
            Action::Find => strings::find(),
            Action::Lineage => strings::lineage(),
            Action::Rename => strings::rename(),
        })
    };
    let facts = facts(cx, known);
    let picker = Picker::new(known.title(), present)
        .items(actions.into_iter().flatten().collect())
        .intro(move |columns| table(&facts, columns))
        .action(Key::LEFT, String::new())
        .dismissal(back());
    let view = cx.open(picker);
    loop {
        let next = match view.next().await? {
            Pick::Chosen(Action::Find) => find::show(cx, known).await.and(Err(Stop::Dismissed)),
            Pick::Chosen(Action::Lineage) => lineage::show(cx, corpus, known).await.map(Next::Focus),
            Pick::Chosen(Action::Rename) => rename(cx, known).await.map(|()| Next::Renamed),
            Pick::Action(..) => return Err(Stop::Dismissed),
        };
        if !matches!(next, Err(Stop::Dismissed)) {
            return next;
        }
    }
}

fn facts(cx: &Cx, known: &Known) -> Vec<(String, Option<String>)> {
    let held = match known.residence {
        SessionResidence::Stored => strings::held_persisted(),
        SessionResidence::Locked => strings::held_locked(),
        _ if known.log.written.is_some() => strings::held_live_persisted(),
        _ => strings::held_live(),
    };
    let mut all = match &known.reading {
        SessionReading::Unreadable(cause) => vec![(strings::problem(), Some(cause.clone()))],
        SessionReading::Read(facts) => vec![
            (strings::workspace(), known.cwd().map(|cwd| path::tilde(cwd, cx.env("HOME")))),
            (strings::created(), Some(rows::moment(facts.created, cx.now()))),
            (strings::last_active(), facts.active.map(|active| rows::moment(active, cx.now()))),
            (strings::events(), Some(facts.events.to_string())),
            (strings::origin(), Some(lineage::origin(known))),
            (strings::parent(), facts.parent.clone()),
        ],
    };
    all.extend([(strings::held(), Some(held)), (strings::id(), Some(known.log.id.clone()))]);
    all
}

async fn rename(cx: &Cx, known: &Known) -> Outcome {
    let title = known.facts().and_then(|facts| facts.title.as_deref()).unwrap_or_default();
    let dialog = TextDialog::new(strings::rename(), strings::rename_question()).filled(title);
    ask(cx, dialog, async |title| cx.call(RenameSession { title: title.to_owned() }).await).await
}
