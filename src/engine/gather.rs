//! Copies out the bodies that an event may involve: all that touch or hold each other, breadth
//! first from the event's body. It goes one body at a time and leaves the state as it is.

use glam::DVec2;

use super::particle::{Kind, Particle, Partner, Slot};
use super::state::State;
use crate::collision::Struck;
use crate::contact::{Cluster, Contact, Disc, Obstacle, Other};
use crate::physics::cutoffs::{self, HAIRLINE, LOSSY_HOP, pile};
use crate::physics::shape::{Separation, Shape};
use crate::scene::Rectangle;

const OUTSIDE: u32 = u32::MAX;

/// Where a cluster's parts came from.
#[derive(Default)]
pub struct Origins {
    /// For each disc.
    pub slots: Vec<Slot>,
    /// For each contact.
    pub partners: Vec<Partner>,
    pub islands: Vec<u32>,
}

/// A cluster that chatters is gathered again with a pile's reach, and is a pile if that finds enough.
#[derive(Clone, Copy, Default)]
enum PileTrial {
    #[default]
    NotMade,
    UnderWay,
    TooFew,
}

#[derive(Default)]
pub struct Gatherer {
    cluster: Cluster,
    origins: Origins,
    /// What the first disc was predicted to meet, which touches it whatever rounding says.
    struck: Option<Partner>,
    trial: PileTrial,
    visited: usize,
    /// The next island and member to check for having been reached.
    unchecked: (usize, usize),
    /// For each slot, its place in the cluster.
    places: Vec<u32>,
    island_seen: Vec<bool>,
}

impl Gatherer {
    pub fn start(&mut self, state: &State, slot: Slot, struck: Option<Partner>) {
        self.take();
        self.places.resize(state.bodies.particles().len(), OUTSIDE);
        self.island_seen.resize(state.islands.capacity(), false);
        self.cluster.time = state.now;
        (self.struck, self.visited, self.unchecked) = (struck, 0, (0, 0));
        self.trial = PileTrial::NotMade;
        self.place_of(state, slot);
    }

    pub fn take(&mut self) -> (Cluster, Origins) {
        self.origins.slots.iter().for_each(|&slot| self.places[slot as usize] = OUTSIDE);
        self.origins.islands.iter().for_each(|&island| self.island_seen[island as usize] = false);
        (std::mem::take(&mut self.cluster), std::mem::take(&mut self.origins))
    }

    /// Takes in one more body's neighbours. Returns false once the cluster is complete.
    pub fn step(&mut self, state: &State) -> bool {
        if self.visited == self.cluster.discs.len() && !self.add_unreached_member(state) {
            let is_pile = self.cluster.is_pile;
            match self.trial {
                PileTrial::NotMade
                    if !is_pile && self.struck.is_some() && self.cluster.chatters() =>
                {
                    self.start_over(state, true, PileTrial::UnderWay);
                }
                PileTrial::UnderWay if self.cluster.discs.len() <= pile::LOAD => {
                    self.start_over(state, false, PileTrial::TooFew);
                }
                _ => return false,
            }
        }
        if !self.cluster.is_pile && self.has_met_a_pile(state) {
            self.start_over(state, true, PileTrial::NotMade);
        }
        self.visit(state);
        true
    }

    fn start_over(&mut self, state: &State, is_pile: bool, trial: PileTrial) {
        self.start(state, self.origins.slots[0], self.struck);
        (self.cluster.is_pile, self.trial) = (is_pile, trial);
    }

    fn has_met_a_pile(&self, state: &State) -> bool {
        let next = &state.bodies[self.origins.slots[self.visited]];
        let contacts = self.cluster.contacts.len() - self.cluster.obstacles.len();
        let packed = contacts >= pile::CONTACTS && contacts > self.cluster.discs.len();
        state.laws.is_lossy(!state.walls.is_empty())
            && ((next.kind == Kind::Held && state.islands.of(next).is_pile)
                || (packed && self.cluster.pull > 0.0))
    }

    /// An island is replaced whole, so members that have drifted apart come too.
    fn add_unreached_member(&mut self, state: &State) -> bool {
        while let Some(&island) = self.origins.islands.get(self.unchecked.0) {
            if self.unchecked.1 == state.islands.get(island).size() {
                self.unchecked = (self.unchecked.0 + 1, 0);
                continue;
            }
            let slot = state.islands.get(island).member(self.unchecked.1);
            self.unchecked.1 += 1;
            if self.places[slot as usize] == OUTSIDE && state.bodies[slot].is_in(island) {
                self.place_of(state, slot);
                return true;
            }
        }
        false
    }

