//! Asks for the API key that the selected model lacks, so that no turn has to fail for it.

use super::connect::{self, check};
use crate::flow::{Cx, Outcome, race};
use crate::keys::Key;
use crate::protocol::host::Size;
use crate::protocol::key::MissingKey;
use crate::screen::Surface;
use crate::strings::connect as strings;
use crate::widgets::{Response, TextDialog, Widget};

/// At start. It gives way to a user who begins to type a prompt instead.
pub async fn offer(cx: &Cx) -> Outcome {
    let Some(missing) = cx.fact::<MissingKey>() else { return Ok(()) };
    cx.warn(strings::key_missing(&missing.provider, &missing.reference));
    cx.unless(|| !cx.draft().editor.is_empty(), require(cx)).await
}

/// Before a prompt is sent.
pub async fn require(cx: &Cx) -> Outcome {
    while let Some(missing) = cx.fact::<MissingKey>() {
        ask(cx, &missing).await?;
    }
    Ok(())
}

/// Ends once this key is no longer the missing one, whoever saw to that.
async fn ask(cx: &Cx, missing: &MissingKey) -> Outcome {
    let question = strings::key_question(&missing.provider, &missing.reference);
    let question = format!("{question}\n{}", strings::key_other_providers());
    let prompt = cx.open_unprompted(Prompt(TextDialog::secret(strings::key_title(), question)));
    let is_settled = || cx.fact::<MissingKey>().as_deref() != Some(missing);
    loop {
        let settled = async {
            cx.when(is_settled).await;
            Ok(Answer::Settled)
        };
        match race(settled, prompt.next()).await? {
            Answer::Settled => return Ok(()),
            Answer::OtherProvider => cx.report(connect::find_provider(cx).await),
            Answer::Secret(text) => {
                let stored = async { connect::store_key(cx, &missing.reference, check::key(&text)?).await };
                if let Err(failure) = stored.await {
                    prompt.widget().0.refuse(failure.cause());
                }
            }
        }
    }
}

enum Answer {
    Secret(String),
    OtherProvider,
    Settled,
}

/// The masked field, and the key that leads from it to `/connect`.
struct Prompt(TextDialog);

impl Widget for Prompt {
    type Outcome = Answer;

    fn key(&mut self, key: Key) -> Response<Answer> {
        if key == Key::TAB {
            return Response::Done(Answer::OtherProvider);
        }
        match self.0.key(key) {
            Response::Done(text) => Response::Done(Answer::Secret(text)),
            Response::Pending => Response::Pending,
            Response::Dismissed => Response::Dismissed,
        }
    }

    fn paste(&mut self, text: &str) {
        self.0.paste(text);
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn secret(&self) -> Option<String> {
        self.0.secret()
    }

    fn draw(&mut self, size: Size) -> Surface {
        self.0.draw(size)
    }
}
