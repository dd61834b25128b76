//! Reads a path as terminals write it when a file is dropped: quoted, escaped, or as a URL.

const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "gif", "webp"];
const MAX_PATH_BYTES: usize = 4096;

pub fn read(given: &str, home: Option<&str>) -> String {
    let given = given.strip_prefix('@').unwrap_or(given);
    let quoted = |quote: char| given.strip_prefix(quote)?.strip_suffix(quote);
    let path = match (quoted('\'').or(quoted('"')), given.strip_prefix("file://")) {
        (Some(inner), _) => inner.replace("'\\''", "'"),
        (None, Some(url)) => percent_encoding::percent_decode_str(url).decode_utf8_lossy().into_owned(),
        (None, None) if has_drive(given) => given.to_owned(),
        (None, None) => unescaped(given),
    };
    path.strip_prefix("~/").zip(home).map(|(rest, home)| format!("{home}/{rest}")).unwrap_or(path)
}

/// The path, if the paste is nothing but the absolute path of an image.
pub fn dropped_image(pasted: &str, home: Option<&str>) -> Option<String> {
    let pasted = Some(pasted.trim()).filter(|text| text.len() <= MAX_PATH_BYTES && !text.contains('\n'))?;
    let path = read(pasted, home);
    let extension = path.rsplit_once('.')?.1.to_ascii_lowercase();
    (EXTENSIONS.contains(&extension.as_str()) && (path.starts_with('/') || has_drive(&path))).then_some(path)
}

fn has_drive(path: &str) -> bool {
    path.get(1..3) == Some(":\\")
}

fn unescaped(text: &str) -> String {
    let mut chars = text.chars();
    std::iter::from_fn(|| chars.next().and_then(|c| if c == '\\' { chars.next() } else { Some(c) })).collect()
}
