//! How each plain type is read and checked.

use std::sync::Arc;

use glam::DVec2;

use super::field::{Field, FieldValue, at_most, counted};
use super::json::Value;
use crate::error::Checked;

impl FieldValue for f64 {
    fn read(value: Value, _: &Field) -> Checked<Self> {
        value.number()
    }

    fn check(&self, field: &Field) -> Checked {
        field.range.check(*self)
    }

    fn is_blank(&self) -> bool {
        *self == 0.0
    }
}

impl FieldValue for u32 {
    fn read(value: Value, _: &Field) -> Checked<Self> {
        value.whole_number()
    }

    fn check(&self, field: &Field) -> Checked {
        field.range.check((*self).into())
    }
}

impl FieldValue for bool {
    fn read(value: Value, _: &Field) -> Checked<Self> {
        value.flag()
    }

    fn is_blank(&self) -> bool {
        !self
    }

    /// To be there is to be true.
    fn encode_present(&self, _: &mut Vec<f64>) {}
}

impl FieldValue for DVec2 {
    fn read(value: Value, _: &Field) -> Checked<Self> {
        value.vector()
    }

    fn check(&self, field: &Field) -> Checked {
        field.range.check_parts(*self)
    }
}

impl FieldValue for [u32; 2] {
    fn read(value: Value, _: &Field) -> Checked<Self> {
        value.vector()?;
        let mut pair = [0; 2];
        for (index, item) in value.items()?.enumerate() {
            pair[index] = item.whole_number().map_err(|refusal| refusal.inside(index))?;
        }
        Ok(pair)
    }
}

impl FieldValue for Arc<str> {
    fn read(value: Value, _: &Field) -> Checked<Self> {
        value.text().map(Self::from)
    }

    fn check(&self, field: &Field) -> Checked {
        let problem = "has {count} characters; the limit is {limit}";
        counted("too-long", problem, self.chars().count(), field.longest)
    }
}

impl<T: FieldValue> FieldValue for Option<T> {
    fn read(value: Value, field: &Field) -> Checked<Self> {
        if field.takes_null && value.is_null() { Ok(None) } else { T::read(value, field).map(Some) }
    }

    fn check(&self, field: &Field) -> Checked {
        self.as_ref().map_or(Ok(()), |value| value.check(field))
    }

    fn is_blank(&self) -> bool {
        self.is_none()
    }

    fn encode_present(&self, numbers: &mut Vec<f64>) {
        self.iter().for_each(|value| value.encode(numbers));
    }
}

impl<T: FieldValue> FieldValue for Vec<T> {
    fn read(value: Value, field: &Field) -> Checked<Self> {
        // Counting first refuses a list that is too long before any of it is kept.
        let count = value.items()?.count();
        at_most(count, field.longest)?;
        let mut items = Self::with_capacity(count);
        for (index, item) in value.items()?.enumerate() {
            items.push(T::read(item, field).map_err(|refusal| refusal.inside(index))?);
        }
        Ok(items)
    }

    fn check(&self, field: &Field) -> Checked {
        at_most(self.len(), field.longest)?;
        let mut items = self.iter().enumerate();
        items.try_for_each(|(index, item)| item.check(field).map_err(|r| r.inside(index)))
    }

    fn is_blank(&self) -> bool {
        self.is_empty()
    }
}

/// Lets an enum be a field whose value is one of some words. List its variants in their order.
macro_rules! choice {
    ($name:ident { $($variant:ident = $word:literal),* }) => {
        const _: () = {
            use $crate::format::encode::Encode;
            use $crate::format::field::{Field, FieldValue};
            use $crate::format::json::Value;

            impl FieldValue for $name {
                fn read(value: Value, _: &Field) -> $crate::error::Checked<Self> {
                    value.choice(&[$($word),*]).map(|index| [$(Self::$variant),*][index])
                }
            }

            impl Encode for $name {
                fn encode(&self, numbers: &mut Vec<f64>) {
                    (*self as u32).encode(numbers);
                }
            }

            #[cfg(all(test, not(target_arch = "wasm32")))]
            $crate::format::describe::kinds!($name => Choice(&[$($word),*]));
        };
    };
}

pub(crate) use choice;
