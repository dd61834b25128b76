//! What a line that starts with a slash means: our own command, then Harness's, then a skill.

use crate::flow::{Command, Cx};
use crate::order::Order;
use crate::protocol::commands::{HarnessCommand, HarnessCommands, Skills};
use crate::strings::commands as strings;

/// The name and the trimmed rest, by Harness's rule. `/etc/hosts is missing` is not a command.
pub fn parse(line: &str) -> Option<(&str, &str)> {
    let line = line.strip_prefix('/')?;
    let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let valid = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-'));
    valid.then(|| (name, rest.trim()))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Local,
    Harness,
    Skill,
    Nobody,
}

fn is_skill(cx: &Cx, name: &str) -> bool {
    cx.fact::<Skills>().is_some_and(|all| all.skills.iter().any(|skill| skill.for_user && skill.name == name))
}

pub fn harness_command(cx: &Cx, name: &str) -> Option<HarnessCommand> {
    cx.fact::<HarnessCommands>()?.0.iter().find(|command| command.name == name).cloned()
}

/// Our own command of that name, once it is certain that no skill takes its place.
pub fn local<'a>(cx: &'a Cx, name: &str) -> Option<&'a Command> {
    let command = cx.registry().find_command(name)?;
    (!command.yields_to_skill || cx.knows::<Skills>() && !is_skill(cx, name)).then_some(command)
}

/// None until the skills are known, where the answer depends on them.
pub fn owner(cx: &Cx, name: &str) -> Option<Owner> {
    if local(cx, name).is_some() {
        Some(Owner::Local)
    } else if harness_command(cx, name).is_some() {
        Some(Owner::Harness)
    } else if is_skill(cx, name) {
        Some(Owner::Skill)
    } else {
        cx.knows::<Skills>().then_some(Owner::Nobody)
    }
}

/// Like [`owner`], but for a whole line, which a local command may pass on.
pub fn destination(cx: &Cx, name: &str, argument: &str) -> Option<Owner> {
    match local(cx, name) {
        Some(command) if (command.forwards)(cx, argument) => Some(Owner::Harness),
        _ => owner(cx, name),
    }
}

pub struct Listed {
    pub name: String,
    pub description: String,
    pub owner: Owner,
}

/// Harness describes its standard commands in English only.
fn describe(command: &HarnessCommand) -> String {
    match command.name.as_str() {
        "compact" => strings::compact(),
        "feedback" => strings::feedback(),
        "goal" => strings::goal(),
        "plan" => strings::plan(),
        _ => command.description.clone(),
    }
}

/// Everything that a slash reaches, by name.
pub fn listing(cx: &Cx) -> Vec<Listed> {
    let listed = |name: &str, description: String, owner| Listed { name: name.to_owned(), description, owner };
    let (commands, skills) = (cx.fact::<HarnessCommands>(), cx.fact::<Skills>());
    let own = cx.registry().commands.iter().filter(|c| !(c.yields_to_skill && is_skill(cx, c.name)));
    let mut all: Vec<Listed> = own.map(|c| listed(c.name, (c.summary)(), Owner::Local)).collect();
    all.extend(commands.iter().flat_map(|all| &all.0).map(|c| listed(&c.name, describe(c), Owner::Harness)));
    let invocable = skills.iter().flat_map(|all| &all.skills).filter(|skill| skill.for_user);
    all.extend(invocable.map(|skill| listed(&skill.name, skill.description.clone(), Owner::Skill)));
    // The sort is stable, so the owner that wins a name comes first.
    all.order_by(|a, b| a.name.cmp(&b.name));
    all.dedup_by(|later, first| later.name == first.name);
    all
}
