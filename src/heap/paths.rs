//! Gives each of a heap's discs its path through a step, and sorts them into the heaps of the next.

use glam::{DVec2, DVec3};

use super::support::Support;
use super::{Step, energy, rule, stride};
use crate::contact::{
    self, Cluster, Contact, IslandKind, IslandPlan, Plan, Stride, connected_sets,
};
use crate::physics::branchless::larger;
use crate::physics::cutoffs::SPEED_ROUNDING;
use crate::physics::cutoffs::heap::RESTING_OVERLAP;
use crate::physics::cutoffs::heap::{NEAR, REST, SLOW};

/// Sums over some movers that push each other.
#[derive(Clone, Copy, Default)]
struct Block {
    mass: f64,
    momentum: DVec2,
    /// Of gravity or the table, and of the obstacles.
    free_force: DVec2,
    outside_force: DVec2,
    driven_power: f64,
    /// Twice the kinetic energy about its centre of mass, and the square of the greatest speed there.
    inner_energy: f64,
    top_speed_squared: f64,
}

impl Block {
    /// The share of the obstacles' force that only bears the block's weight. The rest has struck it.
    fn bearing(&self) -> f64 {
        let share = -self.free_force.dot(self.outside_force) / self.outside_force.length_squared();
        if share > 0.0 { share.min(1.0) } else { 0.0 }
    }
}

/// Returns false if the step must be taken again.
pub fn plan(step: &mut Step, support: &Support) -> bool {
    let (cluster, seconds) = (&mut *step.cluster, step.seconds);
    let reach = step.near.stride.reach();
    let spread = stride::spread(cluster);
    let lasts = cluster
        .countable(seconds.min(reach / spread).min(1.5 * stride::step_of_groups(cluster, 0.0)));
    let is_slow = support.speed < SLOW * support.rest / REST;
    let stride = Stride {
        speed: spread.max(cluster.speed),
        radius: cluster.median_radius(),
        pull: cluster.pull,
        halvings: step.near.stride.halvings.saturating_sub(1),
        slow_steps: if is_slow { step.near.stride.slow_steps + 1 } else { 0 },
    };
    let is_calm = support.speed <= support.rest && !support.overlaps;
    cluster.movers.iter_mut().for_each(|mover| mover.meet_table(0.5 * seconds));
    let trends = if is_calm { trends(cluster, seconds) } else { Vec::new() };
    accelerate(cluster, seconds);
    let is_sound = energy::settle(step, support.work, !is_calm) && lasts > 0.25 * seconds;
    if !is_sound && step.may_fail() {
        return false;
    }

    let cluster = &mut *step.cluster;
    for contact in &mut cluster.contacts {
        let is_near = contact.gap < NEAR * contact.size;
        contact.lasting = contact.force > 0.0 || (is_calm && is_near);
        if contact.force > 0.0 || contact.is_deeper_than(RESTING_OVERLAP) {
            contact.pair().into_iter().for_each(|mover| cluster.movers[mover].is_core = true);
        }
    }
    let goes_on = rule::goes_on(cluster, lasts) || support.overlaps;
    cluster.ledger.approximated += 1;
    if is_calm {
        let (tolerance, rounding) = (support.rest, 10.0 * SPEED_ROUNDING * support.rest / REST);
        settle(cluster, Plan { tick: lasts, trends, tolerance, rounding, is_sure: false });
    } else {
        divide(step, lasts);
    }
    rule::name_heaps(step.cluster, goes_on.then_some(stride));
    true
}

/// The change of each mover's velocity and spin that the present forces would make in so many seconds.
fn trends(cluster: &Cluster, seconds: f64) -> Vec<DVec3> {
    let pushes = cluster.accelerations_by_contacts(&|_| true).into_iter().zip(&cluster.movers);
    pushes.map(|(push, mover)| (push + mover.free_acceleration.extend(0.0)) * seconds).collect()
}

