//! Small scenes whose results follow from a closed form or a symmetry.

use std::f64::consts::FRAC_PI_6;

use carom::{
    Body, Budget, Burst, DVec2, PathStep, Rectangle, Scene, Struck, Tether, Wall, WallName, World,
};

use crate::common::*;

fn disc(x: f64, y: f64) -> Body {
    Body::new([x, y], 0.1)
}

/// Under gravity, on a floor without ends.
fn on_floor(bodies: impl IntoIterator<Item = Body>, restitution: f64) -> Scene {
    let mut scene = falling(scene(bodies, restitution));
    scene.settings.bounds = Some(Rectangle { min: [-1e4, 0.0].into(), max: [1e4, 100.0].into() });
    scene
}

/// Touching rows, each of which has as many discs as it says and begins so many radii in.
fn stack(rows: impl Iterator<Item = (u32, u32)>) -> Vec<Body> {
    let row = |(row, (count, indent)): (usize, (u32, u32))| {
        let height = 0.1 + 0.1 * 3.0_f64.sqrt() * row as f64;
        (0..count).map(move |index| disc(0.1 * f64::from(1 + indent + 2 * index), height))
    };
    rows.enumerate().flat_map(row).collect()
}

fn packed(columns: u32, rows: u32) -> Vec<Body> {
    stack((0..rows).map(|row| (columns - row % 2, row % 2)))
}

fn with_spares(mut scene: Scene, count: usize) -> Scene {
    let mut spare = disc(0.5, 50.0);
    (spare.pocketed, spare.restitution) = (true, Some(0.5));
    scene.bodies.extend(std::iter::repeat_n(spare, count));
    scene
}

fn furthest_move(before: &[(u32, Body)], world: &World) -> f64 {
    let way = |(id, body): &(u32, Body)| world.body(*id).unwrap().position.distance(body.position);
    before.iter().map(way).fold(0.0, f64::max)
}

#[test]
fn a_speck_on_top_leaves_an_impact_alone() {
    let ball = |x: f64, y: f64| Body::new([x, y], 0.5);
    let balls = [
        ball(-1.025, 0.5).with_velocity([0.25, 0.0]),
        ball(0.0, 0.5),
        ball(0.0, 1.5).with_mass(1e-3),
    ];
    let world = run(on_floor(balls, 0.8), 0.12);
    assert_close(world.body(1).unwrap().velocity.x, 0.25 * 1.8 / 2.0, 1e-3);
    assert_eq!(world.totals().collisions, 1);
}

#[test]
fn friction_without_slip_leaves_galperins_count_alone() {
    let balls = [disc(0.1, 1.0), disc(0.3, 1.0).with_mass(1e6).with_velocity([-1.0, 0.0])];
    let totals = run(rough(boxed(scene(balls, 1.0), 10.0, 2.0), 0.3), 1.0).totals();
    assert_eq!(totals.collisions, 3141);
    assert_close(totals.kinetic, 0.5e6, 1e-9);
}

#[test]
fn a_lossy_disc_elsewhere_takes_no_energy() {
    let balls = [disc(0.43, 1.3)].into_iter().chain(packed(5, 4));
    let scene = with_spares(falling(boxed(scene(balls, 1.0), 1.0, 100.0)), 1);
    let (start, end) = (run(scene.clone(), 0.0), run(scene, 0.6));
    assert!(energy(&start) - energy(&end) < 1e-4 && end.totals().approximated == 0);
}

#[test]
fn a_bounce_on_a_column_is_the_same_in_a_moving_frame() {
    for speed in [0.0, 20.0] {
        let heights = [4.52].into_iter().chain((0..22).map(|index| 0.1 + 0.2 * f64::from(index)));
        let mut scene = on_floor(heights.map(|y| disc(0.0, y).with_velocity([speed, 0.0])), 1.0);
        scene.settings.wall_restitution = Some(0.999);
        let fall = (0.04 / G).sqrt();
        let rebound = 0.999 * G * fall - G * (0.08 - fall);
        assert_near(run(scene, 0.08).body(0).unwrap().velocity, [speed, rebound], 1e-6);
    }
}

