//! The scene format. Each field is defined here or in `mechanics`, and nowhere else: the reader, the checks, the JSON
//! Schema and the TypeScript types all follow from these lists. `generate` says how to renew the last
//! two after a change.

mod build;
mod fill;
pub(crate) mod limits;
mod mechanics;
pub(crate) mod read;
pub(crate) mod rules;

use std::sync::Arc;

use glam::DVec2;
pub(crate) use mechanics::Ramp;
pub use mechanics::{Force, Pivot, Spring};

use crate::format::record::record;
use crate::format::{optional, required};

record! {
    /// Everything that a run starts from, in SI units with y up.
    #[derive(Clone, Debug, Default, PartialEq)]
    #[non_exhaustive]
    pub struct Scene {
        /// They get the ids from 0 up.
        bodies: Vec<Body> = Vec::new(), required("bodies").at_most(limits::BODIES);
        /// Their discs follow `bodies`, in order.
        fills: Vec<Fill> = Vec::new(), optional("fills").at_most(limits::FILLS);
        /// What to do with discs that overlap each other, a wall or the box.
        overlaps: Overlaps = Overlaps::Refuse, optional("overlaps");
    }
    includes {
        /// All that is not a body.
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
        /// Friction with a table seen from above, μg in m/s². It cannot go with gravity.
        deceleration: f64 = 0.0, optional("deceleration").within(limits::DECELERATION).sparse();
        /// The parting speed, in m/s, past which a restitution above 1 adds nothing. Unless it is set,
        /// it is 1,000 times the greatest speed that the scene was given.
        gain_limit: Option<f64> = None,
            optional("gainLimit").within(limits::SPEED).or_null().sparse();
        /// Surfaces that hold between two particular bodies.
        pairs: Vec<Pair> = Vec::new(), optional("pairs").at_most(limits::PAIRS).sparse();
        /// A record names a string by its index here.
        strings: Vec<Tether> = Vec::new(), optional("strings").at_most(limits::STRINGS).sparse();
        /// In a running world, those still to come.
        bursts: Vec<Burst> = Vec::new(), optional("bursts").at_most(limits::BURSTS).sparse();
        /// A record names a pocket by its index here.
        pockets: Vec<Pocket> = Vec::new(), optional("pockets").at_most(limits::POCKETS).sparse();
        /// μ between bodies, and with the box and the walls, from 0 to 1,000.
        friction: f64 = 0.0, optional("friction").within(limits::FRICTION).sparse();
        /// β, from 0 to 1: the share of its slip that a rough impact reverses, if it grips.
        tangential_restitution: f64 = 0.0,
            optional("tangentialRestitution").within(limits::RESTITUTION).sparse();
        /// Moving discs that meet go on as one rigid group.
        stick: bool = false, optional("stick").sparse();
        /// The rigid groups, each a list of bodies: their indices in a scene, and their ids in a world.
        joined: Vec<Vec<u32>> = Vec::new(),
            optional("joined").within(limits::WHOLE_NUMBER).at_most(limits::BODIES).sparse();
        /// c, from 0 to 10. In lasting contact, a couple of up to c × the smaller radius × the push opposes rolling.
        rolling_resistance: f64 = 0.0, optional("rollingResistance").within(limits::ROLLING).sparse();
        /// Forces that are given against time.
        forces: Vec<Force> = Vec::new(), optional("forces").at_most(limits::FORCES).sparse();
        /// Springs, bumpers and elastic strings.
        springs: Vec<Spring> = Vec::new(), optional("springs").at_most(limits::SPRINGS).sparse();
        /// Points that bodies are pinned to.
        pivots: Vec<Pivot> = Vec::new(), optional("pivots").at_most(limits::PIVOTS).sparse();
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
    /// A wall has two sides and no thickness. It is a segment, or round if it has a centre.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Wall {
        /// One end.
        from: DVec2 = DVec2::ZERO, required("from").within(limits::COMPONENT).only_in(STRAIGHT);
        /// The other end.
        to: DVec2 = DVec2::ZERO, required("to").within(limits::COMPONENT).only_in(STRAIGHT);
        /// In m/s. Its surface moves from `from` towards `to`, while the wall stays.
        belt_speed: f64 = 0.0, optional("beltSpeed").within(limits::DRIVE).only_in(STRAIGHT);
        /// Of the circle.
        centre: Option<DVec2> = None, required("centre").within(limits::COMPONENT).only_in(ROUND);
        /// In metres.
        radius: Option<f64> = None, required("radius").within(limits::RADIUS).only_in(ROUND);
        /// The angle at which an arc starts, in radians anticlockwise from the x axis.
        start: Option<f64> = None, optional("start").within(limits::ANGLE).or_null().only_in(ROUND);
        /// The angle at which it ends, going anticlockwise.
        end: Option<f64> = None, optional("end").within(limits::ANGLE).or_null().only_in(ROUND);
        /// Of a whole circle, in rad/s anticlockwise. Nothing slows it.
        spin: f64 = 0.0, optional("spin").within(limits::SPIN).only_in(ROUND);
        /// Its own, from 0 to 10.
        restitution: Option<f64> = None,
            optional("restitution").within(limits::OWN_RESTITUTION).or_null().sparse();
        /// In m/s. It drives the wall, which no impact slows, until the discs have no room left.
        velocity: Option<DVec2> = None,
            optional("velocity").within(limits::DRIVE).or_null().sparse();
        /// Its own μ, from 0 to 1,000.
        friction: Option<f64> = None, optional("friction").within(limits::FRICTION).or_null().sparse();
        /// Its own β, from 0 to 1.
        tangential_restitution: Option<f64> = None,
            optional("tangentialRestitution").within(limits::RESTITUTION).or_null().sparse();
        /// A disc that meets it stays there, and becomes fixed.
        stick: Option<bool> = None, optional("stick").or_null().sparse();
        /// Its own c, from 0 to 10.
        rolling_resistance: Option<f64> = None,
            optional("rollingResistance").within(limits::ROLLING).or_null().sparse();
    }
}

