//! Writes a solved cluster back: its bodies get their new paths, and its islands replace theirs.

use glam::{DVec2, Vec3Swizzles};

use super::gather::Origins;
use crate::contact::{Cluster, IslandKind};
use crate::engine::edits::happenings;
use crate::engine::state::exit::exit;
use crate::engine::state::{Course, Kind, Partner, Slot, State};
use crate::physics::{NEVER, Turn, WHOLE, order};

pub fn commit(state: &mut State, cluster: &Cluster, origins: &Origins) {
    state.ledger.append(&cluster.ledger);
    state.grid.note_waste(origins.waste);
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

    let new_islands: Vec<u32> = cluster.islands.iter().map(|plan| islands.add(now, plan)).collect();
    if let [only] = new_islands[..] {
        islands.reserve(only, cluster.discs.len());
    }
    for (disc, &slot) in cluster.discs.iter().zip(&origins.slots) {
        let mover = &cluster.movers[disc.mover as usize];
        let angle = bodies.turn(&bodies[slot]).angle;
        bodies.set_turn(slot, Turn { angle, arm: disc.arm, ..mover.turn() });
        let particle = &mut bodies[slot];
        particle.set_path(now, mover.position + disc.arm, mover.motion.xy());
        particle.fresh = cluster.is_unfinished;
        if let Some(island) = mover.island {
            let course = Course {
                acceleration: mover.acceleration.xy(),
                driven_power: mover.driven_power * (disc.mass / mover.mass),
                borne: mover.borne,
                drift: mover.drift,
                is_core: mover.is_core,
            };
            islands.join(new_islands[island as usize], slot, particle, course);
        }
        islands.set_pace(slot, cluster.pace);
    }

    for contact in cluster.contacts.iter().filter(|contact| contact.lasting) {
        let [slot, second] = contact.discs.map(|disc| origins.slots[disc as usize]);
        let [own, other] = contact.seat.map_or(WHOLE, |seat| seat.pieces);
        islands.hold(&bodies[slot], origins.partner(contact), [own, other], contact.forces());
        if contact.obstacle.is_none() {
            let partner = contact.string.map_or(Partner::Body(slot), Partner::String);
            // From its side the normal and the tangent are reversed, but the sense of turning is not.
            let forces = [contact.force, contact.tangential_force, 0.0 - contact.rolling_force];
            islands.hold(&bodies[second], partner, [other, own], forces);
        }
    }
    if !cluster.loads.is_empty() {
        hold_loads(state, cluster, origins, &new_islands);
    }
    for (index, &slot) in origins.slots.iter().enumerate() {
        if origins.is_inner.get(index) == Some(&true) && stays_in_cell(state, slot) {
            expect_nothing(state, slot);
        } else {
            state.schedule.mark_stale(slot);
        }
    }
}

/// Notes which springs each new island sees to, and what is supplied to its members.
fn hold_loads(state: &mut State, cluster: &Cluster, origins: &Origins, islands: &[u32]) {
    for coil in cluster.loads.coils.iter().filter(|coil| coil.is_active()) {
        if let Some(island) = cluster.movers[coil.point.mover].island {
            state.islands.all[islands[island as usize] as usize].springs.push(coil.index);
        }
    }
    islands.iter().for_each(|&index| order::sort(&mut state.islands.all[index as usize].springs));
    for (disc, supply) in cluster.loads.supplies() {
        let particle = &state.bodies[origins.slots[disc as usize]];
        if particle.kind == Kind::Held {
            state.islands.set_supply(particle, supply);
        }
    }
}

/// The members that the cluster did not reach go on by themselves.
fn let_fringe_go(state: &mut State, index: u32) {
    let island = &state.islands.all[index as usize];
    for member in 0..if island.kind == IslandKind::Stepping { island.members.len() } else { 0 } {
        let slot = state.islands.all[index as usize].members[member].slot;
        if state.bodies[slot].is_in(index) {
            state.let_go(slot);
        }
    }
}

/// Whether a disc of a heap can do without an event until the next step. The first keeps that in the calendar.
fn stays_in_cell(state: &State, slot: Slot) -> bool {
    let particle = &state.bodies[slot];
    let is_plain = particle.cell.level == 0
        && !(particle.is_in_group() && state.bodies.turn(particle).arm != DVec2::ZERO);
    if !(is_plain && state.islands.is_in(particle, IslandKind::Stepping) && particle.member > 0) {
        return false;
    }
    let path = state.grid.view(state.way(particle, state.now), state.now);
    exit(&path, state.grid.cell_region(particle.cell)).0
        > state.islands.of(particle).tick - state.now
}

fn expect_nothing(state: &mut State, slot: Slot) {
    let particle = &mut state.bodies[slot];
    if particle.next_time() < NEVER {
        (particle.contact_time, particle.exit_time) = (NEVER, NEVER);
        state.schedule.calendar.set(slot, NEVER);
    }
}
