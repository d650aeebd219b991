//! The hot loop: a free particle's first contact with the free ones beside it, two at a time.

use std::hint::select_unpredictable;

use glam::DVec2;
use wide::{CmpGt, CmpLt, f64x2};

use super::particle::{Kind, Particle, Slot};
use crate::physics::branchless::{TimeKey, choose, lanes};
use crate::physics::contact_time::NEVER;
use crate::physics::cutoffs;
use crate::physics::parabola::Parabola;

/// Pairs within so many times the gap that is rounding are left to the careful search. Both searches
/// find the same contacts, so this is no cut-off.
const NEAR: f64 = 100.0;

pub struct Scan {
    /// The wait for the first contact with a body that is not yet near, and that body.
    pub wait: f64,
    pub slot: Slot,
    /// Whether a careful search must try the same bodies.
    pub needs_care: bool,
}

/// Only the end of its loop is a branch, since the rest would be mispredicted.
#[inline(always)]
pub fn scan(
    particles: &[Particle],
    now: f64,
    path: &Parabola,
    radius: f64,
    neighbours: &[[Slot; 2]],
) -> Scan {
    let (mut pairs, mut kinds) = (Pairs::new(path, radius, now), 0);
    for &[a, b] in neighbours {
        let others = [&particles[a as usize], &particles[b as usize]];
        kinds |= others[0].kind as u8 | others[1].kind as u8;
        // The slow root of one turn is taken in the next, while that waits for its bodies.
        pairs.solve();
        pairs.offer([a, b], others);
    }
    pairs.solve();
    let (wait, slot) = pairs.first();
    let needs_care = (kinds != Kind::Free as u8) | pairs.may_be_near(path, now);
    Scan { wait: choose(needs_care, NEVER, wait), slot, needs_care }
}

/// What the wait for a contact follows from. All zeros stand for no pair.
#[derive(Clone, Copy, Default)]
struct Equations {
    excess: f64x2,
    discriminant: f64x2,
    parting: f64x2,
    slots: f64x2,
}

/// One particle against two others at a time, each in a lane.
struct Pairs {
    // These three have an axis in each lane instead.
    position: f64x2,
    velocity: f64x2,
    gravity: f64x2,
    radius: f64x2,
    now: f64x2,
    /// What each lane has found. A slot is held in the bits of a float.
    waits: f64x2,
    slots: f64x2,
    /// The least of the squared distances less the squared radii, and the greatest squared speed.
    least_excess: f64x2,
    most_speed_squared: f64x2,
    most_radii: f64x2,
    /// The pairs last offered.
    unsolved: Equations,
}

impl Pairs {
    #[inline(always)]
    fn new(path: &Parabola, radius: f64, now: f64) -> Self {
        Self {
            position: lanes(path.position),
            velocity: lanes(path.velocity),
            gravity: lanes(path.acceleration),
            radius: radius.into(),
            now: now.into(),
            waits: NEVER.into(),
            slots: f64x2::ZERO,
            least_excess: NEVER.into(),
            most_speed_squared: f64x2::ZERO,
            most_radii: f64x2::ZERO,
            unsolved: Equations::default(),
        }
    }

    #[inline(always)]
    fn offer(&mut self, slots: [Slot; 2], [a, b]: [&Particle; 2]) {
        let relative = |other: &Particle| {
            let (age, velocity) = (self.now - f64x2::splat(other.since), lanes(other.velocity));
            let gained = self.gravity * age;
            let position = lanes(other.position) + (velocity + gained * 0.5) * age;
            (position - self.position, velocity + gained - self.velocity)
        };
        let by_axis = |a: f64x2, b: f64x2| {
            let (a, b) = (a.to_array(), b.to_array());
            (f64x2::new([a[0], b[0]]), f64x2::new([a[1], b[1]]))
        };
        let (first, second) = (relative(a), relative(b));
        let ((x, y), (speed_x, speed_y)) = (by_axis(first.0, second.0), by_axis(first.1, second.1));
        let radii = self.radius + f64x2::new([a.radius, b.radius]);
        let radii_squared = radii * radii;
        let excess = x * x + y * y - radii_squared;
        let (parting, miss) = (x * speed_x + y * speed_y, x * speed_y - y * speed_x);
        let speed_squared = speed_x * speed_x + speed_y * speed_y;
        let discriminant = speed_squared * radii_squared - miss * miss;
        let slots = f64x2::new(slots.map(|slot| f64::from_bits(slot.into())));
        self.unsolved = Equations { excess, discriminant, parting, slots };
        self.least_excess = self.least_excess.fast_min(excess);
        self.most_speed_squared = self.most_speed_squared.fast_max(speed_squared);
        self.most_radii = self.most_radii.fast_max(radii);
    }

    #[inline(always)]
    fn solve(&mut self) {
        let Equations { excess, discriminant, parting, slots } = self.unsolved;
        // The wait for a miss is NaN or negative.
        let waits = excess / (discriminant.sqrt() - parting);
        let are_first = waits.cmp_gt(f64x2::ZERO) & waits.cmp_lt(self.waits);
        self.waits = are_first.blend(waits, self.waits);
        self.slots = are_first.blend(slots, self.slots);
    }

    /// It goes by each lane's extremes, which takes the test out of the loop.
    #[inline(always)]
    fn may_be_near(&self, path: &Parabola, now: f64) -> bool {
        // The gap that is rounding is a sum, so its terms can be taken one by one.
        let term = |radii, position, velocity| -> f64x2 {
            (2.0 * NEAR * cutoffs::touching_gap(radii, position, velocity, now)).into()
        };
        let twice_near = term(1.0, DVec2::ZERO, DVec2::ZERO) * self.most_radii
            + term(0.0, path.position, DVec2::ZERO)
            + term(0.0, DVec2::ZERO, DVec2::ONE) * self.most_speed_squared.sqrt();
        self.least_excess.cmp_lt(twice_near * self.most_radii).any()
    }

    #[inline(always)]
    fn first(&self) -> (f64, Slot) {
        let ([first, second], slots) =
            (self.waits.to_array().map(TimeKey::of), self.slots.to_array());
        let slot = select_unpredictable(second < first, slots[1].to_bits(), slots[0].to_bits());
        (first.earlier(second).seconds(), slot as Slot)
    }
}
