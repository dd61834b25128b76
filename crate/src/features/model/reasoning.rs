//! `/reasoning`: the levels that the present model accepts.

use super::{current, levels_of, select};
use crate::features::dialogs;
use crate::flow::{Completion, Cx, Outcome, Stop};
use crate::protocol::model::{ModelChoice, ReasoningLevel, SelectModel};
use crate::strings::model as strings;

/// Not a level: it clears the choice.
const DEFAULT: &str = "default";

fn describe(ReasoningLevel { id, description }: ReasoningLevel) -> Completion {
    let description = description.unwrap_or_else(|| match id.as_str() {
        "off" => strings::level_off(),
        "low" => strings::level_low(),
        "high" => strings::level_high(),
        "max" => strings::level_max(),
        _ => String::new(),
    });
    Completion { value: id, description }
}

pub async fn values(cx: Cx) -> Outcome<Vec<Completion>> {
    let choice = current(&cx).await?;
    let levels = levels_of(&cx, &choice.provider, &choice.model).await?.levels;
    // A level left over from another model can still be cleared.
    if levels.is_empty() && choice.effort.is_none() {
        return Err(Stop::because(strings::no_levels(&choice.model)));
    }
    let default = Completion { value: DEFAULT.to_owned(), description: strings::level_default() };
    Ok(levels.into_iter().map(describe).chain([default]).collect())
}

pub async fn run(cx: Cx, given: String) -> Outcome {
    let _hold = cx.hold_prompts();
    let level = if given.is_empty() { pick(&cx).await? } else { cx.interruptible(named(&cx, &given)).await? };
    let change = strings::level_set(&level);
    let choice = ModelChoice { effort: (level != DEFAULT).then_some(level), ..(*current(&cx).await?).clone() };
    select(&cx, SelectModel { choice, notice: None }, change).await
}

async fn named(cx: &Cx, given: &str) -> Outcome<String> {
    let mut levels = values(cx.clone()).await?;
    match dialogs::find(&levels, given) {
        Some(at) => Ok(levels.swap_remove(at).value),
        None => Err(Stop::because(strings::level_unknown(given, &current(cx).await?.model, &dialogs::names(&levels)))),
    }
}

async fn pick(cx: &Cx) -> Outcome<String> {
    let mut levels = dialogs::loading(cx, strings::reasoning_title(), values(cx.clone())).await?;
    let choice = current(cx).await?;
    let picker = dialogs::choices(strings::reasoning_title(), &levels, choice.effort.as_deref().unwrap_or(DEFAULT));
    Ok(levels.swap_remove(cx.pick(picker).await?).value)
}
