//! Pure functions: parabolas, contact times, the impact law.

pub mod branchless;
pub mod contact_time;
pub mod cutoffs;
pub mod free_place;
pub mod impact;
pub mod parabola;
pub mod ring;
pub mod shape;
pub mod surface;
pub mod swing;
pub mod table;
pub mod turn;
