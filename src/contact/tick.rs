//! Lasting contact in a small island: forces that push and never pull, constant over one tick.
//! Normals are taken at mid-tick, which makes the motion second order and keeps its energy.

use glam::DVec2;

use super::bounce::Slow;
use super::cluster::{Cluster, Contact};
use super::meter::Meter;
use super::steady::Plan;
use crate::physics::cutoffs::{SPEED_ROUNDING, TICK, TICK_TURN};

/// Mid-tick normals depend on the forces, so the two are found in turn until a normal turns by
/// less than this angle.
const SETTLED_TURN: f64 = 1e-8;
const MOST_TURNS: usize = 4;
const MOST_SHORTENING: f64 = 32.0;

pub async fn plan(cluster: &mut Cluster, slow: &Slow, meter: &Meter) -> Plan {
    // A contact that bore weight and was not struck stays, whatever speed the tick left it with.
    let bearing = |contact: &Contact| contact.lasting && contact.touching && contact.force > 0.0;
    let near = |cluster: &Cluster, contact: &Contact| {
        let slow_enough = cluster.parting_speed(contact).abs() <= slow.lasting_speed(contact);
        let close =
            contact.touching || (contact.lasting && contact.gap <= slow.lasting_gap(contact));
        bearing(contact) || (close && slow_enough)
    };

    let mut problem = cluster.lasting_problem();
    let first_tick = tick_length(cluster, |contact| contact.touching || contact.lasting);
    let gravity = cluster.gravity.length();
    let fall_speed = if gravity > 0.0 { gravity * first_tick / TICK } else { 0.0 };
    let rounding = SPEED_ROUNDING * (cluster.top_speed() + fall_speed);
    for (index, contact) in cluster.contacts.iter().enumerate() {
        if contact.touching || near(cluster, contact) {
            let room = if contact.touching { 0.0 } else { contact.gap };
            problem.require(index, contact, contact.normal, -room / first_tick);
        }
    }
    problem.solve(0.1 * rounding, meter).await;
    let lost: f64 = problem.rows.iter().map(|row| cluster.energy_lost(&problem, row)).sum();
    cluster.ledger.dissipated += lost;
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
    let tick = cluster.countable((2.0 * last).max(longest / MOST_SHORTENING).min(longest));
    find_forces(cluster, tick, 0.1 * rounding, meter).await;

    // A light body's acceleration is a small difference of the forces that bear a heavy one.
    let bears_load = cluster.contacts.iter().any(Contact::is_load);
    let allowance = if bears_load { 100.0 + 0.01 * cluster.mass_ratio().min(1e10) } else { 10.0 };
    let trends = cluster.discs.iter().map(|disc| disc.path.acceleration * tick).collect();
    Plan { tick, trends, tolerance: allowance * rounding }
}

fn tick_length(cluster: &Cluster, counts: impl Fn(&Contact) -> bool) -> f64 {
    let gravity = cluster.gravity.length();
    let mut tick = f64::INFINITY;
    for contact in cluster.contacts.iter().filter(|contact| counts(contact)) {
        let disc = &cluster.discs[contact.disc as usize];
        let speed = cluster.relative_velocity(contact).length();
        let travel = match (contact.second_disc(), cluster.shape(contact)) {
            (Some(other), _) => TICK_TURN * (disc.radius + cluster.discs[other].radius),
            (_, Some(shape)) => (TICK_TURN * (disc.radius + shape.radius()))
                .max(shape.flat_room(disc.path.position)),
            (None, None) => continue,
        };
        let falling = if gravity > 0.0 {
            TICK * (contact.size / gravity).sqrt()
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
    let free_mean =
        |cluster: &Cluster, disc: usize| cluster.discs[disc].path.velocity + cluster.gravity * half;
    let chord_normal = |cluster: &Cluster, contact: &Contact| {
        cluster.separation(contact, |disc| cluster.discs[disc].path.displacement(tick) * 0.5).normal
    };
    for disc in &mut cluster.discs {
        disc.path.acceleration = DVec2::ZERO;
    }
    for _ in 0..MOST_TURNS {
        let mut problem = cluster.lasting_problem();
        for disc in 0..cluster.discs.len() {
            problem.velocities[disc] = free_mean(cluster, disc);
        }
        for (index, contact) in cluster.contacts.iter().enumerate().filter(|(_, c)| c.lasting) {
            let room = if contact.gap > contact.rounding { contact.gap } else { 0.0 };
            problem.require(index, contact, chord_normal(cluster, contact), -room / tick);
        }
        problem.warm_start(|index| cluster.contacts[index].force * half);
        problem.solve(tolerance, meter).await;

        cluster.contacts.iter_mut().for_each(|contact| contact.force = 0.0);
        for row in &problem.rows {
            cluster.contacts[row.contact as usize].force = row.impulse / half;
        }
        for disc in 0..cluster.discs.len() {
            let push = problem.velocities[disc] - free_mean(cluster, disc);
            cluster.discs[disc].path.acceleration = cluster.gravity + push / half;
        }
        let settled = problem.rows.iter().all(|row| {
            let normal = chord_normal(cluster, &cluster.contacts[row.contact as usize]);
            normal.abs_diff_eq(row.normal, SETTLED_TURN)
        });
        if settled {
            break;
        }
    }
}
