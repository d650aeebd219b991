//! A lively heap against a separate solver that follows every impact.

use carom::{DVec2, Scene, World};

use crate::common::*;

/// The time at which discs of 1 kg in an open box have lost so many joules. It tries every pair.
fn exact_time(scene: &Scene, loss: f64) -> f64 {
    let (restitution, width) = (scene.settings.restitution, scene.settings.bounds.unwrap().max.x);
    // It cannot start from discs that touch.
    let mut discs: Vec<(DVec2, DVec2, f64)> =
        scene.bodies.iter().map(|b| (b.position, b.velocity, 0.999 * b.radius)).collect();
    let (mut time, mut lost, gravity) = (0.0, 0.0, DVec2::NEG_Y * G);
    // The wait for a disc's next impact, and the other disc or else the wall's normal.
    let next = |discs: &[(DVec2, DVec2, f64)], own: usize| {
        let (at, velocity, radius) = discs[own];
        let fall = (velocity.y
            + (velocity.y * velocity.y + 2.0 * G * (at.y - radius).max(0.0)).sqrt())
            / G;
        let room = if velocity.x > 0.0 { width - radius - at.x } else { at.x - radius };
        let walls = [
            (fall, Err(DVec2::NEG_Y)),
            (room.max(0.0) / velocity.x.abs(), Err(DVec2::X * velocity.x.signum())),
        ];
        let pairs = discs.iter().enumerate().filter_map(|(other, &(place, speed, size))| {
            let (offset, relative) = (place - at, speed - velocity);
            let (closing, excess) =
                (-offset.dot(relative), offset.length_squared() - (radius + size).powi(2));
            let discriminant = closing * closing - relative.length_squared() * excess;
            (closing > 1e-12 && discriminant > 0.0)
                .then(|| (excess.max(0.0) / (closing + discriminant.sqrt()), Ok(other)))
        });
        pairs.chain(walls).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
    };
    let mut due: Vec<_> = (0..discs.len()).map(|own| next(&discs, own)).collect();
    for _ in 0..1_000_000 {
        if lost >= loss {
            return time;
        }
        let own = (0..discs.len()).min_by(|&a, &b| due[a].0.total_cmp(&due[b].0)).unwrap();
        let (wait, struck) = due[own];
        for ((at, velocity, _), due) in discs.iter_mut().zip(&mut due) {
            (*at, *velocity) =
                (*at + (*velocity + gravity * 0.5 * wait) * wait, *velocity + gravity * wait);
            due.0 -= wait;
        }
        time += wait;
        let normal = struck
            .map_or_else(|normal| normal, |other| (discs[other].0 - discs[own].0).normalize());
        let (speed, mass) = struck.map_or((DVec2::ZERO, 1.0), |other| (discs[other].1, 0.5));
        let approach = (discs[own].1 - speed).dot(normal);
        // Impacts too slow to matter are elastic, or there would be no end of them.
        let restitution = if approach < 1e-2 { 1.0 } else { restitution };
        let impulse = normal * (1.0 + restitution) * approach * mass;
        discs[own].1 -= impulse;
        struck.into_iter().for_each(|other| discs[other].1 += impulse);
        lost += 0.5 * mass * (1.0 - restitution * restitution) * approach * approach;
        for (disc, due) in due.iter_mut().enumerate() {
            let has_changed = |index| index == own || Ok(index) == struck;
            if has_changed(disc) || due.1.is_ok_and(has_changed) {
                *due = next(&discs, disc);
            }
        }
    }
    panic!("the discs have collapsed with {lost} J of {loss} lost")
}

#[test]
fn a_heap_that_is_set_going_cools_as_fast_as_its_impacts_would_one_by_one() {
    let settled = run(pour(64, 8, 0.3, 1.0), 6.0).to_scene();
    for (restitution, speed) in [(0.9, 2.5), (0.97, 1.2), (0.99, 0.8)] {
        let (mut own, mut exact, mut steps) = (0.0, 0.0, 0);
        for seed in 0..16 {
            let (mut scene, mut random) = (settled.clone(), Random::new(seed));
            scene.settings.restitution = restitution;
            scene.bodies.iter_mut().for_each(|body| body.velocity = random.direction() * speed);
            let loss = 0.85 * 0.5 * 64.0 * speed * speed;
            exact += exact_time(&scene, loss);
            let mut world = World::new(scene).unwrap();
            let start = energy(&world);
            while start - energy(&world) < loss {
                world.advance(1e-3).unwrap();
            }
            steps += world.totals().approximated;
            own += world.time();
        }
        println!("at {restitution}: {:.3} of the exact time, in {steps} steps", own / exact);
        assert!(steps > 0);
        assert_close(own, exact, 0.1);
    }
}
