//! The rows of the usage inspector. What was not measured gets no row.

use chrono::{DateTime, Datelike, Timelike};

use super::{Meter, display};
use crate::flow::{Cx, Phase};
use crate::pricing::{Period, Request, Schedule, cache_share};
use crate::protocol::Millis;
use crate::protocol::model::ModelChoice;
use crate::protocol::usage::{SessionStats, TokenTotals};
use crate::strings::{usage as strings, widgets};
use crate::text::quantity::{count, duration};
use crate::text::{Line, Role, paragraph, width, wrap};

const LABEL_COLUMNS: usize = 17;
const FIGURE_COLUMNS: usize = 8;
const MINUTE: Millis = 60_000;

#[derive(Clone, PartialEq)]
enum Part {
    Figure(String, String),
    Heading(String),
    Remark(String),
    Gap,
}

#[derive(Clone, PartialEq)]
pub struct Report(Vec<Part>);

impl Report {
    pub fn read(cx: &Cx, meter: &Meter) -> Self {
        if cx.phase() == Phase::Starting {
            return Report(vec![Part::Remark(widgets::loading())]);
        }
        let mut report = Report(vec![Part::Heading(strings::title())]);
        report.tokens(cx.fact().as_deref());
        report.money(cx, meter);
        report.gap();
        report.performance(cx.fact().as_deref());
        report.gap();
        report.figure(strings::status_line(), display::describe(cx.settings().usage.unwrap_or_default()).value);
        report
    }

    fn figure(&mut self, label: String, value: impl Into<Option<String>>) {
        self.0.extend(value.into().map(|value| Part::Figure(label, value)));
    }

    fn gap(&mut self) {
        if self.0.last() != Some(&Part::Gap) {
            self.0.push(Part::Gap);
        }
    }

    fn tokens(&mut self, totals: Option<&TokenTotals>) {
        let Some(&TokenTotals(usage)) = totals else { return self.0.push(Part::Remark(strings::no_totals())) };
        self.figure(strings::input(), count(usage.prompt()));
        self.figure(format!("  {}", strings::uncached()), count(usage.uncached));
        self.figure(format!("  {}", strings::cache_read()), count(usage.cache_read));
        self.figure(format!("  {}", strings::cache_write()), count(usage.cache_write));
        self.figure(strings::output(), count(usage.output));
        self.figure(strings::cache_share(), cache_share(usage));
    }

    fn money(&mut self, cx: &Cx, meter: &Meter) {
        let currency = cx.settings().currency.unwrap_or_default();
        self.gap();
        self.figure(strings::cost(), meter.ledger.cost(currency).map(|cost| cost.to_string()));
        let unpriced = meter.ledger.unpriced(currency);
        if !unpriced.is_empty() {
            self.0.push(Part::Remark(strings::unpriced(&display::currency_code(currency), &unpriced.join(", "))));
        }
        self.0.extend(meter.prices.problems.iter().cloned().map(Part::Remark));
        if let Some(ModelChoice { provider, model, .. }) = cx.fact().as_deref()
            && let Some(schedule) = meter.prices.schedule(Request { provider, model, time: cx.now() }, currency)
        {
            self.period(cx, schedule);
        }
    }

    fn period(&mut self, cx: &Cx, schedule: &Schedule) {
        let now = cx.now();
        let (period, change) = match schedule.period(now) {
            Period::Peak => (strings::peak(), strings::peak_ends()),
            Period::OffPeak => (strings::off_peak(), strings::peak_starts()),
        };
        self.figure(strings::rates_now(), period);
        self.figure(change, schedule.next_change(now).and_then(|time| countdown(now, time)));
        cx.wake_at((now / MINUTE + 1) * MINUTE);
    }

    fn performance(&mut self, stats: Option<&SessionStats>) {
        let Some(stats) = stats else { return self.0.push(Part::Remark(strings::no_stats())) };
        let measured = |time: Millis| (time > 0).then(|| duration(time));
        let speed = (stats.decode_time > 0 && stats.decoded_tokens > 0)
            .then(|| format!("{:.1}", stats.decoded_tokens as f64 * 1000.0 / stats.decode_time as f64));
        self.0.push(Part::Heading(strings::performance()));
        self.figure(strings::turns(), stats.turns.to_string());
        self.figure(strings::steps(), stats.steps.to_string());
        self.figure(strings::first_token(), stats.first_token_time.checked_div(stats.first_token_steps).map(duration));
        self.figure(strings::output_speed(), speed);
        self.figure(strings::model_time(), measured(stats.model_time));
        self.figure(strings::tool_time(), measured(stats.tool_time));
    }

    pub fn lines(&self, columns: usize) -> Vec<Line> {
        let rows = |part: &Part| match part {
            Part::Figure(label, value) => {
                let edge = (LABEL_COLUMNS + FIGURE_COLUMNS.max(width(value))).min(columns);
                let label = Line::styled(format!("{label} "), Role::Muted).padded(edge.saturating_sub(width(value)));
                wrap(&label.with(value, Role::Text), columns)
            }
            Part::Heading(text) => paragraph(text, Role::Heading.bold(), columns),
            Part::Remark(text) => paragraph(text, Role::Muted, columns),
            Part::Gap => vec![Line::new()],
        };
        self.0.iter().flat_map(rows).collect()
    }
}

fn countdown(now: Millis, change: Millis) -> Option<String> {
    let span = match (change - now).div_ceil(MINUTE) {
        minutes @ ..60 => strings::minutes(minutes),
        minutes => strings::hours_minutes(minutes / 60, minutes % 60),
    };
    let time = DateTime::from_timestamp_millis(change as i64)?;
    let day = strings::weekday(time.weekday());
    Some(strings::change_in(&span, &format!("{day} {:02}:{:02}", time.hour(), time.minute())))
}
