//! The outline of a body: all points within a radius of its spine, which for a disc is just its centre.
//!
//! A rod can touch one thing in two places at once. So each contact is named by a piece of either side, and
//! one of the two pieces is always round: an end of a rod or of a wall, a disc, or the outside of a round wall.

use std::hint::select_unpredictable;

use glam::DVec2;
use wide::f64x2;

use super::branchless::{larger, smaller};
use super::shape::Piece::{self, FirstEnd, LastEnd, Main};
use super::shape::{Separation, Shape};

#[derive(Clone, Copy, Default)]
pub struct Outline {
    pub centre: DVec2,
    /// From its centre to the last end of its spine.
    pub half: DVec2,
    pub radius: f64,
}

/// An outline's own piece, and that of the other thing.
pub type Pieces = [Piece; 2];

/// The one contact of things that are both round.
pub const WHOLE: Pieces = [Main; 2];

const ALL: [Pieces; 5] =
    [[FirstEnd, Main], [LastEnd, Main], [Main, FirstEnd], [Main, LastEnd], WHOLE];

/// One way in which an outline can touch a shape.
#[derive(Clone, Copy)]
pub struct Nearness {
    pub pieces: Pieces,
    pub separation: Separation,
    /// Where its spine is nearest, from −1 at the first end to 1 at the last.
    pub share: f64,
    /// Two ends meet here, which another pair of pieces stands for too.
    pub is_twin: bool,
}

impl Outline {
    #[inline(always)]
    pub fn is_rod(&self) -> bool {
        self.half != DVec2::ZERO
    }

    pub fn shape(&self) -> Shape {
        let Self { centre, half, radius } = *self;
        if self.is_rod() {
            Shape::Segment { from: centre - half, to: centre + half, radius }
        } else {
            Shape::Circle { centre, radius }
        }
    }

    /// The point of its spine at a share of the way to the last end, from −1 to 1.
    pub fn at(&self, share: f64) -> DVec2 {
        self.centre + self.half * share
    }

    /// The share at which its spine is nearest to a point.
    pub fn foot(&self, point: DVec2) -> f64 {
        if !self.is_rod() {
            return 0.0;
        }
        smaller(
            larger((point - self.centre).dot(self.half) / self.half.length_squared(), -1.0),
            1.0,
        )
    }

