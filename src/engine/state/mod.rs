//! Everything that decides how a run goes on. A clone of it is a snapshot.
//!
//! Each part owns its data. This file holds only what needs several parts to be read.

pub mod bodies;
mod by_id;
mod calendar;
mod energy;
pub mod exit;
mod figure;
mod fittings;
mod grid;
pub mod groups;
mod islands;
mod laws;
mod layout;
mod links;
mod neighbours;
mod particle;
mod partners;
mod schedule;
mod strip;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod validate;
mod wall_tree;
mod walls;

pub use energy::Totals;
pub use figure::Figure;
pub use fittings::{Fittings, Link};
pub use grid::{Grid, OVERSHOOT, waste_of_search};
pub use islands::Course;
pub use laws::Laws;
pub use links::Tie;
pub use particle::{ALONE, Clearance, EMPTY, Expected, Kind, Particle, Partner, Slot};
pub use walls::{PackedChange, WallChange, Walls};

use glam::DVec2;

use super::state::bodies::Bodies;
use super::state::islands::Islands;
use super::state::laws::Scale;
use super::state::layout::{bulk_velocity, fitted_grid};
use super::state::neighbours::Neighbours;
use super::state::schedule::Schedule;
use crate::collision::CollisionBody;
use crate::error::Checked;
use crate::ledger::Ledger;
use crate::physics::{Outline, Parabola, Rigid, Turn, order, table};
use crate::scene::{Body, Rectangle, Settings};

#[derive(Clone)]
pub struct State {
    /// The time of the last event or edit.
    pub now: f64,
    /// Units of work done. It rises at every step, so it also names a point in the run.
    pub work: u64,
    pub ledger: Ledger,
    pub laws: Laws,
    pub walls: Walls,
    pub fittings: Fittings,
    pub scale: Scale,
    pub bodies: Bodies,
    pub islands: Islands,
    pub grid: Grid,
    pub schedule: Schedule,
    pub neighbours: Neighbours,
}

impl State {
    /// A world of no bodies yet, with room for `count`.
    pub fn empty(settings: &Settings, count: usize) -> Checked<Self> {
        let mut walls = Walls::default();
        walls.bounds = settings.bounds;
        walls.apply(&walls.changes_to(&settings.walls, 0.0), 0.0);
        Ok(Self {
            now: 0.0,
            work: 0,
            ledger: Ledger::default(),
            laws: Laws::of(settings),
            grid: fitted_grid(&mut [], &[], &walls),
            walls,
            fittings: Fittings::of(settings)?,
            scale: Scale::default(),
            bodies: Bodies::with_capacity(count),
            islands: Islands::default(),
            schedule: Schedule::new(1),
            neighbours: Neighbours::default(),
        })
    }

    /// Builds a new grid and schedule, with room for `slots` particles.
    pub fn lay_out(&mut self, slots: usize) {
        self.schedule = Schedule::new(slots);
        let position = |particle| self.position(particle, self.now);
        let positions: Vec<DVec2> = self.bodies.particles.iter().map(position).collect();
        self.grid = fitted_grid(&mut self.bodies.particles, &positions, &self.walls);
        let is_open = self.walls.bounds.is_none()
            && self.walls.list().is_empty()
            && !self.bodies.any_was_fixed;
        if is_open && !self.fittings.has_links() && self.laws.deceleration == 0.0 {
            let solid = self.bodies.particles.iter().filter(|particle| particle.is_solid());
            let velocities: Vec<DVec2> = solid.map(|p| self.path(p, self.now).velocity).collect();
            let flight = |velocity| Parabola {
                position: DVec2::ZERO,
                velocity,
                acceleration: self.laws.gravity,
            };
            self.grid.flight = bulk_velocity(&velocities).map(|v| (self.now, flight(v)));
        }
    }

    #[inline(always)]
    pub fn refit_if_wasteful(&mut self) {
        let slots = self.bodies.particles.len();
        if self.grid.is_wasteful(slots) {
            self.lay_out(self.schedule.calendar.slots);
            self.work += slots as u64;
        }
    }

    pub fn enter_grid(&mut self, slot: Slot) {
        let position = self.grid.view(self.path(&self.bodies[slot], self.now), self.now).position;
        self.grid.enter(slot, &mut self.bodies[slot], position);
    }

    /// Visits every body that may reach into an area before it next looks around, ghosts too.
    pub fn visit_bodies(&self, area: Rectangle, time: f64, visit: &mut dyn FnMut(Slot)) {
        self.grid.visit(area, time, visit);
        self.bodies.ghosts().for_each(visit);
    }

    /// How a particle's place changes from `time` on. In a heap that is not quite as its velocity says.
    pub fn way(&self, particle: &Particle, time: f64) -> Parabola {
        let path = self.path(particle, time);
        Parabola { velocity: path.velocity + self.islands.drift(particle), ..path }
    }

