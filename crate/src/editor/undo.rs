//! Undo and redo, as snapshots that share the text they have in common.

use std::collections::VecDeque;
use std::mem::swap;

use ropey::Rope;

const MAX_STEPS: usize = 1000;
/// The oldest steps are forgotten once the steps together have changed more than this.
const MAX_CHANGED_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub text: Rope,
    pub cursor: usize,
}

/// Consecutive changes of one of these kinds are one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    Typing,
    Erasing,
}

#[derive(Clone, Debug)]
struct Step {
    other: Snapshot,
    changed_bytes: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Steps {
    done: VecDeque<Step>,
    undone: Vec<Step>,
    /// The total over both stacks.
    changed_bytes: usize,
    run: Option<Run>,
}

impl Steps {
    /// Notes a change that is about to be made to `before`.
    pub fn record(&mut self, before: &Snapshot, run: Option<Run>, changed_bytes: usize) {
        self.changed_bytes += changed_bytes;
        self.changed_bytes -= self.undone.drain(..).map(|step| step.changed_bytes).sum::<usize>();
        match self.done.back_mut() {
            Some(step) if run.is_some() && run == self.run => step.changed_bytes += changed_bytes,
            _ => self.done.push_back(Step { other: before.clone(), changed_bytes }),
        }
        self.run = run;
        while self.done.len() > MAX_STEPS || self.done.len() > 1 && self.changed_bytes > MAX_CHANGED_BYTES {
            self.changed_bytes -= self.done.pop_front().map_or(0, |step| step.changed_bytes);
        }
    }

    pub fn end_run(&mut self) {
        self.run = None;
    }

    /// Whether there was a step to undo.
    pub fn undo(&mut self, current: &mut Snapshot) -> bool {
        self.end_run();
        self.done.pop_back().map(|step| self.undone.push(step.exchanged(current))).is_some()
    }

    /// Whether there was a step to redo.
    pub fn redo(&mut self, current: &mut Snapshot) -> bool {
        self.end_run();
        self.undone.pop().map(|step| self.done.push_back(step.exchanged(current))).is_some()
    }
}

impl Step {
    fn exchanged(mut self, current: &mut Snapshot) -> Step {
        swap(&mut self.other, current);
        self
    }
}
