//! The copy of some bodies and their contacts that the steps in this folder work on.

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::collision::Struck;
use crate::ledger::Ledger;
use crate::physics::cutoffs::FEW_GAPS;
use crate::physics::{
    Parabola, Rigid, Separation, Shape, Surface, Turn, cutoffs, largest, smaller, table,
};

/// Bodies that may push each other at one instant.
#[derive(Default)]
pub struct Cluster {
    pub time: f64,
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
    /// Whether any mover is a group, and whether any contact is rough, sticky or a hollow.
    pub has_groups: bool,
    pub is_rough: bool,
    pub is_sticky: bool,
    pub has_hollows: bool,
    /// The least `size` of a contact.
    pub smallest_size: f64,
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

/// How busy the contacts round a disc have lately been, by which [`rule`](crate::heap::rule) goes.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    pub level: f64,
    /// One over the seconds in which it fades, from the time `since`.
    pub rate: f64,
    pub since: f64,
}

impl Pace {
    /// Nearly an exponential, in arithmetic that every platform rounds alike.
    pub fn at(&self, time: f64) -> f64 {
        let root = 1.0 + 0.25 * self.rate * (time - self.since);
        self.level / (root * root * root * root)
    }
}

/// What one step of a heap tells the next.
#[derive(Clone, Copy, Default)]
pub struct Stride {
    /// No two discs move faster than this against each other, nor any into an obstacle.
    pub speed: f64,
    /// The median.
    pub radius: f64,
    pub pull: f64,
    /// For how many steps on end the heap has been slow, and yet not at rest.
    pub slow_steps: u32,
    /// A step that has gone wrong is taken again. It has then been halved so many times, and recovers one a step.
    pub halvings: u32,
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
        Self { speed, radius: cluster.median_radius(), pull: cluster.pull, ..Self::default() }
    }
}

pub struct IslandPlan {
    /// Seconds until it must be solved again.
    pub lasts: f64,
    pub kind: IslandKind,
    /// If it is then to be solved as a heap.
    pub stride: Option<Stride>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum IslandKind {
    /// It only translates.
    #[default]
    Steady,
    Ticking,
    /// A heap, which sees to all that its discs can meet but the movers outside it.
    Stepping,
}

/// What an impulse moves as a whole: a lone disc or a group.
#[derive(Default)]
pub struct Mover {
    /// Of its centre of mass.
    pub position: DVec2,
    /// Its velocity, with its spin in z. The accelerations and the drift are alike.
    pub motion: DVec3,
    pub acceleration: DVec3,
    /// The acceleration that it has from gravity or the table.
    pub free: DVec3,
    /// Above zero on a table.
    pub deceleration: f64,
    /// The outcome: the rate at which driven things do work on it.
    pub driven_power: f64,
    /// How far it reaches from its centre of mass.
    pub radius: f64,
    pub mass: f64,
    pub inertia: f64,
    pub is_group: bool,
    /// Seconds since its path last changed, and until its island was due to be solved again.
    pub age: f64,
    pub unrun: f64,
    /// The kind of its island then. One that was free counts as steady.
    pub was: IslandKind,
    /// In a heap: the part of its acceleration, and of its spin's, that contacts give it.
    pub borne: DVec3,
    /// In a heap: how fast it moves and turns beyond its velocity and spin.
    pub drift: DVec3,
    /// In a heap: whether it is pushed, or struck too often to be let go.
    pub is_core: bool,
    /// The outcome: an index into `islands`, or `None` for free flight.
    pub island: Option<u32>,
}

impl Mover {
    /// How long its last tick ran, if its island was ticking.
    pub fn last_tick(&self) -> Option<f64> {
        (self.was == IslandKind::Ticking).then_some(self.age)
    }

    /// The same for a step of a heap.
    pub fn last_step(&self) -> Option<f64> {
        (self.was == IslandKind::Stepping).then_some(self.age)
    }

    /// Of the point at the end of an arm.
    pub fn velocity_at(&self, arm: DVec2) -> DVec2 {
        self.motion.xy() + arm.perp() * self.motion.z
    }

    pub fn drift_at(&self, arm: DVec2) -> DVec2 {
        self.drift.xy() + arm.perp() * self.drift.z
    }

