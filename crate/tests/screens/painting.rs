//! Scrollback gets each finished row once, and the live region never enters it.

use alacritty_terminal::grid::Scroll;
use alacritty_terminal::term::TermMode;
use alacritty_terminal::vte::ansi::Processor;
use dshline_core::protocol::host::Input;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

pub fn words(count: usize) -> String {
    (0..count).map(|index| format!("w{index}x ")).collect()
}

#[track_caller]
pub fn assert_each_word_once(term: &TestTerm, count: usize) {
    let text = term.text();
    let seen: Vec<&str> = text.split_whitespace().filter(|word| word.starts_with('w') && word.ends_with('x')).collect();
    assert_eq!(seen, words(count).split_whitespace().collect::<Vec<_>>(), "{text}");
    for part in ["dshline 1.2.3", "╭─", "│ ›", "╰─"] {
        assert_eq!(text.matches(part).count(), 1, "{part} in:\n{text}");
    }
}

pub fn chunks(text: &str, size: usize) -> impl Iterator<Item = &str> {
    text.as_bytes().chunks(size).map(|chunk| str::from_utf8(chunk).unwrap())
}

#[test]
fn a_long_paragraph_appears_once_under_the_shells_history() {
    let history: String = (0..100).map(|line| format!("shell {line}\r\n")).collect();
    let mut term = TestTerm::after_shell(&history, setup(80, 24));
    term.open("session-1").caught_up().start_turn();
    term.emulator.scroll_display(Scroll::Delta(50));
    let in_view = |term: &TestTerm| term.emulator.grid().display_iter().map(|cell| cell.c).collect::<String>();
    let reading = in_view(&term);
    for chunk in chunks(&words(700), 20) {
        let before = term.written.len();
        let frame = &term.delta(chunk).written[before..];
        assert!(frame.starts_with(b"\x1b[?2026h") && frame.ends_with(b"\x1b[?2026l"));
        term.wait(10);
    }
    assert_eq!(in_view(&term), reading);
    term.end_turn().shows(&history.replace('\r', ""));
    assert_each_word_once(&term, 700);
    let written = String::from_utf8_lossy(&term.written);
    assert!(["\x1b[2J", "\x1b[3J", "\x1bc", "\x1b[?1049", "\x1b[r"].iter().all(|sequence| !written.contains(sequence)));
}

#[test]
fn a_long_line_of_code_is_wrapped_by_the_terminal_and_copies_whole() {
    let command = "docker run --rm ".repeat(13) + "image";
    let mut term = TestTerm::new(80, 24);
    chunks(&format!("- Run:\n  ```sh\n  {command}\n  ```\n"), 7).for_each(|chunk| _ = term.delta(chunk));
    term.end_turn().shows(&format!("\n{command}\n"));
}

#[test]
fn a_tab_in_code_is_copied_as_a_tab() {
    TestTerm::new(80, 24).delta("```make\nall:\n\tcc main.c\n```\n").end_turn().shows("all:\n\t");
}

#[test]
fn a_row_that_the_terminal_draws_wider_than_expected_leaves_no_copies() {
    let mut term = TestTerm::new(40, 12);
    term.start_turn().paste(&"👨‍👩‍👧".repeat(17));
    (0..50).for_each(|_| _ = term.keys("a<backspace>"));
    term.keys("<ctrl-u>").end_turn().lacks("👨");
    assert_each_word_once(&term, 0);
}

#[test]
fn a_terminal_that_draws_ambiguous_characters_wide_only_clips_rows() {
    let mut term = TestTerm::new(40, 12);
    term.start_turn().delta(&"· → ● … ".repeat(4)).paste(&"· → ● … ".repeat(4));
    (0..50).for_each(|_| _ = term.keys("●<left><right><backspace>"));
    let mut wide = TestTerm::new(40, 12);
    let widened = String::from_utf8_lossy(&term.written).replace(['·', '→', '●', '…', '╭', '╰', '─', '│'], "好");
    <Processor>::new().advance(&mut wide.emulator, format!("\x1bc{widened}").as_bytes());
    assert_eq!(wide.emulator.grid().cursor.point.line, term.emulator.grid().cursor.point.line);
    assert_eq!(wide.picture().lines().count(), term.picture().lines().count(), "{}", wide.picture());
    assert_eq!(wide.text().matches('›').count(), 1);
}

#[test]
fn a_sequence_that_is_cut_between_two_reads_of_a_running_command_does_not_act() {
    let output = "\x1b[?1049h\x1b[2J\x1b]0;t\x07hello\n";
    for cut in 1..output.len() {
        let mut term = TestTerm::new(60, 12);
        term.keys("!x<enter>").reply("shell.read", json!(output[..cut])).wait(200).lacks("[");
        term.reply("shell.read", json!(output)).shows("\n│ hello\n").shows("dshline 1.2.3");
        assert!(!String::from_utf8_lossy(&term.written).contains("1049"));
    }
}

