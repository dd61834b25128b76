//! Calls that wait for their replies.

use std::future::poll_fn;
use std::task::Poll;

use serde_json::Value;

use super::{Cx, Outcome, Stop};
use crate::protocol::host::Effect;
use crate::protocol::link::{Failure, ToBridge};
use crate::protocol::{Call, decode};

type Reply = Result<Value, Failure>;

#[derive(Default)]
pub struct Calls {
    last_id: u32,
    replies: Vec<(u32, Option<Reply>)>,
}

impl Calls {
    /// A reply that nobody waits for is ignored.
    pub fn settle(&mut self, id: u32, reply: Reply) {
        if let Some(slot) = self.slot(id) {
            *slot = Some(reply);
        }
    }

    pub fn any_pending(&self) -> bool {
        !self.replies.is_empty()
    }

    pub fn fail_all(&mut self, failure: &Failure) {
        for (_, slot) in &mut self.replies {
            slot.get_or_insert_with(|| Err(failure.clone()));
        }
    }

    fn slot(&mut self, id: u32) -> Option<&mut Option<Reply>> {
        self.replies.iter_mut().find(|call| call.0 == id).map(|call| &mut call.1)
    }

    fn forget(&mut self, id: u32) {
        self.replies.retain(|call| call.0 != id);
    }
}

/// All of a call that does not depend on its type, and so is compiled once.
struct Pending {
    cx: Cx,
    method: &'static str,
    params: Value,
    /// Given when it is first awaited.
    id: Option<u32>,
}

impl Pending {
    fn send(&mut self) -> u32 {
        let mut calls = self.cx.calls();
        let id = calls.last_id + 1;
        calls.last_id = id;
        calls.replies.push((id, None));
        self.cx.effect(Effect::Link(ToBridge::Call { id, method: self.method.to_owned(), params: self.params.take() }));
        *self.id.insert(id)
    }

    fn poll(&mut self) -> Poll<Outcome<Value>> {
        let id = self.id.unwrap_or_else(|| self.send());
        let reply = self.cx.calls().slot(id).and_then(Option::take);
        let Some(reply) = reply else { return Poll::Pending };
        self.cx.calls().forget(id);
        self.cx.note_progress();
        Poll::Ready(reply.map_err(|failure| Stop::Failed(failure.into())))
    }

    fn unreadable(&self, error: &serde_json::Error) -> Stop {
        Stop::because(format!("{}: {error}", self.method))
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        let Some(id) = self.id else { return };
        if let Some(None) = self.cx.calls().slot(id) {
            self.cx.effect(Effect::Link(ToBridge::Cancel { id }));
        }
        self.cx.calls().forget(id);
    }
}

impl Cx {
    pub fn call<C: Call>(&self, call: C) -> impl Future<Output = Outcome<C::Reply>> + use<C> {
        let mut pending = self.pending(C::METHOD, serde_json::to_value(call));
        poll_fn(move |_| pending.poll().map(|reply| decode(reply?).map_err(|error| pending.unreadable(&error))))
    }

    fn pending(&self, method: &'static str, params: serde_json::Result<Value>) -> Pending {
        Pending { cx: self.clone(), method, params: params.expect("protocol types are plain data"), id: None }
    }
}
