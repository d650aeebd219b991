//! Finds the particles near a place.
//!
//! Level 0 holds the ordinary bodies in cells at least a diameter wide; larger bodies go to levels
//! whose cells are 4, 16, 64… times as wide. Cell numbers wrap round a table sized by the number of
//! bodies, so empty space costs nothing. The outermost cells reach to infinity, so a body that flies
//! off for ever stops crossing cells.

use glam::DVec2;

use super::particle::Slot;
use crate::physics::contact_time::{self, NEVER};
use crate::physics::parabola::Parabola;
use crate::scene::Rectangle;

/// A body leaves its cell only this share of a cell past the edge, so rounding cannot bounce it
/// back and forth.
const OVERSHOOT: f64 = 0.01;
/// A cell is at least this many times the diameter of its bodies, which leaves room for that.
pub const CELL_PER_DIAMETER: f64 = 1.03;
/// A large body searches again whenever it has moved this share of its radius.
const LEASH: f64 = 0.25;
const EMPTY: Slot = Slot::MAX;

#[derive(Clone, Copy, Default)]
pub struct Cell {
    x: i32,
    y: i32,
    pub level: u8,
}

#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
    Bottom,
    Top,
}

impl Side {
    #[inline(always)]
    fn step(self) -> (i32, i32) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }
}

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
    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> usize {
        ((y & self.masks.1) * (self.masks.0 + 1) + (x & self.masks.0)) as usize
    }
}

/// A reusable list of slots that is filled without branches.
#[derive(Clone, Default)]
pub struct Found {
    slots: Vec<Slot>,
    count: usize,
}

impl Found {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.count = 0;
    }

    #[inline(always)]
    pub fn slots(&self) -> &[Slot] {
        &self.slots[..self.count]
    }

    #[inline(always)]
    fn add_unless_empty<const N: usize>(&mut self, slots: [Slot; N]) {
        if self.count + N > self.slots.len() {
            self.grow();
        }
        let room = &mut self.slots[self.count..self.count + N];
        let mut added = 0;
        for slot in slots {
            room[added] = slot;
            added += usize::from(slot != EMPTY);
        }
        self.count += added;
    }

    #[cold]
    fn grow(&mut self) {
        self.slots.resize(2 * self.count + 32, EMPTY);
    }
}

#[derive(Clone)]
pub struct Grid {
    /// Beyond this lie the outermost cells.
    range: Rectangle,
    /// The height over the width of where the bodies are, which shapes the tables.
    aspect: f64,
    levels: Vec<Level>,
    next: Vec<Slot>,
}

impl Grid {
    pub fn new(range: Rectangle, aspect: f64, cell_size: f64, bodies: usize, slots: usize) -> Self {
        let mut grid = Self { range, aspect, levels: Vec::new(), next: vec![EMPTY; slots] };
        grid.add_level(cell_size, bodies);
        grid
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
    pub fn cell_for(&mut self, position: DVec2, radius: f64) -> Cell {
        let mut size = self.levels[0].size;
        while size < 2.0 * radius * CELL_PER_DIAMETER {
            size *= 4.0;
        }
        let level = self.levels.iter().position(|level| level.size == size).unwrap_or_else(|| {
            self.add_level(size, self.next.len().min(1 << 16));
            self.levels.len() - 1
        });
        let stray = if level == 0 { OVERSHOOT * size } else { LEASH * radius };
        let reach = &mut self.levels[level].reach;
        *reach = reach.max(1.01 * (radius + stray));
        let (x, y) = self.coordinates(&self.levels[level], position);
        Cell { x, y, level: level as u8 }
    }

    #[inline(always)]
    pub fn insert(&mut self, slot: Slot, cell: Cell) {
        let level = &mut self.levels[cell.level as usize];
        let index = level.index(cell.x, cell.y);
        self.next[slot as usize] = std::mem::replace(&mut level.heads[index], slot);
    }

    #[inline(always)]
    pub fn remove(&mut self, slot: Slot, cell: Cell) {
        let level = &mut self.levels[cell.level as usize];
        let index = level.index(cell.x, cell.y);
        let after = self.next[slot as usize];
        let mut link = &mut level.heads[index];
        while *link != slot {
            let before = *link;
            link = &mut self.next[before as usize];
        }
        *link = after;
    }

    #[inline(always)]
    pub fn across(cell: Cell, side: Side) -> Cell {
        let (x, y) = side.step();
        Cell { x: cell.x + x, y: cell.y + y, ..cell }
    }

    /// Where a body's centre may go before it must search again.
    #[inline(always)]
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
        let level = &self.levels[0];
        let place = DVec2::new(cell.x.into(), cell.y.into());
        let last = DVec2::new(level.last.0.into(), level.last.1.into());
        let edge = |offset: f64| self.range.min + (place + offset) * level.size;
        Rectangle {
            min: DVec2::select(place.cmpeq(DVec2::ZERO), -infinite, edge(-OVERSHOOT)),
            max: DVec2::select(place.cmpeq(last), infinite, edge(1.0 + OVERSHOOT)),
        }
    }

