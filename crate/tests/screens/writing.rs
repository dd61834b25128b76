//! Mentions, chips, shell commands, images and the other aids to writing a message.

use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

fn sent(term: &mut TestTerm) -> Value {
    let params = term.keys("<enter>").params("session.send");
    term.reply("session.send", Value::Null);
    params
}

fn with_files(typed: &str, paths: &str) -> TestTerm {
    let mut term = TestTerm::new(70, 16);
    term.keys(typed).reply("files.list", json!({ "paths": paths, "truncated": false }));
    term
}

fn picture() -> Value {
    json!({ "attachmentId": "sha256:ab", "mediaType": "image/png", "bytes": 9, "width": 2, "height": 3, "name": "a b.png" })
}

#[test]
fn a_mention_completes_in_the_middle_of_a_line_and_quotes_spaces() {
    let mut term = with_files("see  now<left><left><left><left>@", "src/\nsrc/main.rs\nmy docs/\nmy docs/plan.md");
    term.keys("mydo<tab>").shows("› see @\"my docs/▮ now");
    term.keys("pl<enter>").shows("› see @\"my docs/plan.md\" ▮now").lacks("tab complete");
}

#[test]
fn an_address_opens_no_list_and_escape_closes_one() {
    assert!(TestTerm::new(70, 16).keys("me@example").calls.is_empty());
    let mut term = with_files("@", "main.rs");
    term.shows("❯ main.rs").keys("<esc>ma").lacks("main.rs");
    assert_eq!(sent(&mut term)["prompt"]["text"], "@ma");
}

#[test]
fn a_large_folder_is_searched_over_several_frames_and_widens_again() {
    let paths: String = (0..20_000).map(|index| format!("pkg{index}/file.rs\n")).collect();
    let mut term = with_files("@needle", &(paths + "deep/needle.rs\nneed.rs"));
    term.shows("searching…").wait(60).shows("❯ needle.rs").lacks("need.rs");
    term.keys("<backspace><backspace>").wait(60).shows("❯ need.rs");
    assert_eq!(term.wake_at, None);
}

#[test]
fn a_large_paste_is_one_character_to_edit_and_is_sent_whole() {
    let text = "line \u{108000}\n".repeat(40);
    let mut term = TestTerm::new(70, 16);
    term.keys("a").paste(&text).keys("z<left><left>").shows("› a▮[pasted 40 lines]z");
    term.keys("<delete>").shows("› a▮z").keys("<ctrl-z><end>\u{108000}");
    let whole = format!("a{text}z\u{108000}");
    assert_eq!(term.wait(1100).kept.draft, whole);
    term.keys("<ctrl-x>").lacks("[pasted").keys("<ctrl-z>").shows("[pasted");
    assert_eq!(sent(&mut term)["prompt"]["text"], whole);
    assert_eq!(sent(term.keys("<up>"))["prompt"]["text"], whole);
}

#[test]
fn alt_up_takes_a_message_back_above_the_draft_unless_it_is_too_late() {
    let mut term = TestTerm::new(70, 16);
    let id = sent(term.start_turn().keys("one"))["prompt"]["id"].clone();
    term.keys("half<alt-up>").reply("prompts.withdraw", json!(false)).shows("too late");
    assert_eq!(term.keys("<alt-up>").params("prompts.withdraw")["id"], id);
    term.reply("prompts.withdraw", json!(true)).shows("│ › one\n│   half▮").lacks("queued");
    assert_eq!((term.kept.draft.as_str(), term.kept.prompts.len()), ("one\nhalf", 0));
}

#[test]
fn a_failed_editor_keeps_the_draft_and_a_saved_text_can_be_undone() {
    let mut term = TestTerm::new(70, 16);
    let failed = json!({ "type": "failed", "data": { "editor": "vi", "status": "1" } });
    term.keys("old<ctrl-g>").reply("host.edit", failed).shows("vi ended with 1").shows("› old▮");
    term.keys("<ctrl-g>").reply("host.edit", json!({ "type": "saved", "data": "!new\n" })).shows("› !new▮");
    term.shows("a message, not a command").keys("<ctrl-z>").shows("› old▮");
}

