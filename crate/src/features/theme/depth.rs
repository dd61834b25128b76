//! How many colours the terminal shows, by what its environment says.

use crate::flow::Cx;
use crate::protocol::host::ViewKind;

/// Parts of `TERM` that imply 24-bit colour. Unlike `COLORTERM`, it is passed on by ssh.
const DIRECT_TERMS: [&str; 6] = ["direct", "kitty", "ghostty", "wezterm", "alacritty", "foot"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Colorless,
    Sixteen,
    Indexed,
    Direct,
}

impl Depth {
    pub fn of(cx: &Cx) -> Depth {
        let term = cx.env("TERM").unwrap_or_default();
        match cx.env("FORCE_COLOR") {
            Some("0" | "false") => Depth::Colorless,
            Some("1" | "true") => Depth::Sixteen,
            Some("2") => Depth::Indexed,
            Some("3") => Depth::Direct,
            _ if cx.env("NO_COLOR").is_some() || term == "dumb" => Depth::Colorless,
            _ if cx.setup().view != ViewKind::Terminal => Depth::Direct,
            _ if matches!(cx.env("COLORTERM"), Some("truecolor" | "24bit")) => Depth::Direct,
            _ if DIRECT_TERMS.iter().any(|name| term.contains(name)) => Depth::Direct,
            _ if term.contains("256") => Depth::Indexed,
            _ => Depth::Sixteen,
        }
    }
}
