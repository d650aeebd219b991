//! Sweeps four contacts at a time, in single precision, for a large problem of like masses.
//!
//! The lanes hold only the changes to the problem's impulses and velocities, in units of the tolerance.
//! So few digits do, and the impulses that come back keep momentum exactly. A velocity is scaled by the
//! root of its body's mass, and an impulse by that of its row's, so that no mass is left in a sweep.

use bytemuck::{cast, cast_mut, cast_slice_mut};
use glam::{Vec4, Vec4Swizzles};

use super::meter::Meter;
use super::problem::{Body, Problem, Row};
use super::sweeps::{Sweeper, accelerate, interleave};
use crate::physics::cutoffs::{BOLD_MOMENTUM, BOLD_SETBACK};
use crate::physics::{choose, largest};

const LANES: usize = 4;

/// For each side of four contacts: x and y of the first two, x and y of the others and, if there are
/// three axes, the four spins. That is how they come out of memory.
type Sides<const AXES: usize> = [[Vec4; AXES]; 2];

/// One row of each of four contacts. An empty lane is all zeros, and does nothing.
#[derive(Clone, Copy)]
struct Rows<const AXES: usize> {
    /// What a unit of impulse does to the two bodies. Its length is 1.
    response: Sides<AXES>,
    shortfall: Vec4,
    impulse: Vec4,
    /// The last sweep's share of `impulse`.
    step: Vec4,
    lowest: Vec4,
}

#[derive(Clone, Copy)]
struct Friction<const AXES: usize> {
    rows: Rows<AXES>,
    highest: Vec4,
    /// Its bounds widen by this many times the push, and by no more than `most_room`.
    share: Vec4,
    most_room: Vec4,
}

/// Four contacts, of which no two share a body that moves.
#[derive(Clone, Copy)]
struct Batch<const AXES: usize> {
    bodies: [[u32; LANES]; 2],
    push: Rows<AXES>,
}

struct Lanes<const AXES: usize> {
    /// Every body's velocity and then every body's spin; and the same before the last sweep.
    motions: Vec<Vec4>,
    earlier: Vec<Vec4>,
    batches: Vec<Batch<AXES>>,
    /// For each batch, if any row is friction.
    frictions: Vec<Friction<AXES>>,
    /// Where each of the problem's rows is.
    places: Vec<Place>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// Counted through all the batches.
    lane: u32,
    /// The root of the row's reduced mass, in `Units`.
    scale: f32,
}

#[derive(Clone, Copy)]
struct Units {
    speed: f64,
    mass: f64,
}

fn floats(lanes: &mut Vec4) -> &mut [f32; LANES] {
    cast_mut(lanes)
}

impl Problem {
    /// Like `relax`. Each friction must follow the push before it.
    pub async fn relax_in_lanes(&mut self, tolerance: f64, sweeps: usize, meter: &Meter) -> bool {
        // With the reduced mass of the lightest pair, a change of 1 in a push is at most the tolerance.
        let mass = 0.5 / largest(self.bodies.iter().map(|body| body.mobility.x));
        let units = Units { speed: tolerance.max(f64::MIN_POSITIVE), mass };
        if self.turns {
            Lanes::<3>::of(self, units).solve(self, units, sweeps, meter).await
        } else {
            Lanes::<2>::of(self, units).solve(self, units, sweeps, meter).await
        }
    }
}

impl<const AXES: usize> Rows<AXES> {
    const EMPTY: Self = Self {
        response: [[Vec4::ZERO; AXES]; 2],
        shortfall: Vec4::ZERO,
        impulse: Vec4::ZERO,
        step: Vec4::ZERO,
        lowest: Vec4::ZERO,
    };

    /// Meets the rows as far as `bounded` lets their impulses, and returns the change in those. The
    /// motions already hold `momentum` times the last step.
    #[inline(always)]
    fn meet(
        &mut self,
        motions: &mut Sides<AXES>,
        momentum: Vec4,
        bounded: impl Fn(Vec4) -> Vec4,
    ) -> Vec4 {
        let [first, second] = &self.response;
        let before = self.impulse + self.step * momentum;
        let product =
            |axis: usize| first[axis] * motions[0][axis] + second[axis] * motions[1][axis];
        let (low, high) = (product(0), product(1));
        let mut parting =
            Vec4::new(low.x, low.z, high.x, high.z) + Vec4::new(low.y, low.w, high.y, high.w);
        if AXES > 2 {
            parting += product(2);
        }
        let impulse = bounded(before + self.shortfall - parting);
        (self.step, self.impulse) = (impulse - self.impulse, impulse);
        let change = impulse - before;
        let spread = [change.xxyy(), change.zzww(), change];
        for axis in 0..AXES {
            motions[0][axis] += first[axis] * spread[axis];
            motions[1][axis] += second[axis] * spread[axis];
        }
        change
    }
}

