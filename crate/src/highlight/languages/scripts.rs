//! Scripting languages, shells and build files.

use super::{BARE, BLOCK_COMMENT, C_LIKE, DOUBLE, Language, Region, SINGLE, TRIPLE, Traits};
use crate::highlight::quirks::{code, shell};
use crate::text::Role;

/// Without JSX, where `<` may open a cast.
pub const TYPESCRIPT: Language = Language {
    names: "typescript ts mts cts",
    keywords: "abstract as async await break case catch class const continue debugger declare default delete do else \
        enum export extends finally for from function if implements import in infer instanceof interface keyof let \
        namespace new of override private protected public readonly return satisfies static super switch this throw \
        try type typeof var void while yield",
    types: "any bigint boolean never number object string symbol unknown",
    constants: "true false null undefined NaN Infinity",
    regions: &[BLOCK_COMMENT, DOUBLE, SINGLE, Region::string("`", "`").multiline().holes("${")],
    word_marks: "$",
    sigils: "@",
    quirk: code::regex,
    ..C_LIKE
};

pub const JAVASCRIPT: Language =
    Language { names: "javascript js jsx tsx mjs cjs node", quirk: code::jsx, ..TYPESCRIPT };

pub const PYTHON: Language = Language {
    names: "python python3 py pyi pyw starlark bzl",
    keywords: "and as assert async await break case class continue def del elif else except finally for from global if \
        import in is lambda nonlocal not or pass raise return try while with yield",
    types: "bool bytes dict float frozenset int list object set str tuple",
    constants: "True False None",
    line_comments: &["#"],
    regions: &[
        TRIPLE,
        Region::string("'''", "'''").multiline(),
        Region::string("f\"\"\"", "\"\"\"").multiline().holes("{"),
        Region::string("f'''", "'''").multiline().holes("{"),
        Region::string("f\"", "\"").holes("{"),
        Region::string("f'", "'").holes("{"),
        DOUBLE,
        SINGLE,
    ],
    sigils: "@",
    ..C_LIKE
};

pub const RUBY: Language = Language {
    names: "ruby rb rake gemspec",
    stems: "gemfile rakefile podfile vagrantfile",
    keywords: "alias and begin break case class def defined? do else elsif end ensure extend for if in include module \
        next not or private protected raise redo require require_relative rescue retry return self super then undef \
        unless until when while yield",
    constants: "true false nil",
    line_comments: &["#"],
    regions: &[DOUBLE.multiline().holes("#{"), SINGLE.multiline()],
    word_marks: "?!",
    sigils: "@$",
    quirk: code::ruby,
    ..C_LIKE
};

pub const PHP: Language = Language {
    names: "php",
    keywords: "abstract and as break case catch class clone const continue declare default do echo else elseif enum \
        extends final finally fn for foreach function global if implements include instanceof interface match \
        namespace new or private protected public readonly require require_once return static switch throw trait try \
        use while yield",
    types: "array bool callable float int iterable mixed never object self string void",
    line_comments: &["//", "#"],
    regions: &[BLOCK_COMMENT, DOUBLE.multiline(), SINGLE],
    sigils: "$",
    quirk: code::php,
    ..C_LIKE
};

pub const LUA: Language = Language {
    names: "lua luau",
    keywords: "and break do else elseif end for function goto if in local not or repeat return then until while",
    constants: "true false nil",
    line_comments: &["--"],
    regions: &[DOUBLE, SINGLE],
    quirk: code::lua,
    ..C_LIKE
};

const BRACED_VARIABLE: Region = Region::string("${", "}").shown_as(Role::Type).nesting();

pub const SHELL: Language = Language {
    names: "shell sh bash zsh ksh fish shellscript bashrc zshrc bash_profile zprofile envrc",
    keywords: "case declare do done elif else esac export fi for function if local readonly return select then time \
        until while",
    line_comments: &["#"],
    regions: &[
        DOUBLE.multiline().holes("$("),
        SINGLE.raw().multiline(),
        Region::string("$'", "'").multiline(),
        BRACED_VARIABLE,
        // Arithmetic, where `<<` is a shift.
        Region::string("$((", "))").shown_as(Role::Number),
        Region::string("((", "))").shown_as(Role::Number),
    ],
    traits: Traits::SPACED_COMMENTS.union(Traits::COMMANDS),
    quirk: shell::shell,
    ..BARE
};

pub const POWERSHELL: Language = Language {
    names: "powershell pwsh ps1 psm1 psd1",
    keywords: "begin break catch class continue do else elseif end enum exit filter finally for foreach function if in \
        param process return switch throw trap try until using while",
    types: "array bool hashtable int string",
    line_comments: &["#"],
    regions: &[
        Region::comment("<#", "#>"),
        Region::string("@\"", "\"@").raw().multiline(),
        Region::string("@'", "'@").raw().multiline(),
        DOUBLE.escaped_by(b'`').multiline().holes("$("),
        SINGLE.raw().multiline(),
    ],
    word_marks: "-",
    sigils: "$",
    traits: Traits::SPACED_COMMENTS.union(Traits::ANY_CASE),
    quirk: shell::powershell,
    ..BARE
};

pub const DOCKERFILE: Language = Language {
    names: "dockerfile docker containerfile",
    stems: "dockerfile containerfile",
    keywords: "add arg as cmd copy entrypoint env expose from healthcheck label onbuild run shell stopsignal user \
        volume workdir",
    regions: &[DOUBLE, SINGLE.raw(), BRACED_VARIABLE],
    traits: SHELL.traits.union(Traits::ANY_CASE),
    quirk: shell::dockerfile,
    ..SHELL
};

pub const MAKEFILE: Language = Language {
    names: "makefile make mk",
    stems: "makefile gnumakefile",
    keywords: "define do done else endef endif export fi for if ifdef ifeq ifndef ifneq include -include override then",
    regions: &[DOUBLE, SINGLE.raw(), BRACED_VARIABLE, Region::string("$(", ")").shown_as(Role::Type).nesting()],
    quirk: shell::makefile,
    ..SHELL
};
