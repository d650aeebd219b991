//! Events that are no contact: a burst, a disc that drops into a pocket, bodies that pass through each other,
//! things that stick, a driven thing that stalls.

use std::sync::Arc;

use glam::DVec2;

use super::disturb::{disturb_all, loosen, refit, replace};
use crate::collision::{Collision, CollisionBody, CollisionKind, Struck};
use crate::engine::state::bodies::Own;
use crate::engine::state::{Fittings, Partner, Slot, State, groups};
use crate::physics::cutoffs::{FEW_GAPS, HAIRLINE, SNUG};
use crate::physics::{Exchange, Separation, Surface};
use crate::scene::{Body, Pair, Settings, limits};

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
        1.0 / groups::whole(state, &sides[side]).0.mobility(parts[side].position, normal)
    };
    let (other_mass, drive) =
        if b.fixed { (f64::INFINITY, b.before) } else { (mass_along_normal(1), DVec2::ZERO) };
    let masses = [mass_along_normal(0), other_mass];
    let parting = (b.before - a.before).dot(normal);
    // Within a hairline of the pivots of both, it has nothing to move.
    let total: f64 = sides.iter().flatten().map(|&slot| state.bodies[slot].mass).sum();
    let energy =
        if masses[0].min(masses[1]) * HAIRLINE * HAIRLINE > total { 0.0 } else { burst.energy };
    let exchange = Exchange::of_burst(
        if energy > 0.0 { parting } else { parting.abs() },
        masses[0],
        masses[1],
        energy,
    );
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
        energy_supplied: energy - impulse * drive.dot(normal),
        ..Collision::new(kind, state.now, a, Struck::Body(b), normal, impulse)
    });
}

/// Two bodies that pass through each other have their one impact, or have come clear.
pub fn pass(state: &mut State, first: Slot, second: Slot) {
    let [own, other] = [first, second].map(|slot| state.figure(&state.bodies[slot]));
    let (Separation { normal, gap }, share) = own.outline().nearest(&other.outline().shape());
    let Some(index) = state.fittings.pair_index([first, second].map(|slot| state.bodies[slot].id))
    else {
        return;
    };
    let (pair, rounding) =
        (state.fittings.pairs[index], FEW_GAPS * own.touching_gap(&other, state.now));
    if pair.passing != (gap <= rounding) {
        Arc::make_mut(&mut state.fittings.pairs)[index].passing = !pair.passing;
    }
    [first, second].into_iter().for_each(|slot| state.schedule.mark_stale(slot));
    // Two that were put deep in each other have no impact.
    if pair.passing || gap > rounding || gap < -SNUG * own.radius.min(other.radius) - rounding {
        return;
    }
    let [mut a, mut b] = [first, second].map(|slot| state.part(&state.bodies[slot], state.now));
    a.offset = own.half * share;
    b.offset = other.half * other.outline().foot(a.position + a.offset);
    let mut record =
        Collision::new(CollisionKind::Impact, state.now, a, Struck::Body(b), normal, 0.0);
    let approach = record.approach();
    if approach <= 0.0
        || (!b.fixed && state.is_screened(a.position + a.offset, b.position + b.offset, state.now))
    {
        return;
    }
    let mass = |slot: Slot, body: &CollisionBody| {
        let whole = groups::whole(state, state.bodies.members(&slot)).0;
        if body.fixed {
            f64::INFINITY
        } else {
            1.0 / whole.mobility(body.position + body.offset, normal)
        }
    };
    let surface = Surface::smooth(pair.restitution.unwrap_or_default());
    let Exchange { impulse, energy_taken, .. } =
        Exchange::new(approach, mass(first, &a), mass(second, &b), surface);
    let work = if b.fixed { -impulse * record.other_velocity().dot(normal) } else { 0.0 };
    kick(state, first, &mut a, normal * -impulse);
    if !b.fixed {
        kick(state, second, &mut b, normal * impulse);
    }
    record.note_surface(surface);
    let (b, energy_lost, energy_supplied) = (Struck::Body(b), energy_taken, work);
    state.ledger.record(Collision { a, b, impulse, energy_lost, energy_supplied, ..record });
}

