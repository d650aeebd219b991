//! Moves discs that overlap to free places nearby.
//!
//! Discs push each other apart, so that a crowd makes way as a whole. One that pushing cannot free, or
//! that lies right on another, goes to the nearest free place instead.

use glam::DVec2;

use super::particle::{Partner, Slot};
use super::placing;
use super::state::State;
use crate::physics::cutoffs;
use crate::physics::cutoffs::parting::{
    BEARABLE_DEPTH, BRIEF_WORK, DEPTH, LONGEST_PUSH, MOST_OVERSHOOT, MOST_TRIED, OVERSHOOT, ROUNDS,
    STACKED, depths_among_piles, most_work,
};
use crate::physics::cutoffs::pile::large;
use crate::physics::free_place::Zone;
use crate::physics::parabola::Parabola;
use crate::physics::shape::{Separation, Shape};
use crate::refusal::{Checked, Refusal};
use crate::scene::Rectangle;

/// The work of one zone in the search for a free place, in looks at a neighbour.
const WORK_PER_ZONE: u64 = 60;
/// Searches for one disc's free place: enough to be turned back by each wall of a four-sided room.
const MOST_SEARCHES: usize = 5;

struct Overlap {
    /// The moving disc on the other side, if it is one.
    other: Option<Slot>,
    normal: DVec2,
    depth: f64,
    /// The smaller radius.
    size: f64,
}

struct Parting<'a> {
    state: &'a mut State,
    /// By slot, where each body was.
    starts: Vec<DVec2>,
    /// Other discs give way to this one.
    edited: Option<Slot>,
    /// The discs that may overlap something, and by slot whether each is among them.
    waiting: Vec<Slot>,
    is_waiting: Vec<bool>,
    work: u64,
    /// The overlap, in radii, that is left alone, and the one that will do if pushing takes too long.
    depth: f64,
    bearable_depth: f64,
}

/// Parts every overlap, and returns the ids and new places of the discs that have moved. It sees only to
/// the particles and the grid, so the state is not fit to run on. `edited` stays put if it can.
pub fn part(state: &mut State, edited: Option<u32>) -> Checked<Vec<(u32, DVec2)>> {
    let position = |particle| state.outlined_path(particle, state.now).position;
    let starts: Vec<DVec2> = state.bodies.particles().iter().map(position).collect();
    let (edited, is_waiting) =
        (edited.and_then(|id| state.bodies.find(id)), vec![false; starts.len()]);
    let movers: Vec<Slot> =
        (0..starts.len() as Slot).filter(|&s| state.bodies[s].moves()).collect();
    let has_large_piles =
        movers.len() > large::DISCS && state.laws.gravity != DVec2::ZERO && state.allows_piles();
    let (depth, bearable_depth) =
        if has_large_piles { depths_among_piles(movers.len()) } else { (DEPTH, BEARABLE_DEPTH) };
    let mut parting = Parting {
        state,
        starts,
        edited,
        waiting: Vec::new(),
        is_waiting,
        work: 0,
        depth,
        bearable_depth,
    };
    parting.unstack(&movers)?;
    for &slot in &movers {
        // What is within the engine's own error needs no parting, unless a push comes its way.
        if parting.worst_depth(slot)? > bearable_depth {
            parting.wait(slot);
        }
    }
    if has_large_piles {
        parting.push_briefly(&movers)?;
    }
    loop {
        let stuck = parting.push_all(most_work(parting.starts.len()) / 4)?;
        if stuck.is_empty() {
            break;
        }
        if let Some(edited) = parting.edited.take().filter(|&s| parting.state.bodies[s].moves()) {
            // It has had its way so far, and must now give way too.
            parting.wait(edited);
            continue;
        }
        parting.free_one(&stuck)?;
    }
    let moved = movers.into_iter().filter(|&s| parting.position(s) != parting.starts[s as usize]);
    Ok(moved.map(|slot| (parting.state.bodies[slot].id, parting.position(slot))).collect())
}

