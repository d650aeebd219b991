//! When and where a path leaves a rectangle, whose sides may be at infinity.

use wide::{CmpGe, CmpGt, CmpLt, f64x2};

use crate::physics::{Parabola, TimeKey, lanes};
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
    pub fn step(self) -> (i32, i32) {
        let (sign, vertical) = (2 * (self as i32 & 1) - 1, self as i32 >> 1);
        (sign * (1 - vertical), sign * vertical)
    }
}

/// Seconds until a path leaves a region, and through which side. If it never does, any side.
/// Each axis has a lane, and no branch depends on which way a body is heading, since that is as good as random.
#[inline(always)]
pub fn exit(path: &Parabola, region: Rectangle) -> (f64, Side) {
    const SIDES: &[Side; 4] = &[Side::Left, Side::Right, Side::Bottom, Side::Top];
    let (place, rate, acceleration) =
        (lanes(path.position), lanes(path.velocity), lanes(path.acceleration));
    // Rounding may have left it just past an edge.
    let or_zero = |room: f64x2| room & room.cmp_gt(f64x2::ZERO);
    let (to_low, to_high) =
        (or_zero(place - lanes(region.min)), or_zero(lanes(region.max) - place));
    let accelerates = acceleration.abs().cmp_ge(f64x2::splat(LEAST_ACCELERATION));
    // The time to an edge that is never reached is infinite or NaN.
    let (times, at_high) = if accelerates.any() {
        curved([to_low, to_high], rate, acceleration & accelerates)
    } else {
        let forwards = rate.cmp_gt(f64x2::ZERO);
        (forwards.blend(to_high, to_low) / rate.abs(), forwards.move_mask())
    };
    let [x, y] = times.to_array().map(TimeKey::of);
    let axis = usize::from(y < x);
    let side = SIDES[2 * axis + ((at_high as usize >> axis) & 1)];
    (x.earlier(y).earlier(TimeKey::NEVER).seconds(), side)
}

/// The time to an edge on each axis, and a bit for each that is set if it is the high edge.
#[inline(always)]
fn curved([to_low, to_high]: [f64x2; 2], rate: f64x2, acceleration: f64x2) -> (f64x2, i32) {
    // Up is against the acceleration, if there is any.
    let (high_is_up, pull) = (acceleration.cmp_lt(f64x2::ZERO), acceleration.abs());
    let rise = high_is_up.blend(rate, f64x2::ZERO - rate);
    let (above, below) = (high_is_up.blend(to_high, to_low), high_is_up.blend(to_low, to_high));
    // The squares of its speeds at the upper and the lower edge.
    let at_top = rise * rise - (pull + pull) * above;
    let at_bottom = rise * rise + (pull + pull) * below;
    let leaves_up = rise.cmp_gt(f64x2::ZERO) & at_top.cmp_ge(f64x2::ZERO);
    let speeds = rise.abs() + leaves_up.blend(at_top, at_bottom).sqrt();
    // Whether it leaves before it has turned round.
    let (room, leaves_first) =
        (leaves_up.blend(above, below), leaves_up | rise.cmp_lt(f64x2::ZERO));
    let times = leaves_first.blend(room + room, speeds) / leaves_first.blend(speeds, pull);
    (times, !(leaves_up ^ high_is_up).move_mask())
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use glam::DVec2;

    use super::*;
    use crate::physics::contact_time::NEVER;

    #[test]
    fn a_path_leaves_when_and_where_the_closed_form_says() {
        let region = Rectangle { min: DVec2::new(0.0, -3.0), max: DVec2::new(8.0, 3.0) };
        for (x, velocity, acceleration, time, side) in [
            (4.0, [2.0, 1.0], [0.0, 0.0], 2.0, Side::Right),
            (4.0, [-1.0, -3.0], [0.0, 0.0], 1.0, Side::Bottom),
            (4.0, [0.0, 4.0], [0.0, -2.0], 1.0, Side::Top),
            (4.0, [0.0, 2.0], [0.0, -2.0], 3.0, Side::Bottom),
            (4.0, [0.0, -2.0], [0.0, -2.0], 1.0, Side::Bottom),
            (4.0, [-2.0, 2.0], [0.0, -2.0], 2.0, Side::Left),
            (4.0, [0.0, 0.0], [2.0, 0.0], 2.0, Side::Right),
            (4.0, [0.0, 0.0], [-2.0, 6.0], 1.0, Side::Top),
            (0.0, [0.0, 0.0], [-2.0, 0.0], 0.0, Side::Left),
            (-0.0, [-1.0, 0.0], [0.0, 0.0], 0.0, Side::Left),
            (8.5, [1.0, 0.0], [0.0, -2.0], 0.0, Side::Right),
        ] {
            let [position, velocity, acceleration] =
                [[x, 0.0], velocity, acceleration].map(DVec2::from);
            let found = exit(&Parabola { position, velocity, acceleration }, region);
            assert_eq!((found.0, found.1 as u8), (time, side as u8), "at {velocity}");
        }
    }

    #[test]
    fn a_path_never_leaves_through_an_open_side() {
        let above_floor = Rectangle { min: DVec2::new(-NEVER, -3.0), max: DVec2::INFINITY };
        let plane = Rectangle { min: DVec2::NEG_INFINITY, max: DVec2::INFINITY };
        for across in [-1.0, 0.0, 1.0] {
            for (rise, pull, to_floor) in [
                (2.0, 2.0, 3.0),
                (-2.0, 2.0, 1.0),
                (-1.0, 0.0, 3.0),
                (0.0, 0.0, NEVER),
                (-1.0, -2.0, NEVER),
            ] {
                let (velocity, acceleration) = (DVec2::new(across, rise), DVec2::new(0.0, -pull));
                let path = Parabola { position: DVec2::ZERO, velocity, acceleration };
                assert_eq!(
                    [above_floor, plane].map(|region| exit(&path, region).0),
                    [to_floor, NEVER]
                );
            }
        }
    }

    #[test]
    fn a_motion_that_has_dwindled_to_nothing_stays_in_its_region() {
        let path = Parabola { acceleration: DVec2::splat(1e-316), ..Parabola::default() };
        assert!(exit(&path, Rectangle::around(DVec2::ZERO, 1e-9)).0 > 1e100);
    }
}
