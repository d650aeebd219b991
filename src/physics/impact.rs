//! The law of impact: Newton's along the normal, and Walton's along the tangent.

use super::surface::Surface;

/// The impulse that friction gives to the second of two bodies along the tangent. `slip` is how fast
/// the first's surface passes the second's, and `mass` the impulse that changes that by 1 m/s.
pub fn tangential_impulse(slip: f64, mass: f64, normal_impulse: f64, surface: Surface) -> f64 {
    let grip = (1.0 + surface.tangential_restitution) * mass * slip.abs();
    // Adding zero turns −0 into 0.
    grip.min(surface.friction * normal_impulse).copysign(slip) + 0.0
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
        let unit = Self::new(1.0, first_mass, second_mass, Surface::smooth(0.0));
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
