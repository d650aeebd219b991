//! Where the ordinary bodies are at one instant, in one array in the order of the grid's cells.
//!
//! A large pile asks for the neighbours of every disc. Here each row of cells is one run of memory, and
//! no path is worked out twice.

use glam::DVec2;

use super::particle::Slot;
use super::state::State;
use crate::scene::Rectangle;

#[derive(Clone, Copy, Default)]
struct Entry {
    position: DVec2,
    radius: f64,
    slot: Slot,
}

pub struct Census {
    entries: Vec<Entry>,
    /// For each cell of level 0, and one more, its first entry.
    starts: Vec<u32>,
    found: Vec<Slot>,
}

impl Census {
    pub fn of(state: &State) -> Self {
        let ordinary = || {
            let particles = (0..).zip(state.bodies.particles());
            particles.filter(|(_, particle)| particle.is_solid() && particle.cell.level == 0)
        };
        let mut starts = vec![0; state.grid.cells() + 1];
        ordinary().for_each(|(_, particle)| starts[state.grid.number(particle.cell)] += 1);
        let mut count = 0;
        for start in &mut starts {
            count += *start;
            *start = count;
        }
        let mut entries = vec![Entry::default(); count as usize];
        for (slot, particle) in ordinary() {
            let start = &mut starts[state.grid.number(particle.cell)];
            *start -= 1;
            let position = state.path(particle, state.now).position;
            entries[*start as usize] = Entry { position, radius: particle.radius, slot };
        }
        Self { found: vec![0; entries.len() + 1], entries, starts }
    }

    /// The bodies that reach to within `distance` of a point, of those that are `wanted`.
    #[inline(always)]
    pub fn near(
        &mut self,
        state: &State,
        point: DVec2,
        distance: f64,
        wanted: impl Fn(Slot) -> bool,
    ) -> &[Slot] {
        let (found, mut count) = (&mut self.found[..], 0);
        state.grid.visit_runs(Rectangle::around(point, distance), |cells| {
            let run = self.starts[cells.start] as usize..self.starts[cells.end] as usize;
            for &Entry { position, radius, slot } in &self.entries[run] {
                let furthest = distance + radius;
                let is_near = position.distance_squared(point) <= furthest * furthest;
                found[count] = slot;
                count += usize::from(is_near & wanted(slot));
            }
        });
        &found[..count]
    }
}
