//! `/profiles`: the roster of Harness profiles, and what each key asks of it.

mod changes;
mod output;
mod rows;

use std::cell::RefCell;
use std::rc::Rc;

use self::changes::Changes;
use self::rows::Item;
use super::dialogs;
use crate::flow::{Cx, Open, Outcome, Registry, Stop, race};
use crate::keys::Key;
use crate::protocol::host::ViewKind;
use crate::protocol::profiles::{ListProfiles, PackageSource, ProfileInfo, ProfileRoster, ProfileVerb};
use crate::strings::profiles as strings;
use crate::text::{Line, Role, path};
use crate::widgets::{Content, Pick, Picker, Search, TextDialog};

const ADD: Key = Key::char('a');
const UPDATE: Key = Key::char('u');
const UPDATE_ALL: Key = Key::char('U');
const REMOVE: Key = Key::char('r');
const NEW: Key = Key::char('n');
/// It becomes a folder's name.
const MAX_NAME_BYTES: usize = 100;

pub fn install(cx: &Cx, registry: &mut Registry) {
    // Installing a package runs its code, which is more than Harness's own page lets a visitor do.
    if cx.setup().view != ViewKind::Embedded {
        let changes = Changes::default();
        registry.command("profiles", strings::summary, async move |cx, _| browse(&cx, &changes).await);
    }
}

struct Browser<'a> {
    cx: &'a Cx,
    changes: &'a Changes,
    picker: Open<Picker<Item>>,
    roster: RefCell<Option<Rc<ProfileRoster>>>,
}

async fn browse(cx: &Cx, changes: &Changes) -> Outcome {
    let home = cx.env("HOME").map(str::to_owned);
    let picker = Picker::new(strings::title(), move |item| rows::present(item, home.as_deref()))
        .search(Search::OnSlash)
        .filter(rows::matching)
        .confirm(String::new())
        .action(ADD, strings::add())
        .action(REMOVE, strings::remove())
        .action(UPDATE, strings::update())
        .action(UPDATE_ALL, strings::update_all())
        .action(NEW, strings::new());
    let browser = Browser { cx, changes, picker: cx.open(picker), roster: RefCell::default() };
    changes.watch();
    let outcome = race(browser.take_keys(), browser.keep_current()).await;
    changes.unwatch(cx);
    outcome
}

