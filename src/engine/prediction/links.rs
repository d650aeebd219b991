//! When one of a particle's links next needs an event: a string or a spring begins to act, a given force changes, or
//! two bodies start or finish passing through each other.

use glam::DVec2;

use super::look::{Search, swing_of};
use super::rods;
use crate::engine::state::{Expected, Kind, Link, Partner, State, Tie};
use crate::physics::cutoffs::{FEW_GAPS, NEAR};
use crate::physics::{Acts, Shape};
use crate::scene::Pair;

/// Returns how many links there are.
pub fn try_all(state: &State, search: &mut Search) -> usize {
    let particle = search.particle;
    for index in state.fittings.links(particle.id, Link::Passage) {
        try_passage(state, search, &state.fittings.pairs[index as usize]);
    }
    // A heap sees to all the rest.
    if !state.islands.is_stepping(particle) {
        state.ties(particle).for_each(|tie| try_string(state, search, &tie));
        if state.fittings.has_loads() {
            try_loads(state, search);
        }
    }
    state.fittings.all_links(particle.id).count()
}

fn try_loads(state: &State, search: &mut Search) {
    let particle = search.particle;
    let slack = |&index: &u32| !state.islands.has_spring(particle, index);
    for index in state.fittings.links(particle.id, Link::Spring).filter(slack) {
        if let Some((tie, acts)) = state.spring(particle, index) {
            try_spring(state, search, &tie, acts);
        }
    }
    // Only an island can give a body any acceleration but that of gravity or the table.
    let is_loose = particle.kind != Kind::Held;
    for ramp in state.fittings.forces_on(particle.id).map(|force| force.from(particle.since)) {
        let wait = if is_loose && ramp.peak > 0.0 { 0.0 } else { ramp.until - state.now };
        search.offer(wait.max(0.0), Expected::Contacts);
    }
    if is_loose && state.fittings.pivot_of(particle.id).is_some() {
        search.offer(0.0, Expected::Contacts);
    }
}

/// Returns the gap that is rounding there.
fn meet_length(
    state: &State,
    search: &mut Search,
    tie: &Tie,
    limit: Shape,
    cause: Expected,
) -> f64 {
    let (relative, pad) = (search.path - tie.end, tie.touching_gap(&search.path, state.now));
    let other = tie.other.and_then(|other| swing_of(state, &state.bodies[other]));
    search.meet(&relative, other, (&limit, 0.0), pad, cause);
    pad
}

fn try_string(state: &State, search: &mut Search, tie: &Tie) {
    if state.islands.force(search.particle, Partner::String(tie.index)).is_some() {
        return;
    }
    let version = tie.other.map_or(0, |other| state.bodies[other].version);
    let anchor = Shape::Anchor { point: DVec2::ZERO, length: tie.length };
    let pad = meet_length(state, search, tie, anchor, Expected::String(tie.index, version));
    search.touches |= tie.length - search.path.position.distance(tie.end.position) <= pad;
}

fn try_spring(state: &State, search: &mut Search, tie: &Tie, acts: bool) {
    let limit = match state.fittings.springs[tie.index as usize].acts {
        _ if acts => return search.offer(0.0, Expected::Contacts),
        Acts::Push => Shape::Circle { centre: DVec2::ZERO, radius: tie.length },
        _ => Shape::Anchor { point: DVec2::ZERO, length: tie.length },
    };
    meet_length(state, search, tie, limit, Expected::Contacts);
}

fn try_passage(state: &State, search: &mut Search, pair: &Pair) {
    let Some(slot) = state.other_end(search.particle, pair.between) else { return };
    let body = &state.bodies[slot];
    if body.moves() && (body.ghost || search.particle.ghost) {
        return;
    }
    let (own, other) = (state.figure(search.particle), state.figure(body));
    let gap = own.outline().nearest(&other.outline().shape()).0.gap;
    let (rounding, cause) =
        (FEW_GAPS * own.touching_gap(&other, state.now), Expected::Body(slot, body.version));
    match pair.passing {
        false if gap >= -rounding => rods::meet_body(state, search, slot),
        true if gap <= rounding && own.half == DVec2::ZERO && other.half == DVec2::ZERO => {
            let clear = Shape::Anchor {
                point: DVec2::ZERO,
                length: own.radius + other.radius + 2.0 * rounding,
            };
            let relative = search.path - state.way(body, state.now);
            search.meet(
                &relative,
                swing_of(state, body),
                (&clear, 0.0),
                rounding / FEW_GAPS,
                cause,
            );
        }
        true if gap <= rounding => {
            let way = (NEAR * own.radius.min(other.radius)).max(-gap);
            search.offer(own.time_to_move(&other, way), cause);
        }
        _ => search.offer(0.0, cause),
    }
}
