//! A call's arguments in readable form.

use crate::order::Order;
use serde_json::{Map, Value};

use super::body::clip;

/// A digest is made for each frame of a running call, so longer arguments are not parsed.
const MAX_DIGEST_BYTES: usize = 16 << 10;

/// Each name with its value, a string as itself and anything else as JSON. `None` unless they are a JSON object.
pub fn fields(arguments: &str) -> Option<Vec<(String, String)>> {
    let object: Map<String, Value> = serde_json::from_str(arguments).ok()?;
    let text = |value| match value {
        Value::String(text) => text,
        other => other.to_string(),
    };
    Some(object.into_iter().map(|(name, value)| (name, text(value))).collect())
}

/// One line, with the short values first so that a long one does not push them out of sight.
pub fn digest(arguments: &str) -> String {
    let (arguments, more) = clip(arguments, MAX_DIGEST_BYTES);
    let text = fields(arguments).map_or_else(
        || arguments.to_owned(),
        |mut fields| {
            fields.order_by_key(|(_, value)| value.len());
            fields.iter().map(|(name, value)| format!("{name}: {value}")).collect::<Vec<_>>().join(", ")
        },
    );
    text.split_whitespace().chain(more.then_some("…")).collect::<Vec<_>>().join(" ")
}
