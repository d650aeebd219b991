//! The engine through its public interface. One binary, because each costs a link.
#![cfg(not(target_arch = "wasm32"))]

mod awkward;
mod cases;
mod common;
mod cooling;
mod edits;
mod fills;
mod free_place;
mod friction;
mod gas;
mod groups;
mod heaps;
mod imports;
mod lasting;
mod laws;
mod loads;
mod mechanics;
mod properties;
mod random;
mod rewind;
mod rods;
mod simultaneous;
mod surfaces;
mod walls;
mod work;
