//! How two things act on each other where they touch, and whose values that comes from.

use super::cutoffs::{HAIRLINE, lowest_hop};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Surface {
    pub restitution: f64,
    pub friction: f64,
    pub tangential_restitution: f64,
    pub rolling_resistance: f64,
    pub sticks: bool,
}

impl Surface {
    pub const fn smooth(restitution: f64) -> Self {
        Self {
            restitution,
            friction: 0.0,
            tangential_restitution: 0.0,
            rolling_resistance: 0.0,
            sticks: false,
        }
    }

    pub fn is_rough(self) -> bool {
        self.friction > 0.0
    }

    /// Whether lasting contact here can change a spin.
    pub fn turns(self) -> bool {
        self.friction > 0.0 || self.rolling_resistance > 0.0
    }

    /// Whether its friction takes enough to count as a loss. A heap's pushes could not resolve less.
    pub fn grips(self) -> bool {
        lowest_hop(self.friction) > HAIRLINE
    }

    /// The same for its friction or its resistance to rolling.
    pub fn drags(self) -> bool {
        lowest_hop(self.friction + self.rolling_resistance) > HAIRLINE
    }

    /// Roughly the share of its speed that an impact here can take.
    pub fn loss(self) -> f64 {
        (1.0 - self.restitution).max(0.0) + self.friction
    }

    /// Whether it takes enough for a crowd to come to rest.
    pub fn is_lossy(self) -> bool {
        lowest_hop(self.loss()) > HAIRLINE
    }

    /// Whether nothing rebounds here.
    pub fn is_plastic(self) -> bool {
        self.restitution == 0.0
    }

    /// The surface as it acts on one approach: a restitution above 1 gives no more than `limit`, a
    /// parting speed. Otherwise speeds between two bumpers would be infinite in a finite time.
    pub fn with_gain_up_to(self, limit: f64, approach: f64) -> Self {
        Self { restitution: self.restitution.min((limit / approach).max(1.0)), ..self }
    }

    /// The energy lost and the energy supplied, from what an impulse along the normal took out of the
    /// relative motion and the work that a driven thing did.
    pub fn accounts(self, taken: f64, work: f64) -> (f64, f64) {
        if self.restitution > 1.0 && taken < 0.0 { (0.0, work - taken) } else { (taken, work) }
    }
}

/// What a body, a wall or a pair says of its surface.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct OwnSurface {
    pub restitution: Option<f64>,
    pub friction: Option<f64>,
    pub tangential_restitution: Option<f64>,
    pub rolling_resistance: Option<f64>,
    pub stick: Option<bool>,
}

impl OwnSurface {
    /// Where two things touch, each field is the lower of those that they give.
    pub fn lower(self, other: Self) -> Self {
        let lower = |a: Option<f64>, b: Option<f64>| a.into_iter().chain(b).reduce(f64::min);
        Self {
            restitution: lower(self.restitution, other.restitution),
            friction: lower(self.friction, other.friction),
            tangential_restitution: lower(
                self.tangential_restitution,
                other.tangential_restitution,
            ),
            rolling_resistance: lower(self.rolling_resistance, other.rolling_resistance),
            stick: self.stick.into_iter().chain(other.stick).min(),
        }
    }

    /// A surface with these fields in place of its own.
    pub fn over(self, usual: Surface) -> Surface {
        Surface {
            restitution: self.restitution.unwrap_or(usual.restitution),
            friction: self.friction.unwrap_or(usual.friction),
            tangential_restitution: self
                .tangential_restitution
                .unwrap_or(usual.tangential_restitution),
            rolling_resistance: self.rolling_resistance.unwrap_or(usual.rolling_resistance),
            sticks: self.stick.unwrap_or(usual.sticks),
        }
    }

    /// Whether a disc can stick to the thing that has this surface. What does not move must say so itself,
    /// and a ghost that became fixed would be solid, wherever it was.
    pub fn takes_hold(self, moves: bool, of_ghost: bool) -> bool {
        (moves || self.stick == Some(true)) && !of_ghost
    }
}
