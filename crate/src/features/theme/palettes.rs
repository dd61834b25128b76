//! The five themes, each in a form for every depth of colour. Body text is always the terminal's own.

use super::depth::Depth;
use crate::protocol::settings::Theme;
use crate::screen::{Color, Ink, Palette};
use crate::text::Role;

/// In 24 bits, among the 256, and among the terminal's own sixteen.
#[derive(Clone, Copy)]
struct Shade(u32, u8, Ink);

struct Shades {
    muted: Shade,
    accent: Shade,
    error: Shade,
    success: Shade,
    warning: Shade,
    link: Shade,
    keyword: Shade,
    code: Shade,
}

const DIM: Ink = Ink { color: Color::Default, dim: true };

const fn indexed(index: u8) -> Ink {
    Ink { color: Color::Indexed(index), dim: false }
}

const EMBER: Shades = Shades {
    muted: Shade(0xab9a88, 144, DIM),
    accent: Shade(0xff9e4a, 215, indexed(3)),
    error: Shade(0xff7a70, 210, indexed(9)),
    success: Shade(0xb5c468, 149, indexed(2)),
    warning: Shade(0xf5cd5b, 221, indexed(11)),
    link: Shade(0xe8b88a, 180, indexed(3)),
    keyword: Shade(0xf08ca6, 211, indexed(5)),
    code: Shade(0xf2d3a2, 223, indexed(11)),
};

const TIDE: Shades = Shades {
    muted: Shade(0x8b9fb4, 109, DIM),
    accent: Shade(0x4fc9e8, 81, indexed(14)),
    error: Shade(0xff8095, 211, indexed(9)),
    success: Shade(0x62d6a8, 79, indexed(10)),
    warning: Shade(0xe6d287, 186, indexed(11)),
    link: Shade(0x7fb0ff, 111, indexed(12)),
    keyword: Shade(0xb8a2f5, 147, indexed(13)),
    code: Shade(0x94e0d8, 116, indexed(6)),
};

/// Its sixteen-colour form leaves out yellow and cyan, which many terminals make too pale for white.
const PAPER: Shades = Shades {
    muted: Shade(0x62666d, 241, indexed(8)),
    accent: Shade(0x0b5cad, 25, indexed(4)),
    error: Shade(0xb3261e, 124, indexed(1)),
    success: Shade(0x1a6f33, 22, indexed(2)),
    warning: Shade(0x8a5400, 94, indexed(5)),
    link: Shade(0x2b4fc7, 26, indexed(4)),
    keyword: Shade(0x862e9c, 90, indexed(5)),
    code: Shade(0x0a6a72, 23, indexed(4)),
};

pub fn palette(theme: Theme, depth: Depth, background: Option<[u8; 3]>) -> Palette {
    match theme {
        _ if depth == Depth::Colorless => Palette::colorless(),
        Theme::Default if background.is_some_and(is_light) => PAPER.at(depth),
        Theme::Default => Palette::standard(),
        Theme::HighContrast => brightened(Palette::standard()),
        Theme::Ember => EMBER.at(depth),
        Theme::Tide => TIDE.at(depth),
        Theme::Paper => PAPER.at(depth),
    }
}

pub fn is_written_in_24_bits(theme: Theme) -> bool {
    matches!(theme, Theme::Ember | Theme::Tide | Theme::Paper)
}

fn is_light(background: [u8; 3]) -> bool {
    let [red, green, blue] = background.map(u32::from);
    299 * red + 587 * green + 114 * blue > 1000 * 160
}

fn brightened(palette: Palette) -> Palette {
    Palette::new(|role| match palette.ink(role).color {
        Color::Indexed(index) => indexed(index | 8),
        _ => Ink::default(),
    })
}

