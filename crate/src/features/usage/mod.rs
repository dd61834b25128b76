//! Tokens and cost: the running totals in the status line, and `/usage`.

mod display;
mod report;

use self::report::Report;
use crate::flow::{Block, Cx, Feature, Outcome, Phase, Registry, Shared, Stop, rank};
use crate::keys::Key;
use crate::pricing::{Ledger, PriceList, Request, cache_share};
use crate::protocol::Millis;
use crate::protocol::link::FromBridge;
use crate::protocol::log::{Entry, Item, Message};
use crate::protocol::settings::UsageDisplay;
use crate::protocol::usage::TokenTotals;
use crate::strings::usage as strings;
use crate::text::quantity::count;
use crate::text::{Line, Role, Segment};
use crate::widgets::Pager;

pub fn install(registry: &mut Registry) {
    let meter = registry.feature(Meter::default());
    let run = async move |cx: Cx, given: String| match given.is_empty() {
        true => inspect(&cx, &meter).await,
        false => display::set(&cx, &given).await,
    };
    registry.command("usage", strings::summary, run).values(async |_| Ok(display::values()));
}

#[derive(Default)]
struct Meter {
    prices: PriceList,
    ledger: Ledger,
    /// Replayed requests. They are priced at the end, since a bookmark is shown before the prices are known.
    unpriced: Vec<(Millis, Message)>,
    /// The faults in the user's prices that have been named already.
    reported: Vec<String>,
}

async fn inspect(cx: &Cx, meter: &Shared<Meter>) -> Outcome {
    if cx.setup().view.is_plain() {
        cx.print(Block::Body, Report::read(cx, &meter.borrow()).lines(cx.size().columns));
        return Ok(());
    }
    let pager = Pager::new(strings::title(), |_| Vec::new()).action(Key::char('s'), strings::display_key());
    let pager = cx.open(pager);
    let follow = async || {
        let mut shown = None;
        loop {
            let read = || Some(Report::read(cx, &meter.borrow())).filter(|report| Some(report) != shown.as_ref());
            let report = cx.until(read).await;
            shown = Some(report.clone());
            pager.widget().set_layout(move |columns| report.lines(columns));
        }
    };
    loop {
        pager.next_while(follow()).await?;
        match display::pick(cx).await {
            Ok(()) | Err(Stop::Dismissed) => {}
            failure => return failure,
        }
    }
}

impl Feature for Meter {
    fn receive(&mut self, cx: &Cx, message: &FromBridge) {
        match message {
            FromBridge::Opened(_) => (self.ledger, self.unpriced) = Default::default(),
            FromBridge::CaughtUp => {
                self.prices = PriceList::new(&cx.fact().unwrap_or_default());
                if self.reported != self.prices.problems {
                    self.reported.clone_from(&self.prices.problems);
                    self.reported.iter().for_each(|problem| cx.warn(problem));
                }
            }
            FromBridge::Entry(Entry { time, item: Item::Message(Message { provider, model, usage, .. }), .. }) => {
                let (provider, model) = (provider.clone(), model.clone());
                self.unpriced.push((*time, Message { passages: Vec::new(), provider, model, usage: *usage }));
            }
            _ => return,
        }
        if cx.phase() != Phase::Replaying {
            for (time, Message { provider, model, usage, .. }) in std::mem::take(&mut self.unpriced) {
                self.ledger.add(
                    &self.prices,
                    Request { provider: &provider, model: &model, time },
                    usage.unwrap_or_default(),
                );
            }
        }
    }

    fn status(&self, cx: &Cx) -> Vec<Segment> {
        let settings = cx.settings();
        let cost = match settings.usage.unwrap_or_default() {
            UsageDisplay::Off => return Vec::new(),
            UsageDisplay::Tokens => None,
            UsageDisplay::Cost => self.ledger.cost(settings.currency.unwrap_or_default()),
        };
        let (sent, written) = (self.ledger.prompt_tokens, self.ledger.output_tokens);
        let cost = cost.map(|cost| format!(" {cost}")).unwrap_or_default();
        let totals = (sent > 0 || written > 0).then(|| format!("↑{} ↓{}{cost}", count(sent), count(written)));
        let share = cx.fact::<TokenTotals>().and_then(|totals| cache_share(totals.0));
        let parts = [(totals, rank::TOTALS), (share.map(|share| strings::status_cache(&share)), rank::CACHE_READ)];
        parts
            .into_iter()
            .filter_map(|(text, rank)| Some(Segment::new(Line::styled(text?, Role::Muted), rank)))
            .collect()
    }
}
