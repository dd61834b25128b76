//! One conversation's facts, and what can be done with that conversation alone.

use std::rc::Rc;

use super::catalogue::Known;
use super::corpus::Corpus;
use super::{find, lineage, rows};
use crate::flow::{Cx, Outcome, Stop};
use crate::keys::Key;
use crate::protocol::sessions::{RenameSession, SessionReading, SessionResidence};
use crate::strings::sessions as strings;
use crate::text::{Line, Role, hang, path, width};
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
        .action(Key::LEFT, strings::back());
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

fn facts(cx: &Cx, known: &Known) -> Vec<(String, String)> {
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
    all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// Values line up where that leaves them most of the row.
fn table(facts: &[(String, String)], columns: usize) -> Vec<Line> {
    let widest = facts.iter().map(|(name, _)| width(name) + 2).max().unwrap_or(0);
    let rows = |(name, value): &(String, String)| {
        let name = Line::styled(name, Role::Muted);
        match widest * 2 < columns {
            true => hang(&name.padded(widest), value, Role::Text, columns),
            false => [vec![name], hang(&Line::plain("  "), value, Role::Text, columns)].concat(),
        }
    };
    facts.iter().flat_map(rows).collect()
}

async fn rename(cx: &Cx, known: &Known) -> Outcome {
    let title = known.facts().and_then(|facts| facts.title.as_deref()).unwrap_or_default();
    let dialog = cx.open(TextDialog::new(strings::rename(), strings::rename_question()).filled(title));
    loop {
        let title = dialog.next().await?;
        match cx.call(RenameSession { title }).await {
            Ok(()) => return Ok(()),
            Err(failure) => dialog.widget().refuse(failure.cause()),
        }
    }
}
