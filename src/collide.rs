//! One impact of two given bodies, step by step, without a world.

use glam::DVec2;

use crate::collision::{Collision, CollisionBody, PlainDisc, Struck};
use crate::error::{Checked, Error};
use crate::format::{record, result};
use crate::physics::cutoffs::COLLIDE_SLACK;
use crate::physics::{OwnSurface, Rigid, Separation, Surface};
use crate::scene::rules::incompatible;
use crate::scene::{Body, Pair};

result! {
    /// Every step of the impact law for two touching bodies; 1 is the first body and 2 the second.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Impact {
        /// If not, nothing happens: v1 and v2 equal u1 and u2.
        approaching: bool,
        /// The unit vector n from the first centre to the second.
        normal: DVec2,
        /// The unit vector t, a quarter turn anticlockwise from n.
        tangent: DVec2,
        /// Where the bodies touch.
        contact_point: DVec2,
        /// The velocities u1 and u2.
        before as u1 u2: [DVec2; 2],
        /// The parts of u1 and u2 along n.
        normal_before as u1n u2n: [f64; 2],
        /// The parts of u1 and u2 along t, which a smooth impact leaves alone.
        tangential as u1t u2t: [f64; 2],
        /// The parts of v1 and v2 along t.
        tangential_after as v1t v2t: [f64; 2],
        /// The spins before.
        spin_before as spin1Before spin2Before: [f64; 2],
        /// The spins after.
        spin_after as spin1After spin2After: [f64; 2],
        /// How fast the first's surface passes the second's along t, before the impact.
        slip: f64,
        /// The impulse along t that changes the slip by 1 m/s.
        tangential_mass: f64,
        /// In N·s: the first body gets −tangential impulse × tangent, and the second the opposite.
        tangential_impulse: f64,
        /// Friction was enough to stop or reverse the slip.
        grips: bool,
        /// The two go on as one.
        stuck: bool,
        /// The total angular momentum about the origin, before and after.
        angular_momentum as angularMomentumBefore angularMomentumAfter: [f64; 2],
        /// The parts of v1 and v2 along n.
        normal_after as v1n v2n: [f64; 2],
        /// The velocities v1 and v2.
        after as v1 v2: [DVec2; 2],
        /// In N·s: the first body gets −impulse × normal, and the second the opposite.
        impulse: f64,
        /// The momentum of the bodies that are not fixed, before and after.
        momentum as momentumBefore momentumAfter: [DVec2; 2],
        /// The total kinetic energy before and after.
        kinetic as kineticBefore kineticAfter: [f64; 2],
        /// The energy that the impulse took.
        energy_lost: f64,
        /// The energy that a restitution above 1 or a driven body gave.
        energy_supplied: f64,
    }
}

/// Solves the impact of two touching bodies, one of which may be fixed. The distance between their
/// centres must be the sum of their radii to within 1%. The rest of the surface is the bodies' own.
pub fn collide(a: &Body, b: &Body, restitution: f64) -> Result<Impact, Error> {
    solve(a, b, OwnSurface { restitution: Some(restitution), ..OwnSurface::default() })
}

fn part(body: &Body) -> CollisionBody {
    let Body { fixed, position, radius, mass, velocity, spin, .. } = *body;
    let disc = CollisionBody::plain(PlainDisc { id: 0, position, velocity, radius, mass });
    let inertia_factor = body.shape_factor();
    CollisionBody { fixed, inertia_factor, spin_before: spin, spin_after: spin, ..disc }
}

