//! `@` completes the path of a file in the conversation's folder.

mod search;
mod token;

use std::rc::Rc;

use self::search::Search;
use self::token::Token;
use super::suggestions::{LIST_KEYS, list_rows};
use crate::editor::{Edit, Intent};
use crate::flow::{Cx, Feature, Outcome, Registry, Shared};
use crate::keys::Key;
use crate::protocol::Millis;
use crate::protocol::host::Size;
use crate::protocol::link::FromBridge;
use crate::protocol::writing::ListFiles;
use crate::strings::{composer, writing as strings};
use crate::text::{Line, path::last_part};
use crate::widgets::{List, Row};

/// A mention that begins later than this after the folder was read has it read again.
const LISTING_LIFE: Millis = 2000;

pub fn install(_: &Cx, registry: &mut Registry) {
    let list = List::new(Box::new(|path: &String, _| row(path)));
    registry.feature(Mentions { listing: Rc::default(), list, token: None, dismissed: None, moved: false });
    registry.shortcut(Key::char('@'), strings::mention_key, |cx| cx.draft().editor.apply(Edit::Insert('@')));
}

/// The name comes first, since a long path is cut at its end.
fn row(path: &str) -> Row {
    let (folder, name) = path.split_at(path.trim_end_matches(['/', '\\']).len().saturating_sub(last_part(path).len()));
    Row::new(name).id(path).detail(folder)
}

#[derive(Default)]
struct Listing {
    search: Option<Search>,
    /// The search has only some of the paths so far.
    is_partial: bool,
    /// What to say in place of the usual hint.
    caveat: Option<String>,
    fresh_until: Millis,
}

struct Mentions {
    listing: Shared<Listing>,
    list: List<String>,
    /// The mention that the list is for.
    token: Option<Token>,
    /// Where the mention that esc closed begins.
    dismissed: Option<usize>,
    /// The user chose a row, which then stays selected as better matches turn up.
    moved: bool,
}

impl Mentions {
    fn open_token(&mut self, cx: &Cx) -> Option<Token> {
        let draft = cx.draft();
        let token = Token::at_cursor(&draft.editor).filter(|_| draft.editor.intent() == Intent::Message);
        self.dismissed.take_if(|start| token.as_ref().is_none_or(|token| token.range.start != *start));
        // A recalled line opens no list, or the arrows could not walk on through history.
        token.filter(|_| self.dismissed.is_none() && !draft.shows_recalled_line())
    }

    /// Takes the search one slice further.
    fn refresh(&mut self, cx: &Cx) {
        let token = self.open_token(cx);
        let before = std::mem::replace(&mut self.token, token);
        let Some(token) = &self.token else { return };
        let listing = &mut *self.listing.borrow_mut();
        if before.is_none() && cx.now() >= listing.fresh_until {
            listing.fresh_until = Millis::MAX;
            cx.spawn(load(cx.clone(), self.listing.clone()));
        }
        let results = listing.search.as_mut().map(|search| {
            search.advance(&token.query);
            if !search.is_done() {
                cx.wake_at(cx.now() + 1);
            }
            search.results()
        });
        self.list.set_items(results.unwrap_or_default());
        self.moved &= before == self.token;
        if !self.moved {
            self.list.jump(0);
        }
    }

    fn is_searching(&self) -> bool {
        let listing = self.listing.borrow();
        listing.search.as_ref().map_or(listing.caveat.is_none(), |search| listing.is_partial || !search.is_done())
    }
}

async fn load(cx: Cx, listing: Shared<Listing>) -> Outcome {
    cx.ready().await;
    let outcome = read_folder(&cx, &listing).await;
    let listing = &mut *listing.borrow_mut();
    (listing.is_partial, listing.fresh_until) = (false, cx.now() + LISTING_LIFE);
    listing.caveat = outcome.unwrap_or_else(|failure| {
        listing.search = None;
        Some(failure.cause())
    });
    Ok(())
}

/// Returns the caveat. A first listing is searched as it arrives; an earlier one stays until the new one is whole.
async fn read_folder(cx: &Cx, shown: &Shared<Listing>) -> Outcome<Option<String>> {
    let filling = if shown.borrow().search.is_none() { shown.clone() } else { Shared::default() };
    let (mut start, mut count) = (0, 0);
    loop {
        let reply = cx.call(ListFiles { start }).await?;
        let mut listing = filling.borrow_mut();
        listing.is_partial = true;
        let search = listing.search.get_or_insert_with(Search::new);
        for path in reply.paths.split_terminator('\n').filter(|path| token::can_spell(path)) {
            search.add(path);
            count += 1;
        }
        let Some(next) = reply.next else {
            let search = listing.search.take();
            drop(listing);
            shown.borrow_mut().search = search;
            return Ok(reply.truncated.then(|| strings::files_truncated(count)));
        };
        start = next;
    }
}

impl Feature for Mentions {
    fn receive(&mut self, _: &Cx, message: &FromBridge) {
        if let FromBridge::Opened(_) = message {
            (self.listing, self.token) = Default::default();
        }
    }

    fn key(&mut self, cx: &Cx, key: Key) -> bool {
        if !LIST_KEYS.contains(&key) {
            return false;
        }
        // What is accepted is what was last shown, unless keys came faster than frames.
        if self.open_token(cx) != self.token {
            self.refresh(cx);
        }
        let Some(Token { range, .. }) = self.token.clone() else { return false };
        match (key, self.list.selected()) {
            (Key::ESC, chosen) if chosen.is_some() || self.is_searching() => self.dismissed = Some(range.start),
            (_, None) => return false,
            (Key::UP, _) => self.list.previous(),
            (Key::DOWN, _) => self.list.next(),
            (_, Some(path)) => {
                let editor = &mut cx.draft().editor;
                let mention = token::spell(path);
                if key == Key::ENTER && editor.slice(range.clone()) == mention {
                    return false;
                }
                // Harness finds a mention only after a space.
                let before = editor.slice(range.start.saturating_sub(1)..range.start);
                let lead = if before.ends_with(|c: char| !c.is_whitespace()) { " " } else { "" };
                let (trail, end) = match path.ends_with('/') {
                    true => ("", range.end),
                    false => (" ", range.end + usize::from(editor.slice(range.end..range.end + 1) == " ")),
                };
                editor.replace(range.start..end, &format!("{lead}{mention}{trail}"));
            }
        }
        self.moved = key == Key::UP || key == Key::DOWN;
        true
    }

    fn below(&mut self, cx: &Cx, room: Size) -> Vec<Line> {
        self.refresh(cx);
        let hint = match self.listing.borrow().caveat.clone() {
            _ if self.token.is_none() => return Vec::new(),
            _ if self.is_searching() => strings::searching_files(),
            Some(caveat) => caveat,
            None if self.list.matches() == 0 => strings::no_file_matches(),
            None => composer::suggestion_keys(),
        };
        list_rows(&mut self.list, &hint, room)
    }
}
