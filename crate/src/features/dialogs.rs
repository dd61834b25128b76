//! The small dialogs that commands are made of.

use crate::flow::{Completion, Cx, Outcome, Stop};
use crate::strings::{dialogs as strings, widgets};
use crate::text::{Line, Role};
use crate::widgets::{Picker, Row, Search, TextDialog};

/// A picker whose items bring their own rows.
pub type Menu<T> = Picker<(T, Row)>;

pub fn menu<T: Clone + 'static>(title: String) -> Menu<T> {
    Picker::new(title, |(_, row): &(T, Row)| row.clone()).search(Search::Never).confirm(strings::select())
}

/// Runs `work` behind an empty frame, in which esc abandons it.
pub async fn loading<T>(cx: &Cx, title: String, work: impl Future<Output = Outcome<T>>) -> Outcome<T> {
    cx.open(Picker::new(title, |_: &usize| Row::default())).during(work).await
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

pub fn ensure(holds: bool, refusal: String) -> Outcome {
    if holds { Ok(()) } else { Err(Stop::because(refusal)) }
}

/// Starts on Cancel, so that an enter too many destroys nothing. Cancelling counts as a dismissal.
pub async fn confirm(cx: &Cx, title: &str, question: String, action: String) -> Outcome {
    let labels = [strings::cancel(), action];
    let picker = Picker::new(title.to_owned(), move |&at: &usize| Row::new(&labels[at])).dismissal(widgets::cancel());
    if cx.pick(picker.question(question).items(vec![0, 1])).await? == 1 { Ok(()) } else { Err(Stop::Dismissed) }
}

/// The values of a setting, opened on the one named `current`. It gives an index into `values`.
pub fn choices(title: String, values: &[Completion], current: &str) -> Picker<usize> {
    let (values, indexes, current) = (values.to_vec(), (0..values.len()).collect(), find(values, current));
    let present = move |&at: &usize| {
        Row::new(&values[at].value).detail(&values[at].description).trailing(current_mark(Some(at) == current))
    };
    Picker::new(title, present).items(indexes).selecting(|&at| Some(at) == current)
}

/// The index of the value that was typed, in any case.
pub fn find(values: &[Completion], given: &str) -> Option<usize> {
    values.iter().position(|choice| choice.value.eq_ignore_ascii_case(given))
}

pub fn names(values: &[Completion]) -> String {
    values.iter().map(|choice| choice.value.as_str()).collect::<Vec<_>>().join(", ")
}

pub fn current_mark(is_current: bool) -> Line {
    Line::styled(if is_current { strings::current() } else { String::new() }, Role::Muted)
}
