//! A conversation's running totals, and how they are written.

use std::collections::HashSet;
use std::fmt;

use super::{PriceList, Request};
use crate::order::Order;
use crate::protocol::log::Usage;
use crate::protocol::settings::Currency;

const CURRENCIES: [Currency; 2] = [Currency::Usd, Currency::Cny];

#[derive(Default)]
pub struct Ledger {
    pub prompt_tokens: u64,
    pub output_tokens: u64,
    /// One for each of [`CURRENCIES`].
    accounts: [Account; 2],
}

#[derive(Default)]
struct Account {
    amount: Option<f64>,
    unpriced: HashSet<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cost {
    amount: f64,
    currency: Currency,
    /// Some of the conversation ran on a route without a price.
    partial: bool,
}

impl Usage {
    pub fn prompt(self) -> u64 {
        self.uncached.saturating_add(self.cache_read).saturating_add(self.cache_write)
    }
}

impl Ledger {
    pub fn add(&mut self, prices: &PriceList, request: Request, usage: Usage) {
        // Some gateways report zeros in place of a count, which says nothing about the cost.
        if usage == Usage::default() {
            return;
        }
        self.prompt_tokens = self.prompt_tokens.saturating_add(usage.prompt());
        self.output_tokens = self.output_tokens.saturating_add(usage.output);
        for (account, currency) in self.accounts.iter_mut().zip(CURRENCIES) {
            match prices.cost(request, usage, currency) {
                Some(cost) => *account.amount.get_or_insert_default() += cost,
                None => _ = account.unpriced.insert(format!("{}/{}", request.provider, request.model)),
            }
        }
    }

    /// None until a message has had a price.
    pub fn cost(&self, currency: Currency) -> Option<Cost> {
        let account = &self.accounts[currency as usize];
        account.amount.map(|amount| Cost { amount, currency, partial: !account.unpriced.is_empty() })
    }

    /// The routes whose messages the cost leaves out.
    pub fn unpriced(&self, currency: Currency) -> Vec<&str> {
        let mut routes: Vec<_> = self.accounts[currency as usize].unpriced.iter().map(String::as_str).collect();
        routes.order_by(Ord::cmp);
        routes
    }
}

/// `$0.0042`, `$0.018`, `~¥12.30`.
impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (amount, mark) = (self.amount, if self.partial { "~" } else { "" });
        let sign = match self.currency {
            Currency::Usd => '$',
            Currency::Cny => '¥',
        };
        let decimals = match amount {
            0.0 => 2,
            ..0.0001 => return write!(out, "{mark}<{sign}0.0001"),
            ..0.00995 => 4,
            ..0.0995 => 3,
            _ => 2,
        };
        write!(out, "{mark}{sign}{amount:.decimals$}")
    }
}

/// The part of the prompt that was read from cache. Near either end it is a bound, so that `100%` means all.
pub fn cache_share(usage: Usage) -> Option<String> {
    let (read, prompt) = (u128::from(usage.cache_read), u128::from(usage.prompt()));
    let tenths = (read * 1000 + prompt / 2).checked_div(prompt)?;
    Some(match read {
        0 => "0%".to_owned(),
        _ if read == prompt => "100%".to_owned(),
        _ if read * 1000 < prompt => "<0.1%".to_owned(),
        _ if read * 1000 > prompt * 999 => ">99.9%".to_owned(),
        _ => format!("{}.{}%", tenths / 10, tenths % 10),
    })
}
