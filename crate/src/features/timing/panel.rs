//! Draws a turn's spans. A short screen loses the spans first, then the title.

use super::stopwatch::{Activity, Span, Stopwatch};
use crate::features::context::share_bar;
use crate::flow::Cx;
use crate::protocol::Millis;
use crate::protocol::host::Size;
use crate::strings::timing as strings;
use crate::text::quantity::duration;
use crate::text::{Line, Role, Segment, fit, width};
use crate::widgets::HEARTBEAT;

const MAX_ROWS: usize = 6;
const MAX_LABEL_COLUMNS: usize = 20;
const MAX_BAR_COLUMNS: usize = 14;
const MIN_BAR_COLUMNS: usize = 4;
/// How long a new span's bar takes to reach its length.
const EASE_IN: Millis = 3 * HEARTBEAT;

fn muted(text: String, rank: u8) -> Segment {
    Segment::new(Line::styled(text, Role::Muted), rank)
}

pub fn lines(cx: &Cx, turn: Option<&Stopwatch>, Size { columns, rows }: Size) -> Vec<Line> {
    let mut title = vec![Segment::new(Line::styled(strings::title(), Role::Heading.bold()), 2)];
    let Some(turn) = turn else {
        title.push(muted(strings::unmeasured(), 3).elastic());
        return vec![fit(columns, " · ", title)];
    };
    title.extend([muted(strings::turn(turn.turn), 0), muted(duration(turn.elapsed(cx.now())), 3)]);
    if turn.is_live() {
        title.push(muted(strings::live(), 1));
        cx.wake_at((cx.now() / HEARTBEAT + 1) * HEARTBEAT);
    }
    let mut lines = vec![fit(columns, " · ", title)];

    let (spans, room) = (turn.spans(cx.now()), rows.min(MAX_ROWS).saturating_sub(1));
    let (shown, hidden) = spans.split_at(if spans.len() > room { room.saturating_sub(1) } else { spans.len() });
    lines.extend(span_rows(shown, turn.is_live().then(|| cx.now()), columns));
    if let Some(longest) = hidden.first().filter(|_| room > 0) {
        let parts = [muted(strings::more(hidden.len()), 1), muted(strings::longest(&duration(longest.length)), 0)];
        lines.push(fit(columns, " · ", parts));
    }
    lines
}

fn label(span: &Span) -> Line {
    Line::plain(match span.activity {
        Activity::Reasoning => strings::reasoning(),
        Activity::Output => strings::output(),
        Activity::Tool(name) => name.clone(),
    })
}

/// Bars are scaled to the longest span, since spans overlap and so are no shares of the turn.
fn span_rows(spans: &[Span], live_at: Option<Millis>, columns: usize) -> Vec<Line> {
    let longest = spans.first().map_or(0, |span| span.length);
    let figures = spans.iter().map(|span| width(&duration(span.length))).max().unwrap_or(0);
    let room = columns.saturating_sub(figures + 1);
    let labels = spans.iter().map(|span| label(span).width()).max().unwrap_or(0).min(MAX_LABEL_COLUMNS).min(room);
    let bar_columns = room.saturating_sub(labels + 2).min(MAX_BAR_COLUMNS);
    let row = |span: &Span| {
        let mut line = label(span).truncated(labels).padded(labels);
        if bar_columns >= MIN_BAR_COLUMNS {
            let age = live_at.map_or(EASE_IN, |now| now.saturating_sub(span.appeared).min(EASE_IN));
            let eased = span.length.saturating_mul(age) / EASE_IN;
            line = line.padded(labels + 2).then(&share_bar(eased, longest, bar_columns));
        }
        if room > 0 { line.with(format!(" {:>figures$}", duration(span.length)), Role::Muted) } else { line }
    };
    spans.iter().map(row).collect()
}
