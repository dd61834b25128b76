//! The model and its reasoning level: the status line, and the switch that `/model` and `/reasoning` share.

mod choose;
mod reasoning;

use std::rc::Rc;

use crate::flow::{Cx, Feature, Outcome, Registry, Shared, Stop, race, rank};
use crate::protocol::model::{ListReasoningLevels, ModelChoice, ReasoningLevels, RoutesRevision, SelectModel};
use crate::strings::model as strings;
use crate::text::{Line, Role, Segment};

pub fn install(cx: &Cx, registry: &mut Registry) {
    let status = registry.feature(Status::default());
    cx.spawn(follow_usual_level(cx.clone(), status));
    registry.command("model", strings::model_summary, choose::run).values(choose::values);
    registry.command("reasoning", strings::reasoning_summary, reasoning::run).values(reasoning::values);
}

async fn current(cx: &Cx) -> Outcome<Rc<ModelChoice>> {
    cx.ready().await;
    cx.fact().ok_or_else(|| Stop::because(strings::no_model()))
}

async fn levels_of(cx: &Cx, provider: &str, model: &str) -> Outcome<ReasoningLevels> {
    cx.call(ListReasoningLevels { provider: provider.to_owned(), model: model.to_owned() }).await
}

/// `change` says what was done, in words.
async fn select(cx: &Cx, selection: SelectModel, change: String) -> Outcome {
    match cx.call(selection).await?.not_stored {
        None => cx.notice(strings::also_default(&change)),
        Some(cause) => cx.warn(strings::not_stored(&change, &cause)),
    }
    Ok(())
}

#[derive(Default)]
struct Status {
    /// The level that the model would use anyway, which is not worth naming.
    usual_level: Option<String>,
}

async fn follow_usual_level(cx: Cx, status: Shared<Status>) -> Outcome {
    loop {
        let look_up = async {
            if let Some(choice) = cx.fact::<ModelChoice>().filter(|choice| choice.effort.is_some()) {
                let levels = levels_of(&cx, &choice.provider, &choice.model).await;
                status.borrow_mut().usual_level = levels.ok().and_then(|levels| levels.usual);
            }
            std::future::pending().await
        };
        race(race(cx.fact_change::<ModelChoice>(), cx.fact_change::<RoutesRevision>()), look_up).await;
    }
}

impl Feature for Status {
    fn status(&self, cx: &Cx) -> Vec<Segment> {
        let Some(choice) = cx.fact::<ModelChoice>() else { return Vec::new() };
        let name = Line::styled(&choice.model, Role::Muted);
        vec![match choice.effort.as_ref().filter(|_| choice.effort != self.usual_level) {
            Some(level) => Segment::new(name.with(format!(" ({level})"), Role::Muted), rank::MODEL),
            None => Segment::new(name, rank::MODEL),
        }]
    }
}
