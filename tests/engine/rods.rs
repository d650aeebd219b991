//! Rods, pivots and flippers, against closed forms and symmetries.

use std::f64::consts::{FRAC_PI_2, PI};

use carom::{Body, Budget, DVec2, Overlaps, Pivot, Scene, Struck, Wall, World};

use crate::common::*;

fn rod(position: [f64; 2], length: f64, angle: f64) -> Body {
    Body::new(position, 0.02).with_length(length, angle)
}

fn pinned(mut scene: Scene, body: u32, at: [f64; 2]) -> Scene {
    scene.settings.pivots.push(Pivot::new(body, at));
    scene
}

fn flipper(spin: f64) -> Body {
    let mut flipper = rod([0.5, 0.0], 1.0, 0.0).with_spin(spin);
    flipper.fixed = true;
    flipper
}

#[test]
fn no_rod_tunnels_however_fast_it_turns() {
    let mut random = Random::new(3);
    for round in 0..300 {
        let (spin, angle) = (10.0_f64.powf(random.between(-2.0, 9.0)), random.between(0.2, 2.9));
        let (distance, speck) = (random.between(0.2, 0.5), random.pick(&[1e-8, 1e-3]));
        let (along, mut scene) =
            (DVec2::from_angle(angle), scene([rod([0.0, 0.0], 1.0, 0.0).with_spin(spin)], 1.0));
        let thickness = match round % 3 {
            0 => {
                scene.settings.walls.push(Wall::new(along * distance, along * 2.0));
                0.0
            }
            1 => {
                scene.bodies.push(Body::new(along * distance, speck));
                speck
            }
            _ => {
                scene.bodies.push(
                    Body::new(along * (distance + 5e4 * speck), speck)
                        .with_length(1e5 * speck, angle),
                );
                speck
            }
        };
        let record = World::new(scene)
            .unwrap()
            .next_collision(10.0 / spin, Budget(1_000_000))
            .unwrap()
            .unwrap();
        assert_close(record.time * spin, angle - ((0.02 + thickness) / distance).asin(), 1e-9);
    }
}

#[test]
fn a_rod_that_lands_flat_or_end_on_does_not_turn() {
    let mut flat = scene([rod([0.0, 1.0], 1.0, 0.0).with_velocity([0.0, -2.0])], 0.5);
    flat.settings.walls.push(Wall::new([-5.0, 0.0], [5.0, 0.0]));
    let body = run(flat, 1.0).body(0).unwrap();
    assert_near(body.velocity, [0.0, 1.0], 1e-12);
    assert!(body.spin.abs() < 1e-11);

    let world = run(
        scene([rod([0.0, 0.0], 1.0, 0.0).with_velocity([1.0, 0.0]), rod([2.0, 0.0], 1.0, PI)], 1.0),
        2.0,
    );
    assert_near(world.body(1).unwrap().velocity, [1.0, 0.0], 1e-12);
    assert_eq!(world.totals().collisions, 1);
}

#[test]
fn a_rod_meets_a_round_wall_with_its_side_from_without_and_its_ends_from_within() {
    for (height, wall, meets_at) in [
        (3.0, Wall::round([0.0, 0.0], 1.0), 1.02),
        (3.0, Wall::arc([0.0, 0.0], 1.0, 1.0, 2.0), 1.02),
        (3.0, Wall::arc([0.0, 0.0], 1.0, 2.0, 1.0), 2.0_f64.sin() + 0.02),
        (0.0, Wall::round([0.0, 0.0], 1.0), -(0.98_f64 * 0.98 - 0.25).sqrt()),
    ] {
        let mut scene = scene([rod([0.0, height], 1.0, 0.0).with_velocity([0.0, -1.0])], 1.0);
        scene.settings.walls.push(wall);
        let record =
            World::new(scene).unwrap().next_collision(9.0, Budget(10_000)).unwrap().unwrap();
        assert_close(record.a.position.y, meets_at, 1e-10);
    }
}

#[test]
fn a_ladder_stands_or_slips_as_statics_says() {
    let angle: f64 = 1.0;
    // The floor grips at the end's rim, a radius under its axis, and the wall is smooth.
    let least = 0.5 * angle.cos() / (angle.sin() + 0.02);
    for (friction, stands) in [(1.01 * least, true), (0.99 * least, false)] {
        let ladder = rod([0.02 + 0.5 * angle.cos(), 0.02 + 0.5 * angle.sin()], 1.0, -angle);
        let (mut scene, mut floor) =
            (falling(scene([ladder], 0.2)), Wall::new([0.0, 0.0], [9.0, 0.0]));
        floor.friction = Some(friction);
        scene.settings.walls.extend([floor, Wall::new([0.0, 0.0], [0.0, 9.0])]);
        let body = run(scene, 5.0).body(0).unwrap();
        assert_eq!((body.angle + angle).abs() < 1e-9, stands, "at {friction}");
    }
}

