//! Parts overlaps by the least moves. A disc that no moves can free, or that lies right on another, goes to
//! the nearest free place instead.

mod moves;

use glam::DVec2;
use moves::{Effort, Moves, wall_crossed};

use super::placing;
use crate::engine::state::{Particle, Slot, State};
use crate::error::{Checked, Error};
use crate::physics::cutoffs::{
    ALLOWED_OVERLAP, FEW_ROUNDS, HANDFUL, NEAR, SNUG, WORK_PER_ZONE, most_work,
};
use crate::physics::{Separation, Shape, Zone};
use crate::scene::{Body, Rectangle};

/// The ids and new places of the discs that make way for a body which is to be added or changed. That stays
/// put if it can. It is `None` if moves alone will not do.
pub fn make_way(state: &State, id: u32, body: &Body, time: f64) -> Option<Vec<(u32, DVec2)>> {
    moves_for(state, id, body, time, Effort::Full)
}

/// The same for a body whose overlaps could stay, as those of input may. It is `None` if it has none to speak of, or
/// if short moves will not do.
pub fn nudge(state: &State, id: u32, body: &Body, time: f64) -> Option<Vec<(u32, DVec2)>> {
    placing::check_body(state, id, body, 2.0 * SNUG, time).err()?;
    moves_for(state, id, body, time, Effort::Slight)
}

fn moves_for(
    state: &State,
    id: u32,
    body: &Body,
    time: f64,
    effort: Effort,
) -> Option<Vec<(u32, DVec2)>> {
    let edited = Particle::new(id, body, time);
    let tries = if edited.moves() { &[true, false][..] } else { &[true] };
    tries.iter().find_map(|&is_pinned| {
        let mut moves = Moves::new(state, time, Some((&edited, body.outline())), ALLOWED_OVERLAP);
        moves.find(is_pinned, effort).is_empty().then(|| moves.outcome())
    })
}

/// The overlap, in radii, that parting may leave after an edit: that of a heap in motion only if there is one.
pub fn overlap_to_keep(state: &State, time: f64) -> f64 {
    let is_deep = |particle: &Particle| {
        particle.moves() && placing::is_overlapped(state, particle, 2.0 * SNUG, time)
    };
    if state.bodies.in_order(0).any(is_deep) { ALLOWED_OVERLAP } else { 2.0 * SNUG }
}

struct Parting<'a> {
    state: &'a mut State,
    /// By slot, where each body was.
    starts: Vec<DVec2>,
    work: u64,
}

/// Parts every overlap, and returns the ids and new places of the discs that have moved. It sees only to the
/// particles and the grid, so the state is not fit to run on. Overlaps of up to `kept` radii may stay.
pub fn part(state: &mut State, kept: f64) -> Checked<Vec<(u32, DVec2)>> {
    let position = |particle| state.position(particle, state.now);
    let starts: Vec<DVec2> = state.bodies.particles.iter().map(position).collect();
    let movers: Vec<Slot> =
        (0..starts.len() as Slot).filter(|&s| state.bodies[s].moves()).collect();
    let mut parting = Parting { state, starts, work: 0 };
    parting.unstack(&movers)?;
    let mut last_stuck = usize::MAX;
    loop {
        let state = &*parting.state;
        let mut moves = Moves::new(state, state.now, None, kept);
        let is_in_the_way =
            |&&slot: &&Slot| placing::is_overlapped(state, &state.bodies[slot], kept, state.now);
        movers.iter().filter(is_in_the_way).for_each(|&slot| moves.free(slot));
        let stuck = moves.find(false, Effort::Full);
        let Moves { discs, work, .. } = moves;
        // While far fewer are stuck each time, moves may yet free the rest.
        let is_freeing = stuck.len() < last_stuck - last_stuck / 4;
        for disc in discs.iter().filter(|disc| disc.position != disc.start) {
            parting.state.shift(disc.slot, disc.position);
        }
        let Some(&worst) = stuck.first() else { break };
        parting.spend(work + movers.len() as u64, worst)?;
        if !is_freeing {
            parting.free_some(&stuck)?;
        }
        last_stuck = stuck.len();
    }
    let moved = movers.into_iter().filter(|&s| parting.position(s) != parting.starts[s as usize]);
    Ok(moved.map(|slot| (parting.state.bodies[slot].id, parting.position(slot))).collect())
}

