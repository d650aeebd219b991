//! Gathers the contacts of rods, which may have several with one thing.

use glam::DVec2;

use super::{Gatherer, Sighting};
use crate::collision::WallName;
use crate::contact::{Contact, Disc, Move, Seat};
use crate::engine::state::{Figure, Particle, Partner, Slot, State};
use crate::physics::cutoffs::{NEAR, touching_gap};
use crate::physics::{Nearness, Outline, Piece, Separation, Shape, smaller};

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
        self.try_pieces(state, particle, Partner::Body(slot), &shape, [size, rounding]);
    }

    /// The same for a disc that the heap already has, and only within its reach.
    pub(super) fn try_rod_in_heap(
        &mut self,
        state: &State,
        particle: &Particle,
        disc: u32,
        reach: f64,
    ) {
        let (own, other) = (self.outline(), self.cluster.outline(disc, &Move::default()));
        if own.is_clear_of(&other, reach) || other.is_clear_of(&own, reach) {
            return;
        }
        let slot = self.origins.slots[disc as usize];
        if !state.collide(particle, &state.bodies[slot]) {
            return;
        }
        let (discs, partner) = ([self.visited as u32, disc], Partner::Body(slot));
        let radii = particle.reach + self.cluster.discs[disc as usize].reach();
        let open = Contact {
            movers: discs.map(|disc| self.cluster.discs[disc as usize].mover),
            discs,
            rounding: touching_gap(radii, other.centre, DVec2::ZERO, 0.0),
            size: smaller(own.radius, other.radius),
            surface: state.surface(particle, partner),
            ..Contact::default()
        };
        for &pieces in own.pieces_against(&other.shape()) {
            let (Separation { normal, gap }, shares) = own.against(&other, pieces);
            let is_close = gap < 3.0 * NEAR * open.size + open.rounding;
            if gap > reach {
                continue;
            } else if is_close
                && state.is_screened(own.at(shares[0]), other.at(shares[1]), state.now)
            {
                self.heap.iter().for_each(|heap| heap.near.share_wall(&mut self.cluster, discs));
                continue;
            }
            let arms =
                [self.cluster.arm_at(discs[0], shares[0]), self.cluster.arm_at(disc, shares[1])];
            let seat = Some(Seat { pieces, is_twin: false });
            let held = is_close.then(|| state.islands.force_at(particle, partner, pieces));
            self.add_in_heap(Contact { normal, gap, seat, arms, ..open }, held.flatten());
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
