use crate::flow::{Cx, Registry};
use crate::screen::Palette;

pub fn install(cx: &Cx, _: &mut Registry) {
    if cx.env("NO_COLOR").is_some() || cx.env("TERM") == Some("dumb") {
        cx.painter().set_palette(Palette::colorless());
    }
}
