//! When and where a path leaves a rectangle, whose sides may be at infinity.

use std::hint::select_unpredictable;

use crate::physics::branchless::{TimeKey, choose};
use crate::physics::contact_time::{self, NEVER};
use crate::physics::parabola::{Parabola, Travel};
use crate::scene::Rectangle;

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
    let (to_low, to_high) = if travel.acceleration == 0.0 {
        let forwards = travel.rate > 0.0;
        let edge = choose(forwards, high, low);
        let time = (edge - travel.place) / travel.rate;
        if time > 0.0 {
            return (TimeKey::of(time), forwards);
        }
        // Either it stands still, or rounding has left it just past its edge.
        return (if travel.rate == 0.0 { TimeKey::NEVER } else { TimeKey::of(0.0) }, forwards);
    } else {
        let time =
            |room: Travel| if room.place < NEVER { contact_time::flat(room, 0.0) } else { NEVER };
        (TimeKey::of(time(travel.above(low))), TimeKey::of(time(travel.below(high))))
    };
    (to_low.earlier(to_high), to_high < to_low)
}
