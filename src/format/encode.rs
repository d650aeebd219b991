//! Values cross to JavaScript as a flat list of numbers, which www/engine/cursor.ts reads.

use std::sync::Arc;

use glam::DVec2;

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub trait Encode {
    fn encode(&self, numbers: &mut Vec<f64>);
}

impl Encode for f64 {
    fn encode(&self, numbers: &mut Vec<f64>) {
        numbers.push(*self);
    }
}

impl Encode for u32 {
    fn encode(&self, numbers: &mut Vec<f64>) {
        f64::from(*self).encode(numbers);
    }
}

impl Encode for bool {
    fn encode(&self, numbers: &mut Vec<f64>) {
        f64::from(*self).encode(numbers);
    }
}

impl Encode for DVec2 {
    fn encode(&self, numbers: &mut Vec<f64>) {
        numbers.extend_from_slice(&self.to_array());
    }
}

impl Encode for [u32; 2] {
    fn encode(&self, numbers: &mut Vec<f64>) {
        numbers.extend(self.map(f64::from));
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
