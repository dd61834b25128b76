//! The interface in Chinese, and how its language is chosen.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::term::{TestTerm, setup};

/// Key names, units, names of languages, and a note that only the model reads.
const SAME_IN_BOTH: [&str; 9] = [
    "cards::http",
    "cards::open_hint",
    "lang::chinese",
    "lang::english",
    "model::switch_notice",
    "sessions::speaker_agent",
    "usage::hours_minutes",
    "usage::minutes",
    "work::agent",
];

fn starting(env: &[(&str, &str)], cached: Value) -> TestTerm {
    let mut setup = setup(70, 24);
    setup.env.extend(env.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())));
    setup.settings = Some(cached);
    TestTerm::starting(setup)
}

fn chinese(term: &mut TestTerm) -> &mut TestTerm {
    term.fact("settings", json!({ "lang": "zh" }))
}

/// Every entry of the catalogue's source, as `area::name` with its texts.
fn entries() -> Vec<(String, Vec<String>)> {
    let mut entries = Vec::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/strings")).unwrap() {
        let path = file.unwrap().path();
        let source = format!("\n{}", std::fs::read_to_string(&path).unwrap().replace("\\\"", "'"));
        let Some((_, rest)) = source.split_once("\ncatalogue! {") else { continue };
        let body = rest.split("\n}").next().unwrap();
        for entry in body.split("\";").filter(|entry| entry.contains('"')) {
            let name = entry.trim_start().split(['(', ' ']).next().unwrap();
            let texts = entry.split('"').skip(1).step_by(2).map(str::to_owned).collect();
            entries.push((format!("{}::{name}", path.file_stem().unwrap().display()), texts));
        }
    }
    entries
}

#[test]
fn no_english_is_passed_off_as_chinese() {
    let entries = entries();
    assert!(entries.len() > 500);
    let mut same: Vec<_> =
        entries.iter().filter(|(_, texts)| texts.get(1) == texts.first()).map(|(name, _)| name).collect();
    same.sort();
    assert_eq!(same, SAME_IN_BOTH);
}

#[test]
fn every_entry_has_two_texts_that_show_the_same_arguments() {
    let arguments = |text: &str| {
        let mut names: Vec<_> =
            text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap().to_owned()).collect();
        names.sort();
        names.dedup();
        names
    };
    for (name, texts) in entries() {
        assert!(texts.len() == 2 && arguments(&texts[0]) == arguments(&texts[1]), "{name}: {texts:?}");
    }
}

#[test]
fn the_first_locale_variable_that_is_set_decides_the_first_frame() {
    let cases: [(&[(&str, &str)], &str); 8] = [
        (&[], "starting"),
        (&[("LANG", "zh_CN.UTF-8")], "启动中"),
        (&[("LANG", "zh-TW")], "启动中"),
        (&[("LANG", "zh")], "启动中"),
        (&[("LANG", "zha_CN")], "starting"),
        (&[("LANG", "zh_CN.UTF-8"), ("LC_MESSAGES", "en_GB")], "starting"),
        (&[("LC_MESSAGES", "zh_CN"), ("LC_ALL", "C")], "starting"),
        (&[("LANG", "C"), ("LC_MESSAGES", "zh_SG"), ("LC_ALL", "")], "启动中"),
    ];
    for (env, word) in cases {
        starting(env, Value::Null).shows(word);
    }
}

#[test]
fn the_cached_setting_outranks_the_locale() {
    starting(&[], json!({ "lang": "zh" })).shows("启动中");
    starting(&[("LANG", "zh_CN")], json!({ "lang": "en" })).shows("starting");
    starting(&[("LANG", "zh_CN")], json!({ "lang": "auto" })).shows("启动中");
}

#[test]
fn two_cores_in_one_page_keep_their_own_languages() {
    let (mut first, mut second) = (starting(&[("LANG", "zh")], Value::Null), starting(&[], Value::Null));
    first.open("one").caught_up().shows("就绪");
    second.open("two").caught_up().shows("ready");
}

#[test]
fn the_command_switches_at_once_and_answers_in_the_new_language() {
    let mut term = TestTerm::new(70, 24);
    assert_eq!(term.keys("/lang ZH<enter>").params("settings.save")["lang"], "zh");
    chinese(&mut term).reply("settings.save", Value::Null).shows("语言已设为 zh").shows("就绪").lacks("ready");
    term.keys("/lang fr<enter>").shows("/lang 只接受 en、zh 或 auto，不接受 fr");
    assert_eq!(term.keys("<ctrl-u>/lang<enter><down><enter>").params("settings.save")["lang"], "auto");
    term.fact("settings", json!({ "lang": "auto" })).fail("settings.save", "other", "read-only");
    term.shows("language auto: English").shows("could not be saved").shows("ready");
}

#[test]
fn a_change_that_never_reached_harness_is_not_confirmed() {
    let mut term = TestTerm::new(70, 24);
    term.keys("/lang zh<enter>").fail("settings.save", "disconnected", "");
    term.shows("Harness ended before it answered").lacks("language zh");
}

#[test]
fn the_picker_marks_the_present_choice() {
    let mut term = TestTerm::new(60, 16);
    assert_snapshot!("wide", chinese(&mut term).keys("/lang<enter>").picture());
    assert_snapshot!("narrow", term.resize(25, 12).picture());
}

#[test]
fn overlays_with_wide_characters_fit() {
    for command in ["lang", "theme", "enter", "usage", "context", "sessions", "connect", "profiles", "todos"] {
        TestTerm::assert_overlay_fits(|term| {
            chinese(term).keys(&format!("/{command}<enter>"));
        });
    }
}

#[test]
fn the_status_line_gives_up_whole_segments() {
    let mut lines: Vec<String> = (20..=90)
        .rev()
        .map(|columns| {
            let mut term = TestTerm::new(columns, 10);
            chinese(&mut term).fact("context", json!({ "tokens": 184_000, "window": 1_000_000 })).start_turn();
            term.fact("activity", json!({ "running": true, "queued": 2, "steering": 0, "background": 0 }));
            term.text().lines().last().unwrap().to_owned()
        })
        .collect();
    lines.dedup();
    assert_snapshot!("status", lines.join("\n"));
}
