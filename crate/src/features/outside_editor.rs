//! ctrl-g: edits the draft in the user's own editor.

use crate::flow::{Cx, Outcome, Registry, Stop};
use crate::keys::Key;
use crate::protocol::host::ViewKind;
use crate::protocol::writing::{EditOutside, OutsideEdit};
use crate::strings::writing as strings;

pub fn install(cx: &Cx, registry: &mut Registry) {
    if cx.setup().view == ViewKind::Terminal {
        registry.shortcut(Key::ctrl('g'), strings::editor_key, |cx| {
            // A key that repeats must not start a second editor beside the first.
            if cx.painter().is_active() {
                cx.spawn(edit(cx.clone()));
            }
        });
    }
}

async fn edit(cx: Cx) -> Outcome {
    let before = cx.draft().editor.text();
    let saved = match cx.without_terminal(cx.call(EditOutside { text: before.clone() })).await? {
        OutsideEdit::Saved(text) => text.replace("\r\n", "\n"),
        OutsideEdit::NoEditor => return Err(Stop::because(strings::no_editor())),
        OutsideEdit::Failed { editor, status } => return Err(Stop::because(strings::editor_failed(&editor, &status))),
    };
    // Editors end the last line, which nobody means as a line of the message.
    let text = saved.strip_suffix('\n').unwrap_or(&saved);
    if saved != before && text != before {
        let editor = &mut cx.draft().editor;
        editor.rewrite(text, editor.intent());
    }
    Ok(())
}
