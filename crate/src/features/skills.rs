//! `/skills`: browses what the agent can load, and puts a name in the prompt. It never sends or loads one.

use super::slash::{self, Owner};
use super::table::table;
use crate::editor::find_ignoring_case;
use crate::flow::{Cx, Open, Outcome, Registry, race};
use crate::protocol::commands::{DiscoverSkills, Skill, Skills};
use crate::strings::skills as strings;
use crate::text::{Line, Role, paragraph};
use crate::widgets::{Content, Picker, Row, Search};

/// A longer description would push the facts under it out of view.
const MAX_DESCRIPTION_ROWS: usize = 4;

pub fn install(registry: &mut Registry) {
    registry.command("skills", strings::summary, browse);
}

async fn browse(cx: Cx, query: String) -> Outcome {
    let names = cx.clone();
    let present = move |skill: &Skill| {
        let slash = if has_slash(&names, skill) { "/" } else { "" };
        Row::new(format!("{slash}{}", skill.name)).detail(skill.description.lines().next().unwrap_or_default())
    };
    let picker = Picker::new(strings::title(), present).search(Search::Always).filter(matching).preview(details);
    let view = cx.open(picker.confirm(strings::insert()));
    view.widget().set_query(&query);
    let skill = race(choose(&cx, &view), follow(&cx, &view)).await?;
    cx.draft().editor.replace(0..0, &format!("/{} ", skill.name));
    Ok(())
}

async fn choose(cx: &Cx, view: &Open<Picker<Skill>>) -> Outcome<Skill> {
    loop {
        let skill = view.chosen().await?;
        if has_slash(cx, &skill) {
            return Ok(skill);
        }
        let shadowed = matches!(slash::owner(cx, &skill.name), Some(Owner::Local | Owner::Harness));
        let reason = if shadowed { strings::shadowed } else { strings::not_for_user };
        view.widget().message = Line::styled(reason(&skill.name), Role::Warning);
    }
}

/// Never ends.
async fn follow<T>(cx: &Cx, view: &Open<Picker<Skill>>) -> T {
    cx.when(|| cx.knows::<Skills>()).await;
    if cx.fact::<Skills>().is_some_and(|all| !all.complete) {
        let caller = cx.clone();
        cx.spawn(async move { caller.call(DiscoverSkills).await });
    }
    loop {
        fill(&mut view.widget(), cx.fact::<Skills>().as_deref());
        cx.fact_change::<Skills>().await;
    }
}

fn fill(picker: &mut Picker<Skill>, found: Option<&Skills>) {
    let skills = found.map(|all| all.skills.clone()).unwrap_or_default();
    let doubtful = !skills.is_empty() && found.is_some_and(|all| !all.complete);
    picker.title = if skills.is_empty() { strings::title() } else { strings::title_with_count(skills.len()) };
    picker.message = if doubtful { Line::styled(strings::incomplete(), Role::Warning) } else { Line::new() };
    picker.set_items(skills);
    picker.content = Content::Ready(match found {
        None => strings::unavailable(),
        Some(all) if all.complete => strings::empty(),
        Some(_) => strings::discovering(),
    });
}

/// The slash is a promise, so it shows only where typing it reaches the skill.
fn has_slash(cx: &Cx, skill: &Skill) -> bool {
    slash::parse(&format!("/{}", skill.name)).is_some() && slash::owner(cx, &skill.name) == Some(Owner::Skill)
}

/// Matches in the name come before those that need the description.
fn matching(skills: &[Skill], query: &str) -> Vec<usize> {
    let has_words = |text: &str| {
        query.trim_start_matches('/').split_whitespace().all(|word| find_ignoring_case(text, word).is_some())
    };
    let (mut named, others): (Vec<_>, Vec<_>) = (0..skills.len()).partition(|&at| has_words(&skills[at].name));
    let described = |&at: &usize| has_words(&format!("{} {}", skills[at].name, skills[at].description));
    named.extend(others.into_iter().filter(described));
    named
}

fn details(skill: &Skill, columns: usize) -> Vec<Line> {
    let mut rows = vec![Line::styled(&skill.name, Role::Text.bold())];
    let mut description = paragraph(&skill.description, Role::Text, columns);
    if description.len() > MAX_DESCRIPTION_ROWS {
        description.truncate(MAX_DESCRIPTION_ROWS);
        description[MAX_DESCRIPTION_ROWS - 1].push(" …", Role::Muted);
    }
    rows.extend(description);
    rows.push(Line::new());

    let audience = match (skill.for_user, skill.for_model) {
        (true, true) => strings::you_and_model(),
        (true, false) => strings::you(),
        (false, true) => strings::model(),
        (false, false) => strings::nobody(),
    };
    let source = match skill.source.as_str() {
        "project-dsh" | "project-agents" => strings::project(),
        "user-dsh" | "user-agents" => strings::user(),
        other => other.to_owned(),
    };
    let facts = [
        (strings::available_to(), Some(audience)),
        (strings::source(), Some(source)),
        (strings::when_to_use(), skill.when_to_use.clone()),
    ];
    rows.extend(table(&facts, columns));
    rows
}
