//! The status line, and the order in which it gives things up.

use insta::assert_snapshot;
use serde_json::json;

use crate::term::TestTerm;

fn status(term: &TestTerm) -> String {
    term.picture().lines().last().unwrap().to_owned()
}

fn working(columns: usize) -> TestTerm {
    let mut term = TestTerm::new(columns, 20);
    term.start_turn().fact("context", json!({ "tokens": 68_000, "window": 1_000_000 }));
    term.fact("activity", json!({ "running": true, "queued": 1, "steering": 0, "background": 0 }));
    for (id, name) in [("a", "read"), ("b", "grep"), ("c", "bash")] {
        term.entry("toolCall", json!({ "id": id, "name": name, "arguments": "{}" }));
    }
    term.now += 866_000;
    term.bytes("");
    term
}

#[test]
fn facts_go_whole_as_the_window_narrows() {
    let mut lines: Vec<String> = (8..=130).rev().map(|columns| status(&working(columns))).collect();
    lines.dedup();
    assert_snapshot!(lines.join("\n"));
}

#[test]
fn one_word_says_what_waits() {
    for (queued, steering, word) in [(2, 0, "2 queued"), (0, 1, "1 steering"), (1, 1, "2 pending")] {
        let activity = json!({ "running": true, "queued": queued, "steering": steering, "background": 0 });
        TestTerm::new(80, 10).fact("activity", activity).shows(word);
    }
}

#[test]
fn without_a_window_there_is_no_bar() {
    TestTerm::new(80, 10).fact("context", json!({ "tokens": 14_000 })).shows("· 14k ·").lacks("░");
}

#[test]
fn nothing_is_written_and_no_timer_runs_while_idle() {
    let mut term = TestTerm::new(80, 10);
    let written = term.start_turn().delta("Done.").wait(500).end_turn().written.len();
    assert_eq!((term.wake_at, term.wait(30_000).written.len()), (None, written));
}
