//! Strings, tables, pistons, bumpers and parting, against closed forms.

use std::f64::consts::PI;

use carom::{Body, Budget, Burst, DVec2, Overlaps, Spring, Tether, Wall, World};

use crate::common::*;

#[test]
fn a_contact_reports_its_couple_against_rolling_from_either_side() {
    for (spun, sign) in [(0, 1.0), (1, -1.0)] {
        let stack = [Body::new([1.0, 0.5], 0.5), Body::new([1.0, 1.5], 0.5).with_mass(2.0)];
        let mut scene = falling(boxed(scene(stack.clone(), 0.0), 2.0, 4.0));
        scene.settings.rolling_resistance = 0.1;
        let mut world = run(scene, 0.1);
        world.update(spun, stack[spun as usize].clone().with_spin(100.0)).unwrap();
        world.advance(0.01).unwrap();
        let contacts = world.contacts(Some(1)).unwrap();
        assert_close(contacts[0].couple, sign * 0.1 * 0.5 * 2.0 * G, 1e-9);
    }
}

#[test]
fn a_disc_on_a_spring_keeps_its_energy_as_it_rattles() {
    let disc = Body::new([0.105, 3.0], 0.1).with_velocity([2.0, 0.0]);
    let mut scene = boxed(scene([disc], 1.0), 0.21, 4.0);
    scene.settings.springs.push(Spring::anchored(0, [0.105, 2.0], 0.0, 100.0));
    let world = run(scene, 5.0);
    assert!(world.totals().collisions > 900);
    assert_close(energy(&world), 2.0 + 50.0, 1e-7);
}

#[test]
fn a_pendulum_keeps_its_energy_over_a_thousand_swings() {
    let angle = 1.0_f64;
    let mut scene = falling(scene([Body::new([angle.sin(), -angle.cos()], 0.1)], 1.0));
    scene.settings.strings.push(Tether::anchored(0, [0.0, 0.0], 1.0));
    let mut world = World::new(scene).unwrap();
    let (start, swing) = (energy(&world), G * (1.0 - angle.cos()));
    let mut worst = 0.0_f64;
    // A swing there and back takes 2.14 s.
    for _ in 0..2140 {
        world.advance(1.0).unwrap();
        worst = worst.max((energy(&world) - start).abs() / swing);
    }
    println!("the energy strays by {worst:e} of the swing's");
    assert!(worst < 1e-4);
    assert!(deepest_overlap(&world) < 1e-4);
}

/// Henderson's equation of state gives the entropy that packing takes from each disc.
fn packing_entropy(packing: f64) -> f64 {
    9.0 / 8.0 * packing / (1.0 - packing) - 7.0 / 8.0 * (1.0 - packing).ln()
}

#[test]
fn a_slow_piston_keeps_temperature_times_area() {
    let mut scene = gas(2000, 0.02, 1.0);
    let side = scene.settings.bounds.unwrap().max.x;
    scene.settings.walls.push(Wall::new([side, 0.0], [side, side]).with_velocity([-0.02, 0.0]));
    let mut world = World::new(scene).unwrap();
    let invariant = |world: &World| {
        let area = side * world.settings().walls[0].from.x;
        world.totals().kinetic * area * (-packing_entropy(2000.0 * PI * 0.01 / area)).exp()
    };
    let start = invariant(&world);
    world.advance(side / 2.0 / 0.02).unwrap();
    println!("at half the area it is off by {:e}", invariant(&world) / start - 1.0);
    assert_close(invariant(&world), start, 0.02);
    assert_close(world.totals().supplied, world.totals().kinetic - 1000.0, 1e-9);
}

#[test]
fn a_piston_pays_for_the_friction_of_the_row_that_it_pushes() {
    let mut scene = scene([0.1, 0.3].map(|x| Body::new([x, 0.0], 0.1)), 0.0);
    scene.settings.deceleration = 2.0;
    scene.settings.walls.push(Wall::new([0.0, -1.0], [0.0, 1.0]).with_velocity([0.5, 0.0]));
    let mut world = run(scene, 1.0);
    assert!(work_to_advance(&mut world, 9.0) <= 100);
    assert_near(world.body(1).unwrap().position, [5.3, 0.0], 1e-9);
    // Two plastic impacts cost m u² each, and the rest is the force times the way.
    assert_close(world.totals().supplied, 2.0 * 0.25 + 4.0 * 5.0, 1e-9);
}

