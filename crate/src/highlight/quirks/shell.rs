//! Languages made of commands, where a word's place says what it is.

use crate::highlight::language::is_name_byte;
use crate::highlight::lexer::opener;
use crate::highlight::scan::{Scan, blank, span};
use crate::text::Role;

/// Takes an operator of `length` bytes and the word after it, which ends the text that starts on the next line.
pub fn heredoc(scan: &mut Scan, length: usize) -> bool {
    let rest = scan.rest();
    let start = length + span(&rest[length..], |byte| blank(byte) || b"-'\"\\".contains(&byte));
    let word = &rest[start..start + span(&rest[start..], |byte| is_name_byte(byte) || byte == b'-')];
    if !word.starts_with(|c: char| c.is_alphabetic() || c == '_') {
        return scan.take(length, Role::Text);
    }
    scan.state.heredocs.push_back(word.into());
    let end = start + word.len();
    scan.value(end + usize::from(b"'\"".contains(&scan.peek(end))), Role::String)
}

pub fn shell(scan: &mut Scan) -> bool {
    let rest = scan.rest();
    if opener(scan) {
        return true;
    }
    match (scan.peek(0), scan.peek(1)) {
        (b'\\', _) => scan.take(2, Role::Text),
        (b'$', b'(') => scan.open_hole(2),
        (b'$', b'#' | b'?' | b'@' | b'*' | b'$' | b'!') => scan.value(2, Role::Type),
        (b'$', next) if is_name_byte(next) => scan.value(1 + span(&rest[1..], is_name_byte), Role::Type),
        (b'$', _) => scan.take(1, Role::Muted),
        (b'<', b'<') if scan.peek(2) == b'<' => scan.take(3, Role::Text),
        (b'<', b'<') => heredoc(scan, 2),
        (b'<' | b'>', b'&') | (b'&', b'>') => scan.value(2, Role::Text),
        (b'<' | b'>' | b'}', _) => scan.value(1, Role::Text),
        (first @ (b'|' | b'&' | b';' | b'(' | b')' | b'`' | b'{' | b'!'), next) => {
            scan.state.after_value &= first == b'!' || first == b'{' && !blank(next) && next != 0;
            scan.take(1, Role::Text)
        }
        _ => command_word(scan),
    }
}

fn command_word(scan: &mut Scan) -> bool {
    let rest = scan.rest();
    let word = &rest[..span(rest, |byte| !blank(byte) && !b"|&;()<>`$'\"\\".contains(&byte))];
    let name = span(word, is_name_byte);
    if scan.state.after_value || !b" \t|&;()`".contains(&scan.previous()) {
        let loop_keyword = word == "in" && ["for ", "case "].iter().any(|start| recent(scan).contains(start));
        scan.take(word.len(), if loop_keyword { Role::Keyword } else { Role::Text })
    } else if name > 0 && word[name..].starts_with('=') {
        scan.take(name, Role::Type) && scan.take(word.len() - name, Role::Text)
    } else if scan.grammar.role_of(word).is_some() {
        scan.state.after_value = matches!(word, "for" | "case" | "select");
        scan.take(word.len(), Role::Keyword)
    } else {
        scan.value(word.len(), Role::Function)
    }
}

/// The few words before the cursor.
fn recent<'a>(scan: &Scan<'a>) -> &'a str {
    &scan.text[scan.text.ceil_char_boundary(scan.at.saturating_sub(32))..scan.at]
}

pub fn powershell(scan: &mut Scan) -> bool {
    let word = || &scan.rest()[..scan.grammar.word_length(scan.rest())];
    match scan.peek(0) {
        b'`' => scan.take(2, Role::Text),
        b'-' if scan.peek(1).is_ascii_alphabetic() => scan.take(word().len(), Role::Text),
        b'A'..=b'Z' if word().contains('-') => scan.value(word().len(), Role::Function),
        _ => false,
    }
}

pub fn dockerfile(scan: &mut Scan) -> bool {
    let word = &scan.rest()[..span(scan.ahead(), |byte| byte.is_ascii_alphabetic())];
    if (scan.at == 0 || word == "AS") && scan.grammar.role_of(word).is_some() {
        scan.state.after_value = !word.eq_ignore_ascii_case("run");
        return scan.take(word.len(), Role::Keyword);
    }
    shell(scan)
}

pub fn makefile(scan: &mut Scan) -> bool {
    let rest = scan.rest();
    if scan.at == 0 && scan.peek(0) != b'#' {
        let directive = scan.grammar.role_of(&rest[..span(rest, |byte| !blank(byte))]).is_some();
        if let Some(end) = rest.find([':', '=']).filter(|_| !directive) {
            let assigns = rest[end..].trim_start_matches(':').starts_with('=');
            let name = rest[..end].trim_end_matches([' ', '+', '?']);
            return scan.value(name.len(), if assigns { Role::Type } else { Role::Function })
                && scan.take(end + 1 - name.len(), Role::Text);
        }
    }
    if scan.peek(0) == b'$' && b"<^".contains(&scan.peek(1)) { scan.value(2, Role::Type) } else { shell(scan) }
}
