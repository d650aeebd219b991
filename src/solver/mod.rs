//! Finds the least mass-weighted change of velocities that makes each row part at least as fast as it
//! asks, by impulses within the row's bounds. Impacts, ticks and heaps all come down to this.
//!
//! A row either pushes and never pulls, or is friction, which acts either way up to a limit. That limit
//! follows the push before it. For any fixed limits the problem is convex, so however far they
//! have settled, every push is met and friction only opposes what slip is left.
//!
//! Sweeps over the rows are cheap and soon get close. An active-set method finishes what they leave.
//! Nothing here knows of discs, gaps or time.

mod active_set;
mod lanes;
mod limits;
mod meter;
mod problem;
mod skyline;
mod sweeps;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use limits::residual as friction_residual;
pub use meter::Meter;
pub use problem::{Body, Line, Problem, Row};

use crate::physics::cutoffs::{FEW_ROUNDS, MOST_SWEEPS, PACKED};

/// Solves to within `tolerance`, a speed, or as near as rounding allows.
pub async fn solve(problem: &mut Problem, tolerance: f64, meter: &Meter) {
    // Factorising lets go of one row at a time, so a large problem is first swept until few are left in doubt.
    let sweeps = FEW_ROUNDS + problem.rows.len() / (2 * PACKED) * MOST_SWEEPS;
    if !problem.relax(tolerance, sweeps, meter).await {
        active_set::finish(problem, tolerance, meter).await;
    }
}