/// Gives a body an impulse at the offset of its part in a record, and completes that part.
fn kick(state: &mut State, slot: Slot, part: &mut CollisionBody, impulse: DVec2) {
    let members = loosen(state, slot);
    state.bodies[slot].velocity += impulse / part.mass;
    state.set_spin(slot, part.spin_before + part.offset.perp_dot(impulse) / part.rigid().inertia);
    groups::unite(state, &members);
    let now = state.part(&state.bodies[slot], state.now);
    (part.after, part.spin_after) = (now.after, now.spin_after);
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

/// Makes one group of some discs, which must be whole groups, or else fixes them all. So do two pivots.
pub fn stick(state: &mut State, members: &[Slot], is_fixed: bool) {
    let first = state.pivots(members).next();
    let is_fixed = is_fixed || state.pivots(members).any(|pivot| Some(pivot) != first);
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
    let_ghosts_pass(state, members);
}

/// A ghost meets what is fixed. But one that is inside a body as that sticks fast goes on passing through it.
fn let_ghosts_pass(state: &mut State, fixed: &[Slot]) {
    let (mut pairs, mut looks) = (None, 0);
    for ghost in state.bodies.ghosts().map(|slot| &state.bodies[slot]) {
        for body in fixed.iter().map(|&slot| &state.bodies[slot]) {
            let [own, other] = [ghost, body].map(|body| state.outline(body, state.now));
            let between = [ghost.id, body.id];
            if own.nearest(&other.shape()).0.gap < 0.0 && !state.fittings.pass(between) {
                let pairs = pairs.get_or_insert_with(|| state.fittings.pairs.to_vec());
                let passage = Pair { passing: true, ..Pair::new(between, -1.0) };
                match state.fittings.pair_index(between) {
                    Some(index) => pairs[index] = passage,
                    None => pairs.extend((pairs.len() < limits::PAIRS).then_some(passage)),
                }
            }
            looks += 1;
        }
    }
    state.work += looks / 8;
    if let Some(pairs) = pairs {
        let settings = Settings { pairs, ..state.settings_without_walls() };
        refit(state, &Fittings::of(&settings).expect("no pair is there twice"));
    }
}

fn fix(state: &mut State, slot: Slot) {
    let (id, body) = (state.bodies[slot].id, state.describe(&state.bodies[slot], state.now));
    replace(state, id, &Body { velocity: DVec2::ZERO, spin: 0.0, fixed: true, ..body });
    state.bodies.set_own(id, Own { is_stuck: true, ..state.bodies.own(id) });
}

/// Ends a fixed body's turning.
pub fn halt(state: &mut State, slot: Slot) {
    let (id, body) = (state.bodies[slot].id, state.describe(&state.bodies[slot], state.now));
    replace(state, id, &body.with_spin(0.0));
}

/// Stops the driven thing that a particle touches, or is tied to.
pub fn stall(state: &mut State, slot: Slot, partner: Partner) {
    if let Some(driven) = state.body_in(&state.bodies[slot], partner) {
        let (id, body) =
            (state.bodies[driven].id, state.describe(&state.bodies[driven], state.now));
        // A spin that leaves its outline in place is in nothing's way.
        let turns = body.length.is_some() || state.bodies[driven].is_in_group();
        let spin = if turns { 0.0 } else { body.spin };
        replace(state, id, &body.with_velocity(DVec2::ZERO).with_spin(spin));
    } else if let Partner::Wall(name, _) = partner
        && let Some((id, placed)) = name.id().zip(state.walls.placed(name))
        && placed.wall.is_driven()
    {
        let wall = placed.wall_at(state.now).with_velocity(DVec2::ZERO);
        state.walls.apply(&[(id, Some(wall))], state.now);
        disturb_all(state);
    }
}
