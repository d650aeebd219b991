//! Finds the particles near a place.
//!
//! Level 0 holds the ordinary bodies in cells at least a diameter wide; larger bodies go to levels
//! whose cells are 4, 16, 64… times as wide. Cell numbers wrap round a table sized by the number of
//! bodies, so empty space costs nothing. The outermost cells reach to infinity, so a body that flies
//! off for ever stops crossing cells. Where nothing stands still, the grid flies along with the bodies.

use glam::DVec2;

use super::exit::Side;
use super::particle::{Cell, Clearance, EMPTY, Particle, Slot};
use crate::physics::Parabola;
use crate::scene::Rectangle;

/// A body leaves its cell only this share of a cell past the edge, so rounding cannot bounce it
/// back and forth.
pub const OVERSHOOT: f64 = 0.01;
/// A cell is at least this many times the diameter of its bodies, which leaves room for that.
pub const CELL_PER_DIAMETER: f64 = 1.03;
/// A large body searches again whenever it has moved this share of its radius.
const LEASH: f64 = 0.25;
/// Waste, for each body, at which a new grid is worth its cost.
const WASTE_PER_BODY: usize = 64;
/// Crossings that one impact makes up for.
const CROSSINGS_PER_IMPACT: usize = 8;
/// A search of more neighbours than this counts as waste.
const FAIR_SEARCH: usize = 32;

#[inline(always)]
pub fn waste_of_search(seen: usize) -> usize {
    if seen > FAIR_SEARCH { seen / 16 } else { 0 }
}

/// The first and the last cell of a block.
type Span = ((i32, i32), (i32, i32));

#[derive(Clone)]
struct Level {
    size: f64,
    last: (i32, i32),
    masks: (i32, i32),
    /// The first particle in each cell's list.
    heads: Vec<Slot>,
    /// How far outside its cell any of its bodies can extend.
    reach: f64,
}

impl Level {
    fn index(&self, x: i32, y: i32) -> usize {
        ((y & self.masks.1) * (self.masks.0 + 1) + (x & self.masks.0)) as usize
    }
}

#[derive(Clone)]
pub struct Grid {
    /// Beyond this lie the outermost cells.
    range: Rectangle,
    /// How it moves from a time on. Cells, regions and the range are all as it sees them.
    pub flight: Option<(f64, Parabola)>,
    /// The height over the width of where the bodies are, which shapes the tables.
    aspect: f64,
    levels: Vec<Level>,
    /// For each slot, the next one in its cell. One more entry at the end is always `EMPTY`. Kept out of
    /// the particles, these stay in the cache.
    links: Vec<Slot>,
    /// How many bodies a further level should have room for.
    bodies: usize,
    /// Work that a better fitting grid might have saved.
    waste: usize,
}

impl Grid {
    pub fn new(range: Rectangle, aspect: f64, cell_size: f64, bodies: usize) -> Self {
        let (levels, links) = (Vec::new(), vec![EMPTY; bodies + 1]);
        let mut grid = Self { range, flight: None, aspect, levels, links, bodies, waste: 0 };
        grid.add_level(cell_size, bodies);
        grid
    }

    /// A path as the grid sees it at a time.
    #[inline(always)]
    pub fn view(&self, path: Parabola, time: f64) -> Parabola {
        self.flight.map_or(path, |(since, flight)| path - flight.after(time - since))
    }

    fn add_level(&mut self, size: f64, bodies: usize) {
        let last = (self.range.max - self.range.min) / size;
        let last = (last.x as i32, last.y as i32);
        let needed = |last: i32| (last as u32 + 1).next_power_of_two().max(4) as i32;
        let (mut columns, mut rows) = (4, 4);
        while ((columns * rows) as usize) < 4 * bodies {
            match (columns < needed(last.0), rows < needed(last.1)) {
                (true, true) if f64::from(columns) * self.aspect > f64::from(rows) => rows *= 2,
                (true, _) => columns *= 2,
                (false, true) => rows *= 2,
                (false, false) => break,
            }
        }
        let heads = vec![EMPTY; (columns * rows) as usize];
        self.levels.push(Level { size, last, masks: (columns - 1, rows - 1), heads, reach: 0.0 });
    }

    #[inline(always)]
    fn coordinates(&self, level: &Level, position: DVec2) -> (i32, i32) {
        let place = (position - self.range.min) / level.size;
        ((place.x as i32).clamp(0, level.last.0), (place.y as i32).clamp(0, level.last.1))
    }

