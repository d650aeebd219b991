//! Exact, event-driven collisions of discs in 2D.
