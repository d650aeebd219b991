//! When a disc of a turning group, or a turning rod, meets something. Its gap is no polynomial, so time is stepped.
//!
//! For a short while the disc keeps near the parabola that has its present velocity and acceleration:
//! within J t³ / 6, where J bounds its jerk. So it cannot touch before a disc on that parabola does that
//! is larger by so much. Each step is safe, and near a contact each triples the digits that are right.
//! While the whole circle that the disc sweeps is clear, one step goes as far as that stays so.
//!
//! The end of a rod is such a disc. Its side is seen from the rod itself, where it stands still and all else swings.

use glam::DVec2;

use super::contact_time::NEVER;
use super::cutoffs::{POLISH, SNUG};
use super::parabola::Parabola;
use super::shape::Shape;
use super::turn::{Turn, direction};

/// A search that takes more steps gives up, and is to go on from the time that it has reached.
const MOST_STEPS: u64 = 24;

/// How a disc swings about its group's centre of mass.
#[derive(Clone, Copy)]
pub struct Swing {
    pub turn: Turn,
    /// A bound on the rate of change of its acceleration.
    pub jerk: f64,
    /// Seconds for which both hold.
    pub lasts: f64,
}

impl Swing {
    pub const NONE: Self = Self { turn: Turn::NONE, jerk: 0.0, lasts: NEVER };

    pub fn new(turn: Turn, lasts: f64) -> Self {
        let rate = turn.acceleration.abs();
        let spin = turn.spin.abs() + if rate > 0.0 { rate * lasts } else { 0.0 };
        Self { turn, jerk: turn.arm.length() * spin * (spin * spin + 3.0 * rate), lasts }
    }
}

/// Seconds for which a path of this jerk stays within some distance of its parabola.
pub fn time_within(distance: f64, jerk: f64) -> f64 {
    libm::cbrt(6.0 * distance / jerk).min(1e30)
}

pub struct Outlook {
    /// Seconds for which the two are sure to stay apart.
    pub wait: f64,
    /// If not, they may well stay apart for longer.
    pub ends_in_contact: bool,
    pub steps: u64,
}

/// The shape and radius with which a contact comes `margin` sooner.
fn widened(shape: &Shape, radius: f64, margin: f64) -> (Shape, f64) {
    match *shape {
        Shape::Anchor { point, length } => {
            (Shape::Anchor { point, length: length - margin }, radius)
        }
        _ => (*shape, radius + margin),
    }
}

/// A disc's motion from some instant, a bound on its jerk, and the seconds for which that holds.
type Stretch = (Parabola, f64, f64);

/// A disc on its way to a shape that stands still.
struct Approach<'a> {
    shape: &'a Shape,
    radius: f64,
    /// Its motion from so many seconds on.
    after: &'a dyn Fn(f64) -> Stretch,
    /// It cannot touch while a disc on this parabola, of this radius, is clear of this shape.
    centre: Parabola,
    swept: (Shape, f64),
}

/// When a disc meets a shape, either of which may swing. `path` is the disc's motion at this instant, as
/// the shape sees it. See [`contact_time`](super::contact_time) for `pad` and `horizon`.
pub fn outlook(
    path: &Parabola,
    [own, other]: [&Swing; 2],
    shape: &Shape,
    radius: f64,
    pad: f64,
    horizon: f64,
) -> Outlook {
    let swing_at = |time| own.turn.after(time).swing() - other.turn.after(time).swing();
    let centre = *path - swing_at(0.0);
    let after = &|time| (centre.after(time) + swing_at(time), own.jerk + other.jerk, NEVER);
    let swept = widened(shape, radius, own.turn.arm.length() + other.turn.arm.length());
    Approach { shape, radius, after, centre, swept }
        .follow(pad, horizon.min(own.lasts).min(other.lasts))
}

