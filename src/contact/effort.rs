//! Notices an island that is solved over and over, at great cost, while its clock all but stands.
//!
//! That is a disc which rattles in a tiny clearance between others that lean on each other: each of its
//! impacts has all their forces found anew. Work is counted and never timed, so a run still repeats exactly.

use crate::physics::cutoffs::effort::{MOST_EXCESS, WORK_OF_IMPACT};

/// The work that an island has taken within the span of one ordinary tick.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    /// Beyond what its impacts account for.
    excess: u64,
    span_ends: f64,
    /// Whether any of it went into finding a wedge.
    pub has_wedged: bool,
}

impl Effort {
    /// What is left of it at some time, and of another that it meets then.
    pub fn with(self, other: Self, time: f64) -> Self {
        if other.span_ends > time && other.excess > self.excess { other } else { self }
    }

    /// Begins a span, unless one is under way.
    pub fn count_until(&mut self, time: f64) {
        if self.excess == 0 {
            self.span_ends = time;
        }
    }

    pub fn add(&mut self, work: u64, impacts: u64) {
        if !self.is_strained() {
            self.excess = (self.excess + work).saturating_sub(WORK_OF_IMPACT * impacts);
        }
    }

    /// If so, it stays so for the rest of the span.
    pub fn is_strained(&self) -> bool {
        self.excess > MOST_EXCESS
    }
}
