//! The end of the status line: the keys that matter now.

use crate::flow::{Cx, Feature, Registry, rank};
use crate::strings::status as strings;
use crate::text::{Line, Role, Segment};

pub fn install(registry: &mut Registry) {
    registry.feature(Hints);
}

struct Hints;

impl Feature for Hints {
    fn status(&self, cx: &Cx) -> Vec<Segment> {
        let hint = |text: String, rank: u8| Segment::new(Line::styled(text, Role::Muted), rank);
        if cx.overlays().is_showing() {
            Vec::new()
        } else if cx.is_busy() {
            vec![hint(strings::output_hint(), rank::EXTRA_HINT), hint(strings::interrupt_hint(), rank::HINT)]
        } else {
            vec![hint(strings::newline_hint(), rank::EXTRA_HINT)]
        }
    }
}
