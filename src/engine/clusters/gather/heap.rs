//! Gathers a heap: its core, a fringe of the discs around that, and all that they may meet within a step.

use std::mem::take;

use glam::DVec2;

use super::{Gatherer, OUTSIDE};
use crate::contact::{Cluster, Contact, Stride};
use crate::engine::state::{Figure, Kind, Link, Particle, Partner, Slot, State, waste_of_search};
use crate::heap::{Near, Pair, RodPair};
use crate::physics::cutoffs::{FRINGE, NEAR, OVERLAP};
use crate::physics::{Parabola, Separation, cutoffs, larger, order, retained, smaller};
use crate::scene::Rectangle;

/// What a heap's gathering knows of a body.
#[derive(Clone, Copy, Default)]
struct Spot {
    position: DVec2,
    radius: f64,
    /// Once it is in the heap.
    mover: u32,
    /// How many gaps lie between it and the core.
    depth: u8,
    is_rod: bool,
    is_known: bool,
    /// It is in the heap, or in an island that the heap replaces.
    is_kin: bool,
}

/// The spots by slot, so that each body's path is followed only once. It outlives a gathering, for its room.
#[derive(Default)]
pub struct Survey {
    spots: Vec<Spot>,
    known: Vec<Slot>,
    /// Room for the bodies around a disc.
    around: Vec<Slot>,
}

impl Survey {
    pub fn forget(&mut self) {
        self.known.drain(..).for_each(|slot| self.spots[slot as usize] = Spot::default());
    }
}

pub struct Gathering {
    pub near: Near,
    /// The longest that the step can be, and the speculative distance.
    seconds: f64,
    reach: f64,
    /// How many of the discs have their spots.
    noted: usize,
    /// What the disc that is being visited has found: discs that were visited before, and other bodies.
    earlier: Vec<u32>,
    others: Vec<Slot>,
    /// Where there are rods: by disc, the square of the distance between its spine and that of the visited one.
    squares: Vec<f64>,
}

impl Gathering {
    /// Whether a disc may close its gap to an obstacle, or to the end of a string, within the step.
    pub fn reaches(&self, state: &State, path: &Parabola, partner: Partner, gap: f64) -> bool {
        let velocity = match partner {
            Partner::Body(slot) if state.bodies[slot].moves() => return gap <= self.reach,
            Partner::Body(slot) => {
                let other = state.figure(&state.bodies[slot]);
                let own = Figure::round(Parabola { acceleration: DVec2::ZERO, ..*path }, 0.0);
                return gap <= self.reach
                    || own.time_to_move(&other, gap - self.reach) <= self.seconds;
            }
            Partner::Wall(name, _) => {
                state.walls.placed(name).map_or(DVec2::ZERO, |w| w.velocity())
            }
            Partner::String(_) => return true,
        };
        gap <= self.reach + path.velocity.distance(velocity) * self.seconds
    }
}

fn is_of_seen_island(island_seen: &[bool], particle: &Particle) -> bool {
    particle.kind == Kind::Held && island_seen[particle.island as usize]
}

/// Keeps the discs whose outlines are within a gap of one's, and notes for each the square of their spines' distance.
#[inline(never)]
fn keep_within<'a>(
    cluster: &Cluster,
    disc: u32,
    others: &'a mut [u32],
    gap: f64,
    squares: &mut [f64],
) -> &'a mut [u32] {
    let own = cluster.outline(disc);
    retained(others, |other| {
        let theirs = cluster.outline(other);
        let (square, furthest) = (own.square_to(&theirs), own.radius + theirs.radius + gap);
        squares[other as usize] = square;
        square <= furthest * furthest
    })
}

