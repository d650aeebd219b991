//! Sweeps four contacts at a time, in single precision, for a large problem of like masses.
//!
//! The lanes hold only the changes to the problem's impulses and velocities, in units of the tolerance
//! and of a body's mass. So few digits do, and the impulses that come back keep momentum exactly.

use glam::{Mat4, Vec4};

use super::meter::Meter;
use super::problem::{Problem, Row};
use super::sweeps::{Sweeper, accelerate};

const LANES: usize = 4;

/// The two sides of four contacts, of which no two share a body that moves.
#[derive(Clone, Copy, Default)]
struct Batch {
    bodies: [[u32; LANES]; 2],
    inverse_masses: [Vec4; 2],
}

/// One row of each of a batch's contacts. An empty lane is all zeros, and does nothing.
#[derive(Clone, Copy, Default)]
struct Rows {
    direction: [Vec4; 2],
    shortfall: Vec4,
    reduced_mass: Vec4,
    mobility: Vec4,
    impulse: Vec4,
    /// The last sweep's share of `impulse`.
    step: Vec4,
    lowest: Vec4,
    highest: Vec4,
    /// Friction's bounds widen by this many times the push.
    share: Vec4,
    /// In radii of gyration, so that one inverse mass serves for spin too.
    levers: [Vec4; 2],
}

struct Lanes {
    /// Each body's velocity and spin, and the same before the last sweep.
    motions: Vec<Vec4>,
    earlier: Vec<Vec4>,
    batches: Vec<Batch>,
    /// For each batch, its pushes and, if anything `turns`, its friction.
    rows: Vec<Rows>,
    turns: bool,
}

impl Problem {
    /// Like `relax`, but `most_friction` is not heeded. Each friction must follow the push before it, and
    /// stays as it is if `holds_friction`.
    pub async fn relax_in_lanes(
        &mut self,
        tolerance: f64,
        sweeps: usize,
        holds_friction: bool,
        meter: &Meter,
    ) -> bool {
        let speed = tolerance.max(f64::MIN_POSITIVE);
        let mass = 1.0 / self.bodies[0].inverse_mass;
        let (mut lanes, places) = Lanes::of(self, speed, mass, holds_friction);
        let converged = accelerate(&mut lanes, 2 * self.rows.len(), 1.0, sweeps, meter).await;
        for (index, place) in places.into_iter().enumerate() {
            let (row, rows, lane) = (&self.rows[index], &lanes.rows[place / LANES], place % LANES);
            let lets_go = !row.is_friction && rows.impulse[lane] <= rows.lowest[lane];
            let impulse = row.impulse + f64::from(rows.impulse[lane]) * (speed * mass);
            self.set_impulse(index, if lets_go { 0.0 } else { impulse });
        }
        converged
    }
}

impl Lanes {
    /// Takes the rows in their order, and also returns the place of each.
    #[inline(never)]
    fn of(problem: &Problem, speed: f64, mass: f64, holds_friction: bool) -> (Self, Vec<usize>) {
        let (fixed, per_batch) = (problem.bodies.len() - 1, 1 + usize::from(problem.turns));
        let mut batches = Vec::with_capacity(problem.rows.len() / 3);
        let mut all_rows = Vec::with_capacity(problem.rows.len() / 3);
        let mut places = Vec::with_capacity(problem.rows.len());
        let mut last_batch = vec![0; fixed + 1];
        let (mut lane, mut push, impulse_unit) = (LANES, 0.0, 1.0 / (speed * mass));
        for row in &problem.rows {
            let Row { first, second, line, is_friction, reduced_mass, impulse, share, .. } = *row;
            let ends = [first as usize, second as usize];
            if !is_friction {
                (lane, push, last_batch[fixed]) = (lane + 1, impulse, 0);
                if lane >= LANES || last_batch[ends[0]].max(last_batch[ends[1]]) == batches.len() {
                    batches.push(Batch { bodies: [[fixed as u32; LANES]; 2], ..Batch::default() });
                    all_rows.resize(per_batch * batches.len(), Rows::default());
                    lane = 0;
                }
            }
            let count = batches.len();
            let place = per_batch * (count - 1) + usize::from(is_friction);
            places.push(place * LANES + lane);
            if is_friction && holds_friction {
                continue;
            }
            let (batch, rows) = (&mut batches[count - 1], &mut all_rows[place]);
            for (side, end) in ends.into_iter().enumerate() {
                let body = &problem.bodies[end];
                (last_batch[end], batch.bodies[side][lane]) = (count, end as u32);
                batch.inverse_masses[side][lane] = (body.inverse_mass * mass) as f32;
                rows.direction[side][lane] = line.direction[side] as f32;
                if problem.turns && end != fixed {
                    let gyration = (body.inverse_mass / body.inverse_inertia).sqrt();
                    rows.levers[side][lane] = (line.levers[side] / gyration) as f32;
                }
            }
            rows.shortfall[lane] = (problem.shortfall(row) / speed) as f32;
            rows.reduced_mass[lane] = (reduced_mass / mass) as f32;
            rows.mobility[lane] = 1.0 / rows.reduced_mass[lane];
            rows.lowest[lane] = ((-share * push - impulse) * impulse_unit) as f32;
            rows.highest[lane] = ((share * push - impulse) * impulse_unit) as f32;
            rows.share[lane] = share as f32;
        }
        let motions = vec![Vec4::ZERO; fixed + 1];
        let (earlier, turns) = (motions.clone(), problem.turns);
        (Self { motions, earlier, batches, rows: all_rows, turns }, places)
    }

