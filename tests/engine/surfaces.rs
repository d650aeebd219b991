//! Passing through, rolling resistance and belts, against closed forms.

use carom::{Body, Budget, DVec2, Pair, Scene, Wall, World};

use crate::common::*;

fn bullet_and(block: Body) -> Scene {
    let mut scene = scene(
        [Body::new([-1.0, 0.0], 0.01).with_velocity([100.0, 0.0]).with_mass(0.25), block],
        1.0,
    );
    scene.settings.pairs.push(Pair::new([0, 1], -0.5));
    scene
}

#[test]
fn a_scene_that_is_saved_as_a_bullet_enters_has_no_second_impact() {
    let mut world = World::new(bullet_and(Body::new([0.0, 0.0], 0.2))).unwrap();
    world.next_collision(1.0, Budget(1000)).unwrap();
    let resumed = run(world.to_scene(), 1.0);
    assert_eq!(resumed.totals().collisions, 0);
    assert_near(resumed.body(0).unwrap().velocity, [60.0, 0.0], 1e-12);
    assert!(!resumed.settings().pairs[0].passing);
}

#[test]
fn a_bullet_that_has_come_clear_strikes_again_on_its_way_back() {
    let mut scene = bullet_and(Body::fixed([0.0, 0.0], 0.2));
    scene.settings.walls.push(Wall::new([0.25, -1.0], [0.25, 1.0]));
    assert_near(run(scene, 1.0).body(0).unwrap().velocity, [-25.0, 0.0], 1e-12);
}

#[test]
fn a_bullet_that_passes_through_a_rod_turns_it() {
    let world = run(
        bullet_and(Body::new([0.0, 0.25], 0.02).with_length(1.0, std::f64::consts::FRAC_PI_2)),
        0.02,
    );
    let impulse = 0.5 * 100.0 / (4.0 + 1.0 + 0.25 * 0.25 * 12.0);
    assert_close(world.body(1).unwrap().spin, impulse * 0.25 * 12.0, 1e-12);
    assert_eq!(world.totals().collisions, 1);
}

fn on_a_floor(body: Body, friction: f64) -> Scene {
    let mut scene = rough(falling(scene([body], 0.5)), friction);
    scene.settings.walls.push(Wall::new([-50.0, 0.0], [50.0, 0.0]));
    scene
}

#[test]
fn rolling_resistance_holds_a_ball_on_a_slope_that_is_gentler_than_c() {
    for (slope, acceleration) in [(0.049, 0.0), (0.08, 0.03 * G / 1.4)] {
        let mut scene = on_a_floor(Body::new([0.0, 0.1], 0.1), 0.5);
        (scene.settings.gravity.x, scene.settings.rolling_resistance) = (slope * G, 0.05);
        assert_near(run(scene, 2.0).body(0).unwrap().velocity, [2.0 * acceleration, 0.0], 1e-9);
    }
}

#[test]
fn a_heap_with_rolling_resistance_comes_to_rest_on_an_open_floor() {
    let mut scene = rough(pour(100, 5, 0.2, 1.0), 0.5);
    scene.settings.bounds.as_mut().unwrap().max.x = 500.0;
    scene.settings.rolling_resistance = 0.1;
    let world = run(scene, 20.0);
    assert!(world.totals().approximated > 0);
    assert_eq!(world.totals().kinetic, 0.0);
}

#[test]
fn a_block_slides_to_a_stop_and_rides_a_belt() {
    let mut block = Body::new([0.0, 0.1], 0.1).with_velocity([3.0, 0.0]);
    block.inertia_factor = Some(1e18);
    let stopped = run(on_a_floor(block.clone(), 0.3), 5.0).body(0).unwrap();
    assert_near(stopped.position, [9.0 / (0.6 * G), 0.1], 1e-9);
    assert_eq!((stopped.velocity, stopped.spin), (DVec2::ZERO, 0.0));

    let mut scene = on_a_floor(block.with_velocity([0.0, 0.0]), 0.3);
    scene.settings.walls[0].belt_speed = 2.0;
    let totals = run(scene, 5.0).totals();
    // Half of the belt's work is lost.
    assert_close(totals.supplied, 4.0, 1e-9);
    assert_close(totals.kinetic, 2.0, 1e-9);
}
