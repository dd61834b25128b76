//! `/roles`: chooses the models that each kind of subagent work goes to. Every choice is saved as it is made.

use std::rc::Rc;

use super::dialogs::{ask, ensure, loading};
use crate::flow::{Cx, Outcome, Registry, Stop};
use crate::keys::Key;
use crate::protocol::model::ModelChoice;
use crate::protocol::roles::{ListRoleModels, ReadRoles, RoleModel, RoleRoutes, RolesFault, SaveRole};
use crate::strings::roles as strings;
use crate::text::{Line, Role, Segment, paragraph, path};
use crate::widgets::{Pick, Picker, Row, Search, TextDialog};

const ADD: Key = Key::char('a');
const NEW: Key = Key::char('n');
const DROP: Key = Key::char('d');

type Catalog = Rc<Vec<RoleModel>>;

pub fn install(cx: &Cx, registry: &mut Registry) {
    cx.spawn(report_faults(cx.clone()));
    registry.command("roles", strings::summary, roles);
    registry.command("setup-pstack", strings::setup_summary, roles).yields_to_skill = true;
}

async fn report_faults(cx: Cx) -> Outcome {
    loop {
        cx.fact_change::<RolesFault>().await;
        if let Some(fault) = cx.fact::<RolesFault>() {
            cx.error(strings::unreadable(&fault.0));
        }
    }
}

async fn roles(cx: Cx, _: String) -> Outcome {
    let read = async {
        let map = cx.call(ReadRoles).await.map_err(|failure| Stop::because(strings::unreadable(&failure.cause())))?;
        Ok((map, Rc::new(cx.call(ListRoleModels).await?)))
    };
    let (mut map, catalog) = loading(&cx, strings::title(), read).await?;
    let open = cx.open(role_list(&cx, &map.path, &catalog));
    loop {
        open.widget().set_items(map.roles.clone());
        let pick = open.next().await?;
        let saving = async {
            let edited = edit(&cx, &catalog, &map.roles, pick).await?;
            let name = edited.role.clone();
            let unsaved = |failure: Stop| Stop::because(strings::not_saved(&name, &failure.cause()));
            Ok::<_, Stop>((cx.call(SaveRole(edited)).await.map_err(unsaved)?, name))
        };
        let outcome = saving.await;
        let mut picker = open.widget();
        picker.message = match outcome {
            Ok((saved, name)) => {
                map = saved;
                picker.set_items(map.roles.clone());
                picker.select(|role| role.role == name);
                Line::styled(strings::saved(&name), Role::Success)
            }
            // The cause names a file and a place, which is more than a row holds.
            Err(failure) => {
                cx.report::<()>(Err(failure));
                Line::new()
            }
        };
    }
}

fn role_list(cx: &Cx, file: &str, catalog: &Catalog) -> Picker<RoleRoutes> {
    let models = catalog.clone();
    let picker = Picker::new(strings::title(), move |role: &RoleRoutes| {
        let row = Row::new(&role.role);
        if role.routes.is_empty() {
            return row.detail(strings::inherits());
        }
        role.routes.iter().fold(row, |row, route| row.fact(Segment::new(route_line(&models, route), 0).elastic()))
    });
    let picker = picker.search(Search::OnSlash);
    let picker = if catalog.is_empty() {
        picker.intro(|columns| paragraph(&strings::no_models(), Role::Warning, columns)).confirm(String::new())
    } else {
        let intro = strings::intro(&path::tilde(file, cx.env("HOME")));
        let picker = picker.intro(move |columns| paragraph(&intro, Role::Muted, columns)).confirm(strings::choose());
        picker.action(ADD, strings::add_route()).action(NEW, strings::new_role())
    };
    picker.action(DROP, strings::inherit())
}

