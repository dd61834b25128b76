//! What the browser lists: the catalogue through the filters, or a search's results. It keeps both coming.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::catalogue::{Catalogue, Known, listing, summarise};
use super::filters::Filters;
use super::search::ContentSearch;
use crate::flow::{Cx, Outcome, race};

pub struct Corpus {
    cx: Cx,
    pub catalogue: RefCell<Catalogue>,
    pub filters: Rc<Cell<Filters>>,
    pub search: RefCell<Option<ContentSearch>>,
    /// Counts changes, so that the list knows when to follow.
    pub version: Cell<u32>,
    /// These count restarts, so that work for an earlier start is abandoned.
    readings: Cell<u32>,
    searches: Cell<u32>,
}

impl Corpus {
    pub fn new(cx: &Cx) -> Self {
        Corpus {
            cx: cx.clone(),
            catalogue: RefCell::default(),
            filters: Rc::default(),
            search: RefCell::default(),
            version: Cell::new(0),
            readings: Cell::new(0),
            searches: Cell::new(0),
        }
    }

    pub fn passes(&self) -> impl Fn(&Known) -> bool + use<> {
        let today = self.catalogue.borrow().listing.as_ref().map_or(0, |listing| listing.today);
        self.filters.get().test(&self.cx, today)
    }

    pub fn set_search(&self, query: Option<String>) {
        self.search.replace(query.map(ContentSearch::new));
        self.searches.update(|count| count + 1);
        self.changed();
    }

    pub fn restart_search(&self) {
        self.set_search(self.search.take().map(|search| search.query));
    }

    pub fn change_search(&self, change: impl FnOnce(&mut ContentSearch)) {
        if let Some(search) = &mut *self.search.borrow_mut() {
            change(search);
        }
        self.changed();
    }

    pub fn read_again(&self) {
        self.catalogue.take();
        self.readings.update(|count| count + 1);
        self.restart_search();
    }

    pub fn changed(&self) {
        self.version.update(|version| version + 1);
    }

    /// Runs `work` anew at each restart.
    async fn keep_doing(
        &self,
        restarts: &Cell<u32>,
        fail: impl Fn(String),
        work: impl AsyncFn() -> Outcome,
    ) -> Outcome {
        loop {
            let began = restarts.get();
            let restarted = || restarts.get() != began;
            // The restart is looked at first, so that a reply for an earlier start is never taken.
            let attempt = async {
                if let Err(failure) = work().await {
                    fail(failure.cause());
                    self.changed();
                }
                std::future::pending().await
            };
            race(self.cx.when(restarted), attempt).await;
        }
    }

    pub async fn keep_reading(&self) -> Outcome {
        let fail = |cause| self.catalogue.borrow_mut().failure = Some(cause);
        self.keep_doing(&self.readings, fail, async || {
            if self.catalogue.borrow().listing.is_none() {
                let listing = listing(&self.cx).await?;
                self.catalogue.borrow_mut().listing = Some(listing);
            }
            loop {
                self.changed();
                let logs = self.catalogue.borrow().next_batch();
                if logs.is_empty() {
                    return Ok(());
                }
                let known = summarise(&self.cx, &logs).await?;
                self.catalogue.borrow_mut().known.extend(known.into_iter().map(Rc::new));
            }
        })
        .await
    }

    pub async fn keep_searching(&self) -> Outcome {
        let next = || {
            let search = self.search.borrow();
            let batch = search.as_ref()?.next_batch(&self.catalogue.borrow(), self.passes())?;
            Some((batch.call(search.as_ref()?.query.trim()), batch))
        };
        let fail = |cause| self.change_search(|search| search.failure = Some(cause));
        self.keep_doing(&self.searches, fail, async || {
            loop {
                let (call, batch) = self.cx.until(next).await;
                let matches = self.cx.call(call).await?;
                self.change_search(|search| search.add(batch, matches));
            }
        })
        .await
    }

    /// Goes on from where the search stopped, and notes whether the logs have moved on meanwhile.
    pub async fn load_more(&self) -> Outcome {
        self.change_search(ContentSearch::want_more);
        let listing = listing(&self.cx).await?;
        let is_stale = listing.logs != self.catalogue.borrow().logs();
        self.change_search(|search| search.is_stale = is_stale);
        Ok(())
    }
}
