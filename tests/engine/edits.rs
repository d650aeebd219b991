use carom::{Body, Budget, DVec2, Wall, World};

use crate::common::*;

fn ghost(position: [f64; 2]) -> Body {
    let mut body = Body::new(position, 0.1);
    body.ghost = true;
    body
}

#[test]
fn an_added_body_is_hit_and_a_removed_one_is_not() {
    for fixed in [false, true] {
        let mut world =
            run(scene([Body::new([0.0, 0.0], 0.5).with_velocity([1.0, 0.0])], 1.0), 1.0);
        let place = |x| if fixed { Body::fixed([x, 0.0], 0.5) } else { Body::new([x, 0.0], 0.5) };
        let (near, _far) = (world.add(place(4.0)).unwrap(), world.add(place(9.0)).unwrap());
        world.advance(1.0).unwrap();
        world.remove(near).unwrap();
        assert_eq!(world.next_collision(60.0, Budget::UNLIMITED).unwrap().unwrap().time, 8.0);
        assert!(world.body(near).is_err() && world.remove(near).is_err());
        assert_eq!(world.add(place(20.0)).unwrap(), 3);
    }
}

#[test]
fn a_world_grown_body_by_body_keeps_them_apart() {
    let mut world = World::new(boxed(scene([], 1.0), 30.0, 30.0)).unwrap();
    let mut random = Random::new(3);
    while world.bodies().len() < 800 {
        let position = DVec2::new(random.unit(), random.unit()) * 30.0;
        let radius = random.pick(&[0.01, 0.1, 0.1, 0.3, 2.5]);
        let body = Body::new(position, radius).with_velocity(random.direction());
        if world.add(body).is_ok() {
            world.advance(0.02).unwrap();
        }
    }
    for _ in 0..20 {
        world.advance(0.5).unwrap();
        assert!(deepest_overlap(&world) < 1e-9);
    }
    assert_close(world.totals().kinetic, 400.0, 1e-12);
}

#[test]
fn gravity_changes_from_now_on() {
    let mut world = run(falling(scene([Body::new([0.0, 0.0], 0.1)], 1.0)), 2.0);
    let mut settings = world.settings();
    settings.gravity = DVec2::new(1.0, 0.0);
    world.configure(settings).unwrap();
    world.advance(2.0).unwrap();
    assert_near(world.body(0).unwrap().position, [2.0, -2.0 * G - 4.0 * G], 1e-13);
}

#[test]
fn restitution_changes_for_an_impact_already_foreseen() {
    let ball = Body::new([1.0, 1.0], 0.5).with_velocity([1.0, 0.0]);
    let mut world = run(boxed(scene([ball], 1.0), 4.0, 2.0), 1.0);
    let mut settings = world.settings();
    settings.restitution = 0.25;
    world.configure(settings).unwrap();
    world.advance(2.0).unwrap();
    assert_eq!(world.body(0).unwrap().velocity, DVec2::new(-0.25, 0.0));
}

#[test]
fn an_edit_that_would_overlap_changes_nothing() {
    let mut scene = gas(50, 0.3, 0.8);
    scene.bodies.push(ghost([1.0, 1.0]));
    let (mut world, mut untouched) = (run(scene.clone(), 1.0), run(scene, 1.0));
    let (ghost, other) = (world.body(0).unwrap(), world.body(2).unwrap());
    let mut walled = world.settings();
    walled.walls.push(Wall::new(other.position, [9.0, 9.0]));

    assert!(world.add(other.clone()).unwrap_err().to_string().contains("overlaps bodies[2]"));
    assert!(world.update(1, other.clone()).is_err());
    assert!(world.update(2, Body::new(other.position, 5.0)).is_err());
    assert!(world.add(Body::fixed(ghost.position, 0.001)).is_err());
    assert!(world.configure(walled).unwrap_err().to_string().contains("overlaps walls[0]"));
    world.advance(2.0).unwrap();
    untouched.advance(2.0).unwrap();
    assert_eq!(world.to_scene(), untouched.to_scene());
}

