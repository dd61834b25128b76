//! A submitted line, from enter until Harness has stored it or handed it back.

mod delivery;
mod interrupt;
mod take_back;

use super::{enter, slash};
use crate::editor::image_token;
use crate::flow::{Cx, Ending, Feature, Registry, Shared};
use crate::keys::{Key, Mods};
use crate::protocol::host::{Effect, Size, Unsent};
use crate::protocol::link::FromBridge;
use crate::protocol::log::{Entry, Item};
use crate::protocol::session::{Delivery, Prompt};
use crate::strings::composer as strings;
use crate::text::{Line, Role, Segment, fit};

const MAX_LISTED: usize = 3;

pub fn install(cx: &Cx, registry: &mut Registry) {
    let Unsent { draft, prompts } = cx.setup().unsent.clone().unwrap_or_default();
    cx.draft().editor.load(&draft);
    let recovered = |prompt| Outgoing { prompt, delivery: Delivery::Queue, stage: Stage::Recovered, was_sent: false };
    let outbox = registry.feature(Outbox {
        lines: prompts.into_iter().map(recovered).collect(),
        submitted: 0,
        withdrawing: false,
    });

    let sender = |choose: fn(Delivery) -> Delivery| {
        let outbox = outbox.clone();
        move |cx: &Cx| {
            if !cx.draft().editor.text().trim().is_empty() {
                let line = cx.draft().submit();
                outbox.borrow_mut().submit(cx, line, choose(enter::preference(cx)));
            }
        }
    };
    let other_way = |usual| if usual == Delivery::Queue { Delivery::Steer } else { Delivery::Queue };
    registry.shortcut(Key::ENTER, strings::enter_key, sender(|usual| usual));
    registry.shortcut(Key::ENTER.with(Mods::CTRL), strings::other_way_key, sender(other_way));
    interrupt::install(registry, &outbox);
    take_back::install(registry, &outbox);
    cx.spawn(delivery::deliver(cx.clone(), outbox.clone()));
    cx.spawn(delivery::keep_draft(cx.clone(), outbox));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Left by an earlier run. It is offered again, never sent by itself.
    Recovered,
    /// Waits for Harness to start, or for the lines before it.
    Held,
    Sent,
    /// In the transcript, but not yet on disk.
    Logged,
    /// Will not be sent. History has it, and it is kept on disk until the user sends something else.
    HandedBack,
}

#[derive(Clone)]
struct Outgoing {
    prompt: Prompt,
    delivery: Delivery,
    stage: Stage,
    /// It went out on a link that was then lost.
    was_sent: bool,
}

impl Outgoing {
    fn is_waiting(&self) -> bool {
        matches!(self.stage, Stage::Held | Stage::Sent)
    }
}

struct Outbox {
    lines: Vec<Outgoing>,
    submitted: u64,
    withdrawing: bool,
}

type SharedOutbox = Shared<Outbox>;

impl Outbox {
    fn submit(&mut self, cx: &Cx, text: String, delivery: Delivery) {
        cx.end_flash();
        let local = slash::parse(&text).and_then(|(name, rest)| Some((slash::local(cx, name)?, rest)));
        if let Some((command, argument)) = local.filter(|(command, argument)| !(command.forwards)(cx, argument)) {
            cx.echo(&text);
            return cx.spawn((command.run)(cx.clone(), argument.to_owned()));
        }
        self.submitted += 1;
        self.lines.retain(|line| line.stage != Stage::HandedBack);
        let prompt = Prompt { id: format!("{}-{}", cx.setup().nonce, self.submitted), text };
        self.lines.push(Outgoing { prompt, delivery, stage: Stage::Held, was_sent: false });
        self.keep(cx);
    }

    fn keep(&self, cx: &Cx) {
        let prompts = self.lines.iter().map(|line| line.prompt.clone()).collect();
        cx.effect(Effect::Keep(Unsent { draft: cx.draft().unsent(), prompts }));
    }

