//! Every tolerance and cut-off that can change a result. All are relative to the scene's own
//! sizes and speeds; r is the smaller radius of a pair. docs/physics.md lists them for users.

use glam::DVec2;

/// The overlap, in r, that input may have. It must stay above all that the engine leaves.
pub const ALLOWED_OVERLAP: f64 = 5e-3;

/// The gap, in r, that a free place leaves, so that rounding cannot make it an overlap.
pub const PLACING_CLEARANCE: f64 = 1e-7;

/// How far from touching `collide` lets bodies be, as a share of their radii: textbooks round.
pub const COLLIDE_SLACK: f64 = 0.01;

/// Speeds under this share of the speeds around them are rounding.
pub const SPEED_ROUNDING: f64 = 1e-13;

/// A hop lower than this, in r, ends in lasting contact. A pile's cost in impacts grows as the
/// inverse square root of it.
pub const LOSSY_HOP: f64 = 1e-2;
/// The same where every contact is elastic.
pub const ELASTIC_HOP: f64 = 1e-6;

/// A contact that bears a force still touches with a gap of this, in r, left by its tick.
pub const HAIRLINE: f64 = 1e-6;

/// A contact that is struck again at one instant, slower than this share of the instant's fastest
/// approach, has collapsed. This is what ends collapse without gravity.
pub const COLLAPSE: f64 = 1e-6;

/// Contacts that hold each other to within this angle, in radians, are a wedge. Bouncing out of a
/// narrower one would take more than π / angle impacts at one instant.
pub const WEDGE_ANGLE: f64 = 1e-3;

/// A tick of lasting contact lasts at most this share of √(r/g). Errors go as its square.
pub const TICK: f64 = 0.02;
/// It turns a normal by at most this angle, in radians. Within the tick the energy strays by up to
/// a quarter of its square, and returns at the end.
pub const TICK_TURN: f64 = 0.01;

/// In lasting contact a body counts as at least this share of the heaviest mass, so that rounding
/// cannot lose the heavy body's weight.
pub const LIGHTEST_SHARE: f64 = 1e-10;

/// A lossy island in which this many pairs of discs press on each other is a pile.
pub const PILE_LOAD: usize = 16;
/// So is a lossy packing with this many contacts, loaded or not.
pub const PILE_CONTACTS: usize = 200;
/// So is a lossy clump whose impacts have died down to this share of the speed at which its discs
/// slip past each other. Without gravity to hold them shut, they would chatter on.
pub const CHATTER: f64 = 1e-2;
/// A pile takes in whatever comes this near, in r. Its tick is short enough that little crosses
/// that distance unseen.
pub const PILE_REACH: f64 = 0.4;
/// A pile's longest tick, as a share of √(r/g).
pub const PILE_TICK: f64 = 0.2;
/// The deepest overlap, in r, that a pile's solver may leave at the end of a tick.
pub const PILE_OVERLAP: f64 = 8e-4;
/// A pile whose contacts slip slower than this, in √(gr), keeps the overlaps that it has.
pub const PILE_CALM: f64 = 1e-3;
/// A pile whose speeds, in √(gr), stay under this is at rest.
pub const PILE_REST: f64 = 1e-4;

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
    (2.0 * acceleration.max(0.0) * hop * radius).sqrt()
}

pub fn lowest_hop(elastic: bool) -> f64 {
    if elastic { ELASTIC_HOP } else { LOSSY_HOP }
}
