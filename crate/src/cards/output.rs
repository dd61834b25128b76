//! Text that was written for a terminal, reduced to what a terminal would have left on each line.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;
use vte::{Params, Parser, Perform};

use super::body::clip;
use crate::text::{Attrs, Line, Role, Style};

const TAB_STOP: usize = 8;
/// The cursor jumps no further right than this, so a few bytes cannot cost a long line.
const RIGHT_MARGIN: usize = 256;
/// How far back from the end of the output to look for lines that show nothing.
const TRAILER_BYTES: usize = 256;
const COLOURS: [Role; 8] =
    [Role::Text, Role::Error, Role::Success, Role::Warning, Role::Function, Role::Keyword, Role::Accent, Role::Text];

/// Without blank lines at either end, counting last lines that only reset the terminal.
pub fn trimmed(text: &str) -> &str {
    let blank = text.len() - text.trim_start().len();
    let mut text = text[text[..blank].rfind('\n').map_or(0, |at| at + 1)..].trim_end();
    let start = text.ceil_char_boundary(text.len().saturating_sub(TRAILER_BYTES));
    while let Some((_, last)) = text.get(start..).and_then(|trailer| trailer.rsplit_once('\n')) {
        if !line(last, &mut Style::default(), Role::Text).text().trim().is_empty() {
            break;
        }
        text = &text[..text.len() - last.len() - 1];
    }
    text
}

/// At most `bytes` of a line, and whether it goes on. Of a line that redraws itself, these are the last redraws.
pub fn window(line: &str, bytes: usize) -> (&str, bool) {
    let line = line.trim_end_matches('\r');
    let (early, late) = line.as_bytes().split_at(line.len().saturating_sub(bytes));
    let late_return = memchr::memchr(b'\r', late).filter(|_| !early.is_empty()).map(|at| early.len() + at);
    clip(&line[late_return.or_else(|| memchr::memrchr(b'\r', early)).unwrap_or(0)..], bytes)
}

/// One line. The pen carries colour to the next; no sequence does, so none can swallow later lines.
pub fn line(text: &str, pen: &mut Style, plain: Role) -> Line {
    let shown = |style: Style| if style.role == Role::Text { plain.with(style.attrs) } else { style };
    if !text.contains(char::is_control) {
        return Line::styled(text, shown(*pen));
    }
    let mut row = Row { printed: String::new(), cells: Vec::new(), cursor: 0, pen };
    let (before, after) = around_unterminated(text);
    for part in [before, after] {
        Parser::new().advance(&mut row, part.as_bytes());
    }
    let mut line = Line::new();
    for run in row.cells.chunk_by(|left, right| left.style == right.style) {
        let text: String = run.iter().map(|cell| cell.text.clone().map_or(" ", |text| &row.printed[text])).collect();
        line.push(text, shown(run[0].style));
    }
    line.slice(0..line.text().trim_end_matches(' ').len())
}

/// The text either side of the opener of a control string that never ends.
fn around_unterminated(text: &str) -> (&str, &str) {
    let split = text.rsplit_once('\x1b').and_then(|(before, sequence)| {
        let payload = sequence.strip_prefix([']', 'P', 'X', '^', '_'])?;
        (!sequence.starts_with(']') || !payload.contains('\x07')).then_some((before, payload))
    });
    split.unwrap_or((text, ""))
}

#[derive(Clone, Default)]
struct Cell {
    /// A range of what was printed: `None` for a blank, and empty for the right half of a wide character.
    text: Option<Range<usize>>,
    style: Style,
}

impl Cell {
    fn is_right_half(&self) -> bool {
        self.text.as_ref().is_some_and(Range::is_empty)
    }
}

struct Row<'a> {
    printed: String,
    cells: Vec<Cell>,
    cursor: usize,
    pen: &'a mut Style,
}

impl Row<'_> {
    /// Blanks the cells, and the other half of any wide character at their ends.
    fn erase(&mut self, Range { start, end }: Range<usize>) {
        let splits = |at: usize| usize::from(self.cells.get(at).is_some_and(Cell::is_right_half));
        let (start, end) = (start - splits(start), end + splits(end));
        self.cells.iter_mut().take(end).skip(start).for_each(|cell| *cell = Cell::default());
    }

    fn select(&mut self, params: &Params) {
        let mut params = params.iter();
        while let Some(param) = params.next() {
            match param {
                [0] => *self.pen = Style::default(),
                [1] => self.pen.attrs.insert(Attrs::BOLD),
                [22] => self.pen.attrs.remove(Attrs::BOLD),
                [colour @ (30..=37 | 90..=97)] => self.pen.role = COLOURS[usize::from(colour % 10)],
                [39] | [38, _, ..] => self.pen.role = Role::Text,
                // The parameters after these are an index or three channels, not further styles.
                [layer @ (38 | 48 | 58)] => {
                    let channels = params.next() == Some(&[2]);
                    params.nth(if channels { 2 } else { 0 });
                    self.pen.role = if *layer == 38 { Role::Text } else { self.pen.role };
                }
                _ => {}
            }
        }
    }
}

impl Perform for Row<'_> {
    fn print(&mut self, c: char) {
        let Some(width) = c.width() else { return };
        let start = self.printed.len();
        self.printed.push(c);
        let end = self.printed.len();
        if width == 0 {
            let recent = self.cells.iter_mut().take(self.cursor).rev().take(2);
            recent
                .filter_map(|cell| cell.text.as_mut())
                .filter(|text| text.end == start)
                .for_each(|text| text.end = end);
            return;
        }
        let cells = self.cursor..self.cursor + width.min(2);
        self.erase(cells.clone());
        self.cells.resize(self.cells.len().max(cells.end), Cell::default());
        self.cells[cells.clone()].fill(Cell { text: Some(0..0), style: *self.pen });
        self.cells[cells.start].text = Some(start..end);
        self.cursor = cells.end;
    }

    fn execute(&mut self, byte: u8) {
        self.cursor = match byte {
            b'\r' => 0,
            b'\x08' => self.cursor.saturating_sub(1),
            b'\t' => (self.cursor / TAB_STOP + 1) * TAB_STOP,
            _ => self.cursor,
        };
    }

    fn csi_dispatch(&mut self, params: &Params, intermediates: &[u8], _overflowed: bool, action: char) {
        let first = usize::from(params.iter().next().map_or(0, |param| param[0]));
        match (action, first) {
            _ if !intermediates.is_empty() => {}
            ('m', _) => self.select(params),
            ('G', _) => self.cursor = first.saturating_sub(1).min(RIGHT_MARGIN),
            ('C', _) => self.cursor = (self.cursor + first.max(1)).min(RIGHT_MARGIN.max(self.cursor + 1)),
            ('D', _) => self.cursor = self.cursor.saturating_sub(first.max(1)),
            ('K', 0) => {
                self.erase(self.cursor..self.cursor);
                self.cells.truncate(self.cursor);
            }
            ('K', 1) if self.cursor < RIGHT_MARGIN => self.erase(0..self.cursor + 1),
            ('K', _) => {
                self.cells.clear();
                self.cursor = self.cursor.min(RIGHT_MARGIN);
            }
            _ => {}
        }
    }
}
