//! Ends a rattle that is too dear to follow.
//!
//! When a disc rattles in a tiny clearance between others that lean on each other, each of its impacts has
//! all their forces found anew, and the clock all but stands. Work is counted and never timed, so a run
//! still repeats exactly.

use super::cluster::{Cluster, Contact, Rattle};
use crate::physics::cutoffs::rattle::{CLEARANCE, MOST_EXCESS, MOST_OF_ONE_EVENT, WORK_OF_IMPACT};

impl Rattle {
    /// Takes in that of another island, unless its span is over.
    pub fn merge(&mut self, other: Self, time: f64) {
        if other.span_ends > time && other.excess > 0 {
            let has_wedged = self.has_wedged || other.has_wedged;
            *self = Self { has_wedged, ..if other.excess > self.excess { other } else { *self } };
        }
    }

    /// Begins a span, unless one is under way.
    pub fn count_until(&mut self, time: f64) {
        if self.excess == 0 {
            self.span_ends = time;
        }
    }

    /// Counts an event in which the island rattled.
    pub fn add(&mut self, work: u64, impacts: u64) {
        if impacts > 0 && !self.is_too_dear() {
            let excess = (self.excess + work).saturating_sub(WORK_OF_IMPACT * impacts);
            self.excess = excess.min(self.excess + MOST_OF_ONE_EVENT);
        }
    }

    /// If so, it stays so for the rest of the span.
    fn is_too_dear(&self) -> bool {
        self.excess > MOST_EXCESS
    }
}

/// Sets the cluster's `rattles`. If that has become too dear, nothing rebounds in this event.
pub fn judge(cluster: &mut Cluster) {
    cluster.rattles = !cluster.contacts.iter().any(|c| c.touching && comes_from_afar(cluster, c));
    let may_lose_energy = cluster.rattle.has_wedged || !cluster.is_elastic();
    if cluster.rattles && cluster.rattle.is_too_dear() && may_lose_energy {
        for Contact { surface, .. } in &mut cluster.contacts {
            (surface.restitution, surface.tangential_restitution) = (0.0, 0.0);
        }
    }
}

/// Whether a contact has closed by more than a rattle's clearance since one of its sides changed its path.
fn comes_from_afar(cluster: &Cluster, contact: &Contact) -> bool {
    let age = |mover: usize| cluster.movers[mover].age;
    let oldest = age(contact.mover as usize).max(contact.second_mover().map_or(0.0, age));
    -cluster.parting_speed(contact) * oldest > CLEARANCE * contact.size
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use glam::DVec2;

    use super::super::cluster::{Mover, Other};
    use super::*;
    use crate::physics::parabola::Parabola;
    use crate::physics::surface::Surface;

    fn mover(speed: f64, age: f64) -> Mover {
        let path = Parabola { velocity: DVec2::X * speed, ..Parabola::default() };
        Mover { path, age, ..Mover::default() }
    }

    fn after_events(events: usize, work: u64, impacts: u64) -> Rattle {
        let mut rattle = Rattle::default();
        rattle.count_until(1.0);
        (0..events).for_each(|_| rattle.add(work, impacts));
        rattle
    }

    /// The restitution with which a unit disc strikes an island after it has come so far.
    fn acting_restitution(rattle: Rattle, way: f64, restitution: f64) -> f64 {
        let contact = Contact {
            mover: 0,
            other: Other::Mover(1),
            discs: [0, 1],
            string: None,
            hollow: 0.0,
            normal: DVec2::X,
            gap: 0.0,
            rounding: 0.0,
            size: 1.0,
            surface: Surface::smooth(restitution),
            force: 0.0,
            tangential_force: 0.0,
            touching: true,
            lasting: false,
        };
        let movers = vec![mover(1.0, way), mover(0.0, 0.0)];
        let mut cluster = Cluster { rattle, movers, contacts: vec![contact], ..Cluster::default() };
        judge(&mut cluster);
        cluster.contacts[0].surface.restitution
    }

    #[test]
    fn a_dear_rattle_ends_but_spares_a_ball_from_afar() {
        let dear = after_events(100, 1000, 1);
        assert_eq!(acting_restitution(dear, 1e-3, 0.9), 0.0);
        assert_eq!(acting_restitution(dear, 0.1, 0.9), 0.9);
    }

    #[test]
    fn an_elastic_rattle_ends_only_if_it_is_wedged() {
        let mut dear = after_events(100, 1000, 1);
        assert_eq!(acting_restitution(dear, 1e-3, 1.0), 1.0);
        dear.merge(Rattle { has_wedged: true, ..after_events(1, 1000, 1) }, 0.5);
        assert_eq!(acting_restitution(dear, 1e-3, 1.0), 0.0);
    }

    #[test]
    fn ticks_and_cheap_impacts_and_a_few_dear_events_end_nothing() {
        for (events, work, impacts) in [(1000, 1000, 0), (10_000, 50, 1), (3, 1_000_000, 1)] {
            assert_eq!(acting_restitution(after_events(events, work, impacts), 1e-3, 0.9), 0.9);
        }
    }
}
