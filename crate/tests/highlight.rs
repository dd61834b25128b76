#![cfg(not(target_arch = "wasm32"))]

use dshline_core::highlight::Highlighter;
use dshline_core::text::{Role, safe};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const LANGUAGES: &str = "rust go c cpp cs java kotlin swift js ts python ruby php lua sh pwsh dockerfile make sql json \
    yaml toml html css scss diff md";

/// The source with each styled run written as `‹K text›`, by the first letter of its role.
fn marked_by(mut highlighter: Highlighter, source: &str) -> String {
    let mut mark = |text| -> String {
        let line = highlighter.line(text);
        let runs = line.spans().map(|span| match span.style.role {
            Role::Text => span.text.to_owned(),
            role => format!("‹{} {}›", &format!("{role:?}")[..1], span.text),
        });
        runs.collect()
    };
    source.lines().map(&mut mark).collect::<Vec<_>>().join("\n")
}

fn marked(language: &str, source: &str) -> String {
    marked_by(Highlighter::for_language(language), source)
}

fn fragments() -> impl Strategy<Value = String> {
    let marks = "r#\" \"# /* */ // <<EOF EOF <<~ <<< ${ $( $(( f\" \"\"\" ''' <a </a> /> <script> </script> <!-- [[ ]] \
        --[=[ R\"x( url( ``` =begin %w[ #[ #include 1e+ 0x é 好 \u{3000} \u{a0} for in key: \\(";
    let marks = prop::sample::select(marks.split(' ').map(String::from).collect::<Vec<_>>());
    prop::collection::vec(prop_oneof![3 => marks, 5 => "[ -/:-@\\[-`{-~]", 3 => "[ \t\n\ra1Z]", 1 => "(?s)."], 0..40)
        .prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn highlighting_never_changes_the_text(source in fragments()) {
        for language in LANGUAGES.split(' ') {
            let mut highlighter = Highlighter::for_language(language);
            for text in source.split('\n') {
                let line = highlighter.line(text);
                prop_assert_eq!(line.text(), safe(text), "{}", language);
            }
        }
    }
}

#[test]
fn a_language_is_found_by_any_of_its_names() {
    for name in ["rust", "RS", "rust,ignore", "{.rust}", "rust title=x"] {
        assert_eq!(marked(name, "fn"), "‹K fn›", "{name}");
    }
    assert_eq!(marked("unheard-of", "fn \"a\""), "fn \"a\"");
    assert_eq!(marked("", "fn"), "fn");
}

#[test]
fn a_file_is_known_by_its_extension_or_its_name() {
    let first = |path, source| marked_by(Highlighter::for_path(path), source);
    assert_eq!(first("C:\\a.b\\main.PY", "def"), "‹K def›");
    assert_eq!(first("ci/Dockerfile.dev", "FROM"), "‹K FROM›");
    assert_eq!(first("Makefile", "all:"), "‹F all›:");
    assert_eq!(first(".env.local", "A=b"), "‹F A›=b");
    assert_eq!(first("bin/go", "func"), "func");
}
