//! Where the reader is in an exported conversation, and what the keys do there.

use std::rc::Rc;

use super::drawing::{Extent, draw};
use super::search;
use crate::flow::Cx;
use crate::keys::Key;
use crate::protocol::host::Size;
use crate::protocol::log::Item;
use crate::screen::Surface;
use crate::strings::dialogs;
use crate::strings::export as strings;
use crate::text::Line;
use crate::widgets::{Frame, Pager, Response, TextDialog, Widget};

const FIND: Key = Key::char('/');
const NEXT_MATCH: Key = Key::char('n');
const OPEN: Key = Key::char('o');
/// Rows kept in view above a match.
const LEAD: usize = 2;

pub struct Reader {
    cx: Cx,
    title: String,
    /// Never empty.
    turns: Vec<Rc<[Item]>>,
    turn: usize,
    extent: Extent,
    query: String,
    /// Which of this turn's matches is marked.
    found: Option<usize>,
    pager: Pager,
    dialog: Option<TextDialog>,
}

impl Reader {
    pub fn new(cx: Cx, title: String, items: &[Item]) -> Self {
        let mut turns: Vec<Rc<[Item]>> =
            items.chunk_by(|_, next| !matches!(next, Item::Prompt(_))).map(Rc::from).collect();
        turns.resize(turns.len().max(1), Rc::default());
        let pager = Pager::new(String::new(), |_| Vec::new());
        let (extent, query) = (Extent::Compact, String::new());
        let mut reader = Reader { cx, title, turns, turn: 0, extent, query, found: None, pager, dialog: None };
        reader.show(0, None);
        reader
    }

    pub fn key(&mut self, key: Key) {
        if let Some(dialog) = &mut self.dialog {
            match dialog.key(key) {
                Response::Pending => {}
                Response::Dismissed => self.dialog = None,
                Response::Done(query) => self.find(query),
            }
            return;
        }
        match self.pager.key(key) {
            Response::Pending => {}
            Response::Dismissed => {
                self.extent = Extent::Compact;
                self.query.clear();
                self.show(self.turn, None);
            }
            Response::Done(Key::LEFT) => self.show(self.turn - 1, None),
            Response::Done(Key::RIGHT) => self.show(self.turn + 1, None),
            Response::Done(FIND) => {
                self.dialog = Some(TextDialog::new(strings::find_title(), strings::find_question()))
            }
            Response::Done(NEXT_MATCH) => _ = self.next_match(),
            Response::Done(_) => {
                self.extent = if self.extent == Extent::Whole { Extent::Compact } else { Extent::Whole };
                self.found = None;
                self.redraw();
            }
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.dialog.iter_mut().for_each(|dialog| dialog.paste(text));
    }

    pub fn draw(&mut self, size: Size) -> Surface {
        match &mut self.dialog {
            Some(dialog) => dialog.draw(size),
            None => self.pager.draw(size),
        }
    }

    fn find(&mut self, query: String) {
        (self.query, self.found) = (query, None);
        if self.next_match() {
            self.dialog = None;
        } else if let Some(dialog) = &mut self.dialog {
            dialog.refuse(strings::no_match(&self.query));
        }
    }

    /// Goes on from the marked match, and round from the last turn to the first.
    fn next_match(&mut self) -> bool {
        let columns = Frame::new(self.cx.size()).inner().columns;
        for step in 0..=self.turns.len() {
            let turn = (self.turn + step) % self.turns.len();
            let index = self.found.filter(|_| step == 0).map_or(0, |found| found + 1);
            let rows = draw(&self.cx, &self.turns[turn], Extent::Whole, columns);
            if let Some(found) = search::matches(&rows, &self.query).get(index) {
                self.extent = Extent::Whole;
                self.show(turn, Some(index));
                self.pager.scroll_to(found[0].0.saturating_sub(LEAD));
                return true;
            }
        }
        false
    }

    fn show(&mut self, turn: usize, found: Option<usize>) {
        (self.turn, self.found) = (turn, found);
        let (cx, items, extent, query) = (self.cx.clone(), self.turns[turn].clone(), self.extent, self.query.clone());
        let layout = move |columns| {
            let mut rows = draw(&cx, &items, extent, columns);
            if let Some(marked) = found.and_then(|index| search::matches(&rows, &query).into_iter().nth(index)) {
                search::highlight(&mut rows, &marked);
            }
            // The frame fills the window, so that its hints keep their place from turn to turn.
            rows.resize(rows.len().max(Frame::new(cx.painter().size()).inner().rows), Line::new());
            rows
        };
        let actions = [
            (turn > 0).then(|| (Key::LEFT, strings::previous_turn())),
            (turn + 1 < self.turns.len()).then(|| (Key::RIGHT, strings::next_turn())),
            Some((FIND, strings::find())),
            (!self.query.is_empty()).then(|| (NEXT_MATCH, strings::find_next())),
            Some((OPEN, strings::tool_output())),
            // The key that a cut card names.
            Some((Key::ctrl('o'), String::new())),
        ];
        let pager = Pager::new(format!("{} · {}", strings::turn(turn + 1, self.turns.len()), self.title), layout);
        let is_as_opened = self.query.is_empty() && self.extent == Extent::Compact;
        let pager = pager.dismissal(if is_as_opened { String::new() } else { dialogs::back() });
        self.pager = actions.into_iter().flatten().fold(pager, |pager, (key, label)| pager.action(key, label));
    }

    /// Lays the turn out afresh, at the same row.
    pub fn redraw(&mut self) {
        let top = self.pager.top();
        self.show(self.turn, self.found);
        self.pager.scroll_to(top);
    }
}
