//! What a picker does whatever its items: the query, the keys, and the loading, empty and failed states.

use std::rc::Rc;

use super::super::{Field, Frame, Hint, Laid, Pager, Pages, Response, Widget, dismisses};
use super::items::Items;
use super::list::ListOf;
use crate::keys::Key;
use crate::protocol::host::Size;
use crate::screen::Surface;
use crate::strings::widgets as strings;
use crate::text::{Line, Role, paragraph};

/// A longer list scrolls, so that the conversation above it stays in view.
const MAX_LIST_ROWS: usize = 14;
const READ_ALL: Key = Key::ctrl('o');

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    Never,
    /// Once there are more items than fit.
    WhenLong,
    Always,
    /// After `/`, which leaves plain letters free for actions.
    OnSlash,
}

pub enum Content {
    Loading(String),
    /// With what to say when there are no items.
    Ready(String),
    Failed(String),
}

pub struct Chooser<I: ?Sized> {
    pub title: String,
    pub content: Content,
    /// Stands in place of the count of matches.
    pub counter: Option<String>,
    /// One line under the list, such as the result of the latest action.
    pub message: Line,
    query: Field,
    pub(super) search: Search,
    pub(super) searching: bool,
    intro: Option<Laid>,
    /// The whole intro, opened because it did not fit.
    reader: Option<Pager>,
    intro_clipped: bool,
    pub(super) max_intro_rows: usize,
    pub(super) confirm: String,
    pub(super) dismissal: String,
    pub(super) actions: Vec<(Key, String)>,
    pub(super) wary: Option<Box<dyn Fn() -> bool>>,
    pub(super) counts_in_title: bool,
    pub(super) escape_clears: bool,
    pub(super) list: ListOf<I>,
}

impl<I> Chooser<I> {
    pub(super) fn new(title: String, list: ListOf<I>) -> Self {
        Chooser {
            title,
            content: Content::Loading(strings::loading()),
            counter: None,
            message: Line::new(),
            list,
            query: Field::default(),
            search: Search::WhenLong,
            searching: false,
            intro: None,
            reader: None,
            intro_clipped: false,
            max_intro_rows: usize::MAX,
            confirm: strings::confirm(),
            dismissal: strings::close(),
            actions: Vec::new(),
            wary: None,
            counts_in_title: false,
            escape_clears: true,
        }
    }
}

impl Chooser<dyn Items> {
    pub(super) fn take_in_items(&mut self) {
        self.searching |= self.search == Search::WhenLong && self.list.total() > MAX_LIST_ROWS;
        if !matches!(self.content, Content::Ready(_)) {
            self.content = Content::Ready(strings::nothing());
        }
    }

    pub fn set_intro(&mut self, layout: impl Fn(usize) -> Vec<Line> + 'static) {
        self.intro = Some(Laid::new(Rc::new(layout)));
    }

    pub fn set_actions(&mut self, actions: Vec<(Key, String)>) {
        self.actions = actions;
    }

    pub fn set_query(&mut self, query: &str) {
        self.query.set_text(query);
        self.list.set_query(query.to_owned());
    }

    pub fn query(&self) -> String {
        self.query.text()
    }

    pub fn select_next(&mut self) {
        self.list.next();
    }

    fn heed_wariness(&mut self) {
        match self.wary.as_ref().map(|wary| wary()) {
            Some(true) => self.list.deselect(),
            Some(false) if self.list.position().is_none() => self.list.jump(0),
            _ => {}
        }
    }

