//! Friction with a table seen from above: a force of constant size, against a disc's motion.

use glam::DVec2;

use super::contact_time::NEVER;
use super::turn::Turn;

/// The acceleration of a disc that touches nothing.
pub fn slowing(velocity: DVec2, deceleration: f64) -> DVec2 {
    velocity.normalize_or_zero() * -deceleration
}

/// Seconds until such a disc stops; never, if it is at rest.
pub fn time_to_stop(velocity: DVec2, deceleration: f64) -> f64 {
    if velocity == DVec2::ZERO { NEVER } else { velocity.length() / deceleration }
}

/// The acceleration of a disc that something pushes along its line, and the seconds until it stops.
pub fn pushed(velocity: DVec2, push: DVec2, deceleration: f64) -> (DVec2, f64) {
    if velocity == DVec2::ZERO {
        let gives_way = push.length() > deceleration;
        return (if gives_way { push + slowing(push, deceleration) } else { DVec2::ZERO }, NEVER);
    }
    let slows_by = deceleration - push.dot(velocity.normalize());
    (
        push + slowing(velocity, deceleration),
        if slows_by > 0.0 { velocity.length() / slows_by } else { NEVER },
    )
}

/// A turn as it is after some seconds in which the table slows its spin at `rate`, or has stopped it.
pub fn slowed(turn: Turn, rate: f64, seconds: f64) -> Turn {
    let (turn, stops) =
        (Turn { acceleration: -rate.copysign(turn.spin), ..turn }, turn.spin.abs() / rate);
    if seconds < stops {
        return turn.after(seconds);
    }
    Turn { spin: 0.0, acceleration: 0.0, ..turn.after(stops) }
}

/// The table's share of the acceleration over a tick, for a disc that other things `push`. It is just
/// enough to leave the disc at rest if it can be, and it never does positive work.
pub fn friction(velocity: DVec2, push: DVec2, deceleration: f64, tick: f64) -> DVec2 {
    let end = velocity + push * tick;
    if end.length() <= deceleration * tick && end.dot(velocity) >= 0.0 {
        return -end / tick;
    }
    let mean = velocity + push * (0.5 * tick);
    slowing(mean, deceleration.min(2.0 * mean.length() / tick))
}
