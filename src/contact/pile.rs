//! A large lossy island, taken tick by tick. Solving it afresh at each impact would cost too much,
//! so impacts due within the tick happen at its start, pair by pair, and one solve does the rest.

use glam::{DVec2, DVec3};

use super::cluster::{Cluster, Contact, Mover, Other};
use super::grade::{Grade, Speeds};
use super::sets::connected_sets;
use super::steady::Plan;
use super::{bed, reach, rebounds};
use crate::physics::branchless::{larger, largest, smaller};
use crate::physics::cutoffs;
use crate::physics::cutoffs::pile::{
    self, BENDING_ROUNDS, CALM, FEWEST_SWEEPS, FINISH, IGNORED_OVERLAP, LEANING_GAP, OVERLAP,
    RECOVERY, UNFORESEEN_BEND, large,
};
use crate::solver::{self, Body, Meter, Problem, Row};

/// A disc's way from the middle of its last tick to the middle of this one.
struct Leap {
    /// Its velocity and spin at the end, if nothing pushes it.
    unpushed: DVec3,
    seconds: f64,
}

pub async fn plan(cluster: &mut Cluster, meter: &Meter) -> Plan {
    let grade = Grade::of(cluster);
    let first_tick = grade.tick(cluster, Speeds::of(cluster).fastest_rate);
    rebounds::run(cluster, first_tick, meter).await;
    let Speeds { fastest_rate, typical: speed } = Speeds::of(cluster);
    let tick = grade.tick(cluster, fastest_rate).min(first_tick);

    // The solver works on each disc's mean velocity over the tick. That leaps from the middle of the
    // last tick to the middle of this one, first as if the disc touched nothing.
    let mut problem = cluster.lasting_problem();
    let is_bent = cluster.has_hollows || cluster.has_groups;
    let mut bends = vec![0.0; cluster.contacts.len()];
    for (contact, speed) in cluster.contacts.iter().zip(&mut bends).take_while(|_| is_bent) {
        *speed = bend(cluster, &problem, contact, tick);
    }
    let mut leaps = Vec::with_capacity(cluster.movers.len());
    let fall_speed = (cluster.pull * cluster.smallest_size).sqrt();
    // Settled discs are in balance over any leap, but only if all of them take the same.
    let settled_age = largest(cluster.movers.iter().filter_map(Mover::last_tick));
    for (mover, body) in cluster.movers.iter().zip(&mut problem.bodies) {
        let is_settled = cluster.has_woken_bed && bed::is_settled(mover, fall_speed);
        let age = if is_settled { settled_age } else { mover.last_tick().unwrap_or(0.0) };
        let free = mover.free_acceleration;
        body.velocity += (free - mover.path.acceleration) * (0.5 * age) + free * (0.5 * tick);
        body.spin -= mover.spin_acceleration * (0.5 * age);
        leaps.push(Leap { unpushed: body.velocity.extend(body.spin), seconds: 0.5 * (age + tick) });
    }
    let is_calm = cluster.pull == 0.0 || speed < CALM * fall_speed;
    let may_mend = grade.is_large && cluster.pull > 0.0 && cluster.slow_ticks < large::JAMMED_TICKS;
    require_all(cluster, &mut problem, &bends, tick, grade, recovery(is_calm, may_mend));

    let leap = |contact: &Contact| leaps[contact.mover as usize].seconds;
    let unpushed = problem.bodies.clone();
    problem
        .warm_start(&|row| cluster.last_force(row) * leap(&cluster.contacts[row.contact as usize]));
    let rest = pile::rest_speed(fall_speed, cluster.top_speed());
    let tolerance = pile::tolerance(speed, rest, grade.overlap, cluster.smallest_size, tick);
    let mut bends_further = true;
    for _ in 0..BENDING_ROUNDS {
        solve(cluster, &mut problem, &bends, (tick, tolerance, grade), meter).await;
        bends_further = is_bent && raise_bends(cluster, &mut problem, &mut bends, tick);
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
    if cluster.pull == 0.0 {
        supply_at_once(cluster, &leaps);
    }
    // An edit of an obstacle looks only so far for what holds it.
    let is_held =
        |contact: &Contact| matches!(contact.other, Other::Mover(_)) || contact.gap < contact.size;
    cluster.contacts.iter_mut().for_each(|contact| contact.lasting = is_held(contact));
    let bed = if grade.is_large {
        bed::settle(cluster, &mut problem.bodies, fall_speed)
    } else {
        Vec::new()
    };
    set_paths(cluster, &problem.bodies, tick);
    let is_slow = grade.is_large && speed < large::SLOW * fall_speed;
    cluster.slow_ticks = if is_slow { cluster.slow_ticks + 1.0 } else { 0.0 };
    if !bed.is_empty() {
        cluster.slow_ticks *= pile::bed::SLOW_TICKS_KEPT;
    }
    if grade.is_large {
        reach::look_out(cluster, tick);
    }
    let must_go_on = may_mend && cluster.contacts.iter().any(|c| c.is_deeper_than(OVERLAP));
    let trend = |mover: usize| {
        let (Body { velocity, spin, .. }, leap) = (problem.bodies[mover], &leaps[mover]);
        let pushed = (velocity.extend(spin) - leap.unpushed) / leap.seconds;
        (pushed + cluster.movers[mover].free_acceleration.extend(0.0)) * tick
    };
    Plan {
        // A pinched disc can shoot along a curve faster than the rounds can follow.
        tick: if bends_further {
            tick.min(grade.tick(cluster, Speeds::of(cluster).fastest_rate))
        } else {
            tick
        },
        trends: (0..cluster.movers.len()).map(trend).collect(),
        tolerance: if must_go_on { 0.0 } else { rest },
        is_sure: false,
        bed,
    }
}

/// A weightless pile gains all of a tick's speed at its start, so the work of driven things is due then too.
fn supply_at_once(cluster: &mut Cluster, leaps: &[Leap]) {
    for (mover, leap) in cluster.movers.iter_mut().zip(leaps) {
        let work = std::mem::take(&mut mover.driven_power) * leap.seconds;
        cluster.ledger.supplied += work;
        cluster.ledger.dissipated += work;
    }
}

/// The share of an overlap that a tick pushes out, and the depth in radii that it leaves. That adds
/// energy, which would keep a weightless or calm pile from resting.
fn recovery(is_calm: bool, may_mend: bool) -> (f64, f64) {
    match (is_calm, may_mend) {
        (_, true) => (large::RECOVERY, large::IGNORED_OVERLAP),
        (false, false) => (RECOVERY, IGNORED_OVERLAP),
        (true, false) => (0.0, 0.0),
    }
}

/// Asks that no gap close within the tick, and that no rough contact slip.
fn require_all(
    cluster: &Cluster,
    problem: &mut Problem,
    bends: &[f64],
    tick: f64,
    grade: Grade,
    (recovery, ignored): (f64, f64),
) {
    problem.rows.reserve(cluster.most_rows());
    let require = |index: usize| {
        let contact = &cluster.contacts[index];
        let excess = larger(-contact.gap - ignored * contact.size, 0.0);
        let least = (recovery * excess - larger(contact.gap, 0.0)) / tick;
        cluster.require(problem, index, least + bends[index]);
        if cluster.is_rough {
            cluster.resist(problem, index, cluster.touch(contact), 0.0, None);
        }
    };
    // The lanes find an order of their own.
    if grade.is_in_lanes {
        (0..cluster.contacts.len()).for_each(require);
    } else {
        solver::interleaved(cluster.contacts.len()).for_each(require);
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
    /// The rate at which the free accelerations and driven things do work.
    power: f64,
    twice_kinetic: f64,
    top_speed_squared: f64,
}

/// Gives each disc a path with its mean velocity. Those that nothing pushes fly on parabolas. In a
/// block, all go straight and speed up in the same proportion, the one that keeps the block's energy:
/// so no gap is less in mid-tick than at its ends.
fn set_paths(cluster: &mut Cluster, means: &[Body], tick: f64) {
    let (pull, turns) = (cluster.pull, cluster.turns());
    let near = |contact: &&Contact| {
        (contact.force > 0.0) | (contact.gap < LEANING_GAP * pull * tick * tick)
    };
    let mut blocks = vec![Block::default(); cluster.movers.len()];
    let note_push = |contact: &&Contact| {
        // A parabola bulges upwards, so it cannot clip a floor.
        let free = || cluster.movers[contact.mover as usize].free_acceleration;
        let is_under = contact.second_mover().is_none() && contact.normal.dot(free()) < 0.0;
        blocks[contact.mover as usize].is_pushed |= (contact.force > 0.0) | is_under;
    };
    let leaning = cluster.contacts.iter().filter(near).inspect(note_push);
    let block_of = connected_sets(cluster.movers.len(), leaning);
    for (mover, &block) in block_of.iter().enumerate() {
        blocks[block].is_pushed |= blocks[mover].is_pushed;
    }
    for ((mover, &Body { velocity: mean, spin, .. }), &block) in
        cluster.movers.iter().zip(means).zip(&block_of)
    {
        let block = &mut blocks[block];
        block.power += mover.mass * mover.free_acceleration.dot(mean) + mover.driven_power;
        block.twice_kinetic += mover.mass * mean.length_squared();
        if turns {
            block.twice_kinetic += mover.inertia * spin * spin;
        }
        block.top_speed_squared = larger(mean.length_squared(), block.top_speed_squared);
    }
    for ((mover, &Body { velocity: mean, spin, .. }), &block) in
        cluster.movers.iter_mut().zip(means).zip(&block_of)
    {
        let Block { is_pushed, power, twice_kinetic, top_speed_squared } = blocks[block];
        let (mut acceleration, mut spin_acceleration) = (DVec2::ZERO, 0.0);
        if !is_pushed {
            acceleration = mover.free_acceleration;
        } else if twice_kinetic > 0.0 && top_speed_squared > 0.0 {
            let most = smaller(2.0 * pull / top_speed_squared.sqrt(), 2.0 / tick);
            let rate = smaller(larger(power / twice_kinetic, -most), most);
            (acceleration, spin_acceleration) =
                (mean * rate, if turns { spin * rate } else { 0.0 });
        }
        cluster.ledger.dissipated += mover
            .redirect(mean - acceleration * (0.5 * tick), acceleration)
            + mover.respin(spin - spin_acceleration * (0.5 * tick), spin_acceleration);
    }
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
        let is_hollow = cluster.has_hollows && contact.hollow > 0.0;
        let overlap = if is_hollow { grade.overlap.min(OVERLAP) } else { grade.overlap };
        let floor = smaller(-overlap * contact.size, contact.gap);
        contact.gap + cluster.solved_speed(problem, row) * tick < floor
    };
    let most_sweeps = problem.rows.len() * if grade.may_wait { 4 } else { 1 };
    let mut sweeps = (grade.sweep_rate * tick) as usize + FEWEST_SWEEPS;
    for tries in 0.. {
        let is_stubborn = grade.is_large && tries >= large::HOPEFUL_TRIES;
        if is_stubborn {
            forgo_parting(cluster, problem, bends);
        }
        let converged = if grade.is_in_lanes {
            problem.relax_in_lanes(tolerance, sweeps, is_stubborn, meter).await
        } else {
            problem.relax(tolerance, sweeps, meter).await
        };
        if (converged || grade.may_wait) && !problem.pushing_rows().any(|row| sinks(problem, row)) {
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
