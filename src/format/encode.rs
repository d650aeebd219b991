//! Values cross to JavaScript as a flat list of numbers, which www/engine/cursor.ts reads.

use std::sync::Arc;

use glam::DVec2;

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub trait Encode {
    fn encode(&self, numbers: &mut Vec<f64>);
}

macro_rules! as_numbers {
    ($($type:ty),*) => {$(
        impl Encode for $type {
            fn encode(&self, numbers: &mut Vec<f64>) {
                numbers.push(*self as f64);
            }
        }
    )*};
}

as_numbers!(f64, u32, u64);

impl Encode for bool {
    fn encode(&self, numbers: &mut Vec<f64>) {
        numbers.push(f64::from(*self));
    }
}

impl Encode for DVec2 {
    fn encode(&self, numbers: &mut Vec<f64>) {
        self.to_array().encode(numbers);
    }
}

impl<T: Encode> Encode for [T; 2] {
    fn encode(&self, numbers: &mut Vec<f64>) {
        self.iter().for_each(|part| part.encode(numbers));
    }
}

/// The number of characters, then their code points.
impl Encode for Arc<str> {
    fn encode(&self, numbers: &mut Vec<f64>) {
        (self.chars().count() as u32).encode(numbers);
        self.chars().for_each(|character| u32::from(character).encode(numbers));
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, numbers: &mut Vec<f64>) {
        self.is_some().encode(numbers);
        self.iter().for_each(|value| value.encode(numbers));
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, numbers: &mut Vec<f64>) {
        (self.len() as u32).encode(numbers);
        self.iter().for_each(|item| item.encode(numbers));
    }
}
