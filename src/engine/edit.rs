//! Changes that the user makes to a running world. Each holds only what it changes, and disturbs only
//! the bodies that it can affect.

use super::laws::Laws;
use super::particle::{Kind, Particle, Partner, Slot};
use super::placing;
use super::state::State;
use super::walls::{WallChange, Walls};
use crate::format::field::at_most;
use crate::format::record;
use crate::physics::contact_time::NEVER;
use crate::physics::cutoffs;
use crate::refusal::Checked;
use crate::scene::{Body, Rectangle, limits};

pub enum Edit {
    Add(u32, Body),
    Update(u32, Body),
    Remove(u32),
    ScaleVelocities(f64),
    Configure(Box<Surroundings>),
}

/// All that is not a body, as an edit leaves it. Its values have been checked one by one.
pub struct Surroundings {
    pub laws: Laws,
    pub bounds: Option<Rectangle>,
    pub wall_changes: Vec<WallChange>,
}

impl Edit {
    /// The memory that it takes beside its own size.
    pub fn heap_bytes(&self) -> usize {
        match self {
            Self::Add(_, body) | Self::Update(_, body) => {
                body.label.as_ref().map_or(0, |l| l.len())
            }
            Self::Remove(_) | Self::ScaleVelocities(_) => 0,
            Self::Configure(new) => size_of::<Surroundings>() + size_of_val(&new.wall_changes[..]),
        }
    }

    pub fn check(&self, state: &State, time: f64) -> Checked {
        match self {
            Self::Add(id, body) => {
                at_most(state.count() + 1, limits::BODIES)
                    .map_err(|refusal| refusal.about("bodies, with this one,"))?;
                record::check(body)?;
                placing::check_body(state, *id, body, time)
            }
            Self::Update(id, body) => {
                state.bodies.slot_of(*id)?;
                record::check(body)?;
                placing::check_body(state, *id, body, time)
            }
            Self::Remove(id) => state.bodies.slot_of(*id).map(drop),
            Self::ScaleVelocities(factor) => {
                let parts =
                    state.bodies(0, time).map(|(_, body)| body.velocity.abs().max_element());
                limits::velocity_factor(*factor, parts.fold(0.0, f64::max))
            }
            Self::Configure(new) => {
                let mut added = Walls::added_by(&new.wall_changes);
                added.set_bounds(new.bounds.filter(|_| new.bounds != state.walls.bounds()));
                placing::check_walls(state, &added, time)
            }
        }
    }

    /// It must have passed `check` at this very point of the run.
    pub(super) fn apply(&self, state: &mut State, time: f64) {
        state.now = time;
        state.work += 4;
        match self {
            Self::Add(id, body) | Self::Update(id, body) => {
                state.bodies.find(*id).inspect(|&slot| take_out(state, slot));
                put_in(state, *id, body);
            }
            Self::Remove(id) => {
                if let Some(slot) = state.bodies.find(*id) {
                    take_out(state, slot);
                    state.bodies.forget(slot);
                }
            }
            Self::ScaleVelocities(factor) => {
                restart_paths(state, *factor);
                disturb_all(state);
            }
            Self::Configure(new) => configure(state, new),
        }
    }
}

fn put_in(state: &mut State, id: u32, body: &Body) {
    let slot = state.bodies.set(id, body, state.now);
    let slots = state.bodies.particles().len();
    if slots > state.schedule.calendar.slots() {
        state.lay_out(2 * slots);
    } else {
        state.enter_grid(slot);
    }
    state.schedule.mark_stale(slot);
    if body.fixed {
        // A fixed body never looks around, so the others must: all that could touch it, and all that
        // have had its cell in view and will not look there again.
        let (particles, cell) = (state.bodies.particles(), state.bodies[slot].cell);
        let mut others = moving_near(state, Rectangle::around(body.position, body.radius));
        if cell.level == 0 {
            others.extend(state.grid.beside(particles, cell, None));
        }
        others.into_iter().for_each(|other| state.schedule.mark_stale(other));
    }
}

