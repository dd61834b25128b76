//! The reader of an exported page, in a terminal emulator.
#![cfg(not(target_arch = "wasm32"))]

use alacritty_terminal::event::VoidListener;
use alacritty_terminal::term::cell::Flags;
use alacritty_terminal::term::test::TermSize;
use alacritty_terminal::term::{Config, Term};
use alacritty_terminal::vte::ansi::Processor;
use dshline_core::app::viewer::Viewer;
use dshline_core::protocol::host::{Input, Size};
use insta::assert_snapshot;
use serde_json::{Value, from_value, json};

struct Page {
    viewer: Viewer,
    emulator: Term<VoidListener>,
    now: u64,
}

impl Page {
    fn of(items: Value, columns: usize, rows: usize) -> Page {
        let conversation = from_value(json!({ "title": "Counting", "cwd": "/w", "items": items })).unwrap();
        let emulator = Term::new(Config::default(), &TermSize::new(columns, rows), VoidListener);
        let mut page =
            Page { viewer: Viewer::new(Size { columns, rows }, String::new(), conversation), emulator, now: 0 };
        page.send("");
        page
    }

    fn send(&mut self, bytes: &str) -> &mut Page {
        self.viewer.keys(self.now, bytes.as_bytes());
        self.now += 1000;
        <Processor>::new().advance(&mut self.emulator, &self.viewer.frame(self.now).bytes);
        self
    }

    fn resize(&mut self, columns: usize, rows: usize) -> &mut Page {
        self.emulator.resize(TermSize::new(columns, rows));
        self.viewer.input(self.now, &Input::Resize(Size { columns, rows }));
        self.send("")
    }

    fn picture(&self) -> String {
        let cells = self.emulator.grid().display_iter();
        cells.flat_map(|cell| (cell.point.column.0 == 0).then_some('\n').into_iter().chain([cell.c])).skip(1).collect()
    }

    fn marked(&self) -> String {
        self.emulator
            .grid()
            .display_iter()
            .filter(|cell| cell.flags & (Flags::INVERSE | Flags::DIM) == Flags::INVERSE)
            .map(|cell| cell.c)
            .collect()
    }
}

fn counting(columns: usize, rows: usize) -> Page {
    let prompt = |text| json!({ "type": "prompt", "data": { "id": "p", "text": text } });
    let reply = |text| json!({ "type": "delta", "data": { "voice": "text", "text": text } });
    let output: String = (1..=30).map(|number| format!("sheep {number:02}\n")).collect();
    let items = json!([
        prompt("hello"),
        reply("A **quick** brown fox jumps over the lazy sheep 03."),
        prompt("count"),
        { "type": "toolCall", "data": { "id": "c", "name": "bash", "arguments": "{}", "view": { "type": "terminal", "data": { "command": "count" } } } },
        { "type": "toolResult", "data": { "id": "c", "failed": false, "view": { "type": "terminal", "data": { "output": output, "exitCode": 0 } } } },
    ]);
    Page::of(items, columns, rows)
}

#[test]
fn arrows_step_through_turns_and_stop_at_the_ends() {
    let mut page = counting(70, 12);
    assert!(page.send("\x1b[D").picture().contains("Turn 1/2"));
    assert_snapshot!(page.send("\x1b[C\x1b[C").picture());
    assert!(page.send("\x1b[D").picture().contains("› hello"));
}

#[test]
fn tool_output_opens_and_closes() {
    let mut page = counting(70, 12);
    assert!(!page.send("\x1b[C").picture().contains("sheep 01"));
    assert!(page.send("o").picture().contains("sheep 01"));
    assert!(!page.send("\x0f").picture().contains("sheep 01"));
}

#[test]
fn a_search_reaches_cut_output_and_goes_round() {
    let mut page = counting(70, 12);
    assert_eq!(page.send("/").send("SHEEP 03").send("\r").marked(), "sheep 03");
    assert!(page.send("n").picture().contains("Turn 2/2") && page.marked() == "sheep 03");
    assert!(page.send("n").picture().contains("Turn 1/2"));
    assert!(page.send("/").send("goat").send("\r").picture().contains("no match for goat"));
}

#[test]
fn a_turn_reflows_and_a_match_may_span_rows() {
    let mut page = counting(70, 12);
    assert_snapshot!(page.resize(24, 8).picture());
    assert_eq!(page.send("/").send("fox jumps").send("\r").marked(), "foxjumps");
}

#[test]
fn no_size_and_no_conversation_is_too_small() {
    for (columns, rows) in [(2, 1), (15, 3), (20, 5)] {
        assert!(
            !counting(columns, rows).send("\x1b[Co/").send("sheep").send("\r").send("n").marked().is_empty()
                || rows < 3
        );
    }
    assert!(Page::of(json!([]), 40, 5).send("\x1b[Co").picture().contains("Turn 1/1"));
}
