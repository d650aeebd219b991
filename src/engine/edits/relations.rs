//! How a world's bodies must stand to its links, bursts, pairs, groups and laws. Overlaps are for `placing`.

use glam::DVec2;

use crate::engine::state::{Fittings, Kind, Link, State};
use crate::error::{Checked, Error};
use crate::format::{Range, at_most};
use crate::physics::cutoffs::{self, ALLOWED_OVERLAP};
use crate::scene::rules::{check_table, incompatible};
use crate::scene::{Body, Force, Pivot, Spring, Tether, limits};

/// Checks a body that is to be added, or to replace the one with this id.
pub fn check_body(state: &State, id: u32, body: &Body, time: f64) -> Checked {
    check_table(body.deceleration.unwrap_or(0.0), state.laws.gravity)?;
    let was_driven = state.bodies.find(id).is_some_and(|s| state.bodies[s].kind == Kind::Driven);
    let is_driven =
        state.on_its_pivot(id, body).map_or(body.is_driven(), |(body, _)| body.is_driven());
    check_driven(state, (was_driven.into(), is_driven.into()))?;

    if let Some(why) = bar_to_joining(body).filter(|_| !body.pocketed)
        && state.bodies.find(id).is_some_and(|slot| state.bodies.has_company(&state.bodies[slot]))
    {
        return Err(incompatible("joined", ONLY_SOLID_MOVERS).inside(why));
    }

    let body_of = |other| if other == id { Ok(body.clone()) } else { state.body(other, time) };
    let all_fixed = |ids: &[u32]| ids.iter().all(|&id| body_of(id).is_ok_and(|body| body.fixed));
    let cannot_be_fixed =
        |list, index| incompatible(&format!("{list}[{index}]"), NEEDS_A_MOVER).inside("fixed");
    for (link, index) in state.fittings.all_links(id) {
        let list = list_of(link);
        if needs_a_mover(&state.fittings, link, index, time)
            && all_fixed(state.fittings.bodies(link, index))
        {
            return Err(cannot_be_fixed(list, index as usize));
        }
        check_link(&state.fittings, link, index, &body_of)
            .map_err(|r| r.in_list(list, index as usize))?;
    }
    let mut bursts = state.fittings.bursts.iter();
    match bursts.position(|burst| burst.between.contains(&id) && all_fixed(&burst.between)) {
        Some(index) => Err(cannot_be_fixed("bursts", index)),
        None => Ok(()),
    }
}

const NEEDS_A_MOVER: &str = "it needs a body that is not fixed";

const ONLY_SOLID_MOVERS: &str = "a group is made of solid discs that move";

/// The field that keeps a body out of any group.
fn bar_to_joining(body: &Body) -> Option<&'static str> {
    let bars = [(body.fixed, "fixed"), (body.ghost, "ghost"), (body.pocketed, "pocketed")];
    bars.into_iter().find(|bar| bar.0).map(|bar| bar.1)
}

pub fn check_joined(state: &State, joined: &[Vec<u32>]) -> Checked {
    let mut listed_in = vec![None; state.bodies.particles.len() * joined.len().min(1)];
    let mut check_member = |group: usize, id: u32| {
        let slot = state.bodies.require(id)?;
        if let Some(key) = bar_to_joining(&state.body(id, state.now)?) {
            return Err(incompatible(&format!("bodies[{id}].{key}"), ONLY_SOLID_MOVERS));
        }
        let twice = |first| incompatible(&format!("joined[{first}]"), "a disc is listed only once");
        listed_in[slot as usize].replace(group).map(twice).map_or(Ok(()), Err)
    };
    for (group, ids) in joined.iter().enumerate() {
        for (place, &id) in ids.iter().enumerate() {
            check_member(group, id).map_err(|r| r.inside(place).in_list("joined", group))?;
        }
    }
    Ok(())
}

/// Refuses gravity while a body has a deceleration of its own.
pub fn check_gravity(state: &State, gravity: DVec2) -> Checked {
    if gravity == DVec2::ZERO {
        return Ok(());
    }
    state.bodies.own.entries().iter().try_for_each(|(id, own)| {
        let verdict = check_table(own.deceleration.unwrap_or(0.0), gravity);
        verdict.map_err(|refusal| refusal.in_list("bodies", *id as usize))
    })
}

/// Checks the number of driven things, once some have gone and some have come.
pub fn check_driven(state: &State, (gone, come): (usize, usize)) -> Checked {
    let count = state.walls.driven().len() + state.bodies.driven().len() + come - gone;
    at_most(count, limits::DRIVEN).map_err(|refusal| refusal.about("the list of driven things"))
}

/// How many spinning fixed discs some new pivots would drive round.
pub fn newly_driven(state: &State, new: &Fittings) -> usize {
    let is_set_going = |pivot: &&Pivot| {
        let body = state.body(pivot.body, state.now);
        body.is_ok_and(|body| {
            body.fixed && !body.is_driven() && body.spin != 0.0 && body.position != pivot.at
        })
    };
    new.pivots.iter().filter(is_set_going).count()
}

