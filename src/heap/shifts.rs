//! The shifts that take out what overlaps a step's pushes leave. A shift changes no velocity.

use glam::{DVec3, Vec3Swizzles};

use super::Step;
use super::closing::{last_gap, take_in};
use super::near::Straight;
use crate::contact::{Cluster, Contact, Move, Mover, Touch};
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
    pub fn are_unfinished(&self, step: &Step) -> bool {
        // Discs that were given less room than they need keep that overlap.
        let (&Self { before, after, .. }, resting) = (self, resting_overlap(step.cluster));
        let makes_room = after <= 0.5 * before || (after <= resting && resting < before);
        let is_jammed = step.near.stride.slow_steps > JAMMED_STEPS && !makes_room;
        is_too_deep_to_rest(step.cluster, before) && !is_jammed
    }
}

/// Adds to the drifts the least shifts that take out the overlaps. The contacts slip at `speed`.
pub async fn find(step: &mut Step<'_>, speed: f64, sweeps: usize, meter: &Meter) -> Shifts {
    let ((ends, before), radius) = (last_touches(step), step.near.stride.radius);
    // Shifts lift the discs, so they are best made at once, while the heap still loses more energy than that.
    let is_cheap = before > 0.02 * SNUG && 5.0 * speed * step.seconds > before * radius;
    if !(is_cheap || is_too_deep_to_rest(step.cluster, before)) {
        return Shifts { drifts: Vec::new(), before, after: before };
    }
    let mut shifts = step.cluster.shape_problem(30.0);
    shifts.rows.reserve(ends.len() + ends.len() / 8);
    for (&index, end) in step.held.iter().zip(ends) {
        let contact = &step.cluster.contacts[index as usize];
        shifts.require(
            index as usize,
            contact.pair(),
            end.line(),
            least_shift(step, contact, end.gap),
        );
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
        let ends;
        (ends, after) = last_touches(step);
        let may_bend = step.cluster.has_groups && after >= enough && share == 1.0;
        let has_bent = may_bend && ask_anew(step, &mut shifts, &ends, enough);
        if !(has_grown || has_bent) && (has_converged || (after < enough && !step.cluster.is_row()))
        {
            break;
        }
    }
    let shifts = step.cluster.movers.iter().zip(drifts).map(|(mover, drift)| mover.drift - drift);
    Shifts { drifts: shifts.collect(), before, after }
}

/// A turn opens a gap by more or less than its lever says, so this asks for what the `ends` still lack. They are
/// in the order of the rows. Returns whether that is more than `enough` radii anywhere.
fn ask_anew(step: &Step, shifts: &mut Problem, ends: &[Touch], enough: f64) -> bool {
    let mut lacks_much = false;
    for (index, end) in ends.iter().enumerate() {
        let row = &shifts.rows[index];
        let contact = &step.cluster.contacts[row.contact as usize];
        let least = shifts.parting_speed(row) + least_shift(step, contact, end.gap);
        lacks_much |= (least - row.least) * step.seconds > enough * contact.size;
        shifts.rows[index].least = least;
    }
    lacks_much
}

/// Asks for the shift that a contact needs beyond those so far.
fn require_shift(step: &Step, problem: &mut Problem, index: usize) {
    let contact = &step.cluster.contacts[index];
    let shifted =
        step.cluster.rate_across(contact, |i| problem.bodies[i].motion).dot(contact.normal);
    let least = least_shift(step, contact, last_gap(step, contact) - shifted * step.seconds);
    problem.require(index, contact.pair(), step.cluster.touch(contact).line(), least);
}

/// How fast the shifts must part a contact that would end the step with some gap.
#[inline(always)]
fn least_shift(step: &Step, contact: &Contact, mut gap: f64) -> f64 {
    // A slow heap has little energy to lift with, so it keeps the overlaps that it may rest with.
    if step.near.stride.slow_steps > 0 {
        gap += 0.8 * resting_overlap(step.cluster) * room(step.cluster, contact);
    }
    -gap / step.seconds
}

/// The contacts with rows as they would end the step, and the deepest overlap among them in radii. Where nothing
/// turns, straight lines tell that well enough.
fn last_touches(step: &Step) -> (Vec<Touch>, f64) {
    let (cluster, mut deepest) = (&*step.cluster, 0.0);
    let moved = |mover: &Mover| Straight::of(mover).after(step.seconds);
    let moves: Vec<Move> =
        cluster.movers.iter().filter(|_| cluster.has_groups).map(moved).collect();
    let touch_of = |&index: &u32| {
        let contact = &cluster.contacts[index as usize];
        let touch = if cluster.has_groups {
            cluster.touch_after(contact, step.seconds, &contact.of_sides(|mover| moves[mover]))
        } else {
            Touch { gap: last_gap(step, contact), ..cluster.touch(contact) }
        };
        if -touch.gap > deepest * contact.size {
            deepest = -touch.gap / contact.size;
        }
        touch
    };
    (step.held.iter().map(touch_of).collect(), deepest)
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
