//! Tokens and cost, in the status line and in `/usage`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

fn reply_from(term: &mut TestTerm, provider: &str) {
    let usage = json!({ "uncached": 317_000, "cacheRead": 2_000_000, "cacheWrite": 13_000, "output": 42_000 });
    let message = json!({ "passages": [], "provider": provider, "model": "deepseek-v4-flash", "usage": usage });
    term.entry("message", message).fact("tokenTotals", usage);
}

fn stats(time: u64) -> Value {
    json!({
        "turns": 7, "steps": 19, "modelTime": 252 * time, "toolTime": 63 * time,
        "firstTokenTime": 12 * time, "firstTokenSteps": time / 50, "decodeTime": 100 * time, "decodedTokens": 4230,
    })
}

fn inspect(term: &mut TestTerm) {
    reply_from(term, "deepseek-official");
    term.fact("sessionStats", stats(1000)).keys("/usage<enter>");
}

#[test]
fn the_status_line_follows_the_settings_and_gives_up_the_cache_share_first() {
    let mut term = TestTerm::new(100, 12);
    term.lacks("↑").lacks("CR");
    reply_from(&mut term, "deepseek-official");
    term.shows("● ready · deepseek-v4-flash · ↑2.3M ↓42k $0.081 · CR 85.8%");
    term.resize(75, 12).shows("↑2.3M ↓42k $0.081 · alt-enter newline").lacks("CR").resize(100, 12);
    term.fact("settings", json!({ "currency": "cny" })).shows("↓42k ¥0.54 · CR");
    term.fact("settings", json!({ "usage": "tokens" })).shows("↓42k · CR");
    term.fact("settings", json!({ "usage": "off" })).lacks("↑").lacks("CR");
}

#[test]
fn an_unpriced_route_marks_the_total_and_another_conversation_starts_afresh() {
    let mut term = TestTerm::new(100, 30);
    reply_from(&mut term, "gateway");
    term.shows("↑2.3M ↓42k · CR");
    inspect(&mut term);
    term.shows("↑4.7M ↓84k ~$0.081").shows("no USD price for gateway/deepseek-v4-flash").keys("<esc>");
    term.open("session-2").lacks("↑4.7M");
}

#[test]
fn the_inspector_shows_tokens_money_and_performance() {
    let mut term = TestTerm::new(62, 30);
    inspect(&mut term);
    assert_snapshot!("inspector_wide", term.picture());
    assert_snapshot!("inspector_narrow", term.resize(26, 18).picture());
    TestTerm::assert_overlay_fits(inspect);
}

#[test]
fn the_open_inspector_follows_the_clock_into_the_peak() {
    let mut term = TestTerm::new(62, 30);
    inspect(&mut term);
    term.wait(13 * 3_600_000).shows("peak ends").shows("in 3h 00m · Wed 04:00 UTC").lacks("off-peak");
}

#[test]
fn what_was_not_measured_or_mounted_has_no_figure() {
    let mut term = TestTerm::new(80, 30);
    term.keys("/usage<enter>").shows("mount Harness's token accounting").shows("mount Harness's session statistics");
    term.lacks("$").fact("sessionStats", stats(0)).shows("steps").lacks("avg").lacks("0ms");
}

#[test]
fn a_word_or_the_picker_changes_the_setting() {
    let mut term = TestTerm::new(80, 30);
    assert_eq!(term.keys("/usage cny<enter>").params("settings.save")["currency"], "cny");
    term.reply("settings.save", Value::Null).shows("cost is shown in CNY");
    term.keys("/usage all<enter>").shows("✗ /usage takes cost, tokens, off, usd or cny, not all");
    term.keys("/usage<enter>s").shows("❯ cost").keys("<esc>s<down><enter>");
    assert_eq!(term.params("settings.save")["usage"], "tokens");
    term.fail("settings.save", "other", "read-only").shows("saved: read-only").shows("s status display");
}

#[test]
fn a_malformed_price_is_named_once() {
    let mut term = TestTerm::starting(setup(160, 30));
    term.fact("priceConfig", json!({ "pricing": { "deepseek-v4-flash": { "input": 1 } }, "peakHoursUtc": null }));
    term.open("session-1").caught_up().open("session-2").link("caughtUp", Value::Null);
    reply_from(&mut term, "deepseek-official");
    assert_eq!(term.lacks("$").text().matches("! deepseek-v4-flash is left unpriced").count(), 1);
}
