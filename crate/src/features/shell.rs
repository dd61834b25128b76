use crate::flow::{Registry, Shared};
use crate::transcript::Transcript;

pub fn install(_: &mut Registry, _: Shared<Transcript>) {}
