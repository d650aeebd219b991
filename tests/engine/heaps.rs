use carom::{Body, Budget, Collision, DVec2, Scene, Struck, Wall, World};

use crate::common::*;

fn assert_settles(scene: Scene, seconds: usize) -> World {
    assert_settles_from(World::new(scene).unwrap(), seconds)
}

/// Without friction, a loose disc on the floor can drift for a long time after the rest have stopped.
fn assert_settles_from(mut world: World, seconds: usize) -> World {
    let mut last = energy(&world);
    let start = last + world.totals().dissipated;
    for _ in 0..4 * seconds {
        world.advance(0.25).unwrap();
        assert!(deepest_overlap(&world) < allowed_overlap(&world));
        let rise = (energy(&world) - last) / start;
        assert!(rise < 1e-5, "{rise:e} at {} s", world.time());
        last = energy(&world);
        assert_close(last + world.totals().dissipated, start, 1e-9);
    }
    assert!(deepest_overlap(&world) < 1e-3);
    for body in bodies(&world).iter().filter(|body| body.velocity != DVec2::ZERO) {
        assert!(body.velocity.y == 0.0 && body.velocity.x.abs() < 5e-3, "{body:?}");
    }
    assert!(work_to_advance(&mut world, 10.0) < 100_000);
    world
}

#[test]
fn heaps_settle_at_any_restitution() {
    for (restitution, seconds) in [(0.0, 20), (0.5, 20), (0.9, 20), (0.99, 60)] {
        assert_settles(pour(200, 15, restitution, 1.0), seconds);
    }
}

#[test]
fn no_heap_trembles_on() {
    for count in (150..400).step_by(10) {
        assert_settles(pour(count, 13, [0.0, 0.5, 0.8][count % 3], 1.0), 15);
    }
}

#[test]
fn heaps_of_unequal_masses_settle() {
    for heavy in [10.0, 1e3, 1e6] {
        assert_settles(pour(100, 12, 0.5, heavy), 40);
    }
}

#[test]
fn a_heap_of_a_thousand_settles() {
    assert_settles(pour(1000, 34, 0.5, 1.0), 20);
    assert_settles(falling(gas(1000, 0.3, 0.5)), 20);
}

#[test]
fn a_narrow_silo_settles() {
    assert_settles(pour(600, 8, 0.5, 1.0), 12);
}

#[test]
fn a_large_heap_in_motion_is_saved_edited_and_replayed() {
    let mut world = World::new(falling(gas(2000, 0.3, 0.5))).unwrap();
    while deepest_overlap(&world) < 2e-3 {
        assert!(world.time() < 3.0, "the heap never overlaps");
        world.advance(0.1).unwrap();
    }
    let (time, saved) = (world.time(), world.to_scene());
    assert!(World::new(saved.clone()).unwrap().to_scene() == saved);
    world.advance(0.1).unwrap();
    while !world.seek_within(time, Budget(977)).unwrap() {}
    assert!(world.to_scene() == saved);
    for (id, body) in (0..).zip(saved.bodies) {
        world.update(id, body.clone()).unwrap();
        if body.position.x > 3.0 {
            world.remove(id).unwrap();
        }
    }
    World::new(world.to_scene()).unwrap();
}

#[test]
fn a_large_heap_that_is_jammed_between_walls_comes_to_rest() {
    // Each row is too long for the box by 0.003 radii a disc.
    let place =
        |index: u32| DVec2::new(0.1997 * f64::from(index % 15), 0.2 * f64::from(index / 15));
    let discs = (0..210).map(|index| Body::new(place(index) + 0.1, 0.1));
    let mut world = run(falling(boxed(scene(discs, 0.5), 0.2 + 14.0 * 0.1997, 9.0)), 40.0);
    assert!(deepest_overlap(&world) < 4e-3 && work_to_advance(&mut world, 10.0) < 100_000);
}

fn top_of(world: &World) -> f64 {
    bodies(world).iter().map(|body| body.position.y + body.radius).fold(0.0, f64::max)
}

