//! What happens when more than two things touch, or when contact lasts.
//!
//! The engine hands over a [`Cluster`], a copy of the bodies involved, and takes back their new
//! paths. The work in between is `async` only so that a budget can suspend it anywhere.

mod bounce;
mod cluster;
mod joins;
mod loading;
mod loads;
mod mover;
mod obstacle;
mod pace;
mod records;
mod rows;
mod seats;
mod sets;
mod squeeze;
mod steady;
mod tick;

pub use cluster::{Cluster, Contact, IslandPlan, Seat, Stride};
pub use joins::find as find_joins;
pub use loads::{Coil, End, Point, Pull, Supply};
pub use mover::{Disc, IslandKind, Move, Mover};
pub use obstacle::Obstacle;
pub use pace::Pace;
pub use rows::Touch;
pub use sets::connected_sets;
pub use squeeze::look as look_for_room;
pub use steady::{Plan, form_islands};

use crate::solver::Meter;

/// Applies the impacts of this instant and plans every disc's motion from here.
pub async fn resolve(mut cluster: Cluster, meter: Meter) -> Cluster {
    if find_joins(&mut cluster) {
        return cluster;
    }
    cluster.feel_loads();
    if cluster.is_squeezed {
        look_for_room(&mut cluster, false, &meter).await;
        if !cluster.stalled.is_empty() {
            return cluster;
        }
    }
    let stride = Stride::of(&cluster);
    if cluster.is_whirled() {
        tick::cut_short(&mut cluster);
    }
    cluster.cut_loads_short();
    if let Some(floors) = bounce::run(&mut cluster, &meter).await {
        match tick::plan(&mut cluster, &floors, &meter).await {
            Some(plan) => form_islands(&mut cluster, &plan),
            None => cluster.again = Some(stride),
        }
    }
    cluster
}
