//! Textbook curves that the lessons draw beside what the engine measures.

use std::f64::consts::{PI, TAU};

use wasm_bindgen::prelude::*;

/// The share of a two-dimensional Maxwell gas that is slower than `speed`.
#[wasm_bindgen]
pub fn maxwell_share_below(speed: f64, mass: f64, temperature: f64) -> f64 {
    1.0 - libm::exp(-0.5 * mass * speed * speed / temperature)
}

/// The density of the normal distribution.
#[wasm_bindgen]
pub fn normal_density(offset: f64, variance: f64) -> f64 {
    libm::exp(-0.5 * offset * offset / variance) / (TAU * variance).sqrt()
}

/// N·kT over the area open to the discs' centres, in N/m.
#[wasm_bindgen]
pub fn ideal_pressure(count: f64, radius: f64, temperature: f64, width: f64, height: f64) -> f64 {
    count * temperature / ((width - 2.0 * radius) * (height - 2.0 * radius))
}

/// Henderson's equation of state for hard discs, at the density in the middle of the box.
#[wasm_bindgen]
pub fn hard_disc_pressure(
    count: f64,
    radius: f64,
    temperature: f64,
    width: f64,
    height: f64,
) -> f64 {
    let packing_in = |area: f64| count * PI * radius * radius / area;
    let nominal = packing_in(width * height);
    // A dilute gas loses a strip one radius wide to each wall. A dense one crowds against the
    // wall and wins some of it back; the factor is that of scaled-particle theory.
    let strip = radius * (1.0 - nominal) / (1.0 + nominal);
    let area = (width - 2.0 * strip) * (height - 2.0 * strip);
    let packing = packing_in(area);
    let free = 1.0 - packing;
    count * temperature / area * (1.0 + packing * packing / 8.0) / (free * free)
}
