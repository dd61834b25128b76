//! `/profiles`: the roster, and the changes that run behind it.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::TestTerm;

fn roster() -> Value {
    let dependency = |name: &str, layer: bool, bundle: bool| json!({ "name": name, "version": "2.0.1", "source": "dependency", "layer": layer, "bundle": bundle });
    let base = json!({ "name": "@deepseek-ai/dsh-base", "source": "installation", "layer": true, "bundle": false });
    let own = json!({ "name": "dshline", "version": "1.2.3", "source": "launcher", "layer": true, "bundle": true });
    let profile = |name: &str, packages: Value, pending: &[&str]| {
        let folder = format!("/home/me/.dsh/profiles/{name}");
        let builds = format!("{folder}/pnpm-workspace.yaml");
        json!({ "name": name, "folder": folder, "packages": packages, "pendingBuilds": pending, "buildsFile": builds })
    };
    let packages = json!([
        base,
        own,
        dependency("notes", true, true),
        dependency("left-pad", false, false),
        dependency("late", false, true)
    ]);
    let profiles = [profile("api", json!([base]), &["protobufjs"]), profile("dshline", packages, &[])];
    json!({ "folder": "/home/me/.dsh/profiles", "running": "dshline", "profiles": profiles })
}

fn open(term: &mut TestTerm) -> &mut TestTerm {
    term.keys("/profiles<enter>").reply("profiles.list", roster())
}

fn browsing(columns: usize) -> TestTerm {
    let mut term = TestTerm::new(columns, 30);
    open(&mut term);
    term
}

fn end<'a>(term: &'a mut TestTerm, end: &str, output: &str) -> &'a mut TestTerm {
    term.reply("profiles.change", json!({ "end": end, "output": output }))
}

#[test]
fn lists_layers_plain_dependencies_and_pending_builds() {
    for columns in [100, 44] {
        assert_snapshot!(format!("browser_at_{columns}"), browsing(columns).keys("<end><up>").picture());
    }
}

#[test]
fn every_overlay_fits() {
    for keys in ["", "a", "n", "<down><down><down>r"] {
        TestTerm::assert_overlay_fits(|term| {
            open(term).keys(keys);
        });
    }
}

#[test]
fn search_keeps_the_profile_above_a_matching_package() {
    browsing(100).keys("/pad").shows("● dshline").shows("left-pad").lacks("notes").lacks("○ api");
}

#[test]
fn a_change_spins_until_it_ends_and_then_asks_for_a_restart() {
    let mut term = browsing(100);
    let before = term.keys("U").shows("dshline: updating notes…").picture();
    assert_eq!(
        term.params("profiles.change"),
        json!({ "profile": "dshline", "verb": "update", "packages": ["notes"] })
    );
    assert_ne!(term.wait(120).picture(), before);
    term.wait(60_000).shows("updating notes…").keys("a").shows("another change to dshline is still running");

    end(&mut term, "done", "").reply("profiles.list", roster()).lacks("updating").shows("dshline: updated notes");
    term.keys("<down>").wait(60_000).shows("│ ↻ restart required to pick up: dshline");
    assert_eq!(term.wake_at, None);
    term.keys("<esc>").shows("! ↻ restart required to pick up: dshline");
}

#[test]
fn closing_stops_nothing_and_the_result_reaches_the_transcript() {
    let mut term = browsing(100);
    term.keys("anew-thing<enter><esc>").shows("dshline: adding new-thing goes on");
    end(&mut term, "done", "").shows("dshline: added new-thing").shows("restart required");
}

#[test]
fn another_profile_can_change_meanwhile_and_needs_no_restart() {
    let mut term = browsing(100);
    term.keys("<end>aone<enter><home>U").shows("api: adding one…").shows("dshline: updating notes…");
    end(&mut term, "done", "").lacks("restart required");
}

#[test]
fn only_a_dependency_is_removed_and_only_after_a_yes() {
    let mut term = browsing(120);
    term.keys("r").shows("select a package").keys("<down>r").shows("comes with Harness");
    term.keys("<down>u").shows("is part of dshline").keys("<down><down>r").shows("Remove left-pad from dshline?");
    assert!(term.keys("<enter>").calls.is_empty());
    assert_eq!(term.keys("r<down><enter>").params("profiles.change")["packages"], json!(["left-pad"]));
}

#[test]
fn options_and_bad_names_are_refused_with_the_text_kept() {
    let mut term = browsing(140);
    term.keys("a--global<enter>").shows("cannot start with a dash").shows("› --global");
    term.keys("<esc>napi<enter>").shows("already a profile api").keys("/..<enter>").shows("a name is letters");
    assert!(term.calls.is_empty());
}

#[test]
fn a_failure_leads_with_pnpms_reason_hides_tokens_and_keeps_the_spec() {
    let spec = "git+https://me:hunter2@git.example/a.git?token=hunter3";
    let output = format!(
        "Progress: resolved 1\n ERR_PNPM_GIT_RESOLVE_FAILED  no {spec}\nfatal: unable to access 'https://me:hunt/er4@git.example'\n\ndsh: pnpm failed\n"
    );
    let mut term = browsing(200);
    term.keys("a").paste(spec).keys("<enter>").lacks("hunt");
    end(&mut term, "failed", &output).reply("profiles.list", roster()).lacks("hunt").lacks("Progress");
    term.shows("adding git+https://git.example/… failed: ERR_PNPM_GIT_RESOLVE_FAILED").shows("· fatal: unable");
    term.shows("  dsh: pnpm failed").lacks("restart").keys("a").shows(spec);
}

#[test]
fn ignored_builds_name_the_file_that_decides_them() {
    let mut term = browsing(200);
    end(term.keys("U"), "failed", "ERR_PNPM_IGNORED_BUILDS Ignored build scripts: protobufjs");
    term.shows("under allowBuilds in /home/me/.dsh/profiles/dshline/pnpm-workspace.yaml");
}

#[test]
fn what_dshline_cannot_do_is_given_as_a_command() {
    let mut term = browsing(200);
    end(term.keys("U"), "noLauncher", "").shows("dsh plugin --profile dshline update notes");
    term.keys("<end><enter>").shows("dsh --profile api").shows("~/.dsh/profiles/api");
}

#[test]
fn a_change_to_another_profile_names_the_command_that_picks_it_up() {
    let mut term = browsing(100);
    end(term.keys("<end>anotes<enter>"), "done", "").shows("api: added notes · dsh --profile api picks it up");
    term.lacks("restart");
}
