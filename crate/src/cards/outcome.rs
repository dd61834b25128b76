//! What came of a call: its status, its summary and its body, for each kind of result.

use std::rc::Rc;

use super::body::{Body, Kind, clip, kept};
use super::layout::Budget;
use super::title::Title;
use super::{COMPACT, COMPACT_DIFF, COMPACT_ERROR, diff, output, relative};
use crate::protocol::tool::{
    CallView, FileDiff, FileMatches, NumberedLine, ResultView, ToolCall, ToolResult, WebSource,
};
use crate::strings::cards as strings;
use crate::text::{Line, Role, Segment, fit};

/// Longer than any address that a terminal would link.
const MAX_URL_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done,
    Failed,
    Interrupted,
}

impl Status {
    pub fn mark(self) -> Line {
        match self {
            Self::Done => Line::styled("● ", Role::Success),
            Self::Failed => Line::styled("✗ ", Role::Error),
            Self::Interrupted => Line::styled("⊘ ", Role::Warning),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub status: Status,
    pub summary: Line,
    pub body: Rc<Body>,
    pub compact: Budget,
}

impl Outcome {
    pub fn new(call: &ToolCall, result: Option<&ToolResult>, title: &Title, cwd: &str) -> Self {
        let Some(result) = result else {
            return Self::stopped("", strings::interrupted());
        };
        if let (Some(true), ResultView::Text { text }) = (result.interrupted, &result.view) {
            return Self::stopped(text, strings::interrupted());
        }
        if result.dismissed == Some(true) {
            return Self::stopped("", strings::dismissed());
        }
        if let Some(answers) = super::questions::answers(call, result) {
            return Self::done(prose(Kind::Prose, &answers));
        }
        let mut outcome = match (&result.view, &call.view) {
            (ResultView::Text { text }, _) if result.failed => {
                Self { compact: COMPACT_ERROR, ..Self::done(prose(Kind::Error, text)) }
            }
            (ResultView::Diff { diffs }, _) | (ResultView::Text { .. }, Some(CallView::Diff { diffs, .. })) => {
                Self::changes(diffs, title, cwd)
            }
            (ResultView::Text { text }, view) => {
                let mut body = prose(Kind::Prose, text);
                // A single line is already beside the title.
                if let Some(CallView::Generic { text: Some(text), .. }) = view
                    && text.contains('\n')
                {
                    body.push_text(Kind::Prose, output::trimmed(text));
                }
                Self::done(body)
            }
            (ResultView::Terminal { output, exit_code, signal }, _) => {
                let exit = exit_code.filter(|&code| code != 0).map(strings::exit);
                Self::done(Body::tail(output)).failing(signal.as_deref().map(strings::killed).or(exit))
            }
            (ResultView::Read { path, language, lines, total_lines }, _) => {
                let file = language.as_ref().map_or_else(|| path.clone(), |language| format!(".{language}"));
                Self::read(&file, lines, *total_lines)
            }
            (ResultView::Matches { files, total, truncated }, _) => {
                Self::matches(files, *total, cwd).cut_short(*truncated)
            }
            (ResultView::Paths { paths, total, truncated }, _) => {
                let mut body = Body::in_folder(cwd);
                paths.iter().for_each(|path| body.push(Kind::Path, relative(path, cwd)));
                Self::done(body).noting(share(paths.len(), *total, strings::files)).cut_short(*truncated)
            }
            (ResultView::WebSearch { answer, sources, truncated }, _) => {
                Self::sources(answer.as_deref().unwrap_or_default(), sources).cut_short(*truncated)
            }
            (ResultView::WebFetch { status, text, truncated, .. }, _) => {
                let (page, http) = (Self::done(prose(Kind::Prose, text)), strings::http(*status));
                if *status < 400 { page.noting(http) } else { page.failing(Some(http)) }.cut_short(*truncated)
            }
        };
        if outcome.body.is_full() {
            Rc::make_mut(&mut outcome.body).total += result.omitted_lines.unwrap_or(0) as usize;
        }
        let unexplained = result.failed && outcome.status == Status::Done;
        outcome.failing(unexplained.then(strings::failed))
    }

    fn done(body: Body) -> Self {
        Self { status: Status::Done, summary: Line::new(), body: Rc::new(body), compact: COMPACT }
    }

    fn stopped(so_far: &str, how: String) -> Self {
        Self { status: Status::Interrupted, ..Self::done(prose(Kind::Prose, so_far)) }.noting(how)
    }

    fn adding(self, fact: Line) -> Self {
        Self { summary: fit(usize::MAX, " · ", [self.summary, fact].map(|part| Segment::new(part, 0))), ..self }
    }

    fn noting(self, fact: String) -> Self {
        self.adding(Line::styled(fact, Role::Muted))
    }

    fn failing(self, cause: Option<String>) -> Self {
        let Some(cause) = cause else { return self };
        Self { status: Status::Failed, ..self }.adding(Line::styled(kept(&cause), Role::Error))
    }

    /// Says so if the tool itself left something out.
    fn cut_short(self, truncated: bool) -> Self {
        if truncated { self.noting(strings::partial()) } else { self }
    }

    fn changes(diffs: &[FileDiff], title: &Title, cwd: &str) -> Self {
        let (body, summary) = diff::body(diffs, &title.text, cwd);
        summary.into_iter().fold(Self { compact: COMPACT_DIFF, ..Self::done(body) }, Self::adding)
    }

    fn read(file: &str, lines: &[NumberedLine], total: u32) -> Self {
        let mut body = Body::of_file(file);
        lines.iter().for_each(|line| body.push(Kind::Code(line.number), &line.text));
        Self::done(body).noting(match lines.first().zip(lines.last()) {
            Some((first, last)) if lines.len() < total as usize => {
                strings::line_range(first.number, last.number, total)
            }
            _ => share(lines.len(), total, strings::lines),
        })
    }

    fn matches(files: &[FileMatches], total: u32, cwd: &str) -> Self {
        let mut body = Body::in_folder(cwd);
        for file in files {
            body.push(Kind::Heading, relative(&file.path, cwd));
            file.lines.iter().for_each(|line| body.push(Kind::Match(line.number), &line.text));
        }
        let found = share(body.total - files.len(), total, strings::matches);
        Self::done(body).noting(if files.is_empty() {
            found
        } else {
            strings::matches_in(&found, &strings::files(files.len()))
        })
    }

    fn sources(answer: &str, sources: &[WebSource]) -> Self {
        let one_line =
            |text: &Option<String>| text.iter().flat_map(|text| text.split_whitespace()).collect::<Vec<_>>().join(" ");
        let mut body = prose(Kind::Prose, answer);
        for source in sources {
            body.push(Kind::Source(clip(&source.url, MAX_URL_BYTES).0.to_owned()), &one_line(&source.title));
            body.push_text(Kind::Snippet, &one_line(&source.snippet));
        }
        Self::done(body).noting(strings::sources(sources.len()))
    }
}

/// `3 files`, or `3 of 9 files`.
fn share(shown: usize, total: u32, counted: fn(usize) -> String) -> String {
    if shown < total as usize { strings::some_of(shown, &counted(total as usize)) } else { counted(shown) }
}

/// Text as a body, without the code fence that the shell tools put around theirs.
fn prose(kind: Kind, text: &str) -> Body {
    let text = output::trimmed(text);
    let fenced = text.strip_prefix("```console\n").and_then(|text| text.strip_suffix("\n```"));
    let mut body = Body::default();
    body.push_text(kind, fenced.unwrap_or(text));
    body
}