impl Gatherer {
    /// `size` is about how many discs there will be.
    pub(super) fn start_heap(&mut self, state: &State, stride: Stride, size: usize) {
        let room = size + size / 8;
        self.cluster.movers.reserve(room);
        self.cluster.discs.reserve(room);
        self.cluster.obstacles.reserve(if state.bodies.any_was_rod { room } else { room / 4 });
        self.origins.slots.reserve(room);
        self.origins.is_inner.reserve(room);
        self.cluster.contacts.reserve(room * if state.bodies.any_was_rod { 6 } else { 3 });
        self.cluster.smallest_size = self.cluster.discs[0].radius;
        let (pairs, obstacles) = (Vec::with_capacity(8 * room), Vec::with_capacity(room));
        let stride = Stride { pull: stride.pull.max(self.cluster.pull), ..stride };
        let apart = Vec::with_capacity(5 * room);
        let rod_pairs = Vec::with_capacity(if state.bodies.any_was_rod { 8 * room } else { 0 });
        let near = Near { stride, pairs, apart, rod_pairs, obstacles, surfaces: Vec::new() };
        let (seconds, reach) = (near.stride.longest(), near.stride.reach());
        let [earlier, others] = [32; 2].map(Vec::with_capacity);
        let squares = Vec::new();
        self.heap =
            Some(Box::new(Gathering { near, seconds, reach, noted: 0, earlier, others, squares }));
        self.survey.spots.resize(self.places.len(), Spot::default());
        self.survey.around.resize(self.places.len() + 1, 0);
        if let Some(Partner::Body(other)) = self.struck
            && state.bodies[other].moves()
        {
            self.place_of(state, other);
        }
    }

    /// Gives spots to the discs that have just been placed.
    #[inline(always)]
    fn note_spots(&mut self, heap: &mut Gathering, depth: u8) {
        while let Some(disc) = self.cluster.discs.get(heap.noted) {
            let slot = self.origins.slots[heap.noted];
            let spot = &mut self.survey.spots[slot as usize];
            if !spot.is_known {
                self.survey.known.push(slot);
            }
            let (mover, radius) = (disc.mover, disc.reach());
            let position = self.cluster.movers[mover as usize].position + disc.arm;
            let is_rod = disc.length > 0.0;
            *spot = Spot { position, radius, mover, depth, is_rod, is_known: true, is_kin: true };
            heap.noted += 1;
        }
    }

    fn spot_of(&self, disc: usize) -> Spot {
        self.survey.spots[self.origins.slots[disc] as usize]
    }

    pub(super) fn visit_in_heap(&mut self, state: &State) {
        let particle = self.next_particle(state);
        let Some(&Gathering { seconds, reach, .. }) = self.heap.as_deref() else { return };
        let Parabola { position, velocity, .. } = self.path;
        let swept = Rectangle::spanning(position, position + velocity * seconds);
        let swept = swept.grown(particle.reach + reach);
        let first_obstacle = self.cluster.contacts.len() as u32;
        self.visit_walls(state, particle, swept);
        let obstacles = first_obstacle..self.cluster.contacts.len() as u32;
        let mut is_inner = true;
        if state.has_far_partners() {
            state.bodies.driven().for_each(|slot| self.try_body(state, particle, slot));
            self.visit_links(state, particle);
            let mut pockets = state.fittings.pockets.iter();
            is_inner = !pockets.any(|p| swept.meets(Rectangle::around(p.centre, p.radius)))
                && state.fittings.links(particle.id, Link::Passage).next().is_none();
        }

        let Some(mut heap) = self.heap.take() else { return };
        self.note_spots(&mut heap, 0);
        heap.near.obstacles.push(obstacles);
        let is_swept = state.bodies.any_was_fixed || state.grid.has_large_bodies();
        let area =
            if is_swept { swept } else { Rectangle::around(position, particle.reach + reach) };
        self.look_around(state, particle, &mut heap, area);
        let rod_pairs = heap.near.rod_pairs.len();
        self.add_pairs(state, particle, &mut heap);
        if heap.near.rod_pairs.len() > rod_pairs {
            self.add_close_rods(state, &mut heap.near, rod_pairs);
        }
        let mut others = take(&mut heap.others);
        others.retain(|&slot| {
            let other = &state.bodies[slot];
            let depth = if other.moves() { self.depth_of(state, &heap, slot) } else { Some(0) };
            self.survey.spots[slot as usize].depth = depth.unwrap_or(0);
            // A member that is not reached is let go, and looks for itself.
            is_inner &=
                depth.is_some() || particle.ghost || is_of_seen_island(&self.island_seen, other);
            depth.is_some()
        });
        // The order of the grid's lists depends on bodies that are far away.
        state.bodies.sort_by_id(&mut others);
        for &slot in others.iter().filter(|&&slot| state.bodies[slot].moves()) {
            self.place_of(state, slot);
            self.note_spots(&mut heap, self.survey.spots[slot as usize].depth);
        }
        self.heap = Some(heap);
        for fixed in others.drain(..).filter(|&slot| !state.bodies[slot].moves()) {
            self.try_body(state, particle, fixed);
        }
        if let Some(heap) = &mut self.heap {
            heap.others = others;
        }
        self.origins.is_inner.push(is_inner);
        self.visited += 1;
    }

