//! How conversations, excerpts and times read in a list.

use chrono::{DateTime, Datelike, Timelike};

use super::catalogue::Known;
use crate::protocol::Millis;
use crate::protocol::sessions::{LocalMoment, SessionExcerpt, SessionResidence, SessionSpeaker};
use crate::strings::sessions as strings;
use crate::text::{Attrs, Line, Role};
use crate::widgets::Row;

const MINUTE: Millis = 60_000;
const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;
const YEAR: Millis = 365 * DAY;

pub fn age(time: Millis, now: Millis) -> String {
    match now.saturating_sub(time) {
        ..MINUTE => strings::age_now(),
        span @ MINUTE..HOUR => strings::age_minutes(span / MINUTE),
        span @ HOUR..DAY => strings::age_hours(span / HOUR),
        span @ DAY..YEAR => strings::age_days(span / DAY),
        span => strings::age_years(span / YEAR),
    }
}

/// `2026-09-15 20:00 · 3h ago`.
pub fn moment(LocalMoment { at, offset_minutes }: LocalMoment, now: Millis) -> String {
    let local = at.saturating_add_signed(i64::from(offset_minutes) * MINUTE as i64);
    let time = i64::try_from(local).ok().and_then(DateTime::from_timestamp_millis).unwrap_or_default();
    let (year, month, day) = (time.year(), time.month(), time.day());
    format!("{year}-{month:02}-{day:02} {:02}:{:02} · {}", time.hour(), time.minute(), age(at, now))
}

/// The age, or what stands in the way of reopening.
pub fn status(known: &Known, now: Millis) -> Line {
    match known.residence {
        _ if known.is_open => Line::styled(strings::mark_open(), Role::Success),
        SessionResidence::Locked => Line::styled(strings::mark_locked(), Role::Warning),
        _ if known.facts().is_none() => Line::styled(strings::mark_unreadable(), Role::Error),
        _ => Line::styled(age(known.active(), now), Role::Muted),
    }
}

pub fn conversation(known: &Known, now: Millis) -> Row {
    Row::new(known.title()).id(&known.log.id).trailing(status(known, now))
}

pub fn load_more() -> Row {
    Row::styled(Line::styled(strings::load_more(), Role::Accent))
}

/// Who said it, and the match with so many characters before and after it.
pub fn quote(excerpt: &SessionExcerpt, (lead, tail): (usize, usize)) -> Line {
    let speaker = match excerpt.speaker {
        SessionSpeaker::User => strings::speaker_user(),
        SessionSpeaker::Agent => strings::speaker_agent(),
        SessionSpeaker::Tool => strings::speaker_tool(),
    };
    let SessionExcerpt { before, found, after, .. } = excerpt;
    let start = before.char_indices().rev().take(lead).last().map_or(0, |(at, _)| at);
    let end = after.char_indices().nth(tail).map_or(after.len(), |(at, _)| at);
    Line::styled(format!("{speaker}: {}", if start > 0 { "…" } else { "" }), Role::Muted)
        .with(&before[start..], Role::Text)
        .with(found, Role::Text.with(Attrs::BOLD | Attrs::UNDERLINE))
        .with(&after[..end], Role::Text)
        .with(if end < after.len() { "…" } else { "" }, Role::Muted)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Searching,
    MoreAvailable,
    End,
}

pub fn counter(count: usize, progress: Progress) -> String {
    let results = strings::results(count);
    match progress {
        Progress::Searching => strings::results_searching(&results),
        Progress::MoreAvailable => strings::results_more(&results),
        Progress::End => strings::results_end(&results),
    }
}
