use std::fmt::{self, Display};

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

impl Error {
    pub(crate) fn invalid(field: impl Into<String>, problem: impl Into<String>) -> Self {
        Self::Invalid { field: field.into(), problem: problem.into() }
    }

    pub(crate) fn must_be(field: &str, value: &dyn Display, allowed: &str) -> Self {
        Self::invalid(field, format!("is {value}; it must be {allowed}"))
    }

    /// Paths grow outwards as an error passes up, so good input never pays for building them.
    pub(crate) fn inside(mut self, parent: &str) -> Self {
        if let Self::Invalid { field, .. } = &mut self {
            let dot = if field.is_empty() || field.starts_with('[') { "" } else { "." };
            *field = format!("{parent}{dot}{field}");
        }
        self
    }

    pub(crate) fn in_list(self, list: &str, index: usize) -> Self {
        self.inside(&format!("{list}[{index}]"))
    }
}

/// Shows a number as people write it: `-1`, `0.25`, `1e300`.
pub(crate) struct Number(pub f64);

impl Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_infinite() {
            return out.write_str(if self.0 > 0.0 { "Infinity" } else { "-Infinity" });
        }
        let text = format!("{:?}", self.0);
        out.write_str(text.strip_suffix(".0").unwrap_or(&text))
    }
}

pub(crate) struct Pair(pub glam::DVec2);

impl Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "[{}, {}]", Number(self.0.x), Number(self.0.y))
    }
}
