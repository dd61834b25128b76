//! Which lines of a change are shown: the changed ones, their context, and the gaps between.

use imara_diff::{Algorithm, Diff, InternedInput};

use super::body::{Body, Kind};
use super::relative;
use crate::protocol::tool::FileDiff;
use crate::strings::cards as strings;
use crate::text::{Line, Role};

const CONTEXT_LINES: usize = 2;

/// The lines of both texts, in the order of a unified diff.
pub fn lines<'a>(old: &'a str, new: &'a str) -> Vec<(Kind, &'a str)> {
    // A final line break on one side only shows as a blank line.
    let terminated = [old, new].iter().all(|text| text.is_empty() || text.ends_with('\n'));
    let split = |text: &'a str| {
        let lines = text.strip_suffix('\n').filter(|_| terminated).unwrap_or(text).split('\n');
        lines.filter(move |_| !text.is_empty())
    };
    let mut input = InternedInput::default();
    input.update_before(split(old));
    input.update_after(split(new));
    // The histogram algorithm rescans the rest of the file for each of many evenly spaced changes.
    let mut diff = Diff::compute(Algorithm::Myers, &input);
    diff.postprocess_lines(&input);

    let mut lines = Vec::new();
    let mut add =
        |kind: Kind, tokens: &[_]| lines.extend(tokens.iter().map(|&token| (kind.clone(), input.interner[token])));
    let mut done = 0;
    for hunk in diff.hunks() {
        add(Kind::Context, &input.before[done..hunk.before.start as usize]);
        done = hunk.before.end as usize;
        add(Kind::Removed, &input.before[hunk.before.start as usize..done]);
        add(Kind::Added, &input.after[hunk.after.start as usize..hunk.after.end as usize]);
    }
    add(Kind::Context, &input.before[done..]);
    lines
}

/// The body and its summary. A lone file gets no heading when `title` ends in its path.
pub fn body(diffs: &[FileDiff], title: &str, cwd: &str) -> (Body, Vec<Line>) {
    let files: Vec<_> = diffs.chunk_by(|above, below| above.path == below.path).collect();
    let mut body = Body::of_file(diffs.first().map_or("", |diff| &diff.path));
    body.folder = cwd.to_owned();
    let (mut added, mut removed) = (0, 0);
    for parts in &files {
        let path = relative(&parts[0].path, cwd);
        if files.len() > 1 || !title.ends_with(&format!(" {path}")) {
            body.push(Kind::Heading, path);
        }
        let top = body.total;
        for part in *parts {
            let Some(old) = &part.old_text else {
                let before = body.total;
                body.push_text(Kind::Created, &part.new_text);
                added += body.total - before;
                continue;
            };
            let lines = lines(old, &part.new_text);
            added += lines.iter().filter(|(kind, _)| *kind == Kind::Added).count();
            removed += lines.iter().filter(|(kind, _)| *kind == Kind::Removed).count();
            push_hunks(&mut body, &lines, top);
        }
    }
    let counts = [('+', added, Role::Added), ('-', removed, Role::Removed)];
    let counts = counts.iter().filter(|(_, count, _)| *count > 0).fold(Line::new(), |line, (sign, count, role)| {
        let space = if line.is_empty() { "" } else { " " };
        line.with(format!("{space}{sign}{count}"), *role)
    });
    let mut summary = vec![if counts.is_empty() { Line::styled(strings::unchanged(), Role::Muted) } else { counts }];
    summary.extend((files.len() > 1).then(|| Line::styled(strings::files(files.len()), Role::Muted)));
    (body, summary)
}

/// Adds the lines that are near a change. `top` is the body's length where this file began.
fn push_hunks(body: &mut Body, lines: &[(Kind, &str)], top: usize) {
    let near = |at: usize| {
        let around = &lines[at.saturating_sub(CONTEXT_LINES)..lines.len().min(at + CONTEXT_LINES + 1)];
        around.iter().any(|(kind, _)| *kind != Kind::Context)
    };
    let mut next = None;
    // A gap of one line would take the row that shows it.
    for at in (0..lines.len()).filter(|&at| near(at) || at > 0 && near(at - 1) && near(at + 1)) {
        if next != Some(at) && body.total > top {
            body.push(Kind::Gap, "");
        }
        body.push(lines[at].0.clone(), lines[at].1);
        next = Some(at + 1);
    }
}
