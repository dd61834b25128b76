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
        pub browser: BrowserStart,
    }

    /// Has the page served on a port that the launcher holds, and whose connections it hands over. Only the first
    /// such call does anything.
    pub struct SharePort {
        pub port: u16,
        /// Signs the tokens, so that they are good with the next Harness too.
        pub key: String,
        /// The launcher's.
        pub pid: u32,
        /// For a tab that an earlier Harness admitted.
        pub launch: Launch,
        pub restart: Option<Restart>,
    }

    /// How many times Harness has ended, and why it last did.
    pub struct Restart {
        pub count: u32,
        pub cause: String,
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
    call "web.sharePort": SharePort => ();
    call "web.invite": InviteTab => String;
    call "web.awaitTab": AwaitTab => ();
    call "web.awaitLastTab": AwaitLastTab => ();
}
