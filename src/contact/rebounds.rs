//! The impacts that are due within a pile's tick, taken pair by pair at its start.

use glam::DVec2;

use super::cluster::{Cluster, Contact};
use crate::physics::branchless::larger;
use crate::physics::cutoffs::pile::{self, LEAST_CLOSING};
use crate::physics::cutoffs::{self, LOSSY_HOP};
use crate::solver::Meter;

/// As much of a contact as it takes to pass over most of those that do not bounce.
struct Watch {
    /// An obstacle is the mover past the last.
    movers: [u32; 2],
    normal: DVec2,
    /// It does not bounce while its movers' centres approach slower than this.
    least_approach: f64,
}

struct Rebounds {
    tick: f64,
    highest_restitution: f64,
    watches: Vec<Watch>,
    velocities: Vec<DVec2>,
}

pub async fn run(cluster: &mut Cluster, tick: f64, meter: &Meter) {
    let mut rebounds = Rebounds::of(cluster, tick);
    for sweep in 0..pile::bounce_sweeps(rebounds.highest_restitution) {
        // A sweep carries a blow all the way in its own direction, and one step against it.
        let any_bounced = rebounds.sweep(cluster, sweep % 2 == 1);
        meter.spend(10 * cluster.contacts.len()).await;
        if !any_bounced {
            break;
        }
    }
}

/// How far a contact must be about to close within the tick, if it is to bounce.
#[inline(always)]
fn least_closing(contact: &Contact) -> f64 {
    larger(contact.gap, LEAST_CLOSING * contact.size)
}

impl Rebounds {
    fn of(cluster: &Cluster, tick: f64) -> Self {
        // The margin is for rounding.
        let (obstacle, rate) = (cluster.movers.len(), 0.999 / tick);
        let mut highest_restitution = 0.0;
        let watch = |contact: &Contact| {
            highest_restitution = larger(contact.surface.restitution, highest_restitution);
            let is_of_centres = !cluster.has_groups && cluster.drive(contact) == DVec2::ZERO;
            Watch {
                movers: [contact.mover, contact.second_mover().unwrap_or(obstacle) as u32],
                normal: contact.normal,
                // A bed is deep, and absorbs what reaches it.
                least_approach: if cluster.leans_on_bed && cluster.is_on_bed(contact) {
                    f64::MAX
                } else if is_of_centres {
                    least_closing(contact) * rate
                } else {
                    f64::MIN
                },
            }
        };
        let velocities = cluster.movers.iter().map(|mover| mover.path.velocity);
        Self {
            tick,
            watches: cluster.contacts.iter().map(watch).collect(),
            highest_restitution,
            velocities: velocities.chain([DVec2::ZERO]).collect(),
        }
    }

    /// Applies the two-body law to each pair that would meet, fast, within the tick.
    #[inline(never)]
    fn sweep(&mut self, cluster: &mut Cluster, backwards: bool) -> bool {
        let (before, count) = (cluster.ledger.count, self.watches.len());
        let velocities = &mut self.velocities[..];
        for step in 0..count {
            let index = if backwards { count - 1 - step } else { step };
            let Watch { movers: [first, second], normal, least_approach } = self.watches[index];
            let (first, second) = (first as usize, second as usize);
            if (velocities[first] - velocities[second]).dot(normal) >= least_approach {
                try_bounce(cluster, index, self.tick);
                velocities[first] = cluster.movers[first].path.velocity;
                if let Some(mover) = cluster.movers.get(second) {
                    velocities[second] = mover.path.velocity;
                }
            }
        }
        cluster.ledger.count > before
    }
}

#[inline(never)]
fn try_bounce(cluster: &mut Cluster, index: usize, tick: f64) {
    let contact = &cluster.contacts[index];
    let approach = -cluster.parting_speed(contact);
    if approach * tick > least_closing(contact)
        && approach > cutoffs::hop_speed(cluster.pull, LOSSY_HOP, contact.size)
    {
        cluster.strike(index, approach);
    }
}
