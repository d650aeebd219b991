//! Makes discs into a rigid group, and a group into discs again. Every other change to a group is made
//! of these two, so it keeps momentum and angular momentum. They tell nobody: `disturb` does that.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::State;
use super::particle::{Kind, Slot};
use crate::physics::cutoffs::{HAIRLINE, NEAR, OVERLAP, SNUG};
use crate::physics::{Outline, Rigid, Separation, Turn};
use crate::scene::Rectangle;
use crate::solver::{self, Body, Line, Meter, Problem};

/// The one rigid body that some discs would make now, and the energy that this would take.
pub fn whole(state: &State, slots: &[Slot]) -> (Rigid, f64) {
    let part = |&slot: &Slot| state.rigid(&state.bodies[slot], state.now);
    let (free, joining) = Rigid::joined(&slots.iter().map(part).collect::<Vec<_>>());
    let (whole, pinning) = state.pivots(slots).next().map_or((free, 0.0), |at| free.pinned(at));
    (whole, joining + pinning)
}

/// Gives a particle a new motion from now. A held one keeps its island until that is solved again.
fn redirect(state: &mut State, slot: Slot, [position, velocity, arm]: [DVec2; 3], spin: f64) {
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
        let Rigid { centre, velocity, spin, .. } = state.rigid(&state.bodies[member], state.now);
        redirect(state, member, [centre, velocity, DVec2::ZERO], spin);
    }
    state.bodies.remove_group(slot);
    settle_kinds(state, &members);
    members
}

/// Makes a group of some lone bodies. A disc by itself stays as it is, unless it is on a pivot.
pub fn unite(state: &mut State, slots: &[Slot]) {
    let has_rod = slots.iter().any(|&slot| state.bodies.is_rod(&state.bodies[slot]));
    if slots.len() < 2 && !has_rod && !state.has_pivot(slots) {
        return;
    }
    let (Rigid { centre, velocity, spin, .. }, _) = whole(state, slots);
    for &slot in slots {
        let position = state.position(&state.bodies[slot], state.now);
        redirect(state, slot, [position, velocity, position - centre], spin);
    }
    state.bodies.add_group(slots);
    settle_kinds(state, slots);
}

/// Makes a group of some lone discs that were perhaps in a heap. The overlaps that they had there would last for
/// good, so they are first parted: about their centre of mass, unless that presses them into a wall.
pub fn weld(state: &mut State, slots: &[Slot]) {
    unite(state, slots);
    if slots.len() < 2 || !slots.iter().any(|&slot| state.islands.is_stepping(&state.bodies[slot]))
    {
        return;
    }
    let members = dissolve(state, slots[0]);
    let mut moves = Problem::new(&members, |&member| {
        Body::new(DVec3::ZERO, whole(state, &[member]).0.mass, 1.0)
    });
    for (index, own) in members.iter().map(|&slot| &state.bodies[slot]).enumerate() {
        state.grid.visit(
            Rectangle::around(own.position, 1.1 * own.reach),
            state.now,
            &mut |slot| {
                let other = &state.bodies[slot];
                let [ours, theirs] = [own, other].map(|body| state.outline(body, state.now));
                let Separation { normal, gap } = ours.nearest(&theirs.shape()).0;
                let size = ours.radius.min(theirs.radius);
                let place =
                    members[..index].binary_search_by_key(&other.id, |&m| state.bodies[m].id);
                if let Ok(place) = place
                    && gap < NEAR * size
                    && !state.fittings.pass([own.id, other.id])
                {
                    let line = Line { direction: normal, levers: [0.0; 2] };
                    moves.require(index, [index, place], line, -gap - SNUG * size);
                }
            },
        );
    }
    let tolerance = HAIRLINE * state.bodies.radius(&state.bodies[slots[0]]);
    let solve = |moves: &mut Problem| {
        Meter::unlimited(async |meter| solver::solve(moves, tolerance, meter).await);
        moves.bodies.clone()
    };
    let mut shifts = solve(&mut moves);
    if keep_off_walls(state, &members, &mut moves) {
        let within_walls = solve(&mut moves);
        // In a jam there are no such moves.
        if moves.residual() <= tolerance * (SNUG / HAIRLINE) {
            shifts = within_walls;
        }
    }
    for (&slot, moved) in members.iter().zip(&shifts) {
        let shift = if state.has_pivot(&[slot]) { DVec2::ZERO } else { moved.motion.xy() };
        // Only against a pivot or a wall does that move their centre of mass.
        state.ledger.dissipated += state.bodies[slot].mass * state.laws.gravity.dot(shift);
        state.shift(slot, state.bodies[slot].position + shift);
    }
    state.ledger.dissipated += whole(state, slots).1;
    unite(state, slots);
}

/// Asks some members' moves to keep them out of the walls. Returns whether those so far would press any deep into one.
fn keep_off_walls(state: &State, members: &[Slot], moves: &mut Problem) -> bool {
    let mut presses = false;
    for (index, member) in members.iter().map(|&slot| &state.bodies[slot]).enumerate() {
        let outline = state.outline(member, state.now);
        let area = Rectangle::around(outline.centre, member.reach + outline.radius);
        state.walls.visit_all(area, state.now, &mut |_, wall| {
            let Separation { normal, gap } = outline.nearest(&wall).0;
            presses |= moves.bodies[index].motion.xy().dot(normal) - gap.max(0.0)
                > OVERLAP * outline.radius;
            let line = Line { direction: normal, levers: [0.0; 2] };
            moves.require(index, [index; 2], line, -gap - SNUG * outline.radius);
        });
    }
    presses
}

/// Shares out a group's members between two of them. Each goes with the one that it reaches across the
/// least gaps, and in the fewest steps, so a chain parts at the link between those two. Last come the
/// members that are as near to the one as to the other.
pub fn split(state: &State, members: &[Slot], ends: [Slot; 2]) -> [Vec<Slot>; 3] {
    let [first, second] = ends.map(|end| ways_from(state, members, end));
    let mut sides = [Vec::new(), Vec::new(), Vec::new()];
    for ((&slot, first), second) in members.iter().zip(first).zip(second) {
        let is_tied =
            (first - second).abs() <= 1e-3 * HAIRLINE * state.bodies.radius(&state.bodies[slot]);
        sides[if is_tied && !ends.contains(&slot) { 2 } else { usize::from(second < first) }]
            .push(slot);
    }
    sides
}

/// For each member, the least sum of gaps on the way to it from one of them. It is Dijkstra's search.
fn ways_from(state: &State, members: &[Slot], end: Slot) -> Vec<f64> {
    let outline = |&slot: &Slot| state.outline(&state.bodies[slot], state.now);
    let outlines: Vec<Outline> = members.iter().map(outline).collect();
    let mut ways: Vec<f64> =
        members.iter().map(|&slot| if slot == end { 0.0 } else { f64::INFINITY }).collect();
    let mut waiting: Vec<usize> = (0..members.len()).collect();
    while let Some(nearest) =
        (0..waiting.len()).min_by(|&a, &b| ways[waiting[a]].total_cmp(&ways[waiting[b]]))
    {
        let reached = waiting.swap_remove(nearest);
        let (shape, radius) = (outlines[reached].shape(), outlines[reached].radius);
        for &other in &waiting {
            let gap = outlines[other].nearest(&shape).0.gap;
            let way = ways[reached] + gap.max(HAIRLINE * outlines[other].radius.min(radius));
            ways[other] = ways[other].min(way);
        }
    }
    ways
}
