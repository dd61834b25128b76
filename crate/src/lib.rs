//! The core of dshline. It reads no clock, environment or terminal: inputs go in, bytes and effects come out.

pub mod app;
pub mod cards;
pub mod editor;
mod features;
pub mod flow;
pub mod highlight;
pub mod keys;
pub mod markdown;
mod order;
pub mod pricing;
pub mod protocol;
pub mod screen;
pub mod strings;
pub mod text;
mod transcript;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
pub mod widgets;
