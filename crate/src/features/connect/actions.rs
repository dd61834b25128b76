//! What can be done to a route. Only what Harness would accept is offered.

use serde_json::json;

use super::{check, editor};
use crate::features::dialogs::{ask, confirm, menu};
use crate::flow::{Cx, Outcome};
use crate::protocol::connect::{ChangeProfile, ProfileChange, ProviderRoute, RouteKey};
use crate::protocol::key::{ForgetKey, StoreKey};
use crate::strings::connect as strings;
use crate::widgets::{Content, Row, TextDialog};

#[derive(Clone)]
enum Action {
    Connect(RouteKey),
    Activate,
    Edit,
    Forget(String),
    Remove,
}

pub async fn store_key(cx: &Cx, reference: &str, secret: String) -> Outcome {
    cx.call(StoreKey { reference: reference.to_owned(), secret }).await?;
    cx.notice(strings::key_stored(reference));
    Ok(())
}

pub fn key_question(provider: &str, key: &RouteKey) -> String {
    let question = strings::key_question(provider, &key.reference);
    if key.is_stored() { format!("{question} {}", strings::key_replaces()) } else { question }
}

pub async fn offer(cx: &Cx, route: &ProviderRoute) -> Outcome {
    let mut picker = menu(route.name.clone()).items(actions(route));
    picker.content = Content::Ready(strings::no_actions());
    if let Some(key) = route.key.as_ref().filter(|key| !key.writable) {
        picker = picker.question(strings::key_shadowed(&key.reference));
    }
    match cx.pick(picker).await?.0 {
        Action::Connect(key) => connect(cx, route, &key).await?,
        Action::Activate => {
            // A key that is already in its usual place is of use only if the profile names it.
            let naming = route.key.as_ref().filter(|key| key.source.is_some()).and_then(RouteKey::naming);
            change(cx, route, naming.unwrap_or(ProfileChange::set(&[], json!({})))).await?;
            cx.notice(strings::activated(&route.name));
        }
        Action::Edit => editor::edit(cx, &route.id).await?,
        Action::Forget(reference) => {
            confirm(cx, &route.name, strings::forget_key_question(&reference), strings::forget_key()).await?;
            cx.call(ForgetKey { reference: reference.clone() }).await?;
            cx.notice(strings::forgot_key(&reference));
        }
        Action::Remove => {
            confirm(cx, &route.name, strings::remove_route_question(&route.name), strings::remove_route()).await?;
            change(cx, route, ProfileChange::unset(&[])).await?;
            cx.notice(strings::removed(&route.name));
        }
    }
    Ok(())
}

fn actions(route: &ProviderRoute) -> Vec<(Action, Row)> {
    let key = route.key.as_ref().filter(|key| key.writable);
    let connect = key
        .filter(|key| key.named || route.writable)
        .map(|key| (Action::Connect(key.clone()), Row::new(strings::connect_with_key()).detail(&key.reference)));
    let activate = (route.writable && !route.active && !route.removable)
        .then(|| (Action::Activate, Row::new(strings::activate()).detail(strings::activate_detail())));
    let edit = (route.writable && route.custom)
        .then(|| (Action::Edit, Row::new(strings::edit_route()).detail(strings::edit_route_detail())));
    let forget = key
        .filter(|key| key.named && key.is_stored())
        .map(|key| (Action::Forget(key.reference.clone()), Row::new(strings::forget_key())));
    let remove = (route.writable && route.removable).then(|| (Action::Remove, Row::new(strings::remove_route())));
    [connect, activate, edit, forget, remove].into_iter().flatten().collect()
}

async fn connect(cx: &Cx, route: &ProviderRoute, key: &RouteKey) -> Outcome {
    let dialog = TextDialog::secret(strings::key_title(), key_question(&route.name, key));
    ask(cx, dialog, async |text| {
        store_key(cx, &key.reference, check::key(text)?).await?;
        if let Some(naming) = key.naming() {
            change(cx, route, naming).await?;
            cx.notice(strings::activated(&route.name));
        }
        Ok(())
    })
    .await
}

async fn change(cx: &Cx, route: &ProviderRoute, change: ProfileChange) -> Outcome {
    cx.call(ChangeProfile { place: route.place.clone(), changes: vec![change], revision: None }).await
}
