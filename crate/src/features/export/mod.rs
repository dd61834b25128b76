//! `/export`: the conversation as Markdown, or as a page that replays it.

mod markdown;

use serde_json::json;

use super::dialogs::confirm;
use crate::flow::{Block, Cx, Outcome, Registry, Stop};
use crate::protocol::export::{
    ExportContent, ExportPortion, ExportedConversation, ReadExport, StageExport, WriteExport,
};
use crate::protocol::log::{Item, Message};
use crate::strings::export as strings;
use crate::text::{Line, Role, path};
use crate::widgets::{Picker, Row, Search};

/// How much of the conversation's id goes into a suggested name.
const ID_CHARACTERS: usize = 8;
/// Once this much is written, it goes to the bridge.
const STAGE_BYTES: usize = 64 << 10;

#[derive(Clone, Copy)]
enum Format {
    Markdown,
    Page,
}

impl Format {
    fn of(path: &str) -> Outcome<Format> {
        match path.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).as_deref() {
            Some("md" | "markdown") => Ok(Format::Markdown),
            Some("html" | "htm") => Ok(Format::Page),
            _ => Err(Stop::because(strings::unknown_format(path))),
        }
    }
}

pub fn install(registry: &mut Registry) {
    registry.command("export", strings::summary, async |cx, given| export(&cx, &given).await);
}

async fn export(cx: &Cx, given: &str) -> Outcome {
    cx.ready().await;
    let path = if given.is_empty() { choose_path(cx).await? } else { given.trim_matches(['"', '\'']).to_owned() };
    let (staged, content) = content(cx, Format::of(&path)?).await?;
    let mut write = WriteExport { path, staged, content, replace: false };
    loop {
        let outcome = cx.call(write.clone()).await?;
        let shown = path::tilde(&outcome.path, cx.env("HOME"));
        if outcome.written {
            // Left for the terminal to wrap, so that the path can be copied whole.
            let mut line = Line::styled(format!("· {} ", strings::exported()), Role::Muted);
            line.push_link(&shown, Role::Muted, &path::file_url(&outcome.path, &cx.cwd()));
            cx.print(Block::Notice, vec![line]);
            return Ok(());
        }
        confirm_replacing(cx, &shown).await?;
        (write.replace, write.staged) = (true, outcome.staged);
    }
}

/// Each portion of the log is written as it comes, so that no key waits for the whole.
async fn content(cx: &Cx, format: Format) -> Outcome<(Option<usize>, ExportContent)> {
    let ExportPortion { conversation, mut next } = cx.call(ReadExport { start: 0 }).await?;
    let ExportedConversation { title, cwd, mut items } = conversation;
    let mut text = match format {
        Format::Markdown => markdown::heading(title),
        Format::Page => format!(r#"{{"title":{},"cwd":{},"items":["#, json!(title), json!(cwd)),
    };
    let (mut held, mut speaker, mut count, mut staged) = (Vec::new(), String::new(), 0, None);
    loop {
        add_shown(&mut held, items);
        let last_said = held.iter().rposition(|item| matches!(item, Item::Prompt(_) | Item::Message(_)));
        let settled = if next.is_some() { last_said.map_or(0, |at| at + 1) } else { held.len() };
        match format {
            Format::Markdown => markdown::append(cx, &mut text, &mut speaker, &held[..settled]),
            Format::Page => (count..).zip(&held[..settled]).for_each(|(at, item)| {
                text.extend([if at > 0 { "," } else { "" }, &json!(item).to_string()]);
            }),
        }
        count += held.drain(..settled).len();
        let Some(start) = next else { break };
        if text.len() >= STAGE_BYTES {
            staged = Some(cx.call(StageExport { staged, text: std::mem::take(&mut text) }).await?);
        }
        let portion = cx.call(ReadExport { start }).await?;
        (items, next) = (portion.conversation.items, portion.next);
    }
    match format {
        _ if count == 0 => Err(Stop::because(strings::nothing_yet())),
        Format::Markdown => Ok((staged, ExportContent::Markdown(text))),
        Format::Page => Ok((staged, ExportContent::Page(text + "]}"))),
    }
}

async fn choose_path(cx: &Cx) -> Outcome<String> {
    if cx.setup().view.is_plain() {
        return Err(Stop::because(strings::needs_path()));
    }
    let id = cx.session().map(|session| session.id).unwrap_or_default();
    let id: Vec<char> = id.chars().filter(char::is_ascii_alphanumeric).collect();
    let id: String = id[id.len().saturating_sub(ID_CHARACTERS)..].iter().collect();
    let choices = [(strings::markdown(), "md"), (strings::page(), "html")]
        .map(|(label, extension)| (label, format!("dshline-{id}.{extension}")));
    let picker = Picker::new(strings::title(), |(label, name): &(String, String)| Row::new(label).detail(name));
    Ok(cx.pick(picker.search(Search::Never).items(choices.to_vec())).await?.1)
}

async fn confirm_replacing(cx: &Cx, path: &str) -> Outcome {
    if cx.setup().view.is_plain() {
        return Err(Stop::because(strings::exists(path)));
    }
    confirm(cx, &strings::title(), strings::replace_question(path), strings::replace_file()).await
}

/// Leaves out what the transcript does not draw, and joins the pieces of a reply that was never finished.
fn add_shown(items: &mut Vec<Item>, more: Vec<Item>) {
    for item in more {
        match (item, items.last_mut()) {
            (Item::TurnStart(_), _) => {}
            (Item::Delta(more), Some(Item::Delta(before))) if before.voice == more.voice => before.text += &more.text,
            (Item::Message(Message { passages, .. }), _) => {
                while items.pop_if(|item| matches!(item, Item::Delta(_))).is_some() {}
                items.push(Item::Message(Message {
                    passages,
                    provider: String::new(),
                    model: String::new(),
                    usage: None,
                }));
            }
            (item, _) => items.push(item),
        }
    }
}
