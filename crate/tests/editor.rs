//! The editor and its history, as (before, keys, after) with `|` for the cursor.
#![cfg(not(target_arch = "wasm32"))]

use dshline_core::editor::{EDIT_KEYS, Edit, Editor, History, Intent, Motion, Vertical, find_ignoring_case};
use dshline_core::keys::Key;
use dshline_core::text::{safe, width};
use proptest::prelude::*;
use proptest::sample::select;
use unicode_segmentation::UnicodeSegmentation;

const COLUMNS: usize = 10;

struct Prompt {
    editor: Editor,
    history: History,
}

impl Prompt {
    fn new(marked: &str, sent: &[&str]) -> Prompt {
        let mut prompt = Prompt { editor: Editor::default(), history: History::default() };
        sent.iter().for_each(|line| prompt.history.push(line, Intent::Message));
        prompt.editor.load(&marked.replace('|', ""));
        while prompt.editor.cursor() > marked.find('|').unwrap() {
            prompt.press("left");
        }
        prompt
    }

    /// Returns the text with the cursor marked.
    fn press(&mut self, names: &str) -> String {
        let Prompt { editor, history } = self;
        for key in names.split_whitespace().map(|name| name.parse().unwrap()) {
            match key {
                Key::UP => _ = editor.move_row(Vertical::Up, COLUMNS) || history.older(editor),
                Key::DOWN => _ = editor.move_row(Vertical::Down, COLUMNS) || history.newer(editor),
                _ => editor.apply(Edit::for_key(key).unwrap()),
            }
        }
        let mut text = editor.text();
        text.insert(editor.cursor(), '|');
        text
    }

    /// The visible rows, the cursor, and arrows for what is out of sight.
    fn picture(&mut self, max_rows: usize) -> String {
        let view = self.editor.view(COLUMNS, max_rows);
        let rows: Vec<_> = view.rows.iter().map(|row| row.text()).collect();
        let (above, below) = (if view.more_above { "↑" } else { "" }, if view.more_below { "↓" } else { "" });
        format!("{above}{}{below} {:?}", rows.join("/"), view.cursor)
    }
}

#[track_caller]
fn check(sent: &[&str], cases: &[(&str, &str, &str)]) {
    for (before, keys, after) in cases {
        assert_eq!(Prompt::new(before, sent).press(keys), *after, "{before:?} then {keys}");
    }
}

#[test]
fn keys_move_and_delete_within_the_line() {
    let cases = [
        ("a|c", "b", "ab|c"),
        ("a|", "shift-enter b alt-enter ctrl-j", "a\nb\n\n|"),
        ("|ab", "left backspace right ctrl-f right delete ctrl-b", "a|b"),
        ("a\nb|c\nd", "home", "a\n|bc\nd"),
        ("a\nb|c\nd", "ctrl-e", "a\nbc|\nd"),
        ("a\nb|c\nd", "ctrl-home x ctrl-end", "xa\nbc\nd|"),
        ("a\nb|c\nd", "ctrl-u ctrl-k", "a\n|\nd"),
        ("a\n|\nd", "ctrl-u ctrl-k", "a|d"),
    ];
    check(&[], &cases);
}

#[test]
fn a_character_is_edited_whole() {
    let cases = [
        ("x👨‍👩‍👧e\u{301}|", "backspace", "x👨‍👩‍👧|"),
        ("x👨‍👩‍👧e\u{301}|", "backspace backspace", "x|"),
        ("|🇨🇳🇯🇵🇫🇷", "right delete", "🇨🇳|🇫🇷"),
        ("|\u{301}", "e", "e\u{301}|"),
        ("e\n|\u{301}", "backspace", "|e\u{301}"),
    ];
    check(&[], &cases);
}

#[test]
fn words_suit_prose_paths_and_chinese() {
    let cases = [
        ("one two  |", "ctrl-w", "one |"),
        ("cat src/main.rs|", "ctrl-w", "cat |"),
        ("cat src/my_mod/|", "alt-backspace", "cat src/|"),
        ("|one, two three", "alt-f ctrl-right", "one, two| three"),
        ("one\ntwo|", "alt-b alt-left", "|one\ntwo"),
        ("one| two three", "alt-d", "one| three"),
        ("先备份，再修改。|", "ctrl-w", "先备份，|"),
        ("请修改src/main.rs|", "ctrl-w", "请修改|"),
        ("|修改main函数", "alt-f alt-d", "修改|函数"),
        ("a cafe\u{301}s|", "ctrl-backspace", "a |"),
        ("ok 👨‍👩‍👧|", "alt-backspace", "ok |"),
    ];
    check(&[], &cases);
}

