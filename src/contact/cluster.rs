//! The copy of some bodies and their contacts that the steps in this folder work on.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::loads::Loads;
use super::mover::{Disc, IslandKind, Move, Mover};
use super::obstacle::Obstacle;
use super::pace::Pace;
use crate::ledger::Ledger;
use crate::physics::cutoffs::{FEW_GAPS, HAIRLINE};
use crate::physics::{
    Pieces, Separation, Shape, Surface, cutoffs, larger, largest, order, smaller,
};

/// Bodies that may push each other at one instant.
#[derive(Default)]
pub struct Cluster {
    pub time: f64,
    pub gravity: DVec2,
    /// The size of the strongest free acceleration among its discs: the g of the cut-offs.
    pub pull: f64,
    /// The highest among its discs. They all take it on.
    pub pace: Pace,
    /// In a heap, the speed that its step goes by.
    pub speed: f64,
    /// It has met a driven thing, and so holds every gap that might be squeezed shut.
    pub is_squeezed: bool,
    /// Seconds for which the driven things are known to have room, if any pushes.
    pub room_lasts: Option<f64>,
    /// The parting speed past which a restitution above 1 adds nothing.
    pub gain_limit: f64,
    /// Whether any mover is a group or any obstacle turns, and whether any contact is rough, sticky or a hollow.
    pub has_groups: bool,
    pub is_rough: bool,
    pub is_sticky: bool,
    pub has_hollows: bool,
    pub has_pivots: bool,
    /// The least `size` of a contact.
    pub smallest_size: f64,
    pub movers: Vec<Mover>,
    pub discs: Vec<Disc>,
    pub contacts: Vec<Contact>,
    pub obstacles: Vec<Obstacle>,
    pub loads: Loads,
    pub ledger: Ledger,
    /// The outcome.
    pub islands: Vec<IslandPlan>,
    /// Whether impacts of this instant are left for a further event.
    pub is_unfinished: bool,
    /// The outcome instead, if there is any: contacts whose driven things must stall first.
    pub stalled: Vec<usize>,
    /// Or else: it must be gathered again, and take a step as a heap at this stride.
    pub again: Option<Stride>,
    /// Or else, if there is any: discs that must stick first.
    pub joins: Vec<Join>,
}

/// Discs that go on as one group, or that all become fixed.
#[derive(Clone)]
pub struct Join {
    pub discs: Vec<usize>,
    pub is_fixed: bool,
}

/// What one step of a heap tells the next.
#[derive(Clone, Copy, Default)]
pub struct Stride {
    /// No two discs move faster than this against each other, nor any into an obstacle.
    pub speed: f64,
    /// The medians of the bodies' radii, and of their [girths](Disc::girth).
    pub radius: f64,
    pub girth: f64,
    pub pull: f64,
    /// The longest step that its turning and its loads may allow, if it has any.
    pub most_seconds: Option<f64>,
    /// Whether its springs move, and no two of its discs press on each other.
    pub only_swings: bool,
    /// For how many steps on end the heap has been slow, and yet not at rest.
    pub slow_steps: u32,
    /// A step that has gone wrong is taken again. It has then been halved so many times, and recovers one a step.
    pub halvings: u32,
    /// Whether a driven thing has crushed the heap even in the last try, which is now made again.
    pub was_crushed: bool,
}

impl Stride {
    /// A first guess, from the few discs at which a heap begins or wakes.
    pub fn of(cluster: &Cluster) -> Self {
        // Sliding along an obstacle is left out, so that it is the same in a moving frame.
        let speed = |contact: &Contact| match contact.obstacle {
            None => cluster.relative_velocity(contact).length(),
            Some(_) => -cluster.parting_speed(contact),
        };
        let speed = largest(cluster.contacts.iter().map(speed));
        Self { speed, ..Self::at_rest(cluster) }
    }

    /// With the sizes and the pull of a cluster.
    pub fn at_rest(cluster: &Cluster) -> Self {
        let radius = cluster.median(|disc| disc.radius);
        let girth = if cluster.has_groups { cluster.median(Disc::girth) } else { radius };
        Self { radius, girth, pull: cluster.pull, ..Self::default() }
    }
}

pub struct IslandPlan {
    /// Seconds until it must be solved again.
    pub lasts: f64,
    pub kind: IslandKind,
    /// If it is then to be solved as a heap.
    pub stride: Option<Stride>,
}

