//! Finds a particle's next event. Whichever of two particles changed last has looked at the other,
//! so every contact is in the calendar under at least one of them.
//!
//! A quick scan, in `scan`, deals with the usual neighbour, which is free and not yet touching. A careful search
//! takes all else: walls, large bodies, other accelerations and gaps near rounding. Strings,
//! pockets and driven things have no place in the grid, and are tried once for each new path.
//!
//! A member of a group predicts from scratch whenever it leaves its region, so no search for a contact
//! with it need look further ahead than that.

use std::hint::select_unpredictable;

use glam::DVec2;

use super::exit::{Side, exit};
use super::grid::OVERSHOOT;
use super::particle::{Cause, Clearance, Kind, Particle, Partner, Slot};
use super::partners::Tie;
use super::scan::scan;
use super::state::State;
use crate::collision::WallName;
use crate::physics::branchless::TimeKey;
use crate::physics::contact_time::{self, NEVER};
use crate::physics::cutoffs;
use crate::physics::parabola::Parabola;
use crate::physics::shape::Shape;
use crate::physics::swing::{self, Swing};
use crate::physics::table;
use crate::scene::{Pocket, Rectangle};

/// A search of more neighbours than this counts as waste.
const FAIR_SEARCH: usize = 32;

/// One particle's careful look around.
struct Search<'a> {
    slot: Slot,
    particle: &'a Particle,
    path: Parabola,
    swing: Option<Swing>,
    /// The steps taken along swinging paths.
    steps: u64,
    /// What it has just bounced off.
    left: Option<Partner>,
    /// Seconds to the first contact found so far.
    wait: f64,
    cause: Option<Cause>,
    touches: bool,
}

impl<'a> Search<'a> {
    #[inline(always)]
    fn new(state: &'a State, slot: Slot, left: Option<Partner>) -> Self {
        let particle = &state.bodies[slot];
        let (path, wait) = (state.path(particle, state.now), particle.contact_time - state.now);
        let swing = swing_of(state, particle);
        Self { slot, particle, path, swing, steps: 0, left, wait, cause: None, touches: false }
    }

    /// Offers the contact with a shape where either side swings. `path` is as the shape sees it.
    #[inline(never)]
    fn follow(
        &mut self,
        path: &Parabola,
        other: Option<Swing>,
        (shape, radius): (&Shape, f64),
        pad: f64,
        cause: Cause,
    ) {
        let swings = [&self.swing, &other].map(|swing| swing.as_ref().unwrap_or(&Swing::NONE));
        let outlook = swing::outlook(path, swings, shape, radius, pad, self.wait);
        // To expect an old version of itself is to predict again.
        let again = Cause::body(self.slot, self.particle.version.wrapping_sub(1));
        self.steps += outlook.steps;
        self.offer(outlook.wait, if outlook.ends_in_contact { cause } else { again });
    }

    fn offer(&mut self, wait: f64, cause: Cause) {
        if wait < self.wait {
            (self.wait, self.cause) = (wait, Some(cause));
        }
    }
}

/// How a particle swings until it next predicts, unless it is on a parabola.
#[inline(always)]
fn swing_of(state: &State, particle: &Particle) -> Option<Swing> {
    if particle.is_joined() { swing_until(state, particle, particle.exit_time) } else { None }
}

#[inline(never)]
fn swing_until(state: &State, member: &Particle, time: f64) -> Option<Swing> {
    let turn = state.turn(member, state.now);
    let tick = if member.kind == Kind::Held { state.islands.of(member).tick } else { NEVER };
    turn.swings().then(|| Swing::new(turn, (tick.min(time) - state.now).max(0.0)))
}

/// Seconds for which a member of a group is sure to stay in a region that it has just entered.
#[inline(never)]
fn member_exit(state: &State, member: &Particle, path: &Parabola, region: Rectangle) -> f64 {
    let Some(Swing { turn, jerk, .. }) = swing_until(state, member, NEVER) else {
        return exit(path, region).0;
    };
    let stray = 0.5 * OVERSHOOT * state.grid.cell_size();
    let on_parabola = exit(path, region.grown(-stray)).0.min(swing::time_within(stray, jerk));
    let (centre, inner) = (*path - turn.swing(), region.grown(-turn.arm.length()));
    let sweeps_within = inner.meets(Rectangle::around(centre.position, 0.0));
    if sweeps_within { on_parabola.max(exit(&centre, inner).0) } else { on_parabola }
}

