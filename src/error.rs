//! Why input was refused, in a form that a program can act on or translate. JavaScript gets it as a `CaromError`.

use std::fmt::{self, Display};

use glam::DVec2;

/// One step of the way to a value, as in `bodies[2].mass`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathStep {
    /// A field.
    Key(String),
    /// A place in a list.
    Index(usize),
}

impl From<&str> for PathStep {
    fn from(key: &str) -> Self {
        Self::Key(key.into())
    }
}

impl From<usize> for PathStep {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

/// A value that a refusal's sentence mentions.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    Number(f64),
    Vector(DVec2),
    Text(String),
}

impl From<f64> for Detail {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<DVec2> for Detail {
    fn from(vector: DVec2) -> Self {
        Self::Vector(vector)
    }
}

impl From<&str> for Detail {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// Shows numbers as people write them: `-1`, `0.25`, `1e300`.
impl Display for Detail {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Number(f64::INFINITY) => out.write_str("Infinity"),
            Self::Number(f64::NEG_INFINITY) => out.write_str("-Infinity"),
            Self::Number(number) => out.write_str(&digits(number)),
            Self::Vector(DVec2 { x, y }) => write!(out, "[{}, {}]", Self::from(x), Self::from(y)),
            Self::Text(ref text) => out.write_str(text),
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn digits(number: f64) -> String {
    format!("{number:?}").trim_end_matches(".0").into()
}

/// The same digits from the host, since Rust's own way would add 7 KB to the download.
#[cfg(target_arch = "wasm32")]
fn digits(number: f64) -> String {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        type Number;
        #[wasm_bindgen(method, js_name = toString)]
        fn plain(this: &Number) -> String;
        #[wasm_bindgen(method, js_name = toExponential)]
        fn exponential(this: &Number) -> String;
    }
    let host: Number = JsValue::from(number).unchecked_into();
    let is_plain = number == 0.0 || (1e-4..1e16).contains(&number.abs());
    (if is_plain { host.plain() } else { host.exponential() }).split('+').collect()
}

pub type Checked<T = ()> = Result<T, Error>;

/// Why a call was refused, such as `bodies[2].mass is -1; it must be above 0`. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(pub(crate) Box<Reason>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reason {
    code: &'static str,
    path: Vec<PathStep>,
    pub values: Vec<(&'static str, Detail)>,
    /// What the message starts with, where that is not the path.
    subject: Option<&'static str>,
    /// The rest of the message. `{name}` stands for the value of that name.
    template: String,
}

impl Error {
    /// The kind of fault, such as `out-of-range`. The codes are those of the JavaScript API.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// The way to the value at fault. It is empty if no one value is.
    pub fn path(&self) -> &[PathStep] {
        &self.0.path
    }

    pub(crate) fn new(code: &'static str, template: &str) -> Self {
        Self(Box::new(Reason { code, template: template.into(), ..Reason::default() }))
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Detail>) -> Self {
        self.0.values.push((name, value.into()));
        self
    }

    pub(crate) fn about(mut self, subject: &'static str) -> Self {
        self.0.subject = Some(subject);
        self
    }

    /// Paths grow outwards as a refusal passes up, so good input never pays for building them.
    pub(crate) fn inside(mut self, parent: impl Into<PathStep>) -> Self {
        self.0.path.insert(0, parent.into());
        self
    }

    pub(crate) fn in_list(self, list: &str, index: usize) -> Self {
        self.inside(index).inside(list)
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Reason { path, values, subject, template, .. } = &*self.0;
        out.write_str(subject.unwrap_or_default())?;
        for (place, step) in path.iter().enumerate().filter(|_| subject.is_none()) {
            match step {
                PathStep::Key(key) => write!(out, "{}{key}", if place == 0 { "" } else { "." })?,
                PathStep::Index(index) => write!(out, "[{index}]")?,
            }
        }
        out.write_str(" ")?;
        for (place, piece) in template.split(['{', '}']).enumerate() {
            match values.iter().find(|value| place % 2 == 1 && value.0 == piece) {
                Some((_, value)) => value.fmt(out)?,
                None => out.write_str(piece)?,
            }
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
