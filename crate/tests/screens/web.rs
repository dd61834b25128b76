use dshline_core::protocol::host::{Input, Setup, ViewKind};
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

const URL: &str = "http://127.0.0.1:40123/#0123456789abcdefghijkl";

fn in_view(view: ViewKind) -> TestTerm {
    let mut term = TestTerm::starting(Setup { view, ..setup(80, 24) });
    term.open("session-1").caught_up();
    term
}

fn invited(term: &mut TestTerm) -> &mut TestTerm {
    term.keys("/web<enter>").reply("web.invite", json!(URL))
}

#[test]
fn the_link_names_this_conversation_and_is_gone_once_used() {
    let mut term = TestTerm::new(80, 24);
    term.keys("/web<enter>");
    assert_eq!(term.params("web.invite")["launch"]["open"], json!({ "type": "resume", "data": "session-1" }));
    assert_snapshot!(term.reply("web.invite", json!(URL)).picture());
    term.reply("web.awaitTab", Value::Null).shows("open in a browser tab too").lacks("40123");
}

#[test]
fn closing_the_box_withdraws_the_link() {
    let mut term = TestTerm::new(36, 12);
    assert_snapshot!(invited(&mut term).picture());
    assert!(term.is_waiting_for("web.awaitTab"));
    assert!(!term.keys("<esc>").lacks("40123").is_waiting_for("web.awaitTab"));
    TestTerm::assert_overlay_fits(|term| {
        invited(term);
    });
}

#[test]
fn a_browser_has_stand_ins_for_its_reserved_keys() {
    let mut tab = in_view(ViewKind::Tab);
    tab.keys("one two<alt-w>").shows("› one ▮");
    tab.keys("<ctrl-u>/help<enter>").shows("ctrl-w, which the browser").lacks("/web").lacks("/suspend");
    in_view(ViewKind::Terminal).keys("one two<alt-w>").shows("one two▮").keys("<ctrl-u>/help<enter>").lacks("alt-w");
}

#[test]
fn a_lost_link_goes_on_from_the_last_entry_with_the_reply_still_open() {
    let mut tab = in_view(ViewKind::Tab);
    tab.start_turn().delta("a sentence in **two").keys("draft").input(Input::LinkLost).shows("Reconnecting");
    assert_eq!(tab.params("session.open")["after"], 2);
    tab.input(Input::LinkLost).open("session-1").delta(" halves**").caught_up().end_turn();
    tab.shows("a sentence in two halves").shows("draft▮").lacks("Reconnecting").lacks("✗");
    assert_eq!(tab.text().matches("dshline 1.2.3").count(), 1);
}

#[test]
fn a_prompt_that_was_cut_off_goes_again_unless_the_log_has_it() {
    let mut tab = in_view(ViewKind::Tab);
    let sent = tab.keys("hello<enter>").params("session.send");
    tab.calls.clear();
    assert_eq!(tab.input(Input::LinkLost).open("session-1").caught_up().params("session.send"), sent);
    tab.calls.clear();
    tab.input(Input::LinkLost).open("session-1").entry("prompt", sent["prompt"].clone()).caught_up();
    assert!(!tab.is_waiting_for("session.send"));
}

#[test]
fn a_tab_that_hears_of_a_restart_sends_only_what_was_typed_since() {
    let mut tab = in_view(ViewKind::Tab);
    tab.start_turn().keys("queued<enter>").reply("session.send", Value::Null);
    tab.input(Input::LinkLost).keys("since<enter>draft").calls.clear();
    tab.input(Input::HarnessLost("killed".into())).open("session-1").caught_up();
    tab.shows("is being restarted: killed").shows("1 unsent from before").shows("draft▮").lacks("Reconnecting");
    assert_eq!(tab.params("session.send")["prompt"]["text"], "since");
}

#[test]
fn a_link_lost_before_any_conversation_asks_for_the_same_one_again() {
    let mut tab = TestTerm::starting(Setup { view: ViewKind::Tab, ..setup(80, 24) });
    let asked = tab.params("session.open");
    tab.calls.clear();
    assert_eq!(tab.input(Input::LinkLost).params("session.open"), asked);
}

#[test]
fn an_embedded_view_neither_quits_nor_picks_another_conversation() {
    let mut view = in_view(ViewKind::Embedded);
    view.keys("<ctrl-c><ctrl-d>/help<enter>").shows("ready").lacks("/exit").lacks("/new");
    assert_eq!(view.exit, None);
    assert_eq!(view.input(Input::Quit).reply("session.close", Value::Null).exit, Some(0));

    let mut view = TestTerm::starting(Setup { view: ViewKind::Embedded, ..setup(80, 24) });
    view.fail("session.open", "sessionMissing", "gone").wait(1000).shows("no conversation with the id gone").lacks("╮");
}
