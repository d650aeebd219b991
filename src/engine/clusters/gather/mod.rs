//! Copies out the bodies that an event may involve: all that touch or hold each other, breadth
//! first from the event's body. It goes one body at a time and leaves the state as it is.

mod heap;
mod loads;
mod rods;

use glam::DVec2;

use crate::collision::WallName;
use crate::contact::{Cluster, Contact, Disc, IslandKind, Mover, Seat, Stride};
use crate::engine::state::{Kind, Particle, Partner, Slot, State};
use crate::heap::{Near, rule};
use crate::physics::cutoffs::{HAIRLINE, LOSSY_HOP, NEAR};
use crate::physics::{
    Nearness, Parabola, Separation, Shape, Turn, WHOLE, cutoffs, larger, smaller, table,
};
use crate::scene::Rectangle;

const OUTSIDE: u32 = u32::MAX;

/// Where a cluster's parts came from.
#[derive(Default)]
pub struct Origins {
    /// For each disc.
    pub slots: Vec<Slot>,
    /// For each disc of a heap: whether nothing outside the heap is in its view.
    pub is_inner: Vec<bool>,
    obstacles: Vec<Partner>,
    pub islands: Vec<u32>,
    /// The work that a better fitting grid might have saved in gathering.
    pub waste: usize,
}

impl Origins {
    /// A contact's other side, as its first disc knows it.
    #[inline(always)]
    pub fn partner(&self, contact: &Contact) -> Partner {
        match (contact.string, contact.obstacle) {
            (Some(index), _) => Partner::String(index),
            (_, Some(index)) => self.obstacles[index as usize],
            (_, None) => Partner::Body(self.slots[contact.discs[1] as usize]),
        }
    }
}

/// Something near the disc that is being visited.
struct Sighting {
    partner: Partner,
    separation: Separation,
    /// The smaller radius, and the gap that is rounding.
    size: f64,
    rounding: f64,
    /// Whether it is what the event was predicted for.
    is_struck: bool,
    /// Where either side is a rod.
    pieces: Option<Nearness>,
}

#[derive(Default)]
pub struct Gatherer {
    cluster: Cluster,
    origins: Origins,
    /// Only while it gathers a heap.
    heap: Option<Box<heap::Gathering>>,
    /// What the first disc was predicted to meet, which touches it whatever rounding says.
    struck: Option<Partner>,
    /// Whether a driven thing is among the contacts so far.
    has_met_a_drive: bool,
    visited: usize,
    /// The motion of the disc that is being visited.
    path: Parabola,
    /// The next island and member to check for having been reached.
    unchecked: (usize, usize),
    /// For each slot, its place in the cluster.
    places: Vec<u32>,
    survey: heap::Survey,
    island_seen: Vec<bool>,
}

impl Gatherer {
    pub fn start(&mut self, state: &State, slot: Slot, struck: Option<Partner>) {
        self.take();
        self.places.resize(state.bodies.particles.len(), OUTSIDE);
        self.island_seen.resize(state.islands.all.len(), false);
        (self.cluster.time, self.cluster.gravity) = (state.now, state.laws.gravity);
        self.cluster.gain_limit = state.laws.gain_limit(state.scale);
        self.cluster.smallest_size = f64::INFINITY;
        (self.has_met_a_drive, self.struck, self.visited, self.unchecked) =
            (false, struck, 0, (0, 0));
        self.place_of(state, slot);
    }

    /// Gathers once more the heap that it has just handed over.
    pub fn start_again(&mut self, state: &State, origins: &Origins, stride: Stride) {
        self.start(state, origins.slots[0], self.struck);
        self.start_heap(state, stride, origins.slots.len());
    }

    /// With what a heap has beside, if the cluster is one.
    pub fn take(&mut self) -> (Cluster, Origins, Option<Near>) {
        self.origins.slots.iter().for_each(|&slot| self.places[slot as usize] = OUTSIDE);
        self.origins.islands.iter().for_each(|&island| self.island_seen[island as usize] = false);
        self.survey.forget();
        let near = self.heap.take().map(|heap| heap.near);
        (std::mem::take(&mut self.cluster), std::mem::take(&mut self.origins), near)
    }

    /// Goes on for as long as the allowance lasts. Returns whether the cluster is complete.
    pub fn run(&mut self, state: &State, allowance: &mut i64) -> bool {
        while *allowance > 0 {
            let is_complete =
                self.visited == self.cluster.discs.len() && !self.add_unreached_member(state);
            if self.heap.is_some() {
                if is_complete {
                    return true;
                }
                self.visit_in_heap(state);
            } else if let Some(stride) = self.stride_of_heap(state, is_complete) {
                let size = self
                    .origins
                    .islands
                    .iter()
                    .map(|&i| state.islands.all[i as usize].members.len())
                    .sum();
                self.start(state, self.origins.slots[0], self.struck);
                self.start_heap(state, stride, size);
            } else if self.has_met_a_drive && !self.cluster.is_squeezed {
                self.start(state, self.origins.slots[0], self.struck);
                self.cluster.is_squeezed = true;
            } else if is_complete {
                return true;
            } else {
                self.visit(state);
            }
            *allowance -= 1;
        }
        false
    }

