//! Events that are no contact: a burst, a disc that drops into a pocket, things that stick, a driven
//! thing that stalls.

use glam::DVec2;

use super::disturb::{disturb_all, loosen, refit, replace};
use crate::collision::{Collision, CollisionBody, CollisionKind, Struck};
use crate::engine::state::bodies::Own;
use crate::engine::state::{Partner, Slot, State, groups};
use crate::physics::{Exchange, Rigid, Separation};
use crate::scene::Body;

/// Sets off the next burst. It does nothing if either body is out of play.
pub fn burst(state: &mut State) {
    state.work += 4 + state.fittings.bursts.len() as u64 / 64;
    let Some(burst) = state.fittings.take_next_burst() else { return };
    state.now = state.now.max(burst.time);
    let in_play = |&slot: &Slot| state.bodies[slot].moves() || state.bodies[slot].is_fixed();
    let [Some(mut first), Some(mut second)] =
        burst.between.map(|id| state.bodies.find(id).filter(in_play))
    else {
        return;
    };
    if !state.bodies[first].moves() {
        (first, second) = (second, first);
    }
    let (slots, is_one_group) =
        ([first, second], state.bodies[first].is_joined_to(&state.bodies[second]));
    let mut parts = slots.map(|slot| state.part(&state.bodies[slot], state.now));
    let [a, b] = parts;
    let mut sides = [loosen(state, first), Vec::new()];
    if is_one_group {
        state.work += (sides[0].len() as u64).pow(2) / 128;
        let [first, second, neither] = groups::split(state, &sides[0], slots);
        sides = [first, second];
        groups::unite(state, &neither);
    } else if !b.fixed {
        sides[1] = loosen(state, second);
    }
    let normal = Separation::of_circles(b.position - a.position, 0.0).normal;
    let mass_along_normal = |side: usize| {
        let Rigid { centre, mass, inertia, .. } = groups::whole(state, &sides[side]).0;
        let lever = (parts[side].position - centre).perp_dot(normal);
        mass / (1.0 + mass * lever * lever / inertia)
    };
    let (other_mass, drive) =
        if b.fixed { (f64::INFINITY, b.before) } else { (mass_along_normal(1), DVec2::ZERO) };
    let masses = [mass_along_normal(0), other_mass];
    let parting = (b.before - a.before).dot(normal);
    let exchange = Exchange::of_burst(parting, masses[0], masses[1], burst.energy);
    let changes = [-exchange.first_loses, exchange.second_gains];
    for side in 0..if b.fixed { 1 } else { 2 } {
        // The one disc takes the whole impulse, and its group then shares that out.
        let part = &mut parts[side];
        state.bodies[slots[side]].velocity += normal * (changes[side] * (masses[side] / part.mass));
        groups::unite(state, &sides[side]);
        let now = state.part(&state.bodies[slots[side]], state.now);
        (part.after, part.spin_after) = (now.after, now.spin_after);
    }
    let [a, b] = parts;
    let (kind, impulse) = (CollisionKind::Burst, exchange.impulse);
    state.ledger.record(Collision {
        energy_supplied: burst.energy - impulse * drive.dot(normal),
        ..Collision::new(kind, state.now, a, Struck::Body(b), normal, impulse)
    });
}

pub fn pocket(state: &mut State, slot: Slot, index: u32) {
    let body = state.describe(&state.bodies[slot], state.now);
    let a = CollisionBody {
        after: DVec2::ZERO,
        spin_after: 0.0,
        ..state.part(&state.bodies[slot], state.now)
    };
    let (normal, speed) = (body.velocity.normalize_or(DVec2::X), body.velocity.length());
    let (kind, impulse) = (CollisionKind::Pocket(index), body.mass * speed);
    state.ledger.record(Collision {
        energy_lost: a.rigid().kinetic(),
        ..Collision::new(kind, state.now, a, Struck::Nothing, normal, impulse)
    });
    replace(state, a.id, &Body { velocity: DVec2::ZERO, spin: 0.0, pocketed: true, ..body });
}

/// Makes one group of some discs, which must be whole groups, or else fixes them all.
pub fn stick(state: &mut State, members: &[Slot], is_fixed: bool) {
    for &member in members {
        loosen(state, member);
    }
    if !is_fixed {
        return groups::weld(state, members);
    }
    members.iter().for_each(|&member| fix(state, member));
    let is_fixed =
        |&id: &u32| state.bodies.find(id).is_some_and(|slot| state.bodies[slot].is_fixed());
    let left = state.fittings.without(&|ids| ids.iter().all(is_fixed));
    refit(state, &left);
}

fn fix(state: &mut State, slot: Slot) {
    let (id, body) = (state.bodies[slot].id, state.describe(&state.bodies[slot], state.now));
    replace(state, id, &Body { velocity: DVec2::ZERO, spin: 0.0, fixed: true, ..body });
    state.bodies.set_own(id, Own { is_stuck: true, ..state.bodies.own(id) });
}

/// Stops the driven thing that a particle touches, or is tied to.
pub fn stall(state: &mut State, slot: Slot, partner: Partner) {
    if let Some(driven) = state.body_in(&state.bodies[slot], partner) {
        let (id, body) =
            (state.bodies[driven].id, state.describe(&state.bodies[driven], state.now));
        replace(state, id, &body.with_velocity(DVec2::ZERO));
    } else if let Partner::Wall(name, _) = partner
        && let Some((id, placed)) = name.id().zip(state.walls.placed(name))
        && placed.wall.is_driven()
    {
        let wall = placed.wall_at(state.now).with_velocity(DVec2::ZERO);
        state.walls.apply(&[(id, Some(wall))], state.now);
        disturb_all(state);
    }
}
