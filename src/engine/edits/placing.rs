//! Whether a body may stand at a place, and where else it could.

use glam::DVec2;

use crate::engine::state::{Fittings, Kind, Particle, Partner, Slot, State, Walls};
use crate::error::{Checked, Error};
use crate::format::record;
use crate::physics::cutoffs::ALLOWED_OVERLAP;
use crate::physics::{Outline, Parabola, Piece, PlaceSearch, Shape, Zone, cutoffs};
use crate::scene::{Body, Overlaps, Rectangle, limits};

/// What is in the way, and the depth of the overlap.
type Obstruction = Option<(Partner, f64)>;

/// A place that someone wants for a body.
struct Claim<'a> {
    body: &'a Particle,
    outline: Outline,
    time: f64,
    /// The overlap to put up with, as a share of the smaller radius.
    allowance: f64,
}

impl Claim<'_> {
    fn area(&self) -> Rectangle {
        Rectangle::around(self.outline.centre, self.body.reach)
    }

    fn wall_in_the_way(&self, walls: &Walls) -> Obstruction {
        let mut first = None;
        walls.visit_all(self.area(), self.time, &mut |name, shape| {
            first = first.or(self.overlap_with_wall(Partner::Wall(name, Piece::Main), shape));
        });
        first
    }

    fn overlap_with_wall(&self, wall: Partner, shape: Shape) -> Obstruction {
        let radius = self.body.reach;
        let path = Parabola { position: self.outline.centre, ..Parabola::default() };
        let depth = -self.outline.nearest(&shape).0.gap;
        let allowed = match self.body.kind {
            // A fixed body may stand across a wall, so long as some of it is in the box.
            Kind::Fixed => 2.0 * radius,
            Kind::Driven | Kind::Pocketed => f64::INFINITY,
            _ => self.allowance * self.outline.radius + shape.touching_gap(&path, radius, 0.0),
        };
        (depth > allowed).then_some((wall, depth))
    }

    fn obstruction(&self, state: &State) -> Obstruction {
        let mut first = self.wall_in_the_way(&state.walls);
        self.visit_bodies(state, self.area(), &mut |slot| {
            first = first.or_else(|| self.overlap(state, slot))
        });
        first
    }

    fn must_avoid(&self, state: &State, other: &Particle) -> bool {
        let collides = if self.body.moves() { self.body.meets(other) } else { other.moves() };
        collides && other.id != self.body.id && !state.fittings.pass([self.body.id, other.id])
    }

    /// Visits the bodies that may be in the way somewhere in an area.
    fn visit_bodies(&self, state: &State, area: Rectangle, visit: &mut dyn FnMut(Slot)) {
        if self.body.moves() {
            state.grid.visit(area, self.time, visit);
            state.bodies.driven().for_each(visit);
        } else if self.body.is_fixed() {
            // A fixed body must avoid moving ghosts too.
            state.visit_bodies(area, self.time, visit);
        }
    }

    /// What keeps the body's centre out of parts of an area.
    fn zones(&self, state: &State, centres: Rectangle) -> Vec<Zone> {
        let (radius, area) = (self.body.reach, centres.grown(1.01 * self.body.reach));
        let mut zones = Vec::new();
        state.walls.visit_all(area, self.time, &mut |_, shape| {
            if self.body.moves() {
                zones.push(Zone { shape, radius });
            } else if let (Kind::Fixed, Shape::HalfPlane { .. }) = (self.body.kind, shape) {
                zones.push(Zone { shape, radius: -radius });
            }
        });
        self.visit_bodies(state, area, &mut |slot| {
            let other = &state.bodies[slot];
            if self.must_avoid(state, other) {
                zones.push(Zone { shape: state.outline(other, self.time).shape(), radius });
            }
        });
        zones
    }

    fn overlap(&self, state: &State, slot: Slot) -> Obstruction {
        if self.must_avoid(state, &state.bodies[slot]) { self.depth_in(state, slot) } else { None }
    }

    fn depth_in(&self, state: &State, slot: Slot) -> Obstruction {
        let other = &state.bodies[slot];
        let (radii, theirs) = (self.body.reach + other.reach, state.outline(other, self.time));
        let mut depth = radii - theirs.centre.distance(self.outline.centre);
        if depth > 0.0 && (self.outline.is_rod() || theirs.is_rod()) {
            depth = -self.outline.nearest(&theirs.shape()).0.gap;
        }
        let allowed = self.allowance * self.outline.radius.min(theirs.radius)
            + cutoffs::touching_gap(radii, self.outline.centre, DVec2::ZERO, 0.0);
        (depth > allowed).then_some((Partner::Body(slot), depth))
    }

    fn verdict(&self, state: &State, obstruction: Obstruction) -> Checked {
        let Some((partner, depth)) = obstruction else { return Ok(()) };
        let refusal = |code, fault: &str| {
            Error::new(code, &format!("is {{position}}, where a radius of {{radius}} {fault}"))
                .with("position", self.outline.centre)
                .with("radius", self.outline.radius)
                .with("depth", depth)
                .inside("position")
        };
        Err(match partner {
            Partner::Body(slot) => {
                let fault = "overlaps bodies[{other}] by {depth}; bodies may touch but not overlap";
                refusal("overlaps-body", fault).with("other", f64::from(state.bodies[slot].id))
            }
            Partner::String(_) => unreachable!("a string is in nothing's way"),
            Partner::Wall(name, _) => match name.id() {
                Some(id) => {
                    let fault = "overlaps walls[{wall}] by {depth}; a body may touch a wall but not overlap it";
                    refusal("overlaps-wall", fault).with("wall", f64::from(id))
                }
                None => refusal(
                    "outside-box",
                    "reaches {depth} outside the box; a body must be inside it",
                ),
            },
        })
    }
}

