//! Writes a solved cluster back: its bodies get their new paths, and its islands replace theirs.

use super::gather::Origins;
use super::happenings;
use super::islands::Course;
use super::particle::Partner;
use super::state::State;
use crate::contact::{Cluster, IslandKind, IslandPlan};
use crate::physics::cutoffs::pile;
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
        happenings::stall(state, slot, origins.partners[index]);
    }
    if !(cluster.joins.is_empty() && cluster.stalled.is_empty()) {
        return;
    }
    for &slot in &origins.slots {
        state.close_path(slot);
        state.set_loose(slot);
    }
    let State { now, ref mut bodies, ref mut islands, ref mut schedule, .. } = *state;
    origins.islands.iter().for_each(|&index| islands.remove(index));

    let lasting = || cluster.contacts.iter().zip(&origins.partners).filter(|(c, _)| c.lasting);
    let mut hold_counts = vec![0; cluster.discs.len()];
    for (contact, _) in lasting() {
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
    let add = |(plan, size): (&IslandPlan, _)| {
        islands.add((now + plan.lasts).max(now.next_up()), plan.kind, size)
    };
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
                lookout: mover.lookout,
            };
            islands.join(new_islands[island as usize], slot, particle, course, holds);
        }
        schedule.mark_stale(slot);
    }

    let mut loads = vec![0; new_islands.len()];
    for (contact, &partner) in lasting() {
        let [slot, second] = contact.discs.map(|disc| origins.slots[disc as usize]);
        let forces = [contact.force, contact.tangential_force];
        islands.hold(&bodies[slot], partner, forces);
        if contact.second_mover().is_some() {
            let partner = contact.string.map_or(Partner::Body(slot), Partner::String);
            islands.hold(&bodies[second], partner, forces);
        }
        if let Some(island) = cluster.movers[contact.mover as usize].island {
            loads[island as usize] += usize::from(contact.is_load() && contact.string.is_none());
        }
    }
    for (index, load) in new_islands.into_iter().zip(loads) {
        let island = islands.get_mut(index);
        // An impact can unload a pile for a moment.
        let still_a_pile = cluster.is_pile && load > 0 && island.size() > pile::LOAD;
        island.is_pile = load >= pile::LOAD || still_a_pile || cluster.leans_on_bed;
        island.rattle = cluster.rattle;
        if island.kind != IslandKind::Steady {
            island.slow_ticks = cluster.slow_ticks;
        }
        // A bed may have taken all of its members.
        if island.size() == 0 {
            islands.remove(index);
        }
    }
}
