//! A search of what the conversations say. It goes through the catalogue in order, until it has a page of results.

use std::rc::Rc;

use super::catalogue::{Catalogue, Known};
use super::rows::Progress;
use crate::flow::{Outcome, Stop};
use crate::order::Order;
use crate::protocol::sessions::{SearchSessions, SessionExcerpt, SessionMatches};
use crate::strings::sessions as strings;

/// Results in a page.
pub const PAGE: usize = 50;
/// Conversations searched in one call.
const BATCH: usize = 48;
const MAX_PHRASE_CHARS: usize = 1000;

/// None if there is nothing to look for.
pub fn phrase(query: &str) -> Outcome<Option<String>> {
    match query.trim() {
        "" => Ok(None),
        long if long.chars().count() > MAX_PHRASE_CHARS => {
            Err(Stop::because(strings::phrase_too_long(MAX_PHRASE_CHARS)))
        }
        phrase => Ok(Some(phrase.to_owned())),
    }
}

pub struct Hit {
    pub known: Rc<Known>,
    pub excerpt: SessionExcerpt,
}

pub struct ContentSearch {
    /// As typed, since the results answer nothing else.
    pub query: String,
    /// The logs have changed since it began.
    pub is_stale: bool,
    pub unreadable: usize,
    /// Why it stopped early.
    pub failure: Option<String>,
    hits: Vec<Rc<Hit>>,
    /// How many of the catalogue's conversations have been dealt with.
    passed: usize,
    wanted: usize,
}

/// The next conversations to search.
pub struct Batch {
    readable: Vec<Rc<Known>>,
    unreadable: usize,
    end: usize,
}

impl Batch {
    pub fn call(&self, phrase: &str) -> SearchSessions {
        let logs = self.readable.iter().map(|known| known.log.clone()).collect();
        SearchSessions { logs, phrase: phrase.to_owned(), skip: 0, take: 1 }
    }
}

impl ContentSearch {
    pub fn new(query: String) -> Self {
        ContentSearch {
            query,
            is_stale: false,
            unreadable: 0,
            failure: None,
            hits: Vec::new(),
            passed: 0,
            wanted: PAGE,
        }
    }

    pub fn shown(&self) -> &[Rc<Hit>] {
        &self.hits[..self.hits.len().min(self.wanted)]
    }

    pub fn want_more(&mut self) {
        self.wanted += PAGE;
    }

    pub fn progress(&self, catalogue: &Catalogue) -> Progress {
        if self.hits.len() > self.wanted {
            Progress::MoreAvailable
        } else if catalogue.is_complete() && self.passed >= catalogue.known.len() {
            Progress::End
        } else {
            Progress::Searching
        }
    }

    /// None while the page is full, or the catalogue has nothing further.
    pub fn next_batch(&self, catalogue: &Catalogue, passes: impl Fn(&Known) -> bool) -> Option<Batch> {
        let end = catalogue.known.len().min(self.passed + BATCH);
        (self.hits.len() <= self.wanted && end > self.passed).then(|| {
            let wanted = catalogue.known[self.passed..end].iter().filter(|known| passes(known)).cloned();
            let (readable, unreadable): (Vec<_>, Vec<_>) = wanted.partition(|known| known.facts().is_some());
            Batch { readable, unreadable: unreadable.len(), end }
        })
    }

    pub fn add(&mut self, batch: Batch, matches: Vec<SessionMatches>) {
        self.passed = batch.end;
        self.unreadable += batch.unreadable;
        let hit = |(known, mut matches): (_, SessionMatches)| Some(Hit { known, excerpt: matches.excerpts.pop()? });
        let mut hits: Vec<Hit> = batch.readable.into_iter().zip(matches).filter_map(hit).collect();
        hits.order_by_key(|hit| hit.known.newest_first());
        self.hits.extend(hits.into_iter().map(Rc::new));
    }
}