/// A large heap at rest, its height, and the work that it took to pour.
fn heap() -> (World, f64, u64) {
    let mut world = World::new(pour(500, 25, 0.5, 1.0)).unwrap();
    let work = work_to_advance(&mut world, 10.0);
    let top = top_of(&world);
    (world, top, work)
}

/// A wide heap, at a moment when a ball is bouncing on it.
fn struck_heap() -> World {
    let mut world = run(pour(600, 60, 0.5, 1.0), 10.0);
    world.add(Body::new([1.03, top_of(&world) + 0.3], 0.1)).unwrap();
    world.next_collision(1.0, Budget::UNLIMITED).unwrap().unwrap();
    world.advance(0.05).unwrap();
    world
}

#[test]
fn balls_that_trickle_on_a_heap_add_no_energy_and_it_settles_again() {
    let (mut world, top, _) = heap();
    for ball in 0..10 {
        world.add(Body::new([2.0 + 0.31 * f64::from(ball), top + 0.7], 0.1)).unwrap();
        let before = energy(&world);
        world.advance(0.3).unwrap();
        assert!(deepest_overlap(&world) < 0.02 && energy(&world) < before * (1.0 + 1e-5));
    }
    assert_settles_from(world, 15);
}

#[test]
fn a_struck_heap_falls_at_once_when_the_floor_is_taken_away() {
    let mut world = struck_heap();
    let (mut settings, before) = (world.settings(), world.totals().momentum);
    settings.bounds = None;
    world.configure(settings).unwrap();
    world.advance(0.2).unwrap();
    assert_near((world.totals().momentum - before) / 601.0, [0.0, -0.2 * G], 1e-12);
}

#[test]
fn nothing_hangs_in_the_air_when_a_heap_is_taken_from_under_it() {
    let mut world = struck_heap();
    let (start, top) = (world.time(), top_of(&world));
    for ball in 1..6 {
        world.add(Body::new([2.3 * f64::from(ball), top + 0.1], 0.1)).unwrap();
    }
    for moment in 1..15 {
        world.seek(start + 0.1 * f64::from(moment)).unwrap();
        let time = world.time();
        (0..600).for_each(|id| world.remove(id).unwrap());
        world.advance(3.0).unwrap();
        assert!(top_of(&world) < 0.4, "after {time} s");
        // An edit before the removals forgets them.
        world.seek(time - 0.01).unwrap();
        world.configure(world.settings()).unwrap();
    }
}

#[test]
fn a_struck_heap_replays_exactly_and_takes_a_blow_by_the_law_of_impact() {
    let mut world = struck_heap();
    let (time, saved, first) = (world.time(), world.to_scene(), world.totals().collisions);
    world.advance(1.0).unwrap();
    while !world.seek_within(time, Budget(977)).unwrap() {}
    assert!(world.to_scene() == saved);

    let top = top_of(&world);
    world.add(Body::new([12.5, top + 0.3], 0.1).with_velocity([0.0, -20.0])).unwrap();
    world.advance(0.1).unwrap();
    let mut hardest = 0.0_f64;
    for Collision { a, b, impulse, .. } in world.collisions(first) {
        if let Struck::Body(b) = b {
            assert_near(a.after + b.after, (a.before + b.before).to_array(), 1e-9);
            hardest = hardest.max(impulse);
        }
    }
    assert!(hardest > 5.0);
}

#[test]
fn impacts_in_the_cloud_above_a_large_heap_stay_exact() {
    let mut world = run(falling(gas(3000, 0.3, 0.5)), 0.8);
    let top = top_of(&world);
    let mut seen = 0;
    for _ in 0..200 {
        let first = world.totals().collisions;
        world.advance(1e-3).unwrap();
        for Collision { a, b, .. } in world.collisions(first) {
            if let (Struck::Body(b), true) = (b, a.position.y > 0.6 * top) {
                assert_close(a.position.distance(b.position), a.radius + b.radius, 1e-9);
                seen += 1;
            }
        }
    }
    assert!(seen > 100, "{seen}");
}

