//! Comparing and choosing floats without a branch.
//!
//! In the hot loops the outcome of a comparison is as good as random, so a branch is mispredicted
//! half the time. JavaScript engines compile a choice between floats to a branch, and one between
//! integers to a conditional move. So these hold a float's bits as an integer. The Rust compiler sees
//! through that where the result is used as a float at once, so `larger` and `smaller` blend lanes, which never branches.

use std::hint::select_unpredictable;

use glam::DVec2;
use wide::{CmpGt, CmpLt, f64x2};

/// An axis in each lane, where a choice is a blend.
pub fn lanes(vector: DVec2) -> f64x2 {
    f64x2::new(vector.to_array())
}

/// Both axes in one instruction.
#[inline(always)]
pub fn divided(vector: DVec2, by: f64) -> DVec2 {
    (lanes(vector) / by).to_array().into()
}

pub fn choose(condition: bool, if_true: f64, if_false: f64) -> f64 {
    f64::from_bits(select_unpredictable(condition, if_true.to_bits(), if_false.to_bits()))
}

/// As `f64::max`, which WebAssembly makes a call. `second` must not be NaN.
#[inline(always)]
pub fn larger(first: f64, second: f64) -> f64 {
    let [first, second] = [f64x2::splat(first), f64x2::splat(second)];
    first.cmp_gt(second).blend(first, second).to_array()[0]
}

/// The same for `f64::min`.
#[inline(always)]
pub fn smaller(first: f64, second: f64) -> f64 {
    let [first, second] = [f64x2::splat(first), f64x2::splat(second)];
    first.cmp_lt(second).blend(first, second).to_array()[0]
}

/// Moves to the front the numbers that are to be kept, in their order, and returns them.
#[inline(always)]
pub fn retained(numbers: &mut [u32], mut is_kept: impl FnMut(u32) -> bool) -> &mut [u32] {
    let mut count = 0;
    for first in (0..numbers.len()).step_by(64) {
        let some = numbers[first..numbers.len().min(first + 64)].iter().rev();
        let mut bits = some.fold(0, |bits, &number| 2 * bits + u64::from(is_kept(number)));
        while bits != 0 {
            numbers[count] = numbers[first + bits.trailing_zeros() as usize];
            (count, bits) = (count + 1, bits & (bits - 1));
        }
    }
    &mut numbers[..count]
}

/// The largest of some values and zero. Its branch is seldom taken, and so is predicted well.
pub fn largest(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(0.0, |most, value| if value > most { value } else { most })
}

/// A time or a wait. From zero up to infinity, floats order as their bits do. A negative number or a
/// NaN comes after all of those, so a contact that does not exist is never the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimeKey(u64);

impl TimeKey {
    pub const NEVER: Self = Self::of(f64::INFINITY);

    pub const fn of(seconds: f64) -> Self {
        Self(seconds.to_bits())
    }

    pub fn seconds(self) -> f64 {
        f64::from_bits(self.0)
    }

    /// The next time that a float can tell from this one, if asked for.
    pub fn next_if(self, is_so: bool) -> Self {
        Self(self.0 + u64::from(is_so))
    }

    pub fn earlier(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    pub fn later(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}
