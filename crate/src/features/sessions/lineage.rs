//! A conversation among its ancestors and descendants: forks and subagents.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::catalogue::Known;
use super::corpus::Corpus;
use super::rows;
use crate::flow::{Cx, Outcome};
use crate::order::Order;
use crate::strings::dialogs::back;
use crate::strings::sessions as strings;
use crate::text::{Line, Role, Segment};
use crate::widgets::{Picker, Row};

/// Deeper generations are indented no further, so that their titles still show.
const MAX_INDENT: usize = 8;

/// A conversation and its generation.
type Relative = (Rc<Known>, usize);

pub fn origin(known: &Known) -> String {
    match known.parent() {
        _ if known.is_delegated() => strings::delegated(),
        Some(_) => strings::fork(),
        None => strings::own(),
    }
}

/// Gives the id of the relative that was chosen.
pub async fn show(cx: &Cx, corpus: &Corpus, subject: &Rc<Known>) -> Outcome<String> {
    let (now, id) = (cx.now(), subject.log.id.clone());
    let present = move |(known, depth): &Relative| {
        let branch = depth.checked_sub(1).map(|above| "  ".repeat(above.min(MAX_INDENT)) + "└ ");
        let label = Line::styled(branch.unwrap_or_default(), Role::Muted).with(known.title(), Role::Text);
        let detail = if known.log.id == id { strings::lineage_this() } else { origin(known) };
        Row::styled(label)
            .id(&known.log.id)
            .fact(Segment::new(Line::styled(detail, Role::Muted), 0))
            .trailing(rows::status(known, now))
    };
    let view = cx.open(Picker::new(strings::lineage(), present).confirm(strings::lineage_go()).dismissal(back()));
    view.load(async {
        cx.when(|| corpus.catalogue.borrow().is_complete()).await;
        let family = family(&corpus.catalogue.borrow().known, subject);
        let is_missing = |parent: &&str| family.iter().all(|(known, _)| known.log.id != *parent);
        if let Some(parent) = family.first().and_then(|(eldest, _)| eldest.parent()).filter(is_missing) {
            view.widget().message = Line::styled(strings::lineage_missing(parent), Role::Muted);
        }
        Ok(family)
    })
    .await?;
    view.widget().select(|(known, _)| known.log.id == subject.log.id);
    Ok(view.chosen().await?.0.log.id.clone())
}

/// The eldest comes first. Nobody appears twice, even if damaged headers make a cycle.
fn family(all: &[Rc<Known>], subject: &Rc<Known>) -> Vec<Relative> {
    let by_id: HashMap<&str, &Rc<Known>> = all.iter().map(|known| (known.log.id.as_str(), known)).collect();
    let mut children: HashMap<Option<&str>, Vec<&Rc<Known>>> = HashMap::new();
    for known in all.iter().filter(|known| known.has_row()) {
        children.entry(known.parent()).or_default().push(known);
    }
    let mut seen = HashSet::from([&subject.log.id]);
    let line = std::iter::successors(Some(subject), |known| by_id.get(known.parent()?).copied());
    let ancestors: Vec<_> = line.skip(1).take_while(|known| seen.insert(&known.log.id)).cloned().collect();

    let mut family: Vec<Relative> = ancestors.into_iter().rev().zip(0..).collect();
    let mut pending = vec![(subject, family.len())];
    while let Some((known, depth)) = pending.pop() {
        family.push((known.clone(), depth));
        let mut young = children.remove(&Some(known.log.id.as_str())).unwrap_or_default();
        young.order_by_key(|child| child.newest_first());
        pending.extend(young.into_iter().filter(|child| seen.insert(&child.log.id)).map(|child| (child, depth + 1)));
    }
    family
}
