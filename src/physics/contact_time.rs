//! When a gap next closes. Each function gives seconds from now, or infinity for never.
//!
//! One rule serves all: contact comes when a falling stretch of the gap reaches zero, or `pad`
//! below the stretch's start if that is lower. So an overlap left by rounding can part in peace,
//! cannot deepen unnoticed, and never yields an event that takes no time.

use polycool::Poly;

use super::cutoffs::SETTLED;
use super::parabola::{Parabola, Travel};

pub const NEVER: f64 = f64::INFINITY;

/// For a gap to something flat.
#[inline(always)]
pub fn flat(gap: Travel, pad: f64) -> f64 {
    let Travel { place, rate, acceleration } = gap;
    if rate < 0.0 {
        let drop = place.max(pad);
        let discriminant = rate * rate - 2.0 * acceleration * drop;
        if discriminant >= 0.0 { 2.0 * drop / (discriminant.sqrt() - rate) } else { NEVER }
    } else if acceleration < 0.0 {
        let rise = -rate / acceleration;
        let drop = (place + 0.5 * rate * rise).max(pad);
        rise + (-2.0 * drop / acceleration).sqrt()
    } else {
        NEVER
    }
}

/// For a point that must come within `radius` of the origin. A time past `horizon` may be missed.
pub fn round(path: &Parabola, radius: f64, pad: f64, horizon: f64) -> f64 {
    let distance = path.position.length();
    if distance <= pad {
        return NEVER;
    }
    if path.acceleration.length_squared() == 0.0 {
        return straight(path, distance, radius.min(distance - pad));
    }
    // The circle lies behind its tangent, so the tangent is reached first.
    let tangent_gap = path.along(path.position / distance).above(radius);
    if tangent_gap.place > 0.0 && flat(tangent_gap, 0.0) >= horizon {
        return NEVER;
    }
    curved(path, OUTSIDE, distance + radius, radius, pad, horizon)
}

/// For a point that must stay within `radius` of the origin. A time past `horizon` may be missed.
pub fn hollow(path: &Parabola, radius: f64, pad: f64, horizon: f64) -> f64 {
    let distance = path.position.length();
    if path.acceleration.length_squared() > 0.0 {
        return curved(path, INSIDE, 2.0 * (distance + radius), radius, pad, horizon);
    }
    let speed = path.velocity.length();
    if speed == 0.0 {
        return NEVER;
    }
    let heading = path.velocity / speed;
    let (past_nearest, miss) = (path.position.dot(heading), path.position.perp_dot(heading).abs());
    let level = radius.max(if past_nearest > 0.0 { distance } else { miss } + pad);
    let half_chord = ((level - miss).max(0.0) * (level + miss)).sqrt();
    if past_nearest > 0.0 {
        (level - distance) * (level + distance) / ((half_chord + past_nearest) * speed)
    } else {
        (half_chord - past_nearest) / speed
    }
}

/// The side of a circle that a point must keep to, as the sign of its gap's change with distance.
const OUTSIDE: f64 = 1.0;
const INSIDE: f64 = -1.0;

fn straight(path: &Parabola, distance: f64, radius: f64) -> f64 {
    let closing = -path.position.dot(path.velocity);
    // This form of the discriminant keeps its digits when the start is far away.
    let miss = path.position.perp_dot(path.velocity);
    let discriminant = path.velocity.length_squared() * radius * radius - miss * miss;
    if closing > 0.0 && discriminant > 0.0 {
        (distance - radius) * (distance + radius) / (closing + discriminant.sqrt())
    } else {
        NEVER
    }
}

/// The squared distance is a quartic; its turning points split time into monotone stretches.
/// Two turning points within rounding of each other can be missed, which hides only a graze.
/// Once the point is `span` from where it started, it has crossed the circle or never will.
fn curved(path: &Parabola, side: f64, span: f64, radius: f64, pad: f64, horizon: f64) -> f64 {
    let (speed, pull) = (path.velocity.length(), path.acceleration.length());
    let gone_for_good = (speed + (speed * speed + 2.0 * pull * span).sqrt()) / pull;
    let end = horizon.min(gone_for_good).min(1e30);

    // In units of `end` and `span`, so that no coefficient overflows.
    let r = path.position / span;
    let v = path.velocity * (end / span);
    let a = path.acceleration * (end * end / span);
    let slope = Poly::new([r.dot(v), v.dot(v) + r.dot(a), 1.5 * v.dot(a), 0.5 * a.dot(a)]);
    let turns = slope.roots_between(0.0, 1.0, SETTLED / v.length().max(1.0));

    let (mut start, mut start_height) = (0.0, side * path.position.length());
    for stop in turns.iter().map(|turn| turn * end).chain([end]) {
        if stop > start {
            let stop_height = side * path.after(stop).position.length();
            let level = (side * radius).min(start_height - pad);
            if stop_height < level {
                return crossing(path, side, side * level, start, stop);
            }
            (start, start_height) = (stop, stop_height);
        }
    }
    NEVER
}

/// Newton's method inside a bracket. It measures the distance itself, as the expanded quartic
/// loses digits for a small ball far from a large circle.
fn crossing(path: &Parabola, side: f64, level: f64, mut clear: f64, mut past: f64) -> f64 {
    let mut time = 0.5 * (clear + past);
    for _ in 0..200 {
        let then = path.after(time);
        let distance = then.position.length();
        *(if side * distance > side * level { &mut clear } else { &mut past }) = time;
        let next = time - (distance - level) * distance / then.position.dot(then.velocity);
        if (next - time).abs() <= 2.0 * f64::EPSILON * time {
            return next;
        }
        time = if next > clear && next < past { next } else { 0.5 * (clear + past) };
        if time == clear || time == past {
            break;
        }
    }
    time
}
