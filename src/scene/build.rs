//! Constructors for Rust callers, and the geometry of rectangles.

use std::f64::consts::TAU;

use glam::DVec2;

use super::{Body, Burst, Fill, Pair, Pocket, Rectangle, Settings, Tether, Wall};
use crate::format::record::Record;
use crate::physics::{Outline, OwnSurface, SOLID_SPHERE, direction};

impl Default for Settings {
    fn default() -> Self {
        Self::blank()
    }
}

impl Rectangle {
    /// It meets nothing, and adds nothing to another.
    pub(crate) const NOWHERE: Self = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };

    /// The least rectangle that holds both.
    pub(crate) fn with(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub(crate) fn spanning(a: DVec2, b: DVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub(crate) fn around(centre: DVec2, reach: f64) -> Self {
        Self { min: centre - reach, max: centre + reach }
    }

    pub(crate) fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub(crate) fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }
}

impl Wall {
    /// A wall between two different points.
    pub fn new(from: impl Into<DVec2>, to: impl Into<DVec2>) -> Self {
        Self { from: from.into(), to: to.into(), ..Self::blank() }
    }

    /// A whole circle. It leaves `from` and `to` at zero.
    pub fn round(centre: impl Into<DVec2>, radius: f64) -> Self {
        Self { centre: Some(centre.into()), radius: Some(radius), ..Self::blank() }
    }

    /// The part of a circle from the angle `start`, anticlockwise to `end`.
    pub fn arc(centre: impl Into<DVec2>, radius: f64, start: f64, end: f64) -> Self {
        Self { start: Some(start), end: Some(end), ..Self::round(centre, radius) }
    }

    /// The same wall, driven.
    #[must_use]
    pub fn with_velocity(self, velocity: impl Into<DVec2>) -> Self {
        Self { velocity: Some(velocity.into()), ..self }
    }

    /// The same wall in another place.
    #[must_use]
    pub fn shifted(self, by: DVec2) -> Self {
        match self.centre {
            Some(centre) => Self { centre: Some(centre + by), ..self },
            None => Self { from: self.from + by, to: self.to + by, ..self },
        }
    }

    /// The angle at which an arc starts and the angle that it spans, unless it is a whole circle.
    pub(crate) fn span(&self) -> Option<(f64, f64)> {
        let (start, end) = self.start.zip(self.end)?;
        let turn = end - start;
        (turn.abs() < TAU).then_some((start, if turn < 0.0 { turn + TAU } else { turn }))
    }

    pub(crate) fn is_driven(&self) -> bool {
        self.velocity.is_some_and(|velocity| velocity != DVec2::ZERO)
    }

    pub(crate) fn surface(&self) -> OwnSurface {
        let Self {
            restitution, friction, tangential_restitution, rolling_resistance, stick, ..
        } = *self;
        OwnSurface { restitution, friction, tangential_restitution, rolling_resistance, stick }
    }
}

impl Pair {
    /// Two bodies with a restitution of their own.
    pub fn new(between: [u32; 2], restitution: f64) -> Self {
        Self { between, restitution: Some(restitution), ..Self::blank() }
    }

    pub(crate) fn surface(&self) -> OwnSurface {
        let Self {
            restitution, friction, tangential_restitution, rolling_resistance, stick, ..
        } = *self;
        OwnSurface { restitution, friction, tangential_restitution, rolling_resistance, stick }
    }

    /// Whether the two pass through each other.
    pub(crate) fn passes(&self) -> bool {
        self.restitution.is_some_and(|restitution| restitution < 0.0)
    }
}

impl Tether {
    /// A string from a body to a point.
    pub fn anchored(body: u32, anchor: impl Into<DVec2>, length: f64) -> Self {
        Self { body: Some(body), anchor: Some(anchor.into()), length, ..Self::blank() }
    }

    /// A string between two bodies.
    pub fn between(bodies: [u32; 2], length: f64) -> Self {
        Self { between: Some(bodies), length, ..Self::blank() }
    }

    /// The one or two bodies that it is tied to.
    pub(crate) fn bodies(&self) -> &[u32] {
        self.between.as_ref().map_or(self.body.as_slice(), |both| both)
    }
}

impl Burst {
    /// A burst that adds `energy` joules.
    pub fn new(time: f64, between: [u32; 2], energy: f64) -> Self {
        Self { time, between, energy }
    }
}

impl Pocket {
    /// A round pocket.
    pub fn new(centre: impl Into<DVec2>, radius: f64) -> Self {
        Self { centre: centre.into(), radius }
    }
}

impl Body {
    /// A body of 1 kg at rest.
    pub fn new(position: impl Into<DVec2>, radius: f64) -> Self {
        Self { position: position.into(), radius, ..Self::blank() }
    }

    /// A body that no impact moves.
    pub fn fixed(position: impl Into<DVec2>, radius: f64) -> Self {
        Self { fixed: true, ..Self::new(position, radius) }
    }

    /// The same body with another velocity.
    #[must_use]
    pub fn with_velocity(self, velocity: impl Into<DVec2>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    /// The same body with another mass.
    #[must_use]
    pub fn with_mass(self, mass: f64) -> Self {
        Self { mass, ..self }
    }

    pub(crate) fn is_driven(&self) -> bool {
        self.fixed && (self.velocity != DVec2::ZERO || (self.spin != 0.0 && self.length.is_some()))
    }

    /// The same body as a rod, which lies at an angle.
    #[must_use]
    pub fn with_length(self, length: f64, angle: f64) -> Self {
        Self { length: Some(length), angle, ..self }
    }

    /// The speed of its centre, or for a rod a bound on that of its ends.
    pub(crate) fn given_speed(&self) -> f64 {
        self.velocity.length() + self.length.map_or(0.0, |length| 0.5 * length * self.spin.abs())
    }

    /// How far it reaches from its centre.
    pub(crate) fn reach(&self) -> f64 {
        self.length.map_or(self.radius, |length| self.radius + 0.5 * length)
    }

    pub(crate) fn outline(&self) -> Outline {
        let half = self.length.map_or(DVec2::ZERO, |length| direction(self.angle) * (0.5 * length));
        Outline { centre: self.position, half, radius: self.radius }
    }

    /// The same body with another spin.
    #[must_use]
    pub fn with_spin(self, spin: f64) -> Self {
        Self { spin, ..self }
    }

    /// Its moment of inertia about its own centre, in kg·m².
    pub fn inertia(&self) -> f64 {
        self.shape_factor() * self.mass * self.radius * self.radius
    }

    /// That over its mass times its radius squared, however it was given.
    pub(crate) fn shape_factor(&self) -> f64 {
        let of_rod = self.length.map(|length| self.mass * length * length / 12.0);
        let given =
            self.inertia.or(of_rod).map(|inertia| inertia / self.mass / self.radius / self.radius);
        given.or(self.inertia_factor).unwrap_or(SOLID_SPHERE)
    }

    pub(crate) fn surface(&self) -> OwnSurface {
        let Self {
            restitution, friction, tangential_restitution, rolling_resistance, stick, ..
        } = *self;
        OwnSurface { restitution, friction, tangential_restitution, rolling_resistance, stick }
    }
}

impl Fill {
    /// Fills the box with discs of 1 kg at rest.
    pub fn new(count: u32, radius: f64) -> Self {
        Self { count, radius, ..Self::blank() }
    }
}
