//! Fits a grid to where the bodies are now. The choice affects speed and rounding, nothing else.

use glam::DVec2;

use super::calendar::Calendar;
use super::grid::{CELL_PER_DIAMETER, Grid};
use super::particle::Slot;
use super::state::State;
use crate::scene::Rectangle;

/// So few bodies are quicker to try one by one than to follow from cell to cell.
const ONE_CELL: usize = 8;
const SAMPLE: usize = 255;
/// A cell's width over the mean distance between bodies.
const CELL_PER_SPACING: f64 = 0.7;
/// Bodies up to this many times the median radius stay on the finest level.
const ORDINARY_SIZE: f64 = 2.5;
const MOST_CROWDING: f64 = 6.0;
/// Keeps cell numbers within an i32, and cell edges well above rounding.
const MOST_CELLS: f64 = 1e8;

fn quartiles(values: impl Iterator<Item = f64>) -> [f64; 3] {
    // An insertion sort is quick enough for a sample, and far smaller to download.
    let mut sorted = Vec::with_capacity(SAMPLE);
    for value in values {
        sorted.insert(sorted.partition_point(|&other| other < value), value);
    }
    [1, 2, 3].map(|quarter| sorted[quarter * sorted.len() / 4])
}

impl State {
    /// Builds a new grid and calendar, with room for `slots` particles.
    pub(super) fn lay_out(&mut self, slots: usize) {
        let solid = self.particles.iter().filter(|particle| particle.is_solid());
        let circles: Vec<(DVec2, f64)> = solid
            .map(|particle| (self.path(particle, self.now).position, particle.radius))
            .collect();
        let cell_for = |radius: f64| 2.0 * radius * CELL_PER_DIAMETER;
        let radii = || circles.iter().map(|circle| circle.1);
        self.calendar = Calendar::new(slots);
        self.waste = 0;
        self.all_stale = true;
        if circles.len() <= ONE_CELL {
            let largest =
                self.particles.iter().map(|particle| particle.radius).fold(1e-12, f64::max);
            let point = Rectangle::around(DVec2::ZERO, 0.0);
            return self.fill_grid(Grid::new(point, 1.0, cell_for(largest), 0));
        }

        // Quartiles, because a few runaways must not decide the size of a cell.
        let count = circles.len();
        let picks =
            (0..count.min(SAMPLE) as u64).map(|i| (i * 2_654_435_761 % count as u64) as usize);
        let sample: Vec<(DVec2, f64)> = picks.map(|index| circles[index]).collect();
        let (x, y) =
            (quartiles(sample.iter().map(|c| c.0.x)), quartiles(sample.iter().map(|c| c.0.y)));
        let median_radius = quartiles(sample.iter().map(|circle| circle.1))[1];
        let centre = DVec2::new(x[1], y[1]);
        let spread = 2.0 * DVec2::new(x[2] - x[0], y[2] - y[0]) + median_radius;
        let spacing = (spread.element_product() / count as f64)
            .sqrt()
            .max(spread.max_element() / count as f64);

        let ordinary = radii().filter(|&r| r <= ORDINARY_SIZE * median_radius).fold(0.0, f64::max);
        let finest = cell_for(radii().fold(f64::INFINITY, f64::min))
            .max(centre.abs().max_element() / MOST_CELLS);
        let mut size = cell_for(ordinary).max(CELL_PER_SPACING * spacing).max(finest);
        let extent = self.settings.bounds.unwrap_or_else(|| {
            let ends = self.settings.walls.iter().flat_map(|wall| [wall.from, wall.to]);
            let points = circles.iter().map(|circle| circle.0).chain(ends);
            let hull = points.fold(Rectangle::around(centre, 0.0), |hull, point| Rectangle {
                min: hull.min.min(point),
                max: hull.max.max(point),
            });
            hull.grown(4.0 * size)
        });
        loop {
            let most = Rectangle::around(centre, size * MOST_CELLS);
            let range = Rectangle::spanning(
                extent.min.clamp(most.min, most.max),
                extent.max.clamp(most.min, most.max),
            );
            self.fill_grid(Grid::new(range, spread.y / spread.x, size, count));
            let crowding = self.grid.crowding(&self.particles);
            if crowding <= MOST_CROWDING || size <= finest {
                return;
            }
            let finer = size * (2.0 / crowding).sqrt();
            size = finer
                .max(if size > cell_for(ordinary) { cell_for(ordinary) } else { 0.0 })
                .max(finest);
        }
    }

    fn fill_grid(&mut self, grid: Grid) {
        self.grid = grid;
        (0..self.particles.len() as Slot).for_each(|slot| self.enter_grid(slot));
    }

    pub(super) fn enter_grid(&mut self, slot: Slot) {
        let position = self.path(&self.particles[slot as usize], self.now).position;
        let particle = &mut self.particles[slot as usize];
        particle.cell = self.grid.cell_for(position, particle.radius);
        if particle.is_solid() {
            self.grid.insert(slot, particle);
        }
    }

    #[inline(always)]
    pub(super) fn leave_grid(&mut self, slot: Slot) {
        if self.particles[slot as usize].is_solid() {
            self.grid.remove(slot, &mut self.particles);
        }
    }
}
