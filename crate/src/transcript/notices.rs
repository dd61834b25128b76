//! The log's one-line items, in plain words.

use crate::flow::Cx;
use crate::protocol::log::{Item, ModelError, ModelErrorKind, Retry, TurnEnd};
use crate::strings::transcript as strings;
use crate::text::quantity;

pub fn print(cx: &Cx, item: &Item) {
    match item {
        Item::Notice(text) | Item::CommandDone { failed: false, text: Some(text) } => cx.notice(text),
        Item::CommandDone { failed: true, text: Some(text) } => cx.error(text),
        Item::Approval { allowed: true } => cx.notice(strings::allowed()),
        Item::Approval { allowed: false } => cx.notice(strings::rejected()),
        Item::Compacted { entries, tokens, automatic } => {
            let line = if *automatic { strings::compacted_automatically } else { strings::compacted };
            cx.notice(line(&strings::entries(*entries), &quantity::count(*tokens)));
        }
        Item::CompactionFailed(cause) => cx.error(strings::compaction_failed(cause)),
        _ => {}
    }
}

pub fn retry(cx: &Cx, retry: &Retry, disowned: bool) {
    if disowned {
        cx.warn(strings::discarded());
    }
    let attempt = retry.limit.map_or(retry.attempt.to_string(), |limit| format!("{}/{limit}", retry.attempt));
    cx.warn(strings::retrying(&describe(&retry.error), &attempt, &quantity::duration(retry.delay)));
}

pub fn turn_end(cx: &Cx, end: &TurnEnd) {
    match end {
        TurnEnd::Completed => {}
        TurnEnd::Cancelled => cx.notice(strings::interrupted()),
        TurnEnd::Blocked => cx.warn(strings::blocked()),
        TurnEnd::OutputLimit => cx.warn(strings::output_limit()),
        TurnEnd::Abandoned => cx.warn(strings::abandoned()),
        TurnEnd::Failed(error) if matches!(error.kind, ModelErrorKind::Key) => {
            cx.error(format!("{} · {}", describe(error), strings::error_key_advice()));
        }
        TurnEnd::Failed(error) => cx.error(describe(error)),
    }
}

fn describe(error: &ModelError) -> String {
    let summary = match error.kind {
        ModelErrorKind::Key => strings::error_key(),
        ModelErrorKind::Quota => strings::error_quota(),
        ModelErrorKind::RateLimit => strings::error_rate_limit(),
        ModelErrorKind::Server => strings::error_server(),
        ModelErrorKind::Connection => strings::error_connection(),
        ModelErrorKind::Timeout => strings::error_timeout(),
        ModelErrorKind::Malformed => strings::error_malformed(),
        ModelErrorKind::ContextFull => strings::error_context_full(),
        ModelErrorKind::Other => strings::error_other(),
    };
    let status = error.status.map(|status| format!(" (HTTP {status})")).unwrap_or_default();
    format!("{summary}{status}: {}", error.message)
}
