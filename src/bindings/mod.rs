//! Translation between JavaScript and [`World`], for www/api alone. Input arrives as numbers or
//! JSON text, and results leave as flat arrays.

mod encode;
mod theory;

use encode::Numbers;
use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

use crate::{Body, Budget, Collision, Scene, World};

/// Bodies copied out at a time, so that reading a large world needs no buffer of its size.
const CHUNK: usize = 1024;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Decodes a JSON string with the host's parser, which saves 9 KB of download.
pub fn unescape(json: &str) -> Option<String> {
    js_sys::JSON::parse(json).ok()?.as_string()
}

/// Any budget above zero makes progress, and an infinite one saturates.
fn budget(units: f64) -> Budget {
    Budget(units.ceil() as u64)
}

fn encode_collisions(collisions: impl IntoIterator<Item = Collision>) -> Vec<f64> {
    collisions.into_iter().fold(Numbers::default(), Numbers::collision).0
}

#[wasm_bindgen]
pub fn collide(a: &str, b: &str, restitution: f64) -> Result<Vec<f64>, JsError> {
    let read = |name, text| Body::from_json(text).map_err(|error| error.inside(name));
    let impact = crate::collide(&read("a", a)?, &read("b", b)?, restitution)?;
    Ok(Numbers::default().impact(&impact).0)
}

#[wasm_bindgen]
pub struct RawWorld(World);

#[wasm_bindgen]
impl RawWorld {
    #[wasm_bindgen(constructor)]
    pub fn new(text: String) -> Result<Self, JsError> {
        let scene = Scene::from_json(&text)?;
        // Wasm memory never shrinks, so the world should reuse the text's.
        drop(text);
        Ok(Self(World::new(scene)?))
    }

    pub fn time(&self) -> f64 {
        self.0.time()
    }

    pub fn earliest(&self) -> f64 {
        self.0.earliest()
    }

    pub fn count(&self) -> usize {
        self.0.bodies().len()
    }

    pub fn wall_impulse(&self) -> f64 {
        self.0.wall_impulse()
    }

    pub fn advance(&mut self, seconds: f64, units: f64) -> Result<bool, JsError> {
        Ok(self.0.advance_within(seconds, budget(units))?)
    }

    pub fn seek(&mut self, time: f64, units: f64) -> Result<bool, JsError> {
        Ok(self.0.seek_within(time, budget(units))?)
    }

    pub fn next_collision(&mut self, within: f64, units: f64) -> Result<Vec<f64>, JsError> {
        Ok(encode_collisions(self.0.next_collision(within, budget(units))?))
    }

    pub fn previous_collision(&mut self, units: f64) -> Vec<f64> {
        encode_collisions(self.0.previous_collision(budget(units)))
    }

    pub fn collisions(&self, since: f64, limit: f64) -> Vec<f64> {
        let count = self.0.collisions(0).next_back().map_or(0, |last| last.index + 1);
        let first = (since.ceil() as u64).max(count.saturating_sub(limit as u64));
        encode_collisions(self.0.collisions(first))
    }

    /// Fills an array that has room for ten numbers a body.
    pub fn bodies(&self, target: &Float64Array) {
        self.copy_out(target, Numbers::body);
    }

    pub fn body(&self, id: u32) -> Result<Vec<f64>, JsError> {
        Ok(Numbers::default().body((id, self.0.body(id)?)).0)
    }

    pub fn label(&self, id: u32) -> Result<String, JsError> {
        Ok(self.0.body(id)?.label.as_deref().unwrap_or_default().into())
    }

    /// Fills an array that has room for five numbers a body.
    pub fn frame(&self, target: &Float64Array) {
        self.copy_out(target, Numbers::motion);
    }

    fn copy_out(&self, target: &Float64Array, encode: impl Fn(Numbers, (u32, Body)) -> Numbers) {
        let (mut bodies, mut chunk, mut start) = (self.0.bodies(), Numbers::default(), 0);
        while bodies.len() > 0 {
            chunk.0.clear();
            chunk = bodies.by_ref().take(CHUNK).fold(chunk, &encode);
            let end = start + chunk.0.len() as u32;
            target.subarray(start, end).copy_from(&chunk.0);
            start = end;
        }
    }

    pub fn totals(&self) -> Vec<f64> {
        Numbers::default().totals(self.0.totals()).0
    }

    pub fn settings(&self) -> Vec<f64> {
        Numbers::default().settings(self.0.settings()).0
    }

    pub fn add(&mut self, body: &str) -> Result<u32, JsError> {
        Ok(self.0.add(Body::from_json(body)?)?)
    }

    pub fn update(&mut self, id: u32, changes: &str) -> Result<(), JsError> {
        let body = self.0.body(id)?.changed_by_json(changes)?;
        Ok(self.0.update(id, body)?)
    }

    pub fn remove(&mut self, id: u32) -> Result<(), JsError> {
        Ok(self.0.remove(id)?)
    }

    pub fn configure(&mut self, changes: &str) -> Result<(), JsError> {
        let settings = self.0.settings().clone().changed_by_json(changes)?;
        Ok(self.0.configure(settings)?)
    }
}
