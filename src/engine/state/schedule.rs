//! What is to be done next: first the predictions that are out of date, then the calendar's events.

use super::calendar::Calendar;
use super::particle::Slot;

#[derive(Clone)]
pub struct Schedule {
    pub calendar: Calendar,
    /// Particles that must predict again before the calendar can be trusted.
    stale: Vec<Slot>,
    pub all_stale: bool,
}

impl Schedule {
    /// With room for `slots` particles, none of which has predicted yet.
    pub fn new(slots: usize) -> Self {
        Self { calendar: Calendar::new(slots), stale: Vec::new(), all_stale: true }
    }

    pub fn mark_stale(&mut self, slot: Slot) {
        self.stale.push(slot);
        // Many edits at one instant may name the same particles again and again.
        if self.stale.len() > 2 * self.calendar.slots {
            self.stale.clear();
            self.all_stale = true;
        }
    }

    pub fn has_stale(&self) -> bool {
        self.all_stale || !self.stale.is_empty()
    }

    /// `slots` is how many particles there are.
    pub fn pop_stale(&mut self, slots: usize) -> Option<Slot> {
        if std::mem::take(&mut self.all_stale) {
            self.stale = (0..slots as Slot).rev().collect();
        }
        self.stale.pop()
    }

    pub fn is_due(&self, until: f64) -> bool {
        self.has_stale() || self.calendar.first().0 <= until
    }
}
