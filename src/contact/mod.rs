//! What happens when more than two things touch, or when contact lasts.
//!
//! The engine hands over a [`Cluster`], a copy of the bodies involved, and takes back their new
//! paths. The work in between is `async` only so that a budget can suspend it anywhere.

mod bed;
mod bounce;
mod cluster;
mod grade;
mod joins;
mod pile;
mod rattle;
mod reach;
mod rebounds;
mod records;
mod rows;
mod sets;
mod squeeze;
mod steady;
mod tick;

pub use cluster::{
    Cluster, Contact, Disc, IslandKind, IslandPlan, Lookout, Mover, Obstacle, Other, Rattle,
};

use crate::solver::Meter;

/// Applies the impacts of this instant and plans every disc's motion from here.
pub async fn resolve(mut cluster: Cluster, meter: Meter) -> Cluster {
    if cluster.is_sticky {
        joins::find(&mut cluster);
    }
    if !cluster.joins.is_empty() {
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
        rattle::judge(&mut cluster);
        let Some(floors) = bounce::run(&mut cluster, &meter).await else { return cluster };
        tick::plan(&mut cluster, &floors, &meter).await
    };
    steady::form_islands(&mut cluster, &plan);
    bed::lay(&mut cluster, &plan.bed, plan.tick);
    cluster
}
