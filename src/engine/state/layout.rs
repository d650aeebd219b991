//! Fits a grid to where the bodies are now. The choice affects speed and rounding, nothing else.

use glam::DVec2;

use super::grid::{CELL_PER_DIAMETER, Grid};
use super::particle::{Particle, Slot};
use super::walls::Walls;
use crate::physics::order;
use crate::scene::Rectangle;

/// So few bodies are quicker to try one by one than to follow from cell to cell.
const ONE_CELL: usize = 8;
const SAMPLE: usize = 255;
/// A cell's width over the mean distance between bodies.
const CELL_PER_SPACING: f64 = 0.65;
/// Bodies up to this many times the median radius stay on the finest level.
const ORDINARY_SIZE: f64 = 2.5;
const MOST_CROWDING: f64 = 6.0;
/// Keeps cell numbers within an i32, and cell edges well above rounding.
const MOST_CELLS: f64 = 1e8;

fn quartiles(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<f64> = values.collect();
    [1, 2, 3].map(|quarter| quarter * values.len() / 4).map(|rank| order::ranked(&mut values, rank))
}

fn cell_for(radius: f64) -> f64 {
    2.0 * radius * CELL_PER_DIAMETER
}

/// Where most of the bodies are. It goes by quartiles, because a few runaways must not decide the
/// size of a cell.
struct Bulk {
    centre: DVec2,
    spread: DVec2,
    median_radius: f64,
}

impl Bulk {
    fn of(solid: &[usize], particles: &[Particle], positions: &[DVec2]) -> Self {
        let count = solid.len() as u64;
        let picks =
            (0..count.min(SAMPLE as u64)).map(|i| solid[(i * 2_654_435_761 % count) as usize]);
        let of_sample = |value: &dyn Fn(usize) -> f64| quartiles(picks.clone().map(value));
        let (x, y) = (of_sample(&|i| positions[i].x), of_sample(&|i| positions[i].y));
        let median_radius = of_sample(&|i| particles[i].reach)[1];
        let spread = 2.0 * DVec2::new(x[2] - x[0], y[2] - y[0]) + median_radius;
        Self { centre: DVec2::new(x[1], y[1]), spread, median_radius }
    }
}

/// The median of some velocities, unless they are too few to need cells.
pub fn bulk_velocity(velocities: &[DVec2]) -> Option<DVec2> {
    let sample = velocities.iter().step_by(1 + velocities.len() / SAMPLE);
    let median = |axis: usize| quartiles(sample.clone().map(|velocity| velocity[axis]))[1];
    (velocities.len() > ONE_CELL).then(|| DVec2::new(median(0), median(1)))
}

fn filled(mut grid: Grid, particles: &mut [Particle], positions: &[DVec2]) -> Grid {
    for (slot, (particle, &position)) in particles.iter_mut().zip(positions).enumerate() {
        grid.enter(slot as Slot, particle, position);
    }
    grid
}

/// A new grid that holds the particles, which are at these positions.
pub fn fitted_grid(particles: &mut [Particle], positions: &[DVec2], walls: &Walls) -> Grid {
    let solid: Vec<usize> = (0..particles.len()).filter(|&i| particles[i].is_solid()).collect();
    if solid.len() <= ONE_CELL {
        let largest = particles.iter().map(|particle| particle.reach).fold(1e-12, f64::max);
        let point = Rectangle::around(DVec2::ZERO, 0.0);
        return filled(Grid::new(point, 1.0, cell_for(largest), 0), particles, positions);
    }

    let Bulk { centre, spread, median_radius } = Bulk::of(&solid, particles, positions);
    let count = solid.len() as f64;
    let spacing = (spread.element_product() / count).sqrt().max(spread.max_element() / count);
    let radii = || solid.iter().map(|&i| particles[i].reach);
    let ordinary = radii().filter(|&r| r <= ORDINARY_SIZE * median_radius).fold(0.0, f64::max);
    let finest = cell_for(radii().fold(f64::INFINITY, f64::min))
        .max(centre.abs().max_element() / MOST_CELLS);
    let mut size = cell_for(ordinary).max(CELL_PER_SPACING * spacing).max(finest);
    let extent = walls.bounds.unwrap_or_else(|| {
        let points = solid.iter().map(|&i| Rectangle::around(positions[i], 0.0));
        points.fold(walls.tree.extent(), Rectangle::with).grown(4.0 * size)
    });
    loop {
        let most = Rectangle::around(centre, size * MOST_CELLS);
        let range = Rectangle::spanning(
            extent.min.clamp(most.min, most.max),
            extent.max.clamp(most.min, most.max),
        );
        let grid = Grid::new(range, spread.y / spread.x, size, solid.len());
        let grid = filled(grid, particles, positions);
        let crowding = grid.crowding();
        if crowding <= MOST_CROWDING || size <= finest {
            return grid;
        }
        let finer = size * (2.0 / crowding).sqrt();
        size =
            finer.max(if size > cell_for(ordinary) { cell_for(ordinary) } else { 0.0 }).max(finest);
    }
}
