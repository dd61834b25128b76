//! `/work`: a live view of the workflows, subagents and jobs of this conversation, and their count in the status line.

mod board;
mod details;
mod reader;
mod rows;

use std::rc::Rc;

use self::board::{Board, Place};
use self::rows::Entry;
use crate::flow::{Cx, Ending, FLASH_SPAN, Feature, Open, Outcome, Registry, Shared, race, rank};
use crate::keys::Key;
use crate::protocol::Fact;
use crate::protocol::link::FailureKind;
use crate::protocol::work::{CountChildSessions, InterruptSubagent, SubagentMode, SubagentRun, WatchWork, WorkCounts};
use crate::strings::dialogs::back;
use crate::strings::work as strings;
use crate::text::{Line, Role, Segment};
use crate::widgets::{Content, Pick, Picker, Search};

const INTERRUPT: Key = Key::char('k');
const READ: Key = Key::char('t');

pub fn install(registry: &mut Registry) {
    registry.feature(Counts);
    registry.command("work", strings::summary, async |cx: Cx, _| {
        let board = Shared::default();
        race(watch(&cx, &board), browse(&cx, &board, Place::Overview)).await
    });
}

/// Keeps the board current for as long as the overlay is open.
async fn watch(cx: &Cx, board: &Shared<Board>) -> Outcome {
    cx.ready().await;
    loop {
        let after = board.borrow().revision;
        match cx.call(WatchWork { after }).await {
            Ok(changes) => board.borrow_mut().apply(changes),
            Err(failure) if failure.kind() == Some(FailureKind::Unavailable) => break,
            Err(failure) => return Err(failure),
        }
    }
    board.borrow_mut().unavailable = true;
    std::future::pending().await
}

/// One level of the overlay. It closes on esc, and once what it shows has ended and nothing covers it.
async fn browse(cx: &Cx, board: &Shared<Board>, place: Place) -> Outcome {
    let picker = Picker::new(strings::title(), |entry: &Entry| (entry.row)());
    let picker = if matches!(place, Place::Overview) { picker } else { picker.dismissal(back()) };
    let level = Level { cx, board, open: cx.open(picker.search(Search::Never).confirm(String::new())), place };
    race(level.act(), race(level.refresh(), level.count_children())).await
}

struct Level<'a> {
    cx: &'a Cx,
    board: &'a Shared<Board>,
    open: Open<Picker<Entry>>,
    place: Place,
}

impl Level<'_> {
    async fn act(&self) -> Outcome {
        loop {
            let ended = || !self.board.borrow().has(&self.place);
            let next = self.cx.unless(ended, self.open.next_while(self.expire_message())).await?;
            let Pick::Action(key, entry) = next else { continue };
            let target = entry.and_then(|entry| entry.opens);
            match (key, self.subagent(target.as_ref()), target) {
                (Key::ENTER, _, Some(place)) => self.cx.report(Box::pin(browse(self.cx, self.board, place)).await),
                (READ, Some(run), _) => {
                    let label = self.board.borrow().label(&run);
                    self.cx.report(reader::read(self.cx, run.id.clone(), label).await);
                }
                (INTERRUPT, Some(run), _) => {
                    let outcome = self.cx.call(InterruptSubagent { id: run.id.clone() }).await;
                    self.open.widget().message = match outcome {
                        Ok(()) => Line::styled(strings::interrupt_requested(), Role::Muted),
                        Err(failure) => Line::styled(strings::interrupt_failed(&failure.cause()), Role::Error),
                    };
                }
                _ => {}
            }
        }
    }

    async fn expire_message(&self) -> Outcome {
        if !self.open.widget().message.is_empty() {
            self.cx.sleep(2 * FLASH_SPAN).await;
            self.open.widget().message = Line::new();
        }
        Ok(())
    }

    /// Follows the board with the rows, and the selection with the keys on offer.
    async fn refresh(&self) -> Outcome {
        let mut shown = (0, false);
        self.cx
            .until(|| {
                let board = self.board.borrow();
                let mut picker = self.open.widget();
                let state = (board.changes, board.unavailable);
                if std::mem::replace(&mut shown, state) != state {
                    let (title, entries) = details::page(self.cx, &board, &self.place);
                    picker.title = title;
                    picker.set_items(entries);
                    let empty = if board.unavailable { strings::unavailable() } else { strings::idle() };
                    picker.content = Content::Ready(empty);
                }
                let actions = self.actions(picker.selected().and_then(|entry| entry.opens.as_ref()));
                picker.set_actions(actions);
                None
            })
            .await
    }

    fn actions(&self, target: Option<&Place>) -> Vec<(Key, String)> {
        let run = self.subagent(target);
        let offers = [
            (target.is_some(), Key::ENTER, strings::open()),
            (run.as_ref().is_some_and(|run| run.agent.is_some()), READ, strings::read()),
            (run.is_some_and(|run| run.mode == Some(SubagentMode::Continuable)), INTERRUPT, strings::interrupt()),
        ];
        offers.into_iter().filter(|offer| offer.0).map(|(_, key, label)| (key, label)).collect()
    }

    /// The subagent that the selected row opens, or else the one that this level shows.
    fn subagent(&self, target: Option<&Place>) -> Option<Rc<SubagentRun>> {
        let Place::Subagent(key) = target.unwrap_or(&self.place) else { return None };
        self.board.borrow().subagents.get(key).cloned()
    }

    /// Harness lists every stored session for this, so it is asked once.
    async fn count_children(&self) -> Outcome {
        if let Some(run) = self.subagent(None)
            && let Ok(count) = self.cx.call(CountChildSessions { id: run.id.clone() }).await
        {
            self.board.borrow_mut().set_child_sessions(run.key, count);
        }
        std::future::pending().await
    }
}

struct Counts;

impl Feature for Counts {
    fn cut_off(&mut self, cx: &Cx, _: Ending) {
        cx.set_fact(WorkCounts::NAME.to_owned(), serde_json::Value::Null);
    }

    fn status(&self, cx: &Cx) -> Vec<Segment> {
        let Some(counts) = cx.fact::<WorkCounts>() else { return Vec::new() };
        let counted = |count: usize, words: fn(usize) -> String| (count > 0).then(|| words(count));
        let parts = [
            counted(counts.workflows, strings::workflow_count),
            counted(counts.subagents, strings::subagent_count),
            counted(counts.jobs, strings::job_count),
        ];
        let text = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        vec![Segment::new(Line::styled(text, Role::Accent), rank::WORK)]
    }
}
