//! How full the model's context is, in the status line, and what fills it, in `/context`.

mod entry;
mod inspector;
mod meters;
mod overview;

pub(super) use self::meters::share_bar;
use crate::flow::{Cx, Feature, Registry, rank};
use crate::protocol::context::ContextPressure;
use crate::strings::context as strings;
use crate::text::quantity::count;
use crate::text::{Line, Role, Segment};

const BAR_COLUMNS: usize = 8;

pub fn install(registry: &mut Registry) {
    registry.feature(Status);
    let compaction = inspector::Compaction::default();
    registry.command("context", strings::summary, async move |cx, _| inspector::run(&cx, &compaction).await);
}

struct Status;

impl Feature for Status {
    fn status(&self, cx: &Cx) -> Vec<Segment> {
        let Some(&ContextPressure { tokens, window }) = cx.fact().as_deref() else { return Vec::new() };
        let Some(window) = window.filter(|&window| window > 0) else {
            return vec![Segment::new(Line::styled(count(tokens), Role::Muted), rank::CONTEXT)];
        };
        let reading = Line::styled(format!("{}/{}", count(tokens), count(window)), Role::Muted);
        let with_bar = meters::fill_bar(tokens, window, BAR_COLUMNS).with(" ", Role::Muted).then(&reading);
        vec![Segment::new(with_bar, rank::CONTEXT_BAR).or(reading, rank::CONTEXT)]
    }
}
