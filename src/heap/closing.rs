//! Which contacts close within a step on the present paths, and the gaps that they end it with.

use std::mem::take;

use glam::DVec2;

use super::Step;
use super::arcs::{Straight, seat_closes};
use super::leeway::Leeway;
use super::near::Chord;
use crate::contact::{Cluster, Contact, Mover};
use crate::physics::cutoffs::{NEAR, OVERLAP, SNUG};
use crate::physics::{Separation, Shape, larger, smaller};
use crate::solver::Problem;

/// How far a contact may sink in one step: the less, the deeper it is. A chain's stretch would add up along it.
#[inline(always)]
pub fn bearable(contact: &Contact, leeway: Leeway) -> f64 {
    let most = if contact.string.is_some() { 0.0 } else { OVERLAP * contact.size };
    let most = if contact.seat.is_some() { leeway.widen(most) } else { most };
    larger(most + 2.0 * smaller(contact.gap, 0.0), SNUG * contact.size)
}

/// By how much a straight path leaves a hollow that it starts along, and the discs of a group leave theirs.
#[inline(always)]
pub fn bend(step: &Step, contact: &Contact) -> f64 {
    if contact.hollow == 0.0 && !step.cluster.has_groups {
        0.0
    } else {
        bend_of_curve(step, contact)
    }
}

#[inline(never)]
fn bend_of_curve(Step { cluster, seconds, .. }: &Step, contact: &Contact) -> f64 {
    let swing = cluster.swing(contact, |mover| mover.motion.z + mover.drift.z);
    let swung = smaller(0.5 * swing * seconds * seconds, 2.0 * OVERLAP * contact.size);
    if contact.hollow == 0.0 {
        return swung;
    }
    let velocity = chord_across(cluster, contact);
    let across = (velocity.perp_dot(contact.normal) * seconds).abs().min(0.7 * contact.hollow);
    let hollow = contact.hollow;
    across * across / (hollow + (hollow * hollow - across * across).sqrt()) + swung
}

/// How fast a contact's sides go against each other, drifts and all.
#[inline(always)]
fn chord_across(cluster: &Cluster, contact: &Contact) -> DVec2 {
    let rates = |mover: usize| cluster.movers[mover].motion + cluster.movers[mover].drift;
    cluster.rate_across(contact, rates) + cluster.drive(contact)
}

/// A contact's gap at the end of the step.
#[inline(always)]
pub fn last_gap(step: &Step, contact: &Contact) -> f64 {
    let velocity = chord_across(step.cluster, contact);
    contact.gap + velocity.dot(contact.normal) * step.seconds - bend(step, contact)
}

/// Gives rows to all that nearly touches, or would on the present paths. Returns whether any of those
/// would sink far enough to solve again for.
pub fn take_in(
    step: &mut Step,
    problem: &mut Problem,
    require: fn(&Step, &mut Problem, usize),
    leeway: Leeway,
) -> bool {
    let chords = step.chords();
    meet_pairs(step, &chords);
    if !step.near.rod_pairs.is_empty() {
        let travel = |mover: &Mover| Straight::of(mover).travel(step.seconds, mover.radius);
        let travels: Vec<_> = step.cluster.movers.iter().map(travel).collect();
        step.near.meet_all_rods(step.cluster, &travels);
    }
    let mut waiting = take(&mut step.waiting);
    waiting.extend((waiting.len() + step.held.len()) as u32..step.cluster.contacts.len() as u32);
    let mut sinks = step.held.is_empty();
    waiting.retain(|&index| {
        let contact = &step.cluster.contacts[index as usize];
        if !(contact.is_plain() || aim(step, &chords, index as usize)) {
            return true;
        }
        let contact = &step.cluster.contacts[index as usize];
        sinks = sinks || last_gap(step, contact) < -bearable(contact, leeway);
        step.held.push(index);
        require(step, problem, index as usize);
        false
    });
    step.waiting = waiting;
    sinks && !step.held.is_empty()
}

/// Makes contacts of the pairs that come near each other on their chords.
fn meet_pairs(Step { cluster, near, seconds, .. }: &mut Step, chords: &[Chord]) {
    let mut apart = take(&mut near.apart);
    apart.retain(|&index| {
        let pair = &near.pairs[index as usize];
        let (a, b) = (&chords[pair.discs[0] as usize], &chords[pair.discs[1] as usize]);
        let Some(time) = a.meets(b, 0.0, *seconds, NEAR * smaller(a.radius, b.radius)) else {
            return true;
        };
        if near.is_screened(cluster, pair.discs[0], [a.at(time), b.at(time)], time) {
            return true;
        }
        let Separation { normal, gap } =
            Separation::of_circles(b.at(time) - a.at(time), a.radius + b.radius);
        let gap = gap + (a.velocity - b.velocity).dot(normal) * time;
        let contact = near.contact(cluster, pair, Separation { normal, gap });
        cluster.contacts.push(contact);
        near.pairs[index as usize].is_screened = false;
        false
    });
    near.apart = apart;
}

/// Whether a contact that is no pair needs rows. One that is met later in the step gets the normal of that moment, so that a
/// disc which only passes by is not turned aside.
fn aim(step: &mut Step, chords: &[Chord], index: usize) -> bool {
    let (cluster, contact) = (&*step.cluster, &step.cluster.contacts[index]);
    let faces = |shape: &Shape| {
        let own = &chords[contact.discs[0] as usize];
        shape.faces(own.start, contact.rounding)
            || shape.faces(own.at(step.seconds) - cluster.drive(contact) * step.seconds, 0.0)
    };
    let near = NEAR * contact.size;
    if contact.hollow > 0.0 || contact.gap < near {
        let is_near = contact.gap < near || last_gap(step, contact) < near;
        return is_near && (contact.seat.is_some() || cluster.shape(contact).is_none_or(faces));
    }
    if contact.seat.is_some() {
        return aim_seat(step, index);
    }
    let Some((time, normal)) = Chord::meets_contact(chords, cluster, contact, 0.0, step.seconds)
    else {
        return false;
    };
    let gap =
        (chords[contact.discs[0] as usize].velocity - cluster.drive(contact)).dot(normal) * time;
    let contact = &mut step.cluster.contacts[index];
    (contact.normal, contact.gap) = (normal, gap);
    true
}

fn aim_seat(Step { cluster, seconds, .. }: &mut Step, index: usize) -> bool {
    let contact = &cluster.contacts[index];
    let Some((time, normal, arms)) = seat_closes(cluster, contact, [0.0, *seconds], Straight::of)
    else {
        return false;
    };
    let mut aimed = Contact { normal, arms, ..*contact };
    aimed.gap = -chord_across(cluster, &aimed).dot(normal) * time;
    cluster.contacts[index] = aimed;
    true
}
