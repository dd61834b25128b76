//! Asks for the API key that the selected model lacks, so that no turn has to fail for it.

use crate::flow::{Cx, Open, Outcome};
use crate::protocol::key::{MissingKey, StoreKey};
use crate::strings::asks as strings;
use crate::widgets::TextDialog;

/// At start. It gives way to a user who begins to type a prompt instead.
pub async fn offer(cx: &Cx) -> Outcome {
    let Some(missing) = cx.fact::<MissingKey>() else { return Ok(()) };
    cx.warn(strings::key_missing(&missing.provider, &missing.reference));
    cx.unless(|| !cx.draft().editor.is_empty(), ask(cx, &missing)).await
}

/// Before a prompt is sent.
pub async fn require(cx: &Cx) -> Outcome {
    match cx.fact::<MissingKey>() {
        Some(missing) => ask(cx, &missing).await,
        None => Ok(()),
    }
}

async fn ask(cx: &Cx, missing: &MissingKey) -> Outcome {
    let question = strings::key_question(&missing.provider, &missing.reference);
    store(cx, &cx.open_unprompted(TextDialog::secret(strings::key_title(), question)), &missing.reference).await
}

async fn store(cx: &Cx, dialog: &Open<TextDialog>, reference: &str) -> Outcome {
    loop {
        let secret = dialog.next().await?.trim().to_owned();
        if secret.is_empty() || !secret.bytes().all(|byte| byte.is_ascii_graphic()) {
            dialog.widget().refuse(strings::key_malformed());
        } else if let Err(failure) = cx.call(StoreKey { reference: reference.to_owned(), secret }).await {
            dialog.widget().refuse(failure.cause());
        } else {
            cx.notice(strings::key_stored(reference));
            return Ok(());
        }
    }
}
