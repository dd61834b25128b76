//! Runs flows. There are few, so each is simply polled again after every input.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::{Context, Poll, Waker};

use futures_lite::future::BoxedLocal;

use super::{Cx, Outcome, Stop, race};
use crate::protocol::{Fact, Millis};

#[derive(Default)]
pub struct Tasks {
    flows: RefCell<Vec<BoxedLocal<Outcome>>>,
    /// A flow moved on, which may be what another waits for.
    progressed: Cell<bool>,
    wake_at: Cell<Option<Millis>>,
    interrupts: Cell<u32>,
    frames: Cell<u32>,
}

impl Cx {
    pub fn spawn(&self, flow: impl Future<Output = Outcome> + 'static) {
        self.tasks().flows.borrow_mut().push(Box::pin(flow));
        self.note_progress();
    }

    /// Polls until no flow can go further.
    pub fn run_flows(&self) {
        let tasks = self.tasks();
        loop {
            let mut flows = tasks.flows.take();
            flows.retain_mut(|flow| match flow.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Pending => true,
                Poll::Ready(outcome) => {
                    self.report(outcome);
                    self.note_progress();
                    false
                }
            });
            flows.extend(tasks.flows.take());
            tasks.flows.replace(flows);
            if !tasks.progressed.take() {
                return;
            }
        }
    }

    /// Flows hold the context that holds them, so they have to be dropped by hand.
    pub fn drop_flows(&self) {
        drop(self.tasks().flows.take());
    }

    /// Waits until `condition` gives a value.
    pub fn until<T>(&self, mut condition: impl FnMut() -> Option<T>) -> impl Future<Output = T> {
        poll_fn(move |_| condition().inspect(|_| self.note_progress()).map_or(Poll::Pending, Poll::Ready))
    }

    pub fn when(&self, mut condition: impl FnMut() -> bool) -> impl Future<Output = ()> {
        self.until(move || condition().then_some(()))
    }

    pub(super) fn note_progress(&self) {
        self.tasks().progressed.set(true);
    }

    /// Waits for the next frame, by which time every other flow has gone as far as it can.
    pub async fn settle(&self) {
        let before = self.tasks().frames.get();
        self.when(|| self.tasks().frames.get() != before).await;
    }

    /// Forgets the last frame's request for another, and lets [`Cx::settle`] return.
    pub fn begin_frame(&self) {
        self.tasks().wake_at.take();
        self.tasks().frames.update(|count| count.wrapping_add(1));
    }

    /// Waits for the bridge to send a new value of the fact.
    pub async fn fact_change<F: Fact>(&self) {
        let before = self.fact::<F>();
        self.when(|| self.fact::<F>().as_ref().map(std::rc::Rc::as_ptr) != before.as_ref().map(std::rc::Rc::as_ptr))
            .await;
    }

    pub async fn sleep(&self, span: Millis) {
        let end = self.now() + span;
        self.when(|| {
            self.wake_at(end);
            self.now() >= end
        })
        .await;
    }

    /// Runs `work`, unless `condition` comes to hold first: that counts as a dismissal.
    pub fn unless<T>(
        &self,
        mut condition: impl FnMut() -> bool,
        work: impl Future<Output = Outcome<T>>,
    ) -> impl Future<Output = Outcome<T>> {
        race(work, self.until(move || condition().then_some(Err(Stop::Dismissed))))
    }

    /// Runs `work` as something that ctrl-c and esc stop.
    pub fn interruptible<T>(&self, work: impl Future<Output = Outcome<T>>) -> impl Future<Output = Outcome<T>> {
        self.unless(self.busy_until_interrupted(), work)
    }

    fn busy_until_interrupted(&self) -> impl FnMut() -> bool {
        let (busy, before) = (self.hold_busy(), self.tasks().interrupts.get());
        move || {
            let _held = &busy;
            self.tasks().interrupts.get() != before
        }
    }

    pub fn interrupt_flows(&self) {
        self.tasks().interrupts.update(|count| count + 1);
    }

    /// Asks for a frame at `time`. It holds for one frame, so whoever still needs it asks again.
    pub fn wake_at(&self, time: Millis) {
        if time > self.now() {
            self.tasks().wake_at.update(|earlier| Some(earlier.map_or(time, |earlier| earlier.min(time))));
        }
    }

    /// A flow that was spawned while drawing has yet to run, so it gets a frame at once.
    pub fn take_wake_at(&self) -> Option<Millis> {
        let asked = self.tasks().wake_at.take();
        if self.tasks().progressed.get() { Some(self.now()) } else { asked }
    }
}
