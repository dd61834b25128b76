//! Asks for a backlog a portion at a time, so that keys are read between the portions.

use crate::flow::{Cx, Feature, Registry};
use crate::protocol::host::Effect;
use crate::protocol::link::{FromBridge, ToBridge};

pub fn install(registry: &mut Registry) {
    registry.feature(Pacing);
}

struct Pacing;

impl Feature for Pacing {
    fn receive(&mut self, cx: &Cx, message: &FromBridge) {
        if let FromBridge::Paused = message {
            cx.effect(Effect::Link(ToBridge::Resume));
        }
    }
}
