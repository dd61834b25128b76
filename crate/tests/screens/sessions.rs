use dshline_core::protocol::host::ViewKind;
use dshline_core::protocol::session::Target;
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{START, TestTerm, setup};

const HOUR: u64 = 3_600_000;

/// A conversation as the bridge would find it. `said` are its messages.
fn stored(id: &str, title: &str, hours_ago: u64, changes: Value) -> Value {
    let moment = json!({ "at": START - hours_ago * HOUR, "offsetMinutes": 480 });
    let mut all = json!({
        "id": id, "title": title, "cwd": "/home/me/api", "created": moment, "active": moment, "events": 42,
        "delegated": false, "residence": "stored", "written": START, "said": [],
    });
    all.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    all
}

fn store() -> Vec<Value> {
    vec![
        stored("session-1", "", 0, json!({ "title": null, "active": null, "residence": "viewed" })),
        stored("blank", "", 0, json!({ "title": null, "active": null })),
        stored("tokens", "刷新访问令牌", 2, json!({ "said": ["please reauthorize the client", "it is unauthorized"] })),
        stored("busy", "Tune the cache", 3, json!({ "residence": "locked" })),
        stored("child", "Read the tests", 4, json!({ "delegated": true, "parent": "tokens", "residence": "live" })),
        stored("torn", "", 0, json!({ "error": "seq gap in committed region", "written": START - 30 * HOUR })),
        stored("site", "Redesign the landing page", 24 * 9, json!({ "cwd": "/home/me/www" })),
    ]
}

fn many(count: u64) -> Vec<Value> {
    (0..count).map(|n| stored(&format!("id-{n}"), &format!("Task {n}."), n, json!({ "said": ["a needle"] }))).collect()
}

fn answer(store: &[Value], method: &str, params: &Value) -> Value {
    let each = |reply: &dyn Fn(&Value) -> Value| -> Value {
        let find = |log: &Value| store.iter().find(|one| one["id"] == log["id"]).unwrap();
        params["logs"].as_array().unwrap().iter().map(find).map(reply).collect()
    };
    match method {
        "sessions.list" => {
            let log = |one: &Value| json!({ "id": one["id"], "revision": "1", "written": one["written"] });
            let logs: Value = store.iter().map(log).collect();
            json!({ "logs": logs, "today": START - 3 * HOUR, "persistent": true, "canRename": true })
        }
        "sessions.summarise" => each(&|one| {
            let (kind, data) = one.get("error").map_or(("read", one), |cause| ("unreadable", cause));
            json!({ "residence": one["residence"], "reading": { "type": kind, "data": data } })
        }),
        _ => each(&|one| {
            let phrase = params["phrase"].as_str().unwrap();
            let excerpt = |(seq, text): (usize, &Value)| {
                let (before, after) = text.as_str()?.split_once(phrase)?;
                Some(
                    json!({ "seq": seq, "time": START, "speaker": "user", "before": before, "found": phrase, "after": after }),
                )
            };
            let all: Vec<Value> = one["said"].as_array().unwrap().iter().enumerate().filter_map(excerpt).collect();
            let [skip, take] = ["skip", "take"].map(|name| params[name].as_u64().unwrap() as usize);
            json!({ "count": all.len(), "excerpts": all.into_iter().skip(skip).take(take).collect::<Value>() })
        }),
    }
}

impl TestTerm {
    fn serve_one(&mut self, store: &[Value]) -> bool {
        let reads = ["sessions.list", "sessions.summarise", "sessions.search"];
        let Some(method) = reads.into_iter().find(|method| self.is_waiting_for(method)) else { return false };
        self.reply(method, answer(store, method, &self.params(method)));
        true
    }

    fn serve_sessions(&mut self, store: &[Value]) -> &mut Self {
        while self.serve_one(store) {}
        self
    }

    fn browse(&mut self, store: &[Value]) -> &mut Self {
        self.keys("/sessions<enter>").serve_sessions(store)
    }
}

fn browsing(store: &[Value]) -> TestTerm {
    let mut term = TestTerm::new(90, 24);
    term.browse(store);
    term
}

