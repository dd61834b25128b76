//! What is running, as put together from the bridge's changes.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::order::Order;
use crate::protocol::work::{BackgroundJob, SubagentRun, WorkChanges, WorkflowMember, WorkflowRun};

/// A level of the overlay.
#[derive(Clone, Debug)]
pub enum Place {
    Overview,
    Workflow(u32),
    Subagent(u32),
    Job(String),
}

#[derive(Default)]
pub struct Board {
    pub revision: Option<u32>,
    /// Grows whenever there is something else to show.
    pub changes: u64,
    pub unavailable: bool,
    pub workflows: HashMap<u32, WorkflowRun>,
    pub subagents: HashMap<u32, Rc<SubagentRun>>,
    pub jobs: Vec<BackgroundJob>,
    pub child_sessions: HashMap<u32, usize>,
    /// A subagent's key, by its session.
    runs: HashMap<String, u32>,
    /// A workflow's key and the member's index, by the member's session.
    memberships: HashMap<String, (u32, usize)>,
}

impl Board {
    pub fn apply(&mut self, changes: WorkChanges) {
        let open = HashSet::<u32>::from_iter(changes.open);
        self.workflows.retain(|key, _| open.contains(key));
        self.subagents.retain(|key, _| open.contains(key));
        self.workflows.extend(changes.workflows.into_iter().map(|run| (run.key, run)));
        self.subagents.extend(changes.subagents.into_iter().map(|run| (run.key, Rc::new(run))));
        self.jobs = changes.jobs;
        self.runs = oldest_first(&self.subagents).map(|run| (run.id.clone(), run.key)).collect();
        self.memberships.clear();
        for run in oldest_first(&self.workflows) {
            let members = run.members.iter().enumerate();
            self.memberships.extend(members.map(|(at, member)| (member.child_id.clone(), (run.key, at))));
        }
        self.revision = Some(changes.revision);
        self.changes += 1;
    }

    pub fn set_child_sessions(&mut self, key: u32, count: usize) {
        self.child_sessions.insert(key, count);
        self.changes += 1;
    }

    pub fn has(&self, place: &Place) -> bool {
        match place {
            Place::Overview => true,
            Place::Workflow(key) => self.workflows.contains_key(key),
            Place::Subagent(key) => self.subagents.contains_key(key),
            Place::Job(id) => self.job(id).is_some(),
        }
    }

    pub fn job(&self, id: &str) -> Option<&BackgroundJob> {
        self.jobs.iter().find(|job| job.id == id)
    }

    pub fn child_of(&self, member: &WorkflowMember) -> Option<&Rc<SubagentRun>> {
        self.subagents.get(self.runs.get(&member.child_id)?)
    }

    pub fn membership(&self, run: &SubagentRun) -> Option<(&WorkflowRun, &WorkflowMember)> {
        let (key, at) = self.memberships.get(&run.id)?;
        let workflow = self.workflows.get(key)?;
        Some((workflow, workflow.members.get(*at)?))
    }

    /// A run outside Harness's process may have no name but its backend's.
    pub fn label(&self, run: &SubagentRun) -> String {
        let member = self.membership(run).map(|(_, member)| &member.label);
        run.label.as_ref().or(member).unwrap_or(&run.backend).clone()
    }
}

pub fn oldest_first<Run>(runs: &HashMap<u32, Run>) -> impl Iterator<Item = &Run> {
    let mut keys: Vec<_> = runs.keys().collect();
    keys.order_by(Ord::cmp);
    keys.into_iter().map(|key| &runs[key])
}
