//! A terminal rewraps at once and tells dshline later, so frames that were made for the old width still reach it.

use alacritty_terminal::term::test::TermSize;
use dshline_core::protocol::host::{Input, Size};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::painting::{assert_each_word_once, chunks, words};
use crate::term::{TestTerm, setup};

const ROWS: usize = 40;

fn streaming(shell: &str) -> TestTerm {
    let mut term = TestTerm::after_shell(shell, setup(120, ROWS));
    term.open("session-1").caught_up().start_turn();
    term
}

fn below_history() -> TestTerm {
    streaming(&"\r\n".repeat(50))
}

/// dshline has not heard of it, so the frames that follow are overtaken.
fn resize_unheard(term: &mut TestTerm, columns: usize) {
    term.emulator.resize(TermSize::new(columns, ROWS));
}

fn hear(term: &mut TestTerm, columns: usize) -> &mut TestTerm {
    term.input(Input::Resize(Size { columns, rows: ROWS })).wait(200)
}

#[derive(Clone, Debug)]
enum Act {
    Stream(String),
    Keys(&'static str),
    Paste(String),
}

fn act() -> impl Strategy<Value = Act> {
    const KEYS: &[&str] = &[
        "a",
        "好",
        "<left>",
        "<right>",
        "<home>",
        "<end>",
        "<up>",
        "<down>",
        "<backspace>",
        "<alt-enter>",
        "<ctrl-z>",
    ];
    prop_oneof![
        4 => "[a-v ]{1,3}|[a-v ]{1,60}|[好“… a]{1,40}".prop_map(|text| Act::Stream(text.replace("  ", " "))),
        3 => proptest::sample::select(KEYS).prop_map(Act::Keys),
        1 => "[a-v ·好]{1,90}".prop_map(Act::Paste),
    ]
}

fn perform(term: &mut TestTerm, acts: &[Act]) {
    for act in acts {
        match act {
            Act::Stream(text) => term.delta(text).wait(20),
            Act::Keys(keys) => term.keys(keys),
            Act::Paste(text) => term.paste(text),
        };
    }
}

/// What ends up above the input box, less its spaces. Each width comes before its acts, and the last one is heard.
fn transcript(before: &[Act], overtaken: &[(usize, Vec<Act>)]) -> String {
    let mut term = below_history();
    perform(term.delta("Finished.\n\nx"), before);
    for (columns, acts) in overtaken {
        resize_unheard(&mut term, *columns);
        perform(&mut term, acts);
    }
    let text = hear(&mut term, overtaken.last().unwrap().0).end_turn().text();
    text[..text.rfind("╭─").unwrap()].split_whitespace().collect()
}

fn undisturbed(before: &[Act], overtaken: &[(usize, Vec<Act>)]) -> String {
    transcript(before, &Vec::from_iter(overtaken.iter().map(|(_, acts)| (120, acts.clone()))))
}

fn has_all_of(seen: &str, wanted: &str) -> bool {
    let mut rest = seen.chars();
    wanted.chars().all(|wanted| rest.any(|seen| seen == wanted))
}

#[test]
fn an_overtaken_frame_that_takes_a_row_past_the_new_width_erases_no_finished_row() {
    let letters = |count| Act::Stream("a".repeat(count));
    let draft = || Act::Paste("a".repeat(100));
    for (before, meanwhile) in [
        (vec![letters(39)], vec![letters(1)]),
        (vec![letters(79)], vec![letters(1)]),
        (vec![], vec![Act::Stream("“好”".repeat(28))]),
        (vec![draft(), Act::Keys("<home>")], vec![Act::Keys("<end>")]),
        (vec![draft(), Act::Keys("<alt-enter><up>")], vec![Act::Keys("<down>")]),
        (vec![Act::Paste("a".repeat(76))], vec![letters(1), Act::Keys("a")]),
    ] {
        let mut term = below_history();
        perform(term.delta("Finished.\n\nx"), &before);
        resize_unheard(&mut term, 40);
        perform(&mut term, &meanwhile);
        hear(&mut term, 40).shows("Finished.\n\nx");
    }
}

#[test]
fn with_no_caret_an_overtaken_frame_leaves_nothing_behind() {
    let mut term = below_history();
    term.keys("/enter<enter>");
    resize_unheard(&mut term, 110);
    term.keys("<down><down>");
    chunks(&words(60), 23).for_each(|chunk| _ = term.delta(chunk).wait(30));
    assert_each_word_once(hear(&mut term, 110).keys("<esc>").end_turn(), 60);
}

#[test]
fn a_terminal_that_cuts_rows_short_is_left_with_no_stray_row() {
    // Like xterm, the emulator does not rewrap its alternate screen.
    let mut term = streaming("\x1b[?1049h");
    term.bytes("\x1b[>41;390;0c").delta(&"a".repeat(60));
    resize_unheard(&mut term, 40);
    term.delta(" more").wait(30).delta(" still");
    hear(&mut term, 40).end_turn().shows(&format!("session-1\n\n{}\n{} more still\n", "a".repeat(40), "a".repeat(20)));
    assert_each_word_once(&term, 0);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn resizing_while_a_reply_streams_leaves_no_stale_row_and_eats_none(
        widths in vec(30..130usize, 1..8),
        draft in "[a-v ]{0,150}",
    ) {
        let mut term = below_history();
        term.paste(&draft);
        let text = words(300);
        for (index, chunk) in chunks(&text, 23).enumerate() {
            term.delta(chunk).wait(30);
            if index % 7 == 6 {
                term.resize(widths[index / 7 % widths.len()], ROWS);
            }
        }
        assert_each_word_once(term.end_turn(), 300);
    }

    #[test]
    fn narrowing_erases_no_finished_text_however_many_frames_it_overtakes(
        before in vec(act(), 0..14),
        mut overtaken in vec((24..120usize, vec(act(), 1..8)), 1..3),
    ) {
        overtaken.sort_by_key(|(columns, _)| std::cmp::Reverse(*columns));
        let (seen, wanted) = (transcript(&before, &overtaken), undisturbed(&before, &overtaken));
        prop_assert!(has_all_of(&seen, &wanted), "{seen}\n{wanted}");
    }
}
