//! `/lang`: the language of the interface.

use super::dialogs;
use crate::flow::{Completion, Cx, Outcome, Registry, Stop};
use crate::protocol::settings::{LanguageChoice, SaveSettings, Settings};
use crate::strings::lang as strings;

const CHOICES: [LanguageChoice; 3] = [LanguageChoice::En, LanguageChoice::Zh, LanguageChoice::Auto];

pub fn install(registry: &mut Registry) {
    registry.command("lang", strings::summary, change).values(async |_| Ok(CHOICES.map(describe).to_vec()));
}

fn describe(choice: LanguageChoice) -> Completion {
    let (name, description) = match choice {
        LanguageChoice::En => ("en", strings::english()),
        LanguageChoice::Zh => ("zh", strings::chinese()),
        LanguageChoice::Auto => ("auto", strings::auto_detail()),
    };
    Completion { value: name.to_owned(), description }
}

fn stored(cx: &Cx) -> LanguageChoice {
    cx.settings().lang.unwrap_or_default()
}

async fn change(cx: Cx, given: String) -> Outcome {
    let values = CHOICES.map(describe);
    let choice = CHOICES[if given.is_empty() {
        cx.pick(dialogs::choices(strings::title(), &values, &describe(stored(&cx)).value)).await?
    } else {
        dialogs::find(&values, &given).ok_or_else(|| Stop::because(strings::unknown(&given)))?
    }];
    let saved = cx.call(SaveSettings(Settings { lang: Some(choice), ..Settings::default() })).await;
    // The bridge sends the new settings before it answers, so unless the call never reached it, they are here.
    if stored(&cx) != choice {
        return saved;
    }
    cx.notice(strings::set(&describe(choice).value));
    if let Err(failure) = saved {
        cx.warn(strings::not_stored(&failure.cause()));
    }
    Ok(())
}
