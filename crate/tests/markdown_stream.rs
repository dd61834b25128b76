//! How Markdown settles while it arrives.
#![cfg(not(target_arch = "wasm32"))]

use dshline_core::markdown::{Stream, render};
use dshline_core::text::{Attrs, Line, wrap};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

fn texts(rows: &[Line]) -> Vec<&str> {
    rows.iter().map(Line::text).collect()
}

/// The settled rows and the tail of a reply that is still arriving.
fn midway(source: &str, columns: usize, max_rows: usize) -> (Vec<Line>, Vec<Line>) {
    let (mut stream, mut settled) = (Stream::new(), Vec::new());
    stream.push(source, columns, &mut settled);
    (settled, stream.tail(columns, max_rows))
}

/// Streams `source` in chunks of (characters, columns), checking each tail and each row that is not code.
fn streamed(mut source: &str, chunks: &[(usize, usize)]) -> Vec<Line> {
    let (mut stream, mut settled) = (Stream::new(), Vec::new());
    let has_code = ["```", "~~~", "    ", "\t"].iter().any(|start| source.contains(start));
    let fit = |rows: &[Line], columns| assert!(rows.iter().all(|row| row.width() <= columns), "{:?}", texts(rows));
    for &(length, columns) in chunks.iter().cycle() {
        let (delta, rest) = source.split_at(source.char_indices().nth(length).map_or(source.len(), |(at, _)| at));
        let before = settled.len();
        stream.push(delta, columns, &mut settled);
        let tail = stream.tail(columns, 5);
        assert!(tail.len() <= 5);
        fit(&tail, columns);
        source = rest;
        if source.is_empty() {
            std::mem::take(&mut stream).finish(columns, &mut settled);
        }
        if !has_code {
            fit(&settled[before..], columns);
        }
        if source.is_empty() {
            break;
        }
    }
    settled
}

#[test]
fn a_long_paragraph_settles_row_by_row() {
    for sentence in ["Some **bold** words, a_b, `code`, 2 * 3 and [1]. ", "请看**「配置」**一节，先备份。", "x"]
    {
        let (settled, tail) = midway(&sentence.repeat(5000 / sentence.len()), 80, 100);
        assert!(settled.len() > 25 && tail.len() <= 3, "{sentence}: {:?}", texts(&tail));
    }
}

#[test]
fn a_stray_opener_holds_back_only_so_much() {
    for opener in ["*a", "[a", "`a", "~~a", "[a]("] {
        let (settled, tail) = midway(&format!("{opener} {}", "word ".repeat(700)), 80, 100);
        assert!(settled[0].text().starts_with(opener) && tail.len() <= 2, "{opener}: {:?}", texts(&tail));
    }
    let (_, tail) = midway(&"[".repeat(20_000), 80, 1000);
    assert!(tail.len() < 70);
}

#[test]
fn items_and_code_settle_line_by_line() {
    let (settled, tail) = midway("- one\n- two\n- th", 80, 10);
    assert_eq!((texts(&settled), texts(&tail)), (vec!["• one", "• two"], vec!["• th"]));
    let (settled, tail) = midway("```\none\nabcdefg", 4, 10);
    assert_eq!((texts(&settled), texts(&tail)), (vec!["╭─", "one"], vec!["abcd", "efg"]));
    assert_eq!(texts(&midway("# Title\n", 80, 10).0), ["Title"]);
}

#[test]
fn the_tail_of_a_huge_code_line_is_its_real_end() {
    let (_, tail) = midway(&format!("> ```\n> {}end", "0123456789".repeat(5000)), 10, 2);
    assert_eq!(texts(&tail), ["0123456789", "end"]);
}

#[test]
fn a_table_is_previewed_until_it_ends() {
    let (settled, tail) = midway(&format!("| wide |\n|-|\n{}| b", "| a |\n".repeat(50)), 80, 3);
    assert_eq!((texts(&settled), texts(&tail)), (vec![], vec!["│ a    │", "│ b    │", "└──────┘"]));
    assert_eq!(texts(&midway("| a |\n|:", 80, 3).1), ["┌───┐", "│ a │", "└───┘"]);
}

#[test]
fn half_arrived_markup_does_not_show() {
    let source = "## A **bold** `code` ~~old~~ ***both*** 看**「配置」**一节";
    let whole = render(source, 80);
    for (end, _) in source.char_indices() {
        let (_, tail) = midway(&source[..end], 80, 10);
        assert!(whole[0].text().starts_with(&texts(&tail).concat()), "{:?}", texts(&tail));
    }
    assert_eq!(midway("**bol", 80, 1).1, render("**bol**", 80));
    assert_eq!(texts(&midway("[a](https://x", 80, 1).1), ["a (https://x)"]);
    assert_eq!(midway("```\na\n``", 80, 1).1, []);
}