/// What is not `given` is the bodies' own, or else smooth and elastic.
pub fn solve(a: &Body, b: &Body, given: OwnSurface) -> Checked<Impact> {
    record::check(a).map_err(|refusal| refusal.inside("a"))?;
    record::check(b).map_err(|refusal| refusal.inside("b"))?;
    let OwnSurface { restitution, friction, tangential_restitution, rolling_resistance, stick } =
        given;
    let pair = Pair::new([0, 1], 1.0);
    record::check(&Pair {
        restitution,
        friction,
        tangential_restitution,
        rolling_resistance,
        stick,
        ..pair
    })?;
    if let Some((name, _)) = [("a", a), ("b", b)].iter().find(|(_, body)| body.length.is_some()) {
        return Err(incompatible("collide", "it takes discs, and a World takes rods")
            .inside("length")
            .inside(*name));
    }
    if a.fixed && b.fixed {
        let refusal = Error::new("both-fixed", "is true; it must be false when a is fixed");
        return Err(refusal.inside("fixed").inside("b"));
    }
    let radii = a.radius + b.radius;
    let Separation { normal, gap } = Separation::of_circles(b.position - a.position, radii);
    if gap.abs() > COLLIDE_SLACK * radii {
        let problem = "is {position}; it must be {wanted} from a.position for the bodies to touch, \
            not {distance}";
        return Err(Error::new("not-touching", problem)
            .with("position", b.position)
            .with("wanted", radii)
            .with("distance", a.position.distance(b.position))
            .inside("position")
            .inside("b"));
    }

    let (mover, other, towards) = if a.fixed { (b, a, -normal) } else { (a, b, normal) };
    let mut surface = given.over(a.surface().lower(b.surface()).over(Surface::smooth(1.0)));
    surface.sticks &= other.surface().takes_hold(!other.fixed, mover.ghost);
    if surface.restitution < 0.0 {
        surface = Surface::smooth(surface.restitution);
    }
    let (mover, mut other) = (part(mover), part(other));
    let mut impact = Collision::meeting(0.0, mover, Struck::Body(other), towards, DVec2::ZERO);
    let approach = impact.approach().max(0.0);
    if surface.sticks && approach > 0.0 {
        impact.stick(mover.rigid(), (!other.fixed).then(|| other.rigid()));
    } else {
        impact.strike(approach, surface);
    }
    if let Struck::Body(struck) = impact.b {
        other = struck;
    }

    let bodies = if a.fixed { [other, impact.a] } else { [impact.a, other] };
    let (mut momentum, mut angular_momentum, mut kinetic) = ([DVec2::ZERO; 2], [0.0; 2], [0.0; 2]);
    for body in bodies.iter().filter(|body| !body.fixed) {
        let after = Rigid { velocity: body.after, spin: body.spin_after, ..body.rigid() };
        for (when, rigid) in [body.rigid(), after].iter().enumerate() {
            momentum[when] += rigid.velocity * rigid.mass;
            angular_momentum[when] += rigid.angular_momentum();
            kinetic[when] += rigid.kinetic();
        }
    }
    let (tangent, before, after) =
        (normal.perp(), bodies.map(|b| b.before), bodies.map(|b| b.after));
    let along = |velocities: [DVec2; 2], direction| velocities.map(|v| v.dot(direction));
    let is_smooth = impact.tangential_impulse == 0.0 && !impact.stuck;
    Ok(Impact {
        approaching: approach > 0.0,
        normal,
        tangent,
        contact_point: a.position + normal * a.radius,
        before,
        normal_before: along(before, normal),
        tangential: along(before, tangent),
        tangential_after: along(if is_smooth { before } else { after }, tangent),
        spin_before: bodies.map(|body| body.spin_before),
        spin_after: bodies.map(|body| body.spin_after),
        slip: impact.slip,
        tangential_mass: impact.tangential_mass(),
        tangential_impulse: impact.tangential_impulse,
        grips: impact.tangential_impulse.abs() < impact.friction * impact.impulse,
        stuck: impact.stuck,
        angular_momentum,
        normal_after: along(after, normal),
        after,
        impulse: impact.impulse,
        momentum,
        kinetic,
        energy_lost: impact.energy_lost,
        energy_supplied: impact.energy_supplied,
    })
}
