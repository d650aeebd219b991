//! Reference scenes. The answers in impacts.json come from a separate 60-digit solver, and those in
//! contacts.json are closed forms. Those in textbook.json and spin.json are closed forms, or come from a separate
//! solver that samples each gap and bisects. Those in stalls.json bound the work of a frame.

use std::collections::HashMap;

use carom::{Budget, DVec2, Scene, World};
use serde_json::value::RawValue;
use serde_json::{Value, from_str};

use crate::common::*;

fn vector(value: &Value) -> Option<DVec2> {
    Some(DVec2::new(value[0].as_f64()?, value[1].as_f64()?))
}

fn check_places(world: &World, expect: &Value, tolerance: f64) {
    let compare = |actual, wanted| vector(wanted).inspect(|&v| assert_near(actual, v, tolerance));
    let region = vector(&expect["within"]["min"]).zip(vector(&expect["within"]["max"]));
    for (index, body) in bodies(world).iter().enumerate() {
        compare(body.position, &expect["bodies"][index]["position"]);
        compare(body.velocity, &expect["bodies"][index]["velocity"]);
        for (key, actual) in [("angle", body.angle), ("spin", body.spin)] {
            let wanted = expect["bodies"][index][key].as_f64().unwrap_or(actual);
            assert!((actual - wanted).abs() <= tolerance, "{key} is {actual}, not {wanted}");
        }
        if let Some((min, max)) = region.filter(|_| !body.fixed) {
            assert_eq!(body.position.clamp(min, max), body.position);
        }
    }
    for (index, wall) in world.settings().walls.iter().enumerate() {
        compare(wall.from, &expect["walls"][index]["from"]);
    }
}

fn check(case: &HashMap<String, &RawValue>) {
    println!("{}", case["name"]);
    let number = |key: &str| case[key].get().parse::<f64>().unwrap();
    let (time, tolerance) = (number("time"), number("tolerance"));
    let expect: Value = from_str(case["expect"].get()).unwrap();
    let scene = Scene::from_json(case["scene"].get()).unwrap();
    if let Some(calls) = expect["maxCalls"].as_u64() {
        let mut world = World::new(scene.clone()).unwrap();
        for frame in 1..=(60.0 * time) as u32 {
            let mut call = |_| world.seek_within(f64::from(frame) / 60.0, Budget(10_000)).unwrap();
            assert!((0..calls).any(&mut call), "frame {frame} stalls");
        }
    }
    let world = run(scene.clone(), time);

    check_places(&world, &expect, tolerance);
    if let Some(supplied) = expect["supplied"].as_f64() {
        assert!((world.totals().supplied - supplied).abs() <= tolerance);
    }
    if let Some(collisions) = expect["collisions"].as_u64() {
        assert_eq!(world.totals().collisions, collisions);
    }
    assert!(top_speed(&world) <= expect["maxSpeed"].as_f64().unwrap_or(f64::MAX));
    assert!(deepest_overlap(&world) <= expect["maxOverlap"].as_f64().unwrap_or(1e-3));
    World::new(world.to_scene()).unwrap();

    let mut sliced = World::new(scene).unwrap();
    for share in [0.001, 0.13, 0.15, 0.45, 0.47, 0.72, 1.0] {
        sliced.seek(share * time).unwrap();
    }
    assert_eq!(bodies(&sliced), bodies(&world));

    if case.get("resumes").is_some_and(|resumes| resumes.get() == "true") {
        sliced.seek(0.45 * time).unwrap();
        check_places(&run(sliced.to_scene(), 0.55 * time), &expect, 2.0 * tolerance);
    }
}

fn check_all(text: &str, count: usize) {
    let cases: Vec<HashMap<String, &RawValue>> = from_str(text).unwrap();
    assert_eq!(cases.len(), count);
    let fails = |case: &&HashMap<_, _>| std::panic::catch_unwind(|| check(case)).is_err();
    let failed: Vec<_> = cases.iter().filter(fails).map(|case| case["name"].get()).collect();
    assert_eq!(failed, [""; 0]);
}

#[test]
fn impacts() {
    check_all(include_str!("../cases/impacts.json"), 26);
}

#[test]
fn contacts() {
    check_all(include_str!("../cases/contacts.json"), 16);
}

#[test]
fn textbook() {
    check_all(include_str!("../cases/textbook.json"), 30);
}

#[test]
fn spin() {
    check_all(include_str!("../cases/spin.json"), 25);
}

#[test]
fn stalls() {
    check_all(include_str!("../cases/stalls.json"), 2);
}

#[test]
fn forces() {
    check_all(include_str!("../cases/forces.json"), 28);
}
