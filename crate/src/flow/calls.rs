//! Calls that wait for their replies.

use std::collections::HashMap;

use serde_json::Value;

use super::{Cx, Outcome, Stop};
use crate::protocol::host::Effect;
use crate::protocol::link::{Failure, ToBridge};
use crate::protocol::{Call, decode};

#[derive(Default)]
pub struct Calls {
    last_id: u32,
    replies: HashMap<u32, Option<Result<Value, Failure>>>,
}

impl Calls {
    /// A reply that nobody waits for is ignored.
    pub fn settle(&mut self, id: u32, reply: Result<Value, Failure>) {
        if let Some(slot) = self.replies.get_mut(&id) {
            *slot = Some(reply);
        }
    }

    pub fn any_pending(&self) -> bool {
        !self.replies.is_empty()
    }

    pub fn fail_all(&mut self, failure: &Failure) {
        for slot in self.replies.values_mut() {
            slot.get_or_insert_with(|| Err(failure.clone()));
        }
    }
}

struct Pending {
    cx: Cx,
    id: u32,
}

impl Pending {
    fn take_reply(&self) -> Option<Result<Value, Failure>> {
        let replies = &mut self.cx.calls().replies;
        replies.get(&self.id)?.as_ref()?;
        replies.remove(&self.id)?
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        if let Some(None) = self.cx.calls().replies.remove(&self.id) {
            self.cx.effect(Effect::Link(ToBridge::Cancel { id: self.id }));
        }
    }
}

impl Cx {
    pub async fn call<C: Call>(&self, call: C) -> Outcome<C::Reply> {
        let params = serde_json::to_value(call).expect("protocol types are plain data");
        let reply = self.call_untyped(C::METHOD, params).await?;
        decode(reply).map_err(|error| Stop::because(format!("{}: {error}", C::METHOD)))
    }

    async fn call_untyped(&self, method: &str, params: Value) -> Outcome<Value> {
        let id = {
            let mut calls = self.calls();
            calls.last_id += 1;
            let id = calls.last_id;
            calls.replies.insert(id, None);
            id
        };
        self.effect(Effect::Link(ToBridge::Call { id, method: method.to_owned(), params }));
        let pending = Pending { cx: self.clone(), id };
        self.until(|| pending.take_reply()).await.map_err(|failure| Stop::Failed(failure.into()))
    }
}
