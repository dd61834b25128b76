//! What an approval asks about. Nothing here is cut, summarised or interpreted.

use super::body::{Entry, Kind};
use super::layout::Item;
use super::{arguments, diff, relative, render, title};
use serde_json::Value;

use crate::highlight::Highlighter;
use crate::protocol::tool::{CallView, FileDiff, ToolCall};
use crate::strings::cards as strings;
use crate::text::{Line, Role, reveal};

// The gutters of a block's first line and of its later ones. Those of a command are its own, so that no line of it
// can pass for a harmless detail.
const COMMAND: [&str; 2] = ["$ ", "> "];
const NAME: [&str; 2] = ["• ", "  "];
const DETAIL: [&str; 2] = ["  ", "  "];

/// The whole command or change, then every argument that it does not already show.
pub fn proposal(call: &ToolCall, cwd: &str, columns: usize) -> Vec<Line> {
    let mut items = Vec::new();
    let mut shown: Vec<&str> = Vec::new();
    match (title::command(call), &call.view) {
        (Some(command), view) => {
            let mut highlighter = Highlighter::for_language(title::language(call));
            items.extend(block(COMMAND, command, |line| highlighter.line(line)));
            shown.push(command);
            if let Some(CallView::Terminal { cwd: Some(folder), .. }) = view {
                items.extend(block(DETAIL, &strings::in_folder(relative(folder, cwd)), |line| {
                    Line::styled(line, Role::Muted)
                }));
                shown.push(folder);
            }
        }
        (None, Some(CallView::Diff { diffs, .. })) if !diffs.is_empty() => {
            for change in diffs {
                items.extend(block(NAME, relative(&change.path, cwd), heading));
                items.extend(changed_lines(change));
                shown.extend([&change.path, &change.new_text].into_iter().chain(&change.old_text).map(String::as_str));
            }
        }
        _ => items.extend(block(NAME, &call.name, heading)),
    }
    match arguments::fields(&call.arguments) {
        Some(fields) => {
            for (name, value) in fields {
                // Each shown text stands for one argument, so that a second with the same value is still listed.
                match shown.iter().position(|&text| text == value && !is_literal(text)) {
                    Some(at) => drop(shown.swap_remove(at)),
                    None => items.extend(field(&name, &value)),
                }
            }
        }
        None if call.arguments.is_empty() => {}
        None => items.extend(block(DETAIL, &call.arguments, |line| Line::plain(line))),
    }
    items.into_iter().flat_map(|item| item.rows(&Line::new(), usize::MAX, columns).rows).collect()
}

/// A flag or a number is listed even when some shown text spells the same.
fn is_literal(text: &str) -> bool {
    serde_json::from_str(text).is_ok_and(|value: Value| value.is_number() || value.is_boolean() || value.is_null())
}

fn heading(text: &str) -> Line {
    Line::styled(text, Role::Text.bold())
}

fn block(gutters: [&str; 2], text: &str, mut style: impl FnMut(&str) -> Line) -> Vec<Item> {
    let gutter = |index| Line::styled(gutters[usize::from(index > 0)], Role::Muted);
    let revealed = reveal(text);
    revealed.split('\n').enumerate().map(|(index, line)| Item::new(gutter(index), style(line))).collect()
}

/// The later lines of a value are indented, so that none can pass for another argument.
fn field(name: &str, value: &str) -> Vec<Item> {
    let mut label = Some(Line::styled(format!("{}: ", reveal(name)), Role::Muted));
    block(DETAIL, value, |line| label.take().unwrap_or_else(|| Line::plain("  ")).with(line, Role::Text))
}

fn changed_lines(change: &FileDiff) -> Vec<Item> {
    let (old, new) = (reveal(change.old_text.as_deref().unwrap_or_default()), reveal(&change.new_text));
    let entry = |(kind, text): (Kind, &str)| Entry { kind, text: text.to_owned() };
    let entries: Vec<_> = diff::lines(&old, &new).into_iter().map(entry).collect();
    render::items(&entries, &change.path, "", entries.len(), usize::MAX)
}
