//! Keeps a step from adding energy, and books what it takes.
//!
//! Shifting discs apart lifts them, and one that bounces late in a step starts it higher than its new velocity
//! allows. Either is paid for by holding back a share of the step's impulses, or of the discs' motion against
//! each other. Both keep momentum, and the drifts keep every disc on its way. Shifts that cannot be paid for
//! wait for a later step.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::Step;
use super::support::Support;
use crate::contact::{Cluster, Mover};
use crate::physics::cutoffs::{MOST_HELD_BACK, MOST_STRAY, OVERLAP, ROUNDING};
use crate::physics::largest;

/// The energy beyond what the step found and what driven things supply.
#[derive(Default)]
struct Gain {
    first: f64,
    last: f64,
    /// How far the middle of the step lies below the mean of those two.
    sag: f64,
    /// What springs hold there beyond the accounts. A step that is cut short there would gain it.
    unshown: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum When {
    /// The change fades as the step goes on.
    AtFirst,
    Throughout,
}

/// Returns the share of the shifts that stands, or `None` if the energy strays too far.
pub fn keep(step: &mut Step, support: &Support, block_of: &[usize]) -> Option<f64> {
    let (cluster, seconds) = (&mut *step.cluster, step.seconds);
    let power: f64 = cluster.movers.iter().map(|mover| mover.driven_power).sum();
    let work = support.work + cluster.ledger.supplied;
    // The paths book the work that is done along them.
    cluster.ledger.supplied = work - step.work_behind - power * 0.5 * seconds;
    let mut gain = gain_of(step, power);
    let cluster = &mut *step.cluster;
    // Driven things cannot take more than the heap has lost. In a jam, the solver's error would say so.
    let untaken = gain.first.max(gain.last).min(-cluster.ledger.supplied).max(0.0);
    cluster.ledger.supplied += untaken;
    (gain.first, gain.last) = (gain.first - untaken, gain.last - untaken);

    let (stray, inner) = (MOST_STRAY * energy_scale(cluster), inner_motions(cluster, block_of));
    let unpaid = 0.25 * stray * seconds * (mean_pull(cluster) / step.near.stride.radius).sqrt();
    // Slowing the discs against each other bends the energy's course by the square of the share.
    let stock = 0.5 * products(cluster, &inner, |_, change| change);
    let affordable = 0.9 * unpaid + (MOST_HELD_BACK * stock).min(3.0 * (stock * stray).sqrt());
    let shifts = || cluster.movers.iter().zip(&support.shifts.drifts);
    let lift: f64 = shifts()
        .map(|(mover, shift)| {
            -mover.weight().dot(shift.xy()) - mover.inertia * mover.load.z * shift.z
        })
        .sum();
    let excess = gain.last - gain.first - affordable;
    let mut undone = if lift > 0.0 { (excess / (lift * seconds)).clamp(0.0, 1.0) } else { 0.0 };
    // In a jam, the shifts may have made matters worse.
    if support.shifts.after > 1.01 * support.shifts.before {
        undone = 1.0;
    }
    undo_shifts(cluster, support, undone);
    gain.last -= undone * lift * seconds;

    let impulses = |(mover, leap): (&Mover, &super::Leap)| {
        mover.motion + mover.acceleration * (0.5 * seconds) - leap.untouched
    };
    let pushed: Vec<DVec3> = cluster.movers.iter().zip(&step.leaps).map(impulses).collect();
    for (changes, work) in [(&pushed, work + untaken), (&inner, 0.0)] {
        if gain.last > 0.0 {
            hold_back(step, changes, gain.last, work, When::Throughout);
            gain = gain_of(step, power);
        }
    }
    // The last try must stand, so it also puts off the shifts that holding back has failed to pay for.
    if !step.may_fail() && gain.last > unpaid && lift > 0.0 && undone < 1.0 {
        let more = (gain.last / (lift * seconds)).min(1.0 - undone);
        undo_shifts(step.cluster, support, more);
        (undone, gain) = (undone + more, gain_of(step, power));
    }
    // The step should start with no more energy than it found, and never fall below what it ends with.
    let falling = gain.last + 6.0 * (gain.sag - 0.25 * stray).max(0.0);
    for (changes, least) in [(&inner, falling), (&pushed, f64::NEG_INFINITY)] {
        let excess = gain.first - gain.first.max(least).min(gain.last.max(0.0));
        if excess.abs() > 0.5 * stray {
            hold_back(step, changes, excess, 0.0, When::AtFirst);
            gain = gain_of(step, power);
        }
    }
    step.cluster.ledger.dissipated = -gain.first;

    let turn = (0.5 + (gain.first - gain.last) / (8.0 * gain.sag)).clamp(0.0, 1.0);
    let extreme = gain.first + turn * (gain.last - gain.first - 4.0 * gain.sag * (1.0 - turn));
    let peak = gain.first.max(extreme) + gain.last.min(0.0);
    let swing = peak.max(gain.last - gain.first.min(extreme));
    let rounding = ROUNDING * step.cluster.movers.iter().map(|m| m.rigid().kinetic()).sum::<f64>();
    let is_kept = gain.last <= unpaid + rounding && swing.max(gain.unshown) <= stray + rounding;
    (is_kept || !step.may_fail()).then_some(1.0 - undone)
}

fn undo_shifts(cluster: &mut Cluster, support: &Support, share: f64) {
    for (mover, shift) in cluster.movers.iter_mut().zip(&support.shifts.drifts) {
        mover.drift -= *shift * share;
    }
}

fn gain_of(Step { cluster, leaps, seconds, .. }: &Step, power: f64) -> Gain {
    let mut gain = Gain::default();
    for (mover, leap) in cluster.movers.iter().zip(leaps) {
        let change = mover.acceleration * *seconds;
        let way = mover.path().displacement(*seconds) + mover.drift.xy() * *seconds;
        gain.first -= mover.energy_taken_from(leap.before);
        gain.last += mover.product(change, mover.motion + change * 0.5) - mover.weight().dot(way);
        gain.sag +=
            (mover.product(change, change) - mover.weight().dot(change.xy()) * seconds) / 8.0;
    }
    if !cluster.loads.is_empty() {
        let [(middle, unshown), (last, _)] =
            [0.5, 1.0].map(|share| cluster.unforeseen_work(*seconds, share));
        gain.unshown = unshown;
        gain.sag += middle - 0.5 * last;
        gain.last -= last;
    }
    gain.first -= cluster.ledger.supplied;
    gain.last += gain.first - power * seconds;
    gain
}

/// A great load on one light disc does not make the whole heap fall faster.
fn mean_pull(cluster: &Cluster) -> f64 {
    if cluster.loads.is_empty() {
        return cluster.pull;
    }
    let sums = cluster.movers.iter().map(|mover| DVec2::new(mover.weight().length(), mover.mass));
    let DVec2 { x: weight, y: mass } = sums.sum();
    // What is on a pivot has its weight as a load, and none at its centre.
    (weight / mass).max(if cluster.has_pivots { cluster.gravity.length() } else { 0.0 })
}

/// The kinetic energy about the centre of mass, and the work of lifting each disc by its distance from there.
fn energy_scale(cluster: &Cluster) -> f64 {
    let mass: f64 = cluster.movers.iter().map(|mover| mover.mass).sum();
    let mean = |of: fn(&Mover) -> DVec2| {
        cluster.movers.iter().map(|mover| of(mover) * (mover.mass / mass)).sum::<DVec2>()
    };
    let (centre, velocity) = (mean(|mover| mover.position), mean(|mover| mover.motion.xy()));
    let energy = |mover: &Mover| {
        let motion = mover.motion - velocity.extend(0.0);
        let height = mover.radius + mover.position.distance(centre);
        let loading = mover.load.xy().length() * mover.mass * OVERLAP * mover.radius;
        0.5 * mover.product(motion, motion)
            + (cluster.gravity * mover.mass).length() * height
            + loading
    };
    cluster.movers.iter().map(energy).sum::<f64>() + cluster.energy_of_loads()
}

/// Each mover's motion against that of its block. One that nothing pushes has none.
fn inner_motions(cluster: &Cluster, block_of: &[usize]) -> Vec<DVec3> {
    // Each block's momentum, and its mass in z.
    let mut sums = vec![DVec3::ZERO; block_of.len()];
    for (mover, &block) in cluster.movers.iter().zip(block_of) {
        sums[block] += mover.motion.xy().extend(1.0) * mover.free_mass();
    }
    let inner = |(mover, &block): (&Mover, &usize)| {
        let mean = sums[block].xy() / sums[block].z;
        let is_pushed = sums[block].z > mover.free_mass() || mover.load != DVec3::ZERO;
        mover.allowed(mover.motion - mean.extend(0.0)) * f64::from(is_pushed)
    };
    cluster.movers.iter().zip(block_of).map(inner).collect()
}

fn products(cluster: &Cluster, changes: &[DVec3], with: impl Fn(&Mover, DVec3) -> DVec3) -> f64 {
    cluster.movers.iter().zip(changes).map(|(m, &change)| m.product(change, with(m, change))).sum()
}

/// Takes from the motions the least share of some `changes` that sheds an `excess` of energy, or else the share
/// that sheds most. Driven things have done some `work` with those changes.
fn hold_back(step: &mut Step, changes: &[DVec3], excess: f64, work: f64, when: When) {
    let (cluster, seconds) = (&mut *step.cluster, step.seconds);
    let fading = f64::from(when == When::AtFirst);
    let then = |mover: &Mover, _| mover.motion + mover.acceleration * (1.0 - fading) * seconds;
    let slope = products(cluster, changes, then) - work;
    let curvature = products(cluster, changes, |_, change| change);
    if !(slope > 0.0 && curvature > 0.0) {
        return;
    }
    let root = (slope * slope - 2.0 * curvature * excess).max(0.0).sqrt();
    // A change that fades bends a path by an eighth of the way that it would make in the step.
    let rates =
        cluster.movers.iter().zip(changes).map(|(m, change)| change.xy().length() / m.radius);
    let most = MOST_HELD_BACK.min(4.0 * OVERLAP / (fading * largest(rates) * seconds));
    let share = ((slope - root) / curvature).clamp(-most, most);
    cluster.ledger.supplied -= share * work;
    for (mover, change) in cluster.movers.iter_mut().zip(changes) {
        mover.motion -= *change * share;
        mover.acceleration += *change * (fading * share / seconds);
        mover.drift += *change * (share * (1.0 - 0.5 * fading));
        // It must stay in the heap until it has had all of its impulses.
        mover.is_core |= when == When::AtFirst && *change != DVec3::ZERO;
    }
}
