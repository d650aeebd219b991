//! The tolerances and cut-offs that can change a result by more than rounding. In them r is the smaller radius
//! of a pair, and g the strongest free acceleration among the bodies involved. docs/physics.md lists them for
//! users.

use glam::DVec2;

use super::branchless::larger;

/// The overlap, in r, that input may have.
pub const ALLOWED_OVERLAP: f64 = 0.025;
/// The overlap, in r, that parting may leave. A disc inside a round wall of its own size has
/// this much room, so that it has a normal.
pub const SNUG: f64 = 5e-4;
/// The gap, in r, that a free place leaves, so that rounding cannot make it an overlap.
pub const PLACING_CLEARANCE: f64 = 1e-7;
/// How far from touching `collide` lets bodies be, as a share of their radii: textbooks round.
pub const COLLIDE_SLACK: f64 = 0.01;

/// Speeds under this share of the speeds around them are rounding, and so are angles under it.
pub const SPEED_ROUNDING: f64 = 1e-13;
/// How closely the nearest point of a curved path is found, as a share of the distance to go. A graze
/// that is shallower than its square can be missed.
pub const TURNING_POINT: f64 = 1e-10;
/// A turning group's contact time is right once its parabola strays by this share of a touching gap.
pub const POLISH: f64 = 1e-3;

/// A hop lower than this, in r, ends in lasting contact.
pub const LOSSY_HOP: f64 = 1e-2;
/// A length too small to see, in r: the lowest hop of an elastic contact, the gap that a tick may leave in a
/// contact that bears a force, and the least step from one disc of a group to the next.
pub const HAIRLINE: f64 = 1e-6;
/// A group's turning counts at this share where it presses a contact shut, so that the impacts of a
/// free group are exact down to a hop that is so much lower.
pub const SHARE_OF_SWING: f64 = 1e-2;

/// In lasting contact a body counts as at least this share of the heaviest mass, so that rounding
/// cannot lose the heavy body's weight.
pub const LIGHTEST_SHARE: f64 = 1e-10;
/// Friction that locks itself against a driven thing would need a push without bound. It gives way at
/// this many times the momentum that all the bodies involved would have at their greatest speed, in one
/// ordinary tick.
pub const MOST_FRICTION: f64 = 100.0;
/// A tick that would add this share to the kinetic energy is left to a heap, and a heap's step is taken again.
pub const RUNAWAY: f64 = 1e-4;

/// Unless a scene sets its own limit, a restitution above 1 gives at most this many times the greatest
/// speed that the scene was given.
pub const MOST_GAIN: f64 = 1e3;

/// The speed under which discs on a table are at rest: the rounding of √(gr) and of the clock.
pub fn stopped_speed(deceleration: f64, radius: f64, time: f64) -> f64 {
    10.0 * SPEED_ROUNDING * (deceleration * radius).sqrt()
        + 4.0 * f64::EPSILON * time * deceleration
}

/// The acceleration with which a disc that goes round inside a circle presses on it.
#[inline(always)]
pub fn whirl(relative_velocity: DVec2, normal: DVec2, hollow: f64) -> f64 {
    let across = relative_velocity.perp_dot(normal);
    if hollow > 0.0 { across * across / hollow } else { 0.0 }
}

/// The gap under which two things touch: the rounding of their sizes, their place and the clock.
#[inline(always)]
pub fn touching_gap(radii: f64, position: DVec2, relative_velocity: DVec2, time: f64) -> f64 {
    1e-12 * radii
        + 4e-15 * position.abs().element_sum()
        + 4.0 * f64::EPSILON * time * relative_velocity.abs().element_sum()
}

/// The speed that carries a body to a height of `hop` radii against an acceleration.
#[inline(always)]
pub fn hop_speed(acceleration: f64, hop: f64, radius: f64) -> f64 {
    (2.0 * larger(acceleration, 0.0) * hop * radius).sqrt()
}

/// In r, on a surface with this loss. It falls smoothly to that of an elastic one.
pub fn lowest_hop(loss: f64) -> f64 {
    (10.0 * loss * LOSSY_HOP).clamp(HAIRLINE, LOSSY_HOP)
}