#[test]
fn a_pyramid_that_collapses_on_a_smooth_floor_keeps_its_momentum() {
    for rows in [6, 9, 35] {
        let pyramid = stack((0..rows).map(|row| (rows - row, row)));
        let mass = pyramid.len() as f64;
        let sliding = pyramid.into_iter().map(|body| body.with_velocity([0.5, 0.0]));
        let mut world = World::new(on_floor(sliding, 0.5)).unwrap();
        for _ in 0..100 {
            world.advance(0.0137).unwrap();
            assert_close(world.totals().momentum.x, 0.5 * mass, 1e-11);
        }
        assert!(world.totals().approximated > 0);
    }
}

#[test]
fn discs_out_of_play_change_neither_a_run_nor_what_loads() {
    let row = (0..20).map(|index| disc(0.23 * f64::from(index), 0.1));
    let riders = [0.3, 0.5].map(|y| disc(0.0, y).with_mass(0.1));
    let struck =
        on_floor(row.chain(riders).chain([disc(-0.3, 0.1).with_velocity([1.0, 0.0])]), 0.99);
    for scene in [struck, pour(150, 12, 0.5, 1.0)] {
        let alone: Vec<_> = run(scene.clone(), 1.0).bodies().collect();
        assert!(furthest_move(&alone, &run(with_spares(scene, 600), 1.0)) < 1e-6);
    }
    for (distance, loads) in [(0.198, true), (0.197, false)] {
        for spares in [0, 600] {
            let pair = scene([disc(0.0, 0.0), disc(distance, 0.0)], 1.0);
            assert_eq!(World::new(with_spares(pair, spares)).is_ok(), loads);
        }
    }
}

#[test]
fn discs_neither_strike_nor_stick_through_a_wall() {
    for sticks in [false, true] {
        let mut scene = on_floor([disc(-1.0, 0.1).with_velocity([2.0, 0.0]), disc(0.1, 0.1)], 0.85);
        (scene.settings.stick, scene.settings.wall_restitution) = (sticks, Some(0.2));
        scene.settings.walls.push(Wall::new([0.0, 0.0], [0.0, 50.0]));
        let world = run(scene, 1.0);
        assert_near(world.body(0).unwrap().velocity, [-0.4, 0.0], 1e-12);
        assert_near(world.body(1).unwrap().velocity, [0.0, 0.0], 0.0);
    }
}

#[test]
fn a_driven_body_that_reaches_through_a_wall_strikes_a_disc_that_touches_both() {
    let pusher = Body::fixed([-0.5, 0.0], 0.5).with_velocity([1.0, 0.0]);
    let mut scene = scene([disc(0.1, 0.0), pusher], 0.5);
    scene.settings.walls.push(Wall::new([0.0, -5.0], [0.0, 5.0]));
    assert_near(run(scene, 0.1).body(0).unwrap().velocity, [1.5, 0.0], 1e-12);
}

#[test]
fn a_ball_that_rattles_in_a_tiny_clearance_keeps_its_restitution() {
    // It crosses 1e-4 m between two heavy discs, on a lossy floor.
    let heavy = |x: f64| disc(x, 0.1).with_mass(1e20);
    let balls = [disc(0.0, 0.1).with_velocity([1.0, 0.0]), heavy(-0.2), heavy(0.2001)];
    let mut scene = on_floor(balls, 0.999);
    scene.settings.wall_restitution = Some(0.0);
    let mut world = World::new(scene).unwrap();
    for impacts in 1..=1000 {
        let record = world.next_collision(1.0, Budget::UNLIMITED).unwrap().unwrap();
        assert_close(record.a.after.length(), 0.999_f64.powi(impacts), 1e-8);
    }
}

#[test]
fn a_heap_does_not_reach_through_a_wall() {
    let mut scene = pour(150, 9, 0.5, 1.0);
    scene.settings.bounds.as_mut().unwrap().min.x = -30.0;
    scene.settings.walls.push(Wall::new([0.0, 0.0], [0.0, 50.0]));
    scene.bodies.push(disc(-0.1, 0.1));
    assert_near(run(scene, 2.0).body(150).unwrap().position, [-0.1, 0.1], 1e-12);
}

