//! Walls that are added, changed and removed, and walls in their thousands.

use carom::{Body, Budget, DVec2, Scene, Struck, Wall, WallName, World};

use crate::common::*;

fn upright(x: f64) -> Wall {
    Wall::new([x, -1.0], [x, 1.0])
}

fn next_wall(world: &mut World) -> (f64, Option<u32>) {
    let collision = world.next_collision(60.0, Budget::UNLIMITED).unwrap().unwrap();
    let Struck::Wall(name) = collision.b else { panic!("it hit a body") };
    (collision.time, name.id())
}

/// A ball that flies along the x axis, among enough bystanders for the grid to have cells.
fn flight(is_ghost: bool) -> Scene {
    let mut ball = Body::new([0.0, 0.0], 0.5).with_velocity([1.0, 0.0]);
    ball.ghost = is_ghost;
    let bystander =
        |i: i32| Body::new([f64::from(i / 2) * 1.5 - 10.0, f64::from(i % 2 * 8 - 4)], 0.5);
    scene([ball].into_iter().chain((0..60).map(bystander)), 1.0)
}

/// A circle of short walls.
fn ring(centre: DVec2, radius: f64, count: u32) -> impl Iterator<Item = Wall> {
    let angle =
        move |index: u32| std::f64::consts::TAU * f64::from(index % count) / f64::from(count);
    let corner = move |index| centre + DVec2::from_angle(angle(index)) * radius;
    (0..count).map(move |index| Wall::new(corner(index), corner(index + 1)))
}

#[test]
fn a_ball_meets_the_walls_as_they_are_when_it_arrives() {
    for is_ghost in [false, true] {
        let mut scene = flight(is_ghost);
        scene.settings.walls = vec![upright(2.0), upright(30.0)];
        let mut world = run(scene, 1.25);
        world.remove_wall(0).unwrap();
        world.advance(4.0).unwrap();
        assert_eq!(world.add_wall(upright(12.0)), Ok(2));
        assert_eq!(next_wall(&mut world), (11.5, Some(2)));
        world.update_wall(1, upright(10.75)).unwrap();
        assert_eq!(next_wall(&mut world), (11.75, Some(1)));
        world.update_wall(2, upright(20.0)).unwrap();
        assert_eq!(next_wall(&mut world), (20.0, Some(2)));
        assert_eq!(world.settings().walls, [upright(10.75), upright(20.0)]);
        assert!(world.remove_wall(0).is_err() && world.add_wall(upright(19.4)).is_err());

        let end = world.to_scene();
        world.seek(1.0).unwrap();
        assert_eq!(world.settings().walls, [upright(2.0), upright(30.0)]);
        world.seek(20.0).unwrap();
        assert_eq!(world.to_scene(), end);
    }
}

#[test]
fn a_new_list_of_walls_counts_from_zero() {
    let mut world = World::new(flight(false)).unwrap();
    for x in [-3.0, -2.0, 5.0] {
        world.add_wall(upright(x)).unwrap();
    }
    world.remove_wall(0).unwrap();
    let mut settings = world.settings();
    world.configure(settings.clone()).unwrap();
    assert_eq!(next_wall(&mut world), (4.5, Some(2)));
    settings.walls.push(upright(9.0));
    world.configure(settings).unwrap();
    assert_eq!(next_wall(&mut world), (10.5, Some(0)));
    assert_eq!(world.add_wall(upright(8.0)), Ok(3));
}

#[test]
fn ids_go_on_past_sixteen_bits_and_walls_stop_at_their_limit() {
    let mut world = World::new(flight(false)).unwrap();
    for id in 0..70_000 {
        assert_eq!(world.add_wall(upright(1e3)), Ok(id));
        world.remove_wall(id).unwrap();
    }
    world.add_wall(upright(2.0)).unwrap();
    assert_eq!(next_wall(&mut world), (1.5, Some(70_000)));
    assert_eq!(world.collisions(0).next().unwrap().b, Struck::Wall(WallName::Segment(70_000)));
    ring(DVec2::ZERO, 1e3, 9999).for_each(|wall| _ = world.add_wall(wall).unwrap());
    let refusal = world.add_wall(upright(1e4)).unwrap_err().to_string();
    assert_eq!(refusal, "walls, with this one, has 10001 entries; the limit is 10000");
}

