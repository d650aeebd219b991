//! The pairs of a heap's bodies that may meet within a step.

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::contact::{Cluster, Contact, Seat};
use crate::physics::cutoffs::touching_gap;
use crate::physics::{NEVER, Outline, Separation, Surface, larger, smaller};

/// Two discs within the speculative distance. Most never touch, so they become a contact only if they do.
#[derive(Clone, Copy)]
pub struct Pair {
    pub discs: [u32; 2],
    pub movers: [u32; 2],
    /// An index into the surfaces.
    pub surface: u32,
    /// Whether a wall lies between their centres at the start, and they have not met.
    pub is_screened: bool,
}

/// One in which either is a rod. Two rods can touch in four ways, and most of those stay far from it. So each becomes a
/// contact only once the two may go far enough to close it.
pub struct RodPair {
    pub pair: Pair,
    /// As the step begins, in the order of their pieces. One that has become a contact has no end.
    gaps: [f64; 4],
    pub least_gap: f64,
}

/// How far a mover's centre goes, and in z the most that its turn adds to the way of any point.
pub type Travel = DVec3;

/// The most that any point of one mover goes against another.
#[inline(always)]
pub fn travel_between([own, other]: [Travel; 2]) -> f64 {
    (own.xy() - other.xy()).abs().element_sum() + own.z + other.z
}

impl RodPair {
    #[inline(always)]
    pub fn new(pair: Pair, own: &Outline, other: &Outline, may_be_screened: bool) -> Self {
        let mut gaps = own.gaps(other);
        // Where two ends meet, one contact does for both until the other's end has come abreast of the spine.
        // But a wall that lies between them must be found for both.
        if own.is_rod() && !may_be_screened {
            let [first, last] = own.overhangs(other);
            (gaps[2], gaps[3]) = (larger(gaps[2], first), larger(gaps[3], last));
        }
        Self { pair, gaps, least_gap: least(gaps) }
    }

    /// Makes a contact of the way of touching that has the least gap.
    #[inline(never)]
    pub fn add_nearest(&mut self, cluster: &mut Cluster, surfaces: &[Surface]) {
        let is_nearest = |place: usize| u8::from(self.gaps[place] == self.least_gap) << place;
        let nearest = (is_nearest(0) | is_nearest(1) | is_nearest(2) | 8).trailing_zeros() as usize;
        self.gaps[nearest] = NEVER;
        self.least_gap = least(self.gaps);
        let Pair { discs, movers, .. } = self.pair;
        let (own, other) = (cluster.outline(discs[0]), cluster.outline(discs[1]));
        let pieces = own.pieces_with(&other)[nearest];
        let (Separation { normal, gap }, shares) = own.against(&other, pieces);
        let reach = |side: usize| cluster.discs[discs[side] as usize].reach();
        let contact = Contact {
            movers,
            discs,
            seat: Some(Seat { pieces, is_twin: false }),
            arms: [cluster.arm_at(discs[0], shares[0]), cluster.arm_at(discs[1], shares[1])],
            normal,
            gap,
            rounding: touching_gap(reach(0) + reach(1), other.centre, DVec2::ZERO, 0.0),
            size: smaller(own.radius, other.radius),
            surface: surfaces[self.pair.surface as usize],
            ..Contact::default()
        };
        cluster.contacts.push(contact);
    }
}

#[inline(always)]
fn least([a, b, c, d]: [f64; 4]) -> f64 {
    smaller(smaller(a, b), smaller(c, d))
}
