//! The engine through its public interface. One binary, because each costs a link.
#![cfg(not(target_arch = "wasm32"))]

mod awkward;
mod cases;
mod common;
mod edits;
mod fills;
mod free_place;
mod gas;
mod lasting;
mod piles;
mod properties;
mod rewind;
mod simultaneous;
mod work;
