//! `!cmd` runs a shell command and shares the result with the model; `!!cmd` keeps it private.

use std::collections::HashSet;
use std::future::pending;

use super::suggestions::remark;
use crate::cards::{self, Card, Detail};
use crate::editor::{Chip, Edit, Intent};
use crate::flow::{Cx, Feature, Outcome, Registry, Shared, race};
use crate::keys::{Key, Mods};
use crate::protocol::Millis;
use crate::protocol::host::Size;
use crate::protocol::link::FromBridge;
use crate::protocol::log::{Entry, Item};
use crate::protocol::tool::{CallView, ResultView, ToolCall, ToolResult};
use crate::protocol::writing::{ReadShell, RunShell, ShellAudience, ShellRun, StopShell};
use crate::strings::writing as strings;
use crate::text::Line;
use crate::transcript::Transcript;

/// A `!` with another key this close behind it is the start of a paste that has no markers.
const PASTE_GAP: Millis = 25;
const LIVE_LINES: usize = 5;
const RUN_KEYS: [Key; 2] = [Key::ENTER, Key::ENTER.with(Mods::CTRL)];

pub fn install(registry: &mut Registry, transcript: Shared<Transcript>) {
    let shell = registry.feature(Shell { transcript, bang_at: None, running: None, started: 0, shown: HashSet::new() });
    registry.feature(Runner(shell.clone()));
    registry.shortcut(Key::char('!'), strings::shell_key, move |cx| {
        let editor = &mut cx.draft().editor;
        if editor.cursor() > 0 {
            return editor.apply(Edit::Insert('!'));
        }
        editor.place(0..0, Chip::bang());
        shell.borrow_mut().bang_at = Some(cx.now());
    });
}

struct Running {
    request: RunShell,
    /// False while it waits for Harness.
    has_started: bool,
    latest_output: String,
}

struct Shell {
    transcript: Shared<Transcript>,
    /// When a leading `!` was typed, if that was the latest key.
    bang_at: Option<Millis>,
    running: Option<Running>,
    started: u64,
    /// A shared result comes both as a reply and in the log, in either order.
    shown: HashSet<String>,
}

impl Shell {
    fn print(&mut self, cx: &Cx, run: &ShellRun, audience: ShellAudience) {
        self.running.take_if(|running| running.request.id == run.id);
        if self.shown.insert(run.id.clone()) {
            self.transcript.borrow_mut().tools.print(cx, card(cx, run.clone(), audience));
            if run.truncated {
                cx.notice(strings::shell_truncated());
            }
        }
    }
}

impl Feature for Shell {
    fn receive(&mut self, cx: &Cx, message: &FromBridge) {
        match message {
            FromBridge::Opened(_) => {
                self.shown.clear();
                // It belongs to the conversation that was left.
                if self.running.take_if(|running| running.has_started).is_some() {
                    let caller = cx.clone();
                    cx.spawn(async move { caller.call(StopShell).await });
                }
            }
            FromBridge::Entry(Entry { item: Item::Shell(run), .. }) => self.print(cx, run, ShellAudience::Model),
            _ => {}
        }
    }

    fn key(&mut self, cx: &Cx, _: Key) -> bool {
        let editor = &mut cx.draft().editor;
        if self.bang_at.take().is_some_and(|time| cx.now() < time + PASTE_GAP) && editor.intent() == Intent::Shell {
            editor.apply(Edit::Undo);
            editor.apply(Edit::Insert('!'));
        }
        false
    }

    fn above(&mut self, cx: &Cx, room: Size) -> Vec<Line> {
        let Some(Running { request: RunShell { id, command, audience }, latest_output, .. }) = &self.running else {
            return Vec::new();
        };
        let start = latest_output.trim_end().rmatch_indices('\n').nth(LIVE_LINES - 1).map_or(0, |(at, _)| at + 1);
        let (id, output) = (id.clone(), latest_output[start..].to_owned());
        let so_far = ShellRun { id, command: command.clone(), output, truncated: false, exit_code: None, signal: None };
        let title = cards::running(&call(command, *audience), &cx.cwd(), cx.spinner(), room.columns);
        let drawn = card(cx, so_far, *audience).draw(Detail::Compact, room.columns);
        let gap = (!cx.scrollback().ends_blank() && room.rows > 1).then(Line::new);
        gap.into_iter().chain([title]).chain(drawn.rows.into_iter().skip(1)).take(room.rows).collect()
    }

