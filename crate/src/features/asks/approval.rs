//! Shows exactly what a tool would do, and asks whether it may.

use super::wary_of_draft;
use crate::cards;
use crate::flow::Cx;
use crate::protocol::asks::{Approval, Verdict};
use crate::strings::asks as strings;
use crate::text::{Line, Role, paragraph, reveal};
use crate::widgets::{Picker, Row};

pub async fn ask(cx: &Cx, approval: &Approval) -> Verdict {
    let (approval, cwd) = (approval.clone(), cx.cwd());
    let intro = move |columns| rows(&approval, &cwd, columns);
    let label =
        |verdict: &Verdict| Row::new(if *verdict == Verdict::Allow { strings::allow() } else { strings::reject() });
    let picker = Picker::new(strings::approval_title(), label)
        .intro(intro)
        .dismissal(strings::reject().to_ascii_lowercase())
        .items(vec![Verdict::Allow, Verdict::Reject]);
    cx.open_unprompted(wary_of_draft(cx, picker)).chosen().await.unwrap_or(Verdict::Reject)
}

/// The model writes the reason, so it comes last, where it cannot push the command out of view.
pub fn rows(Approval { tool, reason, call }: &Approval, cwd: &str, columns: usize) -> Vec<Line> {
    let mut rows = paragraph(&strings::wants(&reveal(tool)), Role::Text.bold(), columns);
    rows.extend(call.iter().flat_map(|call| cards::proposal(call, cwd, columns)));
    if let Some(reason) = reason {
        rows.push(Line::new());
        rows.extend(paragraph(reason, Role::Muted, columns));
    }
    rows
}
