//! Finds the walls near a place or a path, in a tree of bounding rectangles and strips.
//!
//! Walls have any length, so they do not suit the cells of the grid. A node is never changed once it
//! is made: an edit copies the way down to one leaf, and snapshots share all the rest.

use std::sync::Arc;

use glam::DVec2;

use super::strip::Strip;
use crate::physics::{NEVER, Parabola, Shape, Travel, contact_time, cutoffs};
use crate::scene::Rectangle;

/// Below this depth walls are halved wherever they lie, so that no layout can make the tree deep.
const DEEPEST_SORTING: u32 = 24;
/// Each step tightens the bound on when a path reaches a rectangle. More would cost more than they save.
const ARRIVAL_STEPS: usize = 3;

#[derive(Clone, Default)]
pub struct WallTree(Option<Node>);

#[derive(Clone)]
struct Node {
    bounds: Rectangle,
    /// Its walls lie within this too.
    strip: Strip,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Wall(u32, Shape),
    Pair {
        children: Arc<[Node; 2]>,
        walls: u32,
        /// Since it was last built. At half of `walls` it is built again, which keeps it balanced.
        edits: u32,
    },
}

/// The least rectangle that holds a wall.
pub fn extent_of(wall: &Shape) -> Rectangle {
    match *wall {
        Shape::Segment { from, to, .. } => Rectangle::spanning(from, to),
        Shape::Ring(ring) => {
            let compass = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
            let extremes = compass.into_iter().map(|way| ring.centre + way * ring.radius);
            let reached = extremes.filter(|&point| ring.faces(point, 0.0));
            let points = reached.chain(ring.ends().into_iter().flatten());
            points
                .map(|point| Rectangle::around(point, 0.0))
                .fold(Rectangle::NOWHERE, Rectangle::with)
        }
        _ => unreachable!("a wall is straight or round"),
    }
}

fn middle_of(wall: &Shape) -> DVec2 {
    let Rectangle { min, max } = extent_of(wall);
    min.midpoint(max)
}

/// With room for the rounding of its ends.
fn bounds_of(wall: &Shape) -> Rectangle {
    let extent = extent_of(wall);
    let largest = extent.min.abs().max(extent.max.abs());
    extent.grown(2.0 * cutoffs::touching_gap(wall.radius(), largest, DVec2::ZERO, 0.0))
}

/// Room for the rounding of a strip's edges, and of the ends of the walls in it.
fn strip_margin(bounds: Rectangle) -> f64 {
    let largest = bounds.min.abs().max(bounds.max.abs());
    4.0 * cutoffs::touching_gap(0.0, largest, DVec2::ZERO, 0.0)
}

impl Node {
    fn leaf(id: u32, wall: Shape) -> Self {
        let bounds = bounds_of(&wall);
        let strip = match wall {
            Shape::Segment { from, to, .. } => Strip::along(from, to, strip_margin(bounds)),
            _ => Strip::over(bounds, DVec2::X),
        };
        Self { bounds, strip, content: Content::Wall(id, wall) }
    }

    fn pair(children: [Self; 2], edits: u32) -> Self {
        let bounds = children[0].bounds.with(children[1].bounds);
        let walls = children[0].walls() + children[1].walls();
        let length = |side: usize| children[side].bounds.size().element_sum();
        let longer = usize::from(length(1) > length(0));
        let other = &children[1 - longer];
        let strip = children[longer].strip.with(other.strip, other.bounds, strip_margin(bounds));
        Self {
            bounds,
            strip,
            content: Content::Pair { children: Arc::new(children), walls, edits },
        }
    }

    /// How far an area can move in x and in y without meeting it.
    fn gap(&self, area: Rectangle) -> f64 {
        let gap = (self.bounds.min - area.max).max(area.min - self.bounds.max).max_element();
        gap.max(self.strip.gap(area))
    }

    fn meets(&self, area: Rectangle) -> bool {
        self.bounds.meets(area) && self.gap(area) <= 0.0
    }

    fn walls(&self) -> u32 {
        if let Content::Pair { walls, .. } = self.content { walls } else { 1 }
    }