impl Browser<'_> {
    async fn keep_current(&self) -> Outcome {
        loop {
            match self.cx.call(ListProfiles).await {
                Ok(roster) => self.set_roster(roster),
                Err(failure) => self.picker.widget().content = Content::Failed(failure.cause()),
            }
            self.picker.widget().message = self.cx.until(|| self.follow_changes()).await;
        }
    }

    fn set_roster(&self, roster: ProfileRoster) {
        self.picker.widget().set_items(rows::items(&roster));
        self.roster.replace(Some(Rc::new(roster)));
    }

    /// Keeps the header current, and gives the result of a change that has ended.
    fn follow_changes(&self) -> Option<Line> {
        if let Some(roster) = &*self.roster.borrow() {
            let header = rows::header(roster, self.cx.env("HOME"), self.changes.progress(self.cx));
            self.picker.widget().set_intro(header);
        }
        self.changes.take_result()
    }

    async fn take_keys(&self) -> Outcome {
        loop {
            let pick = self.picker.next().await?;
            let Some(roster) = self.roster.borrow().clone() else { continue };
            self.picker.widget().message = Line::new();
            let done = match pick {
                Pick::Chosen(item) => self.explain(&roster, &item.profile),
                Pick::Action(NEW, _) => self.create(&roster).await,
                Pick::Action(key, Some(item)) => self.change(&roster, key, &item).await,
                Pick::Action(_, None) => Ok(()),
            };
            if let Err(refusal @ Stop::Failed(_)) = done {
                self.picker.widget().message = Line::styled(refusal.cause(), Role::Warning);
            }
        }
    }

    /// In the transcript, where it is whole and can be copied.
    fn explain(&self, roster: &ProfileRoster, profile: &ProfileInfo) -> Outcome {
        let say = if profile.name == roster.running { strings::running_here } else { strings::start_with };
        self.cx.notice(say(&profile.name, &path::tilde(&profile.folder, self.cx.env("HOME"))));
        Ok(())
    }

    async fn change(&self, roster: &ProfileRoster, key: Key, item: &Item) -> Outcome {
        let profile = &item.profile;
        self.changes.check_free(&profile.name)?;
        let (verb, packages) = match key {
            ADD => (ProfileVerb::Add, vec![self.ask_spec(profile).await?]),
            UPDATE => (ProfileVerb::Update, vec![dependency(item)?]),
            UPDATE_ALL => (ProfileVerb::Update, managed_bundles(profile)?),
            _ => (ProfileVerb::Remove, vec![self.confirm_removal(profile, dependency(item)?).await?]),
        };
        self.changes.start(self.cx, roster, &profile.name, verb, packages);
        Ok(())
    }

    async fn create(&self, roster: &ProfileRoster) -> Outcome {
        let dialog = TextDialog::new(strings::new_title(), strings::new_question());
        let refusal = |name: &str| match roster.profiles.iter().any(|profile| profile.name == name) {
            true => Some(strings::name_taken(name)),
            false => (!is_profile_name(name)).then(strings::bad_name),
        };
        let name = self.ask(dialog, ProfileVerb::Install, &refusal).await?;
        self.changes.check_free(&name)?;
        self.changes.start(self.cx, roster, &name, ProfileVerb::Install, Vec::new());
        Ok(())
    }

    async fn ask_spec(&self, profile: &ProfileInfo) -> Outcome<String> {
        let dialog = TextDialog::new(strings::add_title(), strings::add_question(&profile.name));
        let is_bad = |spec: &str| spec.is_empty() || spec.starts_with('-') || spec.contains(char::is_control);
        self.ask(dialog, ProfileVerb::Add, &|spec| is_bad(spec).then(strings::bad_spec)).await
    }

    /// Starts from what was typed for the last such change, if that failed.
    async fn ask(
        &self,
        dialog: TextDialog,
        verb: ProfileVerb,
        refusal: &dyn Fn(&str) -> Option<String>,
    ) -> Outcome<String> {
        let accept = async |text: &str| refusal(text).map(Stop::because).map_or(Ok(text.to_owned()), Err);
        dialogs::ask(self.cx, dialog.filled(&self.changes.failed_text(verb)), accept).await
    }

    async fn confirm_removal(&self, profile: &ProfileInfo, package: String) -> Outcome<String> {
        let question = strings::remove_question(&package, &profile.name);
        dialogs::confirm(self.cx, &strings::remove_title(), question, strings::remove_yes()).await?;
        Ok(package)
    }
}

/// The selected package, if it is the profile's to change.
fn dependency(item: &Item) -> Outcome<String> {
    let package = item.package().ok_or_else(|| Stop::because(strings::select_package()))?;
    match package.source {
        PackageSource::Dependency => Ok(package.name.clone()),
        PackageSource::Installation => Err(Stop::because(strings::refuse_installation(&package.name))),
        PackageSource::Launcher => Err(Stop::because(strings::refuse_launcher(&package.name))),
    }
}

/// They are named, since a bare `pnpm update` would move plain libraries too.
fn managed_bundles(profile: &ProfileInfo) -> Outcome<Vec<String>> {
    let managed = profile.packages.iter().filter(|package| package.source == PackageSource::Dependency);
    let names: Vec<_> = managed.filter(|package| package.layer).map(|package| package.name.clone()).collect();
    if names.is_empty() { Err(Stop::because(strings::nothing_to_update(&profile.name))) } else { Ok(names) }
}

fn is_profile_name(name: &str) -> bool {
    name.len() <= MAX_NAME_BYTES
        && name != "node_modules"
        && name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c))
}
