//! Exact, event-driven collisions of discs in 2D, in SI units with y up.
//!
//! ```
//! use carom::{Body, Scene, World};
//!
//! let mut scene = Scene::default();
//! scene.bodies.push(Body::new([0.0, 0.0], 0.5).with_velocity([5.0, 0.0]).with_mass(2.0));
//! scene.bodies.push(Body::new([3.0, 0.6], 0.5).with_mass(3.0));
//!
//! let mut world = World::new(scene)?;
//! world.advance(1.0)?;
//!
//! let struck = world.body(1)?;
//! assert!(struck.velocity.abs_diff_eq([2.56, 1.92].into(), 1e-12));
//! # Ok::<(), carom::Error>(())
//! ```

#[cfg(target_arch = "wasm32")]
mod bindings;
mod collide;
mod collision;
mod contact;
mod engine;
mod error;
mod format;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod generate;
mod heap;
mod ledger;
mod memory;
mod physics;
#[cfg(all(test, not(target_arch = "wasm32")))]
#[path = "../tests/engine/random.rs"]
mod random;
mod scene;
mod solver;
#[cfg(target_arch = "wasm32")]
mod theory;
mod world;

pub use collide::{Impact, collide};
pub use collision::{Collision, CollisionBody, CollisionKind, Struck, WallName};
pub use engine::{Contact, FirstContact, Totals};
pub use error::{Error, PathStep};
pub use glam::DVec2;
pub use physics::Acts;
pub use scene::{
    Body, Burst, Fill, Force, Overlaps, Pair, Pivot, Pocket, Rectangle, Scene, Settings, Speeds,
    Spring, Tether, Wall,
};
pub use world::{Budget, World};