    /// Splits one or more walls at the mean of their centres, across the way they spread most.
    fn build(walls: &mut [(u32, Shape)], depth: u32) -> Self {
        if let [(id, wall)] = *walls {
            return Self::leaf(id, wall);
        }
        let (mut spread, mut sum) = (Rectangle::NOWHERE, DVec2::ZERO);
        for (_, wall) in walls.iter() {
            let centre = middle_of(wall);
            (spread, sum) = (spread.with(Rectangle::around(centre, 0.0)), sum + centre);
        }
        let axis = usize::from(spread.size().y > spread.size().x);
        let (mean, mut below) = (sum[axis] / walls.len() as f64, 0);
        for index in 0..walls.len() {
            if middle_of(&walls[index].1)[axis] < mean {
                walls.swap(index, below);
                below += 1;
            }
        }
        let is_split = 0 < below && below < walls.len() && depth < DEEPEST_SORTING;
        let (low, high) = walls.split_at_mut(if is_split { below } else { walls.len() / 2 });
        Self::pair([Self::build(low, depth + 1), Self::build(high, depth + 1)], 0)
    }

    fn edited(children: [Self; 2], edits: u32) -> Self {
        let node = Self::pair(children, edits + 1);
        if 2 * edits < node.walls() {
            return node;
        }
        let mut walls = Vec::new();
        node.visit(node.bounds, &mut |id, &wall| walls.push((id, wall)));
        Self::build(&mut walls, 0)
    }

    fn with(&self, leaf: Self) -> Self {
        let Content::Pair { children, edits, .. } = &self.content else {
            return Self::pair([self.clone(), leaf], 0);
        };
        let girth = |bounds: Rectangle| bounds.size().element_sum();
        let growth = |child: &Self| girth(child.bounds.with(leaf.bounds)) - girth(child.bounds);
        let nearer = usize::from(growth(&children[1]) < growth(&children[0]));
        Self::edited([children[nearer].with(leaf), children[1 - nearer].clone()], *edits)
    }

    /// What is left without a wall, if it has that. `place` is any part of the wall.
    fn without(&self, id: u32, place: Rectangle) -> Option<WallTree> {
        match &self.content {
            Content::Wall(own, _) => (*own == id).then(WallTree::default),
            Content::Pair { children, edits, .. } => {
                (0..2).filter(|_| self.meets(place)).find_map(|side| {
                    let (rest, other) =
                        (children[side].without(id, place)?.0, children[1 - side].clone());
                    Some(WallTree(Some(
                        rest.into_iter()
                            .fold(other, |other, rest| Self::edited([rest, other], *edits)),
                    )))
                })
            }
        }
    }

    fn visit(&self, area: Rectangle, visit: &mut dyn FnMut(u32, &Shape)) {
        match &self.content {
            Content::Wall(id, wall) => visit(*id, wall),
            Content::Pair { children, .. } => {
                for child in children.iter().filter(|child| child.meets(area)) {
                    child.visit(area, visit);
                }
            }
        }
    }

    /// At most `limit`. A node that is small for its distance stands for all its walls.
    fn clearance(&self, area: Rectangle, limit: f64) -> f64 {
        let gap = self.gap(area);
        match &self.content {
            Content::Pair { children, .. } if gap < limit.min(self.bounds.size().max_element()) => {
                // The nearer comes first, so that it rules out the other.
                let nearer = usize::from(children[1].gap(area) < children[0].gap(area));
                let limit = children[nearer].clearance(area, limit);
                if limit > 0.0 { children[1 - nearer].clearance(area, limit) } else { limit }
            }
            _ => gap.min(limit),
        }
    }
}

/// A disc's way through the tree.
struct Sweep<'a> {
    path: &'a Parabola,
    reach: f64,
    horizon: f64,
    /// All that the disc covers up to the horizon.
    covered: Rectangle,
    visit: &'a mut dyn FnMut(u32, &Shape) -> f64,
    nodes_tried: u64,
}

