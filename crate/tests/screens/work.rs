use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{START, TestTerm};

fn child(key: u32, label: &str, mode: &str) -> Value {
    let agent = json!({
        "running": true,
        "call": { "kind": "read", "title": "Read /src/route-editor.ts", "path": "/src/route-editor.ts" },
        "route": { "provider": "openai", "model": "gpt-x", "effort": "high" },
        "timing": { "settled": 10_000, "open": [START - 8000, START - 5000] },
        "usage": { "uncached": 200, "cacheRead": 8000, "cacheWrite": 0, "output": 600 },
        "liveChildren": 0,
    });
    json!({
        "key": key, "id": format!("child-{key}"), "runId": format!("run-{key}"), "backend": "spawn", "started": START,
        "label": label, "mode": mode, "resident": true, "local": true, "agent": agent,
    })
}

fn changes(subagents: &[Value]) -> Value {
    let open: Vec<_> = subagents.iter().map(|run| &run["key"]).collect();
    json!({ "revision": 1, "open": open, "workflows": [], "subagents": subagents, "jobs": [] })
}

fn everything() -> Value {
    let member =
        |label, phase, id, end: Option<&str>| json!({ "label": label, "phase": phase, "childId": id, "end": end });
    let members = [
        member("list routes", "Scan", "a", Some("completed")),
        member("review auth", "Review", "child-2", None),
        member("lint routes", "Scan", "b", Some("failed")),
        member("review billing", "Review", "c", Some("cancelled")),
    ];
    let remote = json!({
        "key": 4, "id": "far", "runId": "run-4", "backend": "codex", "started": START - 18_000,
        "label": "Native review", "resident": false, "local": false,
    });
    let job = |id, label, stopping| json!({ "id": id, "kind": "bash", "label": label, "stopping": stopping, "started": START, "owner": "session-1" });
    json!({
        "revision": 1,
        "open": [1, 2, 3, 4],
        "workflows": [{ "key": 1, "name": "route-audit", "description": "Audit the routes", "phase": "Review", "members": members }],
        "subagents": [child(2, "review auth", "oneShot"), child(3, "Fix OAuth flow", "continuable"), remote],
        "jobs": [job("bash-1", "npm run dev", false), job("bash-2", "cargo watch", true)],
    })
}

fn opened(columns: usize, changes: Value) -> TestTerm {
    let mut term = TestTerm::new(columns, 24);
    term.keys("/work<enter>").reply("work.watch", changes);
    term
}

fn one_child(columns: usize) -> TestTerm {
    opened(columns, changes(&[child(1, "Fix OAuth flow", "continuable")]))
}

fn log(items: &[(&str, Value)], ended: bool) -> Value {
    let entry =
        |(kind, data): &(&str, Value)| json!({ "seq": 1, "time": START, "item": { "type": kind, "data": data } });
    json!({ "entries": items.iter().map(entry).collect::<Vec<_>>(), "ended": ended })
}

fn paragraphs(numbers: std::ops::Range<usize>) -> (&'static str, Value) {
    ("delta", json!({ "voice": "text", "text": numbers.map(|n| format!("**point** {n}.\n\n")).collect::<String>() }))
}

#[test]
fn the_overview_keeps_the_three_kinds_apart() {
    assert_snapshot!("wide", opened(90, everything()).picture());
    assert_snapshot!("narrow", opened(36, everything()).picture());
}

#[test]
fn enter_goes_down_one_level_and_esc_goes_back_one() {
    let mut term = opened(70, everything());
    assert_snapshot!("workflow", term.keys("<enter><enter>").picture());
    term.keys("<end><up><enter>").reply("work.children", json!(0));
    assert_snapshot!("member", term.picture());
    term.keys("<end>").shows("❯ in-process child");
    term.keys("<esc>").shows("Audit the routes").keys("<esc>").shows("Workflows");
    assert_snapshot!("job", term.keys("<end><enter>").picture());
    term.keys("<esc><esc>").lacks("╮");
    assert!(term.calls.is_empty());
}

