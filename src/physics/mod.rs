//! Pure functions: parabolas, contact times, the impact law.

mod branchless;
pub mod contact_time;
pub mod cutoffs;
mod free_place;
mod impact;
pub mod order;
mod outline;
mod parabola;
mod ring;
mod shape;
mod spring;
mod surface;
pub mod swing;
pub mod table;
mod turn;

pub use branchless::{TimeKey, choose, divided, lanes, larger, largest, retained, smaller};
pub use contact_time::NEVER;
pub use free_place::{PlaceSearch, Zone};
pub use impact::{Exchange, tangential_impulse};
pub use outline::{Nearness, Outline, Pieces, WHOLE};
pub use parabola::{Parabola, Travel};
pub use ring::Ring;
pub use shape::{Piece, Separation, Shape};
pub use spring::{Acts, SpringLaw};
pub use surface::{OwnSurface, Surface};
pub use swing::Swing;
pub use turn::{Rigid, SOLID_SPHERE, Turn, direction};
