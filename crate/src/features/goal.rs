//! The goal in the status line: the agent may set one unasked, and then goes on by itself.

use crate::flow::{Cx, Feature, Phase, Registry, rank};
use crate::keys::Key;
use crate::protocol::modes::{Goal, GoalState};
use crate::protocol::session::Interrupt;
use crate::strings::goal as strings;
use crate::text::{Line, Role, Segment};

/// A longer objective would push out what ranks below it on any screen.
const MAX_OBJECTIVE_COLUMNS: usize = 40;

pub fn install(_: &Cx, registry: &mut Registry) {
    registry.feature(GoalWatch);
}

struct GoalWatch;

fn objective(goal: &Goal) -> Segment {
    let text = goal.objective.trim_start();
    let words: Vec<_> = text[..text.floor_char_boundary(MAX_OBJECTIVE_COLUMNS * 8)].split_whitespace().collect();
    Segment::new(Line::styled(words.join(" "), Role::Muted).truncated(MAX_OBJECTIVE_COLUMNS), rank::GOAL_TEXT).elastic()
}

impl Feature for GoalWatch {
    /// Between two rounds the agent is idle, where ctrl-c would quit and esc would do nothing.
    fn key(&mut self, cx: &Cx, key: Key) -> bool {
        let stops = [Key::ctrl('c'), Key::ESC].contains(&key)
            && cx.phase() == Phase::Ready
            && !cx.activity().running
            && cx.fact::<Goal>().is_some_and(|goal| goal.state == GoalState::Armed);
        if stops {
            let caller = cx.clone();
            cx.spawn(async move { caller.call(Interrupt).await });
        }
        // Whatever else is in progress is stopped the usual way.
        stops && !cx.is_busy()
    }

    fn status(&self, cx: &Cx) -> Vec<Segment> {
        let Some(goal) = cx.fact::<Goal>() else { return Vec::new() };
        let running = |text: String| Segment::new(Line::styled(text, Role::Accent), rank::RUNNING_GOAL);
        let resting = |text: String, role: Role| Segment::new(Line::styled(text, role), rank::MODE);
        match goal.state {
            GoalState::Armed if goal.rounds == 0 => vec![running(strings::armed()), objective(&goal)],
            GoalState::Armed => vec![running(strings::rounds(goal.rounds, goal.max_rounds)), objective(&goal)],
            GoalState::Idle => vec![resting(strings::idle(), Role::Muted), objective(&goal)],
            GoalState::Paused => vec![resting(strings::paused(), Role::Muted)],
            GoalState::Blocked => vec![resting(strings::blocked(), Role::Warning)],
            GoalState::Complete => vec![resting(strings::complete(), Role::Success)],
        }
    }
}
