//! Translation between JavaScript and a [`Timeline`], for www/api alone. Input arrives as numbers or
//! JSON text, and results leave as flat arrays.

mod encode;
mod refusal;
mod theory;

use encode::Numbers;
use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

use crate::engine::Edit;
use crate::refusal::Checked;
use crate::timeline::Timeline;
use crate::{Body, Budget, Collision, DVec2, Scene, Wall};

/// Bodies copied out at a time, so that reading a large world needs no buffer of its size.
const CHUNK: usize = 1024;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Any budget above zero makes progress, and an infinite one saturates.
fn budget(units: f64) -> Budget {
    Budget(units.ceil() as u64)
}

fn encode_collisions(collisions: impl IntoIterator<Item = Collision>) -> Vec<f64> {
    collisions.into_iter().fold(Numbers::default(), Numbers::collision).0
}

#[wasm_bindgen]
pub fn collide(a: &str, b: &str, restitution: f64) -> Checked<Vec<f64>> {
    let read = |name, text| Body::from_json(text).map_err(|refusal| refusal.inside(name));
    let impact = crate::collide::solve(&read("a", a)?, &read("b", b)?, restitution)?;
    Ok(Numbers::default().impact(&impact).0)
}

#[wasm_bindgen]
pub struct RawWorld(Timeline);

#[wasm_bindgen]
impl RawWorld {
    #[wasm_bindgen(constructor)]
    pub fn new(text: String) -> Checked<Self> {
        let scene = Scene::read(&text)?;
        // Wasm memory never shrinks, so the world should reuse the text's.
        drop(text);
        Ok(Self(Timeline::new(scene)?))
    }

    pub fn time(&self) -> f64 {
        self.0.time()
    }

    pub fn earliest(&self) -> f64 {
        self.0.earliest()
    }

    pub fn count(&self) -> usize {
        self.0.state().count()
    }

    pub fn wall_impulse(&self) -> f64 {
        self.0.state().ledger.wall_impulse
    }

    pub fn advance(&mut self, seconds: f64, units: f64) -> Checked<bool> {
        self.0.advance(seconds, budget(units))
    }

    pub fn seek(&mut self, time: f64, units: f64) -> Checked<bool> {
        self.0.seek(time, budget(units))
    }

    pub fn next_collision(&mut self, within: f64, units: f64) -> Checked<Vec<f64>> {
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

    pub fn body(&self, id: u32) -> Checked<Vec<f64>> {
        Ok(Numbers::default().body((id, self.0.state().body(id, self.time())?)).0)
    }

    pub fn label(&self, id: u32) -> Checked<String> {
        Ok(self.0.state().body(id, self.time())?.label.as_deref().unwrap_or_default().into())
    }

    /// Fills an array that has room for five numbers a body.
    pub fn frame(&self, target: &Float64Array) {
        self.copy_out(target, Numbers::motion);
    }

    fn copy_out(&self, target: &Float64Array, encode: impl Fn(Numbers, (u32, Body)) -> Numbers) {
        let (mut bodies, mut chunk, mut start) =
            (self.0.state().bodies(self.time()), Numbers::default(), 0);
        while bodies.len() > 0 {
            chunk.0.clear();
            chunk = bodies.by_ref().take(CHUNK).fold(chunk, &encode);
            let end = start + chunk.0.len() as u32;
            target.subarray(start, end).copy_from(&chunk.0);
            start = end;
        }
    }

    pub fn totals(&self) -> Vec<f64> {
        Numbers::default().totals(self.0.state().totals(self.time())).0
    }

    pub fn settings(&self) -> Vec<f64> {
        Numbers::default().settings(&self.0.state().settings).0
    }

    /// `along` and the result are vectors, or empty for none.
    pub fn free_place(&self, body: &str, ignore: Option<u32>, along: &[f64]) -> Checked<Vec<f64>> {
        let along = (!along.is_empty()).then(|| DVec2::from_slice(along));
        let place =
            self.0.state().free_place(&Body::from_json(body)?, ignore, along, self.time())?;
        Ok(place.map_or(Vec::new(), |place| (place + 0.0).to_array().into()))
    }

    pub fn scale_velocities(&mut self, factor: f64) -> Checked {
        self.0.edit(Edit::ScaleVelocities(factor))
    }

    pub fn add(&mut self, body: &str) -> Checked<u32> {
        self.0.add(Body::from_json(body)?)
    }

    pub fn update(&mut self, id: u32, changes: &str) -> Checked {
        let body = self.0.state().body(id, self.time())?.changed_by_json(changes)?;
        self.0.edit(Edit::Update(id, body))
    }

    pub fn remove(&mut self, id: u32) -> Checked {
        self.0.edit(Edit::Remove(id))
    }

    pub fn configure(&mut self, changes: &str) -> Checked {
        let settings = self.0.state().settings.clone().changed_by_json(changes)?;
        self.0.configure(settings)
    }

    pub fn add_wall(&mut self, wall: &str) -> Checked<u32> {
        self.0.add_wall(Wall::from_json(wall)?)
    }

    pub fn update_wall(&mut self, id: u32, changes: &str) -> Checked {
        let wall = self.0.state().settings.walls[self.0.state().wall_index(id)?];
        self.0.update_wall(id, wall.changed_by_json(changes)?)
    }

    pub fn remove_wall(&mut self, id: u32) -> Checked {
        self.0.remove_wall(id)
    }
}
