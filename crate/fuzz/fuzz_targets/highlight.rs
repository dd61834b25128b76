//! Highlighting styles text and never changes it.
#![no_main]

use dshline_core::highlight::Highlighter;
use dshline_core::text::safe;

const LANGUAGES: &str =
    "rs ts jsx py go c cpp cs java kt swift rb php sh ps1 sql json yaml toml html css scss lua dockerfile make diff md";

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let language = LANGUAGES.split(' ').cycle().nth(input.0.into()).unwrap();
    let mut highlighter = Highlighter::for_language(language);
    for line in input.1.split('\n') {
        assert_eq!(highlighter.line(line).text(), safe(line));
    }
});
