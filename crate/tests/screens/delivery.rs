//! Queueing, steering, interrupting, and never losing what was typed.

use dshline_core::protocol::host::{Input, Unsent};
use dshline_core::protocol::session::Prompt;
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

fn send(term: &mut TestTerm, keys: &str) -> Value {
    let params = term.keys(keys).params("session.send");
    term.reply("session.send", Value::Null);
    params
}

fn kept_texts(term: &TestTerm) -> Vec<&str> {
    term.kept.prompts.iter().map(|prompt| prompt.text.as_str()).collect()
}

#[test]
fn enter_follows_the_preference_and_ctrl_enter_goes_the_other_way() {
    let mut term = TestTerm::new(70, 16);
    term.start_turn().shows("type to queue");
    assert_eq!(send(&mut term, "a<enter>")["delivery"], "queue");
    assert_eq!(send(&mut term, "b<ctrl-enter>")["delivery"], "steer");
    term.fact("settings", json!({ "enter": "steer" })).shows("type to steer");
    assert_eq!(send(&mut term, "c<enter>")["delivery"], "steer");
    assert_eq!(send(&mut term, "d<ctrl-enter>")["delivery"], "queue");
}

#[test]
fn bare_enter_asks_and_says_when_the_choice_could_not_be_stored() {
    let mut term = TestTerm::new(70, 16);
    assert_snapshot!(term.keys("/enter<enter>").picture());
    term.keys("<down><enter>")
        .fail("settings.save", "unavailable", "settings")
        .shows("enter will steer until dshline exits");
    term.keys("/enter sideways<enter>").shows("✗ /enter takes queue or steer, not sideways");
}

#[test]
fn interrupting_drops_what_waits_and_up_brings_each_back() {
    let mut term = TestTerm::new(70, 16);
    term.start_turn();
    let queued = ["one<enter>", "two<enter>"].map(|keys| send(&mut term, keys)["prompt"].clone());
    term.keys("thr<ctrl-c>").reply("session.interrupt", Value::Null);
    term.entry("turnEnd", json!({ "type": "cancelled" })).running(false).link("dropped", json!(queued));
    assert_snapshot!(term.picture());
    term.keys("<up>").shows("│ › two▮").keys("<up>").shows("│ › one▮").keys("<down><down>").shows("│ › thr▮");
}

#[test]
fn escape_interrupts_too_but_never_quits() {
    let mut term = TestTerm::new(70, 16);
    assert!(term.keys("<esc><esc>").calls.is_empty());
    assert!(term.start_turn().keys("<esc>").is_waiting_for("session.interrupt"));
}

#[test]
fn a_prompt_is_kept_until_harness_has_stored_it() {
    let mut term = TestTerm::new(70, 16);
    assert_eq!(term.keys("hello").kept.draft, "hello");
    let prompt = send(&mut term, "<enter>")["prompt"].clone();
    term.entry("prompt", prompt.clone());
    assert_eq!((term.kept.draft.as_str(), kept_texts(&term)), ("", vec!["hello"]));
    assert_eq!(term.link("saved", json!([prompt["id"]])).kept, Unsent::default());
}

#[test]
fn quitting_keeps_the_draft_and_the_queue() {
    let mut term = TestTerm::new(70, 16);
    let prompt = send(term.start_turn(), "later<enter>")["prompt"].clone();
    let large = "word ".repeat(2000);
    term.paste(&large).keys("<ctrl-d>").link("dropped", json!([prompt])).reply("session.close", Value::Null);
    assert_eq!((&term.kept.draft, kept_texts(&term)), (&large, vec!["later"]));
    term.shows("dshline --resume session-1");
}

#[test]
fn the_next_start_offers_unsent_prompts_again_and_sends_none() {
    let prompt = |id: &str| Prompt { id: id.into(), text: format!("text of {id}") };
    let mut setup = setup(70, 16);
    setup.unsent = Some(Unsent { draft: "half".into(), prompts: vec![prompt("stored"), prompt("lost")] });
    let mut term = TestTerm::starting(setup);
    term.shows("│ › half▮").open("session-1").entry("prompt", json!(prompt("stored"))).caught_up();
    term.shows("1 unsent from before").keys("<up>").shows("│ › text of lost▮");
    assert!(!term.is_waiting_for("session.send"));
}

#[test]
fn a_prompt_handed_back_is_still_kept_at_exit_until_the_user_has_moved_on() {
    let mut term = TestTerm::new(70, 16);
    term.keys("hello<enter>").fail("session.send", "other", "no room").shows("✗ no room");
    assert_eq!(kept_texts(&term), ["hello"]);
    term.keys("<up>").shows("│ › hello▮").keys("!<enter>");
    assert_eq!(kept_texts(&term), ["hello!"]);
}

#[test]
fn a_lost_harness_is_restarted_on_the_same_conversation() {
    let mut term = TestTerm::new(70, 20);
    send(term.start_turn().delta("Half a sent"), "queued<enter>");
    term.keys("draft").input(Input::HarnessLost("killed by SIGKILL".into()));
    assert_eq!(term.params("session.open")["target"], json!({ "type": "resume", "data": "session-1" }));
    assert_snapshot!(term.open("session-1").caught_up().text());
}

#[test]
fn a_harness_that_cannot_start_ends_dshline_with_the_message_kept() {
    let mut term = TestTerm::starting(setup(70, 16));
    term.keys("hello<enter>").input(Input::HarnessLost("settings.yaml:3 is broken".into()));
    term.shows("✗ Harness could not run: settings.yaml:3 is broken");
    assert_eq!((term.exit, kept_texts(&term)), (Some(1), vec!["hello"]));
}

#[test]
fn leaving_does_not_wait_for_ever_on_harness() {
    assert_eq!(TestTerm::new(70, 16).keys("<ctrl-d>").wait(2000).exit, Some(0));
}

#[test]
fn waiting_lines_that_are_not_listed_are_counted() {
    let mut term = TestTerm::starting(setup(60, 16));
    term.keys("one<enter>two<enter>three<enter>").lacks("before these");
    term.keys("four<enter>five<enter>")
        .shows("… 2 before these\n› three · waiting\n› four · waiting\n› five · waiting");
    term.resize(60, 7).shows("… 4 before these\n› five · waiting");
}
