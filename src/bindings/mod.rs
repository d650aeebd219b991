//! Translation between JavaScript and a [`Timeline`], for www/engine alone. Input arrives as numbers or
//! JSON text, and results leave as flat arrays.

mod refusal;
mod theory;

use std::hint::black_box;
use std::mem;
use std::task::Poll;

use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

use crate::engine::{self, Edit};
use crate::format::encode::Encode;
use crate::format::json::{Object, Value};
use crate::format::record::{self, Record};
use crate::loading::Loading;
use crate::memory;
use crate::physics::parabola::Parabola;
use crate::refusal::Checked;
use crate::scene::{limits, read};
use crate::timeline::Timeline;
use crate::{Body, Budget, DVec2, Overlaps, Pair, Scene, Settings};

/// Bodies copied out at a time, so that reading a large world needs no buffer of its size.
const CHUNK: usize = 1024;
/// A body's particle, with its share of the grid and the calendar and of laying those out.
const STATE_BYTES_PER_BODY: usize = 192;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Any budget above zero makes progress, and an infinite one saturates.
fn budget(units: f64) -> Budget {
    Budget(units.ceil() as u64)
}

fn overlaps(parts: bool) -> Overlaps {
    if parts { Overlaps::Part } else { Overlaps::Refuse }
}

fn encoded<T: Encode>(values: impl IntoIterator<Item = T>) -> Vec<f64> {
    let mut numbers = Vec::new();
    values.into_iter().for_each(|value| value.encode(&mut numbers));
    numbers
}

/// A body as JavaScript gets it: its id, then its fields.
impl Encode for (u32, Body) {
    fn encode(&self, numbers: &mut Vec<f64>) {
        self.0.encode(numbers);
        self.1.encode(numbers);
    }
}

fn parsed<R: Record>(text: &str) -> Checked<R> {
    record::read(Value::parse(text)?)
}

/// Overwrites the fields that `changes` gives, and returns those.
fn change<'a>(original: &mut dyn Record, changes: &'a str) -> Checked<Object<'a>> {
    let given = record::object_for(original, Value::parse(changes)?)?;
    record::overwrite_fields(original, &given)?;
    Ok(given)
}

#[wasm_bindgen]
pub fn collide(a: &str, b: &str, surface: &str) -> Checked<Vec<f64>> {
    let read = |name, text| parsed(text).map_err(|refusal| refusal.inside(name));
    let (a, b, mut pair) = (read("a", a)?, read("b", b)?, Pair::blank());
    change(&mut pair, surface)?;
    Ok(encoded([crate::collide::solve(&a, &b, pair.surface())?]))
}

/// Checks that a scene's text of so many characters can be passed in.
#[wasm_bindgen]
pub fn require_memory(characters: usize) -> Checked {
    memory::require(characters)
}

#[wasm_bindgen]
pub struct RawScene(Scene);

#[wasm_bindgen]
impl RawScene {
    /// It takes the text, so that the world can reuse its memory: wasm memory never shrinks.
    #[wasm_bindgen(constructor)]
    pub fn new(text: String) -> Checked<Self> {
        // The state fits there only if the gap is large enough, so this is freed along with the text.
        let most_bodies = text.bytes().filter(|&byte| byte == b'{').take(limits::BODIES).count();
        let room = most_bodies * STATE_BYTES_PER_BODY;
        memory::require_to_load(most_bodies)?;
        let _beside_text = black_box(Vec::<u8>::with_capacity(room.saturating_sub(text.len())));
        read::scene(&text).map(Self)
    }

    /// Lists one more body, so that a long list can be read a little at a time.
    pub fn add(&mut self, body: &str) -> Checked {
        let bodies = &mut self.0.bodies;
        if bodies.len() == bodies.capacity() {
            memory::require(2 * size_of_val(&bodies[..]))?;
        }
        bodies.push(parsed(body).map_err(|refusal| refusal.in_list("bodies", bodies.len()))?);
        Ok(())
    }
}

#[wasm_bindgen]
pub struct RawLoading(Loading);

#[wasm_bindgen]
impl RawLoading {
    /// It leaves the scene empty, and still to be freed.
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &mut RawScene) -> Self {
        Self(Loading::new(mem::take(&mut scene.0)))
    }

    pub fn step(&mut self, bodies: u32) -> Checked<Option<RawWorld>> {
        match self.0.step(bodies.into()) {
            Poll::Ready(timeline) => Ok(Some(RawWorld(timeline?))),
            Poll::Pending => Ok(None),
        }
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}

#[wasm_bindgen]
pub struct RawWorld(Timeline);

#[wasm_bindgen]
impl RawWorld {
    #[wasm_bindgen(constructor)]
    pub fn new(text: String) -> Checked<Self> {
        Loading::new(RawScene::new(text)?.0).finish().map(Self)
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
        Ok(encoded(self.0.next_collision(within, budget(units))?))
    }

