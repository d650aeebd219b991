//! The one public handle.

use crate::collision::Collision;
use crate::engine::{Edit, Engine, Goal, State, Totals};
use crate::error::Error;
use crate::history::{History, LoggedEdit};
use crate::scene::{Body, Scene, Settings, limits};

/// How much work a call may do. A unit is one simple event, a microsecond or less, and is the same
/// on every machine. Stopping early never changes a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u64);

impl Budget {
    /// No limit.
    pub const UNLIMITED: Self = Self(u64::MAX);

    fn allowance(self) -> i64 {
        self.0.try_into().unwrap_or(i64::MAX)
    }
}

/// A running scene. A call that fails changes nothing.
///
/// An edit becomes part of the run: going back and running on replays it. An edit made after going
/// back replaces all that lay ahead.
pub struct World {
    engine: Engine,
    history: History,
    edits_applied: usize,
    time: f64,
    next_id: u32,
    /// The time of a collision that `previous_collision` set out for, until a seek gets there.
    unreached: Option<f64>,
}

impl World {
    /// Checks a scene and starts it at time 0.
    pub fn new(scene: Scene) -> Result<Self, Error> {
        let state = State::new(scene)?;
        let (history, next_id) = (History::new(&state), state.count() as u32);
        let engine = Engine::new(state);
        Ok(Self { engine, history, edits_applied: 0, time: 0.0, next_id, unreached: None })
    }

    /// Seconds since the start.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The earliest time that `seek` can reach: 0, unless very many edits have filled the history.
    pub fn earliest(&self) -> f64 {
        self.history.earliest()
    }

    /// Runs on.
    pub fn advance(&mut self, seconds: f64) -> Result<(), Error> {
        self.advance_within(seconds, Budget::UNLIMITED).map(drop)
    }

    /// Runs on. Returns false if the budget ran out first; `time` says where.
    pub fn advance_within(&mut self, seconds: f64, budget: Budget) -> Result<bool, Error> {
        limits::within("seconds", seconds, 0.0, limits::TIME - self.time)?;
        Ok(self.run_to(self.time + seconds, &mut budget.allowance()))
    }

    /// Goes to any time, back or forward.
    pub fn seek(&mut self, time: f64) -> Result<(), Error> {
        self.seek_within(time, Budget::UNLIMITED).map(drop)
    }

    /// Goes to any time. Returns false if the budget ran out first, which leaves the world at an
    /// earlier time; the same call again goes on from there.
    pub fn seek_within(&mut self, time: f64, budget: Budget) -> Result<bool, Error> {
        limits::within("time", time, self.earliest(), limits::TIME)?;
        // Adding zero turns −0 into 0.
        let (time, allowance) = (time + 0.0, &mut budget.allowance());
        if self.unreached.take() == Some(time) {
            return Ok(self.go_past_collisions(time, allowance));
        }
        Ok(self.go_to(time, allowance))
    }

    /// Runs to just after the next collision. With none in the next `within` seconds, or once the
    /// budget has run out, it stays where the search ended.
    pub fn next_collision(
        &mut self,
        within: f64,
        budget: Budget,
    ) -> Result<Option<Collision>, Error> {
        limits::within("within", within, 0.0, f64::INFINITY)?;
        let allowance = &mut budget.allowance();
        let index = self.state().ledger.count;
        self.run((self.time + within).min(limits::TIME), index + 1, true, allowance);
        let collision = self.collisions(index).next();
        if collision.is_some() {
            self.run(self.time, u64::MAX, true, allowance);
        }
        Ok(collision)
    }

    /// Goes back to just after the last collision before now; with none, it stays. If the budget
    /// runs out, seeking the collision's time finishes the way.
    pub fn previous_collision(&mut self, budget: Budget) -> Option<Collision> {
        let now = self.time;
        let allowance = &mut budget.allowance();
        let last_before = |world: &Self| world.collisions(0).rev().find(|c| c.time < now);
        let mut collision = last_before(self);
        let forgotten = self.collisions(0).next().is_some_and(|oldest| oldest.index > 0);
        if collision.is_none() && forgotten && now > self.earliest() {
            // This instant's collisions have filled the record.
            self.go_to(now.next_down(), allowance);
            collision = last_before(self);
        }
        let collision = collision.filter(|collision| collision.time >= self.earliest())?;
        self.go_past_collisions(collision.time, allowance);
        Some(collision)
    }

    /// The collisions up to now whose index is at least `since`, oldest first. The world keeps the
    /// latest 4,096.
    pub fn collisions(&self, since: u64) -> impl DoubleEndedIterator<Item = Collision> {
        self.state().ledger.since(since)
    }

    /// Every body with its id, in the order added.
    pub fn bodies(&self) -> impl ExactSizeIterator<Item = (u32, Body)> {
        self.state().bodies(self.time)
    }

    /// The body with this id.
    pub fn body(&self, id: u32) -> Result<Body, Error> {
        self.state().body(id, self.time)
    }

