//! A refusal as Rust callers see it.

use crate::refusal::Refusal;

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not JSON.
    #[error("the scene is not valid JSON: {0}")]
    Syntax(String),
    /// A value is missing, unknown, of the wrong type, out of range or in another body's way.
    #[error("{field} {problem}")]
    Invalid {
        /// A path such as `bodies[2].mass`.
        field: String,
        /// The value and what is allowed, such as `is -1; it must be above 0`.
        problem: String,
    },
}

#[doc(hidden)]
impl From<Box<Refusal>> for Error {
    fn from(refusal: Box<Refusal>) -> Self {
        match refusal.code {
            "syntax" => Self::Syntax(refusal.problem()),
            _ => Self::Invalid { field: refusal.field(), problem: refusal.problem() },
        }
    }
}
