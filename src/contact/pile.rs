//! A large lossy island, taken tick by tick. Solving it afresh at each impact would cost too much,
//! so impacts due within the tick happen at its start, pair by pair, and one solve does the rest.

use glam::{DVec2, DVec3};

use super::cluster::{Cluster, Contact};
use super::grade::Grade;
use super::sets::connected_sets;
use super::steady::Plan;
use crate::physics::cutoffs::pile::{
    self, BENDING_ROUNDS, CALM, FEWEST_SWEEPS, FINISH, IGNORED_OVERLAP, LEANING_GAP, LEAST_CLOSING,
    MANY_CONTACTS, OVERLAP, RECOVERY, UNFORESEEN_BEND, large,
};
use crate::physics::cutoffs::{self, LOSSY_HOP};
use crate::solver::{self, Body, Meter, Problem, Row};

/// A disc's way from the middle of its last tick to the middle of this one.
struct Leap {
    /// Its velocity and spin at the end, if nothing pushes it.
    unpushed: DVec3,
    seconds: f64,
}

pub async fn plan(cluster: &mut Cluster, meter: &Meter) -> Plan {
    let grade = Grade::of(cluster);
    let first_tick = grade.tick(cluster);
    let restitutions = cluster.contacts.iter().map(|contact| contact.surface.restitution);
    for sweep in 0..pile::bounce_sweeps(restitutions.fold(0.0, f64::max)) {
        // A sweep carries a blow all the way in its own direction, and one step against it.
        let any_bounced = bounce_pairs(cluster, first_tick, sweep % 2 == 1);
        meter.spend(10 * cluster.contacts.len()).await;
        if !any_bounced {
            break;
        }
    }
    let tick = grade.tick(cluster).min(first_tick);

    // The solver works on each disc's mean velocity over the tick. That leaps from the middle of the
    // last tick to the middle of this one, first as if the disc touched nothing.
    let mut problem = cluster.lasting_problem();
    let mut bends: Vec<f64> =
        cluster.contacts.iter().map(|c| bend(cluster, &problem, c, tick)).collect();
    let mut leaps = Vec::with_capacity(cluster.movers.len());
    for (mover, body) in cluster.movers.iter().zip(&mut problem.bodies) {
        let (age, free) = (mover.last_tick.unwrap_or(0.0), mover.free_acceleration);
        body.velocity += (free - mover.path.acceleration) * (0.5 * age) + free * (0.5 * tick);
        body.spin -= mover.spin_acceleration * (0.5 * age);
        leaps.push(Leap { unpushed: body.velocity.extend(body.spin), seconds: 0.5 * (age + tick) });
    }
    let fall_speed = (cluster.pull * cluster.smallest_size()).sqrt();
    let speed = typical_speed(cluster);
    // Pushing an overlap out adds energy, which would keep a weightless or calm pile from resting.
    let is_calm = cluster.pull == 0.0 || speed < CALM * fall_speed;
    let may_mend =
        grade.is_large && cluster.pull > 0.0 && cluster.outlook.slow_ticks < large::JAMMED_TICKS;
    let (recovery, ignored) = match (is_calm, may_mend) {
        (false, false) => (RECOVERY, IGNORED_OVERLAP),
        (false, true) => (large::RECOVERY, large::IGNORED_OVERLAP),
        (true, true) => (RECOVERY, large::IGNORED_OVERLAP),
        (true, false) => (0.0, 0.0),
    };
    for index in interleaved(cluster.contacts.len()) {
        let contact = &cluster.contacts[index];
        let excess = (-contact.gap - ignored * contact.size).max(0.0);
        let least = (recovery * excess - contact.gap.max(0.0)) / tick;
        cluster.require(&mut problem, index, least + bends[index]);
        if cluster.is_rough {
            cluster.resist(&mut problem, index, cluster.touch(contact), 0.0, None);
        }
    }

    let leap = |contact: &Contact| leaps[contact.mover as usize].seconds;
    let unpushed = problem.bodies.clone();
    problem
        .warm_start(&|row| cluster.last_force(row) * leap(&cluster.contacts[row.contact as usize]));
    let rest = pile::rest_speed(fall_speed, cluster.top_speed());
    let tolerance = pile::tolerance(speed, rest, grade.overlap, cluster.smallest_size(), tick);
    let mut bends_further = true;
    for _ in 0..BENDING_ROUNDS {
        solve(cluster, &mut problem, &bends, (tick, tolerance, grade), meter).await;
        bends_further = raise_bends(cluster, &mut problem, &mut bends, tick);
        if !bends_further {
            break;
        }
    }

    // Friction is given up first, and then all that asks a contact to part.
    for may_part in [true, false].into_iter().skip(usize::from(!cluster.is_rough)) {
        if cluster.has_run_away(&problem, &unpushed) {
            problem.start_again_smooth(unpushed.clone());
            if !may_part {
                bends.fill(0.0);
                forgo_parting(cluster, &mut problem, &bends);
            }
            solve(cluster, &mut problem, &bends, (tick, tolerance, grade), meter).await;
        }
    }

    cluster.take_forces(&problem, &leap);
    cluster.contacts.iter_mut().for_each(|contact| contact.lasting = true);
    set_paths(cluster, &problem.bodies, tick);
    cluster.outlook = grade.outlook(cluster, tick, speed < large::SLOW * fall_speed);
    let is_deep = |contact: &Contact| contact.gap < -OVERLAP * contact.size;
    let must_go_on = may_mend && cluster.contacts.iter().any(is_deep);
    let trend = |mover: usize| {
        let (Body { velocity, spin, .. }, leap) = (problem.bodies[mover], &leaps[mover]);
        let pushed = (velocity.extend(spin) - leap.unpushed) / leap.seconds;
        (pushed + cluster.movers[mover].free_acceleration.extend(0.0)) * tick
    };
    Plan {
        // A pinched disc can shoot along a curve faster than the rounds can follow.
        tick: if bends_further { tick.min(grade.tick(cluster)) } else { tick },
        trends: (0..cluster.movers.len()).map(trend).collect(),
        tolerance: if must_go_on { 0.0 } else { rest },
        is_sure: false,
    }
}

