//! ctrl-o: opens cut tool output, or changes how much of it is printed.

use std::ops::Range;
use std::rc::Rc;

use crate::cards::{Card, Detail, Sheet};
use crate::flow::{Cx, Outcome, Registry, Shared};
use crate::keys::Key;
use crate::strings::inspector as strings;
use crate::text::Line;
use crate::transcript::Transcript;
use crate::widgets::{Pager, Pages};

const INSPECT: Key = Key::ctrl('o');

pub fn install(registry: &mut Registry, transcript: Shared<Transcript>) {
    registry.shortcut(INSPECT, strings::key, move |cx| {
        let tools = &mut transcript.borrow_mut().tools;
        if let Some(cards) = tools.offer_truncated() {
            return cx.spawn(inspect(cx.clone(), cards));
        }
        let (detail, notice) = match tools.detail {
            Detail::Compact => (Detail::Full, strings::full()),
            Detail::Full => (Detail::Hidden, strings::hidden()),
            Detail::Hidden => (Detail::Compact, strings::compact()),
        };
        tools.detail = detail;
        cx.flash(notice);
    });
}

/// `cards` is newest first.
async fn inspect(cx: Cx, cards: Vec<Rc<Card>>) -> Outcome {
    let mut at = 0;
    loop {
        let (card, has_older) = (cards[at].clone(), at + 1 < cards.len());
        let mut pager = Pager::showing(strings::title(at + 1, cards.len()), pages(&cx, card.sheet()));
        if has_older {
            pager = pager.action(Key::LEFT, strings::older()).action(INSPECT, String::new());
        }
        if at > 0 {
            pager = pager.action(Key::RIGHT, strings::newer());
        }
        at = if cx.open(pager).next().await? == Key::RIGHT { at - 1 } else { at + 1 };
    }
}

pub(super) fn pages(cx: &Cx, sheet: Sheet) -> Box<dyn Pages> {
    Box::new(SheetPages { cx: cx.clone(), sheet })
}

/// Keeps frames coming until the sheet is laid out.
struct SheetPages {
    cx: Cx,
    sheet: Sheet,
}

impl Pages for SheetPages {
    fn rows(&mut self, _: usize) -> &[Line] {
        self.sheet.rows()
    }

    fn advance(&mut self, columns: usize) -> usize {
        let left = self.sheet.advance(columns);
        if left > 0 {
            self.cx.wake_at(self.cx.now() + 1);
        }
        left
    }

    fn sketch(&self, lines: Range<usize>) -> Vec<Line> {
        self.sheet.sketch(lines)
    }
}