    pub fn previous_collision(&mut self, units: f64) -> Vec<f64> {
        encoded(self.0.previous_collision(budget(units)))
    }

    pub fn collisions(&self, since: f64, limit: f64) -> Vec<f64> {
        let count = self.0.collisions(0).next_back().map_or(0, |last| last.index + 1);
        let first = (since.ceil() as u64).max(count.saturating_sub(limit as u64));
        encoded(self.0.collisions(first))
    }

    /// Some of the bodies, in order from the one with the index `first`.
    pub fn bodies(&self, first: usize) -> Vec<f64> {
        encoded(self.0.state().bodies(first, self.time()).take(CHUNK))
    }

    pub fn body(&self, id: u32) -> Checked<Vec<f64>> {
        Ok(encoded([(id, self.0.state().body(id, self.time())?)]))
    }

    pub fn wall(&self, id: u32) -> Checked<Vec<f64>> {
        Ok(encoded([self.0.state().walls.wall(id, self.time())?]))
    }

    /// Fills an array that has room for five numbers a body.
    pub fn frame(&self, target: &Float64Array) {
        let mut motions = self.0.state().motions(self.time());
        let (mut chunk, mut start) = (vec![[0.0; 5]; CHUNK.min(motions.len())], 0);
        while motions.len() > 0 {
            chunk.truncate(motions.len());
            for (numbers, (path, radius)) in chunk.iter_mut().zip(&mut motions) {
                let Parabola { position, velocity, .. } = path;
                *numbers = [position.x, position.y, velocity.x, velocity.y, radius];
            }
            let end = start + chunk.as_flattened().len() as u32;
            target.subarray(start, end).copy_from(chunk.as_flattened());
            start = end;
        }
    }

    pub fn totals(&self) -> Vec<f64> {
        encoded([self.0.state().totals(self.time())])
    }

    pub fn settings(&self) -> Vec<f64> {
        encoded([self.0.state().settings(self.time())])
    }

    pub fn scene_settings(&self) -> Vec<f64> {
        encoded([self.0.state().scene_settings(self.time())])
    }

    pub fn needs_parting(&self) -> bool {
        engine::needs_parting(self.0.state(), self.time())
    }

    pub fn contacts(&self, of: Option<u32>) -> Checked<Vec<f64>> {
        Ok(encoded(self.0.contacts(of)?))
    }

    pub fn body_at(&self, point: &[f64]) -> Checked<Option<u32>> {
        engine::body_at(self.0.state(), DVec2::from_slice(point), self.time())
    }

    pub fn first_contact(&self, body: &str, ignore: Option<u32>) -> Checked<Vec<f64>> {
        Ok(encoded(engine::first_contact(self.0.state(), &parsed(body)?, ignore, self.time())?))
    }

    /// `along` and the result are vectors, or empty for none.
    pub fn free_place(&self, body: &str, ignore: Option<u32>, along: &[f64]) -> Checked<Vec<f64>> {
        let along = (!along.is_empty()).then(|| DVec2::from_slice(along));
        let place = engine::free_place(self.0.state(), &parsed(body)?, ignore, along, self.time())?;
        Ok(place.map_or(Vec::new(), |place| (place + 0.0).to_array().into()))
    }

    pub fn scale_velocities(&mut self, factor: f64) -> Checked {
        self.0.edit(Edit::ScaleVelocities(factor), Overlaps::Refuse)
    }

    pub fn add(&mut self, body: &str, parts: bool) -> Checked<u32> {
        self.0.add(parsed(body)?, overlaps(parts))
    }

    pub fn update(&mut self, id: u32, changes: &str, parts: bool) -> Checked {
        let mut body = self.0.state().body(id, self.time())?;
        change(&mut body, changes)?;
        self.0.edit(Edit::Update(id, Box::new(body)), overlaps(parts))
    }

    pub fn remove(&mut self, id: u32) -> Checked {
        self.0.edit(Edit::Remove(id), Overlaps::Refuse)
    }

    pub fn configure(&mut self, changes: &str, is_whole: bool, parts: bool) -> Checked {
        let mut settings =
            if is_whole { Settings::default() } else { self.0.state().settings_without_walls() };
        let given = change(&mut settings, changes)?;
        self.0.configure(&settings, is_whole || given.get("walls").is_some(), overlaps(parts))
    }

    pub fn add_wall(&mut self, wall: &str, parts: bool) -> Checked<u32> {
        self.0.add_wall(parsed(wall)?, overlaps(parts))
    }

    pub fn update_wall(&mut self, id: u32, changes: &str, parts: bool) -> Checked {
        let mut wall = self.0.state().walls.wall(id, self.time())?;
        change(&mut wall, changes)?;
        self.0.replace_wall(id, Some(wall), overlaps(parts))
    }

    pub fn remove_wall(&mut self, id: u32) -> Checked {
        self.0.replace_wall(id, None, Overlaps::Refuse)
    }
}
