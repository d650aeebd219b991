//! Keeps a step from adding energy, and books what it takes.
//!
//! Shifting discs apart lifts them, and one that bounces late in a step starts it higher than its new velocity
//! allows. Either is paid for by holding back a share of all the step's impulses. Those stay equal and
//! opposite, and the drifts keep every disc on its way. What that cannot pay is taken from the motion of the
//! lifted discs against each other.

use glam::DVec3;

use super::Step;
use crate::contact::{Cluster, Contact, Mover, connected_sets};
use crate::physics::cutoffs::RUNAWAY;

/// The share that is held back only at first bends the paths, so it is no more than this.
const MOST_LAG: f64 = 0.1;
/// The most that one step takes of the energy of that motion.
const MOST_DAMPING: f64 = 0.75;

/// The energy that the step has added by some moment, and how that changes with the share held back.
#[derive(Default)]
struct Gain {
    energy: f64,
    slope: f64,
    curvature: f64,
}

impl Gain {
    #[inline(always)]
    fn include(&mut self, mover: &Mover, before: DVec3, motion: DVec3, pushed: DVec3) {
        self.energy += 0.5 * mover.product(motion - before, motion + before);
        self.slope += mover.product(motion, pushed);
        self.curvature += mover.product(pushed, pushed);
    }

    fn left(&self, share: f64, work: f64) -> f64 {
        self.energy - share * (self.slope - work - 0.5 * share * self.curvature)
    }

    /// The least share that pays for it, or else the one that pays most. Driven things have done some `work`.
    fn share(&self, work: f64) -> f64 {
        let slope = self.slope - work;
        if !(self.energy > 0.0 && slope > 0.0 && self.curvature > 0.0) {
            return 0.0;
        }
        let root = (slope * slope - 2.0 * self.curvature * self.energy).max(0.0).sqrt();
        ((slope - root) / self.curvature).min(1.0)
    }
}

/// `work` is that of driven things through the support. Returns whether the drifts leave little enough unpaid.
pub fn settle(step: &mut Step, work: f64, may_lag: bool) -> bool {
    let (may_fail, cluster, seconds) = (step.may_fail(), &mut *step.cluster, step.seconds);
    let drifts: Vec<DVec3> = cluster.movers.iter().filter(|_| !may_fail).map(|m| m.drift).collect();
    let (work, mut power) = (work + cluster.ledger.supplied, 0.0);
    let (mut scale, mut lift) = (work.abs(), 0.0_f64);
    let pushed = |mover: &Mover, untouched| {
        mover.motion() + mover.acceleration() * (0.5 * seconds) - untouched
    };
    let (mut first, mut last) = (Gain::default(), Gain::default());
    for (mover, leap) in cluster.movers.iter().zip(&step.leaps) {
        let pushed = pushed(mover, leap.untouched);
        first.include(mover, leap.before, mover.motion(), pushed);
        last.include(mover, leap.before, mover.motion() + mover.acceleration() * seconds, pushed);
        if mover.deceleration == 0.0 {
            let way = mover.path.displacement(seconds) + mover.drift.truncate() * seconds;
            last.energy -= mover.mass * mover.free_acceleration.dot(way);
            lift -= mover.mass * mover.free_acceleration.dot(mover.drift.truncate()) * seconds;
        }
        power += mover.driven_power;
        scale += 0.5 * mover.product(leap.before, leap.before)
            + mover.mass * cluster.pull * mover.radius;
    }
    // The paths book the work that is done along them.
    let at_once = work - step.work_behind - power * 0.5 * seconds;
    first.energy -= at_once;
    last.energy -= at_once + power * seconds;
    let kept_back = last.share(work);
    let lag = (first.share(work) - kept_back).clamp(0.0, if may_lag { MOST_LAG } else { 0.0 });

    cluster.ledger.supplied = at_once - kept_back * work;
    cluster.ledger.dissipated = cluster.ledger.supplied;
    for (mover, leap) in cluster.movers.iter_mut().zip(&step.leaps) {
        if kept_back + lag > 0.0 {
            let pushed = pushed(mover, leap.untouched);
            mover.set_motion(mover.motion() - pushed * (kept_back + lag));
            mover.set_acceleration(mover.acceleration() + pushed * (lag / seconds));
            mover.drift += pushed * (kept_back + 0.5 * lag);
            // It must stay in the heap until it has had all of its impulses.
            mover.is_core |= lag > 0.0 && pushed != DVec3::ZERO;
        }
    }
    let unpaid = last.left(kept_back, work).min(lift);
    let paid = if unpaid > 0.0 { damp(cluster, seconds, unpaid) } else { 0.0 };
    for (mover, leap) in cluster.movers.iter().zip(&step.leaps) {
        cluster.ledger.dissipated += mover.energy_taken_from(leap.before);
    }
    // Without impacts it is an old overlap that is being lifted out, which a shorter step would not help.
    let usual = 2.0 * RUNAWAY * scale;
    // Nor would it help a deep heap, whose old overlaps add up to much.
    let sunk: f64 = cluster.contacts.iter().map(|c| c.force * (-c.gap).max(0.0)).sum();
    let owed = sunk.min(usual * cluster.movers.len() as f64 / 50.0);
    let most = owed + usual * if cluster.ledger.count > 0 { 1.0 } else { 10.0 };
    let left = first.left(kept_back + lag, work).max(last.left(kept_back, work));
    let excess = left.min(lift.abs()) - paid - most;
    // The last try must stand, so it leaves the overlaps that it cannot pay for.
    if excess > 0.0 && lift > 0.0 && !may_fail {
        for (mover, drift) in cluster.movers.iter_mut().zip(drifts) {
            mover.drift -= drift * (excess / lift);
        }
    }
    excess <= 0.0
}

/// Takes up to so much energy from the movers of each block, and leaves its momentum. Returns what it took.
fn damp(cluster: &mut Cluster, seconds: f64, energy: f64) -> f64 {
    let pushing = cluster.contacts.iter().filter(|contact| contact.force > 0.0);
    let block_of = connected_sets(cluster.movers.len(), pushing.map(Contact::pair));
    let at_end = |mover: &Mover| mover.motion() + mover.acceleration() * seconds;
    // Each block's momentum, and its mass in z.
    let mut sums = vec![DVec3::ZERO; block_of.len()];
    for (mover, &block) in cluster.movers.iter().zip(&block_of) {
        sums[block] += at_end(mover).with_z(1.0) * mover.mass;
    }
    let inner =
        |mover: &Mover, block: usize| (at_end(mover) - sums[block] / sums[block].z).with_z(0.0);
    let movers = cluster.movers.iter().zip(&block_of);
    let stock: f64 =
        movers.map(|(m, &block)| 0.5 * m.mass * inner(m, block).length_squared()).sum();
    let taken = energy.min(MOST_DAMPING * stock);
    let share = 1.0 - (1.0 - taken / (stock + f64::MIN_POSITIVE)).sqrt();
    for (mover, &block) in cluster.movers.iter_mut().zip(&block_of) {
        let change = inner(mover, block) * share;
        mover.set_motion(mover.motion() - change);
        mover.drift += change;
    }
    taken
}
