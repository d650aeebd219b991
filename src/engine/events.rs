//! Takes events from the calendar, and handles the simple ones: an isolated impact, a cell crossing,
//! a prediction that has gone stale.

use glam::DVec2;

use super::edits::{disturb, happenings};
use super::prediction::{cross, predict};
use super::state::{Expected, Kind, Particle, Partner, Slot, State};
use crate::collision::Struck;
use crate::physics::cutoffs::ROUNDING;
use crate::physics::{Exchange, NEVER, Separation, Surface, Turn, cutoffs, table};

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
    if state.fittings.next_burst <= time && state.fittings.next_burst <= until {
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
        let partner = match particle.cause {
            Expected::Contacts => return Step::NeedsCluster(slot, None),
            Expected::Wall(name, piece) => Partner::Wall(name, piece),
            Expected::String(index, version) => return jerk(state, slot, index, version),
            Expected::Pocket(index) => {
                happenings::pocket(state, slot, index);
                return Step::Done;
            }
            Expected::Stop => {
                stop(state, slot);
                return Step::Done;
            }
            Expected::Body(other, version) => {
                if state.bodies[other].version != version {
                    predict(state, slot, None);
                    return Step::Done;
                }
                if state.fittings.pass([particle.id, state.bodies[other].id]) {
                    happenings::pass(state, slot, other);
                    return Step::Done;
                }
                Partner::Body(other)
            }
        };
        if !try_isolated_impact(state, slot, partner) {
            if leaves_heap(state, slot, partner) {
                return Step::Done;
            }
            put_back(state, slot, partner);
            return Step::NeedsCluster(slot, Some(partner));
        }
        state.grid.note_impact();
    }
    state.refit_if_wasteful();
    Step::Done
}

