//! The box and the walls, as shapes.

use glam::DVec2;

use super::state::State;
use crate::collision::WallName;
use crate::physics::shape::Shape;
use crate::refusal::{Checked, Refusal};
use crate::scene::{Rectangle, Settings};

impl Settings {
    #[inline(always)]
    pub(super) fn shape(&self, name: WallName) -> Shape {
        let bounds = self.bounds.unwrap_or(Rectangle::around(DVec2::ZERO, f64::INFINITY));
        let side = |outward, offset| Shape::HalfPlane { outward, offset };
        match name {
            WallName::Left => side(DVec2::NEG_X, -bounds.min.x),
            WallName::Right => side(DVec2::X, bounds.max.x),
            WallName::Bottom => side(DVec2::NEG_Y, -bounds.min.y),
            WallName::Top => side(DVec2::Y, bounds.max.y),
            _ => {
                let wall = self.walls[name.number() as usize - 4];
                Shape::Segment { from: wall.from, to: wall.to }
            }
        }
    }

    /// A quick test that is false for nearly every body in a large box.
    #[inline(always)]
    pub(super) fn may_have_walls_in(&self, area: Rectangle) -> bool {
        let pokes_out = |b: Rectangle| (area.min.cmple(b.min) | area.max.cmpge(b.max)).any();
        !self.walls.is_empty() || self.bounds.is_some_and(pokes_out)
    }

    /// The walls that may reach into an area.
    pub(super) fn walls_in(&self, area: Rectangle) -> impl Iterator<Item = WallName> {
        let sides = self.bounds.map_or([false; 4], |Rectangle { min, max }| {
            [area.min.x <= min.x, area.max.x >= max.x, area.min.y <= min.y, area.max.y >= max.y]
        });
        let segments = self.walls.iter().enumerate().filter_map(move |(index, wall)| {
            let near = Rectangle::spanning(wall.from, wall.to).meets(area);
            near.then_some(WallName::Segment(index as u16))
        });
        (0..4).filter(move |&side| sides[side]).map(|side| WallName::SIDES[side]).chain(segments)
    }
}

impl State {
    /// Turns a wall's place in the list into its id.
    pub(super) fn public_name(&self, name: WallName) -> WallName {
        name.id().map_or(name, |index| WallName::with_id(self.wall_ids[index as usize]))
    }

    pub fn wall_index(&self, id: u32) -> Checked<usize> {
        self.wall_ids.binary_search(&id).map_err(|_| {
            let problem = "is {id}; it must be that of a wall in the world, not a removed one";
            Refusal::new("unknown-wall", problem).with("id", f64::from(id)).inside("id")
        })
    }
}
