//! `/plugins`: the rows of the agent's preset, and turning them on and off.

mod roster;
mod rows;

use self::roster::name_in;
use self::rows::Listed;
use crate::flow::{Cx, Feature, Open, Outcome, Registry, Stop};
use crate::keys::Key;
use crate::protocol::link::FromBridge;
use crate::protocol::presets::{
    ListPresets, PresetRoster, PresetRow, PresetSelection, PresetToggle, ReadPreset, SelectPreset, SetDefaultPreset,
    StandInPreset, TogglePresetRow,
};
use crate::strings::plugins as strings;
use crate::text::{Line, Role};
use crate::widgets::{Pick, Picker, Search, TextDialog};

const TOGGLE: Key = Key::char(' ');
const PRESETS: Key = Key::char('p');
const DEFAULT: Key = Key::char('d');
/// It becomes a folder's name.
const MAX_ID_BYTES: usize = 100;

pub fn install(registry: &mut Registry) {
    registry.feature(StandInWarning);
    registry.command("plugins", strings::summary, async |cx, query| browse(&cx, &query).await);
}

struct StandInWarning;

impl Feature for StandInWarning {
    fn receive(&mut self, cx: &Cx, message: &FromBridge) {
        if let (FromBridge::CaughtUp, Some(preset)) = (message, cx.fact::<StandInPreset>()) {
            cx.warn(strings::stand_in(&preset.0));
        }
    }
}

struct Browser<'a> {
    cx: &'a Cx,
    picker: Open<Picker<Listed>>,
    roster: PresetRoster,
    /// The id of the preset whose rows are listed.
    shown: String,
    rows: Vec<PresetRow>,
}

async fn browse(cx: &Cx, query: &str) -> Outcome {
    let picker = Picker::new(strings::title(), rows::present)
        .search(Search::OnSlash)
        .confirm(String::new())
        .action(TOGGLE, strings::toggle())
        .action(PRESETS, strings::presets())
        .action(DEFAULT, strings::default());
    let picker = cx.open(picker);
    picker.widget().set_query(query);
    let roster = picker.during(cx.call(ListPresets)).await?;
    let shown = roster.running.clone().unwrap_or_else(|| roster.default.clone());
    let mut browser = Browser { cx, picker, roster, shown, rows: Vec::new() };
    browser.show().await;
    loop {
        let done = match browser.next_action().await? {
            (TOGGLE, Some(listed)) => browser.toggle(&listed.row.place).await,
            (PRESETS, _) => browser.choose_preset().await,
            (DEFAULT, _) => browser.set_default(&browser.shown).await,
            _ => continue,
        };
        match done {
            Ok(()) => {}
            Err(Stop::Dismissed) => continue,
            Err(failure) => {
                cx.error(failure.cause());
                browser.say(failure.cause(), Role::Error);
            }
        }
        browser.roster = cx.call(ListPresets).await?;
        browser.show().await;
    }
}

