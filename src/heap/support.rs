//! The pushes and the friction that keep a heap's discs apart to the end of a step, and the shifts that
//! take out what overlaps are left.
//!
//! A push never asks two discs to part, so it cannot add kinetic energy. A shift changes no velocity.

use std::mem::take;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::near::{Chord, Straight, seat_closes};
use super::{Step, standing, stride};
use crate::contact::{Cluster, Contact, Mover};
use crate::physics::cutoffs::{
    FEW_ROUNDS, HAIRLINE, JAMMED_STEPS, LEAST_PROGRESS, MOST_ROUNDS, MOST_SWEEPS, NEAR, OVERLAP,
    PACKED, PRECISION, REST, SLOW, SNUG, STIFF_SWEEPS, SWEEPS,
};
use crate::physics::{Separation, Shape, larger, largest, smaller};
use crate::solver::{self, Meter, Problem, Row};

/// What the forces of a step leave its paths to be planned from.
pub struct Support {
    /// The speed across the contacts between movers, each counted by its force.
    pub speed: f64,
    /// The spread of the velocities, without the shifts.
    pub spread: f64,
    /// The speed under which the heap is at rest.
    pub rest: f64,
    /// The work of driven things from the middle of the last step to the middle of this one.
    pub work: f64,
    /// Whether any overlap is left that may yet be taken out.
    pub overlaps: bool,
    /// The deepest as the step begins, in radii.
    pub at_first: f64,
    /// The part of each mover's drift that takes out overlaps, and the deepest overlap without and with those.
    pub shifts: Vec<DVec3>,
    pub deepest: [f64; 2],
}

/// Leaves each mover with its mean velocity and its drift, and each contact with its forces. It is `None` if
/// the step is too long for that.
pub async fn find(step: &mut Step<'_>, meter: &Meter) -> Option<Support> {
    let cluster = &*step.cluster;
    let fall_speed = (cluster.pull * step.near.stride.radius).sqrt();
    let rest = REST * (fall_speed + 0.1 * REST * cluster.top_speed());
    let loads = || cluster.contacts.iter().filter(|contact| contact.is_load()).count();
    let is_new = cluster.movers.iter().all(|mover| mover.last_step().is_none());
    let is_cold = is_new && 4 * loads() < cluster.contacts.len() - cluster.obstacles.len();
    let speed = if is_cold { cluster.speed } else { speed_across_contacts(cluster) };
    let sinking = OVERLAP * cluster.smallest_size / step.seconds;
    // A push travels one layer in a sweep, and more slowly through discs that are far lighter than their load.
    let layers = 6.0 + (cluster.movers.len() as f64).sqrt();
    let stiffness = (greatest_load(cluster) / 30.0).sqrt().max(1.0);
    let share = PRECISION * (layers / 30.0).min(1.0);
    let tolerance = (share * speed).max(0.01 * rest).min(0.5 * sinking) / stiffness;
    let patience = if is_cold { 8.0 } else { 0.5 + f64::from(step.near.stride.slow_steps) / 50.0 };
    let sweeps = (SWEEPS * layers * patience.min(8.0)) as usize;
    let stiff_sweeps = ((sweeps as f64 * stiffness.min(STIFF_SWEEPS)) as usize).min(MOST_SWEEPS);

    let near = || cluster.contacts.iter().filter(|contact| contact.gap < NEAR * contact.size);
    let is_fast = |contact: &&Contact| {
        let velocity =
            contact.across(|mover| step.leaps[mover].before.xy()) + cluster.drive(contact);
        velocity.length() > SLOW * fall_speed
    };
    if is_cold && cluster.is_rough && 4 * near().filter(is_fast).count() < near().count() {
        let tolerance = 1e-3 * rest;
        standing::find(step.cluster, 0.5 * step.seconds, tolerance, 10 * sweeps, meter).await;
    }
    let cluster = &*step.cluster;
    let mut pushes = cluster.lasting_problem();
    // An impulse that acts late moves a disc as little as it would a heavier one.
    for (body, leap) in pushes.bodies.iter_mut().zip(&step.leaps) {
        body.mobility *= leap.left;
    }
    pushes.rows.reserve(cluster.contacts.len() * if cluster.is_rough { 3 } else { 2 });
    take_in(step, &mut pushes, require_push);
    if !solve_pushes(step, &mut pushes, (tolerance, stiff_sweeps), meter).await {
        return None;
    }
    let (cluster, leaps, problem) = (&mut *step.cluster, &step.leaps, &pushes);
    cluster.take_forces(problem, &|contact| leaps[contact.first_mover()].seconds);
    let work =
        cluster.movers.iter().zip(leaps).map(|(m, leap)| m.driven_power * leap.seconds).sum();
    for (mover, leap) in cluster.movers.iter_mut().zip(leaps).filter(|(_, leap)| leap.left < 1.0) {
        let late = (mover.motion - leap.struck) * (1.0 / leap.left - 1.0);
        mover.motion += late;
        mover.drift -= late;
    }
    let (speed, spread) = (speed_across_contacts(cluster), stride::spread(cluster));
    let (shifts, deepest @ [before, after]) = shift_apart(step, speed, sweeps, meter).await;
    // A driven thing must stall before it presses in an overlap that no shifts take out.
    if step.may_fail() && after > driven_overlap(step.cluster) {
        return None;
    }
    // Discs that were given less room than they need keep that overlap.
    let is_jammed = step.near.stride.slow_steps > JAMMED_STEPS && after > 0.5 * before;
    let at_first = largest(step.cluster.contacts.iter().map(|contact| -contact.gap / contact.size));
    let is_deep = before > resting_overlap(step.cluster) || is_too_deep_to_rest(step.cluster);
    let overlaps = is_deep && !is_jammed;
    Some(Support { speed, spread, rest, work, overlaps, at_first, shifts, deepest })
}

