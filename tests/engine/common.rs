use std::f64::consts::TAU;

use carom::{Body, Budget, DVec2, Fill, Rectangle, Scene, Wall, World};

pub use crate::random::Random;

pub const G: f64 = 9.81;

pub fn scene(bodies: impl IntoIterator<Item = Body>, restitution: f64) -> Scene {
    let mut scene = Scene::default();
    scene.bodies.extend(bodies);
    scene.settings.restitution = restitution;
    scene
}

pub fn falling(mut scene: Scene) -> Scene {
    scene.settings.gravity = DVec2::new(0.0, -G);
    scene
}

pub fn boxed(mut scene: Scene, width: f64, height: f64) -> Scene {
    scene.settings.bounds = Some(Rectangle { min: DVec2::ZERO, max: DVec2::new(width, height) });
    scene
}

pub fn rough(mut scene: Scene, friction: f64) -> Scene {
    scene.settings.friction = friction;
    scene
}

pub fn sticky(mut scene: Scene) -> Scene {
    scene.settings.stick = true;
    scene
}

pub fn bodies(world: &World) -> Vec<Body> {
    world.bodies().map(|(_, body)| body).collect()
}

/// Kinetic plus potential.
pub fn energy(world: &World) -> f64 {
    let totals = world.totals();
    totals.kinetic + totals.potential
}

pub fn top_speed(world: &World) -> f64 {
    world.bodies().map(|(_, body)| body.velocity.length()).fold(0.0, f64::max)
}

pub fn distance_to(wall: &Wall, position: DVec2) -> f64 {
    if let Some((centre, radius)) = wall.centre.zip(wall.radius) {
        let offset = position - centre;
        let (start, end) = wall.start.zip(wall.end).unwrap_or((0.0, TAU));
        let span = if end < start { end - start + TAU } else { end - start };
        if (offset.to_angle() - start).rem_euclid(TAU) <= span {
            return (offset.length() - radius).abs();
        }
        let to_end = |angle| offset.distance(DVec2::from_angle(angle) * radius);
        return to_end(start).min(to_end(end));
    }
    let span = wall.to - wall.from;
    let share = ((position - wall.from).dot(span) / span.length_squared()).clamp(0.0, 1.0);
    position.distance(wall.from + span * share)
}

/// The deepest overlap with a body, a wall or the box, in smaller radii, by trying every pair that
/// is near along x.
/// A string's stretch counts as one.
pub fn deepest_overlap(world: &World) -> f64 {
    let Scene { bodies, settings, .. } = world.to_scene();
    let mut deepest = 0.0_f64;
    for string in &settings.strings {
        let ends = string.between.unwrap_or([string.body.unwrap_or_default(); 2]);
        let [first, second] = ends.map(|index| &bodies[index as usize]);
        let distance = first.position.distance(string.anchor.unwrap_or(second.position));
        if !(first.pocketed || second.pocketed) {
            deepest = deepest.max((distance - string.length) / first.radius.max(second.radius));
        }
    }
    let passes = |ids: [u32; 2]| {
        let mut pairs =
            settings.pairs.iter().filter(|pair| ids.iter().all(|id| pair.between.contains(id)));
        pairs.any(|pair| pair.restitution.is_some_and(|restitution| restitution < 0.0))
    };
    let mut bodies: Vec<(u32, Body)> =
        (0..).zip(bodies).filter(|(_, body)| !body.pocketed).collect();
    let left = |body: &Body| body.position.x - reach(body);
    bodies.sort_by(|a, b| left(&a.1).total_cmp(&left(&b.1)));
    for (index, (id, body)) in bodies.iter().enumerate() {
        let (radius, ends) = (body.radius, spine(body));
        let meets = |(other_id, other): &&(u32, Body)| {
            let collides = if other.fixed || body.fixed {
                other.fixed != body.fixed
            } else {
                !other.ghost && !body.ghost
            };
            collides && !passes([*id, *other_id])
        };
        let near = bodies[index + 1..]
            .iter()
            .take_while(|other| left(&other.1) < body.position.x + reach(body));
        for (_, other) in near.filter(meets) {
            let depth = radius + other.radius - distance_between(ends, spine(other));
            deepest = deepest.max(depth / radius.min(other.radius));
        }
        if body.fixed {
            continue;
        }
        for (Rectangle { min, max }, end) in
            settings.bounds.iter().flat_map(|&b| ends.map(|end| (b, end)))
        {
            deepest = deepest.max(1.0 - (end - min).min(max - end).min_element() / radius);
        }
        for wall in &settings.walls {
            deepest = deepest.max(1.0 - distance_of_spine(wall, ends) / radius);
        }
    }
    deepest
}

