//! Copying, the window's title, notifications, links and `/diff`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::TestTerm;

fn wrote(term: &TestTerm, sequence: &str) -> usize {
    String::from_utf8_lossy(&term.written).matches(sequence).count()
}

fn replied(text: &str) -> TestTerm {
    let passages = json!([{ "voice": "reasoning", "text": "hm" }, { "voice": "text", "text": text }]);
    let mut term = TestTerm::new(60, 30);
    term.entry("message", json!({ "passages": passages, "provider": "p", "model": "m" }));
    term
}

#[test]
fn copy_takes_the_reply_as_it_was_written() {
    // The base64 of `**好**`.
    assert_eq!(wrote(replied("**好**").keys("/copy<enter>"), "\x1b]52;c;Kirlpb0qKg==\x1b\\"), 1);
    TestTerm::new(60, 10).keys("/copy<enter>").shows("✗ there is no reply to copy yet");
}

#[test]
fn copy_offers_each_code_block_without_its_fence_or_indent() {
    let mut term = replied("1. Run:\n   ```sh\n   make\n   \tall\n   ```\n\n```\nx\n```");
    assert_snapshot!(term.keys("/copy<enter>").picture());
    // The base64 of `make\n\tall`.
    assert_eq!(wrote(term.keys("<down><enter>"), "52;c;bWFrZQoJYWxs\x1b"), 1);
}

#[test]
fn the_title_follows_the_state_and_is_put_back() {
    let mut term = TestTerm::new(60, 10);
    term.start_turn().end_turn().keys("<ctrl-d>").reply("session.close", Value::Null);
    assert_eq!(
        ["\x1b]2;ready · api · dshline", "\x1b]2;working · api", "\x1b[22;2t", "\x1b[23;2t"]
            .map(|part| wrote(&term, part)),
        [2, 1, 1, 1]
    );
}

#[test]
fn only_an_unfocused_window_is_notified() {
    let approval = json!([{ "id": "a", "subject": { "type": "approval", "data": { "tool": "bash" } } }]);
    let mut term = TestTerm::new(60, 16);
    assert_eq!(wrote(term.start_turn().end_turn(), "\x1b]9;"), 0);
    term.bytes("\x1b[O").start_turn().fact("asks", approval).fact("asks", json!([])).end_turn();
    assert_eq!(
        ["9;dshline · api: an approval is waiting", "9;dshline · api: the turn has finished", "\x07"]
            .map(|part| wrote(&term, part)),
        [1, 1, 2]
    );
    assert_eq!(wrote(term.bytes("\x1b[I").start_turn().end_turn(), "\x1b]9;"), 2);
}

#[test]
fn web_addresses_and_a_cards_file_are_links() {
    let mut term = replied("See [the docs](https://example.com/a).");
    let view = json!({ "type": "generic", "data": { "title": "Read src/my file#1.rs" } });
    term.entry("toolCall", json!({ "id": "c", "name": "read", "arguments": "{}", "view": view }));
    let view = json!({ "type": "read", "data": { "path": "src/my file#1.rs", "lines": [], "totalLines": 0 } });
    term.entry("toolResult", json!({ "id": "c", "failed": false, "view": view }));
    assert_eq!(term.cell_of("the docs").hyperlink().unwrap().uri(), "https://example.com/a");
    assert_eq!(term.cell_of("src/my").hyperlink().unwrap().uri(), "file:///home/me/api/src/my%20file%231.rs");
}

#[test]
fn the_files_of_a_search_and_of_diff_are_links() {
    let mut term = TestTerm::new(80, 30);
    let files = json!([{ "path": "/etc/hosts", "lines": [] }]);
    for (kind, found) in [("paths", json!(["src/a b.rs"])), ("matches", files)] {
        let data = json!({ if kind == "paths" { "paths" } else { "files" }: found, "total": 1, "truncated": false });
        term.entry("toolCall", json!({ "id": "c", "name": "search", "arguments": "{}" }));
        term.entry("toolResult", json!({ "id": "c", "failed": false, "view": { "type": kind, "data": data } }));
    }
    term.keys("/diff<enter>").reply("changes.list", json!([{ "path": "web/b.rs", "change": "added" }]));
    term.reply("changes.read", json!({ "type": "text", "data": { "path": "/home/me/web/b.rs", "newText": "b" } }));
    let link = |text| term.cell_of(text).hyperlink().unwrap().uri().to_owned();
    assert_eq!(
        ["src/a b", "/etc", "web/b"].map(link),
        ["file:///home/me/api/src/a%20b.rs", "file:///etc/hosts", "file:///home/me/web/b.rs"]
    );
}

#[test]
fn a_reply_links_the_files_that_tools_have_touched() {
    let mut term = TestTerm::new(80, 30);
    for path in ["src/auth.rs", "/etc/a/mod.rs", "b/mod.rs"] {
        let view = json!({ "type": "read", "data": { "path": path, "lines": [], "totalLines": 0 } });
        term.entry("toolResult", json!({ "id": "c", "failed": false, "view": view }));
    }
    term.delta("See `auth.rs:12`, `/etc/a/mod.rs`, `mod.rs`, `th.rs` and src/auth.rs.\n\n");
    let link = |text| term.cell_of(text).hyperlink().map(|link| link.uri().to_owned());
    assert_eq!(link("auth.rs:12").unwrap(), "file:///home/me/api/src/auth.rs");
    assert_eq!(link("/etc").unwrap(), "file:///etc/a/mod.rs");
    assert_eq!(["mod.rs, th", "th.rs and", "src/auth.rs."].map(link), [None, None, None]);
}

fn open_changes(term: &mut TestTerm) {
    let files = json!([{ "path": "src/main.rs", "change": "modified" }, { "path": "logo.png", "change": "untracked" }]);
    term.keys("/diff<enter>").reply("changes.list", files);
}

fn open_first_change(term: &mut TestTerm) {
    let diff = json!({ "path": "src/main.rs", "oldText": "fn main() {\n    old();\n}\n", "newText": "fn main() {\n    new();\n}\n" });
    term.keys("<enter>").reply("changes.read", json!({ "type": "text", "data": diff }));
}

#[test]
fn diff_lists_the_files_and_pages_through_them() {
    for columns in [60, 24] {
        let mut term = TestTerm::new(columns, 12);
        open_changes(&mut term);
        let list = term.picture();
        open_first_change(&mut term);
        assert_snapshot!(format!("diff_at_{columns}"), format!("{list}\n\n{}", term.picture()));
        term.keys("<right>").reply("changes.read", json!({ "type": "binary" })).shows("not a text file");
        term.keys("<esc>").shows("❯ logo.png");
    }
    TestTerm::assert_overlay_fits(|term| {
        open_changes(term);
        open_first_change(term);
    });
}

#[test]
fn diff_says_when_there_is_nothing_to_show() {
    let mut term = TestTerm::new(60, 12);
    term.keys("/diff<enter>").reply("changes.list", Value::Null).shows("✗ this folder is not in a Git repository");
    term.keys("/diff<enter>").reply("changes.list", json!([])).shows("nothing has changed since the last commit");
}