#[test]
fn a_taut_cord_bears_its_part_of_an_impact() {
    let (sin, cos) = FRAC_PI_6.sin_cos();
    let balls = [disc(0.2 * sin, 0.2 * cos + 1e-9).with_velocity([0.0, -5.0]), disc(0.0, 0.0)];
    let mut scene = falling(scene(balls, 1.0));
    scene.settings.strings.push(Tether::anchored(1, [0.0, 1.0], 1.0));
    let world = run(scene, 1e-8);
    assert_near(
        world.body(1).unwrap().velocity,
        [-10.0 * cos * sin / (1.0 + sin * sin), 0.0],
        1e-6,
    );
    assert_close(world.totals().kinetic, 12.5, 1e-6);
}

#[test]
fn a_burst_in_a_symmetric_group_is_symmetric_in_any_order() {
    let triangle = [disc(-0.1, 0.0), disc(0.1, 0.0), disc(0.0, 0.03_f64.sqrt())];
    for order in [[0, 1, 2], [1, 0, 2], [2, 1, 0], [1, 2, 0]] {
        let id = |disc: usize| order.iter().position(|&other| other == disc).unwrap() as u32;
        let mut scene = scene(order.map(|disc| triangle[disc].clone()), 1.0);
        scene.settings.joined.push(vec![0, 1, 2]);
        scene.settings.bursts.push(Burst::new(0.5, [id(0), id(1)], 4.0));
        let world = run(scene, 1.0);
        for (disc, speed) in [-2.0, 2.0, 0.0].into_iter().enumerate() {
            assert_near(world.body(id(disc)).unwrap().velocity, [speed, 0.0], 1e-12);
        }
    }
}

#[test]
fn a_disc_that_grows_between_two_others_only_rises() {
    let ball = |x: f64, y: f64, radius| Body::new([x, y], radius);
    let top = |radius: f64| ball(1.0, 0.5 + 0.96_f64.sqrt(), radius);
    let balls = [ball(0.5, 0.5, 0.5), ball(1.5, 0.5, 0.5), top(0.6)];
    let mut world = World::new(falling(boxed(scene(balls, 1.0), 2.0, 9.0))).unwrap();
    let below: Vec<_> = world.bodies().take(2).collect();
    world.parting(|world| world.update(2, top(0.65))).unwrap();
    assert_near(
        world.body(2).unwrap().position,
        [1.0, 0.5 + (1.15_f64 * 1.15 - 0.25).sqrt()],
        1e-3,
    );
    assert!(furthest_move(&below, &world) < 1e-9);
}

#[test]
fn a_merge_in_a_stack_lifts_no_disc_by_more_than_the_overlap() {
    let mut world = World::new(falling(boxed(scene(packed(6, 8), 0.2), 1.2, 50.0))).unwrap();
    [1, 2].into_iter().for_each(|id| world.remove(id).unwrap());
    let before: Vec<_> = world.bodies().collect();
    world.parting(|world| world.add(Body::new([0.4, 0.126], 0.126))).unwrap();
    let overlap = 0.226 - (0.1 + 0.03_f64.sqrt() - 0.126);
    assert!(furthest_move(&before, &world) < 1.2 * overlap && deepest_overlap(&world) < 1e-3);
}

#[test]
fn a_rough_heap_at_rest_stays_so_when_saved() {
    let saved = run(rough(pour(450, 17, 0.2, 1.0), 0.6), 30.0);
    let before: Vec<_> = saved.bodies().collect();
    let drift = top_speed(&saved);
    assert!(furthest_move(&before, &run(saved.to_scene(), 1.0)) < 0.005 + drift);
}

#[test]
fn contacts_bear_the_weights_above_them() {
    let column =
        (0..3).map(|index| disc(0.0, 0.1 + 0.2 * f64::from(index)).with_mass(f64::from(1 + index)));
    let mut scene = on_floor(column.chain([disc(5.0, 1.0), disc(7.0, 1.0)]), 0.5);
    scene.settings.strings.push(Tether::anchored(3, [5.0, 2.0], 1.0));
    let world = World::new(scene).unwrap();
    let contacts = world.contacts(None).unwrap();
    let expected = [(0, Some(1), 5.0), (0, None, 6.0), (1, Some(2), 3.0), (3, None, 1.0)];
    assert_eq!(contacts.len(), expected.len());
    for (contact, (a, b, mass)) in contacts.iter().zip(expected) {
        assert_eq!((contact.a, contact.b), (a, b));
        assert_close(contact.force, mass * G, 1e-9);
    }
    assert_eq!((contacts[1].wall, contacts[3].string), (Some(WallName::Bottom), Some(0)));
    assert_eq!(world.contacts(Some(1)).unwrap(), [contacts[0], contacts[2]]);
    assert!(world.contacts(Some(9)).is_err());
}

