//! The core of dshline. It reads no clock, environment or terminal: inputs go in, bytes and effects come out.

pub mod cards;
pub mod editor;
pub mod highlight;
pub mod keys;
pub mod markdown;
pub mod protocol;
pub mod strings;
pub mod text;
