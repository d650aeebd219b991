//! Gathers the contacts of rods, which may have several with one thing.

use glam::DVec2;

use super::{Gatherer, Sighting};
use crate::collision::WallName;
use crate::contact::Disc;
use crate::engine::state::{Figure, Particle, Partner, Slot, State};
use crate::heap::Near;
use crate::physics::cutoffs::{CROWD_RANGE, NEAR};
use crate::physics::{Nearness, Outline, Piece, Shape, WHOLE};
use crate::scene::Rectangle;

impl Gatherer {
    /// Of the disc that is being visited.
    pub(super) fn outline(&self) -> Outline {
        let Disc { half, radius, .. } = self.cluster.discs[self.visited];
        Outline { centre: self.path.position, half, radius }
    }

    /// How many other moving rods are around the first body, if that is one and has another with it.
    pub(super) fn count_crowd(&self, state: &State) -> usize {
        let first = &state.bodies[self.origins.slots[0]];
        if !(state.bodies.is_rod(first)
            && self.cluster.discs[1..].iter().any(|disc| disc.length > 0.0))
        {
            return 0;
        }
        let (centre, range, mut count) =
            (self.cluster.outline(0).centre, CROWD_RANGE * first.reach, 0);
        state.grid.visit(Rectangle::around(centre, range), state.now, &mut |slot| {
            let other = &state.bodies[slot];
            let is_rod = other.id != first.id && other.moves() && state.bodies.is_rod(other);
            count +=
                usize::from(is_rod && state.position(other, state.now).distance(centre) < range);
        });
        count
    }

    pub(super) fn try_rod_and_body(&mut self, state: &State, particle: &Particle, slot: Slot) {
        let (body, partner) = (&state.bodies[slot], Partner::Body(slot));
        let (own, other) = (self.outline(), state.outline(body, state.now));
        let size = own.radius.min(other.radius);
        let is_far = own.square_to(&other).sqrt() > own.radius + other.radius + size;
        if is_far && self.heap.is_none() && !state.islands.holds(particle, partner) {
            return;
        }
        let rounding = state.figure(particle).touching_gap(&state.figure(body), state.now);
        self.try_pieces(state, particle, partner, &other.shape(), [size, rounding]);
    }

    /// Makes contacts of what nearly touches in the pairs of rods that the disc which is being visited has found.
    #[inline(never)]
    pub(super) fn add_close_rods(&mut self, state: &State, near: &mut Near, from: usize) {
        let (particle, first) =
            (&state.bodies[self.origins.slots[self.visited]], self.cluster.contacts.len());
        let close = 3.0 * NEAR * self.cluster.discs[self.visited].radius;
        for rods in near.rod_pairs[from..].iter_mut().filter(|rods| rods.least_gap < close) {
            rods.add_contacts(&mut self.cluster, &near.surfaces, close);
        }
        let (may_be_screened, mut index) = (self.may_be_screened(state, near), first);
        while let Some(contact) = self.cluster.contacts.get(index) {
            let (discs, pieces) = (contact.discs, contact.seat.map_or(WHOLE, |seat| seat.pieces));
            let point = |side: usize| self.cluster.circle(contact, side).0;
            let is_close = || contact.gap < 3.0 * NEAR * contact.size;
            if may_be_screened && is_close() && state.is_screened(point(0), point(1), state.now) {
                self.cluster.contacts.swap_remove(index);
                near.share_wall(&mut self.cluster, discs);
            } else {
                let partner = Partner::Body(self.origins.slots[discs[1] as usize]);
                self.note_in_heap(index, state.islands.force_at(particle, partner, pieces));
                index += 1;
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