    #[inline(never)]
    fn look_around(
        &mut self,
        state: &State,
        particle: &Particle,
        heap: &mut Gathering,
        area: Rectangle,
    ) {
        let own = self.spot_of(self.visited);
        let Survey { spots, known, around } = &mut self.survey;
        let (area, spots) = (state.grid.view_of(area, state.now), &mut spots[..]);
        let around = state.grid.list_around(particle.cell, area, around);
        let is_within = |spot: &Spot, gap: f64| {
            let furthest = own.radius + spot.radius + gap;
            spot.position.distance_squared(own.position) <= furthest * furthest
        };
        let (seen, gap) = (around.len(), larger(heap.reach, NEAR * own.radius));
        let is_wanted = |spot: &Spot| is_within(spot, gap) | !spot.is_kin;
        let (around, mut count) = (retained(around, |slot| is_wanted(&spots[slot as usize])), 0);
        for index in 0..around.len() {
            let (slot, spot) = (around[index], &mut spots[around[index] as usize]);
            if !spot.is_known {
                let other = &state.bodies[slot];
                (spot.position, spot.radius) = (state.position(other, state.now), other.reach);
                spot.is_kin = is_of_seen_island(&self.island_seen, other);
                spot.is_known = true;
                known.push(slot);
                if !is_wanted(spot) {
                    continue;
                }
            }
            let place = self.places[slot as usize];
            if place == OUTSIDE {
                heap.others.push(slot);
                continue;
            }
            let is_near = is_within(spot, heap.reach);
            spot.depth = spot.depth.min(if is_near { own.depth + 1 } else { u8::MAX });
            around[count] = place;
            count += usize::from(is_near & (place < self.visited as u32));
        }
        self.origins.waste += waste_of_search(seen / (1 + count / 4));
        let mut earlier = &mut around[..count];
        if state.bodies.any_was_rod {
            heap.squares.resize(self.visited, 0.0);
            earlier = keep_within(
                &self.cluster,
                self.visited as u32,
                earlier,
                heap.reach,
                &mut heap.squares,
            );
        }
        order::sort(earlier);
        heap.earlier.clear();
        heap.earlier.extend(&*earlier);
    }

    /// Whether a wall might lie between the disc that is being visited and another.
    pub(super) fn may_be_screened(&self, state: &State, near: &Near) -> bool {
        !near.obstacles[self.visited].is_empty()
            && (!state.walls.list().is_empty() || state.bodies.any_was_fixed)
    }

    #[inline(always)]
    fn is_behind_wall(&self, heap: &Gathering, position: DVec2) -> bool {
        let walls = &heap.near.obstacles[self.visited];
        let contacts = self.cluster.contacts[walls.start as usize..walls.end as usize].iter();
        contacts
            .filter_map(|c| self.cluster.shape(c))
            .any(|w| w.screens(self.path.position, position))
    }

