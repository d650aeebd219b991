//! Gives each of a heap's discs its path through a step, and sorts them into the heaps of the next.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::leeway::Leeway;
use super::shifts::{Shifts, driven_overlap};
use super::support::Support;
use super::{Leap, Setback, Step, depth, energy, rule, stride};
use crate::contact::{
    self, Cluster, Coil, Contact, IslandKind, IslandPlan, Mover, Plan, Stride, connected_sets,
};
use crate::physics::cutoffs::{NEAR, OVERLAP, PRECISION, REST, ROUNDING, SLOW, SNUG};
use crate::physics::{larger, largest};

/// Sums over some movers that push each other.
#[derive(Clone, Copy, Default)]
struct Block {
    mass: f64,
    momentum: DVec2,
    /// Of gravity or the table, and of the obstacles.
    free_force: DVec2,
    outside_force: DVec2,
    driven_power: f64,
    /// Whether it has a contact and a load, the force of its loads, and the power of sharing those out.
    is_loaded: bool,
    load: DVec2,
    sharing_power: f64,
    /// Twice the kinetic energy about its centre of mass, and the square of the greatest speed of a centre or a rim there.
    inner_energy: f64,
    top_speed_squared: f64,
}

impl Block {
    fn velocity(&self) -> DVec2 {
        if self.mass > 0.0 { self.momentum / self.mass } else { DVec2::ZERO }
    }

    /// What a mover's acceleration gains if the whole block takes the loads.
    fn sharing(&self, mover: &Mover) -> DVec3 {
        if self.is_loaded {
            mover.allowed((self.load / self.mass).extend(0.0) - mover.load)
        } else {
            DVec3::ZERO
        }
    }

    /// The share of the obstacles' force that only bears the block's weight. The rest has struck it.
    fn bearing(&self) -> f64 {
        let share = -self.free_force.dot(self.outside_force) / self.outside_force.length_squared();
        if share > 0.0 { share.min(1.0) } else { 0.0 }
    }
}

