//! Sweeps over a problem's rows, which bring it near a solution.

use glam::DVec3;

use super::meter::Meter;
use super::problem::{Line, Problem, Row};
use crate::physics::branchless::{LargestSize, choose};

impl Problem {
    /// Projected Gauss–Seidel with the conjugate-gradient step of Silcowitz-Hansen, Niebe and
    /// Erleben. Returns whether it got within `tolerance`.
    pub async fn relax(&mut self, tolerance: f64, most_sweeps: usize, meter: &Meter) -> bool {
        let mut impulse_steps = vec![0.0; self.rows.len()];
        let mut start: Vec<DVec3> =
            self.bodies.iter().map(|body| body.velocity.extend(body.spin)).collect();
        let mut last_progress = 0.0;
        let mut momentum = 0.0;
        for sweeps_left in (0..most_sweeps).rev() {
            let (progress, largest) = if self.turns {
                self.sweep::<true>(&mut impulse_steps, momentum)
            } else {
                self.sweep::<false>(&mut impulse_steps, momentum)
            };
            meter.spend(8 * self.rows.len() + 2 * self.bodies.len()).await;
            if largest <= tolerance || sweeps_left == 0 {
                return largest <= tolerance;
            }
            momentum = if progress < last_progress { progress / last_progress } else { 0.0 };
            last_progress = progress;
            self.extrapolate(&mut start, momentum);
        }
        false
    }

    /// One pass over the rows. The velocities already hold `momentum` times the last steps, and the
    /// impulses catch up here. Returns a squared norm of the changes, and the largest as a speed.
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

    /// Carries the velocities on by `momentum` times their whole change since `start`.
    fn extrapolate(&mut self, start: &mut [DVec3], momentum: f64) {
        for (body, start) in self.bodies.iter_mut().zip(start) {
            let now = body.velocity.extend(body.spin);
            body.shift((now - *start) * momentum);
            *start = now;
        }
    }
}
