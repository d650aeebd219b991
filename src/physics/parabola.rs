use std::ops::{Add, Sub};

use glam::DVec2;

/// Motion under constant acceleration, from some instant on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Parabola {
    pub position: DVec2,
    pub velocity: DVec2,
    pub acceleration: DVec2,
}

impl Parabola {
    pub fn displacement(&self, seconds: f64) -> DVec2 {
        (self.velocity + self.acceleration * (0.5 * seconds)) * seconds
    }

    #[inline(always)]
    pub fn after(&self, seconds: f64) -> Self {
        Self {
            position: self.position + self.displacement(seconds),
            velocity: self.velocity + self.acceleration * seconds,
            acceleration: self.acceleration,
        }
    }

    /// The same motion with `origin` at zero.
    pub fn from(self, origin: DVec2) -> Self {
        Self { position: self.position - origin, ..self }
    }

    /// The same motion as something that moves steadily sees it.
    pub fn seen_at(self, velocity: DVec2) -> Self {
        Self { velocity: self.velocity - velocity, ..self }
    }

    #[inline(always)]
    pub fn along(&self, direction: DVec2) -> Travel {
        Travel {
            place: self.position.dot(direction),
            rate: self.velocity.dot(direction),
            acceleration: self.acceleration.dot(direction),
        }
    }
}

impl Add for Parabola {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            position: self.position + other.position,
            velocity: self.velocity + other.velocity,
            acceleration: self.acceleration + other.acceleration,
        }
    }
}

impl Sub for Parabola {
    type Output = Self;

    fn sub(self, Self { position, velocity, acceleration }: Self) -> Self {
        self + Self { position: -position, velocity: -velocity, acceleration: -acceleration }
    }
}

/// A parabola in one dimension.
#[derive(Clone, Copy, Debug)]
pub struct Travel {
    pub place: f64,
    pub rate: f64,
    pub acceleration: f64,
}

impl Travel {
    /// The height above a floor.
    pub fn above(self, floor: f64) -> Self {
        Self { place: self.place - floor, ..self }
    }

    /// The depth below a ceiling.
    pub fn below(self, ceiling: f64) -> Self {
        Self { place: ceiling - self.place, rate: -self.rate, acceleration: -self.acceleration }
    }
}
