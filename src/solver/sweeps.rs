//! Sweeps over a problem's rows, which bring it near a solution.

use glam::DVec3;

use super::meter::Meter;
use super::problem::{Line, Problem, Row};
use crate::physics::branchless::{LargestSize, choose, larger, smaller};

/// A problem in a form that can be swept.
pub(super) trait Sweeper: Send + Sync {
    /// Carries everything on by `momentum` times its last step, and passes once over the rows. Returns
    /// a squared norm of that pass's changes, and the largest as a speed.
    fn sweep(&mut self, momentum: f64) -> (f64, f64);
}

/// Neighbouring contacts share a disc, so each would wait for the last. Taking them from distant
/// parts of a heap in turn lets the processor work on several at once.
pub fn interleaved(count: usize) -> impl Iterator<Item = usize> {
    const STRANDS: usize = 32;
    let part = count.div_ceil(STRANDS);
    (0..part).flat_map(move |offset| (offset..count).step_by(part))
}

pub(super) struct Pace {
    /// Of each sweep, to the meter.
    pub cost: usize,
    pub least_momentum: f64,
    /// Momentum is dropped once a sweep changes this many times as much as the best since the last drop.
    pub setback: f64,
}

/// Projected Gauss–Seidel with the conjugate-gradient step of Silcowitz-Hansen, Niebe and Erleben.
/// Returns whether it got within `tolerance`.
pub(super) async fn accelerate(
    sweeper: &mut dyn Sweeper,
    Pace { cost, least_momentum, setback }: Pace,
    tolerance: f64,
    most_sweeps: usize,
    meter: &Meter,
) -> bool {
    let (mut last_progress, mut best, mut momentum) = (0.0, 0.0, 0.0);
    for _ in 0..most_sweeps {
        let (progress, largest) = sweeper.sweep(momentum);
        meter.spend(cost).await;
        if largest <= tolerance {
            return true;
        }
        (momentum, best) = if progress < setback * best {
            (
                smaller(larger(progress / last_progress, least_momentum), 1.0),
                smaller(progress, best),
            )
        } else {
            (0.0, progress)
        };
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
            let now = body.velocity.extend(body.spin);
            body.shift((now - *earlier) * momentum);
            *earlier = now;
        }
        if self.problem.turns {
            self.problem.sweep::<true>(&mut self.steps, momentum)
        } else {
            self.problem.sweep::<false>(&mut self.steps, momentum)
        }
    }
}

impl Problem {
    /// Returns whether it got within `tolerance`.
    pub async fn relax(&mut self, tolerance: f64, most_sweeps: usize, meter: &Meter) -> bool {
        let cost = 8 * self.rows.len() + 2 * self.bodies.len();
        let (steps, earlier) = (vec![0.0; self.rows.len()], vec![DVec3::ZERO; self.bodies.len()]);
        let mut sweeper = RowByRow { problem: self, steps, earlier };
        let pace = Pace { cost, least_momentum: 0.0, setback: 1.0 };
        accelerate(&mut sweeper, pace, tolerance, most_sweeps, meter).await
    }

    /// The velocities already hold `momentum` times the last steps, and the impulses catch up here.
    #[inline(never)]
    fn sweep<const TURNS: bool>(&mut self, steps: &mut [f64], momentum: f64) -> (f64, f64) {
        let bodies = &mut self.bodies[..];
        let (mut progress, mut largest, mut last_impulse) = (0.0, LargestSize::default(), 0.0);
        for (row, step) in self.rows.iter_mut().zip(steps) {
            let Row { line: Line { direction, levers }, least, reduced_mass, .. } = *row;
            let (first, second) = (row.first as usize, row.second as usize);
            let (a, b) = (bodies[first], bodies[second]);
            let carried = *step * momentum;
            let impulse = row.impulse + carried;
            let mut parting = (b.velocity - a.velocity).dot(direction);
            if TURNS {
                parting += b.spin * levers[1] - a.spin * levers[0];
            }
            let wanted = (least - parting) * reduced_mass;
            let change;
            if TURNS && row.is_friction {
                if row.share > 0.0 {
                    let limit = row.share * last_impulse;
                    row.limit = choose(limit < self.most_friction, limit, self.most_friction);
                }
                let (free, limit) = (impulse + wanted, row.limit);
                let is_within = free.abs() < limit;
                row.impulse = choose(is_within, free, limit.copysign(free));
                change = choose(is_within, wanted, row.impulse - impulse);
            } else {
                // An impulse never pulls.
                change = choose(wanted < -impulse, -impulse, wanted);
                row.impulse = impulse + change;
            }
            bodies[first].velocity = a.velocity - direction * (change * a.inverse_mass);
            bodies[second].velocity = b.velocity + direction * (change * b.inverse_mass);
            let mut mobility = a.inverse_mass + b.inverse_mass;
            if TURNS {
                let turns = [levers[0] * a.inverse_inertia, levers[1] * b.inverse_inertia];
                bodies[first].spin = a.spin - change * turns[0];
                bodies[second].spin = b.spin + change * turns[1];
                mobility += levers[0] * turns[0] + levers[1] * turns[1];
            }
            (last_impulse, *step) = (row.impulse, carried + change);
            let speed = change * mobility;
            progress += speed * change;
            largest.include(speed);
        }
        (progress, largest.get())
    }
}
