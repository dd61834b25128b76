//! Programming languages: raw strings, lifetimes, regular expressions and directives.

use super::{markup, shell};
use crate::highlight::language::is_name_byte;
use crate::highlight::scan::{Scan, blank, closing, span};
use crate::text::Role;

pub fn rust(scan: &mut Scan) -> bool {
    let rest = scan.rest();
    match scan.peek(0) {
        b'\'' => {
            let mut after = rest[1..].chars();
            let character = after.next() == Some('\\') || after.next() == Some('\'');
            match character.then(|| closing(scan.ahead(), b'\'')).flatten() {
                Some(end) => scan.value(end + 1, Role::String),
                None => scan.value(1 + span(&rest[1..], is_name_byte), Role::Type),
            }
        }
        b'#' if rest.starts_with("#[") || rest.starts_with("#![") => {
            scan.take(scan.ahead().find(']').map_or(1, |end| end + 1), Role::Muted)
        }
        b'a'..=b'z' => {
            let (name, after) = rest.split_at(span(rest, is_name_byte));
            let hashes = &after[..span(after, |byte| byte == b'#')];
            if matches!(name, "r" | "br" | "cr") && after[hashes.len()..].starts_with('"') {
                return scan.open_fenced(name.len() + hashes.len() + 1, Role::String, &format!("\"{hashes}"));
            }
            after.starts_with('!') && !after.starts_with("!=") && scan.value(name.len() + 1, Role::Function)
        }
        _ => false,
    }
}

/// Preprocessor lines, and C++'s raw strings.
pub fn c(scan: &mut Scan) -> bool {
    let rest = scan.rest();
    if scan.peek(0) == b'#' && scan.at_first_token() {
        let name = 1 + span(&rest[1..], blank);
        scan.take(name + span(&rest[name..], is_name_byte), Role::Keyword);
        let argument = scan.rest().trim_start();
        let header = argument.starts_with('<').then(|| scan.rest().find('>')).flatten();
        return scan.take(header.map_or(0, |end| end + 1), Role::String);
    }
    let delimiter = rest.starts_with("R\"").then(|| scan.ahead()[2..].split_once('(')).flatten();
    delimiter.is_some_and(|(word, _)| scan.open_fenced(word.len() + 3, Role::String, &format!("){word}\"")))
}

pub fn regex(scan: &mut Scan) -> bool {
    // `</` and `/>` belong to tags in a fragment that began inside an element.
    if scan.peek(0) != b'/' || scan.state.after_value || b"/*>".contains(&scan.peek(1)) || scan.previous() == b'<' {
        return false;
    }
    let (mut escaped, mut in_class) = (true, false);
    let end = scan.ahead().bytes().position(|byte| {
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = true,
            b'[' | b']' => in_class = byte == b'[',
            _ => return byte == b'/' && !in_class,
        }
        false
    });
    end.is_some_and(|end| scan.value(end + 1 + span(&scan.rest()[end + 1..], is_name_byte), Role::String))
}

pub fn jsx(scan: &mut Scan) -> bool {
    regex(scan) || markup::element(scan)
}

pub fn ruby(scan: &mut Scan) -> bool {
    let rest = scan.rest();
    match scan.peek(0) {
        b'=' if scan.at == 0 && rest.starts_with("=begin") => scan.open_fenced(6, Role::Comment, "=end"),
        b':' if scan.previous() != b':' && scan.peek(1).is_ascii_alphabetic() => {
            scan.value(1 + scan.grammar.word_length(&rest[1..]), Role::Number)
        }
        b'$' if b"'\"#/".contains(&scan.peek(1)) => scan.value(2, Role::Type),
        b'<' if rest.starts_with("<<~") || rest.starts_with("<<-") => shell::heredoc(scan, 3),
        b'<' if rest.starts_with("<<") && scan.peek(2).is_ascii_uppercase() => shell::heredoc(scan, 2),
        b'%' if b"wWiIqQr".contains(&scan.peek(1)) => {
            let pair = ["()", "[]", "{}"].into_iter().find(|pair| pair.as_bytes()[0] == scan.peek(2));
            pair.is_some_and(|pair| scan.open_fenced(3, Role::String, &pair[1..]))
        }
        _ => regex(scan),
    }
}

pub fn php(scan: &mut Scan) -> bool {
    let rest = scan.rest();
    match ["<?php", "<?=", "?>", "#["].into_iter().find(|mark| rest.starts_with(mark)) {
        Some(mark) => scan.take(mark.len(), Role::Muted),
        None => rest.starts_with("<<<") && shell::heredoc(scan, 3),
    }
}

/// Long brackets, `[==[ … ]==]`, which are comments after `--`.
pub fn lua(scan: &mut Scan) -> bool {
    let (dashes, role) = if scan.rest().starts_with("--") { (2, Role::Comment) } else { (0, Role::String) };
    let Some(after) = scan.rest()[dashes..].strip_prefix('[') else { return false };
    let level = &after[..span(after, |byte| byte == b'=')];
    after[level.len()..].starts_with('[') && scan.open_fenced(dashes + level.len() + 2, role, &format!("]{level}]"))
}
