//! The rows of the browser.

use crate::protocol::connect::{Connections, ProviderRoute, RouteKey, SignIn};
use crate::strings::connect as strings;
use crate::text::{Line, Role, Segment};
use crate::widgets::Row;

#[derive(Clone)]
pub enum Entry {
    Heading,
    Route(Box<ProviderRoute>),
    Add,
    SignIn(SignIn),
}

/// Active routes come first, and the way to add one before the long list of dormant ones.
pub fn entries(Connections { routes, sign_ins, extensible }: Connections) -> Vec<(Entry, Row)> {
    let heading = |text: String| (Entry::Heading, Row::heading(text));
    let (active, dormant): (Vec<_>, Vec<_>) = routes.into_iter().partition(|route| route.active);
    let mut entries = vec![heading(strings::routes_heading())];
    entries.extend(active.into_iter().map(route_entry));
    if extensible {
        entries.push((Entry::Add, Row::new(strings::add_provider()).detail(strings::add_provider_detail())));
    }
    entries.extend(dormant.into_iter().map(route_entry));
    match sign_ins {
        None => entries.extend([String::new(), strings::sign_ins_unavailable()].map(heading)),
        Some(sign_ins) if sign_ins.is_empty() => {}
        Some(sign_ins) => {
            entries.extend([String::new(), strings::sign_ins_heading()].map(heading));
            entries.extend(sign_ins.into_iter().map(sign_in_entry));
        }
    }
    entries
}

pub fn state(route: &ProviderRoute) -> String {
    if route.active { strings::active() } else { strings::dormant() }
}

pub fn lacks_key(route: &ProviderRoute) -> bool {
    route.key.as_ref().is_some_and(|key| key.named && key.source.is_none())
}

pub fn key_state(key: &RouteKey) -> String {
    match key.source.as_deref() {
        None => strings::key_unset(&key.reference),
        Some(_) if key.is_stored() => strings::key_from_store(),
        Some("env") => strings::key_from_environment(),
        Some(source) => strings::key_from(source),
    }
}

fn route_entry(route: ProviderRoute) -> (Entry, Row) {
    let fact = |text: String, rank| Segment::new(Line::styled(text, Role::Muted), rank);
    let key = route.key.as_ref().filter(|key| key.named);
    let mut label = dot(key.map(|key| key.source.is_some())).with(&route.name, Role::Text);
    if route.name != route.id {
        label.push(format!("  {}", route.id), Role::Muted);
    }
    let models = route.models.map(strings::model_count);
    let field = route.key.as_ref().map(|key| strings::credential_field(&key.field));
    let mut place = vec![route.place.namespace.clone(), route.place.path.join("."), field.unwrap_or_default()];
    place.retain(|part| !part.is_empty());
    let row = Row::styled(label)
        .id(&route.id)
        .fact(fact(state(&route), 2))
        .fact(fact(models.unwrap_or_default(), 0))
        .fact(fact(key.map(key_state).unwrap_or_default(), 1))
        .note(Line::styled(place.join(" · "), Role::Muted));
    (Entry::Route(Box::new(route)), row)
}

fn sign_in_entry(sign_in: SignIn) -> (Entry, Row) {
    let state = match sign_in.signed_in {
        _ if sign_in.running => strings::sign_in_running(),
        Some(true) => strings::signed_in(),
        Some(false) => strings::not_signed_in(),
        None => String::new(),
    };
    // A sign-in that nobody has used is not a fault.
    let label = dot(sign_in.signed_in.filter(|&present| present)).with(&sign_in.label, Role::Text);
    let row = Row::styled(label).id(&sign_in.key).detail(state);
    (Entry::SignIn(sign_in), row)
}

/// Coloured only for a credential that is known to be there, or known not to be.
fn dot(present: Option<bool>) -> Line {
    match present {
        Some(true) => Line::styled("● ", Role::Success),
        Some(false) => Line::styled("● ", Role::Error),
        None => Line::styled("· ", Role::Muted),
    }
}
