//! The terminal modes that dshline changes, and how each is put back.

/// Bracketed paste; kitty keys with base-layout codes; modifyOtherKeys, which is what tmux listens for;
/// focus reports; the title saved.
pub const ENTER: &str = "\x1b[?2004h\x1b[>5u\x1b[>4;2m\x1b[?1004h\x1b[22;2t";

/// Also ends what a frame cut short may have left on: synchronized output, a style, a hidden cursor, no autowrap.
pub const LEAVE: &str = "\x1b[?2026l\x1b[m\x1b[?25h\x1b[?7h\x1b[23;2t\x1b[?1004l\x1b[>4m\x1b[<u\x1b[?2004l";
