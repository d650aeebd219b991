//! A large lossy island, taken tick by tick. Solving it afresh at each impact would cost too much,
//! so impacts due within the tick happen at its start, pair by pair, and one solve does the rest.

use glam::DVec2;

use super::cluster::{Cluster, Contact};
use super::meter::Meter;
use super::sets::connected_sets;
use super::solver::{Problem, Row};
use super::steady::Plan;
use crate::physics::cutoffs::{
    self, LOSSY_HOP, PILE_CALM, PILE_OVERLAP, PILE_REACH, PILE_REST, PILE_TICK,
};
use crate::physics::impact::Exchange;

/// The least and the most sweeps that pass impacts on in a tick; what is left of them is absorbed.
const BOUNCE_SWEEPS: (f64, f64) = (8.0, 64.0);
/// The share of an overlap that is pushed out in each tick, and the depth, in r, that is left alone.
const RECOVERY: f64 = 0.2;
const IGNORED_OVERLAP: f64 = 1e-5;
/// The solver's tolerance, as a share of the pile's typical speed.
const PRECISION: f64 = 0.08;
/// The sweeps allowed in a time of √(r/g). With many fewer, a deep pile sways and never rests.
const SWEEP_RATE: f64 = 2000.0;
/// From this many discs up, a pile takes the longest ticks.
const FULL_SIZE: f64 = 500.0;
const STRANDS: usize = 8;
/// Past this many contacts, and within this mass ratio, sweeping is cheaper than factorising.
const LARGE: usize = 400;
const LIKE_MASSES: f64 = 20.0;

pub async fn plan(cluster: &mut Cluster, meter: &Meter) -> Plan {
    let first_tick = tick_length(cluster);
    for sweep in 0..bounce_sweeps(cluster) {
        // A sweep carries a blow all the way in its own direction, and one step against it.
        let any_bounced = bounce_pairs(cluster, first_tick, sweep % 2 == 1);
        meter.spend(10 * cluster.contacts.len()).await;
        if !any_bounced {
            break;
        }
    }
    let tick = tick_length(cluster).min(first_tick);
    let gravity = cluster.gravity;

    // Leapfrog: gravity carries each mean velocity from the middle of the last tick to the middle
    // of this one.
    let mut problem = cluster.lasting_problem();
    let mut leaps = Vec::with_capacity(cluster.discs.len());
    for (disc, velocity) in cluster.discs.iter().zip(&mut problem.velocities) {
        let age = disc.last_tick.unwrap_or(0.0);
        *velocity += (gravity - disc.path.acceleration) * (0.5 * age) + gravity * (0.5 * tick);
        leaps.push((*velocity, 0.5 * (age + tick)));
    }
    let fall_speed = (gravity.length() * cluster.smallest_size()).sqrt();
    let speed = typical_speed(cluster);
    // Pushing an overlap out adds energy, which would keep a weightless or calm pile from resting.
    let is_calm = gravity == DVec2::ZERO || speed < PILE_CALM * fall_speed;
    let recovery = if is_calm { 0.0 } else { RECOVERY };
    for index in interleaved(cluster.contacts.len()) {
        let contact = &cluster.contacts[index];
        let excess = (-contact.gap - IGNORED_OVERLAP * contact.size).max(0.0);
        let least = (recovery * excess - contact.gap.max(0.0)) / tick;
        problem.require(index, contact, contact.normal, least);
    }

    let leap = |contact: &Contact| leaps[contact.disc as usize].1;
    problem.warm_start(|index| cluster.contacts[index].force * leap(&cluster.contacts[index]));
    let rest = PILE_REST * fall_speed + 1e-9 * cluster.top_speed();
    let tolerance = (PRECISION * speed).max(0.01 * rest);
    solve(cluster, &mut problem, tick, tolerance, meter).await;

    for row in &problem.rows {
        let contact = &mut cluster.contacts[row.contact as usize];
        (contact.force, contact.lasting) = (row.impulse / leap(contact), true);
    }
    set_paths(cluster, &problem.velocities, tick);
    let trend = |(&mean, &(unpushed, leap)): (&DVec2, &(DVec2, f64))| {
        ((mean - unpushed) / leap + gravity) * tick
    };
    Plan {
        tick,
        trends: problem.velocities.iter().zip(&leaps).map(trend).collect(),
        tolerance: rest,
    }
}

