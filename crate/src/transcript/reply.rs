//! The model's reply in progress.

use super::files::Files;
use crate::flow::{Block, Cx};
use crate::markdown::Stream;
use crate::protocol::host::Size;
use crate::protocol::log::{Passage, Voice};
use crate::text::{Attrs, Line, Role};

#[derive(Default)]
pub struct Reply {
    pub files: Files,
    open: Option<(Voice, Stream)>,
    /// Bytes streamed so far in each voice.
    streamed: [usize; 2],
}

impl Reply {
    pub fn has_begun(&self) -> bool {
        self.streamed != [0, 0]
    }

    pub fn stream(&mut self, cx: &Cx, voice: Voice, text: &str) {
        if text.is_empty() {
            return;
        }
        if self.open.as_ref().is_none_or(|open| open.0 != voice) {
            self.end_passage(cx);
            cx.scrollback().begin(Block::Body);
        }
        let mut settled = Vec::new();
        self.open.get_or_insert_with(|| (voice, Stream::new())).1.push(text, cx.size().columns, &mut settled);
        cx.scrollback().extend(Block::Body, self.in_voice(voice, settled));
        self.streamed[voice as usize] += text.len();
    }

    /// Shows whatever of the final message was not streamed: all of it, in a reopened conversation.
    pub fn complete(&mut self, cx: &Cx, passages: &[Passage]) {
        let mut shown = self.streamed;
        for Passage { voice, text } in passages {
            let skipped = shown[*voice as usize].min(text.len());
            shown[*voice as usize] -= skipped;
            self.stream(cx, *voice, &text[text.floor_char_boundary(skipped)..]);
        }
        self.close(cx);
    }

    pub fn close(&mut self, cx: &Cx) {
        self.end_passage(cx);
        self.streamed = [0, 0];
    }

    pub fn tail(&self, room: Size) -> Vec<Line> {
        self.open
            .as_ref()
            .map_or_else(Vec::new, |(voice, stream)| self.in_voice(*voice, stream.tail(room.columns, room.rows)))
    }

    fn end_passage(&mut self, cx: &Cx) {
        if let Some((voice, stream)) = self.open.take() {
            let mut settled = Vec::new();
            stream.finish(cx.size().columns, &mut settled);
            cx.scrollback().extend(Block::Body, self.in_voice(voice, settled));
        }
    }

    fn in_voice(&self, voice: Voice, mut rows: Vec<Line>) -> Vec<Line> {
        for row in &mut rows {
            match voice {
                Voice::Text => self.files.link(row),
                Voice::Reasoning => *row = row.restyled(|_| Role::Muted.with(Attrs::ITALIC)),
            }
        }
        rows
    }
}