/// The greatest push of the last step for the mass that bears it, over the mean push for the mean mass.
fn greatest_load(cluster: &Cluster) -> f64 {
    let (mut most, mut forces, mut masses) = (0.0, f64::MIN_POSITIVE, 0.0);
    for contact in cluster.pushing() {
        let [first, second] = contact.pair().map(|mover| cluster.movers[mover].mass);
        most = larger(contact.force / smaller(first, second), most);
        (forces, masses) = (forces + contact.force, masses + larger(first, second));
    }
    most * masses / forces
}

fn speed_across_contacts(cluster: &Cluster) -> f64 {
    let (mut weighted, mut total) = (0.0, f64::MIN_POSITIVE);
    for contact in cluster.contacts.iter().filter(|contact| contact.is_load()) {
        weighted += contact.force * cluster.relative_velocity(contact).length();
        total += contact.force;
    }
    weighted / total
}

/// Sweeps for as long as that is cheaper than factorising, and factorises if discs would still sink into
/// each other. Returns false if it gives up.
async fn solve_pushes(
    step: &mut Step<'_>,
    problem: &mut Problem,
    (mut tolerance, mut sweeps): (f64, usize),
    meter: &Meter,
) -> bool {
    let (cluster, unpushed) = (&*step.cluster, problem.bodies.clone());
    let leap = |row: &Row| step.leaps[cluster.contacts[row.contact as usize].first_mover()].seconds;
    problem.warm_start(&|row| cluster.last_force(row) * leap(row));
    let is_row = is_row(cluster);
    let speed = cluster.speed + cluster.pull * step.seconds;
    let momentum = speed * cluster.greatest_mass();
    // Driven things may have no room.
    let may_give_up = step.may_fail() && cluster.is_driven();
    let (most_sweeps, mut last_worst) = (MOST_SWEEPS.min(8 * sweeps), f64::INFINITY);
    for round in 0..MOST_ROUNDS {
        let is_direct = is_worth_factorising(problem, sweeps, is_row);
        if is_direct {
            problem.narrow();
            solver::solve(problem, PRECISION * tolerance, meter).await;
        } else {
            if problem.relax_in_lanes(tolerance, sweeps, meter).await {
                tolerance *= 0.5;
            }
            problem.balance(&unpushed);
        }
        step.cluster.take_velocities(problem);
        // Factorising meets every row, unless the heap is so jammed that only huge impulses would, or none.
        let unmet = |contact: &Contact| (HAIRLINE * contact.size).max(tolerance * step.seconds);
        let is_huge = |row: &Row| row.impulse * HAIRLINE > momentum;
        let is_unmet =
            is_direct && (sinking(step, problem, unmet) > 1.0 || problem.rows.iter().any(is_huge));
        let has_bent =
            (step.cluster.has_hollows || step.cluster.has_groups) && bend_anew(step, problem);
        // Where friction does not settle, the bends will not either. A shorter step has less of them.
        let is_hopeless = is_direct && has_bent && solver::friction_residual(problem) > speed;
        if step.may_fail() && (is_unmet || is_hopeless) {
            return false;
        }
        // The last try must stand, so a driven thing may press in only what the heap can shed.
        let most = if step.may_fail() { f64::INFINITY } else { driven_overlap(step.cluster) };
        let worst = sinking(step, problem, |c| bearable(c).min(0.1 * most * c.size));
        let sinks = worst > 1.0;
        let has_grown = take_in(step, problem, require_push);
        if may_give_up && (is_squeezed_out(step) || (sinks && round > 2)) {
            return false;
        }
        // Under very unequal masses the sweeps may get nowhere. If they will not give way to factorising, shifts or a
        // shorter step then cost less.
        let is_stuck = worst > LEAST_PROGRESS * last_worst
            && !is_worth_factorising(problem, most_sweeps, is_row);
        let is_in_vain = is_stuck && step.may_fail() && !may_give_up;
        let needs_sweeps = sinks && sweeps < most_sweeps && !is_in_vain;
        last_worst = worst;
        if !(has_bent || has_grown || (needs_sweeps && !is_direct)) {
            break;
        }
        sweeps += if needs_sweeps { sweeps / 2 } else { 0 };
    }
    true
}

