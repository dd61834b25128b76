//! Runs a plugin's own sign-in: shows its notices and puts its questions to the user.

use serde_json::Value;

use crate::features::dialogs::{confirm, menu};
use crate::flow::{Block, Cx, Outcome, Stop, race};
use crate::protocol::Fact;
use crate::protocol::connect::{
    AnswerSignIn, ForgetSignIn, RunSignIn, SignIn, SignInNotice, SignInOption, SignInProgress, SignInPrompt,
    SignInPromptKind,
};
use crate::strings::connect as strings;
use crate::text::{Line, Role, paragraph};
use crate::widgets::{Content, Pager, Row, Search, TextDialog};

#[derive(Clone)]
enum Action {
    Run(String),
    Forget,
}

pub async fn offer(cx: &Cx, sign_in: &SignIn) -> Outcome {
    let SignIn { key, label, .. } = sign_in;
    let way = |method: &SignInOption| {
        (Action::Run(method.id.clone()), Row::new(strings::sign_in()).id(&method.id).detail(&method.label))
    };
    let mut actions: Vec<_> = sign_in.methods.iter().map(way).collect();
    actions.extend((sign_in.signed_in == Some(true)).then(|| (Action::Forget, Row::new(strings::forget_sign_in()))));
    actions.retain(|_| sign_in.writable && !sign_in.running);
    let mut picker = menu(label.clone()).items(actions);
    picker.content = Content::Ready(if sign_in.running { strings::sign_in_running() } else { strings::no_actions() });
    match cx.pick(picker).await?.0 {
        Action::Run(method) => match run(cx, label, RunSignIn { key: key.clone(), method }).await {
            Ok(true) => cx.notice(strings::signed_in_to(label)),
            Ok(false) | Err(Stop::Dismissed) => cx.notice(strings::sign_in_withdrawn(label)),
            Err(failure) => cx.error(strings::sign_in_failed(label, &failure.cause())),
        },
        Action::Forget => {
            confirm(cx, label, strings::forget_sign_in_question(label), strings::forget_sign_in()).await?;
            cx.call(ForgetSignIn { key: key.clone() }).await?;
            cx.notice(strings::forgot_sign_in(label));
        }
    }
    Ok(())
}

async fn run(cx: &Cx, label: &str, attempt: RunSignIn) -> Outcome<bool> {
    cx.set_fact(SignInProgress::NAME.to_owned(), Value::Null);
    let layout = |columns| paragraph(&strings::sign_in_waiting(), Role::Text, columns);
    let waiting = cx.open(Pager::new(label.to_owned(), layout));
    waiting.during(race(print_notices(cx), race(cx.call(attempt), answer_prompts(cx, label)))).await
}

/// Notices go to scrollback, where no dialog hides them and no border breaks an address that is copied.
async fn print_notices<T>(cx: &Cx) -> T {
    let mut printed = 0;
    loop {
        let SignInNotice { message, url, code } =
            cx.until(|| cx.fact::<SignInProgress>()?.notices.get(printed).cloned()).await;
        printed += 1;
        cx.notice(message);
        cx.print(Block::Notice, url.map(|url| Line::styled(url, Role::Link)).into_iter().collect());
        if let Some(code) = code {
            cx.print(Block::Notice, vec![Line::styled(strings::sign_in_code(&code), Role::Text.bold())]);
        }
    }
}

/// Ends only when the user declines a question.
async fn answer_prompts<T>(cx: &Cx, label: &str) -> Outcome<T> {
    let pending = || cx.fact::<SignInProgress>()?.prompt.clone();
    loop {
        let prompt = cx.until(pending).await;
        // A plugin takes its question back when the answer reaches it some other way.
        let closed = async {
            cx.when(|| pending().is_none_or(|other| other.id != prompt.id)).await;
            Ok(())
        };
        let answered = async {
            let answer = ask(cx, label, &prompt).await?;
            cx.call(AnswerSignIn { prompt: prompt.id.clone(), answer }).await?;
            std::future::pending().await
        };
        race::<Outcome, _, _>(closed, answered).await?;
    }
}

async fn ask(cx: &Cx, label: &str, prompt: &SignInPrompt) -> Outcome<String> {
    let title = label.to_owned();
    let question = match &prompt.placeholder {
        Some(example) => strings::sign_in_example(&prompt.message, example),
        None => prompt.message.clone(),
    };
    match prompt.kind {
        SignInPromptKind::Text => cx.open(TextDialog::new(title, question)).next().await,
        SignInPromptKind::Secret => cx.open(TextDialog::secret(title, question)).next().await,
        SignInPromptKind::Select => {
            let item = |option: &SignInOption| {
                (option.id.clone(), Row::new(&option.label).detail(option.description.as_deref().unwrap_or_default()))
            };
            let picker = menu(title).search(Search::WhenLong).question(question);
            Ok(cx.pick(picker.items(prompt.options.iter().map(item).collect())).await?.0)
        }
    }
}
