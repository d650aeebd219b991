//! The law of impact for two smooth bodies.

/// How two things act on each other where they touch.
#[derive(Clone, Copy)]
pub struct Surface {
    pub restitution: f64,
}

impl Surface {
    /// Whether an impact here keeps all its energy.
    #[inline(always)]
    pub fn is_elastic(self) -> bool {
        self.restitution >= 1.0
    }

    /// Whether nothing rebounds here.
    pub fn is_plastic(self) -> bool {
        self.restitution == 0.0
    }
}

/// The outcome of an impact, along its normal.
pub struct Exchange {
    /// What the first body's normal velocity loses.
    pub first_loses: f64,
    /// What the second body's gains.
    pub second_gains: f64,
    pub impulse: f64,
    pub energy_lost: f64,
}

impl Exchange {
    /// Something fixed has an infinite mass; the first body never has.
    #[inline(always)]
    pub fn new(approach: f64, first_mass: f64, second_mass: f64, surface: Surface) -> Self {
        let restitution = surface.restitution;
        let change = (1.0 + restitution) * approach;
        let (first_share, second_share) = if second_mass.is_finite() {
            let total = first_mass + second_mass;
            (second_mass / total, first_mass / total)
        } else {
            (1.0, 0.0)
        };
        let impulse = change * first_share * first_mass;
        Self {
            first_loses: change * first_share,
            second_gains: change * second_share,
            impulse,
            energy_lost: 0.5 * impulse * (1.0 - restitution) * approach,
        }
    }
}
