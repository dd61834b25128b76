//! The handle that features and flows share. Its parts are borrowed briefly, never across an `await`.

use std::cell::{Cell, OnceCell, RefCell, RefMut};
use std::rc::Rc;

use serde_json::Value;

use super::calls::Calls;
use super::facts::Facts;
use super::scrollback::Scrollback;
use super::tasks::Tasks;
use super::{Draft, Overlays, Registry};
use crate::protocol::asks::Asks;
use crate::protocol::host::{Effect, Setup, Size};
use crate::protocol::session::{Activity, Session};
use crate::protocol::settings::Settings;
use crate::protocol::{Fact, Millis};
use crate::screen::{Painter, Palette};
use crate::strings::Language;
use crate::widgets::{HEARTBEAT, spinner};

/// How long a flash stays.
pub const FLASH_SPAN: Millis = 2500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No conversation is open yet.
    Starting,
    /// Entries are history until the log has caught up.
    Replaying,
    Ready,
    /// The user has quit, and the conversation is being closed.
    Leaving,
    Exit(u8),
}

/// Keeps something on until every hold on it is dropped.
#[derive(Clone, Default)]
pub struct Hold(Rc<()>);

impl Hold {
    fn is_held(&self) -> bool {
        Rc::strong_count(&self.0) > 1
    }
}

#[derive(Clone)]
pub struct Cx(Rc<Parts>);

struct Parts {
    setup: Setup,
    registry: OnceCell<Registry>,
    now: Cell<Millis>,
    phase: Cell<Phase>,
    session: RefCell<Option<Session>>,
    facts: RefCell<Facts>,
    draft: RefCell<Draft>,
    overlays: RefCell<Overlays>,
    scrollback: RefCell<Scrollback>,
    /// The width of the page that printing is diverted to.
    diverted: Cell<Option<usize>>,
    painter: RefCell<Painter>,
    calls: RefCell<Calls>,
    effects: RefCell<Vec<Effect>>,
    tasks: Tasks,
    busy: Hold,
    prompts_held: Hold,
    flash: RefCell<(String, Millis)>,
}

impl Cx {
    /// `install` may spawn flows, which first run once the registry is complete.
    pub fn new(now: Millis, setup: Setup, install: impl FnOnce(&Cx, &mut Registry)) -> Self {
        let cx = Cx(Rc::new(Parts {
            painter: RefCell::new(Painter::new(setup.size, Palette::standard())),
            setup,
            registry: OnceCell::new(),
            now: Cell::new(now),
            phase: Cell::new(Phase::Starting),
            session: RefCell::default(),
            facts: RefCell::default(),
            draft: RefCell::default(),
            overlays: RefCell::default(),
            scrollback: RefCell::default(),
            diverted: Cell::default(),
            calls: RefCell::default(),
            effects: RefCell::default(),
            tasks: Tasks::default(),
            busy: Hold::default(),
            prompts_held: Hold::default(),
            flash: RefCell::default(),
        }));
        cx.set_fact(Settings::NAME.to_owned(), cx.setup().settings.clone().unwrap_or_default());
        let mut registry = Registry::default();
        install(&cx, &mut registry);
        cx.0.registry.get_or_init(|| registry);
        cx
    }

    pub fn setup(&self) -> &Setup {
        &self.0.setup
    }

    pub fn env(&self, name: &str) -> Option<&str> {
        self.0.setup.env.get(name).map(String::as_str)
    }

    pub fn registry(&self) -> &Registry {
        self.0.registry.get().expect("features are installed before anything runs")
    }

    pub fn now(&self) -> Millis {
        self.0.now.get()
    }

    /// Comes before each input and frame. The language is named again, since a page may run several cores.
    pub fn set_now(&self, now: Millis) {
        self.0.now.set(now);
        self.speak();
    }

    fn speak(&self) {
        Language::of(self.settings().lang.unwrap_or_default(), &self.setup().env).speak();
    }

    pub fn size(&self) -> Size {
        let size = self.0.painter.borrow().size();
        Size { columns: self.0.diverted.get().unwrap_or(size.columns), ..size }
    }

    /// What `print` prints goes to `page`, `columns` wide, and not to the terminal.
    pub fn divert<T>(&self, page: &mut Scrollback, columns: usize, print: impl FnOnce() -> T) -> T {
        std::mem::swap(page, &mut self.scrollback());
        let before = self.0.diverted.replace(Some(columns));
        let result = print();
        self.0.diverted.set(before);
        std::mem::swap(page, &mut self.scrollback());
        result
    }

