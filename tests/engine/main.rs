//! The engine through its public interface. One binary, because each costs a link.
#![cfg(not(target_arch = "wasm32"))]

mod awkward;
mod common;
mod piles;
