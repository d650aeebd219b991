//! The things in a cluster that no impact moves, and how fast each of their points goes.

use glam::DVec2;

use crate::collision::Struck;
use crate::physics::Shape;

pub struct Obstacle {
    pub shape: Shape,
    /// Zero, unless it is driven.
    pub velocity: DVec2,
    pub spin: f64,
    /// The point that its spin turns it about, if that moves its shape.
    pub axle: Option<DVec2>,
    /// The velocity of a belt's surface against the wall.
    pub belt: DVec2,
    pub record: Struck,
}

impl Obstacle {
    pub fn still(shape: Shape, record: Struck) -> Self {
        Self { shape, velocity: DVec2::ZERO, spin: 0.0, axle: None, belt: DVec2::ZERO, record }
    }

    /// Whether its shape moves.
    pub fn is_driven(&self) -> bool {
        self.velocity != DVec2::ZERO || self.axle.is_some()
    }

    #[inline(always)]
    pub fn shape_after(&self, seconds: f64) -> Shape {
        if self.is_driven() { self.driven_shape(seconds) } else { self.shape }
    }

    #[inline(never)]
    fn driven_shape(&self, seconds: f64) -> Shape {
        let turned =
            self.axle.map_or(self.shape, |axle| self.shape.turned(axle, self.spin * seconds));
        turned.shifted(self.velocity * seconds)
    }

    /// The lever of its surface about its spine, along the tangent of a contact with this hollow.
    pub fn rim(&self, hollow: f64) -> f64 {
        self.shape.radius() * if hollow > 0.0 { 1.0 } else { -1.0 }
    }

    /// How fast its spin or its belt moves its surface along that tangent.
    pub fn rim_speed(&self, normal: DVec2, hollow: f64) -> f64 {
        self.spin * self.rim(hollow) + normal.perp_dot(self.belt)
    }

    /// How far it reaches from the point that it turns about.
    #[inline(never)]
    pub fn reach(&self) -> f64 {
        let spine = match (self.axle, self.shape) {
            (Some(axle), Shape::Segment { from, to, .. }) => {
                axle.distance(from).max(axle.distance(to))
            }
            (Some(axle), shape) => axle.distance(shape.spine_near(axle)),
            (None, _) => 0.0,
        };
        spine + self.shape.radius()
    }

    /// Of any point of its shape.
    #[inline(always)]
    pub fn most_speed(&self) -> f64 {
        if self.is_driven() { self.velocity.length() + self.surface_speed() } else { 0.0 }
    }

    /// The most that its spin or its belt adds to the speed of its surface.
    pub fn surface_speed(&self) -> f64 {
        self.spin.abs() * self.reach() + self.belt.length()
    }
}
