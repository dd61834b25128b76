//! `/timing`: a live panel of where the turn's time goes.

mod panel;
mod stopwatch;

use self::stopwatch::Stopwatch;
use crate::flow::{Completion, Cx, Ending, Feature, Phase, Registry, Stop};
use crate::protocol::host::Size;
use crate::protocol::link::FromBridge;
use crate::protocol::log::{Entry, Item};
use crate::strings::timing as strings;
use crate::text::Line;

pub fn install(registry: &mut Registry) {
    let timing = registry.feature(Timing::default());
    let run = async move |cx: Cx, given: String| {
        let shown = &mut timing.borrow_mut().shown;
        *shown = match given.to_ascii_lowercase().as_str() {
            "" => !*shown,
            "on" => true,
            "off" => false,
            _ => return Err(Stop::because(strings::unknown(&given))),
        };
        cx.notice(if *shown { strings::shown() } else { strings::hidden() });
        Ok(())
    };
    registry.command("timing", strings::summary, run).values(async |_| {
        let values = [("on", strings::on_detail()), ("off", strings::off_detail())];
        Ok(values.map(|(value, description)| Completion { value: value.to_owned(), description }).to_vec())
    });
}

#[derive(Default)]
struct Timing {
    shown: bool,
    /// It runs while the panel is hidden too, so that the panel can be opened in mid-turn.
    turn: Option<Stopwatch>,
}

impl Feature for Timing {
    fn receive(&mut self, cx: &Cx, message: &FromBridge) {
        match (message, &mut self.turn) {
            (FromBridge::Opened(_), turn) => *turn = None,
            // History lacks the deltas that an honest measurement needs.
            _ if cx.phase() == Phase::Replaying => {}
            (FromBridge::Entry(Entry { time, item: Item::TurnStart(number), .. }), turn) => {
                *turn = Some(Stopwatch::start(*number, *time));
            }
            (FromBridge::Entry(entry), Some(turn)) => turn.record(entry),
            _ => {}
        }
    }

    fn cut_off(&mut self, cx: &Cx, _: Ending) {
        if let Some(turn) = &mut self.turn {
            turn.stop(cx.now());
        }
    }

    fn below(&mut self, cx: &Cx, room: Size) -> Vec<Line> {
        if self.shown { panel::lines(cx, self.turn.as_ref(), room) } else { Vec::new() }
    }
}