    /// A particle's motion from `time` on, which must not be past its next event. For a member of a
    /// turning group it holds only at that instant.
    #[inline(always)]
    pub fn path(&self, particle: &Particle, time: f64) -> Parabola {
        if particle.is_in_group() {
            return self.member_path(particle, time);
        }
        self.last_path_after(particle, time - particle.since)
    }

    #[cold]
    #[inline(never)]
    fn member_path(&self, particle: &Particle, time: f64) -> Parabola {
        let (arm, seconds) = (self.bodies.turn(particle).arm, time - particle.since);
        if arm == DVec2::ZERO {
            return self.last_path_after(particle, seconds);
        }
        self.last_path_after(particle, seconds) + self.stored_turn(particle, time).swing().from(arm)
    }

    /// The motion of the centre of mass of a particle's group, or else its own.
    pub fn centre_path(&self, particle: &Particle) -> Parabola {
        let arm = if particle.is_in_group() { self.bodies.turn(particle).arm } else { DVec2::ZERO };
        self.last_path_after(particle, self.now - particle.since).from(arm)
    }

    /// A particle's turning from `time` on.
    #[inline(always)]
    pub fn turn(&self, particle: &Particle, time: f64) -> Turn {
        if self.bodies.any_has_turned() { self.stored_turn(particle, time) } else { Turn::NONE }
    }

    #[inline(never)]
    fn stored_turn(&self, particle: &Particle, time: f64) -> Turn {
        let (turn, seconds) = (self.bodies.turn(particle), time - particle.since);
        match particle.kind {
            Kind::Sliding => {
                table::slowed(turn, self.deceleration(particle) / particle.reach, seconds)
            }
            Kind::Held => {
                let drift = self.islands.course(particle).drift.z;
                let turned = Turn { spin: turn.spin + drift, ..turn }.after(seconds);
                Turn { spin: turn.spin + turn.acceleration * seconds, ..turned }
            }
            _ => Turn { acceleration: 0.0, ..turn }.after(seconds),
        }
    }

    /// A body's part in a record, before anything has acted on it.
    pub fn part(&self, particle: &Particle, time: f64) -> CollisionBody {
        let (path, spin) = (self.path(particle, time), self.turn(particle, time).spin);
        CollisionBody {
            inertia_factor: self.bodies.inertia_factor(particle.id),
            spin_before: spin,
            spin_after: spin,
            joined: self.bodies.has_company(particle),
            pivoted: self.is_pivoted(particle),
            radius: self.bodies.radius(particle),
            length: self.bodies.rod(particle).map_or(0.0, |rod| rod.length),
            fixed: particle.is_fixed(),
            ..CollisionBody::plain(particle.plain_disc(path.position, path.velocity))
        }
    }

    /// A body by itself, whatever group it is in.
    pub fn rigid(&self, particle: &Particle, time: f64) -> Rigid {
        let (Parabola { position: centre, velocity, .. }, mass) =
            (self.path(particle, time), particle.mass);
        let radius = self.bodies.radius(particle);
        let inertia = self.bodies.inertia_factor(particle.id) * mass * radius * radius;
        Rigid { centre, velocity, spin: self.turn(particle, time).spin, mass, inertia }
    }

    pub fn position(&self, particle: &Particle, time: f64) -> DVec2 {
        self.path(particle, time).position
    }

    pub fn outline(&self, particle: &Particle, time: f64) -> Outline {
        let centre = self.position(particle, time);
        let Some(rod) = self.bodies.rod(particle) else {
            return Outline { centre, half: DVec2::ZERO, radius: particle.reach };
        };
        Outline { centre, half: rod.half(self.turn(particle, time).angle), radius: rod.radius }
    }

    /// Whether it moves, and it or its group turns on a pivot.
    pub fn is_pivoted(&self, particle: &Particle) -> bool {
        let members = if particle.is_in_group() { self.bodies.group(particle) } else { &[] };
        self.has_pivot(members)
    }

    /// The motion from now on of a particle that is known to be free.
    #[inline(always)]
    pub fn free_path(&self, particle: &Particle) -> Parabola {
        let Particle { position, velocity, since, .. } = *particle;
        Parabola { position, velocity, acceleration: self.laws.gravity }.after(self.now - since)
    }

    #[inline(never)]
    fn last_path_after(&self, particle: &Particle, seconds: f64) -> Parabola {
        let (path, drift) = self.last_path(particle);
        path.after(seconds).from(drift * -seconds)
    }

