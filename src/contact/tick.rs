//! Lasting contact in a small island: forces that push and never pull, constant over one tick.
//! Normals are taken at mid-tick, which makes the motion second order and keeps its energy.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::bounce::SpeedFloors;
use super::cluster::{Cluster, Contact};
use super::mover::{Move, Mover};
use super::rows::Touch;
use super::steady::Plan;
use crate::physics::cutoffs::{
    FEW_GAPS, FEW_ROUNDS, LAST_CREEP, LONGEST_TICK, MOST_QUIVER, MOST_ROUNDS, MOST_STEP_TURN,
    MOST_STRAY, MOST_SWING, MOST_TURN, PRECISION, ROUNDING, SETTLED_FORCES, SHORTENING,
    SHORTEST_TICK,
};
use crate::physics::{Separation, Shape, cutoffs, largest};
use crate::solver::{self, Line, Meter, Problem, Row};

/// A tick's forces act along the normals of its middle. If an impact ends it early, this turns them to those of
/// the part that has run. Otherwise each impact would take a little energy.
pub fn cut_short(cluster: &mut Cluster) {
    let turn = |contact: &Contact| {
        let mover = &cluster.movers[contact.first_mover()];
        let run = mover.last_tick().filter(|_| mover.unrun > 0.0)?;
        let [due, given] = [-run, mover.unrun - run].map(|s| chord(cluster, contact, s).line());
        let levers = [0, 1].map(|side| due.levers[side] - given.levers[side]);
        Some((*contact, Line { direction: due.direction - given.direction, levers }, run))
    };
    for (contact, line, run) in cluster.pushing().filter_map(turn).collect::<Vec<_>>() {
        cluster.ledger.dissipated += cluster.push(&contact, line, contact.force * run);
    }
}

