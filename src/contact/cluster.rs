//! The copy of some bodies and their contacts that the steps in this folder work on.

use glam::DVec2;

use crate::collision::Struck;
use crate::ledger::Ledger;
use crate::physics::branchless::{largest, smaller};
use crate::physics::cutoffs::steady::END_OF_WALL;
use crate::physics::cutoffs::{self, LOSSY_HOP};
use crate::physics::parabola::Parabola;
use crate::physics::shape::{Separation, Shape};
use crate::physics::surface::Surface;
use crate::physics::turn::{Rigid, Turn};

/// Bodies that may push each other at one instant.
#[derive(Default)]
pub struct Cluster {
    pub time: f64,
    /// The size of the strongest free acceleration among its discs: the g of the cut-offs.
    pub pull: f64,
    /// Too large to treat each impact at its own time.
    pub is_pile: bool,
    pub bodies_in_world: usize,
    /// For how many ticks on end a large pile has been slow, and yet not at rest.
    pub slow_ticks: f64,
    /// The dearest among the islands that it was gathered from. Its own islands take it on.
    pub rattle: Rattle,
    /// Whether this event is part of that.
    pub rattles: bool,
    /// It has met a driven thing, and so holds every gap that might be squeezed shut.
    pub is_squeezed: bool,
    /// Seconds for which the driven things are known to have room, if any pushes.
    pub room_lasts: Option<f64>,
    /// The parting speed past which a restitution above 1 adds nothing.
    pub gain_limit: f64,
    /// Whether any mover is a group, and whether any contact is rough, sticky or a hollow.
    pub has_groups: bool,
    pub is_rough: bool,
    pub is_sticky: bool,
    pub has_hollows: bool,
    /// Whether it has a bed among its obstacles or its outcome, and whether any mover comes from one.
    pub leans_on_bed: bool,
    pub has_woken_bed: bool,
    /// The least `size` of a contact.
    pub smallest_size: f64,
    /// Whether it leaves out a sticky pair, which the calendar must see meet.
    pub may_stick: bool,
    pub movers: Vec<Mover>,
    pub discs: Vec<Disc>,
    pub contacts: Vec<Contact>,
    pub obstacles: Vec<Obstacle>,
    pub ledger: Ledger,
    /// The outcome.
    pub islands: Vec<IslandPlan>,
    /// Whether impacts of this instant are left for a further event.
    pub is_unfinished: bool,
    /// The outcome instead, if there is any: contacts whose driven things must stall first.
    pub stalled: Vec<usize>,
    /// Or else, if there is any: discs that must stick first.
    pub joins: Vec<Join>,
}

/// Discs that go on as one group, or that all become fixed.
#[derive(Clone)]
pub struct Join {
    pub discs: Vec<usize>,
    pub is_fixed: bool,
}

/// What a tick of a large pile leaves with each of its discs. Any other cluster leaves zeros.
#[derive(Clone, Copy, Default)]
pub struct Lookout {
    /// Two discs of one island cannot meet unseen if their relative speed is under both their safe speeds.
    pub safe_speed: f64,
    /// The reach that suits the next tick.
    pub next_reach: f64,
}

/// What an island's rattling has cost within the span of one ordinary tick.
#[derive(Clone, Copy, Default)]
pub struct Rattle {
    /// The work beyond what its impacts account for.
    pub(super) excess: u64,
    pub(super) span_ends: f64,
    /// Whether any of that went into finding a wedge.
    pub(super) has_wedged: bool,
}

pub struct IslandPlan {
    /// Seconds until it must be solved again.
    pub lasts: f64,
    pub kind: IslandKind,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum IslandKind {
    /// It only translates.
    #[default]
    Steady,
    Ticking,
    /// The settled part of a pile that is still moving elsewhere.
    Bed,
}

impl IslandPlan {
    pub fn end_by(&mut self, seconds: f64) {
        self.lasts = self.lasts.min(seconds);
    }
}

/// What an impulse moves as a whole: a lone disc or a group.
#[derive(Default)]
pub struct Mover {
    /// Of its centre of mass.
    pub path: Parabola,
    pub spin: f64,
    pub spin_acceleration: f64,
    /// The table's share of that.
    pub free_spin_acceleration: f64,
    /// The acceleration that it has from gravity or the table.
    pub free_acceleration: DVec2,
    /// Above zero on a table.
    pub deceleration: f64,
    /// The outcome: the rate at which driven things do work on it.
    pub driven_power: f64,
    /// How far it reaches from its centre of mass.
    pub radius: f64,
    pub mass: f64,
    pub inertia: f64,
    pub is_group: bool,
    /// Seconds since its path last changed.
    pub age: f64,
    pub was_ticking: bool,
    /// The gap, in radii, up to which a pile has taken in its neighbours.
    pub reach: f64,
    /// The outcome.
    pub lookout: Lookout,
    /// The outcome: an index into `islands`, or `None` for free flight.
    pub island: Option<u32>,
}

impl Mover {
    /// How long its last tick ran, if its island was ticking.
    #[inline(always)]
    pub fn last_tick(&self) -> Option<f64> {
        self.was_ticking.then_some(self.age)
    }

