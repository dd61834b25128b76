use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

fn route(model: &str, effort: Option<&str>) -> Value {
    json!({ "provider": "acme", "model": model, "effort": effort })
}

fn map() -> Value {
    json!({ "path": "/home/me/.dsh/pstack-dsh.json", "roles": [
        { "role": "feature", "routes": [] },
        { "role": "bug-fix", "routes": [route("large", Some("max"))] },
        { "role": "critics", "routes": [route("small", None), route("retired", None)] },
    ] })
}

fn open(term: &mut TestTerm) -> &mut TestTerm {
    let catalog = json!([
        { "provider": "acme", "model": "small", "name": "Small", "efforts": [] },
        { "provider": "acme", "model": "large", "name": "Large", "efforts": ["low", "max"] },
    ]);
    term.keys("/roles<enter>").reply("roles.read", map()).reply("roles.catalog", catalog)
}

fn saved_by(keys: &str) -> Value {
    open(&mut TestTerm::new(80, 24)).keys(keys).params("roles.save")
}

#[test]
fn roles_show_their_routes_and_mark_those_that_have_gone() {
    assert_snapshot!("wide", open(&mut TestTerm::new(90, 24)).picture());
    assert_snapshot!("narrow", open(&mut TestTerm::new(36, 14)).picture());
}

#[test]
fn an_effort_is_asked_only_of_a_model_that_lists_some() {
    assert_eq!(saved_by("<enter><enter>"), json!({ "role": "feature", "routes": [route("small", None)] }));
    assert_eq!(saved_by("<down><enter><enter><up><enter>")["routes"], json!([route("large", Some("low"))]));
    assert_eq!(saved_by("<down><enter><enter><esc><up><enter>")["routes"], json!([route("small", None)]));
}

#[test]
fn routes_and_roles_are_added_and_removed() {
    assert_eq!(saved_by("<down>a<enter>")["routes"], json!([route("large", Some("max")), route("small", None)]));
    assert_eq!(saved_by("<end><enter><down>d")["routes"], json!([route("small", None)]));
    assert_eq!(saved_by("<end>d"), json!({ "role": "critics", "routes": [] }));
    assert_eq!(saved_by("n<enter>docs <enter><enter>"), json!({ "role": "docs", "routes": [route("small", None)] }));
}

#[test]
fn a_failed_save_is_reported_and_the_list_stays() {
    let mut term = TestTerm::new(80, 24);
    open(&mut term).keys("<end>d").fail("roles.save", "other", "disk full");
    term.shows("✗ critics was not saved: disk full").shows("❯ critics");
}

#[test]
fn a_file_that_cannot_be_read_is_named_in_the_users_language() {
    let mut term = TestTerm::new(80, 24);
    term.fact("rolesFault", json!("line 3")).shows("✗ the roles could not be read: line 3");
    term.fact("settings", json!({ "lang": "zh" })).keys("/roles<enter>").fail("roles.read", "other", "line 4");
    term.shows("✗ 无法读取角色设置：line 4");
}

#[test]
fn setup_pstack_waits_for_the_skills_and_yields_to_one_of_its_name() {
    let mut term = TestTerm::starting(setup(80, 24));
    assert!(!term.keys("/setup-pstack<enter>").is_waiting_for("roles.read"));
    assert!(term.open("session-1").caught_up().is_waiting_for("roles.read"));

    let skill =
        json!({ "name": "setup-pstack", "description": "Theirs", "source": "user", "forUser": true, "forModel": true });
    let mut term = TestTerm::new(80, 24);
    term.fact("skills", json!({ "skills": [skill], "complete": true })).keys("/setup-pstack<enter>");
    assert_eq!(term.params("session.send")["prompt"]["text"], "/setup-pstack");
}

#[test]
fn every_level_fits() {
    for keys in ["", "<end><enter>", "<down><enter><enter>", "n"] {
        TestTerm::assert_overlay_fits(|term| {
            open(term).keys(keys);
        });
    }
}
