//! Counts and durations as they are shown.

/// `999`, `8.8k`, `68k`, `1.0M`.
pub fn count(value: u64) -> String {
    let exact = value as f64;
    match value {
        0..1_000 => value.to_string(),
        1_000..9_950 => format!("{:.1}k", exact / 1e3),
        9_950..999_500 => format!("{:.0}k", exact / 1e3),
        999_500..9_950_000 => format!("{:.1}M", exact / 1e6),
        _ => format!("{:.0}M", exact / 1e6),
    }
}

/// Whole seconds on a running clock: `7s`, `14m 26s`, `2h 05m`.
pub fn elapsed(millis: u64) -> String {
    match millis / 1000 {
        seconds @ 0..60 => format!("{seconds}s"),
        seconds @ 60..3600 => format!("{}m {:02}s", seconds / 60, seconds % 60),
        seconds => format!("{}h {:02}m", seconds / 3600, seconds / 60 % 60),
    }
}

/// A measured span: `640ms`, `18.2s`, `4m 12s`.
pub fn duration(millis: u64) -> String {
    match millis {
        0..1000 => format!("{millis}ms"),
        1000..60_000 => format!("{}.{}s", millis / 1000, millis / 100 % 10),
        _ => elapsed(millis),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_shows_a_thousand_of_a_unit() {
        let shown = [999, 8_840, 9_960, 68_400, 999_499, 999_500, 2_310_000].map(count);
        assert_eq!(shown, ["999", "8.8k", "10k", "68k", "999k", "1.0M", "2.3M"]);
    }

    #[test]
    fn durations_keep_two_units_at_most() {
        assert_eq!([640, 18_250, 63_000, 7_500_000].map(duration), ["640ms", "18.2s", "1m 03s", "2h 05m"]);
    }
}
