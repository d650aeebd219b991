//! The least moves that free some discs. It leaves the state as it is, and looks only at the discs that
//! must give way and their neighbours.

use glam::{DVec2, Vec3Swizzles};

use crate::engine::state::{ALONE, Particle, Slot, State};
use crate::physics::cutoffs::{FEW_ROUNDS, HANDFUL, LONGEST_PUSH, MOST_ROUNDS, OVERLAP, SNUG};
use crate::physics::{Outline, Parabola, Separation, Shape, cutoffs, order};
use crate::scene::Rectangle;
use crate::solver::{self, Body, Line, Meter, Problem};

/// In place of the slot of a body that is yet to be added.
const NEW: Slot = Slot::MAX;

pub struct Moved {
    pub slot: Slot,
    pub start: DVec2,
    pub position: DVec2,
    /// As in its outline.
    half: DVec2,
    radius: f64,
    /// Its own index, or that of the first disc of its group.
    mover: usize,
    /// Whether its neighbours are known. If not, it can move only once they are.
    is_explored: bool,
}

/// Two things that are near. A stretched string counts as an overlap.
#[derive(Clone)]
struct Gap {
    disc: usize,
    other: Option<usize>,
    normal: DVec2,
    /// What it has beyond the overlap that it may keep.
    room: f64,
    size: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// A few rounds, in which no disc moves further than a few times the deepest overlap.
    Slight,
    Full,
}

pub struct Moves<'a> {
    state: &'a State,
    time: f64,
    /// It stands in for the body with its id, and is the first disc.
    edited: Option<&'a Particle>,
    /// The overlap, in radii, that two other things may keep if they had it before.
    kept: f64,
    pub discs: Vec<Moved>,
    /// By slot, one more than its index among those, or else 0. The last is for a new body.
    places: Vec<u32>,
    /// The looks at a neighbour so far.
    pub work: u64,
}

impl<'a> Moves<'a> {
    pub fn new(
        state: &'a State,
        time: f64,
        edit: Option<(&'a Particle, Outline)>,
        kept: f64,
    ) -> Self {
        let edited = edit.map(|edit| edit.0);
        let places = vec![0; state.bodies.particles.len() + 1];
        let mut moves = Self { state, time, edited, kept, discs: Vec::new(), places, work: 0 };
        if let Some((edited, Outline { half, radius, .. })) = edit {
            moves.free(state.bodies.find(edited.id).unwrap_or(NEW));
            (moves.discs[0].half, moves.discs[0].radius) = (half, radius);
        }
        moves
    }

    /// Has a disc's overlaps parted.
    pub fn free(&mut self, slot: Slot) {
        let index = self.place_of(slot);
        self.discs[index].is_explored = true;
    }

    fn particle(&self, index: usize) -> &'a Particle {
        self.edited
            .filter(|_| index == 0)
            .unwrap_or_else(|| &self.state.bodies[self.discs[index].slot])
    }

    fn known(&self, slot: Slot) -> Option<usize> {
        (self.places[(slot as usize).min(self.places.len() - 1)] as usize).checked_sub(1)
    }

    fn position_of(&self, slot: Slot) -> DVec2 {
        match self.known(slot) {
            Some(index) => self.discs[index].position,
            None => self.state.position(&self.state.bodies[slot], self.time),
        }
    }

    fn outline_of(&self, slot: Slot) -> Outline {
        match self.known(slot).map(|index| &self.discs[index]) {
            Some(&Moved { position: centre, half, radius, .. }) => Outline { centre, half, radius },
            None => self.state.outline(&self.state.bodies[slot], self.time),
        }
    }

