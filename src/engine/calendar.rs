//! The time of each particle's next event, in a tournament tree.

use super::particle::Slot;
use super::prefetch::Hints;
use crate::physics::contact_time::NEVER;

/// Times are never negative, so their bits order as they do, and integers select without a branch.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Entry {
    time_bits: u64,
    slot: Slot,
}

/// Node 1 is the root, node n has the children 2n and 2n + 1, and the later half are the leaves.
#[derive(Clone)]
pub struct Calendar(Vec<Entry>);

impl Calendar {
    pub fn new(slots: usize) -> Self {
        Self(vec![Entry { time_bits: NEVER.to_bits(), slot: 0 }; 2 * slots])
    }

    pub fn slots(&self) -> usize {
        self.0.len() / 2
    }

    #[inline(always)]
    pub fn first(&self) -> (f64, Slot) {
        (f64::from_bits(self.0[1].time_bits), self.0[1].slot)
    }

    /// On a tie the entry set last wins, which is as repeatable as any other rule.
    #[inline(always)]
    pub fn set(&mut self, mut slot: Slot, time: f64) {
        let mut node = self.slots() + slot as usize;
        let mut time_bits = time.to_bits();
        let nodes = &mut self.0[..];
        while node > 1 {
            nodes[node] = Entry { time_bits, slot };
            let rival = nodes[node ^ 1];
            let loses = rival.time_bits < time_bits;
            time_bits = std::hint::select_unpredictable(loses, rival.time_bits, time_bits);
            slot = std::hint::select_unpredictable(loses, rival.slot, slot);
            node /= 2;
        }
        nodes[1] = Entry { time_bits, slot };
    }

    /// Hints at most of the events in a short span: those that lead one of 512 subtrees.
    #[inline(always)]
    pub fn hint_between(&self, after: f64, until: f64, hints: &mut Hints) {
        let (after, until) = (after.to_bits(), until.to_bits());
        for &Entry { time_bits, slot } in &self.0[512..1024] {
            hints.push_if(slot, (time_bits > after) & (time_bits <= until));
        }
    }

    /// Reads the lower nodes that setting a slot will need.
    #[inline(always)]
    pub fn touch(&self, slot: Slot) -> Slot {
        let leaf = self.slots() + slot as usize;
        (0..6).fold(0, |sink, level| sink ^ self.0[(leaf >> level) ^ 1].slot)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}