/// A straight path leaves a hollow, and a group's disc leaves a straight path. At a problem's
/// velocities, the contact must part at this speed to make up for both by the tick's end.
#[inline(always)]
fn bend(cluster: &Cluster, problem: &Problem, contact: &Contact, tick: f64) -> f64 {
    if contact.hollow == 0.0 && !cluster.has_groups {
        return 0.0;
    }
    let relative = cluster.solved_velocity(problem, contact) + cluster.drive(contact);
    let swing = cluster.swing(contact, &|mover| problem.bodies[mover].spin);
    0.5 * tick * (cutoffs::whirl(relative, contact.normal, contact.hollow) + swing)
}

/// Asks for more where the solver has sped a disc up along a curve. Returns whether it did anywhere.
fn raise_bends(cluster: &Cluster, problem: &mut Problem, bends: &mut [f64], tick: f64) -> bool {
    let mut any_raised = false;
    for index in 0..problem.rows.len() {
        let Row { contact, is_friction, .. } = problem.rows[index];
        let (contact, old) = (&cluster.contacts[contact as usize], &mut bends[contact as usize]);
        let new = bend(cluster, problem, contact, tick);
        if !is_friction && (new - *old) * tick > UNFORESEEN_BEND * contact.size {
            problem.rows[index].least += new - *old;
            (*old, any_raised) = (new, true);
        }
    }
    any_raised
}

/// Sums over a block: discs that lean on each other, or nearly do.
#[derive(Clone, Copy, Default)]
struct Block {
    is_pushed: bool,
    /// The rate at which the free accelerations do work.
    free_power: f64,
    twice_kinetic: f64,
    top_speed_squared: f64,
}

/// Gives each disc a path with its mean velocity. Those that nothing pushes fly on parabolas. In a
/// block, all go straight and speed up in the same proportion, the one that keeps the block's energy:
/// so no gap is less in mid-tick than at its ends.
fn set_paths(cluster: &mut Cluster, means: &[Body], tick: f64) {
    let (pull, turns) = (cluster.pull, cluster.turns());
    let near =
        |contact: &&Contact| contact.force > 0.0 || contact.gap < LEANING_GAP * pull * tick * tick;
    let block_of = connected_sets(cluster.movers.len(), &mut cluster.contacts.iter().filter(near));
    let mut blocks = vec![Block::default(); cluster.movers.len()];
    for contact in cluster.contacts.iter().filter(near) {
        // A parabola bulges upwards, so it cannot clip a floor.
        let free = cluster.movers[contact.mover as usize].free_acceleration;
        let is_under = contact.second_mover().is_none() && contact.normal.dot(free) < 0.0;
        blocks[block_of[contact.mover as usize]].is_pushed |= contact.force > 0.0 || is_under;
    }
    for ((mover, &Body { velocity: mean, spin, .. }), &block) in
        cluster.movers.iter().zip(means).zip(&block_of)
    {
        let block = &mut blocks[block];
        block.free_power += mover.mass * mover.free_acceleration.dot(mean);
        block.twice_kinetic += mover.mass * mean.length_squared();
        if turns {
            block.twice_kinetic += mover.inertia * spin * spin;
        }
        block.top_speed_squared = block.top_speed_squared.max(mean.length_squared());
    }
    for ((mover, &Body { velocity: mean, spin, .. }), &block) in
        cluster.movers.iter_mut().zip(means).zip(&block_of)
    {
        let Block { is_pushed, free_power, twice_kinetic, top_speed_squared } = blocks[block];
        let (mut acceleration, mut spin_acceleration) = (DVec2::ZERO, 0.0);
        if !is_pushed {
            acceleration = mover.free_acceleration;
        } else if twice_kinetic > 0.0 && top_speed_squared > 0.0 {
            let most = (2.0 / tick).min(2.0 * pull / top_speed_squared.sqrt());
            let rate = (free_power / twice_kinetic).max(-most).min(most);
            (acceleration, spin_acceleration) =
                (mean * rate, if turns { spin * rate } else { 0.0 });
        }
        cluster.ledger.dissipated += mover
            .redirect(mean - acceleration * (0.5 * tick), acceleration)
            + mover.respin(spin - spin_acceleration * (0.5 * tick), spin_acceleration);
    }
}