#[test]
fn consecutive_typing_is_one_undo_step() {
    let cases = [
        ("|", "a space b ctrl-j c ctrl-z", "|"),
        ("|", "a b left c ctrl-z", "a|b"),
        ("|", "a b c backspace backspace ctrl-z", "abc|"),
        ("a b c|", "ctrl-w ctrl-w ctrl-z", "a b |"),
        ("|", "a left b ctrl-z ctrl-z ctrl-y ctrl-y", "b|a"),
        ("|", "a ctrl-z ctrl-y b ctrl-z", "a|"),
        ("|", "a ctrl-z b ctrl-y", "b|"),
        ("loaded|", "ctrl-z", "loaded|"),
    ];
    check(&[], &cases);
}

#[test]
fn a_paste_and_a_completion_are_steps_of_their_own() {
    let mut prompt = Prompt::new("|", &[]);
    prompt.press("/ m");
    prompt.editor.replace(0..2, "/model ");
    prompt.editor.paste("x\ny");
    assert_eq!(prompt.press("z ctrl-z"), "/model x\ny|");
    assert_eq!(prompt.press("ctrl-z"), "/model |");
    assert_eq!(prompt.press("ctrl-z"), "/m|");
}

#[test]
fn the_oldest_undo_steps_are_forgotten() {
    let mut prompt = Prompt::new("|", &[]);
    (0..1_005).for_each(|_| prompt.editor.paste("x"));
    assert_eq!(prompt.press(&"ctrl-z ".repeat(1_005)), "xxxxx|");
}

#[test]
fn rows_are_walked_with_a_sticky_column() {
    let cases = [
        ("abcd|ef\nx\nabcdef", "down", "abcdef\nx|\nabcdef"),
        ("abcd|ef\nx\nabcdef", "down down", "abcdef\nx\nabcd|ef"),
        ("abcd|ef\nx\nabcdef", "down left down", "abcdef\nx\n|abcdef"),
        ("one two three|", "up", "one t|wo three"),
        ("one abcdefgh|", "up", "one| abcdefgh"),
        ("你好世界\nabc|", "up", "你|好世界\nabc"),
        ("\tx\nabcd|", "up", "\t|x\nabcd"),
    ];
    check(&[], &cases);
}

#[test]
fn rows_break_between_words_and_leave_room_for_the_cursor() {
    for (text, picture) in [
        ("|", " (0, 0)"),
        ("你|好ab", "你好ab (0, 2)"),
        ("one two |three", "one two /three (1, 0)"),
        ("four fives|", "four /fives (1, 5)"),
        ("abcdefghij|", "abcdefghij/ (1, 0)"),
        ("a            |b", "a         /   b (1, 3)"),
        ("你好世界啊，再见|", "你好世界/啊，再见 (1, 8)"),
        ("\t\x1b[m|\r\n", "    ␛[m␍/ (0, 7)"),
    ] {
        assert_eq!(Prompt::new(text, &[]).picture(5), picture);
    }
}

#[test]
fn the_window_scrolls_as_little_as_it_can() {
    let mut prompt = Prompt::new("1\n2\n3\n4\n5|", &[]);
    for (keys, picture) in [
        ("", "↑3/4/5 (2, 1)"),
        ("up up", "↑3/4/5 (0, 1)"),
        ("up", "↑2/3/4↓ (0, 1)"),
        ("down x", "↑2/3x/4↓ (1, 2)"),
        ("ctrl-home", "1/2/3x↓ (0, 0)"),
        ("ctrl-end", "↑3x/4/5 (2, 1)"),
        ("backspace backspace", "↑2/3x/4 (2, 1)"),
    ] {
        prompt.press(keys);
        assert_eq!(prompt.picture(3), picture, "after {keys}");
    }
}

#[test]
fn every_row_of_a_very_long_line_is_shown_and_reached() {
    for text in ["some words ".repeat(3_000), "中文👨‍👩‍👧".repeat(1_500)] {
        let mut editor = Editor::default();
        editor.load(&text);
        let whole = editor.view(200, usize::MAX);
        assert!(whole.rows.iter().map(|row| row.text()).collect::<String>() == text);
        for row in whole.rows.iter().rev().skip(1) {
            assert!(editor.move_row(Vertical::Up, 200));
            assert_eq!(editor.view(200, 1).rows, std::slice::from_ref(row));
        }
        assert!(!editor.move_row(Vertical::Up, 200));
    }
}

#[test]
fn history_keeps_the_draft_and_edits_to_recalled_lines() {
    let cases = [
        ("dr|aft", "up", "two|"),
        ("dr|aft", "up up up", "one|"),
        ("dr|aft", "up up down down down", "dr|aft"),
        ("dr|aft", "x up down ctrl-z", "dr|aft"),
        ("dr|aft", "x up ctrl-z", "two|"),
        ("|", "up x up down", "twox|"),
        ("|", "up x down up ctrl-z", "two|"),
        ("|", "up ctrl-u up down", "two|"),
    ];
    check(&["one", "two", "two"], &cases);
}

#[test]
fn sending_a_recalled_line_leaves_the_draft_reachable_and_the_entry_unchanged() {
    let mut prompt = Prompt::new("draft|", &["one"]);
    assert_eq!(prompt.history.kept_draft(), None);
    prompt.press("up x");
    assert_eq!(prompt.history.kept_draft().as_deref(), Some("draft"));
    prompt.history.push("onex", Intent::Message);
    assert_eq!(prompt.history.kept_draft(), None);
    assert_eq!(prompt.press("up up"), "one|");
}