/// For the impacts of one instant.
pub mod bounce {
    /// A contact that is struck again at one instant, slower than this share of the instant's fastest
    /// approach, has collapsed. This is what ends collapse without gravity.
    pub const COLLAPSE: f64 = 1e-6;
    /// Contacts form a groove if stopping their approach would change some disc's velocity by this many
    /// times as much. The lowest hop is then judged by that change.
    pub const LEAST_LEVERAGE: f64 = 2.0;
    /// Contacts that hold each other to within this angle, in radians, are a wedge. Bouncing out of a
    /// narrower one would take more than π / angle impacts at one instant.
    pub const WEDGE_ANGLE: f64 = 1e-3;
    /// After so many passes, and at each doubling, comes a look for a wedge. A restitution above 1 then gains no
    /// more: a light bumper between two heavy discs would go on until it had brought both up to the limit.
    pub const FEW_PASSES: usize = 32;
    /// A wedged or rubbing cluster that still bounces after this many passes is jammed, and stops bouncing.
    pub const MOST_WEDGED_PASSES: usize = 2048;
    /// For counting passes, an impact in which friction acts has at most this restitution.
    pub const ROUGH_RESTITUTION: f64 = 0.9;

    /// More lossy passes than any rebound could survive.
    pub fn most_passes(contacts: usize, restitution: f64) -> f64 {
        (100 + 4 * contacts) as f64 + 30.0 / (1.0 - restitution)
    }

    /// Parting every contact at unit speed takes impulses of about 1 / angle² in a wedge, and under
    /// n² in an open row of n. An impulse above this marks a wedge.
    pub fn wedged_impulse(discs: usize) -> f64 {
        let root = (1.0 / WEDGE_ANGLE).max(10.0 * discs as f64);
        root * root
    }
}

/// For lasting contact on the exact path.
pub mod tick {
    /// A tick lasts at most this share of √(r/g). Errors go as its square.
    pub const LONGEST: f64 = 0.02;
    /// It turns a normal by at most this angle, in radians, and a group, a string or a disc in a hollow by less.
    pub const MOST_TURN: f64 = 0.01;
    pub const MOST_SWING: f64 = 0.006;
    /// A light disc under a great pull quivers across it. A tick takes at most this many radians of that
    /// motion, but shrinks to no less than this share of its usual length.
    pub const MOST_QUIVER: f64 = 0.15;
    pub const SHORTEST: f64 = 1e-4;
    /// It shrinks until the energy strays by this share, and no overlap or stretch grows by this much in r.
    pub const MOST_STRAY: f64 = 1e-5;
    /// For the energy's sake, or because impacts keep cutting it short, it shrinks by up to this factor.
    pub const MOST_SHORTENING: f64 = 32.0;
    /// A tick that proves too long is tried again, shorter by this factor. For a slip that ends within it, that
    /// happens up to so many times, and the rest of the slip is then one exact stretch.
    pub const SHORTENING: f64 = 16.0;
    pub const MOST_SLIP_SHORTENINGS: usize = 3;
    /// Mid-tick normals and a table's friction depend on the forces, so all are found in turn: until they change
    /// by this share, and at most so many times. Strings, groups and tables get four times as many.
    pub const SETTLED: f64 = 1e-9;
    pub const MOST_ROUNDS: usize = 4;
    /// In a corner, a slip is left to an ordinary tick if a fall through so many touching gaps would give as much.
    pub const LEAST_SLIP: f64 = 10.0;
    /// Ticks shrink to this share as a disc nears an arc's end, so that it leaves in the right direction.
    pub const AT_AN_END: f64 = 0.01;
}

/// For deciding that a driven thing stalls.
pub mod squeeze {
    /// It stalls when the discs cannot make way for it to go this much further, in r.
    pub const ROOM: f64 = 0.05;
    /// The discs' moves are found to this share of the room. With more than `UNMET` left, none exist.
    pub const TOLERANCE: f64 = 0.01;
    pub const UNMET: f64 = 0.25;
    /// A large heap is jammed if its discs would have to move this many times the room, as a root mean square.
    pub const LONGEST_MOVE: f64 = 5.0;
    /// How often the moves are found anew.
    pub const MOST_ROUNDS: usize = 12;
}