/// Stops what still approaches, decides which contacts last, and finds their forces for one tick. It is `None`
/// if friction has run away.
pub async fn plan(cluster: &mut Cluster, floors: &SpeedFloors, meter: &Meter) -> Option<Plan> {
    // A contact that bore weight and was not struck stays, whatever speed the tick left it with.
    let bearing = |contact: &Contact| contact.lasting && contact.touching && contact.force > 0.0;
    let near = |cluster: &Cluster, contact: &Contact| {
        let slow_enough =
            cluster.parting_speed(contact).abs() <= floors.lasting_speed(cluster, contact);
        let close =
            contact.touching || (contact.lasting && contact.gap <= floors.lasting_gap(contact));
        bearing(contact) || (close && slow_enough)
    };

    let mut problem = cluster.lasting_problem();
    let first_tick = tick_length(cluster, &|contact| contact.touching || contact.lasting);
    let fall = if cluster.pull > 0.0 { cluster.pull * first_tick / LONGEST_TICK } else { 0.0 };
    let rounding = ROUNDING * (cluster.top_speed() + fall) + cluster.rounding_of_springs();
    for (index, contact) in cluster.contacts.iter().enumerate() {
        if contact.touching || near(cluster, contact) {
            let room = if contact.touching { 0.0 } else { contact.gap };
            cluster.require(&mut problem, index, -room / first_tick);
            cluster.resist(&mut problem, index, cluster.touch(contact), 0.0, None);
            cluster.resist_rolling(&mut problem, index, || 0.0);
        }
    }
    let unpushed = problem.bodies.clone();
    solver::solve(&mut problem, PRECISION * rounding, meter).await;
    if cluster.is_rough && cluster.has_run_away(&problem, &unpushed) {
        return None;
    }
    let lost: f64 = problem.rows.iter().map(|row| cluster.energy_taken(&problem, row)).sum();
    let work: f64 = problem.rows.iter().map(|r| r.impulse * cluster.work_per_impulse(r)).sum();
    cluster.ledger.dissipated += lost;
    cluster.ledger.supplied += work;
    cluster.take_velocities(&problem);

    for index in 0..cluster.contacts.len() {
        cluster.contacts[index].lasting = near(cluster, &cluster.contacts[index]);
    }
    for row in problem.pushing_rows() {
        cluster.contacts[row.contact as usize].lasting |= row.impulse > 0.0;
    }

    if cluster.is_rough {
        note_flips(cluster, rounding);
    }

    // Energy is right only at a tick's end, so ticks that impacts keep cutting short must shrink.
    let longest = tick_length(cluster, &|contact| contact.lasting);
    // A squeezed cluster takes in islands that it does not touch. One that has just ticked was not cut short.
    let ages = cluster.movers.iter().filter_map(Mover::last_tick);
    let last = ages.filter(|&age| age > 0.0 || !cluster.is_squeezed).fold(longest, f64::min);
    let calm =
        |cluster: &Cluster| cluster.countable(quiver_tick(cluster).max(SHORTEST_TICK * longest));
    let mut tick = cluster.countable((2.0 * last).max(longest / SHORTENING).min(longest));
    if quiver_tick(cluster) < tick {
        tick = calm(cluster);
    }
    let (first_try, mut shortenings, mut table_starts_afresh) = (tick, 1, false);
    let has_seats = cluster.contacts.iter().any(|contact| contact.seat.is_some());
    let is_sure = loop {
        let is_sure =
            find_forces(cluster, [tick, longest], table_starts_afresh, PRECISION * rounding, meter)
                .await?;
        // The new forces may be far greater than the last.
        if 2.0 * quiver_tick(cluster) < tick && 2.0 * calm(cluster) < tick {
            // Friction that locks in a long tick may not in a shorter one.
            tick = calm(cluster).max(cluster.countable(tick / SHORTENING));
        } else if !table_starts_afresh && table_adds_energy(cluster, tick, SETTLED_FORCES, rounding)
        {
            table_starts_afresh = true;
        } else if shortenings < FEW_ROUNDS
            && (stops_slipping(cluster, tick, rounding)
                || table_adds_energy(cluster, tick, MOST_STRAY, rounding)
                || ((cluster.has_hollows || has_seats) && sinks(cluster, tick))
                || (cluster.pull == 0.0 && sinks(cluster, 0.5 * tick)))
        {
            (tick, shortenings) = (cluster.countable(2.0 * tick / SHORTENING), shortenings + 1);
        } else if 2.0 * weightless_tick(cluster, longest) < tick {
            tick = weightless_tick(cluster, longest);
        } else {
            break is_sure;
        }
    };

    // Friction that locks itself can keep ticks short for ever. So can a string on which each first try goes wild.
    let went_wild = cluster.has_hollows && 0.5 * SHORTENING * tick < first_try;
    let drags = || cluster.contacts.iter().any(|contact| contact.surface.drags());
    if 2.0 * SHORTENING * tick < longest && (went_wild || drags()) {
        cluster.pace.add_crawl(longest / tick);
    }

    // A push that is only rounding would make its contact grip.
    for contact in &mut cluster.contacts {
        let lighter =
            contact.sides().map(|mover| cluster.movers[mover].mass).fold(f64::MAX, f64::min);
        if contact.force * tick <= 10.0 * rounding * lighter {
            contact.clear_forces();
        }
    }
    let bears_load = cluster.contacts.iter().any(Contact::is_load);
    let mass_ratio = cluster.greatest_mass() / cluster.least_mass();
    let allowance = cutoffs::roundings(bears_load, mass_ratio, leverage(cluster));
    let trends = cluster.movers.iter().map(|mover| mover.acceleration * tick).collect();
    let tolerance = allowance * rounding;
    Some(Plan { tick, trends, tolerance, rounding: tolerance, is_sure })
}

/// A slip whose mean is zero is reversed, and where several contacts share a load that can go on for ever. This
/// finds those that the last tick reversed, and that are so slight that they can be ended for next to no work.
fn note_flips(cluster: &mut Cluster, rounding: f64) {
    for index in 0..cluster.contacts.len() {
        let contact = &cluster.contacts[index];
        let Some(age) = cluster.movers[contact.first_mover()].last_tick() else { continue };
        let flips = |(slip, rate): (f64, f64)| {
            (2.0 * slip - rate * age).abs() < PRECISION * slip.abs()
                && (slip * age).abs() < FEW_GAPS * LAST_CREEP * contact.size
                && slip.abs() > 10.0 * rounding
        };
        cluster.contacts[index].flips = cluster.slips(contact).any(flips);
    }
}