    fn place_of(&mut self, state: &State, slot: Slot) -> u32 {
        if self.places[slot as usize] == OUTSIDE {
            let particle = &state.bodies[slot];
            self.places[slot as usize] = self.cluster.discs.len() as u32;
            self.origins.slots.push(slot);
            let was_ticking = particle.kind == Kind::Held && state.islands.of(particle).is_ticking;
            let free_acceleration = state.laws.free_acceleration(particle);
            self.cluster.pull = self.cluster.pull.max(free_acceleration.length());
            self.cluster.discs.push(Disc {
                id: particle.id,
                path: state.path(particle, state.now),
                free_acceleration,
                radius: particle.radius,
                mass: particle.mass,
                last_tick: was_ticking.then_some(state.now - particle.since),
                island: None,
            });
            if particle.kind == Kind::Held
                && !std::mem::replace(&mut self.island_seen[particle.island as usize], true)
            {
                self.origins.islands.push(particle.island);
            }
        }
        self.places[slot as usize]
    }

    fn visit(&mut self, state: &State) {
        let particle = &state.bodies[self.origins.slots[self.visited]];
        let path = self.cluster.discs[self.visited].path;
        let reach = if self.cluster.is_pile { pile::REACH } else { LOSSY_HOP };
        let rounding = cutoffs::touching_gap(0.0, path.position, path.velocity, state.now);
        let area = Rectangle::around(path.position, particle.radius * (1.0 + reach) + rounding);

        state.grid.visit(state.bodies.particles(), area, 0, &mut |slot| {
            let other = &state.bodies[slot];
            if self.places[slot as usize] as usize <= self.visited || !particle.meets(other) {
                return;
            }
            let relative = state.path(other, state.now) - path;
            let (radii, size) = (particle.radius + other.radius, particle.radius.min(other.radius));
            let rounding =
                cutoffs::touching_gap(radii, path.position, relative.velocity, state.now);
            let furthest = radii + reach * size + rounding;
            if relative.position.length_squared() <= furthest * furthest {
                let separation = Separation::of_circles(relative.position, radii);
                self.consider(state, particle, Partner::Body(slot), separation, size, rounding);
            }
        });

        if state.walls.has_walls() || state.walls.box_cuts(area) {
            state.walls.visit(area, &mut |name, shape| {
                let separation = shape.separation(path.position, particle.radius);
                let rounding = shape.touching_gap(&path, particle.radius, state.now);
                let partner = Partner::Wall(name);
                self.consider(state, particle, partner, separation, particle.radius, rounding);
            });
        }
        self.visited += 1;
    }

    fn consider(
        &mut self,
        state: &State,
        particle: &Particle,
        partner: Partner,
        Separation { normal, gap }: Separation,
        size: f64,
        rounding: f64,
    ) {
        let held = state.islands.force(particle, partner);
        let force = held.unwrap_or(0.0);
        let touching = gap <= rounding
            || (force > 0.0 && gap <= HAIRLINE * size)
            || (self.visited == 0 && self.struck == Some(partner));
        let is_pile = self.cluster.is_pile;
        let is_wanted = (held.is_some() || (is_pile && gap <= pile::REACH * size))
            && !(is_pile && force == 0.0 && self.will_miss(partner, normal, gap));
        if !(touching || is_wanted) {
            return;
        }
        let other = match partner {
            Partner::Wall(name) => {
                let Some(shape) = state.walls.shape(name) else { return };
                self.obstacle(shape, Struck::Wall(name))
            }
            Partner::Body(slot) if state.bodies[slot].moves() => {
                Other::Disc(self.place_of(state, slot))
            }
            Partner::Body(slot) => {
                let body = &state.bodies[slot];
                self.obstacle(body.as_shape(), Struck::Body(body.record(DVec2::ZERO)))
            }
        };
        self.origins.partners.push(partner);
        self.cluster.contacts.push(Contact {
            disc: self.visited as u32,
            other,
            normal,
            gap,
            rounding,
            size,
            surface: state.laws.surface(particle, partner),
            force,
            touching,
            lasting: held.is_some(),
        });
    }

    /// Whether it is a wall that the disc will not reach in a tick like its last. A curve of short walls
    /// has dozens within a pile's reach. If the disc is knocked into one, the calendar catches that.
    fn will_miss(&self, partner: Partner, normal: DVec2, gap: f64) -> bool {
        let Disc { path, radius, last_tick, .. } = self.cluster.discs[self.visited];
        let closing = |tick: f64| 2.0 * tick * path.velocity.dot(normal).max(0.0);
        matches!(partner, Partner::Wall(name) if name.id().is_some())
            && last_tick.is_some_and(|tick| gap > pile::WALL_REACH * radius + closing(tick))
    }

    fn obstacle(&mut self, shape: Shape, record: Struck) -> Other {
        self.cluster.obstacles.push(Obstacle { shape, record });
        Other::Obstacle(self.cluster.obstacles.len() as u32 - 1)
    }
}
