//! What acts on the bodies, unless a body, a wall or a pair has a value of its own.

use glam::DVec2;

use crate::physics::Surface;
use crate::physics::cutoffs::MOST_GAIN;
use crate::scene::{Settings, limits};

#[derive(Clone, Copy)]
pub struct Laws {
    pub gravity: DVec2,
    /// Between bodies.
    pub surface: Surface,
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
    pub fn include(&mut self, speed: f64, radius: f64) {
        (self.speed, self.radius) = (self.speed.max(speed), self.radius.max(radius));
    }
}

impl Laws {
    pub fn of(settings: &Settings) -> Self {
        let Settings { gravity, wall_restitution, deceleration, gain_limit, .. } = *settings;
        let Settings {
            restitution,
            friction,
            tangential_restitution,
            rolling_resistance,
            stick,
            ..
        } = *settings;
        let surface = Surface {
            restitution,
            friction,
            tangential_restitution,
            rolling_resistance,
            sticks: stick,
        };
        Self { gravity, surface, wall_restitution, deceleration, gain_limit }
    }

    /// With no box and no lists.
    pub fn to_settings(self) -> Settings {
        let Self { gravity, surface, wall_restitution, deceleration, gain_limit } = self;
        let Surface {
            restitution,
            friction,
            tangential_restitution,
            rolling_resistance,
            sticks: stick,
        } = surface;
        Settings {
            gravity,
            restitution,
            wall_restitution,
            deceleration,
            gain_limit,
            friction,
            tangential_restitution,
            rolling_resistance,
            stick,
            ..Settings::default()
        }
    }

    pub fn wall_surface(&self) -> Surface {
        let restitution = self.wall_restitution.unwrap_or(self.surface.restitution);
        Surface { restitution, ..self.surface }
    }

    /// The parting speed past which a restitution above 1 adds nothing.
    pub fn gain_limit(&self, scale: Scale) -> f64 {
        let falling = (self.gravity.length() * scale.radius).sqrt();
        self.gain_limit.unwrap_or((MOST_GAIN * scale.speed.max(falling)).min(limits::SPEED.most))
    }
}