pub fn check_fittings(state: &State, fittings: &Fittings, time: f64) -> Checked {
    let body_of = |id| state.body(id, time);
    // Refuses an id that is no body's. If `acts`, one of the bodies must be free to move.
    let check_ids = |key: &str, ids: &[u32], acts: bool| -> Checked {
        let mut all_fixed = acts;
        for (place, &id) in ids.iter().enumerate() {
            let at_place =
                |r: Error| if ids.len() > 1 { r.in_list(key, place) } else { r.inside(key) };
            all_fixed &= state.bodies[state.bodies.require(id).map_err(at_place)?].is_fixed();
        }
        let other = || format!("bodies[{}].fixed", ids[0]);
        if all_fixed { Err(incompatible(&other(), NEEDS_A_MOVER).inside(key)) } else { Ok(()) }
    };
    for (index, pair) in fittings.pairs.iter().enumerate() {
        check_ids("between", &pair.between, false).map_err(|r| r.in_list("pairs", index))?;
    }
    for link in [Link::String, Link::Spring, Link::Force, Link::Pivot] {
        for index in 0..fittings.count(link) {
            let ids = fittings.bodies(link, index);
            check_ids(
                if ids.len() == 1 { "body" } else { "between" },
                ids,
                needs_a_mover(fittings, link, index, time),
            )
            .and_then(|()| check_link(fittings, link, index, &body_of))
            .map_err(|refusal| refusal.in_list(list_of(link), index as usize))?;
        }
    }
    for (index, burst) in fittings.bursts.iter().enumerate() {
        let is_ahead = Range::new(time, limits::TIME).check(burst.time);
        let masses = burst.between.iter().filter_map(|&id| body_of(id).ok()).map(|body| body.mass);
        let most =
            (0.5 * masses.fold(f64::MAX, f64::min) * limits::DRIVE.most * limits::DRIVE.most)
                .min(limits::ENERGY.most);
        check_ids("between", &burst.between, true)
            .and(limits::within("energy", burst.energy, 0.0, most))
            .and(is_ahead.map_err(|refusal| refusal.inside("time")))
            .map_err(|refusal| refusal.in_list("bursts", index))?;
    }
    Ok(())
}

fn list_of(link: Link) -> &'static str {
    match link {
        Link::String => "strings",
        Link::Spring => "springs",
        Link::Force => "forces",
        Link::Pivot => "pivots",
        Link::Passage => "pairs",
    }
}

fn needs_a_mover(fittings: &Fittings, link: Link, index: u32, time: f64) -> bool {
    match link {
        Link::Force => !fittings.forces[index as usize].has_ended(time),
        _ => matches!(link, Link::String | Link::Spring),
    }
}

type BodyOf<'a> = &'a dyn Fn(u32) -> Checked<Body>;

fn check_link(fittings: &Fittings, link: Link, index: u32, body_of: BodyOf) -> Checked {
    match link {
        Link::String => check_length(&fittings.strings[index as usize], body_of),
        Link::Spring => check_frequency(&fittings.springs[index as usize], body_of),
        Link::Force => check_strength(&fittings.forces[index as usize], body_of),
        Link::Pivot => check_stops(&fittings.pivots[index as usize], body_of),
        Link::Passage => Ok(()),
    }
}

fn check_frequency(spring: &Spring, body_of: BodyOf) -> Checked {
    spring.bodies().iter().try_for_each(|&id| {
        let most = body_of(id)?.mass * limits::FREQUENCY;
        limits::within("stiffness", spring.stiffness, 0.0, most * limits::FREQUENCY)?;
        limits::within("damping", spring.damping, 0.0, most)
    })
}

/// A force may speed a body up as much as gravity may.
fn check_strength(force: &Force, body_of: BodyOf) -> Checked {
    let range = Range::either_side_of_zero(body_of(force.body)?.mass * limits::GRAVITY.most);
    let mut values = force.values.iter().enumerate();
    values.try_for_each(|(index, &value)| {
        range.check_parts(value).map_err(|r| r.in_list("values", index))
    })
}

fn check_stops(pivot: &Pivot, body_of: BodyOf) -> Checked {
    if pivot.stops.is_none() || body_of(pivot.body)?.fixed {
        return Ok(());
    }
    let why = "only a fixed body has stops; put a peg in the way of a free one";
    Err(incompatible(&format!("bodies[{}]", pivot.body), why).inside("stops"))
}

/// Refuses two pivots on one body, or at different points of one group.
pub fn check_pivots(fittings: &Fittings, joined: &[Vec<u32>]) -> Checked {
    let refusal = |first: u32, second: u32| {
        let why = "on two pivots it could not turn; make it fixed";
        Err(incompatible(&format!("pivots[{first}]"), why)
            .inside("body")
            .in_list("pivots", second as usize))
    };
    for pivot in fittings.pivots.iter() {
        if let [first, second, ..] = fittings.links(pivot.body, Link::Pivot).collect::<Vec<_>>()[..]
        {
            return refusal(first, second);
        }
    }
    for ids in joined.iter().filter(|_| !fittings.pivots.is_empty()) {
        let mut indices = ids.iter().flat_map(|&id| fittings.links(id, Link::Pivot));
        let at = |index: u32| fittings.pivots[index as usize].at;
        if let Some(first) = indices.next()
            && let Some(second) = indices.find(|&index| at(index) != at(first))
        {
            return refusal(first, second);
        }
    }
    Ok(())
}

/// A string may be stretched by twice as much as discs may overlap.
fn check_length(string: &Tether, body_of: BodyOf) -> Checked {
    let first = body_of(string.bodies()[0])?;
    let second = string.bodies().get(1).map(|&id| body_of(id)).transpose()?;
    let second = second.unwrap_or(Body::new(string.anchor.unwrap_or_default(), first.radius));
    let distance = first.position.distance(second.position);
    let allowed = 2.0 * ALLOWED_OVERLAP * first.radius.max(second.radius)
        + cutoffs::touching_gap(string.length, first.position, DVec2::ZERO, 0.0);
    if first.pocketed || second.pocketed || distance <= string.length + allowed {
        return Ok(());
    }
    Err(Error::new("string-too-short", "is {length}; the string's ends are {distance} apart")
        .with("length", string.length)
        .with("distance", distance)
        .inside("length"))
}
