//! Sticking, and the flight, impacts and edits of rigid groups.

use carom::{Body, Burst, DVec2, Pocket, Scene, Tether, Wall, World};

use crate::common::*;

/// Two discs of 1 kg and radius 0.1 m, `arm` to either side of the origin, that turn about it.
fn dumbbell(arm: f64, spin: f64, velocity: DVec2) -> Scene {
    let disc = |x: f64| {
        Body::new([x, 0.0], 0.1).with_velocity(velocity + DVec2::Y * spin * x).with_spin(spin)
    };
    let mut scene = scene([disc(-arm), disc(arm)], 1.0);
    scene.settings.joined.push(vec![0, 1]);
    scene
}

fn chain(count: u32) -> Scene {
    let mut scene =
        scene((0..count).map(|index| Body::new([0.2 * f64::from(index), 0.0], 0.1)), 1.0);
    scene.settings.joined.push((0..count).collect());
    scene
}

/// Discs that head for the origin, some of them sticky and all rough.
fn free_scene(random: &mut Random) -> Scene {
    let (count, share) = (3 + random.below(30), random.pick(&[0.0, 0.6, 1.0]));
    let discs = (0..count).map(|index| {
        let position = DVec2::new((index % 6) as f64 - 2.5, (index / 6) as f64 - 2.0);
        let velocity = random.direction() * 0.3 - position * random.between(0.2, 1.0);
        let mut body = Body::new(position, random.between(0.1, 0.45)).with_velocity(velocity);
        (body.mass, body.spin) =
            (10.0_f64.powf(random.between(-1.0, 1.0)), random.between(-5.0, 5.0));
        (body.stick, body.inertia_factor) =
            (Some(random.chance(share)), Some(random.between(0.3, 1.0)));
        body
    });
    let discs: Vec<Body> = discs.collect();
    let mut scene = rough(scene(discs, random.between(0.6, 1.0)), random.unit());
    scene.settings.tangential_restitution = random.unit();
    scene.settings.bursts.push(Burst::new(random.between(0.0, 4.0), [0, 1], 2.0));
    scene
}

#[test]
fn free_scenes_keep_momentum_and_angular_momentum() {
    let (mut random, mut worst, mut joins, mut rubs) = (Random::new(1), [0.0_f64; 2], 0, 0);
    for _ in 0..400 {
        let mut world = World::new(free_scene(&mut random)).unwrap();
        let (start, discs) = (world.totals(), bodies(&world));
        let momentum: f64 = discs.iter().map(|b| b.mass * b.velocity.length()).sum();
        let moment: f64 =
            discs.iter().map(|b| b.mass * b.velocity.length() * b.position.length()).sum();
        world.advance(6.0).unwrap();
        let end = world.totals();
        worst[0] = worst[0].max(end.momentum.distance(start.momentum) / momentum);
        worst[1] = worst[1].max((end.angular_momentum - start.angular_momentum).abs() / moment);
        assert_close(end.kinetic + end.dissipated - end.supplied, start.kinetic, 1e-11);
        assert!(
            world.collisions(0).all(|record| record.energy_lost >= -1e-12 || record.simultaneous)
        );
        joins += world.collisions(0).filter(|record| record.stuck).count();
        rubs += world.collisions(0).filter(|record| record.friction > 0.0).count();
    }
    println!("{worst:?} after {joins} joins and {rubs} rough impacts");
    assert!(worst[0] < 1e-12 && worst[1] < 1e-12 && joins > 1000 && rubs > 1000);
}

#[test]
fn a_turning_group_meets_a_wall_at_the_right_time() {
    for spin in [1e-3, 1.0, 1e3, 1e9] {
        for angle in [1e-4, 0.3, 1.5] {
            let (mut scene, height) = (dumbbell(1.0, spin, DVec2::ZERO), 0.1 + f64::sin(angle));
            scene.settings.walls.push(Wall::new([-5.0, height], [5.0, height]));
            let mut world = run(scene, 1.001 * angle / spin);
            let record = world.previous_collision(carom::Budget::UNLIMITED).unwrap();
            assert!(
                (record.time * spin - angle).abs() < 1e-14,
                "{} for {angle}",
                record.time * spin
            );
            assert_close(world.totals().kinetic, 1.004 * spin * spin, 1e-14);
        }
    }
}

