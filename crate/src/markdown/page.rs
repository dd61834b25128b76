//! Places rows: the quote bars and list markers before them, and the gaps between blocks.

use super::syntax::{Container, Opened};
use crate::text::{Line, Role, wrap};

/// Margins are given up when they would leave text fewer columns than this.
const MIN_ROOM: usize = 6;
const BULLETS: [&str; 2] = ["• ", "◦ "];

/// Where rows go during one call.
pub struct Out<'a> {
    pub columns: usize,
    rows: &'a mut Vec<Line>,
}

impl<'a> Out<'a> {
    pub fn new(columns: usize, rows: &'a mut Vec<Line>) -> Self {
        Self { columns: columns.max(1), rows }
    }

    /// Only a character that is wider than the whole row is ever cut.
    fn push(&mut self, row: Line) {
        self.rows.push(row.truncated(self.columns));
    }
}

#[derive(Clone, Debug)]
struct Level {
    container: Container,
    marker: Line,
    width: usize,
    drawn: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    levels: Vec<Level>,
    started: bool,
    /// Written only when another row follows, so that none leads or trails.
    gap_due: bool,
}

impl Page {
    pub fn containers(&self) -> impl ExactSizeIterator<Item = Container> {
        self.levels.iter().map(|level| level.container)
    }

    pub fn depth(&self) -> usize {
        self.levels.len()
    }

    pub fn gap(&mut self) {
        self.gap_due = true;
    }

    /// Moves to the containers of a new block. Blocks stand apart, except within a list, which is spaced as written.
    pub fn enter(&mut self, kept: usize, opened: &[Opened]) {
        let is_item = |container| container != Container::Quote;
        let next_item = opened.first().is_some_and(|first| is_item(first.container));
        if !self.containers().take(kept + usize::from(next_item)).any(is_item) {
            self.gap();
        }
        self.levels.truncate(kept);
        for opened in opened {
            let marker = self.marker(opened);
            self.levels.push(Level { container: opened.container, width: marker.width(), marker, drawn: false });
        }
    }

    fn marker(&self, &Opened { container, number, checkbox }: &Opened) -> Line {
        if container == Container::Quote {
            return Line::styled("│ ", Role::Border);
        }
        if number.is_empty() && checkbox.is_empty() {
            let lists = self.containers().filter(|&outer| outer != Container::Quote).count();
            return Line::styled(BULLETS[lists % BULLETS.len()], Role::Accent);
        }
        let parts = [(number, Role::Accent), (checkbox, if checkbox == "[ ]" { Role::Muted } else { Role::Success })];
        let shown = parts.into_iter().filter(|(text, _)| !text.is_empty());
        shown.fold(Line::new(), |marker, (text, role)| marker.with(text, role).with(" ", role))
    }

    /// The columns left for text.
    pub fn room(&self, out: &Out) -> usize {
        let margin: usize = self.levels.iter().map(|level| level.width).sum();
        out.columns.checked_sub(margin).filter(|&room| room >= MIN_ROOM).unwrap_or(out.columns)
    }

    /// Adds a row of at most [`Page::room`] columns.
    pub fn row(&mut self, text: Line, out: &mut Out) {
        if self.room(out) == out.columns {
            self.leave_margin(out);
            out.push(text);
        } else {
            self.start_row(out);
            out.push(self.take_margin().then(&text));
        }
    }

    /// Adds a line with no margin and at any width.
    pub fn verbatim(&mut self, line: Line, out: &mut Out) {
        self.leave_margin(out);
        out.rows.push(line);
    }

    /// Gives list markers that no text has carried a row of their own.
    pub fn show_markers(&mut self, out: &mut Out) {
        if self.levels.iter().any(|level| !level.drawn && level.container != Container::Quote) {
            self.start_row(out);
            let rows = wrap(&trim_end(self.take_margin()), out.columns);
            rows.into_iter().filter(|row| !row.is_empty()).for_each(|row| out.push(row));
        }
    }

    fn leave_margin(&mut self, out: &mut Out) {
        self.show_markers(out);
        self.start_row(out);
        self.levels.iter_mut().for_each(|level| level.drawn = true);
    }

    fn start_row(&mut self, out: &mut Out) {
        if std::mem::take(&mut self.gap_due) && self.started {
            let continuing = if self.room(out) == out.columns { 0 } else { self.depth() };
            out.push(trim_end(margin(self.levels[..continuing].iter().take_while(|level| level.drawn))));
        }
        self.started = true;
    }

    fn take_margin(&mut self) -> Line {
        let margin = margin(self.levels.iter());
        self.levels.iter_mut().for_each(|level| level.drawn = true);
        margin
    }
}

fn margin<'a>(levels: impl Iterator<Item = &'a Level>) -> Line {
    levels.fold(Line::new(), |margin, level| match level.container {
        Container::Item { .. } if level.drawn => margin.with(" ".repeat(level.width), Role::Text),
        _ => margin.then(&level.marker),
    })
}

pub fn trim_end(line: Line) -> Line {
    let end = line.text().trim_end_matches(' ').len();
    if end == line.text().len() { line } else { line.slice(0..end) }
}