    /// The most that any part of it would move at with this velocity and spin.
    #[inline(always)]
    pub fn rim_speed(&self, velocity: DVec2, spin: f64) -> f64 {
        velocity.length() + spin.abs() * self.radius
    }

    /// Sets a new motion, and returns the energy taken by the impulse that this needs.
    pub fn redirect(&mut self, velocity: DVec2, acceleration: DVec2) -> f64 {
        let impulse = (velocity - self.path.velocity) * self.mass;
        let work = 0.5 * impulse.dot(velocity + self.path.velocity);
        (self.path.velocity, self.path.acceleration) = (velocity, acceleration);
        -work
    }

    /// The same for its turning.
    pub fn respin(&mut self, spin: f64, acceleration: f64) -> f64 {
        let work = 0.5 * self.inertia * (spin - self.spin) * (spin + self.spin);
        (self.spin, self.spin_acceleration) = (spin, acceleration);
        -work
    }

    pub fn rigid(&self) -> Rigid {
        let Self { path, spin, mass, inertia, .. } = *self;
        Rigid { centre: path.position, velocity: path.velocity, spin, mass, inertia }
    }

    pub fn turn(&self) -> Turn {
        Turn { spin: self.spin, acceleration: self.spin_acceleration, ..Turn::default() }
    }
}

/// One of a mover's shapes.
pub struct Disc {
    pub id: u32,
    pub mover: u32,
    /// From the mover's centre of mass to its own centre.
    pub arm: DVec2,
    pub radius: f64,
    pub mass: f64,
    pub inertia_factor: f64,
}

/// Something that no impact moves.
pub struct Obstacle {
    pub shape: Shape,
    /// Zero, unless it is driven.
    pub velocity: DVec2,
    pub spin: f64,
    pub record: Struck,
    /// Whether it is a disc of a bed, which stands still only for now.
    pub is_bed: bool,
}

impl Obstacle {
    /// How fast its spin moves its surface along the tangent of a contact with this hollow.
    pub fn rim_speed(&self, hollow: f64) -> f64 {
        self.spin * self.shape.radius() * if hollow > 0.0 { 1.0 } else { -1.0 }
    }
}

#[derive(Clone, Copy)]
pub enum Other {
    Mover(u32),
    Obstacle(u32),
}

pub struct Contact {
    pub mover: u32,
    pub other: Other,
    /// The discs that touch. With an obstacle, both are the mover's.
    pub discs: [u32; 2],
    /// Its index, if the contact is a string.
    pub string: Option<u32>,
    /// For a string or the inside of a round wall, the radius that the disc is kept within. Else 0.
    pub hollow: f64,
    /// Against the push on `mover`: towards `other`, or away from it along a string.
    pub normal: DVec2,
    pub gap: f64,
    /// The gap that is rounding here.
    pub rounding: f64,
    /// The smaller radius.
    pub size: f64,
    pub surface: Surface,
    /// The push over the last tick; afterwards, over the next.
    pub force: f64,
    /// The same for friction, as `other` gets it along the tangent.
    pub tangential_force: f64,
    pub touching: bool,
    /// Whether an island's solver, and not the calendar, keeps this pair apart.
    pub lasting: bool,
}

impl Contact {
    /// Its mover, and the other side if that is one too.
    pub fn movers(&self) -> (usize, Option<usize>) {
        (self.mover as usize, self.second_mover())
    }

    /// The same, with its mover twice if the other side is an obstacle.
    pub fn pair(&self) -> [usize; 2] {
        [self.mover as usize, self.second_mover().unwrap_or(self.mover as usize)]
    }

