use carom::{Body, Budget, DVec2, Scene, Wall, World, collide};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::common::*;

fn vector(size: f64) -> impl Strategy<Value = DVec2> {
    (-size..size, -size..size).prop_map(DVec2::from)
}

/// Discs of very different sizes and masses in an 8 m square, less those that would overlap.
fn discs() -> impl Strategy<Value = Vec<Body>> {
    let disc =
        (vector(3.0), vector(3.0), -2.0..0.0_f64, -3.0..3.0_f64).prop_map(|(at, v, r, m)| {
            Body::new(at + 4.0, 10_f64.powf(r)).with_velocity(v).with_mass(10_f64.powf(m))
        });
    prop::collection::vec(disc, 2..60).prop_map(|offered| {
        offered.into_iter().fold(Vec::new(), |mut kept: Vec<Body>, disc| {
            if kept.iter().all(|k| k.position.distance(disc.position) > k.radius + disc.radius) {
                kept.push(disc);
            }
            kept
        })
    })
}

/// The first contact between straight paths, by trying every pair with the school formula.
fn first_contact(bodies: &[Body]) -> f64 {
    let pairs =
        bodies.iter().enumerate().flat_map(|(i, a)| bodies[..i].iter().map(move |b| (a, b)));
    let times = pairs.map(|(a, b)| {
        let (r, v) = (b.position - a.position, b.velocity - a.velocity);
        let c = r.dot(r) - (a.radius + b.radius).powi(2);
        (-r.dot(v) - (r.dot(v).powi(2) - v.dot(v) * c).sqrt()) / v.dot(v)
    });
    times.filter(|&time| time > 1e-12).fold(f64::INFINITY, f64::min)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn momentum_is_kept_in_open_space(discs in discs(), restitution in 0.0..=1.0) {
        let scale: f64 = discs.iter().map(|disc| disc.mass * disc.velocity.length()).sum();
        let momentum: DVec2 = discs.iter().map(|disc| disc.velocity * disc.mass).sum();
        assert_near(run(scene(discs, restitution), 10.0).totals().momentum, momentum, 1e-12 * scale);
    }

    #[test]
    fn elastic_scenes_keep_their_energy_and_never_overlap(discs in discs(), gravity in vector(10.0)) {
        let mut scene = boxed(scene(discs, 1.0), 8.0, 8.0);
        scene.settings.gravity = gravity;
        let mut world = World::new(scene).unwrap();
        let start = energy(&world);
        let scale = world.totals().kinetic + bodies(&world).iter().map(|b| 100.0 * b.mass).sum::<f64>();
        for _ in 0..20 {
            world.advance(0.1).unwrap();
            prop_assert!(deepest_overlap(&world) < 1e-9);
            prop_assert!((energy(&world) - start).abs() < 1e-12 * scale);
        }
    }

    #[test]
    fn lost_energy_is_accounted_for(discs in discs(), restitution in 0.0..1.0) {
        let mut world = World::new(falling(boxed(scene(discs, restitution), 8.0, 8.0))).unwrap();
        let start = energy(&world);
        world.advance(1.5).unwrap();
        prop_assert!(energy(&world) < start && deepest_overlap(&world) < allowed_overlap(&world));
        assert_close(energy(&world) + world.totals().dissipated, start, 1e-9);
    }

    #[test]
    fn the_grid_finds_what_trying_every_pair_finds(discs in discs()) {
        let mut world = World::new(scene(discs, 1.0)).unwrap();
        for _ in 0..30 {
            let expected = world.time() + first_contact(&bodies(&world));
            match world.next_collision(1e4, Budget::UNLIMITED).unwrap() {
                Some(collision) => assert_close(collision.time, expected, 1e-8),
                None => prop_assert!(expected > world.time()),
            }
        }
    }

    /// Builds a flight backwards from a known contact. It comes from outside the tangent there and
    /// bends away from it, so no earlier contact is possible.
    #[test]
    fn a_known_contact_under_gravity_is_found(
        angle in 0.0..6.3_f64,
        size in -3.0..3.0_f64,
        gravity in vector(10.0),
        slide in -5.0..5.0_f64,
        extra in 0.01..5.0_f64,
        time in 0.01..3.0_f64,
        kind in 0..3,
    ) {
        let (outward, radius) = (DVec2::from_angle(angle), 10_f64.powf(size));
        let approach = extra + (-gravity.dot(outward) * time / 2.0).max(0.0) + 0.01;
        let velocity = outward.perp() * slide - outward * approach;
        let mut scene = Scene::default();
        match kind {
            0 => scene.bodies.push(Body::fixed(-outward * radius, radius)),
            1 => scene.settings.walls.push(Wall::new(DVec2::ZERO, -outward * radius)),
            _ => scene.settings.walls.push(Wall::new(outward.perp() * radius, -outward.perp())),
        }
        let start = outward * 0.1 - velocity * time + gravity * time * time / 2.0;
        scene.bodies.push(Body::new(start, 0.1).with_velocity(velocity - gravity * time));
        scene.settings.gravity = gravity;
        let collision = World::new(scene).unwrap().next_collision(10.0, Budget::UNLIMITED).unwrap();
        prop_assert!((collision.unwrap().time - time).abs() < 1e-10);
    }

    #[test]
    fn the_impact_law_holds_for_any_masses(
        angle in 0.0..6.3_f64,
        velocities in (vector(5.0), vector(5.0)),
        masses in (-30.0..30.0_f64, -30.0..30.0_f64),
        restitution in 0.0..=1.0,
    ) {
        let normal = DVec2::from_angle(angle);
        let a = Body::new(DVec2::ZERO, 1.0).with_velocity(velocities.0).with_mass(10_f64.powf(masses.0));
        let b = Body::new(normal * 3.0, 2.0).with_velocity(velocities.1).with_mass(10_f64.powf(masses.1));
        let impact = collide(&a, &b, restitution).unwrap();
        let approach = (a.velocity - b.velocity).dot(normal);
        let parting = if approach > 0.0 { restitution * approach } else { -approach };
        prop_assert!(((impact.after[1] - impact.after[0]).dot(normal) - parting).abs() < 1e-13);
        assert_near(impact.momentum[1], impact.momentum[0], 1e-13 * (a.mass + b.mass));

        let after = bodies(&run(scene([a, b], restitution), 1.0));
        assert_near(after[0].velocity, impact.after[0], 1e-12);
        assert_near(after[1].velocity, impact.after[1], 1e-12);
    }
}
