//! Measures one turn from the times of its log entries.

use std::collections::HashMap;

use crate::order::Order;
use crate::protocol::Millis;
use crate::protocol::log::{Entry, Item, Voice};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Activity {
    Reasoning,
    Output,
    Tool(String),
}

pub struct Span<'a> {
    pub activity: &'a Activity,
    pub length: Millis,
    pub appeared: Millis,
}

/// Calls of one tool that overlap are counted once.
struct Clock {
    appeared: Millis,
    settled: Millis,
    running: usize,
    running_since: Millis,
}

pub struct Stopwatch {
    pub turn: u32,
    started: Millis,
    ended: Option<Millis>,
    clocks: HashMap<Activity, Clock>,
    /// The tool of each call that has no result yet.
    calls: HashMap<String, Activity>,
    /// The latest delta of the reply in progress.
    streaming: Option<(Voice, Millis)>,
}

impl Stopwatch {
    pub fn start(turn: u32, started: Millis) -> Self {
        Stopwatch { turn, started, ended: None, clocks: HashMap::new(), calls: HashMap::new(), streaming: None }
    }

    pub fn stop(&mut self, time: Millis) {
        self.ended.get_or_insert(time);
    }

    pub fn is_live(&self) -> bool {
        self.ended.is_none()
    }

    pub fn record(&mut self, &Entry { time, ref item, .. }: &Entry) {
        match item {
            _ if !self.is_live() => {}
            Item::Delta(passage) => {
                let previous = self.streaming.replace((passage.voice, time)).filter(|last| last.0 == passage.voice);
                let activity = if passage.voice == Voice::Reasoning { Activity::Reasoning } else { Activity::Output };
                self.clock(activity, time).settled += previous.map_or(0, |last| time.saturating_sub(last.1));
            }
            Item::Message(_) | Item::Retry(_) => self.streaming = None,
            Item::ToolCall(call) => {
                self.calls.insert(call.id.clone(), Activity::Tool(call.name.clone()));
                let clock = self.clock(Activity::Tool(call.name.clone()), time);
                clock.settle(time);
                clock.running += 1;
            }
            Item::ToolResult(result) => {
                if let Some(tool) = self.calls.remove(&result.id) {
                    let clock = self.clock(tool, time);
                    clock.settle(time);
                    clock.running -= 1;
                }
            }
            Item::TurnEnd(_) => self.stop(time),
            _ => {}
        }
    }

    pub fn elapsed(&self, now: Millis) -> Millis {
        self.ended.unwrap_or(now).saturating_sub(self.started)
    }

    /// Longest first.
    pub fn spans(&self, now: Millis) -> Vec<Span<'_>> {
        let now = self.ended.unwrap_or(now);
        let clocks = self.clocks.iter();
        let mut spans: Vec<Span> = clocks
            .map(|(activity, clock)| Span { activity, length: clock.reading(now), appeared: clock.appeared })
            .collect();
        spans.order_by_key(|span| (std::cmp::Reverse(span.length), span.activity));
        spans
    }

    fn clock(&mut self, activity: Activity, time: Millis) -> &mut Clock {
        self.clocks.entry(activity).or_insert(Clock { appeared: time, settled: 0, running: 0, running_since: time })
    }
}

impl Clock {
    fn reading(&self, now: Millis) -> Millis {
        self.settled + if self.running > 0 { now.saturating_sub(self.running_since) } else { 0 }
    }

    fn settle(&mut self, time: Millis) {
        (self.settled, self.running_since) = (self.reading(time), time);
    }
}
