//! The copy of some bodies and their contacts that the steps in this folder work on.

use glam::DVec2;

use crate::collision::{Collision, CollisionBody, Ledger, Struck};
use crate::physics::cutoffs::{self, LOSSY_HOP};
use crate::physics::impact::Surface;
use crate::physics::parabola::Parabola;
use crate::physics::shape::{Separation, Shape};
use crate::solver::{Problem, Row};

/// Bodies that may push each other at one instant.
#[derive(Default)]
pub struct Cluster {
    pub time: f64,
    /// The size of the strongest free acceleration among its discs: the g of the cut-offs.
    pub pull: f64,
    /// Too large to treat each impact at its own time.
    pub is_pile: bool,
    pub discs: Vec<Disc>,
    pub contacts: Vec<Contact>,
    pub obstacles: Vec<Obstacle>,
    pub ledger: Ledger,
    /// The outcome.
    pub islands: Vec<IslandPlan>,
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
    /// The acceleration that it would have if it touched nothing.
    pub free_acceleration: DVec2,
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

pub struct Obstacle {
    pub shape: Shape,
    pub record: Struck,
}

#[derive(Clone, Copy)]
pub enum Other {
    Disc(u32),
    Obstacle(u32),
}

pub struct Contact {
    pub disc: u32,
    pub other: Other,
    /// From `disc` towards `other`.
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
    #[inline(always)]
    pub fn relative_velocity(&self, contact: &Contact) -> DVec2 {
        contact.across(|disc| self.discs[disc].path.velocity)
    }

    /// Negative while the two approach.
    #[inline(always)]
    pub fn parting_speed(&self, contact: &Contact) -> f64 {
        self.relative_velocity(contact).dot(contact.normal)
    }

    pub fn top_speed(&self) -> f64 {
        self.discs.iter().map(|disc| disc.path.velocity.length_squared()).fold(0.0, f64::max).sqrt()
    }

    /// Whether lossy discs that slip past each other strike far too gently to matter, and yet too hard
    /// for gravity to stop them.
    pub fn chatters(&self) -> bool {
        let (mut approach, mut slip) = (0.0_f64, 0.0_f64);
        for contact in self.contacts.iter().filter(|contact| contact.touching) {
            let relative = self.relative_velocity(contact);
            approach = approach.max(-relative.dot(contact.normal));
            if contact.second_disc().is_some() && !contact.surface.is_elastic() {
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

    /// The contact's geometry with each disc moved by `shift`.
    pub fn separation(&self, contact: &Contact, shift: impl Fn(usize) -> DVec2) -> Separation {
        let disc = &self.discs[contact.disc as usize];
        match contact.other {
            Other::Disc(other) => {
                let offset =
                    contact.across(|i| self.discs[i].path.position) + contact.across(shift);
                Separation::of_circles(offset, disc.radius + self.discs[other as usize].radius)
            }
            Other::Obstacle(index) => self.obstacles[index as usize]
                .shape
                .separation(disc.path.position + shift(contact.disc as usize), disc.radius),
        }
    }

    /// A tick as the clock can count it.
    pub fn countable(&self, tick: f64) -> f64 {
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
    pub fn energy_lost(&self, problem: &Problem, row: &Row) -> f64 {
        let before = self.parting_speed(&self.contacts[row.contact as usize]);
        -0.5 * row.impulse * (before + problem.parting_speed(row))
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
        energy_lost: f64,
        after: impl Fn(usize) -> DVec2,
    ) -> Collision {
        let body = |index: u32| {
            let Disc { id, path, radius, mass, .. } = self.discs[index as usize];
            let (position, before, after) = (path.position, path.velocity, after(index as usize));
            CollisionBody { id, fixed: false, position, radius, mass, before, after }
        };
        Collision {
            index: 0,
            time: self.time,
            a: body(contact.disc),
            b: match contact.other {
                Other::Disc(index) => Struck::Body(body(index)),
                Other::Obstacle(index) => self.obstacles[index as usize].record,
            },
            normal: contact.normal,
            impulse,
            restitution: contact.surface.restitution,
            energy_lost,
            simultaneous: false,
        }
    }
}