#[test]
fn a_weightless_pivot_turns_with_no_ticks() {
    let mut world = run(
        pinned(scene([rod([0.5, 0.0], 1.0, 0.0).with_velocity([0.0, 2.0])], 1.0), 0, [0.0, 0.0]),
        1.0,
    );
    assert_eq!(work_to_advance(&mut world, 999.0), 100);
    // It takes the turning that has its angular momentum: 1 × 2 × 0.5 over a third.
    assert_near(world.body(0).unwrap().position, DVec2::from_angle(3000.0) * 0.5, 1e-10);
}

#[test]
fn rough_impacts_keep_the_angular_momentum_about_a_pivot() {
    let mut random = Random::new(5);
    for _ in 0..100 {
        let shot = |random: &mut Random, distance: f64| {
            let from = random.direction() * distance;
            Body::new(from, 0.1)
                .with_velocity(random.direction() * 0.3 - from)
                .with_mass(random.between(0.1, 9.0))
        };
        let bodies = [
            rod([0.3, 0.0], 1.6, 0.4).with_spin(3.0),
            shot(&mut random, 2.0),
            shot(&mut random, 3.0),
        ];
        let mut world = World::new(rough(pinned(scene(bodies, 0.8), 0, [0.0, 0.0]), 0.4)).unwrap();
        let before = world.totals().angular_momentum;
        let record = world.next_collision(3.0, Budget(100_000)).unwrap();
        assert!(record.is_none() || (world.totals().angular_momentum - before).abs() < 1e-12);
    }
}

#[test]
fn a_rod_swings_a_thousand_times_with_its_energy() {
    let mut world =
        World::new(falling(pinned(scene([rod([0.5, 0.0], 1.0, 0.0)], 1.0), 0, [0.0, 0.0])))
            .unwrap();
    for _ in 0..500 {
        world.advance(3.87).unwrap();
        assert!(energy(&world).abs() < 1e-4 * 0.5 * G);
    }
}

#[test]
fn a_rod_that_whirls_under_gravity_keeps_its_energy_and_its_period() {
    let mut whirled = rod([0.5, 0.0], 1.0, 0.0).with_spin(100.0);
    whirled.velocity.y = 50.0;
    let mut world = World::new(falling(pinned(scene([whirled], 1.0), 0, [0.0, 0.0]))).unwrap();
    // Its spin is √(100² − 3 g sin θ), so a turn takes this long to second order.
    let (start, share) = (energy(&world), 3.0 * G / 1e4);
    let period = 2.0 * PI / 100.0 * (1.0 + 3.0 / 16.0 * share * share);
    for _ in 0..97 {
        world.advance(period * 100.0 / 97.0).unwrap();
        assert_close(energy(&world), start, 1e-5);
    }
    assert_close(world.body(0).unwrap().angle, 200.0 * PI, 1e-5);
}

#[test]
fn a_rod_that_is_hinged_on_the_floor_falls_freely() {
    let (hinge, angle) = (DVec2::new(3.3, 0.02), 1.2_f64);
    let pole = rod((hinge + DVec2::from_angle(angle) * 0.5).into(), 1.0, angle);
    let mut scene = rough(falling(pinned(scene([pole], 0.5), 0, hinge.into())), 0.5);
    scene.settings.walls.push(Wall::new([-9.0, 0.0], [9.0, 0.0]));
    let record =
        World::new(scene).unwrap().next_collision(3.0, Budget(1_000_000)).unwrap().unwrap();
    assert_close(record.a.spin_before, -(3.0 * G * angle.sin()).sqrt(), 1e-4);
}

#[test]
fn a_seesaw_balances_by_its_moments() {
    let ball = |x: f64, mass| Body::new([x, 0.12], 0.1).with_mass(mass);
    let bodies = [rod([0.0, 0.0], 2.0, 0.0), ball(-0.9, 1.0), ball(0.3, 3.0)];
    let mut world = run(falling(pinned(scene(bodies, 0.3), 0, [0.0, 0.0])), 1.0);
    assert_eq!(work_to_advance(&mut world, 1000.0), 100);
    assert_close(world.contacts(Some(2)).unwrap()[0].force, 3.0 * G, 1e-10);
}