#[test]
fn a_line_of_code_costs_no_more_output_late_in_a_long_conversation() {
    let code: String = (0..100).map(|line| format!("let a = {line}; // 注释\n")).collect();
    let cost = |term: &mut TestTerm| {
        let before = term.written.len();
        code.split_inclusive(' ').for_each(|chunk| _ = term.delta(chunk));
        term.keys("a<backspace>").written.len() - before
    };
    let early = cost(TestTerm::new(80, 24).start_turn().delta("```rust\n"));
    let mut term = TestTerm::new(80, 24);
    (0..1000).for_each(|_| _ = term.start_turn().delta("Done.").end_turn());
    let late = cost(term.start_turn().delta("```rust\n").delta(&code.repeat(49)));
    assert!(late <= early + early / 20, "{late} bytes, against {early}");
}

#[test]
fn suspending_and_quitting_put_every_mode_back() {
    let ours = TermMode::BRACKETED_PASTE | TermMode::KITTY_KEYBOARD_PROTOCOL;
    let assert_restored = |term: &mut TestTerm| {
        let mode = *term.emulator.mode();
        assert!(!mode.intersects(ours) && mode.contains(TermMode::SHOW_CURSOR | TermMode::LINE_WRAP), "{mode:?}");
        term.lacks("╭─");
    };
    let mut term = TestTerm::new(60, 12);
    assert_restored(term.keys("abc").input(Input::Suspend));
    term.delta("said meanwhile\n\n")
        .lacks("meanwhile")
        .reply("host.suspend", Value::Null)
        .shows("meanwhile")
        .shows("│ › abc▮");
    assert!(term.emulator.mode().contains(TermMode::BRACKETED_PASTE | TermMode::DISAMBIGUATE_ESC_CODES));
    assert_restored(term.keys("<ctrl-u>/enter<enter><ctrl-d>").reply("session.close", Value::Null));

    let mut term = TestTerm::new(60, 12);
    assert_restored(term.start_turn().delta("half a sen").keys("<ctrl-d>").reply("session.close", Value::Null));
    assert_eq!(term.shows("half a sen").emulator.grid().cursor.point.column.0, 0);
}

const KEYS: &[&str] = &[
    "a",
    "好",
    "/",
    " ",
    "<enter>",
    "<alt-enter>",
    "<tab>",
    "<up>",
    "<down>",
    "<left>",
    "<home>",
    "<end>",
    "<backspace>",
    "<ctrl-r>",
    "<ctrl-o>",
    "<ctrl-l>",
    "<ctrl-z>",
    "<esc>",
    "/help<enter>",
    "/enter<enter>",
];

#[derive(Clone, Debug)]
enum Step {
    Keys(&'static str),
    Paste(String),
    Resize(usize, usize),
    Entry(&'static str, Value),
    Fact(&'static str, Value),
}

fn step() -> impl Strategy<Value = Step> {
    let hostile = || "(\x1b\\]0;evil\x07|\x1b\\[\\?1049h|\u{9b}2J|\x1bc|[a-z`*|\\[(# \n\r\t\x08]{1,30}|\\PC){0,8}";
    let told = (hostile(), 0..7).prop_map(|(text, kind)| match kind {
        0 => Step::Entry("delta", json!({ "voice": "text", "text": text })),
        1 => Step::Entry("prompt", json!({ "id": "p", "text": text })),
        2 => Step::Entry("toolCall", json!({ "id": "c", "name": text, "arguments": text })),
        3 => Step::Entry(
            "toolResult",
            json!({ "id": "c", "failed": true, "title": text, "view": { "type": "text", "data": { "text": text } } }),
        ),
        4 => Step::Entry("turnEnd", json!({ "type": "failed", "data": { "kind": "other", "message": text } })),
        5 => Step::Fact("model", json!({ "provider": text, "model": text })),
        _ => Step::Fact(
            "asks",
            json!([{ "id": text, "subject": { "type": "approval", "data": { "tool": text, "reason": text } } }]),
        ),
    });
    prop_oneof![
        4 => proptest::sample::select(KEYS).prop_map(Step::Keys),
        1 => hostile().prop_map(Step::Paste),
        1 => (2..90usize, 1..30usize).prop_map(|(columns, rows)| Step::Resize(columns, rows)),
        3 => told,
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn no_sequence_of_inputs_panics_or_lets_foreign_text_act(steps in proptest::collection::vec(step(), 1..50)) {
        let mut term = TestTerm::new(40, 12);
        for step in steps {
            match step {
                Step::Keys(keys) => term.keys(keys),
                Step::Paste(text) => term.paste(&text),
                Step::Resize(columns, rows) => term.resize(columns, rows),
                Step::Entry(kind, data) => term.entry(kind, data),
                Step::Fact(name, value) => term.fact(name, value).wait(600),
            };
        }
        let written = String::from_utf8(term.written).unwrap();
        for sequence in ["\x1b]0;evil", "\x1b[?1049", "\u{9b}", "\x1bc", "\x07", "\x08"] {
            prop_assert!(!written.contains(sequence), "{sequence:?} was written");
        }
    }
}
