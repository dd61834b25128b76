//! Whatever text and numbers the bridge's messages hold, they only show.

use alacritty_terminal::term::cell::Flags;
use dshline_core::text::reveal;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::term::TestTerm;

const TEXTS: &[&str] = &[
    "\x1b]0;evil\x07",
    "\x1b[?1049h",
    "\u{9b}2J",
    "\x1bc",
    "\x08",
    "\r",
    "\n",
    "\t",
    "\u{202e}",
    "好",
    " ",
    "/",
    "\\",
    "a-long-word",
];
const NUMBERS: &[u32] = &[0, 1, 2, 999, 1_000_000, u32::MAX];

/// Gives each `"T"` of a message one of the texts, and each `"N"` one of the numbers.
struct Filler {
    texts: Vec<String>,
    numbers: Vec<u32>,
    used: usize,
}

impl Filler {
    fn fill(&mut self, value: Value) -> Value {
        self.used += 1;
        match value {
            Value::Array(items) => items.into_iter().map(|item| self.fill(item)).collect(),
            Value::Object(fields) => fields.into_iter().map(|(name, field)| (name, self.fill(field))).collect(),
            _ if value == "T" => json!(self.texts[self.used % self.texts.len()]),
            _ if value == "N" => json!(self.numbers[self.used % self.numbers.len()]),
            _ => value,
        }
    }
}

fn tell_facts(term: &mut TestTerm, filler: &mut Filler) {
    let usage = json!({ "uncached": "N", "cacheRead": "N", "cacheWrite": "N", "output": "N" });
    let skill =
        json!({ "name": "T", "description": "T", "whenToUse": "T", "source": "T", "forUser": true, "forModel": true });
    let facts = json!({
        "model": { "provider": "T", "model": "T", "effort": "T" },
        "context": { "tokens": "N", "window": "N" },
        "contextComposition": { "system": "N", "tools": "N", "messages": "N" },
        "tokenTotals": usage,
        "sessionStats": {
            "turns": "N", "steps": "N", "modelTime": "N", "toolTime": "N",
            "firstTokenTime": "N", "firstTokenSteps": "N", "decodeTime": "N", "decodedTokens": "N",
        },
        "goal": { "objective": "T", "state": "paused", "rounds": "N", "maxRounds": "N" },
        "todos": { "type": "list", "data": [{ "text": "T", "state": "pending" }] },
        "skills": { "skills": [skill], "complete": true },
    });
    for (name, value) in filler.fill(facts).as_object().unwrap() {
        term.fact(name, value.clone());
    }
    let entries = json!({
        "notice": "T",
        "command": "T",
        "commandDone": { "failed": true, "text": "T" },
        "compacted": { "entries": "N", "tokens": "N", "automatic": true },
        "compactionFailed": "T",
        "message": { "passages": [], "provider": "T", "model": "T", "usage": usage },
        "retry": { "attempt": "N", "limit": "N", "delay": "N", "error": { "kind": "server", "message": "T" } },
        "shell": { "id": "T", "command": "T", "output": "T", "truncated": true, "signal": "T" },
    });
    for (kind, data) in filler.fill(entries).as_object().unwrap() {
        term.entry(kind, data.clone());
    }
    term.link("problem", filler.fill(json!({ "kind": "notSaved", "detail": "T" })));
}

