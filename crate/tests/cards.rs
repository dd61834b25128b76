#![cfg(not(target_arch = "wasm32"))]

mod cards_samples;

use cards_samples::*;
use dshline_core::cards::{Card, Detail, INSPECT_LINES, diff_sheet, proposal, running};
use dshline_core::protocol::tool::ToolResult;
use dshline_core::text::{Attrs, Line, Role};
use insta::assert_snapshot;
use serde_json::{from_value, json};

/// Rows as text, with emphasised words in `⟦⟧`.
fn shown(rows: &[Line]) -> Vec<String> {
    let row = |row: &Line| -> String {
        let emphasised = |attrs: Attrs| attrs.contains(Attrs::REVERSE);
        row.spans()
            .map(|span| if emphasised(span.style.attrs) { format!("⟦{}⟧", span.text) } else { span.text.into() })
            .collect()
    };
    rows.iter().map(|line| row(line).trim_end().to_owned()).collect()
}

fn compact(card: &Card) -> Vec<String> {
    shown(&card.draw(Detail::Compact, 80).rows)
}

fn output(text: &str) -> Vec<String> {
    compact(&ran("run", text, 0)).split_off(1)
}

fn counting(lines: usize) -> String {
    (1..=lines).map(|number| format!("line {number}\n")).collect()
}