#[test]
fn a_line_recalled_from_search_keeps_its_place() {
    let mut prompt = Prompt::new("d|raft", &["one", "two", "three"]);
    prompt.history.recall(1, &mut prompt.editor);
    assert_eq!(prompt.press("x up"), "one|");
    prompt.history.recall(1, &mut prompt.editor);
    assert_eq!(prompt.press(""), "two|");
    assert_eq!(prompt.press("ctrl-z"), "twox|");
    assert_eq!(prompt.press("down down"), "d|raft");
}

#[test]
fn late_lines_go_before_the_rest_without_moving_the_user() {
    let mut prompt = Prompt::new("draft|", &["c", "d"]);
    prompt.press("up up x");
    let mut older = History::default();
    ["a", "a", "b", "c"].into_iter().for_each(|line| older.push(line, Intent::Message));
    prompt.history.prepend(older);
    assert_eq!((prompt.history.len(), prompt.history.get(0)), (4, Some("a")));
    assert_eq!(prompt.press("up"), "b|");
    assert_eq!(prompt.press("down"), "cx|");
    assert_eq!(prompt.press("down down"), "draft|");
}

#[test]
fn search_is_literal_ignores_case_and_puts_the_newest_first() {
    let history = Prompt::new("|", &["reAuthorize", "a.*h", "fix AUTH now", "ΟΔΟΣ"]).history;
    let found = ["auth", " auth", ".*", "οδος", "", "zz"].map(|query| history.search(query));
    assert_eq!(found, [&[2, 0][..], &[2], &[1], &[3], &[3, 2, 1, 0], &[]]);
    assert_eq!(find_ignoring_case("İẞ 好 Éa", "éA"), Some(10..13));
    assert_eq!(find_ignoring_case("abc", "abcd"), None);
}

#[derive(Clone, Debug)]
enum Action {
    Edit(Edit),
    Replace(usize, usize, String),
    Row(Vertical),
}

fn text() -> impl Strategy<Value = String> {
    "[ab  /\n\t\r\x1b好，👨\u{200d}\u{301}\u{fe0f}🇨\u{202e}\u{600}]{0,30}"
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        5 => select(EDIT_KEYS).prop_map(|(_, edit)| Action::Edit(edit)),
        2 => text().prop_map(|text| Action::Edit(Edit::Insert(text.chars().next().unwrap_or('x')))),
        1 => (0..60_usize, 0..60_usize, text()).prop_map(|(start, end, text)| Action::Replace(start, end, text)),
        2 => select(&[Vertical::Up, Vertical::Down][..]).prop_map(Action::Row),
    ]
}

proptest! {
    #[test]
    fn any_editing_stays_whole_visible_and_undoable(
        start in text(),
        actions in prop::collection::vec(action(), 0..30),
        columns in 1..14_usize,
        max_rows in 1..5_usize,
    ) {
        let mut editor = Editor::default();
        editor.load(&start);
        for action in &actions {
            let (before, revision) = (editor.text(), editor.revision());
            match action {
                Action::Edit(edit) => editor.apply(*edit),
                Action::Replace(start, end, text) => editor.replace(*start..*end, text),
                Action::Row(direction) => _ = editor.move_row(*direction, columns),
            }
            let text = editor.text();
            prop_assert!(text == before || editor.revision() > revision);
            // A carriage return is shown as a character of its own, also before a line break.
            let mut boundaries = text.replace('\r', "\0").grapheme_indices(true).map(|(at, _)| at).collect::<Vec<_>>();
            boundaries.push(text.len());
            prop_assert!(boundaries.contains(&editor.cursor()));
            let view = editor.view(columns, max_rows);
            prop_assert!(view.rows.len() <= max_rows && view.rows.iter().all(|row| row.width() <= columns));
            prop_assert!(view.cursor.0 < view.rows.len() && view.cursor.1 < columns);
        }
        actions.iter().for_each(|_| editor.apply(Edit::Undo));
        prop_assert_eq!(editor.text(), start);
    }

    #[test]
    fn rows_keep_every_character_and_the_cursor_follows_them(text in text(), columns in 6..14_usize) {
        let mut editor = Editor::default();
        editor.load(&text);
        let view = editor.view(columns, usize::MAX);
        let shown: String = view.rows.iter().map(|row| row.text()).collect();
        prop_assert_eq!(shown, safe(&text.replace('\n', "")).into_owned());
        prop_assert_eq!(view.cursor, (view.rows.len() - 1, width(view.rows[view.rows.len() - 1].text())));
        editor.apply(Edit::Move(Motion::TextStart));
        for row in 1..view.rows.len() {
            prop_assert!(editor.move_row(Vertical::Down, columns));
            prop_assert_eq!(editor.view(columns, usize::MAX).cursor.0, row);
        }
    }
}
