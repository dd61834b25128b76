//! What a piece of text is. The theme decides how that looks.

use bitflags::bitflags;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Text,
    Muted,
    Accent,
    Border,
    Success,
    Warning,
    Error,
    Heading,
    Link,
    Code,
    Added,
    Removed,
    Keyword,
    String,
    Number,
    Comment,
    Type,
    Function,
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Attrs: u8 {
        const BOLD = 1;
        const ITALIC = 2;
        const UNDERLINE = 4;
        const STRIKE = 8;
        const REVERSE = 16;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub role: Role,
    pub attrs: Attrs,
}

impl Role {
    /// In the order of declaration.
    pub const ALL: [Role; 18] = [
        Role::Text,
        Role::Muted,
        Role::Accent,
        Role::Border,
        Role::Success,
        Role::Warning,
        Role::Error,
        Role::Heading,
        Role::Link,
        Role::Code,
        Role::Added,
        Role::Removed,
        Role::Keyword,
        Role::String,
        Role::Number,
        Role::Comment,
        Role::Type,
        Role::Function,
    ];

    pub const fn with(self, attrs: Attrs) -> Style {
        Style { role: self, attrs }
    }

    pub const fn bold(self) -> Style {
        self.with(Attrs::BOLD)
    }
}

impl Style {
    pub const fn with(self, attrs: Attrs) -> Style {
        self.role.with(self.attrs.union(attrs))
    }
}

impl From<Role> for Style {
    fn from(role: Role) -> Self {
        role.with(Attrs::empty())
    }
}
