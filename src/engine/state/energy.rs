//! The energy accounts. Impulses are booked as they act, and lasting forces along each path.

use glam::DVec2;

use super::State;
use super::particle::{Kind, Particle};
use crate::format::result;
use crate::ledger::Ledger;

result! {
    /// Sums over a world's bodies.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Totals {
        /// In joules, of motion and of spin.
        kinetic: f64,
        /// In joules: of gravity, which is zero at the origin, and of the springs.
        potential: f64,
        /// The springs' part of that.
        elastic: f64,
        /// The energy taken so far by impacts, contact forces, dampers, the table and pockets.
        dissipated: f64,
        /// The energy from bursts, restitution above 1, given forces and driven things, less what those took.
        supplied: f64,
        /// In kg·m/s.
        momentum: DVec2,
        /// In kg·m²/s about the origin, each disc's own spin included.
        angular_momentum: f64,
        /// Records so far, of every kind. The push of a lasting contact is not one.
        collisions: u64,
        /// The time steps that heaps have taken so far. While it is 0, every impact has had its exact time.
        approximated: u64,
    }
}

impl State {
    /// The energy that all forces but gravity have taken from a particle since its last event, beyond what was
    /// supplied to it; and that.
    #[inline(always)]
    pub fn energy_on_path(&self, particle: &Particle, time: f64) -> (f64, f64) {
        let seconds = time - particle.since;
        let (mut supplied, supply) = match particle.kind {
            Kind::Held => (
                self.islands.course(particle).driven_power * seconds,
                self.islands.supply(particle),
            ),
            Kind::Sliding => (0.0, None),
            _ => return (0.0, 0.0),
        };
        let (path, drift) = self.last_path(particle);
        let force = (path.acceleration - self.laws.gravity) * particle.mass;
        let lifting = -particle.mass * self.laws.gravity.dot(drift);
        let mut work = force.dot(path.displacement(seconds)) + lifting * seconds;
        let mut swing = DVec2::ZERO;
        if self.bodies.any_has_turned() {
            let (start, turn) = (self.bodies.turn(particle), self.turn(particle, time));
            let radius = self.bodies.radius(particle);
            let own = self.bodies.inertia_factor(particle.id) * radius * radius;
            let inertia = particle.mass * (own + start.arm.length_squared());
            swing = turn.arm - start.arm;
            work += 0.5 * inertia * (turn.spin - start.spin) * (turn.spin + start.spin);
            // Over a group this adds up to nothing, unless it is on a pivot.
            work -= particle.mass * self.laws.gravity.dot(swing);
        }
        if let Some(supply) = supply {
            let way = path.displacement(seconds) + drift * seconds + swing;
            supplied += supply.force.dot(way) + supply.power * seconds;
        }
        (supplied - work, supplied)
    }

    pub fn totals(&self, time: f64) -> Totals {
        let Ledger { dissipated, supplied, count: collisions, approximated, .. } = self.ledger;
        // The paths count what the springs take up as taken.
        let elastic = self.elastic(None, time);
        let (potential, dissipated) = (elastic, dissipated - (elastic - self.ledger.elastic_given));
        let mut totals = Totals {
            potential,
            elastic,
            dissipated,
            supplied,
            collisions,
            approximated,
            ..Totals::default()
        };
        for particle in self.bodies.in_order(0) {
            if particle.is_fixed() && !self.bodies.own(particle.id).is_stuck {
                continue;
            }
            let disc = self.rigid(particle, time);
            let (taken, supplied) = self.energy_on_path(particle, time);
            totals.kinetic += disc.kinetic();
            totals.potential -= disc.mass * self.laws.gravity.dot(disc.centre);
            totals.dissipated += taken;
            totals.supplied += supplied;
            totals.momentum += disc.velocity * disc.mass;
            totals.angular_momentum += disc.angular_momentum();
        }
        totals
    }
}
