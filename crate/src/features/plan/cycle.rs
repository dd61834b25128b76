//! shift-tab: default, plan, read-only, and round again. No stop on the way turns the sandbox off.

use crate::flow::{Cx, Hold, Outcome, Registry, Shared};
use crate::keys::{Key, Mods};
use crate::protocol::modes::{Permissions, PlanMode, Sandbox, SetMode};
use crate::strings::plan as strings;

pub fn install(cx: &Cx, registry: &mut Registry) {
    let presses: Shared<Vec<Hold>> = Shared::default();
    cx.spawn(attend(cx.clone(), presses.clone()));
    registry.shortcut(Key::TAB.with(Mods::SHIFT), strings::cycle_key, move |cx| {
        presses.borrow_mut().push(cx.hold_prompts());
    });
}

/// One change at a time, so that each starts from where the last one ended.
async fn attend(cx: Cx, presses: Shared<Vec<Hold>>) -> Outcome {
    loop {
        cx.when(|| !presses.borrow().is_empty()).await;
        cx.ready().await;
        let held = presses.take();
        match destination(&cx, held.len()) {
            Some(mode) => cx.report(cx.call(mode).await),
            None => cx.flash(strings::cycle_unavailable()),
        }
    }
}

fn destination(cx: &Cx, steps: usize) -> Option<SetMode> {
    let planning = cx.fact::<PlanMode>().map(|mode| matches!(*mode, PlanMode::On | PlanMode::Entering));
    let permissions = cx.fact::<Permissions>();
    let preset = |sandbox| permissions.as_deref().and_then(|all| preset_with(all, sandbox));
    let read_only = preset(Sandbox::ReadOnly);
    let usual = permissions.as_deref().and_then(confined_usual).or(preset(Sandbox::Workspace)).or(read_only.clone());

    let not_planning = planning.and(Some(false));
    let mut stops = vec![SetMode { plan: not_planning, preset: usual.clone() }];
    if planning.is_some() {
        stops.push(SetMode { plan: Some(true), preset: usual.clone() });
    }
    if read_only.is_some() && read_only != usual {
        stops.push(SetMode { plan: not_planning, preset: read_only });
    }

    let present = SetMode { plan: planning, preset: usual.and(permissions.and_then(|all| all.current.clone())) };
    // From anywhere off the cycle, the first step leads to its start.
    let next = stops.iter().position(|stop| *stop == present).map_or(0, |at| at + 1);
    (stops != [present]).then(|| stops.swap_remove((next + steps - 1) % stops.len()))
}

fn confined_usual(all: &Permissions) -> Option<String> {
    let confined = all.presets.iter().any(|preset| preset.id == all.usual && preset.access.sandbox != Sandbox::Off);
    confined.then(|| all.usual.clone())
}

fn preset_with(all: &Permissions, sandbox: Sandbox) -> Option<String> {
    all.presets.iter().find(|preset| preset.access.sandbox == sandbox).map(|preset| preset.id.clone())
}
