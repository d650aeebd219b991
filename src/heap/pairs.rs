//! The pairs of a heap's bodies that may meet within a step.

use glam::DVec2;

use crate::contact::{Cluster, Contact, Seat};
use crate::physics::cutoffs::touching_gap;
use crate::physics::{NEVER, Outline, Pieces, Separation, Surface, choose, larger, smaller};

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
    /// Of the ways that are no contacts yet, as the step begins.
    pub least_gap: f64,
    /// A bit for each that is one, in the order of their pieces.
    taken: u8,
    may_be_screened: bool,
}

impl RodPair {
    pub fn new(pair: Pair, least_gap: f64, may_be_screened: bool) -> Self {
        Self { pair, least_gap, taken: 0, may_be_screened }
    }

    /// Makes contacts of the ways of touching whose gaps are under some `way`.
    #[inline(never)]
    pub fn add_contacts(&mut self, cluster: &mut Cluster, surfaces: &[Surface], way: f64) {
        let (own, other) =
            (cluster.outline(self.pair.discs[0]), cluster.outline(self.pair.discs[1]));
        let mut gaps = own.gaps(&other);
        // Where two ends meet, one contact does for both until the other's end has come abreast of the spine.
        // But a wall that lies between them must be found for both.
        if own.is_rod() && !self.may_be_screened {
            let [first, last] = own.overhangs(&other);
            // Its turn sweeps its side towards a fat rod's end by more than any of its own points go.
            let share = smaller(0.25 * own.half.length() / larger(own.radius, other.radius), 1.0);
            (gaps[2], gaps[3]) = (larger(gaps[2], first * share), larger(gaps[3], last * share));
        }
        let is_near = |place: usize| u8::from(gaps[place] < way) << place;
        let mut new = (is_near(0) | is_near(1) | is_near(2) | is_near(3)) & !self.taken;
        self.taken |= new;
        let left = |place: usize| choose(self.taken >> place & 1 == 0, gaps[place], NEVER);
        self.least_gap = smaller(smaller(left(0), left(1)), smaller(left(2), left(3)));
        while new != 0 {
            let pieces = own.pieces_with(&other)[new.trailing_zeros() as usize];
            let contact = self.contact(cluster, [&own, &other], pieces, surfaces);
            cluster.contacts.push(contact);
            new &= new - 1;
        }
    }

    #[inline(always)]
    fn contact(
        &self,
        cluster: &Cluster,
        [own, other]: [&Outline; 2],
        pieces: Pieces,
        surfaces: &[Surface],
    ) -> Contact {
        let Pair { discs, movers, .. } = self.pair;
        let (Separation { normal, gap }, shares) = own.against(other, pieces);
        let reach = |side: usize| cluster.discs[discs[side] as usize].reach();
        Contact {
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
        }
    }
}
