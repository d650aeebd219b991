//! The ranges that input must lie in. Within them no product in the engine overflows.

use glam::DVec2;

use super::Rectangle;
use crate::error::{Checked, Error};
use crate::format::Range;

pub const BODIES: usize = 1_000_000;
pub const WALLS: usize = 10_000;
pub const FILLS: usize = 100;
pub const PAIRS: usize = 10_000;
pub const STRINGS: usize = 10_000;
pub const SPRINGS: usize = 10_000;
pub const PIVOTS: usize = 10_000;
pub const FORCES: usize = 1_000;
/// Of one force.
pub const TIMES: usize = 10_000;
pub const BURSTS: usize = 1_000;
/// Every disc looks at every pocket, and at every driven wall and body, so these are few.
pub const POCKETS: usize = 100;
pub const DRIVEN: usize = 100;
pub const TEXT_BYTES: usize = 256 << 20;
/// In characters.
pub const LABEL: usize = 100;
pub const TIME: f64 = 1e15;
pub const RADIUS: Range = Range::new(1e-12, 1e12);
pub const MASS: Range = Range::new(1e-30, 1e30);
pub const RESTITUTION: Range = Range::new(0.0, 1.0);
pub const OWN_RESTITUTION: Range = Range::new(0.0, 10.0);
pub const PAIR_RESTITUTION: Range = Range::new(-1.0, 10.0);
pub const ROLLING: Range = Range::new(0.0, 10.0);
pub const LENGTH: Range = Range::new(0.0, RADIUS.most);
/// A rod's length over its radius.
pub const SLENDERNESS: Range = Range::new(1e-2, 1e6);
/// For a spring's stiffness and its damping.
pub const STIFFNESS: Range = Range::new(0.0, 1e60);
/// For the rate at which a spring swings or damps its body, in 1/s.
pub const FREQUENCY: f64 = 1e15;
pub const INERTIA: Range = Range::new(1e-60, 1e72);
pub const FRICTION: Range = Range::new(0.0, 1e3);
/// At the most, a body slides and never rolls.
pub const INERTIA_FACTOR: Range = Range::new(1e-6, 1e18);
/// The smallest disc may roll at the greatest speed, and go on turning for the longest time.
pub const SPIN: Range = Range::either_side_of_zero(1e65);
pub const TURN: Range = Range::either_side_of_zero(1e81);
pub const DECELERATION: Range = Range::new(0.0, GRAVITY.most);
pub const SPEED: Range = Range::new(0.0, COMPONENT.most);
/// For the speed of a wall, or that a burst gives. What it sends off stays in range for the longest time.
pub const DRIVE: Range = Range::either_side_of_zero(1e30);
pub const ANGLE: Range = Range::either_side_of_zero(1e3);
pub const MOMENT: Range = Range::new(0.0, TIME);
pub const GRAVITY: Range = Range::either_side_of_zero(1e15);
pub const ENERGY: Range = Range::new(0.0, 1e60);
pub const FILL_COUNT: Range = Range::new(0.0, BODIES as f64);
pub const WHOLE_NUMBER: Range = Range::new(0.0, u32::MAX as f64);
/// For positions and velocities. It is far above any size so that a body that has fallen for the
/// longest time still loads.
pub const COMPONENT: Range = Range::either_side_of_zero(1e50);
pub const SPACE: Rectangle =
    Rectangle { min: DVec2::splat(COMPONENT.least), max: DVec2::splat(COMPONENT.most) };
/// The engine keeps the last few numbers for the box's sides and for "none".
const ID: Range = Range::new(0.0, (u32::MAX - 8) as f64);

/// Checks an argument of a call.
pub fn within(name: &str, value: f64, least: f64, most: f64) -> Checked {
    Range::new(least, most).check(value).map_err(|refusal| refusal.inside(name))
}

pub fn next_id(id: u32) -> Checked {
    ID.check(id.into()).map_err(|refusal| refusal.about("the next id"))
}

/// A factor must leave the fastest body within the limit.
pub fn velocity_factor(factor: f64, largest_component: f64) -> Checked {
    let most = COMPONENT.most / largest_component.max(1.0);
    within("factor", factor, -most, most)
}

/// A join or an impact can turn the speed of a rim into that of a centre.
pub fn rim_speed(spin: f64, radius: f64) -> Checked {
    let most = COMPONENT.most / radius;
    within("spin", spin, -most, most)
}

/// The unit vector in a direction.
pub fn direction(name: &str, value: DVec2) -> Checked<DVec2> {
    COMPONENT.check_parts(value).map_err(|refusal| refusal.inside(name))?;
    (value / value.abs().max_element()).try_normalize().ok_or_else(|| {
        Error::new("zero-direction", "is [0, 0]; it must have a direction").inside(name)
    })
}