pub fn plan(step: &mut Step, support: &Support) -> Result<(), Setback> {
    let (may_fail, seconds) = (step.may_fail(), step.seconds);
    let cluster = &mut *step.cluster;
    let reach = step.near.stride.reach();
    let turning = stride::step_of_groups(cluster, 0.0, |mover| mover.motion.z + mover.drift.z);
    // Only a driven thing, or a last try that has gone wrong, can throw all the discs one way.
    let may_be_thrown = cluster.is_driven() || !may_fail;
    let thrown = if may_be_thrown { swerve(cluster, &step.leaps) } else { 0.0 };
    // With leeway, shifts can be long enough to count.
    let shifted = if step.leeway == Leeway::NONE { 0.0 } else { stride::spread(cluster) };
    let longest = (reach / support.spread.max(thrown).max(shifted)).min(1.5 * turning);
    // Shifts are faster in a shorter step, so they must not shorten the next.
    let turning = stride::step_of_groups(cluster, cluster.speed, |mover| mover.motion.z);
    let mut lasts = cluster.countable(seconds.min(longest));
    let is_slow = support.speed < SLOW * support.rest / REST;
    let swings = |coil: &Coil| coil.acts && coil.velocity(&cluster.movers).length() > support.rest;
    let only_swings =
        cluster.loads.coils.iter().any(swings) && !cluster.contacts.iter().any(Contact::is_load);
    let stride = Stride {
        only_swings,
        speed: support.spread.max(cluster.speed),
        // Loads change more slowly than turns, so they need less room to grow.
        most_seconds: Some((1.5 * turning).min(1.2 * step.of_loads)),
        halvings: step.near.stride.halvings.saturating_sub(1),
        slow_steps: if is_slow { step.near.stride.slow_steps + 1 } else { 0 },
        ..Stride::at_rest(cluster)
    };
    // A heap that has just been stirred takes a whole step, so that time passes whatever stirs it.
    let is_calm = support.speed <= support.rest
        && !(support.overlaps || only_swings)
        && cluster.ledger.count == 0
        && cluster.movers.iter().all(|mover| mover.last_step().is_some());
    cluster.movers.iter_mut().for_each(|mover| mover.meet_table(0.5 * seconds));
    let trends = if is_calm { trends(cluster, seconds) } else { Vec::new() };
    let block_of = connected_sets(cluster.movers.len(), cluster.pushing().map(Contact::pair));
    accelerate(cluster, seconds, &block_of);
    let shifted = energy::keep(step, support, &block_of).ok_or(Setback::TooLong)?;
    let Shifts { before: unshifted, after: least, .. } = support.shifts;
    let depth = (unshifted + (least - unshifted) * shifted).max(depth::on_paths(step, lasts));
    let at_first = support.at_first;
    // Overlaps that there is no energy to lift out must not arise.
    let most = if shifted < 1.0 { 2.0 * SNUG } else { OVERLAP };
    // Nor must those that a driven thing may jam for good. The shifts have seen only to straight ways.
    let most =
        if step.cluster.has_groups { most.min(2.0 * driven_overlap(step.cluster)) } else { most };
    let most = most.max(at_first + 0.1 * SNUG);
    if may_fail && !(depth < most && lasts > 0.6 * seconds) {
        return Err(Setback::TooLong);
    }
    // The last try must stand. So what crushes the heap stalls first, and else the step ends before it has sunk far.
    let may_stall = !(may_fail || step.near.stride.was_crushed);
    if may_stall && least >= unshifted && is_crushed(step, [at_first, depth]) {
        return Err(Setback::Crushed);
    }
    if depth > most {
        lasts = step.cluster.countable(lasts * ((most - at_first) / (depth - at_first)).max(0.1));
    }

    let cluster = &mut *step.cluster;
    for contact in &mut cluster.contacts {
        let is_near = contact.gap < NEAR * contact.size;
        contact.lasting = contact.force > 0.0 || (is_calm && is_near);
        if contact.force > 0.0 || contact.is_deeper_than(SNUG) {
            contact.pair().into_iter().for_each(|mover| cluster.movers[mover].is_core = true);
        }
    }
    cluster.loads.points().for_each(|point| cluster.movers[point.mover].is_core = true);
    let goes_on = rule::goes_on(cluster, lasts) || support.overlaps;
    cluster.ledger.approximated += 1;
    if is_calm {
        let (tolerance, rounding) = (support.rest, 10.0 * ROUNDING * support.rest / REST);
        settle(cluster, Plan { tick: lasts, trends, tolerance, rounding, is_sure: false });
    } else {
        divide(step, lasts);
    }
    rule::name_heaps(step.cluster, goes_on.then_some(stride));
    Ok(())
}

/// The greatest speed at which a mover leaves the way along which obstacles were looked for.
fn swerve(cluster: &Cluster, leaps: &[Leap]) -> f64 {
    let off_way = |(mover, leap): (&Mover, &Leap)| {
        let (new, old) = ((mover.motion + mover.drift).xy(), leap.before.xy());
        let share = new.dot(old) / (old.length_squared() + f64::MIN_POSITIVE);
        new.distance(old * share.clamp(0.0, 1.0))
    };
    largest(cluster.movers.iter().zip(leaps).map(off_way))
}

/// Whether the deepest overlap grows from the first to the last at some share of a driven thing's speed.
fn is_crushed(Step { cluster, seconds, .. }: &Step, [first, last]: [f64; 2]) -> bool {
    let sinking = (last - first) * cluster.smallest_size / seconds;
    last > 2.0 * driven_overlap(cluster) && sinking > 0.1 * PRECISION * cluster.driven_speed()
}

/// The change of each mover's velocity and spin that the present forces would make in so many seconds.
fn trends(cluster: &Cluster, seconds: f64) -> Vec<DVec3> {
    let pushes = cluster.accelerations_by_contacts(&|_| true).into_iter().zip(&cluster.movers);
    pushes.map(|(push, mover)| (push + mover.free.with_z(mover.load.z)) * seconds).collect()
}

