//! Chooses from a list: the query, the keys, and the loading, empty and failed states.

mod list;

use std::rc::Rc;

pub use self::list::List;
use super::{Field, Frame, Hint, Laid, Pager, Pages, Response, Row, Widget, dismisses};
use crate::keys::Key;
use crate::protocol::host::Size;
use crate::screen::Surface;
use crate::strings::widgets as strings;
use crate::text::{Line, Role, paragraph};

/// A longer list scrolls, so that the conversation above it stays in view.
const MAX_LIST_ROWS: usize = 14;
const READ_ALL: Key = Key::ctrl('o');

pub enum Pick<T> {
    Chosen(T),
    /// A key added with [`Picker::action`], and the item selected at the time.
    Action(Key, Option<T>),
}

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

type Preview<T> = Box<dyn Fn(&T, usize) -> Vec<Line>>;

pub struct Picker<T> {
    pub title: String,
    pub content: Content,
    /// Stands in place of the count of matches.
    pub counter: Option<String>,
    /// One line under the list, such as the result of the latest action.
    pub message: Line,
    list: List<T>,
    query: Field,
    search: Search,
    searching: bool,
    intro: Option<Laid>,
    /// The whole intro, opened because it did not fit.
    reader: Option<Pager>,
    intro_clipped: bool,
    max_intro_rows: usize,
    preview: Option<Preview<T>>,
    confirm: String,
    dismissal: String,
    actions: Vec<(Key, String)>,
    wary: Option<Box<dyn Fn() -> bool>>,
    counts_in_title: bool,
    escape_clears: bool,
}

impl<T: Clone + 'static> Picker<T> {
    pub fn new(title: String, present: impl Fn(&T) -> Row + 'static) -> Self {
        Picker::with_query(title, move |item, _| present(item))
    }

    /// For rows that show where the query matched.
    pub fn with_query(title: String, present: impl Fn(&T, &str) -> Row + 'static) -> Self {
        Picker {
            title,
            content: Content::Loading(strings::loading()),
            counter: None,
            message: Line::new(),
            list: List::new(Box::new(present)),
            query: Field::default(),
            search: Search::WhenLong,
            searching: false,
            intro: None,
            reader: None,
            intro_clipped: false,
            max_intro_rows: usize::MAX,
            preview: None,
            confirm: strings::confirm(),
            dismissal: strings::close(),
            actions: Vec::new(),
            wary: None,
            counts_in_title: false,
            escape_clears: true,
        }
    }

    pub fn items(mut self, items: Vec<T>) -> Self {
        self.set_items(items);
        self
    }

    pub fn search(mut self, search: Search) -> Self {
        (self.search, self.searching) = (search, search == Search::Always);
        self
    }

    /// Replaces the usual rule, that every word of the query occurs in the label or the id.
    pub fn filter(mut self, filter: impl Fn(&[T], &str) -> Vec<usize> + 'static) -> Self {
        self.list.filter = Some(Box::new(filter));
        self
    }

    /// Rows above the list. If they do not fit, ctrl-o opens them in the pager.
    pub fn intro(mut self, layout: impl Fn(usize) -> Vec<Line> + 'static) -> Self {
        self.set_intro(layout);
        self
    }

    /// Clips the intro even where the screen has room for more.
    pub fn intro_at_most(mut self, rows: usize) -> Self {
        self.max_intro_rows = rows;
        self
    }

    /// Rows about the selected item, under the list where there is room.
    pub fn preview(mut self, layout: impl Fn(&T, usize) -> Vec<Line> + 'static) -> Self {
        self.preview = Some(Box::new(layout));
        self
    }

    /// What enter does, for the hints. An empty label hides the hint.
    pub fn confirm(mut self, label: String) -> Self {
        self.confirm = label;
        self
    }

    /// What esc does, for the hints, where that is more than closing.
    pub fn dismissal(mut self, label: String) -> Self {
        self.dismissal = label;
        self
    }

    /// An empty label keeps the key out of the hints.
    pub fn action(mut self, key: Key, label: String) -> Self {
        self.actions.push((key, label));
        self
    }

    pub fn selecting(mut self, wanted: impl Fn(&T) -> bool) -> Self {
        self.select(wanted);
        self
    }

    /// While `condition` holds, nothing is selected until the user moves to a row.
    pub fn unselected_while(mut self, condition: impl Fn() -> bool + 'static) -> Self {
        self.wary = Some(Box::new(condition));
        self
    }

    /// A plain question above the list.
    pub fn question(self, text: String) -> Self {
        self.intro(move |columns| paragraph(&text, Role::Text, columns))
    }

    /// Adds the selection's place to the title: `History 2/3`.
    pub fn counting_in_title(mut self) -> Self {
        (self.counts_in_title, self.counter) = (true, Some(String::new()));
        self
    }

    /// Makes esc close the picker without clearing the query first.
    pub fn closing_at_once(mut self) -> Self {
        self.escape_clears = false;
        self
    }

    /// The selection stays on the row with the same id.
    pub fn set_items(&mut self, items: Vec<T>) {
        self.searching |= self.search == Search::WhenLong && items.len() > MAX_LIST_ROWS;
        self.list.set_items(items);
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

    pub fn select(&mut self, wanted: impl Fn(&T) -> bool) {
        self.list.select(wanted);
    }

    pub fn selected(&self) -> Option<&T> {
        self.list.selected()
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
            None if self.query.is_empty() => String::new(),
            None => strings::matches(self.list.matches(), self.list.items.len()),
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
            Content::Ready(_) if !self.list.items.is_empty() => (strings::no_match(), Role::Muted),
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
}

impl<T: Clone + 'static> Widget for Picker<T> {
    type Outcome = Pick<T>;

    fn key(&mut self, key: Key) -> Response<Pick<T>> {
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
            return Response::Done(Pick::Action(key, self.selected().cloned()));
        }
        let at = self.list.position().unwrap_or(0);
        let slash_search = self.search == Search::OnSlash;
        match key {
            Key::ENTER if slash_search && self.searching => self.searching = false,
            Key::ENTER => {
                return self.selected().cloned().map_or(Response::Pending, |item| Response::Done(Pick::Chosen(item)));
            }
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

    fn paste(&mut self, text: &str) {
        if self.takes_text() {
            self.query.paste(text);
            self.list.set_query(self.query.text());
        }
    }

    fn takes_text(&self) -> bool {
        self.searching && self.reader.is_none()
    }

    fn draw(&mut self, size: Size) -> Surface {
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
        let has_query = take(usize::from(self.searching || !self.query.is_empty()), 1) > 0;
        let has_message = take(usize::from(!self.message.is_empty()), 1) > 0;
        let has_intro = usize::from(self.intro.is_some());
        let wanted = self.list.matches().clamp(1, 6) + self.list.notes(columns).len().min(2);
        let least = take(1, 0) + take(wanted - 1, has_intro);
        let intro = self.intro_rows(columns, room.min(self.max_intro_rows));
        room -= intro.len();
        let mut preview =
            self.preview.as_ref().zip(self.selected()).map(|(layout, item)| layout(item, columns)).unwrap_or_default();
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