    /// How far that point goes in some seconds.
    pub fn way(&self, arm: DVec2, seconds: f64) -> DVec2 {
        let turn = Turn { arm, spin: self.motion.z + self.drift.z, ..self.turn() };
        let drift = self.drift.xy() * seconds;
        self.path().displacement(seconds) + drift + (turn.after(seconds).arm - arm)
    }

    pub fn path(&self) -> Parabola {
        Parabola {
            position: self.position,
            velocity: self.motion.xy(),
            acceleration: self.acceleration.xy(),
        }
    }

    /// On a table, that is none.
    pub fn weight(&self) -> DVec2 {
        if self.deceleration > 0.0 { DVec2::ZERO } else { self.free.xy() * self.mass }
    }

    /// The product of two motions, by mass. With the same one twice, it is twice the kinetic energy.
    pub fn product(&self, first: DVec3, second: DVec3) -> f64 {
        self.mass * first.xy().dot(second.xy()) + self.inertia * first.z * second.z
    }

    /// The table's share of its acceleration and of its spin's over some seconds, while contacts add `push`.
    pub fn table_friction(&self, push: DVec3, seconds: f64) -> DVec3 {
        let Self { motion, deceleration, radius, .. } = *self;
        let of_spin =
            table::friction(DVec2::X * motion.z, DVec2::X * push.z, deceleration / radius, seconds);
        table::friction(motion.xy(), push.xy(), deceleration, seconds).extend(of_spin.x)
    }

    /// Has a table, if it is on one, slow it for some seconds.
    pub fn meet_table(&mut self, seconds: f64) {
        if self.deceleration > 0.0 {
            self.free = self.table_friction(DVec3::ZERO, seconds);
        }
    }

    /// The kinetic energy that it has lost since it had a motion.
    pub fn energy_taken_from(&self, motion: DVec3) -> f64 {
        0.5 * self.product(motion - self.motion, motion + self.motion)
    }

    pub fn rigid(&self) -> Rigid {
        let Self { position: centre, motion, mass, inertia, .. } = *self;
        Rigid { centre, velocity: motion.xy(), spin: motion.z, mass, inertia }
    }

