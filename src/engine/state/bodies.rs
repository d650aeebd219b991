//! The world's bodies: their particles by slot, and their ids, labels, own laws, turns and groups.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use glam::DVec2;

use super::by_id::ById;
use super::particle::{ALONE, Kind, Particle, Slot};
use crate::error::{Checked, Error};
use crate::physics::{OwnSurface, Parabola, SOLID_SPHERE, Turn, direction, order};
use crate::scene::Body;

/// About what a plain body takes in a state.
pub const BYTES_PER_BODY: usize = 192;

#[derive(Clone, Copy, PartialEq)]
pub struct Rod {
    pub length: f64,
    pub radius: f64,
}

impl Rod {
    /// From its centre to its last end.
    pub fn half(&self, angle: f64) -> DVec2 {
        direction(angle) * (0.5 * self.length)
    }
}

/// What a body has in place of the scene's values. Few have any, so it is not in the particle.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Own {
    pub surface: OwnSurface,
    pub deceleration: Option<f64>,
    /// These three are as they were given.
    pub inertia_factor: Option<f64>,
    pub inertia: Option<f64>,
    pub rod: Option<Rod>,
    /// Its moment of inertia over its mass times its radius squared, unless it is a solid sphere.
    pub shape_factor: Option<f64>,
    /// It became fixed by sticking, and keeps its potential energy.
    pub is_stuck: bool,
}

#[derive(Clone, Default)]
pub struct Bodies {
    /// By slot, the vacant ones too.
    pub particles: Vec<Particle>,
    vacant: Vec<Slot>,
    slots: ById<Slot>,
    labels: ById<Arc<str>>,
    /// The moving ghosts, which the grid does not hold.
    ghosts: ById<Slot>,
    driven: ById<Slot>,
    pub own: ById<Own>,
    /// By slot, as at each particle's `since`. It ends at the last that has turned, so that smooth discs
    /// need no room here.
    turns: Vec<Turn>,
    /// The members of each group in the order of their ids, by the first of those.
    groups: ById<Vec<Slot>>,
    broken: Vec<u32>,
    /// How many bodies have a surface of their own.
    pub surfaced: usize,
    pub any_was_fixed: bool,
    pub any_was_rod: bool,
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

    /// In the order of the ids, leaving out the first `skipped`.
    pub fn in_order(&self, skipped: usize) -> impl ExactSizeIterator<Item = &Particle> {
        self.slots.entries()[skipped..].iter().map(|&(_, slot)| &self[slot])
    }

    pub fn ghosts(&self) -> impl Iterator<Item = Slot> {
        self.ghosts.entries().iter().map(|&(_, slot)| slot)
    }

    pub fn driven(&self) -> impl ExactSizeIterator<Item = Slot> {
        self.driven.entries().iter().map(|&(_, slot)| slot)
    }

    pub fn own(&self, id: u32) -> Own {
        self.own.get(id).copied().unwrap_or_default()
    }

    pub fn inertia_factor(&self, id: u32) -> f64 {
        self.own.get(id).and_then(|own| own.shape_factor).unwrap_or(SOLID_SPHERE)
    }

    #[inline(always)]
    pub fn rod(&self, particle: &Particle) -> Option<Rod> {
        if self.any_was_rod { self.find_rod(particle.id) } else { None }
    }

    #[inline(never)]
    fn find_rod(&self, id: u32) -> Option<Rod> {
        self.own.get(id)?.rod
    }

    pub fn is_rod(&self, particle: &Particle) -> bool {
        self.rod(particle).is_some()
    }

    /// A disc's radius, or half the thickness of a rod.
    pub fn radius(&self, particle: &Particle) -> f64 {
        self.rod(particle).map_or(particle.reach, |rod| rod.radius)
    }

    /// Whether it is in a group with others.
    pub fn has_company(&self, particle: &Particle) -> bool {
        particle.is_in_group() && self.group(particle).len() > 1
    }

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

    /// The members of the group of a body that is joined.
    pub fn group(&self, particle: &Particle) -> &[Slot] {
        self.groups.get(particle.group).map_or(&[], |members| members)
    }

    /// Slots depend on what has been removed, and ids do not.
    pub fn sort_by_id(&self, slots: &mut [Slot]) {
        order::sort_by_key(slots, &|slot| self[slot].id.into());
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

    pub fn set_own(&mut self, id: u32, new: Own) {
        let count = |own: Own| usize::from(own.surface != OwnSurface::default());
        self.surfaced = self.surfaced + count(new) - count(self.own(id));
        self.own.set(id, (new != Own::default()).then_some(new));
    }

    #[inline(always)]
    pub fn find(&self, id: u32) -> Option<Slot> {
        self.slots.get(id).copied()
    }

    /// Where a body stands in the order of the ids.
    pub fn index_of(&self, id: u32) -> u32 {
        self.slots.entries().partition_point(|entry| entry.0 < id) as u32
    }

    /// The refusal has no path yet.
    pub fn require(&self, id: u32) -> Checked<Slot> {
        let problem = "is {id}; it must be that of a body in the world, not a removed one";
        self.find(id).ok_or_else(|| Error::new("unknown-body", problem).with("id", f64::from(id)))
    }

    pub fn slot_of(&self, id: u32) -> Checked<Slot> {
        self.require(id).map_err(|refusal| refusal.inside("id"))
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
        let Body { deceleration, inertia_factor, inertia, angle, spin, radius, .. } = *body;
        let rod = body.length.map(|length| Rod { length, radius });
        let shape_factor = Some(body.shape_factor()).filter(|&factor| factor != SOLID_SPHERE);
        self.any_was_rod |= rod.is_some();
        let stands = particle.kind == Kind::Fixed && spin == 0.0;
        let (surface, is_stuck) = (body.surface(), stands && self.own(id).is_stuck);
        self.set_own(
            id,
            Own { surface, deceleration, inertia_factor, inertia, rod, shape_factor, is_stuck },
        );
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
    pub fn describe(&self, particle: &Particle, path: &Parabola, turn: &Turn) -> Body {
        let Own { surface, deceleration, inertia_factor, inertia, rod, .. } = self.own(particle.id);
        let OwnSurface { restitution, friction, tangential_restitution, rolling_resistance, stick } =
            surface;
        Body {
            position: path.position,
            velocity: path.velocity,
            radius: rod.map_or(particle.reach, |rod| rod.radius),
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
            rolling_resistance,
            length: rod.map(|rod| rod.length),
            inertia,
        }
    }

    /// With their share of the grid and the calendar.
    pub fn bytes(&self) -> usize {
        let names = self.labels.entries().len() + self.groups.entries().len();
        BYTES_PER_BODY * self.particles.len()
            + 32 * names
            + size_of_val(self.own.entries())
            + size_of_val(&self.turns[..])
    }
}

impl Index<Slot> for Bodies {
    type Output = Particle;

    fn index(&self, slot: Slot) -> &Particle {
        &self.particles[slot as usize]
    }
}

impl IndexMut<Slot> for Bodies {
    fn index_mut(&mut self, slot: Slot) -> &mut Particle {
        &mut self.particles[slot as usize]
    }
}