/// Sums over discs that lean on each other, or nearly do.
#[derive(Clone, Copy, Default)]
struct Heap {
    is_pushed: bool,
    power_of_gravity: f64,
    twice_kinetic: f64,
    top_speed_squared: f64,
}

/// Gives each disc a path with its mean velocity. Those that nothing pushes fly on parabolas. In a
/// heap, all go straight and speed up in the same proportion, the one that keeps the heap's energy:
/// so no gap is less in mid-tick than at its ends.
fn set_paths(cluster: &mut Cluster, means: &[DVec2], tick: f64) {
    let gravity = cluster.gravity;
    let pull = gravity.length();
    let near = |contact: &&Contact| contact.force > 0.0 || contact.gap < 1.5 * pull * tick * tick;
    let heap_of = connected_sets(cluster.discs.len(), &mut cluster.contacts.iter().filter(near));
    let mut heaps = vec![Heap::default(); cluster.discs.len()];
    for contact in cluster.contacts.iter().filter(near) {
        // A parabola bulges upwards, so it cannot clip a floor.
        let is_under = contact.second_disc().is_none() && contact.normal.dot(gravity) < 0.0;
        heaps[heap_of[contact.disc as usize]].is_pushed |= contact.force > 0.0 || is_under;
    }
    for ((disc, &mean), &heap) in cluster.discs.iter().zip(means).zip(&heap_of) {
        let heap = &mut heaps[heap];
        heap.power_of_gravity += disc.mass * gravity.dot(mean);
        heap.twice_kinetic += disc.mass * mean.length_squared();
        heap.top_speed_squared = heap.top_speed_squared.max(mean.length_squared());
    }
    for ((disc, &mean), &heap) in cluster.discs.iter_mut().zip(means).zip(&heap_of) {
        let Heap { is_pushed, power_of_gravity, twice_kinetic, top_speed_squared } = heaps[heap];
        let acceleration = if !is_pushed {
            gravity
        } else if twice_kinetic > 0.0 && top_speed_squared > 0.0 {
            let most = (2.0 / tick).min(2.0 * pull / top_speed_squared.sqrt());
            mean * (power_of_gravity / twice_kinetic).max(-most).min(most)
        } else {
            DVec2::ZERO
        };
        cluster.ledger.dissipated +=
            disc.redirect(mean - acceleration * (0.5 * tick), acceleration);
    }
}

/// Neighbouring contacts share a disc, so each would wait for the last. Taking them from distant
/// parts of the pile in turn lets the processor work on several at once.
fn interleaved(count: usize) -> impl Iterator<Item = usize> {
    let part = count.div_ceil(STRANDS);
    (0..part).flat_map(move |offset| (offset..count).step_by(part))
}

/// From 0.1 to 1: a smaller pile affords finer ticks and less overlap.
fn coarseness(cluster: &Cluster) -> f64 {
    (cluster.discs.len() as f64 / FULL_SIZE).clamp(0.1, 1.0)
}

fn tick_length(cluster: &Cluster) -> f64 {
    let rate = |c: &Contact| cluster.relative_velocity(c).length_squared() / (c.size * c.size);
    let fastest = cluster.contacts.iter().map(rate).fold(0.0, f64::max).sqrt();
    let longest = PILE_TICK * (cluster.smallest_size() / cluster.gravity.length()).sqrt();
    let coarseness = coarseness(cluster);
    let crossing = 0.8 * PILE_REACH / fastest;
    cluster.countable((longest * coarseness).min(crossing * coarseness.sqrt()))
}

