//! The changes to profiles that are running, and what is said when they end. They outlive the browser.

use super::output;
use crate::flow::{Block, Cx, Outcome, Shared, Stop};
use crate::protocol::profiles::{DshPluginEnd, DshPluginRun, ProfileRoster, ProfileVerb, RunDshPlugin};
use crate::strings::profiles as strings;
use crate::text::{Line, Role, hang};

#[derive(Clone, Default)]
pub struct Changes(Shared<State>);

#[derive(Default)]
struct State {
    running: Vec<RunDshPlugin>,
    last_failed: Option<RunDshPlugin>,
    /// What the open browser has to show.
    watcher: Option<Watcher>,
}

#[derive(Default)]
struct Watcher {
    result: Option<Line>,
    restart: Option<String>,
}

impl Changes {
    pub fn watch(&self) {
        self.0.borrow_mut().watcher = Some(Watcher::default());
    }

    /// Leaves in the transcript what the browser was still showing.
    pub fn unwatch(&self, cx: &Cx) {
        let mut state = self.0.borrow_mut();
        for change in &state.running {
            cx.notice(strings::still_running(&wording(change).0));
        }
        if let Some(restart) = state.watcher.take().and_then(|watcher| watcher.restart) {
            cx.warn(restart);
        }
    }

    pub fn progress(&self, cx: &Cx) -> Vec<Line> {
        let state = self.0.borrow();
        let spinning =
            |change| Line::styled(format!("{} ", cx.spinner()), Role::Accent).with(wording(change).0 + "…", Role::Text);
        let restart = state.watcher.as_ref().and_then(|watcher| watcher.restart.as_ref());
        state.running.iter().map(spinning).chain(restart.map(|text| Line::styled(text, Role::Warning))).collect()
    }

    pub fn take_result(&self) -> Option<Line> {
        self.0.borrow_mut().watcher.as_mut()?.result.take()
    }

    pub fn failed_text(&self, verb: ProfileVerb) -> String {
        match self.0.borrow().last_failed.as_ref().filter(|change| change.verb == verb) {
            Some(change) => change.packages.first().unwrap_or(&change.profile).clone(),
            None => String::new(),
        }
    }

    pub fn check_free(&self, profile: &str) -> Outcome {
        let is_busy = self.0.borrow().running.iter().any(|change| change.profile == profile);
        if is_busy { Err(Stop::because(strings::busy(profile))) } else { Ok(()) }
    }

    pub fn start(&self, cx: &Cx, roster: &ProfileRoster, profile: &str, verb: ProfileVerb, packages: Vec<String>) {
        let change = RunDshPlugin { profile: profile.to_owned(), verb, packages };
        let restart = (profile == roster.running).then(|| strings::restart(profile));
        let builds_file = roster.profiles.iter().find(|info| info.name == profile).map(|info| info.builds_file.clone());
        self.0.borrow_mut().running.push(change.clone());
        let (changes, flow_cx) = (self.clone(), cx.clone());
        cx.spawn(async move {
            let reply = flow_cx.call(change.clone()).await;
            let skipped_builds = reply.as_ref().is_ok_and(|reply| output::skipped_builds(&reply.output));
            changes.finish(&flow_cx, change, reply, restart);
            if let Some(file) = builds_file.filter(|_| skipped_builds) {
                flow_cx.warn(strings::builds_advice(&file));
            }
            Ok(())
        });
    }

    fn finish(&self, cx: &Cx, change: RunDshPlugin, reply: Outcome<DshPluginRun>, restart: Option<String>) {
        let mut state = self.0.borrow_mut();
        state.running.retain(|running| running.profile != change.profile);
        let (doing, done) = wording(&change);
        let (result, restart) = match failure(&change, reply) {
            None => {
                let done = if restart.is_some() { done } else { strings::picked_up_by(&done, &change.profile) };
                cx.notice(&done);
                state.last_failed.take_if(|failed| failed.verb == change.verb);
                (Line::styled(done, Role::Success), restart)
            }
            Some((cause, last_lines)) => {
                let headline = strings::failed(&doing, &cause);
                cx.error(&headline);
                let quoted = |line: &String| hang(&Line::plain("  "), line, Role::Muted, cx.size().columns);
                cx.print(Block::Notice, last_lines.iter().flat_map(quoted).collect());
                state.last_failed = Some(change);
                (Line::styled(cause, Role::Error), None)
            }
        };
        match &mut state.watcher {
            Some(watcher) => *watcher = Watcher { result: Some(result), restart: restart.or(watcher.restart.take()) },
            None => restart.into_iter().for_each(|restart| cx.warn(restart)),
        }
    }
}

fn shown_packages(change: &RunDshPlugin) -> String {
    output::without_secrets(&change.packages.join(" "))
}

/// What the change is called while it runs, and once it is done.
fn wording(change: &RunDshPlugin) -> (String, String) {
    let packages = shown_packages(change);
    let (doing, done) = match change.verb {
        ProfileVerb::Add => (strings::adding(&packages), strings::added(&packages)),
        ProfileVerb::Update => (strings::updating(&packages), strings::updated(&packages)),
        ProfileVerb::Remove => (strings::removing(&packages), strings::removed(&packages)),
        ProfileVerb::Install => (strings::creating(), strings::created()),
    };
    (strings::in_profile(&change.profile, &doing), strings::in_profile(&change.profile, &done))
}

/// The cause, and the lines of output that go with it.
fn failure(change: &RunDshPlugin, reply: Outcome<DshPluginRun>) -> Option<(String, Vec<String>)> {
    let cause = match reply {
        Err(failure) => output::without_secrets(&failure.cause()),
        Ok(DshPluginRun { end, output }) => match end {
            DshPluginEnd::Done => return None,
            DshPluginEnd::Failed => return Some(output::digest(&output)),
            DshPluginEnd::Busy => strings::busy(&change.profile),
            DshPluginEnd::Undone => strings::undone(),
            DshPluginEnd::NoLauncher => {
                let verb = format!("{:?}", change.verb).to_ascii_lowercase();
                let command = format!("dsh plugin --profile {} {verb} {}", change.profile, shown_packages(change));
                strings::no_launcher(command.trim_end())
            }
        },
    };
    Some((cause, Vec::new()))
}
