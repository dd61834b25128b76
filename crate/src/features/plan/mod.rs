//! Plan mode in the status line, and the key that cycles through it.

mod cycle;

use crate::flow::{Cx, Feature, Registry, rank};
use crate::protocol::modes::PlanMode;
use crate::strings::plan as strings;
use crate::text::{Line, Role, Segment};

pub fn install(cx: &Cx, registry: &mut Registry) {
    registry.feature(Planning);
    cycle::install(cx, registry);
}

struct Planning;

impl Feature for Planning {
    fn status(&self, cx: &Cx) -> Vec<Segment> {
        let word = match cx.fact::<PlanMode>().as_deref() {
            None | Some(PlanMode::Off) => return Vec::new(),
            Some(PlanMode::Entering) => strings::entering(),
            Some(PlanMode::On) => strings::on(),
            Some(PlanMode::Leaving) => strings::leaving(),
        };
        vec![Segment::new(Line::styled(word, Role::Accent), rank::MODE)]
    }
}
