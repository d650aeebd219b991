//! Constructors for Rust callers, and the geometry of rectangles.

use glam::DVec2;

use super::{Body, Fill, Rectangle, Settings, Wall};
use crate::format::record::Record;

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
        Self { from: from.into(), to: to.into() }
    }

    pub(crate) fn extent(&self) -> Rectangle {
        Rectangle::spanning(self.from, self.to)
    }
}

impl Body {
    /// A body of 1 kg at rest.
    pub fn new(position: impl Into<DVec2>, radius: f64) -> Self {
        Self { position: position.into(), radius, ..Self::blank() }
    }

    /// A body that never moves.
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
}

impl Fill {
    /// Fills the box with discs of 1 kg at rest.
    pub fn new(count: u32, radius: f64) -> Self {
        Self { count, radius, ..Self::blank() }
    }
}
