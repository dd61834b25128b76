//! The model that the conversation uses, and how full its context is.

wire! {
    pub struct ModelChoice {
        pub provider: String,
        pub model: String,
        pub effort: Option<String>,
    }

    pub struct ContextPressure {
        /// The size of the next request's prompt.
        pub tokens: u64,
        pub window: Option<u64>,
    }
}

contract! {
    fact "model": ModelChoice;
    fact "context": ContextPressure;
}