#[test]
fn two_pivoted_rods_that_stick_stand_still() {
    let bodies = [rod([0.5, 0.0], 1.0, 0.0).with_spin(4.0), rod([0.5, 0.9], 1.0, FRAC_PI_2)];
    let world = run(sticky(pinned(pinned(scene(bodies, 1.0), 0, [0.0, 0.0]), 1, [0.5, 1.4])), 2.0);
    assert!(world.bodies().all(|(_, body)| body.fixed));
    assert_close(world.totals().dissipated, 0.5 / 3.0, 1e-12);
}

#[test]
fn a_flipper_strikes_as_a_driven_wall_would_and_ends_at_its_stop() {
    let normal = DVec2::from_angle(0.5).perp();
    let ball = Body::new(DVec2::from_angle(0.5) * 0.8 + normal * 0.07, 0.05);
    let mut scene = pinned(scene([ball, flipper(10.0)], 0.5), 1, [0.0, 0.0]);
    scene.settings.pivots[0].stops = Some(DVec2::new(0.0, 0.6));
    let world = run(scene, 1.0);
    assert_near(world.body(0).unwrap().velocity, normal * 1.5 * 8.0, 1e-11);
    assert_close(world.totals().supplied, 12.0 * 8.0, 1e-11);
    let (record, flipper) = (world.collisions(0).next().unwrap(), world.body(1).unwrap());
    assert_near(record.point(), DVec2::from_angle(0.5) * 0.8 + normal * 0.02, 1e-12);
    assert!(
        matches!(record.b, Struck::Body(b) if b.offset.abs_diff_eq(-normal.perp() * 0.3, 1e-12))
    );
    assert_near(flipper.position, DVec2::from_angle(0.6) * 0.5, 1e-12);
    assert_eq!((flipper.spin, flipper.velocity), (0.0, DVec2::ZERO));
}

#[test]
fn a_bead_slides_out_along_a_smooth_flipper() {
    let world =
        run(pinned(scene([Body::new([0.2, 0.07], 0.05), flipper(2.0)], 0.0), 1, [0.0, 0.0]), 0.9);
    // Seen from the flipper, x'' = ω² x, and it sets off at ω times its height.
    let along = 0.2 * 1.8_f64.cosh() + 0.07 * 1.8_f64.sinh();
    assert_near(
        world.body(0).unwrap().position,
        DVec2::from_angle(1.8).rotate([along, 0.07].into()),
        1e-4,
    );
}

#[test]
fn a_flipper_stalls_on_a_ball_that_has_no_room() {
    let mut scene = pinned(scene([Body::new([0.6, 0.4], 0.05), flipper(1.0)], 0.3), 1, [0.0, 0.0]);
    scene.settings.walls.push(Wall::round([0.6, 0.4], 0.0501));
    let world = run(scene, 2.0);
    assert_eq!(world.body(1).unwrap().spin, 0.0);
    assert!(deepest_overlap(&world) < 1e-3);
}

#[test]
fn a_piston_turns_a_rod_that_is_nearly_end_on_and_stalls_once_it_lies_flat() {
    for angle in [0.3, 0.01] {
        let rod = rod([0.0, 0.0], 1.0, angle);
        let (radius, side) = (rod.radius, 0.5 * angle.cos() + rod.radius);
        let mut scene = scene([rod], 0.0);
        let upright = |x: f64| Wall::new([x, -9.0], [x, 9.0]);
        scene.settings.walls = vec![upright(-side), upright(side).with_velocity([-0.2, 0.0])];
        let world = run(scene, 10.0);
        let room = (world.wall(1).unwrap().from.x + side) / radius - 2.0;
        assert!((-1e-3..0.1).contains(&room), "{room} radii at {angle} rad");
    }
}

#[test]
fn crossed_rods_are_refused_or_parted() {
    let mut scene = scene([rod([0.0, 0.0], 1.0, 0.0), rod([0.3, 0.4], 1.0, FRAC_PI_2)], 1.0);
    assert_eq!(World::new(scene.clone()).err().unwrap().code(), "overlaps-body");
    scene.overlaps = Overlaps::Part;
    let world = World::new(scene).unwrap();
    assert!(deepest_overlap(&world) < 1e-3);
    assert_near(
        world.body(1).unwrap().position - world.body(0).unwrap().position,
        [0.3, 0.54],
        1e-4,
    );
    assert_eq!(world.body_at([0.45, -0.06].into()).unwrap(), Some(0));
    assert_eq!(world.body_at([0.0, 0.3].into()).unwrap(), None);
}

