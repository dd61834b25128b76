//! ctrl-r: searches what was sent in this conversation, or in all of this folder's.

use std::cell::RefCell;
use std::rc::Rc;

use crate::editor::{History, Intent, find_ignoring_case};
use crate::flow::{Cx, Draft, Outcome, Registry};
use crate::keys::Key;
use crate::protocol::writing::ListFolderPrompts;
use crate::strings::composer as strings;
use crate::text::{Attrs, Line, Role};
use crate::widgets::{Content, Pick, Picker, Row, Search};

const SEARCH: Key = Key::ctrl('r');
const CHANGE_SCOPE: Key = Key::TAB;
/// Bytes of a long line kept before the match, and in all.
const LEAD_BYTES: usize = 24;
const PREVIEW_BYTES: usize = 600;

pub fn install(registry: &mut Registry) {
    registry.shortcut(SEARCH, strings::history_key, |cx| cx.spawn(search(cx.clone())));
}

#[derive(Clone)]
enum Scope {
    Conversation,
    /// Filled the first time that it is shown.
    Folder(Rc<RefCell<Option<History>>>),
}

impl Scope {
    fn read<T>(&self, cx: &Cx, read: impl FnOnce(&History) -> T) -> T {
        match self {
            Scope::Conversation => read(&cx.draft().history),
            Scope::Folder(prompts) => read(prompts.borrow().as_ref().unwrap_or(&History::default())),
        }
    }

    async fn load(&self, cx: &Cx) -> Outcome {
        cx.ready().await;
        if let Scope::Folder(prompts) = self
            && prompts.borrow().is_none()
        {
            let (mut history, mut next) = (History::default(), Some(0));
            while let Some(start) = next {
                let portion = cx.call(ListFolderPrompts { start }).await?;
                portion.items.iter().for_each(|text| history.push(text, Intent::Message));
                next = portion.next;
            }
            prompts.replace(Some(history));
        }
        Ok(())
    }
}

async fn search(cx: Cx) -> Outcome {
    let (mut scope, mut other, mut query) = (Scope::Conversation, Scope::Folder(Rc::default()), String::new());
    let index = loop {
        match choose(&cx, &scope, &mut query).await? {
            Some(index) => break index,
            None => std::mem::swap(&mut scope, &mut other),
        }
    };
    if let Scope::Conversation = scope {
        let Draft { editor, history } = &mut *cx.draft();
        history.recall(index, editor);
    } else {
        let text = scope.read(&cx, |prompts| prompts.get(index).unwrap_or_default().to_owned());
        let Draft { editor, history } = &mut *cx.draft();
        history.visit(&text, editor);
    }
    Ok(())
}

/// None asks for the other scope.
async fn choose(cx: &Cx, scope: &Scope, query: &mut String) -> Outcome<Option<usize>> {
    let (title, empty, other) = match scope {
        Scope::Conversation => (strings::history_title(), strings::history_empty(), strings::history_widen()),
        Scope::Folder(_) => {
            (strings::history_folder_title(), strings::history_folder_empty(), strings::history_narrow())
        }
    };
    let (reader, searcher) = ((cx.clone(), scope.clone()), (cx.clone(), scope.clone()));
    let present = move |&index: &usize, query: &str| {
        reader.1.read(&reader.0, |history| preview(history.get(index).unwrap_or_default(), query))
    };
    let picker = Picker::with_query(title, present)
        .filter(move |items, query| {
            let found = searcher.1.read(&searcher.0, |history| history.search(query));
            found.into_iter().filter(|&at| at < items.len()).collect()
        })
        .search(Search::Always)
        .counting_in_title()
        .confirm(strings::history_recall())
        .action(CHANGE_SCOPE, other)
        .action(SEARCH, strings::history_older())
        .closing_at_once();
    let view = cx.open(picker);
    view.widget().set_query(query);
    let fill = |content: Content| {
        view.widget().set_items((0..scope.read(cx, History::len)).collect());
        view.widget().content = content;
    };
    fill(Content::Loading(strings::history_loading()));
    let mut loading = std::pin::pin!(async {
        fill(scope.load(cx).await.map_or_else(|failure| Content::Failed(failure.cause()), |()| Content::Ready(empty)));
        std::future::pending().await
    });
    loop {
        match view.next_while(&mut loading).await? {
            Pick::Action(SEARCH, _) => view.widget().select_next(),
            Pick::Action(..) => {
                *query = view.widget().query();
                return Ok(None);
            }
            Pick::Chosen(index) => return Ok(Some(index)),
        }
    }
}

/// The line that matched, so that a long prompt shows why it is listed. The next one follows as a note.
fn preview(text: &str, query: &str) -> Row {
    let found = find_ignoring_case(text, query).unwrap_or(0..0);
    let line_start = text[..found.start].rfind('\n').map_or(0, |at| at + 1);
    let start = match found.start - line_start > 2 * LEAD_BYTES {
        true => text.ceil_char_boundary(found.start - LEAD_BYTES),
        false => line_start,
    };
    let mut after = text[found.end..text.floor_char_boundary(found.end + PREVIEW_BYTES)].lines();
    let label = Line::styled(if start > 0 { "…" } else { "" }, Role::Muted)
        .with(&text[start..found.start], Role::Text)
        .with(&text[found], Role::Text.with(Attrs::BOLD | Attrs::UNDERLINE))
        .with(after.next().unwrap_or_default(), Role::Text);
    match after.find(|line| !line.trim().is_empty()) {
        Some(next) => Row::styled(label).note(Line::styled(format!("↳ {next}"), Role::Muted).truncated(100)),
        None => Row::styled(label),
    }
}
