//! The small dialogs that the steps of `/connect` are made of.

use crate::flow::{Cx, Outcome, Stop};
use crate::protocol::connect::RouteKey;
use crate::strings::connect as strings;
use crate::widgets::{Picker, Row, Search, TextDialog};

/// A picker whose items bring their own rows.
pub type Menu<T> = Picker<(T, Row)>;

pub fn menu<T: Clone + 'static>(title: String) -> Menu<T> {
    Picker::new(title, |(_, row): &(T, Row)| row.clone()).search(Search::Never).confirm(strings::select())
}

/// Asks until `accept` takes the trimmed text. A refusal is shown under the field, which keeps what was typed.
pub async fn ask<T>(cx: &Cx, dialog: TextDialog, accept: impl AsyncFn(&str) -> Outcome<T>) -> Outcome<T> {
    let dialog = cx.open(dialog);
    loop {
        let text = dialog.next().await?;
        match dialog.during(accept(text.trim())).await {
            Err(failure @ Stop::Failed(_)) => dialog.widget().refuse(failure.cause()),
            outcome => return outcome,
        }
    }
}

/// Starts on Cancel, so that an enter too many destroys nothing.
pub async fn confirm(cx: &Cx, title: &str, question: String, action: String) -> Outcome {
    let choices = vec![(Err(Stop::Dismissed), Row::new(strings::cancel())), (Ok(()), Row::new(action))];
    cx.pick(menu(title.to_owned()).question(question).items(choices)).await?.0
}

pub fn key_question(provider: &str, key: &RouteKey) -> String {
    let question = strings::key_question(provider, &key.reference);
    if key.is_stored() { format!("{question} {}", strings::key_replaces()) } else { question }
}
