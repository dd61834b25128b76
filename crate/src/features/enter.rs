//! `/enter`: whether plain enter queues or steers while a turn runs.

use super::dialogs;
use crate::flow::{Completion, Cx, Feature, Outcome, Registry, Stop};
use crate::protocol::session::Delivery;
use crate::protocol::settings::{SaveSettings, Settings};
use crate::strings::composer as strings;

const CHOICES: [Delivery; 2] = [Delivery::Queue, Delivery::Steer];

pub fn install(registry: &mut Registry) {
    registry.feature(Placeholder);
    registry.command("enter", strings::enter_summary, choose).values(async |_| Ok(CHOICES.map(describe).to_vec()));
}

pub fn preference(cx: &Cx) -> Delivery {
    cx.settings().enter.unwrap_or_default()
}

fn describe(choice: Delivery) -> Completion {
    match choice {
        Delivery::Queue => Completion { value: "queue".into(), description: strings::queue_detail() },
        Delivery::Steer => Completion { value: "steer".into(), description: strings::steer_detail() },
    }
}

async fn choose(cx: Cx, given: String) -> Outcome {
    let values = CHOICES.map(describe);
    let at = if given.is_empty() {
        let picker = dialogs::choices(strings::enter_title(), &values, &describe(preference(&cx)).value);
        cx.pick(picker.question(strings::enter_question())).await?
    } else {
        dialogs::find(&values, &given).ok_or_else(|| Stop::because(strings::enter_unknown(&given)))?
    };
    let (choice, name) = (CHOICES[at], &values[at].value);
    match cx.call(SaveSettings(Settings { enter: Some(choice), ..Settings::default() })).await {
        Ok(()) => cx.notice(strings::enter_set(name)),
        Err(failure) => cx.warn(strings::enter_not_stored(name, &failure.cause())),
    }
    Ok(())
}

struct Placeholder;

impl Feature for Placeholder {
    fn placeholder(&self, cx: &Cx) -> Option<String> {
        Some(match preference(cx) {
            _ if !cx.activity().running => strings::ask(),
            Delivery::Queue => strings::type_to_queue(),
            Delivery::Steer => strings::type_to_steer(),
        })
    }
}