fn is_worth_factorising(problem: &Problem, sweeps: usize, is_row: bool) -> bool {
    let is_cheap = is_row || sweeps > 2 * problem.rows.len().saturating_sub(10);
    is_cheap && problem.rows.len() < PACKED * if is_row { 5 } else { 2 }
}

/// The most that any contact would sink, over how far it may. It is 1 if none sinks too far.
fn sinking(step: &Step, problem: &Problem, most: impl Fn(&Contact) -> f64) -> f64 {
    problem.pushing_rows().fold(1.0, |worst, row| {
        let (way, most) = (
            problem.shortfall(row) * step.seconds,
            most(&step.cluster.contacts[row.contact as usize]),
        );
        if way > worst * most { way / most } else { worst }
    })
}

/// Smooth discs in a row take the most sweeps, and the least factorising.
fn is_row(cluster: &Cluster) -> bool {
    !cluster.is_rough
        && cluster.contacts.len() - cluster.obstacles.len() + 1 == cluster.movers.len()
}

/// In a column the overlaps add up.
fn resting_overlap(cluster: &Cluster) -> f64 {
    let is_column = is_row(cluster) && !cluster.has_hollows;
    1.6 * SNUG / if is_column { cluster.movers.len() as f64 } else { 1.0 }
}

/// The size by which a resting overlap goes. Two discs may sink into a wall from either side, and so into each other.
fn room(cluster: &Cluster, contact: &Contact) -> f64 {
    let is_thin =
        matches!(cluster.shape(contact), Some(Shape::Segment { radius: 0.0, .. } | Shape::Ring(_)));
    contact.size * if is_thin { 0.6 } else { 1.0 }
}

fn is_too_deep_to_rest(cluster: &Cluster) -> bool {
    let resting = resting_overlap(cluster);
    cluster.contacts.iter().any(|contact| -contact.gap > resting * room(cluster, contact))
}

/// What a step may leave where a driven thing might jam it for good. A large heap has room to shed more.
pub fn driven_overlap(cluster: &Cluster) -> f64 {
    let share = (4 * cluster.movers.len()) as f64 / PACKED as f64;
    if cluster.is_driven() { SNUG * share.max(1.0).powi(2) } else { f64::INFINITY }
}

/// Whether the pushes have thrown some disc far faster than anything moved before.
fn is_squeezed_out(step: &Step) -> bool {
    let drives = step
        .cluster
        .obstacles
        .iter()
        .filter(|thing| thing.is_driven())
        .map(|thing| thing.velocity.length() + thing.surface_speed());
    stride::spread(step.cluster) > 4.0 * drives.fold(step.cluster.speed, f64::max)
}

/// How far a contact may sink in one step: the less, the deeper it is. A chain's stretch would add up along it.
fn bearable(contact: &Contact) -> f64 {
    let most = if contact.string.is_some() { 0.0 } else { OVERLAP * contact.size };
    larger(most + 2.0 * smaller(contact.gap, 0.0), SNUG * contact.size)
}

/// By how much a straight path leaves a hollow that it starts along, and the discs of a group leave theirs.
#[inline(always)]
fn bend(step: &Step, contact: &Contact) -> f64 {
    if contact.hollow == 0.0 && !step.cluster.has_groups {
        0.0
    } else {
        bend_of_curve(step, contact)
    }
}

