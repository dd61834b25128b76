//! `/todos`, and the count in the status line. Harness owns the list.

use crate::flow::{Block, Cx, Feature, Outcome, Registry, rank};
use crate::protocol::modes::{Todo, TodoState, Todos};
use crate::strings::{todos as strings, widgets};
use crate::text::{Line, Role, Segment, hang, paragraph};
use crate::widgets::Pager;

pub fn install(registry: &mut Registry) {
    registry.feature(Count);
    registry.command("todos", strings::summary, show);
}

async fn show(cx: Cx, _: String) -> Outcome {
    if cx.setup().view.is_plain() {
        cx.print(Block::Body, rows(cx.fact().as_deref(), cx.size().columns));
        return Ok(());
    }
    let view = cx.open(Pager::new(strings::title(), |_| Vec::new()));
    let follow = async {
        loop {
            let todos = cx.fact::<Todos>();
            view.widget().title = progress(&cx).map_or_else(strings::title, |(a, b)| strings::title_with_count(a, b));
            view.widget().set_layout(move |columns| rows(todos.as_deref(), columns));
            cx.fact_change::<Todos>().await;
        }
    };
    view.next_while(follow).await.map(drop)
}

fn rows(todos: Option<&Todos>, columns: usize) -> Vec<Line> {
    let remark = match todos {
        None => widgets::loading(),
        Some(Todos::NoProjections) => strings::no_projections(),
        Some(Todos::NoTodoProjection) => strings::no_todo_projection(),
        Some(Todos::List(list)) if list.is_empty() => strings::empty(),
        Some(Todos::List(list)) => return list.iter().flat_map(|todo| item(todo, columns)).collect(),
    };
    paragraph(&remark, Role::Muted, columns)
}

fn item(todo: &Todo, columns: usize) -> Vec<Line> {
    let (mark, style) = match todo.state {
        TodoState::Completed => (Line::styled("✓ ", Role::Success), Role::Muted.into()),
        TodoState::InProgress => (Line::styled("● ", Role::Accent), Role::Text.bold()),
        TodoState::Pending => (Line::styled("○ ", Role::Muted), Role::Text.into()),
    };
    hang(&mark, &todo.text, style, columns)
}

/// How many are done, and how many there are, if there are any.
fn progress(cx: &Cx) -> Option<(usize, usize)> {
    let Todos::List(list) = &*cx.fact::<Todos>()? else { return None };
    let done = list.iter().filter(|todo| todo.state == TodoState::Completed).count();
    (!list.is_empty()).then_some((done, list.len()))
}

struct Count;

impl Feature for Count {
    fn status(&self, cx: &Cx) -> Vec<Segment> {
        let count = progress(cx).map(|(done, total)| Line::styled(strings::status(done, total), Role::Muted));
        count.map(|count| Segment::new(count, rank::TODO)).into_iter().collect()
    }
}
