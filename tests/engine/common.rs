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
    let Scene { mut bodies, settings, .. } = world.to_scene();
    let mut deepest = 0.0_f64;
    for string in &settings.strings {
        let ends = string.between.unwrap_or([string.body.unwrap_or_default(); 2]);
        let [first, second] = ends.map(|index| &bodies[index as usize]);
        let distance = first.position.distance(string.anchor.unwrap_or(second.position));
        if !(first.pocketed || second.pocketed) {
            deepest = deepest.max((distance - string.length) / first.radius.max(second.radius));
        }
    }
    bodies.retain(|body| !body.pocketed);
    let left = |body: &Body| body.position.x - body.radius;
    bodies.sort_by(|a, b| left(a).total_cmp(&left(b)));
    for (index, body) in bodies.iter().enumerate() {
        let Body { position, radius, .. } = *body;
        let meets = |other: &&Body| {
            if other.fixed || body.fixed {
                other.fixed != body.fixed
            } else {
                !other.ghost && !body.ghost
            }
        };
        let near = bodies[index + 1..].iter().take_while(|other| left(other) < position.x + radius);
        for other in near.filter(meets) {
            let depth = radius + other.radius - position.distance(other.position);
            deepest = deepest.max(depth / radius.min(other.radius));
        }
        if body.fixed {
            continue;
        }
        if let Some(Rectangle { min, max }) = settings.bounds {
            deepest =
                deepest.max(1.0 - (position - min).min(max - position).min_element() / radius);
        }
        for wall in &settings.walls {
            deepest = deepest.max(1.0 - distance_to(wall, position) / radius);
        }
    }
    deepest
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
