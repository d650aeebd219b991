//! The world's bodies: their particles by slot, and their ids, labels and own laws.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::by_id::ById;
use super::particle::{Kind, Particle, Slot};
use crate::physics::parabola::Parabola;
use crate::refusal::{Checked, Refusal};
use crate::scene::Body;

/// What a body has in place of the scene's values. Few have any, so it is not in the particle.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Own {
    pub restitution: Option<f64>,
    pub deceleration: Option<f64>,
}

impl Own {
    fn is_lossy(self) -> bool {
        self.restitution.is_some_and(|restitution| restitution < 1.0)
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
    /// How many of those lose energy in impacts, and how many to the table.
    lossy: usize,
    slowing: usize,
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

    pub fn any_is_lossy(&self) -> bool {
        self.lossy > 0
    }

    pub fn any_slows(&self) -> bool {
        self.slowing > 0
    }

    fn set_own(&mut self, id: u32, new: Own) {
        let old = self.own(id);
        self.lossy = self.lossy + usize::from(new.is_lossy()) - usize::from(old.is_lossy());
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
        self.labels.set(id, body.label.clone());
        self.ghosts.set(id, (particle.moves() && body.ghost).then_some(slot));
        self.driven.set(id, body.is_driven().then_some(slot));
        self.set_own(id, Own { restitution: body.restitution, deceleration: body.deceleration });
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

    /// A particle as callers see it, at the start of `path`.
    #[inline(always)]
    pub fn describe(&self, particle: &Particle, path: &Parabola) -> Body {
        let Own { restitution, deceleration } = self.own(particle.id);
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