    /// If what has been gathered so far is part of a heap.
    fn stride_of_heap(&mut self, state: &State, is_complete: bool) -> Option<Stride> {
        let next = self.origins.slots.get(self.visited).map(|&slot| &state.bodies[slot]);
        let held = next.filter(|next| next.kind == Kind::Held && self.visited > 0);
        let first = Some(&state.bodies[self.origins.slots[0]]).filter(|p| p.kind == Kind::Held);
        // The first disc's contacts show how hard the heap is struck.
        let known = held.or(first).filter(|_| self.visited > 0 || self.struck.is_none());
        if let Some(stride) = known.and_then(|member| state.islands.of(member).stride) {
            let speed = stride.speed.max(Stride::of(&self.cluster).speed);
            return Some(Stride { speed, ..stride });
        }
        let crowd = if is_complete { self.count_crowd(state) } else { 0 };
        let begins = rule::is_packed(&self.cluster)
            || (is_complete && rule::begins(&mut self.cluster, self.struck.is_some(), crowd));
        begins.then(|| Stride::of(&self.cluster))
    }

    /// An island is replaced whole, so members that have drifted apart come too.
    fn add_unreached_member(&mut self, state: &State) -> bool {
        while let Some(&island) = self.origins.islands.get(self.unchecked.0) {
            if self.unchecked.1 == state.islands.all[island as usize].members.len() {
                self.unchecked = (self.unchecked.0 + 1, 0);
                continue;
            }
            let slot = state.islands.all[island as usize].members[self.unchecked.1].slot;
            self.unchecked.1 += 1;
            let member = &state.bodies[slot];
            if self.places[slot as usize] == OUTSIDE
                && member.is_in(island)
                && !state.islands.is_on_fringe(member)
            {
                self.place_of(state, slot);
                return true;
            }
        }
        false
    }

    /// A body's index among the cluster's discs. A new one brings its whole group.
    fn place_of(&mut self, state: &State, slot: Slot) -> u32 {
        if self.places[slot as usize] != OUTSIDE {
            return self.places[slot as usize];
        }
        let particle = &state.bodies[slot];
        let (path, turn) = (state.centre_path(particle), state.turn(particle, state.now));
        let mut mover = Mover {
            position: path.position,
            motion: path.velocity.extend(turn.spin),
            acceleration: path.acceleration.extend(turn.acceleration),
            free: state.laws.gravity.extend(0.0),
            is_group: particle.is_in_group(),
            age: state.now - particle.since,
            ..Mover::default()
        };
        if particle.kind == Kind::Held {
            mover.was = state.islands.of(particle).kind;
            mover.unrun = state.islands.of(particle).tick - state.now;
        }
        self.add_disc(state, slot, turn, &mut mover);
        let members = state.bodies.members(&slot);
        if mover.is_group {
            (self.cluster.has_groups, mover.has_several) = (true, members.len() > 1);
            for &member in members.iter().filter(|&&member| member != slot) {
                self.add_disc(
                    state,
                    member,
                    state.turn(&state.bodies[member], state.now),
                    &mut mover,
                );
            }
        }
        if let Some(pivot) = state.pivots(members).next() {
            self.pin(&mut mover, pivot);
        }
        if mover.deceleration > 0.0 {
            mover.free = table::slowing(mover.motion.truncate(), mover.deceleration).extend(0.0);
        }
        self.cluster.pull =
            larger(self.cluster.pull, state.laws.gravity.length() + mover.deceleration);
        self.cluster.movers.push(mover);
        self.places[slot as usize]
    }

