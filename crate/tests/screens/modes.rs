//! Todos, skills, plan review, goals, permissions and the key that cycles modes.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

const FULL: &str = "danger-full-access";

/// At a wide and a narrow size, once it is known to fit every size.
fn pictures(open: impl Fn(&mut TestTerm)) -> String {
    TestTerm::assert_overlay_fits(&open);
    let picture = |(columns, rows)| {
        let mut term = TestTerm::new(columns, rows);
        open(&mut term);
        term.picture()
    };
    [(80, 24), (30, 8)].map(picture).join("\n\n")
}

fn status(term: &TestTerm) -> String {
    term.picture().lines().last().unwrap().to_owned()
}

fn todos(first: &str) -> Value {
    json!({ "type": "list", "data": [
        { "text": "Read the failing test", "state": first },
        { "text": "Fix the retry loop so that it backs off", "state": "inProgress" },
        { "text": "Run the suite", "state": "pending" },
    ] })
}

#[test]
fn todos_are_listed_with_their_marks() {
    assert_snapshot!(pictures(|term| _ = term.fact("todos", todos("completed")).keys("/todos<enter>")));
}

#[test]
fn the_todo_list_follows_harness_and_says_what_is_missing() {
    let mut term = TestTerm::new(90, 24);
    term.keys("/todos<enter>").shows("loading…").fact("todos", todos("pending")).shows("todo 0/3");
    term.fact("todos", todos("completed")).shows("✓ Read the failing").shows("todo 1/3");
    term.fact("todos", json!({ "type": "list", "data": [] })).shows("no todos").lacks("todo 0/0");
    term.fact("todos", json!({ "type": "noProjections" })).shows("no session projections");
    term.fact("todos", json!({ "type": "noTodoProjection" })).shows("no todo projection");
}

fn skills(complete: bool) -> Value {
    let skill = |name, description, for_user| {
        json!({ "name": name, "description": description, "whenToUse": "Before merging", "source": "project-agents",
                "forUser": for_user, "forModel": true })
    };
    json!({ "complete": complete, "skills": [
        skill("architecture", "Guidance for a design review", false),
        skill("help", "Shares its name with a command", true),
        skill("review-pr", "Review a pull request", true),
    ] })
}

#[test]
fn skills_have_a_slash_only_where_it_reaches_them() {
    assert_snapshot!(pictures(|term| _ = term.fact("skills", skills(true)).keys("/skills<enter><up>")));
}

#[test]
fn choosing_a_skill_fills_the_prompt_and_sends_nothing() {
    let mut term = TestTerm::new(80, 24);
    term.fact("skills", skills(true)).keys("/skills<enter><enter>").shows("architecture cannot be invoked");
    term.keys("<down><enter>").shows("/help runs the command");
    term.keys("zz").shows("no match").keys("<esc>").shows("3 available");
    term.keys("review").shows("2 of 3").keys("<enter>").shows("› /review-pr ▮");
    assert_eq!(term.calls, []);
}

#[test]
fn a_missing_registry_and_unfinished_discovery_are_not_an_empty_list() {
    let mut term = TestTerm::new(80, 24);
    term.keys("/skills<enter>").shows("no skill registry").keys("<esc>");
    term.fact("skills", json!({ "complete": false, "skills": [] })).keys("/skills<enter>").shows("Still looking");
    assert!(term.is_waiting_for("skills.discover"));
    term.fact("skills", skills(false)).shows("/review-pr").shows("may be out of date");
    term.fact("skills", json!({ "complete": true, "skills": [] })).shows("has no skills").lacks("out of date");
}

fn review(term: &mut TestTerm, steps: usize) {
    let steps: String = (1..=steps).map(|step| format!("- step {step}.\n")).collect();
    let question = json!({
        "id": "plan-review", "header": "Plan review", "text": "Approve this plan and leave plan mode?",
        "detail": format!("# Add **retries**\n\n{steps}"), "multiple": false, "plan": true,
        "options": [{ "label": "Approve", "description": "Leave plan mode." }, { "label": "Keep planning" }],
    });
    term.fact("asks", json!([{ "id": "a", "subject": { "type": "questions", "data": [question] } }])).wait(600);
}

#[test]
fn a_plan_review_shows_the_heading_the_choices_and_the_start_of_the_plan() {
    assert_snapshot!(pictures(|term| review(term, 60)));
}

#[test]
fn the_plan_reader_scrolls_and_returns_to_the_same_choice() {
    assert_snapshot!(pictures(|term| {
        review(term, 60);
        term.keys("<ctrl-o><end>");
    }));
    let mut term = TestTerm::new(80, 100);
    review(&mut term, 60);
    term.lacks("step 20.").keys("<down><ctrl-o>").shows("step 60.").keys("<ctrl-o>").shows("❯ Keep planning");
    term.keys("<ctrl-o><esc>").shows("❯ Keep planning");
    assert!(!term.is_waiting_for("ask.answer"));
    assert_eq!(term.keys("<esc>").params("ask.answer")["verdict"]["type"], "dismiss");
}

#[test]
fn a_short_plan_offers_no_reader_and_feedback_approves_nothing() {
    let mut term = TestTerm::new(80, 24);
    review(&mut term, 2);
    term.shows("step 2.").lacks("ctrl-o").keys("<ctrl-o>").shows("❯ Approve");
    let answer = term.keys("<end><enter>smaller<enter>").params("ask.answer");
    assert_eq!(answer["verdict"]["data"], json!([{ "id": "plan-review", "selected": [], "custom": "smaller" }]));
}

fn goal(state: &str, rounds: u32) -> Value {
    json!({ "objective": "ship the\nrelease", "state": state, "rounds": rounds, "maxRounds": 256 })
}