/// The two forms of a wall, by their names in TypeScript.
const STRAIGHT: &str = "Wall";
const ROUND: &str = "RoundWall";

record! {
    /// The surface between two bodies, which comes before their own.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Pair {
        /// Two bodies: their indices in a scene, and their ids in a world.
        between: [u32; 2] = [0, 0], required("between");
        /// From −1 to 10. Below 0 the two go on approaching, and pass through each other.
        restitution: Option<f64> = None,
            optional("restitution").within(limits::PAIR_RESTITUTION).sparse();
        /// Their μ, from 0 to 1,000.
        friction: Option<f64> = None, optional("friction").within(limits::FRICTION).sparse();
        /// Their β, from 0 to 1.
        tangential_restitution: Option<f64> = None,
            optional("tangentialRestitution").within(limits::RESTITUTION).sparse();
        /// Whether the two join when they meet.
        stick: Option<bool> = None, optional("stick").sparse();
        /// Their c, from 0 to 10.
        rolling_resistance: Option<f64> = None,
            optional("rollingResistance").within(limits::ROLLING).sparse();
        /// The two have had their impact, and are still passing through each other.
        passing: bool = false, optional("passing").sparse();
    }
}

record! {
    /// A string of no mass, tied at centres, that pulls and never pushes. It has `body` and `anchor`,
    /// or else `between`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Tether {
        /// In metres.
        length: f64 = 0.0, required("length").within(limits::RADIUS);
        /// The body on the anchor: its index in a scene, and its id in a world.
        body: Option<u32> = None, optional("body").within(limits::WHOLE_NUMBER).sparse();
        /// The point that it is tied to.
        anchor: Option<DVec2> = None, optional("anchor").within(limits::COMPONENT).sparse();
        /// Two bodies that are tied to each other.
        between: Option<[u32; 2]> = None, optional("between").sparse();
        /// Of its jerk on becoming taut, from 0 to 1.
        restitution: f64 = 0.0, optional("restitution").within(limits::RESTITUTION).sparse();
    }
}