#[test]
fn the_box_bears_the_weight_of_a_rough_heap() {
    let world = run(rough(pour(300, 15, 0.3, 1.0), 0.4), 10.0);
    let on_box = world.contacts(None).unwrap().into_iter().filter(|contact| contact.wall.is_some());
    let force: DVec2 =
        on_box.map(|c| c.normal.rotate(DVec2::new(c.force, c.tangential_force))).sum();
    assert_near(force / (300.0 * G), [0.0, -1.0], 1e-3);
}

#[test]
fn every_impact_in_a_heap_is_of_discs_that_touch() {
    let (mut world, mut seen) = (World::new(rough(pour(400, 20, 0.5, 1.0), 0.2)).unwrap(), 0);
    for _ in 0..200 {
        let before = world.totals();
        world.advance(0.01).unwrap();
        for record in world.collisions(before.collisions).filter(|_| before.approximated > 0) {
            if let (a, Struck::Body(b)) = (record.a, record.b) {
                let gap = a.position.distance(b.position) - a.radius - b.radius;
                assert!((-0.02..1e-9).contains(&gap), "a gap of {gap}");
                assert_near(record.normal, (b.position - a.position).normalize(), 1e-9);
                seen += 1;
            }
        }
    }
    assert!(seen > 1000, "{seen}");
}

#[test]
fn a_speed_that_would_leave_the_range_of_a_scene_is_refused() {
    let mut driven = scene([disc(0.0, 0.0)], 1.0);
    let mut burst = scene([disc(0.0, 0.0).with_mass(1e-30), disc(0.2, 0.0)], 1.0);
    driven.settings.walls.push(Wall::new([-1.0, -1.0], [-1.0, 1.0]).with_velocity([1e49, 0.0]));
    burst.settings.bursts.push(Burst::new(1.0, [0, 1], 1e49));
    assert!(World::new(driven.clone()).is_err() && World::new(burst.clone()).is_err());
    driven.settings.walls[0].velocity = Some(DVec2::X * 1e30);
    burst.settings.bursts[0].energy = 0.4e30;
    for scene in [driven, burst] {
        let mut world = World::new(scene).unwrap();
        assert!(world.advance_within(1e15, Budget(100_000)).unwrap());
        World::new(world.to_scene()).unwrap();
    }
}

#[test]
fn bodies_that_are_removed_together_take_their_strings_and_leave_their_group_whole() {
    let spinning =
        |index: u32| disc(0.25 * f64::from(index), 0.0).with_velocity([0.0, f64::from(index)]);
    let mut scene = scene((0..8).map(spinning), 1.0);
    scene.settings.joined.push(vec![0, 1, 2, 3]);
    scene.settings.strings.extend((4..7).map(|id| Tether::between([id, id + 1], 9.0)));
    let mut world = World::new(scene).unwrap();
    [0, 1, 4].into_iter().for_each(|id| world.remove(id).unwrap());
    for _ in 0..2 {
        assert_eq!(world.settings().joined, [[2, 3]]);
        let ends: Vec<_> = world.settings().strings.iter().map(|string| string.between).collect();
        assert_eq!(ends, [Some([5, 6]), Some([6, 7])]);
        world.advance(0.1).unwrap();
    }
    let middle = (world.body(2).unwrap().position + world.body(3).unwrap().position) / 2.0;
    // The four discs' own inertia slows their turning from 4 rad/s.
    let spin = 4.0 * 0.3125 / (0.3125 + 4.0 * 0.4 * 0.01);
    assert_near(middle, [0.625, (1.5 + 0.25 * spin) * 0.2], 1e-12);
}

#[test]
fn a_refusal_has_its_code_and_its_path() {
    let error = World::new(scene([disc(0.0, 0.0).with_mass(-1.0)], 1.0)).err().unwrap();
    let path = [PathStep::from("bodies"), PathStep::Index(0), PathStep::from("mass")];
    assert_eq!((error.code(), error.path()), ("out-of-range", &path[..]));
    assert_eq!(error.to_string(), "bodies[0].mass is -1; it must be above 0");
}
