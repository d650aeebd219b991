//! The things that never move, as a disc meets them.

use glam::DVec2;

use super::contact_time::{self, NEVER};
use super::cutoffs;
use super::parabola::{Parabola, Travel};

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Circle {
        centre: DVec2,
        radius: f64,
    },
    /// Solid wherever `position · outward` is above `offset`.
    HalfPlane {
        outward: DVec2,
        offset: f64,
    },
    Segment {
        from: DVec2,
        to: DVec2,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Separation {
    /// A unit vector from the disc towards the other thing.
    pub normal: DVec2,
    /// Negative for an overlap.
    pub gap: f64,
}

impl Separation {
    /// For circles whose centres are `offset` apart and whose radii add up to `radii`.
    #[inline(always)]
    pub fn of_circles(offset: DVec2, radii: f64) -> Self {
        let distance = offset.length();
        let normal = if distance > 0.0 { offset / distance } else { DVec2::X };
        Self { normal, gap: distance - radii }
    }
}

fn direction_and_length(from: DVec2, to: DVec2) -> (DVec2, f64) {
    let length = from.distance(to);
    ((to - from) / length, length)
}

impl Shape {
    pub fn separation(&self, position: DVec2, disc_radius: f64) -> Separation {
        match *self {
            Self::Circle { centre, radius } => {
                Separation::of_circles(centre - position, radius + disc_radius)
            }
            Self::HalfPlane { outward, offset } => {
                Separation { normal: outward, gap: offset - position.dot(outward) - disc_radius }
            }
            Self::Segment { from, to } => {
                let (direction, length) = direction_and_length(from, to);
                let foot = (position - from).dot(direction);
                if foot < 0.0 || foot > length {
                    let end = if foot < 0.0 { from } else { to };
                    return Separation::of_circles(end - position, disc_radius);
                }
                let height = (position - from).dot(direction.perp());
                let normal = direction.perp() * -height.signum();
                Separation { normal, gap: height.abs() - disc_radius }
            }
        }
    }

    /// The radius of its round part: a segment's ends are points.
    pub fn radius(&self) -> f64 {
        if let Self::Circle { radius, .. } = *self { radius } else { 0.0 }
    }

    /// The gap under which a disc touches it. A long wall's far ends add to the rounding.
    pub fn touching_gap(&self, path: &Parabola, disc_radius: f64, time: f64) -> f64 {
        let place = match *self {
            Self::Segment { from, to } => from.abs().max(to.abs()).max(path.position.abs()),
            _ => path.position,
        };
        cutoffs::touching_gap(disc_radius + self.radius(), place, path.velocity, time)
    }

    /// How far a disc at `position` can slide either way before its normal starts to turn.
    pub fn flat_room(&self, position: DVec2) -> f64 {
        match *self {
            Self::Circle { .. } => 0.0,
            Self::HalfPlane { .. } => f64::INFINITY,
            Self::Segment { from, to } => {
                let (direction, length) = direction_and_length(from, to);
                let foot = (position - from).dot(direction);
                foot.min(length - foot).max(0.0)
            }
        }
    }

    /// When a disc that slides along the flat part reaches its end.
    pub fn time_to_end(&self, path: &Parabola) -> f64 {
        let Self::Segment { from, to } = *self else { return NEVER };
        let (direction, length) = direction_and_length(from, to);
        let foot = path.from(from).along(direction);
        contact_time::flat(foot, 0.0).min(contact_time::flat(foot.below(length), 0.0))
    }

    /// See [`contact_time`] for `pad` and `horizon`.
    pub fn contact_time(&self, path: &Parabola, disc_radius: f64, pad: f64, horizon: f64) -> f64 {
        match *self {
            Self::Circle { centre, radius } => {
                contact_time::round(&path.from(centre), radius + disc_radius, pad, horizon)
            }
            Self::HalfPlane { outward, offset } => {
                contact_time::flat(path.along(outward).below(offset - disc_radius), pad)
            }
            Self::Segment { from, to } => {
                let face = face_time(&path.from(from), to - from, disc_radius, pad);
                let (direction, _) = direction_and_length(from, to);
                [(from, -direction), (to, direction)].into_iter().fold(
                    face,
                    |first, (end, outward)| {
                        first.min(end_time(
                            &path.from(end),
                            outward,
                            disc_radius,
                            pad,
                            horizon.min(first),
                        ))
                    },
                )
            }
        }
    }
}

/// When a disc meets the end of a segment that stops at the origin and points `outward`.
///
/// Only a disc that is past the end can meet it. One that is abreast of the segment, and a hair into
/// its face, also comes within a radius of the end as it slides. But its normal is the face's, so no
/// impact would turn it away, and it would meet the end again after every `pad` of its way.
fn end_time(path: &Parabola, outward: DVec2, disc_radius: f64, pad: f64, horizon: f64) -> f64 {
    let mut start = 0.0;
    // A parabola has at most two stretches past the end, and the first look may fall before both.
    for _ in 0..3 {
        let time =
            start + contact_time::round(&path.after(start), disc_radius, pad, horizon - start);
        let room = path.after(time).along(outward).below(0.0);
        if time == NEVER || room.place <= pad {
            return time;
        }
        start = time + contact_time::flat(room, 0.0);
        if start >= horizon {
            break;
        }
    }
    NEVER
}

/// When a disc meets either face of the segment from the origin to `end`. It looks afresh from each
/// moment that the disc comes abreast of the segment, so one that arrives level with it is caught.
fn face_time(path: &Parabola, end: DVec2, disc_radius: f64, pad: f64) -> f64 {
    let (direction, length) = direction_and_length(DVec2::ZERO, end);
    let foot = path.along(direction);
    let arrival = |outside: Travel| {
        let turns_outside = outside.rate > 0.0
            && outside.rate * outside.rate > 2.0 * outside.acceleration * outside.place;
        if outside.place > 0.0 || turns_outside { contact_time::flat(outside, 0.0) } else { NEVER }
    };
    let now = if (0.0..=length).contains(&foot.place) { 0.0 } else { NEVER };
    let mut first = NEVER;
    for start in [now, arrival(foot.below(0.0)), arrival(foot.above(length))] {
        if start >= first {
            continue;
        }
        let abreast = path.after(start);
        let side = direction.perp() * abreast.position.dot(direction.perp()).signum();
        let wait = contact_time::flat(abreast.along(side).above(disc_radius), pad);
        let landing = abreast.after(wait).position.dot(direction);
        if (-pad..=length + pad).contains(&landing) {
            first = first.min(start + wait);
        }
    }
    first
}