    /// Adds a disc to the mover that is to come next.
    fn add_disc(&mut self, state: &State, slot: Slot, turn: Turn, mover: &mut Mover) {
        let particle = &state.bodies[slot];
        let (id, mass, rod) = (particle.id, particle.mass, state.bodies.rod(particle));
        let (radius, length) = rod.map_or((particle.reach, 0.0), |rod| (rod.radius, rod.length));
        let half = rod.map_or(DVec2::ZERO, |rod| rod.half(turn.angle));
        let arm = if mover.is_group { turn.arm } else { DVec2::ZERO };
        let inertia_factor = state.bodies.inertia_factor(id);
        mover.mass += mass;
        mover.inertia += mass * (inertia_factor * radius * radius + arm.length_squared());
        mover.radius = larger(mover.radius, arm.length() + particle.reach);
        mover.deceleration +=
            (state.deceleration(particle) - mover.deceleration) * (mass / mover.mass);
        if mover.was == IslandKind::Stepping && particle.kind == Kind::Held {
            let course = state.islands.course(particle);
            (mover.borne, mover.driven_power) =
                (course.borne, mover.driven_power + course.driven_power);
        }
        self.cluster.pace.level =
            larger(state.islands.pace(slot).at(state.now), self.cluster.pace.level);

        self.places[slot as usize] = self.cluster.discs.len() as u32;
        self.origins.slots.push(slot);
        let index = self.cluster.movers.len() as u32;
        self.cluster.discs.push(Disc {
            id,
            mover: index,
            arm,
            radius,
            mass,
            inertia_factor,
            half,
            length,
        });
        if particle.kind == Kind::Held
            && !std::mem::replace(&mut self.island_seen[particle.island as usize], true)
        {
            self.origins.islands.push(particle.island);
        }
    }