#[test]
fn what_rests_on_a_wall_or_a_fixed_body_falls_when_that_goes() {
    let shelf = Wall::new([-1.0, -0.5], [1.0, -0.5]);
    let mut on_shelf = falling(flight(false));
    on_shelf.bodies[0].velocity = DVec2::ZERO;
    on_shelf.bodies[1..].iter_mut().for_each(|body| body.fixed = true);
    let mut on_post = on_shelf.clone();
    on_shelf.settings.walls.push(shelf);
    on_post.bodies.push(Body::fixed([0.0, -0.75], 0.25));
    let lowered = Wall::new(shelf.from - DVec2::Y, shelf.to - DVec2::Y);
    for (index, scene) in [on_shelf.clone(), on_shelf, on_post].into_iter().enumerate() {
        let mut world = run(scene, 1.0);
        match index {
            0 => world.remove_wall(0),
            1 => world.update_wall(0, lowered),
            _ => world.remove(61),
        }
        .unwrap();
        world.advance(0.25).unwrap();
        assert_near(world.body(0).unwrap().position, [0.0, -G / 32.0], 1e-14);
    }
}

#[test]
fn no_disc_passes_walls_or_fixed_bodies_that_come_and_go() {
    let mut random = Random::new(5);
    let mut world = World::new(gas(400, 0.03, 1.0)).unwrap();
    let (mut walls, mut posts) = (Vec::new(), Vec::new());
    for _ in 0..600 {
        let from = DVec2::new(random.unit(), random.unit()) * 20.0;
        let wall = Wall::new(from, from + random.direction() * random.between(0.1, 3.0));
        match random.below(5) {
            0 if !walls.is_empty() => _ = world.update_wall(random.pick(&walls), wall),
            1 if !walls.is_empty() => {
                world.remove_wall(walls.remove(random.below(walls.len()))).unwrap();
            }
            2 => posts.extend(world.add(Body::fixed(from, random.pick(&[0.1, 0.1, 0.9])))),
            _ => walls.extend(world.add_wall(wall)),
        }
        // No disc is fast enough to cross a wall unseen in this time.
        world.advance(0.04).unwrap();
        assert!(deepest_overlap(&world) < 1e-9);
    }
    assert!(walls.len() > 50 && posts.len() > 50);
    assert_close(world.totals().kinetic, 200.0, 1e-12);
}

#[test]
fn a_ring_of_many_walls_holds_a_gas() {
    let mut scene = run(falling(gas(100, 0.1, 1.0)), 0.0).to_scene();
    let centre = scene.settings.bounds.take().unwrap().max / 2.0;
    scene.settings.walls.extend(ring(centre, 4.5, 3000));
    let world = run(scene, 10.0);
    assert!(world.bodies().all(|(_, body)| body.position.distance(centre) <= 4.4 + 1e-12));
}

#[test]
fn walls_that_no_disc_comes_near_take_no_work() {
    let mut scene = gas(2000, 0.3, 1.0);
    let bounds = scene.settings.bounds.as_mut().unwrap();
    scene.fills[0].region = Some(*bounds);
    (bounds.min, bounds.max) = (bounds.min - 300.0, bounds.max + 300.0);
    let work = |scene: &Scene| work_to_advance(&mut run(scene.clone(), 0.0), 3.0) as f64;
    let without = work(&scene);
    scene.settings.walls.extend(ring(DVec2::ZERO, 100.0, 10_000));
    assert_eq!(work(&scene), without);
}

