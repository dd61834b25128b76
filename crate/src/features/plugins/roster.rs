//! The presets that this Harness has: their names, and choosing one.

use super::DEFAULT;
use crate::flow::{Cx, Outcome, Stop};
use crate::keys::Key;
use crate::protocol::presets::{PresetInfo, PresetRoster};
use crate::strings::dialogs::back;
use crate::strings::plugins as strings;
use crate::text::{Line, Role, Segment, fit, path};
use crate::widgets::{Pick, Picker, Row, Search};

const BROWSE: Key = Key::char('b');

pub enum Wish {
    Switch,
    Default,
    Browse,
}

/// A name and a description. Harness ships its own presets with Chinese ones only.
fn wording(preset: &PresetInfo) -> (String, String) {
    match (preset.built_in, preset.id.as_str()) {
        (true, "standard") => (strings::standard_name(), strings::standard_about()),
        (true, "code") => (strings::code_name(), strings::code_about()),
        (true, "minimal") => (strings::minimal_name(), strings::minimal_about()),
        (true, "cordis") => (strings::cordis_name(), strings::cordis_about()),
        (_, id) => {
            (preset.name.clone().unwrap_or_else(|| id.to_owned()), preset.description.clone().unwrap_or_default())
        }
    }
}

pub fn name_in(roster: &PresetRoster, id: &str) -> String {
    roster.presets.iter().find(|preset| preset.id == id).map_or_else(|| id.to_owned(), |preset| wording(preset).0)
}

/// What stands above the rows of the preset `shown`.
pub fn header(roster: &PresetRoster, shown: &str) -> impl Fn(usize) -> Vec<Line> + use<> {
    let running = roster.running.as_deref().filter(|&running| running != shown);
    let running = running.map(|id| Line::styled(strings::not_running(&name_in(roster, id)), Role::Warning));
    let segments = [
        Segment::new(Line::styled(strings::preset_is(&name_in(roster, shown)), Role::Text.bold()), 1).elastic(),
        Segment::new(Line::styled(strings::default_is(&name_in(roster, &roster.default)), Role::Muted), 0),
    ];
    move |columns| [Some(fit(columns, " · ", segments.clone())), running.clone()].into_iter().flatten().collect()
}

fn present(preset: &PresetInfo, roster: &PresetRoster, home: Option<&str>) -> Row {
    let (name, about) = wording(preset);
    // A copy comes with its original's description.
    let original = roster.presets.iter().find(|other| other.built_in && other.description == preset.description);
    let about = original.filter(|_| !preset.built_in).map_or(about, |original| wording(original).1);
    let tags = [
        (roster.running.as_ref() == Some(&preset.id)).then(strings::current),
        (roster.default == preset.id).then(strings::default),
        preset.broken.as_ref().map(|_| strings::broken()),
    ];
    let tags = tags.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let origin = if preset.built_in {
        format!("{} · {}", preset.id, strings::built_in())
    } else {
        path::tilde(&preset.file, home)
    };
    let (note, role) = preset.broken.clone().map_or((about, Role::Muted), |cause| (cause, Role::Error));
    let tag_role = if preset.broken.is_some() { Role::Error } else { Role::Accent };
    let row = Row::new(name).id(&preset.id).detail(origin).trailing(Line::styled(tags, tag_role));
    if note.is_empty() { row } else { row.note(Line::styled(note, role)) }
}

pub async fn choose(cx: &Cx, roster: &PresetRoster, shown: &str) -> Outcome<(Wish, String)> {
    let (whole, home) = (roster.clone(), cx.env("HOME").map(str::to_owned));
    let picker = Picker::new(strings::roster_title(), move |preset| present(preset, &whole, home.as_deref()))
        .search(Search::OnSlash)
        .items(roster.presets.clone())
        .selecting(|preset| preset.id == shown)
        .confirm(strings::switch())
        .dismissal(back())
        .action(BROWSE, strings::browse())
        .action(DEFAULT, strings::default());
    let picker = cx.open(picker);
    loop {
        match picker.next().await? {
            Pick::Chosen(preset) => return Ok((Wish::Switch, preset.id)),
            Pick::Action(BROWSE, Some(preset)) => return Ok((Wish::Browse, preset.id)),
            Pick::Action(_, Some(preset)) => return Ok((Wish::Default, preset.id)),
            Pick::Action(_, None) => {}
        }
    }
}

/// Saying no counts as a dismissal.
pub async fn offer_as_default(cx: &Cx, name: &str) -> Outcome {
    let present = |&yes: &bool| Row::new(if yes { strings::locked_yes() } else { strings::locked_no() });
    let picker =
        Picker::new(strings::locked_title(), present).question(strings::locked_question(name)).items(vec![true, false]);
    cx.pick(picker).await?.then_some(()).ok_or(Stop::Dismissed)
}
