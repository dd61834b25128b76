//! `/plugins`: browsing a preset, toggling its rows, and the roster.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

fn roster(running: &str) -> Value {
    let presets = json!([
        { "id": "standard", "name": "标准模式", "builtIn": true, "file": "/opt/dsh/standard/agent.cordis.yml" },
        { "id": "minimal", "name": "极简模式", "builtIn": true, "file": "/opt/dsh/minimal/agent.cordis.yml" },
        { "id": "mine", "builtIn": false, "file": "/home/me/.dsh/.agent-presets/mine/agent.cordis.yml" },
        { "id": "torn", "builtIn": false, "broken": "not a list of rows", "file": "/home/me/torn.yml" },
    ]);
    json!({ "presets": presets, "running": running, "default": "standard", "authorable": true })
}

fn rows() -> Value {
    let row = |place: &[usize], id: &str, enabled: bool| {
        let package = format!("@deepseek-ai/dsh-{id}");
        json!({ "place": place, "id": id, "package": package, "group": id == "delegation", "enabled": enabled })
    };
    let mut rows = json!([
        row(&[0], "tool-bash", true),
        row(&[1], "delegation", false),
        row(&[1, 0], "tool-subagent", true),
        row(&[1, 1], "tool-subagent-codex", false),
        row(&[2], "tool-web", true),
    ]);
    rows[0]["condition"] = json!("process.platform === 'win32'");
    rows
}

fn load<'a>(term: &'a mut TestTerm, running: &str) -> &'a mut TestTerm {
    term.reply("presets.list", roster(running)).reply("presets.read", rows())
}

fn browsing(columns: usize, running: &str) -> TestTerm {
    let mut term = TestTerm::new(columns, 24);
    load(term.keys("/plugins<enter>"), running);
    term
}

#[test]
fn lists_the_rows_and_the_roster_wide_and_narrow() {
    for columns in [84, 34] {
        let mut term = browsing(columns, "standard");
        let rows = term.picture();
        assert_snapshot!(format!("browser_at_{columns}"), format!("{rows}\n\n{}", term.keys("p").picture()));
    }
}

#[test]
fn every_overlay_fits() {
    for keys in ["", "p", " ", "/web"] {
        TestTerm::assert_overlay_fits(|term| {
            load(term.keys("/plugins<enter>"), "standard").keys(keys);
        });
    }
}

#[test]
fn search_finds_a_package_and_its_letters_are_not_actions() {
    let mut term = browsing(84, "mine");
    term.keys("/dsh codex").shows("1 of 5").shows("↵ done").shows("off while its group delegation is off");
    assert!(term.calls.is_empty());
    assert_eq!(term.keys("<enter> ").params("presets.toggle")["row"]["id"], "tool-subagent-codex");
}

#[test]
fn a_built_in_preset_is_copied_under_an_id_that_is_free_and_valid() {
    let mut term = browsing(100, "standard");
    term.keys(" ").shows("› standard-custom").keys("<ctrl-u>My Copy<enter>").shows("lowercase").shows("› My Copy");
    term.keys("<ctrl-u>mine<enter>").shows("already a preset mine").keys("2<enter>");
    assert_eq!(term.params("presets.toggle")["copy"], "mine2");
    term.fail("presets.toggle", "other", "EROFS: read-only file system").shows("EROFS").shows("› mine2");
    term.keys("<enter>").reply("presets.toggle", json!("written"));
    assert_eq!(term.params("presets.select")["id"], "mine2");
    term.reply("presets.select", json!("applied")).shows("tool-bash off in mine2; this conversation has the change");
}

#[test]
fn leaving_the_copy_dialog_writes_nothing() {
    let mut term = browsing(84, "standard");
    term.keys(" <esc>").shows("Preset: Standard mode");
    assert!(term.calls.is_empty());
}

#[test]
fn a_toggle_after_the_first_turn_is_said_to_wait() {
    let mut term = browsing(120, "mine");
    term.keys(" ").reply("presets.toggle", json!("written")).reply("presets.select", json!("locked"));
    term.shows("applies to new conversations once that preset is the default").lacks("has the change");
}

#[test]
fn a_toggle_in_another_preset_leaves_the_conversation_alone() {
    let mut term = browsing(120, "standard");
    load(term.keys("p<down><down>b"), "standard").shows("Preset: mine").shows("this conversation runs Standard mode");
    term.keys(" ").reply("presets.toggle", json!("written"));
    assert!(!term.is_waiting_for("presets.select"));
}

#[test]
fn a_file_edited_meanwhile_is_read_again() {
    let mut term = browsing(120, "mine");
    term.keys(" ").reply("presets.toggle", json!("rowMoved")).shows("edited meanwhile");
    assert!(term.reply("presets.list", roster("mine")).is_waiting_for("presets.read"));
}

#[test]
fn a_locked_conversation_offers_the_chosen_preset_as_the_default() {
    let mut term = browsing(120, "standard");
    term.keys("p<down><enter>").reply("presets.select", json!("locked")).shows("Use Minimal mode for new");
    assert_eq!(term.keys("<enter>").params("presets.setDefault")["id"], "minimal");
    term.reply("presets.setDefault", Value::Null).shows("new conversations will use Minimal mode");
}

#[test]
fn a_harness_without_presets_says_so() {
    let mut term = TestTerm::new(84, 24);
    term.keys("/plugins<enter>").fail("presets.list", "unavailable", "agentPresets").shows("not available");
}

#[test]
fn a_conversation_on_a_stand_in_preset_is_warned_after_its_history() {
    let mut term = TestTerm::starting(setup(200, 24));
    term.fact("standInPreset", json!("mine")).open("session-1").lacks("may differ");
    term.caught_up().shows("it runs mine, so its tools may differ");
}

#[test]
fn a_copy_is_described_as_its_original_is() {
    let mut presets = roster("mine");
    for at in [1, 2] {
        presets["presets"][at]["description"] = json!("极简");
    }
    let mut term = TestTerm::new(84, 24);
    term.keys("/plugins<enter>").reply("presets.list", presets).reply("presets.read", rows());
    term.keys("p").shows("❯ mine").shows("Only a persistent shell").lacks("极简");
}
