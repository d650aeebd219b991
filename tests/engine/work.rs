//! What things cost, in the engine's own units of work, which no clock affects.

use carom::{Body, Budget, DVec2, Scene, Wall, World};

use crate::common::*;

fn work_per_collision(scene: Scene, warm_up: f64, seconds: f64) -> f64 {
    let mut world = run(scene, warm_up);
    let before = world.totals().collisions;
    work_to_advance(&mut world, seconds) as f64 / (world.totals().collisions - before) as f64
}

#[test]
fn a_budget_never_changes_a_result() {
    for scene in [gas(200, 0.5, 1.0), pour(80, 8, 0.5, 1e3)] {
        let whole = run(scene.clone(), 1.5);
        for budget in [1, 37, 5000] {
            let mut world = World::new(scene.clone()).unwrap();
            while !world.seek_within(1.5, Budget(budget)).unwrap() {}
            assert!(world.to_scene() == whole.to_scene() && world.totals() == whole.totals());
        }
    }
}

#[test]
fn a_budget_stops_work_within_one_instant() {
    // These masses collide some 10¹⁵ times at time 0.
    let heavy = Body::new([0.3, 1.0], 0.1).with_velocity([-1.0, 0.0]).with_mass(1e30);
    let mut world =
        World::new(boxed(scene([Body::new([0.1, 1.0], 0.1), heavy], 1.0), 9.0, 2.0)).unwrap();
    assert!(!world.advance_within(1.0, Budget(100_000)).unwrap());
    assert_eq!(world.time(), 0.0);
    world.remove(0).unwrap();
    assert!(world.advance_within(1.0, Budget(1000)).unwrap());
}

#[test]
fn a_small_pile_that_resists_rolling_fits_the_budget_of_a_frame() {
    let scene = Scene::from_json(include_str!("rolling_pile.json")).unwrap();
    let mut world = World::new(scene).unwrap();
    assert!((0..60).all(|_| world.advance_within(1.0 / 60.0, Budget(20_000)).unwrap()));
    assert!(top_speed(&world) == 0.0 && deepest_overlap(&world) < 1e-3);
}

#[test]
fn a_collision_costs_the_same_in_a_gas_of_any_size() {
    let small = work_per_collision(gas(1000, 0.3, 1.0), 1.0, 5.0);
    assert_close(work_per_collision(gas(50_000, 0.3, 1.0), 1.0, 0.2), small, 0.1);
}

#[test]
fn far_apart_clouds_and_a_runaway_cost_no_more() {
    let mut scene = run(gas(2000, 0.3, 1.0), 0.0).to_scene();
    scene.settings.bounds = None;
    scene.bodies.iter_mut().take(1000).for_each(|body| body.position += 1e5);
    scene.bodies.push(Body::new([-1e9, 0.0], 0.1).with_velocity([-1e6, 0.0]));
    assert!(work_per_collision(scene, 0.5, 1.0) < 10.0);
}

#[test]
fn bodies_that_fly_off_for_ever_stop_costing() {
    for gravity in [DVec2::ZERO, DVec2::new(1.0, -G)] {
        let mut scene = run(gas(500, 0.3, 1.0), 0.0).to_scene();
        (scene.settings.bounds, scene.settings.gravity) = (None, gravity);
        scene.bodies.push(Body::fixed([3.0, -60.0], 50.0));
        let mut world = World::new(scene).unwrap();
        assert!(world.advance_within(1e12, Budget(5_000_000)).unwrap());
        World::new(world.to_scene()).unwrap();
    }
}

#[test]
fn a_gas_in_free_fall_costs_as_much_as_one_at_rest_and_still_meets_a_floor_that_is_added() {
    let mut scene = run(gas(4000, 0.3, 1.0), 0.0).to_scene();
    scene.settings.bounds = None;
    let mut worlds = [scene.clone(), falling(scene)].map(|scene| World::new(scene).unwrap());
    let [at_rest, in_fall] = worlds.each_mut().map(|world| work_to_advance(world, 5.0) as f64);
    assert_close(in_fall, at_rest, 0.1);

    let [_, mut world] = worlds;
    let (id, body) = world.bodies().next().unwrap();
    assert_eq!(world.body_at(body.position).unwrap(), Some(id));
    let floor = bodies(&world).iter().map(|body| body.position.y).fold(0.0, f64::min) - 1.0;
    world.add_wall(Wall::new([-1e3, floor], [1e3, floor])).unwrap();
    world.advance(1.0).unwrap();
    assert!(bodies(&world).iter().all(|body| body.position.y > floor));
    assert!(deepest_overlap(&world) < 1e-9);
}

#[test]
fn steps_back_in_a_large_gas_cost_little_after_the_first() {
    let mut world = run(gas(20_000, 0.3, 1.0), 1.2);
    let mut step_back = || {
        let (time, mut work) = (world.time() - 0.005, 1000);
        while !world.seek_within(time, Budget(1000)).unwrap() {
            work += 1000;
        }
        work
    };
    let (first, second) = (step_back(), step_back());
    assert!(4 * second < first, "{first} and {second}");
}

#[test]
fn giants_among_specks_are_found_cheaply() {
    let mut scene = gas(3000, 0.15, 1.0);
    scene.bodies.push(Body::new([6.0, 6.0], 5.0).with_velocity([2.0, 1.0]).with_mass(2500.0));
    scene.bodies.push(Body::new([19.0, 19.0], 1.0).with_velocity([-3.0, 0.0]).with_mass(100.0));
    assert!(work_per_collision(scene.clone(), 1.0, 3.0) < 15.0);
    let mut world = World::new(scene).unwrap();
    for _ in 0..10 {
        world.advance(1.0).unwrap();
        assert!(deepest_overlap(&world) < 1e-9);
    }
}
