//! Attaches images to the draft: by `/image`, by dropping a file, or by pasting one in a browser.

mod path;

use super::slash;
use crate::editor::{Intent, image_token};
use crate::flow::{Cx, Feature, Outcome, Registry, Stop};
use crate::protocol::Call;
use crate::protocol::writing::{CheckImages, ImageAdmission, ImageRefusal, StoreImageFile, StoredImage, UploadImage};
use crate::strings::writing as strings;

/// Enough of the draft to hold a command's name.
const COMMAND_BYTES: usize = 64;

pub fn install(registry: &mut Registry) {
    registry.feature(Dropping);
    registry.command("image", strings::image_summary, async |cx, given| {
        if given.is_empty() {
            return Err(Stop::because(strings::image_usage()));
        }
        attach(&cx, StoreImageFile { path: path::read(&given, cx.env("HOME")) }).await
    });
}

/// One image that a model cannot read would fail every later turn, so nothing is sent without this.
pub async fn check(cx: &Cx, images: Vec<StoredImage>) -> Outcome {
    cx.call(CheckImages { images }).await?.map_or(Ok(()), |refusal| Err(refused(refusal)))
}

async fn attach(cx: &Cx, source: impl Call<Reply = ImageAdmission>) -> Outcome {
    let image = store(cx, source).await?;
    let editor = &mut cx.draft().editor;
    editor.place(editor.cursor()..editor.cursor(), image_token::chip(&image));
    Ok(())
}

async fn store(cx: &Cx, source: impl Call<Reply = ImageAdmission>) -> Outcome<StoredImage> {
    cx.ready().await;
    check(cx, Vec::new()).await?;
    match cx.call(source).await? {
        ImageAdmission::Stored(image) => Ok(image),
        ImageAdmission::Refused(refusal) => Err(refused(refusal)),
    }
}

fn refused(refusal: ImageRefusal) -> Stop {
    Stop::because(match refusal {
        ImageRefusal::TextOnly(model) => strings::text_only(&model),
        ImageRefusal::NoFile(path) => strings::no_image_file(&path),
        ImageRefusal::NotAnImage => strings::not_an_image(),
        ImageRefusal::TooManyBytes(limit) => strings::image_too_large(f64::from(limit) / f64::from(1 << 20)),
        ImageRefusal::TooManyPixels(limit) => strings::image_too_wide(limit),
        ImageRefusal::TooManyImages(limit) => strings::too_many_images(limit),
    })
}

/// A terminal pastes the path of a file that is dropped on it.
struct Dropping;

impl Feature for Dropping {
    fn paste(&mut self, cx: &Cx, text: &str) -> bool {
        let editor = &cx.draft().editor;
        let is_argument = editor.intent() == Intent::Shell || slash::parse(&editor.slice(0..COMMAND_BYTES)).is_some();
        if let Some(path) = path::dropped_image(text, cx.env("HOME")).filter(|_| !is_argument) {
            cx.spawn(replace_path(cx.clone(), text.trim().to_owned(), path));
        }
        false
    }

    fn paste_image(&mut self, cx: &Cx, image: &UploadImage) {
        let (owned, image) = (cx.clone(), image.clone());
        cx.spawn(async move { attach(&owned, image).await });
    }
}

/// The path stays as text unless its image can be attached.
async fn replace_path(cx: Cx, pasted: String, path: String) -> Outcome {
    match store(&cx, StoreImageFile { path }).await {
        Ok(image) => {
            let editor = &mut cx.draft().editor;
            if let Some(start) = editor.slice(0..editor.len_bytes()).rfind(&pasted) {
                let chip = image_token::chip(&image);
                editor.keeping_cursor(start, |editor| editor.place(start..start + pasted.len(), chip));
            }
        }
        Err(failure) => cx.warn(strings::not_attached(&failure.cause())),
    }
    Ok(())
}