    /// The depth that a mover would have in the heap, if it is near enough to the core to be taken in.
    #[inline(always)]
    fn depth_of(&self, state: &State, heap: &Gathering, slot: Slot) -> Option<u8> {
        let (own, other) = (self.spot_of(self.visited), &state.bodies[slot]);
        let position = self.survey.spots[slot as usize].position;
        let (radii, square) = (own.radius + other.reach, position.distance_squared(own.position));
        let is_within = |gap: f64| square <= (radii + gap) * (radii + gap);
        let is_near = is_within(NEAR * smaller(own.radius, other.reach));
        if !(is_near || is_within(heap.reach))
            || state.bodies[self.origins.slots[self.visited]].ghost
        {
            return None;
        }
        let is_core = other.kind == Kind::Held && !state.islands.is_on_fringe(other);
        let is_wanted = is_near
            || own.depth < FRINGE
            || (is_core && is_of_seen_island(&self.island_seen, other));
        let depth = if is_core { 0 } else { own.depth + u8::from(!is_near) };
        (is_wanted && !self.is_behind_wall(heap, position)).then_some(depth)
    }

    /// Lists the disc that is being visited with each of the earlier ones that it has found.
    #[inline(never)]
    fn add_pairs(&mut self, state: &State, particle: &Particle, heap: &mut Gathering) {
        let (own, may_be_screened) =
            (self.spot_of(self.visited), self.may_be_screened(state, &heap.near));
        let (is_uniform, radius) =
            (state.has_one_surface(), self.cluster.discs[self.visited].radius);
        if is_uniform && heap.near.surfaces.is_empty() {
            heap.near.surfaces.push(state.laws.surface);
        }
        for index in 0..if particle.ghost { 0 } else { heap.earlier.len() } {
            let discs @ [_, other] = [self.visited as u32, heap.earlier[index]];
            let slot = self.origins.slots[other as usize];
            let (spot, partner) = (self.survey.spots[slot as usize], Partner::Body(slot));
            if spot.mover == own.mover {
                continue;
            }
            if !is_uniform {
                if !state.collide(particle, &state.bodies[slot]) {
                    continue;
                }
                let surface = state.surface(particle, partner);
                if heap.near.surfaces.last() != Some(&surface) {
                    heap.near.surfaces.push(surface);
                }
            }
            let (movers, surface) = ([own.mover, spot.mover], heap.near.surfaces.len() as u32 - 1);
            if own.is_rod || spot.is_rod {
                let radii = radius + self.cluster.discs[other as usize].radius;
                let (pair, gap) = (
                    Pair { discs, movers, surface, is_screened: false },
                    heap.squares[other as usize].sqrt() - radii,
                );
                heap.near.rod_pairs.push(RodPair::new(pair, gap, may_be_screened));
                continue;
            }
            let is_screened = may_be_screened && self.is_behind_wall(heap, spot.position);
            let (offset, radii) = (spot.position - own.position, own.radius + spot.radius);
            let nearest = radii + NEAR * smaller(own.radius, spot.radius);
            let is_close = offset.length_squared() < nearest * nearest;
            // Two that have met through a wall stay in one heap for a step, or they would soon end it again.
            let has_met =
                other == 0 && self.struck == Some(Partner::Body(self.origins.slots[self.visited]));
            let pair = Pair { discs, movers, surface, is_screened: is_screened && !has_met };
            if is_close && !is_screened {
                let open =
                    heap.near.contact(&self.cluster, &pair, Separation::of_circles(offset, radii));
                let rounding = cutoffs::touching_gap(radii, own.position, DVec2::ZERO, 0.0);
                self.cluster.contacts.push(Contact { rounding, ..open });
                self.note_in_heap(
                    self.cluster.contacts.len() - 1,
                    state.islands.force(particle, partner),
                );
            } else {
                heap.near.apart.push(heap.near.pairs.len() as u32);
                if is_close {
                    heap.near.share_wall(&mut self.cluster, discs);
                }
            }
            heap.near.pairs.push(pair);
        }
        self.cluster.smallest_size = smaller(self.cluster.smallest_size, radius);
    }

    /// Gives a new contact between two movers the forces that it last had.
    #[inline(always)]
    pub(super) fn note_in_heap(&mut self, index: usize, forces: Option<[f64; 3]>) {
        let new = &mut self.cluster.contacts[index];
        [new.force, new.tangential_force, new.rolling_force] = forces.unwrap_or_default();
        new.touching = new.gap <= if new.force > 0.0 { OVERLAP * new.size } else { new.rounding };
        self.note_contact(index);
    }
}
