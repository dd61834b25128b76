//! What the core and its hosts say to each other. The TypeScript types are generated from these.

/// Types that cross the wasm boundary.
macro_rules! wire {
    ($($item:item)*) => {
        $(
            #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
            #[cfg_attr(not(target_arch = "wasm32"), derive(ts_rs::TS), ts(optional_fields = nullable))]
            #[serde(rename_all = "camelCase")]
            $item
        )*
    };
}

pub mod tool;

/// Milliseconds since the Unix epoch, or a span of them.
pub type Millis = u64;
