//! Paths as they are shown.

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
