//! The start of the status line: what the agent is doing, and what waits for it.

use crate::flow::{Cx, Feature, Phase, Registry, Shared, rank};
use crate::protocol::Millis;
use crate::protocol::link::FromBridge;
use crate::protocol::log::Item;
use crate::strings::status as strings;
use crate::text::{Line, Role, Segment, quantity};
use crate::transcript::Transcript;

pub fn install(registry: &mut Registry, transcript: Shared<Transcript>) {
    registry.feature(State { transcript, turn_started: None });
}

struct State {
    transcript: Shared<Transcript>,
    turn_started: Option<Millis>,
}

impl State {
    fn state(&self, cx: &Cx) -> Segment {
        let marked =
            |mark: char, role: Role, word: String| Line::styled(format!("{mark} "), role).with(word, Role::Text);
        let line = match cx.phase() {
            Phase::Starting | Phase::Replaying => marked('○', Role::Muted, strings::starting()),
            Phase::Leaving | Phase::Exit(_) => marked('○', Role::Muted, strings::leaving()),
            Phase::Ready if cx.awaits_answer() => marked('●', Role::Warning, strings::answer_needed()),
            Phase::Ready if cx.is_busy() => {
                let word = if cx.activity().compacting == Some(true) { strings::compacting } else { strings::working };
                let working = marked(cx.spinner(), Role::Accent, word());
                let clock =
                    self.turn_started.map(|start| format!(" {}", quantity::elapsed(cx.now().saturating_sub(start))));
                return Segment::new(working.clone().with(clock.unwrap_or_default(), Role::Text), rank::STATE)
                    .or(working, rank::STATE)
                    .elastic();
            }
            Phase::Ready => marked('●', Role::Success, strings::ready()),
        };
        Segment::new(line, rank::STATE).elastic()
    }

    fn tool(&self) -> Option<String> {
        let transcript = self.transcript.borrow();
        let (newest, others) = transcript.tools.running().split_last()?;
        Some(if others.is_empty() {
            newest.name.clone()
        } else {
            format!("{} +{}", newest.name, strings::calls(others.len()))
        })
    }
}

fn waiting(cx: &Cx) -> Option<String> {
    let activity = cx.activity();
    match (activity.queued, activity.steering) {
        (0, 0) => None,
        (queued, 0) => Some(strings::queued(queued)),
        (0, steering) => Some(strings::steering(steering)),
        (queued, steering) => Some(strings::pending(queued + steering)),
    }
}

impl Feature for State {
    fn receive(&mut self, _: &Cx, message: &FromBridge) {
        match message {
            FromBridge::Entry(entry) if matches!(entry.item, Item::TurnStart(_)) => {
                self.turn_started = Some(entry.time)
            }
            FromBridge::Entry(entry) if matches!(entry.item, Item::TurnEnd(_)) => self.turn_started = None,
            _ => {}
        }
    }

    fn status(&self, cx: &Cx) -> Vec<Segment> {
        let tool = self.tool().map(|tool| Segment::new(Line::styled(tool, Role::Muted), rank::TOOL));
        let waiting = waiting(cx).map(|count| Segment::new(Line::styled(count, Role::Accent), rank::WAITING));
        [Some(self.state(cx)), tool, waiting].into_iter().flatten().collect()
    }
}