/// How far a body reaches from its centre.
pub fn reach(body: &Body) -> f64 {
    body.radius + 0.5 * body.length.unwrap_or(0.0)
}

fn spine(body: &Body) -> [DVec2; 2] {
    let half = DVec2::from_angle(body.angle) * 0.5 * body.length.unwrap_or(0.0);
    [body.position - half, body.position + half]
}

fn nearest_on([from, to]: [DVec2; 2], point: DVec2) -> DVec2 {
    let share = (point - from).dot(to - from) / (to - from).length_squared();
    if from == to { from } else { from.lerp(to, share.clamp(0.0, 1.0)) }
}

pub fn cross(first: [DVec2; 2], second: [DVec2; 2]) -> bool {
    let parts = |[a, b]: [DVec2; 2], [c, d]: [DVec2; 2]| {
        (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
    };
    parts(first, second) && parts(second, first)
}

fn distance_between(first: [DVec2; 2], second: [DVec2; 2]) -> f64 {
    let from_ends = |ends: [DVec2; 2], line| ends.map(|end| end.distance(nearest_on(line, end)));
    let distances = from_ends(first, second).into_iter().chain(from_ends(second, first));
    let least = distances.fold(f64::MAX, f64::min);
    // Rounding can make two that are in line seem to cross.
    let [a, b] = [first, second].map(|[from, to]| (to - from).normalize_or_zero());
    if cross(first, second) && a.perp_dot(b).abs() > 1e-9 { 0.0 } else { least }
}

fn distance_of_spine(wall: &Wall, ends @ [from, to]: [DVec2; 2]) -> f64 {
    let Some((centre, radius)) = wall.centre.zip(wall.radius) else {
        return distance_between(ends, [wall.from, wall.to]);
    };
    // It is nearest at an end, at the foot of the centre or of an arc's end, or where it cuts the circle.
    let (along, angles) = ((to - from).normalize_or_zero(), wall.start.into_iter().chain(wall.end));
    let foot = from + along * (centre - from).dot(along);
    let half_chord = (radius * radius - foot.distance_squared(centre)).max(0.0).sqrt();
    let points =
        [from, to, centre, foot - along * half_chord, foot + along * half_chord].into_iter();
    let points = points.chain(angles.map(|angle| centre + DVec2::from_angle(angle) * radius));
    points.map(|point| distance_to(wall, nearest_on(ends, point))).fold(f64::MAX, f64::min)
}

/// In radii. Only a heap that is in motion may have more than a thousandth.
pub fn allowed_overlap(world: &World) -> f64 {
    let totals = world.totals();
    if totals.approximated > 0 && totals.kinetic > 0.0 { 0.05 } else { 1e-3 }
}

pub fn run(scene: Scene, seconds: f64) -> World {
    let mut world = World::new(scene).unwrap();
    world.advance(seconds).unwrap();
    world
}

/// The work that running on takes, to the nearest 100 units above.
pub fn work_to_advance(world: &mut World, seconds: f64) -> u64 {
    let (end, mut work) = (world.time() + seconds, 100);
    while !world.seek_within(end, Budget(100)).unwrap() {
        work += 100;
    }
    work
}

/// Discs of 0.1 m and 1 kg that cover a share of a square box, with kT = 0.5 J.
pub fn gas(count: u32, packing: f64, restitution: f64) -> Scene {
    let side = 0.1 * (f64::from(count) * std::f64::consts::PI / packing).sqrt();
    let mut fill = Fill::new(count, 0.1);
    fill.temperature = 0.5;
    let mut scene = boxed(scene([], restitution), side, side);
    scene.fills.push(fill);
    scene
}

/// Unequal discs in rows above the floor of a box; about half weigh `heavy` and the rest 1 kg.
pub fn pour(count: usize, columns: usize, restitution: f64, heavy: f64) -> Scene {
    let mut random = Random::new(7);
    let discs = (0..count).map(|index| {
        let cell = DVec2::new((index % columns) as f64, (index / columns) as f64);
        let position = DVec2::new(0.2 + random.between(-0.02, 0.02), 0.5) + cell * 0.26;
        Body::new(position, random.between(0.07, 0.1)).with_mass(random.pick(&[1.0, heavy]))
    });
    falling(boxed(scene(discs, restitution), 0.26 * columns as f64 + 0.14, 100.0))
}

#[track_caller]
pub fn assert_near(actual: DVec2, expected: impl Into<DVec2>, tolerance: f64) {
    let expected = expected.into();
    assert!(actual.distance(expected) <= tolerance, "{actual} is not {expected}");
}

#[track_caller]
pub fn assert_close(actual: f64, expected: f64, share: f64) {
    assert!((actual - expected).abs() <= share * expected.abs(), "{actual} is not {expected}");
}
