//! Puts bodies in and takes them out, and has those that a change can affect look again.

use glam::DVec2;

use crate::contact::{IslandKind, Pace};
use crate::engine::state::{EMPTY, Fittings, Kind, Particle, Partner, Slot, State, Walls, groups};
use crate::physics::{NEVER, cutoffs};
use crate::scene::{Body, Rectangle};

/// Adds a body now, or replaces the one with this id. It stays in its group if it still moves.
pub fn replace(state: &mut State, id: u32, body: &Body) {
    let mut group = state.bodies.find(id).map_or(Vec::new(), |slot| take_out(state, slot));
    let slot = put_in(state, id, body);
    group.extend(state.bodies[slot].moves().then_some(slot));
    groups::unite(state, &group);
}

/// Takes a body out of the world. Its group and the lists that name it are left for `tidy`, so that removing
/// many bodies at one instant takes time in proportion.
pub fn remove(state: &mut State, slot: Slot) {
    state.bodies.leave_group(slot);
    take_out(state, slot);
    state.fittings.forget(state.bodies[slot].id);
    state.bodies.forget(slot);
    state.islands.set_pace(slot, Pace::default());
    state.schedule.mark_stale(slot);
}

/// Finishes what removals have begun. It comes before any event, and any other edit.
pub fn tidy(state: &mut State) {
    while let Some(member) = state.bodies.next_broken() {
        let rest = loosen(state, member);
        groups::unite(state, &rest);
    }
    if state.fittings.has_lost_bodies() {
        refit(state, &state.fittings.without(&|_| false));
    }
}

/// Gives a lone disc a new velocity and spin. It keeps its contacts, whose forces the next solve starts from.
pub fn redirect(state: &mut State, slot: Slot, velocity: DVec2, spin: f64) {
    state.restart_path(slot);
    state.bodies[slot].velocity = velocity;
    state.set_spin(slot, spin);
    disturb(state, slot);
}

/// Puts some discs, by their ids, somewhere else. Their groups stay whole.
pub fn shift(state: &mut State, moves: &[(u32, DVec2)]) {
    let mut groups = Vec::new();
    for &(id, position) in moves {
        let Some(slot) = state.bodies.find(id) else { continue };
        groups.extend(state.bodies[slot].is_in_group().then(|| loosen(state, slot)));
        state.shift(slot, position);
        disturb(state, slot);
    }
    groups.iter().for_each(|members| groups::unite(state, members));
}

/// Lets each member of a body's group go on by itself and look again, and returns them.
pub fn loosen(state: &mut State, slot: Slot) -> Vec<Slot> {
    let members = groups::dissolve(state, slot);
    members.iter().for_each(|&member| disturb(state, member));
    members
}

/// Replaces all the groups with these, which name their members by id.
pub fn rejoin(state: &mut State, joined: &[Vec<u32>]) {
    // The last goes first, which keeps the list's upkeep short.
    let firsts: Vec<Slot> = state.bodies.groups().map(|members| members[0]).collect();
    for &slot in firsts.iter().rev() {
        loosen(state, slot);
    }
    for ids in joined {
        let slots: Vec<Slot> = ids.iter().filter_map(|&id| state.bodies.find(id)).collect();
        slots.iter().for_each(|&slot| disturb(state, slot));
        groups::weld(state, &slots);
    }
    if state.bodies.any_was_rod || !state.fittings.pivots.is_empty() {
        let alone = (0..state.bodies.particles.len() as Slot)
            .filter(|&slot| state.bodies[slot].moves() && !state.bodies[slot].is_in_group());
        let mut alone: Vec<Slot> = alone.collect();
        state.bodies.sort_by_id(&mut alone);
        alone.into_iter().for_each(|slot| groups::unite(state, &[slot]));
    }
}

/// Bodies expect links and pockets by their indices, and a pair's friction may bear on any island, so
/// a change of those lists concerns them all.
pub fn refit(state: &mut State, new: &Fittings) {
    if !new.act_as(&state.fittings) {
        disturb_all(state);
    }
    state.work += new.bytes() as u64 / 256;
    let old = std::mem::replace(&mut state.fittings, new.clone());
    let place = |fittings: &Fittings, id| fittings.pivot_of(id).map(|pivot| pivot.at);
    for id in old.pivots.iter().chain(&*new.pivots).map(|pivot| pivot.body) {
        if let (true, Ok(body)) = (place(&old, id) != place(new, id), state.body(id, state.now)) {
            // A fixed body had its velocity from its pivot.
            let was_carried = body.fixed && place(&old, id).is_some();
            replace(state, id, &if was_carried { body.with_velocity(DVec2::ZERO) } else { body });
        }
    }
}

fn put_in(state: &mut State, id: u32, body: &Body) -> Slot {
    let slot = state.set_body(id, body);
    let slots = state.bodies.particles.len();
    if slots > state.schedule.calendar.slots || (body.fixed && state.grid.flight.is_some()) {
        state.lay_out(2 * slots);
    } else {
        state.enter_grid(slot);
    }
    state.schedule.mark_stale(slot);
    if state.bodies[slot].kind == Kind::Driven {
        disturb_all(state);
    } else if body.fixed {
        // A fixed body never looks around, so the others must: all that could touch it, and all that
        // have had its cell in view and will not look there again.
        let cell = state.bodies[slot].cell;
        let mut others = moving_near(state, Rectangle::around(body.position, body.reach()));
        if cell.level == 0 {
            state.neighbours.list(&state.grid, state.grid.heads_around(cell), [EMPTY; 2]);
            others.extend(state.neighbours.slots());
        }
        others.into_iter().for_each(|other| look_for_obstacles(state, other));
    }
    slot
}

