//! Events that are no contact: a burst, a disc that drops into a pocket, a driven thing that stalls.

use glam::DVec2;

use super::disturb::{disturb, disturb_all, replace};
use super::particle::{Partner, Slot};
use super::state::State;
use crate::collision::{Collision, CollisionBody, CollisionKind, Struck};
use crate::physics::impact::Exchange;
use crate::physics::shape::Separation;
use crate::scene::Body;

/// A particle's part in a record, if its velocity is to change by so much now.
fn part(state: &State, slot: Slot, change: DVec2) -> CollisionBody {
    let part = state.part(&state.bodies[slot], state.now);
    CollisionBody { after: part.before + change, ..part }
}

/// Sets off the next burst. It does nothing if either body is out of play.
#[inline(never)]
pub fn burst(state: &mut State) {
    state.work += 4 + state.fittings.bursts().len() as u64 / 64;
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
    let [a, b] = [first, second].map(|slot| part(state, slot, DVec2::ZERO));
    let normal = Separation::of_circles(b.position - a.position, 0.0).normal;
    let (other_mass, drive) =
        if b.fixed { (f64::INFINITY, b.before) } else { (b.mass, DVec2::ZERO) };
    let parting = (b.before - a.before).dot(normal);
    let exchange = Exchange::of_burst(parting, a.mass, other_mass, burst.energy);
    let a = part(state, first, normal * -exchange.first_loses);
    let b = part(state, second, normal * exchange.second_gains);
    for (slot, body) in [(first, a), (second, b)] {
        if !body.fixed {
            state.close_path(slot);
            state.bodies[slot].set_path(state.now, body.position, body.after);
            disturb(state, slot);
        }
    }
    let (kind, impulse) = (CollisionKind::Burst, exchange.impulse);
    state.ledger.record(Collision {
        energy_supplied: burst.energy - impulse * drive.dot(normal),
        ..Collision::new(kind, state.now, a, Struck::Body(b), normal, impulse)
    });
}

#[inline(never)]
pub fn pocket(state: &mut State, slot: Slot, index: u32) {
    let body = state.describe(&state.bodies[slot], state.now);
    let a = CollisionBody { spin_after: 0.0, ..part(state, slot, -body.velocity) };
    let (normal, speed) = (body.velocity.normalize_or(DVec2::X), body.velocity.length());
    let (kind, impulse) = (CollisionKind::Pocket(index), body.mass * speed);
    state.ledger.record(Collision {
        energy_lost: a.rigid().kinetic(),
        ..Collision::new(kind, state.now, a, Struck::Nothing, normal, impulse)
    });
    replace(state, a.id, &Body { velocity: DVec2::ZERO, spin: 0.0, pocketed: true, ..body });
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
