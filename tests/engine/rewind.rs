use carom::{Body, Budget, Collision, Scene, Totals, World};

use crate::common::*;

fn observe(world: &World) -> (f64, Scene, Totals, Vec<Collision>) {
    (world.time(), world.to_scene(), world.totals(), world.collisions(0).collect())
}

fn touching_pair() -> Scene {
    scene([Body::new([0.0, 0.0], 0.5).with_velocity([1.0, 0.0]), Body::new([1.0, 0.0], 0.5)], 0.0)
}

#[test]
fn seeking_gives_the_very_state_seen_before() {
    for (scene, interval) in [(gas(300, 0.3, 1.0), 40.0), (pour(120, 10, 0.0, 50.0), 0.1)] {
        let mut world = World::new(scene).unwrap();
        let mut seen = vec![observe(&world)];
        for _ in 0..25 {
            world.advance(interval).unwrap();
            seen.push(observe(&world));
        }
        let mut random = Random::new(4);
        for _ in 0..25 {
            let then = &seen[random.below(seen.len())];
            world.seek(then.0).unwrap();
            assert!(observe(&world) == *then);
        }
    }
}

#[test]
fn edits_are_replayed_until_a_new_one_replaces_them() {
    let mut world = run(gas(40, 0.2, 0.9), 1.0);
    let early = observe(&world);
    world.advance(1.0).unwrap();
    world.remove(3).unwrap();
    let edited = observe(&world);
    world.advance(1.0).unwrap();
    let late = observe(&world);
    for then in [&early, &late, &edited, &early] {
        world.seek(then.0).unwrap();
        assert!(observe(&world) == *then);
    }
    world.remove(5).unwrap();
    world.seek(3.0).unwrap();
    assert!(world.body(3).is_ok() && world.body(5).is_err());
}

#[test]
fn the_start_shows_as_given_though_an_impact_is_due_at_once() {
    let mut world = World::new(touching_pair()).unwrap();
    let given = observe(&world);
    world.advance(0.0).unwrap();
    assert!(observe(&world) == given);
    assert_eq!(world.next_collision(1.0, Budget::UNLIMITED).unwrap().unwrap().time, 0.0);
    assert_eq!(world.body(1).unwrap().velocity.x, 0.5);
    world.seek(0.0).unwrap();
    assert!(observe(&world) == given);
}

#[test]
fn a_seek_finishes_a_step_back_to_an_impact_at_the_start() {
    let mut world = run(touching_pair(), 1.0);
    let collision = world.previous_collision(Budget(0)).unwrap();
    while !world.seek_within(collision.time, Budget(1)).unwrap() {}
    assert_eq!((world.time(), world.body(1).unwrap().velocity.x), (0.0, 0.5));
}

#[test]
fn stepping_back_visits_each_collision_that_stepping_on_did() {
    let mut world = World::new(gas(20, 0.3, 0.5)).unwrap();
    let mut stops = Vec::new();
    for _ in 0..50 {
        let collision = world.next_collision(60.0, Budget::UNLIMITED).unwrap().unwrap();
        stops.push((collision.time, world.to_scene()));
    }
    for (time, scene) in stops.iter().rev().skip(1) {
        assert_eq!(world.previous_collision(Budget::UNLIMITED).unwrap().time, *time);
        assert!(world.time() == *time && world.to_scene() == *scene);
    }
    assert_eq!(world.previous_collision(Budget::UNLIMITED), None);
    assert_eq!(world.time(), stops[0].0);
}

#[test]
fn very_many_edits_give_up_the_oldest_history() {
    let mut world = World::new(touching_pair()).unwrap();
    for _ in 0..200_000 {
        world.advance(0.25).unwrap();
        world.update(0, Body::new([-2.0, 0.0], 0.5).with_velocity([1.0, 0.0])).unwrap();
    }
    let (last, earliest) = (observe(&world), world.earliest());
    assert!(earliest > 0.0 && earliest < world.time() - 1000.0);
    assert!(world.seek(0.0).unwrap_err().to_string().starts_with("time is 0;"));
    world.seek(earliest).unwrap();
    world.seek(last.0).unwrap();
    assert!(observe(&world) == last);
}

#[test]
fn stepping_back_frame_by_frame_retraces_a_run_for_a_few_times_its_work() {
    for scene in [gas(1000, 0.3, 1.0), pour(120, 10, 0.0, 50.0)] {
        let mut world = World::new(scene).unwrap();
        let work_to = |world: &mut World, frame: usize| {
            let mut work = 10;
            while !world.seek_within(frame as f64 / 60.0, Budget(10)).unwrap() {
                work += 10;
            }
            work
        };
        let (mut seen, mut forward, mut back) = (Vec::new(), 0, 0);
        for frame in 0..150 {
            forward += work_to(&mut world, frame);
            seen.push(observe(&world));
        }
        for (frame, then) in seen.iter().enumerate().rev() {
            back += work_to(&mut world, frame);
            assert!(observe(&world) == *then);
        }
        assert!(back < 3 * forward, "{back} back and {forward} forward");
    }
}
