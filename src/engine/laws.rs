//! What acts on the bodies, unless a body, a wall or a pair has a value of its own.

use glam::DVec2;

use crate::physics::cutoffs::MOST_GAIN;
use crate::scene::{Settings, limits};

#[derive(Clone, Copy)]
pub struct Laws {
    pub gravity: DVec2,
    pub restitution: f64,
    wall_restitution: Option<f64>,
    pub deceleration: f64,
    gain_limit: Option<f64>,
}

/// How fast and large the things are that a world was given. It never shrinks.
#[derive(Clone, Copy, Default)]
pub struct Scale {
    speed: f64,
    radius: f64,
}

impl Scale {
    pub fn include_speed(&mut self, speed: f64) {
        self.speed = self.speed.max(speed);
    }

    pub fn include(&mut self, velocity: DVec2, radius: f64) {
        self.include_speed(velocity.length());
        self.radius = self.radius.max(radius);
    }
}

impl Laws {
    pub fn of(settings: &Settings) -> Self {
        let Settings { gravity, restitution, wall_restitution, deceleration, gain_limit, .. } =
            *settings;
        Self { gravity, restitution, wall_restitution, deceleration, gain_limit }
    }

    /// With no box and no lists.
    pub fn to_settings(self) -> Settings {
        let Self { gravity, restitution, wall_restitution, deceleration, gain_limit } = self;
        let rest = Settings::default();
        Settings { gravity, restitution, wall_restitution, deceleration, gain_limit, ..rest }
    }

    pub fn wall_restitution(&self) -> f64 {
        self.wall_restitution.unwrap_or(self.restitution)
    }

    /// The parting speed past which a restitution above 1 adds nothing.
    pub fn gain_limit(&self, scale: Scale) -> f64 {
        let falling = (self.gravity.length() * scale.radius).sqrt();
        self.gain_limit.unwrap_or((MOST_GAIN * scale.speed.max(falling)).min(limits::SPEED.most))
    }

    /// Whether every free body keeps its path if these laws give way to `next`.
    pub fn same_free_motion(&self, next: &Self) -> bool {
        self.gravity == next.gravity && self.deceleration == next.deceleration
    }
}