    fn below(&mut self, cx: &Cx, room: Size) -> Vec<Line> {
        let editor = &cx.draft().editor;
        let text = match editor.intent() {
            Intent::Shell if editor.has_double_bang() => strings::shell_private_hint(),
            Intent::Shell => strings::shell_shared_hint(),
            Intent::Message if editor.slice(0..1) == "!" => strings::shell_untyped_hint(),
            Intent::Message => return Vec::new(),
        };
        vec![remark(&text, room)]
    }
}

/// Takes enter on a draft that is a command.
struct Runner(Shared<Shell>);

impl Feature for Runner {
    fn key(&mut self, cx: &Cx, key: Key) -> bool {
        if !RUN_KEYS.contains(&key) || cx.draft().editor.intent() != Intent::Shell {
            return false;
        }
        let (line, shell) = (cx.draft().editor.text(), &mut *self.0.borrow_mut());
        let (command, audience) = match line.strip_prefix("!!") {
            Some(command) => (command.trim(), ShellAudience::Private),
            None => (line[1..].trim(), ShellAudience::Model),
        };
        if shell.running.is_some() {
            cx.flash(strings::shell_busy());
        } else if !command.is_empty() {
            cx.draft().submit();
            shell.started += 1;
            let id = format!("{}-shell-{}", cx.setup().nonce, shell.started);
            let request = RunShell { id, command: command.to_owned(), audience };
            shell.running =
                Some(Running { request: request.clone(), has_started: false, latest_output: String::new() });
            cx.spawn(run(cx.clone(), self.0.clone(), request));
        }
        true
    }
}

async fn run(cx: Cx, shell: Shared<Shell>, request: RunShell) -> Outcome {
    let outcome = async {
        cx.interruptible(async {
            cx.ready().await;
            Ok(())
        })
        .await?;
        shell.borrow_mut().running.iter_mut().for_each(|running| running.has_started = true);
        race(cx.call(request.clone()), follow(&cx, &shell)).await
    };
    let outcome = outcome.await;
    let shell = &mut *shell.borrow_mut();
    if shell.running.take_if(|running| running.request.id == request.id).is_some() {
        shell.print(&cx, &outcome?, request.audience);
    }
    Ok(())
}

/// Shows output as it comes, and passes an interrupt on. The command's own call brings the end.
async fn follow(cx: &Cx, shell: &Shared<Shell>) -> Outcome<ShellRun> {
    let show = async {
        while let Ok(output) = cx.call(ReadShell).await {
            shell.borrow_mut().running.iter_mut().for_each(|running| running.latest_output.clone_from(&output));
        }
        pending::<Outcome>().await
    };
    let _interrupted = cx.interruptible(show).await;
    cx.call(StopShell).await?;
    // Still busy, so that a second ctrl-c does not quit.
    loop {
        let _again = cx.interruptible(pending::<Outcome>()).await;
    }
}

fn call(command: &str, audience: ShellAudience) -> ToolCall {
    let description = Some(match audience {
        ShellAudience::Model => strings::shell_shared(),
        ShellAudience::Private => strings::shell_private(),
    });
    let view = Some(CallView::Terminal { command: command.to_owned(), description, cwd: None });
    ToolCall { id: String::new(), name: "bash".into(), arguments: String::new(), view }
}

pub fn card(cx: &Cx, run: ShellRun, audience: ShellAudience) -> Card {
    let ShellRun { id, command, output, exit_code, signal, .. } = run;
    let view = ResultView::Terminal { output, exit_code, signal };
    let result =
        ToolResult { id, failed: false, interrupted: None, dismissed: None, title: None, view, omitted_lines: None };
    Card::new(call(&command, audience), Some(result), &cx.cwd())
}