/// The same for a disc and the spine of a rod, which reaches `half` to either side of its centre and turns with its
/// swing. `path` is the disc's motion less that of the rod's centre, and `radii` are both of theirs.
pub fn outlook_on_rod(
    path: &Parabola,
    [own, rod]: [&Swing; 2],
    half: DVec2,
    radii: f64,
    pad: f64,
    horizon: f64,
) -> Outlook {
    let centre = *path - own.turn.swing() + rod.turn.swing();
    let after = &|time| {
        let path = centre.after(time) + own.turn.after(time).swing();
        seen_turning(path, own.jerk, Turn { angle: 0.0, arm: DVec2::ZERO, ..rod.turn }.after(time))
    };
    let (from, to) = (rod.turn.arm - half, rod.turn.arm + half);
    let reach = from.length().max(to.length()) + own.turn.arm.length();
    let swept = (Shape::Circle { centre: DVec2::ZERO, radius: reach }, radii);
    let shape = &Shape::Segment { from, to, radius: 0.0 };
    Approach { shape, radius: radii, after, centre, swept }
        .follow(pad, horizon.min(own.lasts).min(rod.lasts))
}

/// A path of some jerk, as something sees it that turns about the origin.
fn seen_turning(
    path: Parabola,
    jerk: f64,
    Turn { angle, spin, acceleration: rate, .. }: Turn,
) -> Stretch {
    if spin == 0.0 && rate == 0.0 {
        return (path, jerk, NEVER);
    }
    let (Parabola { position, velocity, acceleration }, back) = (path, direction(-angle));
    let apparent = (2.0 * spin * velocity + rate * position).perp() + position * (spin * spin);
    let seen = Parabola {
        position: back.rotate(position),
        velocity: back.rotate(velocity - position.perp() * spin),
        acceleration: back.rotate(acceleration - apparent),
    };
    // Each of these is the most that it can be within half a radian.
    let (rate, lasts) = (rate.abs(), (0.5 / (spin.abs() + rate.abs().sqrt())).min(1e30));
    let (spin, pull) = (spin.abs() + rate * lasts, acceleration.length() + jerk * lasts);
    let speed = velocity.length() + pull * lasts;
    let distance = position.length() + speed * lasts;
    let turning = 3.0 * (spin * pull + (spin * spin + rate) * speed);
    (seen, jerk + turning + spin * (spin * spin + 3.0 * rate) * distance, lasts)
}

impl Approach<'_> {
    fn follow(&self, pad: f64, horizon: f64) -> Outlook {
        let Self { shape, radius, swept: (swept, swept_radius), .. } = *self;
        let least_clearance =
            if let Shape::Ring(_) = shape { 2.0 * SNUG * swept_radius } else { pad };
        let mut time = 0.0;
        for steps in 1..=MOST_STEPS {
            let (centre, left) = (self.centre.after(time), horizon - time);
            if swept.separation(centre.position, swept_radius).gap > least_clearance {
                time += swept.first_contact(&centre, swept_radius, left);
            } else {
                let (path, jerk, lasts) = (self.after)(time);
                let gap = shape.separation(path.position, radius).gap;
                let span = time_within((0.5 * gap).max(pad), jerk).min(left).min(lasts);
                let own_pad = if time > 0.0 && gap > 0.0 { 0.0 } else { pad };
                let wait = shape.contact_time(&path, radius, own_pad, span);
                let (mut step, is_near) = (wait.min(span), gap <= 2.0 * pad);
                let stray = jerk * step * step * step / 6.0;
                if wait <= span && (is_near || stray <= POLISH * pad) {
                    return Outlook { wait: time + wait, ends_in_contact: true, steps };
                }
                if !is_near {
                    let (wide, wide_radius) = widened(shape, radius, stray);
                    step = step.min(wide.contact_time(&path, wide_radius, 0.0, step));
                }
                time = if step < left && step < 1e30 { time + step } else { NEVER };
            }
            if time >= horizon {
                return Outlook { wait: NEVER, ends_in_contact: false, steps };
            }
        }
        Outlook { wait: time, ends_in_contact: false, steps: MOST_STEPS }
    }
}
