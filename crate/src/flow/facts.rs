//! The latest value of each fact.

use std::any::Any;
use std::collections::HashMap;
use std::rc::Rc;

use serde_json::Value;

use crate::protocol::{Fact, decode};

#[derive(Default)]
pub struct Facts(HashMap<String, Stored>);

/// A value is given its type the first time it is read.
enum Stored {
    Raw(Value),
    Typed(Option<Rc<dyn Any>>),
}

impl Facts {
    pub fn set(&mut self, name: String, value: Value) {
        self.0.insert(name, Stored::Raw(value));
    }

    pub fn knows<F: Fact>(&self) -> bool {
        self.0.contains_key(F::NAME)
    }

    pub fn get<F: Fact>(&mut self) -> Option<Rc<F>> {
        let stored = self.0.get_mut(F::NAME)?;
        let typed = match stored {
            Stored::Typed(typed) => typed.clone(),
            Stored::Raw(value) => decode::<Option<F>>(value.take()).ok().flatten().map(|fact| Rc::new(fact) as _),
        };
        *stored = Stored::Typed(typed.clone());
        typed?.downcast().ok()
    }
}
