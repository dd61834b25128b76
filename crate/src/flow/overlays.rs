//! The stack of overlays, and the handle through which a flow owns one.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use super::{Cx, Outcome, Stop, race};
use crate::keys::Key;
use crate::protocol::Millis;
use crate::protocol::host::Size;
use crate::screen::Surface;
use crate::widgets::{Content, Pick, Picker, Response, Widget};

/// A dialog that opens by itself stays hidden until typing has paused for this long.
const TYPING_PAUSE: Millis = 500;
/// Characters typed this soon after such a dialog appears were meant for the draft.
const REACTION_TIME: Millis = 400;

pub trait Layer {
    fn key(&mut self, key: Key);
    fn paste(&mut self, text: &str);
    fn dismiss(&mut self);
    fn takes_text(&self) -> bool;
    fn secret(&self) -> Option<String>;
    fn draw(&mut self, size: Size) -> Surface;
}

struct Mounted<W: Widget> {
    widget: W,
    outcomes: Vec<Outcome<W::Outcome>>,
}

impl<W: Widget> Layer for Mounted<W> {
    fn key(&mut self, key: Key) {
        match self.widget.key(key) {
            Response::Pending => {}
            Response::Done(outcome) => self.outcomes.push(Ok(outcome)),
            Response::Dismissed => self.outcomes.push(Err(Stop::Dismissed)),
        }
    }

    fn paste(&mut self, text: &str) {
        self.widget.paste(text);
    }

    fn dismiss(&mut self) {
        self.outcomes.push(Err(Stop::Dismissed));
    }

    fn takes_text(&self) -> bool {
        self.widget.takes_text()
    }

    fn secret(&self) -> Option<String> {
        self.widget.secret()
    }

    fn draw(&mut self, size: Size) -> Surface {
        self.widget.draw(size)
    }
}

type SharedLayer = Rc<RefCell<dyn Layer>>;

#[derive(Default)]
pub struct Overlays {
    /// Opened by the user. They cover the unprompted ones.
    stack: Vec<SharedLayer>,
    unprompted: Vec<SharedLayer>,
    /// When the first unprompted dialog was drawn, if it is showing.
    shown_at: Option<Millis>,
    /// When a key last went anywhere else.
    typed_at: Millis,
    /// An unprompted dialog has closed since the last frame.
    closed: bool,
}

impl Overlays {
    pub fn is_showing(&self) -> bool {
        !self.stack.is_empty() || self.shown_at.is_some()
    }

    pub fn any(&self) -> Option<SharedLayer> {
        self.stack.last().or(self.unprompted.first()).cloned()
    }

    /// The overlay to draw now.
    pub fn show(&mut self, cx: &Cx) -> Option<SharedLayer> {
        // The key that closed one dialog, pressed twice, must not answer the next.
        if std::mem::take(&mut self.closed) && self.unprompted.is_empty() {
            self.typed_at = cx.now();
        }
        if let Some(top) = self.stack.last() {
            self.shown_at = None;
            return Some(top.clone());
        }
        let dialog = self.unprompted.first()?;
        if cx.now() < self.typed_at + TYPING_PAUSE {
            cx.wake_at(self.typed_at + TYPING_PAUSE);
            return None;
        }
        self.shown_at.get_or_insert(cx.now());
        Some(dialog.clone())
    }

    /// The overlay that gets a key, or none if it belongs to the draft.
    pub fn for_key(&mut self, cx: &Cx, key: Key) -> Option<SharedLayer> {
        let edits = key.typed().is_some_and(|c| c != ' ') || key == Key::BACKSPACE;
        let drafting = !cx.draft().editor.is_empty();
        self.route(cx.now(), |dialog, shown_for| match edits {
            true => dialog.takes_text() && !drafting && shown_for >= REACTION_TIME,
            false => !drafting || shown_for >= REACTION_TIME && key.typed().is_none(),
        })
    }

    pub fn for_paste(&mut self, cx: &Cx) -> Option<SharedLayer> {
        self.route(cx.now(), |dialog, _| dialog.takes_text())
    }

