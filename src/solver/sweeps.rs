//! Sweeps over a problem's rows, which bring it near a solution.

use glam::DVec3;

use super::meter::Meter;
use super::problem::Problem;
use crate::physics::cutoffs::STRANDS;
use crate::physics::{larger, smaller};

/// A problem in a form that can be swept.
pub(super) trait Sweeper: Send + Sync {
    /// Carries everything on by `momentum` times its last step, and passes once over the rows. Returns
    /// a squared norm of that pass's changes, and the largest as a speed.
    fn sweep(&mut self, momentum: f64) -> (f64, f64);
}

/// Neighbouring contacts share a disc, so each would wait for the last. Taking them from distant
/// parts of a heap in turn lets the processor work on several at once.
#[inline(always)]
pub fn interleave(count: usize, mut visit: impl FnMut(usize)) {
    let part = count.div_ceil(STRANDS);
    for mut index in 0..part {
        while index < count {
            visit(index);
            index += part;
        }
    }
}

/// Projected Gauss–Seidel with the conjugate-gradient step of Silcowitz-Hansen, Niebe and Erleben.
/// Momentum is dropped once a sweep changes `setback` times as much as the best since the last drop.
/// Returns whether it got within `tolerance`.
pub(super) async fn accelerate(
    sweeper: &mut dyn Sweeper,
    (least_momentum, setback): (f64, f64),
    tolerance: f64,
    most_sweeps: usize,
    cost: usize,
    meter: &Meter,
) -> bool {
    let (mut last_progress, mut best, mut momentum) = (0.0, 0.0, 0.0);
    for _ in 0..most_sweeps {
        let (progress, largest) = sweeper.sweep(momentum);
        meter.spend(cost).await;
        if largest <= tolerance {
            return true;
        }
        let ratio = smaller(larger(progress / last_progress, least_momentum), 1.0);
        let goes_on = progress < setback * best;
        (momentum, best) = if goes_on { (ratio, smaller(progress, best)) } else { (0.0, progress) };
        last_progress = progress;
    }
    false
}

struct RowByRow<'a> {
    problem: &'a mut Problem,
    /// The last sweep's change of each impulse.
    steps: Vec<f64>,
    /// Each body's velocity and spin before the last sweep.
    earlier: Vec<DVec3>,
}

impl Sweeper for RowByRow<'_> {
    fn sweep(&mut self, momentum: f64) -> (f64, f64) {
        for (body, earlier) in self.problem.bodies.iter_mut().zip(&mut self.earlier) {
            (body.motion, *earlier) =
                (body.motion + (body.motion - *earlier) * momentum, body.motion);
        }
        // The velocities already hold `momentum` times the last steps, and the impulses catch up here.
        let (problem, mut progress, mut largest) = (&mut *self.problem, 0.0, 0.0);
        for (index, step) in self.steps.iter_mut().enumerate() {
            let last = problem.rows[index].impulse;
            problem.rows[index].impulse += *step * momentum;
            problem.rows[index].limit = problem.renewed_limit(index);
            let row = &problem.rows[index];
            let wanted = problem.shortfall(row) * row.reduced_mass;
            let impulse = smaller(larger(row.impulse + wanted, row.lowest()), row.limit);
            // A small change would lose its digits in the sum.
            let change =
                if impulse == row.impulse + wanted { wanted } else { impulse - row.impulse };
            let speed = change / row.reduced_mass;
            row.push(&mut problem.bodies, change);
            (problem.rows[index].impulse, *step) = (impulse, impulse - last);
            (progress, largest) = (progress + speed * change, larger(speed.abs(), largest));
        }
        (progress, largest)
    }
}

impl Problem {
    /// Returns whether it got within `tolerance`.
    pub async fn relax(&mut self, tolerance: f64, most_sweeps: usize, meter: &Meter) -> bool {
        let cost = 8 * self.rows.len() + 2 * self.bodies.len();
        let (steps, earlier) = (vec![0.0; self.rows.len()], vec![DVec3::ZERO; self.bodies.len()]);
        let mut sweeper = RowByRow { problem: self, steps, earlier };
        accelerate(&mut sweeper, (0.0, 1.0), tolerance, most_sweeps, cost, meter).await
    }
}
