//! Finishes a [`Problem`] exactly, whatever its masses, by factorising.

use glam::DVec3;

use super::limits::{self, LimitSearch};
use super::meter::Meter;
use super::problem::{Problem, Row};
use super::skyline::Skyline;
use crate::physics::cutoffs::{
    FEW_ROUNDS, LARGEST_FACTOR, LEAST_PROGRESS, MOST_FACTORISATIONS, MOST_ROUNDS, MOST_SWEEPS,
    ROUNDING,
};
use crate::physics::{larger, smaller};

/// Solves with the limits of friction held still, and renews them, for as long as they settle.
pub async fn finish(problem: &mut Problem, tolerance: f64, meter: &Meter) {
    let (mut search, mut best, mut idle_rounds) = (LimitSearch::default(), f64::INFINITY, 0);
    limits::renew(problem);
    for rounds_left in (0..2 * MOST_ROUNDS).rev() {
        solve_within_limits(problem, tolerance, meter).await;
        let residual = limits::residual(problem);
        idle_rounds = if residual < LEAST_PROGRESS * best { 0 } else { idle_rounds + 1 };
        if residual <= tolerance || idle_rounds == FEW_ROUNDS || rounds_left == 0 {
            return;
        }
        best = best.min(residual);
        search.guess(problem);
    }
}

/// An active-set method after Lawson and Hanson, from the impulses found so far.
async fn solve_within_limits(problem: &mut Problem, tolerance: f64, meter: &Meter) {
    let mut last_residual = f64::INFINITY;
    let mut last_active = Vec::new();
    for _ in 0..MOST_FACTORISATIONS {
        let residual = problem.residual();
        let is_active = |row: &Row| {
            let shortfall = problem.shortfall(row);
            (row.impulse > row.lowest() || shortfall > tolerance)
                && (row.impulse < row.limit || shortfall < -tolerance)
        };
        let mut active: Vec<usize> = (0..problem.rows.len()).collect();
        active.retain(|&index| is_active(&problem.rows[index]));
        let stalled = active == last_active && residual > LEAST_PROGRESS * last_residual;
        if residual <= tolerance || stalled {
            return;
        }
        let Some(factor) = factorise(problem, &active, meter).await else {
            problem.relax(tolerance, MOST_SWEEPS, meter).await;
            return;
        };
        descend(problem, &active, factor, meter).await;
        (last_residual, last_active) = (residual, active);
    }
}

/// Factorises the matrix of how each active row's impulse changes the others' parting speeds.
/// A cluster lists its contacts breadth first, which keeps that matrix narrow.
async fn factorise(problem: &Problem, active: &[usize], meter: &Meter) -> Option<Skyline> {
    let mut factor = Skyline::with_room(active.len());
    // The pushes on each body are chained: a row's position, its push, and the body's push before it.
    let mut pushes: Vec<(usize, DVec3, usize)> = Vec::with_capacity(2 * active.len());
    // For each body that moves, the position of its first row, and its last push.
    let mut chains = vec![(usize::MAX, usize::MAX); problem.bodies.len() - 1];
    let mut entries = Vec::with_capacity(active.len());
    for (position, &index) in active.iter().enumerate() {
        let row = &problem.rows[index];
        let ends = row.pushes();
        let earliest = ends.iter().filter_map(|&(body, _)| chains.get(body));
        let first = earliest.fold(position, |first, chain| first.min(chain.0));
        entries.clear();
        entries.resize(position - first, 0.0);
        for (body, push) in ends {
            let Some(chain) = chains.get_mut(body) else { continue };
            let mut link = chain.1;
            while let Some(&(earlier, other, before)) = pushes.get(link) {
                entries[earlier - first] += problem.bodies[body].coupling(push, other);
                link = before;
            }
            pushes.push((position, push, chain.1));
            *chain = (chain.0.min(position), pushes.len() - 1);
        }
        let diagonal = 1.0 / row.reduced_mass;
        // A little is added to each pivot, so that redundant contacts can be factorised.
        factor.push(&mut entries, diagonal, diagonal * ROUNDING);
        if factor.size() > LARGEST_FACTOR {
            return None;
        }
        meter.spend(entries.len() * entries.len() / 2).await;
    }
    Some(factor)
}

/// Moves towards meeting every active row exactly, letting go of each that reaches a bound.
async fn descend(problem: &mut Problem, active: &[usize], mut factor: Skyline, meter: &Meter) {
    for _ in 0..=active.len() {
        let shortfalls: Vec<f64> =
            active.iter().map(|&index| problem.shortfall(&problem.rows[index])).collect();
        let mut steps = shortfalls.clone();
        factor.solve(&mut steps);
        let (changes, curvature) =
            problem.response(active.iter().copied().zip(steps.iter().copied()));
        let slope: f64 = steps.iter().zip(&shortfalls).map(|(step, short)| step * short).sum();
        if !(slope > 0.0 && slope.is_finite() && curvature.is_finite()) {
            return;
        }
        let mut share = (slope / curvature).min(1.0);
        let mut blocker = None;
        for (position, (&index, &step)) in active.iter().zip(&steps).enumerate() {
            let row = &problem.rows[index];
            let bound = if step < 0.0 { row.lowest() } else { row.limit };
            if step != 0.0 && (row.impulse + step * share - bound) * step.signum() >= 0.0 {
                (share, blocker) = ((bound - row.impulse) / step, Some((position, bound)));
            }
        }
        problem.shift(&changes, share);
        for (&index, step) in active.iter().zip(steps) {
            let row = &mut problem.rows[index];
            row.impulse = smaller(larger(row.impulse + step * share, row.lowest()), row.limit);
        }
        meter.spend(4 * factor.size() + 20 * active.len()).await;
        let Some((position, bound)) = blocker else { return };
        problem.rows[active[position]].impulse = bound;
        factor.strike_out(position);
    }
}
