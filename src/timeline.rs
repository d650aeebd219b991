//! A run that can be edited, rewound and replayed: the engine, its history, and the time on show.

use crate::collision::Collision;
use crate::engine::{
    Contact, Edit, Engine, Fittings, Goal, Laws, PackedChanges, State, Surroundings, WallChange,
};
use crate::format::field::at_most;
use crate::format::record;
use crate::history::{History, LoggedEdit};
use crate::memory;
use crate::refusal::Checked;
use crate::scene::{Body, Overlaps, Settings, Wall, limits};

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

/// Where a run is to end.
#[derive(Clone, Copy)]
struct Target {
    time: f64,
    /// It stops short of the time once the count of collisions reaches this.
    collisions: u64,
    /// At the time of the start or of an edit, it ends with the state as the user gave it, before
    /// any impact that is due at once.
    keeps_given_state: bool,
}

impl Target {
    fn at(time: f64) -> Self {
        Self { time, collisions: u64::MAX, keeps_given_state: true }
    }

    fn past_impacts_at(time: f64) -> Self {
        Self { keeps_given_state: false, ..Self::at(time) }
    }
}

/// [`World`](crate::World) documents its methods.
pub struct Timeline {
    engine: Engine,
    history: History,
    edits_applied: usize,
    time: f64,
    next_id: u32,
    next_wall_id: u32,
    /// The time of a collision that `previous_collision` set out for, until a seek gets there.
    unreached_collision: Option<f64>,
}

