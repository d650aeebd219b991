//! What callers ask of a state, which they leave as it is.

mod aim;
mod touching;

pub use aim::{FirstContact, body_at, first_contact};
pub use touching::{Contact, contacts};
