//! Finds the limits of friction that agree with the pushes that they lead to.
//!
//! Taking each round's pushes as they come settles slowly, or circles, once μ nears 1. So each guess
//! also learns from the last few rounds, after Anderson, "Iterative Procedures for Nonlinear Integral
//! Equations" (1965).

use super::problem::{Problem, Row};
use super::skyline::dot;
use crate::physics::cutoffs::{MOST_ROUNDS, SETTLED};
use crate::physics::largest;

/// For each row, the limit that its push asks for, and as a speed how far that is from its present one.
#[derive(Clone)]
struct Round {
    limits: Vec<f64>,
    misses: Vec<f64>,
}

impl Round {
    fn subtract(&mut self, other: &Self, share: f64) {
        for (own, other) in [(&mut self.limits, &other.limits), (&mut self.misses, &other.misses)] {
            own.iter_mut().zip(other).for_each(|(own, other)| *own -= share * other);
        }
    }

    /// Takes out as much of its misses as some changes can.
    fn reduce(&mut self, changes: &[Self]) {
        for change in changes {
            self.subtract(change, dot(&self.misses, &change.misses) / change.size());
        }
    }

    fn size(&self) -> f64 {
        dot(&self.misses, &self.misses)
    }
}

#[derive(Default)]
pub struct LimitSearch {
    last: Option<Round>,
    /// From one round to the next. Their misses are at right angles to each other.
    changes: Vec<Round>,
    /// Once the misses have grown, a guess goes only part of the way: the less, the greater μ is.
    is_wary: bool,
}

/// The worst error that friction would have with its limits renewed, beyond what counts as settled.
pub fn residual(problem: &Problem) -> f64 {
    let rows =
        (0..problem.rows.len()).map(|i| Row { limit: problem.renewed_limit(i), ..problem.rows[i] });
    let frictions = rows.filter(|row| row.share > 0.0);
    largest(frictions.map(|row| problem.error(&row) - SETTLED * row.limit / row.reduced_mass))
}

/// Gives each row the limit that its push asks for.
pub fn renew(problem: &mut Problem) {
    for index in 0..problem.rows.len() {
        set_limit(problem, index, problem.renewed_limit(index));
    }
}

/// Friction that was at its limit stays there.
fn set_limit(problem: &mut Problem, index: usize, limit: f64) {
    let row = problem.rows[index];
    if row.share == 0.0 {
        return;
    }
    let (size, limit) = (row.impulse.abs(), limit.max(0.0).min(problem.most_friction));
    let is_at_limit = size > 0.0 && size >= limit.min(row.limit);
    let impulse = if is_at_limit { limit.copysign(row.impulse) } else { row.impulse };
    problem.rows[index].set_impulse(&mut problem.bodies, impulse);
    problem.rows[index].limit = limit;
}

impl LimitSearch {
    /// Sets the limits for the next round, once the problem is solved within its present ones.
    pub fn guess(&mut self, problem: &mut Problem) {
        let room = || Vec::with_capacity(problem.rows.len());
        let mut round = Round { limits: room(), misses: room() };
        for (index, row) in problem.rows.iter().enumerate() {
            let (new, old) = if row.share > 0.0 {
                (problem.renewed_limit(index), row.limit)
            } else {
                (0.0, 0.0)
            };
            round.limits.push(new);
            round.misses.push((new - old) / row.reduced_mass);
        }
        if let Some(mut change) = self.last.replace(round.clone()) {
            // Where the misses grow, the rounds before were of other contacts slipping.
            let has_grown = change.size() < round.size();
            if 2 * self.changes.len() == MOST_ROUNDS || has_grown {
                self.changes.clear();
            }
            self.is_wary |= has_grown;
            change.subtract(&round, 1.0);
            change.reduce(&self.changes);
            if change.size() > SETTLED * round.size() {
                self.changes.push(change);
            }
        }
        round.reduce(&self.changes);
        for (index, (limit, miss)) in round.limits.iter().zip(round.misses).enumerate() {
            let Row { share, reduced_mass, .. } = problem.rows[index];
            let held_back = if self.is_wary { 1.0 - 1.0 / (1.0 + share * share) } else { 0.0 };
            set_limit(problem, index, limit - held_back * miss * reduced_mass);
        }
    }
}
