//! Lasting contact in a small island: forces that push and never pull, constant over one tick.
//! Normals are taken at mid-tick, which makes the motion second order and keeps its energy.

use glam::DVec2;

use super::bounce::SpeedFloors;
use super::cluster::{Cluster, Contact};
use super::steady::Plan;
use crate::physics::cutoffs::solver::PRECISION;
use crate::physics::cutoffs::tick::{
    LONGEST, MOST_ROUNDS, MOST_SHORTENING, MOST_TURN, SETTLED_TURN,
};
use crate::physics::cutoffs::{self, SPEED_ROUNDING};
use crate::solver::{self, Meter};

/// Stops what still approaches, decides which contacts last, and finds their forces for one tick.
pub async fn plan(cluster: &mut Cluster, floors: &SpeedFloors, meter: &Meter) -> Plan {
    // A contact that bore weight and was not struck stays, whatever speed the tick left it with.
    let bearing = |contact: &Contact| contact.lasting && contact.touching && contact.force > 0.0;
    let near = |cluster: &Cluster, contact: &Contact| {
        let slow_enough = cluster.parting_speed(contact).abs() <= floors.lasting_speed(contact);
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
            problem.require(index, contact.discs(), contact.normal, -room / first_tick);
        }
    }
    solver::solve(&mut problem, PRECISION * rounding, meter).await;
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
    find_forces(cluster, tick, PRECISION * rounding, meter).await;

    let bears_load = cluster.contacts.iter().any(Contact::is_load);
    let allowance = cutoffs::steady::roundings(bears_load, cluster.mass_ratio(), leverage(cluster));
    let trends = cluster.discs.iter().map(|disc| disc.path.acceleration * tick).collect();
    Plan { tick, trends, tolerance: allowance * rounding }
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
        let travel = match (contact.second_disc(), cluster.shape(contact)) {
            (Some(other), _) => MOST_TURN * (disc.radius + cluster.discs[other].radius),
            (_, Some(shape)) => (MOST_TURN * (disc.radius + shape.radius()))
                .max(shape.flat_room(disc.path.position)),
            (None, None) => continue,
        };
        let falling = if cluster.pull > 0.0 {
            LONGEST * (contact.size / cluster.pull).sqrt()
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
        cluster.separation(contact, |disc| cluster.discs[disc].path.displacement(tick) * 0.5).normal
    };
    for disc in &mut cluster.discs {
        disc.path.acceleration = DVec2::ZERO;
    }
    for _ in 0..MOST_ROUNDS {
        let mut problem = cluster.lasting_problem();
        for disc in 0..cluster.discs.len() {
            problem.velocities[disc] = free_mean(cluster, disc);
        }
        for (index, contact) in cluster.contacts.iter().enumerate().filter(|(_, c)| c.lasting) {
            let room = if contact.gap > contact.rounding { contact.gap } else { 0.0 };
            problem.require(index, contact.discs(), chord_normal(cluster, contact), -room / tick);
        }
        problem.warm_start(|index| cluster.contacts[index].force * half);
        solver::solve(&mut problem, tolerance, meter).await;

        cluster.contacts.iter_mut().for_each(|contact| contact.force = 0.0);
        for row in &problem.rows {
            cluster.contacts[row.contact as usize].force = row.impulse / half;
        }
        for disc in 0..cluster.discs.len() {
            let push = problem.velocities[disc] - free_mean(cluster, disc);
            cluster.discs[disc].path.acceleration =
                cluster.discs[disc].free_acceleration + push / half;
        }
        let settled = problem.rows.iter().all(|row| {
            let normal = chord_normal(cluster, &cluster.contacts[row.contact as usize]);
            normal.abs_diff_eq(row.direction, SETTLED_TURN)
        });
        if settled {
            break;
        }
    }
}
