//! What happens when more than two things touch, or when contact lasts.
//!
//! The engine hands over a [`Cluster`], a copy of the bodies involved, and takes back their new
//! paths. The work in between is `async` only so that a budget can suspend it anywhere.

mod bounce;
mod cluster;
mod pile;
mod records;
mod rows;
mod sets;
mod squeeze;
mod steady;
mod tick;

pub use cluster::{Cluster, Contact, Disc, IslandPlan, Mover, Obstacle, Other};

use crate::physics::cutoffs::SPEED_ROUNDING;
use crate::solver::Meter;

/// Applies the impacts of this instant and plans every disc's motion from here.
pub async fn resolve(mut cluster: Cluster, meter: Meter) -> Cluster {
    cluster.stuck = sticking_contacts(&cluster);
    if !cluster.stuck.is_empty() {
        return cluster;
    }
    if cluster.is_squeezed {
        squeeze::look(&mut cluster, &meter).await;
        if !cluster.stalled.is_empty() {
            return cluster;
        }
    }
    let plan = if cluster.is_pile {
        pile::plan(&mut cluster, &meter).await
    } else {
        let floors = bounce::run(&mut cluster, &meter).await;
        tick::plan(&mut cluster, &floors, &meter).await
    };
    steady::form_islands(&mut cluster, &plan);
    cluster
}

/// The sticky contacts that touch and do not part.
fn sticking_contacts(cluster: &Cluster) -> Vec<usize> {
    let rounding = SPEED_ROUNDING * cluster.top_speed();
    let sticks = |&index: &usize| {
        let contact = &cluster.contacts[index];
        contact.surface.sticks
            && contact.touching
            && (contact.force > 0.0 || cluster.parting_speed(contact) <= rounding)
    };
    (0..cluster.contacts.len()).filter(sticks).collect()
}