#[test]
fn a_command_streams_stops_and_shows_once() {
    let mut term = TestTerm::new(70, 16);
    let id = term.keys("!make<enter>").params("shell.run")["id"].clone();
    term.reply("shell.read", json!("building\n")).shows("│ building").keys("<ctrl-c>").reply("shell.stop", Value::Null);
    let run = json!({ "id": id, "command": "make", "output": "building\n", "truncated": false, "signal": "SIGTERM" });
    term.entry("shell", run.clone()).reply("shell.run", run).shows("SIGTERM").shows("● ready");
    assert_eq!(term.text().matches("building").count(), 1);
    assert_eq!(term.keys("<up><enter>").params("shell.run")["command"], "make");
}

#[test]
fn only_a_typed_bang_runs_a_command() {
    let arrivals: [fn(&mut TestTerm) -> &mut TestTerm; 4] = [
        |term| term.paste("!rm x").keys("<enter>"),
        |term| term.bytes("!rm x\r"),
        |term| term.bytes("!").wait(5).bytes("rm x\r"),
        |term| term.bytes("!rm").wait(2).bytes(" x\r"),
    ];
    for arrive in arrivals {
        let mut term = TestTerm::new(70, 16);
        assert_eq!(arrive(&mut term).wait(200).params("session.send")["prompt"]["text"], "!rm x");
        term.reply("session.send", Value::Null);
        assert_eq!(sent(term.keys("<up>"))["prompt"]["text"], "!rm x");
        assert!(!term.is_waiting_for("shell.run"));
    }
    let mut first = setup(70, 16);
    first.launch.message = Some("!rm x".into());
    assert!(TestTerm::starting(first).open("s").caught_up().is_waiting_for("session.send"));
}

#[test]
fn a_dropped_image_becomes_a_chip_that_history_keeps() {
    let mut term = TestTerm::new(70, 16);
    term.paste("/tmp/a\\ b.png").keys(" why").reply("image.check", Value::Null);
    assert_eq!(term.params("image.storeFile")["path"], "/tmp/a b.png");
    term.reply("image.storeFile", json!({ "type": "stored", "data": picture() })).shows("› [image: a b.png] why▮");
    term.keys("<enter>").reply("image.check", json!({ "type": "textOnly", "data": "flash" }));
    assert!(!term.shows("flash does not read images").is_waiting_for("session.send"));
    let params = term.keys("<up><enter>").reply("image.check", Value::Null).params("session.send");
    assert_eq!((&params["prompt"]["text"], &params["images"]), (&json!("[image: a b.png] why"), &json!([picture()])));
}

#[test]
fn tab_widens_the_search_to_the_folder_and_the_draft_is_kept() {
    let mut term = TestTerm::new(70, 16);
    term.keys("half<ctrl-r>au<tab>").reply("prompts.inFolder", json!({ "items": ["other"], "next": 1 }));
    assert_eq!(term.params("prompts.inFolder")["start"], 1);
    term.reply("prompts.inFolder", json!({ "items": ["fix auth"] }));
    term.shows("Folder history 1/1").keys("<tab>").lacks("fix auth").keys("<tab><enter>").shows("› fix auth▮");
    term.keys("<down>").shows("› half▮");
}

#[test]
fn an_input_method_slash_opens_the_commands_only_at_the_start() {
    for mark in ["、", "／"] {
        TestTerm::new(70, 16).keys(mark).keys("hel").shows("❯ /help").keys(mark).shows(&format!("› /hel{mark}"));
    }
}

#[test]
fn a_command_ends_with_its_conversation() {
    let mut term = TestTerm::new(70, 16);
    term.keys("!!make<enter>/new<enter>").open("session-2").caught_up();
    assert!(term.lacks("$ make").is_waiting_for("shell.stop"));
}
