//! Makes discs into a rigid group, and a group into discs again. Every other change to a group is made
//! of these two, so it keeps momentum and angular momentum. They tell nobody: `disturb` does that.

use glam::DVec2;

use super::particle::{Kind, Slot};
use super::state::State;
use crate::physics::cutoffs::LEAST_BOND;
use crate::physics::turn::{Rigid, Turn};

/// The one rigid body that some discs would make now, and the energy that this would take.
pub fn whole(state: &State, slots: &[Slot]) -> (Rigid, f64) {
    let part = |&slot: &Slot| state.part(&state.bodies[slot], state.now).rigid();
    Rigid::joined(&slots.iter().map(part).collect::<Vec<_>>())
}

/// Gives a particle a new motion from now. A held one keeps its island until that is solved again.
fn redirect(
    state: &mut State,
    slot: Slot,
    position: DVec2,
    velocity: DVec2,
    spin: f64,
    arm: DVec2,
) {
    state.close_path(slot);
    let angle = state.bodies.turn(&state.bodies[slot]).angle;
    state.bodies[slot].set_path(state.now, position, velocity);
    state.bodies.set_turn(slot, Turn { angle, spin, acceleration: 0.0, arm });
    state.work += 1;
}

fn settle_kinds(state: &mut State, slots: &[Slot]) {
    for &slot in slots {
        if state.bodies[slot].kind != Kind::Held {
            state.set_loose(slot);
        }
    }
}

/// Lets each member of a body's group go on by itself, and returns them. A lone disc is its own group.
pub fn dissolve(state: &mut State, slot: Slot) -> Vec<Slot> {
    let members = state.bodies.members(&slot).to_vec();
    for &member in &members {
        let part = state.part(&state.bodies[member], state.now);
        redirect(state, member, part.position, part.before, part.spin_before, DVec2::ZERO);
    }
    state.bodies.remove_group(slot);
    settle_kinds(state, &members);
    members
}

/// Makes a group of some lone discs, if there are at least two.
pub fn unite(state: &mut State, slots: &[Slot]) {
    if slots.len() < 2 {
        return;
    }
    let (Rigid { centre, velocity, spin, .. }, _) = whole(state, slots);
    for &slot in slots {
        let position = state.outlined_path(&state.bodies[slot], state.now).position;
        redirect(state, slot, position, velocity, spin, position - centre);
    }
    state.bodies.add_group(slots);
    settle_kinds(state, slots);
}

/// Shares out a group's members between two of them. Each goes with the one that it reaches across the
/// least gaps, and in the fewest steps. So a chain of discs parts at the link between those two.
pub fn split(state: &State, members: &[Slot], ends: [Slot; 2]) -> [Vec<Slot>; 2] {
    struct Waiting {
        slot: Slot,
        position: DVec2,
        radius: f64,
        way: f64,
        side: usize,
    }
    let waiting = members.iter().map(|&slot| {
        let particle = &state.bodies[slot];
        let position = state.outlined_path(particle, state.now).position;
        let way = if ends.contains(&slot) { 0.0 } else { f64::INFINITY };
        Waiting { slot, position, radius: particle.radius, way, side: usize::from(slot == ends[1]) }
    });
    let (mut waiting, mut sides) = (waiting.collect::<Vec<_>>(), [Vec::new(), Vec::new()]);
    // Dijkstra's search, from both ends at once.
    while let Some(nearest) =
        (0..waiting.len()).reduce(|a, b| if waiting[b].way < waiting[a].way { b } else { a })
    {
        let reached = waiting.swap_remove(nearest);
        sides[reached.side].push(reached.slot);
        for other in &mut waiting {
            let gap = other.position.distance(reached.position) - other.radius - reached.radius;
            let way = reached.way + gap.max(LEAST_BOND * other.radius.min(reached.radius));
            if way < other.way {
                (other.way, other.side) = (way, reached.side);
            }
        }
    }
    sides
}
