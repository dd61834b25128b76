#![cfg(not(target_arch = "wasm32"))]

mod cards_samples;

use cards_samples::*;
use dshline_core::cards::{Card, Detail, proposal, running};
use dshline_core::text::{Line, reveal};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

fn text() -> impl Strategy<Value = String> {
    let awkward = "\x1b[ \x1b]0; \x1bP \x1b[31m \x1b[K \x1b[1K \x1b[2K \x1b[9C \x1b[2D \x1b[999G \x08 \x07 \r\n 好 é e\u{301} \
        👨‍👩‍👧 \u{fe0f} \u{202e} \u{600} ᄀᄀᄀ \u{9b} word";
    let awkward = prop::sample::select(awkward.split(' ').map(String::from).collect::<Vec<_>>());
    prop::collection::vec(prop_oneof![4 => awkward, 3 => "[ \t\r\n]", 3 => "[ -~]{1,9}", 1 => "(?s)."], 0..24)
        .prop_map(|parts| parts.concat())
}

fn cards(a: &str, b: &str) -> Vec<Card> {
    let both = format!("{a}{b}{a}");
    let titled = || generic("tool", "other", a);
    let sources = json!([{ "url": a, "title": b, "snippet": both }]);
    vec![
        ran(a, &both, 1),
        failed(call(a, b, json!(null)), &both),
        edited(b, &[change(a, Some(&both), &format!("{a} {a}")), change(b, None, a)]),
        card(
            titled(),
            json!({ "type": "read", "data": { "path": "a.rs", "lines": numbered(98, &both), "totalLines": 0 } }),
        ),
        card(
            titled(),
            json!({ "type": "matches", "data": { "files": [{ "path": a, "lines": numbered(1, b) }], "total": 0, "truncated": true } }),
        ),
        card(titled(), json!({ "type": "webSearch", "data": { "answer": b, "sources": sources, "truncated": false } })),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_row_fits(a in text(), b in text(), columns in prop_oneof![1..12usize, 12..100usize]) {
        let mut rows = Vec::new();
        for card in cards(&a, &b) {
            let inspected = card.clone().inspect(columns);
            for detail in [Detail::Compact, Detail::Full, Detail::Hidden] {
                rows.extend(card.draw(detail, columns).rows);
            }
            let full = card.draw(Detail::Full, columns);
            prop_assert_eq!(full.truncated, full.rows != inspected);
            rows.extend(inspected);
        }
        for call in [bash(&a), edit(&a, &[change(&a, Some(&a), &b)]), call(&a, &b, json!(null))] {
            rows.push(running(&call, CWD, '⠋', columns));
            rows.extend(proposal(&call, CWD, columns));
        }
        for row in rows {
            prop_assert!(row.width() <= columns, "{:?}", row.text());
        }
    }

    #[test]
    fn a_proposed_command_can_be_read_back_whole(command in text(), columns in 20..60usize) {
        let rows = proposal(&bash(&command), CWD, columns);
        let unwrapped = rows.iter().map(Line::text).map(|row| match row.strip_prefix("↳ ") {
            Some(rest) => rest.to_owned(),
            None => format!("\n{}", &row[2..]),
        });
        prop_assert_eq!(&unwrapped.collect::<String>()[1..], reveal(&command).replace('\t', "    "));
    }
}
