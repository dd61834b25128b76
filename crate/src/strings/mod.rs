//! The catalogue of every string that the core shows, one file an area.
//!
//! An entry is a function of its arguments, with its English and its Chinese:
//! `dropped(count: usize) = "dropped {count}", "已丢弃 {count} 条";`.

macro_rules! catalogue {
    ($($name:ident $(($($argument:ident: $kind:ty),*))? = $english:literal, $chinese:literal;)*) => {
        $(pub fn $name($($($argument: $kind),*)?) -> String {
            $crate::strings::spoken(format_args!($english), format_args!($chinese))
        })*
    };
}

fn spoken(english: std::fmt::Arguments, chinese: std::fmt::Arguments) -> String {
    std::fmt::format(match Language::spoken() {
        Language::English => english,
        Language::Chinese => chinese,
    })
}

/// Functions of a count, with the English for one and for several, and the Chinese.
macro_rules! counted {
    ($($name:ident = $one:literal, $several:literal, $chinese:literal;)*) => {
        $(pub fn $name(count: usize) -> String {
            let noun = if count == 1 { $one } else { $several };
            $crate::strings::spoken(format_args!("{count} {noun}"), format_args!($chinese, count))
        })*
    };
}

mod language;

pub use language::Language;

pub mod asks;
pub mod cards;
pub mod commands;
pub mod composer;
pub mod connect;
pub mod context;
pub mod dialogs;
pub mod export;
pub mod failure;
pub mod goal;
pub mod help;
pub mod inspector;
pub mod lang;
pub mod model;
pub mod permission;
pub mod plain;
pub mod plan;
pub mod plugins;
pub mod profiles;
pub mod reading;
pub mod rewind;
pub mod roles;
pub mod session;
pub mod sessions;
pub mod skills;
pub mod status;
pub mod theme;
pub mod timing;
pub mod todos;
pub mod transcript;
pub mod usage;
pub mod web;
pub mod widgets;
pub mod work;
pub mod writing;
