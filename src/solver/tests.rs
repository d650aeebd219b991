//! The factorisation against Gaussian elimination, and the solver against trying every set of rows.

use std::pin::pin;

use glam::{DVec2, Vec3Swizzles};

use super::skyline::Skyline;
use super::{Body, Line, Meter, Problem, solve};
use crate::random::Random;

type Matrix = Vec<Vec<f64>>;

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

/// Solves the equations of the `kept` rows, with the other unknowns at zero. `None` if they are
/// dependent.
fn eliminate(matrix: &Matrix, right: &[f64], kept: &[usize]) -> Option<Vec<f64>> {
    let row = |&i: &usize| kept.iter().map(|&j| matrix[i][j]).chain([right[i]]).collect();
    let mut rows: Matrix = kept.iter().map(row).collect();
    for step in 0..kept.len() {
        let pivot = rows[step].clone();
        if pivot[step] < 1e-11 * matrix[kept[step]][kept[step]] {
            return None;
        }
        for (_, row) in rows.iter_mut().enumerate().filter(|(index, _)| *index != step) {
            let factor = row[step] / pivot[step];
            row.iter_mut().zip(&pivot).for_each(|(entry, above)| *entry -= factor * above);
        }
    }
    let mut solution = vec![0.0; right.len()];
    for (step, row) in rows.iter().enumerate() {
        solution[kept[step]] = row[kept.len()] / row[step];
    }
    Some(solution)
}

#[test]
fn a_skyline_solves_as_elimination_does_while_rows_are_struck_out() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let size = 1 + random.below(24);
        // A strong diagonal makes it positive definite, whatever the rows' widths.
        let (mut matrix, mut factor) = (Matrix::new(), Skyline::with_room(0));
        for row in 0..size {
            let (first, diagonal) = (random.below(row + 1), size as f64 * random.between(1.0, 3.0));
            let mut entries = vec![0.0; row];
            entries[first..].fill_with(|| random.between(-1.0, 1.0));
            matrix.iter_mut().zip(&entries).for_each(|(earlier, &entry)| earlier.push(entry));
            matrix.push([&entries[..], &[diagonal]].concat());
            factor.push(&mut entries[first..], diagonal, 0.0);
        }
        let mut kept: Vec<usize> = (0..size).collect();
        while !kept.is_empty() {
            let mut values: Vec<f64> = (0..size).map(|_| random.between(-1.0, 1.0)).collect();
            let expected = eliminate(&matrix, &values, &kept).unwrap();
            factor.solve(&mut values);
            assert!(values.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-14), "{values:?}");
            factor.strike_out(kept.remove(random.below(kept.len())));
        }
    }
}

/// A problem, with each row written out over all the bodies' x and y.
struct Dense {
    problem: Problem,
    rows: Matrix,
}

fn random_problem(random: &mut Random, mass_ratio: f64) -> Dense {
    let count = 1 + random.below(6);
    let body = |_| {
        Body::new(
            (random.direction() * random.unit()).extend(0.0),
            mass_ratio.powf(random.unit()),
            1.0,
        )
    };
    let mut problem = Problem::new(0..count, body);
    // Some motion meets every row, so that there is an answer.
    let possible: Vec<f64> = (0..2 * count).map(|_| random.between(-1.0, 1.0)).collect();
    let mut rows = Vec::new();
    for index in 0..1 + random.below(9) {
        let (first, second) = (random.below(count), random.below(count));
        let second = (second != first).then_some(second);
        // Directions along the axes make rows that repeat or oppose each other.
        let any = random.direction();
        let direction = random.pick(&[any, any, DVec2::X, DVec2::NEG_X, DVec2::Y]);
        let mut row = vec![DVec2::ZERO; count];
        row[first] = -direction;
        second.inspect(|&second| row[second] = direction);
        let row: Vec<f64> = row.iter().flat_map(DVec2::to_array).collect();
        let least = dot(&row, &possible) - random.pick(&[0.0, 0.3]);
        problem.require(
            index,
            [first, second.unwrap_or(first)],
            Line { direction, levers: [0.0; 2] },
            least,
        );
        rows.push(row);
    }
    Dense { problem, rows }
}

