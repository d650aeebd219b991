//! The shifts that take out what overlaps a step's pushes leave. A shift changes no velocity.

use glam::{DVec3, Vec3Swizzles};

use super::Step;
use super::closing::{last_gap, take_in};
use super::leeway::Leeway;
use super::poses::Poses;
use crate::contact::{Cluster, Contact, Touch};
use crate::physics::cutoffs::{
    CORNER_CUT, FEW_ROUNDS, JAMMED_STEPS, OVERLAP, PACKED, SHORT_WAY, SNUG,
};
use crate::physics::{Shape, larger, largest, smaller};
use crate::solver::{Meter, Problem};

/// The share of a resting overlap that a slow heap keeps.
const KEPT: f64 = 0.8;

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
    let (ends, radius) = (Ends::of(step), step.near.stride.radius);
    let before = ends.deepest;
    // Shifts lift the discs, so they are best made at once, while the heap still loses more energy than that.
    let is_cheap = before > 0.02 * SNUG && 5.0 * speed * step.seconds > before * radius;
    if !(is_cheap || is_too_deep_to_rest(step.cluster, before)) {
        return Shifts { drifts: Vec::new(), before, after: before };
    }
    let mut shifts = step.cluster.shape_problem(30.0);
    shifts.rows.reserve(step.held.len() + step.held.len() / 8);
    for (&index, &gap) in step.held.iter().zip(&ends.gaps) {
        let contact = &step.cluster.contacts[index as usize];
        let (line, least) =
            (ends.touch(step.cluster, contact).line(), least_shift(step, contact, gap));
        shifts.require(index as usize, contact.pair(), line, least);
    }
    let tolerance = (0.001 * before).min(0.1 * OVERLAP) * step.cluster.smallest_size / step.seconds;
    let drifts: Vec<DVec3> = step.cluster.movers.iter().map(|mover| mover.drift).collect();
    // In a jam no shifts will do, and the sweeps may end anywhere.
    let most = largest(drifts.iter().map(|drift| drift.xy().length_squared())).sqrt()
        + step.leeway.longest_shift() * radius / step.seconds;
    // What a slow heap leaves for later would come back as energy, with no more losses to hide it. But in a
    // large one that takes too many sweeps, so the next steps go on with it. Shifts that stop too soon only stir it.
    let (is_slow, is_large) =
        (step.near.stride.slow_steps > 0, step.cluster.movers.len() > 4 * PACKED);
    let share_left = if is_slow { 0.04 } else { 0.2 };
    let enough =
        if is_slow && is_large { larger(0.3 * before, 2.0 * SNUG) } else { share_left * before };
    let driven = driven_overlap(step.cluster);
    let enough = enough.clamp(0.1 * SNUG, 0.5 * OVERLAP.min(driven));
    let enough = enough.max(step.leeway.slight_overlap().min(0.5 * driven));
    // Rods are asked anew until they have enough, which they never would if that were less than they keep.
    let keeps = is_slow && step.cluster.has_groups;
    let kept = if keeps { KEPT * resting_overlap(step.cluster) } else { 0.0 };
    let mut after = before;
    for round in 1..=2 * FEW_ROUNDS {
        // Fast rods leave more to shift, and one longer round costs less than two.
        let sweeps = round * sweeps / 2 + if step.leeway.covers_bends() { sweeps / 4 } else { 0 };
        let has_converged = shifts.relax_in_lanes(tolerance, sweeps, meter).await;
        let moves = step.cluster.movers.iter().zip(&shifts.bodies);
        let speeds =
            moves.map(|(m, body)| body.motion.xy().length() + body.motion.z.abs() * m.radius);
        let share = most / largest(speeds).max(most);
        let movers = step.cluster.movers.iter_mut().zip(&drifts);
        for ((mover, drift), body) in movers.zip(&shifts.bodies) {
            mover.drift = *drift + mover.allowed(body.motion * share);
        }
        // Slight shifts bring nothing new together.
        let has_grown =
            before > 0.5 * OVERLAP && take_in(step, &mut shifts, require_shift, Leeway::NONE);
        let ends = Ends::of(step);
        after = ends.deepest;
        let may_bend = step.cluster.has_groups && after >= enough + kept && share == 1.0;
        let has_bent = may_bend && ask_anew(step, &mut shifts, &ends.gaps, enough);
        if !(has_grown || has_bent)
            && (has_converged || (after < enough + kept && !step.cluster.is_row()))
        {
            break;
        }
    }
    let shifts = step.cluster.movers.iter().zip(drifts).map(|(mover, drift)| mover.drift - drift);
    Shifts { drifts: shifts.collect(), before, after }
}

/// A turn opens a gap by more or less than its lever says, so this asks for what the `ends` still lack. They are
/// in the order of the rows. Returns whether that is more than `enough` radii anywhere.
fn ask_anew(step: &Step, shifts: &mut Problem, ends: &[f64], enough: f64) -> bool {
    let mut lacks_much = false;
    for (index, &gap) in ends.iter().enumerate() {
        let row = &shifts.rows[index];
        let contact = &step.cluster.contacts[row.contact as usize];
        let least = shifts.parting_speed(row) + least_shift(step, contact, gap);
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
        gap += KEPT * resting_overlap(step.cluster) * room(step.cluster, contact);
    }
    -gap / step.seconds
}

/// How the contacts with rows would end the step. Where nothing turns, straight lines tell that well enough.
struct Ends {
    gaps: Vec<f64>,
    /// In radii.
    deepest: f64,
    poses: Option<Poses>,
}

impl Ends {
    fn of(step: &Step) -> Self {
        let (cluster, mut deepest) = (&*step.cluster, 0.0);
        let poses_after = |share: f64| Poses::straight(cluster, share * step.seconds);
        let poses = cluster.has_groups.then(|| (poses_after(0.5), poses_after(1.0)));
        let gap_of = |&index: &u32| {
            let contact = &cluster.contacts[index as usize];
            let gap = match &poses {
                Some(poses) => gap_to_mend(cluster, contact, poses),
                None => last_gap(step, contact),
            };
            if -gap > deepest * contact.size {
                deepest = -gap / contact.size;
            }
            gap
        };
        Self { gaps: step.held.iter().map(gap_of).collect(), deepest, poses: poses.map(|p| p.1) }
    }

    #[inline(always)]
    fn touch(&self, cluster: &Cluster, contact: &Contact) -> Touch {
        let has_moved = |poses: &&Poses| poses.travel(contact) > SHORT_WAY * contact.size;
        match self.poses.as_ref().filter(|poses| contact.obstacle.is_some() || has_moved(poses)) {
            Some(poses) => poses.touch(cluster, contact),
            None => cluster.touch(contact),
        }
    }
}

/// A contact's gap at the end of the step, or less if it dips in on the way. What rolls round a tip cuts the corner,
/// and by then a shift has gone only a share of its way.
#[inline(always)]
fn gap_to_mend(cluster: &Cluster, contact: &Contact, (middle, last): &(Poses, Poses)) -> f64 {
    let gap = last.gap(cluster, contact);
    if last.travel(contact) < SHORT_WAY * contact.size {
        return gap;
    }
    let cut = middle.gap(cluster, contact) + CORNER_CUT * contact.size;
    if cut < 0.0 { smaller(2.0 * cut, gap) } else { gap }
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