#[test]
fn a_narrowing_row_drops_whole_facts_in_order() {
    let row = |columns| {
        let picture = one_child(columns).picture();
        let row = picture.lines().find_map(|row| row.split_once("Fix OAuth flow")).unwrap().1;
        row.trim_matches([' ', '│']).to_owned()
    };
    let whole = "reading route-editor.ts · openai/gpt-x 18s";
    assert_eq!(
        [66, 65, 61, 46, 30].map(row),
        [whole, &whole[..whole.len() - 4], "reading route-editor.ts", "reading", ""]
    );
}

#[test]
fn a_child_that_is_not_running_stands_still() {
    let mut idle = child(1, "Fix OAuth flow", "continuable");
    idle["agent"]["running"] = json!(false);
    let mut term = opened(80, changes(&[idle]));
    term.wait(5000).shows("● Fix OAuth flow  waiting · openai/gpt-x 13s");
    assert_eq!(term.wake_at, None);
    one_child(80).wait(5000).shows("gpt-x 23s");
}

#[test]
fn only_a_continuable_child_can_be_interrupted_and_a_failure_shows_for_a_while() {
    assert!(!opened(80, changes(&[child(1, "Once", "oneShot")])).keys("k").is_waiting_for("work.interrupt"));
    let mut term = one_child(80);
    assert_eq!(term.keys("k").params("work.interrupt"), json!({ "id": "child-1" }));
    term.fail("work.interrupt", "other", "not yours").shows("not interrupted: not yours");
    term.wait(6000).lacks("not yours");
}

#[test]
fn unchanged_children_stay_and_the_view_of_an_ended_one_closes() {
    let mut term = opened(80, changes(&[child(1, "First", "oneShot"), child(2, "Second", "oneShot")]));
    assert_eq!(term.keys("<enter>").params("work.watch"), json!({ "after": 1 }));
    term.reply("work.watch", json!({ "revision": 2, "open": [2], "workflows": [], "subagents": [], "jobs": [] }));
    term.shows("Subagents").shows("Second").lacks("First");
}

#[test]
fn the_transcript_follows_its_end_until_the_reader_scrolls_and_outlives_the_child() {
    let mut term = one_child(50);
    let prompt = ("prompt", json!({ "id": "p", "text": "Fix it" }));
    term.keys("<enter>t").reply("work.openLog", log(&[prompt, paragraphs(0..2)], false));
    assert_snapshot!("transcript", term.picture());
    term.reply("work.followLog", log(&[paragraphs(2..40)], false)).shows("point 39.");
    term.keys("<home>").reply("work.followLog", log(&[paragraphs(40..50)], false)).shows("│ › Fix it");
    term.keys("<end>").reply("work.watch", changes(&[]));
    term.reply("work.followLog", log(&[paragraphs(50..51)], true)).shows("point 50.").shows("flow · ended");
    term.keys("<esc>").shows("nothing is running").lacks("point");
}

#[test]
fn the_status_line_counts_what_there_is() {
    let mut term = TestTerm::new(100, 10);
    term.fact("work", json!({ "workflows": 1, "subagents": 2, "jobs": 0 }))
        .shows("1 workflow · 2 subagents")
        .lacks("job");
}

#[test]
fn a_profile_without_jobs_or_subagents_says_so() {
    TestTerm::new(80, 10).keys("/work<enter>").fail("work.watch", "unavailable", "jobs").shows("Work is unavailable");
}

#[test]
fn every_level_fits() {
    for keys in ["", "<enter>", "<down><enter>", "<end><enter>", "<down>t"] {
        TestTerm::assert_overlay_fits(|term| {
            term.keys("/work<enter>").reply("work.watch", everything()).keys(keys);
            if term.is_waiting_for("work.openLog") {
                term.reply("work.openLog", log(&[paragraphs(0..40)], false));
            }
        });
    }
}