impl Parting<'_> {
    fn position(&self, slot: Slot) -> DVec2 {
        self.state.position(&self.state.bodies[slot], self.state.now)
    }

    fn no_room(&self, slot: Slot) -> Error {
        let refusal =
            Error::new("no-room", "overlaps something, and there is no room to part them");
        refusal.inside("position").in_list("bodies", self.state.bodies[slot].id as usize)
    }

    fn spend(&mut self, work: u64, slot: Slot) -> Checked {
        self.work += work;
        if self.work > most_work(self.starts.len()) { Err(self.no_room(slot)) } else { Ok(()) }
    }

    /// Discs that lie on each other have no direction to part in. All but the first of each stack are
    /// lifted out, and put back one by one.
    fn unstack(&mut self, movers: &[Slot]) -> Checked {
        let mut lifted = Vec::new();
        for &slot in movers.iter().rev() {
            let (state, position, mut lies_on) = (&*self.state, self.position(slot), false);
            let particle = &state.bodies[slot];
            state.grid.visit(Rectangle::around(position, 0.0), state.now, &mut |other| {
                let near = 2.0
                    * NEAR
                    * state.bodies.radius(particle).min(state.bodies.radius(&state.bodies[other]));
                lies_on = lies_on
                    || (other != slot
                        && state.bodies[other].moves()
                        && !state.fittings.pass([particle.id, state.bodies[other].id])
                        && self.position(other).distance(position) < near);
            });
            if lies_on && !particle.ghost {
                self.state.grid.leave(slot, &self.state.bodies[slot]);
                self.state.bodies[slot].ghost = true;
                lifted.push(slot);
            }
        }
        for slot in lifted.into_iter().rev() {
            self.state.bodies[slot].ghost = false;
            self.state.enter_grid(slot);
            // With no free place, moves may still make one.
            if let Some(place) = self.free_place(slot)? {
                self.state.shift(slot, place);
            }
        }
        Ok(())
    }

    fn free_place(&mut self, slot: Slot) -> Checked<Option<DVec2>> {
        if self.state.is_pivoted(&self.state.bodies[slot]) {
            return Ok(None);
        }
        let (from, radius) = (self.position(slot), self.state.bodies[slot].reach);
        let strings = self.state.ties(&self.state.bodies[slot]);
        let mut barred: Vec<Zone> =
            strings.map(|tie| Zone { shape: tie.shape(), radius }).collect();
        // It may be turned back by each wall of a room.
        for _ in 0..=FEW_ROUNDS {
            let (state, particle) = (&*self.state, &self.state.bodies[slot]);
            let (place, zones) =
                placing::nearest_free(state, particle, from, None, &barred, state.now);
            let way = |to| [self.starts[slot as usize], from, to];
            let wall = place.and_then(|to| wall_crossed(state, state.now, radius, way(to)));
            self.spend(WORK_PER_ZONE * zones as u64, slot)?;
            let Some(wall) = wall else { return Ok(place) };
            // Look again, on this side of the wall only.
            let Separation { normal: outward, gap } = wall.separation(from, 0.0);
            let shape = Shape::HalfPlane { outward, offset: from.dot(outward) + gap };
            barred.push(Zone { shape, radius });
        }
        Ok(None)
    }

    /// Sends the first of these discs that have a free place there: one, or more if very many are stuck.
    fn free_some(&mut self, stuck: &[Slot]) -> Checked {
        let (wanted, mut freed) = (1 + stuck.len() / 100, 0);
        for &slot in stuck.iter().take(HANDFUL * wanted) {
            if freed < wanted
                && placing::is_overlapped(
                    self.state,
                    &self.state.bodies[slot],
                    SNUG,
                    self.state.now,
                )
                && let Some(place) = self.free_place(slot)?
            {
                self.state.shift(slot, place);
                freed += 1;
            }
        }
        if freed > 0 { Ok(()) } else { Err(self.no_room(stuck[0])) }
    }
}
