//! Runs a world on, or takes it back by replaying from a snapshot.

use super::World;
use super::history::{History, LoggedEdit};
use crate::collision::Collision;
use crate::engine::Goal;
use crate::error::Checked;
use crate::memory;
use crate::scene::limits;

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
#[derive(Clone, Copy, PartialEq)]
enum Target {
    /// At the time of the start or of an edit, that is with the state as the user gave it.
    At(f64),
    /// After every impact that is due then, or sooner once the count of collisions is so high.
    Past(f64, u64),
}

/// Closer together, they would cost more to copy than they save.
const WAYPOINTS_IN_AN_INTERVAL: u64 = 128;

/// A step back is often followed by more of the same length, so a replay leaves snapshots where those would end.
pub struct Waypoint {
    time: f64,
    stride: f64,
}

impl Waypoint {
    /// The next is a fifth of the way on, so they crowd towards the end, where they are needed first.
    fn between(now: f64, end: f64, stride: f64) -> Option<Self> {
        let time = end - stride * (0.8 * (end - now) / stride).floor();
        (stride > 0.0 && now < time).then_some(Self { time, stride })
    }
}

impl World {
    /// Runs on.
    pub fn advance(&mut self, seconds: f64) -> Checked {
        self.advance_within(seconds, Budget::UNLIMITED).map(drop)
    }

    /// Runs on. Returns false if the budget ran out first; `time` says where.
    pub fn advance_within(&mut self, seconds: f64, budget: Budget) -> Checked<bool> {
        limits::within("seconds", seconds, 0.0, limits::TIME - self.time)?;
        memory::require_to_run(self.state().count())?;
        Ok(self.run(Target::At(self.time + seconds), &mut budget.allowance()))
    }

    /// Goes to any time, back or forward.
    pub fn seek(&mut self, time: f64) -> Checked {
        self.seek_within(time, Budget::UNLIMITED).map(drop)
    }

    /// Goes to any time. Returns false if the budget ran out first, which leaves the world at an
    /// earlier time; the same call again goes on from there.
    pub fn seek_within(&mut self, time: f64, budget: Budget) -> Checked<bool> {
        limits::within("time", time, self.earliest(), limits::TIME)?;
        memory::require_to_run(self.state().count())?;
        // Adding zero turns −0 into 0.
        let (time, allowance) = (time + 0.0, &mut budget.allowance());
        if self.unreached_collision.take() == Some(time) {
            return Ok(self.go_past_collisions(time, allowance));
        }
        Ok(self.go_to(time, allowance))
    }

    /// Runs to just after the next collision. With none in the next `within` seconds, or once the
    /// budget has run out, it stays where the search ended.
    pub fn next_collision(&mut self, within: f64, budget: Budget) -> Checked<Option<Collision>> {
        limits::within("within", within, 0.0, f64::INFINITY)?;
        memory::require_to_run(self.state().count())?;
        let allowance = &mut budget.allowance();
        let index = self.state().ledger.count;
        self.run(Target::Past((self.time + within).min(limits::TIME), index + 1), allowance);
        let collision = self.collisions(index).next();
        if collision.is_some() {
            self.run(Target::Past(self.time, u64::MAX), allowance);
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

    pub(super) fn apply_next_edit(&mut self) {
        let logged = &self.history.edits[self.edits_applied];
        self.engine.apply(&logged.edit, logged.time);
        self.edits_applied += 1;
        self.history.offer(self.engine.state(), self.edits_applied, 1);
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
            // A hair more, so that rounding cannot put a waypoint just after the time that it is for.
            let stride = (self.time - time) * (1.0 + 1e-6);
            self.engine.restore(&snapshot.state);
            (self.time, self.edits_applied) = (snapshot.state.now, snapshot.edits_applied);
            self.waypoint = Waypoint::between(self.time, time, stride);
        }
        while let Some(waypoint) = self.waypoint.take()
            && (self.time..time).contains(&waypoint.time)
        {
            if !self.run(Target::At(waypoint.time), allowance) {
                self.waypoint = Some(waypoint);
                return false;
            }
            if let Some(state) = self.engine.between_events() {
                self.history.offer(state, self.edits_applied, WAYPOINTS_IN_AN_INTERVAL);
            }
            self.waypoint = Waypoint::between(self.time, time, waypoint.stride);
        }
        self.run(Target::At(time), allowance)
    }

    /// Unlike `go_to`, it does not stop short of the impacts at a time when the state was given.
    fn go_past_collisions(&mut self, time: f64, allowance: &mut i64) -> bool {
        let arrived = (self.time == time || self.go_to(time, allowance))
            && self.run(Target::Past(time, u64::MAX), allowance);
        self.unreached_collision = (!arrived).then_some(time);
        arrived
    }

    /// Runs events and replays edits. Returns whether it reached the target's time.
    fn run(&mut self, target: Target, allowance: &mut i64) -> bool {
        let (Target::At(time) | Target::Past(time, _)) = target;
        let collisions = if let Target::Past(_, count) = target { count } else { u64::MAX };
        while self.state().ledger.count < collisions {
            let has_events = target != Target::At(self.given_at()) && self.engine.is_due(time);
            if !has_events && self.next_edit_by(time).is_none() {
                self.time = time;
                return true;
            }
            if *allowance <= 0 {
                break;
            }
            self.work_towards(time, collisions, allowance);
        }
        self.time = self.time.max(self.state().now);
        false
    }

    fn next_edit_by(&self, time: f64) -> Option<&LoggedEdit> {
        self.history.edits.get(self.edits_applied).filter(|edit| edit.time <= time)
    }

    /// Replays the next edit if the run is at its point. Otherwise it runs events, at most up to
    /// that point or the next snapshot's.
    fn work_towards(&mut self, time: f64, collisions: u64, allowance: &mut i64) {
        let edit_point = self.next_edit_by(time).map_or(u64::MAX, |edit| edit.work);
        if edit_point <= self.state().work {
            *allowance -= 4;
            return self.apply_next_edit();
        }
        let work = edit_point.min(History::next_due(self.state()));
        self.engine.run(&Goal { time, work, collisions }, allowance);
        if let Some(state) = self.engine.between_events() {
            self.history.offer(state, self.edits_applied, 1);
        }
    }
}
