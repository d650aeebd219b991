//! Translation between JavaScript and a [`World`], for www/engine alone. Input arrives as numbers or
//! JSON text, and results leave as flat arrays.

mod refusal;

use std::hint::black_box;
use std::mem;
use std::pin::Pin;

use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

use crate::error::Checked;
use crate::format::record::Record;
use crate::format::{Encode, Object, Value, record};
use crate::physics::Parabola;
use crate::scene::{limits, read};
use crate::solver::Meter;
use crate::{Body, Budget, DVec2, Pair, Scene, Settings, World, engine, memory};

/// Bodies copied out at a time, so that reading a large world needs no buffer of its size.
const CHUNK: usize = 1024;
/// A body's place is found or checked, it is stored, and it is put in the grid.
const PASSES_OF_LOADING: i64 = 3;

/// Any budget above zero makes progress, and an infinite one saturates.
fn budget(units: f64) -> Budget {
    Budget(units.ceil() as u64)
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

fn fill<const WIDTH: usize>(
    target: &Float64Array,
    mut rows: impl ExactSizeIterator<Item = [f64; WIDTH]>,
) {
    let (mut chunk, mut start) = (vec![[0.0; WIDTH]; CHUNK.min(rows.len())], 0);
    while rows.len() > 0 {
        chunk.truncate(rows.len());
        chunk.iter_mut().zip(&mut rows).for_each(|(numbers, row)| *numbers = row);
        let end = start + chunk.as_flattened().len() as u32;
        target.subarray(start, end).copy_from(chunk.as_flattened());
        start = end;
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
        let room = most_bodies * engine::BYTES_PER_BODY;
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

/// Loads a scene a little at a time, so that a page can answer its user meanwhile.
#[wasm_bindgen]
pub struct RawLoading {
    work: Pin<Box<dyn Future<Output = Checked<World>>>>,
    meter: Meter,
    units: i64,
    units_done: i64,
}

#[wasm_bindgen]
impl RawLoading {
    /// It leaves the scene empty, and still to be freed.
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &mut RawScene) -> Self {
        let (scene, meter) = (mem::take(&mut scene.0), Meter::default());
        let (units, shared) = (PASSES_OF_LOADING * scene.body_count() as i64, meter.clone());
        let work = Box::pin(async move { World::load(scene, &shared).await });
        Self { work, meter, units, units_done: 0 }
    }

    /// It must not be called again once it has given a result.
    pub fn step(&mut self, bodies: u32) -> Checked<Option<RawWorld>> {
        let mut left = bodies.into();
        let outcome = self.meter.resume(self.work.as_mut(), &mut left);
        self.units_done += i64::from(bodies) - left;
        Ok(outcome.transpose()?.map(RawWorld))
    }

    pub fn progress(&self) -> f64 {
        (self.units_done as f64 / self.units as f64).min(1.0)
    }
}

#[wasm_bindgen]
pub struct RawWorld(World);

#[wasm_bindgen]
impl RawWorld {
    #[wasm_bindgen(constructor)]
    pub fn new(text: String) -> Checked<Self> {
        World::new(RawScene::new(text)?.0).map(Self)
    }

    fn edit<T>(&mut self, parts: bool, edit: impl FnOnce(&mut World) -> T) -> T {
        if parts { self.0.parting(edit) } else { edit(&mut self.0) }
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
        self.0.wall_impulse()
    }

    pub fn advance(&mut self, seconds: f64, units: f64) -> Checked<bool> {
        self.0.advance_within(seconds, budget(units))
    }

    pub fn seek(&mut self, time: f64, units: f64) -> Checked<bool> {
        self.0.seek_within(time, budget(units))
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
        Ok(encoded([(id, self.0.body(id)?)]))
    }

    pub fn wall(&self, id: u32) -> Checked<Vec<f64>> {
        Ok(encoded([self.0.wall(id)?]))
    }

    /// Fills an array that has room for five numbers a body.
    pub fn frame(&self, target: &Float64Array) {
        let numbers = |(Parabola { position, velocity, .. }, radius)| {
            [position.x, position.y, velocity.x, velocity.y, radius]
        };
        fill(target, self.0.state().motions(self.time()).map(numbers));
    }

    /// The same for three numbers a body.
    pub fn poses(&self, target: &Float64Array) {
        fill(target, self.0.state().poses(self.time()));
    }

    pub fn totals(&self) -> Vec<f64> {
        encoded([self.0.totals()])
    }

    pub fn settings(&self) -> Vec<f64> {
        encoded([self.0.settings()])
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
        self.0.body_at(DVec2::from_slice(point))
    }

    pub fn first_contact(&self, body: &str, ignore: Option<u32>) -> Checked<Vec<f64>> {
        Ok(encoded(self.0.first_contact(&parsed(body)?, ignore)?))
    }

    /// `along` and the result are vectors, or empty for none.
    pub fn free_place(&self, body: &str, ignore: Option<u32>, along: &[f64]) -> Checked<Vec<f64>> {
        let along = (!along.is_empty()).then(|| DVec2::from_slice(along));
        let place = self.0.free_place(&parsed(body)?, ignore, along)?;
        Ok(place.map_or(Vec::new(), |place| (place + 0.0).to_array().into()))
    }

    pub fn scale_velocities(&mut self, factor: f64) -> Checked {
        self.0.scale_velocities(factor)
    }

    pub fn add(&mut self, body: &str, parts: bool) -> Checked<u32> {
        self.edit(parts, |world| world.add(parsed(body)?))
    }

    pub fn update(&mut self, id: u32, changes: &str, parts: bool) -> Checked {
        let mut body = self.0.body(id)?;
        let given = change(&mut body, changes)?;
        self.0
            .state()
            .turn_on_pivot(id, &mut body, self.time(), &|key| given.get(key).is_some())?;
        self.edit(parts, |world| world.update(id, body))
    }

    /// An update of the velocity alone. Adding zero turns −0 into 0, as JSON would.
    pub fn steer(&mut self, id: u32, x: f64, y: f64, parts: bool) -> Checked {
        let body = Body { velocity: DVec2::new(x, y) + 0.0, ..self.0.body(id)? };
        self.edit(parts, |world| world.update(id, body))
    }

    pub fn remove(&mut self, id: u32) -> Checked {
        self.0.remove(id)
    }

    pub fn configure(&mut self, changes: &str, is_whole: bool, parts: bool) -> Checked {
        let mut settings =
            if is_whole { Settings::default() } else { self.0.state().settings_without_walls() };
        let given = change(&mut settings, changes)?;
        if is_whole || given.get("walls").is_some() {
            return self.edit(parts, |world| world.configure(settings));
        }
        self.edit(parts, |world| world.change_settings(&settings, Vec::new()))
    }

    pub fn add_wall(&mut self, wall: &str, parts: bool) -> Checked<u32> {
        self.edit(parts, |world| world.add_wall(parsed(wall)?))
    }

    pub fn update_wall(&mut self, id: u32, changes: &str, parts: bool) -> Checked {
        let mut wall = self.0.wall(id)?;
        change(&mut wall, changes)?;
        self.edit(parts, |world| world.update_wall(id, wall))
    }

    pub fn remove_wall(&mut self, id: u32) -> Checked {
        self.0.remove_wall(id)
    }
}
