//! Whether the discs can make way for the driven things that push them. It asks the solver for moves in
//! place of velocities: the least that keep every gap open while the driven things go a little further.
//! Where there are none, the solver's impulses grow huge, and they show which things are in the jam.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::cluster::{Cluster, Contact};
use super::mover::Move;
use super::rows::Touch;
use crate::physics::cutoffs::{
    COLLAPSE, LONGEST_MOVE, MOST_ROUNDS, MOST_STRAY, NEAR, PACKED, ROOM_PRECISION, ROUNDING, UNMET,
    WEDGE_ANGLE, wedged_impulse,
};
use crate::physics::{Separation, largest};
use crate::solver::{self, Body, Meter, Problem, Row};

/// Sets the cluster's `stalled` and `room_lasts`.
pub async fn look(cluster: &mut Cluster, is_heap: bool, meter: &Meter) {
    let seconds_for = |contact: &Contact| NEAR * contact.size / closing_speed(cluster, contact);
    let leaders = cluster.contacts.iter().filter(|contact| closing_speed(cluster, contact) > 0.0);
    let Some(leader) = leaders.min_by(|a, b| seconds_for(a).total_cmp(&seconds_for(b))) else {
        return;
    };
    // Lengths are in units of the room, which gives the solver's impulses a known scale.
    let (seconds, unit) = (seconds_for(leader), NEAR * leader.size);
    let least = |contact: &Contact, direction: DVec2, gap: f64| {
        -(gap + cluster.drive(contact).dot(direction) * seconds) / unit
    };
    let mut problem = cluster.shape_problem(1.0);
    for (index, contact) in cluster.contacts.iter().enumerate() {
        let least = least(contact, contact.normal, contact.gap.max(0.0));
        problem.require(index, contact.pair(), cluster.touch(contact).line(), least);
    }

    // A thin wedge takes up room too slowly to show at the usual tolerance.
    let closeness = if !is_heap && is_sinking(cluster) { WEDGE_ANGLE } else { 1.0 };
    let (tolerance, share_of_jam) = (closeness * ROOM_PRECISION, closeness * WEDGE_ANGLE);
    let mut stalled = Vec::new();
    let shift = cluster.drive(leader) * (seconds / unit);
    for _ in 0..if can_be_carried(cluster, &problem, shift, tolerance) { 0 } else { MOST_ROUNDS } {
        let is_jam = if is_heap && cluster.movers.len() > PACKED {
            sweep_for_jam(&mut problem, meter).await
        } else {
            solver::solve(&mut problem, tolerance, meter).await;
            load(&problem) > wedged_impulse(WEDGE_ANGLE, cluster.movers.len())
                || problem.residual() > UNMET
        };
        if is_jam {
            let load = load(&problem);
            let is_jammed = |row: &&Row| {
                row.impulse >= share_of_jam * load && cluster.work_per_impulse(row) > 0.0
            };
            stalled.extend(problem.rows.iter().filter(is_jammed).map(|row| row.contact as usize));
            break;
        }
        // A hollow has less room than its tangent. Where a move leaves one, a further tangent is added.
        let rows = problem.rows.len();
        for (index, contact) in cluster.contacts.iter().enumerate().filter(|(_, c)| c.hollow > 0.0)
        {
            let start = contact.normal * (contact.hollow - contact.gap);
            let moved = cluster.rate_across(contact, |mover| problem.bodies[mover].motion) * unit;
            let end = start - moved - cluster.drive(contact) * seconds;
            let reach = contact.hollow - contact.gap.min(0.0);
            if end.length() > reach + UNMET * unit {
                let direction = end.normalize();
                let least = least(contact, direction, reach - start.dot(direction));
                let line = Touch { normal: direction, ..cluster.touch(contact) }.line();
                problem.require(index, contact.pair(), line, least);
            }
        }
        if cluster.has_groups {
            follow_turns(cluster, &mut problem, [seconds, unit]);
        }
        if problem.rows.len() == rows {
            break;
        }
    }
    (cluster.stalled, cluster.room_lasts) = (stalled, Some(seconds));
}

/// A turn makes less room than its tangent, and near a dead centre hardly any. Where one falls short, this adds the
/// tangent at its end.
fn follow_turns(cluster: &Cluster, moves: &mut Problem, [seconds, unit]: [f64; 2]) {
    let within_a_radian = |body: &Body| body.motion / (body.motion.z * unit).abs().max(1.0);
    let motions: Vec<DVec3> = moves.bodies.iter().map(within_a_radian).collect();
    let moved = |mover: usize| Move::new(motions[mover].xy() * unit, motions[mover].z * unit);
    let mut is_pushed = vec![false; cluster.contacts.len()];
    moves.rows.iter().for_each(|row| is_pushed[row.contact as usize] |= row.impulse > 0.0);
    for (index, contact) in cluster.contacts.iter().enumerate().filter(|(i, _)| is_pushed[*i]) {
        let (Separation { normal, gap }, mut arms) =
            cluster.seated(contact, seconds, &contact.of_sides(moved));
        let short = (contact.gap.min(0.0) - gap) / unit;
        if short > UNMET && contact.sides().any(|mover| cluster.movers[mover].is_group) {
            let mut gained = 0.0;
            for ((arm, mover), sign) in arms.iter_mut().zip(contact.sides()).zip([-1.0, 1.0]) {
                *arm = moved(mover).turned(*arm);
                gained += sign * motions[mover].dot(normal.extend(arm.perp_dot(normal)));
            }
            moves.require(
                index,
                contact.pair(),
                Touch { normal, gap, arms }.line(),
                gained + short,
            );
        }
    }
}

fn load(problem: &Problem) -> f64 {
    largest(problem.rows.iter().map(|row| row.impulse))
}

/// Factorising a large heap would take seconds, so it is swept until moves are found. If they are long or
/// too hard to find, it is as good as jammed.
async fn sweep_for_jam(problem: &mut Problem, meter: &Meter) -> bool {
    let root = ((problem.bodies.len() - 1) as f64).sqrt();
    for round in 0..MOST_ROUNDS / 2 {
        if problem.relax_in_lanes(UNMET / root, 100 << round, meter).await {
            return false;
        }
        if problem.least_solution() > LONGEST_MOVE * root {
            break;
        }
    }
    true
}

/// Whether an overlap grows although its contact pushes back, which means that the last tick had no solution.
fn is_sinking(cluster: &Cluster) -> bool {
    let least = COLLAPSE * cluster.top_speed();
    let mut sunk =
        cluster.contacts.iter().filter(|c| c.force > 0.0 && c.gap < -MOST_STRAY * c.size);
    sunk.any(|contact| -cluster.parting_speed(contact) > least)
}

/// How fast a driven thing may take up a contact's room. A flat one that slides along itself takes none.
fn closing_speed(cluster: &Cluster, contact: &Contact) -> f64 {
    let drive = cluster.drive(contact);
    let closing = -drive.dot(contact.normal);
    if closing <= ROUNDING * drive.length() {
        return 0.0;
    }
    if cluster.is_flat(contact) { closing } else { drive.length() }
}

/// Whether one move of all the discs will do, as for a heap on a lift.
fn can_be_carried(cluster: &Cluster, problem: &Problem, shift: DVec2, tolerance: f64) -> bool {
    !cluster.movers.iter().any(|mover| mover.is_pivoted)
        && cluster.contacts.iter().zip(&problem.rows).all(|(contact, row)| {
            contact.obstacle.is_none()
                || (contact.hollow == 0.0
                    && -shift.dot(row.line.direction) >= row.least - tolerance)
        })
}
