//! How profiles and their packages are listed.

use std::rc::Rc;

use crate::editor::find_ignoring_case;
use crate::order::Order;
use crate::protocol::profiles::{PackageSource, ProfileInfo, ProfilePackage, ProfileRoster};
use crate::strings::profiles as strings;
use crate::text::{Line, Role, Segment, fit, path};
use crate::widgets::Row;

#[derive(Clone)]
pub struct Item {
    pub profile: Rc<ProfileInfo>,
    part: Part,
}

#[derive(Clone)]
enum Part {
    Running,
    Other,
    Heading(String),
    Package(ProfilePackage),
}

impl Item {
    pub fn package(&self) -> Option<&ProfilePackage> {
        match &self.part {
            Part::Package(package) => Some(package),
            _ => None,
        }
    }
}

/// The running profile comes first.
pub fn items(roster: &ProfileRoster) -> Vec<Item> {
    let mut profiles: Vec<_> = roster.profiles.iter().cloned().map(Rc::new).collect();
    profiles.order_by_key(|profile| profile.name != roster.running);
    let mut items = Vec::new();
    for profile in profiles {
        let mut parts = vec![if profile.name == roster.running { Part::Running } else { Part::Other }];
        for section in profile.packages.chunk_by(|a, b| a.layer == b.layer) {
            parts.push(Part::Heading(if section[0].layer {
                strings::bundles()
            } else {
                strings::plain_dependencies()
            }));
            parts.extend(section.iter().cloned().map(Part::Package));
        }
        items.extend(parts.into_iter().map(|part| Item { profile: profile.clone(), part }));
    }
    items
}

/// A package that matches keeps its profile's row above it.
pub fn matching(items: &[Item], query: &str) -> Vec<usize> {
    let matches = |item: &Item| {
        let text = format!("{} {}", item.profile.name, item.package().map_or("", |package| &package.name));
        query.split_whitespace().all(|word| find_ignoring_case(&text, word).is_some())
    };
    let (mut shown, mut start) = (Vec::new(), 0);
    for profile in items.chunk_by(|a, b| Rc::ptr_eq(&a.profile, &b.profile)) {
        if profile.iter().any(matches) {
            shown.extend((0..profile.len()).filter(|&at| at == 0 || matches(&profile[at])).map(|at| start + at));
        }
        start += profile.len();
    }
    shown
}

pub fn header(roster: &ProfileRoster, home: Option<&str>, progress: Vec<Line>) -> impl Fn(usize) -> Vec<Line> + use<> {
    let count = strings::count(roster.profiles.len());
    let segments = [
        Segment::new(Line::styled(strings::host(&roster.running), Role::Text.bold()), 2).elastic(),
        Segment::new(Line::styled(count, Role::Muted), 1),
        Segment::new(Line::styled(path::tilde(&roster.folder, home), Role::Muted), 0).elastic(),
    ];
    move |columns| [fit(columns, " · ", segments.clone())].into_iter().chain(progress.clone()).collect()
}

pub fn present(Item { profile, part }: &Item, home: Option<&str>) -> Row {
    match part {
        Part::Running => profile_row(profile, Line::styled("● ", Role::Success), strings::current(), home),
        Part::Other => profile_row(profile, Line::styled("○ ", Role::Muted), String::new(), home),
        Part::Heading(text) => Row::heading(format!("    {text}")),
        Part::Package(package) => package_row(package).id(format!("{} {}", profile.name, package.name)),
    }
}

fn profile_row(profile: &ProfileInfo, mark: Line, tag: String, home: Option<&str>) -> Row {
    let row = Row::styled(mark.with(&profile.name, Role::Text.bold())).id(&profile.name);
    let (trouble, note, role) = match &profile.unreadable {
        Some(cause) => (strings::unreadable(), cause.clone(), Role::Error),
        None if profile.pending_builds.is_empty() => return row.trailing(Line::styled(tag, Role::Accent)),
        None => {
            let file = path::tilde(&profile.builds_file, home);
            (strings::builds_pending(), strings::builds_note(&profile.pending_builds.join(", "), &file), Role::Warning)
        }
    };
    row.trailing(Line::styled(trouble, role)).note(Line::styled(note, role))
}

fn package_row(package: &ProfilePackage) -> Row {
    let row = |mark: &str, role: Role| Row::styled(Line::styled(mark, role).with(&package.name, Role::Text));
    let layer = |text: String| row("  ✓ ", Role::Success).trailing(Line::styled(text, Role::Muted));
    match (package.source, package.version.as_deref()) {
        (PackageSource::Installation, _) => layer(strings::from_installation()),
        (_, None) => row("  ! ", Role::Warning).trailing(Line::styled(strings::not_installed(), Role::Warning)),
        (PackageSource::Launcher, Some(version)) => layer(strings::from_launcher(version)),
        (_, Some(version)) if package.layer => layer(version.to_owned()),
        (_, Some(version)) if package.bundle => row("  ! ", Role::Warning)
            .detail(version)
            .trailing(Line::styled(strings::declares_bundle(), Role::Warning))
            .note(Line::styled(strings::declares_bundle_note(), Role::Muted)),
        (_, Some(version)) => {
            row("  · ", Role::Muted).detail(version).trailing(Line::styled(strings::not_a_bundle(), Role::Muted))
        }
    }
}
