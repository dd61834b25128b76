//! The lists of the overlay: the overview, and the facts about one workflow, subagent or job.

use std::rc::Rc;

use super::board::{Board, Place, oldest_first};
use super::rows::{self, Entry};
use crate::flow::Cx;
use crate::protocol::work::{BackgroundJob, SubagentMode, SubagentRun, WorkflowRun};
use crate::strings::work as strings;
use crate::text::{Line, Segment, quantity};
use crate::widgets::Row;

/// The title and the rows. What has ended has neither.
pub fn page(cx: &Cx, board: &Board, place: &Place) -> (String, Vec<Entry>) {
    let page = match place {
        Place::Overview => Some((strings::title(), overview(cx, board))),
        Place::Workflow(key) => board.workflows.get(key).map(|run| (run.name.clone(), workflow(cx, board, run))),
        Place::Subagent(key) => board.subagents.get(key).map(|run| (board.label(run), subagent(cx, board, run))),
        Place::Job(id) => board.job(id).map(|found| (found.label.clone(), job(cx, found))),
    };
    page.unwrap_or_default()
}

fn section(entries: &mut Vec<Entry>, heading: &str, rows: impl IntoIterator<Item = Entry>) {
    let mut rows = rows.into_iter().peekable();
    if rows.peek().is_some() {
        let gap = (!entries.is_empty()).then_some("");
        entries.extend(gap.into_iter().chain([heading]).map(|text| Entry::still(None, Row::heading(text))));
        entries.extend(rows);
    }
}

fn overview(cx: &Cx, board: &Board) -> Vec<Entry> {
    let mut entries = Vec::new();
    let workflows = oldest_first(&board.workflows).flat_map(|run| {
        let open = run.members.iter().filter(|member| member.end.is_none());
        std::iter::once(rows::workflow(run)).chain(open.map(|member| rows::member(cx, board, member, "  ")))
    });
    section(&mut entries, &strings::workflows(), workflows);
    let loose = oldest_first(&board.subagents).filter(|run| board.membership(run).is_none());
    section(&mut entries, &strings::subagents(), loose.map(|run| rows::subagent(cx, run, board.label(run), "")));
    section(&mut entries, &strings::jobs(), board.jobs.iter().map(|job| rows::job(cx, job)));
    entries
}

fn fact_row(name: String, value: &str) -> Row {
    Row::new(name).fact(Segment::new(Line::plain(value.replace('\n', " ")), 0).elastic())
}

fn fact(name: String, value: Option<impl AsRef<str>>) -> Option<Entry> {
    value.map(|value| Entry::still(None, fact_row(name, value.as_ref())))
}

fn workflow(cx: &Cx, board: &Board, run: &WorkflowRun) -> Vec<Entry> {
    let facts = [
        fact(strings::description(), run.description.as_ref()),
        fact(strings::state(), Some(rows::state(run.end))),
        fact(strings::phase(), run.phase.as_ref()),
        fact(strings::log(), run.log.as_ref()),
    ];
    let mut entries = facts.into_iter().flatten().collect();
    let mut phases = Vec::new();
    for member in &run.members {
        if !phases.contains(&&member.phase) {
            phases.push(&member.phase);
        }
    }
    for phase in phases {
        let members = run.members.iter().filter(|member| member.phase == *phase);
        let members: Vec<_> = members.map(|member| rows::member(cx, board, member, "")).collect();
        section(&mut entries, &phase.clone().unwrap_or_else(strings::members), members);
    }
    entries
}

fn subagent(cx: &Cx, board: &Board, run: &Rc<SubagentRun>) -> Vec<Entry> {
    let agent = run.agent.as_ref();
    let activity = agent.map(rows::activity).map(|(word, object)| format!("{word} {}", object.unwrap_or_default()));
    let clock = {
        let (cx, run) = (cx.clone(), run.clone());
        Entry::live(None, move || {
            let (name, reading) = rows::clock(&cx, &run);
            fact_row(name, &reading)
        })
    };
    let tokens = agent.and_then(|agent| agent.usage).map(|usage| usage.prompt().saturating_add(usage.output));
    let mode = run.mode.map(|mode| match mode {
        SubagentMode::Continuable => strings::continuable(),
        SubagentMode::OneShot => strings::one_shot(),
    });
    let (workflow, member) = board.membership(run).unzip();
    let status = agent.map(|agent| if agent.running { strings::running() } else { strings::idle_agent() });
    let children = board.child_sessions.get(&run.key).map(|&stored| stored.max(agent.map_or(0, |a| a.live_children)));
    let facts = [
        fact(strings::activity(), activity),
        fact(strings::role(), run.role.as_ref()),
        fact(strings::model(), agent.and_then(rows::route)),
        fact(strings::effort(), agent.and_then(|agent| agent.route.as_ref()?.effort.as_ref())),
        fact(strings::backend(), Some(&run.backend)),
        Some(clock),
        fact(strings::tokens(), tokens.filter(|&tokens| tokens > 0).map(quantity::count)),
        fact(strings::mode(), mode),
        fact(strings::workflow(), workflow.map(|workflow| &workflow.name)),
        fact(strings::phase(), member.and_then(|member| member.phase.as_ref())),
        fact(strings::member(), member.map(|member| &member.label)),
        fact(strings::session(), Some(&run.id)),
        fact(strings::agent(), status),
        fact(strings::residency(), Some(if run.resident { strings::resident() } else { strings::not_resident() })),
        fact(strings::child_sessions(), children.map(strings::started)),
        fact(strings::run_id(), Some(&run.run_id)),
        fact(strings::in_process(), Some(if run.local { strings::yes() } else { strings::no() })),
    ];
    facts.into_iter().flatten().collect()
}

fn job(cx: &Cx, job: &BackgroundJob) -> Vec<Entry> {
    let owner = match &job.owner {
        Some(owner) if cx.session().is_some_and(|session| session.id == *owner) => strings::this_conversation(),
        owner => owner.clone().unwrap_or_else(strings::no_owner),
    };
    let (cx, started) = (cx.clone(), job.started);
    let facts = [
        fact(strings::state(), Some(if job.stopping { strings::stopping() } else { strings::running() })),
        fact(strings::kind(), Some(&job.kind)),
        fact(strings::detail(), job.detail.as_ref()),
        Some(Entry::live(None, move || fact_row(strings::elapsed(), &rows::ticking(&cx, 0, started)))),
        fact(strings::owner(), Some(owner)),
        fact(strings::job_id(), Some(&job.id)),
    ];
    facts.into_iter().flatten().collect()
}
