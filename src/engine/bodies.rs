//! The world's bodies: their particles by slot, and their ids and labels.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::by_id::ById;
use super::particle::{Kind, Particle, Slot};
use crate::physics::parabola::Parabola;
use crate::refusal::{Checked, Refusal};
use crate::scene::Body;

#[derive(Clone)]
pub struct Bodies {
    particles: Vec<Particle>,
    vacant: Vec<Slot>,
    slots: ById<Slot>,
    labels: ById<Arc<str>>,
    /// The moving ghosts, which the grid does not hold.
    ghosts: ById<Slot>,
}

impl Bodies {
    pub fn with_capacity(count: usize) -> Self {
        Self {
            particles: Vec::with_capacity(count),
            vacant: Vec::new(),
            slots: ById::with_capacity(count),
            labels: ById::default(),
            ghosts: ById::default(),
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

    pub fn find(&self, id: u32) -> Option<Slot> {
        self.slots.get(id).copied()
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
        self.ghosts.set(id, (!particle.is_solid()).then_some(slot));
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
        self.vacant.push(slot);
    }

    /// A particle as callers see it, at the start of `path`.
    #[inline(always)]
    pub fn describe(&self, particle: &Particle, path: &Parabola) -> Body {
        Body {
            position: path.position,
            velocity: path.velocity,
            radius: particle.radius,
            mass: particle.mass,
            fixed: particle.kind == Kind::Fixed,
            ghost: particle.ghost,
            label: self.labels.get(particle.id).cloned(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.particles())
            + size_of_val(self.vacant.as_slice())
            + size_of_val(self.slots.entries())
            + size_of_val(self.labels.entries())
            + size_of_val(self.ghosts.entries())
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