#[test]
fn no_turning_group_tunnels() {
    let mut random = Random::new(2);
    for _ in 0..300 {
        let (arm, spin) = (random.pick(&[0.1, 1.0]), 10.0_f64.powf(random.between(0.0, 9.0)));
        let mut scene = dumbbell(arm, spin, DVec2::ZERO);
        // Something small lies a hair within the circle that the discs sweep, or right in their way.
        let angle = random.between(1.3, 1.8);
        let depth = random.pick(&[1e-8, 1e-3, 0.1]);
        let (outwards, reach) = (DVec2::from_angle(angle), arm + 0.1 - depth);
        match random.below(4) {
            0 => scene.bodies.push(Body::new(outwards * (reach + 1e-4), 1e-4)),
            1 => scene.bodies.push(Body::fixed(outwards * (reach + 1e-4), 1e-4)),
            2 => scene.settings.walls.push(Wall::new(outwards * reach, outwards * 9.0)),
            _ => scene.settings.walls.push(Wall::arc([0.0, 0.0], reach, angle, angle + 0.01)),
        }
        let world = run(scene, angle / spin);
        assert!(world.totals().collisions > 0, "{arm} {spin} {depth}");
        assert!(deepest_overlap(&world) < 1e-6);
    }
}

#[test]
fn a_fast_spinner_stays_in_its_box_among_other_discs() {
    for spin in [1e2, 1e5, 1e8] {
        let mut scene = boxed(dumbbell(0.3, spin, DVec2::ZERO), 3.0, 3.0);
        scene.bodies.iter_mut().for_each(|body| body.position += 1.5);
        scene.fills.push(carom::Fill::new(60, 0.05));
        let mut world = World::new(scene).unwrap();
        let start = energy(&world);
        for _ in 0..200 {
            world.advance(1.0 / spin).unwrap();
            assert!(deepest_overlap(&world) < 1e-9);
        }
        assert!(world.totals().collisions > 200);
        assert_close(energy(&world), start, 1e-12);
    }
}

#[test]
fn a_free_group_flies_without_ticks() {
    let mut scene = dumbbell(0.1, 1e6, DVec2::X);
    scene.settings.walls.push(Wall::new([1000.0, -1.0], [1000.0, 1.0]));
    let mut world = World::new(scene).unwrap();
    assert!(work_to_advance(&mut world, 999.0) <= 100);
    assert_close(world.body(0).unwrap().angle, 999e6, 1e-15);
}

#[test]
fn a_join_is_recorded_with_what_each_disc_does_next() {
    let discs = [Body::new([0.0, 0.0], 0.5).with_velocity([2.0, 0.0]), Body::new([2.8, 0.6], 0.5)];
    let world = run(sticky(scene(discs, 1.0)), 2.0);
    let record = world.collisions(0).next().unwrap();
    // The angular momentum about the centre of mass is 0.6, and the moment of inertia 0.7.
    let spin = 0.6 / 0.7;
    assert!(record.stuck && world.settings().joined == [[0, 1]]);
    assert_close(record.a.spin_after, spin, 1e-14);
    assert_near(record.a.after, [1.0 + 0.3 * spin, -0.4 * spin], 1e-14);
    let impulse = record.normal * record.impulse + record.normal.perp() * record.tangential_impulse;
    assert_near(record.a.before - impulse, record.a.after, 1e-14);
    assert_close(record.energy_lost, 1.0 - 0.35 * spin * spin, 1e-14);
}

#[test]
fn a_burst_breaks_a_chain_at_its_link_and_adds_its_energy() {
    let mut scene = sticky(chain(5));
    scene.settings.bursts.push(Burst::new(1.0, [2, 1], 15.0));
    let world = run(scene, 2.0);
    assert_eq!(world.settings().joined, [vec![0, 1], vec![2, 3, 4]]);
    assert_near(world.body(0).unwrap().velocity, [-3.0, 0.0], 1e-14);
    assert_near(world.body(4).unwrap().velocity, [2.0, 0.0], 1e-14);
}