/// Turns mean velocities into paths. A disc that nothing pushes flies freely. A block shares out its loads and what bears
/// it, so its momentum changes only as the obstacles push it, and its discs speed up against each other in
/// the one proportion that keeps its energy.
fn accelerate(cluster: &mut Cluster, seconds: f64, block_of: &[usize]) {
    let mut blocks = vec![Block::default(); cluster.movers.len()];
    // Friction that has not settled may act without a push.
    for contact in cluster.contacts.iter().filter(|contact| contact.obstacle.is_some()) {
        blocks[block_of[contact.first_mover()]].outside_force -= contact.whole_force();
    }
    // What is on a pivot bears the rest as an obstacle would.
    for contact in cluster.has_pivots.then(|| cluster.pushing()).into_iter().flatten() {
        for (_, sign) in
            contact.sides().zip([1.0, -1.0]).filter(|(m, _)| cluster.movers[*m].is_pivoted)
        {
            blocks[block_of[contact.first_mover()]].outside_force += contact.whole_force() * sign;
        }
    }
    for (mover, &block) in cluster.movers.iter().zip(block_of) {
        let (block, mass) = (&mut blocks[block], mover.free_mass());
        block.mass += mass;
        block.momentum += mover.motion.xy() * mass;
        block.free_force += mover.free.xy() * mover.mass;
        block.driven_power += mover.driven_power;
        block.load += mover.load.xy() * mass;
    }
    for contact in (!cluster.loads.is_empty()).then(|| cluster.pushing()).into_iter().flatten() {
        let is_loaded = contact.sides().any(|mover| cluster.movers[mover].load != DVec3::ZERO);
        blocks[block_of[contact.first_mover()]].is_loaded |= is_loaded;
    }
    for (mover, &block) in cluster.movers.iter().zip(block_of) {
        let block = &mut blocks[block];
        let square =
            mover.allowed(mover.motion - block.velocity().extend(0.0)).xy().length_squared();
        block.inner_energy += mover.mass * square + mover.inertia * mover.motion.z * mover.motion.z;
        block.sharing_power += mover.product(block.sharing(mover), mover.motion);
        let rim = mover.motion.z * mover.radius;
        block.top_speed_squared = larger(larger(square, rim * rim), block.top_speed_squared);
    }
    for (mover, &block) in cluster.movers.iter_mut().zip(block_of) {
        let (block, bearing) = (&blocks[block], blocks[block].bearing());
        let driven_power = mover.driven_power;
        (mover.borne, mover.driven_power) = (DVec3::ZERO, 0.0);
        if bearing > 0.0 || block.is_loaded {
            let (borne, mean) = (block.outside_force * bearing, block.velocity());
            let most = (2.0 * cluster.pull / block.top_speed_squared.sqrt()).min(1.0 / seconds);
            let power = block.driven_power * bearing - borne.dot(mean) - block.sharing_power;
            let rate = (power / (block.inner_energy + f64::MIN_POSITIVE)).clamp(-most, most);
            let inner = (mover.motion.xy() - mean).extend(mover.motion.z);
            mover.borne = mover.allowed((borne / block.mass).extend(0.0) + inner * rate)
                + block.sharing(mover);
            if block.driven_power != 0.0 {
                // Only the work that the paths really take up is booked along them.
                let taken_up = (borne.dot(mean) + block.sharing_power + rate * block.inner_energy)
                    / block.driven_power;
                mover.driven_power = driven_power * taken_up.clamp(0.0, bearing);
            }
        }
        mover.acceleration = mover.free + mover.borne;
        mover.motion -= mover.acceleration * (0.5 * seconds);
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
    let Cluster { movers, contacts, islands, loads, .. } = &mut *step.cluster;
    let pairs = step.near.pairs.iter().filter(|pair| !pair.is_screened);
    let pairs = pairs.chain(step.near.rod_pairs.iter().map(|rods| &rods.pair));
    let pairs = pairs.map(|pair| pair.movers.map(|mover| mover as usize));
    let others = contacts.iter().filter(|contact| contact.string.is_some());
    let links = others.map(Contact::pair).chain(loads.coils.iter().map(Coil::pair));
    let set_of = connected_sets(movers.len(), pairs.chain(links));
    for (index, &first) in set_of.iter().enumerate() {
        if first == index {
            movers[index].island = Some(islands.len() as u32);
            islands.push(IslandPlan { lasts, kind: IslandKind::Stepping, stride: None });
        }
        movers[index].island = movers[first].island;
    }
}
