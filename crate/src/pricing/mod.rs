//! What a model's tokens cost at a given time.

mod config;
mod deepseek;
mod ledger;
mod schedule;

use std::collections::HashMap;

pub use ledger::{Cost, Ledger, cache_share};
pub use schedule::{Period, Schedule};

use crate::protocol::Millis;
use crate::protocol::log::Usage;
use crate::protocol::settings::Currency;

/// Per million tokens.
#[derive(Clone, Copy)]
struct Rates {
    cache_hit: f64,
    cache_miss: f64,
    output: f64,
}

impl Rates {
    fn times(self, factor: f64) -> Rates {
        Rates { cache_hit: self.cache_hit * factor, cache_miss: self.cache_miss * factor, output: self.output * factor }
    }

    fn cost(self, usage: Usage) -> f64 {
        let missed = usage.uncached as f64 + usage.cache_write as f64;
        (usage.cache_read as f64 * self.cache_hit + missed * self.cache_miss + usage.output as f64 * self.output) / 1e6
    }
}

#[derive(Clone, Copy)]
struct Tariff {
    off_peak: Rates,
    peak: Option<Rates>,
}

/// Which model ran where, and when.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub provider: &'a str,
    pub model: &'a str,
    pub time: Millis,
}

/// The shipped prices under the user's own.
#[derive(Default)]
pub struct PriceList {
    /// A malformed entry is kept without a tariff, so that its route is unpriced.
    own: HashMap<String, Option<(Currency, Tariff)>>,
    schedule: Schedule,
    /// What was wrong with the user's configuration.
    pub problems: Vec<String>,
}

impl PriceList {
    /// None where the route has no price in that currency. Nothing is ever converted.
    pub fn cost(&self, request: Request, usage: Usage, currency: Currency) -> Option<f64> {
        let tariff = self.tariff(request, currency)?;
        let peak = tariff.peak.filter(|_| self.schedule.period(request.time) == Period::Peak);
        Some(peak.unwrap_or(tariff.off_peak).cost(usage))
    }

    /// None where the route's price does not depend on the hour.
    pub fn schedule(&self, request: Request, currency: Currency) -> Option<&Schedule> {
        self.tariff(request, currency)?.peak.map(|_| &self.schedule)
    }

    fn tariff(&self, request: Request, currency: Currency) -> Option<Tariff> {
        match self.own.get(&format!("{}/{}", request.provider, request.model)).or(self.own.get(request.model)) {
            Some(own) => own.filter(|own| own.0 == currency).map(|own| own.1),
            None => shipped(request, currency),
        }
    }
}

fn shipped(Request { provider, model, time }: Request, currency: Currency) -> Option<Tariff> {
    let listed = deepseek::PRICES.iter().rfind(|listed| listed.from <= time && listed.models.contains(&model));
    let listed = listed.filter(|_| deepseek::ROUTES.contains(&provider))?;
    let [cache_hit, cache_miss, output] = match currency {
        Currency::Usd => listed.usd,
        Currency::Cny => listed.cny,
    };
    let off_peak = Rates { cache_hit, cache_miss, output };
    Some(Tariff { off_peak, peak: listed.peak_factor.map(|factor| off_peak.times(factor)) })
}
