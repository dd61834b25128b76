//! The agent's questions: one choice, several, or an answer in the user's own words.

use super::{plan_review, wary_of_draft};
use crate::flow::{Cx, Open, Outcome};
use crate::keys::Key;
use crate::markdown;
use crate::protocol::asks::{Answer, Question, QuestionOption};
use crate::strings::{asks as strings, plan};
use crate::text::{Line, Role, paragraph, split_rows};
use crate::widgets::{Pick, Picker, Row, Search, TextDialog};

const TOGGLE: Key = Key::char(' ');

#[derive(Clone)]
enum Choice {
    Option {
        option: QuestionOption,
        ticked: Option<bool>,
    },
    /// With its label.
    OwnWords(String),
}

pub async fn ask(cx: &Cx, questions: &[Question]) -> Outcome<Vec<Answer>> {
    let mut answers = Vec::new();
    for (index, question) in questions.iter().enumerate() {
        let mut title = question.header.clone().unwrap_or_else(strings::question_title);
        if question.plan {
            title = plan_review::title(title, question);
        }
        if questions.len() > 1 {
            title += &format!(" {}/{}", index + 1, questions.len());
        }
        answers.push(ask_one(cx, question, title).await?);
    }
    Ok(answers)
}

async fn ask_one(cx: &Cx, question: &Question, title: String) -> Outcome<Answer> {
    let answer = |selected, custom| Answer { id: question.id.clone(), selected, custom };
    let prompt = if question.plan { plan::feedback_question() } else { question.text.clone() };
    let field = || TextDialog::new(title.clone(), prompt.clone());
    let drafting = || !cx.draft().editor.is_empty();
    if question.options.is_empty() && question.detail.is_none() && !drafting() {
        match cx.unless(drafting, own_words(cx.open_unprompted(field()))).await {
            // Next to a draft it is not clear where typing should go, so the list below asks first.
            Err(_) if drafting() => {}
            typed => return Ok(answer(Vec::new(), Some(typed?))),
        }
    }

    let view = cx.open_unprompted(wary_of_draft(cx, picker(question, title.clone())));
    let mut ticked: Vec<String> = Vec::new();
    loop {
        view.widget().set_items(choices(question, &ticked));
        match view.next().await? {
            Pick::Action(_, Some(Choice::Option { option, .. })) => {
                match ticked.iter().position(|label| *label == option.label) {
                    Some(at) => drop(ticked.remove(at)),
                    None => ticked.push(option.label),
                }
            }
            Pick::Action(..) => {}
            Pick::Chosen(Choice::Option { option, .. }) if ticked.is_empty() => {
                return Ok(answer(vec![option.label], None));
            }
            Pick::Chosen(Choice::Option { .. }) => return Ok(answer(ticked, None)),
            Pick::Chosen(Choice::OwnWords(_)) => {
                if let Ok(typed) = own_words(cx.open(field())).await {
                    return Ok(answer(ticked, Some(typed)));
                }
            }
        }
    }
}

async fn own_words(dialog: Open<TextDialog>) -> Outcome<String> {
    loop {
        let typed = dialog.next().await?;
        if !typed.trim().is_empty() {
            return Ok(typed);
        }
    }
}

fn choices(question: &Question, ticked: &[String]) -> Vec<Choice> {
    let choice = |option: &QuestionOption| Choice::Option {
        option: option.clone(),
        ticked: question.multiple.then(|| ticked.contains(&option.label)),
    };
    let own_words = if question.plan { plan::feedback() } else { strings::own_answer() };
    question.options.iter().map(choice).chain([Choice::OwnWords(own_words)]).collect()
}

pub fn rows(question: &Question, columns: usize) -> Vec<Line> {
    let mut rows = paragraph(&question.text, Role::Text.bold(), columns);
    if let Some(detail) = &question.detail {
        rows.push(Line::new());
        rows.extend(markdown::render(detail, columns).iter().flat_map(|line| split_rows(line, columns)));
    }
    rows
}

fn picker(question: &Question, title: String) -> Picker<Choice> {
    let asked = question.clone();
    let intro = move |columns| rows(&asked, columns);
    let picker = Picker::new(title, present).intro(intro).search(Search::Never);
    let picker = match question.plan {
        true => picker.intro_at_most(plan_review::PREVIEW_ROWS).dismissal(plan::dismiss()),
        false => picker.dismissal(strings::decline()),
    };
    if question.multiple { picker.action(TOGGLE, strings::toggle()) } else { picker }
}

fn present(choice: &Choice) -> Row {
    let (option, ticked) = match choice {
        Choice::Option { option, ticked } => (option, ticked),
        Choice::OwnWords(label) => return Row::new(label),
    };
    let tick = ticked.map_or("", |ticked| if ticked { "[x] " } else { "[ ] " });
    let row = Row::new(format!("{tick}{}", option.label)).id(&option.label);
    option.description.iter().fold(row, |row, description| row.note(Line::styled(description, Role::Muted)))
}
