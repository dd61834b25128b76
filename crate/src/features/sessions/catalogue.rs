//! What is known of the conversations so far. It is read in batches, the latest written first.

use std::cmp::Reverse;
use std::rc::Rc;

use crate::editor::fold;
use crate::flow::{Cx, Outcome, Phase};
use crate::protocol::Millis;
use crate::protocol::sessions::{
    ListSessions, SessionFacts, SessionListing, SessionLog, SessionReading, SessionResidence, SessionSummary,
    SummariseSessions,
};
use crate::strings::sessions as strings;
use crate::text::path;

/// Enough to fill the list. Later batches grow with what has been read, so that the list is rebuilt few times.
const FIRST_BATCH: usize = 16;
/// No key is read while a batch is taken in.
const LARGEST_BATCH: usize = 64;

pub struct Known {
    pub log: SessionLog,
    pub residence: SessionResidence,
    pub reading: SessionReading,
    /// This view drives it.
    pub is_open: bool,
    /// What typing filters on, in lower case.
    pub filtered_text: String,
}

impl Known {
    fn new(cx: &Cx, log: SessionLog, SessionSummary { residence, reading }: SessionSummary) -> Self {
        // After a crash the view still remembers the conversation that it has lost.
        let is_open = cx.phase() != Phase::Starting && cx.session().is_some_and(|session| session.id == log.id);
        let mut known = Known { log, residence, reading, is_open, filtered_text: String::new() };
        let cwd = known.cwd().unwrap_or_default();
        let short = path::tilde(cwd, cx.env("HOME"));
        known.filtered_text = fold(&format!("{} {cwd} {short} {}", known.title(), known.log.id));
        known
    }

    pub fn facts(&self) -> Option<&SessionFacts> {
        match &self.reading {
            SessionReading::Read(facts) => Some(facts),
            SessionReading::Unreadable(_) => None,
        }
    }

    pub fn title(&self) -> String {
        match self.facts() {
            Some(facts) => facts.title.clone().unwrap_or_else(strings::untitled),
            None => self.log.id.clone(),
        }
    }

    pub fn cwd(&self) -> Option<&str> {
        self.facts()?.cwd.as_deref()
    }

    pub fn parent(&self) -> Option<&str> {
        self.facts()?.parent.as_deref()
    }

    pub fn is_delegated(&self) -> bool {
        self.facts().is_some_and(|facts| facts.delegated)
    }

    pub fn has_row(&self) -> bool {
        self.is_open || self.facts().is_none_or(|facts| facts.active.is_some())
    }

    pub fn active(&self) -> Millis {
        self.facts().map(|facts| facts.active.unwrap_or(facts.created).at).or(self.log.written).unwrap_or(0)
    }

    pub fn newest_first(&self) -> Reverse<Millis> {
        Reverse(self.active())
    }
}

pub async fn listing(cx: &Cx) -> Outcome<SessionListing> {
    let mut listing = cx.call(ListSessions { start: 0 }).await?;
    while let Some(start) = listing.next {
        let more = cx.call(ListSessions { start }).await?;
        listing.logs.extend(more.logs);
        listing.next = more.next;
    }
    Ok(listing)
}

pub async fn summarise(cx: &Cx, logs: &[SessionLog]) -> Outcome<Vec<Known>> {
    let summaries = cx.call(SummariseSessions { logs: logs.to_vec() }).await?;
    Ok(logs.iter().zip(summaries).map(|(log, summary)| Known::new(cx, log.clone(), summary)).collect())
}

#[derive(Default)]
pub struct Catalogue {
    pub listing: Option<SessionListing>,
    /// The first so many of the listing's logs.
    pub known: Vec<Rc<Known>>,
    /// Why reading stopped early.
    pub failure: Option<String>,
}

impl Catalogue {
    pub fn logs(&self) -> &[SessionLog] {
        self.listing.as_ref().map_or(&[], |listing| &listing.logs)
    }

    pub fn next_batch(&self) -> Vec<SessionLog> {
        let read = self.known.len();
        self.logs().iter().skip(read).take((read / 4).clamp(FIRST_BATCH, LARGEST_BATCH)).cloned().collect()
    }

    pub fn is_complete(&self) -> bool {
        self.failure.is_some() || self.listing.is_some() && self.known.len() == self.logs().len()
    }
}