    fn remove(&mut self, this: SharedLayer) {
        if self.unprompted.first().is_some_and(|layer| Rc::ptr_eq(layer, &this)) {
            self.closed = self.shown_at.take().is_some();
        }
        self.stack.retain(|layer| !Rc::ptr_eq(layer, &this));
        self.unprompted.retain(|layer| !Rc::ptr_eq(layer, &this));
    }

    fn route(&mut self, now: Millis, meant_for: impl Fn(&dyn Layer, Millis) -> bool) -> Option<SharedLayer> {
        if let (None, Some(dialog), Some(shown_at)) = (self.stack.last(), self.unprompted.first(), self.shown_at)
            && meant_for(&*dialog.borrow(), now.saturating_sub(shown_at))
        {
            return Some(dialog.clone());
        }
        (self.typed_at, self.shown_at) = (now, None);
        self.stack.last().cloned()
    }
}

/// An overlay that stays on the screen for as long as this lives.
pub struct Open<W: Widget> {
    cx: Cx,
    mounted: Rc<RefCell<Mounted<W>>>,
}

impl<W: Widget> Open<W> {
    pub fn widget(&self) -> RefMut<'_, W> {
        RefMut::map(self.mounted.borrow_mut(), |mounted| &mut mounted.widget)
    }

    pub fn next(&self) -> impl Future<Output = Outcome<W::Outcome>> {
        self.cx.until(|| {
            let outcomes = &mut self.mounted.borrow_mut().outcomes;
            (!outcomes.is_empty()).then(|| outcomes.remove(0))
        })
    }

    /// Runs `work` with the overlay showing. Dismissing it abandons the work; other outcomes are ignored meanwhile.
    pub fn during<T>(&self, work: impl Future<Output = Outcome<T>>) -> impl Future<Output = Outcome<T>> {
        self.cx.unless(|| self.was_dismissed(), work)
    }

    fn was_dismissed(&self) -> bool {
        std::mem::take(&mut self.mounted.borrow_mut().outcomes).iter().any(Result::is_err)
    }

    /// Waits for the next outcome while `upkeep` keeps the overlay current.
    pub async fn next_while(&self, upkeep: impl Future<Output = Outcome>) -> Outcome<W::Outcome> {
        let upkeep = async {
            upkeep.await?;
            std::future::pending().await
        };
        race(self.next(), upkeep).await
    }
}

impl<T: Clone + 'static> Open<Picker<T>> {
    /// Fills the picker, or shows in it why that failed.
    pub async fn load(&self, items: impl Future<Output = Outcome<Vec<T>>>) -> Outcome {
        match self.during(items).await {
            Ok(items) => self.widget().set_items(items),
            Err(Stop::Dismissed) => return Err(Stop::Dismissed),
            Err(failure) => self.widget().content = Content::Failed(failure.cause()),
        }
        Ok(())
    }

    /// For a picker without actions.
    pub async fn chosen(&self) -> Outcome<T> {
        loop {
            if let Pick::Chosen(item) = self.next().await? {
                return Ok(item);
            }
        }
    }
}

impl<W: Widget> Drop for Open<W> {
    fn drop(&mut self) {
        self.cx.overlays().remove(self.mounted.clone());
    }
}

impl Cx {
    /// Opens an overlay that the user asked for.
    pub fn open<W: Widget>(&self, widget: W) -> Open<W> {
        let open = self.mount(widget);
        self.overlays().stack.push(open.mounted.clone());
        open
    }

    /// Opens a dialog that the user did not ask for, and so must not take keys meant for something else.
    pub fn open_unprompted<W: Widget>(&self, widget: W) -> Open<W> {
        let open = self.mount(widget);
        self.overlays().unprompted.push(open.mounted.clone());
        open
    }

    pub async fn pick<T: Clone + 'static>(&self, picker: Picker<T>) -> Outcome<T> {
        self.open(picker).chosen().await
    }

    fn mount<W: Widget>(&self, widget: W) -> Open<W> {
        Open { cx: self.clone(), mounted: Rc::new(RefCell::new(Mounted { widget, outcomes: Vec::new() })) }
    }
}
