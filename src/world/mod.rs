//! The one public handle: the engine, its history, and the time on show.

mod editing;
mod history;
mod running;

use glam::DVec2;
use history::History;
pub use running::Budget;
use running::Waypoint;

use crate::collision::Collision;
use crate::engine::{self, Contact, Engine, FirstContact, State, Totals};
use crate::error::Error;
use crate::scene::{Body, Overlaps, Scene, Settings, Wall};
use crate::solver::Meter;

/// A running scene. A call that fails changes nothing.
///
/// An edit becomes part of the run: going back and running on replays it. An edit made after going
/// back replaces all that lay ahead.
pub struct World {
    engine: Engine,
    history: History,
    edits_applied: usize,
    time: f64,
    /// Where the replay that is under way next leaves a snapshot.
    waypoint: Option<Waypoint>,
    next_id: u32,
    next_wall_id: u32,
    /// What edits do about the overlaps that they make.
    overlaps: Overlaps,
    /// The time of a collision that `previous_collision` set out for, until a seek gets there.
    unreached_collision: Option<f64>,
}

impl World {
    /// Checks a scene and starts it at time 0.
    pub fn new(scene: Scene) -> Result<Self, Error> {
        Meter::unlimited(async |meter| Self::load(scene, meter).await)
    }

    /// The meter counts one unit for each body in each pass, and a few more for the sites that a fill tries.
    pub(crate) async fn load(scene: Scene, meter: &Meter) -> Result<Self, Error> {
        let state = engine::load(scene, meter).await?;
        Ok(Self {
            history: History::new(&state),
            edits_applied: 0,
            time: 0.0,
            waypoint: None,
            next_id: state.count() as u32,
            next_wall_id: state.walls.list().len() as u32,
            overlaps: Overlaps::Refuse,
            unreached_collision: None,
            engine: Engine::new(state),
        })
    }

    pub(crate) fn state(&self) -> &State {
        self.engine.state()
    }

    /// Names the first of the engine's own invariants that is broken, for its tests.
    #[doc(hidden)]
    pub fn validate(&self) -> Result<(), &'static str> {
        self.state().validate()
    }

    /// Seconds since the start.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The earliest time that `seek` can reach: 0, unless very many edits have filled the history.
    pub fn earliest(&self) -> f64 {
        self.history.earliest()
    }

    /// The collisions up to now whose index is at least `since`, oldest first. The world keeps the
    /// latest 4,096.
    pub fn collisions(&self, since: u64) -> impl DoubleEndedIterator<Item = Collision> {
        self.state().ledger.since(since)
    }

    /// Every body with its id, in the order added.
    pub fn bodies(&self) -> impl ExactSizeIterator<Item = (u32, Body)> {
        self.state().bodies(0, self.time)
    }

    /// The body with this id.
    pub fn body(&self, id: u32) -> Result<Body, Error> {
        self.state().body(id, self.time)
    }

    /// The wall with this id.
    pub fn wall(&self, id: u32) -> Result<Wall, Error> {
        self.state().walls.wall(id, self.time)
    }

    /// Energy, momentum and the count of collisions.
    pub fn totals(&self) -> Totals {
        self.state().totals(self.time)
    }

    /// The summed impulse of all impacts on the box and the walls, for measuring pressure.
    pub fn wall_impulse(&self) -> f64 {
        self.state().ledger.wall_impulse
    }

    /// All that is not a body, as it is now. It names bodies by their ids.
    pub fn settings(&self) -> Settings {
        self.state().settings(self.time)
    }

    /// The present state as a scene, which always loads again.
    pub fn to_scene(&self) -> Scene {
        let bodies = self.bodies().map(|(_, body)| body).collect();
        let (state, time) = (self.state(), self.time);
        let overlaps =
            if engine::needs_parting(state, time) { Overlaps::Part } else { Overlaps::Refuse };
        Scene { settings: state.scene_settings(time), bodies, fills: Vec::new(), overlaps }
    }

    /// The place nearest to a body's position where it could be added now, or `None` if there is no
    /// room. It leaves out the body `ignore`, and keeps to the line in the direction `along`.
    pub fn free_place(
        &self,
        body: &Body,
        ignore: Option<u32>,
        along: Option<DVec2>,
    ) -> Result<Option<DVec2>, Error> {
        engine::free_place(self.state(), body, ignore, along, self.time)
    }

    /// What touches what now, and with which forces: everywhere, or for the body with an id.
    pub fn contacts(&self, of: Option<u32>) -> Result<Vec<Contact>, Error> {
        self.engine.contacts(of, self.time)
    }

    /// The id of the body that covers a point. Of several, it is the one added last.
    pub fn body_at(&self, point: DVec2) -> Result<Option<u32>, Error> {
        engine::body_at(self.state(), point, self.time)
    }

    /// What a body would meet first if it set off now, with all else standing where it is. It leaves
    /// out the body `ignore`, and is `None` if the body would meet nothing, or stop first.
    pub fn first_contact(
        &self,
        body: &Body,
        ignore: Option<u32>,
    ) -> Result<Option<FirstContact>, Error> {
        engine::first_contact(self.state(), body, ignore, self.time)
    }
}
