//! Gathers the contacts of rods, which may have several with one thing.

use glam::DVec2;

use super::{Gatherer, Sighting};
use crate::collision::WallName;
use crate::contact::{Contact, Disc, Seat};
use crate::engine::state::{Figure, Particle, Partner, Slot, State};
use crate::physics::cutoffs::{NEAR, touching_gap};
use crate::physics::{NEVER, Nearness, Outline, Piece, Shape};

impl Gatherer {
    /// Of the disc that is being visited.
    pub(super) fn outline(&self) -> Outline {
        let Disc { half, radius, .. } = self.cluster.discs[self.visited];
        Outline { centre: self.path.position, half, radius }
    }

    pub(super) fn try_rod_and_body(&mut self, state: &State, particle: &Particle, slot: Slot) {
        let (own, other) = (state.figure(particle), state.figure(&state.bodies[slot]));
        let (size, rounding) = (own.radius.min(other.radius), own.touching_gap(&other, state.now));
        let shape = other.outline().shape();
        self.try_pieces(state, particle, Partner::Body(slot), &shape, [size, rounding, NEVER]);
    }

    /// The same for a disc that the heap already has, and only within its reach.
    pub(super) fn try_rod_in_heap(
        &mut self,
        state: &State,
        particle: &Particle,
        disc: u32,
        reach: f64,
    ) {
        let (own, other) = (self.outline(), &self.cluster.discs[disc as usize]);
        let centre = self.cluster.movers[other.mover as usize].position + other.arm;
        let shape = Outline { centre, half: other.half, radius: other.radius }.shape();
        let rounding = touching_gap(particle.reach + other.reach(), centre, DVec2::ZERO, 0.0);
        let partner = Partner::Body(self.origins.slots[disc as usize]);
        self.try_pieces(
            state,
            particle,
            partner,
            &shape,
            [own.radius.min(other.radius), rounding, reach],
        );
    }

    pub(super) fn try_rod_and_wall(
        &mut self,
        state: &State,
        particle: &Particle,
        name: WallName,
        wall: &Shape,
        velocity: DVec2,
    ) {
        let own: Figure = state.figure(particle);
        let rounding = own.touching_gap_at_wall(wall, velocity, state.now);
        self.try_pieces(
            state,
            particle,
            Partner::Wall(name, Piece::Main),
            wall,
            [own.radius, rounding, NEVER],
        );
    }

    fn try_pieces(
        &mut self,
        state: &State,
        particle: &Particle,
        partner: Partner,
        other: &Shape,
        [size, rounding, reach]: [f64; 3],
    ) {
        let own = self.outline();
        // An event names only the thing. What it is for is the nearest of the pieces that do not yet bear on it.
        let mut struck = f64::NEG_INFINITY;
        if self.is_struck(partner) {
            let is_open =
                |near: &Nearness| state.islands.force_at(particle, partner, near.pieces).is_none();
            let gaps =
                own.contacts(other, rounding).filter(is_open).map(|near| near.separation.gap);
            struck =
                gaps.filter(|&gap| gap < NEAR * size).reduce(f64::min).unwrap_or(struck) + rounding;
        }
        let moves = state.mover_in(particle, partner).is_some();
        for near in own.contacts(other, rounding).filter(|near| near.separation.gap <= reach) {
            let (separation, point) = (near.separation, own.at(near.share));
            let is_close = moves && separation.gap < 3.0 * NEAR * size + rounding;
            if !(is_close && state.is_screened(point, other.spine_near(point), state.now)) {
                let is_struck = separation.gap <= struck;
                let sighting =
                    Sighting { partner, separation, size, rounding, is_struck, pieces: Some(near) };
                self.consider(state, particle, sighting);
            }
        }
    }

    pub(super) fn seat(&mut self, contact: &mut Contact, seat: Seat) {
        contact.seat = Some(self.cluster.seats.len() as u32);
        self.cluster.seats.push(seat);
        self.cluster.has_groups = true;
        let (_, arms) = self.cluster.seated(contact, 0.0, &|_, _| DVec2::ZERO);
        self.cluster.move_seat(contact, arms);
    }
}
