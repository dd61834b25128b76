//! How a feature joins the app: with commands, shortcuts, and hooks on state of its own.

use std::cell::RefCell;
use std::rc::Rc;

use futures_lite::future::BoxedLocal;

use super::{Cx, Outcome};
use crate::keys::Key;
use crate::protocol::host::Size;
use crate::protocol::link::FromBridge;
use crate::protocol::writing::UploadImage;
use crate::text::{Line, Segment};

/// A feature's state. A flow must not keep it borrowed across an `await`.
pub type Shared<F> = Rc<RefCell<F>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending<'a> {
    /// With the cause.
    HarnessLost(&'a str),
    Leaving,
}

/// Hooks run in the order in which features were installed, which is also their order on the screen.
pub trait Feature: 'static {
    fn receive(&mut self, _cx: &Cx, _message: &FromBridge) {}

    /// Nothing more will come of what is in progress.
    fn cut_off(&mut self, _cx: &Cx, _ending: Ending) {}

    /// The link dropped with Harness still running. The log will go on from where it stopped.
    fn link_lost(&mut self, _cx: &Cx) {}

    /// Sees a key before the shortcuts and the editor do, and returns whether it took it.
    fn key(&mut self, _cx: &Cx, _key: Key) -> bool {
        false
    }

    /// Sees a paste before the editor does, and returns whether it took it.
    fn paste(&mut self, _cx: &Cx, _text: &str) -> bool {
        false
    }

    fn paste_image(&mut self, _cx: &Cx, _image: &UploadImage) {}

    /// Live rows between scrollback and the composer, at most as many as `room` has.
    fn above(&mut self, _cx: &Cx, _room: Size) -> Vec<Line> {
        Vec::new()
    }

    /// Live rows between the draft and the status line, at most as many as `room` has.
    fn below(&mut self, _cx: &Cx, _room: Size) -> Vec<Line> {
        Vec::new()
    }

    /// What the empty composer says.
    fn placeholder(&self, _cx: &Cx) -> Option<String> {
        None
    }

    /// Segments of the status line, with ranks from [`super::rank`]. Typing alone must not change them.
    fn status(&self, _cx: &Cx) -> Vec<Segment> {
        Vec::new()
    }
}

/// A value that the suggestion list offers after a command's name.
#[derive(Clone, Debug, PartialEq)]
pub struct Completion {
    pub value: String,
    pub description: String,
}

type Run = Box<dyn Fn(Cx, String) -> BoxedLocal<Outcome>>;
type Values = Box<dyn Fn(Cx) -> BoxedLocal<Outcome<Vec<Completion>>>>;

pub struct Command {
    pub name: &'static str,
    pub summary: fn() -> String,
    /// Gets the trimmed text after the name.
    pub run: Run,
    pub values: Option<Values>,
    /// A skill of the same name takes its place.
    pub yields_to_skill: bool,
    /// Whether the line goes to Harness's command of the same name instead, given the text after the name.
    pub forwards: fn(&Cx, &str) -> bool,
}

impl Command {
    pub fn forwarding(&mut self, when: fn(&Cx, &str) -> bool) -> &mut Self {
        self.forwards = when;
        self
    }

    pub fn values(&mut self, values: impl AsyncFn(Cx) -> Outcome<Vec<Completion>> + Clone + 'static) {
        self.values = Some(Box::new(move |cx| {
            let values = values.clone();
            Box::pin(async move { values(cx).await })
        }));
    }
}

pub struct Shortcut {
    pub key: Key,
    pub summary: fn() -> String,
    pub run: Box<dyn Fn(&Cx)>,
}

/// The tables that dispatch, suggestions and `/help` all read.
#[derive(Default)]
pub struct Registry {
    pub features: Vec<Shared<dyn Feature>>,
    pub commands: Vec<Command>,
    pub shortcuts: Vec<Shortcut>,
}

impl Registry {
    pub fn feature<F: Feature>(&mut self, feature: F) -> Shared<F> {
        let shared = Rc::new(RefCell::new(feature));
        self.features.push(shared.clone());
        shared
    }

    pub fn command(
        &mut self,
        name: &'static str,
        summary: fn() -> String,
        run: impl AsyncFn(Cx, String) -> Outcome + Clone + 'static,
    ) -> &mut Command {
        let run: Run = Box::new(move |cx, argument| {
            let run = run.clone();
            Box::pin(async move { run(cx, argument).await })
        });
        self.commands.push_mut(Command {
            name,
            summary,
            run,
            values: None,
            yields_to_skill: false,
            forwards: |_, _| false,
        })
    }

    pub fn shortcut(&mut self, key: Key, summary: fn() -> String, run: impl Fn(&Cx) + 'static) {
        self.shortcuts.push(Shortcut { key, summary, run: Box::new(run) });
    }

    pub fn find_command(&self, name: &str) -> Option<&Command> {
        self.commands.iter().find(|command| command.name == name)
    }
}
