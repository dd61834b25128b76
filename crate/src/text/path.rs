//! Paths as they are shown.

use std::rc::Rc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED_IN_URL: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b':');
const SEPARATORS: [char; 2] = ['/', '\\'];

/// With the home folder as `~`.
pub fn tilde(path: &str, home: Option<&str>) -> String {
    let rest = home.filter(|home| home.len() > 1).and_then(|home| path.strip_prefix(home));
    rest.filter(|rest| rest.is_empty() || rest.starts_with(SEPARATORS))
        .map_or(path.to_owned(), |rest| format!("~{rest}"))
}

pub fn last_part(path: &str) -> &str {
    path.rsplit(SEPARATORS).find(|part| !part.is_empty()).unwrap_or(path)
}

pub fn file_url(path: &str, cwd: &str) -> Rc<str> {
    let has_drive = |path: &str| path.get(1..2) == Some(":");
    let whole = if path.starts_with('/') || has_drive(path) { path.to_owned() } else { format!("{cwd}/{path}") };
    let whole = if has_drive(&whole) { format!("/{}", whole.replace('\\', "/")) } else { whole };
    format!("file://{}", utf8_percent_encode(&whole, ESCAPED_IN_URL)).into()
}
