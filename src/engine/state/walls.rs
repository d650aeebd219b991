//! The box and the walls.

use std::sync::Arc;

use glam::DVec2;

use super::by_id::ById;
use super::wall_tree::WallTree;
use crate::collision::WallName;
use crate::error::{Checked, Error};
use crate::physics::{Ring, Shape};
use crate::scene::{Rectangle, Wall};

/// A wall's id, with what it becomes: `None` removes it. In a list of these, the ids rise.
pub type WallChange = (u32, Option<Wall>);

/// A change as the history keeps it. Most are of plain segments, which need a quarter of a wall's room.
pub enum PackedChange {
    Plain(u32, DVec2, DVec2),
    Other(Box<WallChange>),
}

impl PackedChange {
    pub fn new(change: WallChange) -> Self {
        match change {
            (id, Some(wall)) if wall == Wall::new(wall.from, wall.to) => {
                Self::Plain(id, wall.from, wall.to)
            }
            _ => Self::Other(Box::new(change)),
        }
    }

    pub fn unpacked(&self) -> WallChange {
        match *self {
            Self::Plain(id, from, to) => (id, Some(Wall::new(from, to))),
            Self::Other(ref change) => **change,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + if let Self::Other(_) = self { size_of::<WallChange>() } else { 0 }
    }
}

/// A wall as it was at the time `since`.
pub struct Placed {
    pub wall: Wall,
    shape: Shape,
    since: f64,
}

impl Placed {
    pub fn velocity(&self) -> DVec2 {
        self.wall.velocity.unwrap_or_default()
    }

    /// The velocity of its surface, as the wall sees it.
    pub fn belt(&self) -> DVec2 {
        let Wall { from, to, belt_speed, .. } = self.wall;
        if belt_speed == 0.0 { DVec2::ZERO } else { (to - from).normalize() * belt_speed }
    }

    pub fn wall_at(&self, time: f64) -> Wall {
        if self.wall.is_driven() { self.wall.shifted(self.way_by(time)) } else { self.wall }
    }

    pub fn shape_at(&self, time: f64) -> Shape {
        if self.wall.is_driven() { self.shape.shifted(self.way_by(time)) } else { self.shape }
    }

    fn way_by(&self, time: f64) -> DVec2 {
        self.velocity() * (time - self.since)
    }
}

#[derive(Clone, Default)]
pub struct Walls {
    /// The box.
    pub bounds: Option<Rectangle>,
    /// Snapshots share it until a wall changes.
    by_id: Arc<ById<Arc<Placed>>>,
    /// The walls that stand still.
    pub tree: WallTree,
    driven: ById<Arc<Placed>>,
    /// It changes whenever a wall does, and is 0 only before the first.
    pub version: u32,
}

impl Walls {
    /// The walls with their ids, without the box.
    pub fn list(&self) -> &[(u32, Arc<Placed>)] {
        self.by_id.entries()
    }

    /// The driven ones among them.
    pub fn driven(&self) -> &[(u32, Arc<Placed>)] {
        self.driven.entries()
    }

    /// `None` for a side of the box, or a wall that is gone.
    pub fn placed(&self, name: WallName) -> Option<&Placed> {
        self.by_id.get(name.id()?).map(Arc::as_ref)
    }

    pub fn wall(&self, id: u32, time: f64) -> Checked<Wall> {
        let problem = "is {id}; it must be that of a wall in the world, not a removed one";
        let refusal = || Error::new("unknown-wall", problem).with("id", f64::from(id)).inside("id");
        self.find(id, time).ok_or_else(refusal)
    }

    /// What it takes to end with these walls and the ids from 0 up. A list that is just as it was
    /// takes nothing, and keeps its ids.
    pub fn changes_to(&self, list: &[Wall], time: f64) -> Vec<WallChange> {
        if self.list().iter().map(|(_, placed)| placed.wall_at(time)).eq(list.iter().copied()) {
            return Vec::new();
        }
        let kept = self.list().partition_point(|&(id, _)| (id as usize) < list.len());
        let removed = self.list()[kept..].iter().map(|&(id, _)| (id, None));
        let set = (0..).zip(list).filter(|&(id, wall)| self.find(id, time) != Some(*wall));
        set.map(|(id, &wall)| (id, Some(wall))).chain(removed).collect()
    }

    fn find(&self, id: u32, time: f64) -> Option<Wall> {
        self.by_id.get(id).map(|placed| placed.wall_at(time))
    }

