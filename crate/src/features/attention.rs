//! The window's title, and a notification when an unfocused window needs the user.

use crate::flow::{Cx, Outcome, Phase};
use crate::protocol::asks::{AskSubject, Asks};
use crate::strings::{reading as strings, status};
use crate::text::{Line, path};

pub fn install(cx: &Cx) {
    cx.spawn(follow(cx.clone()));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Starting,
    Ready,
    Working,
    Approval,
    Question,
}

fn state(cx: &Cx) -> State {
    match cx.fact::<Asks>().as_ref().and_then(|asks| asks.0.first()).map(|ask| &ask.subject) {
        _ if cx.phase() != Phase::Ready => State::Starting,
        Some(AskSubject::Approval(_)) => State::Approval,
        Some(AskSubject::Questions(_)) => State::Question,
        None if cx.activity().running => State::Working,
        None => State::Ready,
    }
}

async fn follow(cx: Cx) -> Outcome {
    let mut before = State::Starting;
    loop {
        let now = cx.until(|| Some(state(&cx)).filter(|&now| now != before)).await;
        let (word, news) = match now {
            State::Starting => (status::starting(), None),
            State::Ready => (status::ready(), (before != State::Starting).then(strings::turn_finished)),
            State::Working => (status::working(), None),
            State::Approval => (status::answer_needed(), Some(strings::approval_needed())),
            State::Question => (status::answer_needed(), Some(strings::question_asked())),
        };
        let cwd = cx.cwd();
        let folder = path::last_part(&cwd);
        let mut painter = cx.painter();
        painter.set_title(Line::plain(format!("{word} · {folder} · dshline")));
        if let Some(news) = news.filter(|_| !painter.focused) {
            painter.notify(&Line::plain(format!("dshline · {folder}: {news}")));
        }
        before = now;
    }
}
