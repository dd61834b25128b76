//! `/model` and `/reasoning`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::TestTerm;

fn routes(gateway_models: usize) -> Value {
    let model = |id: String| json!({ "id": id, "name": id.to_uppercase() });
    let mut gateway: Vec<Value> = (0..gateway_models).map(|n| model(format!("vendor/model-{n}"))).collect();
    gateway.push(model("deepseek-v4-pro".into()));
    let own = ["deepseek-v4-pro", "deepseek-v4-flash"].map(|id| model(id.into()));
    json!([
        { "provider": "deepseek-official", "name": "DeepSeek", "models": own },
        { "provider": "gateway", "name": "Gateway", "models": gateway },
    ])
}

fn levels() -> Value {
    json!({ "levels": [{ "id": "off" }, { "id": "high" }, { "id": "max" }], "usual": "high" })
}

fn set_level(term: &mut TestTerm, level: &str) {
    term.fact("model", json!({ "provider": "deepseek-official", "model": "deepseek-v4-flash", "effort": level }));
    term.reply("model.levels", levels());
}

/// Runs `line`, and answers both the suggestions' call and the command's.
fn run(term: &mut TestTerm, line: &str, method: &str, reply: Value) {
    term.paste(line).reply(method, reply.clone()).keys("<enter>").reply(method, reply);
}

#[test]
fn the_picker_opens_at_once_then_on_the_current_model_and_searches() {
    let mut term = TestTerm::new(80, 14);
    term.keys("/model<enter>").shows("loading…").reply("model.routes", routes(409));
    term.shows("❯ deepseek-official/deepseek-v4-flash").keys("model-40");
    assert_snapshot!("picker_wide", term.picture());
    assert_snapshot!("picker_narrow", term.resize(30, 9).picture());
    term.keys("<end><enter>");
    let choice = json!({ "provider": "gateway", "model": "vendor/model-408", "effort": null });
    assert_eq!(term.params("model.select")["choice"], choice);
    TestTerm::assert_overlay_fits(|term| _ = term.keys("/model<enter>").reply("model.routes", routes(409)));
}

#[test]
fn an_open_picker_follows_the_routes_and_names_one_that_fails() {
    let mut term = TestTerm::new(80, 24);
    let broken = json!([{ "provider": "gateway", "name": "Gateway", "models": [], "failure": "no catalogue" }]);
    term.keys("/model<enter>").reply("model.routes", broken);
    term.shows("/connect adds one").shows("gateway could not list its models: no catalogue");
    term.fact("routesRevision", json!(1)).reply("model.routes", routes(1)).shows("gateway/vendor/model-0");
}

#[test]
fn a_bare_id_means_the_first_route_and_a_prompt_waits_for_the_switch() {
    let mut term = TestTerm::new(100, 24);
    run(&mut term, "/model deepseek-v4-pro", "model.routes", routes(0));
    let selection = term.keys("hello<enter>").params("model.select");
    assert_eq!(selection["choice"]["provider"], "deepseek-official");
    assert!(selection["notice"].as_str().unwrap().contains("deepseek-official/deepseek-v4-pro"));
    assert!(!term.is_waiting_for("session.send"));
    term.reply("model.select", json!({}));
    term.shows("· model set to deepseek-official / deepseek-v4-pro · also the default for new sessions");
    assert!(term.is_waiting_for("session.send"));
}

#[test]
fn an_unknown_model_or_level_changes_nothing() {
    let mut term = TestTerm::new(100, 24);
    run(&mut term, "/model gpt-9", "model.routes", routes(0));
    run(&mut term, "/reasoning ultra", "model.levels", levels());
    term.shows("✗ no route offers a model named gpt-9").shows("level ultra · choose from off, high, max, default");
    assert!(!term.is_waiting_for("model.select"));
}

#[test]
fn a_level_is_kept_only_where_the_new_model_has_it() {
    for (offered, kept) in [(levels(), json!("max")), (json!({ "levels": [] }), Value::Null)] {
        let mut term = TestTerm::new(140, 24);
        set_level(&mut term, "max");
        run(&mut term, "/model gateway/deepseek-v4-pro", "model.routes", routes(0));
        assert_eq!(term.reply("model.levels", offered).params("model.select")["choice"]["effort"], kept);
        term.reply("model.select", json!({ "notStored": "disk full" }));
        term.shows("for this session only, since the default could not be saved: disk full");
        assert_eq!(term.text().contains("reasoning level max cleared"), kept.is_null());
    }
}

#[test]
fn the_status_line_names_a_level_only_when_it_is_not_the_usual_one() {
    let mut term = TestTerm::new(80, 24);
    set_level(&mut term, "high");
    term.lacks("(high)");
    set_level(&mut term, "max");
    term.shows("deepseek-v4-flash (max)");
}

#[test]
fn the_reasoning_picker_opens_on_the_level_and_default_clears_it() {
    let mut term = TestTerm::new(72, 12);
    set_level(&mut term, "max");
    term.keys("/reasoning<enter>").reply("model.levels", levels()).keys("x");
    assert_snapshot!("reasoning_wide", term.picture());
    assert_snapshot!("reasoning_narrow", term.resize(24, 6).picture());
    let selection = term.keys("<down><enter>").params("model.select");
    assert_eq!((&selection["choice"]["effort"], &selection["notice"]), (&Value::Null, &Value::Null));
    TestTerm::assert_overlay_fits(|term| _ = term.keys("/reasoning<enter>").reply("model.levels", levels()));
}

#[test]
fn a_model_without_levels_says_so() {
    let mut term = TestTerm::new(72, 12);
    term.keys("/reasoning<enter>").reply("model.levels", json!({ "levels": [] }));
    term.shows("deepseek-v4-flash offers no reasoning levels").lacks("╮");
}
