//! `/model`: by name, or from a picker over every route.

use super::{levels_of, select};
use crate::flow::{Completion, Cx, Open, Outcome, Stop};
use crate::protocol::model::{ListModelRoutes, ModelChoice, RoutesRevision, SelectModel};
use crate::strings::model as strings;
use crate::text::{Line, Role, Segment, fit};
use crate::widgets::{Content, Pick, Picker, Row};

#[derive(Clone)]
struct Offer {
    provider: String,
    model: String,
    /// `provider/model`, as the command takes it.
    path: String,
    description: String,
}

#[derive(Default)]
struct Catalogue {
    offers: Vec<Offer>,
    failures: Vec<String>,
}

async fn catalogue(cx: &Cx) -> Outcome<Catalogue> {
    cx.ready().await;
    let mut catalogue = Catalogue::default();
    let mut next = Some(0);
    while let Some(start) = next.take() {
        for route in cx.call(ListModelRoutes { start }).await? {
            next = route.next;
            catalogue.failures.extend(route.failure.map(|cause| strings::route_failed(&route.provider, &cause)));
            catalogue.offers.extend(route.models.into_iter().map(|model| Offer {
                provider: route.provider.clone(),
                path: format!("{}/{}", route.provider, model.id),
                description: format!("{} · {}", route.name, model.name),
                model: model.id,
            }));
        }
    }
    Ok(catalogue)
}

pub async fn values(cx: Cx) -> Outcome<Vec<Completion>> {
    let offers = catalogue(&cx).await?.offers.into_iter();
    Ok(offers.map(|offer| Completion { value: offer.path, description: offer.description }).collect())
}

pub async fn run(cx: Cx, given: String) -> Outcome {
    let _hold = cx.hold_prompts();
    let Offer { provider, model, path, .. } =
        if given.is_empty() { pick(&cx).await? } else { cx.interruptible(named(&cx, &given)).await? };
    let before = cx.fact::<ModelChoice>();
    let (mut effort, mut cleared) = (before.as_ref().and_then(|before| before.effort.clone()), None);
    // A level that the model lacks would fail every turn.
    if effort.is_some() {
        let offered = levels_of(&cx, &provider, &model).await?.levels;
        cleared = effort.take_if(|effort| offered.iter().all(|level| level.id != *effort));
    }
    let unchanged = before.is_some_and(|before| before.provider == provider && before.model == model);
    let notice = (!unchanged).then(|| strings::switch_notice(&path));
    let (change, cleared) =
        (strings::model_set(&provider, &model), cleared.map(|level| strings::level_cleared(&level, &model)));
    select(&cx, SelectModel { choice: ModelChoice { provider, model, effort }, notice }, change).await?;
    cleared.into_iter().for_each(|line| cx.notice(line));
    Ok(())
}

/// A bare id means the first route that serves it.
async fn named(cx: &Cx, given: &str) -> Outcome<Offer> {
    let Catalogue { offers, failures } = catalogue(cx).await?;
    let found = offers.iter().find(|offer| offer.path == given).or(offers.iter().find(|offer| offer.model == given));
    found.cloned().ok_or_else(|| {
        failures.iter().for_each(|failure| cx.warn(failure));
        Stop::because(strings::model_unknown(given))
    })
}

async fn pick(cx: &Cx) -> Outcome<Offer> {
    let row = |offer: &Offer| Row::new(&offer.path).note(Line::styled(&offer.description, Role::Muted));
    let picker = cx.open(Picker::new(strings::model_title(), row).question(strings::model_question()));
    match picker.next_while(follow_routes(cx, &picker)).await? {
        Pick::Chosen(offer) => Ok(offer),
        Pick::Action(..) => Err(Stop::Dismissed),
    }
}

async fn follow_routes(cx: &Cx, picker: &Open<Picker<Offer>>) -> Outcome {
    loop {
        let revision = cx.fact::<RoutesRevision>();
        let catalogue = catalogue(cx).await?;
        fill(&mut picker.widget(), catalogue, cx.fact().as_deref());
        cx.when(|| cx.fact::<RoutesRevision>() != revision).await;
    }
}

fn fill(picker: &mut Picker<Offer>, Catalogue { offers, failures }: Catalogue, current: Option<&ModelChoice>) {
    let first_time = matches!(picker.content, Content::Loading(_));
    picker.content = Content::Ready(strings::no_models());
    picker.message = Line::styled(failures.join(" · "), Role::Warning);
    picker.set_items(offers);
    if let Some(path) = current.map(|current| format!("{}/{}", current.provider, current.model)) {
        if first_time {
            picker.select(|offer| offer.path == path);
        }
        let parts = [
            Segment::new(Line::plain(strings::model_question()), 0),
            Segment::new(Line::styled(strings::current(&path), Role::Muted), 1).elastic(),
        ];
        picker.set_intro(move |columns| vec![fit(columns, " · ", parts.clone())]);
    }
}
