//! How far each disc of a large pile looks for neighbours.
//!
//! Where the pile is struck, that is far, so that one tick can be long. In its depths and in the cloud that
//! falls on it, neighbours keep pace, and a short reach leaves most pairs to the calendar.

use super::cluster::{Cluster, Lookout, Other};
use super::sets::spread;
use crate::physics::branchless::{larger, smaller};
use crate::physics::cutoffs::pile::large::{REACH_HANDED_ON, reach};

/// Sets each mover's lookout, from the paths that it has just been given for a tick.
#[inline(never)]
pub fn look_out(cluster: &mut Cluster, tick: f64) {
    let smallest = cluster.discs.iter().map(|disc| disc.radius).fold(f64::INFINITY, smaller);
    let holds_all = !(cluster.has_groups || cluster.may_stick);
    // No path accelerates by more than twice the pull.
    let gained = 2.0 * cluster.pull * tick;
    let rates = rates_around(cluster);
    for (mover, rate) in cluster.movers.iter_mut().zip(rates) {
        let safe_speed = if holds_all { mover.reach * smallest / tick - gained } else { 0.0 };
        mover.lookout =
            Lookout { next_reach: reach(rate * tick), safe_speed: larger(safe_speed, 0.0) };
    }
}

/// For each mover, how fast neighbours move against each other at it or near it, in radii a second.
fn rates_around(cluster: &Cluster) -> Vec<f64> {
    let mut rates = vec![0.0; cluster.movers.len()];
    for contact in &cluster.contacts {
        let relative = cluster.relative_velocity(contact);
        // Falling past a wall disturbs nothing.
        let speed = match contact.other {
            Other::Mover(_) => relative.length(),
            Other::Obstacle(_) => relative.dot(contact.normal).abs(),
        };
        for mover in contact.pair() {
            rates[mover] = larger(rates[mover], speed / contact.size);
        }
    }
    // A blow travels on within the tick.
    spread(&mut rates, &cluster.contacts, REACH_HANDED_ON);
    rates
}
