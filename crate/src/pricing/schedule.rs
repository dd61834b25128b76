//! When peak rates apply.

use std::ops::Range;

use chrono::{DateTime, Datelike, Weekday};

use super::deepseek::{DAYS_OFF_FROM, HOLIDAYS, PEAK_HOURS};
use crate::protocol::Millis;

const MINUTE: Millis = 60_000;
pub(super) const MINUTES_A_DAY: u64 = 24 * 60;
const BEIJING_OFFSET: Millis = 8 * 60 * MINUTE;
/// Longer than any run of holidays and weekends.
const DAYS_AHEAD: u64 = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Peak,
    OffPeak,
}

#[derive(Default)]
pub enum Schedule {
    #[default]
    DeepSeek,
    /// The user's windows, in minutes of the UTC day. They apply every day.
    Daily(Vec<Range<u64>>),
}

impl Schedule {
    pub fn period(&self, time: Millis) -> Period {
        let in_window = self.windows().iter().any(|window| window.contains(&(time / MINUTE % MINUTES_A_DAY)));
        if in_window && !(matches!(self, Schedule::DeepSeek) && is_day_off(time)) {
            Period::Peak
        } else {
            Period::OffPeak
        }
    }

    /// When the period next changes, if it ever does.
    pub fn next_change(&self, time: Millis) -> Option<Millis> {
        let (today, present) = (time / MINUTE / MINUTES_A_DAY, self.period(time));
        (today..today + DAYS_AHEAD).find_map(|day| {
            let edges = self.windows().iter().flat_map(|window| [window.start, window.end]);
            let edges = edges.map(|minute| (day * MINUTES_A_DAY + minute).saturating_mul(MINUTE));
            edges.filter(|&edge| edge > time && self.period(edge) != present).min()
        })
    }

    fn windows(&self) -> &[Range<u64>] {
        match self {
            Schedule::DeepSeek => PEAK_HOURS,
            Schedule::Daily(windows) => windows,
        }
    }
}

fn is_day_off(time: Millis) -> bool {
    let beijing = DateTime::from_timestamp_millis(time.saturating_add(BEIJING_OFFSET) as i64);
    time >= DAYS_OFF_FROM
        && beijing.map(|beijing| beijing.date_naive()).is_some_and(|date| {
            matches!(date.weekday(), Weekday::Sat | Weekday::Sun) || HOLIDAYS.iter().any(|days| days.contains(&date))
        })
}
