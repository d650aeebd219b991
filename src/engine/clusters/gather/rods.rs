//! Gathers the contacts of rods, which may have several with one thing.

use glam::DVec2;

use super::{Gatherer, Sighting};
use crate::collision::WallName;
use crate::contact::Disc;
use crate::engine::state::{Figure, Particle, Partner, Slot, State};
use crate::heap::Near;
use crate::physics::cutoffs::NEAR;
use crate::physics::{Nearness, Outline, Piece, Shape, WHOLE};

impl Gatherer {
    /// Of the disc that is being visited.
    pub(super) fn outline(&self) -> Outline {
        let Disc { half, radius, .. } = self.cluster.discs[self.visited];
        Outline { centre: self.path.position, half, radius }
    }

    pub(super) fn try_rod_and_body(&mut self, state: &State, particle: &Particle, slot: Slot) {
        let (body, partner) = (&state.bodies[slot], Partner::Body(slot));
        let (own, other) = (self.outline(), state.outline(body, state.now));
        let (size, reaches) = (own.radius.min(other.radius), particle.reach + body.reach);
        let are_rods = own.is_rod() && other.is_rod() && body.moves();
        self.cluster.crowding +=
            usize::from(are_rods && own.centre.distance(other.centre) < reaches);
        let is_far = !own.is_within(&other, size);
        if is_far && self.heap.is_none() && !state.islands.holds(particle, partner) {
            return;
        }
        let rounding = state.figure(particle).touching_gap(&state.figure(body), state.now);
        self.try_pieces(state, particle, partner, &other.shape(), [size, rounding]);
    }

    /// Makes contacts of what nearly touches in the pairs of rods that the disc which is being visited has found.
    #[inline(never)]
    pub(super) fn add_close_rods(&mut self, state: &State, near: &mut Near, from: usize) {
        let (slot, may_be_screened) =
            (self.origins.slots[self.visited], self.may_be_screened(state, near));
        let close = 3.0 * NEAR * self.cluster.discs[self.visited].radius;
        for index in from..near.rod_pairs.len() {
            while near.rod_pairs[index].least_gap <= close {
                near.rod_pairs[index].add_nearest(&mut self.cluster, &near.surfaces);
                let contact = &self.cluster.contacts[self.cluster.contacts.len() - 1];
                let (discs, pieces) =
                    (contact.discs, contact.seat.map_or(WHOLE, |seat| seat.pieces));
                let point = |side: usize| self.cluster.circle(contact, side).0;
                if may_be_screened
                    && contact.gap < 3.0 * NEAR * contact.size
                    && state.is_screened(point(0), point(1), state.now)
                {
                    self.cluster.contacts.pop();
                    near.share_wall(&mut self.cluster, discs);
                } else {
                    let partner = Partner::Body(self.origins.slots[discs[1] as usize]);
                    self.note_in_heap(state.islands.force_at(&state.bodies[slot], partner, pieces));
                }
            }
        }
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
            [own.radius, rounding],
        );
    }

    fn try_pieces(
        &mut self,
        state: &State,
        particle: &Particle,
        partner: Partner,
        other: &Shape,
        [size, rounding]: [f64; 2],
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
        for near in own.contacts(other, rounding) {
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
}
