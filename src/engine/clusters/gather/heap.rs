//! Gathers a heap: its core, a fringe of the discs around that, and all that they may meet within a step.

use glam::DVec2;

use super::Gatherer;
use crate::contact::{Contact, Stride};
use crate::engine::state::{Figure, Kind, Link, Particle, Partner, Slot, State, waste_of_search};
use crate::heap::{Near, Pair};
use crate::physics::cutoffs::{FRINGE, NEAR, OVERLAP};
use crate::physics::{Parabola, Separation, cutoffs, order, smaller};
use crate::scene::Rectangle;

#[derive(Clone, Copy)]
struct Spot {
    position: DVec2,
    radius: f64,
    slot: Slot,
    mover: u32,
    /// How many gaps lie between it and the core.
    depth: u8,
}

pub struct Gathering {
    pub near: Near,
    /// The longest that the step can be, and the speculative distance.
    seconds: f64,
    reach: f64,
    /// For each disc.
    spots: Vec<Spot>,
    /// What the disc that is being visited has found: discs that were visited before, and other bodies.
    earlier: Vec<u32>,
    others: Vec<Slot>,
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

impl Gatherer {
    /// `size` is about how many discs there will be.
    pub(super) fn start_heap(&mut self, state: &State, stride: Stride, size: usize) {
        let room = size + size / 8;
        self.cluster.movers.reserve(room);
        self.cluster.discs.reserve(room);
        self.cluster.obstacles.reserve(room / 4);
        self.origins.slots.reserve(room);
        self.origins.is_inner.reserve(room);
        self.cluster.contacts.reserve(room * if state.bodies.any_was_rod { 8 } else { 3 });
        self.cluster.smallest_size = self.cluster.discs[0].radius;
        let (pairs, obstacles) = (Vec::with_capacity(8 * room), Vec::with_capacity(room));
        let stride = Stride { pull: stride.pull.max(self.cluster.pull), ..stride };
        let near = Near { stride, pairs, obstacles, surfaces: Vec::new() };
        let (seconds, reach) = (near.stride.longest(), near.stride.reach());
        let (spots, [earlier, others]) =
            (Vec::with_capacity(room), [32; 2].map(Vec::with_capacity));
        self.heap = Some(Box::new(Gathering { near, seconds, reach, spots, earlier, others }));
        if let Some(Partner::Body(other)) = self.struck
            && state.bodies[other].moves()
        {
            self.place_of(state, other);
        }
    }

    /// Gives spots to the discs that have just been placed.
    #[inline(always)]
    fn note_spots(&self, heap: &mut Gathering, depth: u8) {
        for (disc, &slot) in
            self.cluster.discs.iter().zip(&self.origins.slots).skip(heap.spots.len())
        {
            let position = self.cluster.movers[disc.mover as usize].position + disc.arm;
            heap.spots.push(Spot {
                position,
                radius: disc.reach(),
                slot,
                mover: disc.mover,
                depth,
            });
        }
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
        let seen = self.look_around(state, particle, &mut heap, area);
        self.origins.waste += waste_of_search(seen / (1 + heap.earlier.len() / 4));
        let rods = self.add_pairs(state, particle, &mut heap);
        let mut others = std::mem::take(&mut heap.others);
        self.depths.resize(self.places.len(), 0);
        others.retain(|&slot| {
            let other = &state.bodies[slot];
            let depth = if other.moves() { self.depth_of(state, &heap, other) } else { Some(0) };
            self.depths[slot as usize] = depth.unwrap_or(0);
            let is_wanted = depth.is_some();
            // A member that is not reached is let go, and looks for itself.
            is_inner &= is_wanted || particle.ghost || self.is_of_known_island(other);
            is_wanted
        });
        // The order of the grid's lists depends on bodies that are far away.
        state.bodies.sort_by_id(&mut others);
        for &slot in others.iter().filter(|&&slot| state.bodies[slot].moves()) {
            self.place_of(state, slot);
            self.note_spots(&mut heap, self.depths[slot as usize]);
        }
        self.heap = Some(heap);
        rods.into_iter().for_each(|disc| self.try_rod_in_heap(state, particle, disc, reach));
        for fixed in others.drain(..).filter(|&slot| !state.bodies[slot].moves()) {
            self.try_body(state, particle, fixed);
        }
        if let Some(heap) = &mut self.heap {
            heap.others = others;
        }
        self.origins.is_inner.push(is_inner);
        self.visited += 1;
    }

