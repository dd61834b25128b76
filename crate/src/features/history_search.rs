//! ctrl-r: searches what was sent in this conversation.

use crate::editor::find_ignoring_case;
use crate::flow::{Cx, Draft, Outcome, Phase, Registry, race};
use crate::keys::Key;
use crate::strings::composer as strings;
use crate::text::{Attrs, Line, Role};
use crate::widgets::{Content, Pick, Picker, Row, Search};

const SEARCH: Key = Key::ctrl('r');
/// Bytes of a long line kept before the match, and in all.
const LEAD_BYTES: usize = 24;
const PREVIEW_BYTES: usize = 600;

pub fn install(registry: &mut Registry) {
    registry.shortcut(SEARCH, strings::history_key, |cx| cx.spawn(search(cx.clone())));
}

async fn search(cx: Cx) -> Outcome {
    let (reader, searcher) = (cx.clone(), cx.clone());
    let present =
        move |&index: &usize, query: &str| preview(reader.draft().history.get(index).unwrap_or_default(), query);
    let picker = Picker::with_query(strings::history_title(), present)
        .filter(move |items, query| {
            searcher.draft().history.search(query).into_iter().filter(|&at| at < items.len()).collect()
        })
        .search(Search::Always)
        .counting_in_title()
        .confirm(strings::history_recall())
        .action(SEARCH, strings::history_older())
        .closing_at_once();
    let view = cx.open(picker);
    let fill = |content: Content| {
        let count = cx.draft().history.len();
        view.widget().set_items((0..count).collect());
        view.widget().content = content;
    };
    fill(Content::Loading(strings::history_loading()));
    let fill_when_ready = async {
        cx.when(|| cx.phase() == Phase::Ready).await;
        fill(Content::Ready(strings::history_empty()));
        std::future::pending().await
    };
    let choose = async {
        loop {
            match view.next().await? {
                Pick::Action(..) => view.widget().select_next(),
                Pick::Chosen(index) => return Ok(index),
            }
        }
    };
    let index: Outcome<usize> = race(choose, fill_when_ready).await;
    let Draft { editor, history } = &mut *cx.draft();
    history.recall(index?, editor);
    Ok(())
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
