//! The time of each particle's next event, in a tournament tree.

use std::hint::select_unpredictable;

use super::particle::Slot;
use super::prefetch::Hints;
use crate::physics::contact_time::NEVER;

const HEAT: usize = 8;

/// Times are never negative, so their bits order as they do, and integers select without a branch.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Entry {
    time_bits: u64,
    slot: Slot,
}

impl Entry {
    #[inline(always)]
    fn against(self, rival: Self) -> Self {
        let loses = rival.time_bits < self.time_bits;
        Self {
            time_bits: select_unpredictable(loses, rival.time_bits, self.time_bits),
            slot: select_unpredictable(loses, rival.slot, self.slot),
        }
    }
}

/// The times of neighbouring slots, in one cache line. Only their winner enters the tree, which
/// keeps the tree small enough to stay in the cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Heat([u64; HEAT]);

#[derive(Clone)]
pub struct Calendar {
    slots: usize,
    heats: Vec<Heat>,
    /// Node 1 is the root, node n has the children 2n and 2n + 1, and the later half are the heats.
    nodes: Vec<Entry>,
}

impl Calendar {
    pub fn new(slots: usize) -> Self {
        let (time_bits, heats) = (NEVER.to_bits(), slots.div_ceil(HEAT));
        let nodes = vec![Entry { time_bits, slot: 0 }; 2 * heats];
        Self { slots, heats: vec![Heat([time_bits; HEAT]); heats], nodes }
    }

    pub fn slots(&self) -> usize {
        self.slots
    }

    #[inline(always)]
    pub fn first(&self) -> (f64, Slot) {
        (f64::from_bits(self.nodes[1].time_bits), self.nodes[1].slot)
    }

    /// Ties go by place and by which was set last, which is as repeatable as any other rule.
    #[inline(always)]
    pub fn set(&mut self, slot: Slot, time: f64) {
        let (heat, lane) = (slot as usize / HEAT, slot as usize % HEAT);
        let mut node = self.heats.len() + heat;
        let times = &mut self.heats[heat].0;
        times[lane] = time.to_bits();
        let entry = |lane: usize| Entry { time_bits: times[lane], slot: lane as Slot };
        let pair = |lane: usize| entry(lane).against(entry(lane + 1));
        let mut winner = pair(0).against(pair(2)).against(pair(4).against(pair(6)));
        winner.slot += (heat * HEAT) as Slot;

        let nodes = &mut self.nodes[..];
        while node > 1 {
            nodes[node] = winner;
            winner = winner.against(nodes[node ^ 1]);
            node /= 2;
        }
        nodes[1] = winner;
    }

    /// Hints at most of the events in a short span: those that lead one of 512 subtrees.
    #[inline(always)]
    pub fn hint_between(&self, after: f64, until: f64, hints: &mut Hints) {
        let (after, until) = (after.to_bits(), until.to_bits());
        for &Entry { time_bits, slot } in &self.nodes[512..1024] {
            hints.push_if(slot, (time_bits > after) & (time_bits <= until));
        }
    }

    /// Reads the lowest parts that setting a slot will need.
    #[inline(always)]
    pub fn touch(&self, slot: Slot) -> Slot {
        let heat = slot as usize / HEAT;
        let node = self.heats.len() + heat;
        self.heats[heat].0[0] as Slot ^ self.nodes[node].slot ^ self.nodes[node / 2].slot
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.heats.as_slice()) + size_of_val(self.nodes.as_slice())
    }
}