#[test]
fn a_paddle_goes_into_a_large_heap_and_a_piston_stalls_on_it() {
    let (mut world, top, pouring) = heap();
    let paddle = Body::fixed([3.0, top + 0.51], 0.5).with_velocity([0.0, -1.0]);
    let paddle = world.add(paddle).unwrap();
    assert!(world.advance_within(0.6, Budget(4 * pouring)).unwrap());
    assert_near(world.body(paddle).unwrap().position, [3.0, top - 0.09], 1e-9);
    assert!(deepest_overlap(&world) < allowed_overlap(&world));

    let (mut world, top, pouring) = heap();
    let piston = Wall::new([-1.0, top + 0.01], [8.0, top + 0.01]).with_velocity([0.0, -0.5]);
    let piston = world.add_wall(piston).unwrap();
    assert!(world.advance_within(2.0, Budget(4 * pouring)).unwrap());
    assert_eq!(world.wall(piston).unwrap().velocity, Some(DVec2::ZERO));
    assert!(deepest_overlap(&world) < allowed_overlap(&world));
}

#[test]
fn a_heavy_ball_on_a_large_heap_costs_about_as_much_as_pouring_it() {
    let (mut world, top, pouring) = heap();
    world.add(Body::new([3.0, top + 2.0], 0.5).with_mass(100.0)).unwrap();
    assert!(world.advance_within(3.0, Budget(2 * pouring)).unwrap());
    assert!(deepest_overlap(&world) < allowed_overlap(&world));
}

#[test]
fn one_speck_or_one_boulder_does_not_stop_a_large_heap() {
    for (radius, mass) in [(0.01, 1e-3), (0.5, 1e3)] {
        let (mut world, top, pouring) = heap();
        world.add(Body::new([2.0, top + 0.6], radius).with_mass(mass)).unwrap();
        world.add(Body::new([4.0, top + 3.0], 0.1)).unwrap();
        assert!(world.advance_within(2.0, Budget(4 * pouring)).unwrap(), "at a mass of {mass}");
        assert!(deepest_overlap(&world) < allowed_overlap(&world));
    }
}

#[test]
fn a_blow_passes_through_a_settled_heap_without_weight() {
    let (mut world, top, pouring) = heap();
    let mut settings = world.settings();
    settings.gravity = DVec2::ZERO;
    world.configure(settings).unwrap();
    world.add(Body::new([3.0, top + 0.5], 0.1).with_velocity([0.0, -5.0])).unwrap();
    assert!(world.advance_within(1.0, Budget(pouring)).unwrap());
    assert!(energy(&world) < 0.5 * 5.0 * 5.0 && deepest_overlap(&world) < allowed_overlap(&world));
}

#[test]
fn a_heap_on_a_lift_gains_just_the_work_of_lifting_it() {
    let mut scene = heap().0.to_scene();
    let velocity = DVec2::new(0.0, 0.5);
    scene.bodies.iter_mut().for_each(|body| body.velocity = velocity);
    scene.settings.bounds.as_mut().unwrap().min.y = -1.0;
    scene.settings.walls.push(Wall::new([-1.0, 0.0], [8.0, 0.0]).with_velocity(velocity));
    let mut world = World::new(scene).unwrap();
    let start = energy(&world);
    for _ in 0..100 {
        world.advance(0.007).unwrap();
        assert_close(energy(&world), start + 500.0 * G * velocity.y * world.time(), 1e-4);
    }
}

#[test]
fn parting_makes_room_deep_in_a_large_heap_and_leaves_the_heaps_own_overlaps() {
    let mut world = run(pour(1000, 34, 0.5, 1.0), 1.0);
    while deepest_overlap(&world) < 1e-3 {
        assert!(world.time() < 3.0, "the heap never overlaps");
        world.advance(0.01).unwrap();
    }
    let before = bodies(&world);
    world.parting(|world| world.add(Body::new([3.0, 50.0], 0.1))).unwrap();
    assert!(bodies(&world)[..1000] == before);

    let id = world.parting(|world| world.add(Body::new([3.0, 0.7], 0.2))).unwrap();
    assert_near(world.body(id).unwrap().position, [3.0, 0.7], 0.0);
    assert!(deepest_overlap(&world) < 0.01);
}