    /// Turns to the next disc.
    #[inline(always)]
    fn next_particle<'a>(&mut self, state: &'a State) -> &'a Particle {
        let particle = &state.bodies[self.origins.slots[self.visited]];
        let mover = &self.cluster.movers[self.cluster.discs[self.visited].mover as usize];
        let is_off_centre = mover.has_several || mover.is_pivoted;
        self.path = if is_off_centre { state.path(particle, state.now) } else { mover.path() };
        particle
    }

    fn visit(&mut self, state: &State) {
        let particle = self.next_particle(state);
        let reach = if self.cluster.is_squeezed { 2.0 * NEAR } else { LOSSY_HOP };
        let rounding =
            cutoffs::touching_gap(0.0, self.path.position, self.path.velocity, state.now);
        let area = Rectangle::around(self.path.position, particle.reach * (1.0 + reach) + rounding);
        let mut near = Vec::new();
        state.grid.visit(area, state.now, &mut |slot| near.push(slot));
        // The order of the grid's lists depends on bodies that are far away.
        near.retain(|&slot| self.places[slot as usize] as usize > self.visited);
        state.bodies.sort_by_id(&mut near);
        for slot in near.into_iter().chain(state.bodies.driven()) {
            self.try_body(state, particle, slot);
        }
        self.visit_walls(state, particle, area);
        self.visit_links(state, particle);
        self.visited += 1;
    }

    fn try_body(&mut self, state: &State, particle: &Particle, slot: Slot) {
        let other = &state.bodies[slot];
        if !state.collide(particle, other) {
            return;
        }
        if state.bodies.is_rod(particle) || state.bodies.is_rod(other) {
            return self.try_rod_and_body(state, particle, slot);
        }
        let relative = state.path(other, state.now) - self.path;
        let (radii, size) = (particle.reach + other.reach, smaller(particle.reach, other.reach));
        let rounding =
            cutoffs::touching_gap(radii, self.path.position, relative.velocity, state.now);
        let separation = Separation::of_circles(relative.position, radii);
        let (own, is_near) = (self.path.position, separation.gap < 3.0 * NEAR * size + rounding);
        if !(is_near && other.moves() && state.is_screened(own, own + relative.position, state.now))
        {
            self.consider(
                state,
                particle,
                self.sight(Partner::Body(slot), separation, size, rounding),
            );
        }
    }

    fn visit_walls(&mut self, state: &State, particle: &Particle, area: Rectangle) {
        if state.walls.tree.has_walls() || state.walls.box_cuts(area) {
            state.walls.visit(area, &mut |name, shape| {
                self.try_wall(state, particle, name, &shape, DVec2::ZERO);
            });
        }
        for (id, placed) in state.walls.driven() {
            let (name, shape) = (WallName::Segment(*id), placed.shape_at(state.now));
            self.try_wall(state, particle, name, &shape, placed.velocity());
        }
    }

    fn visit_links(&mut self, state: &State, particle: &Particle) {
        if !state.fittings.has_links() {
            return;
        }
        if state.fittings.has_loads() {
            self.visit_loads(state, particle);
        }
        if state.fittings.strings.is_empty() {
            return;
        }
        let (path, radius) = (self.path, state.bodies.radius(particle));
        for tie in state.ties(particle) {
            if tie.other.is_none_or(|other| self.places[other as usize] as usize > self.visited) {
                let separation = tie.shape().separation(path.position, radius);
                let other_radius =
                    tie.other.map_or(tie.length, |end| state.bodies.radius(&state.bodies[end]));
                let size = radius.min(other_radius).min(tie.length);
                let rounding = tie.touching_gap(&path, state.now);
                let partner = Partner::String(tie.index);
                self.consider(state, particle, self.sight(partner, separation, size, rounding));
            }
        }
    }

    fn try_wall(
        &mut self,
        state: &State,
        particle: &Particle,
        name: WallName,
        wall: &Shape,
        velocity: DVec2,
    ) {
        if state.bodies.is_rod(particle) {
            return self.try_rod_and_wall(state, particle, name, wall, velocity);
        }
        let (path, radius) = (self.path, particle.reach);
        let rounding = wall.touching_gap(&path.seen_at(velocity), radius, state.now);
        wall.visit_pieces(|piece, shape| {
            let partner = Partner::Wall(name, piece);
            if shape.faces(path.position, rounding)
                || self.is_struck(partner)
                || self.heap.is_some()
            {
                let separation = shape.separation(path.position, radius);
                self.consider(state, particle, self.sight(partner, separation, radius, rounding));
            }
        });
    }

    fn is_struck(&self, partner: Partner) -> bool {
        self.visited == 0 && self.struck == Some(partner)
    }

    fn sight(
        &self,
        partner: Partner,
        separation: Separation,
        size: f64,
        rounding: f64,
    ) -> Sighting {
        Sighting {
            partner,
            separation,
            size,
            rounding,
            is_struck: self.is_struck(partner),
            pieces: None,
        }
    }

    /// Makes a contact of something that the disc touches, holds or has within reach.
    fn consider(&mut self, state: &State, particle: &Particle, sighting: Sighting) {
        let Sighting { partner, separation, size, rounding, is_struck, pieces: near } = sighting;
        let pieces = near.map_or(WHOLE, |near| near.pieces);
        let (held, gap) = (state.islands.force_at(particle, partner, pieces), separation.gap);
        let [force, tangential_force, rolling_force] = held.unwrap_or_default();
        let bearing_gap =
            if self.heap.is_some() && force > 0.0 { cutoffs::OVERLAP } else { HAIRLINE };
        let rattles = self.heap.is_none() && rule::rattles(&self.cluster);
        let touching = gap <= rounding
            || ((held.is_some() || rattles) && gap <= bearing_gap * size)
            || is_struck;
        let is_within_reach = match &self.heap {
            Some(heap) => heap.reaches(state, &self.path, partner, gap),
            None => self.cluster.is_squeezed && gap <= 2.0 * NEAR * size,
        };
        if !(touching || held.is_some() || is_within_reach) {
            return;
        }
        let mut discs = [self.visited as u32; 2];
        let string = if let Partner::String(index) = partner { Some(index) } else { None };
        let mut turns = false;
        let (obstacle, hollow) = if let Some(slot) = state.mover_in(particle, partner) {
            let length = string.map_or(0.0, |index| state.fittings.strings[index as usize].length);
            discs[1] = self.place_of(state, slot);
            (None, length)
        } else {
            let Some(mut obstacle) = state.obstacle(particle, partner) else { return };
            let own = self.outline();
            obstacle.shape = near.map_or(obstacle.shape, |_| own.target(&obstacle.shape, pieces));
            let hollow = obstacle.shape.hollow(own.at(pieces[0].share()), own.radius);
            self.has_met_a_drive |= obstacle.is_driven();
            turns = obstacle.axle.is_some();
            self.cluster.obstacles.push(obstacle);
            self.origins.obstacles.push(partner);
            (Some(self.cluster.obstacles.len() as u32 - 1), hollow)
        };
        let (surface, normal) = (state.surface(particle, partner), separation.normal);
        let (movers, lasting) =
            (discs.map(|d| self.cluster.discs[d as usize].mover), held.is_some());
        let [own_arm, other_arm] = discs.map(|disc| self.cluster.discs[disc as usize].arm);
        let open =
            Contact { movers, obstacle, discs, normal, gap, size, surface, ..Contact::default() };
        let mut contact = Contact {
            arms: [own_arm, obstacle.map_or(other_arm, |_| DVec2::ZERO)],
            string,
            hollow,
            rounding,
            force,
            tangential_force,
            rolling_force,
            touching,
            lasting,
            ..open
        };
        if near.is_some() || turns {
            let is_twin = near.is_some_and(|near| near.is_twin);
            contact.seat = Some(Seat { pieces, is_twin });
            contact.arms = self.cluster.seated(&contact, 0.0, &Default::default()).1;
            self.cluster.has_groups = true;
        }
        self.cluster.contacts.push(contact);
        self.note_contact(self.cluster.contacts.len() - 1);
    }

    /// Has the cluster know what kind a new contact is.
    #[inline(always)]
    fn note_contact(&mut self, index: usize) {
        let contact = &self.cluster.contacts[index];
        self.cluster.is_rough |= contact.surface.turns();
        self.cluster.is_sticky |= contact.surface.sticks;
        self.cluster.has_hollows |= contact.hollow > 0.0;
        self.cluster.smallest_size = smaller(self.cluster.smallest_size, contact.size);
    }
}
