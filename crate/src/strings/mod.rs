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

pub mod cards;
