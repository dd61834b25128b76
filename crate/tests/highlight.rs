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

/// For each language, what a lexer that knows only quotes and comment marks gets wrong.
const SAMPLES: &[(&str, &str)] = &[
    (
        "rust",
        "#[derive(Debug)]\nfn get<'a>(x: &'a str) -> char { '\\'' } // it's 1\n/* a /* b */ c\n*/ let u = r#\"say \"hi\"\n\"#; println!(\"http://x\", '好', 0..1_0, 1e-3);",
    ),
    ("ts", "const re = /[/\"]+/g, half = a / 2 / b; // don't\nlet s = `a ${f({ b: `c` })}\nd`; x.default = <T>y;"),
    (
        "tsx",
        "const id = <T,>(x: T) => x < 1;\nreturn <p on={() => go(1)} id=\"a\">\n  Don't // {n} <br/>\n</p>; // end",
    ),
    ("python", "@cache\ndef f(x: int):\n    '''It's\n    # text'''\n    return f\"{x:#x} {{y}} {d['k']}\" # why"),
    ("go", "func main() { s := `a\\\nb` + \"//\"; return nil }"),
    ("c", "#include <stdio.h>\nint n = sizeof(char) + '\"'; /* c */"),
    ("cpp", "auto s = R\"x(a )\" b)x\"; int n = 1'000;"),
    ("cs", "var p = @\"C:\\\"; var s = $\"{n + 1} up\";"),
    ("java", "@Override public String f() { return \"\"\"\n  \"a\" b\"\"\"; }"),
    ("kotlin", "fun f() = \"a ${g(\"b\")} c\""),
    ("swift", "let s = \"a \\(f(1)) b\" // c"),
    ("ruby", "puts \"a #{b} c\" if x.empty? && y =~ /'/ # d\ns = <<~TEXT\n  it's\n  TEXT\nf(:sym, A::B)"),
    ("php", "<?php $s = <<<EOT\nit's\nEOT; echo $s; # c"),
    ("lua", "--[==[ a ]]\n]==] local s = [[it's]] -- c"),
    (
        "sh",
        "N=1 echo $# a#b ${#x} \\' done 2>&1 | grep \"$(id -u)\" # it's\nfor f in *; do cat <<-'EOF' && ls\nit's\nEOF\necho $((1 << n)) \\\n  next; done",
    ),
    ("pwsh", "If ($a) { Get-Item \"C:\\\" -Filter a#b } <# c #>"),
    ("dockerfile", "FROM node:24 AS build\nRUN apt-get update \\\n  && make # c"),
    ("make", "CC := gcc\nall: a.o\n\t$(CC) -o $@ $< # c"),
    ("sql", "SELECT count(*) from t where a = 'it''s' -- c"),
    ("json", "{\"a\": \"http://b\", \"c\": [-1.5e3, null]}"),
    ("yaml", "name: it's a#b # c\nurl: http://x:1\n- run: |\n    a: 'b\n  on: [1, \"x\", {k: true}]\nref: *base"),
    ("toml", "[a.b] # c\nk-1 = { v = \"#\", n = 1 }\nname = it's\n; c"),
    ("html", "<!-- a --><a href=\"x\">it's</a><script>let a = 1 < 2 // c</script>\n<style>\np { top: 0 }</style>"),
    ("css", "a:hover, .b {\n  color: #fff;\n  margin: -1.5em !important;\n  background: url(//x/it's.png);\n}"),
    ("diff", "--- a\n+++ b\n@@ -1 +1 @@\n-x\n+y\n z"),
    ("md", "# Title\nIt's `code`.\n```sh\n# c\n```\nend"),
];

#[test]
fn awkward_syntax_is_read_as_its_language_reads_it() {
    let samples = SAMPLES.iter().map(|(language, source)| format!("[{language}]\n{}\n", marked(language, source)));
    insta::assert_snapshot!("awkward", samples.collect::<Vec<_>>().join("\n"));
}

#[test]
fn an_unclosed_quote_ends_with_its_line() {
    assert_eq!(marked("python", "f\"{a\nif 'b\nif"), "‹S f\"›‹K {›a\n‹K if› ‹S 'b›\n‹K if›");
}
