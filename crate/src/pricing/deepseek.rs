//! DeepSeek's prices and calendar, by date. A change of price is one more entry at the end of [`PRICES`].

use std::ops::{Range, RangeInclusive};

use chrono::NaiveDate;

use crate::protocol::Millis;

/// Rates are off-peak, per million tokens: cache hit, cache miss, output.
pub struct Listed {
    pub models: &'static [&'static str],
    pub from: Millis,
    pub usd: [f64; 3],
    pub cny: [f64; 3],
    pub peak_factor: Option<f64>,
}

/// The routes that bill by this list.
pub const ROUTES: [&str; 3] = ["deepseek-official", "opencode", "opencode-go"];

/// Oldest first.
pub const PRICES: &[Listed] = &[
    Listed {
        models: &["deepseek-v4-flash"],
        from: 0,
        usd: [0.0028, 0.14, 0.28],
        cny: [0.02, 1.0, 2.0],
        peak_factor: None,
    },
    Listed {
        models: &["deepseek-v4-pro"],
        from: 0,
        usd: [0.003625, 0.435, 0.87],
        cny: [0.025, 3.0, 6.0],
        peak_factor: None,
    },
    Listed {
        models: &["deepseek-v4-flash", "deepseek-v4-flash-vision-exp"],
        from: utc(date(2026, 8, 16), 16),
        usd: [0.007, 0.22, 0.66],
        cny: [0.05, 1.5, 4.5],
        peak_factor: Some(2.0),
    },
    Listed {
        models: &["deepseek-v4-pro"],
        from: utc(date(2026, 8, 16), 16),
        usd: [0.022, 0.66, 1.98],
        cny: [0.15, 4.5, 13.5],
        peak_factor: Some(2.0),
    },
    Listed {
        models: &["deepseek-flash", "deepseek-v4-flash", "deepseek-v4-flash-vision-exp"],
        from: utc(date(2026, 9, 10), 4),
        usd: [0.003, 0.15, 0.60],
        cny: [0.02, 1.0, 4.0],
        peak_factor: Some(2.0),
    },
];

/// In minutes of the UTC day.
pub const PEAK_HOURS: &[Range<u64>] = &[60..4 * 60, 6 * 60..10 * 60];

/// From then on, weekends and holidays are off-peak all day.
pub const DAYS_OFF_FROM: Millis = utc(date(2026, 8, 22), 16);

/// China's public holidays, as Beijing dates.
pub const HOLIDAYS: &[RangeInclusive<NaiveDate>] = &[
    date(2026, 9, 25)..=date(2026, 9, 27),
    date(2026, 10, 1)..=date(2026, 10, 7),
    date(2027, 1, 1)..=date(2027, 1, 3),
    date(2027, 2, 5)..=date(2027, 2, 13),
    date(2027, 4, 3)..=date(2027, 4, 5),
    date(2027, 5, 1)..=date(2027, 5, 5),
    date(2027, 6, 9)..=date(2027, 6, 9),
    date(2027, 9, 15)..=date(2027, 9, 15),
    date(2027, 10, 1)..=date(2027, 10, 7),
];

const fn date(year: i32, month: u32, day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(year, month, day).expect("a real date")
}

const fn utc(date: NaiveDate, hour: u32) -> Millis {
    date.and_hms_opt(hour, 0, 0).expect("a real hour").and_utc().timestamp_millis() as Millis
}
