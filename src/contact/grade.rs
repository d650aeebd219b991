//! How finely a pile is followed: its tick, its overlaps and its sweeps.
//!
//! A small world affords fine ticks. A large pile of like masses takes long ones, solves each only
//! roughly, and mends its overlaps as it comes to rest.

use super::cluster::{Cluster, Contact};
use crate::physics::branchless::{larger, largest};
use crate::physics::cutoffs::pile::{self, large};

#[derive(Clone, Copy)]
pub struct Grade {
    pub is_large: bool,
    /// Whether what a tick leaves unsolved may wait for the next, which takes it up from the forces.
    pub may_wait: bool,
    pub is_in_lanes: bool,
    /// The longest tick in seconds, and the furthest that neighbours move against each other in radii.
    longest_tick: f64,
    most_travel: f64,
    /// The deepest overlap that a tick may leave, in radii.
    pub overlap: f64,
    /// Sweeps a second.
    pub sweep_rate: f64,
}

impl Grade {
    pub fn of(cluster: &Cluster) -> Self {
        let is_large_world = cluster.bodies_in_world > large::DISCS;
        let like_masses = if is_large_world { large::LIKE_MASSES } else { pile::LIKE_MASSES };
        let has_like_masses = cluster.mass_ratio() < like_masses;
        let count = cluster.movers.len();
        let is_large = has_like_masses && (count > large::DISCS || cluster.leans_on_bed);
        let is_hurried = has_like_masses && is_large_world;
        let discs = if is_hurried { cluster.bodies_in_world } else { count };
        let mut coarseness = pile::coarseness(discs);
        let (mut overlap, mut sweeps) = (pile::OVERLAP * coarseness * coarseness, pile::SWEEP_RATE);
        let mut travel = pile::MOST_TRAVEL;
        if is_large {
            (coarseness, travel) = (large::coarseness(discs), large::MOST_TRAVEL);
            sweeps = large::sweep_rate(count, cluster.is_rough, cluster.slow_ticks);
            let is_cold = cluster.contacts.iter().all(|contact| contact.force == 0.0);
            sweeps *= if is_cold { large::COLD_START } else { urgency(cluster) };
            if cluster.has_woken_bed {
                sweeps *= pile::bed::SWEEPS_ON_WAKING;
            }
            // A weightless pile never pushes an overlap out.
            overlap = if cluster.pull > 0.0 { large::overlap(discs) } else { overlap };
        }
        let fall_time = (cluster.smallest_size / cluster.pull).sqrt();
        let may_wait = is_large || (has_like_masses && cluster.most_rows() > pile::MANY_ROWS);
        Self {
            is_large,
            may_wait,
            is_in_lanes: may_wait && (is_large || !cluster.is_squeezed),
            longest_tick: pile::LONGEST_TICK * fall_time * coarseness,
            most_travel: travel * coarseness.sqrt(),
            overlap,
            sweep_rate: sweeps / fall_time,
        }
    }

    /// The tick that suits the present speeds, of which `fastest_rate` is the greatest.
    pub fn tick(&self, cluster: &Cluster, fastest_rate: f64) -> f64 {
        let contacts = if cluster.has_hollows { &cluster.contacts[..] } else { &[] };
        let hollows = contacts.iter().filter(|contact| contact.hollow > 0.0);
        let bend_rate = largest(hollows.map(|c| cluster.whirl(c) / c.size));
        let bending = (2.0 * pile::MOST_BEND / bend_rate).sqrt();
        let turning = pile::MOST_GROUP_TURN / cluster.group_spin();
        let crossing = self.most_travel / fastest_rate;
        cluster.countable(self.longest_tick.min(crossing).min(bending).min(turning))
    }
}

/// How many times the usual sweeps a large pile needs, so that its overlaps are out before it has stopped
/// losing energy. Pushing them out later would raise its energy.
fn urgency(cluster: &Cluster) -> f64 {
    let (mut owed, mut mass, mut kinetic) = (0.0, 0.0, 0.0);
    for Contact { force, gap, size, .. } in &cluster.contacts {
        owed += force * larger(-gap - large::IGNORED_OVERLAP * size, 0.0);
    }
    for mover in &cluster.movers {
        (mass, kinetic) = (mass + mover.mass, kinetic + mover.rigid().kinetic());
    }
    let lift = mass * cluster.pull * cluster.smallest_size;
    if lift > 0.0 { large::urgency(owed, lift, kinetic) } else { 1.0 }
}

/// The speeds across a pile's contacts.
pub struct Speeds {
    /// The greatest, in radii a second.
    pub fastest_rate: f64,
    /// The mean, each counted by its force, so that a loose disc which drifts in a gap does not hide
    /// that the rest have stopped.
    pub typical: f64,
}

impl Speeds {
    #[inline(never)]
    pub fn of(cluster: &Cluster) -> Self {
        let (mut fastest, mut weighted, mut total) = (0.0, 0.0, f64::MIN_POSITIVE);
        for contact in &cluster.contacts {
            let square = cluster.relative_velocity(contact).length_squared();
            fastest = larger(square / (contact.size * contact.size), fastest);
            weighted += contact.force * square.sqrt();
            total += contact.force;
        }
        Self { fastest_rate: fastest.sqrt(), typical: weighted / total }
    }
}
