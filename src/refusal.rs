//! Why input was refused, in a form that a program can act on or translate. Rust callers get it as
//! an [`Error`](crate::Error), and JavaScript callers as a `CaromError`.

use std::fmt::{self, Display};

use glam::DVec2;

/// One step of the way to a value, as in `bodies[2].mass`.
#[derive(Debug)]
pub enum PathStep {
    Key(String),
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
#[derive(Clone, Debug)]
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
            Self::Number(number) => {
                let text = shortest(number);
                out.write_str(text.strip_suffix(".0").unwrap_or(&text))
            }
            Self::Vector(DVec2 { x, y }) => write!(out, "[{}, {}]", Self::from(x), Self::from(y)),
            Self::Text(ref text) => out.write_str(text),
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn shortest(number: f64) -> String {
    format!("{number:?}")
}

/// The same text from the host's digits, which saves 9 KB of download.
#[cfg(target_arch = "wasm32")]
fn shortest(number: f64) -> String {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = String)]
        fn plain(number: f64) -> String;
        #[wasm_bindgen(js_namespace = ["Number", "prototype", "toExponential"], js_name = call)]
        fn exponential(number: f64) -> String;
    }
    if number == 0.0 || (1e-4..1e16).contains(&number.abs()) {
        return plain(number);
    }
    exponential(number).chars().filter(|&character| character != '+').collect()
}

pub type Checked<T = ()> = Result<T, Box<Refusal>>;

#[derive(Debug)]
pub struct Refusal {
    /// One of the codes in www/engine/errors.ts.
    pub code: &'static str,
    pub path: Vec<PathStep>,
    pub values: Vec<(&'static str, Detail)>,
    /// What the message starts with, where that is not the path.
    subject: Option<&'static str>,
    /// The rest of the message. `{name}` stands for the value of that name.
    template: String,
}

impl Refusal {
    pub fn new(code: &'static str, template: &str) -> Box<Self> {
        let (path, values) = (Vec::new(), Vec::new());
        Box::new(Self { code, path, values, subject: None, template: template.into() })
    }

    pub fn with(mut self: Box<Self>, name: &'static str, value: impl Into<Detail>) -> Box<Self> {
        self.values.push((name, value.into()));
        self
    }

    pub fn about(mut self: Box<Self>, subject: &'static str) -> Box<Self> {
        self.subject = Some(subject);
        self
    }

    /// Paths grow outwards as a refusal passes up, so good input never pays for building them.
    pub fn inside(mut self: Box<Self>, parent: impl Into<PathStep>) -> Box<Self> {
        self.path.insert(0, parent.into());
        self
    }

    pub fn in_list(self: Box<Self>, list: &str, index: usize) -> Box<Self> {
        self.inside(index).inside(list)
    }

    /// The start of the message, such as `bodies[2].mass`.
    pub fn field(&self) -> String {
        if let Some(subject) = self.subject {
            return subject.into();
        }
        let mut field = String::new();
        for step in &self.path {
            field += &match step {
                PathStep::Key(key) if field.is_empty() => key.clone(),
                PathStep::Key(key) => format!(".{key}"),
                PathStep::Index(index) => format!("[{index}]"),
            };
        }
        field
    }

    /// The rest of the message, such as `is -1; it must be above 0`.
    pub fn problem(&self) -> String {
        let mut pieces = self.template.split(['{', '}']);
        let mut problem = String::new();
        while let Some(words) = pieces.next() {
            problem += words;
            let name = pieces.next();
            if let Some((_, value)) = self.values.iter().find(|value| Some(value.0) == name) {
                problem += &value.to_string();
            }
        }
        problem
    }
}
