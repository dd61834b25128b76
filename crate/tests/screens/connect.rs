use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

fn key(reference: &str, named: bool, source: Option<&str>) -> Value {
    json!({ "field": "apiKeyEnv", "reference": reference, "named": named, "source": source, "writable": source != Some("env") })
}

fn place(id: &str) -> Value {
    json!({ "namespace": "llm-pi-ai", "path": ["providers", id] })
}

fn route(id: &str, name: &str, models: Option<u32>, key: Value) -> Value {
    let active = models.is_some();
    json!({
        "id": id, "name": name, "place": place(id), "active": active, "models": models, "custom": id == "gw",
        "writable": true, "removable": active && id != "deepseek-official", "key": key,
    })
}

fn connections() -> Value {
    let routes = [
        route("azure-openai", "azure-openai", None, key("AZURE_OPENAI_API_KEY", false, None)),
        route("deepseek-official", "DeepSeek", Some(2), key("DEEPSEEK_API_KEY", true, None)),
        route("google", "Google", Some(41), key("GOOGLE_API_KEY", true, Some("env"))),
        route("gw", "gw", Some(1), key("GW_API_KEY", true, Some("file"))),
        route("openai", "openai", None, key("OPENAI_API_KEY", false, None)),
    ];
    let methods = json!([{ "id": "oauth", "label": "in a browser" }]);
    let sign_in = json!({ "key": "x/acme", "label": "Acme", "methods": methods, "running": false, "signedIn": false, "writable": true });
    json!({ "routes": routes, "signIns": [sign_in], "extensible": true })
}

fn custom(profile: Option<Value>) -> Value {
    let exists = profile.is_some();
    json!({
        "place": place("gw"), "revision": 7, "exists": exists, "protocols": ["openai-completions", "anthropic-messages"],
        "profile": profile.unwrap_or(json!({ "endpoint": "", "protocol": "", "headers": {}, "models": [] })),
        "key": key("GW_API_KEY", exists, exists.then_some("file")),
    })
}

fn saved_profile() -> Value {
    json!({
        "endpoint": "https://gw.test/v1", "protocol": "openai-completions", "headers": { "X-Tenant": "tenant-secret" },
        "models": [{ "id": "small", "fields": { "contextWindow": 8000, "reasoningEfforts": false } }],
    })
}

/// Answers the suggestion list's request too.
fn listed(term: &mut TestTerm) -> &mut TestTerm {
    while term.is_waiting_for("connect.list") {
        term.reply("connect.list", connections());
    }
    term
}

fn browse(term: &mut TestTerm, query: &str) {
    listed(term.paste(&format!("/connect {query}")).keys("<enter>"));
}

fn browsing(query: &str) -> TestTerm {
    let mut term = TestTerm::new(80, 24);
    browse(&mut term, query);
    term
}

fn editing() -> TestTerm {
    let mut term = browsing("gw");
    term.keys("<enter><down><enter>").reply("connect.read", custom(Some(saved_profile())));
    term
}

/// At the list of models of a new route with a key and a header.
fn declaring() -> TestTerm {
    let mut term = browsing("custom");
    term.keys("<enter>gw<enter>").reply("connect.read", custom(None));
    term.keys("https://gw.test/v1<enter><enter>sk-typed<enter><down><enter>X-Tenant<enter>blue<enter><enter>");
    term
}

fn without_key() -> TestTerm {
    let mut term = TestTerm::starting(setup(80, 24));
    term.fact("missingKey", json!({ "provider": "DeepSeek", "reference": "DEEPSEEK_API_KEY" }));
    term.open("session-1").caught_up().wait(1000);
    term
}