#[test]
fn a_table_stops_a_group_at_its_mean_deceleration() {
    let mut scene = dumbbell(0.1, 30.0, DVec2::X * 4.0);
    (scene.bodies[0].deceleration, scene.bodies[1].deceleration) = (Some(0.0), Some(4.0));
    let mut world = World::new(scene).unwrap();
    let start = energy(&world);
    assert!(work_to_advance(&mut world, 10.0) <= 200);
    let [a, b] = [0, 1].map(|id| world.body(id).unwrap());
    assert_near((a.position + b.position) / 2.0, [4.0, 0.0], 1e-13);
    assert_close(a.angle, 45.0, 1e-13);
    assert_eq!(world.totals().kinetic, 0.0);
    assert_close(world.totals().dissipated, start, 1e-13);
}

#[test]
fn a_group_slides_to_rest_on_a_rough_floor() {
    let mut scene = rough(falling(dumbbell(0.3, 0.0, DVec2::X * 3.0)), 0.2);
    scene.settings.walls.push(Wall::new([-9.0, -0.1], [9.0, -0.1]));
    let mut world = World::new(scene).unwrap();
    assert!(work_to_advance(&mut world, 10.0) <= 300);
    assert_near(world.body(1).unwrap().position, [0.3 + 9.0 / (0.4 * G), 0.0], 1e-8);
    assert_eq!(world.totals().kinetic, 0.0);
}

#[test]
fn a_group_on_a_string_swings_on_and_keeps_its_energy() {
    let mut scene = falling(dumbbell(0.1, 0.0, DVec2::ZERO));
    scene.settings.strings.push(Tether::anchored(0, [-0.4, 0.4], 0.5));
    let mut world = World::new(scene).unwrap();
    for _ in 0..100 {
        world.advance(0.2).unwrap();
        assert!(energy(&world).abs() < 1e-4 * G && deepest_overlap(&world) < 1e-5);
    }
    assert!(world.totals().kinetic > 0.0);
}

#[test]
fn what_sticks_to_a_wall_keeps_the_accounts_and_loads_again() {
    let mut scene = falling(dumbbell(0.1, 3.0, DVec2::X * 5.0));
    scene.settings.walls.push(Wall::new([2.0, -9.0], [2.0, 9.0]));
    scene.settings.walls[0].stick = Some(true);
    scene.settings.strings.push(Tether::anchored(0, [0.0, 0.0], 9.0));
    scene.settings.bursts.push(Burst::new(5.0, [0, 1], 1.0));
    let start = energy(&run(scene.clone(), 0.0));
    let world = run(scene, 1.0);
    assert!(world.bodies().all(|(_, body)| body.fixed) && world.settings().joined.is_empty());
    assert_close(energy(&world) + world.totals().dissipated, start, 1e-13);
    World::new(world.to_scene()).unwrap();
}

#[test]
fn a_row_sticks_to_a_wall_whole_in_any_order() {
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let disc = |place: i32| {
            Body::new([0.5 + f64::from(place), 1.0], 0.5)
                .with_velocity([-f64::from(place / 2), 0.0])
        };
        let mut scene = falling(sticky(scene(order.map(disc), 1.0)));
        scene.settings.walls.push(Wall::new([0.0, 0.0], [0.0, 2.0]));
        scene.settings.walls[0].stick = Some(true);
        let mut world = run(scene, 1.0);
        assert!(world.bodies().all(|(_, body)| body.fixed));
        assert!(world.collisions(0).all(|record| record.stuck && record.simultaneous));
        world.update(0, world.body(0).unwrap()).unwrap();
        assert_close(world.totals().potential, 3.0 * G, 1e-15);
        assert_close(world.totals().dissipated, 0.5, 1e-15);
    }
}

#[test]
fn a_long_chain_joins_at_once() {
    let mut scene = sticky(chain(20_000));
    scene.settings.joined.clear();
    let mut world = World::new(scene).unwrap();
    assert!(work_to_advance(&mut world, 1.0) < 500_000);
    assert_eq!(world.settings().joined[0].len(), 20_000);
}