impl<const AXES: usize> Lanes<AXES> {
    #[inline(never)]
    fn of(problem: &Problem, Units { speed, mass }: Units) -> Self {
        let fixed = problem.bodies.len() - 1;
        let [highest, share, most_room] = [Vec4::ZERO; 3];
        let no_friction = Friction { rows: Rows::EMPTY, highest, share, most_room };
        let empty = Batch { bodies: [[fixed as u32; LANES]; 2], push: Rows::EMPTY };
        let is_rough = AXES > 2 && problem.rows.iter().any(|row| row.is_friction);
        let roots =
            |body: &Body| [body.mobility.x, body.mobility.z].map(|m| (m * mass).sqrt() as f32);
        let roots: Vec<[f32; 2]> = problem.bodies.iter().map(roots).collect();
        let mut batches = Vec::with_capacity(problem.rows.len() / if is_rough { 6 } else { 3 });
        let mut frictions = Vec::with_capacity(if is_rough { batches.capacity() } else { 0 });
        let mut places = vec![Place::default(); problem.rows.len()];
        let (mut last_batch, mut lane) = (vec![0; fixed + 1], LANES);
        let (per_mass, per_speed) = (1.0 / mass, 1.0 / speed);
        let scaled = |impulse: f64| (impulse * per_mass * per_speed) as f32;
        // Returns the row's scale.
        let fill = |rows: &mut Rows<AXES>, lane: usize, row: &Row, push: f64| {
            let scale = ((row.reduced_mass * per_mass) as f32).sqrt();
            floats(&mut rows.shortfall)[lane] = (problem.shortfall(row) * per_speed) as f32 * scale;
            floats(&mut rows.lowest)[lane] = scaled(-row.share * push - row.impulse) / scale;
            for (side, end, sign) in [(0, row.first, -scale), (1, row.second, scale)] {
                let [moves, turns] = roots[end as usize];
                let response: &mut [f32] = cast_slice_mut(&mut rows.response[side]);
                let direction = row.line.direction.as_vec2() * (moves * sign);
                (response[2 * lane], response[2 * lane + 1]) = direction.into();
                if AXES > 2 {
                    response[2 * LANES + lane] = row.line.levers[side] as f32 * turns * sign;
                }
            }
            scale
        };
        // A couple has a lane to itself, with no push, so its limit stays as it is until the next solve.
        let shares_lane = |row: &Row| row.is_friction & !row.is_couple;
        interleave(problem.rows.len(), |index| {
            let row = &problem.rows[index];
            if shares_lane(row) {
                return;
            }
            let ends = [row.first as usize, row.second as usize];
            (lane, last_batch[fixed]) = (lane + 1, 0);
            if lane >= LANES || last_batch[ends[0]].max(last_batch[ends[1]]) == batches.len() {
                batches.push(empty);
                if is_rough {
                    frictions.push(no_friction);
                }
                lane = 0;
            }
            let (count, lane) = (batches.len(), lane % LANES);
            let (batch, place) = (&mut batches[count - 1], ((count - 1) * LANES + lane) as u32);
            (last_batch[ends[0]], last_batch[ends[1]]) = (count, count);
            (batch.bodies[0][lane], batch.bodies[1][lane]) = (row.first, row.second);
            let mut push_scale = 0.0;
            if !row.is_couple {
                push_scale = fill(&mut batch.push, lane, row, 0.0);
                places[index] = Place { lane: place, scale: push_scale };
            }
            let index = index + usize::from(!row.is_couple);
            let resistance =
                problem.rows.get(index).filter(|next| row.is_couple || shares_lane(next));
            if let Some((friction, row)) = frictions.last_mut().filter(|_| is_rough).zip(resistance)
            {
                let push = problem.push_before(index);
                let (scale, limit) = (fill(&mut friction.rows, lane, row, push), row.share * push);
                places[index] = Place { lane: place, scale };
                floats(&mut friction.highest)[lane] = scaled(limit - row.impulse) / scale;
                floats(&mut friction.share)[lane] = row.share as f32 * push_scale / scale;
                floats(&mut friction.most_room)[lane] =
                    scaled(problem.most_friction - limit) / scale;
            }
        });
        let motions = vec![Vec4::ZERO; AXES * (fixed + 1).div_ceil(LANES)];
        Self { earlier: motions.clone(), motions, batches, frictions, places }
    }

