//! Lets the settled part of a large pile, its bed, sit out some ticks while the rest moves.
//!
//! A bed is an island at rest, and an obstacle to the discs that lean on it. It is gathered with them again
//! when its time is up, or when one of them is stirred. So it cannot stand wrongly for long, and a pile
//! comes to its final rest only as a whole.
//!
//! Meanwhile only the discs that lean on it keep their holds up to date. Its own holds on them go stale.

use super::cluster::{Cluster, Contact, IslandKind, IslandPlan, Mover};
use super::sets::spread;
use crate::physics::branchless::{larger, largest};
use crate::physics::cutoffs::pile::bed::{
    HANDED_ON, LEAST_SHARE, OVERLAP, SETTLED, STIRRED, TICKS,
};
use crate::physics::cutoffs::{DEEPER_OVERLAP_BODIES, pile};
use crate::solver::Body;

/// Whether a mover is slow, and not in flight. `fall_speed` is √(gr).
pub fn is_settled(mover: &Mover, fall_speed: f64) -> bool {
    mover.rim_speed(mover.path.velocity, mover.spin) < SETTLED * fall_speed
        && mover.path.acceleration != mover.free_acceleration
}

/// Stops the movers that are to make a bed, if enough are, and returns them. `means` has every mover's
/// motion over the tick.
#[inline(never)]
pub fn settle(cluster: &Cluster, means: &mut [Body], fall_speed: f64) -> Vec<usize> {
    // A disc that follows one which is stopped sinks further into it than a smaller world allows.
    let allows_overlap = cluster.bodies_in_world > DEEPER_OVERLAP_BODIES;
    if !allows_overlap || cluster.leans_on_bed || cluster.is_squeezed || cluster.has_groups {
        return Vec::new();
    }
    let (settled, stirred) = (SETTLED * fall_speed, STIRRED * fall_speed);
    let speed = |(mover, mean): (&Mover, &Body)| mover.rim_speed(mean.velocity, mean.spin);
    let mut speeds: Vec<f64> = cluster.movers.iter().zip(&*means).map(speed).collect();
    let settled_among = |speeds: &[f64]| {
        let bed: Vec<usize> = (0..speeds.len()).filter(|&mover| speeds[mover] < settled).collect();
        if bed.len() as f64 > LEAST_SHARE * speeds.len() as f64 { bed } else { Vec::new() }
    };
    if largest(speeds.iter().copied()) < stirred || settled_among(&speeds).is_empty() {
        return Vec::new();
    }

    // A slow disc that nothing pushes is only at the top of its flight.
    let mut least_speeds = vec![stirred; speeds.len()];
    for contact in cluster.contacts.iter().filter(|contact| contact.force > 0.0) {
        contact.pair().into_iter().for_each(|mover| least_speeds[mover] = 0.0);
    }
    speeds.iter_mut().zip(least_speeds).for_each(|(speed, least)| *speed = larger(*speed, least));
    spread(&mut speeds, &cluster.contacts, HANDED_ON);
    // A first bed waits until the pile has pushed its overlaps out, which would raise its energy later.
    let overlap = if cluster.has_woken_bed { OVERLAP } else { pile::OVERLAP };
    let would_stay_deep =
        |c: &Contact| c.is_deeper_than(overlap) && speeds[c.mover as usize] < settled;
    if cluster.contacts.iter().any(would_stay_deep) {
        return Vec::new();
    }

    let bed = settled_among(&speeds);
    for &mover in &bed {
        (means[mover].velocity, means[mover].spin) = Default::default();
    }
    bed
}

/// Moves them from the islands that tick to one of their own.
pub fn lay(cluster: &mut Cluster, bed: &[usize], tick: f64) {
    if bed.is_empty() {
        return;
    }
    cluster.leans_on_bed = true;
    let island = Some(cluster.islands.len() as u32);
    cluster.islands.push(IslandPlan { lasts: TICKS * tick, kind: IslandKind::Bed });
    for &mover in bed {
        let own = &mut cluster.movers[mover].island;
        if own.is_some_and(|own| cluster.islands[own as usize].kind == IslandKind::Ticking) {
            *own = island;
        }
    }
}