#[test]
fn unlike_discs_that_press_on_each_other_skid_at_their_mean_deceleration() {
    let mut discs = [0.0, 0.2].map(|x| Body::new([x, 0.0], 0.1).with_velocity([2.0, 0.0]));
    discs[1].deceleration = Some(4.0);
    let world = run(scene(discs, 0.5), 3.0);
    assert_near(world.body(0).unwrap().position, [1.0, 0.0], 1e-9);
    assert_eq!(top_speed(&world), 0.0);
    assert_close(world.totals().dissipated, 4.0, 1e-9);
}

#[test]
fn the_table_holds_a_heavy_disc_while_a_light_one_whirls_round_it() {
    let light = Body::new([1.0, 0.0], 0.1).with_velocity([0.0, 2.0]);
    let mut scene = scene([Body::new([0.0, 0.0], 0.1).with_mass(10.0), light], 1.0);
    scene.settings.deceleration = 1.0;
    scene.settings.strings.push(Tether::between([0, 1], 1.0));
    let world = run(scene, 3.0);
    assert_near(world.body(0).unwrap().position, [0.0, 0.0], 1e-6);
    assert_near(world.body(1).unwrap().position, DVec2::from_angle(2.0), 1e-3);
    assert_eq!(top_speed(&world), 0.0);
}

#[test]
fn a_ball_between_two_level_strings_barely_sags() {
    let mut scene = falling(scene([Body::new([0.0, 0.0], 0.1)], 1.0));
    scene.settings.strings.extend([-1.0, 1.0].map(|x| Tether::anchored(0, [x, 0.0], 1.0)));
    let mut world = World::new(scene).unwrap();
    assert!(world.advance_within(2.0, Budget(1_000_000)).unwrap());
    assert_near(world.body(0).unwrap().position, [0.0, 0.0], 0.01);
    assert!(deepest_overlap(&world) < 1e-3);
}

#[test]
fn elastic_discs_that_are_tied_where_they_touch_lose_only_their_motion_along_the_string() {
    let moving = Body::new([0.0, 0.0], 0.1).with_velocity([3.0, 4.0]);
    let mut scene = scene([moving, Body::new([0.2, 0.0], 0.1)], 1.0);
    let mut string = Tether::between([0, 1], 0.2);
    string.restitution = 1.0;
    scene.settings.strings.push(string);
    // Half the reduced mass times the square of 3 m/s.
    assert_close(energy(&run(scene, 2.0)), 12.5 - 2.25, 1e-5);
}

#[test]
fn a_ball_leaves_the_end_of_an_arc_along_its_tangent() {
    let mut scene = scene([Body::new([0.0, -1.0], 0.1).with_velocity([2.0, 0.0])], 0.0);
    scene.settings.walls.push(Wall::arc([0.0, 0.0], 1.1, -2.0, 0.0));
    assert_near(run(scene, 2.0).body(0).unwrap().velocity, [0.0, 2.0], 1e-3);
}

#[test]
fn a_ball_rests_on_both_ends_of_an_arc() {
    let mut scene = falling(scene([Body::new([0.01, 0.9], 0.5)], 0.3));
    scene.settings.walls.push(Wall::arc([0.0, 0.0], 0.5, 0.8_f64.atan2(-0.6), 0.8_f64.atan2(0.6)));
    let world = run(scene, 5.0);
    assert_near(world.body(0).unwrap().position, [0.0, 0.8], 1e-5);
    assert_eq!(top_speed(&world), 0.0);
}

#[test]
fn a_piston_stalls_where_a_string_or_a_round_wall_ends_the_room() {
    for (restitution, is_tied) in [(0.0, true), (0.0, false), (1.0, true), (1.0, false)] {
        let mut scene = scene([Body::new([0.0, 0.3], 0.1)], restitution);
        scene.settings.walls.push(Wall::new([-0.5, -2.0], [-0.5, 2.0]).with_velocity([1.0, 0.0]));
        if is_tied {
            scene.settings.strings.push(Tether::anchored(0, [0.0, 0.0], 1.0));
        } else {
            scene.settings.walls.push(Wall::round([0.0, 0.0], 1.1));
        }
        let world = run(scene, 1.5);
        let piston = world.settings().walls[0];
        assert_eq!(piston.velocity, Some(DVec2::ZERO));
        assert!((0.89..=0.9).contains(&piston.from.x), "it stalls at {}", piston.from.x);
        assert!(deepest_overlap(&world) < 1e-3);
    }
}

