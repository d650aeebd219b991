//! Rough impacts, rolling and slipping, against closed forms.

use carom::{Body, DVec2, Scene, Wall, World, collide};

use crate::common::*;

fn on_the_floor(body: Body, friction: f64) -> Scene {
    let mut scene = rough(falling(scene([body], 0.5)), friction);
    scene.settings.walls.push(Wall::new([-1e6, 0.0], [1e6, 0.0]));
    scene
}

#[test]
fn a_rough_impact_follows_waltons_law_in_collide_in_a_world_and_in_a_cluster() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let normal = random.direction();
        let mut disc = |position: DVec2, radius: f64, heading: f64| {
            let velocity = normal * heading + normal.perp() * random.between(-3.0, 3.0);
            let mut body = Body::new(position, radius).with_velocity(velocity);
            (body.mass, body.spin) = (random.between(0.1, 5.0), random.between(-9.0, 9.0));
            body.inertia_factor = Some(random.between(0.2, 1.0));
            body
        };
        let (mut a, b) = (disc(DVec2::ZERO, 0.3, 2.0), disc(normal * 0.8, 0.5, -1.0));
        let (restitution, friction, reversal) = (random.unit(), random.unit(), random.unit());
        (a.friction, a.tangential_restitution) = (Some(friction), Some(reversal));

        let tangent = normal.perp();
        let push = (1.0 + restitution) * 3.0 / (1.0 / a.mass + 1.0 / b.mass);
        let slip = (a.velocity - b.velocity).dot(tangent) + a.spin * 0.3 + b.spin * 0.5;
        let mobility = |body: &Body| (1.0 + 1.0 / body.inertia_factor.unwrap()) / body.mass;
        let grip = (1.0 + reversal) * slip.abs() / (mobility(&a) + mobility(&b));
        let rub = slip.signum() * grip.min(friction * push);
        let velocity = b.velocity + (normal * push + tangent * rub) / b.mass;
        let spin = b.spin - rub * 0.5 / b.inertia();

        let impact = collide(&a, &b, restitution).unwrap();
        assert_near(impact.after[1], velocity, 1e-12);
        assert_near(DVec2::new(impact.spin_after[1], impact.slip), [spin, slip], 1e-11);
        assert_eq!(impact.grips, grip < friction * push);
        assert_close(impact.kinetic[1] + impact.energy_lost, impact.kinetic[0], 1e-13);

        // Discs that touch from the start are solved as a cluster.
        for lead in [0.0, 0.01] {
            let earlier = |mut body: Body| {
                body.position -= body.velocity * lead;
                body
            };
            let world = run(scene([a.clone(), b.clone()].map(earlier), restitution), 0.1);
            let (record, b) = (world.collisions(0).next().unwrap(), world.body(1).unwrap());
            assert_near(b.velocity, velocity, 1e-11);
            assert_near(DVec2::new(b.spin, record.tangential_impulse), [spin, rub], 1e-10);
            assert_near(
                DVec2::new(record.slip, record.energy_lost),
                [slip, impact.energy_lost],
                1e-10,
            );
        }
    }
}

#[test]
fn a_slip_of_any_length_ends_in_rolling_at_the_right_place_and_in_little_work() {
    for speed in [7.0, 0.1, 3e-3, 1e-5] {
        let ball = Body::new([0.0, 0.1], 0.1).with_velocity([speed, 0.0]);
        let mut world = World::new(on_the_floor(ball, 0.2)).unwrap();
        assert!(work_to_advance(&mut world, 1000.0) <= 300);
        let slipping = 2.0 * speed / (7.0 * 0.2 * G);
        let (way, ball) = (speed * (slipping + 5000.0) / 7.0, world.body(0).unwrap());
        assert_near(ball.position, [way, 0.1], 1e-11 * way);
        assert_close(ball.spin, -50.0 * speed / 7.0, 1e-11);
        assert_close(world.totals().dissipated, speed * speed / 7.0, 1e-9);
    }
}

