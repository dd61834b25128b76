//! Typing, history and its search.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

fn send(term: &mut TestTerm, line: &str) {
    let prompt = term.paste(line).keys("<enter>").params("session.send")["prompt"].clone();
    term.entry("prompt", prompt.clone()).link("saved", json!([prompt["id"]])).reply("session.send", Value::Null);
}

fn with_history(lines: &[&str]) -> TestTerm {
    let mut term = TestTerm::new(66, 24);
    lines.iter().for_each(|line| send(&mut term, line));
    term
}

#[test]
fn the_composer_takes_keys_before_harness_has_started() {
    let mut term = TestTerm::starting(setup(60, 12));
    term.keys("first<enter>second");
    assert_snapshot!(term.picture());
    assert!(!term.is_waiting_for("session.send"));
    term.open("session-1").caught_up();
    assert_eq!(term.params("session.send")["prompt"]["text"], "first");
    term.shows("› second▮").shows("● ready");
}

#[test]
fn the_real_cursor_stays_on_a_wide_character_while_the_spinner_runs() {
    let mut term = TestTerm::new(40, 12);
    term.start_turn().keys("你好ab<left><left><left>");
    for _ in 0..10 {
        term.wait(120).shows("› 你▮好ab");
    }
}

#[test]
fn backspace_removes_a_joined_emoji_from_the_screen_whatever_width_the_terminal_gave_it() {
    TestTerm::new(40, 12).keys("x👨‍👩‍👧e\u{301}<backspace><backspace>").shows("│ › x▮\n");
}

#[test]
fn a_key_at_the_end_of_the_draft_writes_one_byte() {
    let mut term = TestTerm::new(40, 12);
    let before = term.keys("a").written.len();
    assert_eq!(&term.keys("b").written[before..], b"b");
}

#[test]
fn a_long_draft_scrolls_inside_the_composer() {
    let mut term = TestTerm::new(30, 8);
    term.paste("1\n2\n3\n4\n5\n6\n7\n8\n9").keys("<up><up><up><up><up>");
    assert_snapshot!(term.picture());
}

#[test]
fn a_paste_without_markers_is_one_message_that_only_a_later_enter_sends() {
    let mut term = TestTerm::new(40, 12);
    term.bytes("Two things:\r- first\r- second").wait(1000);
    assert!(!term.is_waiting_for("session.send"));
    assert_eq!(term.bytes("\r").params("session.send")["prompt"]["text"], "Two things:\n- first\n- second");
}

#[test]
fn history_walks_back_and_returns_the_half_typed_draft() {
    let mut term = with_history(&["one", "two", "two"]);
    term.keys("thr<left><up>").shows("│ › two▮").keys("<up>").shows("│ › one▮");
    term.keys("<down><down>").shows("│ › th▮r");
}

#[test]
fn sending_a_recalled_line_gives_the_draft_back() {
    with_history(&["one"]).keys("half<up><enter>").shows("│ › half▮");
}

#[test]
fn a_recalled_command_does_not_trap_the_arrows_in_its_suggestions() {
    with_history(&["one"]).keys("/help<enter><up>").lacks("tab complete").keys("<up>").shows("│ › one▮");
}

#[test]
fn search_shows_the_line_that_matched_and_recalls_without_sending() {
    let long = "some context\ninvestigate why auth state disappears\ninclude the subscription case";
    let mut term = with_history(&["before", "ReAUTHorize", long, "unrelated", "fix token refresh after auth retry"]);
    term.keys("draft<ctrl-l><ctrl-r>auth<ctrl-r>");
    assert_snapshot!(term.picture());
    term.keys("<end><enter>").shows("│ › ReAUTHorize▮");
    assert!(!term.is_waiting_for("session.send"));
    term.keys("<up>").shows("│ › before▮");
    term.keys(&"<down>".repeat(5)).shows("│ › draft▮");
}

#[test]
fn closing_the_search_leaves_the_draft_and_its_cursor() {
    with_history(&["one"]).keys("ab<left><ctrl-r>on<esc>").shows("│ › a▮b").lacks("History");
}

#[test]
fn a_search_begun_while_the_log_loads_resolves_when_it_arrives() {
    let mut term = TestTerm::starting(setup(60, 16));
    term.keys("<ctrl-r>tok").shows("history is still loading");
    term.open("session-1").entry("prompt", json!({ "id": "a", "text": "the token" })).entry("command", json!("/plan"));
    term.caught_up().shows("❯ the token").keys("<enter><down>").shows("│ › /plan▮");
}

#[test]
fn the_search_fits_every_size() {
    TestTerm::assert_overlay_fits(|term| {
        send(term, "a line that is rather long\nand a second one");
        term.keys("<ctrl-r>long");
    });
}

#[test]
fn ctrl_c_clears_the_draft_undoably_and_then_quits() {
    let mut term = TestTerm::new(40, 12);
    term.keys("abc<ctrl-c>").lacks("abc").keys("<ctrl-z>").shows("abc▮").keys("<esc>").shows("abc▮");
    term.keys("<ctrl-c><ctrl-c>").reply("session.close", Value::Null);
    assert_eq!(term.exit, Some(0));
}

#[test]
fn quitting_with_background_work_takes_a_second_press() {
    let mut term = TestTerm::new(70, 12);
    term.fact("activity", json!({ "running": false, "queued": 0, "steering": 0, "background": 2 }));
    term.keys("<ctrl-c>").shows("ctrl-c again to quit").wait(3000).keys("<ctrl-c>");
    assert!(!term.is_waiting_for("session.close"));
    assert!(term.keys("<ctrl-c>").is_waiting_for("session.close"));
}