#[test]
fn a_bumper_adds_nothing_past_the_limit_also_after_saving() {
    let mut ball = Body::new([0.5, 0.5], 0.1).with_velocity([0.001, 0.0]);
    ball.restitution = Some(3.0);
    let saved = run(boxed(scene([ball], 1.0), 1.0, 1.0), 700.0).to_scene();
    assert_close(top_speed(&run(saved, 500.0)), 1.0, 1e-12);
}

#[test]
fn a_burst_lifts_a_ball_off_the_one_that_it_rests_on() {
    let stack = [0.1, 0.3].map(|y| Body::new([0.5, y], 0.1));
    let mut scene = falling(boxed(scene(stack, 0.0), 1.0, 9.0));
    scene.settings.bursts.push(Burst::new(1.0, [0, 1], 4.0));
    let totals = run(scene, 1.1).totals();
    // Each gets 2 m/s, and the floor stops the lower.
    assert_near(totals.momentum, [0.0, 2.0 - 0.1 * G], 1e-9);
    assert_near(DVec2::new(totals.supplied, totals.dissipated), [4.0, 2.0], 1e-9);
}

#[test]
fn a_pile_makes_way_for_a_disc_that_grows_and_for_a_paddle() {
    let mut world = run(pour(100, 10, 0.3, 1.0), 3.0);
    let before = bodies(&world);
    let mut grown = world.body(25).unwrap();
    grown.radius *= 2.0;
    assert!(world.update(25, grown.clone()).is_err());
    world.parting(|world| world.update(25, grown)).unwrap();
    world.parting(|world| world.add_wall(Wall::new([0.3, 0.7], [1.0, 0.7]))).unwrap();
    assert!(deepest_overlap(&world) < 1e-3);
    let mut near = 0;
    for (old, new) in before.iter().zip(bodies(&world)) {
        assert_eq!(new.velocity, old.velocity);
        near += usize::from(new.position.distance(old.position) < 0.1);
    }
    // Discs that lock an arch go far, but most move by less than a radius.
    assert!(near > 50, "only {near} discs stayed near");
    world.advance(0.5).unwrap();
    let end = bodies(&world);
    world.seek(1.0).unwrap();
    world.seek(3.5).unwrap();
    assert_eq!(bodies(&world), end);
}

#[test]
fn parting_keeps_discs_inside_their_round_wall_or_finds_no_room() {
    let stacked = |count| {
        let mut scene = scene(vec![Body::new([0.0, 0.0], 1.0); count], 1.0);
        scene.settings.walls.push(Wall::round([0.0, 0.0], 3.1));
        scene.overlaps = Overlaps::Part;
        World::new(scene)
    };
    // Seven discs fit in a circle of 3 radii, and eight need 3.3.
    let world = stacked(7).unwrap();
    assert!(deepest_overlap(&world) < 1e-3);
    assert!(world.bodies().all(|(_, body)| body.position.length() < 3.1));
    assert!(stacked(8).err().unwrap().to_string().contains("no room"));
}

/// With any slack, two tied discs rattle along their string for ever. As it vanishes, their places tend to those
/// of a rod, and the rattle keeps ½ v² m₁m₂ / (m₁ + m₂), which no velocities of a rod can hold.
#[test]
fn discs_that_are_tied_where_they_touch_go_as_with_a_vanishing_slack() {
    let tied = |slack: f64| {
        let first = Body::new([0.0, 0.0], 1.0).with_mass(3.0).with_velocity([1.0, -0.25]);
        let second = Body::new([2.0, 0.0], 1.0).with_mass(1.0).with_velocity([-3.0, 0.75]);
        let (mut scene, mut string) = (scene([first, second], 1.0), Tether::between([0, 1], 2.0));
        (string.length, string.restitution) = (2.0 + slack, 1.0);
        scene.settings.strings.push(string);
        run(scene, 2.0)
    };
    // The centre of mass stands at (0.5, 0), and the pair turns at 0.5 rad/s.
    let place = DVec2::new(0.5, 0.0) + 1.5 * DVec2::from_angle(1.0);
    for (slack, lost) in [(1e-2, 0.0), (1e-3, 0.0), (1e-4, 0.0), (0.0, 6.0)] {
        let world = tied(slack);
        assert_near(bodies(&world)[1].position, place, 2.0 * slack + 1e-4);
        assert_close(energy(&world), 6.375 - lost, 1e-5);
    }
}
