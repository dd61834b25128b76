//! Slash commands and their suggestions.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

fn with_harness_commands() -> TestTerm {
    let skill = |name: &str, for_user| json!({ "name": name, "description": "Review a pull request", "source": "project", "forUser": for_user, "forModel": true });
    let mut term = TestTerm::new(70, 20);
    term.fact(
        "commands",
        json!([{ "name": "review", "description": "Harness's review" }, { "name": "new", "description": "shadowed" }]),
    );
    term.fact("skills", json!({ "complete": true, "skills": [skill("review", true), skill("review-pr", true), skill("revise", false)] }));
    term
}

#[test]
fn the_list_marks_skills_and_gives_each_name_to_its_winner() {
    assert_snapshot!(with_harness_commands().keys("/rev").picture());
}

#[test]
fn tab_completes_a_name_and_its_values_follow() {
    let mut term = TestTerm::new(70, 20);
    assert_snapshot!(term.keys("/ent<tab>").picture());
    term.keys("st<tab>").shows("│ › /enter steer▮").keys("<ctrl-z>").shows("│ › /enter st▮");
}

#[test]
fn enter_completes_half_a_name_without_running_it() {
    let mut term = TestTerm::new(70, 20);
    term.keys("/exi<enter>").shows("│ › /exit ▮");
    assert!(!term.is_waiting_for("session.close"));
}

#[test]
fn enter_runs_the_value_that_the_user_moved_to() {
    assert_eq!(TestTerm::new(70, 20).keys("/enter <down><enter>").params("settings.save")["enter"], "steer");
}

#[test]
fn escape_closes_the_list_until_the_next_edit() {
    TestTerm::new(70, 20).keys("/e<esc>").lacks("tab complete").shows("│ › /e▮").keys("n").shows("tab complete");
}

#[test]
fn a_name_goes_to_us_then_to_harness_then_to_a_skill() {
    let mut term = with_harness_commands();
    assert_eq!(term.keys("/review the diff<enter>").params("command.run")["line"], "/review the diff");
    term.reply("command.run", Value::Null).keys("/review-pr 12<enter>");
    assert_eq!(term.params("session.send")["prompt"]["text"], "/review-pr 12");
    assert_eq!(term.keys("/new<enter>").params("session.open")["target"]["type"], "new");
}

#[test]
fn a_path_is_a_message_and_a_wrong_name_is_reported() {
    let mut term = with_harness_commands();
    term.keys("/tmp is full<enter>").shows("✗ unknown command: /tmp · type / to see what there is");
    term.keys("/revise it<enter>").shows("unknown command: /revise");
    assert!(!term.is_waiting_for("session.send"));
    assert_eq!(
        term.keys("/etc/hosts is missing<enter>").params("session.send")["prompt"]["text"],
        "/etc/hosts is missing"
    );
}

#[test]
fn a_harness_command_typed_during_start_waits_for_the_list_of_commands() {
    let mut term = TestTerm::starting(setup(70, 20));
    term.keys("/compact<enter>").lacks("unknown").fact("commands", json!([{ "name": "compact", "description": "" }]));
    assert!(term.open("session-1").caught_up().is_waiting_for("command.run"));
}

#[test]
fn ctrl_c_cancels_a_harness_command() {
    let mut term = with_harness_commands();
    term.keys("/review it<enter>").shows("working").keys("<ctrl-c>").shows("● ready");
    assert!(term.calls.is_empty(), "{:?}", term.calls);
}

#[test]
fn help_lists_commands_and_keys_from_their_tables() {
    let mut term = with_harness_commands();
    term.keys("/help<enter>")
        .shows("Harness's review")
        .shows("/quit")
        .shows("ctrl-r")
        .shows("shift-enter alt-enter ctrl-j");
}

#[test]
fn new_is_refused_during_a_turn() {
    let mut term = TestTerm::new(70, 20);
    term.start_turn().keys("/new<enter>").shows("✗ a turn is running");
    assert!(!term.is_waiting_for("session.open"));
}

#[test]
fn a_prompt_typed_after_new_goes_to_the_new_conversation() {
    let mut term = TestTerm::new(70, 20);
    assert!(!term.keys("/new<enter>hello<enter>").is_waiting_for("session.send"));
    assert!(term.open("session-2").caught_up().shows("session-2").is_waiting_for("session.send"));
}

#[test]
fn clear_blanks_the_screen_before_the_new_conversation() {
    let mut term = TestTerm::new(70, 20);
    term.keys("/clear<enter>").open("session-2").caught_up();
    assert!(
        term.picture().starts_with("dshline 1.2.3\n~/api · deepseek-official/deepseek-v4-flash\nsession-2"),
        "{}",
        term.picture()
    );
    assert_eq!(term.text().matches("╭─").count(), 1);
}

#[test]
fn a_harness_command_is_described_in_the_users_language_and_says_what_it_takes() {
    let mut term = TestTerm::new(70, 16);
    term.fact("commands", json!([{ "name": "plan", "description": "Theirs", "hint": "[off|message]" }]));
    term.fact("settings", json!({ "lang": "zh" })).keys("/pla").shows("进入或退出计划模式");
    term.keys("<tab>").shows("/plan [off|message]").keys("o").lacks("[off");
}