    /// A new disc brings its group.
    fn place_of(&mut self, slot: Slot) -> usize {
        if let Some(index) = self.known(slot) {
            return index;
        }
        let mover = self.discs.len();
        let members = if slot == NEW { &[] } else { self.state.bodies.members(&slot) };
        for member in [slot].into_iter().chain(members.iter().copied().filter(|&m| m != slot)) {
            let edited = self.edited.filter(|_| self.discs.is_empty());
            let placed =
                |edited: &Particle| Outline { centre: edited.position, ..Outline::default() };
            let Outline { centre: start, half, radius } =
                edited.map_or_else(|| self.outline_of(member), placed);
            let last = self.places.len() - 1;
            self.places[last.min(member as usize)] = self.discs.len() as u32 + 1;
            let (slot, position) = (member, start);
            self.discs.push(Moved {
                slot,
                start,
                position,
                half,
                radius,
                mover,
                is_explored: false,
            });
        }
        mover
    }

    /// Lists what is near one disc. With another that is explored, only the later of the two does.
    fn look_around(&mut self, index: usize, strayed: f64, gaps: &mut Vec<Gap>) {
        let (state, particle) = (self.state, self.particle(index));
        let Moved { start, position, slot: own, radius, .. } = self.discs[index];
        let (outline, reach) = (self.outline_of(own), LONGEST_PUSH * radius);
        let at_start = Outline { centre: start, ..outline };
        let rounding = cutoffs::touching_gap(0.0, position, DVec2::ZERO, 0.0);
        let is_edited = |index: usize| index == 0 && self.edited.is_some();
        let (is_new, has_edited, kept) = (is_edited(index), self.edited.is_some(), self.kept);
        let gap = |other: Option<usize>, now: Separation, at_start: f64, size: f64| {
            let is_old = !(is_new || (has_edited && other == Some(0))) && at_start >= -kept * size;
            let room = now.gap + rounding - if is_old { at_start.min(0.0) } else { 0.0 };
            Gap { disc: index, other, normal: now.normal, room, size }
        };

        let mut slots = Vec::with_capacity(16);
        let area = Rectangle::around(position, particle.reach + reach);
        let mut seen = 4;
        let mut try_slot = |slot: Slot| {
            let furthest = particle.reach + reach + state.bodies[slot].reach;
            let is_edited = has_edited && slot == self.discs[0].slot;
            seen += 1;
            if !is_edited && self.position_of(slot).distance_squared(position) < furthest * furthest
            {
                slots.push(slot);
            }
        };
        state.bodies.driven().for_each(&mut try_slot);
        if particle.moves() {
            state.grid.visit(area.grown(strayed), self.time, &mut try_slot);
        } else {
            state.visit_bodies(area.grown(strayed), self.time, &mut try_slot);
        }
        state.bodies.sort_by_id(&mut slots);
        slots.extend(has_edited.then(|| self.discs[0].slot));
        self.work += seen;
        for slot in slots.into_iter().filter(|&slot| slot != own) {
            let known = self.known(slot);
            let other = known.map_or_else(|| &state.bodies[slot], |known| self.particle(known));
            let collides = match (particle.is_fixed(), other.is_fixed()) {
                (false, false) => particle.moves() && other.is_solid() && !particle.ghost,
                _ => particle.moves() || other.moves(),
            };
            if !collides
                || state.fittings.pass([particle.id, other.id])
                || known.is_some_and(|k| k > index && self.discs[k].is_explored)
            {
                continue;
            }
            let theirs = self.outline_of(slot);
            let now = outline.nearest(&theirs.shape()).0;
            if now.gap < reach {
                let place = if other.moves() { Some(self.place_of(slot)) } else { known };
                let origin = place.map_or_else(|| self.position_of(slot), |p| self.discs[p].start);
                let before = at_start.nearest(&Outline { centre: origin, ..theirs }.shape()).0;
                gaps.push(gap(place, now, before.gap, radius.min(theirs.radius)));
            }
        }
        if !particle.moves() {
            return;
        }
        for tie in state.ties(particle) {
            let mover = tie.other.filter(|&slot| state.bodies[slot].moves());
            let place = mover.map(|slot| self.place_of(slot));
            let end = tie.other.map_or(tie.end.position, |slot| self.position_of(slot));
            // A string that was too short from the start is refused, not mended.
            let length = tie.length.max(place.map_or(end, |p| self.discs[p].start).distance(start));
            gaps.push(gap(place, Separation::in_hollow(end - position, length), 0.0, radius));
        }
        state.walls.visit_all(area, self.time, &mut |_, wall| {
            wall.visit_pieces(|_, piece| {
                let now = outline.nearest(piece).0;
                if now.gap < reach {
                    gaps.push(gap(None, now, at_start.nearest(piece).0.gap, radius));
                }
            });
        });
    }

