//! The careful search for a particle's next contact, which takes all that the quick scan does not: walls,
//! large bodies, other accelerations and gaps near rounding.

use glam::DVec2;

use super::look::{Search, swing_of};
use super::{links, rods};
use crate::collision::WallName;
use crate::engine::state::{Expected, Partner, Slot, State};
use crate::physics::{NEVER, Parabola, Piece, Shape, Swing, TimeKey, contact_time, cutoffs};
use crate::scene::{Pocket, Rectangle};

/// A generous bound, which may be NaN for an endless wait.
fn furthest_travel(path: &Parabola, wait: f64) -> f64 {
    let size = |vector: DVec2| vector.abs().element_sum();
    (size(path.velocity) + size(path.acceleration) * wait) * wait
}

/// What a careful search must cover.
pub struct Scope {
    /// All that the particle can touch until it leaves its region, in `exit` seconds.
    pub area: Rectangle,
    pub exit: f64,
    /// Whether it must try the listed neighbours, or the quick scan has dealt with them.
    pub tries_neighbours: bool,
    pub near_walls: bool,
}

/// A contact always takes time, so events cannot circle at one instant.
pub fn after(now: f64, wait: f64) -> TimeKey {
    TimeKey::of(now + wait).later(TimeKey::of(now).next_if(true))
}

/// Tries the walls, the large bodies and some neighbours. Returns whether anything but `left` touches.
#[inline(never)]
pub fn search_with_care(
    state: &mut State,
    slot: Slot,
    left: Option<Partner>,
    Scope { area, exit, tries_neighbours, near_walls }: Scope,
) -> bool {
    let (particle, mut search) = (&state.bodies[slot], Search::new(state, slot, left));
    let mut seen = 0;
    let mut try_slot = |slot| {
        seen += 1;
        try_body(state, &mut search, slot);
    };
    let is_ordinary = particle.cell.level == 0;
    if tries_neighbours {
        state.neighbours.slots().iter().for_each(|&slot| try_slot(slot));
    }
    state.grid.visit_levels(area, usize::from(is_ordinary), &mut try_slot);
    if !state.islands.is_stepping(particle) {
        state.walls.visit_sides(area, |name, shape| {
            try_wall(state, &mut search, name, shape, DVec2::ZERO, NEVER)
        });
        if near_walls {
            seen += try_walls_on_the_way(state, &mut search, exit);
        }
    }

    let Search { wait, cause, touches, steps, .. } = search;
    state.work += seen / 8 + steps / 2;
    expect(state, slot, wait, cause);
    touches
}

/// Any pair, however they accelerate and however near they are.
fn try_body(state: &State, search: &mut Search, slot: Slot) {
    let other = &state.bodies[slot];
    if slot == search.slot
        || !state.collide(search.particle, other)
        || state.islands.keeps_apart(search.particle, other, slot)
    {
        return;
    }
    let relative = state.way(other, state.now) - search.path;
    let radii = search.particle.reach + other.reach;
    let pad = cutoffs::touching_gap(radii, search.path.position, relative.velocity, state.now);
    let within = |gap: f64| relative.position.length_squared() <= (radii + gap) * (radii + gap);
    let mut travel = furthest_travel(&relative, search.wait);
    let swing = swing_of(state, other);
    if search.swing.is_some() || swing.is_some() {
        let [own, other] = [search.swing, swing].map(|swing| swing.unwrap_or(Swing::NONE));
        let wait = search.wait.min(own.lasts).min(other.lasts);
        travel = furthest_travel(&relative, wait) + (own.jerk + other.jerk) * wait * wait * wait;
    }
    let partner = Partner::Body(slot);
    if travel < NEVER && !within(travel + pad) {
        return;
    }
    if state.bodies.is_rod(search.particle) || state.bodies.is_rod(other) {
        return rods::meet_body(state, search, slot);
    }
    let position = search.path.position;
    // What is fixed or driven may reach through a wall.
    if within(pad)
        && other.moves()
        && state.is_screened(position, position + relative.position, state.now)
    {
        return;
    }
    search.touches |= within(pad) && search.left != Some(partner);
    let cause = Expected::Body(slot, other.version);
    let circle = (&Shape::Circle { centre: DVec2::ZERO, radius: 0.0 }, radii);
    search.meet(&(Parabola::default() - relative), swing, circle, pad, cause);
}

/// Looks no further than the region's exit, so only a body near a wall ever expects to meet it, and
/// an edit of the wall need tell no others. Returns the work, in tries of a body.
fn try_walls_on_the_way(state: &State, search: &mut Search, exit: f64) -> u64 {
    let (mut path, radius) = (search.path, search.particle.reach);
    let mut reach =
        radius + 2.0 * cutoffs::touching_gap(radius, path.position, path.velocity, state.now);
    if let Some(Swing { turn, .. }) = search.swing {
        (path, reach) = (path - turn.swing(), reach + turn.arm.length());
    }
    let mut walls = 0;
    let nodes =
        state.walls.tree.visit_along(&path, reach, search.wait.min(exit), &mut |id, &shape| {
            walls += 1;
            try_wall(state, search, WallName::Segment(id), shape, DVec2::ZERO, exit);
            search.wait
        });
    nodes / 2 + 4 * walls
}