fn claim<'a>(state: &State, body: &'a Particle, time: f64) -> Claim<'a> {
    claim_for(body, state.outline(body, time), time)
}

/// For a particle that is not in the state.
fn claim_for(body: &Particle, outline: Outline, time: f64) -> Claim<'_> {
    Claim { body, outline, time, allowance: ALLOWED_OVERLAP }
}

/// Whether only a scene that parts its overlaps can hold this state. A driven body that its string has
/// stalled may lie outside the box, and a heap that is crushed may overlap by more than input can.
pub fn needs_parting(state: &State, time: f64) -> bool {
    state.bodies.in_order(0).any(|particle| {
        let claim = claim(state, particle, time);
        (particle.kind == Kind::Fixed && claim.wall_in_the_way(&state.walls).is_some())
            || (particle.moves() && claim.obstruction(state).is_some())
    })
}

/// Whether a particle overlaps anything by more than so many radii.
pub fn is_overlapped(state: &State, particle: &Particle, allowance: f64, time: f64) -> bool {
    Claim { allowance, ..claim(state, particle, time) }.obstruction(state).is_some()
}

/// Checks every body.
pub fn check_all(state: &State, overlaps: Overlaps) -> Checked {
    state.bodies.in_order(0).try_for_each(|particle| {
        let claim = claim(state, particle, state.now);
        // Any number of fixed bodies may share a place, so only the moving ones look around.
        let obstruction = if particle.moves() {
            claim.obstruction(state)
        } else {
            claim.wall_in_the_way(&state.walls).filter(|_| overlaps == Overlaps::Refuse)
        };
        let verdict = claim.verdict(state, obstruction);
        verdict.map_err(|refusal| refusal.in_list("bodies", particle.id as usize))
    })
}

/// Checks a body that is to be added, or to replace the one with this id. It may overlap by so many radii.
pub fn check_body(state: &State, id: u32, body: &Body, allowance: f64, time: f64) -> Checked {
    // A body that takes no new room may stay, even if it was driven out of the box or is crushed in a heap.
    if let Some(old) = state.bodies.find(id).map(|slot| &state.bodies[slot])
        && (old.is_fixed(), old.ghost, old.kind == Kind::Pocketed)
            == (body.fixed, body.ghost, body.pocketed)
        && let Outline { centre, half, radius } = state.outline(old, time)
        && (body.position, body.outline().half) == (centre, half)
        && body.radius <= radius
    {
        return Ok(());
    }
    let carried = state.on_its_pivot(id, body);
    let particle = Particle::new(id, carried.as_ref().map_or(body, |(body, _)| body), time);
    let claim = Claim { allowance, ..claim_for(&particle, body.outline(), time) };
    claim.verdict(state, claim.obstruction(state))
}

