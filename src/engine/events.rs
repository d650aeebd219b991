//! Takes events from the calendar, and handles the simple ones: an isolated impact, a cell crossing,
//! a prediction that has gone stale.

use glam::DVec2;

use super::particle::{Cause, Expected, Kind, Partner, Slot};
use super::predict::{cross, predict};
use super::state::State;
use crate::collision::{Collision, Struck};
use crate::physics::cutoffs::{self, SPEED_ROUNDING};
use crate::physics::impact::{Exchange, Surface};
use crate::physics::shape::{Separation, Shape};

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
            Expected::Wall(name) => Partner::Wall(name),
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
    let particle = &state.bodies[slot];
    if particle.kind != Kind::Free {
        return false;
    }
    let surface = state.laws.surface(particle, partner);
    match partner {
        Partner::Wall(name) => state.walls.shape(name).is_some_and(|shape| {
            try_rebound(state, slot, partner, shape, Struck::Wall(name), surface)
        }),
        Partner::Body(other) => {
            let body = &state.bodies[other];
            if body.kind == Kind::Fixed {
                let (shape, struck) = (body.as_shape(), Struck::Body(body.record(DVec2::ZERO)));
                return try_rebound(state, slot, partner, shape, struck, surface);
            }
            state.laws.accelerate_alike(particle, body) && try_exchange(state, slot, other, surface)
        }
    }
}

/// Nothing presses two bodies that accelerate alike together, so any approach above rounding bounces.
#[inline(always)]
fn try_exchange(state: &mut State, first: Slot, second: Slot, surface: Surface) -> bool {
    let (a, b) = (&state.bodies[first], &state.bodies[second]);
    let (path_a, path_b) = (state.path(a, state.now), state.path(b, state.now));
    let normal = Separation::of_circles(path_b.position - path_a.position, 0.0).normal;
    let approach = (path_a.velocity - path_b.velocity).dot(normal);
    let speeds = (path_a.velocity.abs() + path_b.velocity.abs()).element_sum();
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
    record(state, first, path_a.velocity, struck, normal, surface, &exchange);
    true
}

#[inline(never)]
fn try_rebound(
    state: &mut State,
    slot: Slot,
    partner: Partner,
    shape: Shape,
    struck: Struck,
    surface: Surface,
) -> bool {
    let particle = &state.bodies[slot];
    let path = state.path(particle, state.now);
    let normal = shape.separation(path.position, particle.radius).normal;
    let approach = path.velocity.dot(normal);
    let hop = cutoffs::lowest_hop(surface.is_elastic());
    let too_slow = cutoffs::hop_speed(path.acceleration.dot(normal), hop, particle.radius)
        + SPEED_ROUNDING * path.velocity.abs().element_sum();
    if surface.restitution * approach <= too_slow {
        return false;
    }
    let exchange = Exchange::new(approach, particle.mass, f64::INFINITY, surface);
    let after = path.velocity - normal * exchange.first_loses;
    state.bodies[slot].set_path(state.now, path.position, after);
    if predict(state, slot, Some(partner)) {
        state.bodies[slot].velocity = path.velocity;
        return false;
    }
    record(state, slot, path.velocity, struck, normal, surface, &exchange);
    true
}

#[inline(always)]
fn record(
    state: &mut State,
    slot: Slot,
    before: DVec2,
    struck: Struck,
    normal: DVec2,
    surface: Surface,
    exchange: &Exchange,
) {
    state.ledger.record(Collision {
        index: 0,
        time: state.now,
        a: state.bodies[slot].record(before),
        b: struck,
        normal,
        impulse: exchange.impulse,
        restitution: surface.restitution,
        energy_lost: exchange.energy_lost,
        simultaneous: false,
    });
}
