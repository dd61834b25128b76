//! The language tables, and finding one by name.

mod compiled;
mod data;
mod scripts;

use std::sync::OnceLock;

use super::language::{Grammar, Language, Region, Traits};

const DOUBLE: Region = Region::string("\"", "\"");
const SINGLE: Region = Region::string("'", "'");
const TRIPLE: Region = Region::string("\"\"\"", "\"\"\"").multiline();
const BLOCK_COMMENT: Region = Region::comment("/*", "*/");

const BARE: Language = Language {
    names: "",
    stems: "",
    keywords: "",
    types: "",
    constants: "",
    line_comments: &[],
    regions: &[],
    word_marks: "",
    sigils: "",
    traits: Traits::empty(),
    quirk: |_| false,
};

const C_LIKE: Language = Language {
    constants: "true false null",
    line_comments: &["//"],
    regions: &[BLOCK_COMMENT, DOUBLE, SINGLE],
    traits: Traits::CALLS.union(Traits::CAPITALISED_TYPES),
    ..BARE
};

const ALL: &[Language] = {
    use {compiled::*, data::*, scripts::*};
    &[
        RUST, GO, C, CPP, CSHARP, JAVA, KOTLIN, SWIFT, JAVASCRIPT, TYPESCRIPT, PYTHON, RUBY, PHP, LUA, SHELL,
        POWERSHELL, DOCKERFILE, MAKEFILE, SQL, JSON, YAML, TOML, HTML, CSS, SCSS, DIFF, MARKDOWN,
    ]
};

static GRAMMARS: [OnceLock<Grammar>; ALL.len()] = [const { OnceLock::new() }; ALL.len()];

fn find(word: &str, list: fn(&Language) -> &str) -> Option<&'static Grammar> {
    let listed = |language| list(language).split_ascii_whitespace().any(|known| known.eq_ignore_ascii_case(word));
    let index = ALL.iter().position(listed)?;
    Some(GRAMMARS[index].get_or_init(|| Grammar::new(&ALL[index])))
}

pub fn named(name: &str) -> Option<&'static Grammar> {
    find(name, |language| language.names)
}

pub fn for_stem(stem: &str) -> Option<&'static Grammar> {
    find(stem, |language| language.stems)
}
