//! One entry of the model's context: its row in the list, and its own view.

use super::meters::percent;
use crate::features::table::table;
use crate::flow::{Cx, Outcome};
use crate::protocol::context::{ContextEntry, ContextEntryKind, ContextPreview, PreviewContextEntry};
use crate::strings::{context as strings, dialogs, widgets};
use crate::text::quantity::count;
use crate::text::{Line, Role, paragraph};
use crate::widgets::{Pager, Row};

const PREVIEW_LENGTH: usize = 8000;

/// An entry, and how it stands among all of them.
#[derive(Clone)]
pub struct Placed {
    pub entry: ContextEntry,
    pub entries: usize,
    pub total_tokens: u64,
}

impl Placed {
    pub fn row(&self) -> Row {
        let size = format!("{:>5} ", format!("~{}", count(self.entry.tokens)));
        let label = Line::plain(size).with(format!("{:>4}  ", self.share()), Role::Muted);
        Row::styled(label.with(self.name(self.entry.origin.clone()), Role::Text)).id(self.entry.seq.to_string())
    }

    fn share(&self) -> String {
        percent(self.entry.tokens, self.total_tokens)
    }

    fn name(&self, origin: Option<String>) -> String {
        let kind = match self.entry.kind {
            ContextEntryKind::Summary => return strings::summary_entry(),
            ContextEntryKind::Prompt => strings::prompt(),
            ContextEntryKind::Reply => strings::reply(),
            ContextEntryKind::ToolResult => strings::tool_result(),
            ContextEntryKind::Injected => strings::injected(),
        };
        let parts = [Some(kind), origin, self.entry.replaced.then(strings::replaced)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn lines(&self, preview: &str, role: Role, columns: usize) -> Vec<Line> {
        let ContextEntry { seq, tokens, kind, turn, step, ref origin, .. } = self.entry;
        let origin_label =
            if kind == ContextEntryKind::ToolResult { strings::label_tool } else { strings::label_source };
        let turn = turn.map(|turn| step.map_or(turn.to_string(), |step| strings::turn_step(turn, step)));
        let facts = [
            (strings::label_type(), Some(self.name(None))),
            (origin_label(), origin.clone()),
            (strings::label_context(), Some(strings::estimated(&finer_count(tokens)))),
            (strings::label_share(), Some(strings::share(&self.share()))),
            (strings::label_position(), Some(strings::position(self.entry.place, self.entries))),
            (strings::label_turn(), turn),
            (strings::label_log(), Some(strings::seq(seq))),
        ];
        let mut lines = table(&facts, columns);
        lines.extend([Line::new(), Line::styled(strings::preview(), Role::Heading.bold())]);
        lines.extend(paragraph(preview, role, columns));
        lines
    }

    /// Ends when the user goes back.
    pub async fn show(self, cx: &Cx) -> Outcome {
        let layout = |preview: String, role: Role| {
            let placed = self.clone();
            move |columns| placed.lines(&preview, role, columns)
        };
        let pager = Pager::new(strings::entry_title(), layout(widgets::loading(), Role::Muted));
        let pager = cx.open(pager.dismissal(dialogs::back()));
        let load = async {
            let loaded = match cx.call(PreviewContextEntry { seq: self.entry.seq, limit: PREVIEW_LENGTH }).await {
                Ok(ContextPreview { text, .. }) if text.is_empty() => layout(strings::no_text(), Role::Muted),
                Ok(ContextPreview { text, cut }) => layout(if cut { text + "\n…" } else { text }, Role::Text),
                Err(failure) => layout(failure.cause(), Role::Error),
            };
            pager.widget().set_layout(loaded);
            Ok(())
        };
        pager.next_while(load).await.map(drop)
    }
}

/// `42.0k`, where the list has room for `42k` only.
fn finer_count(tokens: u64) -> String {
    if (1_000..999_950).contains(&tokens) { format!("{:.1}k", tokens as f64 / 1e3) } else { count(tokens) }
}
