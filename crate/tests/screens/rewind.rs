//! Going back to an earlier prompt.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::TestTerm;

fn converse(term: &mut TestTerm) -> &mut TestTerm {
    for texts in [&["first"][..], &["second\nline", "steered"]] {
        term.start_turn();
        texts.iter().for_each(|text| _ = term.entry("prompt", json!({ "id": text, "text": text })));
        term.end_turn();
    }
    term
}

#[test]
fn escape_twice_lists_the_prompts_that_began_a_turn_and_the_chosen_one_returns_to_the_editor() {
    let mut term = TestTerm::new(70, 20);
    assert_snapshot!(converse(&mut term).keys("<esc><esc>").picture());
    assert_eq!(term.keys("<enter>").params("session.fork")["before"], 5);
    term.open("session-2").link("caughtUp", Value::Null).reply("session.fork", Value::Null);
    term.shows("files were not changed back").shows("│ › second\n│   line▮");
    TestTerm::assert_overlay_fits(|term| _ = converse(term).keys("/rewind<enter>"));
}

#[test]
fn escapes_that_did_something_else_or_came_slowly_do_not_count() {
    let mut term = TestTerm::new(70, 20);
    converse(&mut term).keys("<esc>").wait(1000).keys("<esc>").lacks("Rewind").wait(1000);
    term.keys("<ctrl-r><esc><esc>").lacks("Rewind").keys("x<esc><esc>").lacks("Rewind");
    term.keys("<backspace>").start_turn().keys("<esc>").end_turn().keys("<esc>").lacks("Rewind");
}
