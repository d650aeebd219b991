//! Finds the least mass-weighted change of velocities that makes each contact part at least as fast
//! as its row asks, by impulses that only push. Impacts, ticks and piles all come down to this.
//!
//! Sweeps are cheap and soon close. Factorising is exact, whatever the masses.

use std::hint::select_unpredictable;

use glam::DVec2;

use super::cluster::Contact;
use super::meter::Meter;
use super::skyline::Skyline;

/// Added to each pivot, as a share of it, so that redundant contacts can be factorised.
const REGULARISATION: f64 = 1e-13;
/// The most numbers that a factorisation may hold, 64 MB. Beyond that, only sweeps are used.
const LARGEST_FACTOR: usize = 1 << 23;
const MOST_FACTORISATIONS: usize = 200;

#[derive(Clone, Copy)]
pub struct Row {
    first: u32,
    second: u32,
    pub contact: u32,
    pub normal: DVec2,
    /// The least parting speed allowed.
    pub least: f64,
    reduced_mass: f64,
    pub impulse: f64,
}

pub struct Problem {
    /// One for each disc, and a last one that stands for everything fixed.
    pub velocities: Vec<DVec2>,
    inverse_masses: Vec<f64>,
    pub rows: Vec<Row>,
}

impl Problem {
    pub fn new(discs: impl Iterator<Item = (DVec2, f64)>) -> Self {
        let (velocities, inverse_masses) = discs
            .map(|(velocity, mass)| (velocity, 1.0 / mass))
            .chain([(DVec2::ZERO, 0.0)])
            .unzip();
        Self { velocities, inverse_masses, rows: Vec::new() }
    }

    pub fn require(&mut self, index: usize, contact: &Contact, normal: DVec2, least: f64) {
        let first = contact.disc as usize;
        let second = contact.second_disc().unwrap_or(self.velocities.len() - 1);
        self.rows.push(Row {
            first: first as u32,
            second: second as u32,
            contact: index as u32,
            normal,
            least,
            reduced_mass: 1.0 / (self.inverse_masses[first] + self.inverse_masses[second]),
            impulse: 0.0,
        });
    }

