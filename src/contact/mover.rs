//! The bodies of a cluster that impulses move.

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::physics::cutoffs::{MOST_GIRTH, PINNED};
use crate::physics::{Parabola, Rigid, Turn, direction, smaller, table};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum IslandKind {
    /// It only translates.
    #[default]
    Steady,
    Ticking,
    /// A heap, which sees to all that its discs can meet but the movers outside it.
    Stepping,
}

/// What an impulse moves as a whole: a lone disc or a group. A rod by itself counts as a group.
#[derive(Default)]
pub struct Mover {
    /// Of its centre of mass, or of its pivot.
    pub position: DVec2,
    /// Its velocity, with its spin in z. The accelerations and the drift are alike.
    pub motion: DVec3,
    pub acceleration: DVec3,
    /// The acceleration that it has from gravity or the table, and from its loads.
    pub free: DVec3,
    /// The loads' part of that.
    pub load: DVec3,
    /// Above zero on a table.
    pub deceleration: f64,
    /// The outcome: the rate at which driven things do work on it.
    pub driven_power: f64,
    /// How far it reaches from its centre of mass.
    pub radius: f64,
    pub mass: f64,
    pub inertia: f64,
    /// Whether it is anything but a lone disc, and whether it is several bodies.
    pub is_group: bool,
    pub has_several: bool,
    /// It only turns. Its weight is then a load.
    pub is_pivoted: bool,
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

    /// Its move along its path in some seconds.
    #[inline(always)]
    pub fn moved(&self, seconds: f64) -> Move {
        let way = self.path().displacement(seconds) + self.drift.xy() * seconds;
        let turn = Turn { spin: self.motion.z + self.drift.z, ..self.turn() };
        if self.is_group {
            Move::new(way, turn.angle_in(seconds))
        } else {
            Move { way, swing: DVec2::ZERO }
        }
    }

    /// How far the point at the end of an arm goes then.
    #[inline(always)]
    pub fn way(&self, arm: DVec2, seconds: f64) -> DVec2 {
        if self.is_group { self.way_in_group(arm, seconds) } else { self.moved(seconds).way }
    }

    #[inline(never)]
    fn way_in_group(&self, arm: DVec2, seconds: f64) -> DVec2 {
        self.moved(seconds).at(arm)
    }

    pub fn path(&self) -> Parabola {
        Parabola {
            position: self.position,
            velocity: self.motion.xy(),
            acceleration: self.acceleration.xy(),
        }
    }

    /// The mean of an arm as it turns for some seconds, which times the angle is the length of its chord.
    pub fn mean_arm(&self, arm: DVec2, seconds: f64) -> DVec2 {
        let Turn { angle, arm: end, .. } = Turn { arm, ..self.turn() }.after(seconds);
        (arm + end) * (0.5 + angle * angle / 24.0)
    }

    /// The acceleration that gravity and its loads give it.
    pub fn given(&self) -> DVec2 {
        (if self.deceleration > 0.0 { self.load } else { self.free }).xy()
    }

    /// Their force.
    pub fn weight(&self) -> DVec2 {
        self.given() * self.mass
    }

    /// Some mass of its own, or else that of its pivot, which must bear the `heaviest` of the bodies.
    pub fn anchored(&self, mass: f64, heaviest: f64) -> f64 {
        if self.is_pivoted { PINNED * heaviest } else { mass }
    }

    /// The mass that moves with its centre.
    pub fn free_mass(&self) -> f64 {
        if self.is_pivoted { 0.0 } else { self.mass }
    }

    /// As much of a motion as it can have.
    #[inline(always)]
    pub fn allowed(&self, motion: DVec3) -> DVec3 {
        if self.is_pivoted { DVec3::Z * motion.z + 0.0 } else { motion }
    }

    /// What a force and a torque add to its acceleration, or an impulse to its motion.
    #[inline(always)]
    pub fn response(&self, force: DVec2, torque: f64) -> DVec3 {
        (if self.is_pivoted { DVec2::ZERO } else { force / self.mass })
            .extend(torque / self.inertia)
    }

    /// The product of two motions, by mass. With the same one twice, it is twice the kinetic energy.
    pub fn product(&self, first: DVec3, second: DVec3) -> f64 {
        self.mass * first.xy().dot(second.xy()) + self.inertia * first.z * second.z
    }

    /// Its free acceleration on a table over some seconds, while contacts add `push`.
    pub fn on_table(&self, push: DVec3, seconds: f64) -> DVec3 {
        let Self { motion, deceleration, radius, load, .. } = *self;
        let push = push + load;
        let of_spin =
            table::friction(DVec2::X * motion.z, DVec2::X * push.z, deceleration / radius, seconds);
        table::friction(motion.xy(), push.xy(), deceleration, seconds).extend(of_spin.x) + load
    }

    /// Has a table, if it is on one, slow it for some seconds.
    #[inline(always)]
    pub fn meet_table(&mut self, seconds: f64) {
        if self.deceleration > 0.0 {
            self.free = self.on_table(DVec3::ZERO, seconds);
        }
    }

    /// The kinetic energy that it has lost since it had a motion.
    pub fn energy_taken_from(&self, motion: DVec3) -> f64 {
        0.5 * self.product(motion - self.motion, motion + self.motion)
    }

    pub fn rigid(&self) -> Rigid {
        let Self { position: centre, motion, mass, inertia, .. } = *self;
        Rigid {
            centre,
            velocity: motion.xy(),
            spin: motion.z,
            mass: self.anchored(mass, mass),
            inertia,
        }
    }

    pub fn turn(&self) -> Turn {
        Turn { spin: self.motion.z, acceleration: self.acceleration.z, ..Turn::default() }
    }
}

/// How far a mover's centre goes, and the end of a unit arm along x beyond that.
#[derive(Clone, Copy, Default)]
pub struct Move {
    pub way: DVec2,
    pub swing: DVec2,
}

impl Move {
    pub fn new(way: DVec2, angle: f64) -> Self {
        Self { way, swing: direction(angle) - DVec2::X }
    }

    /// How far the end of an arm goes.
    pub fn at(&self, arm: DVec2) -> DVec2 {
        self.way + self.swing.rotate(arm)
    }

    pub fn turned(&self, arm: DVec2) -> DVec2 {
        arm + self.swing.rotate(arm)
    }

    /// Takes each point half way along its chord.
    pub fn halved(self) -> Self {
        Self { way: 0.5 * self.way, swing: 0.5 * self.swing }
    }
}

/// One of a mover's bodies, which may be a rod.
pub struct Disc {
    pub id: u32,
    pub mover: u32,
    /// From the mover's centre of mass to its own centre.
    pub arm: DVec2,
    pub radius: f64,
    pub mass: f64,
    pub inertia_factor: f64,
    /// For a rod, the way from its centre to its last end, and its length as given.
    pub half: DVec2,
    pub length: f64,
}

impl Disc {
    pub fn reach(&self) -> f64 {
        self.radius + 0.5 * self.length
    }

    /// The radius by which the length of a heap's step goes.
    pub fn girth(&self) -> f64 {
        smaller(self.reach(), MOST_GIRTH * self.radius)
    }
}
