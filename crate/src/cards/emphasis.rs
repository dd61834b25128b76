//! The changed lines of a diff, with the words that differ picked out.

use std::collections::VecDeque;
use std::ops::Range;

use imara_diff::{Algorithm, Diff, InternedInput};
use unicode_width::UnicodeWidthChar;

use super::body::{Entry, Kind, clip};
use super::layout::Item;
use super::render::expand_tabs;
use crate::text::{Attrs, Line, Role, clusters, width};

/// How many added lines are tried as the new form of a removed one.
const CANDIDATES: usize = 4;
/// Longer lines get one mark, between their common start and end.
const MAX_WORD_DIFF_BYTES: usize = 2000;
/// What is kept before the first mark of a line that is too long to read whole.
const LEAD_BYTES: usize = 40;

/// The byte ranges of a line that differ from its partner.
type Marks = Vec<Range<usize>>;

fn role(kind: &Kind) -> Role {
    if *kind == Kind::Removed { Role::Removed } else { Role::Added }
}

pub fn sign(kind: &Kind) -> Line {
    Line::styled(if *kind == Kind::Removed { "- " } else { "+ " }, role(kind))
}

/// Finds each removed line's new form among the added lines that follow its run.
#[derive(Default)]
pub struct Pairing {
    /// The first added line that is still free.
    next: usize,
    /// Added lines yet to be shown, by their place.
    paired: VecDeque<(usize, Marks)>,
}

impl Pairing {
    /// Takes changed lines in order, reading about `bytes` of each.
    pub fn item(&mut self, entries: &[Entry], at: usize, bytes: usize) -> Item {
        let marks = match entries[at].kind {
            Kind::Removed => self.pair(entries, at),
            _ => self.paired.pop_front_if(|(new, _)| *new == at).map(|(_, marks)| marks),
        };
        item(&entries[at], &marks.unwrap_or_default(), bytes)
    }

    fn pair(&mut self, entries: &[Entry], old: usize) -> Option<Marks> {
        if self.next <= old {
            self.next = old + entries[old..].iter().take_while(|entry| entry.kind == Kind::Removed).count();
        }
        let mut candidates =
            (self.next..entries.len()).take(CANDIDATES).take_while(|&at| entries[at].kind == Kind::Added);
        let (new, [before, after]) =
            candidates.find_map(|new| Some((new, compare(&entries[old].text, &entries[new].text)?)))?;
        self.paired.push_back((new, after));
        self.next = new + 1;
        Some(before)
    }
}

/// The marks of both lines, if they are alike enough for marks to help.
fn compare(old: &str, new: &str) -> Option<[Marks; 2]> {
    let marks =
        if old.len().max(new.len()) > MAX_WORD_DIFF_BYTES { middles(old, new) } else { changed_words(old, new) };
    let ink = |text: &str| text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count();
    let mostly_kept = |(text, marks): (&str, &Marks)| {
        marks.iter().map(|mark| ink(&text[mark.clone()])).sum::<usize>() * 2 <= ink(text)
    };
    let comparable = (ink(old) == 0) == (ink(new) == 0);
    (comparable && [old, new].into_iter().zip(&marks).any(mostly_kept)).then_some(marks)
}

fn middles(old: &str, new: &str) -> [Marks; 2] {
    let start = old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count());
    let common_end = old[start..].bytes().rev().zip(new[start..].bytes().rev()).take_while(|(a, b)| a == b).count();
    [old, new].map(|text| Marks::from_iter(Some(start..text.ceil_char_boundary(text.len() - common_end))))
}

fn changed_words(old: &str, new: &str) -> [Marks; 2] {
    let words = [words(old), words(new)];
    let mut input = InternedInput::default();
    input.update_before(words[0].iter().map(|word| &old[word.clone()]));
    input.update_after(words[1].iter().map(|word| &new[word.clone()]));
    let mut marks = [Marks::new(), Marks::new()];
    for hunk in Diff::compute(Algorithm::Myers, &input).hunks() {
        for (side, changed) in [hunk.before, hunk.after].into_iter().enumerate().filter(|(_, range)| !range.is_empty())
        {
            let mark = words[side][changed.start as usize].start..words[side][changed.end as usize - 1].end;
            match marks[side].last_mut() {
                Some(last) if &[old, new][side][last.end..mark.start] == " " => last.end = mark.end,
                _ => marks[side].push(mark),
            }
        }
    }
    marks
}

/// Runs of letters and digits. Every other character stands alone, as do those of scripts written without spaces.
fn words(text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    let mut open = false;
    for cluster in clusters(text) {
        let joins = cluster.text.starts_with(|c: char| c == '_' || c.is_alphanumeric() && c.width() == Some(1));
        let end = cluster.start + cluster.text.len();
        match words.last_mut() {
            Some(word) if open && joins => word.end = end,
            _ => words.push(cluster.start..end),
        }
        open = joins;
    }
    words
}

fn item(Entry { kind, text }: &Entry, marks: &Marks, bytes: usize) -> Item {
    let first = marks.first().map_or(0, |mark| mark.start);
    let skipped =
        if text.len() > bytes && first > bytes / 2 { text.floor_char_boundary(first - LEAD_BYTES) } else { 0 };
    let (shown, more) = clip(&text[skipped..], bytes);
    let (mut at, end) = (skipped, skipped + shown.len());
    let mut line = Line::styled(if skipped > 0 { "…" } else { "" }, Role::Muted);
    let (mut focus, mut column) = (None, 0);
    let mut push = |line: &mut Line, piece: &str, attrs| {
        let piece = expand_tabs(piece, column);
        column += width(&piece);
        line.push(piece, role(kind).with(attrs));
    };
    for mark in marks.iter().take_while(|mark| mark.start <= end) {
        push(&mut line, &text[at..mark.start], Attrs::empty());
        focus.get_or_insert(line.text().len());
        at = mark.end.min(end);
        push(&mut line, &visible(&text[mark.start..at]), Attrs::REVERSE);
    }
    push(&mut line, text[at..end].trim_end_matches('\r'), Attrs::empty());
    Item { focus: focus.unwrap_or(0), partial: more || skipped > 0, ..Item::new(sign(kind), line) }
}

/// A change of whitespace alone gets characters to show it.
fn visible(changed: &str) -> String {
    match changed.trim().is_empty() {
        true => changed.replace(|c| !matches!(c, '\t' | '\r'), "·").replace('\t', "→\t"),
        false => changed.to_owned(),
    }
}
