//! `cargo bench`: the native core. `./build.sh bench` compares the shipped build with other engines.

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use std::hint::black_box;

    use carom::{DVec2, Fill, Rectangle, Scene, World};
    use criterion::{BatchSize, Criterion};

    fn gas(count: u32, packing: f64) -> Scene {
        let side = 0.1 * (f64::from(count) * std::f64::consts::PI / packing).sqrt();
        let mut fill = Fill::new(count, 0.1);
        fill.temperature = 0.5;
        let mut scene = Scene::default();
        scene.settings.bounds = Some(Rectangle { min: DVec2::ZERO, max: DVec2::splat(side) });
        scene.fills.push(fill);
        scene
    }

    fn falling(mut scene: Scene, restitution: f64) -> Scene {
        (scene.settings.gravity, scene.settings.restitution) =
            (DVec2::new(0.0, -9.81), restitution);
        scene
    }

    pub fn measure(criterion: &mut Criterion) {
        let mut group = criterion.benchmark_group("one simulated second");
        group.sample_size(10);
        for (name, scene) in [
            ("gas of 1,000", gas(1000, 0.3)),
            ("gas of 10,000", gas(10_000, 0.3)),
            ("gas of 100,000", gas(100_000, 0.3)),
            ("dense gas of 10,000", gas(10_000, 0.7)),
            ("falling gas of 1,000", falling(gas(1000, 0.3), 1.0)),
        ] {
            let mut world = World::new(scene).unwrap();
            group.bench_function(name, |bencher| bencher.iter(|| world.advance(1.0)));
        }
        group.finish();

        let mut group = criterion.benchmark_group("from the start");
        group.sample_size(10);
        let mut from_scene = |name: &str, scene: Scene, seconds: f64| {
            let run = |scene| black_box(World::new(scene).unwrap()).advance(seconds);
            group.bench_function(name, |b| {
                b.iter_batched(|| scene.clone(), run, BatchSize::LargeInput)
            });
        };
        from_scene("build 100,000", gas(100_000, 0.3), 0.0);
        from_scene("pour 200 for 20 s", falling(gas(200, 0.3), 0.5), 20.0);
        from_scene("pour 1,000 for 20 s", falling(gas(1000, 0.3), 0.5), 20.0);
    }
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    native::measure(&mut criterion::Criterion::default().configure_from_args());
}