#[test]
fn a_group_takes_a_new_motion_by_being_parted_and_joined_again() {
    let mut world = World::new(dumbbell(0.1, 3.0, DVec2::X)).unwrap();
    let joined = world.settings();
    let mut parted = joined.clone();
    parted.joined.clear();
    world.configure(parted).unwrap();
    for id in 0..2 {
        let body = world.body(id).unwrap();
        world.update(id, body.with_velocity([0.0, 2.0]).with_spin(0.0)).unwrap();
    }
    world.configure(joined).unwrap();
    world.advance(1.0).unwrap();
    assert_near(world.body(1).unwrap().position, [0.1, 2.0], 1e-15);
}

#[test]
fn edits_of_a_member_act_on_its_group() {
    let mut world = World::new(chain(3)).unwrap();
    world.update(1, world.body(1).unwrap().with_velocity([0.0, 3.0])).unwrap();
    assert_near(world.body(0).unwrap().velocity, [0.0, 1.0], 1e-15);

    let before = world.to_scene();
    let refusal = world.update(0, Body::fixed([0.0, 0.0], 0.1)).unwrap_err().to_string();
    assert!(refusal.starts_with("fixed cannot go with joined") && world.to_scene() == before);

    world.parting(|world| world.add(Body::fixed([0.55, 0.0], 0.1))).unwrap();
    let [first, last] = [0, 2].map(|id| world.body(id).unwrap().position);
    assert_near(last - first, [0.4, 0.0], 1e-15);
    assert!(deepest_overlap(&world) < 1e-9);

    world.remove(1).unwrap();
    assert_eq!(
        (&world.settings().joined, world.to_scene().settings.joined),
        (&vec![vec![0, 2]], vec![vec![0, 1]])
    );
    world.advance(1.0).unwrap();
    world.remove(0).unwrap();
    assert!(world.settings().joined.is_empty());
    world.seek(0.5).unwrap();
    assert_eq!(world.settings().joined, [[0, 2]]);
}

#[test]
fn a_pocket_takes_one_disc_of_a_turning_group() {
    let mut scene = dumbbell(1.0, 1.0, DVec2::ZERO);
    scene.settings.pockets.push(Pocket::new([0.0, 1.0], 1.0));
    let world = run(scene, 2.0);
    assert_close(world.collisions(0).next().unwrap().time, std::f64::consts::FRAC_PI_6, 1e-14);
    assert!(world.body(1).unwrap().pocketed && world.settings().joined.is_empty());
    assert_close(world.totals().kinetic, 0.502, 1e-14);
}

#[test]
fn five_hundred_sticky_discs_end_as_one_group() {
    for (scene, seconds) in [(gas(500, 0.3, 1.0), 120.0), (falling(gas(500, 0.3, 0.5)), 10.0)] {
        let mut world = World::new(sticky(scene)).unwrap();
        let start = energy(&world);
        world.advance(seconds).unwrap();
        assert!(deepest_overlap(&world) < 1e-3);
        assert_close(energy(&world) + world.totals().dissipated, start, 1e-9);
        assert_eq!(world.settings().joined.iter().map(Vec::len).collect::<Vec<_>>(), [500]);
    }
}

#[test]
fn a_ghost_inside_a_disc_that_sticks_fast_passes_on_through_it() {
    let mut ghost = Body::new([0.5, 0.5], 0.1).with_velocity([1.0, -0.5]);
    ghost.ghost = true;
    let mut scene = scene([Body::new([1.0, 1.0], 0.5).with_velocity([0.0, -1.0]), ghost], 1.0);
    let mut wall = Wall::new([0.9, 0.0], [1.1, 0.0]);
    (wall.stick, scene.bodies[0].stick) = (Some(true), Some(true));
    scene.settings.walls.push(wall);
    let mut world = World::new(scene).unwrap();

    // The disc sticks at 0.5 s, with the ghost 0.25 m from its centre.
    world.advance(0.6).unwrap();
    assert!(world.body(0).unwrap().fixed);
    let mut saved = World::new(world.to_scene()).unwrap();
    for world in [&mut world, &mut saved] {
        world.advance(1.4).unwrap();
        assert!(world.body(1).unwrap().position.abs_diff_eq([2.5, -0.5].into(), 1e-12));
    }
}
