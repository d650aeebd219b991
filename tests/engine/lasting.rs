use carom::{Body, Budget, DVec2, Scene, Wall, World};

use crate::common::*;

fn in_a_box(bodies: impl IntoIterator<Item = Body>, restitution: f64) -> Scene {
    falling(boxed(scene(bodies, restitution), 2.0, 10.0))
}

#[test]
fn a_ball_comes_to_rest_in_a_corner_under_slanted_gravity() {
    for restitution in [0.0, 0.5, 0.95] {
        let mut scene = in_a_box([Body::new([1.0, 1.0], 0.1)], restitution);
        scene.settings.gravity = DVec2::new(3.0, -8.0);
        let world = run(scene, 60.0);
        assert_near(world.body(0).unwrap().position, [1.9, 0.1], 1e-9);
        assert_eq!(top_speed(&world), 0.0);
        assert_close(world.totals().dissipated, 0.9 * (3.0 + 8.0), 1e-9);
    }
}

#[test]
fn a_heavy_ball_comes_to_rest_on_a_light_one() {
    for mass in [1e3, 1e6, 1e9, 1e30] {
        let balls = [Body::new([1.0, 0.1], 0.1), Body::new([1.0, 0.5], 0.1).with_mass(mass)];
        let mut world = run(in_a_box(balls, 0.5), 5.0);
        assert_near(world.body(1).unwrap().position, [1.0, 0.3], 1e-7);
        assert_eq!(top_speed(&world), 0.0, "under {mass} kg");
        assert_eq!(work_to_advance(&mut world, 1e6), 100);
    }
}

#[test]
fn a_ball_slides_down_a_ramp_and_flies_off_its_end() {
    let (down, length) = (DVec2::from_angle(-0.5), 3.0);
    let mut scene = falling(scene([Body::new(down.perp() * 0.1, 0.1)], 0.5));
    scene.settings.walls.push(Wall::new(-down, down * length));
    let speed = (2.0 * G * -down.y * length).sqrt();
    let ball = run(scene, 2.0 * length / speed + 0.5).body(0).unwrap();
    let fall = DVec2::new(0.0, -G);
    assert_near(
        ball.position,
        down.perp() * 0.1 + down * (length + speed * 0.5) + fall * 0.125,
        1e-9,
    );
    assert_near(ball.velocity, down * speed + fall * 0.5, 1e-9);
}

#[test]
fn a_ball_slides_over_a_joint_between_walls() {
    let mut scene = falling(scene([Body::new([0.3, 0.1], 0.1).with_velocity([1.0, 0.0])], 1.0));
    let ends = [[0.0, 0.0], [1.0, 0.0], [2.0, 0.0], [9.0, 0.0]];
    scene.settings.walls.extend(ends.windows(2).map(|pair| Wall::new(pair[0], pair[1])));
    let world = run(scene, 3.0);
    assert_near(world.body(0).unwrap().position, [3.3, 0.1], 1e-9);
    assert_eq!(world.totals().collisions, 0);
}

/// It leaves where cos θ is two thirds of what it was at rest, and keeps its sideways speed from there.
#[test]
fn a_ball_leaves_a_dome_at_the_right_angle() {
    for (start, restitution, radius) in [(0.01_f64, 1.0, 1.0), (0.3, 0.0, 0.02), (0.9, 0.5, 30.0)] {
        let reach = radius + 0.1;
        let ball = Body::new(DVec2::new(start.sin(), start.cos()) * reach, 0.1);
        let world = run(falling(scene([ball, Body::fixed([0.0, 0.0], radius)], restitution)), 9.0);
        let cosine = 2.0 / 3.0 * start.cos();
        assert_close(world.body(0).unwrap().velocity.x, (G * reach * cosine).sqrt() * cosine, 1e-4);
        assert_eq!(world.totals().collisions, 0);
    }
}

#[test]
fn a_ball_that_slides_off_a_free_ball_keeps_momentum_and_energy() {
    let top = DVec2::new(50.0, 0.1) + DVec2::from_angle(1.5) * 0.2;
    let balls = [Body::new([50.0, 0.1], 0.1).with_mass(3.0), Body::new(top, 0.1)];
    let mut world = World::new(falling(boxed(scene(balls, 1.0), 100.0, 1.0))).unwrap();
    let start = energy(&world);
    let landing = world.next_collision(5.0, Budget::UNLIMITED).unwrap().unwrap();
    assert!(landing.a.id == 1 && landing.a.before.x > 0.1);
    assert!(world.totals().momentum.x.abs() < 1e-12);
    assert_close(energy(&world), start, 1e-6);
}

#[test]
fn a_resting_ball_wakes_when_struck() {
    let cue = Body::new([0.3, 0.1], 0.1).with_velocity([0.5, 0.0]);
    let world = run(in_a_box([cue, Body::new([1.0, 0.1], 0.1)], 0.8), 1.5);
    assert_near(world.body(0).unwrap().velocity, [0.05, 0.0], 1e-14);
    assert_near(world.body(1).unwrap().velocity, [0.45, 0.0], 1e-14);
}

#[test]
fn a_resting_ball_falls_when_its_support_goes() {
    for fixed in [false, true] {
        let mut support = Body::new([1.0, 0.5], 0.5);
        support.fixed = fixed;
        let mut world = run(in_a_box([support, Body::new([1.0, 1.1], 0.1)], 0.5), 1.0);
        assert_eq!(top_speed(&world), 0.0);
        world.remove(0).unwrap();
        world.advance(0.25).unwrap();
        assert_near(world.body(1).unwrap().position, [1.0, 1.1 - G / 32.0], 1e-12);
    }
}

#[test]
fn elastic_hops_go_on_unless_too_low_to_see() {
    for (height, goes_on) in [(1e-6, true), (1e-9, false)] {
        let world = run(in_a_box([Body::new([1.0, 0.1 + height], 0.1)], 1.0), 10.0);
        let bounces = (10.0 / (8.0 * height / G).sqrt()).round() as u64;
        assert_eq!(world.totals().collisions, if goes_on { bounces } else { 0 });
        assert_close(world.totals().dissipated, if goes_on { 0.0 } else { G * height }, 1e-6);
    }
}

#[test]
fn a_ball_swings_through_a_bowl_of_many_walls() {
    let rim = |step: u32| -2.0 * DVec2::from_angle(f64::from(step) * std::f64::consts::PI / 2000.0);
    let mut scene = falling(scene([Body::new(0.949 * rim(400), 0.1)], 0.0));
    scene.settings.walls = (0..2000).map(|step| Wall::new(rim(step), rim(step + 1))).collect();
    let mut world = World::new(scene).unwrap();
    while world.body(0).unwrap().position.x < 0.0 {
        world.advance(0.002).unwrap();
    }
    // Each of the 600 corners takes the share 1 − cos(π / 2000) of the speed.
    let speed = (2.0 * G * (1.9 + 0.949 * rim(400).y)).sqrt();
    assert_close(world.body(0).unwrap().velocity.length(), speed, 2e-3);
    assert!(deepest_overlap(&world) < 1e-6);
}