    pub fn turn(&self) -> Turn {
        Turn { spin: self.motion.z, acceleration: self.acceleration.z, ..Turn::default() }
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
}

impl Obstacle {
    /// How fast its spin moves its surface along the tangent of a contact with this hollow.
    pub fn rim_speed(&self, hollow: f64) -> f64 {
        self.spin * self.shape.radius() * if hollow > 0.0 { 1.0 } else { -1.0 }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Contact {
    /// With an obstacle, both are the one mover.
    pub movers: [u32; 2],
    /// An index into the obstacles, if the other side is one.
    pub obstacle: Option<u32>,
    /// The discs that touch. With an obstacle, both are the mover's.
    pub discs: [u32; 2],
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
    pub touching: bool,
    /// Whether an island's solver, and not the calendar, keeps this pair apart.
    pub lasting: bool,
}

impl Contact {
    /// Its one or two movers.
    pub fn sides(&self) -> impl Iterator<Item = usize> + use<> {
        [self.first_mover()].into_iter().chain(self.second_mover())
    }

    pub fn is_of_obstacle_or_string(&self) -> bool {
        self.obstacle.is_some() || self.string.is_some()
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
    pub fn across(&self, of_mover: impl Fn(usize) -> DVec2) -> DVec2 {
        self.second_mover().map_or(DVec2::ZERO, &of_mover) - of_mover(self.first_mover())
    }

    /// The push and the friction, as the other side gets them.
    pub fn whole_force(&self) -> DVec2 {
        self.normal.rotate(DVec2::new(self.force, self.tangential_force))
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
        self.force > 0.0 && self.obstacle.is_none()
    }
}

impl Cluster {
    pub fn obstacle(&self, contact: &Contact) -> Option<&Obstacle> {
        contact.obstacle.map(|index| &self.obstacles[index as usize])
    }

    /// The other side's velocity if it is driven, and otherwise zero.
    pub fn drive(&self, contact: &Contact) -> DVec2 {
        self.obstacle(contact).map_or(DVec2::ZERO, |obstacle| obstacle.velocity)
    }

    pub fn is_driven(&self) -> bool {
        self.obstacles.iter().any(|thing| thing.velocity != DVec2::ZERO)
    }

    /// Whether all is elastic and something goes round, with forces that may far outdo any weight.
    pub fn is_whirled(&self) -> bool {
        self.has_hollows && !self.contacts.iter().any(|contact| contact.surface.is_lossy())
    }

    /// The contacts that have a force.
    pub fn pushing(&self) -> impl Iterator<Item = &Contact> {
        self.contacts.iter().filter(|contact| contact.force > 0.0)
    }

    /// Those of them that are with obstacles.
    pub fn bearing(&self) -> impl Iterator<Item = &Contact> {
        self.pushing().filter(|contact| contact.obstacle.is_some())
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
        (self.movers[mover as usize].position + arm, radius)
    }

    /// The other's value less the mover's, for one that depends on a mover and the arm of its disc.
    /// Without groups it is zero.
    pub fn across_arms(&self, contact: &Contact, of_arm: &dyn Fn(usize, DVec2) -> DVec2) -> DVec2 {
        if self.has_groups { self.difference(contact, of_arm) } else { DVec2::ZERO }
    }

    fn difference(&self, contact: &Contact, of_arm: &dyn Fn(usize, DVec2) -> DVec2) -> DVec2 {
        let [first, second] = self.arms(contact);
        contact.second_mover().map_or(DVec2::ZERO, |other| of_arm(other, second))
            - of_arm(contact.first_mover(), first)
    }

    /// How fast a disc's centre moves in a heap.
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
        contact.across(|mover| rates(mover).xy())
            + self.across_arms(contact, &|mover, arm| arm.perp() * rates(mover).z)
    }

    /// The acceleration with which groups that turn at these spins press a contact shut.
    pub fn swing(&self, contact: &Contact, spin_of: &dyn Fn(usize) -> f64) -> f64 {
        let outwards = |mover, arm: DVec2| arm * (spin_of(mover) * spin_of(mover));
        self.across_arms(contact, &outwards).dot(contact.normal).max(0.0)
    }

    /// The acceleration with which going round presses a contact shut, as it counts for a hop.
    pub fn whirl(&self, contact: &Contact) -> f64 {
        cutoffs::whirl(self.relative_velocity(contact), contact.normal, contact.hollow)
            + cutoffs::SHARE_OF_SWING * self.swing(contact, &|mover| self.movers[mover].motion.z)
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
        let rims = rims.chain(self.obstacles.iter().map(|obstacle| obstacle.rim_speed(0.0)));
        largest(rims.map(f64::abs)).max(fastest)
    }

    pub fn median_radius(&self) -> f64 {
        let mut radii: Vec<f64> = self.discs.iter().map(|disc| disc.radius).collect();
        let middle = (radii.len() - 1) / 2;
        *radii.select_nth_unstable_by(middle, f64::total_cmp).1
    }

    pub fn least_mass(&self) -> f64 {
        self.movers.iter().map(|mover| mover.mass).fold(f64::INFINITY, smaller)
    }

    pub fn shape(&self, contact: &Contact) -> Option<&Shape> {
        self.obstacle(contact).map(|obstacle| &obstacle.shape)
    }

    /// Whether the contact is on the flat of a wall, clear of its ends.
    pub fn is_flat(&self, contact: &Contact) -> bool {
        let position = self.circle(contact, 0).0;
        self.shape(contact)
            .is_some_and(|shape| shape.flat_room(position) > FEW_GAPS * contact.rounding)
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
        if let Some(Obstacle { shape, velocity, .. }) = self.obstacle(contact) {
            return shape.separation(position - (shift + velocity * seconds), radius);
        }
        let (other, other_radius) = self.circle(contact, 1);
        if contact.string.is_some() {
            return Separation::in_hollow(other - position + shift, contact.hollow);
        }
        Separation::of_circles(other - position + shift, radius + other_radius)
    }

    /// A tick as the clock can count it, and for which the driven things have room.
    pub fn countable(&self, tick: f64) -> f64 {
        let tick = self.room_lasts.map_or(tick, |room| room.min(tick));
        let end = (self.time + if tick.is_finite() { tick } else { 1.0 }).max(self.time.next_up());
        end - self.time
    }
}
