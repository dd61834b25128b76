//! `/sessions`, `/session` and bare `--resume`: finding a past conversation and reopening it.

mod browser;
mod catalogue;
mod corpus;
mod details;
mod filters;
mod find;
mod lineage;
mod list;
mod rows;
mod search;

use self::browser::{Occasion, reopen_one};
use self::catalogue::{Known, summarise};
use super::session::{check_idle, switch};
use crate::flow::{Block, Completion, Cx, Outcome, Registry, Stop};
use crate::order::Order;
use crate::protocol::host::ViewKind;
use crate::protocol::link::FailureKind;
use crate::protocol::session::Target;
use crate::protocol::sessions::{SessionLog, SessionResidence};
use crate::strings::sessions as strings;
use crate::text::{Line, Role, paragraph};

/// How many conversations `/session` lists.
const RECENT: usize = 20;

pub fn install(cx: &Cx, registry: &mut Registry) {
    if cx.setup().view == ViewKind::Embedded {
        return;
    }
    registry.command("sessions", strings::sessions_summary, async |cx, query| {
        reopen_one(&cx, Occasion::Command, query).await
    });
    let session =
        async |cx: Cx, id: String| if id.is_empty() { print_recent(&cx).await } else { switch_to(&cx, id).await };
    registry.command("session", strings::session_summary, session).values(async |cx| {
        let offer = |known: &Known| Completion { value: known.log.id.clone(), description: known.title() };
        Ok(recent(&cx).await?.iter().filter(|known| !known.is_open).map(offer).collect())
    });
}

/// For a view with no conversation. Another one never silently takes the place of the one that was asked for.
pub async fn choose_first(cx: &Cx) -> Outcome {
    if cx.setup().view == ViewKind::Embedded {
        return Ok(());
    }
    let asked = cx.setup().launch.open == Target::Browse && cx.session().is_none();
    let occasion = if asked { Occasion::Launch } else { Occasion::Failure };
    loop {
        let outcome = match reopen_one(cx, occasion, String::new()).await {
            Err(Stop::Dismissed) => switch(cx, Target::New).await,
            outcome => outcome,
        };
        match outcome {
            Err(failure) if failure.kind() != Some(FailureKind::Disconnected) => cx.error(failure.cause()),
            _ => return Ok(()),
        }
    }
}

/// Refuses where reopening would mean guessing. It asks afresh, since a lock may have come or gone.
async fn check_reopenable(cx: &Cx, log: &SessionLog) -> Outcome {
    let known = summarise(cx, std::slice::from_ref(log)).await?.pop();
    let known = known.ok_or_else(|| Stop::because(strings::refuse_unstored()))?;
    Err(Stop::because(match known.residence {
        _ if known.is_open => strings::refuse_open(),
        SessionResidence::Live if known.log.written.is_none() => strings::refuse_unstored(),
        SessionResidence::Live => strings::refuse_live(),
        SessionResidence::Locked => strings::refuse_locked(),
        SessionResidence::Stored | SessionResidence::Viewed => return check_idle(cx),
    }))
}

async fn switch_to(cx: &Cx, id: String) -> Outcome {
    let _hold = cx.hold_prompts();
    let listing = catalogue::listing(cx).await?;
    match listing.logs.into_iter().find(|log| log.id == id) {
        Some(log) => check_reopenable(cx, &log).await?,
        None if !listing.persistent => return Err(Stop::because(strings::refuse_unstored())),
        None => {}
    }
    switch(cx, Target::Resume(id)).await
}

/// The user's own conversations that were written last.
async fn recent(cx: &Cx) -> Outcome<Vec<Known>> {
    let mut recent = Vec::new();
    for logs in catalogue::listing(cx).await?.logs.chunks(RECENT) {
        let known = summarise(cx, logs).await?;
        recent.extend(known.into_iter().filter(|known| known.has_row() && !known.is_delegated()));
        if recent.len() >= RECENT {
            break;
        }
    }
    recent.order_by_key(Known::newest_first);
    recent.truncate(RECENT);
    Ok(recent)
}

async fn print_recent(cx: &Cx) -> Outcome {
    let mut lines = Vec::new();
    for known in cx.interruptible(recent(cx)).await? {
        let status = Line::plain("  ").then(&rows::status(&known, cx.now()));
        let title = Line::plain(known.title()).truncated(cx.size().columns.saturating_sub(status.width()));
        lines.extend([title.then(&status), Line::styled(format!("  {}", known.log.id), Role::Muted)]);
    }
    lines.extend(paragraph(&strings::list_footer(), Role::Muted, cx.size().columns));
    cx.print(Block::Body, lines);
    Ok(())
}