#[test]
fn every_screen_reads_well_wide_and_narrow_and_fits_any_size() {
    let screens = [
        ("list", ""),
        ("contents", "auth<tab>"),
        ("filters", "<ctrl-f><down><right>"),
        ("details", "<down><right>"),
        ("lineage", "<down><right><down><enter>"),
        ("find", "<down><right><enter>auth<tab>"),
    ];
    for (name, keys) in screens {
        let open = |term: &mut TestTerm| {
            term.browse(&store()).keys(keys).serve_sessions(&store());
        };
        let pictures = [(90, 24), (36, 14)].map(|(columns, rows)| {
            let mut term = TestTerm::new(columns, rows);
            open(&mut term);
            let picture = term.picture();
            picture[picture.find('╭').unwrap()..].to_owned()
        });
        assert_snapshot!(name, pictures.join("\n\n"));
        TestTerm::assert_overlay_fits(|term| {
            open(term);
            // Clearing the query leaves three overlays to close.
            term.keys(if name == "find" { "<ctrl-u>" } else { "" });
        });
    }
}

#[test]
fn rows_show_and_keys_work_while_the_rest_is_read() {
    let (mut term, store) = (TestTerm::new(90, 24), many(1000));
    term.keys("/sessions<enter>").shows("loading…");
    assert!(term.serve_one(&store) && term.serve_one(&store));
    term.shows("reading 16 of 1000").keys("<down>").serve_sessions(&store).shows("❯ Task 1.");
    term.keys("<up><up>").shows("❯ Task 999.").keys("<home>").shows("❯ Task 0.");
    assert!(term.calls.is_empty(), "moving reads nothing");
}

#[test]
fn closing_the_browser_cancels_its_reads() {
    let mut term = TestTerm::new(90, 24);
    term.keys("/sessions<enter>").serve_one(&many(100));
    assert!(term.is_waiting_for("sessions.summarise"));
    assert!(term.keys("<esc>").calls.is_empty());
}

#[test]
fn typing_filters_by_title_workspace_or_id() {
    let mut term = browsing(&store());
    term.keys("令牌").shows("1 of 6").shows("❯ 刷新访问令牌");
    term.keys("<ctrl-u>~/WWW").shows("❯ Redesign").keys("<ctrl-u>busy").shows("❯ Tune the cache");
    term.keys("<esc>").shows("Redesign").keys("<esc>").lacks("Redesign");
}

#[test]
fn editing_the_query_drops_back_to_filtering_and_cancels_the_search() {
    let mut term = browsing(&store());
    term.keys("auth<tab>").shows("searching…").keys("o").lacks("· contents").shows("no match");
    assert!(term.calls.is_empty());
    term.keys("<tab>").fail("sessions.search", "other", "out of memory").shows("out of memory");
    term.keys("<ctrl-u>").shows("Redesign").paste(&"x".repeat(1001)).keys("<tab>").shows("at most 1000 characters");
}

#[test]
fn results_come_a_page_at_a_time_and_say_when_the_logs_have_changed() {
    let (before, after) = (many(120), many(121));
    let mut term = browsing(&before);
    term.keys("needle<tab>").serve_sessions(&before).shows("50 results · more available");
    term.keys("<end>").shows("❯ Load more…").keys("<enter>").serve_sessions(&before);
    term.shows("100 results · more available").shows("❯ Task 49.").keys("<end>").lacks("Refresh");
    term.keys("<enter>").serve_sessions(&after).shows("120 results · end");
    term.keys("<end>").shows("❯ Refresh (results changed)").keys("<enter>").serve_sessions(&after);
    term.shows("50 results · more available").shows("❯ Task 0.");
}

#[test]
fn find_pages_through_one_conversation() {
    let said: Vec<String> = (0..60).map(|n| format!("needle {n}.")).collect();
    let store = [stored("long", "Long", 1, json!({ "said": said }))];
    let mut term = browsing(&store);
    term.keys("<right><enter>needle<tab>").serve_sessions(&store).shows("50 results · more available");
    term.keys("<end><enter>").serve_sessions(&store).shows("60 results · end").shows("❯ you: needle 50.");
    term.keys("s").shows("then press tab").keys("<tab>").serve_sessions(&store).shows("does not say that");
}

#[test]
fn filters_narrow_the_list_and_restart_a_search() {
    let mut term = browsing(&store());
    term.keys("<ctrl-f><enter><esc>").shows("Sessions · filtered").lacks("Redesign").shows("Read the tests");
    term.keys("<ctrl-f><left><down><left><esc>").shows("Read the tests").lacks("令牌");
    term.keys("<ctrl-f><down><right><down><right><esc>").shows("Tune the cache").lacks("Read the tests");
    term.keys("<ctrl-f><up><right><esc>").shows("Read the tests").lacks("Redesign");
    term.keys("<ctrl-f><up><right><esc>").shows("Redesign");
    term.keys("auth<tab>").serve_sessions(&store()).shows("1 result · end");
    term.keys("<ctrl-f><down><left><esc>").serve_sessions(&store()).shows("0 results · end");
}

