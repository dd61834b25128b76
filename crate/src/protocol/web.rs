//! Letting a browser tab in, and reading its keys.

use super::host::{Launch, ViewKind};
use crate::keys::Key;

/// Each stands in for a key that closes or opens a browser's tab or window, and so never reaches a page.
pub const STAND_INS: [(Key, Key); 3] =
    [(Key::alt('w'), Key::ctrl('w')), (Key::alt('n'), Key::ctrl('n')), (Key::alt('t'), Key::ctrl('t'))];

impl ViewKind {
    pub fn is_browser(self) -> bool {
        matches!(self, ViewKind::Tab | ViewKind::Embedded)
    }
}

pub fn key_meant(view: ViewKind, pressed: Key) -> Key {
    STAND_INS.iter().find(|pair| pair.0 == pressed && view.is_browser()).map_or(pressed, |pair| pair.1)
}

wire! {
    /// Starts the page's server if need be, and replies with a URL that admits one tab. An unused earlier one lapses.
    pub struct InviteTab {
        pub launch: Launch,
        /// Any free one, if none is given. A running server stays on its own.
        pub port: Option<u16>,
        pub browser: BrowserStart,
    }

    #[derive(Copy, Eq)]
    pub enum BrowserStart {
        Automatic,
        ByHand,
    }

    /// Replies once the URL has been used. Cancelling this withdraws the URL.
    pub struct AwaitTab;

    /// Replies once the user has quit in the last tab.
    pub struct AwaitLastTab;
}

contract! {
    call "web.invite": InviteTab => String;
    call "web.awaitTab": AwaitTab => ();
    call "web.awaitLastTab": AwaitLastTab => ();
}
