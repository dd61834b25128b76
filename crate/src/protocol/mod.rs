//! What the core and its hosts say to each other. The TypeScript types are generated from these.

use serde::Serialize;
use serde::de::DeserializeOwned;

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

/// Names an area's calls and facts, for Rust and TypeScript alike.
macro_rules! contract {
    ($(call $method:literal: $call:ty => $reply:ty;)* $(fact $name:literal: $fact:ty;)*) => {
        $(impl super::Call for $call {
            const METHOD: &str = $method;
            type Reply = $reply;
        })*
        $(impl super::Fact for $fact {
            const NAME: &str = $name;
        })*

        #[cfg(not(target_arch = "wasm32"))]
        #[allow(unused_variables)]
        pub(super) fn declare(declarations: &mut super::typescript::Declarations) {
            $(declarations.call::<$call, $reply>($method);)*
            $(declarations.fact::<$fact>($name);)*
        }
    };
}

pub mod asks;
pub mod changes;
pub mod commands;
pub mod connect;
pub mod context;
mod decode;
pub mod export;
pub mod host;
pub mod key;
pub mod link;
pub mod log;
pub mod model;
pub mod modes;
pub mod plain;
pub mod presets;
pub mod profiles;
pub mod rewind;
pub mod roles;
pub mod session;
pub mod sessions;
pub mod settings;
pub mod tool;
#[cfg(not(target_arch = "wasm32"))]
pub mod typescript;
pub mod usage;
pub mod web;
pub mod work;
pub mod writing;

pub use decode::decode;

/// Milliseconds since the Unix epoch, or a span of them.
pub type Millis = u64;

/// A request that the bridge or the view's own host answers once.
pub trait Call: Serialize {
    const METHOD: &str;
    type Reply: DeserializeOwned;
}

/// A piece of state that the bridge sends whenever it changes, and to each view that joins.
pub trait Fact: DeserializeOwned + 'static {
    const NAME: &str;
}