/// For parting overlaps.
pub mod parting {
    /// No move of one round is longer than this, in r, so none carries a centre across a wall.
    pub const LONGEST_PUSH: f64 = 0.4;
    /// A disc whose centre is this near another's, in r, goes straight to a free place.
    pub const STACKED: f64 = 0.1;

    /// The looks at a neighbour after which there is no room. It is a few seconds' work.
    pub fn most_work(bodies: usize) -> u64 {
        50_000_000 + 200 * bodies as u64
    }
}

/// For deciding that an island only translates.
pub mod steady {
    /// A disc within this many touching gaps of a wall's end is on the end, and not on the flat.
    pub const END_OF_WALL: f64 = 100.0;

    /// A group on a table has stopped sliding, or turning, once it has less than this to go, in its reach.
    pub const LAST_CREEP: f64 = 1e-10;
    /// The same for a lone disc among others. One that pushes it so slowly would meet it again at each stop.
    pub const LAST_CREEP_OF_DISC: f64 = 1e-12;

    /// Velocities within this many roundings are the same. Under a load it is more, because a light
    /// body's acceleration is then a small difference of the forces that bear a heavy one.
    /// A thin wedge magnifies the solver's error in velocity as much as it does the weight.
    pub fn roundings(bears_load: bool, mass_ratio: f64, leverage: f64) -> f64 {
        let upright = if bears_load { 100.0 + 0.01 * mass_ratio.min(1e10) } else { 10.0 };
        upright.max(10.0 * leverage.min(1e5))
    }
}

/// For heaps.
pub mod heap {
    /// A lossy set is a heap past this pace, and a packing of so many touching pairs is one from the start.
    pub const BUSY: f64 = 600.0;
    pub const PACKED: usize = 200;
    /// A step lasts at most this share of √(r/g). In it no disc goes further than this, in r, against another,
    /// and none goes further round a hollow than this angle.
    pub const LONGEST_STEP: f64 = 0.2;
    pub const MOST_TRAVEL: f64 = 2.0;
    pub const MOST_TURN: f64 = 0.1;
    /// A step is taken again, down to so many halvings, if it leaves an overlap or adds energy.
    pub const MOST_HALVINGS: u32 = 6;
    /// Pairs with a gap under this, in r, are kept apart from the start of a step. Others join in as they meet.
    pub const NEAR: f64 = 0.05;
    /// How far, in r, discs may sink into each other in a step.
    pub const OVERLAP: f64 = 0.02;
    /// Within a step a blow is passed on 2 / (1 − ε)² times, and at most so often.
    pub const MOST_HANDED_ON: f64 = 4000.0;
    /// A step is solved to this share of the speed at which its contacts slip, in about so many sweeps for each
    /// layer of discs.
    pub const PRECISION: f64 = 0.08;
    pub const SWEEPS: f64 = 2.0;
    /// In √(gr): a heap is slow under the first speed, and at rest under the second.
    pub const SLOW: f64 = 0.05;
    pub const REST: f64 = 1e-4;
    /// It rests with no overlap deeper than this, in r.
    pub const RESTING_OVERLAP: f64 = 8e-4;
    /// One that has been slow for so many steps is jammed, and keeps its overlaps.
    pub const JAMMED_STEPS: u32 = 600;
}

pub mod solver {
    /// The exact path is solved to this share of the speed that counts as rounding.
    pub const PRECISION: f64 = 0.1;
    /// Added to each pivot, as a share of it, so that redundant contacts can be factorised.
    pub const REGULARISATION: f64 = 1e-13;
    pub const MOST_FACTORISATIONS: usize = 200;
    /// A factorisation that leaves the same rows active, and more than this share of the error, has
    /// reached rounding.
    pub const LEAST_PROGRESS: f64 = 0.5;
    /// Friction's limits follow the pushes, so the two are found in turn: until the limits change by
    /// this share, or so many rounds on end have kept more than this share of the least error.
    pub const SETTLED_FRICTION: f64 = 1e-10;
    pub const SLOWEST_SETTLING: f64 = 0.9;
    pub const MOST_IDLE_ROUNDS: usize = 4;
    pub const MOST_FRICTION_ROUNDS: usize = 24;
}