    async fn solve(
        mut self,
        problem: &mut Problem,
        units: Units,
        sweeps: usize,
        meter: &Meter,
    ) -> bool {
        let (cost, boldness) = (2 * problem.rows.len(), (BOLD_MOMENTUM, BOLD_SETBACK));
        let converged = accelerate(&mut self, boldness, 1.0, sweeps, cost, meter).await;
        self.give_back(problem, units);
        converged
    }

    #[inline(never)]
    fn give_back(&self, Problem { rows, bodies, .. }: &mut Problem, units: Units) {
        for (row, &Place { lane, scale }) in rows.iter_mut().zip(&self.places) {
            let (batch, lane) = (lane as usize / LANES, lane as usize % LANES);
            let rows = if AXES > 2 && row.is_friction {
                &self.frictions[batch].rows
            } else {
                &self.batches[batch].push
            };
            let change = rows.impulse.as_ref()[lane];
            let lets_go = !row.is_friction & (change <= rows.lowest.as_ref()[lane]);
            let impulse = row.impulse + f64::from(change * scale) * (units.speed * units.mass);
            row.set_impulse(bodies, choose(lets_go, 0.0, impulse));
        }
    }
}

impl<const AXES: usize> Sweeper for Lanes<AXES> {
    fn sweep(&mut self, momentum: f64) -> (f64, f64) {
        let momentum = Vec4::splat(momentum as f32);
        for (motion, earlier) in self.motions.iter_mut().zip(&mut self.earlier) {
            (*motion, *earlier) = (*motion + (*motion - *earlier) * momentum, *motion);
        }
        let mut stored = Motions::<AXES>::within(&mut self.motions);
        let (mut progress, mut largest) = (Vec4::ZERO, Vec4::ZERO);
        let mut note = |change: Vec4| {
            let square = change * change;
            (progress, largest) = (progress + square, largest.max(square));
        };
        let mut frictions = self.frictions.iter_mut();
        for Batch { bodies, push } in &mut self.batches {
            let [first, second] = *bodies;
            let mut motions = [stored.gather(first), stored.gather(second)];
            let lowest = push.lowest;
            note(push.meet(&mut motions, momentum, |free| free.max(lowest)));
            if AXES > 2
                && let Some(Friction { rows, highest, share, most_room }) = frictions.next()
            {
                let room = (*share * push.impulse).min(*most_room);
                let (lowest, highest) = (rows.lowest - room, *highest + room);
                note(rows.meet(&mut motions, momentum, |free| free.max(lowest).min(highest)));
            }
            stored.scatter(first, motions[0]);
            stored.scatter(second, motions[1]);
        }
        // The library's own sum differs in its order from one platform to another.
        let progress = (progress.x + progress.y) + (progress.z + progress.w);
        (progress.into(), largest.max_element().sqrt().into())
    }
}

/// The bodies' motions, to be read and written four at a time.
struct Motions<'a, const AXES: usize> {
    /// Two floats as one word, which one instruction moves.
    velocities: &'a mut [u64],
    spins: &'a mut [f32],
}

impl<'a, const AXES: usize> Motions<'a, AXES> {
    fn within(motions: &'a mut [Vec4]) -> Self {
        let (velocities, spins) = motions.split_at_mut(motions.len() / AXES * 2);
        let (velocities, spins): (&mut [u64], &mut [f32]) =
            (cast_slice_mut(velocities), cast_slice_mut(spins));
        // With one length for both, one check of an index does for both.
        let spins = if AXES > 2 { &mut spins[..velocities.len()] } else { spins };
        Self { velocities, spins }
    }

    #[inline(always)]
    fn gather(&self, bodies: [u32; LANES]) -> [Vec4; AXES] {
        let velocity = |lane: usize| self.velocities[bodies[lane] as usize];
        let spin = |lane: usize| self.spins[bodies[lane] as usize];
        let mut motions = [cast([velocity(0), velocity(1)]); AXES];
        motions[1] = cast([velocity(2), velocity(3)]);
        if let Some(spins) = motions.get_mut(2) {
            *spins = Vec4::new(spin(0), spin(1), spin(2), spin(3));
        }
        motions
    }

    #[inline(always)]
    fn scatter(&mut self, bodies: [u32; LANES], motions: [Vec4; AXES]) {
        let (low, high): ([u64; 2], [u64; 2]) = (cast(motions[0]), cast(motions[1]));
        let mut store = |lane: usize, velocity: u64| {
            self.velocities[bodies[lane] as usize] = velocity;
            if let Some(spins) = motions.get(2) {
                self.spins[bodies[lane] as usize] = spins[lane];
            }
        };
        store(0, low[0]);
        store(1, low[1]);
        store(2, high[0]);
        store(3, high[1]);
    }
}
