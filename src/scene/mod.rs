//! The scene format: its types, defaults, reader and limits.

mod fill;
mod json;
pub(crate) mod limits;
mod read;

use std::sync::Arc;

use glam::DVec2;

/// Everything that a run starts from.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// Gravity, restitution, the box and the walls.
    pub settings: Settings,
    /// They get the ids from 0 up.
    pub bodies: Vec<Body>,
    /// Their discs follow `bodies`, in order.
    pub fills: Vec<Fill>,
}

/// All of a scene that is not a body.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// In m/s².
    pub gravity: DVec2,
    /// Between bodies, fixed ones included, from 0 to 1.
    pub restitution: f64,
    /// For the box and the walls; `None` follows `restitution`.
    pub wall_restitution: Option<f64>,
    /// The box that holds every body, `box` in JSON.
    pub bounds: Option<Rectangle>,
    /// Two-sided segments of no thickness.
    pub walls: Vec<Wall>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            gravity: DVec2::ZERO,
            restitution: 1.0,
            wall_restitution: None,
            bounds: None,
            walls: Vec::new(),
        }
    }
}

impl Settings {
    pub(crate) fn restitution_at_walls(&self) -> f64 {
        self.wall_restitution.unwrap_or(self.restitution)
    }

    /// Whether any impact can lose energy.
    pub(crate) fn is_lossy(&self) -> bool {
        let has_walls = self.bounds.is_some() || !self.walls.is_empty();
        self.restitution < 1.0 || (has_walls && self.restitution_at_walls() < 1.0)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rectangle {
    /// The corner of least x and y.
    pub min: DVec2,
    /// The corner of greatest x and y.
    pub max: DVec2,
}

impl Rectangle {
    pub(crate) fn spanning(a: DVec2, b: DVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub(crate) fn around(centre: DVec2, reach: f64) -> Self {
        Self { min: centre - reach, max: centre + reach }
    }

    pub(crate) fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }
}

/// A two-sided segment of no thickness.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wall {
    /// One end.
    pub from: DVec2,
    /// The other end.
    pub to: DVec2,
}

impl Wall {
    /// A wall between two different points.
    pub fn new(from: impl Into<DVec2>, to: impl Into<DVec2>) -> Self {
        Self { from: from.into(), to: to.into() }
    }
}

/// A smooth disc.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// Its centre, in metres.
    pub position: DVec2,
    /// In m/s; zero if it is fixed.
    pub velocity: DVec2,
    /// In metres.
    pub radius: f64,
    /// In kilograms.
    pub mass: f64,
    /// A fixed body never moves.
    pub fixed: bool,
    /// A ghost passes through other moving bodies, and still meets fixed bodies and walls.
    pub ghost: bool,
    /// Text that the engine only carries along.
    pub label: Option<Arc<str>>,
}

impl Body {
    /// A body of 1 kg at rest.
    pub fn new(position: impl Into<DVec2>, radius: f64) -> Self {
        Self {
            position: position.into(),
            velocity: DVec2::ZERO,
            radius,
            mass: 1.0,
            fixed: false,
            ghost: false,
            label: None,
        }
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

/// Equal discs spread over a region, clear of all that is there already.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fill {
    /// How many discs.
    pub count: u32,
    /// The radius of each.
    pub radius: f64,
    /// The mass of each.
    pub mass: f64,
    /// `None` fills the box.
    pub region: Option<Rectangle>,
    /// kT in joules, which in two dimensions is the mean kinetic energy of a disc.
    pub temperature: f64,
    /// How that energy is shared out.
    pub speeds: Speeds,
    /// The same seed gives the same discs everywhere.
    pub seed: u32,
}

impl Fill {
    /// Fills the box with discs of 1 kg at rest.
    pub fn new(count: u32, radius: f64) -> Self {
        Self {
            count,
            radius,
            mass: 1.0,
            region: None,
            temperature: 0.0,
            speeds: Speeds::Maxwell,
            seed: 1,
        }
    }
}

/// The speeds that a [`Fill`] starts with; directions are random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Speeds {
    /// As in equilibrium, with no net momentum.
    Maxwell,
    /// The same for every disc.
    Equal,
}