fn take_out(state: &mut State, slot: Slot) {
    state.grid.leave(slot, state.bodies.particles_mut());
    state.schedule.calendar.set(slot, NEVER);
    state.close_path(slot);
    let Particle { kind, island, position, radius, .. } = state.bodies[slot];
    state.bodies.retire(slot);
    if kind == Kind::Held {
        wake(state, island);
    } else if kind == Kind::Fixed {
        // A lasting contact may have a gap, but of less than the smaller radius.
        for other in moving_near(state, Rectangle::around(position, 2.0 * radius)) {
            if state.islands.force(&state.bodies[other], Partner::Body(slot)).is_some() {
                wake(state, state.bodies[other].island);
            }
        }
    }
}

fn configure(state: &mut State, new: &Surroundings) {
    let same_box = new.bounds == state.walls.bounds();
    let same_motion = state.laws.same_free_motion(&new.laws);
    if !same_motion {
        restart_paths(state, 1.0);
    }
    if same_box && same_motion {
        disturb_near(state, &state.walls.removed_by(&new.wall_changes));
        disturb_near(state, &Walls::added_by(&new.wall_changes));
    } else {
        disturb_all(state);
    }
    state.laws = new.laws;
    state.walls.set_bounds(new.bounds);
    state.walls.apply(&new.wall_changes);
    // This also brings on snapshots, without which a full history would have to go whole.
    state.work += 2 * new.wall_changes.len() as u64;
    if !same_box {
        state.lay_out(state.schedule.calendar.slots());
    }
}

/// The moving bodies that may reach into an area before they next look around.
fn moving_near(state: &State, area: Rectangle) -> Vec<Slot> {
    let mut slots = Vec::new();
    state.visit_bodies(area, &mut |slot| slots.extend(state.bodies[slot].moves().then_some(slot)));
    slots
}

/// Has the bodies that are heading for some walls predict again, and those within a radius of one solved afresh.
fn disturb_near(state: &mut State, walls: &Walls) {
    if !walls.has_walls() {
        return;
    }
    for slot in moving_near(state, walls.extent()) {
        let particle = &state.bodies[slot];
        if !passes_near(state, particle, walls) {
            continue;
        }
        state.schedule.mark_stale(slot);
        let (position, radius) = (state.path(particle, state.now).position, particle.radius);
        let mut is_close = false;
        walls.visit(Rectangle::around(position, 2.0 * radius), &mut |_, shape| {
            is_close |= shape.separation(position, radius).gap <= radius;
        });
        if is_close && particle.kind == Kind::Held {
            wake(state, particle.island);
        }
        state.bodies[slot].fresh |= is_close;
    }
}

/// Whether it may come within a radius of some walls before it leaves its region and looks around.
fn passes_near(state: &State, particle: &Particle, walls: &Walls) -> bool {
    let (path, radius) = (state.path(particle, state.now), particle.radius);
    let pad = cutoffs::touching_gap(radius, path.position, path.velocity, state.now);
    let horizon = (particle.exit_time - state.now).max(0.0);
    let mut is_near = false;
    walls.visit_along(&path, 2.0 * (radius + pad), horizon, &mut |_, _| {
        is_near = true;
        0.0
    });
    is_near
}

/// Starts every path again from now, with its velocity multiplied.
fn restart_paths(state: &mut State, factor: f64) {
    for slot in 0..state.bodies.particles().len() as Slot {
        let path = state.path(&state.bodies[slot], state.now);
        state.close_path(slot);
        // Adding zero turns −0 into 0.
        state.bodies[slot].set_path(state.now, path.position, path.velocity * factor + 0.0);
    }
}

fn disturb_all(state: &mut State) {
    state.bodies.particles_mut().iter_mut().for_each(|particle| particle.fresh = true);
    state.islands.wake_all(state.now);
    state.schedule.mark_all_stale();
    state.work += state.bodies.particles().len() as u64;
}

fn members(state: &State, index: u32) -> impl Iterator<Item = Slot> {
    let island = state.islands.get(index);
    let listed = (0..island.size()).map(|member| island.member(member));
    listed.filter(move |&slot| state.bodies[slot].is_in(index))
}

/// Has an island solved afresh, or drops it if no member is left.
fn wake(state: &mut State, index: u32) {
    if members(state, index).next().is_none() {
        state.islands.remove(index);
    } else if state.islands.get_mut(index).wake(state.now) {
        let members: Vec<Slot> = members(state, index).collect();
        members.into_iter().for_each(|slot| state.schedule.mark_stale(slot));
    }
}
