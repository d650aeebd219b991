//! Copies out the bodies that an event may involve: all that touch or hold each other, breadth
//! first from the event's body. It goes one body at a time and leaves the state as it is.

use glam::DVec2;

use super::particle::{Kind, Particle, Partner, Slot};
use super::state::State;
use crate::collision::Struck;
use crate::contact::{Cluster, Contact, Disc, Obstacle, Other};
use crate::physics::cutoffs::{self, HAIRLINE, LOSSY_HOP, PILE_CONTACTS, PILE_LOAD, PILE_REACH};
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

/// Whether a chattering cluster lies in a clump large enough to be a pile.
#[derive(Clone, Copy, Default)]
enum Clump {
    #[default]
    Unknown,
    Tried,
    Small,
}

#[derive(Default)]
pub struct Gatherer {
    cluster: Cluster,
    origins: Origins,
    /// What the first disc was predicted to meet, which touches it whatever rounding says.
    struck: Option<Partner>,
    clump: Clump,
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
        self.places.resize(state.particles.len(), OUTSIDE);
        self.island_seen.resize(state.islands.all.len(), false);
        (self.cluster.time, self.cluster.gravity) = (state.now, state.settings.gravity);
        (self.struck, self.visited, self.unchecked) = (struck, 0, (0, 0));
        self.clump = Clump::Unknown;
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
            match self.clump {
                Clump::Unknown if !is_pile && self.struck.is_some() && self.chatters(state) => {
                    self.start_over(state, true, Clump::Tried);
                }
                Clump::Tried if self.cluster.discs.len() <= PILE_LOAD => {
                    self.start_over(state, false, Clump::Small);
                }
                _ => return false,
            }
        }
        if !self.cluster.is_pile && self.has_met_a_pile(state) {
            self.start_over(state, true, Clump::Unknown);
        }
        self.visit(state);
        true
    }

    fn start_over(&mut self, state: &State, is_pile: bool, clump: Clump) {
        self.start(state, self.origins.slots[0], self.struck);
        (self.cluster.is_pile, self.clump) = (is_pile, clump);
    }

    fn chatters(&self, state: &State) -> bool {
        state.settings.restitution < 1.0 && self.cluster.chatters()
    }

    fn has_met_a_pile(&self, state: &State) -> bool {
        let next = &state.particles[self.origins.slots[self.visited] as usize];
        let contacts = self.cluster.contacts.len() - self.cluster.obstacles.len();
        let packed = contacts >= PILE_CONTACTS && contacts > self.cluster.discs.len();
        state.settings.is_lossy()
            && ((next.kind == Kind::Held && state.islands.of(next).is_pile)
                || (packed && state.settings.gravity != DVec2::ZERO))
    }

    /// An island is replaced whole, so members that have drifted apart come too.
    fn add_unreached_member(&mut self, state: &State) -> bool {
        while let Some(&island) = self.origins.islands.get(self.unchecked.0) {
            let Some(member) = state.islands.all[island as usize].members.get(self.unchecked.1)
            else {
                self.unchecked = (self.unchecked.0 + 1, 0);
                continue;
            };
            self.unchecked.1 += 1;
            if self.places[member.slot as usize] == OUTSIDE && state.is_member(member.slot, island)
            {
                self.place_of(state, member.slot);
                return true;
            }
        }
        false
    }

    fn place_of(&mut self, state: &State, slot: Slot) -> u32 {
        if self.places[slot as usize] == OUTSIDE {
            let particle = &state.particles[slot as usize];
            self.places[slot as usize] = self.cluster.discs.len() as u32;
            self.origins.slots.push(slot);
            let was_ticking = particle.kind == Kind::Held && state.islands.of(particle).is_ticking;
            self.cluster.discs.push(Disc {
                id: particle.id,
                path: state.path(particle, state.now),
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
        let particle = &state.particles[self.origins.slots[self.visited] as usize];
        let path = self.cluster.discs[self.visited].path;
        let reach = if self.cluster.is_pile { PILE_REACH } else { LOSSY_HOP };
        let rounding = cutoffs::touching_gap(0.0, path.position, path.velocity, state.now);
        let area = Rectangle::around(path.position, particle.radius * (1.0 + reach) + rounding);

        state.grid.visit(&state.particles, area, 0, &mut |slot| {
            let other = &state.particles[slot as usize];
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

        if state.settings.may_have_walls_in(area) {
            for name in state.settings.walls_in(area) {
                let shape = state.settings.shape(name);
                let separation = shape.separation(path.position, particle.radius);
                let rounding = shape.touching_gap(&path, particle.radius, state.now);
                let partner = Partner::Wall(name);
                self.consider(state, particle, partner, separation, particle.radius, rounding);
            }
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
        let in_reach = self.cluster.is_pile && gap <= PILE_REACH * size;
        if !(touching || in_reach || held.is_some()) {
            return;
        }
        let (other, restitution) = match partner {
            Partner::Wall(name) => {
                let wall = self
                    .obstacle(state.settings.shape(name), Struck::Wall(state.public_name(name)));
                (wall, state.settings.restitution_at_walls())
            }
            Partner::Body(slot) => {
                let body = &state.particles[slot as usize];
                let other = if body.moves() {
                    Other::Disc(self.place_of(state, slot))
                } else {
                    self.obstacle(body.as_shape(), Struck::Body(body.record(DVec2::ZERO)))
                };
                (other, state.settings.restitution)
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
            restitution,
            force,
            touching,
            lasting: held.is_some(),
        });
    }

    fn obstacle(&mut self, shape: Shape, record: Struck) -> Other {
        self.cluster.obstacles.push(Obstacle { shape, record });
        Other::Obstacle(self.cluster.obstacles.len() as u32 - 1)
    }
}