/// The table's friction settles slowly where it could stop the discs many times over in one tick, and
/// until it has, it may act along the motion. This says whether it adds some share to the energy at hand.
fn table_adds_energy(cluster: &Cluster, tick: f64, share: f64, rounding: f64) -> bool {
    let (mut work, mut energy) = (0.0, 0.0);
    for mover in &cluster.movers {
        let way =
            if mover.deceleration > 0.0 { mover.path().displacement(tick) } else { DVec2::ZERO };
        work += mover.mass * (mover.free - mover.load).xy().dot(way);
        // A disc that a load holds against a wall has no energy but rounding.
        work -= mover.mass * mover.load.xy().length() * rounding * tick;
        energy += mover.rigid().kinetic() + mover.driven_power.abs() * tick;
    }
    work > share * energy
}

/// Whether a lone disc's slip or rolling on a flat wall ends within the tick.
fn stops_slipping(cluster: &Cluster, tick: f64, rounding: f64) -> bool {
    let [mover] = &cluster.movers[..] else { return false };
    let stops = |contact: &Contact| {
        // In a corner, a disc gains such a slip anew each time that it falls through a touching gap.
        let gaps = if cluster.contacts.len() > 1 { FEW_GAPS } else { 0.0 };
        let least = cutoffs::hop_speed(cluster.pull, gaps, contact.rounding);
        cluster.slips(contact).any(|(speed, rate)| {
            speed.abs() > 0.5 * SHORTENING * rounding + least && -rate * tick / speed > 0.5
        })
    };
    !mover.is_group
        && cluster.contacts.iter().any(|c| c.is_gripped() && cluster.is_flat(c) && stops(c))
}

/// Whether the present paths take a lasting contact in. Where a tick is too long for a disc's quiver, the
/// rounds can swing between a huge pull and none, and end on none. Without weight a tick can be so long that a
/// contact which closes its gap by the end dips deep on the way.
fn sinks(cluster: &Cluster, tick: f64) -> bool {
    cluster.contacts.iter().filter(|contact| contact.lasting).any(|contact| {
        let end = cluster.separation(contact, tick, &cluster.moves(contact, tick));
        end.gap < contact.gap.min(0.0) - MOST_STRAY * contact.size - contact.rounding
    })
}

/// The longest tick that can follow the discs as they quiver across the forces of hollow contacts, and
/// the groups as they rock on theirs.
fn quiver_tick(cluster: &Cluster) -> f64 {
    let rate_squared = |contact: &Contact| {
        let of_side = |(mover, arm): (usize, DVec2)| {
            let Mover { mass, inertia, .. } = cluster.movers[mover];
            let across =
                if contact.hollow > 0.0 { contact.force / (mass * contact.hollow) } else { 0.0 };
            across + contact.force * arm.length() / inertia
        };
        contact.sides().zip(cluster.arms(contact)).map(of_side).sum::<f64>()
    };
    let lasting = cluster.contacts.iter().filter(|contact| contact.lasting);
    let tick = MOST_QUIVER / lasting.map(rate_squared).fold(0.0, f64::max).sqrt();
    if tick.is_finite() { tick.min(stray_tick(cluster).max(tick / SHORTENING)) } else { tick }
}

/// Without weight, a slow disc on a curve may have little energy beside what one tick moves about.
fn weightless_tick(cluster: &Cluster, longest: f64) -> f64 {
    if cluster.pull > 0.0 || quiver_tick(cluster).is_infinite() {
        return longest;
    }
    cluster.countable(stray_tick(cluster).max(longest / SHORTENING).min(longest))
}

/// The longest tick in which the present forces keep the energy near what it is at both ends.
fn stray_tick(cluster: &Cluster) -> f64 {
    let (mut energy, mut curvature) = (0.0, 0.0);
    for mover in &cluster.movers {
        energy += mover.rigid().kinetic() + mover.weight().length() * mover.radius;
        curvature += mover.product(mover.acceleration - mover.free.with_z(0.0), mover.acceleration);
    }
    (8.0 * MOST_STRAY * energy / curvature.abs()).sqrt()
}

