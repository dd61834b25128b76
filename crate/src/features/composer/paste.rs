//! A large paste is one chip in the draft, until it is expanded.

use std::ops::Range;

use crate::editor::{Chip, ChipKind, Editor, Intent};
use crate::flow::{Cx, Feature, Registry};
use crate::keys::Key;
use crate::strings::writing as strings;
use crate::text::quantity;

const EXPAND: Key = Key::ctrl('x');
const MAX_UNFOLDED_LINES: usize = 10;
const MAX_UNFOLDED_CHARS: usize = 1000;

pub(super) fn install(registry: &mut Registry) {
    registry.feature(Folding);
    registry.shortcut(EXPAND, strings::expand_key, |cx| expand(&mut cx.draft().editor));
}

struct Folding;

impl Feature for Folding {
    fn paste(&mut self, cx: &Cx, text: &str) -> bool {
        let editor = &mut cx.draft().editor;
        let lines = memchr::memchr_iter(b'\n', text.as_bytes()).count() + usize::from(!text.ends_with('\n'));
        let label = match text.chars().count() {
            // What is about to run must be seen.
            _ if editor.intent() == Intent::Shell => return false,
            _ if lines > MAX_UNFOLDED_LINES => strings::pasted_lines(lines),
            chars if chars > MAX_UNFOLDED_CHARS => strings::pasted_characters(&quantity::count(chars as u64)),
            _ => return false,
        };
        editor.place(editor.cursor()..editor.cursor(), Chip { kind: ChipKind::Paste, label, text: text.into() });
        cx.flash(strings::expand_hint());
        true
    }
}

/// Expands the paste nearest to the cursor.
fn expand(editor: &mut Editor) {
    let distance =
        |range: &Range<usize>| range.start.abs_diff(editor.cursor()).min(range.end.abs_diff(editor.cursor()));
    let pastes = editor.chips().filter(|(_, chip)| chip.kind == ChipKind::Paste);
    let nearest = pastes.min_by_key(|(range, _)| distance(range)).map(|(range, chip)| (range, chip.text.clone()));
    if let Some((range, text)) = nearest {
        editor.replace(range, &text);
    }
}
