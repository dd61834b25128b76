//! `/diff`: the working tree's changes, a file at a time.

use super::inspector::pages;
use crate::cards::diff_sheet;
use crate::flow::{Cx, Outcome, Registry, Stop};
use crate::keys::Key;
use crate::protocol::changes::{ChangeContent, ChangedFile, FileChange, ListChanges, ReadChange};
use crate::strings::{dialogs, reading as strings, widgets};
use crate::text::{Line, Role, paragraph};
use crate::widgets::{Content, Pager, Picker, Row};

/// Keys get a turn between taking in such a file and comparing it.
const LONG_FILE_BYTES: usize = 64 << 10;

pub fn install(registry: &mut Registry) {
    registry.command("diff", strings::diff_summary, browse);
}

async fn browse(cx: Cx, _: String) -> Outcome {
    let list = cx.open(Picker::new(strings::diff_title(), row).confirm(strings::diff_open()));
    let files = list.during(cx.call(ListChanges)).await?.ok_or_else(|| Stop::because(strings::not_a_repository()))?;
    list.widget().set_items(files.clone());
    list.widget().content = Content::Ready(strings::no_changes());
    if files.len() == 1 {
        return read(&cx, &files, &mut 0).await;
    }
    loop {
        let chosen = list.chosen().await?;
        let mut at = files.iter().position(|file| *file == chosen).unwrap_or(0);
        cx.report(read(&cx, &files, &mut at).await);
        list.widget().select(|file| *file == files[at]);
    }
}

fn row(file: &ChangedFile) -> Row {
    let (word, role) = match file.change {
        FileChange::Modified => (strings::modified(), Role::Muted),
        FileChange::Added => (strings::added(), Role::Added),
        FileChange::Deleted => (strings::deleted(), Role::Removed),
        FileChange::Untracked => (strings::untracked(), Role::Added),
        FileChange::Conflicted => (strings::conflicted(), Role::Warning),
    };
    Row::new(&file.path).trailing(Line::styled(word, role))
}

/// Pages through the files from `at`, which is left on the last one shown.
async fn read(cx: &Cx, files: &[ChangedFile], at: &mut usize) -> Outcome {
    loop {
        let title = format!("{} {}/{}", strings::diff_title(), *at + 1, files.len());
        let mut pager = Pager::new(title, |columns| paragraph(&widgets::loading(), Role::Muted, columns));
        if files.len() > 1 {
            pager = pager.dismissal(dialogs::back());
        }
        if *at > 0 {
            pager = pager.action(Key::LEFT, strings::previous_file());
        }
        if *at + 1 < files.len() {
            pager = pager.action(Key::RIGHT, strings::next_file());
        }
        let (pager, path) = (cx.open(pager), files[*at].path.clone());
        let load = async {
            let content = cx.call(ReadChange { path: path.clone() }).await;
            if matches!(&content, Ok(ChangeContent::Text(diff)) if diff.new_text.len() > LONG_FILE_BYTES) {
                cx.sleep(1).await;
            }
            show(cx, &mut pager.widget(), path, content);
            Ok(())
        };
        let key = pager.next_while(load).await?;
        *at = if key == Key::LEFT { *at - 1 } else { *at + 1 };
    }
}

fn show(cx: &Cx, pager: &mut Pager, path: String, content: Outcome<ChangeContent>) {
    let (remark, role) = match content {
        Ok(ChangeContent::Text(diff)) if diff.old_text.as_deref().unwrap_or_default() == diff.new_text => {
            (strings::same_text(), Role::Muted)
        }
        Ok(ChangeContent::Text(diff)) => {
            let top = diff.path.strip_suffix(&path).unwrap_or_default().trim_end_matches('/');
            return pager.set_pages(pages(cx, diff_sheet(std::slice::from_ref(&diff), top)));
        }
        Ok(ChangeContent::Binary) => (strings::not_text(), Role::Muted),
        Ok(ChangeContent::TooLarge(limit)) => (strings::too_large(limit), Role::Muted),
        Err(failure) => (failure.cause(), Role::Error),
    };
    pager.set_layout(move |columns| {
        [paragraph(&path, Role::Text.bold(), columns), paragraph(&remark, role, columns)].concat()
    });
}