/// Lets discs on the fringe of a heap go, so that they meet something outside it at the exact time. Returns
/// whether there were any.
#[inline(never)]
fn leaves_heap(state: &mut State, slot: Slot, partner: Partner) -> bool {
    let Partner::Body(other) = partner else { return false };
    let fringe = [slot, other].map(|slot| state.islands.is_on_fringe(&state.bodies[slot]));
    for (leaver, _) in
        [slot, other].into_iter().zip(fringe).filter(|(_, is_on_fringe)| *is_on_fringe)
    {
        disturb::let_go(state, leaver);
        state.schedule.mark_stale(slot);
    }
    fringe.contains(&true)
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

/// The table brings a particle to rest, or a driven one reaches a stop.
#[inline(never)]
fn stop(state: &mut State, slot: Slot) {
    if state.bodies[slot].is_fixed() {
        return happenings::halt(state, slot);
    }
    let position = state.position(&state.bodies[slot], state.now);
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
    (particle.contact_time, particle.cause) = (state.now, Expected::Contacts);
    state.schedule.calendar.set(slot, state.now);
}

#[inline(never)]
fn refresh_one(state: &mut State) {
    state.work += 1;
    disturb::tidy(state);
    let stale = state.schedule.pop_stale(state.bodies.particles.len());
    let Some(slot) = stale else { return };
    if !state.bodies[slot].moves() {
        return expect_stop(state, slot);
    }
    if state.islands.awaits_step(&state.bodies[slot], state.now) {
        return;
    }
    let touches = predict(state, slot, None);
    let particle = &mut state.bodies[slot];
    particle.fresh &= touches;
    if particle.fresh {
        schedule_contacts_now(state, slot);
    }
}

/// Has a driven body expect the stop that it turns towards.
fn expect_stop(state: &mut State, slot: Slot) {
    let body = &state.bodies[slot];
    if body.is_fixed() {
        let stops = state.fittings.pivot_of(body.id).and_then(|pivot| pivot.stops);
        let Turn { angle, spin, .. } = state.turn(body, state.now);
        let stop = stops.filter(|_| spin != 0.0).map(|stops| stops[usize::from(spin > 0.0)]);
        let time = stop.map_or(NEVER, |stop| state.now + ((stop - angle) / spin).max(0.0));
        (state.bodies[slot].contact_time, state.bodies[slot].cause) = (time, Expected::Stop);
        state.schedule.calendar.set(slot, time);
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
                && state.is_plain() =>
        {
            try_exchange(state, slot, other)
        }
        _ => try_unlike_impact(state, slot, partner),
    }
}

/// The hot path. Nothing presses two free bodies together, so any approach above rounding bounces.
#[inline(always)]
fn try_exchange(state: &mut State, first: Slot, second: Slot) -> bool {
    let (a, b) = (&state.bodies[first], &state.bodies[second]);
    let (path_a, path_b) = (state.free_path(a), state.free_path(b));
    let normal = Separation::of_circles(path_b.position - path_a.position, 0.0).normal;
    let approach = (path_a.velocity - path_b.velocity).dot(normal);
    let speeds = (path_a.velocity.abs() + path_b.velocity.abs()).element_sum();
    let surface = Surface::smooth(state.laws.surface.restitution);
    if surface.restitution * approach <= ROUNDING * speeds {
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
    let disc = |slot: Slot, before: DVec2| {
        state.bodies[slot].plain_disc(state.bodies[slot].position, before)
    };
    let discs = [disc(first, path_a.velocity), disc(second, path_b.velocity)];
    state.ledger.record_plain(state.now, discs, state.laws.surface, exchange.energy_taken);
    true
}

/// Any other impact of a lone disc. The two sides may have a surface of their own, and may accelerate
/// differently, which can press them together again at once.
#[inline(never)]
fn try_unlike_impact(state: &mut State, slot: Slot, partner: Partner) -> bool {
    let particle = &state.bodies[slot];
    let mover = state.mover_in(particle, partner);
    if !particle.is_loose() || mover.is_some_and(|other| !state.bodies[other].is_loose()) {
        return false;
    }
    let is_round = |other: &Particle| !other.is_in_group() && !state.bodies.is_rod(other);
    if !state.body_in(particle, partner).is_none_or(|other| is_round(&state.bodies[other])) {
        return false;
    }
    let Some((mut impact, hollow)) = state.meeting(particle, partner) else { return false };
    let (normal, approach, other_velocity) =
        (impact.normal, impact.approach(), impact.other_velocity());
    let mut surface = state.surface(particle, partner);
    if surface.restitution > 1.0 {
        surface = surface.with_gain_up_to(state.laws.gain_limit(state.scale), approach);
    }
    // Only a cluster can tell that a driven thing has no room left. One that a disc comes to from afar has.
    let is_driven = mover.is_none() && other_velocity != DVec2::ZERO;
    let is_tight = approach * (state.now - particle.since) < 4.0 * cutoffs::NEAR * particle.reach;
    if surface.sticks || (is_driven && is_tight) {
        return false;
    }
    impact.strike(approach, surface);

    let a = impact.a;
    let mut pressing = acceleration_at(state, particle, a.after);
    let mut radius = a.radius;
    let mut other = None;
    if let (Some(slot), Struck::Body(b)) = (mover, impact.b) {
        pressing -= acceleration_at(state, &state.bodies[slot], b.after);
        (radius, other) = (radius.min(b.radius), Some((slot, b)));
    }
    let pressing = pressing.dot(normal) + cutoffs::whirl(a.after - other_velocity, normal, hollow);
    if is_too_slow(surface, approach, pressing, radius, a.before.abs() + other_velocity.abs()) {
        return false;
    }

    let both = [(slot, a), other.unwrap_or((slot, a))];
    let movers = &both[..1 + usize::from(other.is_some())];
    for (slot, body) in movers {
        state.close_path(*slot);
        state.bodies[*slot].set_path(state.now, body.position, body.after);
    }
    if predict(state, slot, Some(partner))
        || mover.is_some_and(|other| predict(state, other, Some(Partner::Body(slot))))
    {
        movers.iter().for_each(|(slot, body)| state.bodies[*slot].velocity = body.before);
        return false;
    }
    if surface.is_rough() {
        movers.iter().for_each(|(slot, body)| state.set_spin(*slot, body.spin_after));
        state.ledger.dissipated += impact.energy_taken_in_gap();
    }
    state.ledger.record(impact);
    true
}

/// Whether a rebound is too low to count, against the acceleration that presses it back.
fn is_too_slow(surface: Surface, approach: f64, pressing: f64, radius: f64, speeds: DVec2) -> bool {
    let hop = cutoffs::lowest_hop(surface.loss());
    surface.restitution * approach
        <= cutoffs::hop_speed(pressing, hop, radius) + ROUNDING * speeds.element_sum()
}

/// The acceleration of a particle that touches nothing, at some velocity.
fn acceleration_at(state: &State, particle: &Particle, velocity: DVec2) -> DVec2 {
    match particle.kind {
        Kind::Sliding => table::slowing(velocity, state.deceleration(particle)),
        _ => state.laws.gravity,
    }
}
