//! Finds a particle's next event. Whichever of two particles changed last has looked at the other,
//! so every contact is in the calendar under at least one of them.

use glam::DVec2;

use super::grid::{self, Found, Grid, Side};
use super::particle::{Cause, Kind, Particle, Partner, Slot};
use super::state::State;
use crate::physics::contact_time::{self, NEVER};
use crate::physics::cutoffs;
use crate::physics::parabola::Parabola;
use crate::scene::Rectangle;

/// Pairs whose squared distance is within this share of contact get the careful treatment.
const NEAR: f64 = 1e-6;
/// A search of more neighbours than this counts as waste.
const FAIR_SEARCH: usize = 32;

/// One particle's look around.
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
        (particle.contact_time, particle.cause) = (tick, Cause::Contacts);
        self.search(slot, left, None)
    }

    /// Moves a particle on to its next cell. What it already expects to meet still stands.
    #[inline(never)]
    pub(super) fn cross(&mut self, slot: Slot) {
        self.waste += 1;
        let particle = &mut self.particles[slot as usize];
        if particle.cell.level > 0 {
            self.predict(slot, None);
            return;
        }
        let (old, side) = (particle.cell, particle.exit_side);
        particle.cell = Grid::across(old, side);
        if particle.is_solid() {
            self.grid.remove(slot, old);
            self.grid.insert(slot, particle.cell);
        }
        self.search(slot, None, Some(side));
    }

    #[inline(always)]
    fn search(&mut self, slot: Slot, left: Option<Partner>, entered: Option<Side>) -> bool {
        let particle = &self.particles[slot as usize];
        let path = self.path(particle, self.now);
        let region = self.grid.region(particle.cell, path.position, particle.radius);
        let area = region.grown(1.01 * particle.radius);
        Self::find_neighbours(&self.grid, particle, area, entered, &mut self.found);

        let wait = particle.contact_time - self.now;
        let mut search = Search { slot, particle, path, left, wait, cause: None, touches: false };
        if particle.kind == Kind::Free && !particle.ghost {
            self.try_flying(&mut search);
        } else {
            self.found.slots().iter().for_each(|&other| self.try_body(&mut search, other));
        }
        if self.settings.may_have_walls_in(area) {
            self.try_walls(&mut search, area);
        }
        let Search { wait, cause, touches, .. } = search;
        let (exit, exit_side) = grid::exit(&path, region);

        let extra = self.found.slots().len().saturating_sub(FAIR_SEARCH) / 16;
        self.work += extra as u64;
        let particle = &mut self.particles[slot as usize];
        self.waste += if particle.cell.level == 0 { extra } else { 0 };
        if let Some(cause) = cause {
            let time = self.now + wait;
            // A contact always takes time, so events cannot circle at one instant.
            let time = if time > self.now { time } else { self.now.next_up() };
            (particle.contact_time, particle.cause) = (time, cause);
        }
        (particle.exit_time, particle.exit_side) = (self.now + exit, exit_side);
        self.calendar.set(slot, particle.next_time());
        touches
    }

    #[inline(always)]
    fn find_neighbours(
        grid: &Grid,
        particle: &Particle,
        area: Rectangle,
        entered: Option<Side>,
        found: &mut Found,
    ) {
        found.clear();
        if particle.cell.level == 0 {
            grid.find_beside(particle.cell, entered, found);
        }
        grid.find_in(area, usize::from(particle.cell.level == 0), found);
    }

    /// The hot loop. Two free bodies fall alike, so one sees the other on a straight line.
    #[inline(always)]
    fn try_flying(&self, search: &mut Search) {
        let Parabola { position, velocity, acceleration } = search.path;
        let parted = match search.left {
            Some(Partner::Body(slot)) if self.particles[slot as usize].kind == Kind::Free => slot,
            _ => search.slot,
        };
        let (own, own_radius) = (search.slot, search.particle.radius);
        let (mut first_wait, mut first) = (search.wait, own);
        for &slot in self.found.slots() {
            let other = &self.particles[slot as usize];
            let path =
                Parabola { position: other.position, velocity: other.velocity, acceleration };
            let path = path.after(self.now - other.since);
            let (offset, relative) = (path.position - position, path.velocity - velocity);
            let radii_squared = (own_radius + other.radius) * (own_radius + other.radius);
            let excess = offset.length_squared() - radii_squared;
            let is_new = (slot != own) & (slot != parted);
            if is_new & ((other.kind != Kind::Free) | (excess < NEAR * radii_squared)) {
                self.try_body(search, slot);
                continue;
            }
            let (closing, miss) = (-offset.dot(relative), offset.perp_dot(relative));
            let discriminant = relative.length_squared() * radii_squared - miss * miss;
            // A miss gives NaN, which fails the comparison.
            let wait = excess / (closing + discriminant.sqrt());
            let is_first = is_new & (closing > 0.0) & (wait < first_wait);
            first_wait = std::hint::select_unpredictable(is_first, wait, first_wait);
            first = std::hint::select_unpredictable(is_first, slot, first);
        }
        let version = self.particles[first as usize].version;
        search.offer(first_wait, Cause::Body { slot: first, version });
    }

    /// Any pair, however they accelerate and however near they are.
    #[inline(never)]
    fn try_body(&self, search: &mut Search, slot: Slot) {
        let other = &self.particles[slot as usize];
        if slot == search.slot || !search.particle.meets(other) {
            return;
        }
        let relative = self.path(other, self.now) - search.path;
        let radii = search.particle.radius + other.radius;
        let pad = cutoffs::touching_gap(radii, search.path.position, relative.velocity, self.now);
        let within = |gap: f64| relative.position.length_squared() <= (radii + gap) * (radii + gap);
        let size = |vector: DVec2| vector.abs().element_sum();
        let travel =
            (size(relative.velocity) + size(relative.acceleration) * search.wait) * search.wait;
        let partner = Partner::Body(slot);
        if (travel < NEVER && !within(travel + pad))
            || self.islands.force(search.particle, partner).is_some()
        {
            return;
        }
        search.touches |= within(pad) && search.left != Some(partner);
        let wait = contact_time::round(&relative, radii, pad, search.wait);
        search.offer(wait, Cause::Body { slot, version: other.version });
    }

    #[inline(never)]
    fn try_walls(&self, search: &mut Search, area: Rectangle) {
        let (path, radius) = (search.path, search.particle.radius);
        for name in self.settings.walls_in(area) {
            let partner = Partner::Wall(name);
            if self.islands.force(search.particle, partner).is_none() {
                let shape = self.settings.shape(name);
                let pad = shape.touching_gap(&path, radius, self.now);
                search.touches |= search.left != Some(partner)
                    && shape.separation(path.position, radius).gap <= pad;
                search
                    .offer(shape.contact_time(&path, radius, pad, search.wait), Cause::Wall(name));
            }
        }
    }
}