#[test]
fn long_slanted_walls_that_no_disc_comes_near_take_no_work() {
    let scene = gas(500, 0.05, 1.0);
    let work = |scene: &Scene| work_to_advance(&mut run(scene.clone(), 0.0), 3.0) as f64;
    let without = work(&scene);
    for angle in [0.25, 0.1, 0.6] {
        let mut scene = scene.clone();
        scene.settings.walls.extend((0..3000).map(f64::from).map(|index| {
            let outward = DVec2::from_angle(angle * std::f64::consts::PI);
            let (middle, half) = (outward * (100.0 + 0.1 * index), outward.perp() * 1e4);
            Wall::new(middle - half, middle + half)
        }));
        assert_eq!(work(&scene), without);
    }
}

#[test]
fn a_giant_that_has_flown_far_from_the_rest_meets_an_added_wall() {
    // The radius decides where the last cell of the giant's level ends.
    for radius in (0..200).map(|step| 2.0 + 0.05 * f64::from(step)) {
        for row in (0..40).map(|step| 60.0 + f64::from(step)) {
            let small = (0..20).map(|i| Body::new([row * f64::from(i) / 19.0, 0.0], 0.5));
            let giant = Body::new([0.0, 20.0], radius).with_velocity([1.0, 0.0]);
            let mut world = run(scene([giant].into_iter().chain(small), 1.0), 500.0);
            let across = |x| Wall::new([x, 0.0], [x, 40.0]);
            assert!(world.add_wall(across(500.0)).is_err(), "{radius}, {row}");
            world.add_wall(across(550.0)).unwrap();
            assert_close(next_wall(&mut world).0, 550.0 - radius, 1e-13);
        }
    }
}

#[test]
fn an_edit_of_walls_takes_no_work_for_ghosts_elsewhere_or_for_the_bodies_between() {
    let mut scene = run(gas(5000, 0.05, 1.0), 0.0).to_scene();
    scene.bodies.iter_mut().step_by(2).for_each(|body| body.ghost = true);
    let mut world = run(scene, 0.1);
    let mut settings = world.settings();
    settings.walls = vec![Wall::new([-9.0, -9.0], [-9.0, -8.0]), Wall::new([99.0; 2], [98.0; 2])];
    world.configure(settings).unwrap();
    // Predicting either half again would take 2,500.
    assert!(world.advance_within(1e-9, Budget(200)).unwrap());
}

#[test]
fn an_edit_takes_work_only_near_what_it_changes() {
    let mut scene = gas(5000, 0.05, 1.0);
    scene.settings.walls.extend(ring(DVec2::ZERO, 200.0, 5000));
    let mut world = World::new(scene).unwrap();
    // This leaves a slot free. Growing past the slots lays out the grid again, once in each doubling.
    world.remove(0).unwrap();
    world.advance(0.1).unwrap();
    let free = world.free_place(&Body::new([30.0, 30.0], 0.2), None, None).unwrap().unwrap();
    let post = world.add(Body::fixed(free, 0.1)).unwrap();
    world.remove(post).unwrap();
    world.update_wall(7, Wall::new(free - 0.1, free + 0.1)).unwrap();
    world.remove_wall(8).unwrap();
    // Predicting every disc again would take 5,000.
    assert!(world.advance_within(1e-9, Budget(200)).unwrap());
}

#[test]
fn edits_in_every_frame_leave_the_history_whole_however_many_walls_there_are() {
    let mut scene = scene([Body::new([0.0, 0.0], 0.1)], 1.0);
    scene.settings.walls.extend(ring(DVec2::ZERO, 5.0, 500));
    let mut world = World::new(scene).unwrap();
    for frame in 0..60 * 300 {
        let mut settings = world.settings();
        settings.gravity = DVec2::from_angle(f64::from(frame) / 60.0);
        settings.walls[0].from.x += 1e-6;
        world.configure(settings).unwrap();
        world.advance(1.0 / 60.0).unwrap();
    }
    assert_eq!(world.earliest(), 0.0);
}