#[test]
fn reopening_is_refused_with_the_reason() {
    let mut store = store();
    store.push(stored("memory", "In memory", 1, json!({ "residence": "live", "written": null })));
    let refuses = |term: &mut TestTerm, id: &str, reason: &str| {
        term.keys("<ctrl-u>").keys(id).keys("<enter>").serve_sessions(&store).shows(reason);
        assert!(!term.is_waiting_for("session.open"));
        term.keys("<ctrl-u>").lacks(reason);
    };
    let mut term = browsing(&store);
    refuses(&mut term, "session-1", "already open here");
    refuses(&mut term, "child", "live in this process");
    refuses(&mut term, "memory", "no stored log");
    refuses(&mut term, "busy", "open in another dshline");
    refuses(term.running(true), "site", "a turn is running");
    term.fact("activity", json!({ "running": false, "queued": 0, "steering": 0, "background": 1 }));
    refuses(&mut term, "site", "jobs or subagents");
}

#[test]
fn a_lock_that_has_gone_since_the_listing_does_not_refuse() {
    let mut term = browsing(&store());
    term.keys("busy<enter>").serve_sessions(&[stored("busy", "Tune the cache", 3, json!({}))]);
    assert_eq!(term.params("session.open")["target"], json!({ "type": "resume", "data": "busy" }));
}

#[test]
fn a_failed_reopening_prints_the_cause_and_returns_to_the_browser() {
    let mut term = browsing(&store());
    term.keys("torn<enter>").serve_sessions(&store()).lacks("Sessions");
    term.fail("session.open", "sessionUnreadable", "seq gap").serve_sessions(&store());
    term.shows("could not be opened: seq gap").shows("⌕ torn").keys("<esc><esc>").lacks("Sessions");
    assert!(term.calls.is_empty(), "the present conversation stays");
}

#[test]
fn with_no_conversation_escape_starts_a_new_one() {
    let mut bare = setup(90, 24);
    bare.launch.open = Target::Browse;
    let mut failed = TestTerm::starting(setup(90, 24));
    failed.fail("session.open", "sessionMissing", "nope").wait(600);
    for mut term in [TestTerm::starting(bare), failed] {
        term.serve_sessions(&store()[1..]).shows("esc starts a new conversation").shows("令牌").keys("<esc>");
        assert_eq!(term.params("session.open")["target"]["type"], "new");
    }
}

#[test]
fn lineage_returns_to_the_list_on_the_chosen_relative_and_survives_a_cycle() {
    let mut term = browsing(&store());
    term.keys("child<right><down><enter><up><enter>").shows("❯ 刷新访问令牌").shows("Redesign");
    let cycle = [stored("a", "Hen", 1, json!({ "parent": "b" })), stored("b", "Egg", 2, json!({ "parent": "a" }))];
    browsing(&cycle).keys("<right><down><enter>").shows("Egg").shows("❯ └ Hen").lacks("not stored");
    browsing(&cycle[..1]).keys("<right><down><enter>").shows("its parent b is not stored here");
}

#[test]
fn only_the_open_conversation_is_renamed_and_a_refused_title_stays_in_the_field() {
    let mut term = browsing(&store());
    term.keys("<down><right>").lacks("Rename").keys("<left><up><right><end><enter>Mine<enter>");
    term.fail("sessions.rename", "other", "disk full").shows("disk full").keys("<enter>");
    assert_eq!(term.params("sessions.rename"), json!({ "title": "Mine" }));
    term.reply("sessions.rename", Value::Null).serve_sessions(&[stored("session-1", "Mine", 0, json!({}))]);
    term.shows("❯ Mine");
}

#[test]
fn session_lists_and_switches_without_an_overlay() {
    let mut term = TestTerm::new(70, 24);
    term.keys("/session<enter>").serve_sessions(&store());
    term.shows("刷新访问令牌  2h ago\n  tokens").lacks("Read the tests").lacks("blank");
    term.paste("/session busy").keys("<enter>").serve_sessions(&store()).shows("open in another dshline");
    term.paste("/session site").keys("<enter>").serve_sessions(&store());
    assert_eq!(term.params("session.open")["target"]["data"], "site");
}

#[test]
fn an_embedded_view_is_offered_neither_command() {
    let mut embedded = setup(90, 24);
    embedded.view = ViewKind::Embedded;
    TestTerm::starting(embedded).open("session-1").caught_up().keys("/sess").lacks("/session");
}
