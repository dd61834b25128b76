//! A finished piece of the log as rows, drawn by the transcript itself.

use crate::cards::Card;
use crate::features::shell_card;
use crate::flow::{Block, Cx, Ending, Feature, Scrollback};
use crate::protocol::link::FromBridge;
use crate::protocol::log::{Entry, Item};
use crate::protocol::tool::ToolCall;
use crate::protocol::writing::ShellAudience;
use crate::text::{Line, Role, hang, split_rows};
use crate::transcript::Transcript;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// Tool output and long prompts are cut, as they were in the terminal.
    Compact,
    Whole,
}

pub fn draw(cx: &Cx, items: &[Item], extent: Extent, columns: usize) -> Vec<Line> {
    let (mut page, mut transcript) = (Scrollback::default(), Transcript::default());
    let mut running: Vec<&ToolCall> = Vec::new();
    let print = |call: &ToolCall, result| {
        cx.print(Block::Body, Card::new(call.clone(), result, &cx.cwd()).inspect(columns));
    };
    cx.divert(&mut page, columns, || {
        for item in items {
            if matches!(item, Item::TurnEnd(_)) {
                running.drain(..).for_each(|call| print(call, None));
            }
            match (extent, item) {
                (_, Item::Shell(run)) => {
                    cx.print(Block::Body, shell_card(cx, run.clone(), ShellAudience::Model).inspect(columns));
                }
                (Extent::Whole, Item::ToolCall(call)) => running.push(call),
                (Extent::Whole, Item::ToolResult(result)) => {
                    if let Some(at) = running.iter().position(|call| call.id == result.id) {
                        print(running.remove(at), Some(result.clone()));
                    }
                }
                (Extent::Whole, Item::Prompt(prompt)) => {
                    let mark = Line::styled("› ", Role::Accent.bold());
                    cx.print(Block::Echo, hang(&mark, &prompt.text, Role::Text.bold(), columns));
                }
                _ => transcript.receive(cx, &FromBridge::Entry(Entry { seq: 0, time: 0, item: item.clone() })),
            }
        }
        transcript.cut_off(cx, Ending::Leaving);
        running.into_iter().for_each(|call| print(call, None));
    });
    // The transcript leaves long lines of code for the terminal to wrap.
    page.take().iter().flat_map(|row| split_rows(row, columns)).collect()
}
