use carom::{Body, DVec2, World};

use crate::common::*;

/// Runs bodies turned by an angle and listed in a random order, and gives their velocities in the
/// original frame and order.
fn velocities_when_turned(original: &[Body], restitution: f64, random: &mut Random) -> Vec<DVec2> {
    let turn = random.direction();
    let mut order: Vec<usize> = (0..original.len()).collect();
    for index in 1..order.len() {
        order.swap(index, random.below(index + 1));
    }
    let turned = order.iter().map(|&index| {
        let Body { position, velocity, radius, .. } = original[index];
        Body::new(turn.rotate(position), radius).with_velocity(turn.rotate(velocity))
    });
    let mut velocities = vec![DVec2::ZERO; order.len()];
    for (body, &index) in bodies(&run(scene(turned, restitution), 2.0)).iter().zip(&order) {
        velocities[index] = DVec2::new(turn.x, -turn.y).rotate(body.velocity);
    }
    velocities
}

fn row(count: usize, height: f64) -> impl Iterator<Item = Body> {
    (0..count).map(move |index| Body::new([2.0 + 0.2 * index as f64, height], 0.1))
}

#[test]
fn a_cradle_works_in_any_direction_and_order() {
    let mut random = Random::new(1);
    for arriving in (1..=3).cycle().take(90) {
        let mut balls: Vec<Body> = row(7, 0.0).collect();
        for ball in &mut balls[..arriving] {
            (ball.position.x, ball.velocity.x) = (ball.position.x - 1.0, 2.0);
        }
        for (index, velocity) in velocities_when_turned(&balls, 1.0, &mut random).iter().enumerate()
        {
            assert_near(*velocity, [if index >= 7 - arriving { 2.0 } else { 0.0 }, 0.0], 1e-12);
        }
    }
}

#[test]
fn a_symmetric_hit_is_symmetric_in_any_direction_and_order() {
    let mut random = Random::new(2);
    let cue = Body::new([0.0, 0.0], 0.1).with_velocity([1.0, 0.0]);
    let balls = [cue, Body::new([1.0, 0.1], 0.1), Body::new([1.0, -0.1], 0.1)];
    for restitution in [1.0, 0.6, 0.0].into_iter().cycle().take(90) {
        // Each impulse J, at 30°, meets J + 2J cos²30° = (1 + ε) cos 30°.
        let normal = DVec2::from_angle(30_f64.to_radians());
        let kick = normal * (1.0 + restitution) * normal.x / 2.5;
        let velocities = velocities_when_turned(&balls, restitution, &mut random);
        assert_near(velocities[0], [1.0 - 2.0 * kick.x, 0.0], 1e-12);
        assert_near(velocities[1], kick, 1e-12);
        assert_near(velocities[2], [kick.x, -kick.y], 1e-12);
    }
}

#[test]
fn a_long_slow_cradle_on_a_floor_passes_the_blow_along() {
    for restitution in [1.0, 0.99] {
        let cue = Body::new([1.79, 0.1], 0.1).with_velocity([0.001, 0.0]);
        let balls = [cue].into_iter().chain(row(30, 0.1));
        let world = run(falling(boxed(scene(balls, restitution), 20.0, 1.0)), 12.0);
        let passed_on = 0.001 * ((1.0 + restitution) / 2.0).powi(30);
        assert_near(world.body(30).unwrap().velocity, [passed_on, 0.0], 1e-15);
    }
}

#[test]
fn a_long_lossy_row_collapses_in_bounded_work() {
    for restitution in [0.0, 0.01, 0.3] {
        let cue = Body::new([0.0, 0.0], 0.1).with_velocity([4.0, 0.0]);
        let balls = [cue].into_iter().chain(row(39, 0.0));
        let mut world = World::new(scene(balls, restitution)).unwrap();
        assert!(work_to_advance(&mut world, 5.0) < 2_000_000);
        bodies(&world).iter().for_each(|ball| assert_near(ball.velocity, [0.1, 0.0], 1e-6));
    }
}

#[test]
fn a_wedged_elastic_row_loses_only_its_motion_along_itself() {
    let mut balls: Vec<Body> =
        (0..5).map(|i| Body::new([0.1 + 0.2 * f64::from(i), 1.0], 0.1)).collect();
    balls[1].velocity = DVec2::new(3.0, 0.0);
    balls.iter_mut().for_each(|ball| ball.velocity.y = 0.5);
    let world = run(boxed(scene(balls, 1.0), 1.0, 5.0), 1.0);
    bodies(&world).iter().for_each(|ball| assert_near(ball.velocity, [0.0, 0.5], 1e-12));
    assert_close(world.totals().dissipated, 4.5, 1e-12);
}

#[test]
fn a_wedged_elastic_row_struck_from_outside_keeps_all_the_energy() {
    let row = (0..5).map(|index| Body::new([0.1 + 0.2 * f64::from(index), 1.0], 0.1));
    let cue = Body::new([0.55, 2.0], 0.1).with_velocity([0.0, -1.0]);
    let world = run(boxed(scene(row.chain([cue]), 1.0), 1.0, 5.0), 1.2);
    assert!(world.totals().collisions > 0);
    assert_close(world.totals().kinetic, 0.5, 1e-12);
}

#[test]
fn touching_masses_count_pi_at_one_instant() {
    let heavy = Body::new([0.3, 1.0], 0.1).with_velocity([-1.0, 0.0]).with_mass(1e8);
    let world = run(boxed(scene([Body::new([0.1, 1.0], 0.1), heavy], 1.0), 10.0, 2.0), 1.0);
    assert_eq!(world.totals().collisions, 31_415);
    let indices: Vec<u64> = world.collisions(0).map(|collision| collision.index).collect();
    assert_eq!(indices, (31_415 - 4096..31_415).collect::<Vec<_>>());
}

#[test]
fn an_instant_of_many_events_loses_no_impact() {
    // Galperin: at a mass ratio of 100⁴, the impacts count the first five digits of π.
    let heavy = Body::new([0.3, 1.0], 0.1).with_velocity([-1.0, 0.0]).with_mass(1e8);
    let world = run(boxed(scene([Body::new([0.1, 1.0], 0.1), heavy], 1.0), 9.0, 2.0), 1.0);
    assert_eq!(world.totals().collisions, 31_415);
    assert_close(energy(&world), 0.5e8, 1e-12);
}