    pub fn phase(&self) -> Phase {
        self.0.phase.get()
    }

    /// Leaving is never undone.
    pub fn set_phase(&self, phase: Phase) {
        if !self.is_leaving() || matches!(phase, Phase::Exit(_)) {
            self.0.phase.set(phase);
        }
    }

    pub fn is_leaving(&self) -> bool {
        matches!(self.phase(), Phase::Leaving | Phase::Exit(_))
    }

    pub async fn ready(&self) {
        self.when(|| self.phase() == Phase::Ready).await;
    }

    pub fn session(&self) -> Option<Session> {
        self.0.session.borrow().clone()
    }

    pub fn set_session(&self, session: Session) {
        self.0.session.replace(Some(session));
    }

    /// The folder that the agent works in.
    pub fn cwd(&self) -> String {
        self.session().map_or_else(|| self.0.setup.launch.cwd.clone(), |session| session.cwd)
    }

    /// None before the bridge has sent it, and where this Harness has no such thing.
    pub fn fact<F: Fact>(&self) -> Option<Rc<F>> {
        self.0.facts.borrow_mut().get()
    }

    pub fn knows<F: Fact>(&self) -> bool {
        self.0.facts.borrow_mut().knows::<F>()
    }

    pub fn set_fact(&self, name: String, value: Value) {
        self.0.facts.borrow_mut().set(name, value);
        self.speak();
    }

    /// What a lost Harness was doing is over.
    pub fn forget_activity(&self) {
        for name in [Activity::NAME, Asks::NAME] {
            self.set_fact(name.to_owned(), Value::Null);
        }
    }

    pub fn settings(&self) -> Rc<Settings> {
        self.fact().unwrap_or_default()
    }

    pub fn activity(&self) -> Rc<Activity> {
        self.fact().unwrap_or_default()
    }

    /// Whether there is something for ctrl-c to stop.
    pub fn is_busy(&self) -> bool {
        self.activity().running || self.0.busy.is_held()
    }

    pub(super) fn hold_busy(&self) -> Hold {
        self.0.busy.clone()
    }

    /// Submitted lines wait while this lives, for a command that changes where or how they would be sent.
    pub fn hold_prompts(&self) -> Hold {
        self.0.prompts_held.clone()
    }

    pub fn prompts_are_held(&self) -> bool {
        self.0.prompts_held.is_held()
    }

    /// The spinner's present frame. Drawing it keeps frames coming.
    pub fn spinner(&self) -> char {
        self.wake_at((self.now() / HEARTBEAT + 1) * HEARTBEAT);
        spinner(self.now())
    }

    /// Shows a passing remark in place of the status line, and leaves no trace in scrollback.
    pub fn flash(&self, text: String) {
        self.0.flash.replace((text, self.now() + FLASH_SPAN));
    }

    pub fn end_flash(&self) {
        self.0.flash.take();
    }

    pub fn present_flash(&self) -> Option<String> {
        let (text, until) = &*self.0.flash.borrow();
        self.wake_at(*until);
        (self.now() < *until).then(|| text.clone())
    }

    pub fn awaits_answer(&self) -> bool {
        self.fact::<Asks>().is_some_and(|asks| !asks.0.is_empty())
    }

    /// The mark of the agent's work in progress. It stands still while the agent waits for the user.
    pub fn work_mark(&self) -> char {
        if self.awaits_answer() { '○' } else { self.spinner() }
    }

    pub fn draft(&self) -> RefMut<'_, Draft> {
        self.0.draft.borrow_mut()
    }

    pub fn overlays(&self) -> RefMut<'_, Overlays> {
        self.0.overlays.borrow_mut()
    }

    pub fn scrollback(&self) -> RefMut<'_, Scrollback> {
        self.0.scrollback.borrow_mut()
    }

    pub fn painter(&self) -> RefMut<'_, Painter> {
        self.0.painter.borrow_mut()
    }

    pub fn calls(&self) -> RefMut<'_, Calls> {
        self.0.calls.borrow_mut()
    }

    pub(super) fn tasks(&self) -> &Tasks {
        &self.0.tasks
    }

    pub fn effect(&self, effect: Effect) {
        self.0.effects.borrow_mut().push(effect);
    }

    pub fn take_effects(&self) -> Vec<Effect> {
        self.0.effects.take()
    }
}