    #[inline(always)]
    pub fn parting_speed(&self, row: &Row) -> f64 {
        (self.velocities[row.second as usize] - self.velocities[row.first as usize]).dot(row.normal)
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
    fn response(&self, impulses: impl Iterator<Item = (usize, f64)>) -> (Vec<DVec2>, f64) {
        let mut changes = vec![DVec2::ZERO; self.velocities.len()];
        for (index, impulse) in impulses {
            let row = &self.rows[index];
            changes[row.first as usize] -= row.normal * impulse;
            changes[row.second as usize] += row.normal * impulse;
        }
        let mut curvature = 0.0;
        for (change, &inverse_mass) in changes.iter_mut().zip(&self.inverse_masses) {
            curvature += change.length_squared() * inverse_mass;
            *change *= inverse_mass;
        }
        (changes, curvature)
    }

    fn shift(&mut self, changes: &[DVec2], share: f64) {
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

    /// Solves to within `tolerance`, a speed, or as near as rounding allows.
    pub async fn solve(&mut self, tolerance: f64, meter: &Meter) {
        if !self.relax(tolerance, 3, meter).await {
            self.finish(tolerance, meter).await;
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
        let (mut progress, mut largest) = (0.0, 0_u64);
        for (row, step) in self.rows.iter_mut().zip(steps) {
            let Row { first, second, normal, least, reduced_mass, impulse, .. } = *row;
            let (first, second) = (first as usize, second as usize);
            let (first_velocity, second_velocity) = (velocities[first], velocities[second]);
            let (first_weight, second_weight) = (inverse_masses[first], inverse_masses[second]);
            let carried = *step * momentum;
            let impulse = impulse + carried;
            let wanted = (least - (second_velocity - first_velocity).dot(normal)) * reduced_mass;
            // Choices are made on bits, as JavaScript engines compile those on floats to branches.
            let change =
                select_unpredictable(wanted < -impulse, (-impulse).to_bits(), wanted.to_bits());
            let change = f64::from_bits(change);
            velocities[first] = first_velocity - normal * (change * first_weight);
            velocities[second] = second_velocity + normal * (change * second_weight);
            (row.impulse, *step) = (impulse + change, carried + change);
            let speed = change * (first_weight + second_weight);
            progress += speed * change;
            largest = largest.max(speed.to_bits() << 1);
        }
        (progress, f64::from_bits(largest >> 1))
    }

    /// Carries the velocities on by `momentum` times their whole change since `start`.
    fn extrapolate(&mut self, start: &mut [DVec2], momentum: f64) {
        for (velocity, start) in self.velocities.iter_mut().zip(start) {
            let step = *velocity - *start;
            *start = *velocity;
            *velocity += step * momentum;
        }
    }

    /// An active-set method after Lawson and Hanson, from the impulses found so far.
    pub async fn finish(&mut self, tolerance: f64, meter: &Meter) {
        let mut last_residual = f64::INFINITY;
        let mut last_active = Vec::new();
        for _ in 0..MOST_FACTORISATIONS {
            let residual = self.residual();
            let is_active = |row: &Row| row.impulse > 0.0 || self.shortfall(row) > tolerance;
            let active: Vec<usize> =
                (0..self.rows.len()).filter(|&index| is_active(&self.rows[index])).collect();
            let stalled = active == last_active && residual > 0.5 * last_residual;
            if residual <= tolerance || stalled {
                return;
            }
            let Some(factor) = self.factorise(&active, meter).await else {
                self.relax(tolerance, 2000, meter).await;
                return;
            };
            self.descend(&active, factor, meter).await;
            (last_residual, last_active) = (residual, active);
        }
    }

    /// Factorises the matrix of how each active row's impulse changes the others' parting speeds.
    /// A cluster lists its contacts breadth first, which keeps that matrix narrow.
    async fn factorise(&self, active: &[usize], meter: &Meter) -> Option<Skyline> {
        let mut factor = Skyline::new();
        let mut pushes_on: Vec<Vec<(usize, DVec2)>> = vec![Vec::new(); self.velocities.len() - 1];
        let mut entries = Vec::new();
        for (position, &index) in active.iter().enumerate() {
            let row = &self.rows[index];
            let ends = [(row.first as usize, -row.normal), (row.second as usize, row.normal)];
            let earliest = ends.iter().filter_map(|&(disc, _)| pushes_on.get(disc)?.first());
            let first = earliest.fold(position, |first, push| first.min(push.0));
            entries.clear();
            entries.resize(position - first, 0.0);
            for (disc, direction) in ends {
                let Some(pushes) = pushes_on.get_mut(disc) else { continue };
                for &(earlier, other) in pushes.iter() {
                    entries[earlier - first] += direction.dot(other) * self.inverse_masses[disc];
                }
                pushes.push((position, direction));
            }
            let diagonal = 1.0 / row.reduced_mass;
            factor.push(&mut entries, diagonal, diagonal * REGULARISATION);
            if factor.size() > LARGEST_FACTOR {
                return None;
            }
            meter.spend(entries.len() * entries.len() / 2).await;
        }
        Some(factor)
    }

    /// Moves towards meeting every active row exactly, letting go of each that would have to pull.
    async fn descend(&mut self, active: &[usize], mut factor: Skyline, meter: &Meter) {
        for _ in 0..=active.len() {
            let shortfalls: Vec<f64> =
                active.iter().map(|&index| self.shortfall(&self.rows[index])).collect();
            let mut steps = shortfalls.clone();
            factor.solve(&mut steps);
            let (changes, curvature) = self.response(active.iter().copied().zip(steps.clone()));
            let slope: f64 = steps.iter().zip(&shortfalls).map(|(step, short)| step * short).sum();
            if !(slope > 0.0 && slope.is_finite() && curvature.is_finite()) {
                return;
            }
            let mut share = (slope / curvature).min(1.0);
            let mut blocker = None;
            for (position, (&index, &step)) in active.iter().zip(&steps).enumerate() {
                let impulse = self.rows[index].impulse;
                if step < 0.0 && impulse + step * share <= 0.0 {
                    (share, blocker) = (impulse / -step, Some(position));
                }
            }
            self.shift(&changes, share);
            for (&index, step) in active.iter().zip(steps) {
                let impulse = &mut self.rows[index].impulse;
                *impulse = (*impulse + step * share).max(0.0);
            }
            meter.spend(4 * factor.size() + 20 * active.len()).await;
            let Some(position) = blocker else { return };
            self.rows[active[position]].impulse = 0.0;
            factor.strike_out(position);
        }
    }
}
