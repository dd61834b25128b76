//! The `/timing` panel.

use insta::assert_snapshot;
use serde_json::json;

use crate::term::{TestTerm, setup};

fn call(term: &mut TestTerm, id: &str, name: &str) {
    term.entry("toolCall", json!({ "id": id, "name": name, "arguments": "{}" }));
}

fn finish(term: &mut TestTerm, id: &str) {
    term.entry("toolResult", json!({ "id": id, "failed": false, "view": { "type": "text", "data": { "text": "" } } }));
}

fn panel(term: &TestTerm) -> String {
    term.picture().lines().skip_while(|row| !row.starts_with("│ ›")).collect::<Vec<_>>().join("\n")
}

#[test]
fn opened_in_mid_turn_it_shows_what_was_measured_and_keeps_the_end() {
    let mut term = TestTerm::new(60, 30);
    let thought = json!({ "voice": "reasoning", "text": "hm " });
    term.start_turn().entry("delta", thought.clone()).wait(18_200).entry("delta", thought);
    term.delta("a").wait(2100).delta("b").lacks("timing");
    call(&mut term, "1", "bash");
    term.wait(1000);
    call(&mut term, "2", "bash");
    term.keys("/timing<enter>").wait(4520);
    finish(&mut term, "1");
    assert_snapshot!("live", panel(&term));
    term.wait(1000).end_turn().wait(60_000).shows("timing · turn 1 · 27.3s\n").shows(" 7.0s");
    assert_eq!(term.wake_at, None);
    term.keys("/timing off<enter>").lacks("turn 1");
}

#[test]
fn a_new_bar_eases_in_beside_its_true_figure() {
    let mut term = TestTerm::new(60, 30);
    term.keys("/timing on<enter>").start_turn();
    call(&mut term, "1", "bash");
    term.running(true).wait(120).running(true).shows("bash  ━━━━━───────── 120ms").wait(400).shows("━━━━━━━━━━━━━━");
}

#[test]
fn many_tools_are_summed_up_and_a_small_screen_keeps_the_input() {
    let sizes = [(50, 24), (20, 24), (50, 6), (50, 4), (50, 3), (50, 2)].map(|(columns, rows)| {
        let mut term = TestTerm::new(columns, rows);
        term.keys("/timing<enter>").start_turn();
        for name in ["bash", "read", "edit", "grep", "glob", "write", "web_search"] {
            call(&mut term, name, name);
            term.wait(6200);
        }
        format!("{columns}x{rows}\n{}", panel(term.end_turn()))
    });
    assert_snapshot!("sizes", sizes.join("\n\n"));
}

#[test]
fn history_is_not_measured() {
    let mut term = TestTerm::starting(setup(60, 20));
    term.open("session-1").start_turn().wait(500).end_turn().caught_up();
    term.keys("/timing<enter>").shows("timing · no turn measured yet");
    term.keys("/timing maybe<enter>").shows("✗ /timing takes on or off, not maybe");
}
