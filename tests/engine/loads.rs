//! Given forces and springs, against closed forms.

use std::f64::consts::{PI, TAU};

use carom::{Acts, Body, Budget, DVec2, Force, Scene, Spring, Wall, World};

use crate::common::*;

fn on_a_spring(stretch: f64) -> Scene {
    let mut scene = scene([Body::new([1.0 + stretch, 0.0], 0.05).with_mass(2.0)], 1.0);
    scene.settings.springs.push(Spring::anchored(0, [0.0, 0.0], 1.0, 50.0));
    scene
}

#[test]
fn springs_keep_their_energy_and_momentum_over_a_thousand_periods() {
    let bodies = [
        Body::new([0.0, 0.0], 0.05).with_velocity([0.3, 1.0]),
        Body::new([1.3, 0.0], 0.05).with_mass(3.0),
    ];
    let mut scene = scene(bodies, 1.0);
    scene.settings.springs.push(Spring::between([0, 1], 1.0, 60.0));
    let (mut world, period) = (World::new(scene).unwrap(), TAU * (0.75_f64 / 60.0).sqrt());
    let start = 0.5 * (0.09 + 1.0) + 0.5 * 60.0 * 0.09;
    for _ in 0..997 {
        world.advance(period * 1000.0 / 997.0).unwrap();
        assert_close(energy(&world), start, 1e-4);
        assert_near(world.totals().momentum, [0.3, 1.0], 1e-11);
    }
}

#[test]
fn a_slight_swing_under_a_great_weight_has_its_period() {
    let mut scene = on_a_spring(2.0 * 100.0 / 50.0 + 1e-4);
    scene.settings.gravity = DVec2::X * 100.0;
    let world = run(scene, 10.25 * TAU / 5.0);
    assert_near(world.body(0).unwrap().velocity * 1e4, [-5.0, 0.0], 1e-3);
    assert_close(world.body(0).unwrap().position.x, 5.0, 1e-8);
}

#[test]
fn a_damped_spring_comes_to_rest_at_no_cost() {
    let mut scene = on_a_spring(0.3);
    scene.settings.springs[0].damping = 8.0;
    let mut world = run(scene, 30.0);
    assert_eq!(world.body(0).unwrap().velocity, DVec2::ZERO);
    assert_close(world.totals().dissipated, 0.5 * 50.0 * 0.09, 1e-9);
    assert_eq!(work_to_advance(&mut world, 1e6), 100);
}

#[test]
fn a_spring_of_no_length_and_a_bare_damper_come_to_rest() {
    for (stiffness, end) in [(50.0, 0.0), (0.0, 1.0 + 2.0 / 14.0)] {
        let mut scene = scene([Body::new([1.0, 0.0], 0.05).with_velocity([2.0, 0.0])], 1.0);
        scene.settings.springs.push(Spring::anchored(0, [0.0, 0.0], 0.0, stiffness));
        scene.settings.springs[0].damping = 14.0;
        let mut world = run(scene, 10.0);
        assert_eq!(work_to_advance(&mut world, 1e6), 100);
        assert_near(world.body(0).unwrap().position, [end, 0.0], 1e-8);
    }
}

#[test]
fn a_growing_force_holds_a_disc_in_a_rough_corner_of_a_table() {
    let mut scene = rough(boxed(scene([Body::new([1.0, 0.3], 0.1)], 0.0), 2.0, 1.0), 0.3);
    scene.settings.deceleration = 1.0;
    scene.settings.forces.push(Force::new(
        0,
        vec![0.0, 5.0],
        vec![[5.0, -2.0].into(), [10.0, -4.0].into()],
    ));
    let mut world = World::new(scene).unwrap();
    assert!(world.advance_within(6.0, Budget(2_000_000)).unwrap());
    assert_near(world.body(0).unwrap().position, [1.9, 0.1], 1e-6);
}

