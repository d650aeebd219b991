//! Everything that decides how a run goes on. A clone of it is a snapshot.
//!
//! Each part owns its data. This file holds only what needs several parts to be read, and the other
//! files of the engine are steps that take a state and change it.

use glam::DVec2;

use super::bodies::Bodies;
use super::grid::Grid;
use super::islands::Islands;
use super::laws::Laws;
use super::layout::fitted_grid;
use super::particle::{Kind, Particle, Slot};
use super::schedule::Schedule;
use super::walls::Walls;
use crate::collision::Ledger;
use crate::physics::parabola::Parabola;
use crate::refusal::Checked;
use crate::scene::{Body, Rectangle, Settings};

/// Sums over a world's bodies.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Totals {
    /// In joules.
    pub kinetic: f64,
    /// In joules; zero at the origin.
    pub potential: f64,
    /// The energy taken by the impulses and contact forces applied so far.
    pub dissipated: f64,
    /// In kg·m/s.
    pub momentum: DVec2,
    /// Impacts so far, on walls too. The push of a lasting contact is not one.
    pub collisions: u64,
}

#[derive(Clone)]
pub struct State {
    /// The time of the last event or edit.
    pub now: f64,
    /// Units of work done. It rises at every step, so it also names a point in the run.
    pub work: u64,
    pub ledger: Ledger,
    pub laws: Laws,
    pub walls: Walls,
    pub(super) bodies: Bodies,
    pub(super) islands: Islands,
    pub(super) grid: Grid,
    pub(super) schedule: Schedule,
}

impl State {
    /// A world of no bodies yet, with room for `count`.
    pub(super) fn empty(settings: &Settings, count: usize) -> Self {
        let mut walls = Walls::default();
        walls.set_bounds(settings.bounds);
        walls.apply(&walls.changes_to(&settings.walls));
        Self {
            now: 0.0,
            work: 0,
            ledger: Ledger::default(),
            laws: Laws::of(settings),
            grid: fitted_grid(&mut [], &[], &walls),
            walls,
            bodies: Bodies::with_capacity(count),
            islands: Islands::default(),
            schedule: Schedule::new(1),
        }
    }

    /// Builds a new grid and schedule, with room for `slots` particles.
    pub(super) fn lay_out(&mut self, slots: usize) {
        self.schedule = Schedule::new(slots);
        let position = |particle| self.path(particle, self.now).position;
        let positions: Vec<DVec2> = self.bodies.particles().iter().map(position).collect();
        self.grid = fitted_grid(self.bodies.particles_mut(), &positions, &self.walls);
    }

    #[inline(always)]
    pub(super) fn refit_if_wasteful(&mut self) {
        let slots = self.bodies.particles().len();
        if self.grid.is_wasteful(slots) {
            self.lay_out(self.schedule.calendar.slots());
            self.work += slots as u64;
        }
    }

    pub(super) fn enter_grid(&mut self, slot: Slot) {
        let position = self.path(&self.bodies[slot], self.now).position;
        self.grid.enter(slot, &mut self.bodies[slot], position);
    }

    /// Visits every body that may reach into an area before it next looks around, ghosts too.
    pub(super) fn visit_bodies(&self, area: Rectangle, visit: &mut dyn FnMut(Slot)) {
        self.grid.visit(self.bodies.particles(), area, 0, visit);
        self.bodies.ghosts().for_each(visit);
    }

    /// A particle's motion from `time` on, which must not be past its next event.
    #[inline(always)]
    pub(super) fn path(&self, particle: &Particle, time: f64) -> Parabola {
        self.last_path(particle).after(time - particle.since)
    }

    #[inline(always)]
    fn last_path(&self, particle: &Particle) -> Parabola {
        let acceleration = match particle.kind {
            Kind::Free => self.laws.free_acceleration(particle),
            Kind::Held => self.islands.acceleration(particle),
            Kind::Fixed | Kind::Vacant => DVec2::ZERO,
        };
        Parabola { position: particle.position, velocity: particle.velocity, acceleration }
    }

    /// The energy that contact forces have taken from a held particle since its last event.
    fn energy_taken(&self, particle: &Particle, time: f64) -> f64 {
        if particle.kind != Kind::Held {
            return 0.0;
        }
        let path = self.last_path(particle);
        let force = (path.acceleration - self.laws.free_acceleration(particle)) * particle.mass;
        -force.dot(path.displacement(time - particle.since))
    }

    /// Enters in the ledger what a particle has lost on its path, which is about to be replaced.
    pub(super) fn close_path(&mut self, slot: Slot) {
        self.ledger.dissipated += self.energy_taken(&self.bodies[slot], self.now);
    }

    pub fn count(&self) -> usize {
        self.bodies.count()
    }

    #[inline(always)]
    fn describe(&self, particle: &Particle, time: f64) -> Body {
        self.bodies.describe(particle, &self.path(particle, time))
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
        self.bodies.in_order(0).map(move |particle| (self.path(particle, time), particle.radius))
    }

    pub fn settings_without_walls(&self) -> Settings {
        Settings { bounds: self.walls.bounds(), ..self.laws.to_settings() }
    }

    pub fn settings(&self) -> Settings {
        let walls = self.walls.list().iter().map(|&(_, wall)| wall).collect();
        Settings { walls, ..self.settings_without_walls() }
    }

    pub fn totals(&self, time: f64) -> Totals {
        let Ledger { dissipated, count: collisions, .. } = self.ledger;
        let mut totals = Totals { dissipated, collisions, ..Totals::default() };
        for particle in self.bodies.in_order(0).filter(|particle| particle.moves()) {
            let Parabola { position, velocity, .. } = self.path(particle, time);
            totals.kinetic += 0.5 * particle.mass * velocity.length_squared();
            totals.potential += self.laws.potential_energy(particle, position);
            totals.dissipated += self.energy_taken(particle, time);
            totals.momentum += velocity * particle.mass;
        }
        totals
    }

    /// The most memory that a clone takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.ledger.bytes()
            + self.walls.bytes()
            + self.bodies.bytes()
            + self.islands.bytes()
            + self.grid.bytes()
            + self.schedule.bytes()
    }
}
