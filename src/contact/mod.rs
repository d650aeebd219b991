//! What happens when more than two things touch, or when contact lasts.
//!
//! The engine hands over a [`Cluster`], a copy of the bodies involved, and takes back their new
//! paths. The work in between is `async` only so that a budget can suspend it anywhere.

mod active_set;
mod bounce;
mod cluster;
mod meter;
mod pile;
mod sets;
mod skyline;
mod solver;
mod steady;
mod tick;

pub use cluster::{Cluster, Contact, Disc, IslandPlan, Obstacle, Other};
pub use meter::Meter;

/// Applies the impacts of this instant and plans every disc's motion from here.
pub async fn resolve(mut cluster: Cluster, meter: Meter) -> Cluster {
    let plan = if cluster.is_pile {
        pile::plan(&mut cluster, &meter).await
    } else {
        let slow = bounce::run(&mut cluster, &meter).await;
        tick::plan(&mut cluster, &slow, &meter).await
    };
    steady::form_islands(&mut cluster, &plan);
    cluster
}
