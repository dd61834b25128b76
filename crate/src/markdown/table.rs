//! Tables: a grid whose cells wrap, or one record under another when the grid cannot fit.

use std::rc::Rc;

use pulldown_cmark::Alignment;

use super::inline;
use super::page::{Out, Page};
use crate::order::Order;
use crate::text::{Line, Role, Style, wrap};

/// Cells are stacked rather than wrapped into fewer columns than this.
const MIN_WRAPPED_WIDTH: usize = 10;

type Row = Rc<[Line]>;

#[derive(Clone, Debug)]
pub struct Table {
    header: Row,
    body: Vec<Row>,
    alignments: Vec<Alignment>,
    /// The widest cell of each column.
    widths: Vec<usize>,
}

/// The alignments that a row like `|:--|--:|` sets.
pub fn alignments(line: &str) -> Option<Vec<Alignment>> {
    if !line.contains('|') || !line.contains('-') {
        return None;
    }
    let alignment = |cell: &str| {
        let dashes = cell.trim_matches(':');
        let alignment = match (cell.starts_with(':'), cell.ends_with(':')) {
            (true, true) => Alignment::Center,
            (false, true) => Alignment::Right,
            _ => Alignment::Left,
        };
        (!dashes.is_empty() && dashes.bytes().all(|byte| byte == b'-')).then_some(alignment)
    };
    cells(line, Pipes::All).into_iter().map(alignment).collect()
}

pub fn may_be_row(text: &str) -> bool {
    text.starts_with('|') || cells(text, Pipes::OutsideCode).len() > 1
}

#[derive(Clone, Copy, PartialEq)]
enum Pipes {
    All,
    OutsideCode,
}

fn cells(line: &str, pipes: Pipes) -> Vec<&str> {
    let line = line.trim();
    let (mut escaped, mut in_code) = (false, false);
    let separates = |c| {
        let after_backslash = std::mem::replace(&mut escaped, c == '\\');
        in_code ^= c == '`' && pipes == Pipes::OutsideCode;
        c == '|' && !after_backslash && !in_code
    };
    line.strip_prefix('|').unwrap_or(line).split_terminator(separates).map(str::trim).collect()
}

impl Table {
    pub fn new(header: &str, alignments: Vec<Alignment>) -> Self {
        let widths = vec![1; alignments.len()];
        let mut table = Self { header: Row::default(), body: Vec::new(), alignments, widths };
        table.header = table.measure(header, Role::Text.bold());
        table
    }

    pub fn push(&mut self, line: &str) {
        let row = self.measure(line, Role::Text.into());
        self.body.push(row);
    }

    /// A copy with the same columns and only the end of the body.
    pub fn last_rows(&self, count: usize) -> Self {
        Self {
            header: self.header.clone(),
            body: self.body[self.body.len().saturating_sub(count)..].to_vec(),
            alignments: self.alignments.clone(),
            widths: self.widths.clone(),
        }
    }

    pub fn finish(self, page: &mut Page, out: &mut Out) {
        let room = page.room(out);
        let mut draw = |row| page.row(row, out);
        match self.fitted_widths(room) {
            Some(widths) => self.grid(&widths, &mut draw),
            None => self.stack(room, &mut draw),
        }
    }

    fn measure(&mut self, line: &str, style: Style) -> Row {
        let mut sources = cells(line, Pipes::All);
        // Models seldom escape a pipe inside a code span.
        if sources.len() > self.alignments.len() {
            sources = cells(line, Pipes::OutsideCode);
        }
        let cell = |source: &&str| {
            let lines = inline::lines(&source.replace("\\|", "|"), style);
            lines.into_iter().reduce(|cell, line| cell.with(" ", style).then(&line)).unwrap_or_default()
        };
        let row: Row = sources.iter().map(cell).collect();
        self.widths.resize(self.widths.len().max(row.len()), 1);
        self.widths.iter_mut().zip(&*row).for_each(|(width, cell)| *width = cell.width().max(*width));
        row
    }

    /// Narrow columns keep their width, and the others share what is left.
    fn fitted_widths(&self, room: usize) -> Option<Vec<usize>> {
        let mut left = room.checked_sub(3 * self.widths.len() + 1)?;
        let mut widths = self.widths.clone();
        let mut narrowest_first: Vec<&mut usize> = widths.iter_mut().collect();
        narrowest_first.order_by(Ord::cmp);
        for (placed, width) in narrowest_first.into_iter().enumerate() {
            let share = left / (self.widths.len() - placed);
            if share < MIN_WRAPPED_WIDTH.min(*width) {
                return None;
            }
            *width = share.min(*width);
            left -= *width;
        }
        Some(widths)
    }

    fn grid(&self, widths: &[usize], draw: &mut impl FnMut(Line)) {
        let border = |left: &str, middle: &str, right: &str| {
            let spans: Vec<String> = widths.iter().map(|width| "─".repeat(width + 2)).collect();
            Line::styled([left, &spans.join(middle), right].concat(), Role::Border)
        };
        let divider = border("├", "┼", "┤");
        let some_cell_wraps = widths != self.widths;
        draw(border("┌", "┬", "┐"));
        self.grid_row(&self.header, widths, draw);
        for (index, row) in self.body.iter().enumerate() {
            if index == 0 || some_cell_wraps {
                draw(divider.clone());
            }
            self.grid_row(row, widths, draw);
        }
        draw(border("└", "┴", "┘"));
    }

    fn grid_row(&self, row: &[Line], widths: &[usize], draw: &mut impl FnMut(Line)) {
        let cells: Vec<Vec<Line>> = row.iter().zip(widths).map(|(cell, &width)| wrap(cell, width)).collect();
        let (empty, blanks) = (Line::new(), " ".repeat(widths.iter().sum::<usize>() + 1));
        for index in 0..cells.iter().map(Vec::len).max().unwrap_or(1) {
            let mut line = Line::styled("│", Role::Border);
            for (column, width) in widths.iter().enumerate() {
                let text = cells.get(column).and_then(|rows| rows.get(index)).unwrap_or(&empty);
                let spare = width.saturating_sub(text.width());
                let before = match self.alignments.get(column) {
                    Some(Alignment::Right) => spare,
                    Some(Alignment::Center) => spare / 2,
                    _ => 0,
                };
                line = line.with(&blanks[..=before], Role::Text).then(text);
                line = line.with(&blanks[..=spare - before], Role::Text).with("│", Role::Border);
            }
            draw(line);
        }
    }

    fn stack(&self, room: usize, draw: &mut impl FnMut(Line)) {
        let (empty, no_cells) = (Line::new(), [Row::default()]);
        let records = if self.body.is_empty() { &no_cells[..] } else { &self.body };
        for (index, record) in records.iter().enumerate() {
            if index > 0 {
                draw(Line::styled("─".repeat(room.min(MIN_WRAPPED_WIDTH)), Role::Border));
            }
            // The first record names every column, so that the header of an empty one is seen too.
            for column in 0..record.len().max(if index == 0 { self.header.len() } else { 0 }) {
                let [label, value] = [&self.header, record].map(|row| row.get(column).unwrap_or(&empty));
                let separator = if label.is_empty() || value.is_empty() { "" } else { ": " };
                if index == 0 || !value.is_empty() {
                    let field = label.clone().with(separator, Role::Muted).then(value);
                    wrap(&field, room).into_iter().filter(|row| !row.is_empty()).for_each(&mut *draw);
                }
            }
        }
    }
}
