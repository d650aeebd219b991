//! The law of impact for two smooth bodies.

/// How two things act on each other where they touch.
#[derive(Clone, Copy)]
pub struct Surface {
    pub restitution: f64,
}

impl Surface {
    /// The value of a field where two things touch, each of which may have its own.
    pub fn lower(first: Option<f64>, second: Option<f64>) -> Option<f64> {
        first.into_iter().chain(second).reduce(f64::min)
    }

    /// Whether an impact here loses no energy.
    #[inline(always)]
    pub fn is_elastic(self) -> bool {
        self.restitution >= 1.0
    }

    /// Whether nothing rebounds here.
    pub fn is_plastic(self) -> bool {
        self.restitution == 0.0
    }

    /// The surface as it acts on one approach: a restitution above 1 gives no more than `limit`, a
    /// parting speed. Otherwise speeds between two bumpers would be infinite in a finite time.
    pub fn with_gain_up_to(self, limit: f64, approach: f64) -> Self {
        Self { restitution: self.restitution.min((limit / approach).max(1.0)) }
    }

    /// The energy lost and the energy supplied, from what an impulse took out of the relative motion
    /// and the work that a driven thing did.
    #[inline(always)]
    pub fn accounts(self, taken: f64, work: f64) -> (f64, f64) {
        if self.restitution > 1.0 { (0.0, work - taken) } else { (taken, work) }
    }
}

/// The outcome of an impact, along its normal.
pub struct Exchange {
    /// What the first body's normal velocity loses.
    pub first_loses: f64,
    /// What the second body's gains.
    pub second_gains: f64,
    pub impulse: f64,
    /// Out of the relative motion. It is negative at a restitution above 1.
    pub energy_taken: f64,
}

impl Exchange {
    /// A push that adds `energy` to the relative motion of two bodies that part at `parting`.
    pub fn of_burst(parting: f64, first_mass: f64, second_mass: f64, energy: f64) -> Self {
        let unit = Self::new(1.0, first_mass, second_mass, Surface { restitution: 0.0 });
        let added = 2.0 * energy / unit.impulse;
        let after = (parting * parting + added).sqrt();
        // The first form keeps its digits for a weak burst.
        let change = if parting > 0.0 { added / (after + parting) } else { after - parting };
        Self {
            first_loses: change * unit.first_loses,
            second_gains: change * unit.second_gains,
            impulse: change * unit.impulse,
            energy_taken: -energy,
        }
    }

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
            energy_taken: 0.5 * impulse * (1.0 - restitution) * approach,
        }
    }
}
