//! The space between two parallel lines. It bounds a long slanted wall, as a rectangle cannot.

use glam::DVec2;

use crate::scene::Rectangle;

#[derive(Clone, Copy)]
pub struct Strip {
    /// A unit vector. The lines lie `low` and `high` from the origin in this direction.
    normal: DVec2,
    low: f64,
    high: f64,
}

impl Strip {
    /// The narrowest that holds a rectangle. An endless one may give NaN.
    pub fn over(area: Rectangle, normal: DVec2) -> Self {
        let rises = normal.cmpge(DVec2::ZERO);
        let low = DVec2::select(rises, area.min, area.max).dot(normal);
        let high = DVec2::select(rises, area.max, area.min).dot(normal);
        Self { normal, low, high }
    }

    pub fn along(from: DVec2, to: DVec2, margin: f64) -> Self {
        let normal = (to - from).perp().normalize_or(DVec2::X);
        let (first, second) = (from.dot(normal), to.dot(normal));
        Self { normal, low: first.min(second) - margin, high: first.max(second) + margin }
    }

    /// Widened to hold the part of another strip that is within `bounds`.
    pub fn with(self, other: Self, bounds: Rectangle, margin: f64) -> Self {
        // In the other's own axes, that part lies in a rectangle.
        let length = Self::over(bounds, other.normal.perp());
        let part = Rectangle {
            min: DVec2::new(other.low, length.low),
            max: DVec2::new(other.high, length.high),
        };
        let turned = DVec2::new(self.normal.dot(other.normal), self.normal.dot(length.normal));
        let (tight, loose) = (Self::over(part, turned), Self::over(bounds, self.normal));
        let (low, high) = (tight.low.max(loose.low), tight.high.min(loose.high));
        Self { low: self.low.min(low - margin), high: self.high.max(high + margin), ..self }
    }

    /// How far an area can move in x and in y without meeting it.
    pub fn gap(&self, area: Rectangle) -> f64 {
        let area = Self::over(area, self.normal);
        (area.low - self.high).max(self.low - area.high) / self.normal.abs().element_sum()
    }

    /// The shortest step from it to a point.
    pub fn away(&self, point: DVec2) -> DVec2 {
        let place = point.dot(self.normal);
        self.normal * (place - place.max(self.low).min(self.high))
    }
}
