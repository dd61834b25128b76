//! The title of a call: a command, the tool's own words, or its name and arguments.

use std::rc::Rc;

use super::body::{clip, kept};
use super::layout::{Breaks, Budget, Item};
use super::{COMPACT, Drawn, arguments, questions, relative};
use crate::highlight::Highlighter;
use crate::protocol::tool::{CallView, ToolCall, ToolKind};
use crate::strings::cards as strings;
use crate::text::{Line, Role, Segment, fit, path};

#[derive(Clone, Copy, Debug)]
enum Form {
    Command {
        language: &'static str,
    },
    /// A verb or a name, then its object in this role.
    Phrase(Role),
}

#[derive(Clone, Debug)]
pub struct Title {
    pub text: String,
    form: Form,
    /// Where a command runs, when that is not the conversation's folder.
    folder: Option<String>,
    /// Shown only where there is room to spare.
    note: Option<String>,
    /// The one file that the call is about, as the title names it, and its address.
    file: Option<(String, Rc<str>)>,
}

/// The command that a call runs, if it runs one.
pub fn command(call: &ToolCall) -> Option<&str> {
    match call.view.as_ref()? {
        CallView::Terminal { command, .. } => Some(command),
        // A command in the background gets a generic view.
        CallView::Generic { title, kind: Some(ToolKind::Execute), .. } if is_shell(call) => Some(title),
        _ => None,
    }
}

fn is_shell(call: &ToolCall) -> bool {
    matches!(call.name.as_str(), "bash" | "pwsh")
}

pub fn language(call: &ToolCall) -> &'static str {
    if call.name == "pwsh" { "powershell" } else { "shell" }
}

impl Title {
    /// A result may bring a title of its own, which replaces any but a command.
    pub fn new(call: &ToolCall, replacement: Option<&str>, cwd: &str) -> Self {
        let (title, kind, note, folder) = match &call.view {
            Some(CallView::Generic { title, kind, text }) => (Some(title), *kind, text.as_ref(), None),
            Some(CallView::Terminal { description, cwd, .. }) => (None, None, description.as_ref(), cwd.as_ref()),
            Some(CallView::Diff { title, .. }) => (Some(title), None, None, None),
            None => (None, None, None, None),
        };
        let (text, form) = match (command(call), replacement.or(title.map(String::as_str))) {
            (Some(command), _) => (kept(command.trim()), Form::Command { language: language(call) }),
            (None, Some(title)) if !title.trim().is_empty() => {
                (phrase(title, kind, &call.name, cwd), Form::Phrase(Role::Text))
            }
            _ => {
                let object = questions::subject(call).unwrap_or_else(|| arguments::digest(&call.arguments));
                let text = format!("{} {object}", call.name);
                (kept(text.trim()), Form::Phrase(Role::Muted))
            }
        };
        let folder = folder.map(|folder| relative(folder, cwd)).filter(|&folder| folder != ".");
        let note = note.filter(|note| !note.contains('\n')).map(|note| kept(note));
        Self { text, form, folder: folder.map(|folder| strings::in_folder(&kept(folder))), note, file: None }
    }

    pub fn link_file(&mut self, path: &str, cwd: &str) {
        self.file = Some((relative(path, cwd).to_owned(), path::file_url(path, cwd)));
    }

    fn object(&self, text: &str, role: Role) -> Line {
        let named = self.file.as_ref().and_then(|(name, url)| Some((text.split_once(name)?, name, url)));
        let Some(((before, after), name, url)) = named else { return Line::styled(text, role) };
        let mut line = Line::styled(before, role);
        line.push_link(name, role, url);
        line.with(after, role)
    }

    /// Up to `count` styled lines, and whether they are less than the whole title.
    fn lines(&self, count: usize, bytes: usize) -> (Vec<Line>, bool) {
        let (text, more) = clip(&self.text, bytes);
        let mut source = text.lines();
        let lines = source.by_ref().take(count).enumerate();
        let lines = match self.form {
            Form::Command { language } => {
                let mut highlighter = Highlighter::for_language(language);
                let prompt = |index| Line::styled(if index == 0 { "$ " } else { "> " }, Role::Muted);
                lines.map(|(index, line)| prompt(index).then(&highlighter.line(line))).collect()
            }
            Form::Phrase(role) => {
                let styled = |(index, line): (usize, &str)| {
                    let (verb, object) =
                        line.split_at(if index == 0 { line.find(' ').unwrap_or(line.len()) } else { 0 });
                    Line::styled(verb, Role::Text.bold()).then(&self.object(object, role))
                };
                lines.map(styled).collect()
            }
        };
        (lines, more || source.next().is_some())
    }

