//! The two settings that `/usage` changes: what the status line reports, and in which currency.

use crate::features::dialogs;
use crate::flow::{Completion, Cx, Outcome, Stop};
use crate::protocol::settings::{Currency, SaveSettings, Settings, UsageDisplay};
use crate::strings::usage as strings;

const DISPLAYS: [UsageDisplay; 3] = [UsageDisplay::Cost, UsageDisplay::Tokens, UsageDisplay::Off];
const CURRENCIES: [Currency; 2] = [Currency::Usd, Currency::Cny];

pub fn describe(display: UsageDisplay) -> Completion {
    let (value, description) = match display {
        UsageDisplay::Cost => ("cost", strings::cost_detail()),
        UsageDisplay::Tokens => ("tokens", strings::tokens_detail()),
        UsageDisplay::Off => ("off", strings::off_detail()),
    };
    Completion { value: value.to_owned(), description }
}

fn describe_currency(currency: Currency) -> Completion {
    match currency {
        Currency::Usd => Completion { value: "usd".into(), description: strings::usd_detail() },
        Currency::Cny => Completion { value: "cny".into(), description: strings::cny_detail() },
    }
}

pub fn currency_code(currency: Currency) -> String {
    describe_currency(currency).value.to_ascii_uppercase()
}

pub fn values() -> Vec<Completion> {
    DISPLAYS.map(describe).into_iter().chain(CURRENCIES.map(describe_currency)).collect()
}

pub async fn set(cx: &Cx, given: &str) -> Outcome {
    let usage = dialogs::find(&DISPLAYS.map(describe), given).map(|at| DISPLAYS[at]);
    let currency = dialogs::find(&CURRENCIES.map(describe_currency), given).map(|at| CURRENCIES[at]);
    let change = match (usage, currency) {
        (Some(display), _) => strings::display_set(&describe(display).value),
        (_, Some(currency)) => strings::currency_set(&currency_code(currency)),
        _ => return Err(Stop::because(strings::unknown(given))),
    };
    match cx.call(SaveSettings(Settings { usage, currency, ..Settings::default() })).await {
        Ok(()) => cx.notice(change),
        Err(failure) => cx.warn(strings::not_stored(&change, &failure.cause())),
    }
    Ok(())
}

pub async fn pick(cx: &Cx) -> Outcome {
    let (values, current) = (DISPLAYS.map(describe), describe(cx.settings().usage.unwrap_or_default()));
    let picker = dialogs::choices(strings::title(), &values, &current.value).question(strings::display_question());
    set(cx, &values[cx.pick(picker).await?].value).await
}