#[test]
fn the_browser_lists_routes_and_sign_ins() {
    let mut term = browsing("");
    assert_snapshot!("browser_wide", term.picture());
    assert_ne!(term.cell_of("● DeepSeek").fg, term.cell_of("● Google").fg);
    let mut narrow = TestTerm::new(36, 12);
    browse(&mut narrow, "");
    assert_snapshot!("browser_narrow", narrow.picture());
    term.keys("goo").lacks("DeepSeek").keys("<esc>").shows("DeepSeek").keys("<esc>").lacks("╮");
}

#[test]
fn the_browser_and_its_dialogs_fit_every_size() {
    TestTerm::assert_overlay_fits(|term| browse(term, ""));
    for keys in ["<enter>", "<enter><enter>", "<up><enter><enter>"] {
        TestTerm::assert_overlay_fits(|term| {
            browse(term, "");
            term.keys(keys);
        });
    }
    for keys in ["", "<down><down><down><enter><end>", "<end><up><enter>"] {
        TestTerm::assert_overlay_fits(|term| {
            browse(term, "");
            term.keys("<down><down><enter><down><enter>").reply("connect.read", custom(Some(saved_profile())));
            term.keys(keys);
        });
    }
}

#[test]
fn a_named_route_is_completed_and_selected_but_not_acted_on() {
    let mut term = TestTerm::new(80, 24);
    listed(term.keys("/connect ")).shows("deepseek-official");
    let mut term = browsing("openai");
    term.shows("❯ · openai").shows("azure-openai").lacks("Activate");
}

#[test]
fn a_typed_id_selects_its_own_route() {
    browsing("").keys("opena").shows("❯ · azure-openai").keys("i").shows("❯ · openai");
}

#[test]
fn the_list_is_read_again_on_request_and_when_harness_changes() {
    let mut term = browsing("");
    term.keys("<ctrl-r>").fail("connect.list", "unavailable", "llm").shows("llm is not mounted");
    let without_sign_ins = json!({ "routes": [], "extensible": false });
    term.fact("connections", json!(2)).reply("connect.list", without_sign_ins);
    term.shows("Sign-ins: not available in this Harness").lacks("Add custom");
}

#[test]
fn only_actions_that_would_succeed_are_offered() {
    let actions = ["Connect with", "Activate", "Edit route", "Forget the stored", "Remove this"];
    for (id, offered) in [
        ("openai", vec!["Connect with", "Activate"]),
        ("deepseek-official", vec!["Connect with"]),
        ("google", vec!["Remove this"]),
        ("gw", vec!["Connect with", "Edit route", "Forget the stored", "Remove this"]),
    ] {
        let picture = browsing(id).keys("<enter>").picture();
        assert_eq!(actions.into_iter().filter(|action| picture.contains(action)).collect::<Vec<_>>(), offered, "{id}");
    }
}

#[test]
fn a_key_goes_to_the_store_and_only_its_reference_to_the_settings() {
    let mut term = browsing("openai");
    term.keys("<enter><enter>").paste("sk-typed\n").keys("<enter>");
    term.fail("key.store", "other", "EROFS: read-only file system").shows("EROFS").keys("<enter>");
    assert_eq!(term.params("key.store"), json!({ "reference": "OPENAI_API_KEY", "secret": "sk-typed" }));
    term.reply("key.store", Value::Null);
    assert_eq!(term.params("connect.change")["changes"], json!([{ "path": ["apiKeyEnv"], "value": "OPENAI_API_KEY" }]));
    assert!(!String::from_utf8_lossy(&term.written).contains("sk-typed"));
}

#[test]
fn removal_takes_a_deliberate_choice() {
    let mut term = browsing("google");
    listed(term.keys("<enter><enter><enter>"));
    assert!(!term.is_waiting_for("connect.change"));
    term.keys("<enter><enter><down><enter>");
    assert_eq!(term.params("connect.change")["changes"], json!([{ "path": [], "value": null }]));
}

