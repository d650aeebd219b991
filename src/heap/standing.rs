//! Finds the forces of a rough heap that is given at rest.
//!
//! Coulomb's law lets such a heap either stand or slide, and sweeps that start from nothing find it sliding. So
//! each contact first pushes along the two edges of its cone of friction. That problem is convex, and ends at
//! rest whenever any forces can hold the heap.

use crate::contact::{Cluster, Contact};
use crate::physics::cutoffs::SNUG;
use crate::solver::{Line, Meter};

/// Sets the contacts' forces. Each mover has the velocity that so many seconds of gravity give it.
pub async fn find(
    cluster: &mut Cluster,
    seconds: f64,
    tolerance: f64,
    sweeps: usize,
    meter: &Meter,
) {
    let mut problem = cluster.lasting_problem();
    let mut slopes = Vec::new();
    let touches = |(_, contact): &(usize, &Contact)| contact.gap < 0.1 * SNUG * contact.size;
    for (index, contact) in cluster.contacts.iter().enumerate().filter(touches) {
        let touch = cluster.touch(contact);
        let (normal, tangent) = (touch.line(), cluster.tangent(contact, touch));
        for slope in [-contact.surface.friction, contact.surface.friction] {
            let along = 1.0 / (1.0 + slope * slope).sqrt();
            let direction = (normal.direction + tangent.direction * slope) * along;
            let levers =
                [0, 1].map(|side| (normal.levers[side] + tangent.levers[side] * slope) * along);
            problem.require(index, contact.pair(), Line { direction, levers }, 0.0);
            slopes.push((along, slope));
        }
    }
    problem.relax_in_lanes(tolerance, sweeps, meter).await;
    cluster.clear_forces();
    for (row, (along, slope)) in problem.rows.iter().zip(slopes) {
        let (contact, force) =
            (&mut cluster.contacts[row.contact as usize], row.impulse * along / seconds);
        contact.force += force;
        contact.tangential_force += force * slope;
    }
}