/// Each is a list of keys to type, and of calls to answer.
fn visits() -> Vec<Value> {
    let moment = json!({ "at": "N", "offsetMinutes": -60 });
    let read =
        json!({ "title": "T", "cwd": "T", "created": moment, "active": moment, "events": "N", "delegated": false });
    let logs = json!([{ "id": "T", "revision": "T", "written": "N" }]);
    let entry = json!({ "seq": "N", "place": "N", "tokens": "N", "kind": "toolResult", "origin": "T", "replaced": false, "turn": "N" });
    let job = json!({ "id": "T", "kind": "T", "label": "T", "stopping": false, "detail": "T", "started": "N" });
    let question = json!({ "id": "q", "text": "T", "options": [{ "label": "T", "description": "T" }], "multiple": true, "plan": false });
    vec![
        json!(["/usage<enter>"]),
        json!(["/todos<enter>"]),
        json!(["/skills<enter>"]),
        json!(["@", { "files.list": { "paths": "T", "more": false, "truncated": false } }, "<tab>"]),
        json!([
            "/diff<enter>", { "changes.list": [{ "path": "T", "change": "modified" }] },
            "<enter>", { "changes.read": { "type": "text", "data": { "path": "T", "oldText": "T", "newText": "T" } } },
        ]),
        json!([
            "/sessions<enter>", { "sessions.list": { "logs": logs, "today": "N", "persistent": true, "canRename": true } },
            { "sessions.summarise": [{ "residence": "stored", "reading": { "type": "read", "data": read } }] }, "<right>",
        ]),
        json!(["/context<enter>", { "context.entries": { "count": "N", "tokens": "N", "largest": [entry] } }, "<enter>", { "context.preview": { "text": "T", "cut": true } }]),
        json!(["/model<enter>", { "model.routes": [{ "provider": "T", "name": "T", "models": [{ "id": "T", "name": "T" }], "failure": "T" }] }]),
        json!(["/work<enter>", { "work.watch": { "revision": 1, "open": [], "workflows": [], "subagents": [], "jobs": [job] } }, "<enter>"]),
        json!([{ "asks": [{ "id": "a", "subject": { "type": "questions", "data": [question] } }] }]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    #[test]
    fn no_message_panics_overflows_a_row_or_acts_on_the_terminal(
        texts in prop::collection::vec(prop::collection::vec(select(TEXTS), 0..20).prop_map(|parts| parts.concat()), 5),
        numbers in prop::collection::vec(select(NUMBERS), 7),
        visit in select(visits()),
        columns in 20..100usize,
    ) {
        let mut filler = Filler { texts, numbers, used: 0 };
        let mut term = TestTerm::starting(crate::term::setup(columns, 20));
        term.link("opened", filler.fill(json!({ "id": "T", "cwd": "T", "persistent": true }))).caught_up();
        tell_facts(&mut term, &mut filler);
        term.bytes("\x1b[O").start_turn().end_turn();
        for step in filler.fill(visit).as_array().unwrap() {
            match step.as_object().and_then(|message| message.iter().next()) {
                Some((method, value)) if method.contains('.') => term.reply(method, value.clone()),
                Some((name, value)) => term.fact(name, value.clone()),
                None => term.keys(step.as_str().unwrap()),
            };
            term.wait(600);
        }
        let written = String::from_utf8_lossy(&term.written).replace("\x1b\\\x07", "");
        for sequence in ["\x1b]0;evil", "\x1b[?1049", "\u{9b}", "\x1bc", "\x07", "\x08", "\u{202e}"] {
            prop_assert!(!written.contains(sequence), "{sequence:?} was written");
        }
        let wrapped = term.emulator.grid().display_iter().any(|cell| cell.flags.contains(Flags::WRAPLINE));
        prop_assert!(!wrapped, "{}", term.picture());
    }
}

#[test]
fn every_character_that_unicode_lets_a_terminal_hide_is_spelled_out_in_an_approval() {
    // Default_Ignorable_Code_Point, which takes in the direction controls.
    let ignorable = [
        0xad..=0xad,
        0x34f..=0x34f,
        0x61c..=0x61c,
        0x115f..=0x1160,
        0x17b4..=0x17b5,
        0x180b..=0x180f,
        0x200b..=0x200f,
        0x202a..=0x202e,
        0x2060..=0x206f,
        0x3164..=0x3164,
        0xfe00..=0xfe0f,
        0xfeff..=0xfeff,
        0xffa0..=0xffa0,
        0xfff0..=0xfff8,
        0x1bca0..=0x1bca3,
        0x1d173..=0x1d17a,
        0xe0000..=0xe0fff,
    ];
    let hidden =
        ignorable.into_iter().flatten().filter_map(char::from_u32).filter(|c| !reveal(&c.to_string()).is_ascii());
    assert_eq!(hidden.collect::<String>(), "");
}