    /// With its drift.
    #[inline(always)]
    fn last_path(&self, particle: &Particle) -> (Parabola, DVec2) {
        let (acceleration, drift) = match particle.kind {
            Kind::Free | Kind::Joined => (self.laws.gravity, DVec2::ZERO),
            Kind::Held => {
                let course = self.islands.course(particle);
                (course.acceleration, course.drift.truncate())
            }
            Kind::Sliding => {
                (table::slowing(particle.velocity, self.deceleration(particle)), DVec2::ZERO)
            }
            _ => (DVec2::ZERO, DVec2::ZERO),
        };
        (Parabola { position: particle.position, velocity: particle.velocity, acceleration }, drift)
    }

    /// Its friction with the table.
    pub fn deceleration(&self, particle: &Particle) -> f64 {
        self.bodies.own(particle.id).deceleration.unwrap_or(self.laws.deceleration)
    }

    /// Makes a moving particle one that touches nothing.
    pub fn set_loose(&mut self, slot: Slot) {
        self.bodies[slot].kind = match &self.bodies[slot] {
            particle if particle.group != ALONE => Kind::Joined,
            particle if self.deceleration(particle) > 0.0 => Kind::Sliding,
            _ => Kind::Free,
        };
    }

    /// Adds a body now, or replaces the one with this id. It is in neither the grid nor the calendar.
    pub fn set_body(&mut self, id: u32, body: &Body) -> Slot {
        if let Some((body, arm)) = self.on_its_pivot(id, body) {
            let slot = self.bodies.set(id, &body, self.now);
            if body.velocity != DVec2::ZERO {
                (self.bodies[slot].group, self.bodies[slot].velocity) = (id, DVec2::ZERO);
                self.bodies.set_turn(slot, Turn { arm, ..self.bodies.turn(&self.bodies[slot]) });
            }
            return slot;
        }
        let slot = self.bodies.set(id, body, self.now);
        if self.bodies[slot].moves() {
            self.set_loose(slot);
        }
        slot
    }

    /// Enters in the ledger what a particle has lost and gained on its path, and brings its turn up to
    /// now. The path must be replaced next.
    pub fn close_path(&mut self, slot: Slot) {
        let (taken, supplied) = self.energy_on_path(&self.bodies[slot], self.now);
        self.ledger.dissipate(taken);
        self.ledger.supplied += supplied;
        if self.bodies.any_has_turned() {
            self.bodies.set_turn(slot, self.turn(&self.bodies[slot], self.now));
        }
    }

    /// Starts a particle's path again from now, just as it is.
    pub fn restart_path(&mut self, slot: Slot) {
        let position = self.position(&self.bodies[slot], self.now);
        let velocity = self.centre_path(&self.bodies[slot]).velocity;
        self.close_path(slot);
        self.bodies[slot].set_path(self.now, position, velocity);
    }

    /// Puts a moving particle somewhere else, with the motion that it has. It tells nobody.
    pub fn shift(&mut self, slot: Slot, position: DVec2) {
        self.grid.leave(slot, &self.bodies[slot]);
        self.restart_path(slot);
        self.bodies[slot].position = position;
        self.enter_grid(slot);
    }

    /// Has a held particle go on by itself, with the motion that it has.
    pub fn let_go(&mut self, slot: Slot) {
        self.restart_path(slot);
        self.set_loose(slot);
        self.schedule.mark_stale(slot);
    }

    /// Sets the spin of a particle whose path starts now.
    pub fn set_spin(&mut self, slot: Slot, spin: f64) {
        self.bodies.set_turn(slot, Turn { spin, ..self.bodies.turn(&self.bodies[slot]) });
    }

    /// A scale with the speeds of the driven things, and those that the bursts, springs and forces can give.
    pub fn with_given_speeds(&self, mut scale: Scale) -> Scale {
        for (_, placed) in self.walls.driven() {
            scale.include(placed.velocity().length(), 0.0);
        }
        let mut give = |ids: &[u32], speed: &dyn Fn(&Particle) -> f64| {
            let slots = ids.iter().filter_map(|&id| self.bodies.find(id));
            slots.for_each(|slot| scale.include(speed(&self.bodies[slot]), 0.0));
        };
        for burst in self.fittings.bursts.iter() {
            give(&burst.between, &|body| (2.0 * burst.energy / body.mass).sqrt());
        }
        for spring in self.fittings.springs.iter() {
            give(spring.bodies(), &|body| (spring.stiffness / body.mass).sqrt() * body.reach);
        }
        for force in self.fittings.forces.iter() {
            give(&[force.body], &|body| (force.peak() / body.mass * body.reach).sqrt());
        }
        scale
    }

    /// Whether there is anything to do up to a time.
    pub fn is_due(&self, time: f64) -> bool {
        self.schedule.is_due(time) || self.fittings.next_burst <= time
    }

    pub fn count(&self) -> usize {
        self.bodies.count()
    }

    pub fn describe(&self, particle: &Particle, time: f64) -> Body {
        self.bodies.describe(particle, &self.path(particle, time), &self.turn(particle, time))
    }

