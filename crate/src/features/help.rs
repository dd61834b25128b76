//! `/help`, made from the tables that commands and keys are dispatched from.

use super::slash::{self, Owner};
use super::web;
use crate::editor::{EDIT_KEYS, Edit, Motion};
use crate::flow::{Block, Cx, Outcome, Registry};
use crate::keys::Key;
use crate::strings::help as strings;
use crate::text::{Line, Role, hang, width, wrap};

const MAX_TERM_COLUMNS: usize = 24;

pub fn install(registry: &mut Registry) {
    registry.command("help", strings::summary, help);
}

async fn help(cx: Cx, _: String) -> Outcome {
    let commands = slash::listing(&cx).into_iter().filter(|listed| listed.owner != Owner::Skill);
    section(
        &cx,
        strings::commands(),
        commands.map(|listed| (format!("/{}", listed.name), listed.description)).collect(),
    );
    let shortcuts = cx.registry().shortcuts.iter();
    section(&cx, strings::keys(), shortcuts.map(|shortcut| (shortcut.key.to_string(), (shortcut.summary)())).collect());
    let names = |keys: &[Key]| keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ");
    section(&cx, strings::editing(), EDIT_KEYS.iter().map(|(keys, edit)| (names(keys), describe(*edit))).collect());
    if cx.setup().view.is_browser() {
        section(&cx, crate::strings::web::help_title(), web::browser_keys());
    }
    Ok(())
}

fn section(cx: &Cx, title: String, entries: Vec<(String, String)>) {
    let columns = cx.size().columns;
    let widest = entries.iter().map(|(term, _)| width(term)).max().unwrap_or(0);
    let indent = widest.min(MAX_TERM_COLUMNS).min(columns / 3) + 4;
    let mut rows = vec![Line::styled(title, Role::Heading.bold())];
    for (term, meaning) in entries {
        let mut term = Line::styled(format!("  {term}"), Role::Accent);
        if term.width() + 2 > indent {
            rows.extend(wrap(&std::mem::take(&mut term), columns));
        }
        rows.extend(hang(&term.padded(indent), &meaning, Role::Text, columns));
    }
    cx.print(Block::Body, rows);
}

fn describe(edit: Edit) -> String {
    match edit {
        Edit::Insert(_) => strings::newline(),
        Edit::Move(motion) => strings::move_by(&extent(motion)),
        Edit::Delete(motion) => strings::delete(&extent(motion)),
        Edit::Undo => strings::undo(),
        Edit::Redo => strings::redo(),
    }
}

fn extent(motion: Motion) -> String {
    match motion {
        Motion::Left => strings::left(),
        Motion::Right => strings::right(),
        Motion::WordLeft => strings::word_left(),
        Motion::WordRight => strings::word_right(),
        Motion::BigWordLeft => strings::to_space(),
        Motion::LineStart => strings::line_start(),
        Motion::LineEnd => strings::line_end(),
        Motion::TextStart => strings::text_start(),
        Motion::TextEnd => strings::text_end(),
    }
}
