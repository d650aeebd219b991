//! What JavaScript gets back, field by field. `generate` writes each result's TypeScript type and its
//! decoder from these lists, so the two sides cannot disagree on the order.

use glam::DVec2;

use crate::collide::Impact;
use crate::collision::{Collision, CollisionBody, CollisionKind, Struck, WallName};
use crate::engine::{Contact, FirstContact, Totals};
#[cfg(all(test, not(target_arch = "wasm32")))]
use crate::format::describe::{Describe, FieldDescription, Kind};
use crate::format::encode::Encode;

/// A field is `key: Type = value,` with the key as JavaScript spells it.
macro_rules! result {
    (
        $(#[doc = $doc:literal])*
        $name:ident($this:ident) {
            $($(#[doc = $field_doc:literal])* $key:ident: $type:ty = $value:expr,)*
        }
    ) => {
        impl Encode for $name {
            fn encode(&self, numbers: &mut Vec<f64>) {
                let $this = self;
                $(<$type>::encode(&$value, numbers);)*
            }
        }

        #[cfg(all(test, not(target_arch = "wasm32")))]
        impl Describe for $name {
            fn kind() -> Kind {
                Kind::record(stringify!($name), &[$($doc),*], vec![$(
                    FieldDescription::of_result::<$type>(stringify!($key), &[$($field_doc),*])
                ),*])
            }
        }
    };
}

result! {
    /// Sums over a world's bodies.
    Totals(totals) {
        /// Of motion and of spin.
        kinetic: f64 = totals.kinetic,
        /// Zero at the origin.
        potential: f64 = totals.potential,
        /// Energy taken so far by impacts, the table and pockets.
        dissipated: f64 = totals.dissipated,
        /// Energy from bursts, restitution above 1 and driven things, less what driven things took.
        supplied: f64 = totals.supplied,
        momentum: DVec2 = totals.momentum,
        /// About the origin, each disc's own spin included.
        angularMomentum: f64 = totals.angular_momentum,
        /// Records so far, of every kind. The push of a lasting contact is not one.
        collisions: f64 = totals.collisions as f64,
        /// The time steps that heaps have taken so far. While it is 0, every impact has had its exact time.
        approximated: f64 = totals.approximated as f64,
    }
}

result! {
    /// One of the bodies in a collision, as it was then.
    CollisionBody(body) {
        id: u32 = body.id,
        position: DVec2 = body.position,
        radius: f64 = body.radius,
        mass: f64 = body.mass,
        fixed: bool = body.fixed,
        /// Velocity before the impact.
        before: DVec2 = body.before,
        /// Velocity after the impact.
        after: DVec2 = body.after,
        inertiaFactor: f64 = body.inertia_factor,
        spinBefore: f64 = body.spin_before,
        spinAfter: f64 = body.spin_after,
        /// It was part of a group, which the impulse moved as a whole.
        joined: bool = body.joined,
    }
}

// Here and below, adding zero turns −0 into 0.
result! {
    /// One impact, or another sudden change of velocity.
    Collision(collision) {
        /// Counts from 0 over the whole run.
        index: f64 = collision.index as f64,
        time: f64 = collision.time,
        /// A `"jerk"` is a string becoming taut.
        kind: CollisionKind = collision.kind,
        /// A moving body; of two moving bodies, the one with the lower id.
        a: CollisionBody = collision.a,
        /// The other body, or `null` for a wall, an anchor or a pocket.
        b: Option<CollisionBody> = match collision.b {
            Struck::Body(body) => Some(body),
            _ => None,
        },
        /// The wall, or `null` for anything else.
        wall: Option<WallName> = match collision.b {
            Struck::Wall(name) => Some(name),
            _ => None,
        },
        /// Zero, unless the wall is driven.
        wallVelocity: DVec2 = collision.wall_velocity,
        /// For a jerk, the index of the string.
        string: Option<u32> = match collision.kind {
            CollisionKind::Jerk(index) => Some(index),
            _ => None,
        },
        /// The index of the pocket that took `a`, if one did.
        pocket: Option<u32> = match collision.kind {
            CollisionKind::Pocket(index) => Some(index),
            _ => None,
        },
        /// Where they touch. A string and a pocket act at the centre of `a`.
        point: DVec2 = collision.point(),
        /// A unit vector from `a` towards what it hit; for a jerk, away from the other end.
        normal: DVec2 = collision.normal + 0.0,
        /// In N·s: `a` gets −impulse × normal, and `b` the opposite.
        impulse: f64 = collision.impulse,
        /// The one that was used; 0 for a burst or a pocket.
        restitution: f64 = collision.restitution,
        /// In N·s, along the tangent t = (−n_y, n_x): `a` gets −tangentialImpulse × t at `point`.
        tangentialImpulse: f64 = collision.tangential_impulse + 0.0,
        /// How fast the surface of `a` passed that of the other along t, before the impact.
        slip: f64 = collision.slip + 0.0,
        /// The μ that was used.
        friction: f64 = collision.friction,
        /// The β that was used.
        tangentialRestitution: f64 = collision.tangential_restitution,
        /// The two went on as one rigid group, or `a` became fixed. A join also passes a couple, so its impulses alone do not give the spins.
        stuck: bool = collision.stuck,
        energyLost: f64 = collision.energy_lost,
        /// By a burst, a restitution above 1 or a driven thing, which may also take some.
        energySupplied: f64 = collision.energy_supplied + 0.0,
        /// Other contacts pushed at the same instant, so the two-body law alone does not give `after`.
        simultaneous: bool = collision.simultaneous,
    }
}

result! {
    /// Every step of the impact law for two touching bodies; 1 is the first body and 2 the second.
    Impact(impact) {
        /// If not, nothing happens: v1 and v2 equal u1 and u2.
        approaching: bool = impact.approaching,
        normal: DVec2 = impact.normal,
        tangent: DVec2 = impact.tangent + 0.0,
        contactPoint: DVec2 = impact.contact_point,
        u1: DVec2 = impact.before[0],
        u2: DVec2 = impact.before[1],
        u1n: f64 = impact.normal_before[0],
        u2n: f64 = impact.normal_before[1],
        u1t: f64 = impact.tangential[0],
        u2t: f64 = impact.tangential[1],
        v1n: f64 = impact.normal_after[0],
        v2n: f64 = impact.normal_after[1],
        v1t: f64 = impact.tangential_after[0],
        v2t: f64 = impact.tangential_after[1],
        v1: DVec2 = impact.after[0],
        v2: DVec2 = impact.after[1],
        /// In N·s: the first body gets −impulse × normal, and the second the opposite.
        impulse: f64 = impact.impulse,
        /// How fast the first's surface passes the second's along the tangent, before the impact.
        slip: f64 = impact.slip + 0.0,
        /// The impulse along the tangent that changes the slip by 1 m/s.
        tangentialMass: f64 = impact.tangential_mass,
        /// The first body gets −tangentialImpulse × tangent at the contact point, and the second the opposite.
        tangentialImpulse: f64 = impact.tangential_impulse + 0.0,
        /// Friction was enough to stop or reverse the slip.
        grips: bool = impact.grips,
        /// The two go on as one.
        stuck: bool = impact.stuck,
        spin1Before: f64 = impact.spin_before[0],
        spin2Before: f64 = impact.spin_before[1],
        spin1After: f64 = impact.spin_after[0],
        spin2After: f64 = impact.spin_after[1],
        /// Sums over the bodies that are not fixed.
        momentumBefore: DVec2 = impact.momentum[0],
        momentumAfter: DVec2 = impact.momentum[1],
        /// About the origin.
        angularMomentumBefore: f64 = impact.angular_momentum[0],
        angularMomentumAfter: f64 = impact.angular_momentum[1],
        kineticBefore: f64 = impact.kinetic[0],
        kineticAfter: f64 = impact.kinetic[1],
        energyLost: f64 = impact.energy_lost,
        /// By a restitution above 1 or a driven body.
        energySupplied: f64 = impact.energy_supplied + 0.0,
    }
}

result! {
    /// Where a shot first meets something. One of `body`, `wall` and `pocket` says what.
    FirstContact(contact) {
        /// Seconds from now.
        after: f64 = contact.after,
        /// The shot's centre then.
        position: DVec2 = contact.position,
        /// Its velocity as it arrives.
        velocity: DVec2 = contact.velocity + 0.0,
        /// A unit vector from the shot towards what it meets.
        normal: DVec2 = contact.normal + 0.0,
        /// The id of a body.
        body: Option<u32> = contact.body,
        wall: Option<WallName> = contact.wall,
        /// The index of a pocket.
        pocket: Option<u32> = contact.pocket,
    }
}

result! {
    /// Two things that touch, or a string that is taut.
    Contact(contact) {
        /// The id of a moving body; of two moving bodies, the lower.
        a: u32 = contact.a,
        /// The id of the other body, or `null` for a wall or an anchor.
        b: Option<u32> = contact.b,
        wall: Option<WallName> = contact.wall,
        /// The index of a string.
        string: Option<u32> = contact.string,
        /// Where they touch. A string acts at the centre of `a`.
        point: DVec2 = contact.point,
        /// A unit vector from `a` towards what it touches; for a string, away from the other end.
        normal: DVec2 = contact.normal + 0.0,
        /// Negative for an overlap.
        gap: f64 = contact.gap + 0.0,
        /// In newtons: `a` gets −force × normal, and `b` the opposite.
        force: f64 = contact.force,
        /// The same along the tangent t = (−n_y, n_x).
        tangentialForce: f64 = contact.tangential_force + 0.0,
    }
}

impl Encode for CollisionKind {
    fn encode(&self, numbers: &mut Vec<f64>) {
        numbers.push(match self {
            Self::Impact => 0.0,
            Self::Burst => 1.0,
            Self::Jerk(_) => 2.0,
            Self::Pocket(_) => 3.0,
        });
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
impl Describe for CollisionKind {
    fn kind() -> Kind {
        Kind::Choice(&["impact", "burst", "jerk", "pocket"])
    }
}

impl Encode for WallName {
    fn encode(&self, numbers: &mut Vec<f64>) {
        self.number().encode(numbers);
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
impl Describe for WallName {
    fn kind() -> Kind {
        Kind::WallName
    }
}
