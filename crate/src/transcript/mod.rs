//! Draws the conversation's log, live or reopened: finished rows go to scrollback, the rest stays live.

mod files;
mod notices;
mod reply;
mod tools;

pub use tools::Tools;

use self::reply::Reply;
use crate::flow::{Cx, Ending, Feature};
use crate::protocol::host::Size;
use crate::protocol::link::FromBridge;
use crate::protocol::log::Item;
use crate::text::Line;

#[derive(Default)]
pub struct Transcript {
    pub tools: Tools,
    reply: Reply,
}

impl Transcript {
    fn append(&mut self, cx: &Cx, item: &Item) {
        match item {
            Item::Delta(passage) => self.reply.stream(cx, passage.voice, &passage.text),
            Item::Message(message) => self.reply.complete(cx, &message.passages),
            Item::Retry(retry) => {
                let disowned = self.reply.has_begun();
                self.reply.close(cx);
                notices::retry(cx, retry, disowned);
            }
            Item::ToolCall(call) => self.tools.start(call.clone()),
            Item::ToolResult(result) => {
                self.reply.files.note(&result.view, &cx.cwd());
                self.tools.finish(cx, result.clone());
            }
            Item::TurnEnd(end) => {
                self.close(cx);
                notices::turn_end(cx, end);
            }
            Item::Prompt(prompt) => cx.echo(&prompt.text),
            Item::Command(line) => cx.echo(line),
            other => notices::print(cx, other),
        }
    }

    fn close(&mut self, cx: &Cx) {
        self.reply.close(cx);
        self.tools.abandon(cx);
    }
}

impl Feature for Transcript {
    fn receive(&mut self, cx: &Cx, message: &FromBridge) {
        match message {
            FromBridge::Entry(entry) => self.append(cx, &entry.item),
            FromBridge::Opened(_) => {
                self.close(cx);
                self.reply = Reply::default();
            }
            _ => {}
        }
    }

    fn cut_off(&mut self, cx: &Cx, _: Ending) {
        self.close(cx);
    }

    fn above(&mut self, cx: &Cx, room: Size) -> Vec<Line> {
        let mut rows = self.reply.tail(room);
        rows.extend(self.tools.running_rows(cx, Size { rows: room.rows - rows.len(), ..room }));
        rows
    }
}
