//! Records as data, from which `generate` writes the schema and the TypeScript.

use std::sync::Arc;

use glam::DVec2;

use super::encode::Encode;
use super::field::{Field, required};

#[derive(Clone)]
pub enum Kind {
    Number,
    WholeNumber,
    Flag,
    Text,
    Vector,
    TwoBodies,
    /// One of these words, encoded as its index.
    Choice(&'static [&'static str]),
    WallName,
    Optional(Box<Kind>),
    List(Box<Kind>),
    Record(RecordDescription),
}

#[derive(Clone)]
pub struct RecordDescription {
    pub name: &'static str,
    pub comment: String,
    pub fields: Vec<FieldDescription>,
}

#[derive(Clone)]
pub struct FieldDescription {
    pub field: Field,
    pub comment: String,
    pub kind: Kind,
    /// Encoded.
    pub default: Vec<f64>,
}

pub trait Describe {
    fn kind() -> Kind;
}

fn joined(comment_lines: &[&str]) -> String {
    comment_lines.concat().trim().into()
}

impl Kind {
    pub fn record(name: &'static str, comment: &[&str], fields: Vec<FieldDescription>) -> Self {
        Self::Record(RecordDescription { name, comment: joined(comment), fields })
    }

    /// The record that it is, or that it holds.
    pub fn inner_record(&self) -> Option<&RecordDescription> {
        match self {
            Self::Record(record) => Some(record),
            Self::Optional(inner) | Self::List(inner) => inner.inner_record(),
            _ => None,
        }
    }
}

impl RecordDescription {
    /// A record for each of its forms, or itself if it has only one.
    pub fn forms(&self) -> Vec<Self> {
        let mut names: Vec<_> = self.fields.iter().filter_map(|each| each.field.form).collect();
        names.dedup();
        if names.is_empty() {
            return vec![self.clone()];
        }
        let of_form = |name| {
            let mut form = Self { name, ..self.clone() };
            form.fields.retain(|each| each.field.belongs_to(Some(name)));
            form
        };
        names.into_iter().map(of_form).collect()
    }
}

impl FieldDescription {
    pub fn of_input<T: Describe + Encode>(field: Field, comment: &[&str], default: &T) -> Self {
        let mut encoded = Vec::new();
        default.encode(&mut encoded);
        Self { field, comment: joined(comment), kind: T::kind(), default: encoded }
    }

    /// The default as JSON text, where there is one worth stating.
    pub fn default_text(&self) -> Option<String> {
        match (&self.kind, &self.default[..]) {
            _ if self.field.is_required => None,
            (Kind::Number | Kind::WholeNumber, [number]) => Some(number.to_string()),
            (Kind::Vector, [x, y]) => Some(format!("[{x}, {y}]")),
            (Kind::Choice(words), &[index]) => Some(format!("{:?}", words[index as usize])),
            _ => None,
        }
    }
}

/// One field of a result, by its name in Rust; or else one for each of the further names.
pub fn result_fields<T: Describe>(names: &[&str], comment: &[&str]) -> Vec<FieldDescription> {
    let describe = |name: &&str| {
        let mut words = name.split('_');
        let first = words.next().unwrap_or_default().to_owned();
        let key = words.fold(first, |key, word| key + &word[..1].to_uppercase() + &word[1..]);
        let field = required(key.leak()).or_null();
        FieldDescription { field, comment: joined(comment), kind: T::kind(), default: Vec::new() }
    };
    names[usize::from(names.len() > 1)..].iter().map(describe).collect()
}

macro_rules! kinds {
    ($($type:ty => $kind:ident $(($inner:expr))?),*) => {$(
        impl $crate::format::describe::Describe for $type {
            fn kind() -> $crate::format::describe::Kind {
                $crate::format::describe::Kind::$kind $(($inner))?
            }
        }
    )*};
}

pub(crate) use kinds;

kinds!(f64 => Number, u32 => WholeNumber, u64 => WholeNumber, bool => Flag, Arc<str> => Text);
kinds!(DVec2 => Vector, [u32; 2] => TwoBodies, [f64; 2] => Number, [DVec2; 2] => Vector);

impl<T: Describe> Describe for Option<T> {
    fn kind() -> Kind {
        Kind::Optional(Box::new(T::kind()))
    }
}

impl<T: Describe> Describe for Vec<T> {
    fn kind() -> Kind {
        Kind::List(Box::new(T::kind()))
    }
}
