//! `/suspend`: back to the shell for a while, since ctrl-z is undo.

use crate::flow::{Cx, Outcome, Registry};
use crate::protocol::host::{Suspend, ViewKind};
use crate::strings::session as strings;

pub fn install(cx: &Cx, registry: &mut Registry) {
    if cx.setup().view == ViewKind::Terminal {
        registry.command("suspend", strings::suspend_summary, async |cx, _| suspend(cx).await);
    }
}

pub async fn suspend(cx: Cx) -> Outcome {
    cx.without_terminal(cx.call(Suspend)).await
}
