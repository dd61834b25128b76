//! Worked examples on both sides of each change of price.

use chrono::DateTime;
use dshline_core::pricing::{Ledger, Period, PriceList, Request, Schedule, cache_share};
use dshline_core::protocol::log::Usage;
use dshline_core::protocol::settings::Currency::{self, Cny, Usd};
use dshline_core::protocol::usage::PriceConfig;
use serde_json::{Value, json};

/// Costs 4 hits + 2 misses + 1 output, each at its rate for a million.
const USAGE: Usage = Usage { cache_read: 4_000_000, uncached: 1_500_000, cache_write: 500_000, output: 1_000_000 };
const FLASH: &str = "deepseek-official/deepseek-v4-flash";
const PRO: &str = "deepseek-official/deepseek-v4-pro";
const TUESDAY_NOON: &str = "2026-09-15T12:00:00";
const TUESDAY_PEAK: &str = "2026-09-15T02:00:00";

fn at(time: &str) -> u64 {
    DateTime::parse_from_rfc3339(&format!("{time}Z")).unwrap().timestamp_millis() as u64
}

fn request<'a>(route: &'a str, time: &str) -> Request<'a> {
    let (provider, model) = route.split_once('/').unwrap();
    Request { provider, model, time: at(time) }
}

fn cost(list: &PriceList, route: &str, time: &str, currency: Currency) -> Option<f64> {
    list.cost(request(route, time), USAGE, currency).map(|cost| (cost * 1e6).round() / 1e6)
}

fn configured(pricing: Value, peak_hours_utc: Value) -> PriceList {
    PriceList::new(&PriceConfig { pricing, peak_hours_utc })
}

#[test]
fn a_message_is_priced_by_the_list_of_its_own_time() {
    for (route, time, usd, cny) in [
        (FLASH, "2026-08-14T02:00:00", 0.5712, 4.08),
        (FLASH, "2026-08-16T15:59:59.999", 0.5712, 4.08),
        (FLASH, "2026-08-16T16:00:00", 1.128, 7.7),
        (PRO, "2026-08-16T15:59:59.999", 1.7545, 12.1),
        (PRO, "2026-08-16T16:00:00", 3.388, 23.1),
        (FLASH, "2026-09-10T03:59:59.999", 2.256, 15.4),
        (FLASH, "2026-09-10T04:00:00", 0.912, 6.08),
        ("opencode/deepseek-v4-flash-vision-exp", TUESDAY_NOON, 0.912, 6.08),
        ("opencode-go/deepseek-flash", TUESDAY_PEAK, 1.824, 12.16),
        (PRO, TUESDAY_PEAK, 6.776, 46.2),
    ] {
        let costs = [Usd, Cny].map(|currency| cost(&PriceList::default(), route, time, currency));
        assert_eq!(costs, [Some(usd), Some(cny)], "{route} at {time}");
    }
}

#[test]
fn a_window_includes_its_start_but_not_its_end_and_days_off_have_none() {
    for (last_off_peak, first_peak) in [
        ("2026-09-15T00:59:59.999", "2026-09-15T01:00:00"),
        ("2026-09-15T04:00:00", "2026-09-15T03:59:59.999"),
        ("2026-09-15T05:59:59.999", "2026-09-15T06:00:00"),
        ("2026-09-15T10:00:00", "2026-09-15T09:59:59.999"),
        // The first Sunday off, and the Saturday before it.
        ("2026-08-23T02:00:00", "2026-08-22T02:00:00"),
        ("2026-10-01T02:00:00", "2026-09-30T02:00:00"),
        ("2026-10-07T09:00:00", "2026-10-08T01:00:00"),
        // A make-up working day.
        ("2026-10-10T02:00:00", "2026-10-09T02:00:00"),
        ("2027-06-09T02:00:00", "2027-06-10T02:00:00"),
    ] {
        assert_eq!(Schedule::DeepSeek.period(at(last_off_peak)), Period::OffPeak, "{last_off_peak}");
        assert_eq!(Schedule::DeepSeek.period(at(first_peak)), Period::Peak, "{first_peak}");
    }
}

#[test]
fn the_next_change_skips_weekends_and_holidays() {
    for (now, change) in [
        (TUESDAY_PEAK, "2026-09-15T04:00:00"),
        ("2026-09-15T04:00:00", "2026-09-15T06:00:00"),
        ("2026-09-18T10:00:00", "2026-09-21T01:00:00"),
        ("2027-02-04T10:00:00", "2027-02-15T01:00:00"),
    ] {
        assert_eq!(Schedule::DeepSeek.next_change(at(now)), Some(at(change)), "{now}");
    }
    assert_eq!(Schedule::Daily(Vec::new()).next_change(at(TUESDAY_NOON)), None);
}