    /// `ROWS` is how many each batch has.
    #[inline(never)]
    fn sweep_batches<const ROWS: usize>(&mut self, momentum: f32) -> (f64, f64) {
        let (motions, turns) = (&mut self.motions[..], ROWS > 1);
        let (mut progress, mut largest) = (Vec4::ZERO, Vec4::ZERO);
        for (batch, rows) in self.batches.iter().zip(self.rows.as_chunks_mut::<ROWS>().0) {
            let [a, b] = &{ batch.bodies };
            let (mut first, mut second) = (gather(motions, a), gather(motions, b));
            let (mut x, mut y) = (second.x_axis - first.x_axis, second.y_axis - first.y_axis);
            let [first_mobility, second_mobility] = batch.inverse_masses;
            let [mut push, mut along_x, mut along_y, mut first_turn, mut second_turn] =
                [Vec4::ZERO; 5];
            for (index, rows) in rows.iter_mut().enumerate() {
                let Rows { direction, levers, .. } = *rows;
                let mut parting = x * direction[0] + y * direction[1];
                if turns {
                    parting += second.z_axis * levers[1] - first.z_axis * levers[0];
                }
                let before = rows.impulse + rows.step * momentum;
                let free = before + (rows.shortfall - parting) * rows.reduced_mass;
                let impulse = if index == 0 {
                    free.max(rows.lowest)
                } else {
                    free.max(rows.lowest - rows.share * push).min(rows.highest + rows.share * push)
                };
                (rows.step, rows.impulse, push) = (impulse - rows.impulse, impulse, impulse);

                let change = impulse - before;
                let speed = change * rows.mobility;
                (progress, largest) = (progress + speed * change, largest.max(speed.abs()));
                (along_x, along_y) =
                    (along_x + direction[0] * change, along_y + direction[1] * change);
                if turns {
                    let mobility = first_mobility + second_mobility;
                    (x, y) = (x + along_x * mobility, y + along_y * mobility);
                    first_turn += levers[0] * change;
                    second_turn += levers[1] * change;
                    first.z_axis -= first_turn * first_mobility;
                    second.z_axis += second_turn * second_mobility;
                }
            }
            let turn =
                |turn: Vec4, mobility: Vec4| if turns { turn * mobility } else { Vec4::ZERO };
            let m = -first_mobility;
            scatter(motions, a, [along_x * m, along_y * m, turn(first_turn, m)]);
            let m = second_mobility;
            scatter(motions, b, [along_x * m, along_y * m, turn(second_turn, m)]);
        }
        // The library's own sum differs in its order from one platform to another.
        (
            ((progress.x + progress.y) + (progress.z + progress.w)).into(),
            largest.max_element().into(),
        )
    }
}

impl Sweeper for Lanes {
    fn sweep(&mut self, momentum: f64) -> (f64, f64) {
        let momentum = momentum as f32;
        for (motion, earlier) in self.motions.iter_mut().zip(&mut self.earlier) {
            (*motion, *earlier) = (*motion + (*motion - *earlier) * momentum, *motion);
        }
        if self.turns {
            self.sweep_batches::<2>(momentum)
        } else {
            self.sweep_batches::<1>(momentum)
        }
    }
}

/// The motions of four bodies, as a column for each of x, y and spin.
#[inline(always)]
fn gather(motions: &[Vec4], bodies: &[u32; LANES]) -> Mat4 {
    let motion = |lane: usize| motions[bodies[lane] as usize];
    Mat4::from_cols(motion(0), motion(1), motion(2), motion(3)).transpose()
}

#[inline(always)]
fn scatter(motions: &mut [Vec4], bodies: &[u32; LANES], [x, y, spin]: [Vec4; 3]) {
    let changes = Mat4::from_cols(x, y, spin, Vec4::ZERO).transpose();
    for (lane, &body) in bodies.iter().enumerate() {
        motions[body as usize] += changes.col(lane);
    }
}