#[test]
fn a_goal_is_named_by_its_state() {
    let mut term = TestTerm::new(100, 10);
    term.fact("goal", goal("armed", 0)).shows("goal armed · ship the release");
    term.fact("goal", goal("armed", 3)).shows("goal 3/256 · ship the release");
    term.fact("goal", goal("idle", 3)).shows("goal idle · ship the release");
    for state in ["paused", "blocked", "complete"] {
        term.fact("goal", goal(state, 3)).shows(&format!("goal {state}")).lacks("ship");
    }
}

#[test]
fn modes_go_whole_and_late_and_a_running_goal_goes_last() {
    let mut lines: Vec<String> = (20..=110)
        .rev()
        .map(|columns| {
            let mut term = TestTerm::new(columns, 10);
            term.fact("goal", goal("armed", 12)).fact("plan", json!("on")).fact("todos", todos("completed"));
            status(term.running(true))
        })
        .collect();
    assert!(lines.iter().all(|line| line.contains("goal 12/256") == line.contains("goal")));
    lines.dedup();
    assert_snapshot!(lines.join("\n"));
}

fn permissions(current: Option<&str>, usual: &str) -> Value {
    let preset = |id| json!({ "id": id, "name": id, "access": { "sandbox": id, "approval": "ask" } });
    let access = json!({ "sandbox": current.unwrap_or(usual), "approval": current.map_or("never", |_| "ask") });
    let presets = ["read-only", "workspace-write", FULL].map(preset);
    json!({ "presets": presets, "current": current, "usual": usual, "access": access })
}

fn permit<'a>(term: &'a mut TestTerm, current: &str) -> &'a mut TestTerm {
    term.fact("permissions", permissions(Some(current), "workspace-write"))
}

#[test]
fn the_permission_picker_opens_on_the_current_preset() {
    assert_snapshot!(pictures(|term| _ = permit(term, "workspace-write").keys("/permission<enter>")));
}

#[test]
fn full_access_from_the_picker_needs_a_deliberate_yes() {
    let open = |term: &mut TestTerm| _ = permit(term, "workspace-write").keys("/permission<enter><down><enter>");
    assert_snapshot!(pictures(open));
    let mut term = TestTerm::new(80, 24);
    open(&mut term);
    assert_eq!(term.keys("<enter>").shows("❯ danger").calls, []);
    assert_eq!(term.keys("<enter><down><enter>").params("command.run")["line"], format!("/permission {FULL}"));
}

#[test]
fn a_mix_that_matches_no_preset_is_shown_but_not_offered() {
    let mut term = TestTerm::new(80, 24);
    term.keys("/permission<enter>").shows("not available").keys("<esc>");
    term.fact("permissions", permissions(None, "workspace-write")).shows("· workspace-write, never asks");
    term.keys("/permission<enter>").shows("Current: custom").keys("<end>").shows("❯ danger");
}

#[test]
fn the_status_line_names_any_preset_but_a_confined_default() {
    let mut term = TestTerm::new(80, 10);
    permit(&mut term, "workspace-write").lacks("workspace-write");
    permit(&mut term, "read-only").shows("· read-only");
    term.fact("permissions", permissions(Some(FULL), FULL)).shows(FULL);
}

#[test]
fn a_prompt_never_overtakes_a_mode_change_typed_before_harness_is_ready() {
    let changes = [
        ("/permission read-only<enter>", "command.run"),
        ("/permission never<enter>", "approval.setPolicy"),
        ("<shift-tab>", "mode.set"),
    ];
    for (keys, method) in changes {
        let mut term = TestTerm::starting(setup(80, 24));
        term.keys(keys).keys("go<enter>").fact("plan", json!("off"));
        permit(&mut term, "workspace-write").open("s").caught_up();
        assert!(!term.is_waiting_for("session.send"), "{keys}");
        assert!(term.reply(method, Value::Null).is_waiting_for("session.send"), "{keys}");
    }
}

#[test]
fn a_preset_named_like_a_policy_wins() {
    let (mut term, mut all) = (TestTerm::new(80, 24), permissions(Some("workspace-write"), "workspace-write"));
    all["presets"][0]["id"] = json!("ask");
    term.fact("permissions", all).keys("/permission ask<enter>");
    assert_eq!(term.params("command.run")["line"], "/permission ask");
}

#[test]
fn shift_tab_cycles_from_any_state_and_never_reaches_full_access() {
    let (usual, read_only) = ("workspace-write", "read-only");
    let steps = [
        (("off", usual), (true, usual)),
        (("on", usual), (false, read_only)),
        (("entering", usual), (false, read_only)),
        (("off", read_only), (false, usual)),
        (("off", FULL), (false, usual)),
        (("on", FULL), (false, usual)),
    ];
    for default in [usual, FULL] {
        for ((plan, current), (planning, preset)) in steps {
            let mut term = TestTerm::new(80, 10);
            term.fact("plan", json!(plan)).fact("permissions", permissions(Some(current), default)).keys("<shift-tab>");
            assert_eq!(term.params("mode.set"), json!({ "plan": planning, "preset": preset }), "{plan} {current}");
        }
    }
}

#[test]
fn quick_presses_of_shift_tab_all_count_and_missing_modes_are_skipped() {
    let mut term = TestTerm::new(80, 10);
    term.keys("<shift-tab>").shows("no other mode");
    permit(&mut term, "workspace-write").keys("<shift-tab>");
    assert_eq!(term.params("mode.set"), json!({ "plan": null, "preset": "read-only" }));
    permit(term.keys("<shift-tab><shift-tab>"), "read-only").fact("plan", json!("off")).reply("mode.set", Value::Null);
    assert_eq!(term.params("mode.set"), json!({ "plan": true, "preset": "workspace-write" }));
}
