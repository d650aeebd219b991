//! When and where a path leaves a rectangle, whose sides may be at infinity.

use std::hint::select_unpredictable;

use crate::physics::branchless::{TimeKey, choose};
use crate::physics::parabola::{Parabola, Travel};
use crate::scene::Rectangle;

/// What rounding leaves of a motion can dwindle from tick to tick. Far below this, products with it
/// underflow, and the exit would seem to be due at once, for ever.
const LEAST_ACCELERATION: f64 = 1e-200;

#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
    Bottom,
    Top,
}

impl Side {
    #[inline(always)]
    pub fn step(self) -> (i32, i32) {
        let (sign, vertical) = (2 * (self as i32 & 1) - 1, self as i32 >> 1);
        (sign * (1 - vertical), sign * vertical)
    }
}

/// Seconds until a path leaves a region, and through which side.
#[inline(always)]
pub fn exit(path: &Parabola, region: Rectangle) -> (f64, Side) {
    const SIDES: &[Side; 4] = &[Side::Left, Side::Right, Side::Bottom, Side::Top];
    let (x, right) = exit_between(path.in_x(), region.min.x, region.max.x);
    let (y, top) = exit_between(path.in_y(), region.min.y, region.max.y);
    let vertical = y < x;
    let side = select_unpredictable(vertical, 2 + usize::from(top), usize::from(right));
    (select_unpredictable(vertical, y, x).seconds(), SIDES[side])
}

/// The time, and whether the exit is at `high`.
#[inline(always)]
fn exit_between(travel: Travel, low: f64, high: f64) -> (TimeKey, bool) {
    let Travel { place, rate, acceleration } = travel;
    if acceleration.abs() < LEAST_ACCELERATION {
        let forwards = rate > 0.0;
        let time = (choose(forwards, high, low) - place) / rate;
        if time > 0.0 {
            return (TimeKey::of(time), forwards);
        }
        // Either it stands still, or rounding has left it just past its edge.
        return (if rate == 0.0 { TimeKey::NEVER } else { TimeKey::of(0.0) }, forwards);
    }
    // Up is against the acceleration. The time to an edge that is never reached is NaN or negative.
    let (high_is_up, pull) = (acceleration < 0.0, acceleration.abs());
    let (rise, above, below) = if high_is_up {
        (rate, high - place, place - low)
    } else {
        (-rate, place - low, high - place)
    };
    let [above, below] = [above, below].map(|room| if room > 0.0 { room } else { 0.0 });
    let to_top = 2.0 * above / (rise + (rise * rise - 2.0 * pull * above).sqrt());
    let to_top = TimeKey::of(to_top).never_if(rise <= 0.0);
    let speeds = rise.abs() + (rise * rise + 2.0 * pull * below).sqrt();
    let to_bottom = choose(rise < 0.0, 2.0 * below, speeds) / choose(rise < 0.0, speeds, pull);
    let to_bottom = TimeKey::of(to_bottom).earlier(TimeKey::NEVER);
    (to_top.earlier(to_bottom), (to_top < to_bottom) == high_is_up)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn a_motion_that_has_dwindled_to_nothing_stays_in_its_region() {
        let travel = Travel { place: 0.0, rate: 0.0, acceleration: 1e-316 };
        assert!(exit_between(travel, -1e-9, 1e-9).0.seconds() > 1e100);
    }
}
