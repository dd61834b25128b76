//! Scrolls through rows that are too many for the screen.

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
}

/// Its outcome is one of the keys added with [`Pager::action`].
pub struct Pager {
    pub title: String,
    content: Box<dyn Pages>,
    /// The number of rows last drawn.
    length: Option<usize>,
    follows: bool,
    actions: Vec<(Key, String)>,
    top: usize,
    page: usize,
}

impl Pager {
    pub fn new(title: String, layout: impl Fn(usize) -> Vec<Line> + 'static) -> Self {
        Pager::of(title, Rc::new(layout))
    }

    pub(super) fn of(title: String, layout: Layout) -> Self {
        let content = Box::new(Laid::new(layout));
        Pager { title, content, length: None, follows: false, actions: Vec::new(), top: 0, page: 1 }
    }

    /// For rows that grow. It keeps their end in view, except while the user has scrolled away from it.
    pub fn following(title: String, pages: impl Pages) -> Self {
        Pager { content: Box::new(pages), follows: true, ..Pager::new(title, |_| Vec::new()) }
    }

    /// An empty label keeps the key out of the hints.
    pub fn action(mut self, key: Key, label: String) -> Self {
        self.actions.push((key, label));
        self
    }

    /// The first row in view.
    pub fn top(&self) -> usize {
        self.top
    }

    pub fn scroll_to(&mut self, row: usize) {
        self.top = row;
    }

    /// Shows newer content at the same place.
    pub fn set_layout(&mut self, layout: impl Fn(usize) -> Vec<Line> + 'static) {
        (self.content, self.length) = (Box::new(Laid::new(Rc::new(layout))), None);
    }
}

impl Widget for Pager {
    type Outcome = Key;

    fn key(&mut self, key: Key) -> Response<Key> {
        self.top = match key {
            _ if self.actions.iter().any(|action| action.0 == key) => return Response::Done(key),
            _ if dismisses(key) => return Response::Dismissed,
            Key::UP => self.top.saturating_sub(1),
            Key::DOWN => self.top.saturating_add(1),
            Key::PAGE_UP => self.top.saturating_sub(self.page),
            Key::PAGE_DOWN => self.top.saturating_add(self.page),
            Key::HOME => 0,
            Key::END => usize::MAX,
            _ => self.top,
        };
        if let Some(length) = self.length {
            self.top = self.top.min(length.saturating_sub(self.page));
        }
        Response::Pending
    }

    fn draw(&mut self, size: Size) -> Surface {
        let frame = Frame::new(size);
        if self.follows && self.length.is_none_or(|length| self.top + self.page >= length) {
            self.top = usize::MAX;
        }
        self.page = frame.inner().rows;
        let rows = self.content.rows(frame.inner().columns);
        self.length = Some(rows.len());
        self.top = self.top.min(rows.len().saturating_sub(self.page));
        let end = rows.len().min(self.top + self.page);

        let mut hints = Vec::new();
        if rows.len() > self.page {
            hints.push(Hint::obvious(strings::scroll(self.top + 1, end, rows.len())));
        }
        hints.extend(
            self.actions.iter().filter(|action| !action.1.is_empty()).map(|(key, label)| Hint::key(*key, label)),
        );
        hints.push(Hint::key(Key::ESC, &strings::close()));
        frame.around(&self.title, &hints, rows[self.top..end].to_vec().into())
    }
}
