//! What acts on a cluster's movers without touching them: given forces, springs, and the weight of what hangs on a
//! pivot.

use glam::DVec2;

use super::mover::Mover;
use crate::physics::{Parabola, SpringLaw, Turn, larger, order};

#[derive(Default)]
pub struct Loads {
    pub pulls: Vec<Pull>,
    pub coils: Vec<Coil>,
    /// When a given force next starts, ends or changes its rate.
    pub until: Option<f64>,
}

/// A point of a mover.
#[derive(Clone, Copy)]
pub struct Point {
    pub mover: usize,
    pub arm: DVec2,
}

/// A force that does not depend on where its point is.
pub struct Pull {
    pub point: Point,
    /// The disc that it is given to. A weight has none.
    pub disc: Option<u32>,
    /// As it is now, and its mean as it was last applied.
    pub force: DVec2,
    pub mean: DVec2,
    pub rate: DVec2,
    /// The size by which its change counts as great or small.
    pub peak: f64,
}

/// The other end of a spring.
#[derive(Clone, Copy)]
pub enum End {
    Mover(Point),
    /// An anchor or a fixed body: the path of the point that it turns about, and its turn.
    Fixed(Parabola, Turn),
}

pub struct Coil {
    pub index: u32,
    pub law: SpringLaw,
    pub disc: u32,
    pub point: Point,
    pub end: End,
    /// From its point to its other end.
    pub offset: DVec2,
    /// The length that is rounding here.
    pub rounding: f64,
    /// A heap takes in slack springs too.
    pub acts: bool,
    /// Outside a heap: whether the present paths were planned with it.
    pub has_acted: bool,
    /// As they were last applied: the force on its point, and the rate at which a driven end does work.
    pub force: DVec2,
    pub power: f64,
}

/// What loads supply to a disc: the work of a force at its centre, and some power beside.
#[derive(Clone, Copy, Default)]
pub struct Supply {
    pub force: DVec2,
    pub power: f64,
}

impl Coil {
    /// Its one or two points on movers.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        [self.point].into_iter().chain(if let End::Mover(point) = self.end {
            Some(point)
        } else {
            None
        })
    }

    /// With a fixed end, the one mover twice.
    pub fn pair(&self) -> [usize; 2] {
        [self.point.mover, self.points().last().unwrap_or(self.point).mover]
    }

    pub fn is_active(&self) -> bool {
        self.acts || self.force != DVec2::ZERO
    }

    /// The velocity of its other end against its point.
    #[inline(always)]
    pub fn velocity(&self, movers: &[Mover]) -> DVec2 {
        let of = |Point { mover, arm }| movers[mover].velocity_at(arm);
        let end = match self.end {
            End::Mover(point) => of(point),
            End::Fixed(path, turn) => path.velocity + turn.swing().velocity,
        };
        end - of(self.point)
    }

    /// How far its other end goes against its point in some seconds, and how far that end is driven.
    #[inline(always)]
    pub fn ways(&self, movers: &[Mover], seconds: f64) -> (DVec2, DVec2) {
        let of = |Point { mover, arm }| movers[mover].way(arm, seconds);
        match self.end {
            End::Mover(point) => (of(point) - of(self.point), DVec2::ZERO),
            End::Fixed(path, turn) => {
                let driven = path.displacement(seconds) + (turn.after(seconds).arm - turn.arm);
                (driven - of(self.point), driven)
            }
        }
    }

    /// Twice the energy that a motion of its ends puts into it in a second, beyond the work of its present force.
    #[inline(always)]
    pub fn curvature(&self, velocity: DVec2) -> f64 {
        let along = self.offset.try_normalize().map_or(velocity.length(), |n| velocity.dot(n));
        let across = larger(velocity.length_squared() - along * along, 0.0);
        self.law.stiffness * along * along
            + self.law.stiffness_across(self.offset.length()) * across
    }
}

impl Loads {
    pub fn is_empty(&self) -> bool {
        self.pulls.is_empty() && self.coils.is_empty()
    }

    /// Every point that a load acts on.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let active = self.coils.iter().filter(|coil| coil.is_active());
        self.pulls.iter().map(|pull| pull.point).chain(active.flat_map(Coil::points))
    }

    /// By disc, in order.
    pub fn supplies(&self) -> Vec<(u32, Supply)> {
        let given = self.pulls.iter().filter_map(|pull| Some((pull.disc?, pull.mean, 0.0)));
        let driven = self.coils.iter().filter(|coil| coil.power != 0.0);
        let all: Vec<_> =
            given.chain(driven.map(|coil| (coil.disc, DVec2::ZERO, coil.power))).collect();
        let all = order::sorted(&all, |entry| entry.0.into());
        let sum = |same: &[(u32, DVec2, f64)]| {
            let (force, power) = (same.iter().map(|e| e.1).sum(), same.iter().map(|e| e.2).sum());
            (same[0].0, Supply { force, power })
        };
        all.chunk_by(|a, b| a.0 == b.0).map(sum).collect()
    }
}