/// Turns mean velocities into paths. A disc that nothing pushes flies freely. A block shares out what bears
/// it, so its momentum changes only as the obstacles push it, and its discs speed up against each other in
/// the one proportion that keeps its energy.
fn accelerate(cluster: &mut Cluster, seconds: f64) {
    let pushing = || cluster.contacts.iter().filter(|contact| contact.force > 0.0);
    let block_of = connected_sets(cluster.movers.len(), pushing().map(Contact::pair));
    let mut blocks = vec![Block::default(); cluster.movers.len()];
    for contact in pushing().filter(|contact| contact.second_mover().is_none()) {
        blocks[block_of[contact.mover as usize]].outside_force -=
            contact.normal.rotate(DVec2::new(contact.force, contact.tangential_force));
    }
    for (mover, &block) in cluster.movers.iter().zip(&block_of) {
        let block = &mut blocks[block];
        block.mass += mover.mass;
        block.momentum += mover.path.velocity * mover.mass;
        block.free_force += mover.free_acceleration * mover.mass;
        block.driven_power += mover.driven_power;
    }
    for (mover, &block) in cluster.movers.iter().zip(&block_of) {
        let block = &mut blocks[block];
        let square = mover.path.velocity.distance_squared(block.momentum / block.mass);
        block.inner_energy += mover.mass * square + mover.inertia * mover.spin * mover.spin;
        block.top_speed_squared = larger(square, block.top_speed_squared);
    }
    for (mover, &block) in cluster.movers.iter_mut().zip(&block_of) {
        let (block, bearing) = (&blocks[block], blocks[block].bearing());
        let driven_power = mover.driven_power;
        (mover.borne, mover.driven_power) = (DVec3::ZERO, 0.0);
        if bearing > 0.0 {
            let (borne, mean) = (block.outside_force * bearing, block.momentum / block.mass);
            let most = (2.0 * cluster.pull / block.top_speed_squared.sqrt()).min(1.0 / seconds);
            let power = block.driven_power * bearing - borne.dot(mean);
            let rate = (power / (block.inner_energy + f64::MIN_POSITIVE)).clamp(-most, most);
            let inner = (mover.path.velocity - mean).extend(mover.spin);
            mover.borne = (borne / block.mass).extend(0.0) + inner * rate;
            if block.driven_power != 0.0 {
                // Only the work that the paths really take up is booked along them.
                let taken_up = (borne.dot(mean) + rate * block.inner_energy) / block.driven_power;
                mover.driven_power = driven_power * taken_up.clamp(0.0, bearing);
            }
        }
        mover.set_acceleration(mover.free() + mover.borne);
        mover.set_motion(mover.motion() - mover.acceleration() * (0.5 * seconds));
    }
}

/// What is at rest, or only slides along, goes back to exact paths.
fn settle(cluster: &mut Cluster, plan: Plan) {
    contact::form_islands(cluster, &plan);
    for island in cluster.islands.iter_mut().filter(|island| island.kind == IslandKind::Ticking) {
        island.kind = IslandKind::Stepping;
    }
    for mover in &mut cluster.movers {
        if mover.island.is_none_or(|i| cluster.islands[i as usize].kind == IslandKind::Steady) {
            (mover.drift, mover.borne) = (DVec3::ZERO, DVec3::ZERO);
        }
    }
}

/// Each set of discs that are within reach of each other takes its own steps from here.
fn divide(step: &mut Step, lasts: f64) {
    let Cluster { movers, discs, contacts, islands, .. } = &mut *step.cluster;
    let pairs = step.near.pairs.iter().filter(|pair| !pair.is_screened);
    let pairs = pairs.map(|pair| pair.discs.map(|disc| discs[disc as usize].mover as usize));
    let set_of = connected_sets(movers.len(), pairs.chain(contacts.iter().map(Contact::pair)));
    for (index, &first) in set_of.iter().enumerate() {
        if first == index {
            movers[index].island = Some(islands.len() as u32);
            islands.push(IslandPlan { lasts, kind: IslandKind::Stepping, stride: None });
        }
        movers[index].island = movers[first].island;
    }
}
