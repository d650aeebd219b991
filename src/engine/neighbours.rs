//! Lists the bodies in a few cells.

use super::particle::{EMPTY, Particle, Slot};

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
        particles: &[Particle],
        heads: [Slot; CELLS],
        skipped: [Slot; 2],
    ) {
        self.count = loop {
            let (queue, mut back) = (&mut self.slots[..CELLS], 0);
            for head in heads {
                queue[back] = head;
                back += usize::from(head != EMPTY);
            }
            match follow(&mut self.slots, back, particles, skipped) {
                Some(count) => break count,
                None => self.grow(),
            }
        };
    }

    #[cold]
    fn grow(&mut self) {
        self.slots.resize(2 * self.slots.len(), 0);
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots[..self.count]
    }

    /// The same two by two. An odd one is paired with itself.
    #[inline(always)]
    pub fn pairs(&self) -> &[[Slot; 2]] {
        &self.slots.as_chunks().0[..self.count.div_ceil(2)]
    }
}

/// Walks the cells' lists as one queue, whose first `back` slots are their heads. That needs no branch
/// for each cell, and lets the processor fetch several bodies at once. It leaves the bodies at the front
/// and returns how many they are, unless they do not fit.
#[inline(never)]
fn follow(
    queue: &mut [Slot],
    mut back: usize,
    particles: &[Particle],
    [first, second]: [Slot; 2],
) -> Option<usize> {
    let (mut front, mut count) = (0, 0);
    while front < back {
        let slot = queue[front];
        let next = particles[slot as usize].next;
        *queue.get_mut(back)? = next;
        queue[count] = slot;
        count += usize::from((slot != first) & (slot != second));
        (front, back) = (front + 1, back + usize::from(next != EMPTY));
    }
    queue[count] = queue[count & !1];
    Some(count)
}
