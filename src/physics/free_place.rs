//! The nearest place where a disc overlaps nothing.
//!
//! Each obstacle keeps the disc's centre out of a zone. The nearest free point lies on the edge of
//! one zone, or where two edges cross. A square around the wanted point is quartered until few
//! zones reach into each part, so that a crowd never has all its pairs tried.

use glam::DVec2;

use super::cutoffs::{self, HAIRLINE};
use super::parabola::Parabola;
use super::shape::Shape;

/// A square that so few zones reach into is not quartered again.
const FEW_ZONES: usize = 6;
/// Edges that coincide never become few, so the quartering must end by itself.
const MOST_QUARTERINGS: u32 = 10;

/// Where the centre of a disc of this radius would overlap the shape.
#[derive(Clone, Copy)]
pub struct Zone {
    pub shape: Shape,
    pub radius: f64,
}

#[derive(Clone, Copy)]
enum Edge {
    Line { point: DVec2, direction: DVec2 },
    Circle { centre: DVec2, radius: f64 },
}

impl Zone {
    fn gap(&self, point: DVec2) -> f64 {
        self.shape.separation(point, self.radius).gap
    }

    fn clearance(&self, position: DVec2) -> f64 {
        let size = match self.shape {
            Shape::Circle { radius, .. } => radius.min(self.radius),
            _ => self.radius.abs(),
        };
        let path = Parabola { position, ..Parabola::default() };
        0.1 * HAIRLINE * size + self.shape.touching_gap(&path, self.radius.abs(), 0.0)
    }

    fn add_edges(&self, near: DVec2, edges: &mut Vec<Edge>) {
        let reach = self.radius + self.clearance(near);
        match self.shape {
            Shape::Circle { centre, radius } => {
                edges.push(Edge::Circle { centre, radius: radius + reach });
            }
            Shape::HalfPlane { outward, offset } => {
                edges.push(Edge::Line {
                    point: outward * (offset - reach),
                    direction: outward.perp(),
                });
            }
            Shape::Segment { from, to, radius } => {
                let (direction, reach) = ((to - from).normalize(), reach + radius);
                for (centre, side) in [(from, reach), (to, -reach)] {
                    edges.push(Edge::Line { point: from + direction.perp() * side, direction });
                    edges.push(Edge::Circle { centre, radius: reach });
                }
            }
            Shape::Ring(ring) => {
                let inner = ring.radius - reach;
                let faces =
                    [ring.radius + reach, inner.max(0.0)].map(|radius| (ring.centre, radius));
                let ends = ring.ends().into_iter().flatten().map(|end| (end, reach));
                let circles = faces.into_iter().chain(ends);
                edges.extend(circles.map(|(centre, radius)| Edge::Circle { centre, radius }));
            }
            Shape::Anchor { point, length } => {
                edges.push(Edge::Circle { centre: point, radius: length - self.clearance(near) });
            }
        }
    }
}

impl Edge {
    fn nearest(self, to: DVec2) -> DVec2 {
        match self {
            Self::Line { point, direction } => point + direction * (to - point).dot(direction),
            Self::Circle { centre, radius } => {
                centre + (to - centre).normalize_or(DVec2::X) * radius
            }
        }
    }

    /// A crossing that does not exist is not finite.
    fn crossings(self, other: Self) -> [DVec2; 2] {
        match (self, other) {
            (Self::Line { point, direction }, Self::Line { point: start, direction: heading }) => {
                let distance = (start - point).perp_dot(heading) / direction.perp_dot(heading);
                [point + direction * distance, DVec2::NAN]
            }
            (line @ Self::Line { direction, .. }, Self::Circle { centre, radius }) => {
                let middle = line.nearest(centre);
                let half_chord = (radius * radius - middle.distance_squared(centre)).sqrt();
                [middle + direction * half_chord, middle - direction * half_chord]
            }
            (Self::Circle { .. }, Self::Line { .. }) => other.crossings(self),
            (Self::Circle { centre, radius }, Self::Circle { centre: far, radius: far_radius }) => {
                let apart = centre.distance(far);
                let axis = (far - centre) / apart;
                let offset = 0.5 * (apart + (radius - far_radius) * (radius + far_radius) / apart);
                Self::Line { point: centre + axis * offset, direction: axis.perp() }.crossings(self)
            }
        }
    }
}

pub struct PlaceSearch {
    wanted: DVec2,
    /// A unit vector, if the place must lie on the line through `wanted` in that direction.
    along: Option<DVec2>,
    best: Option<DVec2>,
    /// To the best place so far, or else as far as the search goes.
    distance: f64,
}

impl PlaceSearch {
    /// The nearest free place within `reach` of `wanted`, given every zone that comes so near.
    pub fn run(wanted: DVec2, along: Option<DVec2>, reach: f64, zones: &[Zone]) -> Option<DVec2> {
        let mut search = Self { wanted, along, best: None, distance: reach };
        search.search_square(wanted, reach, zones, MOST_QUARTERINGS);
        search.best
    }

    fn search_square(&mut self, centre: DVec2, half_side: f64, zones: &[Zone], quarterings: u32) {
        let offset = self.wanted - centre;
        let rounding = cutoffs::touching_gap(0.0, centre, DVec2::ZERO, 0.0);
        let half_diagonal = 1.5 * half_side + rounding;
        let is_off_line = self.along.is_some_and(|a| a.perp_dot(offset).abs() > half_diagonal);
        if is_off_line || offset.length() - half_diagonal > self.distance {
            return;
        }
        let mut inside = Vec::new();
        for zone in zones {
            let (gap, margin) = (zone.gap(centre), half_diagonal + 2.0 * zone.clearance(centre));
            if gap < -margin {
                return;
            } else if gap <= margin {
                inside.push(*zone);
            }
        }
        if inside.len() <= FEW_ZONES || quarterings == 0 {
            return self.try_edges(centre, half_side + rounding, &inside);
        }
        // The nearest quarter comes first, so that what it finds rules out the others.
        let nearest = offset.signum() * (0.5 * half_side);
        for shift in [nearest, nearest.perp(), -nearest.perp(), -nearest] {
            self.search_square(centre + shift, 0.5 * half_side, &inside, quarterings - 1);
        }
    }

    fn try_edges(&mut self, centre: DVec2, half_side: f64, zones: &[Zone]) {
        let Self { wanted, along, .. } = *self;
        let mut edges = Vec::new();
        zones.iter().for_each(|zone| zone.add_edges(centre, &mut edges));
        let mut offer = |point: DVec2| {
            // In a slot that fits exactly, the clearance from one side is an overlap with the other.
            let is_free = |zone: &Zone| zone.gap(point) >= -2.0 * zone.clearance(point);
            if point.abs_diff_eq(centre, half_side)
                && point.distance(wanted) < self.distance
                && zones.iter().all(is_free)
            {
                (self.best, self.distance) = (Some(point), point.distance(wanted));
            }
        };
        for (index, &edge) in edges.iter().enumerate() {
            if let Some(direction) = along {
                let line = Edge::Line { point: wanted, direction };
                line.crossings(edge).into_iter().for_each(&mut offer);
            } else {
                offer(edge.nearest(wanted));
                edges[..index].iter().flat_map(|&other| edge.crossings(other)).for_each(&mut offer);
            }
        }
    }
}