#[test]
fn a_few_rough_rods_come_to_rest_on_each_other() {
    let thrown = |place: [f64; 2], velocity: [f64; 2], mass, length, angle| {
        Body::new(place, 0.04).with_length(length, angle).with_velocity(velocity).with_mass(mass)
    };
    let bodies = [
        thrown([2.8, 0.8], [0.4, -0.3], 0.1, 0.6, 0.1),
        thrown([2.5, 0.6], [-0.2, -0.7], 5.0, 1.0, 0.0),
        thrown([2.0, 1.6], [0.5, 1.8], 1.0, 1.0, 0.6),
        Body::new([1.8, 0.8], 0.15).with_velocity([-1.1, 1.5]),
    ];
    let mut scene = rough(falling(boxed(scene(bodies, 0.0), 4.0, 3.0)), 0.5);
    scene.settings.rolling_resistance = 0.05;
    let mut world = run(scene, 10.0);
    assert_eq!(work_to_advance(&mut world, 100.0), 100);
    assert_eq!(top_speed(&world), 0.0);
}

#[test]
fn a_pour_of_rods_gains_no_energy_and_keeps_its_overlaps_small() {
    let mut scene = rough(pour(60, 6, 0.2, 1.0), 0.4);
    for (index, body) in scene.bodies.iter_mut().enumerate() {
        *body = Body::new(body.position, 0.03).with_length(0.16, index as f64);
    }
    let mut world = World::new(scene).unwrap();
    let (start, mut last) = (energy(&world), f64::MAX);
    for _ in 0..60 {
        world.advance(0.05).unwrap();
        assert!(deepest_overlap(&world) <= allowed_overlap(&world));
        assert!(energy(&world) <= last + 3e-5 * start);
        last = energy(&world);
    }
    assert!(world.totals().approximated > 0 && top_speed(&world) < 0.05);
}

/// Rods at all angles, in rows as far apart as they are long.
fn rain_of_rods(count: u32, length: f64, speed: f64) -> Scene {
    let pitch = length + 0.12;
    let rod = |index: u32| {
        let place = DVec2::new(f64::from(index % 5) + 0.5, f64::from(index / 5) + 0.5) * pitch;
        Body::new(place, 0.05).with_length(length, f64::from(index)).with_velocity([0.0, -speed])
    };
    rough(boxed(falling(scene((0..count).map(rod), 0.3)), 5.0 * pitch, 100.0), 0.3)
}

#[test]
fn fast_rods_in_a_heap_can_be_saved_at_any_instant() {
    for length in [0.1, 0.4, 1.5] {
        let mut world = World::new(rain_of_rods(40, length, 12.0)).unwrap();
        for _ in 0..2000 {
            world.advance(0.0005).unwrap();
            assert!(deepest_overlap(&world) < 0.025, "{length} m at {} s", world.time());
        }
        assert!(world.totals().approximated > 0);
    }
}

#[test]
fn a_few_dominoes_stay_exact() {
    for (count, spacing) in [(3, 0.3), (3, 0.15), (4, 0.15), (5, 0.15)] {
        let domino = |index: u32| rod([spacing * f64::from(index) + 1.0, 0.27], 0.5, FRAC_PI_2);
        let mut scene = rough(boxed(falling(scene((0..count).map(domino), 0.5)), 5.0, 5.0), 0.6);
        scene.bodies[0].spin = -2.0;
        let world = run(scene, 3.0);
        assert!(bodies(&world).iter().all(|body| body.angle.sin() < 0.9));
        assert_eq!(world.totals().approximated, 0, "{count} at {spacing} m");
    }
}

#[test]
fn thin_rods_do_not_rock_into_the_end_of_a_fat_one() {
    let fat = Body::new([0.85, 0.86], 0.85).with_length(0.02, FRAC_PI_2).with_mass(2000.0);
    let thin = |index: u32| {
        let place = DVec2::new(f64::from(index % 8), f64::from(index / 8)) * 0.2;
        let rod = Body::new(place + DVec2::new(0.15, 1.85), 0.01).with_length(0.16, index.into());
        rod.with_spin(20.0 * f64::from(index).sin())
    };
    for friction in [0.0, 0.3] {
        let bodies = [fat.clone()].into_iter().chain((0..40).map(thin));
        let scene = rough(boxed(falling(scene(bodies, 0.3)), 1.7, 4.0), friction);
        let mut world = World::new(scene).unwrap();
        for _ in 0..1400 {
            world.advance(0.0005).unwrap();
            assert!(deepest_overlap(&world) < 0.025, "at {} s", world.time());
        }
        assert!(world.totals().approximated > 0);
    }
}
