//! Reference scenes. The answers in impacts.json come from a separate 60-digit solver, and those in
//! contacts.json and textbook.json are closed forms. Those in stalls.json bound the work of a frame.

use std::collections::HashMap;

use carom::{Budget, Scene, World};
use serde_json::value::RawValue;
use serde_json::{Value, from_str};

use crate::common::*;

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

    for (index, body) in bodies(&world).iter().enumerate() {
        for (key, actual) in [("position", body.position), ("velocity", body.velocity)] {
            if let Some([x, y]) = expect["bodies"][index][key].as_array().map(Vec::as_slice) {
                assert_near(actual, [x.as_f64().unwrap(), y.as_f64().unwrap()], tolerance);
            }
        }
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
}

fn check_all(text: &str, count: usize) {
    let cases: Vec<HashMap<String, &RawValue>> = from_str(text).unwrap();
    assert_eq!(cases.len(), count);
    cases.iter().for_each(check);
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
    check_all(include_str!("../cases/textbook.json"), 1);
}

#[test]
fn stalls() {
    check_all(include_str!("../cases/stalls.json"), 2);
}