#[test]
fn replacing_every_wall_in_every_frame_gives_up_only_the_older_history() {
    let mut world = World::new(scene([Body::new([0.0, 0.0], 0.1)], 1.0)).unwrap();
    for frame in 0..1500 {
        let mut settings = world.settings();
        settings.walls = ring(DVec2::ZERO, 5.0 + f64::from(frame), 500).collect();
        world.configure(settings).unwrap();
        world.advance(1.0).unwrap();
        // 8 MB holds some 350 of these edits, and half of them go at a time.
        assert!(world.earliest() == 0.0 || world.time() - world.earliest() > 100.0);
    }
    assert!(world.earliest() > 0.0);
}

#[test]
fn a_disc_that_is_a_hair_into_a_wall_slides_off_its_end_untouched() {
    for (depth, speed) in [(1e-9, 1.0), (1e-6, -1.0), (2e-3, 1.0)] {
        let mut scene =
            scene([Body::new([0.0, 0.5 - depth], 0.5).with_velocity([speed, 0.0])], 0.5);
        scene.settings.walls.push(Wall::new([-1.0, 0.0], [1.0, 0.0]));
        let mut world = World::new(scene).unwrap();
        assert!(world.advance_within(3.0, Budget(100)).unwrap());
        assert_near(world.body(0).unwrap().position, [3.0 * speed, 0.5 - depth], 1e-15);
    }
}

/// A ball of 0.1 m, `drop` above its seat in a wedge, and the height of that seat.
fn in_wedge(half_angle: f64, drop: f64, aside: f64, restitution: f64) -> (Scene, f64) {
    let seat = 0.1 / half_angle.sin();
    let mut scene = falling(scene([Body::new([aside, seat + drop], 0.1)], restitution));
    for side in [1.0, -1.0] {
        let end = DVec2::new(side * half_angle.tan(), 1.0) * (seat + 2.0);
        scene.settings.walls.push(Wall::new(DVec2::ZERO, end));
    }
    (scene, seat)
}

#[test]
fn a_ball_rebounds_from_wedges_down_to_a_half_angle_of_1e_5_until_its_hops_are_too_low() {
    for half_angle in [1.0, 0.1, 0.01, 1e-3, 2e-4, 5e-5, 1e-5] {
        for restitution in [0.5, 0.9] {
            let (scene, seat) = in_wedge(half_angle, 0.1, 0.0, restitution);
            let mut world = run(scene, (0.2 / G).sqrt() * (1.0 + restitution));
            let height = seat + 0.1 * restitution * restitution;
            assert_near(world.body(0).unwrap().position, [0.0, height], 1e-8);
            assert_eq!(world.totals().collisions, 2);
            world.advance(10.0).unwrap();
            assert_eq!(top_speed(&world), 0.0);
        }
    }
}

#[test]
fn elastic_balls_keep_their_energy_in_a_thin_wedge_and_come_out_again() {
    for half_angle in [1e-3, 1e-4, 1e-5] {
        let (mut scene, seat) = in_wedge(half_angle, 0.0, 0.0, 1.0);
        scene.settings.gravity = DVec2::ZERO;
        let ball = |(aside, height, mass): (f64, f64, f64)| {
            let position = [aside * half_angle, seat + height];
            Body::new(position, 0.1).with_velocity([0.0, -5.0]).with_mass(mass)
        };
        scene.bodies = [(-0.5, 1.0, 1.0), (0.5, 1.25, 1.0), (-0.5, 1.5, 1000.0)].map(ball).into();
        let world = run(scene, 2.0);
        assert_close(world.totals().kinetic, 0.5 * 1002.0 * 25.0, 1e-9);
        assert!(world.body(2).unwrap().position.y > seat + 1.5, "at {half_angle}");
    }
}

#[test]
fn a_lively_ball_that_enters_a_thin_wedge_off_centre_comes_out_again() {
    // It zigzags in and out in about π / (2 × half angle) impacts, each of which takes at most 1 − ε²
    // of its energy. So over 0.73 of the drop is left.
    let (scene, seat) = in_wedge(0.01, 0.1, 5e-4, 0.999);
    let world = run(scene, 0.25);
    let ball = world.body(0).unwrap();
    let reach = ball.position.y - seat + ball.velocity.length_squared() / (2.0 * G);
    assert!(reach > 0.073, "{reach}");
}