    /// The cell for a body, on a new level if no level suits its size.
    fn cell_for(&mut self, position: DVec2, radius: f64) -> Cell {
        let mut size = self.levels[0].size;
        while size < 2.0 * radius * CELL_PER_DIAMETER {
            size *= 4.0;
        }
        let level = self.levels.iter().position(|level| level.size == size).unwrap_or_else(|| {
            self.add_level(size, self.bodies.min(1 << 16));
            self.levels.len() - 1
        });
        let stray = if level == 0 { OVERSHOOT * size } else { LEASH * radius };
        let reach = &mut self.levels[level].reach;
        *reach = reach.max(1.01 * (radius + stray));
        let (x, y) = self.coordinates(&self.levels[level], position);
        Cell { x, y, level: level as u8 }
    }

    /// Gives a particle the cell at a position.
    pub fn enter(&mut self, slot: Slot, particle: &mut Particle, position: DVec2) {
        particle.cell = self.cell_for(position, particle.reach);
        particle.clearance = Clearance::default();
        self.links.resize(self.links.len().max(slot as usize + 2), EMPTY);
        self.insert(slot, particle);
    }

    /// Moves a particle of level 0 to the cell beyond its exit side.
    #[inline(always)]
    pub fn cross(&mut self, slot: Slot, particle: &mut Particle) {
        self.leave(slot, particle);
        particle.cell = Self::across(particle.cell, particle.exit_side);
        self.insert(slot, particle);
    }

    #[inline(always)]
    fn insert(&mut self, slot: Slot, particle: &Particle) {
        if !particle.is_solid() {
            return;
        }
        let cell = particle.cell;
        let level = &mut self.levels[cell.level as usize];
        let index = level.index(cell.x, cell.y);
        self.links[slot as usize] = std::mem::replace(&mut level.heads[index], slot);
    }

    #[inline(always)]
    pub fn leave(&mut self, slot: Slot, particle: &Particle) {
        if !particle.is_solid() {
            return;
        }
        let (cell, after) = (particle.cell, self.links[slot as usize]);
        let level = &mut self.levels[cell.level as usize];
        let index = level.index(cell.x, cell.y);
        let mut link = &mut level.heads[index];
        while *link != slot {
            let before = *link;
            link = &mut self.links[before as usize];
        }
        *link = after;
    }

    pub fn across(cell: Cell, side: Side) -> Cell {
        let (x, y) = side.step();
        Cell { x: cell.x + x, y: cell.y + y, ..cell }
    }

    /// Where a body's centre may go before it must search again.
    pub fn region(&self, cell: Cell, position: DVec2, radius: f64) -> Rectangle {
        let infinite = DVec2::INFINITY;
        if cell.level > 0 {
            let leash =
                Rectangle::around(position.clamp(self.range.min, self.range.max), LEASH * radius);
            return Rectangle {
                min: DVec2::select(leash.min.cmple(self.range.min), -infinite, leash.min),
                max: DVec2::select(leash.max.cmpge(self.range.max), infinite, leash.max),
            };
        }
        self.cell_region(cell)
    }

    /// The same for a body of level 0.
    #[inline(always)]
    pub fn cell_region(&self, cell: Cell) -> Rectangle {
        let (level, infinite) = (&self.levels[0], DVec2::INFINITY);
        let place = DVec2::new(cell.x.into(), cell.y.into());
        let edge = |offset: f64| self.range.min + (place + offset) * level.size;
        let inner = Rectangle { min: edge(-OVERSHOOT), max: edge(1.0 + OVERSHOOT) };
        if cell.x > 0 && cell.y > 0 && cell.x < level.last.0 && cell.y < level.last.1 {
            return inner;
        }
        let last = DVec2::new(level.last.0.into(), level.last.1.into());
        Rectangle {
            min: DVec2::select(place.cmpeq(DVec2::ZERO), -infinite, inner.min),
            max: DVec2::select(place.cmpeq(last), infinite, inner.max),
        }
    }

    /// The first bodies of the three level-0 cells that have come into view through a side.
    #[inline(always)]
    pub fn heads_entering(&self, cell: Cell, side: Side) -> [Slot; 3] {
        let (level, (x, y)) = (&self.levels[0], side.step());
        let ahead = (cell.x + x, cell.y + y);
        [
            level.heads[level.index(ahead.0 - y, ahead.1 - x)],
            level.heads[level.index(ahead.0, ahead.1)],
            level.heads[level.index(ahead.0 + y, ahead.1 + x)],
        ]
    }

    /// The first bodies of a level-0 cell and the eight around it.
    #[inline(always)]
    pub fn heads_around(&self, Cell { x, y, .. }: Cell) -> [Slot; 9] {
        let level = &self.levels[0];
        let at = |x, y| level.heads[level.index(x, y)];
        let row = |y| [at(x - 1, y), at(x, y), at(x + 1, y)];
        bytemuck::cast([row(y - 1), row(y), row(y + 1)])
    }

