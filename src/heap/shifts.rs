//! The shifts that take out what overlaps a step's pushes leave. A shift changes no velocity.

use glam::{DVec3, Vec3Swizzles};

use super::Step;
use super::closing::{last_gap, take_in};
use crate::contact::{Cluster, Contact};
use crate::physics::cutoffs::{FEW_ROUNDS, JAMMED_STEPS, NEAR, OVERLAP, PACKED, SNUG};
use crate::physics::{Shape, larger, largest};
use crate::solver::{Meter, Problem};

pub struct Shifts {
    /// The part of each mover's drift that takes out overlaps. It is empty if there is none.
    pub drifts: Vec<DVec3>,
    /// The deepest overlap at the end of the step, in radii, without them and with them.
    pub before: f64,
    pub after: f64,
}

impl Shifts {
    /// Whether any overlap is left that may yet be taken out.
    pub fn leave_work(&self, step: &Step) -> bool {
        // Discs that were given less room than they need keep that overlap.
        let is_jammed =
            step.near.stride.slow_steps > JAMMED_STEPS && self.after > 0.5 * self.before;
        is_too_deep_to_rest(step.cluster, self.before) && !is_jammed
    }
}

/// Adds to the drifts the least shifts that take out the overlaps. The contacts slip at `speed`.
pub async fn find(step: &mut Step<'_>, speed: f64, sweeps: usize, meter: &Meter) -> Shifts {
    let ((gaps, before), radius) = (last_gaps(step), step.near.stride.radius);
    // Shifts lift the discs, so they are best made at once, while the heap still loses more energy than that.
    let is_cheap = before > 0.02 * SNUG && 5.0 * speed * step.seconds > before * radius;
    if !(is_cheap || is_too_deep_to_rest(step.cluster, before)) {
        return Shifts { drifts: Vec::new(), before, after: before };
    }
    let mut shifts = step.cluster.shape_problem(30.0);
    shifts.rows.reserve(gaps.len() + gaps.len() / 8);
    for (&index, gap) in step.held.iter().zip(gaps) {
        open_up(step, &mut shifts, index as usize, gap);
    }
    let tolerance = (0.001 * before).min(0.1 * OVERLAP) * step.cluster.smallest_size / step.seconds;
    let drifts: Vec<DVec3> = step.cluster.movers.iter().map(|mover| mover.drift).collect();
    // In a jam no shifts will do, and the sweeps may end anywhere.
    let most = largest(drifts.iter().map(|drift| drift.xy().length_squared())).sqrt()
        + 2.0 * NEAR * radius / step.seconds;
    // What a slow heap leaves for later would come back as energy, with no more losses to hide it. But in a
    // large one that takes too many sweeps, so the next steps go on with it. Shifts that stop too soon only stir it.
    let (is_slow, is_large) =
        (step.near.stride.slow_steps > 0, step.cluster.movers.len() > 4 * PACKED);
    let share_left = if is_slow { 0.04 } else { 0.2 };
    let enough =
        if is_slow && is_large { larger(0.3 * before, 2.0 * SNUG) } else { share_left * before };
    let enough = enough.clamp(0.1 * SNUG, 0.5 * OVERLAP.min(driven_overlap(step.cluster)));
    let mut after = before;
    for round in 1..=2 * FEW_ROUNDS {
        let has_converged = shifts.relax_in_lanes(tolerance, round * sweeps / 2, meter).await;
        let moves = step.cluster.movers.iter().zip(&shifts.bodies);
        let speeds =
            moves.map(|(m, body)| body.motion.xy().length() + body.motion.z.abs() * m.radius);
        let share = most / largest(speeds).max(most);
        let movers = step.cluster.movers.iter_mut().zip(&drifts);
        for ((mover, drift), body) in movers.zip(&shifts.bodies) {
            mover.drift = *drift + mover.allowed(body.motion * share);
        }
        // Slight shifts bring nothing new together.
        let has_grown = before > 0.5 * OVERLAP && take_in(step, &mut shifts, require_shift);
        after = last_gaps(step).1;
        if !has_grown && (has_converged || (after < enough && !step.cluster.is_row())) {
            break;
        }
    }
    let shifts = step.cluster.movers.iter().zip(drifts).map(|(mover, drift)| mover.drift - drift);
    Shifts { drifts: shifts.collect(), before, after }
}

/// Asks for the shift that a contact needs beyond those so far.
fn require_shift(step: &Step, problem: &mut Problem, index: usize) {
    let contact = &step.cluster.contacts[index];
    let shifted =
        step.cluster.rate_across(contact, |i| problem.bodies[i].motion).dot(contact.normal);
    open_up(step, problem, index, last_gap(step, contact) - shifted * step.seconds);
}

/// Asks for the shift that a contact needs, which would end the step with some gap.
#[inline(always)]
fn open_up(step: &Step, problem: &mut Problem, index: usize, mut gap: f64) {
    let contact = &step.cluster.contacts[index];
    // A slow heap has little energy to lift with, so it keeps the overlaps that it may rest with.
    if step.near.stride.slow_steps > 0 {
        gap += 0.8 * resting_overlap(step.cluster) * room(step.cluster, contact);
    }
    problem.require(index, contact.pair(), step.cluster.touch(contact).line(), -gap / step.seconds);
}

/// The gaps that the contacts with rows would end the step with, and the deepest overlap among them in radii.
fn last_gaps(step: &Step) -> (Vec<f64>, f64) {
    let mut deepest = 0.0;
    let gap_of = |&index: &u32| {
        let contact = &step.cluster.contacts[index as usize];
        let gap = last_gap(step, contact);
        if -gap > deepest * contact.size {
            deepest = -gap / contact.size;
        }
        gap
    };
    (step.held.iter().map(gap_of).collect(), deepest)
}

/// In a column the overlaps add up.
fn resting_overlap(cluster: &Cluster) -> f64 {
    let is_column = cluster.is_row() && !cluster.has_hollows;
    1.6 * SNUG / if is_column { cluster.movers.len() as f64 } else { 1.0 }
}

/// The size by which a resting overlap goes. Two discs may sink into a wall from either side, and so into each other.
fn room(cluster: &Cluster, contact: &Contact) -> f64 {
    let is_thin =
        matches!(cluster.shape(contact), Some(Shape::Segment { radius: 0.0, .. } | Shape::Ring(_)));
    contact.size * if is_thin { 0.6 } else { 1.0 }
}

/// Whether it is so as the step begins, or with the `deepest` overlap at its end.
fn is_too_deep_to_rest(cluster: &Cluster, deepest: f64) -> bool {
    let resting = resting_overlap(cluster);
    deepest > resting
        || cluster.contacts.iter().any(|contact| -contact.gap > resting * room(cluster, contact))
}

/// What a step may leave where a driven thing might jam it for good. A large heap has room to shed more.
pub fn driven_overlap(cluster: &Cluster) -> f64 {
    let share = (4 * cluster.movers.len()) as f64 / PACKED as f64;
    if cluster.is_driven() { SNUG * share.max(1.0).powi(2) } else { f64::INFINITY }
}
