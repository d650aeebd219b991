//! What a game asks: which disc is at a point, and what a shot would meet first.

use glam::DVec2;

use crate::collision::WallName;
use crate::engine::edits::placing::check_ignored;
use crate::engine::prediction::time_to_pocket;
use crate::engine::state::{Particle, State};
use crate::error::Checked;
use crate::format::{record, result};
use crate::physics::cutoffs::ROUNDING;
use crate::physics::{Parabola, Separation, Shape, cutoffs, table};
use crate::scene::rules::{check_table, incompatible};
use crate::scene::{Body, Rectangle, limits};

result! {
    /// Where a shot first meets something. One of `body`, `wall` and `pocket` says what.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct FirstContact {
        /// Seconds from now.
        after: f64,
        /// The shot's centre then.
        position: DVec2,
        /// Its velocity as it arrives.
        velocity: DVec2,
        /// A unit vector from the shot towards what it meets.
        normal: DVec2,
        /// The id of a body.
        body: Option<u32>,
        /// A wall, or a side of the box.
        wall: Option<WallName>,
        /// The index of a pocket.
        pocket: Option<u32>,
    }
}

/// The highest id among the bodies in play that cover a point.
pub fn body_at(state: &State, point: DVec2, time: f64) -> Checked<Option<u32>> {
    limits::COMPONENT.check_parts(point).map_err(|refusal| refusal.inside("point"))?;
    let mut found = None;
    let mut try_body = |slot| {
        let body = &state.bodies[slot];
        if state.outline(body, time).shape().separation(point, 0.0).gap <= 0.0 {
            found = found.max(Some(body.id));
        }
    };
    state.visit_bodies(Rectangle::around(point, 0.0), time, &mut try_body);
    state.bodies.driven().for_each(try_body);
    Ok(found)
}

/// [`World::first_contact`](crate::World::first_contact) says what it finds.
pub fn first_contact(
    state: &State,
    body: &Body,
    ignore: Option<u32>,
    time: f64,
) -> Checked<Option<FirstContact>> {
    record::check(body)?;
    check_ignored(state, ignore)?;
    if body.length.is_some() {
        return Err(incompatible("firstContact", "a shot is a disc").inside("length"));
    }
    let deceleration = body.deceleration.unwrap_or(state.laws.deceleration);
    check_table(deceleration, state.laws.gravity)?;
    let Body { position, velocity, radius, .. } = *body;
    let acceleration = state.laws.gravity + table::slowing(velocity, deceleration);
    let mut path = Parabola { position, velocity, acceleration };
    let sides =
        WallName::SIDES.into_iter().filter_map(|side| Some((side, state.walls.side(side)?)));
    for (_, side) in sides.clone() {
        let Separation { normal, gap } = side.separation(position, radius);
        if gap < -2.0 * radius {
            return Ok(None);
        }
        // A side that the shot slides along bears its weight, and is not met.
        if gap <= side.touching_gap(&path, radius, time)
            && velocity.dot(normal).abs() <= ROUNDING * velocity.length()
        {
            path.velocity -= normal * velocity.dot(normal);
            path.acceleration -= normal * acceleration.dot(normal).max(0.0);
        }
    }
    let stops = table::time_to_stop(velocity, deceleration);

    let nothing = FirstContact { after: stops, ..FirstContact::default() };
    let mut first = nothing;
    // Of things that are met at once, the first by this order counts.
    let rank =
        |what: &FirstContact| (what.after, what.pocket, what.body, what.wall.map(WallName::number));
    let offer = |first: &mut FirstContact, after: f64, shape: Shape, what: FirstContact| {
        if rank(&FirstContact { after, ..what }) < rank(first) {
            let Parabola { position, velocity, .. } = path.after(after);
            let normal = shape.separation(position, radius).normal;
            *first = FirstContact { after, position, velocity, normal, ..what };
        }
    };
    let try_wall = |first: &mut FirstContact, name, shape: Shape| {
        let what = FirstContact { wall: Some(name), ..nothing };
        offer(first, shape.first_contact(&path, radius, stops), shape, what);
        first.after
    };
    let driven = state.walls.driven().iter();
    for (name, shape) in
        sides.chain(driven.map(|(id, placed)| (WallName::Segment(*id), placed.shape_at(time))))
    {
        try_wall(&mut first, name, shape);
    }
    let reach = 1.01 * radius + cutoffs::touching_gap(radius, position, velocity, 0.0);
    state.walls.tree.visit_along(&path, reach, first.after, &mut |id, &shape| {
        try_wall(&mut first, WallName::Segment(id), shape)
    });

    let try_body = |first: &mut FirstContact, other: &Particle| {
        if Some(other.id) != ignore && (other.is_fixed() || (other.is_solid() && !body.ghost)) {
            let shape = state.outline(other, time).shape();
            let what = FirstContact { body: Some(other.id), ..nothing };
            offer(first, shape.first_contact(&path, radius, stops), shape, what);
        }
    };
    state.bodies.driven().for_each(|slot| try_body(&mut first, &state.bodies[slot]));
    // It looks along the way a few cells at a time, for as long as that is quicker than trying every body.
    let (stretch, mut seen) = (2.0 * state.grid.cell_size() + radius, 0.0);
    for _ in 0..state.count() / 64 {
        if seen <= first.after {
            let ahead = path.after(seen);
            let area = Rectangle::around(ahead.position, stretch + reach);
            state.grid.visit(area, time, &mut |slot| try_body(&mut first, &state.bodies[slot]));
            seen += stretch
                / (ahead.velocity.length() + (stretch * ahead.acceleration.length()).sqrt());
        }
    }
    if seen <= first.after {
        state.bodies.in_order(0).for_each(|other| try_body(&mut first, other));
    }
    for (index, pocket) in (0..).zip(state.fittings.pockets.iter()) {
        let shape = Shape::Circle { centre: pocket.centre, radius: pocket.radius };
        let what = FirstContact { pocket: Some(index), ..nothing };
        offer(&mut first, time_to_pocket(&path, pocket, stops), shape, what);
    }
    Ok((first.after < stops).then_some(first))
}
