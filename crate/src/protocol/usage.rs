//! What the conversation has consumed, and the user's own prices.

use serde_json::Value;

use super::Millis;
use super::log::Usage;

wire! {
    /// Harness's own count over the conversation's requests.
    pub struct TokenTotals(pub Usage);

    /// A time of zero was not measured.
    pub struct SessionStats {
        pub turns: u64,
        pub steps: u64,
        pub model_time: Millis,
        pub tool_time: Millis,
        /// Summed over `first_token_steps`.
        pub first_token_time: Millis,
        pub first_token_steps: u64,
        /// The time in which `decoded_tokens` were written.
        pub decode_time: Millis,
        pub decoded_tokens: u64,
    }

    /// As the user wrote them in the plugin's row; null where they did not.
    #[derive(Default)]
    pub struct PriceConfig {
        pub pricing: Value,
        pub peak_hours_utc: Value,
    }
}

contract! {
    fact "tokenTotals": TokenTotals;
    fact "sessionStats": SessionStats;
    fact "priceConfig": PriceConfig;
}
