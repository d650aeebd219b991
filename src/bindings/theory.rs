//! The lessons' theory curves, for www/engine/theory.ts alone.

use wasm_bindgen::prelude::*;

use crate::{DVec2, theory};

#[wasm_bindgen]
pub fn maxwell_share_below(speed: f64, mass: f64, temperature: f64) -> f64 {
    theory::maxwell_share_below(speed, mass, temperature)
}

#[wasm_bindgen]
pub fn normal_density(offset: f64, variance: f64) -> f64 {
    theory::normal_density(offset, variance)
}

#[wasm_bindgen]
pub fn ideal_pressure(count: f64, radius: f64, temperature: f64, width: f64, height: f64) -> f64 {
    theory::ideal_pressure(count, radius, temperature, DVec2::new(width, height))
}

#[wasm_bindgen]
pub fn hard_disc_pressure(
    count: f64,
    radius: f64,
    temperature: f64,
    width: f64,
    height: f64,
) -> f64 {
    theory::hard_disc_pressure(count, radius, temperature, DVec2::new(width, height))
}
