//! Brings the memory of the next few dozen events into the cache. It changes no result.
//!
//! In a large world each event waits on a chain of cache misses, at over 100 ns a link. Reading the
//! same places for many events at once, a link at a time, lets the misses overlap. WebAssembly has
//! no prefetch instruction, so these are real reads whose values are thrown away.

use crate::engine::state::{EMPTY, Expected, Grid, Particle, Slot, State};
use crate::physics::TimeKey;

/// Smaller worlds stay in the cache anyway.
const FEWEST_BODIES: usize = 24_000;
/// Work between two looks ahead.
const BATCH: u64 = 48;
const CAPACITY: usize = 512;

/// A list that is filled without branches. Once full it takes no more, which only loses hints.
#[derive(Clone, Copy)]
struct Hints {
    slots: [Slot; CAPACITY],
    count: usize,
}

impl Hints {
    fn push_if(&mut self, slot: Slot, wanted: bool) {
        self.slots[self.count % CAPACITY] = slot;
        self.count += usize::from(wanted & (self.count < CAPACITY - 1));
    }

    fn push_all<const N: usize>(&mut self, slots: [Slot; N]) {
        slots.into_iter().for_each(|slot| self.push_if(slot, slot != EMPTY));
    }

    fn slots(&self) -> &[Slot] {
        &self.slots[..self.count]
    }
}

#[derive(Default)]
pub struct Prefetcher {
    last_look: f64,
    covered_until: f64,
}

impl Prefetcher {
    /// Looks ahead, and returns the work to do before the next look.
    #[inline(never)]
    pub fn look_ahead(&mut self, state: &State) -> u64 {
        if state.bodies.particles.len() < FEWEST_BODIES {
            return u64::MAX;
        }
        let until = state.now + 1.25 * (state.now - self.last_look);
        let [due, crossing, colliding, neighbours] =
            &mut [Hints { slots: [0; CAPACITY], count: 0 }; 4];
        let (first, last) = (TimeKey::of(self.covered_until), TimeKey::of(until));
        for (time, slot) in state.schedule.calendar.front_runners() {
            due.push_if(slot, (time > first) & (time <= last));
        }
        (self.last_look, self.covered_until) = (state.now, until);

        let particle = |slot: &Slot| &state.bodies[*slot];
        let mut sink = 0;
        for slot in due.slots() {
            sink ^= particle(slot).version
                ^ particle(slot).member
                ^ state.schedule.calendar.touch(*slot);
        }
        for slot in due.slots() {
            let Particle { cause, exit_time, contact_time, .. } = *particle(slot);
            let crosses = TimeKey::of(exit_time) < TimeKey::of(contact_time);
            crossing.push_if(*slot, crosses);
            colliding.push_if(*slot, !crosses);
            if let Expected::Body(partner, version) = cause {
                colliding.push_if(partner, !crosses & (particle(&partner).version == version));
            }
        }
        for slot in colliding.slots() {
            sink ^= particle(slot).member ^ state.schedule.calendar.touch(*slot);
        }
        for slot in crossing.slots() {
            let Particle { cell, exit_side, .. } = *particle(slot);
            neighbours
                .push_all(state.grid.heads_entering(Grid::across(cell, exit_side), exit_side));
            neighbours.push_all([state.grid.head(cell)]);
        }
        for slot in colliding.slots() {
            neighbours.push_all(state.grid.heads_around(particle(slot).cell));
        }
        let mut start = 0;
        while start < neighbours.count {
            let end = neighbours.count;
            sink ^= neighbours.slots()[start..]
                .iter()
                .fold(0, |sink, slot| sink ^ particle(slot).version);
            for index in start..end {
                neighbours.push_all([state.grid.next(neighbours.slots[index % CAPACITY])]);
            }
            start = end;
        }
        std::hint::black_box(sink);
        BATCH
    }
}