/// A generous bound, which may be NaN for an endless wait.
#[inline(always)]
fn furthest_travel(path: &Parabola, wait: f64) -> f64 {
    let size = |vector: DVec2| vector.abs().element_sum();
    (size(path.velocity) + size(path.acceleration) * wait) * wait
}

/// What a careful search must cover.
struct Scope {
    /// All that the particle can touch until it leaves its region, in `exit` seconds.
    area: Rectangle,
    exit: f64,
    /// Whether it must try the listed neighbours, or the quick scan has dealt with them.
    tries_neighbours: bool,
    near_walls: bool,
}

/// Predicts from scratch. Returns whether it touches anything but `left`.
#[inline(never)]
pub fn predict(state: &mut State, slot: Slot, left: Option<Partner>) -> bool {
    if state.bodies[slot].cell.level > 0 || state.bodies[slot].is_joined() {
        state.grid.leave(slot, state.bodies.particles_mut());
        state.enter_grid(slot);
    }
    let particle = &state.bodies[slot];
    let end_of_path = match particle.kind {
        Kind::Held => (state.islands.of(particle).tick, Cause::CONTACTS),
        Kind::Sliding => (stop_time(state, particle), Cause::STOP),
        // Only an island can slow a group.
        Kind::Joined if state.deceleration(particle) > 0.0 => (state.now, Cause::CONTACTS),
        _ => (NEVER, Cause::CONTACTS),
    };
    let particle = &mut state.bodies[slot];
    (particle.contact_time, particle.cause) = end_of_path;
    let touches = search(state, slot, left, None);
    touches | (state.has_far_partners() && search_afar(state, slot, left))
}

/// When the table stops a particle that meets nothing.
#[cold]
#[inline(never)]
fn stop_time(state: &State, particle: &Particle) -> f64 {
    let wait = table::time_to_stop(particle.velocity, state.deceleration(particle));
    (particle.since + wait).max(state.now)
}

