//! The model in the status line.

use crate::flow::{Cx, Feature, Registry, rank};
use crate::protocol::model::ModelChoice;
use crate::text::{Line, Role, Segment};

pub fn install(_: &Cx, registry: &mut Registry) {
    registry.feature(Model);
}

struct Model;

impl Feature for Model {
    fn status(&self, cx: &Cx) -> Vec<Segment> {
        let name = |choice: &ModelChoice| Segment::new(Line::styled(&choice.model, Role::Muted), rank::MODEL);
        cx.fact::<ModelChoice>().as_deref().map(name).into_iter().collect()
    }
}