fn gallery() -> Vec<Card> {
    let code = "/// Adds.\npub fn add(a: u8, b: u8) -> u8 {\n\ta + b\n}\n\n#[test]\nfn adds() {\n\tassert_eq!(add(1, 2), 3);\n}";
    let described = json!({ "type": "terminal", "data": { "command": "ls", "description": "List files", "cwd": format!("{CWD}/web") } });
    let background =
        json!({ "type": "generic", "data": { "kind": "execute", "title": "npm run dev", "text": "Start the server" } });
    let sources = json!([
        { "url": "https://example.com/ropes", "title": "Ropes", "snippet": "A rope is a tree of\nshort strings, which makes edits cheap." },
        { "url": "https://example.org/gap" },
    ]);
    let matches = json!([
        { "path": format!("{CWD}/src/a.rs"), "lines": numbered(9, "    // TODO: one\n    todo!()") },
        { "path": "/etc/b.py", "lines": numbered(120, "# TODO: two") },
    ]);
    let text = |text: &str| json!({ "type": "text", "data": { "text": text } });
    vec![
        ran("npm test -- --reporter=dot", &(counting(40) + "\x1b[31m2 failing\x1b[0m\n"), 2),
        ran("cat > notes.txt <<'EOF'\nhello\nEOF", "", 0),
        card(
            call("bash", "{}", described),
            json!({ "type": "terminal", "data": { "output": "a\tb\n", "signal": "SIGKILL" } }),
        ),
        card(call("bash", "{}", background), text("```console\nstarted job 1\n```")),
        Card::new(bash("sleep 100"), None, CWD),
        card(
            generic("read", "read", &format!("Read {CWD}/src/add.rs")),
            json!({ "type": "read", "data": { "path": "src/add.rs", "lines": numbered(7, code), "totalLines": 120 } }),
        ),
        failed(
            generic("read", "read", "Read gone.txt"),
            "Error: cannot read \"gone.txt\": there is no such file or directory",
        ),
        edited(
            &format!("Edit {CWD}/src/add.rs"),
            &[
                change("src/add.rs", Some(code), &code.replace("a + b", "// Never overflows.\n\ta.saturating_add(b)")),
                change("src/add.rs", Some("let limit = 10;\nrun(limit);"), "let limit = 20;\nrun(limit);"),
            ],
        ),
        edited("Write hello.py", &[change("hello.py", None, "def hello():\n    print('你好')\n")]),
        edited(
            "Apply patch",
            &[
                change("a.txt", Some(&counting(12)), &counting(11).replace("line 2\n", "")),
                change("b.txt", None, "new\n"),
            ],
        ),
        card(
            generic("grep", "search", &format!("Grep TODO in {CWD}")),
            json!({ "type": "matches", "data": { "files": matches, "total": 3, "truncated": false } }),
        ),
        card(
            generic("glob", "search", "Glob *.rs"),
            json!({ "type": "paths", "data": { "paths": [format!("{CWD}/src/a.rs"), format!("{CWD}2/b.rs")], "total": 250, "truncated": true } }),
        ),
        card(
            generic("web_search", "search", "text buffers"),
            json!({ "type": "webSearch", "data": { "answer": "Ropes or gap buffers.", "sources": sources, "truncated": false } }),
        ),
        card(
            generic("web_fetch", "fetch", "https://example.com/x"),
            json!({ "type": "webFetch", "data": { "url": "https://example.com/x", "status": 404, "text": "Not found", "truncated": false } }),
        ),
        card(call("subagent", r#"{"prompt":"Find the\nslow test","depth":2}"#, json!(null)), text("It is `sorts`.")),
        failed(call("lookup", r#"{"word": "unfinis"#, json!(null)), "Error: the arguments are not valid JSON"),
    ]
}

fn picture(draw: impl Fn(&Card) -> Vec<Line>) -> String {
    gallery().iter().map(|card| shown(&draw(card)).join("\n")).collect::<Vec<_>>().join("\n\n")
}

#[test]
fn every_kind_of_card_wide_and_narrow() {
    assert_snapshot!("wide", picture(|card| card.draw(Detail::Compact, 80).rows));
    assert_snapshot!("narrow", picture(|card| card.draw(Detail::Compact, 26).rows));
    assert_snapshot!("hidden", picture(|card| card.draw(Detail::Hidden, 80).rows));
    assert_snapshot!("inspected", picture(|card| card.clone().inspect(26).into_iter().take(14).collect()));
}

#[test]
fn output_shows_what_a_terminal_would_have_left() {
    assert_eq!(output("\x1b[?1049h\x1b[2J\x1b]0;t\x07hello\n"), ["│ hello"]);
    assert_eq!(output("get 5%\rget 60%\rget 100%\r\nok\r\n"), ["│ get 100%", "│ ok"]);
    assert_eq!(output("working\rOK\nworking\r\x1b[KOK\nworking\x1b[2K\x1b[1GOK"), ["│ OKrking", "│ OK", "│ OK"]);
    assert_eq!(output("ab\x08c\n好\tx\n你好\rx\n\te\u{301}"), ["│ ac", "│ 好      x", "│ x 好", "│         e\u{301}"]);
    assert_eq!(output("\n\ndone\n\x1b[?25h\n"), ["│ done"]);
}

#[test]
fn a_control_string_that_never_ends_swallows_nothing() {
    assert_eq!(output("a\x1b]0;b\nc\x1bPd\ne\x1b[\nf"), ["│ a0;b", "│ cd", "│ e", "│ f"]);
}

#[test]
fn basic_colours_become_roles_and_carry_to_the_next_line() {
    let rows = ran("run", "\x1b[1;31ma\nb\x1b[0m\x1b[48;5;32mc", 0).draw(Detail::Compact, 80).rows;
    assert_eq!(rows[2], Line::styled("│ ", Role::Border).with("b", Role::Error.bold()).with("c", Role::Muted));
}

#[test]
fn a_long_progress_line_shows_its_last_state() {
    let progress: String = (0..=300_000).map(|step| format!("\rstep {step}")).collect();
    assert_eq!(output(&progress), ["│ step 300000"]);
}

#[test]
fn a_card_is_truncated_exactly_when_something_is_out_of_sight() {
    let truncated = |card: Card, detail| card.draw(detail, 40).truncated;
    assert!(!truncated(ran("run", &counting(6), 0), Detail::Compact));
    assert!(truncated(ran("run", &counting(7), 0), Detail::Compact));
    assert!(!truncated(ran("run", &counting(300), 0), Detail::Full));
    assert!(truncated(ran("run", &counting(400), 0), Detail::Full));
    assert!(truncated(ran("run", &"x".repeat(39), 0), Detail::Compact));
    assert!(truncated(ran("one\ntwo", "", 0), Detail::Compact));
    assert!(!truncated(ran("run", &counting(400), 1), Detail::Hidden));
}

#[test]
fn the_inspector_states_its_limit() {
    let rows = shown(&ran("run", &counting(25_000), 0).inspect(80));
    assert_eq!(rows.len(), INSPECT_LINES + 2);
    assert_eq!(rows[1..3], ["│ … 15000 earlier lines · the limit is 10000 lines", "│ line 15001"]);
}

#[test]
fn lines_that_the_bridge_left_out_are_counted() {
    let view = json!({ "type": "terminal", "data": { "output": counting(10_300), "exitCode": 0 } });
    let card = Card::new(bash("run"), Some(ToolResult { omitted_lines: Some(700), ..result(view) }), CWD);
    assert_eq!(shown(&card.inspect(80))[1], "│ … 1000 earlier lines · the limit is 10000 lines");
}

fn changed(old: &str, new: &str) -> Vec<String> {
    shown(&diff_sheet(&[from_value(change("a", Some(old), new)).unwrap()], CWD).finish(80)).split_off(1)
}

#[test]
fn changed_words_are_picked_out_only_in_lines_that_are_alike() {
    assert_eq!(changed("今天天气很好", "今天天气不好"), ["│ - 今天天气⟦很⟧好", "│ + 今天天气⟦不⟧好"]);
    assert_eq!(changed("alpha beta", "gamma delta"), ["│ - alpha beta", "│ + gamma delta"]);
    assert_eq!(changed("call(a)", "// why\ncall(b)"), ["│ - call(⟦a⟧)", "│ + // why", "│ + call(⟦b⟧)"]);
}

#[test]
fn a_change_of_whitespace_or_line_ending_is_visible() {
    assert_eq!(changed("\tx", "  x "), ["│ - ⟦→   ⟧x", "│ + ⟦··⟧x⟦·⟧"]);
    assert_eq!(changed("x\r\n", "x\n"), ["│ - x⟦␍⟧", "│ + x"]);
    assert_eq!(changed("x = 1\r\n", "x = 2\r\n"), ["│ - x = ⟦1⟧", "│ + x = ⟦2⟧"]);
    assert_eq!(changed("x", "x\n"), ["│   x", "│ +"]);
}

#[test]
fn a_change_late_in_a_long_line_stays_in_sight() {
    for words in [100, 10_000] {
        let line = |word| format!("{}{word} end", "same ".repeat(words));
        let rows = compact(&edited("Edit a", &[change("a", Some(&line("one")), &line("two"))])).concat();
        assert!(rows.contains("⟦one⟧") && rows.contains("⟦two⟧"), "{rows}");
    }
}

#[test]
fn only_web_addresses_are_links() {
    let sources = json!([{ "url": "https://example.com/" }, { "url": "file:///notes" }, { "url": "javascript:x" }]);
    let view = json!({ "type": "webSearch", "data": { "sources": sources, "truncated": false } });
    let rows = card(generic("web_search", "search", "q"), view).inspect(80);
    let links: Vec<_> = rows.iter().flat_map(Line::spans).filter_map(|span| span.link).map(|url| &**url).collect();
    assert_eq!(links, ["https://example.com/"]);
}

#[test]
fn a_running_call_takes_one_row() {
    assert_eq!(running(&bash("make all\nmake install"), CWD, '⠋', 80).text(), "⠋ $ make all …");
    assert_eq!(running(&generic("read", "read", &format!("Read {CWD}/a.rs")), CWD, '⠋', 80).text(), "⠋ Read a.rs");
}

#[test]
fn a_proposal_hides_nothing() {
    let mut replace = edit("Edit a.rs", &[change("a.rs", Some(&counting(7)), &counting(7).replace('1', "1\u{202e}"))]);
    replace.arguments = json!({ "file_path": format!("{CWD}/a.rs"), "replace_all": true }).to_string();
    let calls = [
        bash("echo one two three four five six seven\necho hidden\r\x1b[2Kecho shown"),
        replace,
        call("send", r#"{"body":"Hello\nto: someone else","to":["ops"]}"#, json!(null)),
        call("send", "{\"to\": \u{200b}", json!(null)),
    ];
    assert_snapshot!("proposals", calls.map(|call| shown(&proposal(&call, CWD, 32)).join("\n")).join("\n\n"));
}
