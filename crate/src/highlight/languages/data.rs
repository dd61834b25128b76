//! Query, configuration and document formats.

use super::{BARE, BLOCK_COMMENT, C_LIKE, DOUBLE, Language, Region, SINGLE, TRIPLE, Traits};
use crate::highlight::quirks::{data, markup};
use crate::text::Role;

pub const SQL: Language = Language {
    names: "sql mysql pgsql postgres postgresql sqlite plsql tsql",
    keywords: "add all alter and as asc begin between by cascade case check column commit conflict constraint create \
        cross database default delete desc distinct do drop else end except exists explain foreign from full function \
        grant group having if ilike in index inner insert intersect into is join key left like limit not offset on or \
        order outer over partition primary recursive references replace returning returns right rollback select set \
        table then transaction trigger union unique update using values view when where with",
    types: "bigint bigserial blob boolean char date decimal double float int integer json jsonb numeric real serial \
        smallint text time timestamp timestamptz uuid varchar",
    line_comments: &["--"],
    regions: &[BLOCK_COMMENT, SINGLE.raw().multiline(), DOUBLE.raw(), Region::string("`", "`").raw()],
    traits: Traits::ANY_CASE.union(Traits::CALLS),
    ..C_LIKE
};

pub const JSON: Language =
    Language { names: "json jsonc json5 jsonl ndjson ipynb", traits: Traits::empty(), quirk: data::json, ..C_LIKE };

pub const YAML: Language = Language {
    names: "yaml yml",
    constants: "true false null ~",
    line_comments: &["#"],
    regions: &[DOUBLE.multiline(), SINGLE.raw().multiline()],
    traits: Traits::SPACED_COMMENTS.union(Traits::ANY_CASE),
    quirk: data::yaml,
    ..BARE
};

pub const TOML: Language = Language {
    names: "toml ini cfg conf env dotenv properties editorconfig gitconfig npmrc service",
    stems: ".env",
    constants: "true false",
    line_comments: &["#", ";"],
    regions: &[TRIPLE, Region::string("'''", "'''").raw().multiline(), DOUBLE, SINGLE.raw()],
    word_marks: "-.",
    traits: Traits::SPACED_COMMENTS,
    quirk: data::toml,
    ..BARE
};

pub const HTML: Language = Language {
    names: "html htm xhtml xml svg xsl xsd plist csproj xaml vue svelte",
    regions: &[Region::comment("<!--", "-->"), Region::string("<![CDATA[", "]]>").raw().multiline()],
    quirk: markup::html,
    ..BARE
};

pub const CSS: Language = Language { names: "css", regions: C_LIKE.regions, word_marks: "-", quirk: data::css, ..BARE };

pub const SCSS: Language = Language { names: "scss sass less", line_comments: &["//"], sigils: "$", ..CSS };

pub const DIFF: Language = Language { names: "diff patch udiff", quirk: data::diff, ..BARE };

pub const MARKDOWN: Language = Language {
    names: "markdown md mdx",
    regions: &[Region::comment("<!--", "-->"), Region::string("`", "`").raw().shown_as(Role::Code)],
    quirk: data::markdown,
    ..BARE
};