#[test]
fn a_ball_rolls_down_a_slope_just_where_friction_suffices() {
    let (sine, cosine) = 0.5_f64.sin_cos();
    let needed = 2.0 / 7.0 * sine / cosine;
    for (friction, along, spinning) in [
        (1.001 * needed, 5.0 / 7.0 * sine, 5.0 / 7.0 * sine),
        (0.999 * needed, sine - 0.999 * needed * cosine, 2.5 * 0.999 * needed * cosine),
    ] {
        let mut scene = on_the_floor(Body::new([0.0, 0.1], 0.1), friction);
        scene.settings.gravity = DVec2::new(sine, -cosine) * G;
        let mut world = World::new(scene).unwrap();
        assert!(work_to_advance(&mut world, 100.0) <= 200);
        let ball = world.body(0).unwrap();
        assert_close(ball.velocity.x, 100.0 * G * along, 1e-13);
        assert_close(ball.spin, -1000.0 * G * spinning, 1e-13);
    }
}

#[test]
fn a_belt_brings_a_ball_to_two_sevenths_of_its_speed_and_pays_for_it() {
    let mut scene = on_the_floor(Body::new([0.0, 0.1], 0.1), 0.3);
    scene.settings.walls[0].velocity = Some(DVec2::X * 7.0);
    let world = run(scene, 3.0);
    let (ball, totals) = (world.body(0).unwrap(), world.totals());
    assert_near(ball.velocity, [2.0, 0.0], 1e-11);
    assert_close(ball.spin, 50.0, 1e-11);
    assert_near(DVec2::new(totals.supplied, totals.dissipated), [14.0, 7.0], 1e-9);
}

#[test]
fn a_ball_that_spins_in_a_corner_slows_evenly_and_stops() {
    for friction in [0.1, 0.5, 1.0, 3.0] {
        let ball = Body::new([0.1, 0.1], 0.1).with_spin(100.0);
        let scene = rough(falling(boxed(scene([ball], 0.5), 1.0, 1.0)), friction);
        let mut world = World::new(scene).unwrap();
        // The floor bears mg / (1 + μ²), and the wall μ times that.
        let slowing = friction * (1.0 + friction) * G / (1.0 + friction * friction) / 0.04;
        world.advance(0.25).unwrap();
        assert_close(world.body(0).unwrap().spin, 100.0 - 0.25 * slowing, 1e-9);
        assert!(work_to_advance(&mut world, 100.0) <= 300);
        assert_eq!(world.totals().kinetic, 0.0);
        assert_close(world.body(0).unwrap().angle, 5000.0 / slowing, 1e-9);
    }
}

#[test]
fn a_change_of_friction_acts_on_a_ball_that_is_sliding() {
    let mut world =
        run(on_the_floor(Body::new([0.0, 0.1], 0.1).with_velocity([7.0, 0.0]), 0.0), 1.0);
    let mut settings = world.settings();
    settings.friction = 0.5;
    world.configure(settings).unwrap();
    world.advance(1.0).unwrap();
    assert_near(world.body(0).unwrap().velocity, [5.0, 0.0], 1e-11);
}

#[test]
fn a_table_stops_a_spin() {
    let mut scene =
        scene([Body::new([0.0, 0.0], 0.5).with_spin(-8.0).with_velocity([1.0, 0.0])], 1.0);
    scene.settings.deceleration = 2.0;
    let mut world = run(scene, 1.0);
    assert_close(world.body(0).unwrap().spin, -4.0, 1e-15);
    world.advance(9.0).unwrap();
    assert_eq!((world.body(0).unwrap().spin, world.body(0).unwrap().angle), (0.0, -8.0));
    assert_close(world.totals().dissipated, 0.5 + 3.2, 1e-15);
}

#[test]
fn five_hundred_rough_discs_come_to_rest() {
    for (restitution, friction) in [(0.5, 0.3), (0.2, 1.0)] {
        let mut world = World::new(rough(pour(500, 25, restitution, 1.0), friction)).unwrap();
        let (start, mut last) = (energy(&world), energy(&world));
        for _ in 0..6 {
            world.advance(1.0).unwrap();
            assert!(deepest_overlap(&world) < allowed_overlap(&world));
            assert!(energy(&world) < last + 1e-5 * start);
            last = energy(&world);
            assert_close(last + world.totals().dissipated, start, 1e-9);
        }
        // A loose disc on the floor rolls on until it meets a neighbour.
        assert!(bodies(&world).iter().all(|b| b.velocity == DVec2::ZERO || b.position.y < 0.101));
        world.advance(1e3).unwrap();
        assert_eq!(world.totals().kinetic, 0.0);
        assert!(deepest_overlap(&world) < 1e-3 && work_to_advance(&mut world, 100.0) <= 100);
    }
}
