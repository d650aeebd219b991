//! Copies out the bodies that an event may involve: all that touch or hold each other, breadth
//! first from the event's body. It goes one body at a time and leaves the state as it is.

use glam::DVec2;

use super::census::Census;
use super::particle::{Kind, Particle, Partner, Slot};
use super::state::State;
use crate::collision::WallName;
use crate::contact::{Cluster, Contact, Disc, IslandKind, Mover, Obstacle, Other};
use crate::physics::branchless::{larger, smaller};
use crate::physics::cutoffs::{self, HAIRLINE, LOSSY_HOP, pile, squeeze};
use crate::physics::parabola::Parabola;
use crate::physics::shape::{Separation, Shape};
use crate::physics::table;
use crate::scene::Rectangle;

const OUTSIDE: u32 = u32::MAX;
/// A census pays for a large pile that holds one in so many of the world's bodies.
const CENSUS_SHARE: usize = 8;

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

/// What becomes of the discs of a bed.
#[derive(Clone, Copy, Default)]
enum Beds {
    #[default]
    Obstacles,
    /// The bed with this index must wake, so gathering starts over.
    Stirred(u32),
    TakenIn,
}

#[derive(Default)]
pub struct Gatherer {
    cluster: Cluster,
    origins: Origins,
    /// What the first disc was predicted to meet, which touches it whatever rounding says.
    struck: Option<Partner>,
    trial: PileTrial,
    /// Whether a driven thing is among the contacts so far, and whether an overlap is.
    has_met_a_drive: bool,
    has_met_an_overlap: bool,
    beds: Beds,
    visited: usize,
    /// The motion of the disc that is being visited, and the gap in radii up to which it takes in what
    /// it neither touches nor holds.
    path: Parabola,
    reach: f64,
    /// The next island and member to check for having been reached.
    unchecked: (usize, usize),
    /// For each slot, its place in the cluster.
    places: Vec<u32>,
    island_seen: Vec<bool>,
    census: Option<Census>,
}

impl Gatherer {
    pub fn start(&mut self, state: &State, slot: Slot, struck: Option<Partner>) {
        self.take();
        self.places.resize(state.bodies.particles().len(), OUTSIDE);
        self.island_seen.resize(state.islands.capacity(), false);
        (self.cluster.time, self.cluster.bodies_in_world) = (state.now, state.count());
        self.cluster.gain_limit = state.laws.gain_limit(state.scale);
        self.cluster.smallest_size = f64::INFINITY;
        (self.has_met_a_drive, self.has_met_an_overlap, self.reach) = (false, false, 0.0);
        (self.struck, self.visited, self.unchecked) = (struck, 0, (0, 0));
        self.trial = PileTrial::NotMade;
        let is_bed = state.islands.is_in(&state.bodies[slot], IslandKind::Bed);
        self.beds = if is_bed { Beds::TakenIn } else { Beds::Obstacles };
        self.place_of(state, slot);
    }

    pub fn take(&mut self) -> (Cluster, Origins) {
        self.origins.slots.iter().for_each(|&slot| self.places[slot as usize] = OUTSIDE);
        self.origins.islands.iter().for_each(|&island| self.island_seen[island as usize] = false);
        self.census = None;
        (std::mem::take(&mut self.cluster), std::mem::take(&mut self.origins))
    }

