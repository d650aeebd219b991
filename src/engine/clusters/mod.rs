//! Copies out the bodies of an event that involves more than two things, and writes back their new paths.

mod commit;
mod gather;

pub use commit::commit;
pub use gather::{Gatherer, Origins};
