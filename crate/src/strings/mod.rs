//! The catalogue of every string that the core shows, one file an area.
//!
//! An entry is a function of its arguments: `dropped(count: usize) = "dropped {count}";`.

macro_rules! catalogue {
    ($($name:ident $(($($argument:ident: $kind:ty),*))? = $text:literal;)*) => {
        $(pub fn $name($($($argument: $kind),*)?) -> String {
            format!($text)
        })*
    };
}

pub mod asks;
pub mod cards;
pub mod composer;
pub mod failure;
pub mod help;
pub mod inspector;
pub mod session;
pub mod status;
pub mod transcript;
pub mod widgets;
