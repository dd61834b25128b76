//! A route's model catalog: entered by hand, or adopted from what the endpoint lists.

use std::collections::HashSet;

use super::check;
use super::draft::{KeyChoice, RouteDraft};
use super::headers::REMOVE;
use crate::features::dialogs::{Menu, ask, ensure, menu};
use crate::flow::{Cx, Open, Outcome, Stop, race};
use crate::keys::Key;
use crate::protocol::Millis;
use crate::protocol::connect::{CatalogModel, DiscoverModels};
use crate::strings::connect as strings;
use crate::text::{Line, Role, quantity};
use crate::widgets::{Content, Pick, Row, Search, TextDialog};

const FETCH_PATIENCE: Millis = 15_000;
const MARK: Key = Key::TAB;
const MARK_ALL: Key = Key::ctrl('a');
const CONTEXT_WINDOW: &str = "contextWindow";
const MAX_TOKENS: &str = "maxTokens";

#[derive(Clone)]
enum Item {
    Done,
    Fetch,
    Add,
    Model(usize),
}

pub async fn edit(cx: &Cx, draft: &mut RouteDraft) -> Outcome {
    let view = cx.open(menu(strings::models()).action(REMOVE, strings::remove()));
    loop {
        let models = &mut draft.profile.models;
        let done = (!models.is_empty()).then(|| (Item::Done, Row::new(strings::done())));
        let ways = [(Item::Fetch, Row::new(strings::fetch())), (Item::Add, Row::new(strings::add_model()))];
        let listed = models.iter().enumerate().map(|(at, model)| (Item::Model(at), row(Line::new(), model)));
        view.widget().set_items(done.into_iter().chain(ways).chain(listed).collect());
        match view.next().await? {
            Pick::Chosen((Item::Done, _)) => return Ok(()),
            Pick::Chosen((Item::Fetch, _)) => cx.report(fetch(cx, draft).await),
            Pick::Chosen((Item::Add, _)) => cx.report(add(cx, models).await),
            Pick::Chosen((Item::Model(at), _)) => {
                if let Some(model) = models.get_mut(at) {
                    cx.report(ask_capacities(cx, model).await);
                }
            }
            Pick::Action(_, Some((Item::Model(at), _))) if at < models.len() => drop(models.remove(at)),
            Pick::Action(..) => {}
        }
    }
}

fn row(mark: Line, model: &CatalogModel) -> Row {
    let tokens = |field: &str| Some(quantity::count(model.fields.get(field)?.as_u64()?));
    let context = tokens(CONTEXT_WINDOW).map(|count| strings::context_tokens(&count));
    let output = tokens(MAX_TOKENS).map(|count| strings::output_tokens(&count));
    context.into_iter().chain(output).fold(Row::styled(mark.with(&model.id, Role::Text)).id(&model.id), Row::detail)
}

async fn add(cx: &Cx, models: &mut Vec<CatalogModel>) -> Outcome {
    let id = ask(cx, TextDialog::new(strings::models(), strings::model_id_question()), async |id| {
        ensure(check::is_one_word(id), strings::model_id_malformed())?;
        ensure(models.iter().all(|model| model.id != id), strings::model_taken(id))?;
        Ok(id.to_owned())
    })
    .await?;
    models.push(CatalogModel { id, ..CatalogModel::default() });
    Ok(())
}

async fn ask_capacities(cx: &Cx, model: &mut CatalogModel) -> Outcome {
    for (field, name) in [(CONTEXT_WINDOW, strings::context_window()), (MAX_TOKENS, strings::max_output())] {
        let present = model.fields.get(field).map(ToString::to_string).unwrap_or_default();
        let dialog = TextDialog::new(strings::models(), strings::capacity_question(&name, &model.id)).filled(&present);
        match ask(cx, dialog, async |text| check::capacity(text)).await? {
            Some(tokens) => model.fields.insert(field.to_owned(), tokens.into()),
            None => model.fields.remove(field),
        };
    }
    Ok(())
}

async fn fetch(cx: &Cx, draft: &mut RouteDraft) -> Outcome {
    let mut picker = menu(strings::fetch()).search(Search::WhenLong).confirm(String::new());
    picker.content = Content::Loading(strings::fetching(&draft.profile.endpoint));
    if !draft.saved.exists && !draft.profile.headers.is_empty() {
        picker = picker.question(strings::fetch_without_headers());
    }
    let view = cx.open(picker);
    let mut found = match view.during(discover(cx, draft)).await {
        Ok(found) => found,
        Err(Stop::Dismissed) => return Err(Stop::Dismissed),
        Err(failure) => {
            view.widget().content = Content::Failed(failure.cause());
            return view.during(std::future::pending()).await;
        }
    };
    let mut known: HashSet<_> = draft.profile.models.iter().map(|model| model.id.clone()).collect();
    found.retain(|model| known.insert(model.id.clone()));
    let marked = mark(&view, &found).await?;
    draft.profile.models.extend((0..found.len()).filter(|at| marked.contains(at)).map(|at| found[at].clone()));
    Ok(())
}

async fn discover(cx: &Cx, draft: &RouteDraft) -> Outcome<Vec<CatalogModel>> {
    let RouteDraft { saved, profile, .. } = draft;
    let request = DiscoverModels {
        endpoint: profile.endpoint.clone(),
        protocol: profile.protocol.clone(),
        secret: draft.secret(),
        reference: saved
            .key
            .clone()
            .filter(|key| key.named || draft.key == KeyChoice::Present)
            .map(|key| key.reference),
        headers: if saved.exists { profile.headers.clone() } else { Default::default() },
    };
    let timeout = async {
        cx.sleep(FETCH_PATIENCE).await;
        Err(Stop::because(strings::fetch_timed_out(&profile.endpoint, FETCH_PATIENCE / 1000)))
    };
    race(cx.call(request), timeout).await
}

/// The indexes of the marked models, or of the selected one if none is marked.
async fn mark(view: &Open<Menu<usize>>, found: &[CatalogModel]) -> Outcome<HashSet<usize>> {
    view.widget().content = Content::Ready(strings::fetch_nothing_new());
    if !found.is_empty() {
        let actions = [(MARK, strings::mark()), (MARK_ALL, strings::mark_all()), (Key::ENTER, strings::adopt())];
        view.widget().set_actions(actions.into());
    }
    let mut marked = HashSet::new();
    loop {
        let tick = |at| Line::plain(if marked.contains(&at) { "[x] " } else { "[ ] " });
        view.widget().set_items(found.iter().enumerate().map(|(at, model)| (at, row(tick(at), model))).collect());
        match view.next().await? {
            Pick::Action(MARK_ALL, _) if marked.len() == found.len() => marked.clear(),
            Pick::Action(MARK_ALL, _) => marked.extend(0..found.len()),
            Pick::Action(MARK, Some((at, _))) => {
                if !marked.remove(&at) {
                    marked.insert(at);
                }
                view.widget().select_next();
            }
            Pick::Action(Key::ENTER, _) if !marked.is_empty() => return Ok(marked),
            Pick::Action(Key::ENTER, Some((at, _))) => return Ok([at].into()),
            _ => {}
        }
    }
}