#[inline(never)]
fn bend_of_curve(Step { cluster, seconds, .. }: &Step, contact: &Contact) -> f64 {
    let swing = cluster.swing(contact, |mover| mover.motion.z + mover.drift.z);
    let swung = smaller(0.5 * swing * seconds * seconds, 2.0 * OVERLAP * contact.size);
    if contact.hollow == 0.0 {
        return swung;
    }
    let velocity = chord_across(cluster, contact);
    let across = (velocity.perp_dot(contact.normal) * seconds).abs().min(0.7 * contact.hollow);
    let hollow = contact.hollow;
    across * across / (hollow + (hollow * hollow - across * across).sqrt()) + swung
}

/// How fast a contact's sides go against each other, drifts and all.
#[inline(always)]
fn chord_across(cluster: &Cluster, contact: &Contact) -> DVec2 {
    let rates = |mover: usize| cluster.movers[mover].motion + cluster.movers[mover].drift;
    cluster.rate_across(contact, rates) + cluster.drive(contact)
}

/// The least parting speed that leaves a contact no deeper at the end of the step than it is now, as far as
/// stopping its approach can.
#[inline(always)]
fn least_parting(step: &Step, contact: &Contact) -> f64 {
    let (cluster, leaps) = (&*step.cluster, &step.leaps);
    let drift =
        cluster.rate_across(contact, |mover| cluster.movers[mover].drift).dot(contact.normal);
    let [first, second] = contact.pair();
    let (left, mut stopped) = (larger(leaps[first].left, leaps[second].left), 0.0);
    if left < 1.0 {
        let struck = contact.across(|mover| leaps[mover].struck.xy()) + cluster.drive(contact);
        stopped = struck.dot(contact.normal) * (1.0 - left);
    }
    // In a jam, no pushes may be able to bend the paths. The last try must stand, so it leaves that to the shifts.
    bend(step, contact) * f64::from(step.may_fail()) / step.seconds
        + smaller(-larger(contact.gap, 0.0) / step.seconds - drift, stopped)
}

fn require_push(step: &Step, problem: &mut Problem, index: usize) {
    let (cluster, contact) = (&*step.cluster, &step.cluster.contacts[index]);
    cluster.require_at(problem, index, cluster.touch(contact), least_parting(step, contact));
    if !cluster.is_rough {
        return;
    }
    // A row for a friction that is too slight to resolve would still change the order of the sweeps.
    if contact.surface.grips() {
        cluster.resist(problem, index, cluster.touch(contact), 0.0, None);
    }
    if contact.surface.drags() {
        cluster.resist_rolling(problem, index, || 0.0);
    }
}

/// A hollow's bend depends on the velocities that it helps to find. Returns whether any has changed much.
fn bend_anew(step: &Step, problem: &mut Problem) -> bool {
    let mut has_changed = false;
    for row in problem.rows.iter_mut().filter(|row| !row.is_friction) {
        let contact = &step.cluster.contacts[row.contact as usize];
        if contact.hollow > 0.0 || step.cluster.has_groups {
            let least = least_parting(step, contact) + step.cluster.work_per_impulse(row);
            has_changed |= (least - row.least).abs() * step.seconds > 0.5 * bearable(contact);
            row.least = least;
        }
    }
    has_changed
}

/// A contact's gap at the end of the step.
#[inline(always)]
fn last_gap(step: &Step, contact: &Contact) -> f64 {
    let velocity = chord_across(step.cluster, contact);
    contact.gap + velocity.dot(contact.normal) * step.seconds - bend(step, contact)
}

/// Gives rows to all that nearly touches, or would on the present paths. Returns whether any of those
/// would sink far enough to solve again for.
fn take_in(
    step: &mut Step,
    problem: &mut Problem,
    require: fn(&Step, &mut Problem, usize),
) -> bool {
    let chords = step.chords();
    meet_pairs(step, &chords);
    let mut waiting = take(&mut step.waiting);
    waiting.extend((waiting.len() + step.held.len()) as u32..step.cluster.contacts.len() as u32);
    let mut sinks = step.held.is_empty();
    waiting.retain(|&index| {
        let contact = &step.cluster.contacts[index as usize];
        if !(contact.is_plain() || aim(step, &chords, index as usize)) {
            return true;
        }
        let contact = &step.cluster.contacts[index as usize];
        sinks = sinks || last_gap(step, contact) < -bearable(contact);
        step.held.push(index);
        require(step, problem, index as usize);
        false
    });
    step.waiting = waiting;
    sinks && !step.held.is_empty()
}