    fn shown_title(&self) -> String {
        match self.list.position().filter(|_| self.counts_in_title) {
            Some(at) => format!("{} {}/{}", self.title, at + 1, self.list.matches()),
            None => self.title.clone(),
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![Hint::obvious(strings::move_keys())];
        match self.search {
            // Letters go to the query until enter is pressed, so the actions are not on offer.
            Search::OnSlash if self.searching => {
                hints.extend([Hint::key(Key::ENTER, &strings::done()), Hint::key(Key::ESC, &strings::clear())]);
                return hints;
            }
            _ if self.searching => hints.push(Hint::obvious(strings::type_to_filter())),
            Search::OnSlash => hints.push(Hint::key(Key::char('/'), &strings::search())),
            _ => {}
        }
        let leave =
            if self.escape_clears && !self.query.is_empty() { strings::clear() } else { self.dismissal.clone() };
        let own = [(Key::ENTER, self.confirm.clone()), (Key::ESC, leave)];
        let labelled = self.actions.iter().chain(&own).filter(|(_, label)| !label.is_empty());
        hints.extend(labelled.map(|(key, label)| Hint::key(*key, label)));
        hints
    }

    fn query_row(&mut self, columns: usize) -> Surface {
        let counter = match &self.counter {
            Some(counter) => counter.clone(),
            None if self.query.is_empty() && self.search == Search::OnSlash && self.list.total() > 1 => {
                strings::rows(self.list.total())
            }
            None if self.query.is_empty() => String::new(),
            None => strings::matches(self.list.matches(), self.list.total()),
        };
        let counter = Some(Line::styled(counter, Role::Muted))
            .filter(|counter| counter.width() < columns / 2)
            .unwrap_or_default();
        let room = columns - counter.width();
        let mut query = self
            .query
            .draw(Size { columns: room.saturating_sub(3), rows: 1 })
            .indented(&Line::styled("⌕ ", Role::Accent));
        query.rows = query.rows.into_iter().map(|row| row.padded(room).then(&counter)).collect();
        query.caret = query.caret.filter(|_| self.searching);
        query
    }

    fn list_rows(&mut self, columns: usize, height: usize) -> Vec<Line> {
        let (text, role) = match &self.content {
            Content::Failed(cause) => (cause.clone(), Role::Error),
            _ if self.list.matches() > 0 => return self.list.lines(columns, height),
            Content::Ready(_) if self.list.total() > 0 => (strings::no_match(), Role::Muted),
            Content::Loading(text) | Content::Ready(text) => (text.clone(), Role::Muted),
        };
        paragraph(&text, role, columns).into_iter().take(height).collect()
    }

    fn intro_rows(&mut self, columns: usize, height: usize) -> Vec<Line> {
        let rows = self.intro.as_mut().map(|intro| intro.rows(columns)).unwrap_or_default();
        self.intro_clipped = rows.len() > height;
        let mut shown = rows[..rows.len().min(height)].to_vec();
        match shown.last_mut() {
            Some(last) if self.intro_clipped => {
                *last = Line::styled(strings::more_rows(rows.len() - height + 1), Role::Warning)
            }
            Some(_) if rows.len() < height => shown.push(Line::new()),
            _ => {}
        }
        shown
    }

    /// Done with an action's key, or with none for the confirmation.
    pub(super) fn key(&mut self, key: Key) -> Response<Option<Key>> {
        if let Some(reader) = &mut self.reader {
            if !matches!(reader.key(key), Response::Pending) {
                self.reader = None;
            }
            return Response::Pending;
        }
        self.heed_wariness();
        self.wary.take_if(|_| [Key::UP, Key::DOWN, Key::HOME, Key::END].contains(&key));
        let typing = self.searching && key.typed().is_some();
        if !typing && self.actions.iter().any(|action| action.0 == key) {
            return Response::Done(Some(key));
        }
        let at = self.list.position().unwrap_or(0);
        let slash_search = self.search == Search::OnSlash;
        match key {
            Key::ENTER if slash_search && self.searching => self.searching = false,
            Key::ENTER => return Response::Done(None),
            Key::ESC if self.escape_clears && !self.query.is_empty() || slash_search && self.searching => {
                self.searching &= !slash_search;
                self.set_query("");
            }
            _ if dismisses(key) => return Response::Dismissed,
            Key::UP => self.list.previous(),
            Key::DOWN => self.list.next(),
            Key::HOME => self.list.jump(0),
            Key::END => self.list.jump(usize::MAX),
            Key::PAGE_UP => self.list.jump(at.saturating_sub(MAX_LIST_ROWS)),
            Key::PAGE_DOWN => self.list.jump(at + MAX_LIST_ROWS),
            READ_ALL if self.intro_clipped => {
                let pager =
                    |intro: &Laid| Pager::of(self.title.clone(), intro.layout.clone()).action(READ_ALL, String::new());
                self.reader = self.intro.as_ref().map(pager);
            }
            _ if self.searching => {
                self.query.key(key);
                self.list.set_query(self.query.text());
            }
            _ => self.searching = slash_search && key == Key::char('/'),
        }
        Response::Pending
    }

    pub(super) fn paste(&mut self, text: &str) {
        if self.takes_text() {
            self.query.paste(text);
            self.list.set_query(self.query.text());
        }
    }

    pub(super) fn takes_text(&self) -> bool {
        self.searching && self.reader.is_none()
    }

    pub(super) fn draw(&mut self, size: Size) -> Surface {
        if let Some(reader) = &mut self.reader {
            return reader.draw(size);
        }
        self.heed_wariness();
        let frame = Frame::new(size);
        let Size { columns, rows: mut room } = frame.inner();
        let mut take = |wanted: usize, spared: usize| {
            let given = wanted.min(room.saturating_sub(spared));
            room -= given;
            given
        };
        let has_query = match self.searching || !self.query.is_empty() {
            true => take(1, 1) > 0,
            false => take(usize::from(self.search == Search::OnSlash), MAX_LIST_ROWS) > 0,
        };
        let has_message = take(usize::from(!self.message.is_empty()), 1) > 0;
        let has_intro = usize::from(self.intro.is_some());
        let wanted = self.list.matches().clamp(1, 6) + self.list.notes(columns).len().min(2);
        let least = take(1, 0) + take(wanted - 1, has_intro);
        let intro = self.intro_rows(columns, room.min(self.max_intro_rows));
        room -= intro.len();
        let mut preview = self.list.preview(columns);
        preview.truncate(room.saturating_sub(1));
        if !preview.is_empty() {
            preview.insert(0, Line::new());
        }

        let mut body = Surface::from(intro);
        if has_query {
            body.append(self.query_row(columns));
        }
        body.rows.extend(self.list_rows(columns, (least + room - preview.len()).min(MAX_LIST_ROWS)));
        body.rows.extend(preview);
        body.rows.extend(has_message.then(|| self.message.clone()));
        frame.around(&self.shown_title(), &self.hints(), body)
    }
}
