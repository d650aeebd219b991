//! The calendar and the tree of walls, against scanning a plain list.

use glam::DVec2;

use super::calendar::Calendar;
use super::wall_tree::{WallTree, extent_of};
use crate::physics::{NEVER, Parabola, Ring, Shape};
use crate::random::Random;
use crate::scene::Rectangle;

#[test]
fn the_calendar_gives_the_earliest_time_and_a_slot_that_has_it() {
    let mut random = Random::new(1);
    for slots in [1, 2, 7, 8, 9, 17, 24, 100, 1001] {
        let (mut calendar, mut times) = (Calendar::new(slots), vec![NEVER; slots]);
        for _ in 0..5000 {
            let (first, any) = (calendar.first().1 as usize, random.below(slots));
            let (slot, time) = (random.pick(&[first, any]), random.unit());
            times[slot] = random.pick(&[time, time * 1e-300, time * 1e15, 0.0, 0.5, NEVER]);
            calendar.set(slot as u32, times[slot]);

            let (time, slot) = calendar.first();
            assert_eq!(time, times.iter().copied().fold(NEVER, f64::min));
            assert!(time == NEVER || times[slot as usize] == time);
        }
    }
}

/// They meet if their rectangles do, and the area has corners on both sides of the wall.
/// A round wall is known only by its rectangle.
fn crosses(wall: &Shape, area: Rectangle) -> bool {
    let Shape::Segment { from, to, .. } = *wall else { return extent_of(wall).meets(area) };
    let Rectangle { min, max } = area;
    let corners = [min, max, DVec2::new(min.x, max.y), DVec2::new(max.x, min.y)];
    let is_left = corners.map(|corner| (to - from).perp_dot(corner - from) > 0.0);
    extent_of(wall).meets(area) && is_left.contains(&true) && is_left.contains(&false)
}

fn point(random: &mut Random) -> DVec2 {
    DVec2::new(random.unit(), random.unit()) * 100.0
}

fn wall(random: &mut Random) -> Shape {
    let (from, any) = (point(random), random.direction());
    let size = random.pick(&[0.01, 1.0, 1.0, 30.0]);
    if random.chance(0.2) {
        let span = random.chance(0.7).then(|| (7.0 * random.unit(), 6.0 * random.unit()));
        return Shape::Ring(Ring::new(from, size, span));
    }
    Shape::Segment { from, to: from + random.pick(&[any, DVec2::X]) * size, radius: 0.0 }
}

/// Checks a tree against its list after each of many edits.
fn while_editing(mut check: impl FnMut(&WallTree, &[(u32, Shape)], &mut Random)) {
    let mut random = Random::new(2);
    for count in [0, 3, 300] {
        let mut walls: Vec<(u32, Shape)> = (0..count).map(|id| (id, wall(&mut random))).collect();
        let mut tree = WallTree::new(walls.clone());
        for id in count..count + 1500 {
            if walls.is_empty() || random.chance(0.5) {
                let new = wall(&mut random);
                let twin = walls.last().filter(|_| random.chance(0.1));
                walls.push((id, twin.map_or(new, |twin| twin.1)));
                tree.insert(id, walls[walls.len() - 1].1);
            } else {
                let (id, wall) = walls.remove(random.below(walls.len()));
                tree.remove(id, &wall);
            }
            check(&tree, &walls, &mut random);
        }
    }
}

#[test]
fn the_tree_finds_the_walls_in_an_area_and_none_within_its_clearance() {
    while_editing(|tree, walls, random| {
        let area = Rectangle::around(point(random), random.pick(&[0.1, 5.0, 200.0]));
        let ids_in = |area| walls.iter().filter(move |w| crosses(&w.1, area)).map(|w| w.0);
        let mut found = Vec::new();
        tree.visit(area, &mut |id, _| found.push(id));
        found.sort();
        assert_eq!(found, ids_in(area).collect::<Vec<_>>());
        let clearance = tree.clearance(area);
        assert_eq!(clearance > 0.0, found.is_empty());
        assert!(clearance <= 0.0 || ids_in(area.grown(clearance)).next().is_none());
    });
}

#[test]
fn the_tree_finds_the_first_wall_on_a_path() {
    while_editing(|tree, walls, random| {
        let path = Parabola {
            position: point(random),
            velocity: random.direction() * random.pick(&[0.0, 1.0, 20.0]),
            acceleration: random.direction() * random.pick(&[0.0, 10.0]),
        };
        let (radius, horizon) = (random.pick(&[0.01, 1.0]), random.pick(&[0.5, NEVER]));
        let time = |wall: &Shape| {
            // A disc that starts across a wall has no first contact with it.
            let is_clear = wall.separation(path.position, radius).gap > 0.0 || wall.radius() == 0.0;
            if is_clear { wall.first_contact(&path, radius, NEVER) } else { NEVER }
        };
        let mut first = horizon;
        tree.visit_along(&path, radius + 1e-11, horizon, &mut |_, wall| {
            first = first.min(time(wall));
            first
        });
        assert_eq!(first, walls.iter().map(|(_, wall)| time(wall)).fold(horizon, f64::min));
    });
}

#[test]
fn walls_added_one_by_one_along_a_line_keep_the_tree_shallow() {
    let mut tree = WallTree::default();
    for id in 0..10_000 {
        let from = DVec2::X * f64::from(id);
        tree.insert(id, Shape::Segment { from, to: from + DVec2::X, radius: 0.0 });
    }
    for x in [0.5, 5000.5, 9999.5] {
        let path = Parabola {
            position: DVec2::new(x, 1.0),
            velocity: DVec2::NEG_Y,
            ..Parabola::default()
        };
        // A perfect tree has 14 levels, and a search tries two nodes on each.
        assert!(tree.visit_along(&path, 0.1, NEVER, &mut |_, _| 0.9) <= 2 * 28);
    }
}
