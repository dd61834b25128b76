//! `/connect`: the browser of provider routes and sign-ins.

mod actions;
pub mod check;
mod draft;
mod editor;
mod headers;
mod models;
mod rows;
mod sign_in;

pub use actions::store_key;

use self::rows::Entry;
use super::dialogs::{Menu, menu};
use crate::flow::{Completion, Cx, Open, Outcome, Registry, race};
use crate::keys::Key;
use crate::protocol::connect::{ConnectionsRevision, ListConnections, ProviderRoute};
use crate::protocol::key::MissingKey;
use crate::strings::connect as strings;
use crate::widgets::{Content, Pick, Search};

const REFRESH: Key = Key::ctrl('r');

pub fn install(registry: &mut Registry) {
    registry.command("connect", strings::summary, async |cx, query| browse(&cx, &query).await).values(route_names);
}

async fn route_names(cx: Cx) -> Outcome<Vec<Completion>> {
    let completion = |route: ProviderRoute| Completion { description: rows::state(&route), value: route.id };
    Ok(cx.call(ListConnections).await?.routes.into_iter().map(completion).collect())
}

/// For a user without the selected model's key: the browser, then `/model` if another route is ready for use.
pub async fn find_provider(cx: &Cx) -> Outcome {
    cx.report(browse(cx, "").await);
    if cx.fact::<MissingKey>().is_none() {
        return Ok(());
    }
    let is_ready = |route: &ProviderRoute| route.active && !rows::lacks_key(route);
    let has_other = cx.call(ListConnections).await?.routes.iter().any(is_ready);
    match cx.registry().find_command("model") {
        Some(model) if has_other => (model.run)(cx.clone(), String::new()).await,
        _ => Ok(()),
    }
}

async fn browse(cx: &Cx, query: &str) -> Outcome {
    let picker = menu(strings::title()).search(Search::Always).confirm(strings::configure());
    let browser = cx.open(picker.action(REFRESH, strings::refresh()));
    browser.widget().set_query(query);
    let mut wanted = Some(query.to_owned());
    loop {
        let Pick::Chosen((entry, _)) = browser.next_while(keep_current(cx, &browser, &mut wanted)).await? else {
            continue;
        };
        match entry {
            Entry::Route(route) => cx.report(actions::offer(cx, &route).await),
            Entry::SignIn(sign_in) => cx.report(sign_in::offer(cx, &sign_in).await),
            Entry::Add => match editor::add(cx).await {
                Ok(id) => {
                    browser.widget().set_query("");
                    wanted = Some(id);
                }
                stopped => cx.report(stopped),
            },
            Entry::Heading => {}
        }
    }
}

/// Reads the list, and again whenever Harness reports a change. `wanted` is a route to select once it is there.
async fn keep_current(cx: &Cx, browser: &Open<Menu<Entry>>, wanted: &mut Option<String>) -> Outcome {
    loop {
        let revision = cx.fact::<ConnectionsRevision>();
        let mut count = 0;
        match cx.call(ListConnections).await {
            Ok(connections) => {
                let entries = rows::entries(connections);
                count = entries.iter().filter(|(entry, _)| !matches!(entry, Entry::Heading)).count();
                browser.widget().set_items(entries);
                if let Some(id) = wanted.take() {
                    select_route(browser, &id);
                }
            }
            Err(failure) => browser.widget().content = Content::Failed(failure.cause()),
        }
        race(cx.when(|| cx.fact() != revision), follow_query(cx, browser, count)).await;
    }
}

fn select_route(browser: &Open<Menu<Entry>>, id: &str) {
    browser.widget().select(|(entry, _)| matches!(entry, Entry::Route(route) if route.id == id));
}

/// Counts the rows until a query makes the picker count its matches. A query that is a route's id selects that route.
async fn follow_query(cx: &Cx, browser: &Open<Menu<Entry>>, count: usize) {
    loop {
        let query = browser.widget().query();
        browser.widget().counter = (query.is_empty() && count > 1).then(|| crate::strings::widgets::rows(count));
        cx.when(|| browser.widget().query() != query).await;
        let typed = browser.widget().query();
        select_route(browser, &typed);
    }
}
