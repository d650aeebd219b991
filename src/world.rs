//! The one public handle for Rust callers.

use std::sync::OnceLock;

use glam::DVec2;

use crate::collision::Collision;
use crate::engine::{self, Contact, Edit, FirstContact, Totals};
use crate::error::Error;
use crate::loading::Loading;
use crate::refusal::Checked;
use crate::scene::{Body, Overlaps, Scene, Settings, Wall};
use crate::timeline::{Budget, Timeline};

/// A running scene. A call that fails changes nothing.
///
/// An edit becomes part of the run: going back and running on replays it. An edit made after going
/// back replaces all that lay ahead.
pub struct World {
    timeline: Timeline,
    /// What `settings` lends out, until the next call that could change it.
    settings: OnceLock<Settings>,
    overlaps: Overlaps,
}

impl World {
    /// Checks a scene and starts it at time 0.
    pub fn new(scene: Scene) -> Result<Self, Error> {
        Ok(Self {
            timeline: Loading::new(scene).finish()?,
            settings: OnceLock::new(),
            overlaps: Overlaps::Refuse,
        })
    }

    fn changing(&mut self) -> &mut Timeline {
        self.settings.take();
        &mut self.timeline
    }

    fn edit<T>(
        &mut self,
        edit: impl FnOnce(&mut Timeline, Overlaps) -> Checked<T>,
    ) -> Result<T, Error> {
        let overlaps = self.overlaps;
        Ok(edit(self.changing(), overlaps)?)
    }

