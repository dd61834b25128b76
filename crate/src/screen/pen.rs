//! Writes styled spans, changing only the attributes that differ.

use std::fmt::Write;

use super::{Color, Ink, Palette};
use crate::text::{Attrs, Span};

const ATTRIBUTE_CODES: [(Attrs, &str); 5] = [
    (Attrs::BOLD, "1;"),
    (Attrs::ITALIC, "3;"),
    (Attrs::UNDERLINE, "4;"),
    (Attrs::REVERSE, "7;"),
    (Attrs::STRIKE, "9;"),
];

#[derive(Clone, Copy, Default, PartialEq)]
struct Look {
    ink: Ink,
    attrs: Attrs,
}

/// Leaves the terminal with no style and no open link.
pub fn write_spans<'a>(out: &mut String, palette: &Palette, spans: impl Iterator<Item = Span<'a>>) {
    let mut look = Look::default();
    for span in spans {
        let mut next = Look { ink: palette.ink(span.style.role), attrs: span.style.attrs };
        // Some terminals dim reversed text into its own background.
        next.ink.dim &= !next.attrs.contains(Attrs::REVERSE);
        change(out, std::mem::replace(&mut look, next), next);
        match span.link {
            Some(url) => out.extend(["\x1b]8;;", url, "\x1b\\", span.text, "\x1b]8;;\x1b\\"]),
            None => out.push_str(span.text),
        }
    }
    change(out, look, Look::default());
}

fn change(out: &mut String, mut from: Look, to: Look) {
    if from == to {
        return;
    }
    out.push_str("\x1b[");
    if to != Look::default() {
        if !to.attrs.contains(from.attrs) || from.ink.dim && !to.ink.dim {
            out.push_str("0;");
            from = Look::default();
        }
        let added = to.attrs - from.attrs;
        out.extend(ATTRIBUTE_CODES.iter().filter(|(attr, _)| added.contains(*attr)).map(|(_, code)| *code));
        if to.ink.dim && !from.ink.dim {
            out.push_str("2;");
        }
        let _ = match to.ink.color {
            same if same == from.ink.color => Ok(()),
            Color::Default => write!(out, "39;"),
            Color::Indexed(index @ 0..8) => write!(out, "3{index};"),
            Color::Indexed(index @ 8..16) => write!(out, "9{};", index - 8),
            Color::Indexed(index) => write!(out, "38;5;{index};"),
            Color::Rgb(red, green, blue) => write!(out, "38;2;{red};{green};{blue};"),
        };
        out.pop();
    }
    out.push('m');
}