impl Parting<'_> {
    fn position(&self, slot: Slot) -> DVec2 {
        self.state.outlined_path(&self.state.bodies[slot], self.state.now).position
    }

    fn no_room(&self, slot: Slot) -> Box<Refusal> {
        let refusal =
            Refusal::new("no-room", "overlaps something, and there is no room to part them");
        refusal.inside("position").in_list("bodies", self.state.bodies[slot].id as usize)
    }

    fn spend(&mut self, work: u64, slot: Slot) -> Checked {
        self.work += work;
        if self.work > most_work(self.starts.len()) { Err(self.no_room(slot)) } else { Ok(()) }
    }

    fn wait(&mut self, slot: Slot) {
        if !std::mem::replace(&mut self.is_waiting[slot as usize], true) {
            self.waiting.push(slot);
        }
    }

    fn put(&mut self, slot: Slot, position: DVec2) {
        let state = &mut *self.state;
        let velocity = state.centre_path(&state.bodies[slot]).velocity;
        state.grid.leave(slot, &state.bodies[slot]);
        state.bodies[slot].set_path(state.now, position, velocity);
        state.enter_grid(slot);
    }

    /// Visits the walls, driven ones too, that may reach into an area.
    fn visit_walls(&self, area: Rectangle, visit: &mut dyn FnMut(Shape)) {
        self.state.walls.visit(area, &mut |_, shape| visit(shape));
        self.state.visit_driven(self.state.now, &mut |partner, shape, _| {
            if let Partner::Wall(..) = partner {
                visit(shape);
            }
        });
    }

    /// A stretched string counts as an overlap.
    fn overlaps(&mut self, slot: Slot) -> Checked<Vec<Overlap>> {
        let (state, position) = (&*self.state, self.position(slot));
        let (particle, mut found, mut seen) = (&state.bodies[slot], Vec::new(), 4);
        let (radius, area) = (particle.radius, Rectangle::around(position, particle.radius));
        let rounding = cutoffs::touching_gap(0.0, position, DVec2::ZERO, 0.0);
        let mut offer = |other: Option<Slot>, Separation { normal, gap }, size: f64| {
            seen += 1;
            if -gap > self.depth * size + rounding {
                let other = other.filter(|&other| state.bodies[other].moves());
                found.push(Overlap { other, normal, depth: -gap, size });
            }
        };
        let mut try_body = |other: Slot| {
            let body = &state.bodies[other];
            if other != slot && particle.meets(body) {
                let offset = self.position(other) - position;
                let separation = Separation::of_circles(offset, radius + body.radius);
                offer(Some(other), separation, radius.min(body.radius));
            }
        };
        state.grid.visit(area, 0, &mut try_body);
        state.bodies.driven().for_each(try_body);
        for tie in state.ties(particle) {
            // A string that was too short from the start is refused, not mended.
            let start = tie.other.map_or(tie.end.position, |other| self.starts[other as usize]);
            let length = tie.length.max(start.distance(self.starts[slot as usize]));
            offer(tie.other, Separation::in_hollow(tie.end.position - position, length), radius);
        }
        self.visit_walls(area, &mut |shape| {
            offer(None, shape.separation(position, radius), radius)
        });
        self.spend(seen, slot)?;
        Ok(found)
    }

    /// In smaller radii.
    fn worst_depth(&mut self, slot: Slot) -> Checked<f64> {
        let overlaps = self.overlaps(slot)?;
        Ok(overlaps.iter().map(|overlap| overlap.depth / overlap.size).fold(0.0, f64::max))
    }

    /// Discs that lie on each other have no direction to part in. All but the first of each stack are
    /// lifted out, and put back one by one.
    fn unstack(&mut self, movers: &[Slot]) -> Checked {
        let mut lifted = Vec::new();
        for &slot in movers.iter().rev() {
            let (position, overlaps) = (self.position(slot), self.overlaps(slot)?);
            let lies_on = |overlap: &Overlap| {
                let is_near =
                    |other| self.position(other).distance(position) < STACKED * overlap.size;
                overlap.other.is_some_and(is_near)
            };
            if self.edited != Some(slot) && overlaps.iter().any(lies_on) {
                self.state.grid.leave(slot, &self.state.bodies[slot]);
                lifted.push((slot, std::mem::replace(&mut self.state.bodies[slot].ghost, true)));
            }
        }
        for (slot, ghost) in lifted.into_iter().rev() {
            self.state.bodies[slot].ghost = ghost;
            self.state.enter_grid(slot);
            // With no free place, pushing may still make one.
            if let Some(place) = self.free_place(slot)? {
                self.put(slot, place);
            }
        }
        Ok(())
    }

    /// Deep in a pile, pushing only spreads an overlap thinly. So unless it soon succeeds it is taken
    /// back, and the discs that were in the way go to free places.
    fn push_briefly(&mut self, movers: &[Slot]) -> Checked {
        let in_the_way = self.waiting.clone();
        let places: Vec<DVec2> = movers.iter().map(|&slot| self.position(slot)).collect();
        if self.push_all(BRIEF_WORK)?.is_empty() || in_the_way.len() > MOST_TRIED {
            return Ok(());
        }
        movers.iter().zip(places).for_each(|(&slot, place)| self.put(slot, place));
        for slot in in_the_way {
            let may_go = self.edited != Some(slot) && !self.state.bodies[slot].is_joined();
            if may_go
                && self.worst_depth(slot)? > self.bearable_depth
                && let Some(place) = self.free_place(slot)?
            {
                self.put(slot, place);
            }
            self.wait(slot);
        }
        Ok(())
    }

    /// Pushes until nothing overlaps. If that fails, it returns the discs that are stuck, worst first.
    fn push_all(&mut self, work: u64) -> Checked<Vec<Slot>> {
        let most_work = self.work + work;
        for _ in 0..ROUNDS {
            if self.waiting.is_empty() || self.work > most_work {
                break;
            }
            for slot in std::mem::take(&mut self.waiting) {
                self.is_waiting[slot as usize] = false;
                self.push(slot)?;
            }
        }
        let mut stuck: Vec<(f64, Slot)> = Vec::new();
        for slot in self.waiting.clone() {
            let depth = self.worst_depth(slot)?;
            if depth > self.bearable_depth {
                stuck.insert(stuck.partition_point(|other| other.0 >= depth), (depth, slot));
                stuck.truncate(MOST_TRIED);
            }
        }
        Ok(stuck.into_iter().map(|(_, slot)| slot).collect())
    }

    /// Moves one disc so as to lessen the sum of the squares of its overlaps.
    fn push(&mut self, slot: Slot) -> Checked {
        let radius = self.state.bodies[slot].radius;
        let is_outside = self.state.walls.box_cuts(Rectangle::around(self.position(slot), 0.0));
        let (mut push, mut normals) = (DVec2::ZERO, Vec::new());
        let mut movers = self.state.bodies.members(&slot).to_vec();
        for Overlap { other, normal, depth, size } in self.overlaps(slot)? {
            other.inspect(|&other| self.wait(other));
            // A group moves as a whole, unless its own discs overlap.
            if other.is_some_and(|other| {
                self.state.bodies[slot].is_joined_to(&self.state.bodies[other])
            }) {
                movers = vec![slot];
            }
            // Each disc moves only itself, and leaves the other's share to the other.
            let share = match other {
                Some(_) if self.edited == Some(slot) => continue,
                Some(other) if self.edited != Some(other) && depth > MOST_OVERSHOOT * size => 0.5,
                _ => 1.0,
            };
            push -= normal * (depth * share);
            normals.push(normal);
        }
        let heading = push.normalize_or_zero();
        let stiffness: f64 = normals.iter().map(|n| n.dot(heading) * n.dot(heading)).sum();
        let way = push.length() / stiffness.max(1.0);
        let shift = heading * (way + (OVERSHOOT * way).min(MOST_OVERSHOOT * radius));
        if !normals.is_empty() {
            let longest = if is_outside { f64::INFINITY } else { LONGEST_PUSH * radius };
            let shift = shift.clamp_length_max(longest);
            let is_free = |&mover: &Slot| {
                let from = self.position(mover);
                self.wall_crossed(mover, from, from + shift).is_none()
            };
            let is_free = is_outside || movers.iter().all(is_free);
            for mover in movers {
                if is_free {
                    self.put(mover, self.position(mover) + shift);
                }
                self.wait(mover);
            }
        }
        Ok(())
    }

    /// A wall that a straight move takes a centre through. A centre that starts on one has no side.
    fn wall_crossed(&self, slot: Slot, from: DVec2, to: DVec2) -> Option<Shape> {
        let start = self.starts[slot as usize];
        let core = cutoffs::SNUG * self.state.bodies[slot].radius;
        let path = Parabola { position: from, velocity: to - from, ..Parabola::default() };
        let mut crossed = None;
        self.visit_walls(Rectangle::spanning(from, to), &mut |shape| {
            if shape.separation(start, core).gap >= 0.0
                && shape.first_contact(&path, core, 1.0) <= 1.0
            {
                crossed = Some(shape);
            }
        });
        crossed
    }

    fn free_place(&mut self, slot: Slot) -> Checked<Option<DVec2>> {
        let (from, radius) = (self.position(slot), self.state.bodies[slot].radius);
        let strings = self.state.ties(&self.state.bodies[slot]);
        let mut barred: Vec<Zone> =
            strings.map(|tie| Zone { shape: tie.shape(), radius }).collect();
        for _ in 0..MOST_SEARCHES {
            let (state, particle) = (&*self.state, &self.state.bodies[slot]);
            let (place, zones) = placing::nearest_free(state, particle, None, &barred, state.now);
            self.spend(WORK_PER_ZONE * zones as u64, slot)?;
            let Some(wall) = place.and_then(|to| self.wall_crossed(slot, from, to)) else {
                return Ok(place);
            };
            // Look again, on this side of the wall only.
            let Separation { normal: outward, gap } = wall.separation(from, 0.0);
            let shape = Shape::HalfPlane { outward, offset: from.dot(outward) + gap };
            barred.push(Zone { shape, radius });
        }
        Ok(None)
    }

    /// Sends the first of these discs that has a free place there.
    fn free_one(&mut self, stuck: &[Slot]) -> Checked {
        for &slot in stuck {
            if let Some(place) = self.free_place(slot)? {
                self.put(slot, place);
                return Ok(());
            }
        }
        Err(self.no_room(stuck[0]))
    }
}
