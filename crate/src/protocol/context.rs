//! What fills the model's context.

wire! {
    pub struct ContextPressure {
        /// The size of the next request's prompt.
        pub tokens: u64,
        pub window: Option<u64>,
    }

    /// Estimates, which do not add up to the pressure.
    pub struct ContextComposition {
        pub system: u64,
        pub tools: u64,
        pub messages: u64,
    }

    pub struct ListContextEntries {
        pub most: usize,
    }

    /// What the model carries now.
    pub struct ContextEntries {
        pub count: usize,
        pub tokens: u64,
        /// The very largest first.
        pub largest: Vec<ContextEntry>,
    }

    pub struct ContextEntry {
        pub seq: u32,
        /// From 1, in the order in which the model reads them.
        pub place: usize,
        pub tokens: u64,
        pub kind: ContextEntryKind,
        /// The tool that gave a result, or what sort of context was injected.
        pub origin: Option<String>,
        /// It stands in for earlier history.
        pub replaced: bool,
        pub turn: Option<u32>,
        pub step: Option<u32>,
    }

    #[derive(Copy, Eq)]
    pub enum ContextEntryKind { Prompt, Reply, ToolResult, Injected, Summary }

    pub struct PreviewContextEntry {
        pub seq: u32,
        /// In UTF-16 units.
        pub limit: usize,
    }

    pub struct ContextPreview {
        pub text: String,
        pub cut: bool,
    }
}

contract! {
    call "context.entries": ListContextEntries => ContextEntries;
    call "context.preview": PreviewContextEntry => ContextPreview;
    fact "context": ContextPressure;
    fact "contextComposition": ContextComposition;
}