fn route_line(catalog: &[RoleModel], route: &ModelChoice) -> Line {
    let name = format!("{}/{}", route.provider, route.model);
    let Some(model) = catalog.iter().find(|model| serves(model, route)) else {
        return Line::styled(strings::gone(&name), Role::Warning);
    };
    let line = Line::plain(name);
    match &route.effort {
        Some(effort) if model.efforts.contains(effort) => line.with(format!(" {effort}"), Role::Muted),
        Some(effort) => line.with(format!(" {}", strings::gone(effort)), Role::Warning),
        None => line,
    }
}

fn serves(model: &RoleModel, route: &ModelChoice) -> bool {
    model.provider == route.provider && model.model == route.model
}

/// The role as the user wants it after `pick`.
async fn edit(cx: &Cx, catalog: &Catalog, roles: &[RoleRoutes], pick: Pick<RoleRoutes>) -> Outcome<RoleRoutes> {
    let (mut role, at) = match pick {
        Pick::Action(DROP, Some(role)) if !role.routes.is_empty() => {
            return Ok(RoleRoutes { routes: Vec::new(), ..role });
        }
        _ if catalog.is_empty() => return Err(Stop::Dismissed),
        Pick::Action(NEW, _) => {
            let name = ask_name(cx).await?;
            let existing = roles.iter().find(|role| role.role == name).cloned();
            (existing.unwrap_or(RoleRoutes { role: name, routes: Vec::new() }), usize::MAX)
        }
        Pick::Action(ADD, Some(role)) => (role, usize::MAX),
        Pick::Chosen(role) if role.routes.len() < 2 => (role, 0),
        Pick::Chosen(mut role) => match cx.open(route_list(catalog, &role)).next().await? {
            Pick::Chosen(at) => (role, at),
            Pick::Action(_, at) => {
                role.routes.remove(at.ok_or(Stop::Dismissed)?);
                return Ok(role);
            }
        },
        Pick::Action(..) => return Err(Stop::Dismissed),
    };
    let route = choose_route(cx, catalog, &role.role, role.routes.get(at)).await?;
    match role.routes.get_mut(at) {
        Some(slot) => *slot = route,
        None => role.routes.push(route),
    }
    Ok(role)
}

async fn ask_name(cx: &Cx) -> Outcome<String> {
    let accept = async |name: &str| ensure(!name.is_empty(), strings::name_needed()).map(|()| name.to_owned());
    ask(cx, TextDialog::new(strings::name_title(), strings::name_question()), accept).await
}

fn route_list(catalog: &Catalog, role: &RoleRoutes) -> Picker<usize> {
    let lines: Vec<Line> = role.routes.iter().map(|route| route_line(catalog, route)).collect();
    let row = move |&at: &usize| Row::new(strings::route_index(at)).fact(Segment::new(lines[at].clone(), 0).elastic());
    Picker::new(strings::routes_title(&role.role), row)
        .search(Search::Never)
        .items((0..role.routes.len()).collect())
        .confirm(strings::change())
        .action(DROP, strings::remove())
}

/// Esc at the effort goes back to the models.
async fn choose_route(cx: &Cx, catalog: &Catalog, role: &str, present: Option<&ModelChoice>) -> Outcome<ModelChoice> {
    let row = |model: &RoleModel| Row::new(format!("{}/{}", model.provider, model.model)).detail(&model.name);
    let models = Picker::new(strings::model_title(role), row).items(catalog.to_vec());
    let models = cx.open(models.selecting(|model| present.is_some_and(|route| serves(model, route))));
    loop {
        let RoleModel { provider, model, efforts, .. } = models.chosen().await?;
        if efforts.is_empty() {
            return Ok(ModelChoice { provider, model, effort: None });
        }
        let row = |effort: &Option<String>| Row::new(effort.clone().unwrap_or_else(strings::default_effort));
        let efforts = Picker::new(strings::effort_title(&model), row)
            .items(std::iter::once(None).chain(efforts.into_iter().map(Some)).collect())
            .selecting(|effort| present.is_some_and(|route| route.effort == *effort));
        if let Ok(effort) = cx.pick(efforts).await {
            return Ok(ModelChoice { provider, model, effort });
        }
    }
}
