use carom::{Body, DVec2, Scene, World};

use crate::common::*;

pub fn pour(count: usize, columns: usize, restitution: f64, heavy: f64) -> Scene {
    let mut random = Random::new(7);
    let discs = (0..count).map(|index| {
        let cell = DVec2::new((index % columns) as f64, (index / columns) as f64);
        let position = DVec2::new(0.2 + random.between(-0.02, 0.02), 0.5) + cell * 0.26;
        Body::new(position, random.between(0.07, 0.1)).with_mass(random.pick(&[1.0, heavy]))
    });
    falling(boxed(scene(discs, restitution), 0.26 * columns as f64 + 0.14, 100.0))
}

#[test]
#[ignore]
fn explore() {
    let arg = std::env::var("POUR").unwrap();
    for spec in arg.split(' ') {
        let v: Vec<f64> = spec.split(',').map(|x| x.parse().unwrap()).collect();
        let mut world = World::new(if v[1] == 0.0 {
            let side = 0.1 * (v[0] * 3.14159 / 0.3).sqrt();
            let mut s = falling(boxed(scene([], v[2]), side, side));
            let mut f = carom::Fill::new(v[0] as u32, 0.1);
            f.temperature = 0.5;
            s.fills.push(f);
            s
        } else {
            pour(v[0] as usize, v[1] as usize, v[2], v[3])
        })
        .unwrap();
        println!("== {spec}");
        for s in 0..v[4] as usize {
            let (mut ms, mut overlap) = (0.0, 0.0_f64);
            for _ in 0..20 {
                let t = cpu();
                world.advance(0.05).unwrap();
                ms += cpu() - t;
                overlap = overlap.max(deepest_overlap(&world));
            }
            let t = world.totals();
            print!(
                "{s}: {ms:.0} ms top {:.1e} ke {:.1e} overlap {overlap:.1e} coll {}",
                top_speed(&world),
                t.kinetic,
                t.collisions
            );
            println!();
            if ms < 1.0 {
                break;
            }
        }
    }
}
fn cpu() -> f64 {
    std::thread::yield_now();
    std::fs::read_to_string("/proc/thread-self/schedstat")
        .unwrap()
        .split(' ')
        .next()
        .unwrap()
        .parse::<f64>()
        .unwrap()
        / 1e6
}