/// Returns the other members of its group, which are lone discs now.
fn take_out(state: &mut State, slot: Slot) -> Vec<Slot> {
    let mut rest = if state.bodies[slot].moves() && state.bodies[slot].is_in_group() {
        loosen(state, slot)
    } else {
        Vec::new()
    };
    rest.retain(|&member| member != slot);
    state.grid.leave(slot, &state.bodies[slot]);
    state.schedule.calendar.set(slot, NEVER);
    state.close_path(slot);
    let Particle { kind, island, position, reach: radius, .. } = state.bodies[slot];
    let links = state.fittings.all_links(state.bodies[slot].id);
    let ends = links.flat_map(|(link, index)| state.fittings.bodies(link, index));
    let others = ends.filter_map(|&id| state.bodies.find(id)).filter(|&other| other != slot);
    let tied: Vec<Slot> = others.collect();
    state.bodies.retire(slot);
    tied.into_iter().for_each(|other| disturb(state, other));
    if kind == Kind::Held {
        wake(state, island);
    }
    if kind == Kind::Driven {
        disturb_all(state);
    } else if kind == Kind::Fixed || kind == Kind::Held {
        // It may be an obstacle to other islands. Such a hold has a gap of less than the smaller radius.
        for other in moving_near(state, Rectangle::around(position, 2.0 * radius)) {
            if state.islands.holds(&state.bodies[other], Partner::Body(slot)) {
                wake(state, state.bodies[other].island);
            }
        }
    }
    rest
}

/// The moving bodies that may reach into an area before they next look around.
fn moving_near(state: &State, area: Rectangle) -> Vec<Slot> {
    let mut slots = Vec::new();
    state.visit_bodies(area, state.now, &mut |slot| {
        slots.extend(state.bodies[slot].moves().then_some(slot))
    });
    slots
}

/// Has the bodies that are heading for some walls predict again, and those within a radius of one solved afresh.
pub fn disturb_near(state: &mut State, walls: &Walls) {
    if !walls.tree.has_walls() {
        return;
    }
    for slot in moving_near(state, walls.tree.extent()) {
        let particle = &state.bodies[slot];
        if !particle.is_in_group() && !passes_near(state, particle, walls) {
            continue;
        }
        let (position, radius) = (state.position(particle, state.now), particle.reach);
        let mut is_close = false;
        walls.visit(Rectangle::around(position, 2.0 * radius), &mut |_, shape| {
            is_close |= shape.separation(position, radius).gap <= radius;
        });
        if is_close && particle.kind == Kind::Held {
            wake(state, particle.island);
        }
        state.bodies[slot].fresh |= is_close;
        look_for_obstacles(state, slot);
    }
}

/// Whether it may come within a radius of some walls before it leaves its region and looks around.
fn passes_near(state: &State, particle: &Particle, walls: &Walls) -> bool {
    let (path, radius) = (state.way(particle, state.now), particle.reach);
    let pad = cutoffs::touching_gap(radius, path.position, path.velocity, state.now);
    let horizon = (particle.exit_time - state.now).max(0.0);
    let mut is_near = false;
    walls.tree.visit_along(&path, 2.0 * (radius + pad), horizon, &mut |_, _| {
        is_near = true;
        0.0
    });
    is_near
}

/// Has a particle predict again, and what it touches or leans on solved afresh.
pub fn disturb(state: &mut State, slot: Slot) {
    state.schedule.mark_stale(slot);
    state.bodies[slot].fresh = true;
    if state.bodies[slot].kind == Kind::Held {
        wake(state, state.bodies[slot].island);
    }
}

pub fn disturb_all(state: &mut State) {
    state.bodies.particles.iter_mut().for_each(|particle| particle.fresh = true);
    state.islands.wake_all(state.now);
    state.schedule.all_stale = true;
    state.work += state.bodies.particles.len() as u64;
}

/// A heap looks for obstacles only as a step begins.
fn look_for_obstacles(state: &mut State, slot: Slot) {
    state.schedule.mark_stale(slot);
    if state.islands.is_stepping(&state.bodies[slot]) {
        wake(state, state.bodies[slot].island);
    }
}

/// Takes a lone disc that nothing pushes out of its heap, with the motion that it has.
pub fn let_go(state: &mut State, slot: Slot) {
    state.let_go(slot);
    keep_in_calendar(state, state.bodies[slot].island);
}

/// Has the first member that an island has left predict again, or else drops the island and returns false.
fn keep_in_calendar(state: &mut State, index: u32) -> bool {
    let island = &mut state.islands.all[index as usize];
    while island.gone < island.members.len()
        && !state.bodies[island.members[island.gone].slot].is_in(index)
    {
        island.gone += 1;
    }
    if island.gone == island.members.len() {
        state.islands.remove(index);
        return false;
    }
    state.schedule.mark_stale(island.members[island.gone].slot);
    true
}

/// Has an island solved afresh.
fn wake(state: &mut State, index: u32) {
    if !keep_in_calendar(state, index) {
        return;
    }
    let island = &mut state.islands.all[index as usize];
    if island.wake(state.now) && island.kind != IslandKind::Stepping {
        let members = island.members.iter().map(|member| member.slot);
        let left = members.filter(|&slot| state.bodies[slot].is_in(index));
        left.for_each(|slot| state.schedule.mark_stale(slot));
    }
}
