//! The hot loop: a free particle's first contact with the free ones beside it, two at a time.

use std::hint::select_unpredictable;

use glam::DVec2;
use wide::{CmpGt, CmpLt, f64x2};

use crate::engine::state::{Kind, Particle, Slot};
use crate::physics::cutoffs::FEW_GAPS;
use crate::physics::{NEVER, Parabola, TimeKey, choose, cutoffs, lanes};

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
    // These three have an axis in each lane. All others have a neighbour in each.
    let (position, velocity) = (lanes(path.position), lanes(path.velocity));
    let gravity = lanes(path.acceleration);
    let relative = |other: &Particle| {
        let (age, own) = (f64x2::splat(now) - f64x2::splat(other.since), lanes(other.velocity));
        let gained = gravity * age;
        (lanes(other.position) + (own + gained * 0.5) * age - position, own + gained - velocity)
    };
    let by_axis = |a: f64x2, b: f64x2| {
        let (a, b) = (a.to_array(), b.to_array());
        (f64x2::new([a[0], b[0]]), f64x2::new([a[1], b[1]]))
    };
    let (mut first, mut unsolved) = ([NEVER.into(), f64x2::ZERO], Equations::NONE);
    let (mut least_excess, mut kinds) = (f64x2::splat(NEVER), 0);
    let (mut most_speed_squared, mut most_radii) = (f64x2::ZERO, f64x2::ZERO);
    for &slots in neighbours {
        let (a, b) = (&particles[slots[0] as usize], &particles[slots[1] as usize]);
        kinds |= a.kind as u8 | b.kind as u8;
        // The slow root of one turn is taken in the next, while that waits for its bodies.
        first = unsolved.earlier(first);
        let (of_a, of_b) = (relative(a), relative(b));
        let ((x, y), (speed_x, speed_y)) = (by_axis(of_a.0, of_b.0), by_axis(of_a.1, of_b.1));
        let radii = f64x2::splat(radius) + f64x2::new([a.reach, b.reach]);
        let excess = x * x + y * y - radii * radii;
        let (parting, miss) = (x * speed_x + y * speed_y, x * speed_y - y * speed_x);
        let speed_squared = speed_x * speed_x + speed_y * speed_y;
        let discriminant = speed_squared * (radii * radii) - miss * miss;
        let slots = f64x2::new(slots.map(|slot| f64::from_bits(slot.into())));
        unsolved = Equations { excess, discriminant, parting, slots };
        least_excess = least_excess.fast_min(excess);
        most_speed_squared = most_speed_squared.fast_max(speed_squared);
        most_radii = most_radii.fast_max(radii);
    }
    // Going by each lane's extremes takes this test out of the loop. The gap that is rounding is a sum of terms.
    let term = |radii, position, velocity| {
        f64x2::splat(2.0 * FEW_GAPS * cutoffs::touching_gap(radii, position, velocity, now))
    };
    let twice_near = term(1.0, DVec2::ZERO, DVec2::ZERO) * most_radii
        + term(0.0, path.position, DVec2::ZERO)
        + term(0.0, DVec2::ZERO, DVec2::ONE) * most_speed_squared.sqrt();
    let needs_care =
        (kinds != Kind::Free as u8) | least_excess.cmp_lt(twice_near * most_radii).any();
    let [waits, slots] = unsolved.earlier(first).map(f64x2::to_array);
    let [left, right] = waits.map(TimeKey::of);
    let slot = select_unpredictable(right < left, slots[1].to_bits(), slots[0].to_bits()) as Slot;
    Scan { wait: choose(needs_care, NEVER, left.earlier(right).seconds()), slot, needs_care }
}

/// What the waits for two contacts follow from.
#[derive(Clone, Copy)]
struct Equations {
    /// The squared distance less the squared radii.
    excess: f64x2,
    discriminant: f64x2,
    parting: f64x2,
    /// Each is held in the bits of a float.
    slots: f64x2,
}

impl Equations {
    /// It stands for no pair. In WebAssembly the lanes' own `default` is a call, which slows a gas by a fifth.
    const NONE: Self = Self {
        excess: f64x2::ZERO,
        discriminant: f64x2::ZERO,
        parting: f64x2::ZERO,
        slots: f64x2::ZERO,
    };

    /// In each lane, the earlier of this contact and another, as its wait and slot.
    #[inline(always)]
    fn earlier(self, [waits, slots]: [f64x2; 2]) -> [f64x2; 2] {
        // The wait for a miss is NaN or negative.
        let own = self.excess / (self.discriminant.sqrt() - self.parting);
        let are_first = own.cmp_gt(f64x2::ZERO) & own.cmp_lt(waits);
        [are_first.blend(own, waits), are_first.blend(self.slots, slots)]
    }
}