impl Timeline {
    pub fn new(state: State) -> Self {
        let (history, next_id) = (History::new(&state), state.count() as u32);
        let next_wall_id = state.walls.list().len() as u32;
        let engine = Engine::new(state);
        Self {
            engine,
            history,
            edits_applied: 0,
            time: 0.0,
            next_id,
            next_wall_id,
            unreached_collision: None,
        }
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    pub fn earliest(&self) -> f64 {
        self.history.earliest()
    }

    pub fn advance(&mut self, seconds: f64, budget: Budget) -> Checked<bool> {
        limits::within("seconds", seconds, 0.0, limits::TIME - self.time)?;
        memory::require_to_run(self.state().count())?;
        Ok(self.run(Target::at(self.time + seconds), &mut budget.allowance()))
    }

    pub fn seek(&mut self, time: f64, budget: Budget) -> Checked<bool> {
        limits::within("time", time, self.earliest(), limits::TIME)?;
        memory::require_to_run(self.state().count())?;
        // Adding zero turns −0 into 0.
        let (time, allowance) = (time + 0.0, &mut budget.allowance());
        if self.unreached_collision.take() == Some(time) {
            return Ok(self.go_past_collisions(time, allowance));
        }
        Ok(self.go_to(time, allowance))
    }

    pub fn next_collision(&mut self, within: f64, budget: Budget) -> Checked<Option<Collision>> {
        limits::within("within", within, 0.0, f64::INFINITY)?;
        memory::require_to_run(self.state().count())?;
        let allowance = &mut budget.allowance();
        let index = self.state().ledger.count;
        let horizon = Target::past_impacts_at((self.time + within).min(limits::TIME));
        self.run(Target { collisions: index + 1, ..horizon }, allowance);
        let collision = self.collisions(index).next();
        if collision.is_some() {
            self.run(Target::past_impacts_at(self.time), allowance);
        }
        Ok(collision)
    }

    pub fn previous_collision(&mut self, budget: Budget) -> Option<Collision> {
        let now = self.time;
        let allowance = &mut budget.allowance();
        let last_before = |timeline: &Self| timeline.collisions(0).rev().find(|c| c.time < now);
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

    pub fn collisions(&self, since: u64) -> impl DoubleEndedIterator<Item = Collision> {
        self.state().ledger.since(since)
    }

    pub fn contacts(&self, of: Option<u32>) -> Checked<Vec<Contact>> {
        self.engine.contacts(of, self.time)
    }

    pub fn add(&mut self, body: Body, overlaps: Overlaps) -> Checked<u32> {
        let id = self.next_id;
        limits::next_id(id)?;
        self.edit(Edit::Add(id, Box::new(body)), overlaps)?;
        self.next_id += 1;
        Ok(id)
    }

    /// The walls stay as they are unless `replaces_walls`.
    pub fn configure(
        &mut self,
        settings: &Settings,
        replaces_walls: bool,
        overlaps: Overlaps,
    ) -> Checked {
        record::check(settings)?;
        let wall_changes = if replaces_walls {
            self.state().walls.changes_to(&settings.walls, self.time)
        } else {
            Vec::new()
        };
        let wall_changes = PackedChanges::new(&wall_changes);
        let is_refitted = !self.state().fittings.are_those_of(settings);
        let fittings = is_refitted.then(|| Fittings::of(settings)).transpose()?;
        let (laws, bounds) = (Laws::of(settings), settings.bounds);
        let joined = (settings.joined != self.state().joined()).then(|| settings.joined.clone());
        let new = Surroundings { laws, bounds, wall_changes, fittings, joined };
        self.edit(Edit::Configure(Box::new(new)), overlaps)?;
        self.next_wall_id = self.next_wall_id.max(settings.walls.len() as u32);
        Ok(())
    }

    pub fn add_wall(&mut self, wall: Wall, overlaps: Overlaps) -> Checked<u32> {
        let id = self.next_wall_id;
        limits::next_id(id)?;
        at_most(self.state().walls.list().len() + 1, limits::WALLS)
            .map_err(|refusal| refusal.about("walls, with this one,"))?;
        self.change_wall((id, Some(wall)), overlaps)?;
        self.next_wall_id += 1;
        Ok(id)
    }

    /// `None` removes the wall.
    pub fn replace_wall(&mut self, id: u32, wall: Option<Wall>, overlaps: Overlaps) -> Checked {
        self.state().walls.wall(id, self.time)?;
        self.change_wall((id, wall), overlaps)
    }

    fn change_wall(&mut self, change: WallChange, overlaps: Overlaps) -> Checked {
        change.1.map_or(Ok(()), |wall| record::check(&wall))?;
        let (laws, bounds) = (self.state().laws, self.state().walls.bounds());
        let new = Surroundings {
            laws,
            bounds,
            wall_changes: PackedChanges::new(&[change]),
            fittings: None,
            joined: None,
        };
        self.edit(Edit::Configure(Box::new(new)), overlaps)
    }

    pub fn state(&self) -> &State {
        self.engine.state()
    }

    pub fn edit(&mut self, edit: Edit, overlaps: Overlaps) -> Checked {
        let state = self.engine.state();
        memory::require_to_run(state.count())?;
        let edit = edit.checked(state, self.time, overlaps)?;
        self.unreached_collision = None;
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
        self.run(Target::at(time), allowance)
    }

    /// Unlike `go_to`, it does not stop short of the impacts at a time when the state was given.
    fn go_past_collisions(&mut self, time: f64, allowance: &mut i64) -> bool {
        let arrived = (self.time == time || self.go_to(time, allowance))
            && self.run(Target::past_impacts_at(time), allowance);
        self.unreached_collision = (!arrived).then_some(time);
        arrived
    }

    /// Runs events and replays edits. Returns whether it reached the target's time.
    fn run(&mut self, target: Target, allowance: &mut i64) -> bool {
        while self.state().ledger.count < target.collisions {
            if !self.has_work_before(target) {
                self.time = target.time;
                return true;
            }
            if *allowance <= 0 {
                break;
            }
            self.work_towards(target, allowance);
        }
        self.time = self.time.max(self.state().now);
        false
    }

    fn next_edit_by(&self, time: f64) -> Option<&LoggedEdit> {
        self.history.edits.get(self.edits_applied).filter(|edit| edit.time <= time)
    }

    fn has_work_before(&self, target: Target) -> bool {
        let shows_given_state = target.keeps_given_state && target.time == self.given_at();
        self.next_edit_by(target.time).is_some()
            || (!shows_given_state && self.engine.is_due(target.time))
    }

    /// Replays the next edit if the run is at its point. Otherwise it runs events, at most up to
    /// that point or the next snapshot's.
    fn work_towards(&mut self, Target { time, collisions, .. }: Target, allowance: &mut i64) {
        let edit_point = self.next_edit_by(time).map_or(u64::MAX, |edit| edit.work);
        if edit_point <= self.state().work {
            *allowance -= 4;
            return self.apply_next_edit();
        }
        let work = edit_point.min(History::next_due(self.state()));
        self.engine.run(&Goal { time, work, collisions }, allowance);
        if let Some(state) = self.engine.between_events() {
            self.history.offer(state, self.edits_applied);
        }
    }
}