    pub fn head(&self, cell: Cell) -> Slot {
        self.levels[0].heads[self.levels[0].index(cell.x, cell.y)]
    }

    /// The next body in the same cell. After `EMPTY` comes `EMPTY`.
    pub fn next(&self, slot: Slot) -> Slot {
        self.links[(slot as usize).min(self.links.len() - 1)]
    }

    /// The width of a cell of level 0.
    pub fn cell_size(&self) -> f64 {
        self.levels[0].size
    }

    pub fn has_large_bodies(&self) -> bool {
        self.levels.len() > 1
    }

    /// Visits the bodies that may extend into an area of the world at a time.
    pub fn visit(&self, area: Rectangle, time: f64, visit: &mut dyn FnMut(Slot)) {
        self.visit_levels(self.view_of(area, time), 0, visit);
    }

    pub fn view_of(&self, Rectangle { min, max }: Rectangle, time: f64) -> Rectangle {
        let shift = self.view(Parabola::default(), time).position;
        Rectangle { min: min + shift, max: max + shift }
    }

    /// The same from `first_level` up, for an area as the grid sees it.
    pub fn visit_levels(&self, area: Rectangle, first_level: usize, visit: &mut dyn FnMut(Slot)) {
        for level in &self.levels[first_level..] {
            let (min, max) = self.cells_within(level, area);
            for y in min.1..max.1 + 1 {
                for x in min.0..max.0 + 1 {
                    let mut slot = level.heads[level.index(x, y)];
                    while slot != EMPTY {
                        visit(slot);
                        slot = self.links[slot as usize];
                    }
                }
            }
        }
    }

    /// The first and last cell whose bodies may extend into an area, with none twice.
    #[inline(always)]
    fn cells_within(&self, level: &Level, area: Rectangle) -> Span {
        // A large body is free to fly off from just short of the range's end, which may be in the
        // last cell but one. So whatever lies beyond the range looks from that end.
        let area = Rectangle { min: area.min.min(self.range.max), ..area }.grown(level.reach);
        let (min, max) = (self.coordinates(level, area.min), self.coordinates(level, area.max));
        (min, (max.0.min(min.0 + level.masks.0), max.1.min(min.1 + level.masks.1)))
    }

    /// Lists the bodies that may extend into an area, and all those that a body in a cell has in view. `room` must
    /// hold one more than there are bodies.
    pub fn list_around<'a>(
        &self,
        cell: Cell,
        area: Rectangle,
        room: &'a mut [Slot],
    ) -> &'a mut [Slot] {
        // Whether a cell is empty is as good as random, so there is no branch on that.
        let mut count = 0;
        for (number, level) in self.levels.iter().enumerate() {
            let (mut min, mut max) = self.cells_within(level, area);
            if number == 0 && cell.level == 0 {
                min = (min.0.min(cell.x - 1).max(0), min.1.min(cell.y - 1).max(0));
                max = (max.0.max(cell.x + 1), max.1.max(cell.y + 1));
                max = (max.0.min(min.0 + level.masks.0), max.1.min(min.1 + level.masks.1));
            }
            for y in min.1..max.1 + 1 {
                let last = level.masks.0 as usize;
                let row = &level.heads[level.index(0, y)..][..=last];
                for x in min.0 as usize..max.0 as usize + 1 {
                    room[count] = row[x & last];
                    count += usize::from(row[x & last] != EMPTY);
                }
            }
        }
        let mut followed = 0;
        while followed < count {
            room[count] = self.links[room[followed] as usize];
            (count, followed) = (count + usize::from(room[count] != EMPTY), followed + 1);
        }
        &mut room[..count]
    }

    /// How many bodies share a level-0 body's cell, itself included, on average.
    pub fn crowding(&self) -> f64 {
        let (mut bodies, mut squares) = (0.0, 0.0);
        for &head in &self.levels[0].heads {
            let (mut slot, mut count) = (head, 0.0);
            while slot != EMPTY {
                (slot, count) = (self.links[slot as usize], count + 1.0);
            }
            (bodies, squares) = (bodies + count, squares + count * count);
        }
        if bodies > 0.0 { squares / bodies } else { 0.0 }
    }

    pub fn note_waste(&mut self, work: usize) {
        self.waste += work;
    }

    pub fn note_impact(&mut self) {
        self.waste = self.waste.saturating_sub(CROSSINGS_PER_IMPACT);
    }

    pub fn is_wasteful(&self, slots: usize) -> bool {
        self.waste > WASTE_PER_BODY * (slots + 32)
    }
}
