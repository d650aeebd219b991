//! Finds a particle's next event. Whichever of two particles changed last has looked at the other,
//! so every contact is in the calendar under at least one of them.

use std::hint::select_unpredictable;

use glam::DVec2;

use super::exit::{Side, exit};
use super::grid::{Beside, Grid};
use super::particle::{Cause, Kind, Particle, Partner, Slot};
use super::state::State;
use crate::physics::contact_time::{self, NEVER};
use crate::physics::cutoffs;
use crate::physics::parabola::Parabola;
use crate::physics::shape::Shape;
use crate::scene::Rectangle;

/// Pairs whose squared distance is within this share of contact get the careful treatment.
const NEAR: f64 = 1e-6;
/// A search of more neighbours than this counts as waste.
const FAIR_SEARCH: usize = 32;

/// One particle's careful look around.
struct Search<'a> {
    slot: Slot,
    particle: &'a Particle,
    path: Parabola,
    /// What it has just bounced off.
    left: Option<Partner>,
    /// Seconds to the first contact found so far.
    wait: f64,
    cause: Option<Cause>,
    touches: bool,
}

impl Search<'_> {
    fn offer(&mut self, wait: f64, cause: Cause) {
        if wait < self.wait {
            (self.wait, self.cause) = (wait, Some(cause));
        }
    }
}

/// A generous bound, which may be NaN for an endless wait.
#[inline(always)]
fn furthest_travel(path: &Parabola, wait: f64) -> f64 {
    let size = |vector: DVec2| vector.abs().element_sum();
    (size(path.velocity) + size(path.acceleration) * wait) * wait
}

/// What the hot loop found.
struct Glance {
    /// The time and partner of the first contact with a free body that is not yet near.
    time_bits: u64,
    slot: Slot,
    /// Whether it passed over any body.
    needs_care: bool,
    seen: usize,
}

impl State {
    /// Predicts from scratch. Returns whether it touches anything but `left`.
    #[inline(never)]
    pub(super) fn predict(&mut self, slot: Slot, left: Option<Partner>) -> bool {
        if self.particles[slot as usize].cell.level > 0 {
            self.leave_grid(slot);
            self.enter_grid(slot);
        }
        let particle = &mut self.particles[slot as usize];
        let tick = if particle.kind == Kind::Held { self.islands.of(particle).tick } else { NEVER };
        (particle.contact_time, particle.cause) = (tick, Cause::CONTACTS);
        self.search(slot, left, None)
    }

    /// Moves a particle on to its next cell. What it already expects to meet still stands.
    #[inline(always)]
    pub(super) fn cross(&mut self, slot: Slot) {
        self.waste += 1;
        if self.particles[slot as usize].cell.level > 0 {
            self.predict(slot, None);
            return;
        }
        self.leave_grid(slot);
        let particle = &mut self.particles[slot as usize];
        let side = particle.exit_side;
        particle.cell = Grid::across(particle.cell, side);
        if particle.is_solid() {
            self.grid.insert(slot, particle);
        }
        self.search(slot, None, Some(side));
    }

    #[inline(always)]
    fn search(&mut self, slot: Slot, left: Option<Partner>, entered: Option<Side>) -> bool {
        let particle = &self.particles[slot as usize];
        let path = self.path(particle, self.now);
        let region = self.grid.region(particle.cell, path.position, particle.radius);
        let (exit, exit_side) = exit(&path, region);
        let area = region.grown(1.01 * particle.radius);

        let mut needs_care = true;
        if particle.kind == Kind::Free && !particle.ghost && particle.cell.level == 0 {
            let parted = match left {
                Some(Partner::Body(other)) if self.particles[other as usize].kind == Kind::Free => {
                    other
                }
                _ => slot,
            };
            let glance = self.glance(
                slot,
                parted,
                &path,
                self.grid.beside(&self.particles, particle.cell, entered),
            );
            needs_care = glance.needs_care;
            if glance.seen > FAIR_SEARCH {
                self.waste += glance.seen / 16;
                self.work += glance.seen as u64 / 16;
            }
            let found = Cause::body(glance.slot, self.particles[glance.slot as usize].version);
            let particle = &mut self.particles[slot as usize];
            let is_first = glance.time_bits < particle.contact_time.to_bits();
            particle.cause = select_unpredictable(is_first, found, particle.cause);
            particle.contact_time =
                f64::from_bits(glance.time_bits.min(particle.contact_time.to_bits()));
        }
        let touches =
            (needs_care || self.grid.has_large_bodies() || self.settings.may_have_walls_in(area))
                && self.search_with_care(slot, left, area, needs_care.then_some(entered));

        let particle = &mut self.particles[slot as usize];
        (particle.exit_time, particle.exit_side) = (self.now + exit, exit_side);
        self.calendar.set(slot, particle.next_time());
        touches
    }

