//! The copy of some bodies and their contacts that the steps in this folder work on.

use glam::DVec2;

use crate::collision::{Collision, CollisionBody, CollisionKind, Ledger, Struck};
use crate::physics::cutoffs::steady::END_OF_WALL;
use crate::physics::cutoffs::{self, LOSSY_HOP};
use crate::physics::parabola::Parabola;
use crate::physics::shape::{Separation, Shape};
use crate::physics::surface::Surface;
use crate::solver::{Problem, Row};

/// Bodies that may push each other at one instant.
#[derive(Default)]
pub struct Cluster {
    pub time: f64,
    /// The size of the strongest free acceleration among its discs: the g of the cut-offs.
    pub pull: f64,
    /// Too large to treat each impact at its own time.
    pub is_pile: bool,
    /// It has met a driven thing, and so holds every gap that might be squeezed shut.
    pub is_squeezed: bool,
    /// Seconds for which the driven things are known to have room, if any pushes.
    pub room_lasts: Option<f64>,
    /// The parting speed past which a restitution above 1 adds nothing.
    pub gain_limit: f64,
    pub discs: Vec<Disc>,
    pub contacts: Vec<Contact>,
    pub obstacles: Vec<Obstacle>,
    pub ledger: Ledger,
    /// The outcome.
    pub islands: Vec<IslandPlan>,
    /// The outcome instead, if there is any: contacts whose driven things must stall first.
    pub stalled: Vec<usize>,
}

pub struct IslandPlan {
    /// Seconds until it must be solved again.
    pub lasts: f64,
    /// If not, it only translates.
    pub is_ticking: bool,
}

pub struct Disc {
    pub id: u32,
    pub path: Parabola,
    /// The acceleration that it has from gravity or the table.
    pub free_acceleration: DVec2,
    /// Above zero on a table.
    pub deceleration: f64,
    /// The outcome: the rate at which driven things do work on it.
    pub driven_power: f64,
    pub radius: f64,
    pub mass: f64,
    /// How long its last tick ran, if its island was ticking.
    pub last_tick: Option<f64>,
    /// The outcome: an index into `islands`, or `None` for free flight.
    pub island: Option<u32>,
}

impl Disc {
    /// Sets a new motion, and returns the energy taken by the impulse that this needs.
    pub fn redirect(&mut self, velocity: DVec2, acceleration: DVec2) -> f64 {
        let impulse = (velocity - self.path.velocity) * self.mass;
        let work = 0.5 * impulse.dot(velocity + self.path.velocity);
        (self.path.velocity, self.path.acceleration) = (velocity, acceleration);
        -work
    }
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

#[derive(Clone, Copy)]
pub enum Other {
    Disc(u32),
    Obstacle(u32),
}

pub struct Contact {
    pub disc: u32,
    pub other: Other,
    /// Its index, if the contact is a string.
    pub string: Option<u32>,
    /// For a string or the inside of a round wall, the radius that the disc is kept within. Else 0.
    pub hollow: f64,
    /// Against the push on `disc`: towards `other`, or away from it along a string.
    pub normal: DVec2,
    pub gap: f64,
    /// The gap that is rounding here.
    pub rounding: f64,
    /// The smaller radius.
    pub size: f64,
    pub surface: Surface,
    /// The push over the last tick; afterwards, over the next.
    pub force: f64,
    pub touching: bool,
    /// Whether an island's solver, and not the calendar, keeps this pair apart.
    pub lasting: bool,
}

impl Contact {
    /// Its disc, and the other side if that is a disc too.
    pub fn discs(&self) -> (usize, Option<usize>) {
        (self.disc as usize, self.second_disc())
    }

    pub fn second_disc(&self) -> Option<usize> {
        match self.other {
            Other::Disc(index) => Some(index as usize),
            Other::Obstacle(_) => None,
        }
    }

    /// The other's value less the disc's, where an obstacle's is zero.
    #[inline(always)]
    pub fn across(&self, of_disc: impl Fn(usize) -> DVec2) -> DVec2 {
        self.second_disc().map_or(DVec2::ZERO, &of_disc) - of_disc(self.disc as usize)
    }