    pub fn second_mover(&self) -> Option<usize> {
        match self.other {
            Other::Mover(index) => Some(index as usize),
            Other::Obstacle(_) => None,
        }
    }

    /// The other's value less the mover's, where an obstacle's is zero.
    #[inline(always)]
    pub fn across(&self, of_mover: impl Fn(usize) -> DVec2) -> DVec2 {
        self.second_mover().map_or(DVec2::ZERO, &of_mover) - of_mover(self.mover as usize)
    }

    /// Whether friction can act here now.
    pub fn is_gripped(&self) -> bool {
        self.lasting && self.force > 0.0 && self.surface.is_rough()
    }

    /// Whether it overlaps by more than so many radii.
    pub fn is_deeper_than(&self, overlap: f64) -> bool {
        self.gap < -overlap * self.size
    }

    /// Whether two moving discs press on each other here.
    pub fn is_load(&self) -> bool {
        self.force > 0.0 && self.second_mover().is_some()
    }
}

impl Cluster {
    /// The other side's velocity if it is driven, and otherwise zero.
    #[inline(always)]
    pub fn drive(&self, contact: &Contact) -> DVec2 {
        match contact.other {
            Other::Mover(_) => DVec2::ZERO,
            Other::Obstacle(index) => self.obstacles[index as usize].velocity,
        }
    }

    pub fn is_on_bed(&self, contact: &Contact) -> bool {
        matches!(contact.other, Other::Obstacle(index) if self.obstacles[index as usize].is_bed)
    }

    /// Whether no impact in it loses energy.
    pub fn is_elastic(&self) -> bool {
        self.contacts.iter().all(|contact| contact.surface.is_elastic())
    }

    /// Whether spin bears on any contact.
    #[inline(always)]
    pub fn turns(&self) -> bool {
        self.has_groups | self.is_rough
    }

    /// The arms of the two discs, where an obstacle's is zero.
    #[inline(always)]
    pub fn arms(&self, contact: &Contact) -> [DVec2; 2] {
        if !self.has_groups {
            return [DVec2::ZERO; 2];
        }
        let [first, second] = contact.discs.map(|disc| self.discs[disc as usize].arm);
        [first, contact.second_mover().map_or(DVec2::ZERO, |_| second)]
    }

    /// The centre and radius of the disc on one side of a contact.
    pub fn circle(&self, contact: &Contact, side: usize) -> (DVec2, f64) {
        let Disc { mover, arm, radius, .. } = self.discs[contact.discs[side] as usize];
        (self.movers[mover as usize].path.position + arm, radius)
    }

    /// The other's value less the mover's, for one that depends on a mover and the arm of its disc.
    /// Without groups it is zero.
    #[inline(always)]
    pub fn across_arms(&self, contact: &Contact, of_arm: &dyn Fn(usize, DVec2) -> DVec2) -> DVec2 {
        if self.has_groups { self.difference(contact, of_arm) } else { DVec2::ZERO }
    }

    #[inline(never)]
    fn difference(&self, contact: &Contact, of_arm: &dyn Fn(usize, DVec2) -> DVec2) -> DVec2 {
        let ([first, second], (mover, other)) = (self.arms(contact), contact.movers());
        other.map_or(DVec2::ZERO, |other| of_arm(other, second)) - of_arm(mover, first)
    }

    /// Of the two discs' centres.
    #[inline(always)]
    pub fn relative_velocity(&self, contact: &Contact) -> DVec2 {
        let other = match contact.other {
            Other::Mover(index) => self.movers[index as usize].path.velocity,
            Other::Obstacle(index) => self.obstacles[index as usize].velocity,
        };
        other - self.movers[contact.mover as usize].path.velocity
            + self.across_arms(contact, &|mover, arm| arm.perp() * self.movers[mover].spin)
    }

    /// The acceleration with which groups that turn at these spins press a contact shut.
    pub fn swing(&self, contact: &Contact, spin_of: &dyn Fn(usize) -> f64) -> f64 {
        let outwards = |mover, arm: DVec2| arm * (spin_of(mover) * spin_of(mover));
        self.across_arms(contact, &outwards).dot(contact.normal).max(0.0)
    }

    /// The acceleration with which going round presses a contact shut, as it counts for a hop.
    pub fn whirl(&self, contact: &Contact) -> f64 {
        cutoffs::whirl(self.relative_velocity(contact), contact.normal, contact.hollow)
            + cutoffs::SHARE_OF_SWING * self.swing(contact, &|mover| self.movers[mover].spin)
    }

