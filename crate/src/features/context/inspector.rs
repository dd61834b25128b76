//! `/context`: the largest entries under the overview, kept current while it is open.

use std::cell::Cell;
use std::rc::Rc;

use super::entry::Placed;
use super::overview;
use crate::features::slash;
use crate::flow::{Block, Cx, Open, Outcome, race};
use crate::keys::Key;
use crate::protocol::commands::RunCommand;
use crate::protocol::context::{ContextComposition, ContextEntries, ContextPressure, ListContextEntries};
use crate::strings::context as strings;
use crate::text::{Line, Role};
use crate::widgets::{Content, Pick, Picker, Row, Search};

const MAX_ENTRIES: usize = 50;
const PRINTED_ENTRIES: usize = 10;
const COMPACT: &str = "compact";

/// Whether a compaction that was started here still runs. Closing the view does not stop it.
pub type Compaction = Rc<Cell<bool>>;

#[derive(Clone)]
enum Item {
    Heading(String),
    Entry(Placed),
}

impl Item {
    fn row(&self) -> Row {
        match self {
            Item::Heading(text) => Row::heading(text),
            Item::Entry(placed) => placed.row(),
        }
    }
}

pub async fn run(cx: &Cx, compaction: &Compaction) -> Outcome {
    if cx.setup().view.is_plain() {
        return print(cx).await;
    }
    let picker = Picker::new(strings::title(), Item::row);
    let picker = cx.open(picker.search(Search::Never).confirm(strings::inspect()));
    let choices = async {
        loop {
            match picker.next().await? {
                Pick::Chosen(Item::Entry(placed)) => cx.report(placed.show(cx).await),
                Pick::Action(..) if !compaction.replace(true) => cx.spawn(compact(cx.clone(), compaction.clone())),
                _ => {}
            }
        }
    };
    race(choices, race(follow_readings(cx, &picker, compaction), follow_entries(cx, &picker))).await
}

async fn print(cx: &Cx) -> Outcome {
    let columns = cx.size().columns;
    cx.print(Block::Body, overview::lines(cx.fact().as_deref(), cx.fact().as_deref(), columns));
    let items = listed(cx.call(ListContextEntries { most: PRINTED_ENTRIES }).await?);
    cx.print(Block::Body, Row::lines(&items.iter().map(Item::row).collect::<Vec<_>>(), None, columns));
    Ok(())
}

/// Runs Harness's own command, whose result arrives in the log.
async fn compact(cx: Cx, compaction: Compaction) -> Outcome {
    let _hold = cx.hold_prompts();
    let outcome = cx.interruptible(cx.call(RunCommand { line: format!("/{COMPACT}") })).await;
    compaction.set(false);
    outcome
}

async fn follow_readings(cx: &Cx, picker: &Open<Picker<Item>>, compaction: &Compaction) -> Outcome {
    let read = || {
        let offered = slash::harness_command(cx, COMPACT).is_some();
        (cx.fact::<ContextPressure>(), cx.fact::<ContextComposition>(), offered, compaction.get())
    };
    cx.ready().await;
    loop {
        let shown = read();
        let (pressure, composition, offered, compacting) = shown.clone();
        {
            let mut picker = picker.widget();
            picker.set_intro(move |columns| overview::lines(pressure.as_deref(), composition.as_deref(), columns));
            picker.set_actions(offered.then(|| (Key::char('c'), strings::compact())).into_iter().collect());
            picker.message = if compacting { Line::styled(strings::compacting(), Role::Accent) } else { Line::new() };
        }
        cx.when(|| read() != shown).await;
    }
}

async fn follow_entries(cx: &Cx, picker: &Open<Picker<Item>>) -> Outcome {
    cx.ready().await;
    loop {
        let composition = cx.fact::<ContextComposition>();
        let (items, content) = match cx.call(ListContextEntries { most: MAX_ENTRIES }).await {
            Ok(entries) => (listed(entries), Content::Ready(strings::no_entries())),
            Err(failure) => (Vec::new(), Content::Failed(failure.cause())),
        };
        picker.widget().set_items(items);
        picker.widget().content = content;
        cx.when(|| cx.fact::<ContextComposition>() != composition).await;
    }
}

fn listed(ContextEntries { count, tokens, largest }: ContextEntries) -> Vec<Item> {
    let heading = (count > 0).then(|| Item::Heading(strings::largest(largest.len(), count)));
    let placed = |entry| Item::Entry(Placed { entry, entries: count, total_tokens: tokens });
    heading.into_iter().chain(largest.into_iter().map(placed)).collect()
}
