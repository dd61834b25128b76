//! A route's request headers. A value shows only while its own row is selected.

use std::collections::BTreeMap;

use super::check;
use crate::features::dialogs::{ask, ensure, menu};
use crate::flow::{Cx, Outcome};
use crate::keys::Key;
use crate::strings::connect as strings;
use crate::text::{Line, Role};
use crate::widgets::{Pick, Row, TextDialog};

pub const REMOVE: Key = Key::char('d');

type Headers = BTreeMap<String, String>;

#[derive(Clone)]
enum Item {
    Done,
    Add,
    Header(String),
}

pub async fn edit(cx: &Cx, headers: &mut Headers) -> Outcome {
    loop {
        // The list opens afresh after each change, so that the selection never lands on a header by itself.
        let mut items = vec![(Item::Done, Row::new(strings::done())), (Item::Add, Row::new(strings::add_header()))];
        items.extend(
            headers.iter().map(|(name, value)| {
                (Item::Header(name.clone()), Row::new(name).note(Line::styled(value, Role::Muted)))
            }),
        );
        let picker = menu(strings::headers()).question(strings::headers_intro()).items(items);
        let pick = cx.open(picker.action(REMOVE, strings::remove())).next().await?;
        match pick {
            Pick::Chosen((Item::Done, _)) => return Ok(()),
            Pick::Chosen((Item::Add, _)) => cx.report(add(cx, headers).await),
            Pick::Chosen((Item::Header(name), _)) => cx.report(ask_value(cx, headers, name).await),
            Pick::Action(_, Some((Item::Header(name), _))) => drop(headers.remove(&name)),
            Pick::Action(..) => {}
        }
    }
}

async fn add(cx: &Cx, headers: &mut Headers) -> Outcome {
    let dialog = TextDialog::new(strings::headers(), strings::header_name_question());
    let name = ask(cx, dialog, async |name| {
        check::header_name(name)?;
        ensure(!headers.keys().any(|other| other.eq_ignore_ascii_case(name)), strings::header_taken(name))?;
        Ok(name.to_owned())
    })
    .await?;
    ask_value(cx, headers, name).await
}

async fn ask_value(cx: &Cx, headers: &mut Headers, name: String) -> Outcome {
    let dialog = TextDialog::confidential(strings::headers(), strings::header_value_question(&name));
    let dialog = dialog.filled(headers.get(&name).map_or("", String::as_str));
    headers.insert(name, ask(cx, dialog, async |text| check::header_value(text)).await?);
    Ok(())
}
