//! An attached image as text, in which form it survives history, the draft's file and an outside editor.
//!
//! A token reads `[image: shot.png | image/png 640x480 5120 sha256:…]`.

use std::borrow::Cow;
use std::ops::Range;

use super::chips::{Chip, ChipKind, is_chip, spliced};
use crate::protocol::writing::StoredImage;

const OPENING: &str = "[image: ";
const MAX_NAME_CHARS: usize = 60;
const MAX_TOKEN_BYTES: usize = 512;

pub fn chip(image: &StoredImage) -> Chip {
    let StoredImage { attachment_id, media_type, bytes, width, height, .. } = image;
    let text = format!("{OPENING}{} | {media_type} {width}x{height} {bytes} {attachment_id}]", name(image));
    Chip { kind: ChipKind::Image, label: label(image), text: text.into() }
}

pub fn find(text: &str) -> impl Iterator<Item = (Range<usize>, StoredImage)> {
    memchr::memmem::find_iter(text.as_bytes(), OPENING).filter_map(|start| {
        let inner = &text[start + OPENING.len()..text.floor_char_boundary(start + MAX_TOKEN_BYTES)];
        let inner = inner.split_once(']').filter(|(inner, _)| !inner.contains(|c| c == '[' || is_chip(c)))?.0;
        Some((start..start + OPENING.len() + inner.len() + 1, parse(inner)?))
    })
}

/// The text as the model and the transcript get it.
pub fn labelled(text: &str) -> Cow<'_, str> {
    spliced(text, find(text).map(|(range, image)| (range, label(&image))))
}

fn label(image: &StoredImage) -> String {
    format!("{OPENING}{}]", name(image))
}

fn name(image: &StoredImage) -> String {
    let fits = |c: &char| !c.is_control() && !is_chip(*c) && !"[|]".contains(*c);
    image.name.chars().filter(fits).take(MAX_NAME_CHARS).collect()
}

fn parse(inner: &str) -> Option<StoredImage> {
    let (name, facts) = inner.split_once(" | ")?;
    let [media_type, size, bytes, id] = facts.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let (width, height) = size.split_once('x')?;
    Some(StoredImage {
        attachment_id: id.to_owned(),
        media_type: media_type.to_owned(),
        bytes: bytes.parse().ok()?,
        width: width.parse().ok()?,
        height: height.parse().ok()?,
        name: name.to_owned(),
    })
}