#[test]
fn an_entry_replaces_the_shipped_one_for_all_dates_and_a_route_beats_a_bare_id() {
    let list = configured(
        json!({
            FLASH: { "input": 1, "cachedInput": 0.5, "output": 2, "peak": { "input": 3, "cachedInput": 1, "output": 5 } },
            "deepseek-v4-flash": { "input": "10.0", "output": 0 },
            "deepseek-v4-pro": { "input": 1, "cachedInput": 0, "output": 1, "currency": "CNY" },
        }),
        Value::Null,
    );
    assert!(list.problems.is_empty());
    assert_eq!(cost(&list, FLASH, "2026-01-01T12:00:00", Usd), Some(6.0));
    assert_eq!(cost(&list, FLASH, TUESDAY_PEAK, Usd), Some(15.0));
    assert_eq!(cost(&list, "gateway/deepseek-v4-flash", TUESDAY_PEAK, Usd), Some(60.0));
    assert_eq!(cost(&list, FLASH, TUESDAY_NOON, Cny), None);
    assert_eq!([Usd, Cny].map(|currency| cost(&list, PRO, TUESDAY_PEAK, currency)), [None, Some(3.0)]);
}

#[test]
fn the_users_peak_hours_apply_every_day_and_may_cross_midnight() {
    let list = configured(Value::Null, json!([{ "from": "22:30", "to": "2:00" }]));
    assert_eq!(cost(&list, FLASH, "2026-10-03T22:30:00", Usd), Some(1.824));
    assert_eq!(cost(&list, FLASH, "2026-10-04T01:59:59", Usd), Some(1.824));
    assert_eq!(cost(&list, FLASH, TUESDAY_PEAK, Usd), Some(0.912));
    let schedule = list.schedule(request(FLASH, TUESDAY_NOON), Usd).unwrap();
    assert_eq!(schedule.next_change(at("2026-10-03T23:00:00")), Some(at("2026-10-04T02:00:00")));
}

#[test]
fn a_malformed_entry_is_named_and_left_unpriced() {
    for (entry, cause) in [
        (json!({ "input": "0,22", "output": 1 }), "input is \"0,22\""),
        (json!({ "input": -1, "output": 1 }), "input is -1"),
        (json!({ "input": 1 }), "output is missing"),
        (json!({ "input": 1, "output": 1, "cachedInput": null }), "cachedInput is null"),
        (json!({ "input": 1, "output": 1, "cachedinput": 1 }), "cachedinput is not a known field"),
        (json!({ "input": 1, "output": 1, "peak": { "input": 2 } }), "peak.output is missing"),
        (json!({ "input": 1, "output": 1, "cachedInput": 1, "peak": { "input": 2, "output": 2 } }), "peak.cachedInput"),
        (json!({ "input": 1, "output": 1, "currency": "eur" }), "currency is \"eur\""),
        (json!(0.22), "0.22 stands where"),
    ] {
        let list = configured(json!({ FLASH: entry }), Value::Null);
        assert!(list.problems[0].starts_with(FLASH) && list.problems[0].contains(cause), "{:?}", list.problems);
        assert_eq!([FLASH, PRO].map(|route| cost(&list, route, TUESDAY_NOON, Usd)), [None, Some(3.388)]);
    }
}

#[test]
fn malformed_peak_hours_are_named_and_the_shipped_ones_stay() {
    for hours in [json!("01:00-04:00"), json!([{ "from": "25:00", "to": "04:00" }]), json!([{ "from": 60, "to": 240 }])]
    {
        let list = configured(Value::Null, hours);
        assert!(list.problems[0].starts_with("peakHoursUtc"));
        assert_eq!(cost(&list, FLASH, TUESDAY_PEAK, Usd), Some(1.824));
    }
}

#[test]
fn a_gateway_is_counted_but_not_priced_and_marks_the_total() {
    let (list, mut ledger) = (PriceList::default(), Ledger::default());
    ledger.add(&list, request("gateway/deepseek-v4-flash", TUESDAY_NOON), USAGE);
    assert!(ledger.cost(Usd).is_none());
    ledger.add(&list, request(FLASH, TUESDAY_NOON), USAGE);
    assert_eq!([Usd, Cny].map(|currency| ledger.cost(currency).unwrap().to_string()), ["~$0.91", "~¥6.08"]);
    assert_eq!((ledger.prompt_tokens, ledger.output_tokens), (12_000_000, 2_000_000));
}

#[test]
fn a_small_cost_never_reads_as_zero() {
    let shown = [1, 7_000, 30_000, 1_400_000].map(|output| {
        let mut ledger = Ledger::default();
        ledger.add(&PriceList::default(), request(FLASH, TUESDAY_NOON), Usage { output, ..Usage::default() });
        ledger.cost(Usd).unwrap().to_string()
    });
    assert_eq!(shown, ["<$0.0001", "$0.0042", "$0.018", "$0.84"]);
}

#[test]
fn the_cache_share_is_a_bound_near_either_end() {
    let share = |cache_read| cache_share(Usage { cache_read, uncached: 10_000 - cache_read, ..Usage::default() });
    let shown = [0, 9, 10, 8_566, 9_980, 9_990, 9_991, 10_000].map(|read| share(read).unwrap());
    assert_eq!(shown, ["0%", "<0.1%", "0.1%", "85.7%", "99.8%", "99.9%", ">99.9%", "100%"]);
    assert_eq!(cache_share(Usage::default()), None);
}