impl Shades {
    fn at(&self, depth: Depth) -> Palette {
        Palette::new(|role| match (self.of(role), depth) {
            (None, _) | (_, Depth::Colorless) => Ink::default(),
            (Some(Shade(_, _, own)), Depth::Sixteen) => own,
            (Some(Shade(_, index, _)), Depth::Indexed) => indexed(index),
            (Some(Shade(rgb, ..)), Depth::Direct) => {
                let [_, red, green, blue] = rgb.to_be_bytes();
                Ink { color: Color::Rgb(red, green, blue), dim: false }
            }
        })
    }

    fn of(&self, role: Role) -> Option<Shade> {
        Some(match role {
            Role::Text | Role::Heading => return None,
            Role::Muted | Role::Border | Role::Comment => self.muted,
            Role::Accent => self.accent,
            Role::Error | Role::Removed => self.error,
            Role::Success | Role::Added | Role::String => self.success,
            Role::Warning | Role::Number => self.warning,
            Role::Link | Role::Function => self.link,
            Role::Keyword => self.keyword,
            Role::Code | Role::Type => self.code,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DARK: [u32; 4] = [0x000000, 0x1e1e1e, 0x282c34, 0x002b36];
    const LIGHT: [u32; 3] = [0xffffff, 0xfdf6e3, 0xeeeeee];

    fn channels(rgb: u32) -> [u8; 3] {
        let [_, channels @ ..] = rgb.to_be_bytes();
        channels
    }

    /// None for a colour that the user's terminal decides.
    fn fixed(color: Color) -> Option<[u8; 3]> {
        match color {
            Color::Default | Color::Indexed(0..16) => None,
            Color::Indexed(grey @ 232..) => Some([8 + (grey - 232) * 10; 3]),
            Color::Indexed(index) => {
                Some([36, 6, 1].map(|place| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)]))
            }
            Color::Rgb(red, green, blue) => Some([red, green, blue]),
        }
    }

    /// As WCAG 2 defines it.
    fn contrast(one: [u8; 3], other: [u8; 3]) -> f64 {
        let linear = |c: f64| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
        let [one, other] = [one, other].map(|color| {
            let [red, green, blue] = color.map(|c| linear(f64::from(c) / 255.0));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        one.max(other) / one.min(other)
    }

    #[test]
    fn every_fixed_colour_stands_out_from_the_backgrounds_that_it_is_for() {
        assert_eq!(contrast([0; 3], [255; 3]).round(), 21.0);
        let themes =
            [(Theme::Ember, &DARK[..]), (Theme::Tide, &DARK), (Theme::Paper, &LIGHT), (Theme::Default, &LIGHT)];
        for (theme, backgrounds) in themes {
            for (background, depth) in backgrounds.iter().flat_map(|&b| [(b, Depth::Indexed), (b, Depth::Direct)]) {
                let palette = palette(theme, depth, Some(channels(background)));
                for role in Role::ALL.into_iter().filter(|role| ![Role::Text, Role::Heading].contains(role)) {
                    let ink = palette.ink(role);
                    let ratio = contrast(fixed(ink.color).unwrap(), channels(background));
                    assert!(ratio >= 4.5 && !ink.dim, "{theme:?} {role:?} {ink:?} on {background:06x}: {ratio:.2}");
                }
                assert_eq!(palette.ink(Role::Text), Ink::default());
            }
        }
    }

    #[test]
    fn the_default_fixes_no_colour_on_an_unknown_background_and_no_theme_does_with_sixteen() {
        let sixteen = [Theme::Ember, Theme::Tide, Theme::Paper].map(|theme| palette(theme, Depth::Sixteen, None));
        for palette in sixteen.into_iter().chain([palette(Theme::Default, Depth::Direct, None)]) {
            assert!(Role::ALL.iter().all(|&role| fixed(palette.ink(role).color).is_none()), "{palette:?}");
        }
    }

    #[test]
    fn high_contrast_has_no_dim_and_no_grey() {
        let palette = palette(Theme::HighContrast, Depth::Direct, None);
        for ink in Role::ALL.map(|role| palette.ink(role)) {
            assert!(!ink.dim && matches!(ink.color, Color::Default | Color::Indexed(9..15)), "{ink:?}");
        }
    }
}
