//! Finds a particle's next event. Whichever of two particles changed last has looked at the other,
//! so every contact is in the calendar under at least one of them.
//!
//! The quick `scan` deals with the usual neighbour, which is free and not yet touching, and `search` with
//! all else. Links, pockets and driven things have no place in the grid, and are tried once for each
//! new path.
//!
//! A member of a group predicts from scratch whenever it leaves its region, so no search for a contact
//! with it need look further ahead than that.

mod links;
mod look;
mod prefetch;
mod rods;
mod scan;
mod search;

pub use prefetch::Prefetcher;
pub use search::time_to_pocket;

use std::hint::select_unpredictable;

use super::prediction::look::swing_until;
use super::prediction::scan::scan;
use super::prediction::search::{Scope, after, search_afar, search_box, search_with_care};
use super::state::exit::{Side, exit};
use super::state::{
    Clearance, Expected, Kind, OVERSHOOT, Particle, Partner, Slot, State, waste_of_search,
};
use crate::physics::{NEVER, Parabola, Swing, TimeKey, swing, table};
use crate::scene::Rectangle;

/// Predicts from scratch. Returns whether it touches anything but `left`.
#[inline(never)]
pub fn predict(state: &mut State, slot: Slot, left: Option<Partner>) -> bool {
    let particle = &mut state.bodies[slot];
    let touches = if can_scan(particle) {
        (particle.contact_time, particle.cause) = (NEVER, Expected::Contacts);
        look_quickly(state, slot, left, None)
    } else {
        start_afresh(state, slot);
        look_with_care(state, slot, left, None)
    };
    touches | (state.has_far_partners() && search_afar(state, slot, left))
}

fn can_scan(particle: &Particle) -> bool {
    (particle.kind == Kind::Free) & !particle.ghost & (particle.cell.level == 0)
}

/// Has a particle expect nothing but the end of its path, from the cell that it is in now.
#[inline(never)]
fn start_afresh(state: &mut State, slot: Slot) {
    if state.bodies[slot].cell.level > 0 || state.bodies[slot].is_in_group() {
        state.grid.leave(slot, &state.bodies[slot]);
        state.enter_grid(slot);
    }
    let particle = &state.bodies[slot];
    let end_of_path = match particle.kind {
        Kind::Held => (state.islands.of(particle).tick, Expected::Contacts),
        Kind::Sliding => {
            let wait = table::time_to_stop(particle.velocity, state.deceleration(particle));
            ((particle.since + wait).max(state.now), Expected::Stop)
        }
        // Only an island can slow a group.
        Kind::Joined if state.deceleration(particle) > 0.0 => (state.now, Expected::Contacts),
        _ => (NEVER, Expected::Contacts),
    };
    let particle = &mut state.bodies[slot];
    (particle.contact_time, particle.cause) = end_of_path;
}

/// Moves a particle on to its next cell. What it already expects to meet still stands.
#[inline(always)]
pub fn cross(state: &mut State, slot: Slot) {
    state.grid.note_waste(1);
    if state.bodies[slot].cell.level > 0 || state.bodies[slot].is_in_group() {
        predict(state, slot, None);
        return;
    }
    state.grid.cross(slot, &mut state.bodies[slot]);
    let entered = Some(state.bodies[slot].exit_side);
    if can_scan(&state.bodies[slot]) {
        look_quickly(state, slot, None, entered);
    } else {
        look_with_care(state, slot, None, entered);
    }
}

/// Lists the neighbours that a particle has not seen on its path. `entered` is the side that it has just
/// crossed, if that is why it looks around.
#[inline(always)]
fn list_neighbours(state: &mut State, slot: Slot, parted: Slot, entered: Option<Side>) {
    let (grid, cell, skipped) = (&state.grid, state.bodies[slot].cell, [slot, parted]);
    match entered {
        Some(side) => state.neighbours.list(grid, grid.heads_entering(cell, side), skipped),
        None => state.neighbours.list(grid, grid.heads_around(cell), skipped),
    }
}

