//! Replies, tool cards and what went wrong, live and reopened.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

const REPLY: &str =
    "## Plan\n\n1. Read **the** code\n2. Fix it\n\n| a | 接续 |\n|---|---|\n| E1 | x |\n\n```rust\nfn main() {}\n```\n";

fn message(reasoning: &str, text: &str) -> Value {
    let passages = json!([{ "voice": "reasoning", "text": reasoning }, { "voice": "text", "text": text }]);
    json!({ "passages": passages, "provider": "p", "model": "m" })
}

fn run_bash(term: &mut TestTerm, command: &str, output: &str) {
    term.entry(
        "toolCall",
        json!({ "id": command, "name": "bash", "arguments": "{}", "view": { "type": "terminal", "data": { "command": command } } }),
    );
    term.entry(
        "toolResult",
        json!({ "id": command, "failed": false, "view": { "type": "terminal", "data": { "output": output, "exitCode": 0 } } }),
    );
}

fn numbered(name: &str, count: usize) -> String {
    (1..=count).map(|line| format!("{name} line {line}\n")).collect()
}

#[test]
fn a_reopened_conversation_looks_as_it_did_live() {
    let play = |term: &mut TestTerm, streamed: bool| {
        term.start_turn().entry("prompt", json!({ "id": "p", "text": "fix the\nbug" }));
        if streamed {
            term.entry("delta", json!({ "voice": "reasoning", "text": "Let me think." }));
            REPLY.chars().for_each(|c| _ = term.delta(&c.to_string()));
        }
        term.entry("message", message("Let me think.", REPLY));
        run_bash(term, "make", "ok\n");
        term.entry("message", message("", "Done.")).end_turn();
    };
    let (mut live, mut reopened) = (TestTerm::new(50, 10), TestTerm::starting(setup(50, 10)));
    play(&mut live, true);
    play(reopened.open("session-1"), false);
    assert_eq!(live.text(), reopened.caught_up().text());
    assert_snapshot!(live.text());
}

#[test]
fn a_message_adds_only_what_was_not_streamed() {
    TestTerm::new(50, 10).delta("one tw").entry("message", message("", "one two three")).shows("\none two three\n");
}

#[test]
fn a_retry_disowns_what_was_streamed() {
    let error = json!({ "kind": "connection", "message": "socket hang up" });
    let mut term = TestTerm::new(80, 20);
    term.start_turn()
        .delta("First att")
        .entry("retry", json!({ "attempt": 1, "limit": 5, "delay": 500, "error": error }));
    term.delta("Second").entry("message", message("", "Second attempt."));
    let refused = json!({ "kind": "key", "message": "bad key", "status": 401 });
    assert_snapshot!(term.entry("turnEnd", json!({ "type": "failed", "data": refused })).running(false).text());
}

#[test]
fn parallel_calls_are_paired_by_id_and_an_interrupted_one_gets_its_card() {
    let call = |id: &str| json!({ "id": id, "name": "bash", "arguments": "{}", "view": { "type": "terminal", "data": { "command": id } } });
    let mut term = TestTerm::new(60, 20);
    term.start_turn().entry("toolCall", call("slow")).entry("toolCall", call("quick"));
    term.entry(
        "toolResult",
        json!({ "id": "quick", "failed": false, "view": { "type": "terminal", "data": { "output": "fast", "exitCode": 0 } } }),
    );
    term.shows("● $ quick\n│ fast").entry("turnEnd", json!({ "type": "cancelled" })).shows("⊘ $ slow");
}

#[test]
fn tool_output_never_acts_on_the_terminal() {
    let mut term = TestTerm::new(60, 20);
    run_bash(&mut term, "evil", "\x1b[?1049h\x1b[2J\x1b]0;t\x07hello\nget 5%\rget 60%\rget 100%\r\nok\r\n");
    term.shows("dshline 1.2.3").shows("│ hello\n│ get 100%\n│ ok\n");
    assert!(!String::from_utf8_lossy(&term.written).contains("1049"));
}

#[test]
fn ctrl_o_offers_a_cut_card_once_and_then_cycles_the_detail() {
    let mut term = TestTerm::new(50, 12);
    run_bash(&mut term, "older", &numbered("older", 30));
    run_bash(&mut term, "newer", &numbered("newer", 30));
    run_bash(&mut term, "short", "fits");
    assert_snapshot!(term.keys("<ctrl-o><down>").picture());
    term.keys("<right>")
        .shows("Tool output 1/2")
        .keys("<left><left><ctrl-o>")
        .shows("Tool output 2/2")
        .shows("older line 1 ");
    term.keys("<right><end>").shows("newer line 30 ").keys("<esc>").lacks("Tool output");

    term.keys("<ctrl-o>").shows("tool output: full");
    run_bash(&mut term, "whole", &numbered("whole", 30));
    term.shows("whole line 1\n").keys("<ctrl-o>").shows("tool output: hidden");
    run_bash(&mut term, "quiet", "secret");
    term.shows("$ quiet").lacks("secret").keys("<ctrl-o>").shows("tool output: compact").wait(3000).shows("● ready");
}

#[test]
fn the_inspector_keeps_twelve_cards_and_fits_every_size() {
    let mut term = TestTerm::new(50, 12);
    (0..15).for_each(|index| run_bash(&mut term, &format!("run{index}"), &numbered("x", 30)));
    term.keys("<ctrl-o>").shows("Tool output 1/12");
    TestTerm::assert_overlay_fits(|term| {
        run_bash(term, "long", &numbered("x", 300));
        term.keys("<ctrl-o>");
    });
}

#[test]
fn the_end_of_a_long_output_shows_at_once_and_stays_in_view_while_the_rest_is_laid_out() {
    let mut term = TestTerm::new(50, 12);
    run_bash(&mut term, "long", &format!("{}{}\nlast", numbered("x", 3000), "y".repeat(100)));
    term.keys("<ctrl-o>").bytes("\x1b[F").shows("│ │ x line 3000 ").shows("y… │").shows("│ │ last");
    term.wait(100).lacks("y… │").shows("│ │ last").shows("–3005 of 3005");
    assert_eq!(term.wake_at, None);
    term.keys("<up>").shows("–3004 of 3005").keys("<home>").shows("│ │ x line 1 ");
}

#[test]
fn a_huge_prompt_is_cut_in_the_transcript_and_says_so() {
    TestTerm::new(50, 12).entry("prompt", json!({ "id": "p", "text": numbered("p", 1000) })).shows("… 960 more lines");
}

#[test]
fn a_table_too_long_for_one_frame_arrives_whole_and_in_order() {
    let rows: String = (0..900).map(|row| format!("| row-{row} | {} |\n", "text ".repeat(8))).collect();
    let mut term = TestTerm::new(80, 24);
    term.start_turn().delta(&format!("| a | b |\n|-|-|\n{rows}"));
    let before = term.written.len();
    let text = term.delta("\nAfter it.\n\n").end_turn().shows("After it.").text();
    let shown = text.split_whitespace().filter_map(|word| word.strip_prefix("row-")?.parse::<usize>().ok());
    assert!(shown.eq(0..900));
    let frames = String::from_utf8_lossy(&term.written[before..]);
    assert!(frames.split("\x1b[?2026l").filter(|frame| frame.contains("row-")).count() > 2);
}
