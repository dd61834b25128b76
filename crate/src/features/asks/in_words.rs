//! Approvals and questions in line mode. Only a person at a terminal can answer them.

use super::{approval, questions};
use crate::flow::{Block, Cx};
use crate::protocol::asks::{Answer, AskSubject, Question, Verdict};
use crate::protocol::host::ViewKind;
use crate::protocol::plain::ReadLine;
use crate::strings::plain as strings;
use crate::text::{Line, Role, hang};

pub async fn ask(cx: &Cx, subject: &AskSubject) -> Verdict {
    match subject {
        AskSubject::Approval(asked) => {
            cx.print(Block::Body, approval::rows(asked, &cx.cwd(), cx.size().columns));
            let reply = read(cx, strings::allow()).await.unwrap_or_default().to_ascii_lowercase();
            if matches!(reply.as_str(), "y" | "yes") { Verdict::Allow } else { Verdict::Reject }
        }
        AskSubject::Questions(all) => {
            let mut answers = Vec::new();
            for question in all {
                let Some(answer) = ask_question(cx, question).await else { return Verdict::Dismiss };
                answers.push(answer);
            }
            Verdict::Answers(answers)
        }
    }
}

async fn ask_question(cx: &Cx, question: &Question) -> Option<Answer> {
    let columns = cx.size().columns;
    let mut rows = questions::rows(question, columns);
    for (index, option) in question.options.iter().enumerate() {
        let text = option.description.iter().fold(option.label.clone(), |label, more| format!("{label}: {more}"));
        rows.extend(hang(&Line::plain(format!("{}. ", index + 1)), &text, Role::Text, columns));
    }
    cx.print(Block::Body, rows);
    let how = match question.multiple {
        _ if question.options.is_empty() => strings::answer_in_words(),
        true => strings::answer_several(),
        false => strings::answer_one(),
    };
    let reply = read(cx, how).await.filter(|reply| !reply.is_empty())?;
    let label = |number: &str| Some(question.options.get(number.parse::<usize>().ok()?.checked_sub(1)?)?.label.clone());
    let chosen: Option<Vec<String>> = reply.split([' ', ',']).filter(|part| !part.is_empty()).map(label).collect();
    let (selected, custom) = match chosen {
        Some(labels) if labels.len() == 1 || question.multiple => (labels, None),
        _ => (Vec::new(), Some(reply)),
    };
    Some(Answer { id: question.id.clone(), selected, custom })
}

async fn read(cx: &Cx, how: String) -> Option<String> {
    if cx.setup().view == ViewKind::Piped {
        cx.warn(strings::nobody_to_ask());
        return None;
    }
    cx.notice(how);
    Some(cx.call(ReadLine { fresh: true }).await.ok()??.trim().to_owned())
}
