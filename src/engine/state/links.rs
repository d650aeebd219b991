//! Strings, springs and pivots, as the bodies on them see them.

use glam::DVec2;

use super::State;
use super::fittings::Link;
use super::particle::{Kind, Particle, Slot};
use crate::physics::{Acts, NEVER, Parabola, Shape, cutoffs};
use crate::scene::Body;

/// One of a particle's strings or springs, as the particle sees it.
pub struct Tie {
    pub index: u32,
    /// The body at the other end, unless that is an anchor.
    pub other: Option<Slot>,
    /// The motion of the other end.
    pub end: Parabola,
    pub length: f64,
}

impl Tie {
    pub fn shape(&self) -> Shape {
        Shape::Anchor { point: self.end.position, length: self.length }
    }

    /// The slack under which it is taut, for a particle on this path.
    pub fn touching_gap(&self, path: &Parabola, time: f64) -> f64 {
        cutoffs::touching_gap(self.length, path.position, path.velocity - self.end.velocity, time)
    }
}

impl State {
    /// The body at the other end of a link between two. It is `None` while that is out of play, or in the same group.
    #[inline(always)]
    pub fn other_end(&self, particle: &Particle, [first, second]: [u32; 2]) -> Option<Slot> {
        let slot = self.bodies.find(if first == particle.id { second } else { first })?;
        let end = &self.bodies[slot];
        ((end.moves() || end.is_fixed()) && !end.is_joined_to(particle)).then_some(slot)
    }

    #[inline(always)]
    fn tie_to(
        &self,
        particle: &Particle,
        index: u32,
        (between, anchor, length): (Option<[u32; 2]>, Option<DVec2>, f64),
    ) -> Option<Tie> {
        let mut tie = Tie { index, other: None, end: Parabola::default(), length };
        if let Some(between) = between {
            let slot = self.other_end(particle, between)?;
            (tie.other, tie.end) = (Some(slot), self.path(&self.bodies[slot], self.now));
        } else {
            tie.end.position = anchor?;
        }
        Some(tie)
    }

    /// A string as one of its bodies sees it now, if it can act.
    pub fn tie(&self, particle: &Particle, index: u32) -> Option<Tie> {
        let string = self.fittings.strings.get(index as usize)?;
        self.tie_to(particle, index, (string.between, string.anchor, string.length))
    }

    pub fn ties(&self, particle: &Particle) -> impl Iterator<Item = Tie> {
        self.fittings.links(particle.id, Link::String).filter_map(|index| self.tie(particle, index))
    }

    /// The same for a spring, with whether it acts now.
    pub fn spring(&self, particle: &Particle, index: u32) -> Option<(Tie, bool)> {
        let spring = &self.fittings.springs[index as usize];
        let tie = self.tie_to(particle, index, (spring.between, spring.anchor, spring.length))?;
        if spring.acts == Acts::Both {
            return Some((tie, true));
        }
        let path = self.path(particle, self.now);
        let rounding = cutoffs::FEW_GAPS * tie.touching_gap(&path, self.now);
        let acts = spring.law().acts_at(path.position.distance(tie.end.position), rounding);
        Some((tie, acts))
    }

    /// The energy in all the springs, or in those of the body with an id.
    pub fn elastic(&self, of: Option<u32>, time: f64) -> f64 {
        let energy = |index| self.energy_of_spring(index, time);
        let add = |sum: f64, index| sum + energy(index).unwrap_or(0.0);
        match of {
            Some(id) => self.fittings.links(id, Link::Spring).fold(0.0, add),
            None => (0..self.fittings.springs.len() as u32).fold(0.0, add),
        }
    }

    /// In a tick it goes by the steady force that the spring is applied as, so that the accounts are right
    /// throughout. It is `None` while an end is out of play.
    fn energy_of_spring(&self, index: u32, time: f64) -> Option<f64> {
        let spring = &self.fittings.springs[index as usize];
        let end = |&id: &u32| {
            Some(&self.bodies[self.bodies.find(id)?]).filter(|end| end.kind != Kind::Pocketed)
        };
        let first = end(&spring.bodies()[0])?;
        let last = spring.bodies().get(1).map_or(Some(first), end)?;
        let offset = |time| {
            spring.anchor.unwrap_or_else(|| self.position(last, time)) - self.position(first, time)
        };
        let held = [first, last].into_iter().find(|end| self.islands.has_spring(end, index));
        let (from, until) =
            (first.since.max(last.since), held.map_or(NEVER, |end| self.islands.of(end).tick));
        Some(if time < until && until < NEVER {
            let start = offset(from);
            spring.law().energy_under_way(start, offset(until) - start, offset(time) - start)
        } else {
            spring.law().energy(offset(time).length())
        })
    }

    /// The points that some bodies are pinned to.
    pub fn pivots(&self, slots: &[Slot]) -> impl Iterator<Item = DVec2> {
        let slots = if self.fittings.pivots.is_empty() { &[] } else { slots };
        slots.iter().filter_map(|&slot| Some(self.fittings.pivot_of(self.bodies[slot].id)?.at))
    }

    pub fn has_pivot(&self, slots: &[Slot]) -> bool {
        self.pivots(slots).next().is_some()
    }

    /// A body that is by itself on a pivot takes a new angle or spin about that point, as far as its position and
    /// its velocity are not `given` with them.
    #[cfg(target_arch = "wasm32")]
    pub fn turn_on_pivot(
        &self,
        id: u32,
        body: &mut Body,
        time: f64,
        given: &dyn Fn(&str) -> bool,
    ) -> crate::error::Checked {
        let Some((pivot, slot)) = self.fittings.pivot_of(id).zip(self.bodies.find(id)) else {
            return Ok(());
        };
        if self.bodies.has_company(&self.bodies[slot]) || body.pocketed {
            return Ok(());
        }
        // A refusal must name what was given, and not what follows from it.
        crate::format::record::check(body)?;
        if given("angle") && !given("position") {
            let turn =
                crate::physics::direction(body.angle - self.turn(&self.bodies[slot], time).angle);
            body.position = pivot.at + turn.rotate(body.position - pivot.at);
        }
        if (given("angle") || given("spin")) && !given("velocity") {
            body.velocity = (body.position - pivot.at).perp() * body.spin + 0.0;
        }
        Ok(())
    }

    /// A fixed body on a pivot has the velocity that its spin gives it, whatever it was given.
    pub fn on_its_pivot(&self, id: u32, body: &Body) -> Option<(Body, DVec2)> {
        let arm = body.position - self.fittings.pivot_of(id).filter(|_| body.fixed)?.at;
        Some((body.clone().with_velocity(arm.perp() * body.spin + 0.0), arm))
    }
}