    pub fn apply(&mut self, changes: &[WallChange], time: f64) {
        if changes.is_empty() {
            return;
        }
        self.version = self.version.wrapping_add(1);
        let is_mostly_new = 4 * changes.len() > self.list().len();
        let by_id = Arc::make_mut(&mut self.by_id);
        let stands = |placed: &&Arc<Placed>| !placed.wall.is_driven();
        // Removing the last first keeps the list's upkeep short.
        let removals = changes.iter().rev().filter(|change| change.1.is_none());
        for &(id, wall) in removals.chain(changes.iter().filter(|change| change.1.is_some())) {
            let new =
                wall.map(|wall| Arc::new(Placed { wall, shape: shape_of(&wall), since: time }));
            if !is_mostly_new {
                by_id.get(id).filter(stands).inspect(|old| self.tree.remove(id, &old.shape));
                new.as_ref().filter(stands).inspect(|new| self.tree.insert(id, new.shape));
            }
            self.driven.set(id, new.clone().filter(|new| new.wall.is_driven()));
            by_id.set(id, new);
        }
        if is_mostly_new {
            let standing = self.list().iter().filter(|(_, placed)| stands(&placed));
            self.tree = WallTree::new(standing.map(|(id, placed)| (*id, placed.shape)).collect());
        }
    }

    /// How many of the walls that some changes would take away are driven, and how many of those that
    /// they would put in place.
    pub fn driven_in(&self, changes: &[WallChange]) -> (usize, usize) {
        let old = changes.iter().filter(|(id, _)| self.driven.get(*id).is_some());
        let new = changes.iter().filter(|(_, wall)| wall.is_some_and(|wall| wall.is_driven()));
        (old.count(), new.count())
    }

    /// Just the walls that some changes would put in place, all standing still.
    pub fn added_by(changes: &[WallChange]) -> Self {
        let shapes = changes.iter().filter_map(|(id, wall)| Some((*id, shape_of(wall.as_ref()?))));
        Self { tree: WallTree::new(shapes.collect()), ..Self::default() }
    }

    /// Just those of these walls that some changes would take away or replace.
    pub fn removed_by(&self, changes: &[WallChange], time: f64) -> Self {
        let old = changes.iter().map(|&(id, _)| (id, self.find(id, time)));
        Self::added_by(&old.collect::<Vec<_>>())
    }

    /// `None` if there is no box, or it is not one of its sides.
    #[inline(always)]
    pub fn side(&self, name: WallName) -> Option<Shape> {
        let side = |outward, offset| Shape::HalfPlane { outward, offset };
        Some(match name {
            WallName::Left => side(DVec2::NEG_X, -self.bounds?.min.x),
            WallName::Right => side(DVec2::X, self.bounds?.max.x),
            WallName::Bottom => side(DVec2::NEG_Y, -self.bounds?.min.y),
            WallName::Top => side(DVec2::Y, self.bounds?.max.y),
            _ => return None,
        })
    }

    /// A quick test that is false for nearly every body in a large box.
    pub fn box_cuts(&self, area: Rectangle) -> bool {
        self.bounds.is_some_and(|b| (area.min.cmple(b.min) | area.max.cmpge(b.max)).any())
    }

    /// Visits the sides of the box, and then the walls that stand still, that may reach into an area.
    pub fn visit(&self, area: Rectangle, visit: &mut dyn FnMut(WallName, Shape)) {
        self.visit_sides(area, &mut *visit);
        self.tree.visit(area, &mut |id, &shape| visit(WallName::Segment(id), shape));
    }

    /// The same, and then every driven wall as it is at a time.
    pub fn visit_all(&self, area: Rectangle, time: f64, visit: &mut dyn FnMut(WallName, Shape)) {
        self.visit(area, visit);
        for (id, placed) in self.driven() {
            visit(WallName::Segment(*id), placed.shape_at(time));
        }
    }

    #[inline(always)]
    pub fn visit_sides(&self, area: Rectangle, mut visit: impl FnMut(WallName, Shape)) {
        let Some(Rectangle { min, max }) = self.bounds else { return };
        let reached =
            [area.min.x <= min.x, area.max.x >= max.x, area.min.y <= min.y, area.max.y >= max.y];
        // A loop over set bits has no branch for each side. It ends at 32 trailing zeros.
        let mut bits = reached.iter().rev().fold(0u32, |bits, &is| 2 * bits + u32::from(is));
        while let Some(&name) = WallName::SIDES.get(bits.trailing_zeros() as usize) {
            self.side(name).inspect(|&shape| visit(name, shape));
            bits &= bits - 1;
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.list())
            + self.list().len() * (size_of::<Placed>() + WallTree::BYTES_PER_WALL)
    }
}

pub fn shape_of(wall: &Wall) -> Shape {
    match wall.centre.zip(wall.radius) {
        Some((centre, radius)) => Shape::Ring(Ring::new(centre, radius, wall.span())),
        None => Shape::Segment { from: wall.from, to: wall.to, radius: 0.0 },
    }
}
