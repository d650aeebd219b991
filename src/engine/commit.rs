//! Writes a solved cluster back: its bodies get their new paths, and its islands replace theirs.

use super::gather::Origins;
use super::happenings;
use super::islands::Course;
use super::particle::{Partner, Slot};
use super::state::State;
use crate::contact::{Cluster, IslandKind};
use crate::physics::contact_time::NEVER;
use crate::physics::turn::Turn;

#[inline(never)]
pub fn commit(state: &mut State, cluster: &Cluster, origins: &Origins) {
    state.ledger.append(&cluster.ledger);
    // After a join or a stall the event is still to be solved, and comes again.
    for join in &cluster.joins {
        let members: Vec<_> = join.discs.iter().map(|&disc| origins.slots[disc]).collect();
        happenings::stick(state, &members, join.is_fixed);
    }
    for &index in &cluster.stalled {
        let slot = origins.slots[cluster.contacts[index].discs[0] as usize];
        happenings::stall(state, slot, origins.partner(&cluster.contacts[index]));
    }
    if !(cluster.joins.is_empty() && cluster.stalled.is_empty()) {
        return;
    }
    for &slot in &origins.slots {
        state.close_path(slot);
        state.set_loose(slot);
    }
    origins.islands.iter().for_each(|&index| let_fringe_go(state, index));
    let State { now, ref mut bodies, ref mut islands, .. } = *state;
    origins.islands.iter().for_each(|&index| islands.remove(index));

    let lasting = || cluster.contacts.iter().filter(|contact| contact.lasting);
    let mut hold_counts = vec![0; cluster.discs.len()];
    for contact in lasting() {
        hold_counts[contact.discs[0] as usize] += 1;
        hold_counts[contact.discs[1] as usize] += usize::from(contact.second_mover().is_some());
    }
    let mut sizes = vec![(0, 0); cluster.islands.len()];
    for (disc, holds) in cluster.discs.iter().zip(&hold_counts) {
        if let Some(island) = cluster.movers[disc.mover as usize].island {
            let size = &mut sizes[island as usize];
            *size = (size.0 + 1, size.1 + holds);
        }
    }
    let add = |(plan, size)| islands.add(now, plan, size);
    let new_islands: Vec<u32> = cluster.islands.iter().zip(sizes).map(add).collect();
    let turns = cluster.turns() || bodies.any_has_turned();
    for ((disc, &slot), holds) in cluster.discs.iter().zip(&origins.slots).zip(hold_counts) {
        let mover = &cluster.movers[disc.mover as usize];
        if turns {
            let angle = bodies.turn(&bodies[slot]).angle;
            bodies.set_turn(slot, Turn { angle, arm: disc.arm, ..mover.turn() });
        }
        let particle = &mut bodies[slot];
        particle.set_path(now, mover.path.position + disc.arm, mover.path.velocity);
        particle.fresh = cluster.is_unfinished;
        if let Some(island) = mover.island {
            let course = Course {
                acceleration: mover.path.acceleration,
                driven_power: mover.driven_power * (disc.mass / mover.mass),
                borne: mover.borne,
                drift: mover.drift,
                is_core: mover.is_core,
            };
            islands.join(new_islands[island as usize], slot, particle, course, holds);
        }
        islands.set_pace(slot, cluster.pace);
    }

    for contact in lasting() {
        let [slot, second] = contact.discs.map(|disc| origins.slots[disc as usize]);
        let forces = [contact.force, contact.tangential_force];
        islands.hold(&bodies[slot], origins.partner(contact), forces);
        if contact.second_mover().is_some() {
            let partner = contact.string.map_or(Partner::Body(slot), Partner::String);
            islands.hold(&bodies[second], partner, forces);
        }
    }
    for (index, &slot) in origins.slots.iter().enumerate() {
        if origins.is_inner.get(index) == Some(&true) && stays_in_cell(state, slot) {
            expect_nothing(state, slot);
        } else {
            state.schedule.mark_stale(slot);
        }
    }
}

/// The members that the cluster did not reach go on by themselves.
fn let_fringe_go(state: &mut State, index: u32) {
    let island = state.islands.get(index);
    for member in 0..if island.kind == IslandKind::Stepping { island.size() } else { 0 } {
        let slot = state.islands.get(index).member(member);
        if state.bodies[slot].is_in(index) {
            state.let_go(slot);
        }
    }
}

/// Whether a disc of a heap can do without an event until the next step. The first keeps that in the calendar.
#[inline(always)]
fn stays_in_cell(state: &State, slot: Slot) -> bool {
    let particle = &state.bodies[slot];
    let is_plain = particle.cell.level == 0 && !particle.is_joined();
    if !(is_plain && state.islands.is_in(particle, IslandKind::Stepping) && particle.member > 0) {
        return false;
    }
    let (seconds, course) =
        (state.islands.of(particle).tick - state.now, state.islands.course(particle));
    let straight = particle.position + (particle.velocity + course.drift.truncate()) * seconds;
    let end = straight + course.acceleration * (0.5 * seconds * seconds);
    // A parabola lies within the triangle of its ends and the point where their tangents meet.
    let corner = 0.5 * (particle.position + straight);
    let region = state.grid.cell_region(particle.cell);
    (end.min(corner).cmpgt(region.min) & end.max(corner).cmplt(region.max)).all()
}

#[inline(always)]
fn expect_nothing(state: &mut State, slot: Slot) {
    let particle = &mut state.bodies[slot];
    if particle.next_time() < NEVER {
        (particle.contact_time, particle.exit_time) = (NEVER, NEVER);
        state.schedule.calendar.set(slot, NEVER);
    }
}
