//! A body's outline with the way that it moves, for the searches that must follow a rod.

use glam::DVec2;

use super::State;
use super::particle::{Kind, Particle};
use crate::physics::{NEVER, Outline, Parabola, Piece, Shape, Swing, Turn, cutoffs};

#[derive(Clone, Copy)]
pub struct Figure {
    /// The motion of the point that it turns about, and its turn, whose arm leads to its own centre.
    pub axle: Parabola,
    pub turn: Turn,
    /// Seconds for which both hold.
    pub lasts: f64,
    pub half: DVec2,
    pub radius: f64,
}

impl Figure {
    /// A circle that does not turn.
    pub fn round(axle: Parabola, radius: f64) -> Self {
        Self { axle, turn: Turn::NONE, lasts: NEVER, half: DVec2::ZERO, radius }
    }

    pub fn outline(&self) -> Outline {
        Outline { centre: self.axle.position + self.turn.arm, half: self.half, radius: self.radius }
    }

    /// The motion at this instant of its centre or of one end, and how that swings.
    pub fn point(&self, piece: Piece) -> (Parabola, Swing) {
        let turn = Turn { arm: self.turn.arm + self.half * piece.share(), ..self.turn };
        (self.axle + turn.swing(), Swing::new(turn, self.lasts))
    }

    /// How far its spine reaches from the point that it turns about.
    fn spine(&self) -> f64 {
        self.turn.arm.length() + self.half.length()
    }

    /// The size and the velocity by which its rounding goes.
    fn scale(&self) -> (f64, DVec2) {
        let size = self.radius
            + self.spine()
            + cutoffs::size_of_turning(self.half.length(), self.turn.angle);
        (size, DVec2::X * self.spine() * self.turn.spin.abs())
    }

    pub fn touching_gap(&self, other: &Self, time: f64) -> f64 {
        let ([own, theirs], velocity) =
            ([self.scale(), other.scale()], self.axle.velocity - other.axle.velocity);
        let place = self.axle.position.abs().max(other.axle.position.abs());
        cutoffs::touching_gap(own.0 + theirs.0, place, velocity.abs() + own.1 + theirs.1, time)
    }

    pub fn touching_gap_at_wall(&self, wall: &Shape, velocity: DVec2, time: f64) -> f64 {
        let (size, turning) = self.scale();
        let velocity = (self.axle.velocity - velocity).abs() + turning;
        wall.touching_gap(&Parabola { velocity, ..self.axle }, size, time)
    }

    /// The greatest speed and acceleration of any of its points against the other's.
    fn most_rates(&self, other: &Self) -> (f64, f64) {
        let (relative, spines) = (self.axle - other.axle, [self.spine(), other.spine()]);
        let turning = |rate: fn(&Turn) -> f64| {
            rate(&self.turn).abs() * spines[0] + rate(&other.turn).abs() * spines[1]
        };
        let speed = relative.velocity.length() + turning(|turn| turn.spin);
        (speed, relative.acceleration.length() + turning(|turn| turn.acceleration))
    }

    /// How far they can go in some seconds. It may be NaN if those are endless.
    pub fn most_way(&self, other: &Self, seconds: f64) -> f64 {
        let (speed, pull) = self.most_rates(other);
        (speed + 0.5 * pull * seconds) * seconds
    }

    /// Seconds before they can have gone some distance.
    pub fn time_to_move(&self, other: &Self, distance: f64) -> f64 {
        let (speed, pull) = self.most_rates(other);
        2.0 * distance / (speed + (speed * speed + 2.0 * pull * distance).sqrt())
    }
}

impl State {
    /// It holds until the particle next predicts.
    pub fn figure(&self, particle: &Particle) -> Figure {
        let (way, rod) = (self.way(particle, self.now), self.bodies.rod(particle));
        if !particle.is_in_group() && rod.is_none() {
            return Figure::round(way, particle.reach);
        }
        let (mut turn, mut end) = (self.turn(particle, self.now), particle.exit_time);
        let (half, radius) =
            rod.map_or((DVec2::ZERO, particle.reach), |rod| (rod.half(turn.angle), rod.radius));
        let axle = way - turn.swing();
        if particle.kind == Kind::Held {
            turn.spin += self.islands.course(particle).drift.z;
            end = end.min(self.islands.of(particle).tick);
        }
        Figure { axle, turn, lasts: (end - self.now).max(0.0), half, radius }
    }
}
