//! Data and document formats: keys, sections, plain scalars and whole-line marks.

use crate::highlight::language::is_name_byte;
use crate::highlight::lexer::{number_length, opener};
use crate::highlight::scan::{Frame, Hole, Scan, blank, closing, span};
use crate::text::Role;

const KEY: Role = Role::Function;

pub fn json(scan: &mut Scan) -> bool {
    let end = (scan.peek(0) == b'"').then(|| closing(scan.ahead(), b'"')).flatten();
    end.is_some_and(|end| scan.rest()[end + 1..].trim_start().starts_with(':') && scan.take(end + 1, KEY))
}

pub fn yaml(scan: &mut Scan) -> bool {
    let rest = scan.rest();
    let alone = |offset| blank(scan.peek(offset)) || scan.peek(offset) == 0;
    let in_flow = matches!(scan.state.frames.last(), Some(Frame::Hole(_)));
    match scan.peek(0) {
        b'-' if scan.at == 0 && rest.starts_with("---") => scan.take(3, Role::Muted),
        b'-' | b':' | b'?' if alone(1) => scan.take(1, Role::Text),
        b'[' | b'{' if !in_flow => {
            let brackets = if scan.peek(0) == b'[' { *b"[]" } else { *b"{}" };
            scan.open(1, Role::Keyword, Frame::Hole(Hole { brackets, depth: 0, multiline: true }))
        }
        b'[' | b']' | b'{' | b'}' | b',' => scan.take(1, Role::Text),
        b'&' | b'*' | b'!' => scan.take(span(rest, |byte| !blank(byte) && !b",]}".contains(&byte)), Role::Type),
        b'|' | b'>' if !in_flow && alone(1 + span(&rest[1..], |byte| b"+-123456789".contains(&byte))) => {
            // After `- key:` the key's column counts, not the dash's.
            let column = span(scan.text, |byte| blank(byte) || byte == b'-');
            let parent = if column < scan.at { column } else { scan.indent };
            scan.take(span(rest, |byte| !blank(byte)), Role::Keyword);
            scan.take_rest(Role::Comment) && scan.open(0, Role::Comment, Frame::Indented(parent))
        }
        _ if json(scan) || opener(scan) => true,
        _ => {
            let ends = |at: &usize| match scan.peek(*at) {
                b':' => blank(scan.peek(at + 1)) || at + 1 == rest.len(),
                b'#' => blank(scan.peek(at - 1)),
                byte => in_flow && b",[]{}".contains(&byte),
            };
            let end = (1..rest.len()).find(ends).unwrap_or(rest.len());
            if scan.peek(end) == b':' { scan.take(end, KEY) } else { scalar(scan, end) }
        }
    }
}

/// Takes an unquoted value, in which quotes mean nothing.
fn scalar(scan: &mut Scan, length: usize) -> bool {
    let text = scan.rest()[..length].trim_ascii_end();
    let digits = text.strip_prefix('-').unwrap_or(text);
    let number = digits.starts_with(|c: char| c.is_ascii_digit()) && number_length(digits) == digits.len();
    let role = if number { Role::Number } else { scan.grammar.role_of(text).unwrap_or(Role::Text) };
    scan.take(text.len(), role)
}

pub fn toml(scan: &mut Scan) -> bool {
    let rest = scan.rest();
    if scan.at == 0 && scan.peek(0) == b'[' {
        let header = rest.split(" #").next().unwrap_or(rest);
        return scan.take(header.rfind(']').map_or(1, |end| end + 1), Role::Type);
    }
    if scan.peek(0) == b'\'' && is_name_byte(scan.previous()) {
        return scan.take(1, Role::Text);
    }
    let ahead = scan.ahead();
    let key = span(ahead, |byte| is_name_byte(byte) || b"-.".contains(&byte));
    key > 0 && ahead[key..].trim_start().starts_with('=') && scan.take(key, KEY)
}

pub fn css(scan: &mut Scan) -> bool {
    let (rest, first) = (scan.rest(), scan.peek(0));
    if rest.starts_with("url(") && !b"'\"".contains(&scan.peek(4)) {
        return scan.take(3, Role::Function) && scan.open_fenced(1, Role::String, ")");
    }
    let prefix = usize::from(b".#@!".contains(&first));
    let length = prefix + scan.grammar.word_length(&rest[prefix..scan.ahead().len()]);
    let number = first.is_ascii_digit() || b"-.".contains(&first) && scan.peek(1).is_ascii_digit();
    if number || length == 0 {
        return false;
    }
    let in_selector =
        scan.ahead().bytes().find(|byte| b"{;}".contains(byte)).map_or(scan.indent == 0, |end| end == b'{');
    let role = match (first, scan.peek(length)) {
        (b'@' | b'!', _) => Role::Keyword,
        (_, b'(') => Role::Function,
        _ if in_selector => Role::Type,
        (b'#', _) => Role::Number,
        (_, b':') => KEY,
        _ => Role::Text,
    };
    scan.take(length, role)
}

pub fn diff(scan: &mut Scan) -> bool {
    let header = ["+++ ", "--- ", "diff ", "index "].iter().any(|start| scan.text.starts_with(start));
    scan.take_rest(match scan.text.as_bytes()[0] {
        _ if header => Role::Muted,
        b'+' => Role::Added,
        b'-' => Role::Removed,
        b'@' => Role::Accent,
        _ => Role::Text,
    })
}

pub fn markdown(scan: &mut Scan) -> bool {
    let rest = scan.rest();
    match scan.peek(0) {
        b'#' if scan.at == 0 && rest.trim_start_matches('#').starts_with(' ') => scan.take_rest(Role::Heading),
        b'`' if scan.at_first_token() && rest.starts_with("```") => {
            let fence = &rest[..span(rest, |byte| byte == b'`')];
            scan.open_fenced(fence.len(), Role::Code, fence)
        }
        _ => opener(scan) || scan.take(span(rest, |byte| !b"`<".contains(&byte)).max(1), Role::Text),
    }
}
