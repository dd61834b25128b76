//! Tool calls in flight, and the finished cards that have more to show.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::cards::{self, Card, Detail};
use crate::flow::{Block, Cx};
use crate::protocol::host::Size;
use crate::protocol::tool::{ToolCall, ToolResult};
use crate::text::Line;

const KEPT_CARDS: usize = 12;
const MAX_RUNNING_ROWS: usize = 5;

#[derive(Default)]
pub struct Tools {
    /// How much of each future card is printed.
    pub detail: Detail,
    running: Vec<ToolCall>,
    truncated: VecDeque<Rc<Card>>,
    newest_is_unseen: bool,
}

impl Tools {
    /// The truncated cards, newest first, if the newest has not been offered yet.
    pub fn offer_truncated(&mut self) -> Option<Vec<Rc<Card>>> {
        std::mem::take(&mut self.newest_is_unseen).then(|| self.truncated.iter().cloned().collect())
    }

    /// Oldest first.
    pub fn running(&self) -> &[ToolCall] {
        &self.running
    }

    pub(super) fn start(&mut self, call: ToolCall) {
        self.running.push(call);
    }

    pub(super) fn finish(&mut self, cx: &Cx, result: ToolResult) {
        if let Some(at) = self.running.iter().position(|call| call.id == result.id) {
            let call = self.running.remove(at);
            self.print(cx, Card::new(call, Some(result), &cx.cwd()));
        }
    }

    pub(super) fn abandon(&mut self, cx: &Cx) {
        for call in std::mem::take(&mut self.running) {
            self.print(cx, Card::new(call, None, &cx.cwd()));
        }
    }

    pub(super) fn running_rows(&self, cx: &Cx, room: Size) -> Vec<Line> {
        let gap = usize::from(!self.running.is_empty() && !cx.scrollback().ends_blank() && room.rows > 1);
        let hidden = self.running.len().saturating_sub(MAX_RUNNING_ROWS.min(room.rows - gap));
        let rows =
            self.running[hidden..].iter().map(|call| cards::running(call, &cx.cwd(), cx.work_mark(), room.columns));
        std::iter::repeat_n(Line::new(), gap).chain(rows).collect()
    }

    pub fn print(&mut self, cx: &Cx, card: Card) {
        let drawn = card.draw(self.detail, cx.size().columns);
        cx.print(Block::Body, drawn.rows);
        if drawn.truncated {
            self.truncated.push_front(Rc::new(card));
            self.truncated.truncate(KEPT_CARDS);
            self.newest_is_unseen = true;
        }
    }
}