/// Makes contacts of the pairs that come near each other on their chords.
fn meet_pairs(Step { cluster, near, seconds, .. }: &mut Step, chords: &[Chord]) {
    let mut apart = take(&mut near.apart);
    apart.retain(|&index| {
        let pair = &near.pairs[index as usize];
        let (a, b) = (&chords[pair.discs[0] as usize], &chords[pair.discs[1] as usize]);
        let Some(time) = a.meets(b, 0.0, *seconds, NEAR * smaller(a.radius, b.radius)) else {
            return true;
        };
        if near.is_screened(cluster, pair.discs[0], [a.at(time), b.at(time)], time) {
            return true;
        }
        let Separation { normal, gap } =
            Separation::of_circles(b.at(time) - a.at(time), a.radius + b.radius);
        let gap = gap + (a.velocity - b.velocity).dot(normal) * time;
        let contact = near.contact(cluster, pair, Separation { normal, gap });
        cluster.contacts.push(contact);
        near.pairs[index as usize].is_screened = false;
        false
    });
    near.apart = apart;
}

/// Whether a contact that is no pair needs rows. One that is met later in the step gets the normal of that moment, so that a
/// disc which only passes by is not turned aside.
fn aim(step: &mut Step, chords: &[Chord], index: usize) -> bool {
    let (cluster, contact) = (&*step.cluster, &step.cluster.contacts[index]);
    let faces = |shape: &Shape| {
        let own = &chords[contact.discs[0] as usize];
        shape.faces(own.start, contact.rounding)
            || shape.faces(own.at(step.seconds) - cluster.drive(contact) * step.seconds, 0.0)
    };
    if contact.hollow > 0.0 || contact.gap < NEAR * contact.size {
        let is_near = smaller(contact.gap, last_gap(step, contact)) < NEAR * contact.size;
        return is_near && (contact.seat.is_some() || cluster.shape(contact).is_none_or(faces));
    }
    if contact.seat.is_some() {
        return aim_seat(step, index);
    }
    let Some((time, normal)) = Chord::meets_contact(chords, cluster, contact, 0.0, step.seconds)
    else {
        return false;
    };
    let gap =
        (chords[contact.discs[0] as usize].velocity - cluster.drive(contact)).dot(normal) * time;
    let contact = &mut step.cluster.contacts[index];
    (contact.normal, contact.gap) = (normal, gap);
    true
}

fn aim_seat(Step { cluster, seconds, .. }: &mut Step, index: usize) -> bool {
    let contact = &cluster.contacts[index];
    let rate = |mover: &Mover| mover.motion + mover.drift;
    let way = contact
        .of_sides(|mover| Straight { start: DVec3::ZERO, rate: rate(&cluster.movers[mover]) });
    let Some((time, normal, arms)) = seat_closes(cluster, contact, [0.0, *seconds], &way) else {
        return false;
    };
    let mut aimed = Contact { normal, arms, ..*contact };
    aimed.gap = -chord_across(cluster, &aimed).dot(normal) * time;
    cluster.contacts[index] = aimed;
    true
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

/// Adds to the drifts the least shifts that take out the overlaps. Returns them, and the deepest overlap without
/// them and with them. The contacts slip at `speed`.
async fn shift_apart(
    step: &mut Step<'_>,
    speed: f64,
    sweeps: usize,
    meter: &Meter,
) -> (Vec<DVec3>, [f64; 2]) {
    let ((gaps, before), radius) = (last_gaps(step), step.near.stride.radius);
    // Shifts lift the discs, so they are best made at once, while the heap still loses more energy than that.
    let is_cheap = before > 0.02 * SNUG && 5.0 * speed * step.seconds > before * radius;
    if !(is_cheap || before > resting_overlap(step.cluster) || is_too_deep_to_rest(step.cluster)) {
        return (Vec::new(), [before; 2]);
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
        if !has_grown && (has_converged || (after < enough && !is_row(step.cluster))) {
            break;
        }
    }
    let shifts = step.cluster.movers.iter().zip(drifts).map(|(mover, drift)| mover.drift - drift);
    (shifts.collect(), [before, after])
}