    /// Whether two moving discs press on each other here.
    pub fn is_load(&self) -> bool {
        self.force > 0.0 && self.second_disc().is_some()
    }
}

impl Cluster {
    /// The other side's velocity if it is driven, and otherwise zero.
    #[inline(always)]
    pub fn drive(&self, contact: &Contact) -> DVec2 {
        match contact.other {
            Other::Disc(_) => DVec2::ZERO,
            Other::Obstacle(index) => self.obstacles[index as usize].velocity,
        }
    }

    #[inline(always)]
    pub fn relative_velocity(&self, contact: &Contact) -> DVec2 {
        let other = match contact.other {
            Other::Disc(index) => self.discs[index as usize].path.velocity,
            Other::Obstacle(index) => self.obstacles[index as usize].velocity,
        };
        other - self.discs[contact.disc as usize].path.velocity
    }

    /// The acceleration with which going round presses a hollow contact shut.
    pub fn whirl(&self, contact: &Contact) -> f64 {
        cutoffs::whirl(self.relative_velocity(contact), contact.normal, contact.hollow)
    }

    /// The surface as it acts on the present approach.
    #[inline(always)]
    pub fn surface(&self, contact: &Contact) -> Surface {
        if contact.surface.restitution <= 1.0 {
            return contact.surface;
        }
        contact.surface.with_gain_up_to(self.gain_limit, -self.parting_speed(contact))
    }

    /// Asks a contact to part at `least` or faster. To the solver, every obstacle stands still.
    #[inline(always)]
    pub fn require(&self, problem: &mut Problem, index: usize, direction: DVec2, least: f64) {
        let contact = &self.contacts[index];
        let least = least - self.drive(contact).dot(direction);
        problem.require(index, contact.discs(), direction, least);
    }

    /// How fast a row's contact parts in a problem.
    #[inline(always)]
    pub fn solved_parting(&self, problem: &Problem, row: &Row) -> f64 {
        let drive = self.drive(&self.contacts[row.contact as usize]);
        problem.parting_speed(row) + drive.dot(row.direction)
    }

    /// Negative while the two approach.
    #[inline(always)]
    pub fn parting_speed(&self, contact: &Contact) -> f64 {
        self.relative_velocity(contact).dot(contact.normal)
    }

    pub fn top_speed(&self) -> f64 {
        let driven = self.obstacles.iter().map(|obstacle| obstacle.velocity);
        let velocities = self.discs.iter().map(|disc| disc.path.velocity).chain(driven);
        velocities.map(DVec2::length_squared).fold(0.0, f64::max).sqrt()
    }

    /// Whether lossy discs that slip past each other strike far too gently to matter, and yet too hard
    /// for gravity to stop them.
    pub fn chatters(&self) -> bool {
        let (mut approach, mut slip) = (0.0_f64, 0.0_f64);
        for contact in self.contacts.iter().filter(|contact| contact.touching) {
            let relative = self.relative_velocity(contact);
            approach = approach.max(-relative.dot(contact.normal));
            let is_of_discs = contact.second_disc().is_some() && contact.string.is_none();
            if is_of_discs && !contact.surface.is_elastic() {
                slip = slip.max(relative.perp_dot(contact.normal).abs());
            }
        }
        let hop = cutoffs::hop_speed(self.pull, LOSSY_HOP, self.smallest_size());
        self.discs.len() > 2 && hop < approach && approach < cutoffs::pile::CHATTER * slip
    }

    pub fn mass_ratio(&self) -> f64 {
        let masses = || self.discs.iter().map(|disc| disc.mass);
        masses().fold(0.0, f64::max) / masses().fold(f64::INFINITY, f64::min)
    }

    pub fn smallest_size(&self) -> f64 {
        self.contacts.iter().map(|contact| contact.size).fold(f64::INFINITY, f64::min)
    }

    pub fn shape(&self, contact: &Contact) -> Option<&Shape> {
        match contact.other {
            Other::Disc(_) => None,
            Other::Obstacle(index) => Some(&self.obstacles[index as usize].shape),
        }
    }

    /// Whether the contact is on the flat of a wall, clear of its ends.
    pub fn is_flat(&self, contact: &Contact) -> bool {
        let position = self.discs[contact.disc as usize].path.position;
        self.shape(contact)
            .is_some_and(|shape| shape.flat_room(position) > END_OF_WALL * contact.rounding)
    }

