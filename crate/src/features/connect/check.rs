//! Accepts or refuses what was typed into a field.

use crate::features::dialogs::ensure;
use crate::features::slash;
use crate::flow::{Outcome, Stop};
use crate::strings::connect as strings;

/// What the protocols add to a base URL.
const REQUEST_PATHS: [&str; 3] = ["/chat/completions", "/responses", "/v1/messages"];

fn made_of(text: &str, allowed: impl Fn(char) -> bool) -> bool {
    !text.is_empty() && text.chars().all(allowed)
}

pub fn key(text: &str) -> Outcome<String> {
    let text = text.trim();
    ensure(slash::parse(text).is_none(), strings::key_is_command())?;
    ensure(made_of(text, |c| c.is_ascii_graphic()), strings::key_malformed())?;
    // Base64 may end in `=`, so an assignment is known by its name.
    let assigns = text.split_once('=').is_some_and(|(name, _)| name.ends_with("_KEY") || name.ends_with("_TOKEN"));
    ensure(!assigns && !text.starts_with(['"', '\'']), strings::key_is_assignment())?;
    Ok(text.to_owned())
}

/// The rule of Harness's web UI, under which an id always makes a valid credential name.
pub fn route_id(text: &str) -> Outcome {
    let is_word = |word| made_of(word, |c| c.is_ascii_lowercase() || c.is_ascii_digit());
    ensure(text.starts_with(|c: char| c.is_ascii_lowercase()) && text.split('-').all(is_word), strings::id_malformed())
}

pub fn endpoint(text: &str) -> Outcome<String> {
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or_default();
    let authority = rest.split('/').next().unwrap_or_default();
    ensure(!authority.contains('@') && !rest.contains(['?', '#']), strings::endpoint_has_extras())?;
    let (host, port) = authority.rsplit_once(':').filter(|_| !authority.ends_with(']')).unwrap_or((authority, "0"));
    let is_host = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        Some(address) => address.parse::<std::net::Ipv6Addr>().is_ok(),
        None => made_of(host, |c| c.is_alphanumeric() || "-._".contains(c)),
    };
    ensure(is_host && port.parse::<u16>().is_ok() && is_one_word(text), strings::endpoint_malformed())?;
    match REQUEST_PATHS.iter().find(|&path| rest.trim_end_matches('/').ends_with(path)) {
        Some(path) => Err(Stop::because(strings::endpoint_is_full(path))),
        None => Ok(text.to_owned()),
    }
}

pub fn header_name(text: &str) -> Outcome {
    let is_token = made_of(text, |c| c.is_ascii_alphanumeric() || "!#$%&'*+-.^_`|~".contains(c));
    ensure(is_token, strings::header_name_malformed())
}

pub fn header_value(text: &str) -> Outcome<String> {
    ensure(made_of(text, |c| c.is_ascii_graphic() || c == ' '), strings::header_value_malformed())?;
    Ok(text.to_owned())
}

pub fn is_one_word(text: &str) -> bool {
    made_of(text, |c| !c.is_whitespace() && !c.is_control())
}

/// None for an empty field.
pub fn capacity(text: &str) -> Outcome<Option<u32>> {
    let tokens = text.parse().ok().filter(|&tokens| tokens > 0);
    ensure(text.is_empty() || tokens.is_some(), strings::capacity_malformed())?;
    Ok(tokens)
}