/// The strongest force over the weight of all the discs.
fn leverage(cluster: &Cluster) -> f64 {
    let weight = cluster.pull * cluster.movers.iter().map(|mover| mover.mass).sum::<f64>();
    let strongest = cluster.contacts.iter().map(|contact| contact.force).fold(0.0, f64::max);
    if weight > 0.0 { strongest / weight } else { 0.0 }
}

fn tick_length(cluster: &Cluster, counts: &dyn Fn(&Contact) -> bool) -> f64 {
    let (of_loads, _) = cluster.tick_of_loads([MOST_SWING, MOST_QUIVER, MOST_STEP_TURN]);
    let mut tick = of_loads;
    for contact in cluster.contacts.iter().filter(|contact| counts(contact)) {
        let mover = &cluster.movers[contact.first_mover()];
        let (position, radius) = cluster.circle(contact, 0);
        let speed = cluster.relative_velocity(contact).length();
        let mut travel = match (contact.second_mover(), cluster.shape(contact)) {
            _ if contact.hollow > 0.0 => MOST_SWING * contact.hollow,
            (Some(_), _) => MOST_TURN * (radius + cluster.circle(contact, 1).1),
            (_, Some(shape)) => {
                (MOST_TURN * (radius + shape.radius())).max(shape.flat_room(position))
            }
            (None, None) => continue,
        };
        if let Some(Shape::Ring(ring)) = cluster.shape(contact) {
            travel = ring.way_to_end(position).max(SHORTEST_TICK * travel).min(travel);
        }
        let falling = if cluster.pull > 0.0 {
            let size = if contact.hollow > 0.0 { contact.hollow } else { contact.size };
            LONGEST_TICK * (size.min(contact.size) / cluster.pull).sqrt()
        } else {
            contact.size / mover.motion.xy().length().max(speed)
        };
        tick = tick.min(travel / speed).min(falling);
    }
    let groups = cluster.movers.iter().filter(|mover| mover.is_group);
    let driven =
        cluster.obstacles.iter().filter(|thing| thing.axle.is_some()).map(|thing| thing.spin);
    let spins = groups.map(|group| group.motion.z).chain(driven);
    let fastest = largest(spins.map(f64::abs));
    // What touches nothing, and whirls on a pivot far faster than its loads would swing it, hardly feels them.
    let is_alone =
        cluster.has_pivots && !cluster.loads.is_empty() && !cluster.contacts.iter().any(counts);
    let whirling = if is_alone { (0.25 * of_loads).min(MOST_STEP_TURN / fastest) } else { 0.0 };
    cluster.countable(tick.min(whirling.max(MOST_SWING / fastest)))
}

/// A contact as it acts over a tick: along the chords of the discs' present paths.
fn chord(cluster: &Cluster, contact: &Contact, tick: f64) -> Touch {
    let halfway = cluster.moves(contact, tick).map(Move::halved);
    let (Separation { normal, gap }, mut arms) = cluster.seated(contact, 0.5 * tick, &halfway);
    for (arm, mover) in arms.iter_mut().zip(contact.sides()).filter(|_| cluster.has_groups) {
        *arm = cluster.movers[mover].mean_arm(*arm, tick);
    }
    let arms =
        if cluster.has_pivots { cluster.through_pivots(contact, normal, arms) } else { arms };
    Touch { normal, gap, arms }
}

/// A mover's mean velocity and spin over a tick, if no contact acts.
fn free_mean(mover: &Mover, tick: f64) -> DVec3 {
    mover.motion + mover.free * (0.5 * tick)
}

/// Asks for mean velocities that leave no gap negative at the tick's end, and no slip.
fn tick_problem(cluster: &Cluster, tick: f64) -> Problem {
    let mut problem = cluster.lasting_problem();
    for (body, mover) in problem.bodies.iter_mut().zip(&cluster.movers) {
        body.motion = free_mean(mover, tick);
    }
    for (index, contact) in cluster.contacts.iter().enumerate().filter(|(_, c)| c.lasting) {
        let room = if contact.gap > contact.rounding { contact.gap } else { 0.0 };
        let touch = chord(cluster, contact, tick);
        cluster.require_at(&mut problem, index, touch, -room / tick);
        // Friction that acts along the slip does no work only if the slip's mean is zero.
        let mean = |slip: f64, force: f64| {
            if force * slip > 0.0 && !contact.flips { 0.0 } else { 0.5 * slip }
        };
        if contact.surface.is_rough() {
            let sliding = mean(cluster.sliding(contact), contact.tangential_force);
            cluster.resist(&mut problem, index, touch, sliding, None);
        }
        cluster.resist_rolling(&mut problem, index, || {
            mean(cluster.rolling(contact), contact.rolling_force)
        });
    }
    problem
}