#[test]
fn a_refused_id_or_endpoint_stays_in_its_field() {
    let mut term = browsing("custom");
    term.keys("<enter>My Gw<enter>").shows("lower-case").shows("My Gw");
    term.keys("<ctrl-u>gw<enter>").reply("connect.read", custom(Some(saved_profile())));
    term.shows("already a route named gw").keys("2<enter>").reply("connect.read", custom(None));
    for (url, cause) in [
        ("gw.test/v1", "not a URL"),
        ("https://", "not a URL"),
        ("http://gw.test:99999", "not a URL"),
        ("https://gw.test/a b", "not a URL"),
        ("https://me:pw@gw.test", "no user name"),
        ("https://gw.test/v1/chat/completions", "leave out /chat/completions"),
    ] {
        term.keys("<ctrl-u>").paste(url).keys("<enter>").shows(cause).shows(url);
    }
    term.keys("<ctrl-u>http://[::1]:8080/v1<enter>").shows("anthropic-messages");
}

#[test]
fn esc_walks_back_through_the_steps_and_leaving_writes_nothing() {
    let mut term = declaring();
    term.keys("<esc>").shows("X-Tenant").keys("<esc>").shows("••••••••").keys("<esc><esc>").shows("https://gw.test/v1");
    term.keys("<esc><esc>").shows("Leave without saving?").keys("<down><enter>").shows("Connect");
    assert!(term.calls.iter().all(|call| call.1 == "connect.list"), "{:?}", term.calls);
}

#[test]
fn a_new_route_is_written_by_the_last_step_and_survives_failures() {
    let mut term = declaring();
    term.keys("<enter>").shows("goes without its").shows("asking https://gw.test/v1");
    assert_eq!(term.params("connect.discover")["headers"], json!({}));
    term.wait(15_000).shows("did not answer within 15 seconds");
    assert!(!term.is_waiting_for("connect.discover"));
    let found = ["a", "b", "c"].map(|id| json!({ "id": id, "fields": { "contextWindow": 64000 } }));
    term.keys("<esc><enter>").reply("connect.discover", json!(found)).keys("<tab><down><tab>");
    assert_snapshot!("fetched_models", term.picture());
    term.keys("<enter><home><enter>");
    assert_snapshot!("review_wide", term.picture());
    assert!(term.calls.is_empty());

    term.keys("<enter>").reply("connect.read", custom(Some(saved_profile()))).shows("already a route named gw");
    term.keys("<enter>").reply("connect.read", custom(None));
    term.fail("connect.change", "other", "EACCES").shows("Nothing was saved: EACCES");
    term.keys("<enter>").reply("connect.read", custom(None));
    let changes = json!([
        { "path": ["baseURL"], "value": "https://gw.test/v1" },
        { "path": ["api"], "value": "openai-completions" },
        { "path": ["apiKeyEnv"], "value": "GW_API_KEY" },
        { "path": ["headers", "X-Tenant"], "value": "blue" },
        { "path": ["models"], "value": [{ "id": "a", "contextWindow": 64000 }, { "id": "c", "contextWindow": 64000 }] },
    ]);
    assert_eq!(term.params("connect.change"), json!({ "place": place("gw"), "changes": changes, "revision": 7 }));
    term.reply("connect.change", Value::Null).fail("key.store", "other", "ENOSPC").shows("its key was not: ENOSPC");
    assert_snapshot!("review_narrow", term.resize(40, 12).picture());
}

#[test]
fn a_key_from_the_environment_goes_to_a_new_endpoint_only_when_chosen() {
    let mut unsaved = custom(None);
    unsaved["key"] = key("GW_API_KEY", false, Some("env"));
    for (choice, reference) in [("<enter>", Value::Null), ("<down><enter>", json!("GW_API_KEY"))] {
        let mut term = browsing("custom");
        term.keys("<enter>gw<enter>").reply("connect.read", unsaved.clone());
        term.keys("https://gw.test/v1<enter><enter>").shows("Use GW_API_KEY").keys(choice).keys("<enter><enter>");
        assert_eq!(term.params("connect.discover")["reference"], reference);
    }
}