    /// The hot loop. Two free bodies fall alike, so one sees the other on a straight line. It has no
    /// branch to mispredict: as bits, the NaN or negative wait of a miss comes after every real one.
    #[inline(always)]
    fn glance(&self, own: Slot, parted: Slot, own_path: &Parabola, beside: Beside) -> Glance {
        let (particles, now) = (&self.particles[..], self.now);
        let Parabola { position, velocity, acceleration } = *own_path;
        let own_radius = particles[own as usize].radius;
        let (mut first_wait, mut first, mut cares, mut seen) = (NEVER.to_bits(), own, 0, 0);
        for slot in beside {
            let other = &particles[slot as usize];
            let path =
                Parabola { position: other.position, velocity: other.velocity, acceleration };
            let path = path.after(now - other.since);
            let (offset, relative) = (path.position - position, path.velocity - velocity);
            let radii_squared = (own_radius + other.radius) * (own_radius + other.radius);
            let excess = offset.length_squared() - radii_squared;
            let (closing, miss) = (-offset.dot(relative), offset.perp_dot(relative));
            let discriminant = relative.length_squared() * radii_squared - miss * miss;
            let wait = excess / (closing + discriminant.sqrt());

            let is_awkward = (other.kind != Kind::Free) | (excess < NEAR * radii_squared);
            cares += u32::from(is_awkward & (slot != own) & (slot != parted));
            let wait = wait.to_bits() | u64::from(is_awkward) << 63;
            first = select_unpredictable(wait < first_wait, slot, first);
            first_wait = first_wait.min(wait);
            seen += 1;
        }
        let time_bits = self.after(f64::from_bits(first_wait)).to_bits();
        Glance { time_bits, slot: first, needs_care: cares > 0, seen }
    }

    /// A contact always takes time, so events cannot circle at one instant.
    #[inline(always)]
    fn after(&self, wait: f64) -> f64 {
        f64::from_bits((self.now + wait).to_bits().max(self.now.to_bits() + 1))
    }

    /// Tries the walls and the large bodies, and with `ordinary`, which says how the particle came
    /// into its cell, the bodies of level 0 as well.
    #[inline(never)]
    fn search_with_care(
        &mut self,
        slot: Slot,
        left: Option<Partner>,
        area: Rectangle,
        ordinary: Option<Option<Side>>,
    ) -> bool {
        let particle = &self.particles[slot as usize];
        let (path, wait) = (self.path(particle, self.now), particle.contact_time - self.now);
        let mut search = Search { slot, particle, path, left, wait, cause: None, touches: false };
        let mut seen = 0;
        let mut try_body = |other| {
            seen += 1;
            self.try_body(&mut search, other);
        };
        let is_ordinary = particle.cell.level == 0;
        if let Some(entered) = ordinary.filter(|_| is_ordinary) {
            self.grid.beside(&self.particles, particle.cell, entered).for_each(&mut try_body);
        }
        self.grid.visit(&self.particles, area, usize::from(is_ordinary), &mut try_body);
        seen += self.try_walls(&mut search, area);

        let Search { wait, cause, touches, .. } = search;
        self.work += seen / 8;
        if let Some(cause) = cause {
            let time = self.after(wait);
            let particle = &mut self.particles[slot as usize];
            (particle.contact_time, particle.cause) = (time, cause);
        }
        touches
    }

    /// Any pair, however they accelerate and however near they are.
    fn try_body(&self, search: &mut Search, slot: Slot) {
        let other = &self.particles[slot as usize];
        if slot == search.slot || !search.particle.meets(other) {
            return;
        }
        let relative = self.path(other, self.now) - search.path;
        let radii = search.particle.radius + other.radius;
        let pad = cutoffs::touching_gap(radii, search.path.position, relative.velocity, self.now);
        let within = |gap: f64| relative.position.length_squared() <= (radii + gap) * (radii + gap);
        let travel = furthest_travel(&relative, search.wait);
        let partner = Partner::Body(slot);
        if (travel < NEVER && !within(travel + pad))
            || self.islands.force(search.particle, partner).is_some()
        {
            return;
        }
        search.touches |= within(pad) && search.left != Some(partner);
        let wait = contact_time::round(&relative, radii, pad, search.wait);
        search.offer(wait, Cause::body(slot, other.version));
    }

    /// Returns the work, in tries of a body.
    fn try_walls(&self, search: &mut Search, area: Rectangle) -> u64 {
        let (path, radius) = (search.path, search.particle.radius);
        let mut work = self.settings.walls.len() as u64 / 8;
        for name in self.settings.walls_in(area) {
            let (partner, shape) = (Partner::Wall(name), self.settings.shape(name));
            let pad = shape.touching_gap(&path, radius, self.now);
            if let Shape::Segment { from, to } = shape {
                work += 1;
                let reach = 1.01 * (radius + pad + furthest_travel(&path, search.wait));
                let around = Rectangle::around(path.position, reach);
                if reach < NEVER && !around.meets(Rectangle::spanning(from, to)) {
                    continue;
                }
                work += 3;
            }
            if self.islands.force(search.particle, partner).is_none() {
                search.touches |= search.left != Some(partner)
                    && shape.separation(path.position, radius).gap <= pad;
                search
                    .offer(shape.contact_time(&path, radius, pad, search.wait), Cause::wall(name));
            }
        }
        work
    }
}
