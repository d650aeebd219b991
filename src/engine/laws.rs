//! What acts on the bodies. The rest of the engine reads neither gravity nor restitution: it asks here
//! for a body's free motion and for a contact's surface.

use glam::DVec2;

use super::particle::{Kind, Particle, Partner};
use crate::physics::impact::Surface;
use crate::scene::Settings;

#[derive(Clone, Copy)]
pub struct Laws {
    gravity: DVec2,
    restitution: f64,
    wall_restitution: Option<f64>,
}

impl Laws {
    pub fn of(&Settings { gravity, restitution, wall_restitution, .. }: &Settings) -> Self {
        Self { gravity, restitution, wall_restitution }
    }

    /// With no box and no walls.
    pub fn to_settings(self) -> Settings {
        let Self { gravity, restitution, wall_restitution } = self;
        Settings { gravity, restitution, wall_restitution, ..Settings::default() }
    }

    /// The acceleration of a moving body that touches nothing.
    #[inline(always)]
    pub fn free_acceleration(&self, _body: &Particle) -> DVec2 {
        self.gravity
    }

    /// Whether a free body has the very acceleration of `other`, and so sees it move on a line.
    #[inline(always)]
    pub fn accelerate_alike(&self, _free: &Particle, other: &Particle) -> bool {
        other.kind == Kind::Free
    }

    pub fn potential_energy(&self, body: &Particle, position: DVec2) -> f64 {
        -(body.mass * self.gravity.dot(position))
    }

    /// Whether every free body keeps its path if these laws give way to `next`.
    pub fn same_free_motion(&self, next: &Self) -> bool {
        self.gravity == next.gravity
    }

    /// The surface where a moving body touches something.
    #[inline(always)]
    pub fn surface(&self, _body: &Particle, partner: Partner) -> Surface {
        match partner {
            Partner::Body(_) => self.between_bodies(),
            Partner::Wall(_) => self.at_walls(),
        }
    }

    /// Whether any impact can lose energy.
    pub fn is_lossy(&self, has_walls: bool) -> bool {
        !self.between_bodies().is_elastic() || (has_walls && !self.at_walls().is_elastic())
    }

    #[inline(always)]
    fn between_bodies(&self) -> Surface {
        Surface { restitution: self.restitution }
    }

    fn at_walls(&self) -> Surface {
        Surface { restitution: self.wall_restitution.unwrap_or(self.restitution) }
    }
}
