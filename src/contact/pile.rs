//! A large lossy island, taken tick by tick. Solving it afresh at each impact would cost too much,
//! so impacts due within the tick happen at its start, pair by pair, and one solve does the rest.

use glam::DVec2;

use super::cluster::{Cluster, Contact};
use super::meter::Meter;
use super::solver::{Problem, Row};
use super::steady::Plan;
use crate::physics::cutoffs::{self, LOSSY_HOP, PILE_OVERLAP, PILE_REACH, PILE_REST, PILE_TICK};
use crate::physics::impact::Exchange;

/// An impact is passed on this many times a tick; what is left of it is absorbed.
const BOUNCE_SWEEPS: usize = 8;
/// The share of an overlap that is pushed out in each tick, and the depth, in r, that is left alone.
const RECOVERY: f64 = 0.1;
const IGNORED_OVERLAP: f64 = 1e-5;
/// The solver's tolerance, as a share of the pile's typical speed.
const PRECISION: f64 = 0.05;
/// The sweeps allowed in a time of √(r/g). With many fewer, a deep pile sways and never rests.
const SWEEP_RATE: f64 = 2000.0;
const STRANDS: usize = 8;
/// Past this many contacts, and within this mass ratio, sweeping is cheaper than factorising.
const LARGE: usize = 400;
const LIKE_MASSES: f64 = 20.0;

pub async fn plan(cluster: &mut Cluster, meter: &Meter) -> Plan {
    let first_tick = tick_length(cluster);
    for _ in 0..BOUNCE_SWEEPS {
        let any_bounced = bounce_pairs(cluster, first_tick);
        meter.spend(10 * cluster.contacts.len()).await;
        if !any_bounced {
            break;
        }
    }
    let tick = tick_length(cluster).min(first_tick);
    let gravity = cluster.gravity;

    // A disc with a support near moves straight through the tick and takes its weight as a kick, for the time
    // that has passed, so that ticks cut short do not multiply it. The others fly on parabolas.
    let fall = 0.5 * gravity.length() * tick * tick;
    let mut supported = vec![false; cluster.discs.len()];
    for contact in cluster.contacts.iter().filter(|c| c.force > 0.0 || c.gap < fall) {
        supported[contact.disc as usize] = true;
        contact.second_disc().inspect(|&disc| supported[disc] = true);
    }
    let ages = cluster.discs.iter().zip(&supported).filter(|(_, supported)| **supported);
    let weighed_for = ages.map(|(disc, _)| disc.age).fold(0.0, f64::max).clamp(0.1 * tick, tick);
    let mut problem = cluster.lasting_problem();
    for (index, disc) in cluster.discs.iter_mut().enumerate() {
        disc.path.acceleration = if supported[index] { DVec2::ZERO } else { gravity };
        problem.velocities[index] +=
            gravity * if supported[index] { weighed_for } else { 0.5 * tick };
    }
    for index in interleaved(cluster.contacts.len()) {
        let contact = &cluster.contacts[index];
        let excess = (-contact.gap - IGNORED_OVERLAP * contact.size).max(0.0);
        let least = (RECOVERY * excess - contact.gap.max(0.0)) / tick;
        problem.require(index, contact, contact.normal, least);
    }

    let size = cluster.smallest_size();
    let rest = PILE_REST * (gravity.length() * size).sqrt() + 1e-9 * cluster.top_speed();
    let tolerance = (PRECISION * typical_speed(cluster)).max(0.01 * rest);
    solve(cluster, &mut problem, tick, weighed_for, tolerance, meter).await;

    for row in &problem.rows {
        let contact = &mut cluster.contacts[row.contact as usize];
        (contact.force, contact.lasting) = (row.impulse / weighed_for, true);
    }
    let mut trends = Vec::with_capacity(cluster.discs.len());
    for (disc, &mean) in cluster.discs.iter_mut().zip(&problem.velocities) {
        let start = mean - disc.path.acceleration * (0.5 * tick);
        let kick = start - disc.path.velocity;
        cluster.ledger.dissipated -= disc.mass * kick.dot(disc.path.velocity + kick * 0.5);
        trends.push(kick * (tick / weighed_for) + disc.path.acceleration * tick);
        disc.path.velocity = start;
    }
    Plan { tick, trends, tolerance: rest }
}

/// Neighbouring contacts share a disc, so each would wait for the last. Taking them from distant
/// parts of the pile in turn lets the processor work on several at once.
fn interleaved(count: usize) -> impl Iterator<Item = usize> {
    let part = count.div_ceil(STRANDS);
    (0..part).flat_map(move |offset| (offset..count).step_by(part))
}

fn tick_length(cluster: &Cluster) -> f64 {
    let rate = |c: &Contact| cluster.relative_velocity(c).length_squared() / (c.size * c.size);
    let fastest = cluster.contacts.iter().map(rate).fold(0.0, f64::max).sqrt();
    let falling = PILE_TICK * (cluster.smallest_size() / cluster.gravity.length()).sqrt();
    cluster.countable(falling.min(0.8 * PILE_REACH / fastest))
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

/// Applies the two-body law to each pair that would meet, fast, within the tick.
fn bounce_pairs(cluster: &mut Cluster, tick: f64) -> bool {
    let gravity = cluster.gravity.length();
    let mut any_bounced = false;
    for index in 0..cluster.contacts.len() {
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
async fn solve(
    cluster: &Cluster,
    problem: &mut Problem,
    tick: f64,
    weighed_for: f64,
    tolerance: f64,
    meter: &Meter,
) {
    let sinks = |problem: &Problem, row: &Row| {
        let contact = &cluster.contacts[row.contact as usize];
        let floor = (-PILE_OVERLAP * contact.size).min(contact.gap);
        contact.gap + problem.parting_speed(row) * tick < floor
    };
    problem.warm_start(|index| cluster.contacts[index].force * weighed_for);
    let size = cluster.smallest_size();
    // What a large pile of like masses leaves unsolved, the next tick takes up from the warm start.
    let may_wait = problem.rows.len() > LARGE && cluster.mass_ratio() < LIKE_MASSES;
    let most_sweeps = problem.rows.len() * if may_wait { 4 } else { 1 };
    let mut tolerance = tolerance.min(0.3 * PILE_OVERLAP * size / tick);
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
    // Overlaps in a jam cannot be pushed out, and asking for that exactly has no solution.
    for row in problem.rows.clone() {
        let in_order = &mut problem.rows[row.contact as usize];
        *in_order = row;
        in_order.least = row.least.min(0.0);
    }
    problem.finish(0.01 * tolerance, meter).await;
}
