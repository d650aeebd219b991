//! The box and the walls.

use std::sync::Arc;

use glam::DVec2;

use super::by_id::ById;
use super::wall_tree::WallTree;
use crate::collision::WallName;
use crate::physics::parabola::Parabola;
use crate::physics::shape::Shape;
use crate::refusal::{Checked, Refusal};
use crate::scene::{Rectangle, Wall};

/// A wall's id, with what it becomes: `None` removes it. In a list of these, the ids rise.
pub type WallChange = (u32, Option<Wall>);

#[derive(Clone, Default)]
pub struct Walls {
    bounds: Option<Rectangle>,
    /// Snapshots share it until a wall changes.
    by_id: Arc<ById<Wall>>,
    tree: WallTree,
    version: u32,
}

impl Walls {
    /// The box.
    pub fn bounds(&self) -> Option<Rectangle> {
        self.bounds
    }

    pub fn set_bounds(&mut self, bounds: Option<Rectangle>) {
        self.bounds = bounds;
    }

    /// The walls with their ids, without the box.
    pub fn list(&self) -> &[(u32, Wall)] {
        self.by_id.entries()
    }

    pub fn wall(&self, id: u32) -> Checked<Wall> {
        self.by_id.get(id).copied().ok_or_else(|| {
            let problem = "is {id}; it must be that of a wall in the world, not a removed one";
            Refusal::new("unknown-wall", problem).with("id", f64::from(id)).inside("id")
        })
    }

    /// What it takes to end with these walls and the ids from 0 up. A list that is just as it was
    /// takes nothing, and keeps its ids.
    pub fn changes_to(&self, list: &[Wall]) -> Vec<WallChange> {
        if self.list().iter().map(|(_, wall)| wall).eq(list) {
            return Vec::new();
        }
        let kept = self.list().partition_point(|&(id, _)| (id as usize) < list.len());
        let removed = self.list()[kept..].iter().map(|&(id, _)| (id, None));
        let set = (0..).zip(list).filter(|&(id, wall)| self.by_id.get(id) != Some(wall));
        set.map(|(id, &wall)| (id, Some(wall))).chain(removed).collect()
    }

    pub fn apply(&mut self, changes: &[WallChange]) {
        if changes.is_empty() {
            return;
        }
        self.version = self.version.wrapping_add(1);
        let is_mostly_new = 4 * changes.len() > self.list().len();
        let by_id = Arc::make_mut(&mut self.by_id);
        for &(id, wall) in changes {
            if !is_mostly_new {
                by_id.get(id).inspect(|old| self.tree.remove(id, old));
                wall.inspect(|&new| self.tree.insert(id, new));
            }
        }
        by_id.set_all(changes);
        if is_mostly_new {
            self.tree = WallTree::new(self.list());
        }
    }

    /// Just the walls that some changes would put in place.
    pub fn added_by(changes: &[WallChange]) -> Self {
        let mut added = Self::default();
        added.apply(changes);
        added
    }

    /// Just those of these walls that some changes would take away or replace.
    pub fn removed_by(&self, changes: &[WallChange]) -> Self {
        let old = changes.iter().map(|&(id, _)| (id, self.by_id.get(id).copied()));
        Self::added_by(&old.collect::<Vec<_>>())
    }

    /// It changes whenever a wall does, and is 0 only before the first.
    #[inline(always)]
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Whether there is any wall beside the box.
    #[inline(always)]
    pub fn has_walls(&self) -> bool {
        self.tree.has_walls()
    }

    /// Whether there is neither a box nor a wall.
    pub fn is_empty(&self) -> bool {
        self.bounds.is_none() && !self.has_walls()
    }

    /// The least rectangle that holds the walls, without the box.
    pub fn extent(&self) -> Rectangle {
        self.tree.extent()
    }

    /// `None` if it is gone.
    #[inline(always)]
    pub fn shape(&self, name: WallName) -> Option<Shape> {
        let side = |outward, offset| Shape::HalfPlane { outward, offset };
        Some(match name {
            WallName::Left => side(DVec2::NEG_X, -self.bounds?.min.x),
            WallName::Right => side(DVec2::X, self.bounds?.max.x),
            WallName::Bottom => side(DVec2::NEG_Y, -self.bounds?.min.y),
            WallName::Top => side(DVec2::Y, self.bounds?.max.y),
            _ => shape_of(self.by_id.get(name.id()?)?),
        })
    }

    /// A quick test that is false for nearly every body in a large box.
    #[inline(always)]
    pub fn box_cuts(&self, area: Rectangle) -> bool {
        self.bounds.is_some_and(|b| (area.min.cmple(b.min) | area.max.cmpge(b.max)).any())
    }

    /// See [`WallTree::clearance`].
    pub fn clearance(&self, area: Rectangle) -> f64 {
        self.tree.clearance(area)
    }

    /// Visits the sides of the box, and then the walls, that may reach into an area.
    pub fn visit(&self, area: Rectangle, visit: &mut dyn FnMut(WallName, Shape)) {
        self.visit_sides(area, visit);
        self.tree.visit(area, &mut |id, wall| visit(WallName::with_id(id), shape_of(wall)));
    }

    /// See [`WallTree::visit_along`]. It leaves out the box.
    pub fn visit_along(
        &self,
        path: &Parabola,
        reach: f64,
        horizon: f64,
        visit: &mut dyn FnMut(WallName, Shape) -> f64,
    ) -> u64 {
        let mut named = |id, wall: &Wall| visit(WallName::with_id(id), shape_of(wall));
        self.tree.visit_along(path, reach, horizon, &mut named)
    }

    #[inline(always)]
    pub fn visit_sides(&self, area: Rectangle, visit: &mut dyn FnMut(WallName, Shape)) {
        let Some(Rectangle { min, max }) = self.bounds else { return };
        let reached =
            [area.min.x <= min.x, area.max.x >= max.x, area.min.y <= min.y, area.max.y >= max.y];
        for (name, is_reached) in WallName::SIDES.into_iter().zip(reached) {
            if is_reached && let Some(shape) = self.shape(name) {
                visit(name, shape);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.list()) + self.list().len() * WallTree::BYTES_PER_WALL
    }
}

fn shape_of(wall: &Wall) -> Shape {
    Shape::Segment { from: wall.from, to: wall.to }
}
