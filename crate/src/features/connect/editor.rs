//! Declares or edits a custom provider. Nothing is written before the last row of the review is chosen.

use super::actions::key_question;
use super::draft::{KeyChoice, RouteDraft};
use super::{check, headers, models, rows};
use crate::features::dialogs::{ask, confirm, ensure, loading, menu};
use crate::flow::{Cx, Outcome, Stop};
use crate::protocol::connect::{ChangeProfile, CustomRoute, ReadCustomRoute};
use crate::protocol::key::StoreKey;
use crate::strings::connect as strings;
use crate::text::{Role, paragraph};
use crate::widgets::{Row, TextDialog};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Id,
    Endpoint,
    Protocol,
    Key,
    Headers,
    Models,
}

const STEPS: [Step; 6] = [Step::Id, Step::Endpoint, Step::Protocol, Step::Key, Step::Headers, Step::Models];

/// Asks for each field in turn, with esc as the way back. Gives the id of the new route.
pub async fn add(cx: &Cx) -> Outcome<String> {
    let (id, saved) = ask_id(cx, "").await?;
    let mut draft = RouteDraft::new(id, saved);
    let mut at = 1;
    while let Some(&step) = STEPS.get(at) {
        match run(cx, step, &mut draft).await {
            Ok(()) => at += 1,
            // Without a credential store there is no key step to go back to.
            Err(_) if step == Step::Headers && draft.saved.key.is_none() => at -= 2,
            Err(_) if at > 0 => at -= 1,
            Err(_) if may_leave(cx, &draft).await => return Err(Stop::Dismissed),
            Err(_) => {}
        }
    }
    review(cx, &mut draft).await?;
    Ok(draft.id)
}

pub async fn edit(cx: &Cx, id: &str) -> Outcome {
    let saved = loading(cx, strings::edit_title(id), read(cx, id)).await?;
    review(cx, &mut RouteDraft::new(id.to_owned(), saved)).await
}

async fn read(cx: &Cx, id: &str) -> Outcome<CustomRoute> {
    cx.call(ReadCustomRoute { id: id.to_owned() }).await
}

fn title(draft: &RouteDraft) -> String {
    if draft.saved.exists { strings::edit_title(&draft.id) } else { strings::add_title() }
}

async fn may_leave(cx: &Cx, draft: &RouteDraft) -> bool {
    !draft.is_edited() || confirm(cx, &title(draft), strings::discard_question(), strings::discard()).await.is_ok()
}

async fn run(cx: &Cx, step: Step, draft: &mut RouteDraft) -> Outcome {
    match step {
        Step::Id => {
            let (id, saved) = ask_id(cx, &draft.id).await?;
            // Another id means another reference, whose key the user has not agreed to send.
            if id != draft.id && draft.key == KeyChoice::Present {
                draft.key = KeyChoice::Unchanged;
            }
            (draft.id, draft.saved) = (id, saved);
        }
        Step::Endpoint => {
            let dialog = TextDialog::new(strings::endpoint(), strings::endpoint_question());
            let dialog = dialog.filled(&draft.profile.endpoint);
            draft.profile.endpoint = ask(cx, dialog, async |text| check::endpoint(text)).await?;
        }
        Step::Protocol => {
            let items = draft.saved.protocols.iter().map(|name| (name.clone(), Row::new(name))).collect();
            let picker = menu(strings::protocol()).items(items).selecting(|(name, _)| *name == draft.profile.protocol);
            draft.profile.protocol = cx.pick(picker).await?.0;
        }
        Step::Key => draft.key = ask_key(cx, draft).await?,
        Step::Headers => headers::edit(cx, &mut draft.profile.headers).await?,
        Step::Models => models::edit(cx, draft).await?,
    }
    Ok(())
}

async fn ask_id(cx: &Cx, typed: &str) -> Outcome<(String, CustomRoute)> {
    ask(cx, TextDialog::new(strings::id(), strings::id_question()).filled(typed), async |id| {
        check::route_id(id)?;
        let saved = read(cx, id).await?;
        ensure(!saved.exists, strings::id_taken(id))?;
        Ok((id.to_owned(), saved))
    })
    .await
}

