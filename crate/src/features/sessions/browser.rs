//! The browser: what each key in the list does, and reopening what was chosen.

use std::cell::RefCell;

use super::corpus::Corpus;
use super::details::{self, Next};
use super::list::{self, Entry};
use super::{check_reopenable, filters, search};
use crate::features::session::switch;
use crate::flow::{Cx, Open, Outcome, Stop, race};
use crate::keys::Key;
use crate::protocol::link::FailureKind;
use crate::protocol::session::Target;
use crate::strings::sessions as strings;
use crate::text::{Line, Role};
use crate::widgets::{Pick, Picker};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Command,
    /// Bare `--resume`.
    Launch,
    /// The first conversation could not be opened, while the user may have been typing.
    Failure,
}

/// Browses until a conversation has opened. One that fails to is reported, and the browser comes back as it was.
pub async fn reopen_one(cx: &Cx, mut occasion: Occasion, mut query: String) -> Outcome {
    let corpus = Corpus::new(cx);
    loop {
        let view = if occasion == Occasion::Failure {
            cx.open_unprompted(list::picker(cx))
        } else {
            cx.open(list::picker(cx))
        };
        view.widget().set_query(&query);
        let browser = Browser { cx, corpus: &corpus, view, occasion, refusal: RefCell::default() };
        let id = browser.choose().await?;
        query = browser.view.widget().query();
        // What is typed while the conversation loads belongs to the draft.
        drop(browser);
        match switch(cx, Target::Resume(id)).await {
            Err(failure) if failure.kind() != Some(FailureKind::Disconnected) => cx.error(failure.cause()),
            outcome => return outcome,
        }
        if occasion == Occasion::Launch {
            occasion = Occasion::Failure;
        }
        corpus.read_again();
    }
}

struct Browser<'a> {
    cx: &'a Cx,
    corpus: &'a Corpus,
    view: Open<Picker<Entry>>,
    occasion: Occasion,
    /// Why the last key did nothing. It shows until the query or the selection changes.
    refusal: RefCell<Option<(String, Place)>>,
}

/// The query, and the id of the selected conversation.
type Place = (String, Option<String>);

impl Browser<'_> {
    async fn choose(&self) -> Outcome<String> {
        let upkeep = async {
            race(race(self.corpus.keep_reading(), self.corpus.keep_searching()), self.keep_showing()).await?;
            std::future::pending().await
        };
        race(self.take_keys(), upkeep).await
    }

    fn place(&self) -> Place {
        let picker = self.view.widget();
        (picker.query(), picker.selected().and_then(Entry::known).map(|known| known.log.id.clone()))
    }

    async fn keep_showing(&self) -> Outcome {
        let mut shown: Option<(u32, Place)> = None;
        loop {
            let state = || Some((self.corpus.version.get(), self.place()));
            let query = self.view.widget().query();
            if self.corpus.search.borrow().as_ref().is_some_and(|search| search.query != query) {
                self.corpus.set_search(None);
            }
            if shown.is_none_or(|(version, ..)| version != self.corpus.version.get()) {
                list::fill(&mut self.view.widget(), self.corpus);
            }
            self.refusal.borrow_mut().take_if(|(_, place)| *place != self.place());
            self.view.widget().message = self.message();
            shown = state();
            self.cx.when(|| state() != shown).await;
        }
    }

    fn message(&self) -> Line {
        if let Some((refusal, _)) = &*self.refusal.borrow() {
            return Line::styled(refusal, Role::Warning);
        }
        let way_out = (self.occasion != Occasion::Command).then(strings::escape_starts_new);
        Line::styled(list::caveat(self.corpus).or(way_out).unwrap_or_default(), Role::Muted)
    }

    async fn take_keys(&self) -> Outcome<String> {
        loop {
            let pick = self.view.next().await?;
            match self.act(pick).await {
                Ok(Some(id)) => return Ok(id),
                Ok(None) | Err(Stop::Dismissed) => {}
                Err(failure) => drop(self.refusal.replace(Some((failure.cause(), self.place())))),
            }
            self.corpus.changed();
        }
    }

    /// Gives the id of the conversation to reopen, once there is one.
    async fn act(&self, pick: Pick<Entry>) -> Outcome<Option<String>> {
        let Browser { cx, corpus, .. } = *self;
        match pick {
            Pick::Chosen(Entry::More) => self.load_more().await?,
            Pick::Chosen(Entry::Refresh) => corpus.read_again(),
            Pick::Chosen(entry) => {
                let Some(known) = entry.known() else { return Ok(None) };
                check_reopenable(cx, &known.log).await?;
                return Ok(Some(known.log.id.clone()));
            }
            Pick::Action(Key::TAB, _) => {
                let query = self.view.widget().query();
                corpus.set_search(search::phrase(&query)?.map(|_| query));
            }
            Pick::Action(Key::RIGHT, entry) => {
                let Some(known) = entry.as_ref().and_then(Entry::known) else { return Ok(None) };
                match details::show(cx, corpus, known).await? {
                    Next::Focus(id) => self.focus(&id),
                    Next::Renamed => corpus.read_again(),
                }
            }
            Pick::Action(..) => {
                let before = corpus.filters.get();
                filters::edit(cx, &corpus.filters).await.ok();
                if corpus.filters.get() != before {
                    corpus.restart_search();
                }
            }
        }
        Ok(None)
    }

    /// The selection goes to the last result, since it would otherwise follow `Load more…` past the new ones.
    async fn load_more(&self) -> Outcome {
        let last = self.corpus.search.borrow().as_ref().and_then(|search| search.shown().last().cloned());
        if let Some(hit) = last {
            self.select(&hit.known.log.id);
        }
        self.corpus.load_more().await
    }

    fn select(&self, id: &str) {
        self.view.widget().select(|entry| entry.known().is_some_and(|known| known.log.id == id));
    }

    /// Gives up the query and the filters if they hide the conversation.
    fn focus(&self, id: &str) {
        self.select(id);
        if self.place().1.as_deref() != Some(id) {
            self.view.widget().set_query("");
            self.corpus.filters.take();
            self.corpus.set_search(None);
            list::fill(&mut self.view.widget(), self.corpus);
            self.select(id);
        }
    }
}
