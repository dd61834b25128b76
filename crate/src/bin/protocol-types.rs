//! Prints the protocol's TypeScript declarations.

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    print!("{}", dshline_core::protocol::typescript::declarations());
}
