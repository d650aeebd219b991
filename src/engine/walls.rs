//! The box and the walls.

use glam::DVec2;

use super::by_id::ById;
use crate::collision::WallName;
use crate::physics::shape::Shape;
use crate::refusal::{Checked, Refusal};
use crate::scene::{Rectangle, Wall};

/// A wall's id, with what it becomes: `None` removes it.
pub type WallChange = (u32, Option<Wall>);

#[derive(Clone, Default)]
pub struct Walls {
    bounds: Option<Rectangle>,
    by_id: ById<Wall>,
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
        let removed = self.list()[kept..].iter().rev().map(|&(id, _)| (id, None));
        let set = (0..).zip(list).filter(|&(id, wall)| self.by_id.get(id) != Some(wall));
        removed.chain(set.map(|(id, &wall)| (id, Some(wall)))).collect()
    }

    pub fn apply(&mut self, changes: &[WallChange]) {
        changes.iter().for_each(|&(id, wall)| self.by_id.set(id, wall));
    }

    /// Whether there is neither a box nor a wall.
    pub fn is_empty(&self) -> bool {
        self.bounds.is_none() && self.list().is_empty()
    }

    /// The least rectangle that holds the walls, without the box.
    pub fn extent(&self) -> Rectangle {
        self.list().iter().map(|(_, wall)| wall.extent()).fold(Rectangle::NOWHERE, Rectangle::with)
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
    pub fn may_be_in(&self, area: Rectangle) -> bool {
        let pokes_out = |b: Rectangle| (area.min.cmple(b.min) | area.max.cmpge(b.max)).any();
        !self.list().is_empty() || self.bounds.is_some_and(pokes_out)
    }

    /// Visits the sides of the box, and then the walls, that may reach into an area.
    pub fn visit(&self, area: Rectangle, visit: &mut dyn FnMut(WallName, Shape)) {
        self.visit_sides(area, visit);
        for (id, wall) in self.list().iter().filter(|(_, wall)| wall.extent().meets(area)) {
            visit(WallName::with_id(*id), shape_of(wall));
        }
    }

    #[inline(always)]
    fn visit_sides(&self, area: Rectangle, visit: &mut dyn FnMut(WallName, Shape)) {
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
        size_of_val(self.list())
    }
}

fn shape_of(wall: &Wall) -> Shape {
    Shape::Segment { from: wall.from, to: wall.to }
}
