//! Turns a refusal into the `CaromError` of www/engine/errors.ts.

use std::cell::RefCell;

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

use crate::error::{Detail, Error, PathStep};

thread_local! {
    static MAKE_ERROR: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// Takes the function that makes an error from its code, message, path and values.
#[wasm_bindgen]
pub fn make_errors_with(make_error: Function) {
    MAKE_ERROR.set(Some(make_error));
}

fn list(items: &[JsValue]) -> JsValue {
    items.iter().collect::<Array>().into()
}

impl From<Error> for JsValue {
    fn from(refusal: Error) -> Self {
        let step = |step: &PathStep| match step {
            PathStep::Key(key) => key.into(),
            PathStep::Index(index) => JsValue::from(*index as f64),
        };
        let entry = |(name, value): &(&str, Detail)| {
            let value = match value {
                Detail::Number(number) => (*number).into(),
                Detail::Vector(vector) => list(&[vector.x.into(), vector.y.into()]),
                Detail::Text(text) => text.into(),
            };
            list(&[(*name).into(), value])
        };
        let path: Array = refusal.path().iter().map(step).collect();
        let values: Array = refusal.0.values.iter().map(entry).collect();
        let (code, message) = (refusal.code().into(), refusal.to_string().into());
        MAKE_ERROR.with_borrow(|make_error| match make_error {
            Some(make) => make
                .call4(&Self::NULL, &code, &message, &path, &values)
                .unwrap_or_else(|thrown| thrown),
            None => message,
        })
    }
}