    /// The contact's geometry with each disc moved by `shift`, and driven things by `seconds`.
    pub fn separation(
        &self,
        contact: &Contact,
        seconds: f64,
        shift: impl Fn(usize) -> DVec2,
    ) -> Separation {
        let disc = &self.discs[contact.disc as usize];
        match contact.other {
            Other::Disc(other) => {
                let offset =
                    contact.across(|i| self.discs[i].path.position) + contact.across(shift);
                if contact.string.is_some() {
                    return Separation::in_hollow(offset, contact.hollow);
                }
                Separation::of_circles(offset, disc.radius + self.discs[other as usize].radius)
            }
            Other::Obstacle(index) => {
                let Obstacle { shape, velocity, .. } = &self.obstacles[index as usize];
                let shift = shift(contact.disc as usize) - velocity * seconds;
                shape.separation(disc.path.position + shift, disc.radius)
            }
        }
    }

    /// A tick as the clock can count it, and for which the driven things have room.
    pub fn countable(&self, tick: f64) -> f64 {
        let tick = self.room_lasts.map_or(tick, |room| room.min(tick));
        let end = (self.time + if tick.is_finite() { tick } else { 1.0 }).max(self.time.next_up());
        end - self.time
    }

    /// A problem with the present velocities and no rows yet.
    pub fn problem(&self) -> Problem {
        Problem::new(self.discs.iter().map(|disc| (disc.path.velocity, disc.mass)))
    }

    /// The same, with masses that lasting contact can bear.
    pub fn lasting_problem(&self) -> Problem {
        let heaviest = self.discs.iter().map(|disc| disc.mass).fold(0.0, f64::max);
        let lightest = heaviest * cutoffs::LIGHTEST_SHARE;
        Problem::new(self.discs.iter().map(|disc| (disc.path.velocity, disc.mass.max(lightest))))
    }

    /// The energy that a solved row took: its impulse times the mean speed of approach.
    pub fn energy_taken(&self, problem: &Problem, row: &Row) -> f64 {
        let before = self.parting_speed(&self.contacts[row.contact as usize]);
        -0.5 * row.impulse * (before + self.solved_parting(problem, row))
    }

    /// The work that a driven thing does with each unit of a row's impulse.
    pub fn work_per_impulse(&self, row: &Row) -> f64 {
        -self.drive(&self.contacts[row.contact as usize]).dot(row.direction)
    }

    /// Sets each disc's `driven_power` from the forces that a problem's rows have given.
    pub fn note_driven_power(&mut self, problem: &Problem) {
        if self.is_squeezed {
            self.discs.iter_mut().for_each(|disc| disc.driven_power = 0.0);
            for row in &problem.rows {
                let Contact { disc, force, .. } = self.contacts[row.contact as usize];
                self.discs[disc as usize].driven_power += force * self.work_per_impulse(row);
            }
        }
    }

    pub fn take_velocities(&mut self, problem: &Problem) {
        for (disc, &velocity) in self.discs.iter_mut().zip(&problem.velocities) {
            disc.path.velocity = velocity;
        }
    }

    /// Describes an impact that takes the discs from their present velocities to `after`.
    pub fn collision(
        &self,
        contact: &Contact,
        impulse: f64,
        energy_taken: f64,
        after: impl Fn(usize) -> DVec2,
    ) -> Collision {
        let body = |index: u32| {
            let Disc { id, path, radius, mass, .. } = self.discs[index as usize];
            let (position, before, after) = (path.position, path.velocity, after(index as usize));
            CollisionBody {
                id,
                fixed: false,
                position,
                radius,
                mass,
                before,
                after,
                inertia_factor: 0.4,
                spin_before: 0.0,
                spin_after: 0.0,
                joined: false,
            }
        };
        let (surface, drive) = (self.surface(contact), self.drive(contact));
        let (energy_lost, energy_supplied) =
            surface.accounts(energy_taken, -impulse * drive.dot(contact.normal));
        let b = match contact.other {
            Other::Disc(index) => Struck::Body(body(index)),
            Other::Obstacle(index) => self.obstacles[index as usize].record,
        };
        let kind = contact.string.map_or(CollisionKind::Impact, CollisionKind::Jerk);
        Collision {
            wall_velocity: b.wall_velocity(drive),
            restitution: surface.restitution,
            energy_lost,
            energy_supplied,
            ..Collision::new(kind, self.time, body(contact.disc), b, contact.normal, impulse)
        }
    }
}
