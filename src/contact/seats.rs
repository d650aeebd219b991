//! Follows a contact along a rod, or round an obstacle that turns.

use glam::DVec2;

use super::cluster::{Cluster, Contact, Seat};
use super::mover::Disc;
use crate::physics::cutoffs::HAIRLINE;
use crate::physics::{Outline, Piece, Separation};

impl Cluster {
    fn outline(&self, disc: u32, shift: &dyn Fn(usize, DVec2) -> DVec2) -> Outline {
        let Disc { mover, arm, half, radius, length, .. } = self.discs[disc as usize];
        let (mover, position) = (mover as usize, self.movers[mover as usize].position);
        if length == 0.0 {
            return Outline { centre: position + arm + shift(mover, arm), half, radius };
        }
        let [first, last] = [arm - half, arm + half].map(|end| shift(mover, end));
        Outline {
            centre: position + arm + 0.5 * (first + last),
            half: half + 0.5 * (last - first),
            radius,
        }
    }

    /// As [`separation`](Self::separation). With it come the present arms of the points of the movers that are then
    /// nearest, and the arm that an obstacle then has.
    pub fn seated(
        &self,
        contact: &Contact,
        seconds: f64,
        shift: &dyn Fn(usize, DVec2) -> DVec2,
    ) -> (Separation, [DVec2; 2]) {
        let Some(&Seat { pieces, .. }) = self.seat(contact) else {
            return (self.separation(contact, seconds, shift), self.arms(contact));
        };
        let own = self.outline(contact.discs[0], shift);
        let arm = |side: usize, share: f64| {
            let disc = &self.discs[contact.discs[side] as usize];
            let arm = disc.arm + disc.half * share;
            // At a hinge, what rounding leaves of the arm would let a wall jam the rod.
            if self.movers[disc.mover as usize].is_pivoted && arm.length() < HAIRLINE * disc.radius
            {
                DVec2::ZERO
            } else {
                arm
            }
        };
        if let Some(obstacle) = self.obstacle(contact) {
            let target = obstacle.shape_after(seconds);
            let (separation, share) = own.separation(pieces[0], &target);
            let theirs =
                |axle| target.spine_near(own.at(share)) - (axle + obstacle.velocity * seconds);
            return (separation, [arm(0, share), obstacle.axle.map_or(DVec2::ZERO, theirs)]);
        }
        let other = self.outline(contact.discs[1], shift);
        let (separation, share) = own.separation(pieces[0], &own.target(&other.shape(), pieces));
        let theirs =
            if pieces[1] == Piece::Main { other.foot(own.at(share)) } else { pieces[1].share() };
        (separation, [arm(0, share), arm(1, theirs)])
    }

    pub fn move_seat(&mut self, contact: &Contact, arms: [DVec2; 2]) {
        if let Some(seat) = contact.seat {
            self.seats[seat as usize].arms = arms;
        }
    }

    /// What a seat adds to [`swing`](Self::swing). An obstacle may turn too, and whatever slides along a turning
    /// side feels Coriolis's force.
    pub(super) fn swing_of_seat(&self, contact: &Contact, spin_of: &dyn Fn(usize) -> f64) -> f64 {
        let Some(seat) = self.seat(contact) else { return 0.0 };
        let driven = self
            .obstacle(contact)
            .filter(|thing| thing.axle.is_some())
            .map_or(0.0, |thing| thing.spin);
        let is_own_side =
            seat.pieces[0] == Piece::Main && self.discs[contact.discs[0] as usize].length > 0.0;
        let side = if is_own_side { Some(contact.first_mover()) } else { contact.second_mover() };
        let across = contact.normal.perp_dot(self.relative_velocity(contact));
        driven * driven * seat.arms[1].dot(contact.normal)
            - 2.0 * side.map_or(driven, spin_of) * across
    }
}
