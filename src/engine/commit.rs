//! Writes a solved cluster back: its bodies get their new paths, and its islands replace theirs.

use super::gather::Origins;
use super::happenings;
use super::particle::Partner;
use super::state::State;
use crate::contact::{Cluster, IslandPlan};
use crate::physics::cutoffs::pile;

pub fn commit(state: &mut State, cluster: &Cluster, origins: &Origins) {
    if !cluster.stalled.is_empty() {
        // The event is still to be solved, and comes again.
        for &index in &cluster.stalled {
            let slot = origins.slots[cluster.contacts[index].disc as usize];
            happenings::stall(state, slot, origins.partners[index]);
        }
        return;
    }
    state.ledger.append(&cluster.ledger);
    for &slot in &origins.slots {
        state.close_path(slot);
        state.set_loose(slot);
    }
    let State { now, ref mut bodies, ref mut islands, ref mut schedule, .. } = *state;
    origins.islands.iter().for_each(|&index| islands.remove(index));
    let add =
        |plan: &IslandPlan| islands.add((now + plan.lasts).max(now.next_up()), plan.is_ticking);
    let new_islands: Vec<u32> = cluster.islands.iter().map(add).collect();

    let lasting = || cluster.contacts.iter().zip(&origins.partners).filter(|(c, _)| c.lasting);
    let mut hold_counts = vec![0; cluster.discs.len()];
    for (contact, _) in lasting() {
        hold_counts[contact.disc as usize] += 1;
        contact.second_disc().inspect(|&disc| hold_counts[disc] += 1);
    }
    for ((disc, &slot), holds) in cluster.discs.iter().zip(&origins.slots).zip(hold_counts) {
        let particle = &mut bodies[slot];
        particle.set_path(now, disc.path.position, disc.path.velocity);
        particle.fresh = false;
        if let Some(island) = disc.island {
            islands.join(
                new_islands[island as usize],
                slot,
                particle,
                (disc.path.acceleration, disc.driven_power),
                holds,
            );
        }
        schedule.mark_stale(slot);
    }

    let mut loads = vec![0; new_islands.len()];
    for (contact, &partner) in lasting() {
        let slot = origins.slots[contact.disc as usize];
        islands.hold(&bodies[slot], partner, contact.force);
        if let Some(second) = contact.second_disc() {
            let partner = contact.string.map_or(Partner::Body(slot), Partner::String);
            islands.hold(&bodies[origins.slots[second]], partner, contact.force);
        }
        if let Some(island) = cluster.discs[contact.disc as usize].island {
            loads[island as usize] += usize::from(contact.is_load() && contact.string.is_none());
        }
    }
    for (index, load) in new_islands.into_iter().zip(loads) {
        let island = islands.get_mut(index);
        // An impact can unload a pile for a moment.
        let still_a_pile = cluster.is_pile && load > 0 && island.size() > pile::LOAD;
        island.is_pile = load >= pile::LOAD || still_a_pile;
    }
}