    /// Takes in one more body's neighbours. Returns false once the cluster is complete.
    pub fn step(&mut self, state: &State) -> bool {
        if (self.has_met_a_drive && !self.cluster.is_squeezed)
            || matches!(self.beds, Beds::Stirred(_))
        {
            self.start_over(state, self.cluster.is_pile, self.trial);
        }
        if self.visited == self.cluster.discs.len() && !self.add_unreached_member(state) {
            let is_pile = self.cluster.is_pile;
            match self.trial {
                PileTrial::NotMade
                    if !is_pile
                        && self.struck.is_some()
                        && (self.cluster.chatters() || self.begins_a_pile(state))
                        && state.allows_piles() =>
                {
                    self.start_over(state, true, PileTrial::UnderWay);
                }
                PileTrial::UnderWay if self.cluster.movers.len() <= pile::LOAD => {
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
        let is_squeezed = self.cluster.is_squeezed || self.has_met_a_drive;
        let stirred = if let Beds::Stirred(index) = self.beds { Some(index) } else { None };
        let islands = self.origins.islands.iter().copied().chain(stirred);
        let largest =
            islands.map(|index| state.islands.get(index)).max_by_key(|island| island.size());
        let census = self.census.take();
        let lets_beds_sleep = matches!(self.beds, Beds::Obstacles) && !is_squeezed;
        self.start(state, self.origins.slots[0], self.struck);
        self.cluster.is_squeezed = is_squeezed;
        self.beds = if lets_beds_sleep { Beds::Obstacles } else { Beds::TakenIn };
        (self.cluster.is_pile, self.trial) = (is_pile, trial);
        if let Some(island) = largest.filter(|_| is_pile) {
            self.cluster.slow_ticks = island.slow_ticks;
            self.make_room(island.size() + island.size() / 4);
            if island.size() > pile::large::DISCS.max(state.count() / CENSUS_SHARE) {
                self.census = census.or_else(|| Some(Census::of(state)));
            }
        }
    }

    /// Growing the lists by steps would take a tenth of a large pile's time.
    fn make_room(&mut self, discs: usize) {
        self.cluster.movers.reserve(discs);
        self.cluster.discs.reserve(discs);
        self.cluster.contacts.reserve(3 * discs);
        self.cluster.ledger.reserve(2 * discs);
        self.origins.partners.reserve(3 * discs);
    }

    /// Whether discs have begun to press on each other in a world that is too large to follow each.
    fn begins_a_pile(&self, state: &State) -> bool {
        let loads = self.cluster.contacts.iter().filter(|c| c.is_load() && c.string.is_none());
        state.count() > pile::large::DISCS && loads.count() >= pile::large::LOAD
    }

    fn has_met_a_pile(&self, state: &State) -> bool {
        let next = &state.bodies[self.origins.slots[self.visited]];
        let contacts = self.cluster.contacts.len() - self.cluster.obstacles.len();
        let packed = contacts >= pile::CONTACTS && contacts > self.cluster.movers.len();
        // Without weight, only a neat packing can be followed impact by impact.
        let is_untidy = self.has_met_an_overlap && state.count() > pile::large::DISCS;
        ((next.kind == Kind::Held && state.islands.of(next).is_pile)
            || (packed && (self.cluster.pull > 0.0 || is_untidy)))
            && state.allows_piles()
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

    /// A body's index among the cluster's discs. A new one brings its whole group.
    fn place_of(&mut self, state: &State, slot: Slot) -> u32 {
        if self.places[slot as usize] != OUTSIDE {
            return self.places[slot as usize];
        }
        let particle = &state.bodies[slot];
        let is_held = particle.kind == Kind::Held;
        let own_reach =
            if is_held { state.islands.course(particle).lookout.next_reach } else { 0.0 };
        let handed_reach = larger(pile::large::REACH_HANDED_ON * self.reach, pile::REACH);
        let turn = state.turn(particle, state.now);
        let mut mover = Mover {
            path: state.centre_path(particle),
            spin: turn.spin,
            spin_acceleration: turn.acceleration,
            free_acceleration: state.laws.gravity,
            is_group: particle.is_joined(),
            age: state.now - particle.since,
            was_ticking: state.islands.is_in(particle, IslandKind::Ticking),
            reach: if own_reach > 0.0 { own_reach } else { handed_reach },
            ..Mover::default()
        };
        self.add_disc(state, slot, &mut mover);
        if mover.is_group {
            self.cluster.has_groups = true;
            for &member in state.bodies.members(&slot).iter().filter(|&&member| member != slot) {
                self.add_disc(state, member, &mut mover);
            }
        }
        if mover.deceleration > 0.0 {
            mover.free_acceleration = table::slowing(mover.path.velocity, mover.deceleration);
        }
        self.cluster.pull =
            larger(self.cluster.pull, state.laws.gravity.length() + mover.deceleration);
        self.cluster.movers.push(mover);
        self.places[slot as usize]
    }

    /// Adds a disc to the mover that is to come next.
    fn add_disc(&mut self, state: &State, slot: Slot, mover: &mut Mover) {
        let particle = &state.bodies[slot];
        let Particle { id, radius, mass, .. } = *particle;
        let arm = if mover.is_group { state.turn(particle, state.now).arm } else { DVec2::ZERO };
        let inertia_factor = state.bodies.inertia_factor(id);
        mover.mass += mass;
        mover.inertia += mass * (inertia_factor * radius * radius + arm.length_squared());
        mover.radius = larger(mover.radius, arm.length() + radius);
        mover.deceleration +=
            (state.deceleration(particle) - mover.deceleration) * (mass / mover.mass);

        self.places[slot as usize] = self.cluster.discs.len() as u32;
        self.origins.slots.push(slot);
        let index = self.cluster.movers.len() as u32;
        self.cluster.discs.push(Disc { id, mover: index, arm, radius, mass, inertia_factor });
        if particle.kind == Kind::Held
            && !std::mem::replace(&mut self.island_seen[particle.island as usize], true)
        {
            self.origins.islands.push(particle.island);
            self.cluster.has_woken_bed |= state.islands.is_in(particle, IslandKind::Bed);
            self.cluster.rattle.merge(state.islands.of(particle).rattle, state.now);
        }
    }

    fn mover(&self) -> &Mover {
        &self.cluster.movers[self.cluster.discs[self.visited].mover as usize]
    }

    #[inline(never)]
    fn visit(&mut self, state: &State) {
        let particle = &state.bodies[self.origins.slots[self.visited]];
        let path = if particle.is_joined() {
            state.outlined_path(particle, state.now)
        } else {
            self.mover().path
        };
        self.path = path;
        self.reach = match self.cluster {
            Cluster { is_pile: true, .. } => self.mover().reach,
            Cluster { is_squeezed: true, .. } => squeeze::REACH,
            _ => 0.0,
        };
        let reach = larger(self.reach, LOSSY_HOP);
        let rounding = cutoffs::touching_gap(0.0, path.position, path.velocity, state.now);
        let distance = particle.radius * (1.0 + reach) + rounding;
        let area = Rectangle::around(path.position, distance);

        let mut census = self.census.take();
        if let Some(census) = &mut census {
            let is_new = |slot: Slot| self.places[slot as usize] as usize > self.visited;
            for &slot in census.near(state, path.position, distance, is_new) {
                self.try_body(state, particle, slot, reach);
            }
        }
        self.census = census;
        let first_level = usize::from(self.census.is_some());
        let mut try_body = |slot| self.try_body(state, particle, slot, reach);
        state.grid.visit(area, first_level, &mut try_body);
        state.bodies.driven().for_each(try_body);

        if state.walls.has_walls() || state.walls.box_cuts(area) {
            state.walls.visit(area, &mut |name, shape| {
                self.try_wall(state, particle, name, &shape, DVec2::ZERO);
            });
        }
        if state.has_far_partners() {
            self.visit_afar(state, particle);
        }
        self.visited += 1;
    }

    fn try_body(&mut self, state: &State, particle: &Particle, slot: Slot, reach: f64) {
        let other = &state.bodies[slot];
        if self.places[slot as usize] as usize <= self.visited
            || !particle.meets(other)
            || particle.is_joined_to(other)
        {
            return;
        }
        let relative = state.path(other, state.now) - self.path;
        let (radii, size) =
            (particle.radius + other.radius, smaller(particle.radius, other.radius));
        let rounding =
            cutoffs::touching_gap(radii, self.path.position, relative.velocity, state.now);
        let furthest = radii + reach * size + rounding;
        if relative.position.length_squared() <= furthest * furthest {
            let separation = Separation::of_circles(relative.position, radii);
            self.consider(state, particle, Partner::Body(slot), separation, size, rounding);
        }
    }

    fn visit_afar(&mut self, state: &State, particle: &Particle) {
        for (id, placed) in state.walls.driven() {
            let (name, shape) = (WallName::with_id(*id), placed.shape_at(state.now));
            self.try_wall(state, particle, name, &shape, placed.velocity());
        }
        let path = self.path;
        for tie in state.ties(particle) {
            if tie.other.is_none_or(|other| self.places[other as usize] as usize > self.visited) {
                let separation = tie.shape().separation(path.position, particle.radius);
                let other_radius = tie.other.map_or(tie.length, |other| state.bodies[other].radius);
                let size = particle.radius.min(other_radius).min(tie.length);
                let rounding = tie.touching_gap(&path, state.now);
                let partner = Partner::String(tie.index);
                self.consider(state, particle, partner, separation, size, rounding);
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
        let (path, radius) = (self.path, particle.radius);
        let rounding = wall.touching_gap(&path.seen_at(velocity), radius, state.now);
        wall.visit_pieces(|piece, shape| {
            let partner = Partner::Wall(name, piece);
            if shape.faces(path.position, rounding) || self.is_struck(partner) {
                let separation = shape.separation(path.position, radius);
                self.consider(state, particle, partner, separation, radius, rounding);
            }
        });
    }

    fn is_struck(&self, partner: Partner) -> bool {
        self.visited == 0 && self.struck == Some(partner)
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
        let [force, tangential_force] = held.unwrap_or_default();
        let touching =
            gap <= rounding || (force > 0.0 && gap <= HAIRLINE * size) || self.is_struck(partner);
        let is_pile = self.cluster.is_pile;
        let is_wanted = (held.is_some() || gap <= self.reach * size)
            && !(is_pile
                && !self.cluster.is_squeezed
                && force == 0.0
                && self.will_miss(partner, normal, gap));
        if !(touching || is_wanted) {
            return;
        }
        let surface = state.surface(particle, partner);
        // Things stick only once they touch, so the calendar must see them meet.
        if surface.sticks && !touching && !self.cluster.is_squeezed {
            self.cluster.may_stick = true;
            return;
        }
        let mut discs = [self.visited as u32; 2];
        let string = if let Partner::String(index) = partner { Some(index) } else { None };
        let mover = state.mover_in(particle, partner);
        let bed = mover.map(|slot| &state.bodies[slot]).filter(|other| {
            !matches!(self.beds, Beds::TakenIn) && state.islands.is_in(other, IslandKind::Bed)
        });
        if let Some(other) = bed {
            self.cluster.leans_on_bed = true;
            if surface.sticks || string.is_some() || self.stirs(partner, size) {
                self.beds = Beds::Stirred(other.island);
            }
        }
        let (other, hollow) = if let Some(slot) = mover.filter(|_| bed.is_none()) {
            let length =
                string.map_or(0.0, |index| state.fittings.strings()[index as usize].length);
            discs[1] = self.place_of(state, slot);
            (Other::Mover(self.cluster.discs[discs[1] as usize].mover), length)
        } else {
            let Some(obstacle) = state.obstacle(particle, partner) else { return };
            let position = self.path.position;
            let hollow = obstacle.shape.hollow(position, particle.radius);
            self.has_met_a_drive |= obstacle.velocity != DVec2::ZERO;
            self.cluster.obstacles.push(Obstacle { is_bed: bed.is_some(), ..obstacle });
            (Other::Obstacle(self.cluster.obstacles.len() as u32 - 1), hollow)
        };
        self.has_met_an_overlap |= gap < -HAIRLINE * size;
        self.cluster.is_rough |= surface.is_rough();
        self.cluster.is_sticky |= surface.sticks;
        self.cluster.has_hollows |= hollow > 0.0;
        self.cluster.smallest_size = smaller(self.cluster.smallest_size, size);
        self.origins.partners.push(partner);
        self.cluster.contacts.push(Contact {
            mover: self.cluster.discs[self.visited].mover,
            other,
            discs,
            string,
            hollow,
            normal,
            gap,
            rounding,
            size,
            surface,
            force,
            tangential_force,
            touching,
            lasting: held.is_some(),
        });
    }

    /// Whether the disc that is being visited is too lively for a bed to sleep beside it.
    fn stirs(&self, partner: Partner, size: f64) -> bool {
        let mover = self.mover();
        let stirred = pile::bed::STIRRED * (self.cluster.pull * size).sqrt();
        !self.cluster.is_pile
            || self.is_struck(partner)
            || mover.rim_speed(mover.path.velocity, mover.spin) > stirred
    }

    /// Whether it is a wall that the disc will not reach in a tick like its last. A curve of short walls
    /// has dozens within a pile's reach. If the disc is knocked into one, the calendar catches that.
    fn will_miss(&self, partner: Partner, normal: DVec2, gap: f64) -> bool {
        let (path, last_tick) = (self.path, self.mover().last_tick());
        let radius = self.cluster.discs[self.visited].radius;
        let closing = |tick: f64| 2.0 * tick * path.velocity.dot(normal).max(0.0);
        matches!(partner, Partner::Wall(name, _) if name.id().is_some())
            && last_tick.is_some_and(|tick| gap > pile::WALL_REACH * radius + closing(tick))
    }
}
