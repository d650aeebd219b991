//! The scene format. Each field is defined here and nowhere else: the reader, the checks, the JSON
//! Schema and the TypeScript types all follow from these lists. `generate` says how to renew the last
//! two after a change.

mod build;
mod fill;
pub(crate) mod limits;
pub(crate) mod read;
mod rules;

use std::sync::Arc;

use glam::DVec2;

use crate::format::field::{optional, required};
use crate::format::record::record;

record! {
    /// Everything that a run starts from, in SI units with y up.
    #[derive(Clone, Debug, Default, PartialEq)]
    #[non_exhaustive]
    pub struct Scene {
        /// They get the ids from 0 up.
        bodies: Vec<Body> = Vec::new(), required("bodies").at_most(limits::BODIES);
        /// Their discs follow `bodies`, in order.
        fills: Vec<Fill> = Vec::new(), optional("fills").at_most(limits::FILLS);
    }
    includes {
        /// Gravity, restitution, the box and the walls.
        settings: Settings
    }
}

record! {
    /// All of a scene that is not a body.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Settings {
        /// In m/s².
        gravity: DVec2 = DVec2::ZERO, optional("gravity").within(limits::GRAVITY);
        /// Between bodies, fixed ones included, from 0 to 1.
        restitution: f64 = 1.0, optional("restitution").within(limits::RESTITUTION);
        /// For the box and the walls. Unless it is set, it follows `restitution`.
        wall_restitution: Option<f64> = None,
            optional("wallRestitution").within(limits::RESTITUTION).or_null().sparse();
        /// The box that holds every body, if there is one.
        bounds: Option<Rectangle> = None, optional("box").or_null().sparse();
        /// They get the ids from 0 up.
        walls: Vec<Wall> = Vec::new(), optional("walls").at_most(limits::WALLS).sparse();
    }
}

record! {
    /// An upright rectangle.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Rectangle {
        /// The corner of least x and y.
        min: DVec2 = DVec2::ZERO, required("min").within(limits::COMPONENT);
        /// The corner of greatest x and y.
        max: DVec2 = DVec2::ZERO, required("max").within(limits::COMPONENT);
    }
}

record! {
    /// A two-sided segment of no thickness.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Wall {
        /// One end.
        from: DVec2 = DVec2::ZERO, required("from").within(limits::COMPONENT);
        /// The other end.
        to: DVec2 = DVec2::ZERO, required("to").within(limits::COMPONENT);
    }
}

record! {
    /// A smooth disc.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Body {
        /// Its centre, in metres.
        position: DVec2 = DVec2::ZERO, required("position").within(limits::COMPONENT);
        /// In m/s. A fixed body must be at rest.
        velocity: DVec2 = DVec2::ZERO, optional("velocity").within(limits::COMPONENT);
        /// In metres.
        radius: f64 = 0.0, required("radius").within(limits::RADIUS);
        /// In kilograms.
        mass: f64 = 1.0, optional("mass").within(limits::MASS);
        /// A fixed body never moves.
        fixed: bool = false, optional("fixed");
        /// A ghost passes through other moving bodies, and still meets fixed bodies and walls.
        ghost: bool = false, optional("ghost").sparse();
        /// A short text, which the engine only carries along.
        label: Option<Arc<str>> = None, optional("label").at_most(limits::LABEL).sparse();
    }
}

record! {
    /// Equal discs spread over a region, clear of all that is there already.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Fill {
        /// How many discs.
        count: u32 = 0, required("count").within(limits::FILL_COUNT);
        /// Of each disc, in metres.
        radius: f64 = 0.0, required("radius").within(limits::RADIUS);
        /// Of each disc, in kilograms.
        mass: f64 = 1.0, optional("mass").within(limits::MASS);
        /// Unless it is set, the discs fill the box.
        region: Option<Rectangle> = None, optional("region");
        /// kT in joules, which in two dimensions is the mean kinetic energy of a disc.
        temperature: f64 = 0.0, optional("temperature").within(limits::TEMPERATURE);
        /// How that energy is shared out: as in equilibrium, or equally. Directions are random.
        speeds: Speeds = Speeds::Maxwell, optional("speeds");
        /// A whole number. The same seed gives the same discs everywhere.
        seed: u32 = 1, optional("seed").within(limits::SEED);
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