    /// Exactly one row.
    pub fn row(&self, mark: Line, summary: &Line, columns: usize) -> Drawn {
        let (mut lines, more) = self.lines(1, COMPACT.bytes_a_line(columns));
        let title = lines.pop().unwrap_or_default().with(if more { " …" } else { "" }, Role::Muted);
        let muted = |text: &Option<String>| {
            Line::styled(clip(text.as_deref().unwrap_or_default(), COMPACT.bytes_a_line(columns)).0, Role::Muted)
        };
        let room = columns.saturating_sub(mark.width());
        let segments = [
            // Once the title has no room beside the summary, its barest form has the row to itself.
            Segment::new(title.clone(), 2).elastic().or(title.clone(), 4).elastic(),
            Segment::new(muted(&self.folder), 1),
            Segment::new(summary.clone(), 3),
            Segment::new(muted(&self.note), 0),
        ];
        let fitted = fit(room, " · ", segments);
        let needed = [title, muted(&self.folder), summary.clone()].into_iter().filter(|part| !part.is_empty());
        let truncated = more || needed.map(|part| part.width() + 3).sum::<usize>() > room + 3;
        Drawn { rows: vec![mark.then(&fitted).clipped(columns)], truncated }
    }

    /// The whole title, as far as the budget allows.
    pub fn rows(&self, mark: Line, summary: &Line, budget: Budget, columns: usize) -> Drawn {
        let (lines, more) =
            self.lines(budget.rows, Budget { rows_a_line: budget.rows, ..budget }.bytes_a_line(columns));
        let facts = [Line::styled(self.folder.as_deref().unwrap_or_default(), Role::Muted), summary.clone()];
        let facts = fit(usize::MAX, " · ", facts.map(|fact| Segment::new(fact, 0)));
        let breaks = if matches!(self.form, Form::Phrase(_)) { Breaks::AtWords } else { Breaks::AtEdge };
        let mut drawn = Drawn { rows: Vec::new(), truncated: more };
        let (mut gutter, count) = (mark, lines.len());
        for (index, text) in lines.into_iter().enumerate() {
            let left = budget.rows.saturating_sub(drawn.rows.len());
            let last = index + 1 == count || left <= 1;
            let partial = last && (more || index + 1 < count);
            let item = Item { breaks, partial, ..Item::new(std::mem::replace(&mut gutter, Line::plain("  ")), text) };
            let part = item.rows(&Line::new(), left.max(1), columns);
            drawn.rows.extend(part.rows);
            drawn.truncated |= part.truncated;
            if last {
                break;
            }
        }
        match drawn.rows.last_mut() {
            _ if facts.is_empty() => {}
            Some(last) if last.width() + 3 + facts.width() <= columns => {
                last.append(&Line::styled(" · ", Role::Muted).then(&facts));
            }
            _ => {
                let item = Item { breaks: Breaks::AtWords, ..Item::new(gutter, facts) };
                drawn.rows.extend(item.rows(&Line::new(), budget.rows, columns).rows);
            }
        }
        drawn
    }
}

/// A tool's title, with its paths relative. The web tools give only a query or an address, so those gain a verb.
fn phrase(title: &str, kind: Option<ToolKind>, name: &str, cwd: &str) -> String {
    let title = kept(title.trim());
    let mut text = match kind {
        Some(ToolKind::Search) if name == "web_search" => strings::search() + " ",
        Some(ToolKind::Fetch) if title.starts_with("http") => strings::fetch() + " ",
        _ => String::new(),
    };
    let mut rest = title.as_str();
    while !rest.is_empty() {
        // The folder's own name may hold spaces.
        let folder = if rest.starts_with(cwd) { cwd.len() } else { 0 };
        let (word, after) = rest.split_at(rest[folder..].find(' ').map_or(rest.len(), |at| folder + at));
        text.push_str(relative(word, cwd));
        rest = after.trim_start_matches(' ');
        text.push_str(&after[..after.len() - rest.len()]);
    }
    text
}
