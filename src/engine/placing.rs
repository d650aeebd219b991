//! Whether a body may stand at a place.

use glam::DVec2;

use super::particle::{Kind, Particle, Partner, Slot};
use super::state::State;
use crate::collision::WallName;
use crate::error::{Error, Number, Pair};
use crate::physics::cutoffs::{self, ALLOWED_OVERLAP};
use crate::physics::parabola::Parabola;
use crate::scene::{Body, Rectangle, Settings};

/// What is in the way, and the depth of the overlap.
type Obstruction = Option<(Partner, f64)>;

/// A place that someone wants for a body.
struct Claim<'a> {
    body: &'a Particle,
    position: DVec2,
    time: f64,
    /// The overlap to put up with, as a share of the smaller radius.
    allowance: f64,
}

impl Claim<'_> {
    fn area(&self) -> Rectangle {
        Rectangle::around(self.position, self.body.radius)
    }

    fn wall_in_the_way(&self, settings: &Settings) -> Obstruction {
        let radius = self.body.radius;
        let path = Parabola { position: self.position, ..Parabola::default() };
        settings.walls_in(self.area()).find_map(|name| {
            let shape = settings.shape(name);
            let depth = -shape.separation(self.position, radius).gap;
            let allowed = match self.body.kind {
                // A fixed body may stand across a wall, so long as some of it is in the box.
                Kind::Fixed => 2.0 * radius,
                _ => self.allowance * radius + shape.touching_gap(&path, radius, 0.0),
            };
            (depth > allowed).then_some((Partner::Wall(name), depth))
        })
    }

    fn obstruction(&self, state: &State) -> Obstruction {
        let mut first = self.wall_in_the_way(&state.settings);
        state.grid.visit(&state.particles, self.area(), 0, &mut |slot| {
            first = first.or_else(|| self.overlap(state, slot))
        });
        first
    }

    fn overlap(&self, state: &State, slot: Slot) -> Obstruction {
        let other = &state.particles[slot as usize];
        let collides = if self.body.moves() { self.body.meets(other) } else { other.moves() };
        if other.id == self.body.id || !collides {
            return None;
        }
        let radii = self.body.radius + other.radius;
        let depth = radii - state.path(other, self.time).position.distance(self.position);
        let allowed = self.allowance * self.body.radius.min(other.radius)
            + cutoffs::touching_gap(radii, self.position, DVec2::ZERO, 0.0);
        (depth > allowed).then_some((Partner::Body(slot), depth))
    }

    fn verdict(&self, state: &State, obstruction: Obstruction) -> Result<(), Error> {
        let Some((partner, depth)) = obstruction else { return Ok(()) };
        let (position, radius, depth) =
            (Pair(self.position), Number(self.body.radius), Number(depth));
        let fault = match partner {
            Partner::Body(slot) => {
                let id = state.particles[slot as usize].id;
                format!("overlaps bodies[{id}] by {depth}; bodies may touch but not overlap")
            }
            Partner::Wall(WallName::Segment(index)) => {
                format!(
                    "overlaps walls[{index}] by {depth}; a body may touch a wall but not overlap it"
                )
            }
            Partner::Wall(_) => {
                format!("reaches {depth} outside the box; a body must be inside it")
            }
        };
        Err(Error::invalid(
            "position",
            format!("is {position}, where a radius of {radius} {fault}"),
        ))
    }
}

impl State {
    fn claim<'a>(&self, body: &'a Particle, time: f64) -> Claim<'a> {
        Claim { body, position: self.path(body, time).position, time, allowance: ALLOWED_OVERLAP }
    }

    pub(super) fn check_all_places(&self) -> Result<(), Error> {
        self.particles.iter().try_for_each(|particle| {
            let claim = self.claim(particle, 0.0);
            // Any number of fixed bodies may share a place, so only the moving ones look around.
            let obstruction = if particle.moves() {
                claim.obstruction(self)
            } else {
                claim.wall_in_the_way(&self.settings)
            };
            claim
                .verdict(self, obstruction)
                .map_err(|error| error.in_list("bodies", particle.id as usize))
        })
    }

    pub(super) fn check_place(&self, id: u32, body: &Body, time: f64) -> Result<(), Error> {
        let particle = Particle::new(id, body, time);
        let claim = self.claim(&particle, time);
        let mut obstruction = claim.obstruction(self);
        if body.fixed {
            // Moving ghosts are not in the grid.
            let mut slots = self.roster.iter().map(|entry| entry.1);
            obstruction = obstruction.or_else(|| slots.find_map(|slot| claim.overlap(self, slot)));
        }
        claim.verdict(self, obstruction)
    }

    pub(super) fn check_walls(&self, settings: &Settings, time: f64) -> Result<(), Error> {
        self.roster.iter().try_for_each(|&(id, slot)| {
            let claim = self.claim(&self.particles[slot as usize], time);
            let verdict = claim.verdict(self, claim.wall_in_the_way(settings));
            verdict.map_err(|error| error.in_list("bodies", id as usize))
        })
    }

    /// Whether a disc there would overlap nothing at the start.
    pub(super) fn is_clear(&self, position: DVec2, radius: f64) -> bool {
        let body = Particle::new(u32::MAX, &Body::new(position, radius), 0.0);
        Claim { body: &body, position, time: 0.0, allowance: 0.0 }.obstruction(self).is_none()
    }
}