    /// Returns how many bodies it has seen.
    fn look_around(
        &self,
        state: &State,
        particle: &Particle,
        heap: &mut Gathering,
        area: Rectangle,
    ) -> usize {
        let Gathering { reach, ref mut spots, ref mut earlier, ref mut others, .. } = *heap;
        let own = spots[self.visited];
        let mut seen = 0;
        earlier.clear();
        state.grid.visit_around(particle.cell, state.grid.view_of(area, state.now), |slot| {
            let place = self.places[slot as usize];
            seen += 1;
            let Some(spot) = spots.get_mut(place as usize) else { return others.push(slot) };
            let furthest = own.radius + spot.radius + reach;
            let is_near = spot.position.distance_squared(own.position) <= furthest * furthest;
            // Whether it is near is as good as random, so there is no branch on that.
            spot.depth = spot.depth.min(if is_near { own.depth + 1 } else { u8::MAX });
            earlier.push(place);
            earlier
                .truncate(earlier.len() - usize::from(!(is_near & (place < self.visited as u32))));
        });
        order::sort(earlier);
        seen
    }

    #[inline(always)]
    fn is_behind_wall(&self, heap: &Gathering, position: DVec2) -> bool {
        let walls = &heap.near.obstacles[self.visited];
        let contacts = self.cluster.contacts[walls.start as usize..walls.end as usize].iter();
        contacts
            .filter_map(|c| self.cluster.shape(c))
            .any(|w| w.screens(self.path.position, position))
    }

    fn is_of_known_island(&self, other: &Particle) -> bool {
        other.kind == Kind::Held && self.island_seen[other.island as usize]
    }

    /// The depth that a mover would have in the heap, if it is near enough to the core to be taken in.
    #[inline(always)]
    fn depth_of(&self, state: &State, heap: &Gathering, other: &Particle) -> Option<u8> {
        let (own, position) = (heap.spots[self.visited], state.position(other, state.now));
        let (radii, square) = (own.radius + other.reach, position.distance_squared(own.position));
        let is_within = |gap: f64| square <= (radii + gap) * (radii + gap);
        let is_near = is_within(NEAR * smaller(own.radius, other.reach));
        if !(is_near || is_within(heap.reach))
            || state.bodies[self.origins.slots[self.visited]].ghost
        {
            return None;
        }
        let is_core = other.kind == Kind::Held && !state.islands.is_on_fringe(other);
        let is_wanted =
            is_near || own.depth < FRINGE || (is_core && self.is_of_known_island(other));
        let depth = if is_core { 0 } else { own.depth + u8::from(!is_near) };
        (is_wanted && !self.is_behind_wall(heap, position)).then_some(depth)
    }

    /// Lists the disc that is being visited with each of the earlier ones that it has found. It returns those with
    /// which it makes no pair because one of the two is a rod.
    fn add_pairs(&mut self, state: &State, particle: &Particle, heap: &mut Gathering) -> Vec<u32> {
        let (own, has_walls) =
            (heap.spots[self.visited], !heap.near.obstacles[self.visited].is_empty());
        let (is_uniform, mut rods) = (state.has_one_surface(), Vec::new());
        let is_plain = is_uniform && !state.bodies.any_was_rod;
        for &other in heap.earlier.iter().filter(|_| !particle.ghost) {
            let spot = heap.spots[other as usize];
            if spot.mover == own.mover {
                continue;
            }
            if !is_plain {
                let body = &state.bodies[spot.slot];
                if !state.collide(particle, body) {
                    continue;
                } else if state.bodies.is_rod(particle) || state.bodies.is_rod(body) {
                    rods.push(other);
                    continue;
                }
            }
            let partner = Partner::Body(spot.slot);
            if !is_uniform || heap.near.surfaces.is_empty() {
                let surface = state.surface(particle, partner);
                if heap.near.surfaces.last() != Some(&surface) {
                    heap.near.surfaces.push(surface);
                }
            }
            let is_screened = has_walls && self.is_behind_wall(heap, spot.position);
            let (offset, radii) = (spot.position - own.position, own.radius + spot.radius);
            let nearest = radii + NEAR * smaller(own.radius, spot.radius);
            let is_close = offset.length_squared() < nearest * nearest;
            let is_contact = is_close && !is_screened;
            let (discs, surface) =
                ([self.visited as u32, other], heap.near.surfaces.len() as u32 - 1);
            if is_close && is_screened {
                heap.near.share_wall(&mut self.cluster, discs);
            }
            let pair = Pair { discs, surface, is_contact, is_screened };
            heap.near.pairs.push(pair);
            if is_contact {
                let open =
                    heap.near.contact(&self.cluster, &pair, Separation::of_circles(offset, radii));
                let rounding = cutoffs::touching_gap(radii, own.position, DVec2::ZERO, 0.0);
                self.add_in_heap(
                    Contact { rounding, ..open },
                    state.islands.force(particle, partner),
                );
            }
        }
        self.cluster.smallest_size =
            smaller(self.cluster.smallest_size, self.cluster.discs[self.visited].radius);
        rods
    }

    /// Adds a contact between two movers, with the forces that it last had.
    #[inline(always)]
    pub(super) fn add_in_heap(&mut self, open: Contact, forces: Option<[f64; 3]>) {
        let [force, tangential_force, rolling_force] = forces.unwrap_or_default();
        let touching = open.gap <= if force > 0.0 { OVERLAP * open.size } else { open.rounding };
        self.add(Contact { force, tangential_force, rolling_force, touching, ..open });
    }
}