/// What a contact has if its discs do not fix where it acts: on a rod, or on an obstacle that turns.
#[derive(Clone, Copy)]
pub struct Seat {
    pub pieces: Pieces,
    /// Another contact is the same, and takes the impacts.
    pub is_twin: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Contact {
    /// With an obstacle, both are the one mover.
    pub movers: [u32; 2],
    /// An index into the obstacles, if the other side is one.
    pub obstacle: Option<u32>,
    /// The discs that touch. With an obstacle, both are the mover's.
    pub discs: [u32; 2],
    pub seat: Option<Seat>,
    /// To the nearest point of each side's spine, from the point that it turns about. An obstacle has none unless it turns.
    pub arms: [DVec2; 2],
    /// Its index, if the contact is a string.
    pub string: Option<u32>,
    /// For a string or the inside of a round wall, the radius that the disc is kept within. Else 0.
    pub hollow: f64,
    /// Against the push on the first mover: towards the other side, or away from it along a string.
    pub normal: DVec2,
    pub gap: f64,
    /// The gap that is rounding here.
    pub rounding: f64,
    /// The smaller radius.
    pub size: f64,
    pub surface: Surface,
    /// The push over the last tick; afterwards, over the next.
    pub force: f64,
    /// The same for friction, as the other side gets it along the tangent.
    pub tangential_force: f64,
    /// The same for the couple against rolling, over `size`.
    pub rolling_force: f64,
    pub touching: bool,
    /// Whether the last tick only reversed a slight slip here.
    pub flips: bool,
    /// Whether an island's solver, and not the calendar, keeps this pair apart.
    pub lasting: bool,
}

impl Contact {
    /// Its one or two movers.
    pub fn sides(&self) -> impl Iterator<Item = usize> + use<> {
        [self.first_mover()].into_iter().chain(self.second_mover())
    }

    /// Whether it is between the outsides of two discs that move.
    pub fn is_plain(&self) -> bool {
        self.obstacle.is_none() && self.string.is_none() && self.seat.is_none()
    }

    pub fn pair(&self) -> [usize; 2] {
        self.movers.map(|mover| mover as usize)
    }

    pub fn first_mover(&self) -> usize {
        self.movers[0] as usize
    }

    pub fn second_mover(&self) -> Option<usize> {
        self.obstacle.is_none().then_some(self.movers[1] as usize)
    }

    /// The other's value less the mover's, where an obstacle's is zero.
    #[inline(always)]
    pub fn across(&self, of_mover: impl Fn(usize) -> DVec2) -> DVec2 {
        self.second_mover().map_or(DVec2::ZERO, &of_mover) - of_mover(self.first_mover())
    }

    /// Both values, where an obstacle's is zero.
    #[inline(always)]
    pub fn of_sides<T: Default>(&self, of_mover: impl Fn(usize) -> T) -> [T; 2] {
        [of_mover(self.first_mover()), self.second_mover().map_or_else(T::default, of_mover)]
    }

    pub fn forces(&self) -> [f64; 3] {
        [self.force, self.tangential_force, self.rolling_force]
    }

    pub fn clear_forces(&mut self) {
        (self.force, self.tangential_force, self.rolling_force) = (0.0, 0.0, 0.0);
    }

    /// The push and the friction, as the other side gets them.
    pub fn whole_force(&self) -> DVec2 {
        self.normal.rotate(DVec2::new(self.force, self.tangential_force))
    }

    /// Whether friction can act here now.
    pub fn is_gripped(&self) -> bool {
        self.lasting && self.force > 0.0 && self.surface.turns()
    }

    /// Whether it overlaps by more than so many radii.
    pub fn is_deeper_than(&self, overlap: f64) -> bool {
        self.gap < -overlap * self.size
    }

    /// Whether two moving discs press on each other here.
    pub fn is_load(&self) -> bool {
        self.force > 0.0 && self.obstacle.is_none()
    }
}

/// How fast the end of the second arm goes against that of the first.
#[inline(always)]
pub(super) fn turning([first, second]: [DVec2; 2], spins: [f64; 2]) -> DVec2 {
    (second * spins[1] - first * spins[0]).perp()
}

impl Cluster {
    pub fn obstacle(&self, contact: &Contact) -> Option<&Obstacle> {
        contact.obstacle.map(|index| &self.obstacles[index as usize])
    }

    /// The other side's velocity if it is driven, and otherwise zero.
    #[inline(always)]
    pub fn drive(&self, contact: &Contact) -> DVec2 {
        self.obstacle(contact).map_or(DVec2::ZERO, |obstacle| self.drive_of(obstacle, contact))
    }

