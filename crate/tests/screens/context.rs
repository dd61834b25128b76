//! `/context`, and the lines that a compaction leaves.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::TestTerm;

fn inspect(term: &mut TestTerm) {
    let entry = |place: usize, seq: u32, tokens: u64, kind: &str, origin: Option<&str>, replaced: bool| json!({ "place": place, "seq": seq, "tokens": tokens, "kind": kind, "origin": origin, "replaced": replaced, "turn": 31, "step": 4 });
    let largest = json!([
        entry(5, 418, 42_000, "toolResult", Some("bash"), false),
        entry(4, 410, 18_000, "reply", None, false),
        entry(3, 402, 14_000, "prompt", None, false),
        entry(1, 400, 9_000, "summary", None, true),
        entry(6, 430, 2_000, "toolResult", Some("read"), true),
        entry(2, 401, 300, "injected", Some("instructions"), false),
    ]);
    let entries = json!({ "count": 6, "tokens": 85_300, "largest": largest });
    term.fact("context", json!({ "tokens": 184_000, "window": 1_000_000 }));
    term.fact("contextComposition", json!({ "system": 12_000, "tools": 48_000, "messages": 124_000 }));
    term.fact("commands", json!([{ "name": "compact", "description": "" }]));
    term.keys("/context<enter>").reply("context.entries", entries);
}

fn open_entry(term: &mut TestTerm) {
    inspect(term);
    term.keys("<enter>").reply("context.preview", json!({ "text": "PASS one\n\u{1b}[2JPASS two", "cut": true }));
}

#[test]
fn the_view_shows_the_size_its_parts_and_the_largest_entries() {
    let mut term = TestTerm::new(62, 24);
    inspect(&mut term);
    assert_snapshot!("wide", term.picture());
    assert_snapshot!("narrow", term.resize(30, 20).picture());
    TestTerm::assert_overlay_fits(inspect);
}

#[test]
fn an_entry_opens_and_esc_goes_back() {
    let mut term = TestTerm::new(62, 24);
    open_entry(&mut term);
    assert_snapshot!("entry_wide", term.picture());
    assert_snapshot!("entry_narrow", term.resize(26, 20).picture());
    term.resize(62, 24).keys("<esc>").shows("Largest entries");
    TestTerm::assert_overlay_fits(open_entry);
}

#[test]
fn c_runs_the_command_once_and_the_figures_follow() {
    let mut term = TestTerm::new(70, 24);
    inspect(&mut term);
    assert_eq!(term.keys("cc").shows("compacting…").params("command.run")["line"], "/compact");
    term.entry("compacted", json!({ "entries": 27, "tokens": 95_000, "automatic": false }));
    term.fact("contextComposition", json!({ "system": 12_000, "tools": 48_000, "messages": 9_000 }));
    let summary = json!({ "place": 1, "seq": 500, "tokens": 9_000, "kind": "summary", "replaced": true });
    term.reply("context.entries", json!({ "count": 1, "tokens": 9_000, "largest": [summary] }));
    term.reply("command.run", Value::Null).shows("· compacted 27 entries · ~95k replaced");
    term.shows("100%  compaction summary").lacks("compacting…");
    assert!(!term.is_waiting_for("command.run"));
    assert!(term.keys("c<esc>").is_waiting_for("command.run"));
}

#[test]
fn what_is_not_mounted_is_named_and_not_offered() {
    let mut term = TestTerm::new(120, 24);
    term.keys("/context<enter>").fail("context.entries", "unavailable", "tokenMeter").keys("c");
    term.shows("size and composition are not available").shows("tokenMeter is not mounted").lacks("c compact");
    assert!(!term.is_waiting_for("command.run"));
    term.fact("context", json!({ "tokens": 5_000 })).shows("5.0k · projected").lacks("░").lacks("%");
}
