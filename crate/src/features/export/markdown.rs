//! The conversation as a Markdown document, in which no piece of text can reach past its own place.

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::app::viewer::{Extent, draw};
use crate::flow::Cx;
use crate::protocol::log::{Item, Passage, Voice};
use crate::strings::export as strings;
use crate::text::safe;

/// Wide enough that lines of tool output stay whole.
const COLUMNS: usize = 2000;

pub fn heading(title: Option<String>) -> String {
    format!("# {}\n", escaped(&safe(&title.unwrap_or_else(strings::untitled))))
}

/// `items` must not end between a tool's call and its result. `speaker` is whose section the document ends in.
pub fn append(cx: &Cx, document: &mut String, speaker: &mut String, items: &[Item]) {
    let is_drawn =
        |item: &Item| !matches!(item, Item::Prompt(_) | Item::Command(_) | Item::Message(_) | Item::Delta(_));
    for run in items.chunk_by(|before, after| is_drawn(before) && is_drawn(after)) {
        let (name, said) = match &run[0] {
            Item::Prompt(prompt) => (strings::user(), vec![fenced(&prompt.text)]),
            Item::Command(line) => (strings::user(), vec![fenced(line)]),
            Item::Message(message) => (strings::assistant(), message.passages.iter().filter_map(passage).collect()),
            Item::Delta(unfinished) => (strings::assistant(), passage(unfinished).into_iter().collect()),
            _ => (speaker.clone(), drawn(cx, run).into_iter().collect()),
        };
        let heading = (name != *speaker).then(|| format!("## {name}"));
        heading.into_iter().chain(said).for_each(|block| document.extend(["\n", &block, "\n"]));
        *speaker = name;
    }
}

/// Tool cards and notices, in the transcript's own words.
fn drawn(cx: &Cx, items: &[Item]) -> Option<String> {
    let rows = draw(cx, items, Extent::Whole, COLUMNS);
    let rows: Vec<&str> = rows.iter().map(|row| row.text().trim_end()).collect();
    (!rows.is_empty()).then(|| fenced(&rows.join("\n")))
}

fn passage(Passage { voice, text }: &Passage) -> Option<String> {
    let text = Some(text.trim_end()).filter(|text| !text.is_empty())?;
    Some(match voice {
        Voice::Reasoning => format!("*{}*\n\n{}", strings::reasoning(), fenced(text)),
        Voice::Text => {
            Some(defused(&printable(text))).filter(|reply| is_contained(reply)).unwrap_or_else(|| fenced(text))
        }
    })
}

/// Nothing in the file acts on a terminal that prints it.
fn printable(text: &str) -> String {
    let line = |line: &str| line.split('\t').map(safe).collect::<Vec<_>>().join("\t");
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}

fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{}\n{fence}", printable(text))
}

fn escaped(text: &str) -> String {
    text.chars().flat_map(|c| "\\`*_[]<&~#".contains(c).then_some('\\').into_iter().chain([c])).collect()
}

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
}

/// HTML becomes text, and an image a link, so that opening the file runs and loads nothing.
fn defused(reply: &str) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for (event, range) in parse(reply).into_offset_iter() {
        let (end, replacement) = match event {
            _ if range.start < copied => continue,
            Event::Html(_) | Event::InlineHtml(_) => (range.end, escaped(&reply[range.clone()])),
            Event::Start(Tag::Image { .. }) => (range.start, "\\".to_owned()),
            _ => continue,
        };
        result.extend([&reply[copied..range.start], &replacement]);
        copied = end;
    }
    result + &reply[copied..]
}

/// Whether it is free of HTML and images, and leaves no block open to swallow what follows.
fn is_contained(reply: &str) -> bool {
    let followed = format!("{reply}\n\n***");
    let mut last = None;
    let is_inert =
        |event: &Event| !matches!(event, Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Image { .. }));
    parse(&followed).all(|event| is_inert(last.insert(event))) && last == Some(Event::Rule)
}
