//! One impact of two given bodies, step by step, without a world.

use glam::DVec2;

use crate::error::Error;
use crate::format::record;
use crate::physics::cutoffs::COLLIDE_SLACK;
use crate::physics::impact::{Exchange, Surface};
use crate::physics::shape::Separation;
use crate::refusal::{Checked, Refusal};
use crate::scene::{Body, limits};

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
    /// The energy that a restitution above 1 or a driven body gave.
    pub energy_supplied: f64,
}

/// Solves the impact of two touching bodies, one of which may be fixed. The distance between their
/// centres must be the sum of their radii to within 1%.
pub fn collide(a: &Body, b: &Body, restitution: f64) -> Result<Impact, Error> {
    Ok(solve(a, b, Some(restitution))?)
}

/// With no restitution given, it is the bodies' own, or else 1.
pub fn solve(a: &Body, b: &Body, restitution: Option<f64>) -> Checked<Impact> {
    record::check(a).map_err(|refusal| refusal.inside("a"))?;
    record::check(b).map_err(|refusal| refusal.inside("b"))?;
    let restitution = restitution.or(Surface::lower(a.restitution, b.restitution)).unwrap_or(1.0);
    limits::OWN_RESTITUTION.check(restitution).map_err(|refusal| refusal.inside("restitution"))?;
    if a.fixed && b.fixed {
        let refusal = Refusal::new("both-fixed", "is true; it must be false when a is fixed");
        return Err(refusal.inside("fixed").inside("b"));
    }
    let radii = a.radius + b.radius;
    let Separation { normal, gap } = Separation::of_circles(b.position - a.position, radii);
    if gap.abs() > COLLIDE_SLACK * radii {
        let problem = "is {position}; it must be {wanted} from a.position for the bodies to touch, \
            not {distance}";
        return Err(Refusal::new("not-touching", problem)
            .with("position", b.position)
            .with("wanted", radii)
            .with("distance", a.position.distance(b.position))
            .inside("position")
            .inside("b"));
    }

    let tangent = normal.perp();
    let before = [a.velocity, b.velocity];
    let normal_before = before.map(|velocity| velocity.dot(normal));
    let approach = (normal_before[0] - normal_before[1]).max(0.0);
    let (mover, other) = if a.fixed { (b, a) } else { (a, b) };
    let other_mass = if other.fixed { f64::INFINITY } else { other.mass };
    let surface = Surface { restitution };
    let exchange = Exchange::new(approach, mover.mass, other_mass, surface);
    let driven_speed = |body: &Body| if body.fixed { body.velocity.dot(normal) } else { 0.0 };
    let work = exchange.impulse * (driven_speed(a) - driven_speed(b));
    let (energy_lost, energy_supplied) = surface.accounts(exchange.energy_taken, work);
    let [mass_a, mass_b] = [a, b].map(|body| if body.fixed { 0.0 } else { body.mass });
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
        momentum: [before, after].map(|[first, second]| first * mass_a + second * mass_b),
        kinetic: [before, after].map(|[first, second]| {
            0.5 * (mass_a * first.length_squared() + mass_b * second.length_squared())
        }),
        energy_lost,
        energy_supplied,
    })
}
