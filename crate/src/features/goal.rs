//! The goal in the status line: the agent may set one unasked, and then goes on by itself.

use crate::flow::{Cx, Feature, Registry, rank};
use crate::protocol::modes::{Goal, GoalState};
use crate::strings::goal as strings;
use crate::text::{Line, Role, Segment};

/// A longer objective would push out what ranks below it on any screen.
const MAX_OBJECTIVE_COLUMNS: usize = 40;

pub fn install(registry: &mut Registry) {
    registry.feature(GoalWatch);
}

struct GoalWatch;

fn objective(goal: &Goal) -> Segment {
    let text = goal.objective.trim_start();
    let words: Vec<_> = text[..text.floor_char_boundary(MAX_OBJECTIVE_COLUMNS * 8)].split_whitespace().collect();
    let cut = |columns| Line::styled(words.join(" "), Role::Muted).truncated(columns);
    // Its start outlasts the totals, since this may be the only sign of a goal that the agent set itself.
    Segment::new(cut(MAX_OBJECTIVE_COLUMNS), rank::GOAL_TEXT).or(cut(MAX_OBJECTIVE_COLUMNS / 2), rank::MODEL).elastic()
}

impl Feature for GoalWatch {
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
