//! The list under a draft that starts with a slash: names first, then the command's values.

use std::cell::OnceCell;
use std::rc::Rc;

use super::slash::{self, Owner};
use crate::editor::{Edit, find_ignoring_case};
use crate::flow::{Completion, Cx, Feature, Registry};
use crate::keys::Key;
use crate::order::Order;
use crate::protocol::host::Size;
use crate::strings::composer as strings;
use crate::text::{Line, Role};
use crate::widgets::{List, Row};

pub(super) const LIST_KEYS: [Key; 5] = [Key::UP, Key::DOWN, Key::TAB, Key::ENTER, Key::ESC];
const MAX_ROWS: usize = 8;
/// No command with a value is longer, so a large draft is never copied to look for one.
const MAX_DRAFT_BYTES: usize = 400;
/// What the slash key types under a Chinese input method.
const INPUT_METHOD_SLASHES: [char; 2] = ['、', '／'];

pub fn install(registry: &mut Registry) {
    let list = List::new(Box::new(|item: &Suggestion, _| Row::new(item.line.trim_end()).detail(&item.description)));
    registry.feature(Suggestions { list, revision: 0, dismissed: false, moved: false, values: None });
    for mark in INPUT_METHOD_SLASHES {
        registry.shortcut(Key::char(mark), strings::slash_key, move |cx| {
            let editor = &mut cx.draft().editor;
            editor.apply(Edit::Insert(if editor.is_empty() { '/' } else { mark }));
        });
    }
}

#[derive(Clone, PartialEq)]
struct Suggestion {
    /// The whole draft, once this is accepted.
    line: String,
    description: String,
}

struct Suggestions {
    list: List<Suggestion>,
    /// The draft that the list is for.
    revision: u64,
    dismissed: bool,
    /// The user chose a row, rather than finding it selected.
    moved: bool,
    /// One command's values, asked for once while its name stays in the draft.
    values: Option<(&'static str, Rc<OnceCell<Vec<Completion>>>)>,
}

impl Suggestions {
    fn refresh(&mut self, cx: &Cx) -> bool {
        let draft = cx.draft();
        let edited = std::mem::replace(&mut self.revision, draft.editor.revision()) != self.revision;
        if edited {
            (self.dismissed, self.moved) = (false, false);
        }
        // A recalled command opens no list, or the arrows could not walk on through history.
        let at_end = draft.editor.cursor() == draft.editor.len_bytes();
        let text = draft.editor.text_within(MAX_DRAFT_BYTES);
        let text = text.filter(|_| at_end && !self.dismissed && !draft.shows_recalled_line());
        drop(draft);

        let items =
            match text.as_deref().and_then(|text| text.strip_prefix('/')).map(|typed| (typed, typed.split_once(' '))) {
                Some((_, Some((name, typed)))) => self.values(cx, name, typed),
                typed => {
                    self.values = None;
                    typed.map(|(typed, _)| names(cx, typed)).unwrap_or_default()
                }
            };
        if items != self.list.all() {
            self.list.set_items(items);
        }
        if edited {
            self.list.jump(0);
        }
        self.list.matches() > 0
    }

    fn values(&mut self, cx: &Cx, name: &str, typed: &str) -> Vec<Suggestion> {
        let Some((name, load)) = cx.registry().find_command(name).and_then(|c| Some((c.name, c.values.as_ref()?)))
        else {
            return Vec::new();
        };
        if self.values.as_ref().is_none_or(|values| values.0 != name) {
            let (slot, loading) = (Rc::new(OnceCell::new()), load(cx.clone()));
            self.values = Some((name, slot.clone()));
            cx.spawn(async move {
                // A failure is the command's to report, when it is run.
                let _ = slot.set(loading.await.unwrap_or_default());
                Ok(())
            });
        }
        let values = self.values.iter().filter_map(|values| values.1.get()).flatten();
        let suggest =
            |c: &Completion| Suggestion { line: format!("/{name} {}", c.value), description: c.description.clone() };
        best_first(values, |completion| &completion.value, typed).map(suggest).collect()
    }
}

fn names(cx: &Cx, typed: &str) -> Vec<Suggestion> {
    let listing = slash::listing(cx);
    let suggest = |listed: &slash::Listed| {
        let summary = listed.description.lines().next().unwrap_or_default();
        let description = if listed.owner == Owner::Skill { strings::skill(summary) } else { summary.to_owned() };
        Suggestion { line: format!("/{} ", listed.name), description }
    };
    best_first(listing.iter(), |listed| &listed.name, typed).map(suggest).collect()
}

/// What one of Harness's commands takes, while the draft is its name and a space.
fn usage(cx: &Cx) -> Option<String> {
    let draft = cx.draft().editor.text_within(MAX_DRAFT_BYTES)?;
    let hint = slash::harness_command(cx, draft.strip_prefix('/')?.strip_suffix(' ')?)?.hint?;
    Some(draft + &hint)
}

/// The exact match, then those that start with `typed`, then those that hold it.
fn best_first<'a, T>(
    items: impl Iterator<Item = &'a T>,
    text: fn(&T) -> &String,
    typed: &str,
) -> impl Iterator<Item = &'a T>
where
    T: 'a,
{
    let rank = |item: &'a T| Some(((text(item) != typed, find_ignoring_case(text(item), typed)?.start > 0), item));
    let mut matches: Vec<_> = items.filter_map(rank).collect();
    matches.order_by_key(|(rank, _)| *rank);
    matches.into_iter().map(|(_, item)| item)
}

impl Feature for Suggestions {
    fn key(&mut self, cx: &Cx, key: Key) -> bool {
        if !LIST_KEYS.contains(&key) || !self.refresh(cx) {
            return false;
        }
        let line = self.list.selected().map(|chosen| chosen.line.clone()).unwrap_or_default();
        match key {
            Key::UP => self.list.previous(),
            Key::DOWN => self.list.next(),
            Key::ESC => self.dismissed = true,
            Key::TAB => cx.draft().replace(&line),
            _ => {
                // Enter sends what was typed, unless that is half a name or the user moved to a row.
                let typed = cx.draft().editor.text();
                let half_a_name = !typed.contains(' ') && line.starts_with(&typed) && line.trim_end() != typed;
                if !half_a_name && !self.moved {
                    return false;
                }
                cx.draft().replace(&line);
                return line.ends_with(' ');
            }
        }
        self.moved |= key == Key::UP || key == Key::DOWN;
        true
    }

    fn below(&mut self, cx: &Cx, room: Size) -> Vec<Line> {
        if !self.refresh(cx) {
            return Vec::from_iter(usage(cx).map(|usage| remark(&usage, room)));
        }
        list_rows(&mut self.list, &strings::suggestion_keys(), room)
    }
}

/// A list under the draft, with its hint where there is room.
pub(super) fn list_rows<T: 'static>(list: &mut List<T>, hint: &str, room: Size) -> Vec<Line> {
    let hint = (room.rows > 2 || list.matches() == 0).then(|| remark(hint, room));
    let mut rows = list.lines(room.columns, MAX_ROWS.min(room.rows - hint.iter().len()));
    rows.extend(hint);
    rows
}

/// A row under the draft that says something about it.
pub(super) fn remark(text: &str, room: Size) -> Line {
    Line::styled(format!("  {text}"), Role::Muted).truncated(room.columns)
}
