//! Approvals and questions.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::TestTerm;

fn approval(command: &str) -> Value {
    let arguments = json!({ "command": command }).to_string();
    let call = json!({ "id": "c", "name": "bash", "arguments": arguments, "view": { "type": "terminal", "data": { "command": command } } });
    let data = json!({ "tool": "bash", "reason": "it writes outside the folder", "call": call });
    json!([{ "id": "ask-1", "subject": { "type": "approval", "data": data } }])
}

fn questions(questions: Value) -> Value {
    json!([{ "id": "ask-1", "subject": { "type": "questions", "data": questions } }])
}

fn question(id: &str, labels: &[&str], multiple: bool) -> Value {
    let options: Vec<Value> =
        labels.iter().map(|label| json!({ "label": label, "description": format!("about {label}") })).collect();
    json!({ "id": id, "text": format!("Which {id}?"), "options": options, "multiple": multiple, "plan": false })
}

fn asked(columns: usize, rows: usize, asks: Value) -> TestTerm {
    let mut term = TestTerm::new(columns, rows);
    term.start_turn().fact("asks", asks).wait(1000);
    term
}

fn verdict(term: &TestTerm) -> Value {
    term.params("ask.answer")["verdict"].clone()
}

#[test]
fn an_approval_shows_the_exact_command_with_nothing_hidden() {
    let mut term = asked(60, 16, approval("rm -rf build\u{202e}/ \r&& echo \x1b[8mdone"));
    assert_snapshot!(term.picture());
    assert_eq!(verdict(term.keys("<enter>"))["type"], "allow");
}

#[test]
fn escape_rejects() {
    assert_eq!(verdict(asked(60, 16, approval("ls")).keys("<esc>"))["type"], "reject");
}

#[test]
fn a_command_too_long_for_the_screen_says_so_and_can_be_read_whole() {
    let command: String = (1..=40).map(|line| format!("echo {line}\n")).collect();
    let mut term = asked(44, 12, approval(&command));
    assert_snapshot!(term.picture());
    term.keys("<ctrl-o><end>").shows("echo 40").keys("<esc>").shows("❯ Allow once");
    assert!(!term.is_waiting_for("ask.answer"));
}

#[test]
fn an_approval_that_opens_during_typing_takes_none_of_the_keys() {
    let mut term = TestTerm::new(60, 16);
    term.start_turn().keys("ye").fact("asks", approval("ls")).keys("s, try 1 and 2<enter>");
    assert!(!term.is_waiting_for("ask.answer"));
    assert_eq!(term.params("session.send")["prompt"]["text"], "yes, try 1 and 2");
    term.shows("waiting for you").lacks("Allow once").wait(600).shows("❯ Allow once");
}

#[test]
fn typing_on_after_a_pause_still_goes_to_the_draft() {
    let mut term = TestTerm::new(60, 16);
    term.start_turn().keys("try").fact("asks", approval("ls")).wait(2000).shows("Allow once").keys(" again<enter>");
    assert!(!term.is_waiting_for("ask.answer"));
    assert_eq!(term.params("session.send")["prompt"]["text"], "try again");
}

#[test]
fn beside_a_draft_enter_alone_approves_nothing() {
    let mut term = TestTerm::new(60, 16);
    term.start_turn().keys("next").fact("asks", approval("ls")).wait(2000).keys("<enter>");
    assert!(!term.is_waiting_for("ask.answer"));
    assert_eq!(verdict(term.keys("<down><enter>"))["type"], "allow");
    term.shows("› next▮");
}

#[test]
fn an_approval_waits_behind_an_overlay_that_the_user_opened() {
    let mut term = TestTerm::new(60, 16);
    term.start_turn().keys("<ctrl-r>").fact("asks", approval("ls")).wait(2000).lacks("Allow once");
    term.keys("<esc><enter>");
    assert!(!term.is_waiting_for("ask.answer"));
    term.wait(600).shows("Allow once");
}

#[test]
fn a_second_approval_is_not_answered_by_the_key_that_answered_the_first() {
    let mut second = approval("rm -rf /");
    second[0]["id"] = json!("ask-2");
    let mut term = asked(60, 16, approval("ls"));
    term.keys("<enter>").fact("asks", second).keys("<enter>");
    assert!(!term.is_waiting_for("ask.answer"));
}

#[test]
fn an_approval_answered_elsewhere_closes() {
    asked(60, 16, approval("ls")).shows("Allow once").fact("asks", json!([])).lacks("Allow once");
}

#[test]
fn questions_in_a_row_take_one_choice_several_and_free_text() {
    let all = json!([
        question("db", &["sqlite", "postgres"], false),
        question("os", &["mac", "linux", "bsd"], true),
        question("name", &[], false)
    ]);
    let mut term = asked(50, 16, questions(all));
    term.keys("<down><enter>").wait(600).keys(" <down><down> ");
    assert_snapshot!(term.picture());
    term.keys("<enter>").wait(1000).shows("Question 3/3").keys("my app<enter>");
    let answers = json!([
        { "id": "db", "selected": ["postgres"], "custom": null },
        { "id": "os", "selected": ["mac", "bsd"], "custom": null },
        { "id": "name", "selected": [], "custom": "my app" },
    ]);
    assert_eq!(verdict(&term)["data"], answers);
}

#[test]
fn a_choice_can_be_answered_in_the_users_own_words() {
    let mut term = asked(50, 16, questions(json!([question("db", &["sqlite"], false)])));
    assert_eq!(verdict(term.keys("<end><enter>neither<enter>"))["data"][0]["custom"], "neither");
}

#[test]
fn a_free_text_question_leaves_a_draft_alone() {
    let mut term = TestTerm::new(50, 16);
    term.start_turn().keys("draft").fact("asks", questions(json!([question("name", &[], false)]))).wait(2000);
    term.keys("<down><enter>answer<enter>");
    assert_eq!(verdict(&term)["data"][0]["custom"], "answer");
    term.shows("› draft▮");
}

#[test]
fn both_dialogs_fit_every_size() {
    for asks in [
        approval("cargo test --workspace -- --nocapture"),
        questions(json!([question("db", &["sqlite", "postgres"], true)])),
    ] {
        TestTerm::assert_overlay_fits(|term| {
            term.fact("asks", asks.clone()).wait(1000);
        });
    }
}

#[test]
fn ctrl_d_quits_from_a_dialog_without_answering() {
    let mut term = asked(60, 16, approval("ls"));
    assert_eq!(term.keys("<ctrl-d>").reply("session.close", Value::Null).exit, Some(0));
    assert!(!term.is_waiting_for("ask.answer"));
}
