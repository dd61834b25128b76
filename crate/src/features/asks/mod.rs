//! Puts approvals and questions to the user, one at a time.

mod approval;
mod in_words;
mod plan_review;
mod questions;

use crate::flow::{Cx, Outcome, Phase};
use crate::protocol::asks::{AnswerAsk, Ask, AskSubject, Asks, Verdict};
use crate::widgets::Picker;

pub fn install(cx: &Cx) {
    cx.spawn(attend(cx.clone()));
}

async fn attend(cx: Cx) -> Outcome {
    let pending = || cx.fact::<Asks>().filter(|_| cx.phase() == Phase::Ready);
    loop {
        let ask = cx.until(|| pending()?.0.first().cloned()).await;
        // Another view answered it, or the turn was stopped.
        let closed = || pending().is_none_or(|asks| asks.0.iter().all(|other| other.id != ask.id));
        cx.report(cx.unless(closed, answer(&cx, &ask)).await);
    }
}

async fn answer(cx: &Cx, ask: &Ask) -> Outcome {
    let verdict = match &ask.subject {
        subject if cx.setup().view.is_plain() => in_words::ask(cx, subject).await,
        AskSubject::Approval(approval) => approval::ask(cx, approval).await,
        AskSubject::Questions(questions) => {
            questions::ask(cx, questions).await.map_or(Verdict::Dismiss, Verdict::Answers)
        }
    };
    cx.call(AnswerAsk { id: ask.id.clone(), verdict }).await
}

/// With a draft in the composer, an enter may be meant for that, so it must not choose anything.
fn wary_of_draft<T: Clone + 'static>(cx: &Cx, picker: Picker<T>) -> Picker<T> {
    let cx = cx.clone();
    picker.unselected_while(move || !cx.draft().editor.is_empty())
}