    #[inline(never)]
    fn drive_of(&self, obstacle: &Obstacle, contact: &Contact) -> DVec2 {
        let turning = contact.seat.map(|_| contact.arms[1].perp() * obstacle.spin);
        turning.map_or(obstacle.velocity, |turning| obstacle.velocity + turning)
    }

    pub fn is_driven(&self) -> bool {
        self.obstacles.iter().any(Obstacle::is_driven)
    }

    /// Of the fastest driven thing, with that of its surface.
    pub fn driven_speed(&self) -> f64 {
        let driven = self.obstacles.iter().filter(|thing| thing.is_driven());
        largest(driven.map(|thing| thing.velocity.length() + thing.surface_speed()))
    }

    /// Whether all is elastic and something goes round, with forces that may far outdo any weight.
    pub fn is_whirled(&self) -> bool {
        self.has_hollows && !self.contacts.iter().any(|contact| contact.surface.is_lossy())
    }

    /// Whether it is smooth discs in a row, which take the most sweeps and the least factorising.
    pub fn is_row(&self) -> bool {
        !self.is_rough && self.contacts.len() - self.obstacles.len() + 1 == self.movers.len()
    }

    /// The contacts that have a force.
    pub fn pushing(&self) -> impl Iterator<Item = &Contact> {
        self.contacts.iter().filter(|contact| contact.force > 0.0)
    }

    /// Those of them that are with obstacles.
    pub fn bearing(&self) -> impl Iterator<Item = &Contact> {
        self.pushing().filter(|contact| contact.obstacle.is_some())
    }

    /// A contact's arms, as its push acts on them.
    #[inline(always)]
    pub fn arms(&self, contact: &Contact) -> [DVec2; 2] {
        let Contact { normal, arms, .. } = *contact;
        if self.has_pivots { self.through_pivots(contact, normal, arms) } else { arms }
    }

    /// Puts some arms along the normal if only turning on pivots could give way, and that all but grazes.
    #[inline(never)]
    pub fn through_pivots(
        &self,
        contact: &Contact,
        normal: DVec2,
        mut arms: [DVec2; 2],
    ) -> [DVec2; 2] {
        let grazes = |(mover, arm): (usize, DVec2)| {
            self.movers[mover].is_pivoted
                && normal.perp_dot(arm).abs() <= HAIRLINE * normal.dot(arm).abs()
        };
        if contact.sides().zip(arms).all(grazes) {
            contact.sides().zip(&mut arms).for_each(|(_, arm)| *arm = normal * normal.dot(*arm));
        }
        arms
    }

    /// The centre and radius of the disc on one side of a contact.
    pub fn circle(&self, contact: &Contact, side: usize) -> (DVec2, f64) {
        let Disc { mover, arm, radius, .. } = self.discs[contact.discs[side] as usize];
        let arm = contact.seat.map_or(arm, |_| contact.arms[side]);
        (self.movers[mover as usize].position + arm, radius)
    }

    /// How fast a disc's centre moves in a heap.
    #[inline(always)]
    pub fn chord_velocity(&self, disc: usize) -> DVec2 {
        let Disc { mover, arm, .. } = self.discs[disc];
        self.movers[mover as usize].velocity_at(arm) + self.movers[mover as usize].drift_at(arm)
    }

    /// Of the two discs' centres.
    #[inline(always)]
    pub fn relative_velocity(&self, contact: &Contact) -> DVec2 {
        self.rate_across(contact, |mover| self.movers[mover].motion) + self.drive(contact)
    }

    /// The other disc's rate less the first's, from a rate of each mover's centre and turn.
    #[inline(always)]
    pub fn rate_across(&self, contact: &Contact, rates: impl Fn(usize) -> DVec3) -> DVec2 {
        let [own, other] = contact.of_sides(rates);
        let centres = other.xy() - own.xy();
        if self.has_groups {
            centres + self.turning_across(contact, [own.z, other.z])
        } else {
            centres
        }
    }

    #[inline(never)]
    fn turning_across(&self, contact: &Contact, spins: [f64; 2]) -> DVec2 {
        turning(self.arms(contact), spins)
    }

    /// The acceleration with which groups that turn at these spins press a contact shut.
    #[inline(always)]
    pub fn swing(&self, contact: &Contact, spin_of: impl Fn(&Mover) -> f64) -> f64 {
        if !self.has_groups {
            return 0.0;
        }
        self.swing_of_groups(contact, contact.of_sides(|mover| spin_of(&self.movers[mover])))
    }

