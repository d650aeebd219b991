//! Everything that decides how a run goes on. A clone of it is a snapshot.

use std::sync::Arc;

use glam::DVec2;

use super::calendar::Calendar;
use super::grid::Grid;
use super::islands::Islands;
use super::particle::{Kind, Particle, Slot};
use crate::collision::Ledger;
use crate::format::record;
use crate::physics::parabola::Parabola;
use crate::refusal::{Checked, Refusal};
use crate::scene::{Body, Rectangle, Scene, Settings};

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
    pub settings: Settings,
    /// For each of the walls in `settings`, rising.
    pub wall_ids: Vec<u32>,
    /// The time of the last event or edit.
    pub now: f64,
    /// Units of work done. It rises at every step, so it also names a point in the run.
    pub work: u64,
    pub ledger: Ledger,

    pub(super) particles: Vec<Particle>,
    /// Every body's id and slot, in the order of the ids.
    pub(super) roster: Vec<(u32, Slot)>,
    pub(super) vacant: Vec<Slot>,
    /// In the order of the ids.
    pub(super) labels: Vec<(u32, Arc<str>)>,
    pub(super) islands: Islands,

    pub(super) grid: Grid,
    pub(super) calendar: Calendar,
    /// Particles that must predict again before the calendar can be trusted.
    pub(super) stale: Vec<Slot>,
    pub(super) all_stale: bool,
    /// Work that a better fitting grid might have saved.
    pub(super) waste: usize,
}

impl State {
    pub fn new(scene: Scene) -> Checked<Self> {
        record::check(&scene)?;
        let count = scene.body_count();
        let mut state = Self {
            wall_ids: (0..scene.settings.walls.len() as u32).collect(),
            settings: scene.settings,
            now: 0.0,
            work: 0,
            ledger: Ledger::default(),
            particles: Vec::with_capacity(count),
            roster: (0..count as u32).map(|id| (id, id)).collect(),
            vacant: Vec::new(),
            labels: Vec::new(),
            islands: Islands::default(),
            grid: Grid::new(Rectangle::around(DVec2::ZERO, 0.0), 1.0, 1.0, 0),
            calendar: Calendar::new(1),
            stale: Vec::new(),
            all_stale: true,
            waste: 0,
        };
        state.extend(scene.bodies);
        state.check_all_places()?;
        for (index, fill) in scene.fills.iter().enumerate() {
            let mut is_clear = |centre, radius| state.is_clear(centre, radius);
            let discs = fill.discs(state.settings.bounds, &mut is_clear);
            let discs = discs.map_err(|refusal| refusal.in_list("fills", index))?;
            state.extend(discs);
        }
        Ok(state)
    }

    fn extend(&mut self, bodies: Vec<Body>) {
        for body in bodies {
            let id = self.particles.len() as u32;
            self.particles.push(Particle::new(id, &body, 0.0));
            self.labels.extend(body.label.map(|label| (id, label)));
        }
        self.lay_out(self.particles.len().max(1));
    }

    /// A particle's motion from `time` on, which must not be past its next event.
    #[inline(always)]
    pub(super) fn path(&self, particle: &Particle, time: f64) -> Parabola {
        self.last_path(particle).after(time - particle.since)
    }

    #[inline(always)]
    fn last_path(&self, particle: &Particle) -> Parabola {
        let acceleration = match particle.kind {
            Kind::Free => self.settings.gravity,
            Kind::Held => self.islands.acceleration(particle),
            Kind::Fixed | Kind::Vacant => DVec2::ZERO,
        };
        Parabola { position: particle.position, velocity: particle.velocity, acceleration }
    }

    /// The energy that contact forces have taken from a held particle since its last event.
    pub(super) fn taken_by_contact(&self, particle: &Particle, time: f64) -> f64 {
        if particle.kind != Kind::Held {
            return 0.0;
        }
        let path = self.last_path(particle);
        let force = (path.acceleration - self.settings.gravity) * particle.mass;
        -force.dot(path.displacement(time - particle.since))
    }

    pub fn count(&self) -> usize {
        self.roster.len()
    }

    pub(super) fn slot_of(&self, id: u32) -> Checked<Slot> {
        match self.roster.binary_search_by_key(&id, |entry| entry.0) {
            Ok(index) => Ok(self.roster[index].1),
            Err(_) => {
                let problem = "is {id}; it must be that of a body in the world, not a removed one";
                Err(Refusal::new("unknown-body", problem).with("id", f64::from(id)).inside("id"))
            }
        }
    }

    fn in_order(&self) -> impl ExactSizeIterator<Item = &Particle> {
        self.roster.iter().map(|&(_, slot)| &self.particles[slot as usize])
    }

    fn describe(&self, particle: &Particle, time: f64) -> Body {
        let Parabola { position, velocity, .. } = self.path(particle, time);
        let label = self.labels.binary_search_by_key(&particle.id, |entry| entry.0).ok();
        Body {
            position,
            velocity,
            radius: particle.radius,
            mass: particle.mass,
            fixed: particle.kind == Kind::Fixed,
            ghost: particle.ghost,
            label: label.map(|index| self.labels[index].1.clone()),
        }
    }

    pub fn body(&self, id: u32, time: f64) -> Checked<Body> {
        Ok(self.describe(&self.particles[self.slot_of(id)? as usize], time))
    }

    pub fn bodies(&self, time: f64) -> impl ExactSizeIterator<Item = (u32, Body)> {
        self.bodies_from(0, time)
    }

    pub fn bodies_from(
        &self,
        first: usize,
        time: f64,
    ) -> impl ExactSizeIterator<Item = (u32, Body)> {
        let describe = move |&(id, slot): &(u32, Slot)| {
            (id, self.describe(&self.particles[slot as usize], time))
        };
        self.roster[first..].iter().map(describe)
    }

    pub fn totals(&self, time: f64) -> Totals {
        let Ledger { dissipated, count: collisions, .. } = self.ledger;
        let mut totals = Totals { dissipated, collisions, ..Totals::default() };
        for particle in self.in_order().filter(|particle| particle.moves()) {
            let Parabola { position, velocity, .. } = self.path(particle, time);
            totals.kinetic += 0.5 * particle.mass * velocity.length_squared();
            totals.potential -= particle.mass * self.settings.gravity.dot(position);
            totals.dissipated += self.taken_by_contact(particle, time);
            totals.momentum += velocity * particle.mass;
        }
        totals
    }

    /// The memory that a clone takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(self.particles.as_slice())
            + size_of_val(self.roster.as_slice())
            + size_of_val(self.labels.as_slice())
            + size_of_val(self.settings.walls.as_slice())
            + size_of::<Slot>() * (self.stale.len() + self.vacant.len())
            + self.islands.bytes()
            + self.grid.bytes()
            + self.calendar.bytes()
            + self.ledger.bytes()
    }
}