#[test]
fn a_header_value_shows_only_on_its_own_row() {
    let mut term = editing();
    term.shows("X-Tenant").keys("<down><down><down><enter><down>");
    assert!(!String::from_utf8_lossy(&term.written).contains("tenant-secret"));
    term.keys("<down>").shows("tenant-secret").keys("<up>").lacks("tenant-secret");
    term.keys("<down>d<enter><end><enter>").reply("connect.read", custom(Some(saved_profile())));
    assert_eq!(term.params("connect.change")["changes"], json!([{ "path": ["headers", "X-Tenant"], "value": null }]));
}

#[test]
fn edits_are_merged_with_a_change_made_meanwhile() {
    let mut term = editing();
    term.keys("<end><up><enter><end><enter>0<enter><enter><home><enter><end><enter>");
    let mut theirs = saved_profile();
    theirs["endpoint"] = json!("https://moved.test/v1");
    theirs["models"][0]["fields"]["name"] = json!("Small");
    theirs["models"].as_array_mut().unwrap().push(json!({ "id": "large", "fields": {} }));
    term.reply("connect.read", custom(Some(theirs.clone()))).shows("changed in settings.yaml").shows("moved.test");
    assert!(!term.is_waiting_for("connect.change"));
    term.keys("<enter>").reply("connect.read", custom(Some(theirs)));
    let small = json!({ "id": "small", "name": "Small", "contextWindow": 80000, "reasoningEfforts": false });
    let changes = json!([{ "path": ["models"], "value": [small, { "id": "large" }] }]);
    assert_eq!(term.params("connect.change")["changes"], changes);
}

#[test]
fn a_sign_in_address_is_whole_in_scrollback_and_closing_withdraws_the_attempt() {
    let url = format!("https://acme.test/authorize?state={}", "x".repeat(150));
    let notices = json!([{ "message": "Continue in your browser", "url": url, "code": "WXYZ" }]);
    let prompt = json!({ "id": "p", "kind": "text", "message": "Paste the code", "options": [] });
    let mut term = browsing("acme");
    term.keys("<enter><enter>").fact("signIn", json!({ "notices": notices, "prompt": prompt }));
    term.shows(&url).shows("code: WXYZ").shows("Paste the code");
    term.fact("signIn", json!({ "notices": notices })).lacks("Paste the code").shows("Waiting for the sign-in");
    term.keys("<esc>").shows("the sign-in to Acme was withdrawn");
    assert!(!term.is_waiting_for("signIn.run"));
    term.fact("signIn", json!({ "notices": [notices[0], { "message": "late" }], "prompt": prompt }));
    term.lacks("late").lacks("Paste the code");
}

#[test]
fn the_key_prompt_refuses_what_is_not_a_key_and_leads_to_the_browser() {
    let mut term = without_key();
    assert_snapshot!("key_prompt", term.picture());
    for (text, cause) in [("/help", "a command"), ("two words", "one word"), ("MY_KEY=sk-1", "the key alone")] {
        term.keys("<ctrl-u>").paste(text).keys("<enter>").shows(cause);
    }
    listed(term.keys("<tab>")).shows("Provider routes");
    term.fact("missingKey", Value::Null).shows("Provider routes").keys("<esc>").lacks("╮");
}

#[test]
fn a_held_prompt_is_handed_back_on_esc_and_sent_once_the_key_is_there() {
    let mut term = without_key();
    term.keys("<esc>hello<enter>").wait(1000).shows("Paste your DeepSeek API key").keys("<esc>");
    term.shows("dropped").keys("<up><enter>").wait(1000).paste("sk-typed").keys("<enter>");
    assert!(!term.is_waiting_for("session.send"));
    term.fact("missingKey", Value::Null).reply("key.store", Value::Null);
    assert_eq!(term.params("session.send")["prompt"]["text"], "hello");
}