record! {
    /// A push that parts two bodies along their line of centres, touching or not.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Burst {
        /// In seconds since the start.
        time: f64 = 0.0, required("time").within(limits::MOMENT);
        /// Two bodies: their indices in a scene, and their ids in a world.
        between: [u32; 2] = [0, 0], required("between");
        /// The kinetic energy that it adds, in joules.
        energy: f64 = 0.0, required("energy").within(limits::ENERGY);
    }
}

record! {
    /// A circle that takes a disc out of play when the disc's centre enters it.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Pocket {
        /// In metres.
        centre: DVec2 = DVec2::ZERO, required("centre").within(limits::COMPONENT);
        /// In metres.
        radius: f64 = 0.0, required("radius").within(limits::RADIUS);
    }
}

record! {
    /// A disc, or a rod if it has a length.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Body {
        /// Its centre, in metres.
        position: DVec2 = DVec2::ZERO, required("position").within(limits::COMPONENT);
        /// In m/s. It drives a fixed body, until the discs have no room left.
        velocity: DVec2 = DVec2::ZERO, optional("velocity").within(limits::COMPONENT);
        /// In metres.
        radius: f64 = 0.0, required("radius").within(limits::RADIUS);
        /// In kilograms.
        mass: f64 = 1.0, optional("mass").within(limits::MASS);
        /// No impact moves a fixed body.
        fixed: bool = false, optional("fixed");
        /// A ghost passes through other moving bodies, and still meets fixed bodies and walls.
        ghost: bool = false, optional("ghost").sparse();
        /// A short text, which the engine only carries along.
        label: Option<Arc<str>> = None, optional("label").at_most(limits::LABEL).sparse();
        /// Its own, from 0 to 10.
        restitution: Option<f64> = None,
            optional("restitution").within(limits::OWN_RESTITUTION).or_null().sparse();
        /// Its own friction with the table, in m/s², in place of the scene's.
        deceleration: Option<f64> = None,
            optional("deceleration").within(limits::DECELERATION).or_null().sparse();
        /// It is out of play: at rest, and met by nothing.
        pocketed: bool = false, optional("pocketed").sparse();
        /// How far it has turned, in radians anticlockwise. It is never wrapped.
        angle: f64 = 0.0, optional("angle").within(limits::TURN).sparse();
        /// In rad/s anticlockwise. Nothing slows a fixed body's.
        spin: f64 = 0.0, optional("spin").within(limits::SPIN).sparse();
        /// k = I / (m r²). Unless it is set, it is a solid sphere's 0.4. A disc has 0.5, and a hoop 1.
        inertia_factor: Option<f64> = None,
            optional("inertiaFactor").within(limits::INERTIA_FACTOR).or_null().sparse();
        /// Its own μ, from 0 to 1,000.
        friction: Option<f64> = None, optional("friction").within(limits::FRICTION).or_null().sparse();
        /// Its own β, from 0 to 1.
        tangential_restitution: Option<f64> = None,
            optional("tangentialRestitution").within(limits::RESTITUTION).or_null().sparse();
        /// Whether it joins the discs that it meets. A fixed body sticks only if it says so itself.
        stick: Option<bool> = None, optional("stick").or_null().sparse();
        /// Its own c, from 0 to 10.
        rolling_resistance: Option<f64> = None,
            optional("rollingResistance").within(limits::ROLLING).or_null().sparse();
        /// In metres. A rod is all points within `radius` of a segment this long, along its `angle`.
        length: Option<f64> = None, optional("length").within(limits::RADIUS).or_null().sparse();
        /// In kg·m² about its own centre, in place of `inertiaFactor`. Unless it is set, a rod has m L² / 12.
        inertia: Option<f64> = None, optional("inertia").within(limits::INERTIA).or_null().sparse();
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
        temperature: f64 = 0.0, optional("temperature").within(limits::ENERGY);
        /// How that energy is shared out: as in equilibrium, or equally. Directions are random.
        speeds: Speeds = Speeds::Maxwell, optional("speeds");
        /// A whole number. The same seed gives the same discs everywhere.
        seed: u32 = 1, optional("seed").within(limits::WHOLE_NUMBER);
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

/// What a scene or an edit does about discs that overlap each other, a wall or the box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overlaps {
    /// It is refused.
    #[default]
    Refuse,
    /// They move to free places nearby, and keep their velocities.
    Part,
}
