//! Scrolls through rows that are too many for the screen.

use std::ops::Range;
use std::rc::Rc;

use super::{Frame, Hint, Laid, Layout, Response, Widget, dismisses};
use crate::keys::Key;
use crate::protocol::host::Size;
use crate::screen::Surface;
use crate::strings::widgets as strings;
use crate::text::Line;

/// What a pager shows. It is asked at every frame.
pub trait Pages: 'static {
    fn rows(&mut self, columns: usize) -> &[Line];

    /// For rows that come a slice at a time: lays out the next, and returns how many lines are left.
    fn advance(&mut self, _columns: usize) -> usize {
        0
    }

    /// One row for each of some of the lines that are left, to stand in until their turn comes.
    fn sketch(&self, _lines: Range<usize>) -> Vec<Line> {
        Vec::new()
    }
}

/// Its outcome is one of the keys added with [`Pager::action`].
pub struct Pager {
    pub title: String,
    content: Box<dyn Pages>,
    /// The number of rows last drawn.
    length: Option<usize>,
    follows: bool,
    actions: Vec<(Key, String)>,
    dismissal: String,
    /// May lie beyond the rows, while they are still being laid out.
    top: usize,
    page: usize,
}

impl Pager {
    pub fn new(title: String, layout: impl Fn(usize) -> Vec<Line> + 'static) -> Self {
        Pager::of(title, Rc::new(layout))
    }

    pub(super) fn of(title: String, layout: Layout) -> Self {
        Pager::showing(title, Box::new(Laid::new(layout)))
    }

    pub fn showing(title: String, content: Box<dyn Pages>) -> Self {
        Pager {
            title,
            content,
            length: None,
            follows: false,
            actions: Vec::new(),
            dismissal: strings::close(),
            top: 0,
            page: 1,
        }
    }

    /// For rows that grow. It keeps their end in view, except while the user has scrolled away from it.
    pub fn following(title: String, pages: impl Pages) -> Self {
        Pager { follows: true, ..Pager::showing(title, Box::new(pages)) }
    }

    /// An empty label keeps the key out of the hints.
    pub fn action(mut self, key: Key, label: String) -> Self {
        self.actions.push((key, label));
        self
    }

    /// What esc does, for the hints, where that is not closing. An empty label hides the hint.
    pub fn dismissal(mut self, label: String) -> Self {
        self.dismissal = label;
        self
    }

    /// The first row in view.
    pub fn top(&self) -> usize {
        self.top.min(self.length.map_or(usize::MAX, |length| length.saturating_sub(self.page)))
    }

    pub fn scroll_to(&mut self, row: usize) {
        self.top = row;
    }

    /// Shows newer content at the same place.
    pub fn set_layout(&mut self, layout: impl Fn(usize) -> Vec<Line> + 'static) {
        self.set_pages(Box::new(Laid::new(Rc::new(layout))));
    }

    pub fn set_pages(&mut self, pages: Box<dyn Pages>) {
        (self.content, self.length) = (pages, None);
    }
}

impl Widget for Pager {
    type Outcome = Key;

    fn key(&mut self, key: Key) -> Response<Key> {
        self.top = match key {
            _ if self.actions.iter().any(|action| action.0 == key) => return Response::Done(key),
            _ if dismisses(key) => return Response::Dismissed,
            Key::UP => self.top().saturating_sub(1),
            Key::DOWN => self.top().saturating_add(1),
            Key::PAGE_UP => self.top().saturating_sub(self.page),
            Key::PAGE_DOWN => self.top().saturating_add(self.page),
            Key::HOME => 0,
            Key::END => usize::MAX,
            _ => self.top,
        };
        Response::Pending
    }

    fn draw(&mut self, size: Size) -> Surface {
        let frame = Frame::new(size);
        if self.follows && self.length.is_none_or(|length| self.top() + self.page >= length) {
            self.top = usize::MAX;
        }
        self.page = frame.inner().rows;
        let columns = frame.inner().columns;
        let left = self.content.advance(columns);
        let rows = self.content.rows(columns);
        let (laid, length) = (rows.len(), rows.len() + left);
        let top = self.top.min(length.saturating_sub(self.page));
        let end = length.min(top + self.page);
        let mut shown = rows[top.min(laid)..end.min(laid)].to_vec();
        if end > laid {
            shown.extend(self.content.sketch(top.saturating_sub(laid)..end - laid));
        }
        (self.length, self.top) = (Some(length), if left == 0 { top } else { self.top });

        let mut hints = Vec::new();
        if length > self.page {
            hints.push(Hint::obvious(strings::scroll(top + 1, end, length)));
        }
        hints.extend(
            self.actions.iter().filter(|action| !action.1.is_empty()).map(|(key, label)| Hint::key(*key, label)),
        );
        if !self.dismissal.is_empty() {
            hints.push(Hint::key(Key::ESC, &self.dismissal));
        }
        frame.around(&self.title, &hints, shown.into())
    }
}