#[test]
fn a_long_span_is_still_styled() {
    let rows = render(&format!("a **{}end**", "word ".repeat(300)), 80);
    assert!(rows[1..].iter().flat_map(Line::spans).all(|span| span.style.attrs == Attrs::BOLD));
}

const JUNK: &[&str] = &[
    "\n",
    "\n",
    "\n\n",
    " ",
    " ",
    "  ",
    "\t",
    "*",
    "**",
    "_",
    "__",
    "~",
    "~~",
    "`",
    "```",
    "[",
    "]",
    "](",
    ")",
    "![",
    "<",
    ">",
    "> ",
    "- ",
    "-",
    "---",
    "===",
    "1. ",
    "[x] ",
    "# ",
    "|",
    "|-|",
    ":",
    "\\",
    "&amp;",
    "&#10;",
    "https://",
    "a.io",
    "word",
    "好",
    "。",
    "「",
    "e\u{301}",
    "\u{301}",
    "👨‍👩‍👧",
    "\u{2029}",
    "\u{fdd0}",
    "\0",
    "\x1b",
];

fn junk() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        30 => select(JUNK).prop_map(str::to_owned),
        2 => any::<char>().prop_map(String::from),
        1 => (select(JUNK), 1..150_usize).prop_map(|(piece, times)| piece.repeat(times)),
    ];
    vec(piece, 0..80).prop_map(|pieces| pieces.concat())
}

/// Well-formed inline source, in which each `q` and `好` must reach the reader.
fn sentence() -> impl Strategy<Value = String> {
    let words = &[
        "q",
        "qq,",
        "好好好。",
        "**q q**",
        "*q `q *` q*",
        "``q ` q``",
        "~~q q~~",
        "[q **q** q](https://x.io/q)",
        "https://x.io/_q_/好好",
        "好**「好」**好",
        "q_q",
        "[q]",
        "<q>",
        "\\*q",
        "&amp;",
    ][..];
    vec(select(words), 1..40).prop_map(|words| words.join(" "))
}

fn document() -> impl Strategy<Value = String> {
    let shapes = &[
        "@",
        "## @",
        "@\n===",
        "- @\n  - @\n- [ ] @",
        "> @\n>\n> 1. @",
        "```sh\n@\n\n@\n```",
        "| a | b |\n|--|-:|\n| @ | q | @ |",
        "---",
    ][..];
    let block = (select(shapes), sentence(), select(&["\n", "\n\n"][..]));
    vec(block.prop_map(|(shape, text, end)| shape.replace('@', &text) + end), 0..5).prop_map(|blocks| blocks.concat())
}

fn source() -> impl Strategy<Value = String> {
    prop_oneof![junk(), document()]
}

fn columns() -> impl Strategy<Value = usize> {
    prop_oneof![1..12_usize, 12..100_usize]
}

proptest! {
    #[test]
    fn chunking_and_line_endings_make_no_difference(
        source in source(),
        columns in columns(),
        lengths in vec(1..40_usize, 1..8),
        ending in select(&["\n", "\r\n"][..]),
    ) {
        let source = source.replace('\r', "");
        let chunks: Vec<_> = lengths.into_iter().map(|length| (length, columns)).collect();
        let rows = streamed(&source.replace('\n', ending), &chunks);
        prop_assert!(!rows.first().is_some_and(Line::is_empty) && !rows.last().is_some_and(Line::is_empty));
        prop_assert_eq!(rows, render(&source, columns));
    }

    #[test]
    fn rows_fit_while_the_width_changes(source in source(), chunks in vec((1..60_usize, columns()), 1..8)) {
        let count = |text: &str| text.matches('q').count();
        let shown = texts(&streamed(&source, &chunks)).concat();
        prop_assert!(count(&shown) >= count(&source));
    }

    #[test]
    fn no_word_is_lost_or_repeated(source in document(), columns in 2..100_usize) {
        let words = |text: &str| text.matches(['q', '好']).count();
        prop_assert_eq!(words(&texts(&render(&source, columns)).concat()), words(&source));
    }

    /// A table cell is parsed whole, so it shows what a paragraph would be without early settling.
    #[test]
    fn settling_early_does_not_change_a_paragraph(source in sentence(), columns in 10..100_usize) {
        let row = render(&format!("||\n|-|\n|{source}|"), 10_000).swap_remove(3);
        let cell = row.slice("│ ".len()..row.text().len() - " │".len());
        prop_assert_eq!(render(&source, columns), wrap(&cell, columns));
    }
}
