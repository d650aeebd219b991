//! The pushes and the friction that keep a heap's discs apart to the end of a step.
//!
//! A push never asks two discs to part, so it cannot add kinetic energy.

use glam::Vec3Swizzles;

use super::closing::{bearable, bend, take_in};
use super::shifts::{self, Shifts, driven_overlap};
use super::{Step, standing, stride};
use crate::contact::{Cluster, Contact};
use crate::physics::cutoffs::{
    HAIRLINE, LEAST_PROGRESS, MOST_ROUNDS, MOST_SWEEPS, NEAR, OVERLAP, PACKED, PRECISION, REST,
    SLOW, STIFF_SWEEPS, SWEEPS,
};
use crate::physics::{larger, largest, smaller};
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
    pub shifts: Shifts,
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
    take_in(step, &mut pushes, require_push, step.leeway);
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
    let shifts = shifts::find(step, speed, sweeps, meter).await;
    // A driven thing must stall before it presses in an overlap that no shifts take out.
    if step.may_fail() && shifts.after > driven_overlap(step.cluster) {
        return None;
    }
    let at_first = largest(step.cluster.contacts.iter().map(|contact| -contact.gap / contact.size));
    let overlaps = shifts.are_unfinished(step);
    Some(Support { speed, spread, rest, work, overlaps, at_first, shifts })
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
    let is_row = cluster.is_row();
    let speed = cluster.speed + cluster.pull * step.seconds;
    let momentum = speed * cluster.greatest_mass();
    // Driven things may have no room.
    let may_give_up = step.may_fail() && cluster.is_driven();
    // Only in the last try, and until that starts afresh.
    let mut thrown_at = (!step.may_fail()).then(|| 4.0 * cluster.top_speed());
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
        // Friction that locked in the last step may leave pushes that throw the heap out. The last try starts afresh.
        let is_thrown = |least: f64| {
            step.cluster.top_speed() > least && step.cluster.has_run_away(problem, &unpushed)
        };
        if round + 1 < MOST_ROUNDS && thrown_at.is_some_and(is_thrown) {
            problem.bodies.clone_from(&unpushed);
            problem.rows.iter_mut().for_each(|row| row.impulse = 0.0);
            thrown_at = None;
            continue;
        }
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
        let worst = sinking(step, problem, |c| bearable(c, step.leeway).min(0.1 * most * c.size));
        let sinks = worst > 1.0;
        let has_grown = take_in(step, problem, require_push, step.leeway);
        if may_give_up && (is_squeezed_out(step) || (sinks && round > 2)) {
            return false;
        }
        // Under very unequal masses the sweeps may get nowhere. If they will not give way to factorising, shifts or a
        // shorter step then cost less.
        let is_stuck = worst > LEAST_PROGRESS * last_worst
            && !is_worth_factorising(problem, most_sweeps, is_row);
        let is_in_vain = is_stuck && step.may_fail() && !may_give_up;
        // But in a small jam it may be the bends that no pushes can make, and then sweeps only stir the heap.
        let bends = || problem.pushing_rows().any(|row| row.least > 0.0 && row.impulse > 0.0);
        let sinks_far = || sinking(step, problem, |contact| NEAR * contact.size) > 1.0;
        if is_in_vain && problem.rows.len() < PACKED && sinks_far() && bends() {
            return false;
        }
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

/// Whether the pushes have thrown some disc far faster than anything moved before.
fn is_squeezed_out(step: &Step) -> bool {
    stride::spread(step.cluster) > 4.0 * step.cluster.driven_speed().max(step.cluster.speed)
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
    let bend = if is_bent(step, contact) {
        bend(step, contact) * f64::from(step.may_fail()) / step.seconds
    } else {
        0.0
    };
    bend + smaller(-larger(contact.gap, 0.0) / step.seconds - drift, stopped)
}

/// Whether a contact's bend is for the pushes to make.
#[inline(always)]
fn is_bent(step: &Step, contact: &Contact) -> bool {
    let has_leeway = || contact.seat.is_some() && step.leeway.covers_bends();
    contact.hollow > 0.0 || (step.cluster.has_groups && !has_leeway())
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
        if is_bent(step, contact) {
            let least = least_parting(step, contact) + step.cluster.work_per_impulse(row);
            has_changed |=
                (least - row.least).abs() * step.seconds > 0.5 * bearable(contact, step.leeway);
            row.least = least;
        }
    }
    has_changed
}
