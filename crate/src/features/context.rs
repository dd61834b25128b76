//! How full the model's context is, in the status line.

use crate::flow::{Cx, Feature, Registry, rank};
use crate::protocol::model::ContextPressure;
use crate::text::quantity::count;
use crate::text::{Line, Role, Segment};

const BAR_COLUMNS: u64 = 8;

pub fn install(_: &Cx, registry: &mut Registry) {
    registry.feature(Context);
}

struct Context;

fn bar(tokens: u64, window: u64) -> Line {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (tokens.min(window) * BAR_COLUMNS * 8).div_ceil(window) as usize;
    let role = if tokens * 5 >= window * 4 { Role::Warning } else { Role::Accent };
    let filled = Line::styled("█".repeat(eighths / 8) + EIGHTHS[eighths % 8], role);
    filled.with("░".repeat(BAR_COLUMNS as usize - eighths.div_ceil(8)), Role::Muted)
}

impl Feature for Context {
    fn status(&self, cx: &Cx) -> Vec<Segment> {
        let Some(&ContextPressure { tokens, window }) = cx.fact().as_deref() else { return Vec::new() };
        let Some(window) = window.filter(|&window| window > 0) else {
            return vec![Segment::new(Line::styled(count(tokens), Role::Muted), rank::CONTEXT)];
        };
        let reading = Line::styled(format!("{}/{}", count(tokens), count(window)), Role::Muted);
        vec![
            Segment::new(bar(tokens, window).with(" ", Role::Muted).then(&reading), rank::CONTEXT_BAR)
                .or(reading, rank::CONTEXT),
        ]
    }
}
