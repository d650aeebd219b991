//! Finds the least mass-weighted change of velocities that makes each row part at least as fast as it
//! asks, by impulses that only push. Impacts, ticks and piles all come down to this.
//!
//! Sweeps over the rows are cheap and soon get close. An active-set method finishes what they leave.
//! Nothing here knows of discs, gaps or time.

mod active_set;
mod meter;
mod problem;
mod skyline;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use active_set::finish;
pub use meter::Meter;
pub use problem::{Problem, Row};

use crate::physics::cutoffs::solver::FIRST_SWEEPS;

/// Solves to within `tolerance`, a speed, or as near as rounding allows.
pub async fn solve(problem: &mut Problem, tolerance: f64, meter: &Meter) {
    if !problem.relax(tolerance, FIRST_SWEEPS, meter).await {
        finish(problem, tolerance, meter).await;
    }
}
