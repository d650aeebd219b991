//! The world's bodies: their particles by slot, and their ids, labels, own laws, turns and groups.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::by_id::ById;
use super::particle::{ALONE, Kind, Particle, Slot};
use crate::physics::parabola::Parabola;
use crate::physics::surface::OwnSurface;
use crate::physics::turn::{SOLID_SPHERE, Turn};
use crate::refusal::{Checked, Refusal};
use crate::scene::Body;

/// What a body has in place of the scene's values. Few have any, so it is not in the particle.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Own {
    pub surface: OwnSurface,
    pub deceleration: Option<f64>,
    pub inertia_factor: Option<f64>,
    /// It became fixed by sticking, and keeps its potential energy.
    pub is_stuck: bool,
}

impl Own {
    fn has_surface(self) -> bool {
        self.surface != OwnSurface::default()
    }

    fn slows(self) -> bool {
        self.deceleration.is_some_and(|deceleration| deceleration > 0.0)
    }
}

#[derive(Clone, Default)]
pub struct Bodies {
    particles: Vec<Particle>,
    vacant: Vec<Slot>,
    slots: ById<Slot>,
    labels: ById<Arc<str>>,
    /// The moving ghosts, which the grid does not hold.
    ghosts: ById<Slot>,
    driven: ById<Slot>,
    own: ById<Own>,
    /// By slot, as at each particle's `since`. It ends at the last that has turned, so that smooth discs
    /// need no room here.
    turns: Vec<Turn>,
    /// The members of each group in the order of their ids, by the first of those.
    groups: ById<Vec<Slot>>,
    broken: Vec<u32>,
    /// How many bodies have a surface of their own, and how many a deceleration.
    surfaced: usize,
    slowing: usize,
    any_was_fixed: bool,
}

impl Bodies {
    pub fn with_capacity(count: usize) -> Self {
        Self {
            particles: Vec::with_capacity(count),
            slots: ById::with_capacity(count),
            ..Self::default()
        }
    }

    pub fn count(&self) -> usize {
        self.slots.entries().len()
    }

    /// By slot, the vacant ones too.
    #[inline(always)]
    pub fn particles(&self) -> &[Particle] {
        &self.particles
    }

    #[inline(always)]
    pub fn particles_mut(&mut self) -> &mut [Particle] {
        &mut self.particles
    }

    /// In the order of the ids, leaving out the first `skipped`.
    pub fn in_order(&self, skipped: usize) -> impl ExactSizeIterator<Item = &Particle> {
        self.slots.entries()[skipped..].iter().map(|&(_, slot)| &self[slot])
    }

    pub fn ghosts(&self) -> impl Iterator<Item = Slot> {
        self.ghosts.entries().iter().map(|&(_, slot)| slot)
    }

    #[inline(always)]
    pub fn driven(&self) -> impl ExactSizeIterator<Item = Slot> {
        self.driven.entries().iter().map(|&(_, slot)| slot)
    }

    #[inline(always)]
    pub fn own(&self, id: u32) -> Own {
        self.own.get(id).copied().unwrap_or_default()
    }

    /// The bodies that have anything of their own, by id.
    #[inline(always)]
    pub fn with_own(&self) -> &[(u32, Own)] {
        self.own.entries()
    }

    pub fn inertia_factor(&self, id: u32) -> f64 {
        self.own.get(id).and_then(|own| own.inertia_factor).unwrap_or(SOLID_SPHERE)
    }

    pub fn mark_stuck(&mut self, id: u32) {
        self.set_own(id, Own { is_stuck: true, ..self.own(id) });
    }

    #[inline(always)]
    pub fn any_has_turned(&self) -> bool {
        !self.turns.is_empty()
    }

    /// It must be one of these particles, whose place in memory tells its slot.
    #[inline(always)]
    pub fn turn(&self, particle: &Particle) -> Turn {
        let offset =
            std::ptr::from_ref(particle).addr().wrapping_sub(self.particles.as_ptr().addr());
        self.turns.get(offset / size_of::<Particle>()).copied().unwrap_or_default()
    }

    pub fn set_turn(&mut self, slot: Slot, turn: Turn) {
        if slot as usize >= self.turns.len() {
            if turn == Turn::default() {
                return;
            }
            self.turns.resize(slot as usize + 1, Turn::default());
        }
        self.turns[slot as usize] = turn;
    }

    pub fn groups(&self) -> impl Iterator<Item = &[Slot]> {
        self.groups.entries().iter().map(|(_, members)| &members[..])
    }

    /// The members of a body's group, or else the body alone.
    pub fn members<'a>(&'a self, slot: &'a Slot) -> &'a [Slot] {
        self.groups.get(self[*slot].group).map_or(std::slice::from_ref(slot), |members| members)
    }

    /// Slots depend on what has been removed, and ids do not.
    pub fn sort_by_id(&self, slots: &mut [Slot]) {
        slots.sort_unstable_by_key(|&slot| self[slot].id);
    }

    /// Lists some lone bodies as a group.
    pub fn add_group(&mut self, slots: &[Slot]) {
        let mut members = slots.to_vec();
        self.sort_by_id(&mut members);
        let group = self[members[0]].id;
        slots.iter().for_each(|&slot| self[slot].group = group);
        self.groups.set(group, Some(members));
    }

    /// Takes one body out of its group's list. The rest keep their arms, which hold only for this instant.
    pub fn leave_group(&mut self, slot: Slot) {
        let Particle { id, group, .. } = self[slot];
        self[slot].group = ALONE;
        if let Some(members) = self.groups.get_mut(group) {
            members
                .remove(members.partition_point(|&other| self.particles[other as usize].id < id));
            self.broken.extend((self.broken.last() != Some(&group)).then_some(group));
        }
    }

