//! Finishes a [`Problem`] exactly, whatever its masses, by factorising.

use glam::DVec2;

use super::meter::Meter;
use super::skyline::Skyline;
use super::solver::{Problem, Row};

/// Added to each pivot, as a share of it, so that redundant contacts can be factorised.
const REGULARISATION: f64 = 1e-13;
/// The most numbers that a factorisation may hold, 64 MB. Beyond that, only sweeps are used.
const LARGEST_FACTOR: usize = 1 << 23;
const MOST_FACTORISATIONS: usize = 200;

impl Problem {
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
