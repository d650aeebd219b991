//! Gathers a body's pivot, given forces and springs. A spring that acts brings its other end.

use glam::{DVec2, DVec3};

use super::Gatherer;
use crate::contact::{Coil, End, Mover, Point, Pull};
use crate::engine::state::{Link, Particle, State, Tie};
use crate::physics::{NEVER, Turn, cutoffs};
use crate::scene::Ramp;

impl Gatherer {
    /// Puts on a pivot the mover that is to come next, once its discs are listed.
    pub(super) fn pin(&mut self, mover: &mut Mover, pivot: DVec2) {
        (mover.is_pivoted, mover.position, mover.free) = (true, pivot, DVec3::ZERO);
        (mover.motion, mover.acceleration) =
            (mover.allowed(mover.motion), mover.allowed(mover.acceleration));
        self.cluster.has_pivots = true;
        let index = self.cluster.movers.len();
        let discs = self.cluster.discs.iter().rev().take_while(|disc| disc.mover as usize == index);
        let arm: DVec2 = discs.map(|disc| disc.arm * (disc.mass / mover.mass)).sum();
        let force = self.cluster.gravity * mover.mass;
        let is_balanced =
            arm.length() <= cutoffs::touching_gap(mover.radius, pivot, DVec2::ZERO, 0.0);
        if force != DVec2::ZERO && !is_balanced {
            let ramp = Ramp { force, peak: force.length(), ..Ramp::default() };
            self.add_pull(Point { mover: index, arm }, None, ramp);
        }
    }

    fn add_pull(&mut self, point: Point, disc: Option<u32>, Ramp { force, rate, peak, .. }: Ramp) {
        self.cluster.loads.pulls.push(Pull { point, disc, force, mean: force, rate, peak });
    }

    fn point(&self, disc: u32) -> Point {
        let disc = &self.cluster.discs[disc as usize];
        Point { mover: disc.mover as usize, arm: disc.arm }
    }

    pub(super) fn visit_loads(&mut self, state: &State, particle: &Particle) {
        let disc = self.visited as u32;
        for ramp in state.fittings.forces_on(particle.id).map(|force| force.from(state.now)) {
            let until = &mut self.cluster.loads.until;
            *until = Some(ramp.until.min(until.unwrap_or(NEVER)));
            if ramp.peak > 0.0 {
                self.add_pull(self.point(disc), Some(disc), ramp);
            }
        }
        for index in state.fittings.links(particle.id, Link::Spring) {
            let between = state.fittings.springs[index as usize].between;
            let other = between.and_then(|ends| state.other_end(particle, ends));
            if other.is_none_or(|other| self.places[other as usize] > disc)
                && let Some((tie, acts)) = state.spring(particle, index)
                && (acts || self.heap.is_some())
            {
                self.add_coil(state, &tie, acts);
            }
        }
    }

    fn add_coil(&mut self, state: &State, tie: &Tie, acts: bool) {
        let end = match tie.other.map(|slot| (slot, &state.bodies[slot])) {
            Some((slot, other)) if other.moves() => {
                let disc = self.place_of(state, slot);
                End::Mover(self.point(disc))
            }
            Some((_, other)) => End::Fixed(state.centre_path(other), state.turn(other, state.now)),
            None => End::Fixed(tie.end, Turn::NONE),
        };
        let disc = self.visited as u32;
        self.cluster.loads.coils.push(Coil {
            index: tie.index,
            law: state.fittings.springs[tie.index as usize].law(),
            disc,
            point: self.point(disc),
            end,
            offset: tie.end.position - self.path.position,
            rounding: cutoffs::touching_gap(
                tie.length + self.cluster.discs[self.visited].radius,
                self.path.position,
                DVec2::ZERO,
                0.0,
            ),
            acts,
            has_acted: self.heap.is_none()
                && state
                    .islands
                    .has_spring(&state.bodies[self.origins.slots[self.visited]], tie.index),
            force: DVec2::ZERO,
            power: 0.0,
        });
    }
}
