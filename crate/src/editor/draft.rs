//! The editor: a text, its cursor, and the one path by which the text changes.

use std::mem::replace;
use std::ops::Range;

use ropey::Rope;

use super::layout::Layout;
use super::motion::{ceil_grapheme, floor_char, floor_grapheme};
use super::undo::{Run, Snapshot, Steps};
use super::{Edit, Motion, Vertical, View};

/// Everything that is put aside while the editor shows another text.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    now: Snapshot,
    steps: Steps,
    /// Where the first visible row starts.
    top: usize,
    /// The column that moving by rows aims for.
    goal_column: Option<usize>,
}

impl Draft {
    pub fn new(text: &str) -> Draft {
        Draft { now: Snapshot { text: Rope::from_str(text), cursor: text.len() }, ..Draft::default() }
    }

    pub fn text(&self) -> &Rope {
        &self.now.text
    }
}

#[derive(Clone, Debug, Default)]
pub struct Editor {
    draft: Draft,
    revision: u64,
}

impl Editor {
    pub fn text(&self) -> String {
        self.draft.text().into()
    }

    pub fn is_empty(&self) -> bool {
        self.len_bytes() == 0
    }

    pub fn len_bytes(&self) -> usize {
        self.draft.text().len_bytes()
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
        let [start, end] = [bytes.start, bytes.end].map(|at| floor_char(self.draft.text(), at));
        self.change(start..end.max(start), text, None);
    }

    /// Starts afresh on `text`, with the cursor at its end and nothing to undo.
    pub fn load(&mut self, text: &str) {
        self.exchange(Draft::new(text));
    }

    /// Moves by one wrapped row, keeping the column aimed for. False at the first or last row.
    pub fn move_row(&mut self, direction: Vertical, columns: usize) -> bool {
        let Draft { now, steps, goal_column, .. } = &mut self.draft;
        let layout = Layout::around(&now.text, now.cursor, columns, 1);
        let column = goal_column.unwrap_or_else(|| layout.cursor_column());
        let Some(target) = layout.neighbor(direction, column) else { return false };
        steps.end_run();
        (now.cursor, *goal_column) = (target, Some(column));
        true
    }

    /// A window of at least one row that follows the cursor, scrolling as little as it can.
    pub fn view(&mut self, columns: usize, max_rows: usize) -> View {
        let Draft { now, top, .. } = &mut self.draft;
        let height = max_rows.max(1);
        Layout::around(&now.text, now.cursor, columns, height - 1).window(top, height)
    }

    /// Shows another draft and returns the one that was shown.
    pub(super) fn exchange(&mut self, draft: Draft) -> Draft {
        self.revision += 1;
        self.draft.steps.end_run();
        replace(&mut self.draft, draft)
    }

    fn change(&mut self, Range { start, end }: Range<usize>, text: &str, run: Option<Run>) {
        if start == end && text.is_empty() {
            return;
        }
        let Draft { now, steps, top, goal_column } = &mut self.draft;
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
