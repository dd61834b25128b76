//! A custom provider while it is edited, and the smallest change to the settings that saves it.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde_json::{Value, json};

use crate::protocol::connect::{CatalogModel, CustomProfile, CustomRoute, ProfileChange, RouteKey};

/// Headers that Harness's adapter takes in place of a key.
const KEY_HEADERS: [&str; 3] = ["authorization", "cf-aig-authorization", "x-api-key"];

#[derive(Clone, PartialEq)]
pub enum KeyChoice {
    Unchanged,
    /// The key that is already under the route's usual reference.
    Present,
    Typed(String),
}

pub struct RouteDraft {
    pub id: String,
    /// What Harness had when it was last asked.
    pub saved: CustomRoute,
    pub profile: CustomProfile,
    pub key: KeyChoice,
}

impl RouteDraft {
    pub fn new(id: String, saved: CustomRoute) -> Self {
        RouteDraft { id, profile: saved.profile.clone(), saved, key: KeyChoice::Unchanged }
    }

    pub fn is_edited(&self) -> bool {
        self.profile != self.saved.profile || self.key != KeyChoice::Unchanged
    }

    pub fn secret(&self) -> Option<String> {
        match &self.key {
            KeyChoice::Typed(secret) => Some(secret.clone()),
            _ => None,
        }
    }

    pub fn authenticates(&self) -> bool {
        self.key != KeyChoice::Unchanged
            || self.saved.key.as_ref().is_some_and(|key| key.named)
            || self.profile.headers.keys().any(|name| KEY_HEADERS.contains(&name.to_ascii_lowercase().as_str()))
    }

    /// Names only the fields that were edited.
    pub fn changes(&self) -> Vec<ProfileChange> {
        let (before, after) = (&self.saved.profile, &self.profile);
        let texts = [("baseURL", &before.endpoint, &after.endpoint), ("api", &before.protocol, &after.protocol)];
        let edited = texts.into_iter().filter(|(_, before, after)| before != after);
        let mut changes: Vec<_> = edited.map(|(field, _, text)| ProfileChange::set(&[field], text.as_str())).collect();
        changes.extend(self.saved.key.as_ref().filter(|_| self.key != KeyChoice::Unchanged).and_then(RouteKey::naming));
        changes.extend(differences(&before.headers, &after.headers).map(|(name, value)| match value {
            Some(value) => ProfileChange::set(&["headers", name], value.as_str()),
            None => ProfileChange::unset(&["headers", name]),
        }));
        if before.models != after.models {
            changes.push(ProfileChange::set(&["models"], after.models.iter().map(model_entry).collect::<Value>()));
        }
        changes
    }

    /// Takes over what someone else has changed, wherever the user has not edited the same thing.
    pub fn rebase(&mut self, latest: CustomRoute) {
        let (base, theirs, ours) = (&self.saved.profile, &latest.profile, &mut self.profile);
        if ours.endpoint == base.endpoint {
            ours.endpoint.clone_from(&theirs.endpoint);
        }
        if ours.protocol == base.protocol {
            ours.protocol.clone_from(&theirs.protocol);
        }
        ours.headers = merged(&base.headers, &ours.headers, &theirs.headers);
        ours.models = merged_models(&base.models, &ours.models, &theirs.models);
        self.saved = latest;
    }
}

fn model_entry(model: &CatalogModel) -> Value {
    let mut entry = json!({ "id": model.id });
    model.fields.iter().filter(|(name, _)| *name != "id").for_each(|(name, value)| entry[name] = value.clone());
    entry
}

/// Each name whose value differs, with the new value if there is one.
fn differences<'a, V: PartialEq>(
    before: &'a BTreeMap<String, V>,
    after: &'a BTreeMap<String, V>,
) -> impl Iterator<Item = (&'a String, Option<&'a V>)> {
    let names = before.keys().chain(after.keys().filter(|name| !before.contains_key(*name)));
    names.map(|name| (name, after.get(name))).filter(|&(name, value)| before.get(name) != value)
}

fn merged<V: Clone + PartialEq>(
    base: &BTreeMap<String, V>,
    ours: &BTreeMap<String, V>,
    theirs: &BTreeMap<String, V>,
) -> BTreeMap<String, V> {
    let mut merged = theirs.clone();
    for (name, value) in differences(base, ours) {
        match value {
            Some(value) => merged.insert(name.clone(), value.clone()),
            None => merged.remove(name),
        };
    }
    merged
}

fn merged_models(base: &[CatalogModel], ours: &[CatalogModel], theirs: &[CatalogModel]) -> Vec<CatalogModel> {
    let sides: [HashMap<_, _>; 3] =
        [base, ours, theirs].map(|models| models.iter().map(|model| (&model.id, &model.fields)).collect());
    let mut seen = HashSet::new();
    let merge = |CatalogModel { id, .. }: &CatalogModel| {
        let fields = match sides.each_ref().map(|side| side.get(id).copied()) {
            [Some(base), Some(ours), Some(theirs)] => merged(base, ours, theirs),
            [base, ours, theirs] => if ours == base { theirs } else { ours }?.clone(),
        };
        Some(CatalogModel { id: id.clone(), fields })
    };
    theirs.iter().chain(ours).filter(|model| seen.insert(&model.id)).filter_map(merge).collect()
}
