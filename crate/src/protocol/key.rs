//! API keys, and the one that the selected model lacks.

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

    pub struct ForgetKey {
        pub reference: String,
    }
}

contract! {
    call "key.store": StoreKey => ();
    call "key.forget": ForgetKey => ();
    fact "missingKey": MissingKey;
}