/// Tries the driven things, the particle's strings and the pockets. Returns whether any but `left`
/// touches it.
#[inline(never)]
fn search_afar(state: &mut State, slot: Slot, left: Option<Partner>) -> bool {
    let mut search = Search::new(state, slot, left);
    let mut seen = state.bodies.driven().len() + state.fittings.pockets().len();
    state.bodies.driven().for_each(|other| try_body(state, &mut search, other));
    for (id, placed) in state.walls.driven() {
        let (name, shape) = (WallName::with_id(*id), placed.shape_at(state.now));
        try_wall(state, &mut search, name, shape, placed.velocity(), NEVER);
        seen += 4;
    }
    for tie in state.ties(search.particle) {
        try_string(state, &mut search, &tie);
        seen += 4;
    }
    for (index, pocket) in (0..).zip(state.fittings.pockets()) {
        try_pocket(state, &mut search, pocket, Cause::pocket(index));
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

fn try_pocket(state: &State, search: &mut Search, pocket: &Pocket, cause: Cause) {
    let (path, Pocket { centre, radius }) = (search.path, *pocket);
    if search.swing.is_none() || path.position.distance(centre) <= radius {
        return search.offer(time_to_pocket(&path, pocket, search.wait), cause);
    }
    let pad = cutoffs::touching_gap(radius, path.position, path.velocity, state.now);
    search.follow(&path, None, (&Shape::Circle { centre, radius }, 0.0), pad, cause);
}

fn try_string(state: &State, search: &mut Search, tie: &Tie) {
    if state.islands.force(search.particle, Partner::String(tie.index)).is_some() {
        return;
    }
    let relative = search.path - tie.end;
    let pad = tie.touching_gap(&search.path, state.now);
    search.touches |= tie.length - relative.position.length() <= pad;
    let version = tie.other.map_or(0, |other| state.bodies[other].version);
    let cause = Cause::string(tie.index, version);
    let other = tie.other.and_then(|other| swing_of(state, &state.bodies[other]));
    if search.swing.is_some() || other.is_some() {
        let anchor = Shape::Anchor { point: DVec2::ZERO, length: tie.length };
        return search.follow(&relative, other, (&anchor, 0.0), pad, cause);
    }
    search.offer(contact_time::hollow(&relative, tie.length, pad, search.wait), cause);
}

/// Has a particle expect what a search has found, if it found anything.
#[inline(always)]
fn expect(state: &mut State, slot: Slot, wait: f64, cause: Option<Cause>) {
    if let Some(cause) = cause {
        let time = after(state.now, wait).seconds();
        let particle = &mut state.bodies[slot];
        (particle.contact_time, particle.cause) = (time, cause);
    }
}

/// Moves a particle on to its next cell. What it already expects to meet still stands.
#[inline(always)]
pub fn cross(state: &mut State, slot: Slot) {
    state.grid.note_waste(1);
    if state.bodies[slot].cell.level > 0 || state.bodies[slot].is_joined() {
        predict(state, slot, None);
        return;
    }
    state.grid.cross(slot, state.bodies.particles_mut());
    let side = state.bodies[slot].exit_side;
    search(state, slot, None, Some(side));
}

/// `entered` is the side that the particle has just crossed, if that is why it looks around.
#[inline(always)]
fn search(state: &mut State, slot: Slot, left: Option<Partner>, entered: Option<Side>) -> bool {
    let particle = &state.bodies[slot];
    let path = state.path(particle, state.now);
    let region = state.grid.region(particle.cell, path.position, particle.radius);
    let (mut exit, exit_side) = exit(&path, region);
    let area = region.grown(1.01 * particle.radius);
    if particle.is_joined() {
        exit = member_exit(state, particle, &path, region).max(state.now.next_up() - state.now);
        state.bodies[slot].exit_time = state.now + exit;
    }
    let particle = &state.bodies[slot];

    let is_ordinary = particle.cell.level == 0;
    let can_scan = particle.kind == Kind::Free && !particle.ghost && is_ordinary;
    let particles = state.bodies.particles();
    if is_ordinary {
        // Two free bodies that have just parted cannot meet again.
        let parted = match left {
            Some(Partner::Body(other)) if can_scan && state.bodies[other].kind == Kind::Free => {
                other
            }
            _ => slot,
        };
        let (grid, cell, skipped) = (&state.grid, particle.cell, [slot, parted]);
        match entered {
            Some(side) => {
                state.neighbours.list(particles, grid.heads_entering(cell, side), skipped)
            }
            None => state.neighbours.list(particles, grid.heads_around(cell), skipped),
        }
    }
    let mut needs_care = true;
    if can_scan {
        let scan = scan(particles, state.now, &path, particle.radius, state.neighbours.pairs());
        needs_care = scan.needs_care;
        let seen = state.neighbours.slots().len();
        if seen > FAIR_SEARCH {
            state.grid.note_waste(seen / 16);
            state.work += seen as u64 / 16;
        }
        let found = Cause::body(scan.slot, state.bodies[scan.slot].version);
        let particle = &mut state.bodies[slot];
        let (time, expected) = (after(state.now, scan.wait), TimeKey::of(particle.contact_time));
        particle.cause = select_unpredictable(time < expected, found, particle.cause);
        particle.contact_time = time.earlier(expected).seconds();
    }
    let near_walls =
        state.walls.has_walls() && may_be_near_walls(state, slot, area, entered.is_some());
    let mut touches = false;
    if needs_care || near_walls || state.grid.has_large_bodies() || state.walls.box_cuts(area) {
        let tries_neighbours = needs_care && is_ordinary;
        touches =
            search_with_care(state, slot, left, Scope { area, exit, tries_neighbours, near_walls });
    }

    let particle = &mut state.bodies[slot];
    (particle.exit_time, particle.exit_side) = (state.now + exit, exit_side);
    state.schedule.calendar.set(slot, particle.next_time());
    touches
}

/// Counts down the particle's clearance, and measures it again once it is used up.
#[inline(always)]
fn may_be_near_walls(state: &mut State, slot: Slot, area: Rectangle, has_crossed: bool) -> bool {
    let particle = &mut state.bodies[slot];
    if particle.cell.level > 0 || area.size().element_sum() == f64::INFINITY {
        // Only from one inner cell to the next does the area move by just a cell.
        particle.clearance.cells = 0;
        return true;
    }
    let Clearance { cells, version } = &mut particle.clearance;
    *cells = cells.saturating_sub(has_crossed.into());
    if *version != state.walls.version() || (*cells == 0 && has_crossed) {
        // Negative distances become 0. The factor allows for the rounding of the cells' edges.
        *cells = (0.999 * state.walls.clearance(area) / state.grid.cell_size()).ceil() as u32;
        *version = state.walls.version();
    }
    *cells == 0
}

/// A contact always takes time, so events cannot circle at one instant.
#[inline(always)]
fn after(now: f64, wait: f64) -> TimeKey {
    TimeKey::of(now + wait).later(TimeKey::of(now).next())
}

/// Tries the walls, the large bodies and some neighbours. Returns whether anything but `left` touches.
#[inline(never)]
fn search_with_care(
    state: &mut State,
    slot: Slot,
    left: Option<Partner>,
    Scope { area, exit, tries_neighbours, near_walls }: Scope,
) -> bool {
    let (particle, mut search) = (&state.bodies[slot], Search::new(state, slot, left));
    let mut seen = 0;
    let safe_speed = |member: &Particle| state.islands.course(member).lookout.safe_speed;
    let own_safe_speed = if particle.kind == Kind::Held { safe_speed(particle) } else { 0.0 };
    let mut try_slot = |slot| {
        let other = &state.bodies[slot];
        seen += 1;
        // Its pile holds every pair that could meet at such a speed.
        let is_under =
            |speed: f64| other.velocity.distance_squared(particle.velocity) < speed * speed;
        let is_safe =
            is_under(own_safe_speed) && other.is_in(particle.island) && is_under(safe_speed(other));
        if !is_safe {
            try_body(state, &mut search, slot);
        }
    };
    let (particles, is_ordinary) = (state.bodies.particles(), particle.cell.level == 0);
    if tries_neighbours {
        state.neighbours.slots().iter().for_each(|&slot| try_slot(slot));
    }
    state.grid.visit(particles, area, usize::from(is_ordinary), &mut try_slot);
    state.walls.visit_sides(area, &mut |name, shape| {
        try_wall(state, &mut search, name, shape, DVec2::ZERO, NEVER)
    });
    if near_walls {
        seen += try_walls_on_the_way(state, &mut search, exit);
    }

    let Search { wait, cause, touches, steps, .. } = search;
    state.work += seen / 8 + steps / 2;
    expect(state, slot, wait, cause);
    touches
}

/// Any pair, however they accelerate and however near they are.
fn try_body(state: &State, search: &mut Search, slot: Slot) {
    let other = &state.bodies[slot];
    if slot == search.slot || !search.particle.meets(other) || search.particle.is_joined_to(other) {
        return;
    }
    let relative = state.path(other, state.now) - search.path;
    let radii = search.particle.radius + other.radius;
    let pad = cutoffs::touching_gap(radii, search.path.position, relative.velocity, state.now);
    let within = |gap: f64| relative.position.length_squared() <= (radii + gap) * (radii + gap);
    let mut travel = furthest_travel(&relative, search.wait);
    let swing = swing_of(state, other);
    let swings = search.swing.is_some() || swing.is_some();
    if swings {
        let [own, other] = [search.swing, swing].map(|swing| swing.unwrap_or(Swing::NONE));
        let wait = search.wait.min(own.lasts).min(other.lasts);
        travel = furthest_travel(&relative, wait) + (own.jerk + other.jerk) * wait * wait * wait;
    }
    let partner = Partner::Body(slot);
    if (travel < NEVER && !within(travel + pad))
        || state.islands.keeps_apart(search.particle, other, slot)
    {
        return;
    }
    search.touches |= within(pad) && search.left != Some(partner);
    let cause = Cause::body(slot, other.version);
    if swings {
        let circle = (&Shape::Circle { centre: DVec2::ZERO, radius: 0.0 }, radii);
        return search.follow(&(Parabola::default() - relative), swing, circle, pad, cause);
    }
    search.offer(contact_time::round(&relative, radii, pad, search.wait), cause);
}

/// Looks no further than the region's exit, so only a body near a wall ever expects to meet it, and
/// an edit of the wall need tell no others. Returns the work, in tries of a body.
fn try_walls_on_the_way(state: &State, search: &mut Search, exit: f64) -> u64 {
    let (mut path, radius) = (search.path, search.particle.radius);
    let mut reach =
        radius + 2.0 * cutoffs::touching_gap(radius, path.position, path.velocity, state.now);
    if let Some(Swing { turn, .. }) = search.swing {
        (path, reach) = (path - turn.swing(), reach + turn.arm.length());
    }
    let mut walls = 0;
    let nodes = state.walls.visit_along(&path, reach, search.wait.min(exit), &mut |name, shape| {
        walls += 1;
        try_wall(state, search, name, shape, DVec2::ZERO, exit);
        search.wait
    });
    nodes / 2 + 4 * walls
}

#[inline(never)]
fn try_wall(
    state: &State,
    search: &mut Search,
    name: WallName,
    wall: Shape,
    velocity: DVec2,
    horizon: f64,
) {
    let (path, radius) = (search.path.seen_at(velocity), search.particle.radius);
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
            return search.follow(&path, None, (shape, radius), pad, Cause::wall(name, piece));
        }
        let wait = shape.contact_time(&path, radius, pad, search.wait.min(horizon));
        if wait <= horizon {
            search.offer(wait, Cause::wall(name, piece));
        }
    });
}
