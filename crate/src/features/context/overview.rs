//! The top of `/context`: the size of the next prompt, and what it is made of.

use super::meters::{fill_bar, percent, share_bar};
use crate::protocol::context::{ContextComposition, ContextPressure};
use crate::strings::context as strings;
use crate::text::quantity::count;
use crate::text::{Line, Role, Segment, fit, paragraph};

const FILL_COLUMNS: usize = 34;
const SHARE_COLUMNS: usize = 12;
const NAME_COLUMNS: usize = 10;

pub fn lines(
    pressure: Option<&ContextPressure>,
    composition: Option<&ContextComposition>,
    columns: usize,
) -> Vec<Line> {
    let mut lines = match (pressure, composition) {
        (Some(pressure), _) => size(pressure, columns),
        (None, Some(_)) => paragraph(&strings::no_request(), Role::Muted, columns),
        (None, None) => paragraph(&strings::no_readings(), Role::Muted, columns),
    };
    lines.extend(composition.map(|composition| parts(composition, columns)).unwrap_or_default());
    lines
}

fn size(&ContextPressure { tokens, window }: &ContextPressure, columns: usize) -> Vec<Line> {
    let reading = |text: String| Segment::new(Line::styled(text, Role::Text.bold()), 2);
    let projected = Segment::new(Line::styled(strings::projected(), Role::Muted), 0);
    let Some(window) = window.filter(|&window| window > 0) else {
        return vec![fit(columns, " · ", [reading(count(tokens)), projected])];
    };
    let share = Segment::new(Line::plain(percent(tokens, window)), 1);
    vec![
        fit(columns, " · ", [reading(format!("{} / {}", count(tokens), count(window))), share, projected]),
        fill_bar(tokens, window, columns.min(FILL_COLUMNS)),
    ]
}

/// Shares are of the three estimates' own sum.
fn parts(&ContextComposition { system, tools, messages }: &ContextComposition, columns: usize) -> Vec<Line> {
    let whole = system.saturating_add(tools).saturating_add(messages);
    if whole == 0 {
        return Vec::new();
    }
    let row = |(name, tokens): (String, u64)| {
        let name = Line::plain(format!("  {name}")).padded(NAME_COLUMNS);
        let segments = [
            Segment::new(name.with(format!("{:>6}", format!("~{}", count(tokens))), Role::Text), 2),
            Segment::new(share_bar(tokens, whole, SHARE_COLUMNS), 0),
            Segment::new(Line::styled(format!("{:>4}", percent(tokens, whole)), Role::Muted), 1),
        ];
        fit(columns, "  ", segments)
    };
    let mut lines = vec![Line::new(), Line::styled(strings::composition(), Role::Heading.bold())];
    lines.extend([(strings::system(), system), (strings::tools(), tools), (strings::messages(), messages)].map(row));
    lines
}