impl Browser<'_> {
    async fn show(&mut self) {
        self.picker.widget().set_intro(roster::header(&self.roster, &self.shown));
        // Keys pressed meanwhile wait their turn, which `Open::load` would not let them do.
        match self.cx.call(ReadPreset { id: self.shown.clone() }).await {
            Ok(rows) => self.rows = rows,
            Err(failure) => {
                self.rows.clear();
                self.say(failure.cause(), Role::Error);
            }
        }
        self.picker.widget().set_items(rows::listed(&self.rows));
    }

    async fn next_action(&self) -> Outcome<(Key, Option<Listed>)> {
        loop {
            if let Pick::Action(key, selected) = self.picker.next().await? {
                self.picker.widget().message = Line::new();
                return Ok((key, selected));
            }
        }
    }

    fn say(&self, text: String, role: Role) {
        self.picker.widget().message = Line::styled(text, role);
    }

    /// A change outlives the overlay, so the transcript has it too.
    fn record(&self, text: String, role: Role) {
        self.cx.notice(&text);
        self.say(text, role);
    }

    async fn toggle(&mut self, place: &[usize]) -> Outcome {
        let Some(row) = self.rows.iter().find(|row| row.place == place).cloned() else { return Ok(()) };
        let change = if row.enabled { strings::row_off(rows::label(&row)) } else { strings::row_on(rows::label(&row)) };
        let is_running = self.roster.running.as_ref() == Some(&self.shown);
        let request = TogglePresetRow { preset: self.shown.clone(), row, copy: None };
        let _hold = self.cx.hold_prompts();
        let written;
        if self.roster.presets.iter().any(|preset| preset.id == self.shown && preset.built_in) {
            (self.shown, written) = self.toggle_in_copy(request, &change).await?;
        } else {
            written = self.write(request).await?;
        }

        let change = strings::in_preset(&change, &name_in(&self.roster, &self.shown));
        if written == PresetToggle::NeedsRestart {
            self.record(strings::needs_restart(&change), Role::Warning);
        } else if is_running && self.cx.call(SelectPreset { id: self.shown.clone() }).await? == PresetSelection::Applied
        {
            self.record(strings::applied(&change), Role::Success);
        } else if self.roster.default == self.shown {
            self.record(strings::waits(&change), Role::Warning);
        } else {
            self.record(strings::waits_for_default(&change), Role::Warning);
        }
        Ok(())
    }

    async fn write(&self, request: TogglePresetRow) -> Outcome<PresetToggle> {
        self.say(strings::applying(), Role::Muted);
        let written = self.cx.call(request).await;
        self.picker.widget().message = Line::new();
        let cause = match written {
            Ok(PresetToggle::RowMoved) => strings::row_moved(),
            Ok(written) => return Ok(written),
            Err(failure) => failure.cause(),
        };
        Err(Stop::because(strings::not_toggled(&cause)))
    }

    /// Gives the id of the copy too.
    async fn toggle_in_copy(&self, request: TogglePresetRow, change: &str) -> Outcome<(String, PresetToggle)> {
        if !self.roster.authorable {
            return Err(Stop::because(strings::no_folder()));
        }
        let is_taken = |id: &String| self.roster.presets.iter().any(|preset| preset.id == *id);
        let mut suggestion = format!("{}-custom", self.shown);
        for number in 2.. {
            if !is_taken(&suggestion) {
                break;
            }
            suggestion = format!("{}-custom-{number}", self.shown);
        }
        let question = strings::copy_question(&name_in(&self.roster, &self.shown), change);
        let dialog = self.cx.open(TextDialog::new(strings::copy_title(), question).filled(&suggestion));
        loop {
            let id = dialog.next().await?.trim().to_owned();
            let refusal = if !is_preset_id(&id) {
                strings::copy_bad_id()
            } else if is_taken(&id) {
                strings::copy_taken(&id)
            } else {
                match self.write(TogglePresetRow { copy: Some(id.clone()), ..request.clone() }).await {
                    Ok(written) => return Ok((id, written)),
                    Err(failure) => failure.cause(),
                }
            };
            dialog.widget().refuse(refusal);
        }
    }

    async fn choose_preset(&mut self) -> Outcome {
        let (wish, id) = roster::choose(self.cx, &self.roster, &self.shown).await?;
        match wish {
            roster::Wish::Switch => return self.switch(id).await,
            roster::Wish::Default => self.set_default(&id).await?,
            roster::Wish::Browse => self.shown = id,
        }
        Ok(())
    }

    async fn switch(&mut self, id: String) -> Outcome {
        let name = name_in(&self.roster, &id);
        let _hold = self.cx.hold_prompts();
        if self.roster.running.as_ref() == Some(&id) {
            self.say(strings::already_running(&name), Role::Muted);
        } else if self.cx.call(SelectPreset { id: id.clone() }).await? == PresetSelection::Applied {
            self.record(strings::switched(&name), Role::Success);
        } else {
            roster::offer_as_default(self.cx, &name).await?;
            return self.set_default(&id).await;
        }
        self.shown = id;
        Ok(())
    }

    async fn set_default(&self, id: &str) -> Outcome {
        self.cx.call(SetDefaultPreset { id: id.to_owned() }).await?;
        self.record(strings::default_set(&name_in(&self.roster, id)), Role::Success);
        Ok(())
    }
}

fn is_preset_id(id: &str) -> bool {
    (1..=MAX_ID_BYTES).contains(&id.len())
        && !id.starts_with('-')
        && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}
