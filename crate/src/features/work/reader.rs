//! A subagent's own transcript, live in the pager, drawn as the conversation's is.

use crate::flow::{Cx, Feature, Outcome, Scrollback, Shared};
use crate::protocol::host::Size;
use crate::protocol::link::FromBridge;
use crate::protocol::work::{FollowSubagentLog, OpenSubagentLog};
use crate::strings::dialogs;
use crate::strings::work as strings;
use crate::text::Line;
use crate::transcript::Transcript;
use crate::widgets::{Pager, Pages};

pub async fn read(cx: &Cx, id: String, label: String) -> Outcome {
    let log = Shared::<Vec<FromBridge>>::default();
    let pages = LogPages { cx: cx.clone(), log: log.clone(), drawing: Drawing::default() };
    let open = cx.open(Pager::following(label.clone(), pages).dismissal(dialogs::back()));
    let follow = async {
        let mut more = cx.call(OpenSubagentLog { id }).await?;
        loop {
            log.borrow_mut().extend(more.entries.into_iter().map(FromBridge::Entry));
            if more.ended {
                open.widget().title = strings::transcript_ended(&label);
                return Ok(());
            }
            more = cx.call(FollowSubagentLog).await?;
        }
    };
    open.next_while(follow).await.map(drop)
}

struct LogPages {
    cx: Cx,
    log: Shared<Vec<FromBridge>>,
    drawing: Drawing,
}

/// The log at one width. Each entry is drawn once.
#[derive(Default)]
struct Drawing {
    columns: usize,
    entries: usize,
    transcript: Transcript,
    page: Scrollback,
    rows: Vec<Line>,
    /// The rows after these are still changing.
    settled: usize,
}

impl Pages for LogPages {
    fn rows(&mut self, columns: usize) -> &[Line] {
        if self.drawing.columns != columns {
            self.drawing = Drawing { columns, ..Drawing::default() };
        }
        let (cx, log, drawing) = (&self.cx, self.log.borrow(), &mut self.drawing);
        let live = cx.divert(&mut drawing.page, columns, || {
            log[drawing.entries..].iter().for_each(|entry| drawing.transcript.receive(cx, entry));
            drawing.transcript.above(cx, Size { columns, rows: cx.size().rows })
        });
        drawing.entries = log.len();
        drawing.rows.truncate(drawing.settled);
        drawing.rows.extend(drawing.page.take());
        drawing.settled = drawing.rows.len();
        drawing.rows.extend(live);
        &drawing.rows
    }
}
