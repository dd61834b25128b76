//! The latest value of each fact.

use std::any::Any;
use std::rc::Rc;

use serde_json::Value;

use crate::protocol::{Fact, decode};

/// There are few, and each frame reads many, so comparing names is quicker than hashing them.
#[derive(Default)]
pub struct Facts(Vec<(String, Stored)>);

/// A value is given its type the first time it is read.
enum Stored {
    Raw(Value),
    Typed(Option<Rc<dyn Any>>),
}

impl Facts {
    pub fn set(&mut self, name: String, value: Value) {
        match self.find(&name) {
            Some(stored) => *stored = Stored::Raw(value),
            None => self.0.push((name, Stored::Raw(value))),
        }
    }

    pub fn knows<F: Fact>(&mut self) -> bool {
        self.find(F::NAME).is_some()
    }

    pub fn get<F: Fact>(&mut self) -> Option<Rc<F>> {
        self.typed(F::NAME, |value| Some(Rc::new(decode::<F>(value).ok()?)))?.downcast().ok()
    }

    fn typed(&mut self, name: &str, read: fn(Value) -> Option<Rc<dyn Any>>) -> Option<Rc<dyn Any>> {
        let stored = self.find(name)?;
        let typed = match stored {
            Stored::Typed(typed) => return typed.clone(),
            Stored::Raw(Value::Null) => None,
            Stored::Raw(value) => read(value.take()),
        };
        *stored = Stored::Typed(typed.clone());
        typed
    }

    fn find(&mut self, name: &str) -> Option<&mut Stored> {
        self.0.iter_mut().find(|fact| fact.0 == name).map(|fact| &mut fact.1)
    }
}
