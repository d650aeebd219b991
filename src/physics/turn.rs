//! The turning of a disc or a rigid group.

use glam::DVec2;

use super::cutoffs::PINNED;
use super::parabola::Parabola;

/// The inertia factor of a body that gives none.
pub const SOLID_SPHERE: f64 = 0.4;

/// A disc's turning under a constant angular acceleration, from some instant on.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Turn {
    pub angle: f64,
    pub spin: f64,
    pub acceleration: f64,
    /// From its group's centre of mass, or its pivot, to its own centre. It is zero for a lone disc.
    pub arm: DVec2,
}

/// Sines come from `libm`, which gives the same bits on every platform.
pub fn direction(angle: f64) -> DVec2 {
    let (sine, cosine) = libm::sincos(angle);
    DVec2::new(cosine, sine)
}

impl Turn {
    pub const NONE: Self = Self { angle: 0.0, spin: 0.0, acceleration: 0.0, arm: DVec2::ZERO };

    pub fn angle_in(&self, seconds: f64) -> f64 {
        (self.spin + 0.5 * self.acceleration * seconds) * seconds
    }

    pub fn after(&self, seconds: f64) -> Self {
        let angle = self.angle_in(seconds);
        let is_still = angle == 0.0 || self.arm == DVec2::ZERO;
        Self {
            angle: self.angle + angle,
            spin: self.spin + self.acceleration * seconds,
            acceleration: self.acceleration,
            arm: if is_still { self.arm } else { direction(angle).rotate(self.arm) },
        }
    }

    /// Whether it takes the disc's centre off a parabola.
    pub fn swings(&self) -> bool {
        self.arm != DVec2::ZERO && (self.spin != 0.0 || self.acceleration != 0.0)
    }

    /// The place, velocity and acceleration of the disc's centre, as its group's centre sees them.
    pub fn swing(&self) -> Parabola {
        let Self { spin, acceleration, arm, .. } = *self;
        Parabola {
            position: arm,
            velocity: arm.perp() * spin,
            acceleration: arm.perp() * acceleration - arm * (spin * spin),
        }
    }
}

/// The mass and motion of a disc or a group, about its centre of mass. On a pivot, that point is its centre.
#[derive(Clone, Copy, Default)]
pub struct Rigid {
    pub centre: DVec2,
    pub velocity: DVec2,
    pub spin: f64,
    pub mass: f64,
    pub inertia: f64,
}

impl Rigid {
    /// The one body that has the momentum and angular momentum of some parts, and the energy that
    /// joining them takes. The sums are relative to the heaviest part, so what all share stays exact.
    pub fn joined(parts: &[Self]) -> (Self, f64) {
        let heavier = |most: Self, part: &Self| if part.mass > most.mass { *part } else { most };
        let base = parts.iter().fold(Self::default(), heavier);
        let (mut mass, mut moment, mut momentum) = (0.0, DVec2::ZERO, DVec2::ZERO);
        for part in parts {
            mass += part.mass;
            moment += (part.centre - base.centre) * part.mass;
            momentum += (part.velocity - base.velocity) * part.mass;
        }
        let (shift, drift) = (moment / mass, momentum / mass);
        let relative = |part: &Self| {
            (part.centre - base.centre - shift, part.velocity - base.velocity - drift)
        };
        let (mut inertia, mut angular_momentum) = (0.0, 0.0);
        for part in parts {
            let (arm, velocity) = relative(part);
            inertia += part.inertia + part.mass * arm.length_squared();
            angular_momentum += part.inertia * part.spin + part.mass * arm.perp_dot(velocity);
        }
        let (spin, mut lost) = (angular_momentum / inertia, 0.0);
        for part in parts {
            let (arm, velocity) = relative(part);
            let change =
                Self { velocity: velocity - arm.perp() * spin, spin: part.spin - spin, ..*part };
            lost += change.kinetic();
        }
        let (centre, velocity) = (base.centre + shift, base.velocity + drift);
        (Self { centre, velocity, spin, mass, inertia }, lost)
    }

    /// The same body on a pivot, with its angular momentum about that point, and the energy that this takes.
    pub fn pinned(self, at: DVec2) -> (Self, f64) {
        let pivot = Self { centre: at, mass: PINNED * self.mass, ..Self::default() };
        let (whole, lost) = Self::joined(&[self, pivot]);
        (Self { centre: at, velocity: DVec2::ZERO, ..whole }, lost)
    }

    /// The speed that a unit of impulse along a direction gives to a point, that way.
    pub fn mobility(&self, point: DVec2, direction: DVec2) -> f64 {
        let lever = (point - self.centre).perp_dot(direction);
        1.0 / self.mass + lever * lever / self.inertia
    }

    pub fn velocity_at(&self, point: DVec2) -> DVec2 {
        self.velocity + (point - self.centre).perp() * self.spin
    }

    pub fn kinetic(&self) -> f64 {
        0.5 * self.mass * self.velocity.length_squared()
            + 0.5 * self.inertia * self.spin * self.spin
    }

    /// About the origin.
    pub fn angular_momentum(&self) -> f64 {
        self.mass * self.centre.perp_dot(self.velocity) + self.inertia * self.spin
    }
}