/// The velocities from the set of pushing rows that comes nearest to pulling nowhere and meeting all.
fn brute_force(Dense { problem, rows }: &Dense) -> Vec<f64> {
    let before: Vec<f64> =
        problem.bodies.iter().flat_map(|body| body.motion.xy().to_array()).collect();
    let weighted = |row: &Vec<f64>| {
        row.iter().enumerate().map(|(i, part)| part * problem.bodies[i / 2].mobility.x).collect()
    };
    let responses: Matrix = rows.iter().map(weighted).collect();
    let matrix: Matrix =
        rows.iter().map(|a| responses.iter().map(|b| dot(a, b)).collect()).collect();
    let needed: Vec<f64> =
        rows.iter().zip(&problem.rows).map(|(a, b)| b.least - dot(a, &before)).collect();

    let fault = |impulses: &Vec<f64>| {
        let of_row =
            |i: usize| (needed[i] - dot(&matrix[i], impulses)).max(-impulses[i] * matrix[i][i]);
        (0..rows.len()).map(of_row).fold(0.0, f64::max)
    };
    let solutions = (0..1 << rows.len()).filter_map(|set: usize| {
        let kept: Vec<usize> = (0..rows.len()).filter(|row| set >> row & 1 == 1).collect();
        eliminate(&matrix, &needed, &kept)
    });
    let impulses = solutions.min_by(|a, b| fault(a).total_cmp(&fault(b))).unwrap();
    let change = |i: usize| responses.iter().zip(&impulses).map(|(r, j)| r[i] * j).sum::<f64>();
    (0..rows[0].len()).map(|i| before[i] + change(i)).collect()
}

/// Gives the meter `allowance` at a time.
fn finished(work: impl Future, meter: &Meter, allowance: i64) {
    let mut work = pin!(work);
    while meter.resume(work.as_mut(), &mut allowance.clone()).is_none() {}
}

#[test]
fn the_solver_finds_what_trying_every_set_of_rows_finds() {
    let (mut random, meter) = (Random::new(2), Meter::default());
    for round in 0..3000 {
        let mass_ratio = random.pick(&[1.0, 1e3, 1e6]);
        let dense = random_problem(&mut random, mass_ratio);
        let expected = brute_force(&dense);
        let mut problem = dense.problem;
        if random.chance(0.5) {
            let stale: Vec<f64> = problem.rows.iter().map(|_| 3.0 * random.unit()).collect();
            problem.warm_start(&|row| stale[row.contact as usize]);
        }
        finished(solve(&mut problem, 1e-14, &meter), &meter, random.pick(&[1, i64::MAX]));

        assert!(problem.rows.iter().all(|row| row.impulse >= 0.0), "round {round}");
        let actual = problem.bodies.iter().flat_map(|body| body.motion.xy().to_array());
        let error = actual.zip(expected).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max);
        // The elimination's own rounding grows with the ratio of the masses.
        assert!(error < 1e-11 * mass_ratio, "round {round} is off by {error:e}");
    }
}

#[test]
fn sweeps_alone_reach_the_same_answer_for_like_masses() {
    let (mut random, meter) = (Random::new(3), Meter::default());
    for round in 0..1000 {
        let dense = random_problem(&mut random, 3.0);
        let expected = brute_force(&dense);
        let mut problem = dense.problem;
        finished(problem.relax(1e-13, 1_000_000, &meter), &meter, i64::MAX);
        let mut pairs =
            problem.bodies.iter().flat_map(|body| body.motion.xy().to_array()).zip(expected);
        assert!(pairs.all(|(a, b)| (a - b).abs() < 1e-8), "round {round}");
    }
}