    #[inline(always)]
    fn swing_of_groups(&self, contact: &Contact, spins: [f64; 2]) -> f64 {
        let arms @ [first, second] = self.arms(contact);
        let pressing =
            (second * (spins[1] * spins[1]) - first * (spins[0] * spins[0])).dot(contact.normal);
        larger(pressing + self.swing_of_seat(contact, arms, spins), 0.0)
    }

    /// The acceleration with which going round presses a contact shut, as it counts for a hop.
    #[inline(never)]
    pub fn whirl(&self, contact: &Contact) -> f64 {
        cutoffs::whirl(self.relative_velocity(contact), contact.normal, contact.hollow)
            + cutoffs::SHARE_OF_SWING * self.swing(contact, |mover| mover.motion.z)
    }

    /// The surface as it acts on the present approach.
    pub fn surface(&self, contact: &Contact) -> Surface {
        if contact.surface.restitution <= 1.0 {
            return contact.surface;
        }
        contact.surface.with_gain_up_to(self.gain_limit, -self.parting_speed(contact))
    }

    /// Negative while the two approach.
    pub fn parting_speed(&self, contact: &Contact) -> f64 {
        self.relative_velocity(contact).dot(contact.normal)
    }

    pub fn top_speed(&self) -> f64 {
        let driven = self.obstacles.iter().map(|obstacle| obstacle.velocity);
        let velocities = self.movers.iter().map(|mover| mover.motion.xy()).chain(driven);
        let fastest = largest(velocities.map(DVec2::length_squared)).sqrt();
        if !(self.has_groups || self.is_rough) {
            return fastest;
        }
        let rims = self.movers.iter().map(|mover| mover.motion.z * mover.radius);
        let rims = rims.chain(self.obstacles.iter().map(Obstacle::surface_speed));
        largest(rims.map(f64::abs)).max(fastest)
    }

    fn median(&self, size_of: impl Fn(&Disc) -> f64) -> f64 {
        let first = size_of(&self.discs[0]);
        if self.discs.iter().all(|disc| size_of(disc) == first) {
            return first;
        }
        let mut sizes: Vec<f64> = self.discs.iter().map(size_of).collect();
        let middle = (sizes.len() - 1) / 2;
        order::ranked(&mut sizes, middle)
    }

    pub fn least_mass(&self) -> f64 {
        self.movers.iter().map(|mover| mover.mass).fold(f64::INFINITY, smaller)
    }

    pub fn greatest_mass(&self) -> f64 {
        largest(self.movers.iter().map(|mover| mover.mass))
    }

    pub fn shape(&self, contact: &Contact) -> Option<&Shape> {
        self.obstacle(contact).map(|obstacle| &obstacle.shape)
    }

    /// Whether the contact is on the flat of a wall, clear of its ends.
    pub fn is_flat(&self, contact: &Contact) -> bool {
        let position = self.circle(contact, 0).0;
        let is_flat =
            |thing: &Obstacle| thing.shape.flat_room(position) > FEW_GAPS * contact.rounding;
        self.obstacle(contact).is_some_and(|thing| thing.axle.is_none() && is_flat(thing))
    }

    /// The contact's geometry after a move of each side, with driven things moved by `seconds`.
    pub fn separation(&self, contact: &Contact, seconds: f64, moves: &[Move; 2]) -> Separation {
        if contact.seat.is_some() {
            return self.seated(contact, seconds, moves).0;
        }
        let ((position, radius), arms) = (self.circle(contact, 0), self.arms(contact));
        let shift = moves[1].at(arms[1]) - moves[0].at(arms[0]);
        if let Some(Obstacle { shape, velocity, .. }) = self.obstacle(contact) {
            return shape.separation(position - (shift + velocity * seconds), radius);
        }
        let (other, other_radius) = self.circle(contact, 1);
        if contact.string.is_some() {
            return Separation::in_hollow(other - position + shift, contact.hollow);
        }
        Separation::of_circles(other - position + shift, radius + other_radius)
    }

    /// The moves of a contact's sides along their paths.
    pub fn moves(&self, contact: &Contact, seconds: f64) -> [Move; 2] {
        contact.of_sides(|mover| self.movers[mover].moved(seconds))
    }

    /// A tick as the clock can count it, for which the driven things have room, and in which no given force
    /// changes its course.
    pub fn countable(&self, tick: f64) -> f64 {
        let tick = self.loads.until.map_or(tick, |until| tick.min(until - self.time));
        let tick = self.room_lasts.map_or(tick, |room| room.min(tick));
        let end = (self.time + if tick.is_finite() { tick } else { 1.0 }).max(self.time.next_up());
        end - self.time
    }
}