    /// Adds the level-0 bodies around a level-0 cell; after a move through `entered`, only those in
    /// the three cells that have just come into view.
    #[inline(always)]
    pub fn find_beside(&self, cell: Cell, entered: Option<Side>, found: &mut Found) {
        let level = &self.levels[0];
        let head = |x: i32, y: i32| level.heads[level.index(cell.x + x, cell.y + y)];
        let start = found.count;
        match entered.map(Side::step) {
            Some((x, y)) => {
                found.add_unless_empty([head(x - y, y - x), head(x, y), head(x + y, y + x)])
            }
            None => {
                for y in -1..=1 {
                    found.add_unless_empty([head(-1, y), head(0, y), head(1, y)]);
                }
            }
        }
        self.follow_lists(start, found);
    }

    /// Adds the bodies, from `first_level` up, that may extend into an area.
    #[inline(always)]
    pub fn find_in(&self, area: Rectangle, first_level: usize, found: &mut Found) {
        for level in &self.levels[first_level..] {
            self.find_in_level(level, area, found);
        }
    }

    fn find_in_level(&self, level: &Level, area: Rectangle, found: &mut Found) {
        let area = area.grown(level.reach);
        let (min, max) = (self.coordinates(level, area.min), self.coordinates(level, area.max));
        let start = found.count;
        for y in min.1..max.1.min(min.1 + level.masks.1) + 1 {
            for x in min.0..max.0.min(min.0 + level.masks.0) + 1 {
                found.add_unless_empty([level.heads[level.index(x, y)]]);
            }
        }
        self.follow_lists(start, found);
    }

    /// One loop over all the cells' lists, which costs one mispredicted branch instead of one a cell.
    #[inline(always)]
    fn follow_lists(&self, mut index: usize, found: &mut Found) {
        while index < found.count {
            found.add_unless_empty([self.next[found.slots[index] as usize]]);
            index += 1;
        }
    }

    /// How many bodies share a level-0 body's cell, itself included, on average.
    pub fn crowding(&self) -> f64 {
        let (mut bodies, mut squares) = (0.0, 0.0);
        for &head in &self.levels[0].heads {
            let (mut slot, mut count) = (head, 0.0);
            while slot != EMPTY {
                (slot, count) = (self.next[slot as usize], count + 1.0);
            }
            (bodies, squares) = (bodies + count, squares + count * count);
        }
        if bodies > 0.0 { squares / bodies } else { 0.0 }
    }

    pub fn bytes(&self) -> usize {
        let heads: usize = self.levels.iter().map(|level| level.heads.len()).sum();
        (heads + self.next.len()) * size_of::<Slot>()
    }
}

/// Seconds until a path leaves a region, and through which side.
#[inline(always)]
pub fn exit(path: &Parabola, region: Rectangle) -> (f64, Side) {
    if path.acceleration == DVec2::ZERO {
        let forwards = path.velocity.cmpgt(DVec2::ZERO);
        let room = DVec2::select(forwards, region.max - path.position, path.position - region.min);
        let times = room.max(DVec2::splat(f64::MIN_POSITIVE)) / path.velocity.abs();
        let vertical = times.y < times.x;
        let side =
            2 * usize::from(vertical) + usize::from(if vertical { forwards.y } else { forwards.x });
        return (times.min_element(), [Side::Left, Side::Right, Side::Bottom, Side::Top][side]);
    }
    let (x, y) = (path.along(DVec2::X), path.along(DVec2::Y));
    let mut first = (NEVER, Side::Left);
    for (room, side) in [
        (x.above(region.min.x), Side::Left),
        (x.below(region.max.x), Side::Right),
        (y.above(region.min.y), Side::Bottom),
        (y.below(region.max.y), Side::Top),
    ] {
        let time = if room.place < NEVER { contact_time::flat(room, 0.0) } else { NEVER };
        if time < first.0 {
            first = (time, side);
        }
    }
    first
}
