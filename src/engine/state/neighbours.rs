//! Lists the bodies in a few cells.

use super::grid::Grid;
use super::particle::{EMPTY, Slot};

/// The latest list. It is kept, because making room would take longer than filling it.
#[derive(Clone)]
pub struct Neighbours {
    slots: Vec<Slot>,
    count: usize,
}

impl Default for Neighbours {
    fn default() -> Self {
        Self { slots: vec![0; 32], count: 0 }
    }
}

impl Neighbours {
    /// Lists the cells that begin with these `heads`, less two `skipped` bodies.
    #[inline(always)]
    pub fn list<const CELLS: usize>(
        &mut self,
        grid: &Grid,
        heads: [Slot; CELLS],
        skipped: [Slot; 2],
    ) {
        let is_wanted = |slot| (slot != skipped[0]) & (slot != skipped[1]);
        // Few cells hold a second body, so the first ones are listed without a branch. All reads come
        // before the first write, or the processor would have each wait for the last.
        let mut seconds = heads;
        for slot in &mut seconds {
            *slot = grid.next(*slot);
        }
        let (slots, mut count) = (&mut self.slots[..CELLS], 0);
        for head in heads {
            slots[count] = head;
            count += usize::from((head != EMPTY) & is_wanted(head));
        }
        let (mut cursors, mut open) = ([EMPTY; CELLS], 0);
        for second in seconds {
            cursors[open] = second;
            open += usize::from(second != EMPTY);
        }

        let mut slots = &mut self.slots[..];
        while open > 0 {
            if count + 1 >= slots.len() {
                slots = doubled(&mut self.slots);
            }
            let cursor = &mut cursors[open - 1];
            slots[count] = *cursor;
            count += usize::from(is_wanted(*cursor));
            *cursor = grid.next(*cursor);
            open -= usize::from(*cursor == EMPTY);
        }
        // An odd one gets itself as its partner.
        slots[count] = slots[count & !1];
        self.count = count;
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots[..self.count]
    }

    /// The same two by two. An odd one is paired with itself.
    pub fn pairs(&self) -> &[[Slot; 2]] {
        &self.slots.as_chunks().0[..self.count.div_ceil(2)]
    }
}

#[cold]
#[inline(never)]
fn doubled(slots: &mut Vec<Slot>) -> &mut [Slot] {
    slots.resize(2 * slots.len(), 0);
    slots
}
