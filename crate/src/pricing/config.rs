//! Reads the user's `pricing` and `peakHoursUtc`. Whatever is malformed is named, never read as zero.

use std::ops::Range;

use serde_json::{Map, Value};

use super::schedule::MINUTES_A_DAY;
use super::{PriceList, Rates, Schedule, Tariff};
use crate::protocol::settings::Currency;
use crate::protocol::usage::PriceConfig;
use crate::strings::usage as strings;

type Fields = Map<String, Value>;

const RATE_FIELDS: [&str; 3] = ["input", "cachedInput", "output"];

impl PriceList {
    pub fn new(config: &PriceConfig) -> Self {
        let mut list = PriceList::default();
        match &config.pricing {
            Value::Null => {}
            Value::Object(entries) => {
                for (route, value) in entries {
                    let entry = entry(value).map_err(|cause| list.problems.push(strings::bad_price(route, &cause)));
                    list.own.insert(route.clone(), entry.ok());
                }
            }
            _ => list.problems.push(strings::bad_pricing()),
        }
        match schedule(&config.peak_hours_utc) {
            Ok(schedule) => list.schedule = schedule,
            Err(value) => list.problems.push(strings::bad_peak_hours(&value.to_string())),
        }
        list
    }
}

fn entry(value: &Value) -> Result<(Currency, Tariff), String> {
    let fields = known_fields(value, "", &["peak", "currency"])?;
    let currency = match fields.get("currency").map(|value| (value, value.as_str().map(str::to_ascii_lowercase))) {
        None => Currency::Usd,
        Some((_, Some(name))) if name == "usd" => Currency::Usd,
        Some((_, Some(name))) if name == "cny" => Currency::Cny,
        Some((value, _)) => return Err(strings::bad_currency(&value.to_string())),
    };
    let off_peak = rates(fields, "")?;
    let peak = fields.get("peak").map(|peak| known_fields(peak, "peak.", &[])).transpose()?;
    if fields.contains_key("cachedInput") && peak.is_some_and(|peak| !peak.contains_key("cachedInput")) {
        return Err(strings::rate_missing("peak.cachedInput"));
    }
    Ok((currency, Tariff { off_peak, peak: peak.map(|peak| rates(peak, "peak.")).transpose()? }))
}

/// A misspelt `cachedInput` would otherwise pass as a missing one.
fn known_fields<'a>(value: &'a Value, path: &str, others: &[&str]) -> Result<&'a Fields, String> {
    let fields = value.as_object().ok_or_else(|| strings::not_rates(&value.to_string()))?;
    match fields.keys().find(|name| !RATE_FIELDS.iter().chain(others).any(|known| known == name)) {
        Some(name) => Err(strings::unknown_field(&format!("{path}{name}"))),
        None => Ok(fields),
    }
}

fn rates(fields: &Fields, path: &str) -> Result<Rates, String> {
    let rate = |name: &str| {
        let path = format!("{path}{name}");
        let value = fields.get(name).ok_or_else(|| strings::rate_missing(&path))?;
        let unquoted = value.as_str().and_then(|text| serde_json::from_str::<Value>(text).ok());
        unquoted
            .as_ref()
            .unwrap_or(value)
            .as_f64()
            .filter(|&rate| rate >= 0.0)
            .ok_or_else(|| strings::bad_rate(&path, &value.to_string()))
    };
    let cache_miss = rate("input")?;
    let cache_hit = if fields.contains_key("cachedInput") { rate("cachedInput")? } else { cache_miss };
    Ok(Rates { cache_hit, cache_miss, output: rate("output")? })
}

/// Fails with the value at fault.
fn schedule(value: &Value) -> Result<Schedule, &Value> {
    if value.is_null() {
        return Ok(Schedule::DeepSeek);
    }
    let mut windows = Vec::new();
    for given in value.as_array().ok_or(value)? {
        match window(given).ok_or(given)? {
            Range { start, end } if start > end => windows.extend([start..MINUTES_A_DAY, 0..end]),
            window => windows.push(window),
        }
    }
    Ok(Schedule::Daily(windows))
}

fn window(value: &Value) -> Option<Range<u64>> {
    let minute = |name: &str| {
        let (hour, minute) = value.get(name)?.as_str()?.split_once(':').filter(|(_, minute)| minute.len() == 2)?;
        let (hour, minute) = (hour.parse::<u8>().ok()?, minute.parse::<u8>().ok().filter(|&minute| minute < 60)?);
        Some(u64::from(hour) * 60 + u64::from(minute)).filter(|&minute| minute <= MINUTES_A_DAY)
    };
    Some(minute("from")?..minute("to")?).filter(|window| window.start != window.end)
}
