use crate::flow::{Cx, Registry};

pub fn install(_: &Cx, _: &mut Registry) {}
