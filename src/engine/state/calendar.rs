//! The time of each particle's next event, in a tournament tree.

use std::hint::select_unpredictable;

use super::particle::Slot;
use crate::physics::TimeKey;

const SLOTS_PER_LEAF: usize = 8;

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Entry {
    time: TimeKey,
    slot: Slot,
}

impl Entry {
    /// The earlier of the two, where the rival may win a tie.
    #[inline(always)]
    fn against(self, rival: Self, wins_a_tie: bool) -> Self {
        let (time, rival_time) = (self.time, rival.time);
        // With a comparison each, the two choices compile to fewer steps than with one for both.
        Self {
            time: rival_time.earlier(time),
            slot: select_unpredictable(
                rival_time < time.next_if(wins_a_tie),
                rival.slot,
                self.slot,
            ),
        }
    }
}

/// The times of neighbouring slots, in one cache line. Only the earliest enters the tree, which
/// keeps the tree small enough to stay in the cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Leaf([TimeKey; SLOTS_PER_LEAF]);

#[derive(Clone)]
pub struct Calendar {
    pub slots: usize,
    leaves: Vec<Leaf>,
    /// Each holds the earliest entry below it. Node 1 is the root, node n has the children 2n and
    /// 2n + 1, and the later half stand for the leaves.
    nodes: Vec<Entry>,
}

impl Calendar {
    pub fn new(slots: usize) -> Self {
        let leaves = slots.div_ceil(SLOTS_PER_LEAF).next_power_of_two();
        let nodes = vec![Entry { time: TimeKey::NEVER, slot: 0 }; 2 * leaves];
        Self { slots, leaves: vec![Leaf([TimeKey::NEVER; SLOTS_PER_LEAF]); leaves], nodes }
    }

    pub fn first(&self) -> (f64, Slot) {
        (self.nodes[1].time.seconds(), self.nodes[1].slot)
    }

    /// Of events at one time the lowest slot comes first, however many other slots there are.
    #[inline(always)]
    pub fn set(&mut self, slot: Slot, time: f64) {
        let (leaf, lane) = (slot as usize / SLOTS_PER_LEAF, slot as usize % SLOTS_PER_LEAF);
        let mut node = self.leaves.len() + leaf;
        let times = &mut self.leaves[leaf].0;
        times[lane] = TimeKey::of(time);
        let entry = |lane: usize| Entry { time: times[lane], slot: lane as Slot };
        let pair = |lane: usize| entry(lane).against(entry(lane + 1), false);
        let four = |lane: usize| pair(lane).against(pair(lane + 2), false);
        let mut winner = four(0).against(four(4), false);
        winner.slot += (leaf * SLOTS_PER_LEAF) as Slot;

        let nodes = &mut self.nodes[..];
        while node > 1 {
            nodes[node] = winner;
            winner = winner.against(nodes[node ^ 1], node % 2 == 1);
            node /= 2;
        }
        nodes[1] = winner;
    }

    /// The earliest event in each of 512 subtrees, among which are most of the next few dozen. The
    /// calendar must have 4,096 slots or more.
    pub fn front_runners(&self) -> impl Iterator<Item = (TimeKey, Slot)> {
        self.nodes[512..1024].iter().map(|entry| (entry.time, entry.slot))
    }

    /// Reads the lowest parts that setting a slot will need.
    #[inline(always)]
    pub fn touch(&self, slot: Slot) -> Slot {
        let leaf = slot as usize / SLOTS_PER_LEAF;
        let node = self.leaves.len() + leaf;
        self.leaves[leaf].0[0].seconds().to_bits() as Slot
            ^ self.nodes[node].slot
            ^ self.nodes[node / 2].slot
    }
}
