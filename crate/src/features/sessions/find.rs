//! Searches what one conversation says.

use std::rc::Rc;

use super::catalogue::Known;
use super::rows::{self, Progress};
use super::search::{PAGE, phrase};
use crate::flow::{Cx, Open, Outcome, Stop, race};
use crate::keys::Key;
use crate::protocol::sessions::{SearchSessions, SessionExcerpt};
use crate::strings::dialogs::back;
use crate::strings::sessions as strings;
use crate::text::{Line, Role, wrap};
use crate::widgets::{Content, Pick, Picker, Row, Search};

/// Characters quoted before and after a match: in its row, and under the list while it is selected.
const IN_ROW: (usize, usize) = (12, 150);
const IN_PREVIEW: (usize, usize) = (150, 150);

#[derive(Clone)]
enum Entry {
    Match(Rc<SessionExcerpt>),
    More,
}

type View = Open<Picker<Entry>>;

pub async fn show(cx: &Cx, known: &Known) -> Outcome {
    let now = cx.now();
    let present = move |entry: &Entry| match entry {
        Entry::Match(excerpt) => Row::styled(rows::quote(excerpt, IN_ROW))
            .id(excerpt.seq.to_string())
            .trailing(Line::styled(rows::age(excerpt.time, now), Role::Muted)),
        Entry::More => rows::load_more(),
    };
    let preview = |entry: &Entry, columns| match entry {
        Entry::Match(excerpt) => wrap(&rows::quote(excerpt, IN_PREVIEW), columns),
        Entry::More => Vec::new(),
    };
    let picker = Picker::new(strings::find(), present)
        .filter(|entries, _| (0..entries.len()).collect())
        .search(Search::Always)
        .preview(preview)
        .confirm(String::new())
        .dismissal(back())
        .action(Key::TAB, strings::search());
    let view = cx.open(picker);
    loop {
        set(&view, Vec::new(), String::new(), Content::Ready(strings::find_prompt()));
        view.next().await?;
        let query = view.widget().query();
        let edited = async {
            cx.when(|| view.widget().query() != query).await;
            Ok(())
        };
        race(edited, answer(cx, &view, known, &query)).await?;
    }
}

fn set(view: &View, entries: Vec<Entry>, counter: String, content: Content) {
    let mut picker = view.widget();
    picker.set_items(entries);
    (picker.counter, picker.content) = (Some(counter), content);
}

/// Shows the matches a page at a time. A log only grows, so earlier pages never go stale.
async fn answer(cx: &Cx, view: &View, known: &Known, query: &str) -> Outcome {
    let mut found: Vec<Entry> = Vec::new();
    view.widget().content = Content::Loading(strings::searching());
    loop {
        let skip = found.len();
        let page = view.during(async {
            let Some(phrase) = phrase(query)? else { return Ok(None) };
            Ok(cx.call(SearchSessions { logs: vec![known.log.clone()], phrase, skip, take: PAGE }).await?.pop())
        });
        match page.await {
            Ok(None) => return Ok(()),
            Ok(Some(page)) => {
                found.extend(page.excerpts.into_iter().map(|excerpt| Entry::Match(Rc::new(excerpt))));
                let more = (found.len() < page.count).then_some(Entry::More);
                let counter =
                    rows::counter(found.len(), more.as_ref().map_or(Progress::End, |_| Progress::MoreAvailable));
                set(
                    view,
                    found.iter().cloned().chain(more).collect(),
                    counter,
                    Content::Ready(strings::no_results_here()),
                );
                if let Some(Entry::Match(first)) = found.get(skip) {
                    view.widget().select(|entry| matches!(entry, Entry::Match(excerpt) if excerpt.seq == first.seq));
                }
            }
            Err(Stop::Dismissed) => return Err(Stop::Dismissed),
            Err(failure) => view.widget().content = Content::Failed(failure.cause()),
        }
        while let Pick::Chosen(Entry::Match(_)) = view.next().await? {}
    }
}
