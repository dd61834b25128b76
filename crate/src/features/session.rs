//! The conversation's life: opening it, replacing it, reopening it after a crash or a lost link, and leaving.

use super::sessions;
use crate::flow::{Block, Cx, Ending, Feature, Outcome, Phase, Registry, Stop, race};
use crate::keys::Key;
use crate::protocol::Millis;
use crate::protocol::host::{Effect, ViewKind};
use crate::protocol::link::{FailureKind, FromBridge};
use crate::protocol::log::{Entry, Item};
use crate::protocol::model::ModelChoice;
use crate::protocol::session::{CloseSession, OpenSession, Session, Target};
use crate::strings::session as strings;
use crate::text::{Line, Role, paragraph, path};

/// Quits from anywhere, so the app takes it before any overlay can.
pub const QUIT: Key = Key::ctrl('d');
/// How long leaving waits to hear that the conversation is stored.
const CLOSE_PATIENCE: Millis = 1500;
/// Harness is not restarted more often than this within the span.
const MAX_RESTARTS: usize = 3;
const RESTART_SPAN: Millis = 60_000;

pub fn install(cx: &Cx, registry: &mut Registry) {
    registry.feature(Lifetime::default());
    cx.spawn(open(cx.clone(), cx.setup().launch.open.clone(), None));
    cx.spawn(leave(cx.clone()));
    if cx.setup().view == ViewKind::Embedded {
        return;
    }
    registry.command("new", strings::new_summary, async |cx, _| switch(&cx, Target::New).await);
    registry.command("clear", strings::clear_summary, async |cx, _| {
        check_idle(&cx)?;
        cx.clear_screen();
        switch(&cx, Target::New).await
    });
    for name in ["exit", "quit"] {
        registry.command(name, strings::exit_summary, async |cx, _| {
            cx.set_phase(Phase::Leaving);
            Ok(())
        });
    }
    registry.shortcut(QUIT, strings::quit_key, |cx| cx.set_phase(Phase::Leaving));
}

/// Retiring an agent that has work is not something Harness defines.
pub fn check_idle(cx: &Cx) -> Outcome {
    match cx.activity() {
        activity if activity.running => Err(Stop::because(strings::refuse_running())),
        activity if activity.background > 0 => Err(Stop::because(strings::refuse_background())),
        _ => Ok(()),
    }
}

/// Moves this view to another conversation. If that fails, the present one is as it was.
pub async fn switch(cx: &Cx, target: Target) -> Outcome {
    check_idle(cx)?;
    let _hold = cx.hold_prompts();
    cx.call(OpenSession { target, cwd: cx.cwd(), after: None, shown: None }).await
}

async fn open(cx: Cx, target: Target, after: Option<u32>) -> Outcome {
    if target == Target::Browse {
        return sessions::choose_first(&cx).await;
    }
    match cx.call(OpenSession { target, cwd: cx.cwd(), after, shown: None }).await {
        Err(failure) if failure.kind() != Some(FailureKind::Disconnected) => {
            if cx.setup().view == ViewKind::Embedded {
                return Err(failure);
            }
            cx.error(failure.cause());
            sessions::choose_first(&cx).await
        }
        _ => Ok(()),
    }
}

async fn leave(cx: Cx) -> Outcome {
    cx.when(|| cx.phase() == Phase::Leaving).await;
    if cx.session().is_some() {
        let impatience = async {
            cx.sleep(CLOSE_PATIENCE).await;
            Ok(())
        };
        cx.report(race(cx.call(CloseSession), impatience).await);
    }
    cx.set_phase(Phase::Exit(0));
    Ok(())
}

#[derive(Default)]
struct Lifetime {
    /// A blank conversation is not kept, so there is nothing to resume.
    has_content: bool,
    last_entry: Option<u32>,
    restarts: Vec<Millis>,
    /// A tab loses its link first, and hears only from the next Harness that the last one ended.
    relinking: bool,
}

impl Lifetime {
    fn restart(&mut self, cx: &Cx, cause: &str) {
        self.restarts.retain(|&time| time + RESTART_SPAN > cx.now());
        let was_ready = std::mem::take(&mut self.relinking) || cx.phase() == Phase::Ready;
        match cx.session() {
            Some(session) if was_ready && self.restarts.len() < MAX_RESTARTS => {
                cx.error(strings::harness_restarting(cause));
                self.restarts.push(cx.now());
                cx.set_phase(Phase::Starting);
                cx.effect(Effect::Reconnect);
                // The log may have lost its last moments, but nothing in it is new to this view.
                cx.spawn(open(cx.clone(), Target::Resume(session.id), Some(u32::MAX)));
            }
            _ => {
                cx.error(strings::harness_failed(cause));
                cx.set_phase(Phase::Exit(1));
            }
        }
    }
}

fn print_banner(cx: &Cx, session: &Session) {
    let columns = cx.size().columns;
    let name = Line::styled("dshline", Role::Accent.bold()).with(format!(" {}", cx.setup().version), Role::Muted);
    let model = cx.fact::<ModelChoice>().map(|choice| format!(" · {}/{}", choice.provider, choice.model));
    let mut rows = vec![name];
    rows.extend(paragraph(
        &(path::tilde(&session.cwd, cx.env("HOME")) + &model.unwrap_or_default()),
        Role::Text,
        columns,
    ));
    rows.push(Line::styled(&session.id, Role::Muted));
    if cx.setup().launch.demo {
        rows.extend(paragraph(&strings::demo(), Role::Warning, columns));
    }
    cx.print(Block::Body, rows);
}

impl Feature for Lifetime {
    fn receive(&mut self, cx: &Cx, message: &FromBridge) {
        match message {
            FromBridge::Opened(session) => {
                (self.has_content, self.last_entry) = (false, None);
                print_banner(cx, session);
            }
            FromBridge::Entry(Entry { seq, item, .. }) => {
                self.has_content |= matches!(item, Item::TurnStart(_) | Item::Command(_) | Item::Shell(_));
                self.last_entry = Some(*seq);
            }
            FromBridge::CaughtUp => self.relinking = false,
            FromBridge::Problem(failure) => cx.error(Stop::Failed(failure.clone().into()).cause()),
            _ => {}
        }
    }

    fn link_lost(&mut self, cx: &Cx) {
        if cx.is_leaving() {
            return;
        }
        self.relinking = true;
        let shown = cx.session().map(|session| Target::Resume(session.id));
        cx.set_phase(Phase::Starting);
        cx.effect(Effect::Reconnect);
        cx.spawn(open(cx.clone(), shown.unwrap_or_else(|| cx.setup().launch.open.clone()), self.last_entry));
    }

    fn cut_off(&mut self, cx: &Cx, ending: Ending) {
        let resumable =
            cx.session().filter(|session| session.persistent && self.has_content && !cx.setup().launch.demo);
        match (ending, resumable) {
            (Ending::HarnessLost(cause), _) if !cx.is_leaving() => self.restart(cx, cause),
            (Ending::Leaving, Some(session)) => {
                let command = format!("{} --resume {}", cx.setup().launch.command, session.id);
                cx.print(Block::Body, vec![Line::styled(strings::resume_with(), Role::Muted), Line::plain(command)]);
            }
            _ => {}
        }
    }
}
