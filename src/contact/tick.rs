//! Lasting contact in a small island: forces that push and never pull, constant over one tick.
//! Normals are taken at mid-tick, which makes the motion second order and keeps its energy.

use glam::DVec2;

use super::bounce::SpeedFloors;
use super::cluster::{Cluster, Contact, Disc};
use super::steady::Plan;
use crate::physics::cutoffs::solver::PRECISION;
use crate::physics::cutoffs::tick::{
    AT_AN_END, LONGEST, MOST_CAREFUL_ROUNDS, MOST_QUIVER, MOST_ROUNDS, MOST_SHORTENING, MOST_TURN,
    MOST_TURN_IN_HOLLOW, SETTLED_FRICTION, SETTLED_TURN, SHORTEST,
};
use crate::physics::cutoffs::{self, SPEED_ROUNDING};
use crate::physics::shape::Shape;
use crate::physics::table;
use crate::solver::{self, Meter};

/// Stops what still approaches, decides which contacts last, and finds their forces for one tick.
pub async fn plan(cluster: &mut Cluster, floors: &SpeedFloors, meter: &Meter) -> Plan {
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
    let first_tick = tick_length(cluster, |contact| contact.touching || contact.lasting);
    let fall_speed = if cluster.pull > 0.0 { cluster.pull * first_tick / LONGEST } else { 0.0 };
    let rounding = SPEED_ROUNDING * (cluster.top_speed() + fall_speed);
    for (index, contact) in cluster.contacts.iter().enumerate() {
        if contact.touching || near(cluster, contact) {
            let room = if contact.touching { 0.0 } else { contact.gap };
            cluster.require(&mut problem, index, contact.normal, -room / first_tick);
        }
    }
    solver::solve(&mut problem, PRECISION * rounding, meter).await;
    let lost: f64 = problem.rows.iter().map(|row| cluster.energy_taken(&problem, row)).sum();
    let work: f64 = problem.rows.iter().map(|r| r.impulse * cluster.work_per_impulse(r)).sum();
    cluster.ledger.dissipated += lost;
    cluster.ledger.supplied += work;
    cluster.take_velocities(&problem);

    let mut lasting: Vec<bool> = cluster.contacts.iter().map(|c| near(cluster, c)).collect();
    for row in &problem.rows {
        lasting[row.contact as usize] |= row.impulse > 0.0;
    }
    cluster
        .contacts
        .iter_mut()
        .zip(lasting)
        .for_each(|(contact, it_lasts)| contact.lasting = it_lasts);

    // Energy is right only at a tick's end, so ticks that impacts keep cutting short must shrink.
    let longest = tick_length(cluster, |contact| contact.lasting);
    let last = cluster.discs.iter().filter_map(|disc| disc.last_tick).fold(longest, f64::min);
    let calm = |cluster: &Cluster| cluster.countable(quiver_tick(cluster).max(SHORTEST * longest));
    let mut tick = cluster.countable((2.0 * last).max(longest / MOST_SHORTENING).min(longest));
    if quiver_tick(cluster) < tick {
        tick = calm(cluster);
    }
    loop {
        find_forces(cluster, tick, PRECISION * rounding, meter).await;
        // The new forces may be far greater than the last.
        if 2.0 * quiver_tick(cluster) >= tick || 2.0 * calm(cluster) >= tick {
            break;
        }
        tick = calm(cluster);
    }

    let bears_load = cluster.contacts.iter().any(Contact::is_load);
    let allowance = cutoffs::steady::roundings(bears_load, cluster.mass_ratio(), leverage(cluster));
    let trends = cluster.discs.iter().map(|disc| disc.path.acceleration * tick).collect();
    Plan { tick, trends, tolerance: allowance * rounding }
}

/// The longest tick that can follow the discs as they quiver across the forces of hollow contacts.
fn quiver_tick(cluster: &Cluster) -> f64 {
    let rate_squared = |contact: &Contact| {
        let discs = [Some(contact.disc as usize), contact.second_disc()].into_iter().flatten();
        discs.map(|disc| contact.force / (cluster.discs[disc].mass * contact.hollow)).sum::<f64>()
    };
    let hollows = cluster.contacts.iter().filter(|c| c.lasting && c.hollow > 0.0);
    MOST_QUIVER / hollows.map(rate_squared).fold(0.0, f64::max).sqrt()
}

/// The strongest force over the weight of all the discs.
fn leverage(cluster: &Cluster) -> f64 {
    let weight = cluster.pull * cluster.discs.iter().map(|disc| disc.mass).sum::<f64>();
    let strongest = cluster.contacts.iter().map(|contact| contact.force).fold(0.0, f64::max);
    if weight > 0.0 { strongest / weight } else { 0.0 }
}

