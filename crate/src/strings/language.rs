//! Which of the catalogue's languages is spoken.

use std::cell::Cell;
use std::collections::BTreeMap;

use crate::protocol::settings::LanguageChoice;

/// The first that is set decides, as in POSIX.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

thread_local! {
    /// Ambient, so that widgets and cards need no context to word themselves.
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub fn of(choice: LanguageChoice, env: &BTreeMap<String, String>) -> Self {
        match choice {
            LanguageChoice::En => Language::English,
            LanguageChoice::Zh => Language::Chinese,
            LanguageChoice::Auto => Language::of_locale(env),
        }
    }

    /// Reads `zh_CN.UTF-8` and a browser's `zh-CN` alike.
    pub fn of_locale(env: &BTreeMap<String, String>) -> Self {
        let locale = LOCALE_VARIABLES.iter().filter_map(|&name| env.get(name)).find(|locale| !locale.is_empty());
        match locale.and_then(|locale| locale.split(['_', '-', '.', '@']).next()) {
            Some("zh") => Language::Chinese,
            _ => Language::English,
        }
    }

    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    pub fn speak(self) {
        SPOKEN.set(self);
    }
}
