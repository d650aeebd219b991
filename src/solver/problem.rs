//! Bodies and the rows that bind them, and the sweeps that bring them near a solution.

use glam::DVec2;

use super::meter::Meter;
use crate::physics::branchless::{LargestSize, choose};

/// One demand on the velocities of two bodies.
#[derive(Clone, Copy)]
pub struct Row {
    first: u32,
    second: u32,
    /// The caller's number for it.
    pub contact: u32,
    /// A unit vector. The impulse pushes the second body this way, and the first the other.
    pub direction: DVec2,
    /// The least parting speed allowed.
    pub least: f64,
    /// The impulse that changes the parting speed by 1 m/s.
    pub reduced_mass: f64,
    pub impulse: f64,
}

impl Row {
    /// Each of its bodies, with the momentum that a unit of impulse gives it.
    #[inline(always)]
    pub(super) fn pushes(&self) -> [(usize, DVec2); 2] {
        [(self.first as usize, -self.direction), (self.second as usize, self.direction)]
    }
}

pub struct Problem {
    /// One for each body, and a last one that stands for everything fixed.
    pub velocities: Vec<DVec2>,
    pub inverse_masses: Vec<f64>,
    pub rows: Vec<Row>,
}

impl Problem {
    /// Takes each body's velocity and mass.
    pub fn new(bodies: impl Iterator<Item = (DVec2, f64)>) -> Self {
        let (velocities, inverse_masses) = bodies
            .map(|(velocity, mass)| (velocity, 1.0 / mass))
            .chain([(DVec2::ZERO, 0.0)])
            .unzip();
        Self { velocities, inverse_masses, rows: Vec::new() }
    }

    /// Adds a row between two bodies, or between one and something fixed.
    pub fn require(
        &mut self,
        index: usize,
        bodies: (usize, Option<usize>),
        direction: DVec2,
        least: f64,
    ) {
        let (first, second) = (bodies.0, bodies.1.unwrap_or(self.velocities.len() - 1));
        self.rows.push(Row {
            first: first as u32,
            second: second as u32,
            contact: index as u32,
            direction,
            least,
            reduced_mass: 1.0 / (self.inverse_masses[first] + self.inverse_masses[second]),
            impulse: 0.0,
        });
    }

    #[inline(always)]
    pub fn parting_speed(&self, row: &Row) -> f64 {
        (self.velocities[row.second as usize] - self.velocities[row.first as usize])
            .dot(row.direction)
    }

    #[inline(always)]
    pub fn shortfall(&self, row: &Row) -> f64 {
        row.least - self.parting_speed(row)
    }

    /// The worst speed by which a row falls short, or is pushed further than it needs.
    pub fn residual(&self) -> f64 {
        let error = |row: &Row| self.shortfall(row).max(-row.impulse / row.reduced_mass).abs();
        self.rows.iter().map(error).fold(0.0, f64::max)
    }

    /// The change of velocities that some impulses make, and twice its kinetic energy.
    pub fn response(&self, impulses: impl Iterator<Item = (usize, f64)>) -> (Vec<DVec2>, f64) {
        let mut changes = vec![DVec2::ZERO; self.velocities.len()];
        for (index, impulse) in impulses {
            for (body, push) in self.rows[index].pushes() {
                changes[body] += push * impulse;
            }
        }
        let mut curvature = 0.0;
        for (change, &inverse_mass) in changes.iter_mut().zip(&self.inverse_masses) {
            curvature += change.length_squared() * inverse_mass;
            *change *= inverse_mass;
        }
        (changes, curvature)
    }

    pub fn shift(&mut self, changes: &[DVec2], share: f64) {
        self.velocities.iter_mut().zip(changes).for_each(|(v, &change)| *v += change * share);
    }

    /// Starts from a guess at each contact's impulse, scaled down as far as it would overshoot.
    /// So a stale guess cannot add energy.
    pub fn warm_start(&mut self, guess: impl Fn(usize) -> f64) {
        let guesses: Vec<f64> = self.rows.iter().map(|row| guess(row.contact as usize)).collect();
        let (changes, curvature) = self.response(guesses.iter().copied().enumerate());
        let slope: f64 = self.rows.iter().zip(&guesses).map(|(r, g)| self.shortfall(r) * g).sum();
        if slope > 0.0 && curvature > 0.0 {
            let share = (slope / curvature).min(1.0);
            self.shift(&changes, share);
            self.rows.iter_mut().zip(guesses).for_each(|(row, guess)| row.impulse = guess * share);
        }
    }

    /// Projected Gauss–Seidel with the conjugate-gradient step of Silcowitz-Hansen, Niebe and
    /// Erleben. Returns whether it got within `tolerance`.
    pub async fn relax(&mut self, tolerance: f64, most_sweeps: usize, meter: &Meter) -> bool {
        let mut impulse_steps = vec![0.0; self.rows.len()];
        let mut start = self.velocities.clone();
        let mut last_progress = 0.0;
        let mut momentum = 0.0;
        for sweeps_left in (0..most_sweeps).rev() {
            let (progress, largest) = self.sweep(&mut impulse_steps, momentum);
            meter.spend(8 * self.rows.len() + 2 * self.velocities.len()).await;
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
    fn sweep(&mut self, steps: &mut [f64], momentum: f64) -> (f64, f64) {
        let velocities = &mut self.velocities[..];
        let inverse_masses = &self.inverse_masses[..velocities.len()];
        let (mut progress, mut largest) = (0.0, LargestSize::default());
        for (row, step) in self.rows.iter_mut().zip(steps) {
            let Row { first, second, direction, least, reduced_mass, impulse, .. } = *row;
            let (first, second) = (first as usize, second as usize);
            let (first_velocity, second_velocity) = (velocities[first], velocities[second]);
            let (first_weight, second_weight) = (inverse_masses[first], inverse_masses[second]);
            let carried = *step * momentum;
            let impulse = impulse + carried;
            let wanted = (least - (second_velocity - first_velocity).dot(direction)) * reduced_mass;
            // An impulse never pulls.
            let change = choose(wanted < -impulse, -impulse, wanted);
            velocities[first] = first_velocity - direction * (change * first_weight);
            velocities[second] = second_velocity + direction * (change * second_weight);
            (row.impulse, *step) = (impulse + change, carried + change);
            let speed = change * (first_weight + second_weight);
            progress += speed * change;
            largest.include(speed);
        }
        (progress, largest.get())
    }

    /// Carries the velocities on by `momentum` times their whole change since `start`.
    fn extrapolate(&mut self, start: &mut [DVec2], momentum: f64) {
        for (velocity, start) in self.velocities.iter_mut().zip(start) {
            let step = *velocity - *start;
            *start = *velocity;
            *velocity += step * momentum;
        }
    }
}