#[test]
fn a_settled_heap_stays_settled_when_loaded_again() {
    let settled = assert_settles(pour(300, 20, 0.5, 1.0), 20);
    let reloaded = assert_settles(settled.to_scene(), 5);
    assert_close(energy(&reloaded), energy(&settled), 1e-4);
}

#[test]
fn a_heap_falls_when_the_floor_is_taken_away() {
    let mut world = assert_settles(pour(100, 12, 0.5, 1.0), 20);
    let (mut settings, before) = (world.settings(), world.totals().momentum);
    settings.bounds = None;
    world.configure(settings).unwrap();
    world.advance(1.0).unwrap();
    assert_near((world.totals().momentum - before) / 100.0, [0.0, -G], 1e-12);
}

#[test]
fn a_heap_in_motion_that_is_made_sticky_keeps_no_overlap_within_its_groups() {
    let mut world = World::new(pour(60, 7, 0.2, 1.0)).unwrap();
    while deepest_overlap(&world) < 2e-3 {
        assert!(world.time() < 3.0, "the heap never overlaps");
        world.advance(0.002).unwrap();
    }
    let mut settings = world.settings();
    settings.stick = true;
    world.configure(settings).unwrap();
    world.advance(20.0).unwrap();
    assert!(!world.settings().joined.is_empty() && deepest_overlap(&world) < 1e-3);
}

#[test]
fn records_show_the_discs_of_turning_groups_as_they_touch() {
    let mut scene = rough(pour(120, 10, 0.5, 1.0), 0.3);
    scene.settings.joined = (0..30).map(|pair| vec![4 * pair, 4 * pair + 1]).collect();
    let world = run(scene, 1.0);
    assert!(world.totals().approximated > 0);
    for record in world.collisions(0) {
        if let carom::Struck::Body(b) = record.b {
            let gap = record.a.position.distance(b.position) - record.a.radius - b.radius;
            assert!(gap < 1e-6, "record {} has a gap of {gap}", record.index);
        }
    }
}

#[test]
fn a_tall_column_stands_at_its_height() {
    let discs = (0..40).map(|index| Body::new([0.1, 0.2 + 0.21 * f64::from(index)], 0.1));
    let world = assert_settles(falling(boxed(scene(discs, 0.5), 0.2, 10.0)), 10);
    assert_near(world.body(39).unwrap().position, [0.1, 7.9], 1e-4);
}

#[test]
fn a_blow_comes_back_up_a_nearly_elastic_column_of_any_height() {
    for count in [16, 17, 60] {
        let discs = (0..count).map(|index| Body::new([1.0, 0.1 + 0.2 * f64::from(index)], 0.1));
        let dropped = Body::new([1.0, 5.1 + 0.2 * f64::from(count)], 0.1);
        let mut scene = falling(boxed(scene(discs.chain([dropped]), 1.0), 2.0, 50.0));
        scene.settings.wall_restitution = Some(0.999);
        let fall = (10.0 / G).sqrt();
        let velocity = run(scene, fall + 0.1).body(count).unwrap().velocity;
        assert_near(velocity, [0.0, 0.999 * G * fall - 0.1 * G], 1e-3);
    }
}

#[test]
fn a_weightless_gas_clumps_in_little_work() {
    for (restitution, packing, mass) in [(0.0, 0.4, 1.0), (0.2, 0.4, 1e3), (0.6, 0.6, 1.0)] {
        let mut scene = run(gas(300, packing, restitution), 0.0).to_scene();
        scene.bodies.iter_mut().step_by(3).for_each(|body| body.mass = mass);
        let mut world = World::new(scene).unwrap();
        let (start, mut work) = (energy(&world), 0);
        for _ in 0..40 {
            let last = energy(&world);
            work += work_to_advance(&mut world, 1.0);
            assert!(
                deepest_overlap(&world) < allowed_overlap(&world)
                    && energy(&world) <= last + 1e-5 * start
            );
            assert_close(energy(&world) + world.totals().dissipated, start, 1e-9);
        }
        assert!(work < 4_000_000, "{work} at {restitution}");
    }
}
