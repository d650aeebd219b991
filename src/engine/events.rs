//! Takes events from the calendar, and handles the simple ones: an isolated impact, a cell crossing,
//! a prediction that has gone stale.

use glam::DVec2;

use super::happenings;
use super::particle::{Cause, Expected, Kind, Particle, Partner, Slot};
use super::predict::{cross, predict};
use super::state::State;
use crate::collision::{Collision, CollisionBody, CollisionKind, Struck};
use crate::contact::Obstacle;
use crate::physics::cutoffs::{self, SPEED_ROUNDING};
use crate::physics::impact::{Exchange, Surface};
use crate::physics::shape::Separation;
use crate::physics::table;

pub enum Step {
    /// No event is due by the time asked for.
    Idle,
    Done,
    /// The event at `now` involves more than two things, or lasting contact.
    NeedsCluster(Slot, Option<Partner>),
}

#[inline(always)]
pub fn step(state: &mut State, until: f64) -> Step {
    if state.schedule.has_stale() {
        refresh_one(state);
        return Step::Done;
    }
    let (time, slot) = state.schedule.calendar.first();
    if state.fittings.next_burst() <= time && state.fittings.next_burst() <= until {
        happenings::burst(state);
        return Step::Done;
    }
    if time > until {
        return Step::Idle;
    }
    state.now = time;
    state.work += 1;
    let particle = &state.bodies[slot];
    if particle.exit_time < particle.contact_time {
        cross(state, slot);
    } else {
        let partner = match particle.cause.unpack() {
            Expected::Contacts => return Step::NeedsCluster(slot, None),
            Expected::Wall(name, piece) => Partner::Wall(name, piece),
            Expected::String { index, version } => return jerk(state, slot, index, version),
            Expected::Pocket(index) => {
                happenings::pocket(state, slot, index);
                return Step::Done;
            }
            Expected::Stop => {
                stop(state, slot);
                return Step::Done;
            }
            Expected::Body { slot: other, version } => {
                if state.bodies[other].version != version {
                    predict(state, slot, None);
                    return Step::Done;
                }
                Partner::Body(other)
            }
        };
        if !try_isolated_impact(state, slot, partner) {
            put_back(state, slot, partner);
            return Step::NeedsCluster(slot, Some(partner));
        }
        state.grid.note_impact();
    }
    state.refit_if_wasteful();
    Step::Done
}

/// A string becomes taut, unless its other end has changed its path.
#[inline(never)]
fn jerk(state: &mut State, slot: Slot, index: u32, version: u32) -> Step {
    let tie = state.tie(&state.bodies[slot], index);
    if tie.is_some_and(|tie| tie.other.is_none_or(|end| state.bodies[end].version == version)) {
        return Step::NeedsCluster(slot, Some(Partner::String(index)));
    }
    predict(state, slot, None);
    Step::Done
}

/// The table brings a particle to rest.
#[inline(never)]
fn stop(state: &mut State, slot: Slot) {
    let position = state.path(&state.bodies[slot], state.now).position;
    state.close_path(slot);
    state.bodies[slot].set_path(state.now, position, DVec2::ZERO);
    predict(state, slot, None);
}

/// Undoes the predictions of an impact that was tried and taken back. If an edit drops the
/// cluster that takes over, the contact is still there to be resolved.
#[cold]
fn put_back(state: &mut State, slot: Slot, partner: Partner) {
    let other = if let Partner::Body(other) = partner { other } else { slot };
    for slot in [other, slot] {
        if state.bodies[slot].moves() {
            schedule_contacts_now(state, slot);
        }
    }
}

fn schedule_contacts_now(state: &mut State, slot: Slot) {
    let particle = &mut state.bodies[slot];
    (particle.contact_time, particle.cause) = (state.now, Cause::CONTACTS);
    state.schedule.calendar.set(slot, state.now);
}