/// Finds the forces and the paths in turn, until they agree. Returns whether friction and the pushes do.
///
/// The table's friction usually starts from the last tick's pushes. But those may be ones that only it keeps up,
/// and then it drives the discs like a spring.
async fn find_forces(
    cluster: &mut Cluster,
    [tick, longest]: [f64; 2],
    table_starts_afresh: bool,
    tolerance: f64,
    meter: &Meter,
) -> Option<bool> {
    let (mut is_sure, half) = (true, 0.5 * tick);
    cluster.movers.iter_mut().for_each(|mover| mover.acceleration = DVec3::ZERO);
    let is_on_table = cluster.movers.iter().any(|mover| mover.deceleration > 0.0);
    // The forces of a steady island ended with its motion.
    let goes_on = |c: &Contact| {
        !table_starts_afresh && c.lasting && cluster.movers[c.first_mover()].last_tick().is_some()
    };
    let mut pushes =
        if is_on_table { cluster.accelerations_by_contacts(&goes_on) } else { Vec::new() };
    let needs_care =
        is_on_table || cluster.has_groups || cluster.has_hollows || !cluster.loads.is_empty();
    for round in 1..=if needs_care { FEW_ROUNDS + MOST_ROUNDS } else { FEW_ROUNDS } {
        let loads_settled =
            cluster.apply_loads(tick) <= SETTLED_FORCES && (round > 1 || cluster.loads.is_empty());
        for (mover, &push) in
            cluster.movers.iter_mut().zip(&pushes).filter(|(m, _)| m.deceleration > 0.0)
        {
            mover.free = mover.on_table(push, tick);
        }
        let mut problem = tick_problem(cluster, tick);
        // Otherwise a shorter tick would raise the force of friction that locks, and so shorten itself again.
        problem.most_friction *= tick / longest;
        let unpushed = problem.bodies.clone();
        problem.warm_start(&|row| cluster.last_force(row) * half);
        solver::solve(&mut problem, tolerance, meter).await;

        let residual = solver::friction_residual(&problem);
        is_sure = residual <= tolerance / PRECISION;
        if !is_sure && cluster.has_run_away(&problem, &unpushed) {
            return None;
        }
        cluster.take_forces(&problem, &|_| half);
        for (mover, body) in cluster.movers.iter_mut().zip(&problem.bodies) {
            mover.acceleration =
                mover.allowed(mover.free + (body.motion - free_mean(mover, tick)) / half);
        }
        let mut table_settled = true;
        for (mover, push) in cluster.movers.iter().zip(&mut pushes) {
            *push = mover.acceleration - mover.free;
            let change = mover.on_table(*push, tick) - mover.free;
            let change = change.with_z(change.z * mover.radius).abs().max_element();
            table_settled &= change <= SETTLED_FORCES * mover.deceleration;
        }
        let is_settled = |row: &Row| {
            if row.is_friction {
                let sliding = cluster.solved_speed(&problem, row);
                return sliding * row.impulse <= 0.0 || sliding.abs() <= tolerance / PRECISION;
            }
            let contact = &cluster.contacts[row.contact as usize];
            let (new, old) = (chord(cluster, contact, tick).line(), row.line);
            let shift = DVec2::from(new.levers) - DVec2::from(old.levers);
            new.direction.abs_diff_eq(old.direction, SETTLED_FORCES)
                && shift.abs().max_element() <= SETTLED_FORCES * contact.size
        };
        // Where friction does not settle, the normals will not either.
        let is_hopeless = !is_sure && round >= FEW_ROUNDS;
        if is_hopeless || (loads_settled && table_settled && problem.rows.iter().all(is_settled)) {
            if !is_sure && residual > cluster.top_speed() {
                cluster.pace.add_unsettled(problem.rows.len());
            }
            break;
        }
    }
    Some(is_sure)
}