fn try_wall(
    state: &State,
    search: &mut Search,
    name: WallName,
    wall: Shape,
    velocity: DVec2,
    horizon: f64,
) {
    if state.bodies.is_rod(search.particle) {
        return rods::meet_wall(state, search, name, &wall, velocity);
    }
    let (path, radius) = (search.path.seen_at(velocity), search.particle.reach);
    let pad = wall.touching_gap(&path, radius, state.now);
    wall.visit_pieces(|piece, shape| {
        let partner = Partner::Wall(name, piece);
        if state.islands.force(search.particle, partner).is_some() {
            return;
        }
        search.touches |= search.left != Some(partner)
            && shape.separation(path.position, radius).gap <= pad
            && shape.faces(path.position, pad);
        if search.swing.is_some() {
            return search.meet(&path, None, (shape, radius), pad, Expected::Wall(name, piece));
        }
        let wait = shape.contact_time(&path, radius, pad, search.wait.min(horizon));
        if wait <= horizon {
            search.offer(wait, Expected::Wall(name, piece));
        }
    });
}

/// For a free particle that has only the sides of the box left to try. It finds what `try_wall` would, but
/// much sooner, which counts where a stack rattles against a floor.
#[inline(never)]
pub fn search_box(state: &mut State, slot: Slot, left: Option<Partner>, area: Rectangle) -> bool {
    let particle = &state.bodies[slot];
    let (path, radius) = (state.free_path(particle), particle.reach);
    let pad = cutoffs::touching_gap(radius, path.position, path.velocity, state.now);
    let (mut first, mut cause, mut touches) = (particle.contact_time - state.now, None, false);
    state.walls.visit_sides(area, |name, side| {
        let Shape::HalfPlane { outward, offset } = side else { unreachable!() };
        let gap = path.along(outward).below(offset - radius);
        touches |= gap.place <= pad && left != Some(Partner::Wall(name, Piece::Main));
        let wait = contact_time::flat(gap, pad);
        if wait < first {
            (first, cause) = (wait, Some(Expected::Wall(name, Piece::Main)));
        }
    });
    expect(state, slot, first, cause);
    touches
}

/// Tries the driven things, the particle's links and the pockets. Returns whether any but `left`
/// touches it.
#[inline(never)]
pub fn search_afar(state: &mut State, slot: Slot, left: Option<Partner>) -> bool {
    let mut search = Search::new(state, slot, left);
    let mut seen = state.bodies.driven().len() + state.fittings.pockets.len();
    if !state.islands.is_stepping(search.particle) {
        state.bodies.driven().for_each(|other| try_body(state, &mut search, other));
        for (id, placed) in state.walls.driven() {
            let (name, shape) = (WallName::Segment(*id), placed.shape_at(state.now));
            try_wall(state, &mut search, name, shape, placed.velocity(), NEVER);
            seen += 4;
        }
    }
    if state.fittings.has_links() {
        seen += 4 * links::try_all(state, &mut search);
    }
    for (index, pocket) in (0..).zip(state.fittings.pockets.iter()) {
        try_pocket(state, &mut search, pocket, Expected::Pocket(index));
    }
    let Search { wait, cause, touches, steps, .. } = search;
    state.work += seen as u64 / 8 + steps / 2;
    expect(state, slot, wait, cause);
    state.schedule.calendar.set(slot, state.bodies[slot].next_time());
    touches
}

/// Seconds until a centre is in a pocket. A time past `horizon` may be missed.
pub fn time_to_pocket(path: &Parabola, pocket: &Pocket, horizon: f64) -> f64 {
    let path = path.from(pocket.centre);
    if path.position.length() <= pocket.radius {
        return 0.0;
    }
    contact_time::round(&path, pocket.radius, 0.0, horizon)
}

fn try_pocket(state: &State, search: &mut Search, pocket: &Pocket, cause: Expected) {
    let (path, Pocket { centre, radius }) = (search.path, *pocket);
    if search.swing.is_none() || path.position.distance(centre) <= radius {
        return search.offer(time_to_pocket(&path, pocket, search.wait), cause);
    }
    let pad = cutoffs::touching_gap(radius, path.position, path.velocity, state.now);
    search.meet(&path, None, (&Shape::Circle { centre, radius }, 0.0), pad, cause);
}

/// Has a particle expect what a search has found, if it found anything.
#[inline(always)]
fn expect(state: &mut State, slot: Slot, wait: f64, cause: Option<Expected>) {
    if let Some(cause) = cause {
        let time = after(state.now, wait).seconds();
        let particle = &mut state.bodies[slot];
        (particle.contact_time, particle.cause) = (time, cause);
    }
}
