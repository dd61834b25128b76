//! Reads what `dsh plugin` and pnpm printed.

use crate::strings::profiles as strings;

const SHOWN_LINES: usize = 8;
const MAX_LINE_BYTES: usize = 500;

pub fn skipped_builds(output: &str) -> bool {
    output.contains("ERR_PNPM_IGNORED_BUILDS") || output.contains("Ignored build scripts")
}

/// The reason for a failure, and the last of the other lines.
pub fn digest(output: &str) -> (String, Vec<String>) {
    let said = output.lines().map(str::trim).filter(|line| !line.is_empty() && !is_noise(line));
    let mut lines: Vec<String> = said.map(without_secrets).collect();
    lines.iter_mut().for_each(|line| line.truncate(line.floor_char_boundary(MAX_LINE_BYTES)));

    let mut take = |wanted: fn(&str) -> bool| lines.iter().position(|line| wanted(line)).map(|at| lines.remove(at));
    let error = take(|line| line.contains("ERR_PNPM_") && !line.starts_with("WARN")).or_else(|| take(names_an_error));
    let reasons: Vec<String> = [error, take(|line| line.starts_with("fatal:"))].into_iter().flatten().collect();
    let reason = if reasons.is_empty() { lines.pop().unwrap_or_else(strings::no_output) } else { reasons.join(" · ") };
    (reason, lines.split_off(lines.len().saturating_sub(SHOWN_LINES)))
}

fn is_noise(line: &str) -> bool {
    line.starts_with("Progress:") || line.starts_with("at ")
}

/// pnpm starts such a line with a code like `ENOENT`; Node starts it with the error's class.
fn names_an_error(line: &str) -> bool {
    let first = line.split_whitespace().next().unwrap_or_default();
    first.ends_with("Error:") || first.starts_with('E') && first.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// Cuts each URL down to its host, since any other part may be a token. Runs of spaces become one.
pub fn without_secrets(text: &str) -> String {
    let words = text.split_whitespace().map(|word| {
        let Some((scheme, rest)) = word.split_once("://") else { return word.to_owned() };
        let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
        let host = authority.rsplit('@').next().unwrap_or_default();
        // What is not a port is a password, cut short by a slash of its own.
        let is_host = host.rsplit_once(':').is_none_or(|(_, port)| port.parse::<u16>().is_ok());
        if is_host { format!("{scheme}://{host}/…") } else { format!("{scheme}://…") }
    });
    words.collect::<Vec<_>>().join(" ")
}
