//! The browser's list: its rows, title and counter for a given state of the corpus.

use std::rc::Rc;

use super::catalogue::Known;
use super::corpus::Corpus;
use super::filters;
use super::rows::{self, Progress};
use super::search::Hit;
use crate::editor::fold;
use crate::flow::Cx;
use crate::keys::Key;
use crate::order::Order;
use crate::strings::{sessions as strings, widgets};
use crate::text::{Line, Role};
use crate::widgets::{Content, Picker, Row, Search};

/// Characters quoted before and after a match.
const QUOTED: (usize, usize) = (30, 90);

#[derive(Clone)]
pub enum Entry {
    Conversation(Rc<Known>),
    Hit(Rc<Hit>),
    More,
    Refresh,
}

impl Entry {
    pub fn known(&self) -> Option<&Rc<Known>> {
        match self {
            Entry::Conversation(known) => Some(known),
            Entry::Hit(hit) => Some(&hit.known),
            Entry::More | Entry::Refresh => None,
        }
    }
}

pub fn picker(cx: &Cx) -> Picker<Entry> {
    let cx = cx.clone();
    let present = move |entry: &Entry| match entry {
        Entry::Conversation(known) => rows::conversation(known, cx.now()),
        Entry::Hit(hit) => rows::conversation(&hit.known, cx.now()).note(rows::quote(&hit.excerpt, QUOTED)),
        Entry::More => rows::load_more(),
        Entry::Refresh => Row::styled(Line::styled(strings::refresh(), Role::Warning)),
    };
    Picker::new(strings::title(), present)
        .filter(matching)
        .search(Search::Always)
        .confirm(strings::reopen())
        .action(Key::TAB, strings::search_contents())
        .action(Key::RIGHT, strings::details())
        .action(filters::KEY, strings::filters())
}

/// A search's results already answer the query.
fn matching(entries: &[Entry], query: &str) -> Vec<usize> {
    let query = fold(query);
    let matches = |entry: &Entry| match entry {
        Entry::Conversation(known) => query.split_whitespace().all(|word| known.filtered_text.contains(word)),
        _ => true,
    };
    (0..entries.len()).filter(|&index| matches(&entries[index])).collect()
}

pub fn fill(picker: &mut Picker<Entry>, corpus: &Corpus) {
    let (catalogue, search) = (corpus.catalogue.borrow(), corpus.search.borrow());
    let filtered = corpus.filters.get().narrow();
    let title = [
        Some(strings::title()),
        search.as_ref().map(|_| strings::title_contents()),
        filtered.then(strings::title_filtered),
    ];
    picker.title = title.into_iter().flatten().collect::<Vec<_>>().join(" · ");

    let (entries, content) = if let Some(search) = &*search {
        let progress = search.progress(&catalogue);
        picker.counter = Some(rows::counter(search.shown().len(), progress));
        let mut entries: Vec<Entry> = search.shown().iter().cloned().map(Entry::Hit).collect();
        entries.extend((progress == Progress::MoreAvailable).then_some(Entry::More));
        entries.extend(search.is_stale.then_some(Entry::Refresh));
        (entries, Content::Ready(if progress == Progress::End { strings::no_results() } else { strings::searching() }))
    } else {
        let total = catalogue.logs().len();
        picker.counter = (catalogue.known.len() < total).then(|| strings::reading(catalogue.known.len(), total));
        let passes = corpus.passes();
        let mut known: Vec<_> = catalogue.known.iter().filter(|known| passes(known)).cloned().collect();
        known.order_by_key(|known| known.newest_first());
        let content = match catalogue.is_complete() {
            false => Content::Loading(widgets::loading()),
            true => Content::Ready(if filtered { strings::empty_filtered() } else { strings::empty() }),
        };
        (known.into_iter().map(Entry::Conversation).collect(), content)
    };
    picker.set_items(entries);
    let failure = search.as_ref().and_then(|search| search.failure.clone());
    picker.content = failure.or(catalogue.failure.clone()).map_or(content, Content::Failed);
}

/// What the rows alone would leave unsaid.
pub fn caveat(corpus: &Corpus) -> Option<String> {
    let unreadable = corpus.search.borrow().as_ref().map_or(0, |search| search.unreadable);
    match &corpus.catalogue.borrow().listing {
        Some(listing) if !listing.persistent => Some(strings::not_persistent()),
        _ => (unreadable > 0).then(|| strings::not_searched(unreadable)),
    }
}