/// The mean speed across the contacts, each counted by its force, so that a loose disc which
/// drifts in a gap does not hide that the rest have stopped.
fn typical_speed(cluster: &Cluster) -> f64 {
    let (mut weighted, mut total) = (0.0, f64::MIN_POSITIVE);
    for contact in &cluster.contacts {
        weighted += contact.force * cluster.relative_velocity(contact).length();
        total += contact.force;
    }
    weighted / total
}

/// Enough for a blow to die down by itself.
fn bounce_sweeps(cluster: &Cluster) -> usize {
    let restitution = cluster.contacts.iter().map(|c| c.restitution).fold(0.0, f64::max);
    (4.0 / (1.0 - restitution)).clamp(BOUNCE_SWEEPS.0, BOUNCE_SWEEPS.1) as usize
}

/// Applies the two-body law to each pair that would meet, fast, within the tick.
fn bounce_pairs(cluster: &mut Cluster, tick: f64, backwards: bool) -> bool {
    let (gravity, count) = (cluster.gravity.length(), cluster.contacts.len());
    let mut any_bounced = false;
    for step in 0..count {
        let index = if backwards { count - 1 - step } else { step };
        let contact = &cluster.contacts[index];
        let approach = -cluster.parting_speed(contact);
        if approach * tick <= contact.gap.max(LOSSY_HOP * PILE_REACH * contact.size)
            || approach <= cutoffs::hop_speed(gravity, LOSSY_HOP, contact.size)
        {
            continue;
        }
        let (first, second) = (contact.disc as usize, contact.second_disc());
        let second_mass = second.map_or(f64::INFINITY, |disc| cluster.discs[disc].mass);
        let exchange =
            Exchange::new(approach, cluster.discs[first].mass, second_mass, contact.restitution);
        let normal = contact.normal;
        let change =
            |disc| if disc == first { -exchange.first_loses } else { exchange.second_gains };
        let after = |disc: usize| cluster.discs[disc].path.velocity + normal * change(disc);
        let collision = cluster.collision(contact, exchange.impulse, exchange.energy_lost, after);
        cluster.ledger.record(collision);
        for disc in [Some(first), second].into_iter().flatten() {
            cluster.discs[disc].path.velocity += normal * change(disc);
        }
        any_bounced = true;
    }
    any_bounced
}

/// Sweeps for as long as that is cheaper than factorising, and factorises if they fall short.
async fn solve(cluster: &Cluster, problem: &mut Problem, tick: f64, tolerance: f64, meter: &Meter) {
    let overlap = PILE_OVERLAP * coarseness(cluster) * coarseness(cluster);
    let sinks = |problem: &Problem, row: &Row| {
        let contact = &cluster.contacts[row.contact as usize];
        let floor = (-overlap * contact.size).min(contact.gap);
        contact.gap + problem.parting_speed(row) * tick < floor
    };
    let size = cluster.smallest_size();
    // What a large pile of like masses leaves unsolved, the next tick takes up from the warm start.
    let may_wait = problem.rows.len() > LARGE && cluster.mass_ratio() < LIKE_MASSES;
    let most_sweeps = problem.rows.len() * if may_wait { 4 } else { 1 };
    let mut tolerance = tolerance.min(0.6 * overlap * size / tick);
    let mut sweeps = (SWEEP_RATE * tick * (cluster.gravity.length() / size).sqrt()) as usize + 20;
    loop {
        let converged = problem.relax(tolerance, sweeps, meter).await;
        if (converged || may_wait) && !problem.rows.iter().any(|row| sinks(problem, row)) {
            return;
        }
        if converged {
            tolerance *= 0.5;
        }
        sweeps += sweeps / 2;
        if 3 * sweeps > most_sweeps {
            break;
        }
    }
    // Factorising needs the rows in the cluster's order again.
    for row in problem.rows.clone() {
        problem.rows[row.contact as usize] = row;
    }
    // Overlaps in a jam cannot be pushed out, and asking for that exactly has no solution.
    problem.rows.iter_mut().for_each(|row| row.least = row.least.min(0.0));
    problem.finish(0.01 * tolerance, meter).await;
}