/// Checks that no body is in the way of some new walls, or outside their box.
pub fn check_walls(state: &State, walls: &Walls, time: f64) -> Checked {
    let mut first: Option<(Claim, Obstruction)> = None;
    let mut try_body = |particle| {
        let claim = claim(state, particle, time);
        let obstruction = claim.wall_in_the_way(walls);
        if obstruction.is_some() && first.as_ref().is_none_or(|(f, _)| claim.body.id < f.body.id) {
            first = Some((claim, obstruction));
        }
    };
    if walls.bounds.is_some() {
        state.bodies.in_order(0).for_each(try_body);
    } else if walls.tree.has_walls() {
        state.visit_bodies(walls.tree.extent(), time, &mut |slot| try_body(&state.bodies[slot]));
    }
    let Some((claim, obstruction)) = first else { return Ok(()) };
    let verdict = claim.verdict(state, obstruction);
    verdict.map_err(|refusal| refusal.in_list("bodies", claim.body.id as usize))
}

/// Checks that no two bodies are within each other that some new fittings would no longer let pass.
pub fn check_passages(state: &State, new: &Fittings, time: f64) -> Checked {
    let mut solid =
        state.fittings.pairs.iter().filter(|pair| pair.passes() && !new.pass(pair.between));
    solid.try_for_each(|pair| {
        let [Some(own), Some(other)] = pair.between.map(|id| state.bodies.find(id)) else {
            return Ok(());
        };
        let (own, other) = if state.bodies[own].moves() { (own, other) } else { (other, own) };
        let (claim, body) = (claim(state, &state.bodies[own], time), &state.bodies[other]);
        let collides =
            claim.body.moves() && claim.body.meets(body) && (body.is_solid() || body.is_fixed());
        let verdict = claim.verdict(state, claim.depth_in(state, other).filter(|_| collides));
        verdict.map_err(|refusal| refusal.in_list("bodies", claim.body.id as usize))
    })
}

/// Whether a disc there would overlap nothing at the start.
pub fn is_clear(state: &State, position: DVec2, radius: f64) -> bool {
    let body = Particle::new(u32::MAX, &Body::new(position, radius), 0.0);
    let outline = Outline { centre: position, half: DVec2::ZERO, radius };
    Claim { allowance: 0.0, ..claim_for(&body, outline, 0.0) }.obstruction(state).is_none()
}

/// Checks the option `ignore` of a query.
pub fn check_ignored(state: &State, ignore: Option<u32>) -> Checked {
    let slot = ignore.map(|id| state.bodies.require(id)).transpose();
    slot.map(drop).map_err(|refusal| refusal.inside("ignore").inside("options"))
}

/// [`World::free_place`](crate::World::free_place) says what it finds.
pub fn free_place(
    state: &State,
    body: &Body,
    ignore: Option<u32>,
    along: Option<DVec2>,
    time: f64,
) -> Checked<Option<DVec2>> {
    record::check(body)?;
    check_ignored(state, ignore)?;
    let along = along
        .map(|along| limits::direction("along", along))
        .transpose()
        .map_err(|refusal| refusal.inside("options"))?;
    let particle = Particle::new(ignore.unwrap_or(u32::MAX), body, time);
    if claim_for(&particle, body.outline(), time).obstruction(state).is_none() {
        return Ok(Some(body.position));
    }
    Ok(nearest_free(state, &particle, body.position, along, &[], time).0)
}

/// The nearest place for a particle that overlaps something, outside some further zones too. With it
/// comes the number of zones that were looked at. A rod gets room to turn right round.
pub fn nearest_free(
    state: &State,
    particle: &Particle,
    centre: DVec2,
    along: Option<DVec2>,
    further: &[Zone],
    time: f64,
) -> (Option<DVec2>, usize) {
    let claim =
        claim_for(particle, Outline { centre, half: DVec2::ZERO, radius: particle.reach }, time);
    let furthest = state.walls.bounds.unwrap_or(limits::SPACE).grown(particle.reach);
    let furthest =
        (claim.outline.centre - furthest.min).max(furthest.max - claim.outline.centre).length();
    let (mut reach, mut seen) = (particle.reach, 0);
    loop {
        let mut zones = claim.zones(state, Rectangle::around(claim.outline.centre, reach));
        zones.extend(further);
        seen += zones.len();
        let place = PlaceSearch::run(claim.outline.centre, along, reach, &zones);
        if place.is_some() || reach > furthest {
            return (place, seen);
        }
        reach *= 2.0;
    }
}
