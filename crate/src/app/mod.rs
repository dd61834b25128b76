//! Routes inputs to features and makes frames. It decides nothing else.

mod live;
mod probe;
pub mod recording;
pub mod viewer;

pub use probe::KeyProbe;

use std::cell::OnceCell;

use crate::editor::Edit;
use crate::features;
use crate::flow::{Cx, Ending, Feature, Phase};
use crate::keys::{Decoder, Event, Key, MAX_PASTE_BYTES};
use crate::protocol::Millis;
use crate::protocol::host::{Effect, Input, Setup};
use crate::protocol::link::{Failure, FailureKind, FromBridge};
use crate::protocol::web::key_meant;
use crate::screen::Reflow;
use crate::strings::composer as strings;
use crate::text::Line;

#[derive(Debug, Default)]
pub struct Output {
    /// For the terminal. They go out before the effects are performed.
    pub bytes: Vec<u8>,
    pub effects: Vec<Effect>,
    /// When to ask for another frame, even if nothing has happened.
    pub wake_at: Option<Millis>,
}

/// Give it any number of inputs, then ask for one frame.
pub struct App {
    cx: Cx,
    decoder: Decoder,
    /// Kept while nothing happens but typing, since it is most of the work of an echo.
    status: OnceCell<Line>,
    exited: bool,
}

impl App {
    pub fn new(now: Millis, setup: Setup) -> Self {
        let cx = Cx::new(now, setup, features::install);
        if !cx.setup().view.is_plain() {
            cx.painter().acquire();
            cx.painter().identify();
        }
        cx.run_flows();
        App { cx, decoder: Decoder::default(), status: OnceCell::new(), exited: false }
    }

    pub fn keys(&mut self, now: Millis, bytes: &[u8]) {
        self.cx.set_now(now);
        self.decoder.feed(now, bytes).into_iter().for_each(|event| self.terminal_event(event));
    }

    pub fn input(&mut self, now: Millis, input: Input) {
        self.status.take();
        let cx = &self.cx;
        cx.set_now(now);
        match input {
            Input::Resize(size) => cx.painter().resize(now, size),
            Input::Refit(size) => cx.painter().refit(size),
            Input::Link(message) => self.receive(message),
            Input::HarnessLost(cause) => {
                self.fail_calls();
                cx.forget_activity();
                self.each_feature(|feature| feature.cut_off(cx, Ending::HarnessLost(&cause)));
            }
            Input::LinkLost => {
                self.fail_calls();
                self.each_feature(|feature| feature.link_lost(cx));
            }
            Input::Image(image) => self.each_feature(|feature| feature.paste_image(cx, &image)),
            Input::Suspend => cx.spawn(features::suspend(cx.clone())),
            Input::Interrupt => self.key(Key::ctrl('c')),
            Input::Quit => cx.set_phase(Phase::Leaving),
        }
        cx.run_flows();
    }

    pub fn frame(&mut self, now: Millis) -> Output {
        if self.exited {
            return Output::default();
        }
        self.cx.set_now(now);
        self.cx.begin_frame();
        self.decoder.wake(now).into_iter().for_each(|event| self.terminal_event(event));
        let cx = &self.cx;
        cx.run_flows();
        let plain = cx.setup().view.is_plain();
        if let Phase::Exit(code) = cx.phase() {
            self.each_feature(|feature| feature.cut_off(cx, Ending::Leaving));
            cx.effect(Effect::Exit(code.max(u8::from(plain && cx.scrollback().has_failure))));
            self.exited = true;
        }
        if plain {
            cx.painter().write_plainly(&cx.scrollback().take());
        } else if self.exited {
            cx.painter().release(&cx.scrollback().take());
        } else if now < cx.painter().still_at() {
            cx.wake_at(cx.painter().still_at());
        } else if cx.painter().is_active() {
            let live = live::compose(cx, &self.status);
            cx.painter().paint(&cx.rows_for_frame(), live);
        }
        let changes_at = cx.take_wake_at();
        if changes_at.is_some() {
            self.status.take();
        }
        let wake_at = [changes_at, self.decoder.wake_at()].into_iter().flatten().min();
        Output { bytes: cx.painter().take_output(), effects: cx.take_effects(), wake_at }
    }

    fn fail_calls(&self) {
        self.cx.calls().fail_all(&Failure { kind: FailureKind::Disconnected, detail: String::new() });
    }

    fn each_feature(&self, mut visit: impl FnMut(&mut dyn Feature)) {
        self.cx.registry().features.iter().for_each(|feature| visit(&mut *feature.borrow_mut()));
    }

    fn receive(&self, message: FromBridge) {
        let cx = &self.cx;
        match message {
            FromBridge::Reply { id, value } => return cx.calls().settle(id, Ok(value)),
            FromBridge::Failure { id, failure } => return cx.calls().settle(id, Err(failure)),
            FromBridge::Fact { name, value } => return cx.set_fact(name, value),
            FromBridge::Opened(ref session) => {
                cx.set_phase(Phase::Replaying);
                // After a lost link the same conversation simply goes on.
                if cx.session().is_some_and(|shown| shown.id == session.id) {
                    return;
                }
                cx.set_session(session.clone());
            }
            FromBridge::CaughtUp => cx.set_phase(Phase::Ready),
            _ => {}
        }
        self.each_feature(|feature| feature.receive(cx, &message));
    }

    fn terminal_event(&mut self, event: Event) {
        let is_typing = matches!(event, Event::Key(key) if key.typed().is_some() || key == Key::BACKSPACE);
        if !is_typing || self.cx.overlays().any().is_some() {
            self.status.take();
        }
        let cx = &self.cx;
        match event {
            Event::Key(key) => self.key(key_meant(cx.setup().view, key)),
            Event::Paste(text) => {
                let overlay = cx.overlays().for_paste(cx);
                match overlay {
                    Some(overlay) => overlay.borrow_mut().paste(&text),
                    None if cx.registry().features.iter().any(|feature| feature.borrow_mut().paste(cx, &text)) => {}
                    None => cx.draft().editor.paste(&text),
                }
            }
            Event::PasteTooLarge => cx.error(strings::paste_too_large(MAX_PASTE_BYTES >> 20)),
            Event::Identity { model, version } => cx.painter().reflow = Reflow::of_terminal(model, version),
            Event::Background { red, green, blue } => cx.painter().background = Some([red, green, blue]),
            Event::Focus(focused) => cx.painter().focused = focused,
        }
        cx.run_flows();
    }

    fn key(&self, key: Key) {
        let cx = &self.cx;
        let registry = cx.registry();
        if key != features::QUIT {
            let overlay = cx.overlays().for_key(cx, key);
            if let Some(overlay) = overlay {
                return overlay.borrow_mut().key(key);
            }
            if registry.features.iter().any(|feature| feature.borrow_mut().key(cx, key)) {
                return;
            }
        }
        if let Some(shortcut) = registry.shortcuts.iter().find(|shortcut| shortcut.key == key) {
            (shortcut.run)(cx);
        } else if let Some(edit) = Edit::for_key(key) {
            cx.draft().editor.apply(edit);
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.cx.drop_flows();
    }
}