    /// Makes some edits that move discs out of their way, where they would be refused for overlapping.
    pub fn parting<T>(&mut self, edits: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.overlaps, Overlaps::Part);
        let outcome = edits(self);
        self.overlaps = before;
        outcome
    }

    /// Seconds since the start.
    pub fn time(&self) -> f64 {
        self.timeline.time()
    }

    /// The earliest time that `seek` can reach: 0, unless very many edits have filled the history.
    pub fn earliest(&self) -> f64 {
        self.timeline.earliest()
    }

    /// Runs on.
    pub fn advance(&mut self, seconds: f64) -> Result<(), Error> {
        self.advance_within(seconds, Budget::UNLIMITED).map(drop)
    }

    /// Runs on. Returns false if the budget ran out first; `time` says where.
    pub fn advance_within(&mut self, seconds: f64, budget: Budget) -> Result<bool, Error> {
        Ok(self.changing().advance(seconds, budget)?)
    }

    /// Goes to any time, back or forward.
    pub fn seek(&mut self, time: f64) -> Result<(), Error> {
        self.seek_within(time, Budget::UNLIMITED).map(drop)
    }

    /// Goes to any time. Returns false if the budget ran out first, which leaves the world at an
    /// earlier time; the same call again goes on from there.
    pub fn seek_within(&mut self, time: f64, budget: Budget) -> Result<bool, Error> {
        Ok(self.changing().seek(time, budget)?)
    }

    /// Runs to just after the next collision. With none in the next `within` seconds, or once the
    /// budget has run out, it stays where the search ended.
    pub fn next_collision(
        &mut self,
        within: f64,
        budget: Budget,
    ) -> Result<Option<Collision>, Error> {
        Ok(self.changing().next_collision(within, budget)?)
    }

    /// Goes back to just after the last collision before now; with none, it stays. If the budget
    /// runs out, seeking the collision's time finishes the way.
    pub fn previous_collision(&mut self, budget: Budget) -> Option<Collision> {
        self.changing().previous_collision(budget)
    }

    /// The collisions up to now whose index is at least `since`, oldest first. The world keeps the
    /// latest 4,096.
    pub fn collisions(&self, since: u64) -> impl DoubleEndedIterator<Item = Collision> {
        self.timeline.collisions(since)
    }

    /// Every body with its id, in the order added.
    pub fn bodies(&self) -> impl ExactSizeIterator<Item = (u32, Body)> {
        self.timeline.state().bodies(0, self.time())
    }

    /// The body with this id.
    pub fn body(&self, id: u32) -> Result<Body, Error> {
        Ok(self.timeline.state().body(id, self.time())?)
    }

    /// The wall with this id.
    pub fn wall(&self, id: u32) -> Result<Wall, Error> {
        Ok(self.timeline.state().walls.wall(id, self.time())?)
    }

    /// Energy, momentum and the count of collisions.
    pub fn totals(&self) -> Totals {
        self.timeline.state().totals(self.time())
    }

    /// The summed impulse of all impacts on the box and the walls, for measuring pressure.
    pub fn wall_impulse(&self) -> f64 {
        self.timeline.state().ledger.wall_impulse
    }

    /// All that is not a body, as it is now. It names bodies by their ids.
    pub fn settings(&self) -> &Settings {
        self.settings.get_or_init(|| self.timeline.state().settings(self.time()))
    }

    /// The present state as a scene, which always loads again.
    pub fn to_scene(&self) -> Scene {
        let bodies = self.bodies().map(|(_, body)| body).collect();
        let (state, time) = (self.timeline.state(), self.time());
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
        Ok(engine::free_place(self.timeline.state(), body, ignore, along, self.time())?)
    }

    /// What touches what now, and with which forces: everywhere, or for the body with an id.
    pub fn contacts(&self, of: Option<u32>) -> Result<Vec<Contact>, Error> {
        Ok(self.timeline.contacts(of)?)
    }

    /// The id of the body that covers a point. Of several, it is the one added last.
    pub fn body_at(&self, point: DVec2) -> Result<Option<u32>, Error> {
        Ok(engine::body_at(self.timeline.state(), point, self.time())?)
    }

    /// What a body would meet first if it set off now, with all else standing where it is. It leaves
    /// out the body `ignore`, and is `None` if the body would meet nothing, or stop first.
    pub fn first_contact(
        &self,
        body: &Body,
        ignore: Option<u32>,
    ) -> Result<Option<FirstContact>, Error> {
        Ok(engine::first_contact(self.timeline.state(), body, ignore, self.time())?)
    }

    /// Adds a body now and returns its id. An id is never given out twice.
    pub fn add(&mut self, body: Body) -> Result<u32, Error> {
        self.edit(|timeline, overlaps| timeline.add(body, overlaps))
    }

    /// Replaces a body now, keeping its id.
    pub fn update(&mut self, id: u32, body: Body) -> Result<(), Error> {
        self.edit(|timeline, overlaps| timeline.edit(Edit::Update(id, Box::new(body)), overlaps))
    }

    /// Removes a body now, with the pairs, strings and bursts that name it.
    pub fn remove(&mut self, id: u32) -> Result<(), Error> {
        self.edit(|timeline, overlaps| timeline.edit(Edit::Remove(id), overlaps))
    }

    /// Multiplies the velocity of every body that is not fixed. A factor of −1 reverses the motion.
    pub fn scale_velocities(&mut self, factor: f64) -> Result<(), Error> {
        self.edit(|timeline, overlaps| timeline.edit(Edit::ScaleVelocities(factor), overlaps))
    }

    /// Replaces all that is not a body now. A list of walls that is not as it
    /// was gets the ids from 0 up.
    pub fn configure(&mut self, settings: Settings) -> Result<(), Error> {
        self.edit(|timeline, overlaps| timeline.configure(&settings, true, overlaps))
    }

    /// Adds a wall now and returns its id.
    pub fn add_wall(&mut self, wall: Wall) -> Result<u32, Error> {
        self.edit(|timeline, overlaps| timeline.add_wall(wall, overlaps))
    }

    /// Replaces a wall now, keeping its id.
    pub fn update_wall(&mut self, id: u32, wall: Wall) -> Result<(), Error> {
        self.edit(|timeline, overlaps| timeline.replace_wall(id, Some(wall), overlaps))
    }

    /// Removes a wall now. The others keep their ids.
    pub fn remove_wall(&mut self, id: u32) -> Result<(), Error> {
        self.edit(|timeline, overlaps| timeline.replace_wall(id, None, overlaps))
    }
}