    /// All that is near the explored discs, once so many further layers of those that touch them are explored.
    fn gaps(&mut self, layers: usize) -> Vec<Gap> {
        let strayed = self.discs.iter().map(|d| d.position.distance(d.start)).fold(0.0, f64::max);
        let (mut gaps, mut seen) = (Vec::new(), 0);
        let mut next: Vec<usize> =
            (0..self.discs.len()).filter(|&i| self.discs[i].is_explored).collect();
        for layers_left in (0..=layers).rev() {
            next.drain(..).for_each(|index| self.look_around(index, strayed, &mut gaps));
            let touching =
                gaps[seen..].iter().filter(|gap| layers_left > 0 && gap.room < 0.1 * gap.size);
            for other in touching.filter_map(|gap| gap.other) {
                if !std::mem::replace(&mut self.discs[other].is_explored, true) {
                    next.push(other);
                }
            }
            seen = gaps.len();
        }
        gaps
    }

    /// Returns the discs that are still stuck, worst first. The edited one stays put if it `is_pinned`, and then
    /// no other disc moves further than a few times the deepest overlap.
    pub fn find(&mut self, is_pinned: bool, effort: Effort) -> Vec<Slot> {
        let (mut layers, mut furthest) = (1, f64::INFINITY);
        for round in 0..if effort == Effort::Slight { FEW_ROUNDS } else { 2 * MOST_ROUNDS } {
            let gaps = self.gaps(layers);
            let deepest = gaps.iter().map(|gap| -gap.room).fold(0.0, f64::max);
            let is_free = gaps.iter().all(|gap| gap.room >= -self.bearable(gap.disc) * gap.size);
            if is_free {
                return Vec::new();
            }
            // A disc of a group that overlaps another of the same must move by itself.
            for gap in gaps.iter().filter(|gap| gap.room < -SNUG * gap.size) {
                if let Some(other) =
                    gap.other.filter(|&o| self.discs[o].mover == self.discs[gap.disc].mover)
                {
                    let group = self.discs[other].mover;
                    (0..)
                        .zip(&mut self.discs)
                        .filter(|(_, d)| d.mover == group)
                        .for_each(|(i, d)| d.mover = i);
                }
            }
            if round == 0 && (effort == Effort::Slight || (is_pinned && self.particle(0).moves())) {
                furthest = 2.5 * deepest;
            }
            // In the first rounds each disc is drawn back to where it was.
            let has_spread = self.push(&gaps, is_pinned, round < 2 * FEW_ROUNDS, deepest);
            layers = if has_spread { 2 << round.min(6) } else { 0 };
            if self.discs.iter().any(|disc| disc.position.distance(disc.start) > furthest) {
                return vec![self.discs[0].slot];
            }
        }
        let mut gaps = self.gaps(0);
        gaps.retain(|gap| gap.room < -SNUG * gap.size);
        // The bits of a negative number rise as it falls.
        let gaps = order::sorted(&gaps, |gap| !(gap.room / gap.size).to_bits());
        let ends = gaps.iter().flat_map(|gap| [Some(gap.disc), gap.other]).flatten();
        ends.filter(|&index| self.particle(index).moves())
            .map(|index| self.discs[index].slot)
            .collect()
    }

    /// The overlap, in radii, that a disc may be left with. A heap takes out a little more by itself.
    fn bearable(&self, index: usize) -> f64 {
        let is_in_heap = |index| self.state.islands.is_stepping(self.particle(index));
        if is_in_heap(index) || (index == 0 && self.discs.len() > 1 && is_in_heap(1)) {
            0.25 * OVERLAP
        } else {
            SNUG
        }
    }

