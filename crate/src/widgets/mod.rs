//! The parts that every overlay is made of: one frame, one picker, one text field and one pager.

mod field;
mod frame;
mod pager;
mod picker;
mod row;
mod text_dialog;

pub use field::Field;
pub use frame::{Frame, Hint};
pub use pager::{Pager, Pages};
pub use picker::{Content, List, Pick, Picker, Search};
pub use row::Row;
pub use text_dialog::TextDialog;

use crate::keys::Key;
use crate::protocol::Millis;
use crate::protocol::host::Size;
use crate::screen::Surface;
use crate::text::Line;

/// Rows for a given width.
pub type Layout = std::rc::Rc<dyn Fn(usize) -> Vec<Line>>;

pub enum Response<T> {
    Pending,
    Done(T),
    Dismissed,
}

/// Something that takes the keyboard until it has an outcome.
pub trait Widget: 'static {
    type Outcome;

    fn key(&mut self, key: Key) -> Response<Self::Outcome>;

    fn paste(&mut self, _text: &str) {}

    /// Whether typed characters mean anything here.
    fn takes_text(&self) -> bool {
        false
    }

    /// The text so far, if what is typed here must stay out of a recording.
    fn secret(&self) -> Option<String> {
        None
    }

    /// Must fit `size`.
    fn draw(&mut self, size: Size) -> Surface;
}

fn dismisses(key: Key) -> bool {
    key == Key::ESC || key == Key::ctrl('c')
}

/// How often a spinner moves.
pub const HEARTBEAT: Millis = 120;

pub fn spinner(now: Millis) -> char {
    const ARCS: [char; 6] = ['◜', '◠', '◝', '◞', '◡', '◟'];
    ARCS[(now / HEARTBEAT % ARCS.len() as u64) as usize]
}

/// A layout and its rows at the width last asked for.
struct Laid {
    layout: Layout,
    columns: Option<usize>,
    rows: Vec<Line>,
}

impl Laid {
    fn new(layout: Layout) -> Self {
        Laid { layout, columns: None, rows: Vec::new() }
    }
}

impl Pages for Laid {
    fn rows(&mut self, columns: usize) -> &[Line] {
        if self.columns.replace(columns) != Some(columns) {
            self.rows = (self.layout)(columns);
        }
        &self.rows
    }
}
