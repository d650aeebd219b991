//! The things that no impact moves, as a disc meets them.

use glam::DVec2;

use super::contact_time::NEVER;
use super::parabola::{Parabola, Travel};
use super::ring::Ring;
use super::turn::direction;
use super::{contact_time, cutoffs};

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
    /// A straight wall has no radius, and a rod has.
    Segment {
        from: DVec2,
        to: DVec2,
        radius: f64,
    },
    Ring(Ring),
    /// The fixed end of a string, which keeps a disc's centre within `length`.
    Anchor {
        point: DVec2,
        length: f64,
    },
}

/// Which piece of a wall or a rod. A disc can touch both ends of an arc at once, so each is a contact of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    Main,
    FirstEnd,
    LastEnd,
}

impl Piece {
    /// Where it is on a rod, as a share of the way from the centre to the last end.
    pub fn share(self) -> f64 {
        [0.0, -1.0, 1.0][self as usize]
    }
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

    /// For a centre that must stay within `room` of a point, which is `offset` from it.
    pub fn in_hollow(offset: DVec2, room: f64) -> Self {
        let Self { normal, gap } = Self::of_circles(offset, room);
        Self { normal: -normal, gap: -gap }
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
            Self::Segment { from, to, radius } => {
                let (direction, length) = direction_and_length(from, to);
                let (foot, disc_radius) = ((position - from).dot(direction), disc_radius + radius);
                if foot < 0.0 || foot > length {
                    let end = if foot < 0.0 { from } else { to };
                    return Separation::of_circles(end - position, disc_radius);
                }
                let height = (position - from).dot(direction.perp());
                let normal = direction.perp() * -height.signum();
                Separation { normal, gap: height.abs() - disc_radius }
            }
            Self::Ring(ring) => match ring.ends().filter(|_| !ring.faces(position, 0.0)) {
                Some(ends) => {
                    let [a, b] =
                        ends.map(|end| Separation::of_circles(end - position, disc_radius));
                    if a.gap <= b.gap { a } else { b }
                }
                None if ring.encloses(position) => {
                    Separation::in_hollow(ring.centre - position, ring.room(disc_radius))
                }
                None => Separation::of_circles(ring.centre - position, ring.radius + disc_radius),
            },
            Self::Anchor { point, length } => Separation::in_hollow(point - position, length),
        }
    }

    /// The radius of its round part.
    pub fn radius(&self) -> f64 {
        match *self {
            Self::Circle { radius, .. } | Self::Segment { radius, .. } => radius,
            Self::Ring(ring) => ring.radius,
            Self::Anchor { length, .. } => length,
            Self::HalfPlane { .. } => 0.0,
        }
    }

    /// For a body's outline or an anchor, the point of its spine that is nearest to a place.
    pub fn spine_near(&self, place: DVec2) -> DVec2 {
        match *self {
            Self::Circle { centre, .. } | Self::Anchor { point: centre, .. } => centre,
            Self::Segment { from, to, .. } => from.lerp(
                to,
                ((place - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0),
            ),
            Self::HalfPlane { .. } | Self::Ring(_) => place,
        }
    }

    /// The radius of the circle that a disc there is kept inside, or 0 if it is not.
    pub fn hollow(&self, position: DVec2, disc_radius: f64) -> f64 {
        match *self {
            Self::Ring(ring) if ring.encloses(position) => ring.room(disc_radius).max(0.0),
            Self::Anchor { length, .. } => length,
            _ => 0.0,
        }
    }

    pub fn shifted(mut self, by: DVec2) -> Self {
        match &mut self {
            Self::Circle { centre, .. } | Self::Anchor { point: centre, .. } => *centre += by,
            Self::Ring(ring) => ring.centre += by,
            Self::HalfPlane { outward, offset } => *offset += by.dot(*outward),
            Self::Segment { from, to, .. } => (*from, *to) = (*from + by, *to + by),
        }
        self
    }

    /// The outline of a body, turned about a point. No other shape turns.
    pub fn turned(mut self, about: DVec2, angle: f64) -> Self {
        let turn = |point: &mut DVec2| *point = about + direction(angle).rotate(*point - about);
        match &mut self {
            Self::Circle { centre, .. } | Self::Anchor { point: centre, .. } => turn(centre),
            Self::Segment { from, to, .. } => [from, to].into_iter().for_each(turn),
            Self::HalfPlane { .. } | Self::Ring(_) => {}
        }
        self
    }

    /// `None` if it has no such piece. Only an arc has more than one.
    pub fn piece(&self, piece: Piece) -> Option<Self> {
        match (piece, self) {
            (Piece::Main, _) => Some(*self),
            (_, Self::Ring(ring)) => {
                Some(Self::Circle { centre: ring.ends()?[piece as usize - 1], radius: 0.0 })
            }
            _ => None,
        }
    }

    #[inline(always)]
    pub fn visit_pieces(&self, mut visit: impl FnMut(Piece, &Self)) {
        visit(Piece::Main, self);
        if let Self::Ring(_) = self {
            for piece in [Piece::FirstEnd, Piece::LastEnd] {
                self.piece(piece).inspect(|end| visit(piece, end));
            }
        }
    }

    /// When a disc meets any of its pieces.
    pub fn first_contact(&self, path: &Parabola, disc_radius: f64, horizon: f64) -> f64 {
        let (pad, mut first) = (self.touching_gap(path, disc_radius, 0.0), NEVER);
        self.visit_pieces(|_, piece| {
            first = first.min(piece.contact_time(path, disc_radius, pad, horizon));
        });
        first
    }

    /// Whether a disc there can touch this piece. Past an arc's ends, it touches those instead.
    pub fn faces(&self, position: DVec2, pad: f64) -> bool {
        !matches!(self, Self::Ring(ring) if !ring.faces(position, pad))
    }

    /// Whether it is a wall that lies between two points. Discs with such centres can touch only through it.
    pub fn screens(&self, first: DVec2, second: DVec2) -> bool {
        match *self {
            Self::Segment { from, to, .. } => {
                let is_left =
                    |from: DVec2, to: DVec2, of: DVec2| (to - from).perp_dot(of - from) > 0.0;
                let [at_from, at_to] = [from, to].map(|end| (second - first).perp_dot(end - first));
                is_left(from, to, first) != is_left(from, to, second) && at_from * at_to <= 0.0
            }
            Self::Ring(ring) => {
                let [own, other] = [first, second].map(|at| at.distance(ring.centre) - ring.radius);
                own * other < 0.0 && ring.faces(first.lerp(second, own / (own - other)), 0.0)
            }
            _ => false,
        }
    }

    /// The gap under which a disc touches it. A long wall's far ends add to the rounding.
    pub fn touching_gap(&self, path: &Parabola, disc_radius: f64, time: f64) -> f64 {
        let place = match *self {
            Self::Segment { from, to, .. } => from.abs().max(to.abs()).max(path.position.abs()),
            _ => path.position,
        };
        cutoffs::touching_gap(disc_radius + self.radius(), place, path.velocity, time)
    }

    /// How far a disc at `position` can slide either way before its normal starts to turn.
    pub fn flat_room(&self, position: DVec2) -> f64 {
        match *self {
            Self::Circle { .. } | Self::Ring(_) | Self::Anchor { .. } => 0.0,
            Self::HalfPlane { .. } => f64::INFINITY,
            Self::Segment { from, to, .. } => {
                let (direction, length) = direction_and_length(from, to);
                let foot = (position - from).dot(direction);
                foot.min(length - foot).max(0.0)
            }
        }
    }

    /// When a disc that slides along the flat part reaches its end.
    pub fn time_to_end(&self, path: &Parabola) -> f64 {
        let Self::Segment { from, to, .. } = *self else { return NEVER };
        let (direction, length) = direction_and_length(from, to);
        let foot = path.from(from).along(direction);
        contact_time::flat(foot, 0.0).min(contact_time::flat(foot.below(length), 0.0))
    }

    /// See [`contact_time`] for `pad` and `horizon`. It leaves out an arc's ends, which are pieces.
    pub fn contact_time(&self, path: &Parabola, disc_radius: f64, pad: f64, horizon: f64) -> f64 {
        match *self {
            Self::Circle { centre, radius } => {
                contact_time::round(&path.from(centre), radius + disc_radius, pad, horizon)
            }
            Self::HalfPlane { outward, offset } => {
                contact_time::flat(path.along(outward).below(offset - disc_radius), pad)
            }
            Self::Ring(ring) => ring.face_time(path, disc_radius, pad, horizon),
            Self::Anchor { point, length } => {
                contact_time::hollow(&path.from(point), length, pad, horizon)
            }
            Self::Segment { from, to, radius } => {
                let disc_radius = disc_radius + radius;
                let face = face_time(&path.from(from), to - from, disc_radius, pad);
                let (direction, _) = direction_and_length(from, to);
                let at_end = |end, outward, first: f64| {
                    first.min(end_time(
                        &path.from(end),
                        outward,
                        disc_radius,
                        pad,
                        horizon.min(first),
                    ))
                };
                at_end(to, direction, at_end(from, -direction, face))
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
