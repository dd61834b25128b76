//! `/copy`: the last reply, or one of its code blocks, as it was written.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::flow::{Cx, Feature, Outcome, Registry, Stop};
use crate::protocol::link::FromBridge;
use crate::protocol::log::{Entry, Item, Voice};
use crate::strings::reading as strings;
use crate::widgets::{Picker, Row};

pub fn install(registry: &mut Registry) {
    let last = registry.feature(LastReply::default());
    registry.command("copy", strings::copy_summary, async move |cx, _| {
        let reply = last.borrow().0.clone();
        copy(&cx, reply).await
    });
}

#[derive(Clone)]
struct Piece {
    name: String,
    text: String,
}

async fn copy(cx: &Cx, reply: String) -> Outcome {
    if reply.is_empty() {
        return Err(Stop::because(strings::nothing_to_copy()));
    }
    let blocks = code_blocks(&reply);
    let mut chosen = Piece { name: strings::whole_reply(), text: reply };
    if !blocks.is_empty() {
        let row =
            |piece: &Piece| Row::new(&piece.name).detail(piece.text.trim_start().lines().next().unwrap_or_default());
        chosen = cx.pick(Picker::new(strings::copy_title(), row).items([vec![chosen], blocks].concat())).await?;
    }
    cx.painter().copy(&chosen.text);
    cx.notice(strings::copied(chosen.text.chars().count()));
    Ok(())
}

fn code_blocks(markdown: &str) -> Vec<Piece> {
    let (mut blocks, mut open) = (Vec::new(), None);
    for event in Parser::new(markdown) {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                let name = strings::code_block(blocks.len() + 1, info.split(' ').next().unwrap_or_default());
                open = Some(Piece { name: name.trim_end().to_owned(), text: String::new() });
            }
            (Event::Text(text), Some(block)) => block.text.push_str(&text),
            (Event::End(TagEnd::CodeBlock), Some(block)) => {
                // A final line break would run a pasted command at once.
                block.text.truncate(block.text.trim_end_matches('\n').len());
                blocks.extend(open.take());
            }
            _ => {}
        }
    }
    blocks
}

#[derive(Default)]
struct LastReply(String);

impl Feature for LastReply {
    fn receive(&mut self, _: &Cx, message: &FromBridge) {
        match message {
            FromBridge::Opened(_) => self.0.clear(),
            FromBridge::Entry(Entry { item: Item::Message(message), .. }) => {
                let spoken = message.passages.iter().filter(|passage| passage.voice == Voice::Text);
                let text: String = spoken.map(|passage| passage.text.as_str()).collect();
                if !text.trim().is_empty() {
                    self.0 = text;
                }
            }
            _ => {}
        }
    }
}