    /// Moves the discs so as to open these gaps. Returns whether that has reached any that was unexplored.
    fn push(&mut self, gaps: &[Gap], is_pinned: bool, draws_back: bool, deepest: f64) -> bool {
        let stays = |index: usize| {
            let is_edited =
                |edited: &Particle| self.discs[index].mover == 0 && (is_pinned || !edited.moves());
            let slot = self.discs[index].slot;
            let members = if slot == NEW { &[] } else { self.state.bodies.members(&slot) };
            self.edited.is_some_and(is_edited) || self.state.has_pivot(members)
        };
        let body = |(index, disc): (usize, &Moved)| {
            let back = if draws_back { disc.start - disc.position } else { DVec2::ZERO };
            Body::new(back.extend(0.0), if stays(index) { f64::INFINITY } else { 1.0 }, 1.0)
        };
        let mut problem = Problem::new(self.discs.iter().enumerate(), body);
        let mut size = f64::INFINITY;
        for (index, gap) in gaps.iter().enumerate() {
            let (own, other) = (self.discs[gap.disc].mover, gap.other.map(|o| self.discs[o].mover));
            if other != Some(own) && !(stays(own) && other.is_none_or(stays)) {
                let line = Line { direction: gap.normal, levers: [0.0; 2] };
                problem.require(index, [own, other.unwrap_or(own)], line, -gap.room);
                size = size.min(gap.size);
            }
        }
        let bearable = self.bearable(0);
        let sweeps = 20 * (3 + self.discs.len().isqrt());
        Meter::unlimited(async |meter| {
            if problem.rows.len() <= HANDFUL {
                solver::solve(&mut problem, cutoffs::ROUNDING * size, meter).await;
            } else {
                problem
                    .relax_in_lanes((0.05 * bearable * size).max(1e-4 * deepest), sweeps, meter)
                    .await;
            }
        });
        self.work += (problem.rows.len() * sweeps / 20) as u64;

        // A long move is made in several rounds, since it would miss things on its way.
        let is_outside =
            |disc: &Moved| self.state.walls.box_cuts(Rectangle::around(disc.position, 0.0));
        let mut shifts: Vec<DVec2> = problem.bodies.iter().map(|body| body.motion.xy()).collect();
        for disc in self.discs.iter().filter(|disc| !is_outside(disc)) {
            let (radius, shift) = (disc.radius, &mut shifts[disc.mover]);
            *shift = if shift.is_finite() {
                shift.clamp_length_max(LONGEST_PUSH * radius)
            } else {
                DVec2::ZERO
            };
            let way = [disc.start, disc.position, disc.position + *shift];
            if *shift != DVec2::ZERO && wall_crossed(self.state, self.time, radius, way).is_some() {
                *shift = DVec2::ZERO;
            }
        }
        let mut has_spread = false;
        for disc in self.discs.iter_mut().filter(|disc| shifts[disc.mover] != DVec2::ZERO) {
            disc.position += shifts[disc.mover];
            has_spread |= !std::mem::replace(&mut disc.is_explored, true);
        }
        has_spread
    }

    /// The ids and new places of the discs that have moved by more than rounding.
    pub fn outcome(&self) -> Vec<(u32, DVec2)> {
        let moved = self.discs.iter().enumerate().filter(|(index, disc)| {
            let particle = self.particle(*index);
            let least = if particle.group == ALONE { 1e-3 * SNUG * particle.reach } else { 0.0 };
            disc.position.distance(disc.start) > least
        });
        moved.map(|(index, disc)| (self.particle(index).id, disc.position)).collect()
    }
}

/// A wall that a straight move takes a centre through. A centre that started on one has no side.
pub fn wall_crossed(
    state: &State,
    time: f64,
    radius: f64,
    [start, from, to]: [DVec2; 3],
) -> Option<Shape> {
    let (core, mut crossed) = (SNUG * radius, None);
    let path = Parabola { position: from, velocity: to - from, ..Parabola::default() };
    state.walls.visit_all(Rectangle::spanning(from, to), time, &mut |_, shape| {
        if shape.separation(start, core).gap >= 0.0 && shape.first_contact(&path, core, 1.0) <= 1.0
        {
            crossed = Some(shape);
        }
    });
    crossed
}