async fn ask_key(cx: &Cx, draft: &RouteDraft) -> Outcome<KeyChoice> {
    let Some(key) = &draft.saved.key else { return Ok(KeyChoice::Unchanged) };
    // A key that happens to have this name goes to the endpoint only if the user says so.
    if !key.writable || !key.named && key.source.is_some() {
        let present =
            (Some(KeyChoice::Present), Row::new(strings::key_use(&key.reference)).detail(rows::key_state(key)));
        let another = key.writable.then(|| (None, Row::new(strings::key_type_another())));
        let none = (!key.named).then(|| (Some(KeyChoice::Unchanged), Row::new(strings::key_use_none())));
        let items = [another, none, Some(present)].into_iter().flatten().collect();
        if let Some(choice) = cx.pick(menu(strings::key_title()).items(items)).await?.0 {
            return Ok(choice);
        }
    }
    let question = format!("{} {}", key_question(&draft.id, key), strings::key_optional());
    let dialog = TextDialog::secret(strings::key_title(), question).filled(&draft.secret().unwrap_or_default());
    ask(cx, dialog, async |text| match text {
        "" => Ok(KeyChoice::Unchanged),
        _ => check::key(text).map(KeyChoice::Typed),
    })
    .await
}

async fn review(cx: &Cx, draft: &mut RouteDraft) -> Outcome {
    let mut selected = draft.saved.exists.then_some(Step::Endpoint);
    let mut problem = String::new();
    loop {
        let mut picker = menu(title(draft)).items(review_rows(draft)).selecting(|(step, _)| *step == selected);
        if !problem.is_empty() {
            let problem = std::mem::take(&mut problem);
            picker.set_intro(move |columns| paragraph(&problem, Role::Error, columns));
        } else if !draft.authenticates() {
            picker.set_intro(|columns| paragraph(&strings::key_needed(), Role::Warning, columns));
        }
        let view = cx.open(picker);
        match view.chosen().await {
            Ok((Some(step), _)) => {
                selected = Some(step);
                cx.report(run(cx, step, draft).await);
            }
            Ok((None, _)) => match save(cx, draft).await {
                Ok(()) => return Ok(()),
                Err(failure) => (selected, problem) = (None, failure.cause()),
            },
            Err(stop) if may_leave(cx, draft).await => return Err(stop),
            Err(_) => {}
        }
    }
}

/// A row for each step, with headers by name only, and last the row that saves.
fn review_rows(draft: &RouteDraft) -> Vec<(Option<Step>, Row)> {
    let listed = |names: Vec<&str>| if names.is_empty() { strings::none() } else { names.join(", ") };
    let key = match (&draft.saved.key, &draft.key) {
        (None, _) => strings::no_credential_store(),
        (Some(key), KeyChoice::Typed(_)) => strings::key_to_store(&key.reference),
        (Some(key), KeyChoice::Unchanged) if !key.named => strings::none(),
        (Some(key), _) => rows::key_state(key),
    };
    let profile = &draft.profile;
    let fields = [
        (strings::id(), draft.id.clone()),
        (strings::endpoint(), profile.endpoint.clone()),
        (strings::protocol(), profile.protocol.clone()),
        (strings::key_title(), key),
        (strings::headers(), listed(profile.headers.keys().map(String::as_str).collect())),
        (strings::models(), listed(profile.models.iter().map(|model| model.id.as_str()).collect())),
    ];
    let rows = STEPS.into_iter().zip(fields).filter(|&(step, _)| step != Step::Id || !draft.saved.exists);
    let save = if draft.saved.exists { strings::save() } else { strings::create() };
    let rows = rows.map(|(step, (name, value))| (Some(step), Row::new(name).detail(value)));
    rows.chain([(None, Row::new(save))]).collect()
}

/// After a failure the draft is still whole, and can be saved again.
async fn save(cx: &Cx, draft: &mut RouteDraft) -> Outcome {
    let unsaved = |failure: Stop| Stop::because(strings::not_saved(&failure.cause()));
    ensure(!draft.profile.models.is_empty(), strings::models_needed())?;
    let latest = read(cx, &draft.id).await.map_err(unsaved)?;
    ensure(draft.saved.exists || !latest.exists, strings::id_taken(&draft.id)).map_err(unsaved)?;
    let undisturbed = latest.profile == draft.saved.profile;
    if latest.exists {
        draft.rebase(latest);
    } else {
        draft.saved = latest;
    }
    ensure(undisturbed, strings::changed_meanwhile())?;

    // The settings go first, since Harness may refuse them, and then no stored key has been replaced.
    let (place, changes) = (draft.saved.place.clone(), draft.changes());
    if !changes.is_empty() {
        cx.call(ChangeProfile { place, changes, revision: Some(draft.saved.revision) }).await.map_err(unsaved)?;
        (draft.saved.exists, draft.saved.profile) = (true, draft.profile.clone());
    }
    if let Some((key, secret)) = draft.saved.key.as_ref().zip(draft.secret()) {
        let stored = cx.call(StoreKey { reference: key.reference.clone(), secret }).await;
        stored.map_err(|failure| Stop::because(strings::key_not_stored(&failure.cause())))?;
    }
    cx.notice(strings::saved(&draft.id));
    Ok(())
}
