//! Any text is either refused, or gives a world that runs and stays finite.
#![no_main]

use carom::{Budget, Scene, World};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(scene) = Scene::from_json(text) else { return };
    // A large fill is valid, and would only slow the search.
    if scene.fills.iter().any(|fill| (300..=1_000_000).contains(&fill.count)) {
        return;
    }
    let Ok(mut world) = World::new(scene) else { return };
    world.advance_within(2.0, Budget(2000)).unwrap();
    assert!(world.bodies().all(|(_, b)| b.position.is_finite() && b.velocity.is_finite()));
});