impl Sweep<'_> {
    fn bring_horizon_to(&mut self, horizon: f64) {
        if horizon < self.horizon {
            // A parabola stays inside the triangle of its ends and the point where their tangents meet.
            let Parabola { position, velocity, .. } = *self.path;
            let ends = Rectangle::spanning(position, position + self.path.displacement(horizon));
            let corner = Rectangle::around(position + velocity * (0.5 * horizon), 0.0);
            (self.horizon, self.covered) = (horizon, ends.with(corner).grown(self.reach));
        }
    }

    /// A time, from `time` on, before which the disc cannot touch a node. It is infinite if the
    /// disc misses. Each step goes as far as the line that parts the two where they are nearest.
    #[inline(always)]
    fn arrival(&mut self, &Node { bounds, strip, .. }: &Node, mut time: f64) -> f64 {
        self.nodes_tried += 1;
        if !self.covered.meets(bounds) {
            return NEVER;
        }
        for _ in 0..ARRIVAL_STEPS {
            let then = self.path.after(time);
            let away = then.position - then.position.clamp(bounds.min, bounds.max);
            let aside = strip.away(then.position);
            let away = if aside.length_squared() > away.length_squared() { aside } else { away };
            if away.length_squared() <= self.reach * self.reach {
                break;
            }
            let distance = away.length();
            let gap = Travel { place: distance - self.reach, ..then.along(away / distance) };
            time += contact_time::flat(gap, 0.0);
            if !self.is_in_time(time) {
                break;
            }
        }
        time
    }

    fn is_in_time(&self, time: f64) -> bool {
        time <= self.horizon && time < NEVER
    }

    fn enter(&mut self, node: &Node, arrival: f64) {
        match &node.content {
            Content::Wall(id, wall) => {
                let horizon = (self.visit)(*id, wall);
                self.bring_horizon_to(horizon);
            }
            Content::Pair { children, .. } => {
                let times =
                    [self.arrival(&children[0], arrival), self.arrival(&children[1], arrival)];
                // The earlier comes first, so that a contact in it rules out the other.
                let first = usize::from(times[1] < times[0]);
                for side in [first, 1 - first] {
                    if self.is_in_time(times[side]) {
                        self.enter(&children[side], times[side]);
                    }
                }
            }
        }
    }
}

impl WallTree {
    pub const BYTES_PER_WALL: usize = 2 * size_of::<Node>();

    pub fn new(mut walls: Vec<(u32, Shape)>) -> Self {
        Self((!walls.is_empty()).then(|| Node::build(&mut walls, 0)))
    }

    pub fn insert(&mut self, id: u32, wall: Shape) {
        let leaf = Node::leaf(id, wall);
        self.0 = Some(match &self.0 {
            Some(root) => root.with(leaf),
            None => leaf,
        });
    }

    pub fn remove(&mut self, id: u32, wall: &Shape) {
        let place = if let Shape::Segment { from, .. } = *wall { from } else { middle_of(wall) };
        let rest = self.0.as_ref().and_then(|root| root.without(id, Rectangle::around(place, 0.0)));
        rest.into_iter().for_each(|rest| *self = rest);
    }

    pub fn has_walls(&self) -> bool {
        self.0.is_some()
    }

    pub fn extent(&self) -> Rectangle {
        self.0.as_ref().map_or(Rectangle::NOWHERE, |root| root.bounds)
    }

    /// Visits the walls that meet an area, or miss it only by rounding, and the round ones that may.
    pub fn visit(&self, area: Rectangle, visit: &mut dyn FnMut(u32, &Shape)) {
        if let Some(root) = self.0.as_ref().filter(|root| root.meets(area)) {
            root.visit(area, visit);
        }
    }

    /// An area can move this far in x and in y without meeting a wall. It is zero or less if it may
    /// meet one already.
    pub fn clearance(&self, area: Rectangle) -> f64 {
        self.0.as_ref().map_or(f64::INFINITY, |root| root.clearance(area, f64::INFINITY))
    }

    /// Visits the walls that may come within `reach` of a path by the time `horizon`. `visit` returns
    /// the time after which nothing matters any more. The result is the number of nodes tried.
    pub fn visit_along(
        &self,
        path: &Parabola,
        reach: f64,
        horizon: f64,
        visit: &mut dyn FnMut(u32, &Shape) -> f64,
    ) -> u64 {
        let Some(root) = &self.0 else { return 0 };
        let covered = Rectangle::around(DVec2::ZERO, f64::INFINITY);
        let mut sweep = Sweep { path, reach, horizon: NEVER, covered, visit, nodes_tried: 0 };
        sweep.bring_horizon_to(horizon);
        let arrival = sweep.arrival(root, 0.0);
        if sweep.is_in_time(arrival) {
            sweep.enter(root, arrival);
        }
        sweep.nodes_tried
    }
}
