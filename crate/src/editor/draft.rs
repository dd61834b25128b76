//! The editor: a text, its cursor, and the one path by which the text changes.

use std::mem::replace;
use std::ops::Range;

use ropey::Rope;

use super::chips::{CHIP_BYTES, Chip, ChipKind, Chips, is_chip};
use super::layout::Layout;
use super::motion::{ceil_grapheme, floor_char, floor_grapheme};
use super::undo::{Run, Snapshot, Steps};
use super::{Edit, Motion, Vertical, View};

/// What enter does with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Message,
    /// Runs what follows its `!`.
    Shell,
}

/// Everything that is put aside while the editor shows another text.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    now: Snapshot,
    steps: Steps,
    chips: Chips,
    /// Where the first visible row starts.
    top: usize,
    /// The column that moving by rows aims for.
    goal_column: Option<usize>,
}

impl Draft {
    pub fn new(text: &str, intent: Intent) -> Draft {
        let mut draft = Draft::default();
        let text = draft.folded(text, intent);
        Draft { now: Snapshot { text: Rope::from_str(&text), cursor: text.len() }, ..draft }
    }

    /// With the full text of every chip.
    pub fn text(&self) -> String {
        self.now.text.chunks().map(|chunk| self.chips.expanded(chunk)).collect()
    }

    fn folded(&mut self, text: &str, intent: Intent) -> String {
        match text.strip_prefix('!').filter(|_| intent == Intent::Shell) {
            Some(command) => self.chips.add(Chip::bang()) + &self.chips.escaped(command),
            None => self.chips.folded(text),
        }
    }
}

/// Positions and lengths count a chip as the one character that it is here.
#[derive(Clone, Debug, Default)]
pub struct Editor {
    draft: Draft,
    revision: u64,
}

impl Editor {
    /// With the full text of every chip.
    pub fn text(&self) -> String {
        self.draft.text()
    }

    /// The text, if it is no longer than this. It costs no more than that to ask.
    pub fn text_within(&self, bytes: usize) -> Option<String> {
        let is_short = self.len_bytes() <= bytes && self.chips().all(|(_, chip)| chip.text.len() <= bytes);
        is_short.then(|| self.text()).filter(|text| text.len() <= bytes)
    }

    /// A part of the text, with its chips as single characters. The range is cut to what exists.
    pub fn slice(&self, bytes: Range<usize>) -> String {
        self.draft.now.text.byte_slice(self.existing(bytes)).into()
    }

    pub fn chips(&self) -> impl Iterator<Item = (Range<usize>, &Chip)> {
        let mut next = 0;
        self.draft.now.text.chunks().flat_map(move |chunk| {
            let start = next;
            next += chunk.len();
            self.draft.chips.within(chunk).map(move |(range, chip)| (start + range.start..start + range.end, chip))
        })
    }

    pub fn intent(&self) -> Intent {
        let first = self.draft.now.text.get_char(0).and_then(|code| self.draft.chips.get(code));
        if first.is_some_and(|chip| chip.kind == ChipKind::Bang) { Intent::Shell } else { Intent::Message }
    }

    /// Whether the text starts with `!!`, of which the first was typed.
    pub fn has_double_bang(&self) -> bool {
        let is_bang = |c| c == '!' || self.draft.chips.get(c).is_some_and(|chip| chip.text.starts_with('!'));
        self.intent() == Intent::Shell && self.slice(CHIP_BYTES..2 * CHIP_BYTES).starts_with(is_bang)
    }

    pub fn is_empty(&self) -> bool {
        self.len_bytes() == 0
    }

    pub fn len_bytes(&self) -> usize {
        self.draft.now.text.len_bytes()
    }

    /// Grows whenever the text changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A byte offset, on a grapheme boundary.
    pub fn cursor(&self) -> usize {
        self.draft.now.cursor
    }

    pub fn apply(&mut self, edit: Edit) {
        let Draft { now, steps, goal_column, .. } = &mut self.draft;
        let cursor = now.cursor;
        *goal_column = None;
        match edit {
            Edit::Insert(c) if is_chip(c) => self.paste(c.encode_utf8(&mut [0; 4])),
            Edit::Insert(c) => self.change(cursor..cursor, c.encode_utf8(&mut [0; 4]), Some(Run::Typing)),
            Edit::Move(motion) => {
                steps.end_run();
                now.cursor = motion.target(&now.text, cursor);
            }
            Edit::Delete(motion) => {
                // With nothing left to delete on that side of the line, the line break goes.
                let target = match (motion, motion.target(&now.text, cursor)) {
                    (Motion::LineStart, target) if target == cursor => Motion::Left.target(&now.text, cursor),
                    (Motion::LineEnd, target) if target == cursor => Motion::Right.target(&now.text, cursor),
                    (_, target) => target,
                };
                let run = matches!(motion, Motion::Left | Motion::Right).then_some(Run::Erasing);
                self.change(cursor.min(target)..cursor.max(target), "", run);
            }
            Edit::Undo => self.revision += u64::from(steps.undo(now)),
            Edit::Redo => self.revision += u64::from(steps.redo(now)),
        }
    }