    /// The fastest spin of a group.
    pub fn group_spin(&self) -> f64 {
        let groups = self.movers.iter().filter(|mover| mover.is_group);
        groups.map(|group| group.spin.abs()).fold(0.0, f64::max)
    }

    /// The surface as it acts on the present approach.
    #[inline(always)]
    pub fn surface(&self, contact: &Contact) -> Surface {
        if contact.surface.restitution <= 1.0 {
            return contact.surface;
        }
        contact.surface.with_gain_up_to(self.gain_limit, -self.parting_speed(contact))
    }

    /// Negative while the two approach.
    #[inline(always)]
    pub fn parting_speed(&self, contact: &Contact) -> f64 {
        self.relative_velocity(contact).dot(contact.normal)
    }

    pub fn top_speed(&self) -> f64 {
        let driven = self.obstacles.iter().map(|obstacle| obstacle.velocity);
        let velocities = self.movers.iter().map(|mover| mover.path.velocity).chain(driven);
        let fastest = largest(velocities.map(DVec2::length_squared)).sqrt();
        if !self.turns() {
            return fastest;
        }
        let rims = self.movers.iter().map(|mover| mover.spin * mover.radius);
        let rims = rims.chain(self.obstacles.iter().map(|obstacle| obstacle.rim_speed(0.0)));
        largest(rims.map(f64::abs)).max(fastest)
    }

    /// Whether lossy discs that slip past each other strike far too gently to matter, and yet too hard
    /// for gravity to stop them.
    pub fn chatters(&self) -> bool {
        let (mut approach, mut slip) = (0.0_f64, 0.0_f64);
        for contact in self.contacts.iter().filter(|contact| contact.touching) {
            let relative = self.relative_velocity(contact);
            approach = approach.max(-relative.dot(contact.normal));
            let is_of_movers = contact.second_mover().is_some() && contact.string.is_none();
            if is_of_movers && !contact.surface.is_elastic() {
                slip = slip.max(relative.perp_dot(contact.normal).abs());
            }
        }
        let hop = cutoffs::hop_speed(self.pull, LOSSY_HOP, self.smallest_size);
        self.movers.len() > 2 && hop < approach && approach < cutoffs::pile::CHATTER * slip
    }

    pub fn mass_ratio(&self) -> f64 {
        let masses = || self.movers.iter().map(|mover| mover.mass);
        largest(masses()) / masses().fold(f64::INFINITY, smaller)
    }

    pub fn shape(&self, contact: &Contact) -> Option<&Shape> {
        match contact.other {
            Other::Mover(_) => None,
            Other::Obstacle(index) => Some(&self.obstacles[index as usize].shape),
        }
    }

    /// Whether the contact is on the flat of a wall, clear of its ends.
    pub fn is_flat(&self, contact: &Contact) -> bool {
        let position = self.circle(contact, 0).0;
        self.shape(contact)
            .is_some_and(|shape| shape.flat_room(position) > END_OF_WALL * contact.rounding)
    }

    /// The contact's geometry with each disc moved by `shift` of its mover and arm, and driven things
    /// by `seconds`.
    pub fn separation(
        &self,
        contact: &Contact,
        seconds: f64,
        shift: &dyn Fn(usize, DVec2) -> DVec2,
    ) -> Separation {
        let ((position, radius), shift) =
            (self.circle(contact, 0), self.difference(contact, shift));
        match contact.other {
            Other::Mover(_) => {
                let (other, other_radius) = self.circle(contact, 1);
                let offset = other - position + shift;
                if contact.string.is_some() {
                    return Separation::in_hollow(offset, contact.hollow);
                }
                Separation::of_circles(offset, radius + other_radius)
            }
            Other::Obstacle(index) => {
                let Obstacle { shape, velocity, .. } = &self.obstacles[index as usize];
                shape.separation(position - (shift + velocity * seconds), radius)
            }
        }
    }

    /// A tick as the clock can count it, and for which the driven things have room.
    pub fn countable(&self, tick: f64) -> f64 {
        let tick = self.room_lasts.map_or(tick, |room| room.min(tick));
        let end = (self.time + if tick.is_finite() { tick } else { 1.0 }).max(self.time.next_up());
        end - self.time
    }
}