    fn advance(&mut self, id: &str, stage: Stage) {
        self.lines.iter_mut().filter(|line| line.prompt.id == id).for_each(|line| line.stage = stage);
    }

    fn remove(&mut self, cx: &Cx, which: impl Fn(&Outgoing) -> bool) {
        if self.lines.extract_if(.., |line| which(line)).count() > 0 {
            self.keep(cx);
        }
    }

    fn drop_lines(&mut self, cx: &Cx, which: impl Fn(&Outgoing) -> bool) {
        self.hand_back(cx, which, strings::dropped);
    }

    fn hand_back(&mut self, cx: &Cx, which: impl Fn(&Outgoing) -> bool, notice: fn(usize) -> String) {
        let mut count = 0;
        for line in self.lines.iter_mut().filter(|line| line.stage != Stage::HandedBack && which(line)) {
            line.stage = Stage::HandedBack;
            cx.draft().remember(&line.prompt.text);
            count += 1;
        }
        if count > 0 {
            cx.notice(notice(count));
        }
    }
}

impl Feature for Outbox {
    fn receive(&mut self, cx: &Cx, message: &FromBridge) {
        match message {
            FromBridge::Entry(Entry { item: Item::Prompt(prompt), .. }) => {
                self.remove(cx, |line| line.stage == Stage::Recovered && line.prompt.id == prompt.id);
                self.advance(&prompt.id, Stage::Logged);
            }
            FromBridge::Saved(ids) => self.remove(cx, |line| ids.contains(&line.prompt.id)),
            FromBridge::Dropped(prompts) if !cx.is_leaving() => {
                self.drop_lines(cx, |line| prompts.iter().any(|prompt| prompt.id == line.prompt.id));
            }
            FromBridge::CaughtUp => self.hand_back(cx, |line| line.stage == Stage::Recovered, strings::recovered),
            _ => {}
        }
    }

    fn cut_off(&mut self, cx: &Cx, ending: Ending) {
        match ending {
            Ending::Leaving => self.keep(cx),
            Ending::HarnessLost(_) => {
                for line in &mut self.lines {
                    if let (Stage::Sent | Stage::Logged, _) | (Stage::Held, true) = (line.stage, line.was_sent) {
                        line.stage = Stage::Recovered;
                    }
                }
            }
        }
    }

    /// They may not have arrived. The bridge takes each id once, so sending them again is safe.
    fn link_lost(&mut self, _: &Cx) {
        for line in self.lines.iter_mut().filter(|line| line.stage == Stage::Sent) {
            (line.stage, line.was_sent) = (Stage::Held, true);
        }
    }

    fn above(&mut self, cx: &Cx, room: Size) -> Vec<Line> {
        let waiting: Vec<_> = self.lines.iter().filter(|line| line.is_waiting()).collect();
        let gap = usize::from(!waiting.is_empty() && room.rows > 1);
        let row = |line: &&Outgoing| {
            let label = match line.delivery {
                _ if line.stage == Stage::Held || !cx.activity().running => strings::waiting(),
                Delivery::Queue => strings::queued(),
                Delivery::Steer => strings::steering(),
            };
            let text = &line.prompt.text;
            let text = image_token::labelled(&text[..text.floor_char_boundary(room.columns * 16)]);
            let start = text.trim_start().lines().next().unwrap_or_default();
            let text = Segment::new(Line::styled(format!("› {start}"), Role::Muted), 0).elastic();
            fit(room.columns, " · ", [text, Segment::new(Line::styled(label, Role::Muted), 1)])
        };
        let room_left = room.rows - gap;
        let counts = waiting.len() > MAX_LISTED.min(room_left) && room_left > 1;
        let (older, newest) =
            waiting.split_at(waiting.len().saturating_sub(MAX_LISTED.min(room_left - usize::from(counts))));
        let mut rows = vec![Line::new(); gap];
        if counts {
            rows.push(Line::styled(strings::earlier(older.len()), Role::Muted));
        }
        rows.extend(newest.iter().map(row));
        rows
    }
}
