//! Rows on their way to scrollback, and the blank rows between them.

use super::{Cx, Outcome, Phase, Stop};
use crate::strings::transcript as strings;
use crate::text::{Line, Role, hang};

/// A longer prompt is cut short in the transcript. The model gets all of it, and history keeps it.
const MAX_ECHO_LINES: usize = 40;
/// A key's echo waits until the terminal has taken in the frame before it.
const FRAME_BYTES: usize = 16 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Block {
    /// What the user sent.
    Echo,
    /// Stands directly under an echo or another notice.
    Notice,
    Body,
}

#[derive(Default)]
pub struct Scrollback {
    rows: Vec<Line>,
    /// The block that the last row belongs to; none after a blank row.
    last: Option<Block>,
    /// An error has been printed that was not a reopened conversation's.
    pub has_failure: bool,
}

impl Scrollback {
    /// Separates what follows from the block before.
    pub fn begin(&mut self, block: Block) {
        if self.last.is_some_and(|last| block != Block::Notice || last == Block::Body) {
            self.rows.push(Line::new());
            self.last = None;
        }
    }

    pub fn extend(&mut self, block: Block, rows: impl IntoIterator<Item = Line>) {
        let before = self.rows.len();
        self.rows.extend(rows);
        if self.rows.len() > before {
            self.last = Some(block);
        }
    }

    pub fn ends_blank(&self) -> bool {
        self.last.is_none()
    }

    pub fn take(&mut self) -> Vec<Line> {
        std::mem::take(&mut self.rows)
    }
}

impl Cx {
    /// As many waiting rows as one frame should carry. The next frame follows at once if any are left.
    pub fn rows_for_frame(&self) -> Vec<Line> {
        let mut scrollback = self.scrollback();
        let mut bytes = 0;
        let fits = |row: &&Line| {
            bytes += row.text().len() + 1;
            bytes <= FRAME_BYTES
        };
        let count = scrollback.rows.iter().take_while(fits).count() + 1;
        if count >= scrollback.rows.len() {
            return scrollback.take();
        }
        self.note_progress();
        scrollback.rows.drain(..count).collect()
    }

    pub fn clear_screen(&self) {
        if !self.painter().is_active() {
            return;
        }
        let mut scrollback = self.scrollback();
        self.painter().clear(&scrollback.take());
        scrollback.last = None;
    }

    /// Runs `work` with the terminal put back as the shell had it. What is printed meanwhile waits.
    pub async fn without_terminal<T>(&self, work: impl Future<Output = T>) -> T {
        self.painter().release(&self.scrollback().take());
        let result = work.await;
        self.painter().acquire();
        result
    }

    pub fn print(&self, block: Block, rows: Vec<Line>) {
        let mut scrollback = self.scrollback();
        scrollback.begin(block);
        scrollback.extend(block, rows);
    }

    pub fn echo(&self, text: &str) {
        let columns = self.size().columns;
        let shown = text.split_inclusive('\n').take(MAX_ECHO_LINES).map(str::len).sum::<usize>();
        let (shown, rest) = text.split_at(text.floor_char_boundary(shown.min(MAX_ECHO_LINES * 200)));
        let mut rows = hang(&Line::styled("› ", Role::Accent.bold()), shown, Role::Text.bold(), columns);
        if !rest.is_empty() {
            rows.extend(hang(&Line::plain("  "), &strings::more_lines(rest.lines().count()), Role::Muted, columns));
        }
        self.print(Block::Echo, rows);
    }

    pub fn notice(&self, text: impl AsRef<str>) {
        self.marked("· ", text.as_ref(), Role::Muted);
    }

    pub fn warn(&self, text: impl AsRef<str>) {
        self.marked("! ", text.as_ref(), Role::Warning);
    }

    pub fn error(&self, text: impl AsRef<str>) {
        self.scrollback().has_failure |= self.phase() != Phase::Replaying;
        self.marked("✗ ", text.as_ref(), Role::Error);
    }

    /// Prints the cause of a failure. A dismissal needs no words.
    pub fn report<T>(&self, outcome: Outcome<T>) {
        if let Err(failure @ Stop::Failed(_)) = outcome {
            self.error(failure.cause());
        }
    }

    fn marked(&self, mark: &str, text: &str, role: Role) {
        self.print(Block::Notice, hang(&Line::styled(mark, role), text, role, self.size().columns));
    }
}
