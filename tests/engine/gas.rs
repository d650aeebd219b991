//! The statistics of many discs, against the kinetic theory of hard discs.

use std::f64::consts::PI;

use carom::World;

use crate::common::*;

const COUNT: u32 = 10_000;
const DIAMETER: f64 = 0.2;
/// kT, for discs of 1 kg.
const TEMPERATURE: f64 = 0.5;

/// Henderson's pair correlation at contact.
fn contact_value(packing: f64) -> f64 {
    (1.0 - 7.0 * packing / 16.0) / (1.0 - packing).powi(2)
}

fn density(packing: f64) -> f64 {
    4.0 * packing / (PI * DIAMETER * DIAMETER)
}

/// Enskog's collisions a second for each disc.
fn frequency(packing: f64) -> f64 {
    2.0 * density(packing) * DIAMETER * contact_value(packing) * (PI * TEMPERATURE).sqrt()
}

#[test]
fn an_elastic_gas_keeps_its_energy() {
    assert_close(run(gas(1000, 0.3, 1.0), 60.0).totals().kinetic, 1000.0 * TEMPERATURE, 1e-12);
}

#[test]
fn collision_rate_and_pressure_follow_enskog_and_henderson() {
    for packing in [0.1, 0.3, 0.5] {
        let mut world = run(gas(COUNT, packing, 1.0), 3.0);
        let (collisions, impulse, seconds) =
            (world.totals().collisions, world.wall_impulse(), 30.0);
        world.advance(seconds).unwrap();

        let perimeter = 4.0 * (world.settings().bounds.unwrap().max.x - DIAMETER);
        let pressure = (world.wall_impulse() - impulse) / (seconds * perimeter);
        let theory =
            density(packing) * TEMPERATURE * (1.0 + 2.0 * packing * contact_value(packing));
        let on_walls = perimeter * theory / (2.0 * PI * TEMPERATURE).sqrt();
        let rate = (world.totals().collisions - collisions) as f64 / seconds - on_walls;
        let rate_theory = f64::from(COUNT) * frequency(packing) / 2.0;
        println!("packing {packing}: pressure {}, rate {}", pressure / theory, rate / rate_theory);
        assert_close(pressure, theory, 0.02);
        assert_close(rate, rate_theory, 0.02);
    }
}

#[test]
fn equal_speeds_become_maxwellian() {
    let mut scene = gas(COUNT, 0.3, 1.0);
    scene.fills[0].speeds = carom::Speeds::Equal;
    let mut energies: Vec<f64> =
        run(scene, 5.0).bodies().map(|(_, body)| body.velocity.length_squared() / 2.0).collect();
    energies.sort_by(f64::total_cmp);
    let distance = energies.iter().enumerate().map(|(rank, energy)| {
        (1.0 - (-energy / TEMPERATURE).exp() - (rank as f64 + 0.5) / f64::from(COUNT)).abs()
    });
    // Kolmogorov's bound for one chance in a thousand.
    let distance = distance.fold(0.0, f64::max);
    println!("distance from Maxwell: {distance}");
    assert!(distance < 1.95 / f64::from(COUNT).sqrt());
}

#[test]
fn a_slightly_inelastic_gas_cools_by_haffs_law() {
    let restitution: f64 = 0.99;
    let mut scene = gas(COUNT, 0.3, 1.0);
    scene.settings.wall_restitution = Some(1.0);
    let mut warm = run(scene, 3.0).to_scene();
    warm.settings.restitution = restitution;
    let mut world = World::new(warm).unwrap();
    let cooling_time = 4.0 / ((1.0 - restitution * restitution) * frequency(0.3));
    for ages in [0.25, 0.5, 1.0] {
        world.seek(ages * cooling_time).unwrap();
        let theory = f64::from(COUNT) * TEMPERATURE / (1.0 + ages).powi(2);
        println!("after {ages} cooling times: {}", world.totals().kinetic / theory);
        assert_close(world.totals().kinetic, theory, 0.02);
    }
}