fn tick_length(cluster: &Cluster, counts: impl Fn(&Contact) -> bool) -> f64 {
    let mut tick = f64::INFINITY;
    for contact in cluster.contacts.iter().filter(|contact| counts(contact)) {
        let disc = &cluster.discs[contact.disc as usize];
        let speed = cluster.relative_velocity(contact).length();
        let mut travel = match (contact.second_disc(), cluster.shape(contact)) {
            _ if contact.hollow > 0.0 => MOST_TURN_IN_HOLLOW * contact.hollow,
            (Some(other), _) => MOST_TURN * (disc.radius + cluster.discs[other].radius),
            (_, Some(shape)) => (MOST_TURN * (disc.radius + shape.radius()))
                .max(shape.flat_room(disc.path.position)),
            (None, None) => continue,
        };
        if let Some(Shape::Ring(ring)) = cluster.shape(contact) {
            travel = ring.way_to_end(disc.path.position).max(AT_AN_END * travel).min(travel);
        }
        let falling = if cluster.pull > 0.0 {
            let size = if contact.hollow > 0.0 { contact.hollow } else { contact.size };
            LONGEST * (size.min(contact.size) / cluster.pull).sqrt()
        } else {
            contact.size / disc.path.velocity.length().max(speed)
        };
        tick = tick.min(travel / speed).min(falling);
    }
    cluster.countable(tick)
}

/// Solves for the mean velocities over the tick that leave no gap negative at its end.
async fn find_forces(cluster: &mut Cluster, tick: f64, tolerance: f64, meter: &Meter) {
    let half = 0.5 * tick;
    let free_mean = |cluster: &Cluster, disc: usize| {
        cluster.discs[disc].path.velocity + cluster.discs[disc].free_acceleration * half
    };
    let chord_normal = |cluster: &Cluster, contact: &Contact| {
        cluster
            .separation(contact, half, |disc| cluster.discs[disc].path.displacement(tick) * 0.5)
            .normal
    };
    for disc in &mut cluster.discs {
        disc.path.acceleration = DVec2::ZERO;
    }
    let is_on_table = cluster.discs.iter().any(|disc| disc.deceleration > 0.0);
    let mut pushes = if is_on_table { last_pushes(cluster) } else { Vec::new() };
    let needs_care = is_on_table || cluster.contacts.iter().any(|contact| contact.hollow > 0.0);
    for _ in 0..if needs_care { MOST_CAREFUL_ROUNDS } else { MOST_ROUNDS } {
        for (disc, &push) in cluster.discs.iter_mut().zip(&pushes) {
            disc.free_acceleration = friction(disc, push, tick);
        }
        let mut problem = cluster.lasting_problem();
        for disc in 0..cluster.discs.len() {
            problem.velocities[disc] = free_mean(cluster, disc);
        }
        for (index, contact) in cluster.contacts.iter().enumerate().filter(|(_, c)| c.lasting) {
            let room = if contact.gap > contact.rounding { contact.gap } else { 0.0 };
            cluster.require(&mut problem, index, chord_normal(cluster, contact), -room / tick);
        }
        problem.warm_start(|index| cluster.contacts[index].force * half);
        solver::solve(&mut problem, tolerance, meter).await;

        cluster.contacts.iter_mut().for_each(|contact| contact.force = 0.0);
        for row in &problem.rows {
            cluster.contacts[row.contact as usize].force = row.impulse / half;
        }
        cluster.note_driven_power(&problem);
        for disc in 0..cluster.discs.len() {
            let push = problem.velocities[disc] - free_mean(cluster, disc);
            cluster.discs[disc].path.acceleration =
                cluster.discs[disc].free_acceleration + push / half;
        }
        let mut friction_settled = true;
        for (disc, push) in cluster.discs.iter().zip(&mut pushes) {
            *push = disc.path.acceleration - disc.free_acceleration;
            let allowed = SETTLED_FRICTION * disc.deceleration;
            friction_settled &=
                friction(disc, *push, tick).abs_diff_eq(disc.free_acceleration, allowed);
        }
        let settled = problem.rows.iter().all(|row| {
            let normal = chord_normal(cluster, &cluster.contacts[row.contact as usize]);
            normal.abs_diff_eq(row.direction, SETTLED_TURN)
        });
        if settled && friction_settled {
            break;
        }
    }
}

fn friction(disc: &Disc, push: DVec2, tick: f64) -> DVec2 {
    table::friction(disc.path.velocity, push, disc.deceleration, tick)
}

/// The acceleration that the last tick's forces would give each disc.
fn last_pushes(cluster: &Cluster) -> Vec<DVec2> {
    let mut pushes = vec![DVec2::ZERO; cluster.discs.len()];
    // The forces of a steady island ended with its motion.
    let was_ticking = |contact: &&Contact| cluster.discs[contact.disc as usize].last_tick.is_some();
    for contact in cluster.contacts.iter().filter(|contact| contact.lasting).filter(was_ticking) {
        let (force, (first, second)) = (contact.normal * contact.force, contact.discs());
        pushes[first] -= force / cluster.discs[first].mass;
        second.inspect(|&second| pushes[second] += force / cluster.discs[second].mass);
    }
    pushes
}
