//! Chooses from a list. This is the typed way to set one up.

mod chooser;
mod items;
mod list;

use std::ops::{Deref, DerefMut};

use self::chooser::Chooser;
pub use self::chooser::{Content, Search};
use self::items::{Items, Typed};
pub use self::list::List;
use super::{Response, Row, Widget};
use crate::keys::Key;
use crate::protocol::host::Size;
use crate::screen::Surface;
use crate::text::{Line, Role, paragraph};

pub enum Pick<T> {
    Chosen(T),
    /// A key added with [`Picker::action`], and the item selected at the time.
    Action(Key, Option<T>),
}

pub struct Picker<T> {
    chooser: Box<Chooser<Typed<T>>>,
}

impl<T: Clone + 'static> Picker<T> {
    pub fn new(title: String, present: impl Fn(&T) -> Row + 'static) -> Self {
        Picker::with_query(title, move |item, _| present(item))
    }

    /// For rows that show where the query matched.
    pub fn with_query(title: String, present: impl Fn(&T, &str) -> Row + 'static) -> Self {
        Picker { chooser: Box::new(Chooser::new(title, List::new(Box::new(present)))) }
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
        self.chooser.list.items.filter = Some(Box::new(filter));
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
        self.chooser.list.items.preview = Some(Box::new(layout));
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
        self.chooser.list.set_items(items);
        self.take_in_items();
    }

    pub fn select(&mut self, wanted: impl Fn(&T) -> bool) {
        self.chooser.list.select(wanted);
    }

    pub fn selected(&self) -> Option<&T> {
        self.chooser.list.selected()
    }
}

impl<T: 'static> Deref for Picker<T> {
    type Target = Chooser<dyn Items>;

    fn deref(&self) -> &Self::Target {
        &*self.chooser
    }
}

impl<T: 'static> DerefMut for Picker<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.chooser
    }
}

impl<T: Clone + 'static> Widget for Picker<T> {
    type Outcome = Pick<T>;

    fn key(&mut self, key: Key) -> Response<Pick<T>> {
        match Chooser::key(self, key) {
            Response::Done(Some(action)) => Response::Done(Pick::Action(action, self.selected().cloned())),
            Response::Done(None) => {
                self.selected().cloned().map(Pick::Chosen).map_or(Response::Pending, Response::Done)
            }
            Response::Pending => Response::Pending,
            Response::Dismissed => Response::Dismissed,
        }
    }

    fn paste(&mut self, text: &str) {
        Chooser::paste(self, text);
    }

    fn takes_text(&self) -> bool {
        Chooser::takes_text(self)
    }

    fn draw(&mut self, size: Size) -> Surface {
        Chooser::draw(self, size)
    }
}