#[test]
fn parting_takes_out_an_overlap_that_would_be_allowed_without_it() {
    let pair = [Body::new([3.0, 1.0], 1.0), Body::new([5.0, 1.0], 1.0)];
    let start = || World::new(boxed(scene(pair.clone(), 1.0), 10.0, 10.0)).unwrap();

    let mut grown = start();
    grown.parting(|world| world.update(0, Body::new([3.0, 1.0], 1.02))).unwrap();
    assert_close(grown.body(0).unwrap().position.y, 1.02, 1e-9);

    let mut added = start();
    added.parting(|world| world.add(Body::new([6.99, 1.0], 1.0))).unwrap();
    assert_near(added.body(0).unwrap().position, [2.99, 1.0], 1e-9);

    assert!(deepest_overlap(&grown).max(deepest_overlap(&added)) < 5e-4);

    let parted = bodies(&added);
    added.advance(1.0).unwrap();
    added.seek(0.0).unwrap();
    assert_eq!(bodies(&added), parted);
}

#[test]
fn a_slight_overlap_stays_if_only_long_moves_would_part_it() {
    let row = (0..5).map(|place| Body::new([1.0 + 2.0 * f64::from(place), 1.0], 1.0));
    let mut world = World::new(boxed(scene(row, 1.0), 10.0, 10.0)).unwrap();
    let before = bodies(&world);
    world.parting(|world| world.update(2, Body::new([5.0, 1.0], 1.01))).unwrap();
    assert!(bodies(&world).iter().zip(before).all(|(now, then)| now.position == then.position));
}

#[test]
fn ghosts_meet_only_what_is_fixed() {
    let others = [Body::new([0.0, 0.0], 0.5), Body::fixed([3.0, 0.0], 0.9)];
    let ghosts = [1.0, 2.0].map(|speed| ghost([0.0, 0.0]).with_velocity([speed, 0.0]));
    let world = run(scene(ghosts.into_iter().chain(others), 1.0), 5.0);
    let places: Vec<f64> = world.bodies().map(|(_, body)| body.position.x).collect();
    assert_eq!((places, world.totals().collisions), (vec![-1.0, -6.0, 0.0, 3.0], 2));
}

#[test]
fn an_edit_in_the_middle_of_an_instant_loses_no_impact() {
    for budget in 1..60 {
        let cue = Body::new([-1.0, 0.0], 0.1).with_velocity([2.0, 0.0]);
        let row = (0..4).map(|index| Body::new([0.2 * f64::from(index), 0.0], 0.1));
        let mut world = World::new(scene([cue].into_iter().chain(row), 1.0)).unwrap();
        world.advance_within(1.0, Budget(budget)).unwrap();
        world.add(Body::new([0.0, 5.0], 0.1)).unwrap();
        world.seek(1.0).unwrap();
        assert_near(world.body(4).unwrap().position, [1.8, 0.0], 1e-9);
        let first_time = world.to_scene();
        world.seek(0.0).unwrap();
        world.seek(1.0).unwrap();
        assert_eq!(world.to_scene(), first_time);
    }
}

#[test]
fn reversing_velocities_retraces_an_elastic_run() {
    let start = run(falling(gas(12, 0.2, 1.0)), 0.0);
    let mut world = run(start.to_scene(), 0.4);
    assert!(world.totals().collisions > 5);
    world.scale_velocities(-1.0).unwrap();
    world.advance(0.4).unwrap();
    for (then, now) in bodies(&start).iter().zip(bodies(&world)) {
        assert_near(now.position, then.position, 1e-7);
        assert_near(now.velocity, -then.velocity, 1e-7);
    }
}

#[test]
fn scaling_velocities_reaches_a_sliding_disc_and_is_replayed() {
    let slider = Body::new([1.0, 0.5], 0.5).with_velocity([1.0, 0.0]);
    let mut world = run(falling(boxed(scene([slider], 0.5), 20.0, 2.0)), 1.0);
    assert!(world.scale_velocities(f64::NAN).is_err() && world.scale_velocities(1e51).is_err());
    world.scale_velocities(3.0).unwrap();
    for time in [2.0, 0.5, 2.0] {
        world.seek(time).unwrap();
    }
    assert_near(world.body(0).unwrap().position, [5.0, 0.5], 1e-12);
}

#[test]
fn a_label_may_hold_all_that_ends_a_value() {
    let text =
        r#"{ "bodies": [ { "label": "]}, \"é\": [{\\", "position":[ 1 ,2e0 ],"radius":3} ] }"#;
    let body = &carom::Scene::from_json(text).unwrap().bodies[0];
    assert_eq!(body.label.as_deref(), Some(r#"]}, "é": [{\"#));
    assert_eq!((body.position.to_array(), body.radius), ([1.0, 2.0], 3.0));
}
