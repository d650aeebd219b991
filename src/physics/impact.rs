//! The law of impact for two smooth bodies.

use glam::DVec2;

use super::shape::Separation;
use crate::error::{Error, Number, Pair};
use crate::scene::{Body, limits};

/// How far from touching `collide` lets bodies be, as a share of their radii: textbooks round.
const TOUCHING_SHARE: f64 = 0.01;

/// The outcome of an impact, along its normal.
pub struct Exchange {
    /// What the first body's normal velocity loses.
    pub first_loses: f64,
    /// What the second body's gains.
    pub second_gains: f64,
    pub impulse: f64,
    pub energy_lost: f64,
}

impl Exchange {
    /// Something fixed has an infinite mass; the first body never has.
    #[inline(always)]
    pub fn new(approach: f64, first_mass: f64, second_mass: f64, restitution: f64) -> Self {
        let change = (1.0 + restitution) * approach;
        let (first_share, second_share) = if second_mass.is_finite() {
            let total = first_mass + second_mass;
            (second_mass / total, first_mass / total)
        } else {
            (1.0, 0.0)
        };
        let impulse = change * first_share * first_mass;
        Self {
            first_loses: change * first_share,
            second_gains: change * second_share,
            impulse,
            energy_lost: 0.5 * impulse * (1.0 - restitution) * approach,
        }
    }
}

/// Every step of the impact law. In each pair, the first body comes first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// If not, nothing happens: `after` equals `before`.
    pub approaching: bool,
    /// The unit vector n from the first centre to the second.
    pub normal: DVec2,
    /// The unit vector t, a quarter turn anticlockwise from n.
    pub tangent: DVec2,
    /// Where the bodies touch.
    pub contact_point: DVec2,
    /// The velocities u1 and u2.
    pub before: [DVec2; 2],
    /// Their parts along n.
    pub normal_before: [f64; 2],
    /// Their parts along t, which the impact leaves alone.
    pub tangential: [f64; 2],
    /// The parts of v1 and v2 along n.
    pub normal_after: [f64; 2],
    /// The velocities v1 and v2.
    pub after: [DVec2; 2],
    /// In N·s: the first body gets `-impulse * normal`, and the second the opposite.
    pub impulse: f64,
    /// The total momentum before and after.
    pub momentum: [DVec2; 2],
    /// The total kinetic energy before and after.
    pub kinetic: [f64; 2],
    /// The energy that the impulse took.
    pub energy_lost: f64,
}

/// Solves the impact of two touching bodies, one of which may be fixed. The distance between their
/// centres must be the sum of their radii to within 1%.
pub fn collide(a: &Body, b: &Body, restitution: f64) -> Result<Impact, Error> {
    a.check().map_err(|error| error.inside("a"))?;
    b.check().map_err(|error| error.inside("b"))?;
    limits::restitution("restitution", restitution)?;
    if a.fixed && b.fixed {
        return Err(Error::must_be("b.fixed", &true, "false when a is fixed"));
    }
    let radii = a.radius + b.radius;
    let Separation { normal, gap } = Separation::of_circles(b.position - a.position, radii);
    if gap.abs() > TOUCHING_SHARE * radii {
        let (wanted, actual) = (Number(radii), Number(a.position.distance(b.position)));
        let allowed = format!("{wanted} from a.position for the bodies to touch, not {actual}");
        return Err(Error::must_be("b.position", &Pair(b.position), &allowed));
    }

    let tangent = normal.perp();
    let before = [a.velocity, b.velocity];
    let normal_before = before.map(|velocity| velocity.dot(normal));
    let approach = (normal_before[0] - normal_before[1]).max(0.0);
    let (mover, other) = if a.fixed { (b, a) } else { (a, b) };
    let other_mass = if other.fixed { f64::INFINITY } else { other.mass };
    let exchange = Exchange::new(approach, mover.mass, other_mass, restitution);
    let changes = if a.fixed {
        [0.0, exchange.first_loses]
    } else {
        [-exchange.first_loses, exchange.second_gains]
    };
    let after = [0, 1].map(|i| before[i] + normal * changes[i]);
    Ok(Impact {
        approaching: approach > 0.0,
        normal,
        tangent,
        contact_point: a.position + normal * a.radius,
        before,
        normal_before,
        tangential: before.map(|velocity| velocity.dot(tangent)),
        normal_after: [0, 1].map(|i| normal_before[i] + changes[i]),
        after,
        impulse: exchange.impulse,
        momentum: [before, after].map(|[first, second]| first * a.mass + second * b.mass),
        kinetic: [before, after].map(|[first, second]| {
            0.5 * (a.mass * first.length_squared() + b.mass * second.length_squared())
        }),
        energy_lost: exchange.energy_lost,
    })
}