#[inline(never)]
fn refresh_one(state: &mut State) {
    state.work += 1;
    let stale = state.schedule.pop_stale(state.bodies.particles().len());
    let Some(slot) = stale.filter(|&slot| state.bodies[slot].moves()) else { return };
    let touches = predict(state, slot, None);
    let particle = &mut state.bodies[slot];
    particle.fresh &= touches;
    if particle.fresh {
        schedule_contacts_now(state, slot);
    }
}

/// Bounces a free body off one other thing. If that would be too slow to part them, or a third
/// thing turns out to touch either, it puts their paths back and returns false.
#[inline(always)]
fn try_isolated_impact(state: &mut State, slot: Slot, partner: Partner) -> bool {
    match partner {
        Partner::Body(other)
            if state.bodies[slot].kind == Kind::Free
                && state.bodies[other].kind == Kind::Free
                && state.has_one_surface() =>
        {
            try_exchange(state, slot, other)
        }
        _ => try_unlike_impact(state, slot, partner),
    }
}

/// The surface as it acts on an approach.
fn surface(state: &State, slot: Slot, partner: Partner, approach: f64) -> Surface {
    let surface = state.surface(&state.bodies[slot], partner);
    if surface.restitution <= 1.0 {
        return surface;
    }
    surface.with_gain_up_to(state.laws.gain_limit(state.scale), approach)
}

/// The hot path. Nothing presses two free bodies together, so any approach above rounding bounces.
#[inline(always)]
fn try_exchange(state: &mut State, first: Slot, second: Slot) -> bool {
    let (a, b) = (&state.bodies[first], &state.bodies[second]);
    let (path_a, path_b) = (state.free_path(a), state.free_path(b));
    let normal = Separation::of_circles(path_b.position - path_a.position, 0.0).normal;
    let approach = (path_a.velocity - path_b.velocity).dot(normal);
    let speeds = (path_a.velocity.abs() + path_b.velocity.abs()).element_sum();
    let surface = Surface { restitution: state.laws.restitution };
    if surface.restitution * approach <= SPEED_ROUNDING * speeds {
        return false;
    }
    let exchange = Exchange::new(approach, a.mass, b.mass, surface);
    let after_a = path_a.velocity - normal * exchange.first_loses;
    let after_b = path_b.velocity + normal * exchange.second_gains;
    state.bodies[first].set_path(state.now, path_a.position, after_a);
    state.bodies[second].set_path(state.now, path_b.position, after_b);
    if predict(state, first, Some(Partner::Body(second)))
        || predict(state, second, Some(Partner::Body(first)))
    {
        state.bodies[first].velocity = path_a.velocity;
        state.bodies[second].velocity = path_b.velocity;
        return false;
    }
    let struck = Struck::Body(state.bodies[second].record(path_b.velocity));
    let a = state.bodies[first].record(path_a.velocity);
    state.ledger.record(impact(state.now, a, struck, DVec2::ZERO, normal, surface, &exchange));
    true
}

/// Any other impact. The two sides may have a surface of their own, and may accelerate differently,
/// which can press them together again at once.
#[inline(never)]
fn try_unlike_impact(state: &mut State, slot: Slot, partner: Partner) -> bool {
    let particle = &state.bodies[slot];
    if particle.kind == Kind::Held {
        return false;
    }
    match state.mover_in(particle, partner) {
        Some(other) => {
            state.bodies[other].kind != Kind::Held && try_unlike_pair(state, slot, other)
        }
        None => state
            .obstacle(particle, partner)
            .is_some_and(|obstacle| try_rebound(state, slot, partner, &obstacle)),
    }
}

/// Whether a rebound is too low to count, against the acceleration that presses it back.
fn is_too_slow(surface: Surface, approach: f64, pressing: f64, radius: f64, speeds: DVec2) -> bool {
    let hop = cutoffs::lowest_hop(surface.is_elastic());
    surface.restitution * approach
        <= cutoffs::hop_speed(pressing, hop, radius) + SPEED_ROUNDING * speeds.element_sum()
}

