//! `/permission`, and the preset in the status line. Presets are the deployment's, and Harness's command sets them.

use super::dialogs::{confirm, current_mark};
use crate::flow::{Completion, Cx, Feature, Outcome, Registry, rank};
use crate::protocol::commands::RunCommand;
use crate::protocol::modes::{Access, ApprovalPolicy, PermissionPreset, Permissions, Sandbox, SetApprovalPolicy};
use crate::strings::permission as strings;
use crate::text::{Line, Role, Segment, paragraph};
use crate::widgets::{Content, Picker, Row};

const NAME: &str = "permission";
const POLICIES: [(&str, ApprovalPolicy); 2] = [("ask", ApprovalPolicy::Ask), ("never", ApprovalPolicy::Never)];

pub fn install(registry: &mut Registry) {
    registry.feature(Preset);
    registry
        .command(NAME, strings::summary, run)
        .forwarding(|cx, given| !given.is_empty() && policy_named(cx, given).is_none())
        .values(values);
}

/// A preset of the same name wins.
fn policy_named(cx: &Cx, given: &str) -> Option<ApprovalPolicy> {
    let is_preset = cx.fact::<Permissions>().is_some_and(|all| all.presets.iter().any(|preset| preset.id == given));
    POLICIES.into_iter().find(|(name, _)| *name == given && !is_preset).map(|(_, policy)| policy)
}

async fn values(cx: Cx) -> Outcome<Vec<Completion>> {
    cx.ready().await;
    let permissions = cx.fact::<Permissions>();
    let presets = permissions.iter().flat_map(|all| &all.presets).map(|preset| (preset.id.clone(), detail(preset)));
    let policies = POLICIES.into_iter().filter_map(|(name, _)| match policy_named(&cx, name)? {
        ApprovalPolicy::Ask => Some((name.to_owned(), strings::ask_detail())),
        ApprovalPolicy::Never => Some((name.to_owned(), strings::never_detail())),
    });
    Ok(presets.chain(policies).map(|(value, description)| Completion { value, description }).collect())
}

async fn run(cx: Cx, given: String) -> Outcome {
    let _hold = cx.hold_prompts();
    let given = if given.is_empty() { choose(&cx).await? } else { given };
    cx.ready().await;
    let Some(policy) = policy_named(&cx, &given) else {
        return cx.call(RunCommand { line: format!("/{NAME} {given}") }).await;
    };
    cx.call(SetApprovalPolicy(policy)).await?;
    cx.notice(if policy == ApprovalPolicy::Ask { strings::ask_set() } else { strings::never_set() });
    Ok(())
}

/// Returns the preset's id.
async fn choose(cx: &Cx) -> Outcome<String> {
    let facts = cx.clone();
    let view = cx.open(Picker::new(strings::title(), move |preset: &PermissionPreset| {
        let is_current = facts.fact::<Permissions>().is_some_and(|all| all.current.as_ref() == Some(&preset.id));
        Row::new(&preset.name).id(&preset.id).detail(detail(preset)).trailing(current_mark(is_current))
    }));
    view.during(async {
        cx.ready().await;
        Ok(())
    })
    .await?;
    match cx.fact::<Permissions>() {
        Some(all) => {
            let mut picker = view.widget();
            picker.set_items(all.presets.clone());
            picker.select(|preset| all.current.as_ref() == Some(&preset.id));
            if all.current.is_none() {
                let custom = strings::custom_question(&describe(all.access));
                picker.set_intro(move |columns| paragraph(&custom, Role::Text, columns));
            }
        }
        None => view.widget().content = Content::Ready(strings::unavailable()),
    }
    loop {
        let preset = view.chosen().await?;
        let (title, question) = (strings::confirm_title(), strings::confirm_question(&preset.name));
        if preset.access.sandbox != Sandbox::Off || confirm(cx, &title, question, strings::confirm()).await.is_ok() {
            return Ok(preset.id);
        }
    }
}

fn detail(preset: &PermissionPreset) -> String {
    preset.description.clone().unwrap_or_else(|| match preset.access.sandbox {
        Sandbox::ReadOnly => strings::read_only_detail(),
        Sandbox::Workspace => strings::workspace_detail(),
        Sandbox::Off => strings::full_access_detail(),
    })
}

fn describe(access: Access) -> String {
    let sandbox = match access.sandbox {
        Sandbox::ReadOnly => strings::sandbox_read_only(),
        Sandbox::Workspace => strings::sandbox_workspace(),
        Sandbox::Off => strings::sandbox_off(),
    };
    let policy = if access.approval == ApprovalPolicy::Ask { strings::policy_ask() } else { strings::policy_never() };
    strings::custom(&sandbox, &policy)
}

struct Preset;

impl Feature for Preset {
    fn status(&self, cx: &Cx) -> Vec<Segment> {
        let Some(all) = cx.fact::<Permissions>() else { return Vec::new() };
        let preset = all.presets.iter().find(|preset| all.current.as_ref() == Some(&preset.id));
        let name = preset.map_or_else(|| describe(all.access), |preset| preset.name.clone());
        match all.access.sandbox {
            // Shown even where it is the default, and kept longer than the hints.
            Sandbox::Off => vec![Segment::new(Line::styled(name, Role::Error.bold()), rank::HINT)],
            _ if all.current.as_ref() == Some(&all.usual) => Vec::new(),
            _ => vec![Segment::new(Line::styled(name, Role::Accent), rank::MODE)],
        }
    }
}