/// The hot path, for a particle that can scan.
#[inline(always)]
fn look_quickly(
    state: &mut State,
    slot: Slot,
    left: Option<Partner>,
    entered: Option<Side>,
) -> bool {
    // Two free bodies that have just parted cannot meet again.
    let parted = match left {
        Some(Partner::Body(other)) if state.bodies[other].kind == Kind::Free => other,
        _ => slot,
    };
    list_neighbours(state, slot, parted, entered);
    let particle = &state.bodies[slot];
    let (path, radius) = (state.free_path(particle), particle.reach);
    let scan = scan(&state.bodies.particles, state.now, &path, radius, state.neighbours.pairs());
    let region = state.grid.cell_region(particle.cell);
    let (exit, exit_side) = exit(&state.grid.view(path, state.now), region);

    let found = Expected::Body(scan.slot, state.bodies[scan.slot].version);
    let particle = &mut state.bodies[slot];
    let (time, expected) = (after(state.now, scan.wait), TimeKey::of(particle.contact_time));
    particle.cause = select_unpredictable(time < expected, found, particle.cause);
    particle.contact_time = time.earlier(expected).seconds();
    (particle.exit_time, particle.exit_side) = (state.now + exit, exit_side);

    let waste = waste_of_search(state.neighbours.slots().len());
    if waste > 0 {
        state.grid.note_waste(waste);
        state.work += waste as u64;
    }
    let (area, tries_neighbours) = (area_of(region, radius), scan.needs_care);
    let near_walls = may_be_near_walls(state, slot, area, entered.is_some());
    let touches = if tries_neighbours || near_walls || state.grid.has_large_bodies() {
        search_with_care(state, slot, left, Scope { area, exit, tries_neighbours, near_walls })
    } else {
        state.walls.box_cuts(area) && search_box(state, slot, left, area)
    };
    state.schedule.calendar.set(slot, state.bodies[slot].next_time());
    touches
}

/// For any other particle.
#[inline(never)]
fn look_with_care(
    state: &mut State,
    slot: Slot,
    left: Option<Partner>,
    entered: Option<Side>,
) -> bool {
    let particle = &state.bodies[slot];
    let path = state.grid.view(state.way(particle, state.now), state.now);
    let region = state.grid.region(particle.cell, path.position, particle.reach);
    let (mut exit, exit_side) = exit(&path, region);
    if particle.is_in_group() {
        exit = member_exit(state, particle, &path, region).max(state.now.next_up() - state.now);
    }
    let (area, tries_neighbours) = (area_of(region, particle.reach), particle.cell.level == 0);
    let particle = &mut state.bodies[slot];
    (particle.exit_time, particle.exit_side) = (state.now + exit, exit_side);
    if tries_neighbours {
        list_neighbours(state, slot, slot, entered);
        let seen = state.neighbours.slots().len();
        state.grid.note_waste(waste_of_search(seen));
    }
    let near_walls = may_be_near_walls(state, slot, area, entered.is_some());
    let touches =
        search_with_care(state, slot, left, Scope { area, exit, tries_neighbours, near_walls });
    state.schedule.calendar.set(slot, state.bodies[slot].next_time());
    touches
}

/// Seconds for which a member of a group is sure to stay in a region that it has just entered.
fn member_exit(state: &State, member: &Particle, path: &Parabola, region: Rectangle) -> f64 {
    let Some(Swing { turn, jerk, .. }) = swing_until(state, member, NEVER) else {
        return exit(path, region).0;
    };
    let stray = 0.5 * OVERSHOOT * state.grid.cell_size();
    let on_parabola = exit(path, region.grown(-stray)).0.min(swing::time_within(stray, jerk));
    let (centre, inner) = (*path - turn.swing(), region.grown(-turn.arm.length()));
    let sweeps_within = inner.meets(Rectangle::around(centre.position, 0.0));
    if sweeps_within { on_parabola.max(exit(&centre, inner).0) } else { on_parabola }
}

/// All that a disc can touch while its centre is in a region.
fn area_of(region: Rectangle, radius: f64) -> Rectangle {
    region.grown(1.01 * radius)
}

/// Counts down the particle's clearance, and measures it again once it is used up.
#[inline(always)]
fn may_be_near_walls(state: &mut State, slot: Slot, area: Rectangle, has_crossed: bool) -> bool {
    if !state.walls.tree.has_walls() {
        return false;
    }
    let particle = &mut state.bodies[slot];
    if particle.cell.level > 0 || area.size().element_sum() == f64::INFINITY {
        // Only from one inner cell to the next does the area move by just a cell.
        particle.clearance.cells = 0;
        return true;
    }
    let Clearance { cells, version } = &mut particle.clearance;
    *cells = cells.saturating_sub(has_crossed.into());
    if *version != state.walls.version || (*cells == 0 && has_crossed) {
        // Negative distances become 0. The factor allows for the rounding of the cells' edges.
        *cells = (0.999 * state.walls.tree.clearance(area) / state.grid.cell_size()).ceil() as u32;
        *version = state.walls.version;
    }
    *cells == 0
}
