//! Follows a contact along a rod, or round an obstacle that turns.

use glam::{DVec2, Vec3Swizzles};

use super::cluster::{Cluster, Contact, Seat, turning};
use super::mover::{Disc, Move};
use crate::physics::cutoffs::HAIRLINE;
use crate::physics::{Outline, Piece, Separation};

impl Cluster {
    #[inline(always)]
    pub fn outline(&self, disc: u32) -> Outline {
        let Disc { mover, arm, half, radius, .. } = self.discs[disc as usize];
        Outline { centre: self.movers[mover as usize].position + arm, half, radius }
    }

    #[inline(always)]
    pub fn outline_after(&self, disc: u32, moved: &Move) -> Outline {
        let Outline { centre, half, radius } = self.outline(disc);
        let centre = centre + moved.at(self.discs[disc as usize].arm);
        Outline { centre, half: moved.turned(half), radius }
    }

    /// The arm of the point at a share of a disc's spine.
    #[inline(always)]
    pub fn arm_at(&self, disc: u32, share: f64) -> DVec2 {
        let disc = &self.discs[disc as usize];
        let arm = disc.arm + disc.half * share;
        // At a hinge, what rounding leaves of the arm would let a wall jam the rod.
        let is_hinge =
            self.movers[disc.mover as usize].is_pivoted && arm.length() < HAIRLINE * disc.radius;
        if is_hinge { DVec2::ZERO } else { arm }
    }

    /// As [`separation`](Self::separation). With it come the present arms of the points of the movers that are then
    /// nearest, and the arm that an obstacle then has.
    pub fn seated(
        &self,
        contact: &Contact,
        seconds: f64,
        moves: &[Move; 2],
    ) -> (Separation, [DVec2; 2]) {
        let Some(Seat { pieces, .. }) = contact.seat else {
            return (self.separation(contact, seconds, moves), self.arms(contact));
        };
        let own = self.outline_after(contact.discs[0], &moves[0]);
        let arm = |side: usize, share| self.arm_at(contact.discs[side], share);
        if let Some(obstacle) = self.obstacle(contact) {
            let target = obstacle.shape_after(seconds);
            let (separation, share) = own.separation(pieces[0], &target);
            let theirs =
                |axle| target.spine_near(own.at(share)) - (axle + obstacle.velocity * seconds);
            return (separation, [arm(0, share), obstacle.axle.map_or(DVec2::ZERO, theirs)]);
        }
        let (separation, shares) =
            own.against(&self.outline_after(contact.discs[1], &moves[1]), pieces);
        (separation, [arm(0, shares[0]), arm(1, shares[1])])
    }

    /// What a seat adds to [`swing`](Self::swing). An obstacle may turn too, and whatever slides along a turning
    /// side feels Coriolis's force.
    #[inline(always)]
    pub(super) fn swing_of_seat(
        &self,
        contact: &Contact,
        arms: [DVec2; 2],
        spins: [f64; 2],
    ) -> f64 {
        let Some(seat) = contact.seat else { return 0.0 };
        let driven = self
            .obstacle(contact)
            .filter(|thing| thing.axle.is_some())
            .map_or(0.0, |thing| thing.spin);
        let is_own_side =
            seat.pieces[0] == Piece::Main && self.discs[contact.discs[0] as usize].length > 0.0;
        let side = if is_own_side { spins[0] } else { spins[1] + driven };
        let [own, other] = contact.of_sides(|mover| self.movers[mover].motion);
        let velocity =
            other.xy() - own.xy() + turning(arms, [own.z, other.z]) + self.drive(contact);
        let across = contact.normal.perp_dot(velocity);
        driven * driven * contact.arms[1].dot(contact.normal) - 2.0 * side * across
    }
}
