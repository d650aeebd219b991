//! A spring of no mass, after Hooke, with a damper beside it.

use glam::DVec2;
use wide::f64x2;

use super::branchless::{divided, larger};
use super::cutoffs::SHORTEST_SPRING;

/// The ways in which a spring can act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Acts {
    /// It pushes when squeezed and pulls when stretched.
    #[default]
    Both,
    /// A bumper.
    Push,
    /// An elastic string.
    Pull,
}

#[derive(Clone, Copy)]
pub struct SpringLaw {
    pub length: f64,
    pub stiffness: f64,
    pub damping: f64,
    pub acts: Acts,
}

impl SpringLaw {
    /// As much of a stretch or a tension as it can have.
    fn allowed(&self, value: f64) -> f64 {
        match self.acts {
            Acts::Both => value,
            Acts::Push => value.min(0.0),
            Acts::Pull => value.max(0.0),
        }
    }

    /// Whether it acts with its ends so far apart, or is within `rounding` of that.
    pub fn acts_at(&self, distance: f64, rounding: f64) -> bool {
        let stretch = distance - self.length;
        (stretch - self.allowed(stretch)).abs() <= rounding
    }

    pub fn energy(&self, distance: f64) -> f64 {
        let stretch = self.allowed(distance - self.length);
        0.5 * self.stiffness * stretch * stretch
    }

    /// The steady force on one end while the other goes from `start` by `way`, as the first sees it. Its work is
    /// just what the spring gives up, less the damper's share, so errors in energy do not build up. It is the discrete
    /// gradient of LaBudde and Greenspan (1976).
    #[inline(always)]
    pub fn mean_force(&self, start: DVec2, way: DVec2, seconds: f64) -> DVec2 {
        let squares = f64x2::new([start.length_squared(), (start + way).length_squared()]);
        let [from, to] = squares.sqrt().to_array();
        let direction = divided(2.0 * start + way, from + to + f64::MIN_POSITIVE);
        let rate = if seconds > 0.0 { direction.dot(way) / seconds } else { 0.0 };
        direction
            * match self.acts {
                Acts::Both => self.tension([from - self.length, to - self.length], rate),
                _ => self.one_way_tension([from, to], rate),
            }
    }

    fn tension(&self, [first, last]: [f64; 2], rate: f64) -> f64 {
        0.5 * self.stiffness * (first + last) + self.damping * rate
    }

    /// It acts for only a share of the way between two distances.
    #[inline(never)]
    fn one_way_tension(&self, distances: [f64; 2], rate: f64) -> f64 {
        let [first, last] = distances.map(|distance| self.allowed(distance - self.length));
        let acting = match distances.map(|distance| self.acts_at(distance, 0.0)) {
            [true, true] => 1.0,
            [false, false] => 0.0,
            _ => (last - first) / (distances[1] - distances[0]),
        };
        self.allowed(acting * self.tension([first, last], rate))
    }

    /// Its energy once an end has gone `so_far` on such a way: what it had, and the work against that steady force.
    #[inline(never)]
    pub fn energy_under_way(&self, start: DVec2, way: DVec2, so_far: DVec2) -> f64 {
        (self.energy(start.length()) + self.mean_force(start, way, 0.0).dot(so_far)).max(0.0)
    }

    /// The force for each metre that an end moves across it. A squeezed spring's is a push.
    pub fn stiffness_across(&self, distance: f64) -> f64 {
        let stretch = self.allowed(distance - self.length).abs();
        if stretch > 0.0 {
            self.stiffness * stretch / larger(distance, SHORTEST_SPRING * stretch)
        } else {
            0.0
        }
    }
}
