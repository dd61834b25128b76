//! `/export`: the conversation as Markdown, or as a page that replays it.

mod markdown;

use crate::flow::{Cx, Outcome, Registry, Stop};
use crate::protocol::export::{ExportContent, ExportedConversation, ReadExport, WriteExport};
use crate::protocol::log::{Item, Message};
use crate::strings::export as strings;
use crate::text::path;
use crate::widgets::{Picker, Row, Search};

/// How much of the conversation's id goes into a suggested name.
const ID_CHARACTERS: usize = 8;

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

pub fn install(_: &Cx, registry: &mut Registry) {
    registry.command("export", strings::summary, async |cx, given| export(&cx, &given).await);
}

async fn export(cx: &Cx, given: &str) -> Outcome {
    cx.ready().await;
    let path = if given.is_empty() { choose_path(cx).await? } else { given.trim_matches(['"', '\'']).to_owned() };
    let format = Format::of(&path)?;
    let conversation = shown_part(cx.call(ReadExport).await?);
    if conversation.items.is_empty() {
        return Err(Stop::because(strings::nothing_yet()));
    }
    let content = match format {
        Format::Markdown => ExportContent::Markdown(markdown::document(cx, &conversation)),
        Format::Page => ExportContent::Page(conversation),
    };
    let mut write = WriteExport { path, content, replace: false };
    loop {
        let outcome = cx.call(write.clone()).await?;
        let shown = path::tilde(&outcome.path, cx.env("HOME"));
        if outcome.written {
            cx.notice(strings::exported(&shown));
            return Ok(());
        }
        confirm_replacing(cx, &shown).await?;
        write.replace = true;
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

/// Starts on keeping it, so that an enter too many destroys nothing.
async fn confirm_replacing(cx: &Cx, path: &str) -> Outcome {
    if cx.setup().view.is_plain() {
        return Err(Stop::because(strings::exists(path)));
    }
    let choices = vec![(strings::keep_file(), Err(Stop::Dismissed)), (strings::replace_file(), Ok(()))];
    let picker = Picker::new(strings::title(), |(label, _): &(String, Outcome)| Row::new(label));
    cx.pick(picker.search(Search::Never).question(strings::replace_question(path)).items(choices)).await?.1
}

/// Leaves out what the transcript does not draw, and joins the pieces of a reply that was never finished.
fn shown_part(conversation: ExportedConversation) -> ExportedConversation {
    let mut items = Vec::new();
    for item in conversation.items {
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
    ExportedConversation { items, ..conversation }
}