    /// A member of one of the groups that a body has left, if any is still to be made whole.
    pub fn next_broken(&mut self) -> Option<Slot> {
        while let Some(group) = self.broken.pop() {
            match self.groups.get(group).and_then(|members| members.first()) {
                Some(&member) => return Some(member),
                None => self.groups.set(group, None),
            }
        }
        None
    }

    /// Lists the members of a body's group as lone bodies.
    pub fn remove_group(&mut self, slot: Slot) {
        let (group, members) = (self[slot].group, self.members(&slot).to_vec());
        members.into_iter().for_each(|member| self[member].group = ALONE);
        self.groups.set(group, None);
    }

    #[inline(always)]
    pub fn any_has_surface(&self) -> bool {
        self.surfaced > 0
    }

    #[inline(always)]
    pub fn any_was_fixed(&self) -> bool {
        self.any_was_fixed
    }

    pub fn any_slows(&self) -> bool {
        self.slowing > 0
    }

    fn set_own(&mut self, id: u32, new: Own) {
        let old = self.own(id);
        self.surfaced =
            self.surfaced + usize::from(new.has_surface()) - usize::from(old.has_surface());
        self.slowing = self.slowing + usize::from(new.slows()) - usize::from(old.slows());
        self.own.set(id, (new != Own::default()).then_some(new));
    }

    pub fn find(&self, id: u32) -> Option<Slot> {
        self.slots.get(id).copied()
    }

    /// Where a body stands in the order of the ids.
    pub fn index_of(&self, id: u32) -> u32 {
        self.slots.entries().partition_point(|entry| entry.0 < id) as u32
    }

    pub fn slot_of(&self, id: u32) -> Checked<Slot> {
        self.find(id).ok_or_else(|| {
            let problem = "is {id}; it must be that of a body in the world, not a removed one";
            Refusal::new("unknown-body", problem).with("id", f64::from(id)).inside("id")
        })
    }

    /// Adds a body, or replaces the one with this id in its slot.
    pub fn set(&mut self, id: u32, body: &Body, time: f64) -> Slot {
        let mut particle = Particle::new(id, body, time);
        let slot = self.find(id).or_else(|| self.vacant.pop());
        let slot = slot.unwrap_or(self.particles.len() as Slot);
        self.slots.set(id, Some(slot));
        self.any_was_fixed |= body.fixed;
        self.labels.set(id, body.label.clone());
        self.ghosts.set(id, (particle.moves() && body.ghost).then_some(slot));
        self.driven.set(id, body.is_driven().then_some(slot));
        let Body { deceleration, inertia_factor, angle, spin, .. } = *body;
        let stands = particle.kind == Kind::Fixed && spin == 0.0;
        let (surface, is_stuck) = (body.surface(), stands && self.own(id).is_stuck);
        self.set_own(id, Own { surface, deceleration, inertia_factor, is_stuck });
        self.set_turn(slot, Turn { angle, spin, ..Turn::default() });
        match self.particles.get_mut(slot as usize) {
            Some(old) => {
                particle.version = old.version;
                *old = particle;
            }
            None => self.particles.push(particle),
        }
        slot
    }

    /// Takes a body out of play, so that what others expect of it lapses. It keeps its id and slot
    /// until it is set again or forgotten.
    pub fn retire(&mut self, slot: Slot) {
        let particle = &mut self[slot];
        (particle.kind, particle.version) = (Kind::Vacant, particle.version.wrapping_add(1));
    }

    pub fn forget(&mut self, slot: Slot) {
        let id = self[slot].id;
        self.slots.set(id, None);
        self.labels.set(id, None);
        self.ghosts.set(id, None);
        self.driven.set(id, None);
        self.set_own(id, Own::default());
        self.vacant.push(slot);
    }

    /// A particle as callers see it, at the start of `path` and `turn`.
    #[inline(always)]
    pub fn describe(&self, particle: &Particle, path: &Parabola, turn: &Turn) -> Body {
        let Own { surface, deceleration, inertia_factor, .. } = self.own(particle.id);
        let OwnSurface { restitution, friction, tangential_restitution, stick } = surface;
        Body {
            position: path.position,
            velocity: path.velocity,
            radius: particle.radius,
            mass: particle.mass,
            fixed: particle.is_fixed(),
            ghost: particle.ghost,
            label: self.labels.get(particle.id).cloned(),
            restitution,
            deceleration,
            pocketed: particle.kind == Kind::Pocketed,
            angle: turn.angle,
            spin: turn.spin,
            inertia_factor,
            friction,
            tangential_restitution,
            stick,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.particles())
            + size_of_val(self.vacant.as_slice())
            + size_of_val(self.slots.entries())
            + size_of_val(self.labels.entries())
            + size_of_val(self.ghosts.entries())
            + size_of_val(self.driven.entries())
            + size_of_val(self.own.entries())
            + size_of_val(self.turns.as_slice())
            + self
                .groups()
                .map(|members| size_of::<(u32, Vec<Slot>)>() + size_of_val(members))
                .sum::<usize>()
    }
}

impl Index<Slot> for Bodies {
    type Output = Particle;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &Particle {
        &self.particles[slot as usize]
    }
}

impl IndexMut<Slot> for Bodies {
    #[inline(always)]
    fn index_mut(&mut self, slot: Slot) -> &mut Particle {
        &mut self.particles[slot as usize]
    }
}
