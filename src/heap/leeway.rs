//! How much more a step of fast rods leaves to its shifts than one of discs does.
//!
//! A row knows one normal and one lever for the whole step. So where rods go and turn by several radii, the pushes leave
//! overlaps of a good share of a radius however well they are solved, and it is no use to solve them much more closely.

use crate::contact::Stride;
use crate::physics::cutoffs::{NEAR, OVERLAP};

/// How many radii one body may pass another by in the step, from 1 up.
#[derive(Clone, Copy, PartialEq)]
pub struct Leeway(f64);

impl Leeway {
    pub const NONE: Self = Self(1.0);

    /// For a step in which one body may go some way against another.
    pub fn of(stride: &Stride, way: f64) -> Self {
        if stride.is_long() { Self((way / stride.radius).max(1.0)) } else { Self::NONE }
    }

    /// Some error of the pushes that would do between discs.
    pub fn widen(self, error: f64) -> f64 {
        error * self.0
    }

    /// Whether it is more than a turn can bend a contact by.
    pub fn covers_bends(self) -> bool {
        self.0 >= 2.0
    }

    /// In radii. What turns leave goes as the square of their way.
    pub fn longest_shift(self) -> f64 {
        2.0 * NEAR * self.0 * self.0
    }

    /// The overlap, in radii, that is not worth more shifts, since the next step will add far more.
    pub fn slight_overlap(self) -> f64 {
        0.25 * OVERLAP * (self.0 - 1.0).min(3.0)
    }
}
