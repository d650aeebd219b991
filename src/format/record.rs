//! A JSON object with known fields, and the macro that defines one.

use super::encode::Encode;
use super::field::{Field, FieldValue, Overwrite};
use super::json::{Object, Value};
use crate::error::{Checked, Error};

/// What a list of fields cannot say. Each record implements it by hand.
pub trait Rules {
    /// A key that input may have and that means nothing.
    fn ignored_key(&self) -> Option<&'static str> {
        None
    }

    /// Which of its forms it has, if it has several; or which it would have with `given` read in.
    fn form(&self, _given: Option<&Object>) -> Option<&'static str> {
        None
    }

    /// Lets what was given in one field act on another.
    fn after_reading(&mut self, _given: &Object) -> Checked {
        Ok(())
    }

    /// Checks how the fields stand to each other, once each is within its own limits.
    fn check_relations(&self) -> Checked {
        Ok(())
    }
}

type Visit<'a> = &'a mut dyn FnMut(&Field, &dyn FieldValue) -> Checked;
type VisitMut<'a> = &'a mut dyn FnMut(&Field, &mut dyn Overwrite) -> Checked;

/// `record!` implements it.
pub trait Record: Rules {
    /// Every field at its default. A required field has a stand-in.
    fn blank() -> Self
    where
        Self: Sized;
    fn keys(&self) -> &'static [&'static str];
    fn each_field(&self, visit: Visit) -> Checked;
    fn each_field_mut(&mut self, visit: VisitMut) -> Checked;
}

pub fn read<R: Record>(value: Value) -> Checked<R> {
    let mut record = R::blank();
    let object = object_for(&record, value)?;
    require_fields(&record, &object)?;
    overwrite_fields(&mut record, &object)?;
    Ok(record)
}

/// The value as an object that has none but the record's keys.
pub fn object_for<'a>(record: &dyn Record, value: Value<'a>) -> Checked<Object<'a>> {
    let mut object = value.object()?;
    record.ignored_key().inspect(|key| object.remove(key));
    object.allow_only(record.keys())?;
    Ok(object)
}

pub fn require_fields(record: &dyn Record, object: &Object) -> Checked {
    let form = record.form(Some(object));
    record.each_field(&mut |field, _| {
        if field.is_required && field.belongs_to(form) && object.get(field.key).is_none() {
            return Err(missing(field.key));
        }
        Ok(())
    })
}

pub fn missing(key: &str) -> Error {
    Error::new("missing", "is missing; it is required").inside(key)
}

/// Fields that the object leaves out stay as they are.
pub fn overwrite_fields(record: &mut dyn Record, object: &Object) -> Checked {
    record.each_field_mut(&mut |field, target| {
        let Some(value) = object.get(field.key) else { return Ok(()) };
        target.overwrite(value, field).map_err(|refusal| refusal.inside(field.key))
    })?;
    record.after_reading(object)
}

pub fn check(record: &dyn Record) -> Checked {
    record.each_field(&mut |field, value| {
        value.check(field).map_err(|refusal| refusal.inside(field.key))
    })?;
    record.check_relations()
}

pub fn encode(record: &dyn Record, numbers: &mut Vec<f64>) {
    _ = record.each_field(&mut |field, value| {
        if !field.is_sparse {
            value.encode(numbers);
        } else if value.is_blank() || !field.belongs_to(record.form(None)) {
            false.encode(numbers);
        } else {
            true.encode(numbers);
            value.encode_present(numbers);
        }
        Ok(())
    });
}

/// Defines a public struct that is also a JSON object. A field is `name: Type = default, Field;`.
/// Its comment serves Rust, TypeScript and the schema alike. After `includes` comes a record whose
/// fields stand beside these in the JSON, and which this one's reader and rules must see to.
macro_rules! record {
    (
        $(#[doc = $doc:literal])*
        #[derive $derives:tt]
        $(#[$attribute:meta])*
        pub struct $name:ident {
            $($(#[doc = $field_doc:literal])* $member:ident: $type:ty = $default:expr, $field:expr;)*
        }
        $(includes { #[doc = $part_doc:literal] $part:ident: $part_type:ty })?
    ) => {
        $(#[doc = $doc])*
        #[derive $derives]
        $(#[$attribute])*
        pub struct $name {
            $(#[doc = $part_doc] pub $part: $part_type,)?
            $($(#[doc = $field_doc])* pub $member: $type,)*
        }

        const _: () = {
            use $crate::format::encode::Encode;
            use $crate::format::field::{Field, FieldValue, Overwrite};
            use $crate::format::record::{self, Record};
            use $crate::error::Checked;

            impl Record for $name {
                fn blank() -> Self {
                    Self { $($part: <$part_type>::blank(),)? $($member: $default,)* }
                }

                fn keys(&self) -> &'static [&'static str] {
                    const { &[$($field.key),*] }
                }

                fn each_field(
                    &self,
                    visit: &mut dyn FnMut(&Field, &dyn FieldValue) -> Checked,
                ) -> Checked {
                    $(visit(const { &$field }, &self.$member)?;)*
                    Ok(())
                }

                fn each_field_mut(
                    &mut self,
                    visit: &mut dyn FnMut(&Field, &mut dyn Overwrite) -> Checked,
                ) -> Checked {
                    $(visit(const { &$field }, &mut self.$member)?;)*
                    Ok(())
                }
            }

            impl FieldValue for $name {
                fn read(value: $crate::format::json::Value, _: &Field) -> Checked<Self> {
                    record::read(value)
                }

                fn check(&self, _: &Field) -> Checked {
                    record::check(self)
                }
            }

            impl Encode for $name {
                fn encode(&self, numbers: &mut Vec<f64>) {
                    record::encode(self, numbers);
                }
            }

            #[cfg(all(test, not(target_arch = "wasm32")))]
            impl $crate::format::describe::Describe for $name {
                fn kind() -> $crate::format::describe::Kind {
                    use $crate::format::describe::{FieldDescription, Kind};
                    let blank = Self::blank();
                    Kind::record(stringify!($name), &[$($doc),*], vec![$(
                        FieldDescription::of_input($field, &[$($field_doc),*], &blank.$member)
                    ),*])
                }
            }
        };
    };
}

pub(crate) use record;
