//! The API key that the selected model needs.

wire! {
    pub struct MissingKey {
        /// The provider's display name.
        pub provider: String,
        /// The name that the key is stored under, such as `DEEPSEEK_API_KEY`.
        pub reference: String,
    }

    pub struct StoreKey {
        pub reference: String,
        pub secret: String,
    }
}

contract! {
    call "key.store": StoreKey => ();
    fact "missingKey": MissingKey;
}
