//! What the format says of one field, and the checks that follow from it.

use glam::DVec2;

use super::encode::Encode;
use super::json::Value;
use crate::error::{Checked, Error};

/// The numbers allowed, both ends included.
#[derive(Clone, Copy, PartialEq)]
pub struct Range {
    pub least: f64,
    pub most: f64,
}

impl Range {
    pub const fn new(least: f64, most: f64) -> Self {
        Self { least, most }
    }

    pub const fn either_side_of_zero(most: f64) -> Self {
        Self::new(-most, most)
    }

    pub fn check(self, value: f64) -> Checked {
        if (self.least..=self.most).contains(&value) {
            return Ok(());
        }
        let problem = if self.least > 0.0 && value <= 0.0 {
            "is {value}; it must be above 0"
        } else {
            "is {value}; it must be from {least} to {most}"
        };
        Err(Error::new("out-of-range", problem)
            .with("value", value)
            .with("least", self.least)
            .with("most", self.most))
    }

    pub fn check_parts(self, vector: DVec2) -> Checked {
        (0..2).try_for_each(|axis| self.check(vector[axis]).map_err(|refusal| refusal.inside(axis)))
    }
}

/// Refuses a count past its limit. `problem` may mention `{count}` and `{limit}`.
pub fn counted(code: &'static str, problem: &str, count: usize, limit: usize) -> Checked {
    if count <= limit {
        return Ok(());
    }
    Err(Error::new(code, problem).with("count", count as f64).with("limit", limit as f64))
}

pub fn at_most(entries: usize, limit: usize) -> Checked {
    counted("too-many", "has {count} entries; the limit is {limit}", entries, limit)
}

#[derive(Clone, Copy)]
pub struct Field {
    pub key: &'static str,
    pub is_required: bool,
    /// For a number, or each part of a vector.
    pub range: Range,
    /// For a list's entries, or a text's characters.
    pub longest: usize,
    pub takes_null: bool,
    /// Results leave it out while it is false, zero, empty or unset. Such fields come last in a record.
    pub is_sparse: bool,
    /// If the record has several forms, the only one that has this field.
    pub form: Option<&'static str>,
}

pub const fn optional(key: &'static str) -> Field {
    Field {
        key,
        is_required: false,
        range: Range::either_side_of_zero(f64::MAX),
        longest: usize::MAX,
        takes_null: false,
        is_sparse: false,
        form: None,
    }
}

pub const fn required(key: &'static str) -> Field {
    Field { is_required: true, ..optional(key) }
}

impl Field {
    pub const fn within(self, range: Range) -> Self {
        Self { range, ..self }
    }

    pub const fn at_most(self, longest: usize) -> Self {
        Self { longest, ..self }
    }

    pub const fn or_null(self) -> Self {
        Self { takes_null: true, ..self }
    }

    pub const fn sparse(self) -> Self {
        Self { is_sparse: true, ..self }
    }

    pub const fn only_in(self, form: &'static str) -> Self {
        Self { form: Some(form), ..self.sparse() }
    }

    pub fn belongs_to(&self, form: Option<&str>) -> bool {
        self.form.is_none() || self.form == form
    }
}

/// A type that a field can have.
pub trait FieldValue: Encode {
    /// Looks at the JSON's types alone. Limits wait for `check`, which Rust callers need too.
    fn read(value: Value, field: &Field) -> Checked<Self>
    where
        Self: Sized;

    fn check(&self, _field: &Field) -> Checked {
        Ok(())
    }

    /// Whether a sparse field with this value is left out.
    fn is_blank(&self) -> bool {
        false
    }

    /// What follows the flag that says that a sparse field is there.
    fn encode_present(&self, numbers: &mut Vec<f64>) {
        self.encode(numbers);
    }
}

/// A field that can be overwritten without knowing its type, so that all records share one reader.
pub trait Overwrite {
    fn overwrite(&mut self, value: Value, field: &Field) -> Checked;
}

impl<T: FieldValue> Overwrite for T {
    fn overwrite(&mut self, value: Value, field: &Field) -> Checked {
        T::read(value, field).map(|read| *self = read)
    }
}
