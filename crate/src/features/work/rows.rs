//! The one-line rows of workflows, subagents and jobs. Only observed execution moves.

use std::rc::Rc;

use super::board::{Board, Place};
use crate::flow::Cx;
use crate::protocol::Millis;
use crate::protocol::log::Voice;
use crate::protocol::tool::ToolKind;
use crate::protocol::work::{BackgroundJob, SubagentAgent, SubagentRun, WorkEnd, WorkflowMember, WorkflowRun};
use crate::strings::work as strings;
use crate::text::{Line, Role, Segment, path, quantity};
use crate::widgets::Row;

/// A longer operation or phase would push every other fact off the row.
const MAX_SUBJECT_COLUMNS: usize = 32;

// The order in which a narrowing row gives up its facts.
const CLOCK: u8 = 0;
const ROUTE: u8 = 1;
const ROLE: u8 = 2;
const SUBJECT: u8 = 3;
const WORD: u8 = 4;

/// Its row is made at each frame, for the sake of clocks and spinners.
#[derive(Clone)]
pub struct Entry {
    pub row: Rc<dyn Fn() -> Row>,
    pub opens: Option<Place>,
}

impl Entry {
    pub fn live(opens: Option<Place>, row: impl Fn() -> Row + 'static) -> Self {
        Entry { row: Rc::new(row), opens }
    }

    pub fn still(opens: Option<Place>, row: Row) -> Self {
        Entry::live(opens, move || row.clone())
    }
}

fn muted(text: impl AsRef<str>, rank: u8) -> Segment {
    Segment::new(Line::styled(text, Role::Muted), rank)
}

fn marked(indent: &str, (mark, role): (char, Role), label: &str) -> Row {
    Row::styled(Line::styled(format!("{indent}{mark} "), role).with(first_line(label), Role::Text))
}

fn first_line(text: &str) -> &str {
    text.trim_start().lines().next().unwrap_or_default()
}

fn subject(text: &str) -> Line {
    Line::plain(first_line(text)).truncated(MAX_SUBJECT_COLUMNS)
}

fn lifecycle_mark(end: Option<WorkEnd>) -> (char, Role) {
    match end {
        None => ('●', Role::Accent),
        Some(WorkEnd::Completed) => ('✓', Role::Success),
        Some(WorkEnd::Failed) => ('✗', Role::Error),
        Some(WorkEnd::Cancelled) => ('⊘', Role::Muted),
    }
}

pub fn state(end: Option<WorkEnd>) -> String {
    match end {
        None => strings::running(),
        Some(WorkEnd::Completed) => strings::completed(),
        Some(WorkEnd::Failed) => strings::failed(),
        Some(WorkEnd::Cancelled) => strings::cancelled(),
    }
}

/// A clock that reads `settled` at `since` and runs on. Drawing it asks for the frame of its next second.
pub fn ticking(cx: &Cx, settled: Millis, since: Millis) -> String {
    let span = settled.saturating_add(cx.now().saturating_sub(since));
    cx.wake_at(cx.now() + 1000 - span % 1000);
    quantity::elapsed(span)
}

/// Which clock a subagent has, and what it reads.
pub fn clock(cx: &Cx, run: &SubagentRun) -> (String, String) {
    let Some((agent, timing)) = run.agent.as_ref().and_then(|agent| Some((agent, agent.timing?))) else {
        return (strings::elapsed(), ticking(cx, 0, run.started));
    };
    let reading = match timing.open {
        Some((since, _)) if agent.running => ticking(cx, timing.settled, since),
        Some((since, through)) => quantity::elapsed(timing.settled.saturating_add(through.saturating_sub(since))),
        None => quantity::elapsed(timing.settled),
    };
    (strings::active_time(), reading)
}