#[test]
fn on_a_table_each_half_swing_is_shorter_by_twice_the_stretch_that_friction_holds() {
    let mut scene = on_a_spring(0.43);
    scene.settings.deceleration = 1.25;
    let world = run(scene, 10.0);
    assert_near(world.body(0).unwrap().position, [1.03, 0.0], 1e-4);
    assert_eq!(world.body(0).unwrap().velocity, DVec2::ZERO);
}

#[test]
fn a_damped_bumper_never_pulls() {
    let mut scene = on_a_spring(0.5);
    scene.bodies[0].velocity.x = -1.0;
    (scene.settings.springs[0].acts, scene.settings.springs[0].damping) = (Acts::Push, 6.0);
    // It leaves as the force falls to zero (Schwager and Pöschel, 2007).
    let ratio: f64 = 0.3;
    let slope = ratio / (1.0 - ratio * ratio).sqrt();
    let restitution = (-slope * (PI - 2.0 * slope.atan())).exp();
    assert_near(run(scene, 3.0).body(0).unwrap().velocity, [restitution, 0.0], 1e-4);
}

#[test]
fn a_driven_end_supplies_its_work() {
    let bodies = [
        Body::new([0.0, 0.0], 0.05).with_mass(2.0),
        Body::fixed([1.0, 0.0], 0.05).with_velocity([0.5, 0.0]),
    ];
    let mut scene = scene(bodies, 1.0);
    scene.settings.springs.push(Spring::between([0, 1], 1.0, 50.0));
    let world = run(scene, PI / 5.0);
    assert_near(world.body(0).unwrap().velocity, [1.0, 0.0], 1e-5);
    assert_close(world.totals().supplied, 1.0, 1e-5);
}

#[test]
fn a_force_turns_a_group_that_it_pushes_off_centre() {
    let mut scene = scene([Body::new([0.0, 0.0], 0.1), Body::new([0.0, 1.0], 0.1)], 1.0);
    scene.settings.joined.push(vec![0, 1]);
    scene.settings.forces.push(Force::steady(0, [0.0, 1.0], [3.0, 0.0]));
    let world = run(scene, 1.0);
    let body = world.body(0).unwrap();
    assert_near(world.totals().momentum, [3.0, 0.0], 1e-12);
    // About its centre it is a pendulum that was let go level.
    assert_close(0.5 * 0.508 * body.spin * body.spin, 3.0 * 0.5 * body.angle.sin(), 1e-4);
    assert_close(world.totals().supplied, 3.0 * body.position.x, 1e-12);
}

#[test]
fn a_wall_bears_a_force_at_no_cost() {
    let mut scene = scene([Body::new([0.0, 0.0], 0.1)], 0.5);
    scene.settings.walls.push(Wall::new([1.1, -1.0], [1.1, 1.0]));
    scene.settings.forces.push(Force::steady(0, [0.0, 1e7], [4.0, 0.0]));
    let mut world = run(scene, 10.0);
    assert_close(world.contacts(None).unwrap()[0].force, 4.0, 1e-12);
    assert_close(world.totals().dissipated, 4.0, 1e-9);
    assert_eq!(work_to_advance(&mut world, 1e6), 100);
}

#[test]
fn springs_and_forces_on_a_heap_keep_its_momentum_and_its_accounts() {
    let mut scene = pour(240, 15, 0.3, 1.0);
    (scene.settings.gravity, scene.settings.bounds) = (DVec2::ZERO, None);
    let middle = DVec2::new(2.0, 2.4);
    scene.bodies.iter_mut().for_each(|body| body.velocity = middle - body.position);
    scene.settings.springs.extend((0..120).map(|id| Spring::between([id, 239 - id], 0.5, 2.0)));
    scene.settings.forces.push(Force::steady(7, [0.5, 1.5], [30.0, 0.0]));
    let mut world = World::new(scene).unwrap();
    let (before, start) = (world.totals(), energy(&world));
    world.advance(2.0).unwrap();
    let after = world.totals();
    assert!(after.approximated > 0);
    assert_near(after.momentum - before.momentum, [30.0, 0.0], 1e-8);
    assert_close(energy(&world) + after.dissipated - after.supplied, start, 1e-9);
    assert!(deepest_overlap(&world) <= allowed_overlap(&world));
}

