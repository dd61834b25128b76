//! The lexer that every language shares: comments, strings, numbers and words.

use super::language::{Region, Traits, is_name_byte};
use super::quirks::markup;
use super::scan::{Frame, Hole, Scan, blank, span};
use crate::text::{Line, Role};

pub fn line(mut scan: Scan) -> Line {
    heredoc_body(&mut scan);
    while scan.at < scan.text.len() {
        step(&mut scan);
    }
    if !scan.text.ends_with('\\') {
        let ends_here = |frame: &mut Frame| {
            matches!(frame, Frame::Region(Region { multiline: false, .. }) | Frame::Hole(Hole { multiline: false, .. }))
        };
        while scan.state.frames.pop_if(ends_here).is_some() {}
        scan.state.after_value &= !scan.grammar.has(Traits::COMMANDS);
    }
    scan.finish()
}

fn heredoc_body(scan: &mut Scan) {
    let Some(word) = scan.state.heredocs.front() else { return };
    let after = scan.text[scan.indent..].strip_prefix(&**word);
    // PHP carries on with the statement after the word.
    let after = after.filter(|after| after.trim_end().is_empty() || after.starts_with([';', ',', ')']));
    if after.is_some() {
        scan.state.heredocs.pop_front();
    }
    scan.take(scan.text.len() - after.map_or(0, str::len), Role::String);
}

/// Takes some text or closes a frame.
fn step(scan: &mut Scan) -> bool {
    let rest = scan.rest();
    match scan.state.frames.last_mut() {
        Some(&mut Frame::Region(region)) => inside(scan, region),
        // A search first reads the whole closer, which may be far longer than each line.
        Some(&mut Frame::Fenced(ref close, role)) if close.len() > rest.len() => scan.take_rest(role),
        Some(&mut Frame::Fenced(ref close, role)) => match rest.find(&**close).map(|at| at + close.len()) {
            Some(end) => scan.close(end, role),
            None => scan.take_rest(role),
        },
        Some(&mut Frame::Tag(tag)) => markup::inside_tag(scan, tag),
        Some(Frame::Children) => markup::children(scan),
        Some(Frame::Embedded(inner, close)) => {
            let end = rest.as_bytes().windows(close.len()).position(|text| text.eq_ignore_ascii_case(close.as_bytes()));
            let code = &rest[..end.unwrap_or(rest.len())];
            let styled = inner.line(code);
            scan.splice(code.len(), &styled);
            end.is_none() || scan.close(0, Role::Text)
        }
        Some(&mut Frame::Indented(parent)) if scan.indent > parent || scan.indent == scan.text.len() => {
            scan.take_rest(Role::String)
        }
        Some(Frame::Indented(_)) => scan.close(0, Role::Text),
        Some(Frame::Hole(hole)) => {
            match hole.brackets.iter().position(|&bracket| bracket == rest.as_bytes()[0]) {
                Some(0) => hole.depth += 1,
                Some(_) if hole.depth == 0 => return scan.close(1, Role::Keyword),
                Some(_) => hole.depth -= 1,
                None => {}
            }
            code(scan)
        }
        None => code(scan),
    }
}

fn inside(scan: &mut Scan, region: &'static Region) -> bool {
    let rest = scan.rest().as_bytes();
    let mut at = 0;
    while let Some(&byte) = rest.get(at) {
        let here = |mark: &str| mark.as_bytes()[0] == byte && rest[at..].starts_with(mark.as_bytes());
        if let Some(hole) = region.hole.filter(|hole| here(hole)) {
            // Where a lone brace opens a hole, a doubled one is literal.
            if hole != "{" || !here("{{") {
                return scan.take(at, region.role) && scan.open_hole(hole.len());
            }
            at += 1;
        } else if region.escape == Some(byte) {
            at += 1;
        } else if here(region.close) {
            return scan.close(at + region.close.len(), region.role);
        } else if region.nests && here(region.open) {
            return scan.open(at + region.open.len(), region.role, Frame::Region(region));
        }
        at += 1;
    }
    scan.take_rest(region.role)
}

fn code(scan: &mut Scan) -> bool {
    let (rest, first, language) = (scan.rest(), scan.peek(0), scan.grammar.language);
    if blank(first) {
        return scan.take(span(rest, blank), Role::Text);
    }
    if (language.quirk)(scan) || opener(scan) {
        true
    } else if first.is_ascii_digit() {
        scan.value(number_length(rest), Role::Number)
    } else if is_name_byte(first) {
        word(scan)
    } else if language.sigils.as_bytes().contains(&first) && is_name_byte(scan.peek(1)) {
        scan.value(1 + span(&rest[1..], is_name_byte), Role::Type)
    } else {
        scan.state.after_value = matches!(first, b')' | b']' | b'}');
        scan.take(1, Role::Text)
    }
}

/// Opens a region or takes a line comment, if one starts here.
pub fn opener(scan: &mut Scan) -> bool {
    let (rest, language) = (scan.rest(), scan.grammar.language);
    if !scan.grammar.may_open(scan.peek(0)) {
        return false;
    }
    if let Some(region) = language.regions.iter().find(|region| rest.starts_with(region.open)) {
        return scan.open(region.open.len(), region.role, Frame::Region(region));
    }
    let in_word = scan.grammar.has(Traits::SPACED_COMMENTS) && !blank(scan.previous()) && scan.previous() != b';';
    // As in `f"{n:#x}"`.
    let in_string = matches!(scan.state.frames.last(), Some(Frame::Hole(Hole { multiline: false, .. })));
    let comment = language.line_comments.iter().any(|mark| rest.starts_with(mark));
    comment && !in_word && !in_string && scan.take_rest(Role::Comment)
}

pub fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let continues = |at: usize| {
        let digit_follows = bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
        match bytes[at] {
            b'.' | b'\'' => digit_follows,
            b'+' | b'-' => digit_follows && matches!(bytes[at - 1], b'e' | b'E') && !text.starts_with("0x"),
            byte => byte.is_ascii_alphanumeric() || byte == b'_',
        }
    };
    (1..bytes.len()).find(|&at| !continues(at)).unwrap_or(bytes.len())
}

fn word(scan: &mut Scan) -> bool {
    let grammar = scan.grammar;
    let word = &scan.rest()[..grammar.word_length(scan.rest())];
    let member = scan.previous() == b'.' && !scan.text[..scan.at].ends_with("..") && word != "await";
    let capitalised = scan.peek(0).is_ascii_uppercase() && word.bytes().any(|byte| byte.is_ascii_lowercase());
    let role = match grammar.role_of(word) {
        Some(role) if !member => role,
        _ if grammar.has(Traits::CALLS) && scan.peek(word.len()) == b'(' => Role::Function,
        _ if grammar.has(Traits::CAPITALISED_TYPES) && capitalised => Role::Type,
        _ => Role::Text,
    };
    scan.state.after_value = role != Role::Keyword;
    scan.take(word.len(), role)
}