/// What a child is doing, and to what.
pub fn activity(agent: &SubagentAgent) -> (String, Option<&str>) {
    let Some(call) = agent.call.as_ref().filter(|_| agent.running) else {
        let word = match agent.streaming.filter(|_| agent.running) {
            Some(Voice::Reasoning) => strings::thinking(),
            Some(Voice::Text) => strings::responding(),
            None => strings::waiting(),
        };
        return (word, None);
    };
    let word = match call.kind {
        ToolKind::Read => strings::reading(),
        ToolKind::Search => strings::searching(),
        ToolKind::Fetch => strings::fetching(),
        ToolKind::Edit | ToolKind::Delete | ToolKind::Move => strings::editing(),
        ToolKind::Execute => strings::running(),
        ToolKind::Other => strings::working(),
    };
    (word, call.path.as_deref().map(path::last_part).or(call.title.as_deref()))
}

pub fn route(agent: &SubagentAgent) -> Option<String> {
    agent.route.as_ref().map(|route| format!("{}/{}", route.provider, route.model))
}

pub fn subagent(cx: &Cx, run: &Rc<SubagentRun>, label: String, indent: &'static str) -> Entry {
    let (cx, run) = (cx.clone(), run.clone());
    Entry::live(Some(Place::Subagent(run.key)), move || {
        let running = run.agent.as_ref().is_some_and(|agent| agent.running);
        let mark = if running { (cx.spinner(), Role::Accent) } else { lifecycle_mark(None) };
        let mut row = marked(indent, mark, &label).id(&run.id);
        if let Some((word, object)) = run.agent.as_ref().map(activity) {
            let word = Line::plain(word);
            let whole = object.map(|object| word.clone().with(" ", Role::Text).then(&subject(object)));
            row = row.fact(Segment::new(whole.unwrap_or(word.clone()), SUBJECT).or(word, WORD));
        }
        let power = match &run.agent {
            Some(agent) => route(agent),
            None => Some(run.backend.clone()).filter(|backend| *backend != label),
        };
        let power = power.unwrap_or_default();
        let timed = format!("{power} {}", clock(&cx, &run).1);
        row.fact(muted(run.role.as_deref().unwrap_or_default(), ROLE))
            .fact(muted(timed.trim_start(), CLOCK).or(Line::styled(power, Role::Muted), ROUTE))
    })
}

pub fn member(cx: &Cx, board: &Board, member: &WorkflowMember, indent: &'static str) -> Entry {
    match board.child_of(member).filter(|_| member.end.is_none()) {
        Some(run) => subagent(cx, run, member.label.clone(), indent),
        None => Entry::still(None, marked(indent, lifecycle_mark(member.end), &member.label).id(&member.child_id)),
    }
}

pub fn workflow(run: &WorkflowRun) -> Entry {
    let open = run.members.iter().filter(|member| member.end.is_none()).count();
    let row = marked("", lifecycle_mark(run.end), &run.name)
        .id(format!("workflow {}", run.key))
        .fact(Segment::new(Line::plain(run.end.map(|end| state(Some(end))).unwrap_or_default()), WORD))
        .fact(Segment::new(subject(run.phase.as_deref().unwrap_or_default()), SUBJECT))
        .fact(muted(strings::members_open(open), ROUTE))
        .fact(muted(strings::started(run.members.len()), CLOCK));
    Entry::still(Some(Place::Workflow(run.key)), row)
}

pub fn job(cx: &Cx, job: &BackgroundJob) -> Entry {
    let (cx, job) = (cx.clone(), job.clone());
    Entry::live(Some(Place::Job(job.id.clone())), move || {
        let mark = if job.stopping { ('◐', Role::Warning) } else { ('•', Role::Accent) };
        // The id leads, since a label as long as a command would leave no row any room for its facts.
        marked("", mark, &job.id)
            .fact(Segment::new(Line::plain(first_line(&job.label)), WORD).elastic())
            .trailing(Line::styled(ticking(&cx, 0, job.started), Role::Muted))
    })
}
