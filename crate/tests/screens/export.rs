use insta::assert_snapshot;
use pulldown_cmark::{Event, Parser, Tag};
use serde_json::{Value, json};

use crate::term::TestTerm;

fn turn(prompt: &str, reply: &str) -> Vec<Value> {
    let message = json!({ "passages": [{ "voice": "text", "text": reply }], "provider": "gateway", "model": "m" });
    vec![
        json!({ "type": "turnStart", "data": 1 }),
        json!({ "type": "prompt", "data": { "id": "p", "text": prompt } }),
        json!({ "type": "message", "data": message }),
    ]
}

fn exporting(path: &str, items: Vec<Value>) -> TestTerm {
    let mut term = TestTerm::new(80, 24);
    term.paste(&format!("/export {path}")).keys("<enter>");
    // A portion for each item, which is the hardest way for the log to be cut.
    for start in 0..items.len().max(1) {
        let conversation =
            json!({ "title": "Fix <b>it</b>", "cwd": "/home/me/api", "items": items.get(start).as_slice() });
        assert_eq!(term.params("export.read")["start"], start);
        let next = (start + 1 < items.len()).then_some(start + 1);
        term.reply("export.read", json!({ "conversation": conversation, "next": next }));
    }
    term
}

fn markdown(items: Vec<Value>) -> String {
    exporting("a.md", items).params("export.write")["content"]["data"].as_str().unwrap().to_owned()
}

#[test]
fn markdown_has_prompts_replies_whole_tool_output_and_notices() {
    let view =
        json!({ "type": "terminal", "data": { "output": "1\n2\n3\n4\n5\n6\n7\n\x1b[31m```\x1b[m\n", "exitCode": 0 } });
    let mut items = turn("run *it*\n\tnow", "I will **run** `a<b`.");
    items.extend([
        json!({ "type": "toolCall", "data": { "id": "c", "name": "bash", "arguments": "{}", "view": { "type": "terminal", "data": { "command": "seq 7" } } } }),
        json!({ "type": "toolResult", "data": { "id": "c", "failed": false, "view": view } }),
        json!({ "type": "delta", "data": { "voice": "text", "text": "It pri" } }),
        json!({ "type": "delta", "data": { "voice": "text", "text": "nted" } }),
        json!({ "type": "turnEnd", "data": { "type": "cancelled" } }),
    ]);
    assert_snapshot!(markdown(items));
}

#[test]
fn no_text_becomes_markup_or_swallows_the_next_turn() {
    let texts = [
        "<script>x</script>",
        "<!-- open",
        "```\nopen",
        "![a](https://a.test/i)",
        "<!-- -->\n    <b>",
        "\x1b[2J\u{2028}",
    ];
    for text in texts {
        let document = markdown([turn(text, text), turn("next", "last")].concat());
        let events: Vec<Event> = Parser::new(&document).collect();
        let acts =
            |event: &Event| matches!(event, Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Image { .. }));
        assert!(!events.iter().any(acts) && !document.contains(['\x1b', '\u{2028}']), "{document}");
        assert_eq!(events.iter().filter(|event| matches!(event, Event::Start(Tag::Heading { .. }))).count(), 5);
    }
}

#[test]
fn a_page_holds_only_what_is_drawn() {
    let content = exporting("a.HTML", turn("hi", "hello")).params("export.write")["content"].clone();
    assert_eq!(content["type"], "page");
    let page: Value = serde_json::from_str(content["data"].as_str().unwrap()).unwrap();
    assert_eq!((&page["title"], page["items"].as_array().unwrap().len()), (&json!("Fix <b>it</b>"), 2));
    assert!(page.to_string().contains("hello") && !page.to_string().contains("gateway"));
}

#[test]
fn an_existing_file_is_replaced_only_when_that_is_chosen() {
    let asked = || {
        let mut term = exporting("a.md", turn("hi", "hello"));
        assert_eq!(term.params("export.write")["replace"], false);
        term.reply("export.write", json!({ "path": "/home/me/api/a.md", "written": false }));
        term
    };
    assert!(!asked().shows("~/api/a.md already exists").keys("<enter>").is_waiting_for("export.write"));
    let mut term = asked();
    assert_eq!(term.keys("<down><enter>").params("export.write")["replace"], true);
    term.reply("export.write", json!({ "path": "/home/me/api/a.md", "written": true })).shows("exported to ~/api/a.md");
}

#[test]
fn a_bare_command_asks_for_the_format() {
    TestTerm::assert_overlay_fits(|term| _ = term.paste("/export ").keys("<enter>"));
    assert_snapshot!("narrow", TestTerm::new(30, 8).paste("/export ").keys("<enter>").picture());
    let mut term = TestTerm::new(80, 24);
    assert_snapshot!("wide", term.paste("/export ").keys("<enter>").picture());
    term.keys("<down><enter>")
        .reply("export.read", json!({ "conversation": { "cwd": "/", "items": turn("hi", "hello") } }));
    assert_eq!(term.params("export.write")["path"], "dshline-session1.html");
}

#[test]
fn an_unknown_format_and_an_empty_conversation_are_refused() {
    TestTerm::new(80, 24).paste("/export a.pdf").keys("<enter>").shows("end it in .md or .html");
    assert!(!exporting("a.md", Vec::new()).shows("nothing to export").is_waiting_for("export.write"));
}
