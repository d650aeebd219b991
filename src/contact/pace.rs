//! How busy the contacts round a disc have lately been. [`rule`](crate::heap::rule) goes by it.

use crate::physics::cutoffs::{BUSY, CRAWL, LASTING, LEAST_TICK, MARGIN, SHORTENING};

#[derive(Clone, Copy, Default)]
pub struct Pace {
    pub level: f64,
    /// One over the seconds in which it fades, from the time `since`.
    pub rate: f64,
    pub since: f64,
}

impl Pace {
    /// Nearly an exponential, in arithmetic that every platform rounds alike.
    pub fn at(&self, time: f64) -> f64 {
        let root = 1.0 + 0.25 * self.rate * (time - self.since);
        self.level / (root * root * root * root)
    }

    pub fn is_busy(&self) -> bool {
        self.level > BUSY
    }

    /// An impact on a set of so many touching pairs.
    pub fn add_impact(&mut self, pairs: usize) {
        self.level += square(pairs).min(BUSY / MARGIN);
    }

    /// Some seconds for which they stay in moving contact, which count `weight` times. This also caps the level, so that it
    /// soon fades.
    pub fn add_contact(&mut self, pairs: usize, weight: f64, seconds: f64) {
        let falls = if seconds > 0.0 { (self.rate * seconds).clamp(LEAST_TICK, 1.0) } else { 0.0 };
        self.level += LASTING * weight * square(pairs) * falls;
        self.level = self.level.min(BUSY * MARGIN * MARGIN);
    }

    /// A tick that is so many times shorter than usual.
    pub fn add_crawl(&mut self, shortening: f64) {
        self.level += CRAWL * (shortening / (SHORTENING * SHORTENING)).min(1.0);
    }

    /// A tick of so many rows whose friction is far from settled. It is dear, and no better than the step of a heap.
    pub fn add_unsettled(&mut self, rows: usize) {
        self.level += square(rows).min(BUSY * MARGIN);
    }
}

fn square(count: usize) -> f64 {
    count as f64 * count as f64
}
