//! ctrl-f: narrows the conversations by workspace, origin and age.

use std::cell::Cell;
use std::rc::Rc;

use super::catalogue::Known;
use super::rows::DAY;
use crate::flow::{Cx, Outcome};
use crate::keys::Key;
use crate::protocol::Millis;
use crate::strings::dialogs::back;
use crate::strings::sessions as strings;
use crate::text::{Line, Role, Segment};
use crate::widgets::{Pick, Picker, Row};

pub const KEY: Key = Key::ctrl('f');

/// What a conversation must be. Each axis offers some of these.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Rule {
    #[default]
    All,
    InCurrentWorkspace,
    Own,
    Delegated,
    CreatedToday,
    CreatedWithinDays(u64),
}

struct Axis {
    name: fn() -> String,
    rules: &'static [Rule],
}

const AXES: [Axis; 3] = [
    Axis { name: strings::workspace, rules: &[Rule::All, Rule::InCurrentWorkspace] },
    Axis { name: strings::origin, rules: &[Rule::All, Rule::Own, Rule::Delegated] },
    Axis {
        name: strings::age,
        rules: &[Rule::All, Rule::CreatedToday, Rule::CreatedWithinDays(7), Rule::CreatedWithinDays(30)],
    },
];

impl Rule {
    fn name(self) -> String {
        match self {
            Rule::All => strings::all(),
            Rule::InCurrentWorkspace => strings::current(),
            Rule::Own => strings::own(),
            Rule::Delegated => strings::delegated(),
            Rule::CreatedToday => strings::today(),
            Rule::CreatedWithinDays(days) => strings::days(days),
        }
    }
}

/// The rule chosen on each axis.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Filters([Rule; AXES.len()]);

impl Filters {
    pub fn narrow(self) -> bool {
        self != Filters::default()
    }

    /// Whether a conversation gets a row, given the last midnight.
    pub fn test(self, cx: &Cx, today: Millis) -> impl Fn(&Known) -> bool + use<> {
        let (cwd, now) = (cx.cwd(), cx.now());
        move |known| {
            let created_since = |time| known.facts().is_some_and(|facts| facts.created.at >= time);
            let holds = |rule| match rule {
                Rule::All => true,
                Rule::InCurrentWorkspace => known.cwd() == Some(&cwd),
                Rule::Own => !known.is_delegated(),
                Rule::Delegated => known.is_delegated(),
                Rule::CreatedToday => created_since(today),
                Rule::CreatedWithinDays(days) => created_since(now.saturating_sub(days * DAY)),
            };
            known.has_row() && self.0.into_iter().all(holds)
        }
    }

    fn stepped(mut self, axis: usize, step: isize) -> Self {
        let rules = AXES[axis].rules;
        let at = rules.iter().position(|&rule| rule == self.0[axis]).unwrap_or(0);
        self.0[axis] = rules[(at + rules.len()).saturating_add_signed(step) % rules.len()];
        self
    }

    fn row(self, axis: usize) -> Row {
        let chosen = Line::styled(format!("[{}]", self.0[axis].name()), Role::Accent.bold());
        let choices = AXES[axis].rules.iter().fold(Line::new(), |line, &rule| match rule == self.0[axis] {
            true => line.then(&chosen),
            false => line.with(format!(" {} ", rule.name()), Role::Muted),
        });
        Row::new((AXES[axis].name)()).fact(Segment::new(choices, 0).or(chosen, 1).elastic())
    }
}

/// Each change holds at once.
pub async fn edit(cx: &Cx, filters: &Rc<Cell<Filters>>) -> Outcome {
    let shown = filters.clone();
    let picker = Picker::new(strings::filters_title(), move |&axis: &usize| shown.get().row(axis))
        .items((0..AXES.len()).collect())
        .confirm(strings::change())
        .dismissal(back())
        .action(Key::LEFT, String::new())
        .action(Key::RIGHT, String::new())
        .action(KEY, String::new());
    let view = cx.open(picker);
    loop {
        match view.next().await? {
            Pick::Chosen(axis) | Pick::Action(Key::RIGHT, Some(axis)) => filters.set(filters.get().stepped(axis, 1)),
            Pick::Action(Key::LEFT, Some(axis)) => filters.set(filters.get().stepped(axis, -1)),
            Pick::Action(..) => return Ok(()),
        }
    }
}