    /// Inserts at the cursor, as an undo step of its own.
    pub fn paste(&mut self, text: &str) {
        self.replace(self.cursor()..self.cursor(), text);
    }

    /// An undo step of its own, with the cursor after the new text. The range is cut to what exists.
    pub fn replace(&mut self, bytes: Range<usize>, text: &str) {
        let text = self.draft.chips.escaped(text);
        self.change(self.existing(bytes), &text, None);
    }

    /// Like [`Editor::replace`], with a chip.
    pub fn place(&mut self, bytes: Range<usize>, chip: Chip) {
        let code = self.draft.chips.add(chip);
        self.change(self.existing(bytes), &code, None);
    }

    /// Replaces the whole text, as one undo step.
    pub fn rewrite(&mut self, text: &str, intent: Intent) {
        let text = self.draft.folded(text, intent);
        self.change(0..self.len_bytes(), &text, None);
    }

    /// Puts a whole message before the text.
    pub fn prepend(&mut self, message: &str) {
        let text = self.draft.folded(message, Intent::Message);
        self.change(0..0, &text, None);
    }

    /// Makes a change that the user is not watching for, and so leaves the cursor with the text that it was at.
    pub fn keeping_cursor(&mut self, start: usize, change: impl FnOnce(&mut Editor)) {
        let (cursor, after) = (self.cursor(), self.len_bytes() - self.cursor());
        change(self);
        let kept = if cursor < start { cursor } else { self.len_bytes().saturating_sub(after).max(self.cursor()) };
        self.draft.now.cursor = floor_grapheme(&self.draft.now.text, kept);
    }

    /// Starts afresh on `text`, with the cursor at its end and nothing to undo.
    pub fn load(&mut self, text: &str) {
        self.exchange(Draft::new(text, Intent::Message));
    }

    /// Moves by one wrapped row, keeping the column aimed for. False at the first or last row.
    pub fn move_row(&mut self, direction: Vertical, columns: usize) -> bool {
        let Draft { now, steps, chips, goal_column, .. } = &mut self.draft;
        let layout = Layout::around(&now.text, chips, now.cursor, columns, 1);
        let column = goal_column.unwrap_or_else(|| layout.cursor_column());
        let Some(target) = layout.neighbor(direction, column) else { return false };
        steps.end_run();
        (now.cursor, *goal_column) = (target, Some(column));
        true
    }

    /// A window of at least one row that follows the cursor, scrolling as little as it can.
    pub fn view(&mut self, columns: usize, max_rows: usize) -> View {
        let Draft { now, chips, top, .. } = &mut self.draft;
        let height = max_rows.max(1);
        Layout::around(&now.text, chips, now.cursor, columns, height - 1).window(top, height)
    }

    /// Shows another draft and returns the one that was shown.
    pub(super) fn exchange(&mut self, draft: Draft) -> Draft {
        self.revision += 1;
        self.draft.steps.end_run();
        replace(&mut self.draft, draft)
    }

    fn existing(&self, bytes: Range<usize>) -> Range<usize> {
        let [start, end] = [bytes.start, bytes.end].map(|at| floor_char(&self.draft.now.text, at));
        start..end.max(start)
    }

    fn change(&mut self, Range { start, end }: Range<usize>, text: &str, run: Option<Run>) {
        if start == end && text.is_empty() {
            return;
        }
        let Draft { now, steps, top, goal_column, .. } = &mut self.draft;
        steps.record(now, run, end - start + text.len());
        let first_char = now.text.byte_to_char(start);
        if start < end {
            now.text.remove(first_char..now.text.byte_to_char(end));
        }
        now.text.insert(first_char, text);
        // The change may have joined the characters on its two sides.
        let snap = if text.is_empty() { floor_grapheme } else { ceil_grapheme };
        now.cursor = snap(&now.text, start + text.len());
        if start < *top {
            *top = if end <= *top { *top - (end - start) + text.len() } else { start };
        }
        *goal_column = None;
        self.revision += 1;
    }
}
