//! Defines a public struct that JavaScript gets back. `generate` writes its TypeScript type and its decoder from the
//! same list, so the two sides cannot disagree on the order.

/// In JavaScript a field's name is in camel case, and each part of a pair has the name given after `as`.
/// After `also` come the fields that only JavaScript has.
macro_rules! result {
    (
        $(#[doc = $doc:literal])*
        #[derive $derives:tt]
        pub struct $name:ident {
            $($(#[doc = $field_doc:literal])* $member:ident $(as $($key:ident)+)?: $type:ty,)*
        }
        $(also |$this:ident| { $(#[doc = $more_doc:literal] $more:ident: $more_type:ty = $value:expr,)* })?
    ) => {
        $(#[doc = $doc])*
        #[derive $derives]
        #[non_exhaustive]
        pub struct $name {
            $($(#[doc = $field_doc])* pub $member: $type,)*
        }

        impl $crate::format::encode::Encode for $name {
            fn encode(&self, numbers: &mut Vec<f64>) {
                let start = numbers.len();
                $(self.$member.encode(numbers);)*
                $(let $this = self; $(<$more_type>::encode(&$value, numbers);)*)?
                // Adding zero turns −0 into 0.
                numbers[start..].iter_mut().for_each(|number| *number += 0.0);
            }
        }

        #[cfg(all(test, not(target_arch = "wasm32")))]
        impl $crate::format::describe::Describe for $name {
            fn kind() -> $crate::format::describe::Kind {
                use $crate::format::describe::{Kind, result_fields};
                Kind::record(stringify!($name), &[$($doc),*], [
                    $(result_fields::<$type>(&[stringify!($member) $($(, stringify!($key))+)?], &[$($field_doc),*]),)*
                    $($(result_fields::<$more_type>(&[stringify!($more)], &[$more_doc]),)*)?
                ].concat())
            }
        }
    };
}

pub(crate) use result;