#[test]
fn an_undamped_bumper_dissipates_nothing_at_any_time() {
    let mut scene = on_a_spring(0.1);
    scene.bodies[0].velocity = DVec2::new(-2.0, 0.5);
    scene.settings.springs[0].acts = Acts::Push;
    let (mut world, start) = (World::new(scene).unwrap(), 4.25);
    for _ in 0..200 {
        world.advance(0.00437).unwrap();
        let (totals, squeeze) = (world.totals(), 1.0 - world.body(0).unwrap().position.length());
        assert!(totals.dissipated.abs() < 1e-12 * start, "{}", totals.dissipated);
        assert_close(energy(&world), start, 1e-12);
        assert!((totals.elastic - 25.0 * squeeze.max(0.0).powi(2)).abs() < 1e-5 * start);
    }
    assert!(world.body(0).unwrap().velocity.x > 0.0);
}

/// Discs of 1 kg in a row, 0.25 m apart, with free ends.
fn row_of_springs(count: u32, damping: f64) -> Scene {
    let mut scene = scene((0..count).map(|i| Body::new([0.25 * f64::from(i), 0.0], 0.1)), 1.0);
    scene.settings.springs.extend((1..count).map(|i| Spring::between([i - 1, i], 0.25, 5000.0)));
    scene.settings.springs.iter_mut().for_each(|spring| spring.damping = damping);
    scene
}

#[test]
fn a_long_row_of_damped_springs_is_a_heap_and_swings_in_its_modes() {
    for (damping, is_heap) in [(2.0, true), (0.0, false)] {
        let (mut scene, wave) = (row_of_springs(60, damping), 3.0 * PI / 60.0);
        let shape = |index: usize| 0.5 * (wave * (index as f64 + 0.5)).cos();
        scene.bodies.iter_mut().enumerate().for_each(|(i, body)| body.velocity.x = shape(i));
        let square = 4.0 * (0.5 * wave).sin().powi(2);
        let fading = 0.5 * damping * square;
        let rate = (5000.0 * square - fading * fading).sqrt();
        let world = run(scene, 2.0);
        let swing = (-2.0 * fading).exp() * (2.0 * rate).sin() / rate;
        for (index, body) in bodies(&world).iter().enumerate() {
            let place = 0.25 * index as f64 + shape(index) * swing;
            assert_near(body.position, [place, 0.0], 0.01 * 0.5 / rate);
        }
        assert_near(world.totals().momentum, [0.0, 0.0], 1e-11);
        assert_eq!(world.totals().approximated > 0, is_heap);
    }
}

#[test]
fn a_falling_chain_of_damped_springs_gains_no_energy_and_takes_little_work() {
    let mut scene = falling(rough(row_of_springs(50, 2.0), 0.3));
    scene.settings.springs.push(Spring::anchored(0, [-0.25, 0.0], 0.25, 5000.0));
    let (mut world, mut last) = (World::new(scene).unwrap(), 0.0);
    let mut work = 0;
    for _ in 0..400 {
        work += work_to_advance(&mut world, 0.01);
        assert!(energy(&world) < last + 1e-5 * (50.0 * G * 6.0), "at {}", world.time());
        last = energy(&world);
    }
    assert!(work < 400_000, "{work}");
}

#[test]
fn an_edit_that_stretches_a_spring_is_no_loss() {
    let mut world = run(on_a_spring(0.0), 1.0);
    world.update(0, Body::new([1.2, 0.0], 0.05).with_mass(2.0)).unwrap();
    assert_close(world.totals().elastic, 1.0, 1e-12);
    assert_eq!(world.totals().dissipated, 0.0);
    world.advance(PI / 10.0).unwrap();
    assert_near(world.body(0).unwrap().velocity, [-1.0, 0.0], 1e-5);
    world.remove(0).unwrap();
    assert!(world.settings().springs.is_empty());
}