    pub fn body(&self, id: u32, time: f64) -> Checked<Body> {
        Ok(self.describe(&self.bodies[self.bodies.slot_of(id)?], time))
    }

    /// The bodies with their ids, in order, leaving out the first `skipped`.
    pub fn bodies(&self, skipped: usize, time: f64) -> impl ExactSizeIterator<Item = (u32, Body)> {
        let particles = self.bodies.in_order(skipped);
        particles.map(move |particle| (particle.id, self.describe(particle, time)))
    }

    /// Each body's path and radius, in order. It is all that drawing needs, and quicker than `bodies`.
    #[cfg(target_arch = "wasm32")]
    pub fn motions(&self, time: f64) -> impl ExactSizeIterator<Item = (Parabola, f64)> {
        let radius =
            |own: &Particle| if own.kind == Kind::Pocketed { 0.0 } else { self.bodies.radius(own) };
        self.bodies.in_order(0).map(move |particle| (self.path(particle, time), radius(particle)))
    }

    /// Each body's angle, spin and length, in the same order.
    #[cfg(target_arch = "wasm32")]
    pub fn poses(&self, time: f64) -> impl ExactSizeIterator<Item = [f64; 3]> {
        self.bodies.in_order(0).map(move |particle| {
            let Turn { angle, spin, .. } = self.turn(particle, time);
            [angle, spin, self.bodies.rod(particle).map_or(0.0, |rod| rod.length)]
        })
    }

    pub fn settings_without_walls(&self) -> Settings {
        let (bounds, joined) = (self.walls.bounds, self.joined());
        self.fittings.put_into(Settings { bounds, joined, ..self.laws.to_settings() })
    }

    /// The ids of each group's members.
    pub fn joined(&self) -> Vec<Vec<u32>> {
        let ids = |members: &[Slot]| members.iter().map(|&slot| self.bodies[slot].id).collect();
        let joined: Vec<Vec<u32>> = self.bodies.groups().filter(|m| m.len() > 1).map(ids).collect();
        // A group that has just lost its first member is still listed under that.
        order::sorted(&joined, |ids| ids[0].into())
    }

    pub fn settings(&self, time: f64) -> Settings {
        let walls = self.walls.list().iter().map(|(_, placed)| placed.wall_at(time)).collect();
        Settings { walls, ..self.settings_without_walls() }
    }

    /// The settings of a scene that carries on from `time`. There, bodies are named by their indices,
    /// and the clock starts again.
    pub fn scene_settings(&self, time: f64) -> Settings {
        let mut settings = self.settings(time);
        let Settings { pairs, strings, springs, forces, pivots, bursts, walls, joined, .. } =
            &mut settings;
        let own = self.bodies.own.entries().iter().map(|(_, own)| own.surface.restitution);
        let restitutions = own.chain(pairs.iter().map(|pair| pair.restitution));
        let restitutions = restitutions.chain(walls.iter().map(|wall| wall.restitution));
        let gains = restitutions.flatten().any(|restitution| restitution > 1.0);

        let renumber =
            |ids: &mut [u32]| ids.iter_mut().for_each(|id| *id = self.bodies.index_of(*id));
        pairs.iter_mut().for_each(|pair| renumber(&mut pair.between));
        joined.iter_mut().for_each(|members| renumber(members));
        for string in strings {
            renumber(string.between.as_mut().map_or(string.body.as_mut_slice(), |both| both));
        }
        for spring in springs {
            renumber(spring.between.as_mut().map_or(spring.body.as_mut_slice(), |both| both));
        }
        *forces = forces.iter().filter_map(|force| force.rest_from(time)).collect();
        let singles = forces.iter_mut().map(|force| &mut force.body);
        for id in singles.chain(pivots.iter_mut().map(|pivot| &mut pivot.body)) {
            *id = self.bodies.index_of(*id);
        }
        for burst in bursts {
            renumber(&mut burst.between);
            burst.time -= time;
        }
        if gains {
            let mut saved = self.with_given_speeds(Scale::default());
            for particle in self.bodies.in_order(0) {
                let body = self.describe(particle, time);
                saved.include(body.given_speed(), body.radius);
            }
            let limit = self.laws.gain_limit(self.scale);
            // A written limit no longer rises with the speeds given, so 0 would end all gain for good.
            if limit > 0.0
                && (limit != self.laws.gain_limit(saved) || !self.fittings.forces.is_empty())
            {
                settings.gain_limit = Some(limit);
            }
        }
        settings
    }

    /// About the memory that a clone takes.
    pub fn bytes(&self) -> usize {
        let fittings = self.walls.bytes() + self.fittings.bytes();
        size_of::<Self>()
            + self.ledger.bytes()
            + self.bodies.bytes()
            + self.islands.bytes()
            + fittings
    }
}