    /// Energy, momentum and the count of collisions.
    pub fn totals(&self) -> Totals {
        self.state().totals(self.time)
    }

    /// The summed impulse of all impacts on the box and the walls, for measuring pressure.
    pub fn wall_impulse(&self) -> f64 {
        self.state().ledger.wall_impulse
    }

    /// Gravity, restitution, the box and the walls as they are now.
    pub fn settings(&self) -> &Settings {
        &self.state().settings
    }

    /// The present state as a scene, which always loads again.
    pub fn to_scene(&self) -> Scene {
        let bodies = self.bodies().map(|(_, body)| body).collect();
        Scene { settings: self.settings().clone(), bodies, fills: Vec::new() }
    }

    /// Adds a body now and returns its id. An id is never given out twice.
    pub fn add(&mut self, body: Body) -> Result<u32, Error> {
        let id = self.next_id;
        limits::within("the next id", id.into(), 0.0, (u32::MAX - 1).into())?;
        self.edit(Edit::Add(id, body))?;
        self.next_id += 1;
        Ok(id)
    }

    /// Replaces a body now, keeping its id.
    pub fn update(&mut self, id: u32, body: Body) -> Result<(), Error> {
        self.edit(Edit::Update(id, body))
    }

    /// Removes a body now.
    pub fn remove(&mut self, id: u32) -> Result<(), Error> {
        self.edit(Edit::Remove(id))
    }

    /// Replaces gravity, restitution, the box and the walls now.
    pub fn configure(&mut self, settings: Settings) -> Result<(), Error> {
        self.edit(Edit::Configure(settings))
    }

    fn state(&self) -> &State {
        self.engine.state()
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Error> {
        let state = self.engine.state();
        state.check_edit(&edit, self.time)?;
        self.unreached = None;
        let logged =
            LoggedEdit { time: self.time, work: state.work, collisions: state.ledger.count, edit };
        self.edits_applied = self.history.branch(state, self.edits_applied, logged) - 1;
        self.apply_next_edit();
        Ok(())
    }

    fn apply_next_edit(&mut self) {
        let logged = &self.history.edits[self.edits_applied];
        self.engine.apply(&logged.edit, logged.time);
        self.edits_applied += 1;
        self.history.offer(self.engine.state(), self.edits_applied);
    }

    /// The time at which the user last set the state: the last edit's, or 0.
    fn given_at(&self) -> f64 {
        self.last_edit().map_or(0.0, |edit| edit.time)
    }

    fn last_edit(&self) -> Option<&LoggedEdit> {
        self.history.edits[..self.edits_applied].last()
    }

    fn go_to(&mut self, time: f64, allowance: &mut i64) -> bool {
        let snapshot = self.history.before(time);
        let state = self.engine.state();
        let past_the_given = time == self.given_at()
            && state.ledger.count > self.last_edit().map_or(0, |edit| edit.collisions);
        if time < self.time || past_the_given || snapshot.state.work > state.work {
            *allowance -= (snapshot.state.count() / 4) as i64;
            self.engine.restore(&snapshot.state);
            (self.time, self.edits_applied) = (snapshot.state.now, snapshot.edits_applied);
        }
        self.run_to(time, allowance)
    }

    /// Unlike `go_to`, it does not stop short of the impacts at a time when the state was given.
    fn go_past_collisions(&mut self, time: f64, allowance: &mut i64) -> bool {
        let arrived = (self.time == time || self.go_to(time, allowance))
            && self.run(time, u64::MAX, true, allowance);
        self.unreached = (!arrived).then_some(time);
        arrived
    }

    fn run_to(&mut self, time: f64, allowance: &mut i64) -> bool {
        self.run(time, u64::MAX, false, allowance)
    }

    /// Runs events and replays edits up to `time`, or until the count of collisions is reached.
    /// At the time that a state was given it shows as given, unless `even_if_given`.
    fn run(
        &mut self,
        time: f64,
        collisions: u64,
        even_if_given: bool,
        allowance: &mut i64,
    ) -> bool {
        loop {
            let next = self.history.edits.get(self.edits_applied).filter(|edit| edit.time <= time);
            let edit_work = next.map(|edit| edit.work);
            let as_given = !even_if_given && time == self.given_at();
            let stopped = self.state().ledger.count >= collisions;
            if !stopped && edit_work.is_none() && (as_given || !self.engine.is_due(time)) {
                self.time = time;
                return true;
            }
            if stopped || *allowance <= 0 {
                self.time = self.time.max(self.state().now);
                return false;
            }
            if edit_work.is_some_and(|work| work <= self.state().work) {
                *allowance -= 4;
                self.apply_next_edit();
                continue;
            }
            let work = edit_work.unwrap_or(u64::MAX).min(History::next_due(self.state()));
            self.engine.run(&Goal { time, work, collisions }, allowance);
            if let Some(state) = self.engine.between_events() {
                self.history.offer(state, self.edits_applied);
            }
        }
    }
}