/// Neighbouring contacts share a disc, so each would wait for the last. Taking them from distant
/// parts of the pile in turn lets the processor work on several at once.
fn interleaved(count: usize) -> impl Iterator<Item = usize> {
    const STRANDS: usize = 32;
    let part = count.div_ceil(STRANDS);
    (0..part).flat_map(move |offset| (offset..count).step_by(part))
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
fn bounce_pairs(cluster: &mut Cluster, tick: f64, backwards: bool) -> bool {
    let count = cluster.contacts.len();
    let mut any_bounced = false;
    for step in 0..count {
        let index = if backwards { count - 1 - step } else { step };
        let contact = &cluster.contacts[index];
        let approach = -cluster.parting_speed(contact);
        if approach * tick <= contact.gap.max(LEAST_CLOSING * contact.size)
            || approach <= cutoffs::hop_speed(cluster.pull, LOSSY_HOP, contact.size)
        {
            continue;
        }
        cluster.strike(index, approach);
        any_bounced = true;
    }
    any_bounced
}

/// Sweeps for as long as that is cheaper than factorising, and factorises if they fall short.
async fn solve(
    cluster: &Cluster,
    problem: &mut Problem,
    bends: &[f64],
    (tick, mut tolerance, grade): (f64, f64, Grade),
    meter: &Meter,
) {
    let sinks = |problem: &Problem, row: &Row| {
        let contact = &cluster.contacts[row.contact as usize];
        // Input may stretch a string no further in a large world.
        let overlap = if contact.hollow > 0.0 { grade.overlap.min(OVERLAP) } else { grade.overlap };
        let floor = (-overlap * contact.size).min(contact.gap);
        contact.gap + cluster.solved_speed(problem, row) * tick < floor
    };
    // What a large pile of like masses leaves unsolved, the next tick takes up from the warm start.
    let may_wait = problem.rows.len() > MANY_CONTACTS && grade.has_like_masses;
    let most_sweeps = problem.rows.len() * if may_wait { 4 } else { 1 };
    let mut sweeps = (grade.sweep_rate * tick) as usize + FEWEST_SWEEPS;
    for tries in 0.. {
        let is_stubborn = grade.is_large && tries >= large::HOPEFUL_TRIES;
        if is_stubborn {
            forgo_parting(cluster, problem, bends);
        }
        let converged = if may_wait && !cluster.is_squeezed {
            problem.relax_in_lanes(tolerance, sweeps, is_stubborn, meter).await
        } else {
            problem.relax(tolerance, sweeps, meter).await
        };
        if (converged || may_wait) && !problem.pushing_rows().any(|row| sinks(problem, row)) {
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
    let mut by_contact = vec![[None; 2]; cluster.contacts.len()];
    for row in problem.rows.drain(..) {
        by_contact[row.contact as usize][usize::from(row.is_friction)] = Some(row);
    }
    problem.rows.extend(by_contact.as_flattened().iter().flatten());
    forgo_parting(cluster, problem, bends);
    solver::finish(problem, FINISH * tolerance, meter).await;
}

/// Overlaps in a jam cannot be pushed out, and asking for that exactly has no solution. A disc must
/// still keep up with a driven thing, and with the bend of a hollow that it slides in.
fn forgo_parting(cluster: &Cluster, problem: &mut Problem, bends: &[f64]) {
    for row in problem.rows.iter_mut().filter(|row| !row.is_friction) {
        row.least =
            row.least.min(cluster.work_per_impulse(row) + 2.0 * bends[row.contact as usize]);
    }
}