/// The acceleration of a particle that touches nothing, at some velocity.
fn acceleration_at(state: &State, particle: &Particle, velocity: DVec2) -> DVec2 {
    match particle.kind {
        Kind::Sliding => table::slowing(velocity, state.deceleration(particle)),
        _ => state.laws.gravity,
    }
}

fn try_unlike_pair(state: &mut State, first: Slot, second: Slot) -> bool {
    let (a, b) = (&state.bodies[first], &state.bodies[second]);
    let (path_a, path_b) = (state.path(a, state.now), state.path(b, state.now));
    let normal = Separation::of_circles(path_b.position - path_a.position, 0.0).normal;
    let approach = (path_a.velocity - path_b.velocity).dot(normal);
    let surface = surface(state, first, Partner::Body(second), approach);
    let exchange = Exchange::new(approach, a.mass, b.mass, surface);
    let after_a = path_a.velocity - normal * exchange.first_loses;
    let after_b = path_b.velocity + normal * exchange.second_gains;
    let pressing = acceleration_at(state, a, after_a) - acceleration_at(state, b, after_b);
    let speeds = path_a.velocity.abs() + path_b.velocity.abs();
    if is_too_slow(surface, approach, pressing.dot(normal), a.radius.min(b.radius), speeds) {
        return false;
    }
    for (slot, path, after) in [(first, path_a, after_a), (second, path_b, after_b)] {
        state.close_path(slot);
        state.bodies[slot].set_path(state.now, path.position, after);
    }
    if predict(state, first, Some(Partner::Body(second)))
        || predict(state, second, Some(Partner::Body(first)))
    {
        state.bodies[first].velocity = path_a.velocity;
        state.bodies[second].velocity = path_b.velocity;
        return false;
    }
    let a = state.bodies[first].record(path_a.velocity);
    let struck = Struck::Body(state.bodies[second].record(path_b.velocity));
    state.ledger.record(impact(state.now, a, struck, DVec2::ZERO, normal, surface, &exchange));
    true
}

fn try_rebound(state: &mut State, slot: Slot, partner: Partner, obstacle: &Obstacle) -> bool {
    let Obstacle { shape, velocity: drive, record: struck } = *obstacle;
    // Only a cluster can tell that a driven thing has no room left.
    if drive != DVec2::ZERO && state.work >= state.next_squeeze {
        return false;
    }
    let particle = &state.bodies[slot];
    let (path, radius) = (state.path(particle, state.now), particle.radius);
    let normal = shape.separation(path.position, radius).normal;
    let approach = (path.velocity - drive).dot(normal);
    let surface = surface(state, slot, partner, approach);
    let exchange = Exchange::new(approach, particle.mass, f64::INFINITY, surface);
    let after = path.velocity - normal * exchange.first_loses;
    let pressing = acceleration_at(state, particle, after).dot(normal)
        + cutoffs::whirl(after - drive, normal, shape.hollow(path.position, radius));
    if is_too_slow(surface, approach, pressing, radius, path.velocity.abs() + drive.abs()) {
        return false;
    }
    state.close_path(slot);
    state.bodies[slot].set_path(state.now, path.position, after);
    if predict(state, slot, Some(partner)) {
        state.bodies[slot].velocity = path.velocity;
        return false;
    }
    let a = state.bodies[slot].record(path.velocity);
    state.ledger.record(impact(state.now, a, struck, drive, normal, surface, &exchange));
    true
}

/// `drive` is the velocity of `b` if that is driven.
#[inline(always)]
fn impact(
    time: f64,
    a: CollisionBody,
    b: Struck,
    drive: DVec2,
    normal: DVec2,
    surface: Surface,
    exchange: &Exchange,
) -> Collision {
    let work = if drive == DVec2::ZERO { 0.0 } else { -exchange.impulse * drive.dot(normal) };
    let (energy_lost, energy_supplied) = surface.accounts(exchange.energy_taken, work);
    Collision {
        wall_velocity: b.wall_velocity(drive),
        restitution: surface.restitution,
        energy_lost,
        energy_supplied,
        ..Collision::new(CollisionKind::Impact, time, a, b, normal, exchange.impulse)
    }
}