    /// All the ways in which it can touch a shape.
    pub fn pieces_against(&self, other: &Shape) -> &'static [Pieces] {
        match other {
            _ if !self.is_rod() => &[WHOLE],
            Shape::Circle { .. } | Shape::Anchor { .. } => &[WHOLE],
            Shape::HalfPlane { .. } => &ALL[..2],
            Shape::Segment { .. } => &ALL[..4],
            Shape::Ring(ring) if ring.ends().is_some() => &ALL,
            Shape::Ring(_) => &[[FirstEnd, Main], [LastEnd, Main], WHOLE],
        }
    }

    /// The same for another outline.
    #[inline(always)]
    pub fn pieces_with(&self, other: &Self) -> &'static [Pieces] {
        if self.is_rod() && other.is_rod() { &ALL[..4] } else { &[WHOLE] }
    }

    /// The part of a shape that one of its pieces meets. A rod's side always meets a circle.
    pub fn target(&self, other: &Shape, [own, theirs]: Pieces) -> Shape {
        match *other {
            _ if own != Main || !self.is_rod() => *other,
            Shape::Segment { from, to, radius } => {
                Shape::Circle { centre: if theirs == FirstEnd { from } else { to }, radius }
            }
            Shape::Ring(ring) if theirs == Main => {
                Shape::Circle { centre: ring.centre, radius: ring.radius }
            }
            _ => other.piece(theirs).unwrap_or(*other),
        }
    }

    /// How one of its pieces stands to its target, and the share at which its spine is nearest.
    pub fn separation(&self, piece: Piece, target: &Shape) -> (Separation, f64) {
        if let (Main, true, &Shape::Circle { centre, radius }) = (piece, self.is_rod(), target) {
            let Separation { normal, gap } = self.shape().separation(centre, radius);
            return (Separation { normal: -normal, gap }, self.foot(centre));
        }
        let share = piece.share();
        (target.separation(self.at(share), self.radius), share)
    }

    /// How it stands to another at two pieces, and the shares at which their spines are nearest.
    #[inline(always)]
    pub fn against(&self, other: &Self, [own, theirs]: Pieces) -> (Separation, [f64; 2]) {
        let radii = self.radius + other.radius;
        if own == Main && self.is_rod() {
            let (Separation { normal, gap }, share) =
                self.seen_from(other.at(theirs.share()), radii);
            return (Separation { normal: -normal, gap }, [share, theirs.share()]);
        }
        let (separation, share) = other.seen_from(self.at(own.share()), radii);
        (separation, [own.share(), share])
    }

    /// How a point stands to its spine, less some `radii`, and the share at which that is nearest.
    #[inline(always)]
    fn seen_from(&self, point: DVec2, radii: f64) -> (Separation, f64) {
        let (offset, share) = (self.centre - point, self.foot(point));
        if share.abs() == 1.0 || !self.is_rod() {
            return (Separation::of_circles(offset + self.half * share, radii), share);
        }
        let across = self.half.perp() * self.half.length_recip();
        let height = offset.dot(across);
        (Separation { normal: across * height.signum(), gap: height.abs() - radii }, share)
    }

    /// The squares of the distances from its two ends to another's spine. A disc's are both that of its centre.
    #[inline(always)]
    fn squares_from_ends(&self, other: &Self) -> f64x2 {
        let (offset, shares) = (self.centre - other.centre, f64x2::new([-1.0, 1.0]));
        let (x, y) = (offset.x + shares * self.half.x, offset.y + shares * self.half.y);
        let (half, square) = (other.half, other.half.length_squared());
        if square == 0.0 {
            return x * x + y * y;
        }
        let beyond = ((x * half.x + y * half.y).abs() - square).fast_max(f64x2::ZERO);
        let across = y * half.x - x * half.y;
        (beyond * beyond + across * across) * (1.0 / square)
    }

    /// The square of the distance between its spine and another's. This and the next two are quicker than `against`.
    #[inline(always)]
    pub fn square_to(&self, other: &Self) -> f64 {
        let [first, last] =
            self.squares_from_ends(other).fast_min(other.squares_from_ends(self)).to_array();
        smaller(first, last)
    }

    /// Its gaps to another, in the order of their pieces. Past the last of those they are infinite.
    #[inline(always)]
    pub fn gaps(&self, other: &Self) -> [f64; 4] {
        let radii = self.radius + other.radius;
        let [a, b] = (self.squares_from_ends(other).sqrt() - radii).to_array();
        let [c, d] = (other.squares_from_ends(self).sqrt() - radii).to_array();
        if self.is_rod() && other.is_rod() {
            [a, b, c, d]
        } else {
            [smaller(a, c), f64::INFINITY, f64::INFINITY, f64::INFINITY]
        }
    }

    /// How far each end of another lies past the ends of its own spine, along that.
    #[inline(always)]
    pub fn overhangs(&self, other: &Self) -> [f64; 2] {
        let (middle, half) =
            ((other.centre - self.centre).dot(self.half), other.half.dot(self.half));
        let length = self.half.length();
        (f64x2::new([middle - half, middle + half]).abs() / length - length).to_array()
    }

    /// Its gap to another at two pieces.
    #[inline(always)]
    pub fn gap_at(&self, other: &Self, pieces: Pieces) -> f64 {
        let is_side = (pieces[0] == Main) & self.is_rod();
        let (round, spine) = select_unpredictable(is_side, (other, self), (self, other));
        let [first, last] = round.squares_from_ends(spine).to_array();
        let is_last = (pieces[0] == LastEnd) | (pieces[1] == LastEnd);
        [first, last][usize::from(is_last)].sqrt() - (self.radius + other.radius)
    }

    /// Each of its contacts with a shape. Its side has none with a round wall from within, or past an arc's ends.
    pub fn contacts(&self, other: &Shape, pad: f64) -> impl Iterator<Item = Nearness> {
        self.pieces_against(other).iter().filter_map(move |&pieces| {
            let (separation, share) = self.separation(pieces[0], &self.target(other, pieces));
            let (point, is_side) = (self.at(share), self.is_rod() && pieces[0] == Main);
            let is_at_end = is_side && share.abs() == 1.0;
            let is_twin = match other {
                Shape::Ring(ring) if is_side && pieces == WHOLE => {
                    (ring.faces(point, pad) && !ring.encloses(point)).then_some(is_at_end)?
                }
                Shape::Ring(ring) => pieces[0] != Main && !ring.faces(point, pad),
                Shape::Segment { .. } => is_at_end,
                _ => false,
            };
            Some(Nearness { pieces, separation, share, is_twin })
        })
    }

    /// How it stands to a shape where they are nearest, and the share of its spine there. If a wall or a spine
    /// crosses its own, the gap is the shortest move that parts them.
    pub fn nearest(&self, other: &Shape) -> (Separation, f64) {
        if !self.is_rod() {
            return (other.separation(self.centre, self.radius), 0.0);
        }
        let nearer =
            |a: Nearness, b: Nearness| if b.separation.gap < a.separation.gap { b } else { a };
        let nearest = self.contacts(other, 0.0).reduce(nearer).expect("an end can always touch");
        (self.crossing(other).unwrap_or(nearest.separation), nearest.share)
    }

    fn crossing(&self, other: &Shape) -> Option<Separation> {
        let ends = [self.at(-1.0), self.at(1.0)];
        let shorter = |a: Separation, b: Separation| if a.gap >= b.gap { a } else { b };
        let (separation, thickness) = match *other {
            Shape::Segment { from, to, radius } if other.screens(ends[0], ends[1]) => {
                let back = |end: DVec2, [from, to]: [DVec2; 2], sign: f64| {
                    let across = (to - from).perp().normalize();
                    let height = (end - from).dot(across);
                    Separation { normal: across * sign * height.signum(), gap: -height.abs() }
                };
                let own = ends.map(|end| back(end, [from, to], 1.0));
                let theirs = [from, to].map(|end| back(end, ends, -1.0));
                (own.into_iter().chain(theirs).reduce(shorter)?, radius)
            }
            Shape::Ring(ring) if ring.cuts(ends) => {
                let [first, last] =
                    ends.map(|end| Separation::in_hollow(ring.centre - end, ring.radius));
                let inwards = if first.gap < last.gap { first } else { last };
                let inner = self.at(self.foot(ring.centre));
                (shorter(inwards, Separation::of_circles(ring.centre - inner, ring.radius)), 0.0)
            }
            _ => return None,
        };
        Some(Separation { gap: separation.gap - thickness - self.radius, ..separation })
    }
}
