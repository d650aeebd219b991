//! How a record is defined once, and read, checked, sent to JavaScript and described from that.
//!
//! `record!` lists a struct's fields, each with its key, default and limits. The reader and the
//! checks follow that list at run time, and `generate` writes the JSON Schema and the TypeScript
//! from it. Unlike a derived reader, this one knows each limit and can quote the text at fault.

#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod describe;
pub mod encode;
pub mod field;
pub mod json;
pub mod record;
mod result;
pub mod values;

pub use encode::Encode;
pub use field::{Range, at_most, counted, optional, required};
pub use json::{Object, Value};
pub(crate) use result::result;
