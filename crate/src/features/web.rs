//! `/web`, and what differs in a browser: its reserved keys, and a link that can drop.

use crate::flow::{Cx, Feature, Outcome, Registry};
use crate::keys::Key;
use crate::protocol::host::{Launch, Size, ViewKind};
use crate::protocol::link::FromBridge;
use crate::protocol::session::Target;
use crate::protocol::web::{AwaitTab, BrowserStart, InviteTab, STAND_INS};
use crate::strings::web as strings;
use crate::text::{Line, Role, paragraph, split_rows};
use crate::widgets::Pager;

pub fn install(cx: &Cx, registry: &mut Registry) {
    if cx.setup().view.is_browser() {
        registry.feature(Reconnecting(false));
    } else if cx.setup().view == ViewKind::Terminal {
        registry.command("web", strings::summary, invite);
    }
}

pub fn browser_keys() -> Vec<(String, String)> {
    let stand_ins = STAND_INS.map(|(key, reserved)| (key.to_string(), strings::stand_in(&reserved.to_string())));
    let clipboard = [(Key::ctrl('c').to_string(), strings::copy()), (Key::ctrl('v').to_string(), strings::paste())];
    stand_ins.into_iter().chain(clipboard).collect()
}

/// The URL admits whoever holds it, so it is shown in an overlay and never reaches scrollback.
async fn invite(cx: Cx, _: String) -> Outcome {
    let dialog = cx.open(Pager::new(strings::title(), |columns| paragraph(&strings::starting(), Role::Muted, columns)));
    let admission = async {
        let session = cx.until(|| cx.session()).await;
        let open = Target::Resume(session.id);
        let launch = Launch { cwd: session.cwd, open, message: None, ..cx.setup().launch.clone() };
        let url = cx.call(InviteTab { launch, browser: BrowserStart::Automatic }).await?;
        let mut link = Line::new();
        link.push_link(&url, Role::Link, &url.as_str().into());
        dialog.widget().set_layout(move |columns| {
            [paragraph(&strings::invitation(), Role::Text, columns), split_rows(&link, columns)].concat()
        });
        cx.call(AwaitTab).await
    };
    dialog.during(admission).await?;
    cx.notice(strings::joined());
    Ok(())
}

/// Says so in the live region only, since a mended link leaves nothing to tell.
struct Reconnecting(bool);

impl Feature for Reconnecting {
    fn link_lost(&mut self, _: &Cx) {
        self.0 = true;
    }

    fn receive(&mut self, _: &Cx, _: &FromBridge) {
        self.0 = false;
    }

    fn above(&mut self, _: &Cx, room: Size) -> Vec<Line> {
        Vec::from_iter(self.0.then(|| Line::styled(strings::reconnecting(), Role::Warning).truncated(room.columns)))
    }
}
