//! How each role of text looks.

use crate::text::Role;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Color {
    #[default]
    Default,
    /// One of the terminal's 256; the first sixteen are the user's own.
    Indexed(u8),
    Rgb(u8, u8, u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ink {
    pub color: Color,
    pub dim: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette([Ink; Role::ALL.len()]);

impl Palette {
    pub fn new(ink: impl Fn(Role) -> Ink) -> Self {
        Palette(Role::ALL.map(ink))
    }

    /// Only the terminal's own colours, which the user chose to suit their background.
    pub fn standard() -> Self {
        let own = |index| Ink { color: Color::Indexed(index), dim: false };
        Palette::new(|role| match role {
            Role::Text | Role::Heading => Ink::default(),
            Role::Muted | Role::Border | Role::Comment => Ink { color: Color::Default, dim: true },
            Role::Error | Role::Removed => own(1),
            Role::Success | Role::Added | Role::String => own(2),
            Role::Warning | Role::Number => own(3),
            Role::Link | Role::Function => own(4),
            Role::Keyword => own(5),
            Role::Accent | Role::Code | Role::Type => own(6),
        })
    }

    pub fn colorless() -> Self {
        Palette::new(|_| Ink::default())
    }

    pub fn ink(&self, role: Role) -> Ink {
        self.0[role as usize]
    }
}
